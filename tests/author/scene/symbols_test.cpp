#include "author/scene/symbols.hpp"

#include <algorithm>
#include <map>
#include <regex>
#include <set>

#include "author/files/encoding.hpp"
#include "author/files/text.hpp"
#include "author/files/utf8.hpp"
#include "author/scene/manual/manual.hpp"
#include "support.hpp"

namespace skulk::scene {
namespace {

using testing::IsEmpty;

std::size_t offset_in(std::string_view text, std::uint32_t line, std::uint32_t column) {
  std::string_view rest = text;
  while (--line > 0) take_line(rest);
  while (--column > 0) take_character(rest);
  return text.size() - rest.size();
}

/// A scene whose texts can be edited. Other files come from the disk.
class Project {
 public:
  explicit Project(std::string path, FileContents texts = {}) : path_(std::move(path)), texts_(std::move(texts)) {
    analyse();
    for (const Symbol& symbol : found.symbols) {
      for (const auto* ranges : {&symbol.definitions, &symbol.uses}) {
        for (const TextRange& range : *ranges) {
          if (!texts_.contains(range.file)) texts_[range.file] = *read_text(range.file, 1 << 20);
        }
      }
    }
  }

  const FileContents& texts() const { return texts_; }

  const Symbol& symbol(SymbolType type, const std::string& name, const std::string& scope = "") const {
    for (const Symbol& symbol : found.symbols) {
      if (symbol.type == type && symbol.name == name && symbol.scope == scope) return symbol;
    }
    throw std::runtime_error("no symbol " + name + " in " + scope + "\n" + to_text(found.diagnostics));
  }

  template <class Range>
  std::string text_of(const Range& range) const {
    const std::string& text = texts_.at(range.file);
    const std::size_t start = offset_in(text, range.line, range.column);
    return text.substr(start, offset_in(text, range.end_line, range.end_column) - start);
  }

  Project replaced(std::vector<TextRange> ranges, const std::string& name) const {
    std::sort(ranges.begin(), ranges.end(), [](const TextRange& a, const TextRange& b) {
      return std::tie(a.line, a.column) > std::tie(b.line, b.column);
    });
    FileContents texts = texts_;
    for (const TextRange& range : ranges) {
      std::string& text = texts.at(range.file);
      text.replace(offset_in(text, range.line, range.column), text_of(range).size(), name);
    }
    return Project(path_, std::move(texts));
  }

  Analysis found;

 private:
  void analyse() {
    EditedFiles files;
    for (const auto& [path, text] : texts_) files.set_text(path, text);
    found = check_file(path_, {.provider = &files, .symbols = true});
  }

