// What the map, the inspector, the timeline, the event log and the profile are told.
#include "runtime/base/file.hpp"
#include "support/play.hpp"
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

using testing::Contains;
using testing::HasSubstr;

const std::string duel = R"(skulk: 1
level: {size: [20, 10]}
kinds:
  hero: {team: players, health: 10}
  fighter:
    sight: 5
    strikes: {club: {damage: 10, range: 3, arc: 90, windup: 0.5}}
    brain: [{noise: {range: 4}}, {if: sees, at_most: 1, token: melee, strike: club}, {heal: {who: self, amount: 1}}]
actors:
  - {name: player, kind: hero, at: [7, 5]}
  - {kind: fighter, at: [5, 5]}
)";

class Watching : public StudioFixture {
 protected:
  void open_brain(const std::string& brain, const std::string& more = "") {
    open("skulk: 1\nlevel: {size: [30, 9]}\nkinds: {imp: {brain: " + brain + "}}\nactors: [{kind: imp, at: [4, 4]}]\n" +
         more);
  }

  std::vector<std::string> action_lane() {
    std::vector<std::string> names;
    const Json lanes = ask("events", {{"actor", actor(0)}})["lanes"];
    for (const Json& band : lanes["actions"])
      names.push_back(band["name"].get<std::string>() + (band.contains("to") ? "" : "..."));
    return names;
  }

  /// Of the guarded yard, from tick 100 to 700.
  Bytes record_yard() const {
    World game = test::must(World::create(test::pack_from(scene::load_text(guarded_yard, "yard.yaml"))));
    for (int tick = 0; tick < 700; ++tick) {
      if (tick == 100) test::must(game.record(path("yard.recording")));
      test::must(game.step());
    }
    test::must(game.stop_recording());
    return test::must(read_file(path("yard.recording"), 1 << 24));
  }
  void open_recording() { studio_ = test::must(Studio::open({.title = "yard", .recording = path("yard.recording")})); }
};

TEST_F(Watching, AUseRunsWhileItsBrainDoesAndEachIsExplainedByItself) {
  open_brain("[{use: rest}, {use: rest}]", "brains: {rest: {do: {wait: 1}}}\n");
  step(70);
  const Json uses = ask("brain", {{"brain", 0}})["sequence"];
  const Json running = world({{"selected", actor(0)}})["selected"]["running"];
  EXPECT_THAT(running, testing::AllOf(Contains(uses[1]["$id"]), testing::Not(Contains(uses[0]["$id"]))));
  const auto why = [&](const Json& part) { return ask("why", {{"actor", actor(0)}, {"part", part["$id"]}})["answer"]; };
  EXPECT_THAT(why(uses[0]["$body"]), HasSubstr("is not running"));
  EXPECT_THAT(why(uses[1]["$body"]), HasSubstr("is running"));
}

TEST_F(Watching, TheActionLaneKeepsAnActionThatOutlastsAnother) {
  open_brain("{parallel: [{move_to: [28, 4]}, [{wait: 0.2}, {emit: hi}]]}");
  step(30);
  EXPECT_THAT(action_lane(), testing::ElementsAre("move_to + wait", "move_to..."));
}

TEST_F(Watching, TheLogSpeaksInSentencesAndCanBeSearched) {
  open(duel);
  step(60);
  EXPECT_THAT(sentences_of(ask("events", {{"actor", 0}})["recent"]),
              testing::IsSupersetOf({"fighter#1 saw player", "fighter#1 wound up club against player",
                                     "fighter#1 hit player with club for 10", "player was killed by fighter#1"}));
  EXPECT_THAT(sentences_of(ask("search_events", {{"words", "fighter start"}})),
              testing::ElementsAre("fighter#1 started strike"));
  control({{"seek", 10}});
  EXPECT_TRUE(ask("search_events", {{"words", "died"}}).empty());
}

TEST_F(Watching, AnActorThatASaveRemovesKeepsItsName) {
  for (const std::string& edited :
       {replaced(guarded_yard, "  - {name: guard, kind: guard, at: [25, 5]}", ""),
        replaced(replaced(guarded_yard, "  guard:", "  dog:"), "name: guard, kind: guard", "kind: dog")}) {
    open();
    step(10);
    const Json guard = actor(1);
    save_scene(edited);
    step(5);
    EXPECT_THAT(sentences_of(ask("search_events", {{"words", "despawned"}})),
                testing::ElementsAre(testing::StartsWith("guard was removed")));
    EXPECT_EQ(ask("why", {{"actor", guard}})["error"], "that actor is not there at this moment");
  }
}

