// The past replays as it was, and whatever replaces it can be undone.
#include "support/play.hpp"
#include "tools/server/sandbox.hpp"
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

class Branches : public StudioFixture {
 protected:
  Branches() { open(); }

  Json take_over() { return world({{"input", {{"actor", actor(0)}, {"x", 1}, {"y", 0}, {"takes_over", true}}}}); }
  Json let_go() { return world({{"input", {{"actor", 0}, {"x", 0}, {"y", 0}}}}); }
  Json actors_at(int tick) { return control({{"seek", tick}})["actors"]; }
  Json guards_lanes() { return ask("events", {{"actor", actor(1)}})["lanes"]; }

  const std::string quicker_ = replaced(guarded_yard, "wait: 1", "wait: 0.2");
};

TEST_F(Branches, SteppingBeforeASaveKeepsWhatCameAfter) {
  step(100);
  save_scene(quicker_);
  const Json end = step(150)["actors"];
  control({{"seek", 50}});
  const Json stepped = step(1);
  EXPECT_EQ(stepped["last"], 250);
  EXPECT_EQ(stepped["is_outdated"], true);
  EXPECT_EQ(stepped["reloads"], Json::array({100}));
  const Json replayed = step(199);
  EXPECT_EQ(replayed["actors"], end);
  EXPECT_EQ(replayed["is_outdated"], false);
  EXPECT_FALSE(replayed.contains("branch"));
}

TEST_F(Branches, OnlyTakingOverChangesThePast) {
  take_over();
  const Json end = step(100)["actors"];
  control({{"seek", 20}});
  let_go();
  step(10);
  // From a page that has not yet heard of the rewind.
  world({{"input", {{"actor", actor(0)}, {"x", -1}, {"y", 0}}}});
  EXPECT_EQ(step(70)["actors"], end);
  EXPECT_FALSE(world().contains("branch"));
}

TEST_F(Branches, TakingOverBranchesAndCanBeUndoneAndRedone) {
  const Json first = step(300)["actors"];
  const Json lanes = guards_lanes();
  control({{"seek", 10}});
  take_over();
  const Json driven = step(50);
  EXPECT_EQ(driven["last"], 60);
  EXPECT_EQ(driven["player"]["vars"][0]["value"], "false");
  EXPECT_EQ(driven["branch"], Json({{"cause", "input"}, {"from", 10}, {"to", 300}}));

  const Json undone = control({{"undo_branch", true}});
  EXPECT_EQ(undone["tick"], 10);
  EXPECT_EQ(undone["has_driver"], false);
  EXPECT_FALSE(undone.contains("branch"));
  EXPECT_EQ(actors_at(300), first);
  EXPECT_EQ(guards_lanes(), lanes);

  EXPECT_EQ(control({{"redo_branch", true}})["last"], 60);
  EXPECT_EQ(actors_at(60), driven["actors"]);
}

TEST_F(Branches, SavesAndRestartsAreUndoneInTurn) {
  const Json first = step(200)["actors"];
  control({{"seek", 120}});
  save_scene(quicker_);
  const Json second = step(30)["actors"];
  control({{"seek", 0}});
  save_scene("skulk: 1\nlevel: {size: [8, 8]}\nkinds: {moth: {brain: roam}}\nactors: [{kind: moth, at: [4, 4]}]\n");
  const Json third = step(20)["actors"];
  ask("restart");
  EXPECT_EQ(world()["last"], 0);

  for (const auto& [cause, last, actors] :
       {std::tuple("restart", 20, third), std::tuple("save", 150, second), std::tuple("save", 200, first)}) {
    EXPECT_EQ(world()["branch"]["cause"], cause);
    EXPECT_EQ(control({{"undo_branch", true}})["last"], last);
    EXPECT_EQ(actors_at(last), actors);
  }
  EXPECT_EQ(control({{"undo_branch", true}})["last"], 200);
}

TEST_F(Branches, ARunThatIsBroughtBackGoesOnWithTheNewestScene) {
  step(100);
  control({{"seek", 50}});
  save_scene(replaced(guarded_yard, "demo: true", "demo: true, coins: 3"));
  control({{"undo_branch", true}});
  EXPECT_EQ(step(50)["player"]["vars"].size(), 1U);
  const Json onward = step(1);
  EXPECT_EQ(onward["player"]["vars"].size(), 2U);
  EXPECT_EQ(onward["reloads"], Json::array({100}));
}

TEST_F(Branches, ANewTickRateLeavesTheTimelineWhole) {
  const Json early = step(100)["actors"];
  save_scene(guarded_yard + "tick_rate: 20\n");
  const Json late = step(50);
  EXPECT_EQ(late["tick"], 150);
  control({{"seek", 99}});
  EXPECT_EQ(step(51)["actors"], late["actors"]);
  EXPECT_EQ(actors_at(100)["x"], early["x"]);
}

TEST_F(Branches, AfterARewindThePlayerGoesBackToItsBrain) {
  take_over();
  step(30);
  save_scene(quicker_);
  EXPECT_EQ(step(30)["is_driven"], true);
  control({{"seek", 50}});
  EXPECT_EQ(step(10)["is_driven"], true);
  const Json onward = step(1);
  EXPECT_EQ(onward["is_driven"], false);
  EXPECT_EQ(onward["player"]["vars"][0]["value"], "true");
}

TEST(LongRun, HasNoStretchThatIsMuchSlowerToReachThanTheRest) {
  const auto sandbox = test::must(Sandbox::create(test::pack_of("tick_rate: 10\nlevel: {size: [9, 9]}\n"), 1));
  constexpr std::uint32_t ticks = 18000;
  for (std::uint32_t i = 0; i < ticks; ++i) test::must(sandbox->play_tick({}));
  for (std::uint32_t tick = 0; tick < ticks; tick += 100)
    EXPECT_LE(sandbox->future_from(tick).keyframes.at(0).tick - tick, ticks / 40) << tick;
}

}  // namespace
}  // namespace skulk::server
