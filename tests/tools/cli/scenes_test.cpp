#include "tools/cli/program.hpp"

namespace skulk::cli {
namespace {

using SceneCommands = Program;

TEST_F(SceneCommands, NewWritesASceneWhoseTestsPassAndNeverReplacesOne) {
  output({"new", path("my game")});
  EXPECT_THAT(output({"check", "--strict", path("my game/scene.yaml")}), testing::HasSubstr("no mistakes"));
  EXPECT_THAT(output({"test", path("my game")}), testing::EndsWith("2 of 2 tests passed\n"));
  EXPECT_EQ(read("my game/skulk.schema.json"), output({"schema"}));
  write("my game/scene.yaml", "mine");
  EXPECT_EQ(skulk({"new", path("my game")}).status, 1);
  EXPECT_EQ(read("my game/scene.yaml"), "mine");
}

TEST_F(SceneCommands, AFolderStandsForItsSceneAndGivesItsName) {
  output({"new", path("castle")});
  EXPECT_EQ(output({"bake", path("castle"), "--json"}), output({"bake", path("castle/scene.yaml"), "--json"}));
  for (const char* folder : {"castle/", "castle/."}) {
    output({"run", path(folder), "--seconds", "0", "--picture", path("run.svg")});
    EXPECT_THAT(read("run.svg"), testing::HasSubstr("<title>castle</title>")) << folder;
  }
}

TEST_F(SceneCommands, CheckFailsOnMistakesAndOnWarningsOnlyIfStrict) {
  const std::string doubtful = write("a.yaml", "skulk: 1\nkinds: {a: {brain: {do: idle, if: sees}}}");
  EXPECT_EQ(skulk({"check", doubtful}).status, 0);
  EXPECT_EQ(skulk({"check", doubtful, "--strict"}).status, 1);
  EXPECT_THAT(skulk({"check", doubtful, "--strict", "--json"}).out, testing::HasSubstr(R"("ok":false)"));
  const Ran ran = skulk({"check", write("b.yaml", "skulk: 1\nknds: {}"), doubtful, "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::HasSubstr("b.yaml:2:1: error"));
  EXPECT_THAT(ran.out,
              testing::AllOf(testing::HasSubstr(R"("suggestion":"kinds")"), testing::HasSubstr(R"("ok":true)")));
}

TEST_F(SceneCommands, AFailedTestLeavesAPictureAndAReport) {
  output({"new", path("castle")});
  const Ran ran = skulk({"test", path("castle/scene.yaml"), "--set", "kinds.guard.sight.through_walls=true", "-o",
                         path("out"), "--junit", path("report.xml")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, testing::HasSubstr("FAILED  the wall hides the player"));
  EXPECT_THAT(ran.err, testing::HasSubstr("with seed 1\n  expected: {never: {state: hunt}}\n  instead:  guard had"));
  EXPECT_THAT(read("out/castle-scene-the-wall-hides-the-player.png"), testing::StartsWith("\x89PNG"));
  EXPECT_THAT(read("report.xml"), testing::HasSubstr(R"(tests="2" failures="1")"));
}

TEST_F(SceneCommands, TestingNothingIsAFailure) {
  EXPECT_EQ(skulk({"test", write("a.yaml", "skulk: 1")}).status, 1);
  output({"new", path("castle")});
  EXPECT_EQ(skulk({"test", path("castle"), "--only", "dragon"}).status, 1);
}

}  // namespace
}  // namespace skulk::cli
