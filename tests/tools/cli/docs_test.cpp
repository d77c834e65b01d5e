// The examples in the README and the manual work as they are written.
#include <fstream>
#include <map>
#include <regex>
#include <set>
#include <sstream>

#include "author/scene/load.hpp"
#include "tools/cli/program.hpp"
#include "tools/scenario/results.hpp"

namespace skulk::cli {
namespace {

namespace fs = std::filesystem;

struct Block {
  std::string language;
  std::vector<std::string> lines;
};

std::vector<Block> blocks_of(const fs::path& page) {
  std::ifstream stream(page);
  std::vector<Block> blocks;
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with("```")) continue;
    Block& block = blocks.emplace_back(Block{line.substr(3)});
    while (std::getline(stream, line) && line != "```") block.lines.push_back(line);
  }
  return blocks;
}

std::vector<fs::path> all_pages() {
  std::vector<fs::path> pages{"README.md", "CHANGELOG.md", "samples/README.md"};
  for (const auto& entry : fs::directory_iterator("docs")) {
    if (entry.path().extension() == ".md") pages.push_back(entry.path());
  }
  return pages;
}

std::string text_of(const fs::path& file) { return (std::ostringstream() << std::ifstream(file).rdbuf()).str(); }

/// What the first group of `pattern` matches, each time.
std::vector<std::string> matches_in(const std::string& text, const char* pattern) {
  const std::regex compiled(pattern);
  return {std::sregex_token_iterator(text.begin(), text.end(), compiled, 1), {}};
}

std::set<std::string> anchors_of(const fs::path& page) {
  std::set<std::string> anchors;
  std::ifstream stream(page);
  for (std::string line; std::getline(stream, line);) {
    if (!line.starts_with('#')) continue;
    std::string anchor;
    for (const unsigned char letter : line.substr(line.find(' ') + 1)) {
      if (letter == ' ' || letter == '-') anchor += '-';
      if (std::isalnum(letter) != 0 || letter == '_') anchor += static_cast<char>(std::tolower(letter));
    }
    anchors.insert(anchor);
  }
  return anchors;
}

/// Empty unless the block is a whole scene.
std::string scene_in(const Block& block) {
  std::string text = "\n";
  for (const std::string& line : block.lines) text += line + '\n';
  return block.language == "yaml" && text.find("\nskulk: ") != std::string::npos ? text.substr(1) : "";
}

void expect_to_work(const std::string& text, const std::string& page) {
  SCOPED_TRACE(page + "\n" + text);
  const scene::Loaded loaded = scene::load_text(text, page, {.tests = true});
  ASSERT_EQ(scene::to_text(loaded.diagnostics), "");
  for (const scene::Scenario& test : loaded.tests) EXPECT_EQ(tools::failure_text(test, tools::run_scenario(test)), "");
  if (!loaded.pack->has_level()) return;
  Result<World> world = World::create(*loaded.pack, {.stand_ins = true});
  ASSERT_TRUE(world) << world.error().message;
  while (world->tick() < 5 * loaded.pack->tick_rate()) ASSERT_TRUE(world->step());
}

/// A page need not be rewritten whenever an actor arrives a tick sooner.
std::string without_digits(std::string text) {
  std::erase_if(text, [](char letter) { return letter >= '0' && letter <= '9'; });
  return text;
}

/// Follows a page as a reader does. A `yaml` block replaces top-level keys of scene.yaml, an `sh` block is run, and a
/// `text` block shows some of the lines that it printed.
class Reader : public Program {
 protected:
  Reader() {
    fs::create_directory(path("castle"));
    fs::current_path(path("castle"));
  }
  ~Reader() override {
    std::error_code ignored;
    fs::current_path(repository, ignored);
  }

