#include "skulk/author.hpp"
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

class Time : public StudioFixture {
 protected:
  Json run_to_end(const std::string& start_route) {
    ask(start_route);
    return await("test_report", Json::object(), [](auto& report) { return !report.value("running", true); });
  }
};

TEST_F(Time, RewindingShowsEachMomentAsItWas) {
  open();
  const Json early = step(100)["actors"];
  const Json late = step(150)["actors"];
  ASSERT_NE(early, late);
  EXPECT_EQ(control({{"seek", 100}})["actors"], early);
  EXPECT_EQ(step(150)["actors"], late);
  EXPECT_EQ(control({{"seek", 99999}})["tick"], 250);
}

TEST_F(Time, RewindingGoesBackThroughAReload) {
  open();
  step(30);
  write("scene.yaml", replaced(guarded_yard, "at: [25, 5]", "at: [20, 2.5]"));
  studio_->poll();
  const Json guard = {{"selected", actor(1)}};
  const Json after = step(5)["actors"];
  EXPECT_EQ(world(guard)["selected"]["at"][0], 20);
  control({{"seek", 20}});
  EXPECT_EQ(world(guard)["selected"]["at"][0], 25);
  EXPECT_EQ(step(15)["actors"], after);
}

TEST_F(Time, AskingWhyNotExplainsAndLeavesTheMomentAlone) {
  open();
  const Json before = step(80);
  const Json hunt = ask("brain", {{"brain", 1}})["machine"]["states"]["hunt"]["$id"];
  EXPECT_THAT(ask("why", {{"actor", actor(1)}, {"part", hunt}}).dump(), testing::HasSubstr("sees"));
  EXPECT_EQ(world(), before);
}

TEST_F(Time, NumbersThatNameNothingAreHarmless) {
  open();
  step(2);
  for (const double odd : {-1.0, 1e30, 0.5, 1048575.0, 4e9}) {
    EXPECT_TRUE(ask("why", {{"actor", actor(1)}, {"other", odd}}).contains("error"));
    EXPECT_TRUE(ask("open_result", {{"index", odd}}).contains("error"));
    EXPECT_TRUE(ask("brain", {{"brain", odd}}).is_null());
    EXPECT_TRUE(ask("break_on_node", {{"brain", odd}, {"part", odd}}).contains("error"));
    ask("remove_breakpoint", {{"id", odd}});
    EXPECT_LE(control({{"move", odd}})["tick"], world()["last"]);
    const Json shown = world({{"selected", odd}, {"time", {{"step_forward", true}}}});
    EXPECT_TRUE(shown.contains("tick") && !shown.contains("selected"));
  }
}

TEST_F(Time, AFailedTestRunsOnAThreadAndOpensAtItsMoment) {
  open(guarded_yard + "tests:\n  stands still:\n    expect: [{never: {state: walk}}]\n");
  EXPECT_EQ(run_to_end("start_tests")["results"][0]["grade"], "failed");
  const Json chosen = ask("open_result", {{"index", 0}});
  EXPECT_EQ(world({{"selected", chosen}})["selected"]["state"], "walk");
  EXPECT_EQ(control({{"move", -1}})["labels"][1]["activity"], "watch");
  ask("open_result");
  EXPECT_EQ(world()["tick"], 0);
}

TEST_F(Time, APlaytestFindingOpensAtItsMoment) {
  open(guarded_yard + "playtest:\n  seconds: 2\n  rules: [{never: {state: walk}}]\n");
  EXPECT_EQ(run_to_end("start_playtest")["results"][0]["grade"], "failed");
  ask("open_result", {{"index", 0}});
  EXPECT_EQ(world()["labels"][1]["activity"], "walk");
}

TEST_F(Time, AnAttachedGameIsWatchedAndReloaded) {
  open(guarded_yard, path("live"));
  EXPECT_TRUE(world().is_null());
  World game = *World::create(*load_scene(path("scene.yaml")));
  ASSERT_TRUE(game.inspect(path("live")));
  const auto play_until = [&](auto done) {
    return await("frame", Json::object(),
                 [&](auto& frame) { return game.step() && frame.contains("world") && done(frame["world"]); });
  };
  EXPECT_EQ(play_until([](auto& shown) { return shown["tick"] > 5; })["world"]["labels"][1]["name"], "guard");

  write("scene.yaml", replaced(guarded_yard, "demo: true", "demo: true, coins: 3"));
  studio_->poll();
  play_until([](auto& shown) { return shown["player"]["vars"].size() == 2; });
  const Result<Value> coins = game.var(*game.find("player"), "coins");
  ASSERT_TRUE(coins);
  EXPECT_EQ(coins->number, 3);
}

TEST_F(Time, AnAttachedGameKeepsTheAreasThatItHasPlaced) {
  const std::string brains = "skulk: 1\nkinds: {man: {vars: {coins: 1}}}\n";
  open(brains, path("live"));
  const Vec3 pond[] = {{4, 0}, {6, 0}, {5, 1}};
  const std::uint32_t triangle[] = {0, 1, 2};
  const Pack wet = *load_scene(path("scene.yaml"))->with_area("Water", 50, {pond, triangle, false});
  World game = *World::create(*wet.with_tiles({}, "........../.........."));
  ASSERT_TRUE(game.inspect(path("live")));
  studio_->poll();
  write("scene.yaml", replaced(brains, "coins: 1", "coins: 3"));
  await("status", Json::object(), [&](auto& /*status*/) {
    studio_->poll();
    return game.step() && game.pack().info()->kinds[0].variables[0].number == 3;
  });
  EXPECT_GT(game.path("man", {1, 0.5F}, {9, 0.5F})->size(), 2U);
}

TEST_F(Time, TheStudioSaysOfASceneWhatTheGameDidWithIt) {
  open(guarded_yard, path("live"));
  World game = *World::create(*load_scene(path("scene.yaml")));
  ASSERT_TRUE(game.inspect(path("live")));
  studio_->poll();
  const auto send = [&](const std::string& scene) {
    write("scene.yaml", scene);
    studio_->poll();
    const Json waiting = ask("status")["notice"];
    EXPECT_EQ(waiting["text"], "Waiting for the game to take the scene.");
    return await("status", Json::object(), [&](auto& status) {
      studio_->poll();
      return game.step() && status["notice"] != waiting;
    })["notice"];
  };
  const Json refused = send("skulk: 1\nlevel: {size: [30, 10]}\n");
  EXPECT_THAT(refused["text"], testing::ContainsRegex("The game has refused the scene.*no kinds"));
  EXPECT_EQ(refused["is_fault"], true);
  EXPECT_EQ(game.poses().size(), 2U);

  const Json taken = send(replaced(guarded_yard, "demo: true", "coins: 3"));
  EXPECT_EQ(taken["text"], "Reloaded in the game. Lost: the variable 'demo' of 'player' is gone.");
  EXPECT_EQ(taken["is_fault"], false);
}

}  // namespace
}  // namespace skulk::server
