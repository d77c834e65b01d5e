#include <fstream>
#include <sstream>

#include "tools/cli/program.hpp"

namespace skulk::cli {
namespace {

using testing::HasSubstr;
using Usage = Program;

TEST_F(Usage, PrintsItsVersion) { EXPECT_THAT(output({"--version"}), testing::StartsWith("skulk 0.")); }

TEST_F(Usage, NoCommandIsWrongUsage) {
  const Ran ran = skulk({});
  EXPECT_EQ(ran.status, 2);
  EXPECT_EQ(ran.out, "");
  EXPECT_EQ(ran.err, output({"--help"}));
}

TEST_F(Usage, NamesAnUnknownCommand) {
  const Ran ran = skulk({"dance"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("unknown command 'dance'"));
}

TEST_F(Usage, EveryCommandHasHelpThatFitsATerminal) {
  std::istringstream lines(output({"--help"}));
  std::string line;
  while (std::getline(lines, line) && line != "Commands:") continue;
  int commands = 0;
  while (std::getline(lines, line) && !line.empty()) {
    if (line[2] == ' ') continue;
    const std::string name = line.substr(2, line.find(' ', 2) - 2);
    const std::string help = output({name, "--help"});
    EXPECT_THAT(help, HasSubstr("skulk " + name + " [OPTIONS]"));
    EXPECT_THAT(help, testing::ContainsRegex("Examples:\n *skulk "));
    EXPECT_EQ(help, output({"help", name}));
    std::istringstream help_lines(help);
    for (std::string text; std::getline(help_lines, text);) EXPECT_LE(text.size(), 80U) << text;
    ++commands;
  }
  EXPECT_GE(commands, 5);
}

TEST_F(Usage, SaysWhatIsWrongBeforeReadingAnyFile) {
  const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
      {{"rnu"}, "did you mean 'run'?"},
      {{"run"}, "SCENE is required"},
      {{"run", "a.yaml"}, "--seconds is required"},
      {{"run", "a.yaml", "--seconds"}, "--seconds needs a value"},
      {{"run", "a.yaml", "--json=no"}, "--json takes no value"},
      {{"run", "a.yaml", "--secnods", "1"}, "did you mean '--seconds'?"},
      {{"run", "a.yaml", "--seconds", "nan"}, "'nan' is not a finite number"},
      {{"run", "a.yaml", "--seconds", "inf"}, "'inf' is not a finite number"},
      {{"run", "a.yaml", "--seconds", "-1"}, "--seconds must be from 0"},
      {{"run", "a.yaml", "--seconds", "1,5"}, "decimal comma; write '1.5'"},
      {{"run", "a.yaml", "--seconds=1", "--seconds=2"}, "more than once"},
      {{"run", "a.yaml", "b.yaml", "--seconds=1"}, "not expected: b.yaml"},
      {{"run", "a.yaml", "--seconds=1", "--seed", "-1"}, "--seed must be a whole number"},
      {{"run", "a.yaml", "--seconds=1", "--threads", "0"}, "from 1 to 256"},
      {{"run", "a.yaml", "--seconds=1", "--poses", "1.5"}, "--poses must be a whole number"},
      {{"run", "a.yaml", "--seconds=1", "--trace", "--json"}, "--trace needs its FILE"},
      {{"run", "a.yaml", "--seconds=1", "--picture", "a.jpg"}, ".png or .svg"},
      {{"bake", "a.map", "--radius", "-0.4"}, "--radius must be from 0"},
      {{"bake", "a.obj", "--up", "x"}, "y or z"},
      {{"path", "a.map", "--from", "1,1"}, "either --from and --to, or --queries"},
      {{"path", "a.map", "--from", "1,5,2,5", "--to", "1,1"}, "decimal comma"},
      {{"path", "a.map", "--from", "1e30,1", "--to", "1,1"}, "past the limit"},
      {{"cook", "a.yaml"}, "--output is required"},
      {{"replay", "a.recording", "--at", "1", "--tick", "1"}, "either --at or --tick"}};
  for (const auto& [words, message] : cases) {
    const Ran ran = skulk(words);
    EXPECT_EQ(ran.status, 2) << message;
    EXPECT_EQ(ran.out, "");
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

TEST_F(Usage, AFileMayLookLikeAnOptionOrACommand) {
  const Ran ran = skulk({"check", "why", "--", "--json", "run.yaml"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("why: 1 mistake"), HasSubstr("--json: 1 mistake"),
                                      HasSubstr("run.yaml: 1 mistake")));
}

class Manual : public Program, public testing::WithParamInterface<const char*> {
 protected:
  std::string run(const std::string& arguments) const {
    std::istringstream stream(arguments);
    std::vector<std::string> words;
    for (std::string word; stream >> word && word != "#";)
      words.push_back(word.starts_with("yard.") ? path(word) : word);
    return output(words);
  }
};

/// The page's files are written to the test's folder, and its commands run in order. What it shows after a command with
/// a prompt must be printed.
TEST_P(Manual, TheExamplesRun) {
  std::ifstream page(std::string("docs/") + GetParam());
  int examples = 0;
  std::string printed;
  for (std::string line; std::getline(page, line);) {
    if (line == "```yaml") {
      std::string scene;
      while (std::getline(page, line) && line != "```") scene += line + '\n';
      write("yard.yaml", scene);
    }
    if (line == "```") printed.clear();
    if (line.starts_with("$ skulk ")) {
      printed = run(line.substr(8));
      ++examples;
    } else if (line.starts_with("skulk ")) {
      EXPECT_NE(run(line.substr(6)), "") << line;
      ++examples;
    } else if (!printed.empty()) {
      EXPECT_THAT(printed, HasSubstr(line));
    }
  }
  EXPECT_GE(examples, 3);
}

INSTANTIATE_TEST_SUITE_P(Pages, Manual, testing::Values("command-line.md", "why.md", "playtesting.md", "heat-maps.md"));

}  // namespace
}  // namespace skulk::cli