TEST_F(Watching, AWindUpANoiseAndATokenShow) {
  open(duel);
  step(15);
  const Json shown = world({{"selected", actor(1)}});
  const Json& effects = shown["effects"];
  EXPECT_THAT(effects["type"], Contains("noise"));
  const auto strike = static_cast<std::size_t>(std::ranges::distance(
      effects["type"].begin(), std::find(effects["type"].begin(), effects["type"].end(), "strike")));
  ASSERT_LT(strike, effects["type"].size());
  EXPECT_EQ(effects["radius"][strike], 3);
  EXPECT_EQ(effects["arc"][strike], 90);
  EXPECT_EQ(shown["selected"]["conditions"], Json::array({"holds the token melee"}));
}

TEST_F(Watching, AJumpAndASpawnersWavesShow) {
  open(R"(skulk: 1
level: {grid: ".....~~....."}
kinds: {frog: {body: {jump: 3.5}, brain: [{move_to: [10, 0.5]}, idle]}}
spawners: [{name: pond, kind: frog, at: [2, 0.5], waves: [3, 1], interval: 99}]
)");
  Json shown = step(2);
  EXPECT_EQ(shown["spawners"][0]["state"], "wave 1 of 2");
  EXPECT_EQ(shown["spawners"][0]["detail"], "1 alive, 2 to come");
  while (shown["airborne"].empty() && shown["tick"] < 300) shown = step(1);
  EXPECT_EQ(world({{"selected", actor(0)}})["selected"]["conditions"], Json::array({"in mid-jump"}));
}

TEST_F(Watching, ThePlayersDeathIsToldUntilTimeGoesBack) {
  open(duel);
  world({{"input", {{"actor", actor(0)}, {"x", 0}, {"y", 0}, {"takes_over", true}}}});
  const Json dead = step(400);
  EXPECT_EQ(dead["player_loss"]["text"], "player was killed by fighter#1");
  EXPECT_EQ(dead["has_driver"], false);
  EXPECT_FALSE(control({{"seek", dead["player_loss"]["tick"].get<int>() - 1}}).contains("player_loss"));
}

TEST_F(Watching, ARecordingOpensBeforeItsEventsAreRead) {
  record_yard();
  open_recording();
  EXPECT_TRUE(studio_->warnings().empty());
  const Json late = control({{"seek", 650}});
  EXPECT_EQ(late["tick"], 650);
  EXPECT_EQ(late["logged"], 100);
  while (studio_->poll()) continue;
  EXPECT_EQ(world()["logged"], 700);
  // The state in which it began has no event.
  const Json lanes = ask("events", {{"actor", actor(1)}})["lanes"];
  EXPECT_EQ(lanes["states"][0]["from"], 100);
  EXPECT_EQ(lanes["actions"][0]["from"], 100);
  EXPECT_GT(lanes["states"].back()["from"], 400);
}

TEST_F(Watching, ARecordingThatWasCutOffSaysSo) {
  Bytes bytes = record_yard();
  bytes.resize(bytes.size() - 20);
  test::must(write_file(path("yard.recording"), bytes));
  open_recording();
  EXPECT_THAT(ask("status")["warnings"][0], HasSubstr("yard was cut off; it holds up to tick"));
}

TEST_F(Watching, TheProfileFindsEachKindsWorkAndChangesNothing) {
  open(R"(skulk: 1
level: {size: [60, 60]}
kinds: {unused: {}, rock: {}, bee: {brain: roam}}
actors: [{kind: rock, at: [5, 5]}, {kind: bee, at: [30, 30], count: 300, scatter: 25}]
)");
  const Json later = step(40)["actors"];
  const Json before = control({{"seek", 20}});
  const Json profile = ask("profile");
  EXPECT_EQ(profile["tick"], 20);
  EXPECT_GT(profile["parts"]["move"], 0);
  ASSERT_EQ(profile["kinds"].size(), 2U);
  for (const Json& kind : profile["kinds"]) {
    EXPECT_EQ(kind["actors"], ask("level")["kinds"][kind["kind"].get<std::size_t>()]["name"] == "bee" ? 300 : 1);
    EXPECT_GT(kind["times"]["think"], 0);
    EXPECT_EQ(kind["times"]["plan"], 0);
  }
  EXPECT_EQ(world(), before);
  EXPECT_EQ(step(20)["actors"], later);
}

}  // namespace
}  // namespace skulk::server
