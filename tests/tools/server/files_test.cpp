#include <thread>

#include "author/files/provider.hpp"
#include "support/wide_text.hpp"
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

using testing::HasSubstr;

class Files : public StudioFixture {
 protected:
  std::string version(const std::string& file = "scene.yaml") { return ask("read", {{"file", file}})["version"]; }
  Json check(const FileContents& texts) { return ask("check", {{"texts", texts}}); }
  Json save(const std::string& text, const std::string& version, const std::string& file = "scene.yaml") {
    return ask("save", {{"files", {{file, {{"version", version}, {"text", text}}}}}});
  }
};

TEST_F(Files, OnlyTheScenesOwnAreReadOrWritten) {
  write("part.yaml", "marks: {well: [1, 1]}\n");
  write("other.yaml", "private");
  open(guarded_yard + "include: [part.yaml]\n");
  EXPECT_EQ(ask("read", {{"file", "part.yaml"}})["text"], read("part.yaml"));
  for (const std::string& name : {std::string("other.yaml"), std::string("../scene/other.yaml"), path("other.yaml")}) {
    EXPECT_THAT(ask("read", {{"file", name}}).dump(), HasSubstr("is not a file of this scene"));
    EXPECT_THAT(save("new", "", name).dump(), HasSubstr("is not a file of this scene"));
    EXPECT_THAT(check({{name, "new"}}).dump(), HasSubstr("is not a file of this scene"));
  }
  EXPECT_EQ(read("other.yaml"), "private");
}

TEST_F(Files, NamingAFileElsewhereUnderIncludeDoesNotShowIt) {
  write("../notes.txt", "private: words\n");
  open();
  const std::string text = guarded_yard + "include: [../notes.txt]\n";
  EXPECT_THAT(check({{"scene.yaml", text}}).dump(), Not(HasSubstr("private")));
  save(text, version());
  EXPECT_THAT(ask("status").dump(), Not(HasSubstr("private")));
  EXPECT_TRUE(ask("read", {{"file", "../notes.txt"}}).contains("error"));
}

TEST_F(Files, SeveralAreSavedAllOrNoneAndReloadedOnce) {
  write("part.yaml", "marks: {well: [1, 1]}\n");
  const std::string text = replaced(guarded_yard, "[2, 5]", "well") + "include: [part.yaml]\n";
  open(text);
  const int notices = ask("status")["notice"]["number"];
  Json files{{"part.yaml", {{"text", "marks: {pond: [1, 1]}\n"}, {"version", version("part.yaml")}}},
             {"scene.yaml", {{"text", replaced(text, "well", "pond")}, {"version", "old"}}}};
  EXPECT_THAT(ask("save", {{"files", files}}).dump(), HasSubstr("scene.yaml has changed on disk"));
  EXPECT_THAT(read("part.yaml"), HasSubstr("well"));
  files["scene.yaml"]["version"] = version();
  ask("save", {{"files", files}});
  EXPECT_THAT(read("part.yaml"), HasSubstr("pond"));
  EXPECT_EQ(ask("status")["notice"]["number"], notices + 1);
}

TEST_F(Files, OneThatChangedOnDiskIsNotOverwritten) {
  open();
  const std::string old = version();
  write("scene.yaml", guarded_yard + "# theirs\n");
  EXPECT_THAT(save(guarded_yard + "# mine\n", old).dump(), HasSubstr("has changed on disk"));
  EXPECT_EQ(read("scene.yaml"), guarded_yard + "# theirs\n");
}

TEST_F(Files, SavingKeepsLineEndsAndTheMark) {
  open("\xEF\xBB\xBFskulk: 1\r\nlevel: {size: [4, 4]}\r\n");
  EXPECT_EQ(ask("read", {{"file", "scene.yaml"}})["text"], "skulk: 1\nlevel: {size: [4, 4]}\n");
  save("skulk: 1\nlevel: {size: [5, 4]}\n", version());
  EXPECT_EQ(read("scene.yaml"), "\xEF\xBB\xBFskulk: 1\r\nlevel: {size: [5, 4]}\r\n");
}

TEST_F(Files, OneThatIsNotUtf8IsNeitherShownNorSavedOver) {
  const std::string bytes = "skulk: 1\n# \xe6\xf3\xea\n";
  open(bytes);
  EXPECT_THAT(ask("read", {{"file", "scene.yaml"}}).dump(), HasSubstr("scene.yaml:2: the text here is not UTF-8"));
  EXPECT_THAT(save(guarded_yard, ask("status")["files"][0]["version"]).dump(), HasSubstr("save as UTF-8"));
  EXPECT_EQ(read("scene.yaml"), bytes);
}

TEST_F(Files, OneInUtf16IsSavedAsUtf8) {
  open(test::wide_bytes(std::u16string(u"\ufeffskulk: 1\n# \u0436\n")));
  const std::string text = ask("read", {{"file", "scene.yaml"}})["text"];
  save(text, version());
  EXPECT_EQ(read("scene.yaml"), "skulk: 1\n# \xd0\xb6\n");
}

TEST_F(Files, AnotherEditorsSaveReloadsTheRunningWorld) {
  open();
  step(10);
  write("scene.yaml", replaced(guarded_yard, "range: 5", "range: 12"));
  studio_->poll();
  EXPECT_EQ(world()["tick"], 10);
  EXPECT_EQ(world()["view_cones"][std::to_string(actor(1))][0]["range"], 12);
}

TEST_F(Files, AMistakeIsSavedAndPlacedWhileTheWorldRunsOn) {
  open();
  const std::string wrong = replaced(guarded_yard, "do: chase", "do: chace");
  save(wrong, version());
  EXPECT_EQ(read("scene.yaml"), wrong);
  const Json problem = ask("status")["diagnostics"][0];
  EXPECT_EQ(problem["line"], 12);
  EXPECT_EQ(problem["suggestion"], "chase");
  EXPECT_EQ(step(3)["tick"], 3);
}

TEST_F(Files, APageCountsAsClosedUntilTheNextRequest) {
  open();
  ask("leave");
  EXPECT_FALSE(studio_->is_page_closed());
  std::this_thread::sleep_for(std::chrono::milliseconds(1100));
  EXPECT_TRUE(studio_->is_page_closed());
  ask("status");
  EXPECT_FALSE(studio_->is_page_closed());
}

TEST_F(Files, ABrokenSceneOpensAndStartsOnceItIsFixed) {
  open("skulk: [");
  EXPECT_TRUE(world().is_null());
  EXPECT_TRUE(ask("level").contains("error"));
  save(guarded_yard, version());
  EXPECT_EQ(world()["labels"].size(), 2U);
}

}  // namespace
}  // namespace skulk::server
