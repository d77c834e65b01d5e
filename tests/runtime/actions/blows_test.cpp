// Arcs, pushes, dashes, healing, and stats that are expressions.
#include "support/play.hpp"

namespace skulk::test {
namespace {

std::string brawl(const std::string& knight, const std::string& actors, const std::string& level = "size: [40, 20]") {
  return "level: {" + level +
         "}\nglobals: {hard: 1}\nkinds:\n  hero: {team: players, health: 100}\n  mate: {health: 100}\n  knight: {" +
         knight + "}\nactors: [{name: sir, kind: knight, at: [10, 10]}, " + actors + "]\n";
}

}  // namespace

TEST(Strikes, HitAllInTheirArcAndRangeAndAlliesOnlyWithFriendlyFire) {
  const std::string around = R"({name: ahead, kind: hero, at: [12, 10]}, {name: aside, kind: hero, at: [11, 12]},
 {name: far, kind: hero, at: [14, 10]}, {name: ally, kind: mate, at: [11.5, 9]})";
  const auto victims = [&](const std::string& keys) {
    Play play(brawl("strikes: {swing: {range: 3, hits: all, " + keys + "}}, brain: [{strike: swing}, idle]", around));
    play.run(1);
    std::string names;
    for (const char* name : {"ahead", "aside", "far", "ally"}) names += play.info(name).health < 100 ? name[1] : '-';
    return names;
  };
  EXPECT_EQ(victims("arc: 90"), "h---");
  EXPECT_EQ(victims("arc: 180"), "hs--");
  EXPECT_EQ(victims("arc: 90, friendly_fire: true"), "h--l");
}

TEST(Pushes, ThrowAWalkerTheWholeWayUnlessAWallOrDiscIsFirst) {
  const std::string knight =
      "sight: 9, strikes: {shove: {range: 2, push: 4, signal: dazed}}, brain: [{strike: shove}, idle]";
  const std::string player =
      "{name: player, kind: hero, at: [11.5, 10], brain: {rules: [{if: got(dazed), then: {emit: ouch}}, {then: {chase: "
      "sir}}]}}";
  const auto furthest = [](Play& play) {
    float most = 0;
    play.run(2, [&] { most = std::max(most, play.at("player").x); });
    return most;
  };
  Play open(brawl(knight, player));
  EXPECT_NEAR(furthest(open), 15.5, 0.1);
  EXPECT_EQ(open.count("emit ouch"), 1);
  EXPECT_LT(open.at("player").x, 11.5);
  Play walled(brawl(knight, player, "size: [13, 20]"));
  EXPECT_NEAR(furthest(walled), 12.6, 0.05);
  Play crated(brawl(knight, player));
  must(crated.world.add_disc({14, 10}, 1));
  EXPECT_NEAR(furthest(crated), 12.6, 0.05);
}

TEST(Pushes, AreAWishedVelocityForABodyThatTheGameMoves) {
  Play play(R"(level: {size: [40, 20]}
kinds:
  hero: {team: players, body: {by: host}}
  knight: {sight: 9, strikes: {shove: {range: 2, push: 3}}, brain: [{strike: shove}, idle]}
actors: [{kind: knight, at: [10, 10]}, {name: player, kind: hero, at: [11.5, 10]}])",
            {});
  float wished = 0;
  play.run(1, [&] { wished += play.info("player").pose.velocity.x / 60; });
  EXPECT_NEAR(wished, 3, 0.01);
  EXPECT_EQ(play.at("player").x, 11.5);
}

TEST(Dash, KeepsItsLineThroughACrowdAndHitsEachOnceAtAnySpeed) {
  for (const char* speed : {"6", "40", "900"}) {
    Play play(brawl(
        std::string("strikes: {gore: {damage: 10, push: 1}}, brain: [{dash: {to: [35, 10], strike: gore, speed: ") +
            speed + "}}, idle]",
        "{kind: hero, at: [15, 10]}, {kind: hero, at: [20, 10.7]}, {kind: hero, at: [25, 9.5]}, {kind: hero, at: [25, "
        "12]}, {kind: mate, at: [30, 10]}"));
    play.run(5, [&] { ASSERT_FLOAT_EQ(play.at("sir").y, 10); });
    EXPECT_EQ(play.count("hit gore"), 3) << speed;
    EXPECT_THAT(play.all("done dash"), testing::ElementsAre("done dash success"));
    EXPECT_NEAR(play.at("sir").x, 35, 0.01);
  }
}

TEST(Dash, EndsAtAWallAndHitsAgainTheNextTime) {
  Play play(
      brawl("strikes: {gore: {}}, brain: [{dash: {to: [99, 10], strike: gore, speed: 20}}, {dash: {to: home, strike: "
            "gore, speed: 20}}, idle]",
            "{kind: hero, at: [20, 10.5]}"));
  EXPECT_THAT(play.run(5).all("done dash"), testing::ElementsAre("done dash success bumped", "done dash success"));
  EXPECT_EQ(play.count("hit gore"), 2);
}

TEST(Healing, StopsAtFullHealthAndDamageKills) {
  Play play(
      brawl("brain: [{damage: {who: ally, amount: 30}}, {wait: 1}, {heal: {who: ally, amount: 10}}, {wait: 1}, {heal: "
            "{who: ally}}, "
            "{wait: 1}, {damage: {who: ally, amount: 100}}, idle]",
            "{name: ally, kind: mate, at: [30, 10]}"));
  EXPECT_EQ(play.run(0.5).info("ally").health, 70);
  EXPECT_EQ(play.run(1.1).info("ally").health, 80);
  EXPECT_EQ(play.run(1).info("ally").health, 100);
  EXPECT_EQ(play.run(1).count("died"), 1);
}

TEST(Stats, HealthIsWorkedOutAtSpawningAndSpeedWhileItWalks) {
  Play play(
      brawl("vars: {level: 2}, health: 10 * level * hard, body: {speed: 2 * hard}, brain: [{move_to: [38, 10]}, idle]",
            "{kind: mate, at: [1, 1]}"));
  EXPECT_NEAR(play.run(1).info("sir").pose.speed, 2, 0.01);
  must(play.world.set_global("hard", 0.0F));
  EXPECT_EQ(play.run(20).info("sir").pose.speed, 0);
  must(play.world.set_global("hard", 3.0F));
  EXPECT_NEAR(play.run(1).info("sir").pose.speed, 6, 0.01);
  EXPECT_EQ(play.count("done move_to"), 0);
  EXPECT_EQ(play.info("sir").max_health, 20);
  EXPECT_EQ(must(play.world.info(must(play.world.spawn({"knight", {5, 5}})))).health, 60);
}

TEST(Stats, SightAndHearingFollowAGlobal) {
  for (const std::string sight :
       {"5 * hard", "{cones: [{range: 2}, {range: 5 * hard, fov: 40}]}", "{range: 20, fov: 360 * (hard - 1)}"}) {
    Play play(brawl("hearing: 5 * hard, sight: " + sight, "{name: player, kind: hero, at: [18, 11]}"));
    must(play.world.noise({10, 18}, 50));
    EXPECT_EQ(play.run(1).count("seen") + play.count("heard"), 0) << sight;
    must(play.world.set_global("hard", 2.0F));
    must(play.world.noise({10, 18}, 50));
    EXPECT_EQ(play.run(0.2).count("seen"), 1) << sight;
    EXPECT_EQ(play.count("heard"), 1) << sight;
  }
}

}  // namespace skulk::test
