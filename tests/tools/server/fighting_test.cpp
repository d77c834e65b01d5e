// What the page is told of projectiles, directors, squads, stats and plans.
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

const std::string battle_scene = R"(skulk: 1
level: {size: [40, 20]}
squads: {alpha: {vars: {losses: 2}}}
kinds:
  hero: {team: players, vars: {level: 3}, health: 50 * level, body: {speed: 2 * level}}
  bomber:
    vars: {level: 3, armed: false, ready: false}
    sight: {range: 10 * level, fov: 20 * level}
    strikes: {bomb: {damage: 75, range: 30, projectile: {speed: 10, gravity: 10, blast: 3}}}
    brain:
      - strike: {name: bomb, at: [15, 10]}
      - plan:
          goal: ready
          steps:
            - {name: aim, if: armed, wait: 5, gives: {ready: true}, cost: 3}
            - {name: arm, wait: 0.2, gives: {armed: true}}
  boss: {team: players, body: none}
actors:
  - {name: boss, kind: boss}
  - {name: player, kind: hero, at: [15, 10], squad: alpha}
  - {name: bomber, kind: bomber, at: [5, 10], squad: alpha}
)";

class Fighting : public StudioFixture {
 protected:
  void SetUp() override {
    open(battle_scene);
    control({{"playing", false}});
  }
};

TEST_F(Fighting, ProjectilesAndBlastsFollowARewind) {
  const Json flying = step(30);
  ASSERT_EQ(flying["projectiles"]["x"].size(), 1);
  EXPECT_NEAR(flying["projectiles"]["x"][0].get<double>(), 10, 0.7);
  EXPECT_EQ(flying["impacts"]["age"], Json::array({-1}));
  EXPECT_NEAR(flying["impacts"]["x"][0].get<double>(), 15, 0.7);

  const Json landed = step(40);
  EXPECT_TRUE(landed["projectiles"]["x"].empty());
  EXPECT_EQ(landed["impacts"]["blast"], Json::array({3}));
  EXPECT_EQ(landed["actors"]["health"][0], 0.5);
  EXPECT_TRUE(step(40)["impacts"]["x"].empty());

  EXPECT_EQ(control({{"seek", 70}})["impacts"], landed["impacts"]);
  EXPECT_EQ(control({{"seek", 30}})["projectiles"], flying["projectiles"]);
}

TEST_F(Fighting, ADirectorIsListedAndExplainedButIsNoBodyAndNoPlayer) {
  const Json frame = step(2);
  EXPECT_EQ(frame["actors"]["id"].size(), 2);
  EXPECT_EQ(frame["labels"][0]["name"], "player");
  EXPECT_EQ(frame["player"]["name"], "player");
  ASSERT_EQ(frame["directors"].size(), 1);
  const Json boss = frame["directors"][0]["id"];
  EXPECT_EQ(world({{"selected", boss}})["selected"]["is_director"], true);
  EXPECT_EQ(ask("why", {{"actor", boss}})["answer"], "At 0.03 s, boss has no brain.");
}

TEST_F(Fighting, TheChosenActorHasItsSquadStatsConesAndPlan) {
  step(30);
  const Json frame = world({{"selected", actor(1)}});
  const Json& bomber = frame["selected"];
  EXPECT_EQ(bomber["squad"]["members"][0]["name"], "player");
  EXPECT_EQ(bomber["squad"]["vars"][0], (Json{{"name", "losses"}, {"value", "2"}}));
  EXPECT_EQ(bomber["stats"][0], (Json{{"name", "sight.range"}, {"expression", "10 * level"}, {"value", "30"}}));
  EXPECT_EQ(frame["view_cones"][std::to_string(actor(1))][0]["fov"], 60);

  const Json plan = ask("brain", {{"brain", bomber["brain"]}})["sequence"][1]["plan"];
  EXPECT_EQ(plan["goal"], "ready");
  EXPECT_EQ(plan["steps"][0]["gives"]["ready"], "true");
  EXPECT_EQ(plan["steps"][0]["cost"], "3");
  EXPECT_EQ(bomber["plans"][0]["steps"], Json::array({plan["steps"][1]["$id"], plan["steps"][0]["$id"]}));
  EXPECT_EQ(bomber["plans"][0]["current"], 1);
}

TEST_F(Fighting, TheLogTellsOfAShotAndItsImpact) {
  step(70);
  const Json events = ask("events", {{"actor", actor(1)}});
  EXPECT_THAT(
      sentences_of(events["of_actor"]),
      testing::IsSupersetOf({testing::EndsWith("shot bomb"), testing::EndsWith("ended on player, with a blast of 3 m"),
                             testing::EndsWith("hit player with bomb for 75")}));
  EXPECT_EQ(events["lanes"]["plans"][0]["name"], "plan");
}

}  // namespace
}  // namespace skulk::server