  /// Returns how many commands it ran.
  int follow(const std::string& page) {
    for (const Block& block : blocks_of(repository / page)) {
      if (block.language == "yaml") edit(block);
      for (const std::string& line : block.lines) {
        if (block.language == "sh") run(line);
        if (block.language != "text") continue;
        EXPECT_THAT(without_digits(printed_), testing::HasSubstr(without_digits(line)));
      }
    }
    return commands_;
  }

  const fs::path repository = fs::current_path();

 private:
  void edit(const Block& block) {
    std::string key;
    for (const std::string& line : block.lines) {
      if (!line.empty() && line[0] != ' ') keys_[key = line.substr(0, line.find(':'))].clear();
      keys_[key] += line + '\n';
    }
    std::string text;
    for (const auto& entry : keys_) text += entry.second;
    write("castle/scene.yaml", text);
  }

  void run(const std::string& line) {
    ASSERT_THAT(line, testing::StartsWith("skulk "));
    std::istringstream stream(line.substr(6));
    std::vector<std::string> words;
    for (std::string word; stream >> word && word != "#";) words.push_back(word);
    const Ran ran = skulk(words);
    printed_ = ran.out + ran.err;
    EXPECT_EQ(ran.status, line.ends_with("# fails") ? 1 : 0) << line << '\n' << printed_;
    EXPECT_THAT(ran.err, testing::Not(testing::HasSubstr("warning")));
    ++commands_;
  }

  std::map<std::string, std::string> keys_;
  std::string printed_;
  int commands_ = 0;
};

TEST(Docs, EveryWholeSceneLoadsRunsAndPassesItsTests) {
  int scenes = 0;
  for (const fs::path& page : all_pages()) {
    for (const Block& block : blocks_of(page)) {
      const std::string text = scene_in(block);
      if (text.empty()) continue;
      expect_to_work(text, page.generic_string());
      ++scenes;
    }
  }
  EXPECT_GE(scenes, 3);
}

TEST(Docs, EveryLinkLeadsToAFileAndItsHeading) {
  for (const fs::path& page : all_pages()) {
    for (const std::string& link : matches_in(text_of(page), R"(\]\(([^):]+)\))")) {
      const std::size_t mark = link.find('#');
      const fs::path file = mark == 0 ? page : page.parent_path() / link.substr(0, mark);
      EXPECT_TRUE(fs::exists(file) && (mark == std::string::npos || anchors_of(file).contains(link.substr(mark + 1))))
          << page << " has a link to " << link;
    }
  }
}

TEST(Docs, TheCodeOfTheGuidesToCAndCppIsThatOfTheExamples) {
  for (const std::string language : {"c", "cpp"}) {
    const std::string example = text_of("examples/minimal." + language);
    int quoted = 0;
    for (const Block& block : blocks_of("docs/" + language + ".md")) {
      if (block.language != language) continue;
      std::string code;
      for (const std::string& line : block.lines) code += line.empty() ? "\n" : "  " + line + '\n';
      EXPECT_THAT(example, testing::HasSubstr(code));
      ++quoted;
    }
    EXPECT_EQ(quoted, 3);
  }
}

TEST(Docs, TheSamplesHaveWhatTheCookbookPointsTo) {
  const std::vector<std::string> rows = matches_in(text_of("docs/cookbook.md"), R"(\n(\|.*\]\(.*))");
  ASSERT_GE(rows.size(), 20U);
  for (const std::string& row : rows) {
    const std::string sample = text_of("docs/" + matches_in(row, R"(\]\((.*?)\))").at(0));
    for (const std::string& word : matches_in(row, "`(.*?)`"))
      EXPECT_NE(sample.find(word), std::string::npos) << word << row;
  }
}

TEST_F(Reader, FollowsTheTutorial) { EXPECT_GE(follow("docs/tutorial.md"), 6); }

TEST_F(Reader, TriesTheSamples) {
  fs::copy(repository / "samples", "samples", fs::copy_options::recursive);
  EXPECT_GE(follow("samples/README.md"), 2);
}

}  // namespace
}  // namespace skulk::cli
