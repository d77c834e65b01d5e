// What the editor asks the compiler about unsaved texts.
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

using testing::HasSubstr;

class Analysing : public StudioFixture {
 protected:
  Json check(const Json& texts = Json::object()) { return ask("check", {{"texts", texts}}); }
  Json bake(const Json& texts) { return ask("bake", {{"texts", texts}}); }

  Json rename(int line, int column, const std::string& name, const Json& texts = Json::object()) {
    return ask("rename",
               {{"texts", texts}, {"file", "scene.yaml"}, {"line", line}, {"column", column}, {"name", name}});
  }

  /// Each as `KEY.KEY=VALUE`.
  std::vector<std::string> settings(const std::string& kind) {
    const Json found = check()["analysis"]["kinds"][kind];
    std::vector<std::string> all;
    for (const Json& setting : found) {
      std::string text;
      for (const Json& key : setting["keys"]) text += (text.empty() ? "" : ".") + key.get<std::string>();
      all.push_back(text + "=" + setting["value"].get<std::string>());
    }
    return all;
  }
};

TEST_F(Analysing, UnsavedTextsAreCheckedTogether) {
  write("part.yaml", "marks: {well: [1, 1]}\n");
  const std::string text = guarded_yard + "include: [part.yaml]\n";
  open(text);
  const std::string at_gate = replaced(text, "[2, 5]", "gate");
  EXPECT_EQ(check()["diagnostics"].dump(), "[]");
  EXPECT_THAT(check({{"scene.yaml", at_gate}})["diagnostics"].dump(), HasSubstr("'gate'"));
  EXPECT_EQ(check({{"scene.yaml", at_gate}, {"part.yaml", "marks: {gate: [1, 1]}"}})["diagnostics"].dump(), "[]");
  const Json problem = check({{"part.yaml", "\nmraks: {}"}})["diagnostics"][0];
  EXPECT_EQ(problem["file"], "part.yaml");
  EXPECT_EQ(problem["line"], 2);
  EXPECT_EQ(problem["end_column"], 6);
  EXPECT_EQ(read("scene.yaml"), text);
}

TEST_F(Analysing, OnlyABakeFindsAPlaceOutsideTheLevel) {
  open();
  const Json outside{{"scene.yaml", replaced(guarded_yard, "[2, 5]", "[2, 50]")}};
  EXPECT_EQ(check(outside)["diagnostics"].dump(), "[]");
  EXPECT_THAT(bake(outside).dump(), HasSubstr("is outside the level"));
}

TEST_F(Analysing, NamesComeWithTheirScopesAndTypes) {
  open();
  const Json names = check()["analysis"]["names"];
  EXPECT_THAT(
      names,
      testing::Contains(Json{
          {"type", "variable"}, {"name", "demo"}, {"scope_type", "kind"}, {"scope", "player"}, {"holds", "boolean"}}));
  EXPECT_THAT(names,
              testing::Contains(Json{{"type", "state"}, {"name", "hunt"}, {"scope_type", "kind"}, {"scope", "guard"}}));
  EXPECT_FALSE(check({{"scene.yaml", "skulk: ["}}).contains("analysis"));
}

TEST_F(Analysing, AKindHasWhatItInheritsAndWhatOtherFilesGiveIt) {
  write("first.yaml", "kinds: {cat: {rate: 1, pool: 2}}\n");
  write("second.yaml", "kinds: {cat: {rate: 3, health: 5, sight: 4, vars: {n: 1}}}\n");
  open(R"(skulk: 1
include: [first.yaml, second.yaml]
kinds:
  cat: {strikes: {claw: {damage: 2}}}
  lynx: {extends: cat, sight: {cones: [{range: 9}]}, vars: {m: 2}}
)");
  EXPECT_EQ(check()["analysis"]["files"], Json({"scene.yaml", "second.yaml", "first.yaml"}));
  EXPECT_THAT(settings("lynx"), testing::UnorderedElementsAre("extends=cat", "rate=3", "pool=2", "health.max=5",
                                                              "sight.cones=[{range: 9}]", "strikes.claw.damage=2",
                                                              "vars.n=1", "vars.m=2"));
}

TEST_F(Analysing, AFileThatThePageMustNotReadGivesNoNamesAndIsNotRenamedIn) {
  write("../notes.txt", "marks: {secret: [1, 1]}\nkinds: {spy: {extends: guard}}\n");
  open();
  const Json texts{{"scene.yaml", guarded_yard + "include: [../notes.txt]\n"}};
  EXPECT_THAT(check(texts).dump(), Not(HasSubstr("secret")));
  EXPECT_THAT(rename(5, 3, "warden", texts).dump(), HasSubstr("not open yet"));
}

TEST_F(Analysing, ARenameGivesTheTextsOfAllFilesAndWritesNone) {
  const std::string tests = "tests: {it walks: {expect: [{eventually: {state: walk}, actor: guard}]}}\n";
  write("tests.yaml", tests);
  open(guarded_yard + "include: [tests.yaml]\n");
  const Json texts = rename(11, 11, "stroll");
  EXPECT_EQ(texts["tests.yaml"], replaced(tests, "state: walk", "state: stroll"));
  EXPECT_THAT(texts["scene.yaml"].get<std::string>(), HasSubstr("next: stroll}\n          stroll:"));
  EXPECT_EQ(read("tests.yaml"), tests);
  EXPECT_EQ(rename(2, 1, "stroll").dump(), "{}");
  EXPECT_THAT(rename(11, 11, "hunt").dump(), HasSubstr("that name is taken"));
}

TEST_F(Analysing, UnsavedTextRunsOnlyUntilTheDiskHasGivenAWorld) {
  open("");
  bake({{"scene.yaml", "skulk: 1\nlevel: {size: [9, 9]}\n"}});
  EXPECT_EQ(world()["labels"].size(), 0U);
  bake({{"scene.yaml", guarded_yard}});
  step(3);
  bake({{"scene.yaml", guarded_yard}});
  EXPECT_EQ(world()["tick"], 3);
  EXPECT_EQ(world()["labels"].size(), 2U);
  EXPECT_EQ(read("scene.yaml"), "");
  bake({{"scene.yaml", replaced(guarded_yard, "wait: 1", "wait: 2")}});
  EXPECT_FALSE(world().contains("branch"));

  write("scene.yaml", guarded_yard);
  studio_->poll();
  bake({{"scene.yaml", "skulk: 1\nlevel: {size: [9, 9]}\n"}});
  EXPECT_EQ(world()["labels"].size(), 2U);
}

TEST_F(Analysing, KeysSayWhichNamesTheyTake) {
  open();
  const Json tables = ask("language")["tables"];
  const auto names = [&](const std::string& table, const std::string& key) {
    for (const Json& one : tables[table]["keys"]) {
      if (one["name"] == key) return one["names"].dump();
    }
    return std::string();
  };
  EXPECT_EQ(names("states", "next"), R"(["state"])");
  EXPECT_EQ(names("kinds", "passes"), R"(["kind","gate"])");
  EXPECT_EQ(names("kinds", "vars"), "[]");
  EXPECT_EQ(names("send", "signal"), R"(["signal"])");
  EXPECT_EQ(names("events", "hit"), R"(["strike"])");
  EXPECT_EQ(names("script", "join"), R"(["squad"])");
}

}  // namespace
}  // namespace skulk::server