  std::string path_;
  FileContents texts_;
};

Project project_of(const std::string& text) { return Project("scene.yaml", {{"scene.yaml", text}}); }

std::vector<std::uint32_t> lines_of(const std::vector<TextRange>& ranges) {
  std::vector<std::uint32_t> lines;
  lines.reserve(ranges.size());
  for (const TextRange& range : ranges) lines.push_back(range.line);
  std::sort(lines.begin(), lines.end());
  return lines;
}

std::vector<TextRange> renaming(const Project& project, const Symbol& symbol) {
  return ranges_to_rename(project.found.symbols, symbol).value_or(std::vector<TextRange>());
}

/// Every symbol with the lines of its definitions and uses, as if `fresh` were `old`.
std::multiset<std::string> shape_of(const Project& project, const std::string& fresh, const std::string& old) {
  std::multiset<std::string> shape;
  for (const Symbol& symbol : project.found.symbols) {
    shape.insert(testing::PrintToString(
        std::tuple(static_cast<int>(symbol.type), symbol.name == fresh ? old : symbol.name,
                   symbol.scope == fresh ? old : symbol.scope, lines_of(symbol.definitions), lines_of(symbol.uses))));
  }
  return shape;
}

class EverySample : public testing::TestWithParam<std::string> {};

std::vector<std::string> sample_paths() {
  std::vector<std::string> paths{"tests/author/scene/data/everything.yaml", "tests/author/scene/data/names.yaml",
                                 "tests/author/scene/data/reading.yaml", "tests/author/scene/data/fighting.yaml"};
  std::error_code error;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("samples", error)) {
    const std::filesystem::path& path = entry.path();
    if (path.filename() == "scene.yaml" || (path.parent_path().filename() == "recipes" && path.extension() == ".yaml"))
      paths.push_back(path.generic_string());
  }
  std::sort(paths.begin(), paths.end());
  return paths;
}

INSTANTIATE_TEST_SUITE_P(Symbols, EverySample, testing::ValuesIn(sample_paths()));

TEST_P(EverySample, ChecksTheSameAfterAnyNameIsRenamed) {
  const Project project(GetParam());
  ASSERT_EQ(to_text(project.found.diagnostics), "");
  int renamed = 0;
  for (const Symbol& symbol : project.found.symbols) {
    const std::vector<TextRange> ranges = renaming(project, symbol);
    if (ranges.empty()) continue;
    SCOPED_TRACE(symbol.name + " in " + symbol.scope);
    for (const TextRange& range : ranges) ASSERT_EQ(project.text_of(range), symbol.name);
    const Project edited = project.replaced(ranges, "fresh_name");
    ASSERT_EQ(to_text(edited.found.diagnostics), "");
    ASSERT_EQ(shape_of(edited, "fresh_name", symbol.name), shape_of(project, "", ""));
    ++renamed;
  }
  EXPECT_GT(renamed, 5);
}

// A missed signal or event would be no error after a rename, so this looks at the text itself.
TEST_P(EverySample, HasNoNameOutsideTheRanges) {
  const Project project(GetParam());
  const std::string reference = reference_page();
  std::set<std::string> names;
  FileContents rest = project.texts();
  for (const Symbol& symbol : project.found.symbols) {
    if (reference.find("`" + symbol.name + "`") == std::string::npos &&
        reference.find("#### " + symbol.name + "\n") == std::string::npos)
      names.insert(symbol.name);
    for (const auto* ranges : {&symbol.definitions, &symbol.uses}) {
      for (const TextRange& range : *ranges) {
        const std::size_t start = offset_in(project.texts().at(range.file), range.line, range.column);
        rest.at(range.file).replace(start, symbol.name.size(), symbol.name.size(), ' ');
      }
    }
  }
  ASSERT_GT(names.size(), 3U);
  const std::regex prose(R"((^| )#.*|reason: ".*"|[&*]\w+|(file|include): .*)");
  const std::regex word(R"(\w+)");
  for (const auto& [path, text] : rest) {
    for (std::string_view lines = text; !lines.empty();) {
      const std::string line = std::regex_replace(std::string(take_line(lines)), prose, "");
      for (std::sregex_iterator match(line.begin(), line.end(), word), end; match != end; ++match)
        EXPECT_FALSE(names.contains(match->str())) << match->str() << " in " << path << ": " << line;
    }
  }
}

TEST(Symbols, AreCollectedOnlyWhenAskedFor) {
  const MemoryFiles files(FileContents{{"scene.yaml", with_brain("idle")}});
  EXPECT_THAT(check_file("scene.yaml", {.provider = &files}).symbols, IsEmpty());
  EXPECT_FALSE(check_file("scene.yaml", {.provider = &files, .symbols = true}).symbols.empty());
}

TEST(Symbols, OfTwoKindsStayApart) {
  const Project project = project_of(on_field(R"(kinds:
  cat: {vars: {n: 1}, brain: {machine: {states: {
    rest: {do: {wait: n}, next: rest}}}}}
  dog: {vars: {n: 2}, brain: {machine: {states: {
    rest: {do: {wait: n}, next: rest}}}}}
actors: [{kind: cat, at: [1, 1]}, {kind: dog, at: [3, 3]}]
tests:
  t:
    expect:
      - {eventually: {state: rest}, actor: dog}
      - {always: n > 0 and state == 'rest', actor: cat}
)"));
  EXPECT_THAT(lines_of(renaming(project, project.symbol(SymbolType::variable, "n", "cat"))), ElementsAre(4, 5, 13));
  EXPECT_THAT(lines_of(renaming(project, project.symbol(SymbolType::variable, "n", "dog"))), ElementsAre(6, 7));
  EXPECT_THAT(lines_of(renaming(project, project.symbol(SymbolType::state, "rest", "cat"))), ElementsAre(5, 5, 13));
  EXPECT_THAT(lines_of(renaming(project, project.symbol(SymbolType::state, "rest", "dog"))), ElementsAre(7, 7, 12));
}

TEST(Symbols, ThatShareTextAreRenamedTogether) {
  const Project project = project_of(on_field(R"(brains: {nap: {do: {wait: n}}}
kinds:
  cat: {vars: {n: 1}, brain: {use: nap}}
  dog: {vars: {n: 2}, brain: {use: nap}}
  pup: {extends: dog, vars: {n: 3}, brain: idle}
  owl: {vars: {n: 4}}
)"));
  EXPECT_THAT(lines_of(project.symbol(SymbolType::variable, "n", "pup").definitions), ElementsAre(6, 7));
  EXPECT_THAT(lines_of(renaming(project, project.symbol(SymbolType::variable, "n", "cat"))), ElementsAre(3, 5, 6, 7));
}

TEST(Symbols, AParameterHidesAVariable) {
  const Project project = project_of(on_field(R"(brains:
  nap: {params: {n: 1},
    do: {wait: n * 2}}
kinds: {cat: {vars: {n: 1},
  brain: {use: nap, with: {n:
    n}}}}
)"));
  EXPECT_THAT(lines_of(project.symbol(SymbolType::parameter, "n", "nap").uses), ElementsAre(5, 7));
  EXPECT_THAT(lines_of(project.symbol(SymbolType::variable, "n", "cat").uses), ElementsAre(8));
}

TEST(Symbols, AreFoundInEveryStyleOfScalar) {
  const Project project = project_of(on_field(R"(kinds:
  cat:
    vars: {é: 1, t: calm}
    brain:
      - wait: &w é + é
      - wait: "\u00e9 +\té"
      - {if: 't == ''é'' and é > 0', do: idle}
      - wait: >-  # é
          é +
          é
)"));
  const Symbol& variable = project.symbol(SymbolType::variable, "é", "cat");
  EXPECT_THAT(lines_of(variable.uses), ElementsAre(7, 7, 8, 8, 9, 11, 12));
  EXPECT_EQ(variable.uses[0], (TextRange{"scene.yaml", 7, 18, 7, 19}));
  EXPECT_EQ(project.text_of(variable.uses[2]), "\\u00e9");
  const Project edited = project.replaced(renaming(project, variable), "n");
  EXPECT_THAT(edited.texts().at("scene.yaml"), HasSubstr(R"("n +\tn")"));
  EXPECT_THAT(edited.texts().at("scene.yaml"), HasSubstr("'t == ''é'' and n > 0'"));
}

TEST(Symbols, ADefinitionThatReplacesAnIncludedOneHasBothRanges) {
  const Project project("scene.yaml", {{"scene.yaml", on_field("include: part.yaml\nmarks: {well: [1, 1]}")},
                                       {"part.yaml", "marks: {well: [2, 2]}"}});
  EXPECT_THAT(project.symbol(SymbolType::mark, "well").definitions,
              ElementsAre(TextRange{"scene.yaml", 4, 9, 4, 13}, TextRange{"part.yaml", 1, 9, 1, 13}));
}

TEST(Symbols, AreFoundBesideMistakes) {
  const Project project =
      project_of(with_brain("[{chace: hero}, {wait: m + n}, {if: m == n, strike: jab}, {set: {m: n}}]"));
  EXPECT_EQ(project.found.diagnostics.size(), 4U);
  EXPECT_EQ(project.symbol(SymbolType::variable, "n", "orc").uses.size(), 3U);
  EXPECT_EQ(project.symbol(SymbolType::strike, "jab", "orc").uses.size(), 1U);
}

TEST(Symbols, FromOutsideTheTextCannotBeRenamed) {
  const Project project("samples/mansion/scene.yaml");
  for (const Symbol* symbol :
       {&project.symbol(SymbolType::mark, "hall"), &project.symbol(SymbolType::team, "enemies"),
        &project.symbol(SymbolType::team, "players"), &project.symbol(SymbolType::signal, "hurt")}) {
    EXPECT_FALSE(ranges_to_rename(project.found.symbols, *symbol).has_value()) << symbol->name;
  }
  EXPECT_FALSE(project.symbol(SymbolType::mark, "hall").uses.empty());
}

TEST(Diagnostics, CoverTheTextThatIsWrong) {
  const std::pair<std::string, std::string> cases[] = {
      {with_brain("chace"), "chace"},
      {with_brain("{move_to: 'wel'}"), "wel"},
      {with_brain("{strike: \"jib\"}"), "\"jib\""},
      {with_brain("{if: helth < 5, do: idle}"), "helth"},
      {with_brain("{if: sees and n + 1, do: idle}"), "n + 1"},
      {with_brain("{if: sees and abs(), do: idle}"), "abs()"},
      {with_brain("{move_to: [1, 2, 3]}"), "[1, 2, 3]"},
      {with_brain("[idle, {wait: 1}]"), "{wait: 1}"},
      {on_field("kinds: {a: {sigth: 3}}"), "sigth"},
      {on_field("tick_rate: very\n  fast"), "very\n  fast"},
  };
  for (const auto& [text, wrong] : cases) {
    const Project project = project_of(text);
    ASSERT_EQ(project.found.diagnostics.size(), 1U) << text;
    EXPECT_EQ(project.text_of(project.found.diagnostics[0]), wrong);
  }
}

}  // namespace
}  // namespace skulk::scene
