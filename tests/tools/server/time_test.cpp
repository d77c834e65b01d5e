#include <thread>

#include "skulk/author.hpp"
#include "tools/server/desk.hpp"

namespace skulk::server {
namespace {

class Time : public Desk {
 protected:
  /// Asks until `done` likes the answer, for half a minute at most.
  template <class Done>
  nlohmann::json await(const std::string& route, const Params& params, const std::string& body, Done done) {
    nlohmann::json answer = ask(route, params, body);
    for (int i = 0; i < 6000 && !done(answer); ++i) {
      std::this_thread::sleep_for(std::chrono::milliseconds(5));
      answer = ask(route, params, body);
    }
    return answer;
  }

  nlohmann::json run_to_break(const std::string& breakpoints) {
    world({{"playing", "true"}, {"speed", "64"}}, breakpoints);
    return await("frame", {}, breakpoints, [](auto& frame) { return frame["world"].contains("hit"); })["world"];
  }

  nlohmann::json run_trials(const std::string& wish) {
    ask("trials", {{"do", wish}});
    return await("trials", {}, "", [](auto& report) { return !report.value("running", true); });
  }
};

TEST_F(Time, RewindingShowsEachMomentAsItWas) {
  open();
  const nlohmann::json early = step(100)["actors"];
  const nlohmann::json late = step(150)["actors"];
  ASSERT_NE(early, late);
  EXPECT_EQ(world({{"seek", "100"}})["actors"], early);
  EXPECT_EQ(step(150)["actors"], late);
  EXPECT_EQ(world({{"seek", "99999"}})["tick"], 250);
}

TEST_F(Time, RewindingGoesBackThroughAReload) {
  open();
  step(30);
  write("scene.yaml", replaced(guarded_yard, "at: [25, 5]", "at: [20, 2.5]"));
  studio_->look_around();
  const Params guard = {{"actor", actor(1)}};
  const nlohmann::json after = step(5)["actors"];
  EXPECT_EQ(world(guard)["selected"]["at"][0], 20);
  world({{"seek", "20"}});
  EXPECT_EQ(world(guard)["selected"]["at"][0], 25);
  EXPECT_EQ(step(15)["actors"], after);
}

TEST_F(Time, DrivingFromThePastDropsTheFutureAndEndsTheDemo) {
  open();
  step(600);
  world({{"seek", "10"}, {"playing", "true"}, {"drive", actor(0)}, {"x", "1"}});
  const nlohmann::json now = await("frame", {{"drive", actor(0)}, {"x", "1"}}, "",
                                   [](auto& frame) { return frame["world"]["player"]["at"][0] > 2.2; })["world"];
  EXPECT_EQ(now["last"], now["tick"]);
  EXPECT_EQ(now["player"]["vars"][0][1], "false");
}

TEST_F(Time, ABreakpointPausesInTheTickOfAStateOrANode) {
  open();
  const nlohmann::json walking = run_to_break("0 state walk");
  EXPECT_EQ(walking["playing"], false);
  EXPECT_EQ(walking["labels"][1][1], "walk");
  EXPECT_EQ(world({{"step", "back"}})["labels"][1][1], "watch");

  world({{"seek", "1"}});
  const nlohmann::json roam = ask("brain", {{"brain", "1"}})["machine"]["states"]["walk"]["do"]["$id"];
  EXPECT_EQ(run_to_break("0 node 1 " + roam.dump())["tick"], walking["tick"]);
}

TEST_F(Time, AskingWhyNotExplainsAndLeavesTheMomentAlone) {
  open();
  const nlohmann::json before = step(80);
  const nlohmann::json hunt = ask("brain", {{"brain", "1"}})["machine"]["states"]["hunt"]["$id"];
  EXPECT_THAT(ask("why", {{"actor", actor(1)}, {"part", hunt.dump()}}).dump(), testing::HasSubstr("sees"));
  EXPECT_EQ(world(), before);
}

TEST_F(Time, NumbersThatNameNothingAreHarmless) {
  open();
  step(2);
  for (const char* odd : {"-1", "1e30", "nan", "x", "1048575", "4000000000"}) {
    EXPECT_TRUE(ask("why", {{"actor", actor(1)}, {"other", odd}}).contains("error"));
    EXPECT_TRUE(ask("visit", {{"trial", odd}}).contains("error"));
    EXPECT_TRUE(ask("brain", {{"brain", odd}}).is_null());
    EXPECT_TRUE(world({{"actor", odd}, {"overlays", odd}, {"step", "on"}}, std::string("0 node 1 ") + odd)["selected"]
                    .is_null());
  }
}

TEST_F(Time, AFailedTestRunsOnAThreadAndOpensAtItsMoment) {
  open(guarded_yard + "tests:\n  stands still:\n    expect: [{never: {state: walk}}]\n");
  EXPECT_EQ(run_trials("tests")["trials"][0]["grade"], "failed");
  const nlohmann::json chosen = ask("visit", {{"trial", "0"}});
  EXPECT_EQ(world({{"actor", chosen.dump()}})["selected"]["state"], "walk");
  EXPECT_EQ(world({{"step", "back"}})["labels"][1][1], "watch");
  ask("visit");
  EXPECT_EQ(world()["tick"], 0);
}

TEST_F(Time, APlaytestFindingOpensAtItsMoment) {
  open(guarded_yard + "playtest:\n  seconds: 2\n  rules: [{never: {state: walk}}]\n");
  EXPECT_EQ(run_trials("playtest")["trials"][0]["grade"], "failed");
  ask("visit", {{"trial", "0"}});
  EXPECT_EQ(world()["labels"][1][1], "walk");
}

TEST_F(Time, AnAttachedGameIsWatchedAndReloaded) {
  open(guarded_yard, path("live"));
  EXPECT_TRUE(world().is_null());
  World game = *World::create(*load_scene(path("scene.yaml")));
  ASSERT_TRUE(game.inspect(path("live")));
  const auto play_until = [&](auto done) {
    return await("frame", {}, "",
                 [&](auto& frame) { return game.step() && frame.contains("world") && done(frame["world"]); });
  };
  EXPECT_EQ(play_until([](auto& shown) { return shown["tick"] > 5; })["world"]["labels"][1][0], "guard");

  write("scene.yaml", replaced(guarded_yard, "demo: true", "demo: true, coins: 3"));
  studio_->look_around();
  play_until([](auto& shown) { return shown["player"]["vars"].size() == 2; });
  const Result<Value> coins = game.var(*game.find("player"), "coins");
  ASSERT_TRUE(coins);
  EXPECT_EQ(coins->number, 3);
}

TEST_F(Time, TheStudioSaysOfASceneWhatTheGameDidWithIt) {
  open(guarded_yard, path("live"));
  World game = *World::create(*load_scene(path("scene.yaml")));
  ASSERT_TRUE(game.inspect(path("live")));
  studio_->look_around();
  const auto send = [&](const std::string& scene) {
    write("scene.yaml", scene);
    studio_->look_around();
    const nlohmann::json waiting = ask("status")["notice"];
    EXPECT_EQ(waiting["text"], "Waiting for the game to take the scene.");
    return await("status", {}, "", [&](auto& status) {
      studio_->look_around();
      return game.step() && status["notice"] != waiting;
    })["notice"];
  };
  const nlohmann::json refused = send("skulk: 1\nlevel: {size: [30, 10]}\n");
  EXPECT_THAT(refused["text"], testing::ContainsRegex("The game has refused the scene.*no kinds"));
  EXPECT_EQ(refused["is_fault"], true);
  EXPECT_EQ(game.poses().size(), 2U);

  const nlohmann::json taken = send(replaced(guarded_yard, "demo: true", "coins: 3"));
  EXPECT_EQ(taken["text"], "Reloaded in the game. Lost: the variable 'demo' of 'player' is gone.");
  EXPECT_EQ(taken["is_fault"], false);
}

}  // namespace
}  // namespace skulk::server
