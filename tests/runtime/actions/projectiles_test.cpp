// Projectiles: what stops them, whom they hurt, and who is warned.
#include <fmt/format.h>

#include "runtime/base/random.hpp"
#include "runtime/base/trig.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// An archer at [5, 20] shoots once, at `player` unless the node says otherwise.
std::string range(const std::string& strike, const std::string& actors, const std::string& node = "{strike: bolt}",
                  const std::string& level = "level: {size: [60, 40]}\n") {
  return level + R"(kinds:
  hero: {team: players, health: 100}
  wraith: {extends: hero, body: {ghost: true}}
  friend: {health: 100}
  archer: {strikes: {bolt: {damage: 10, range: 50, )" +
         strike + "}}, brain: [{target: player}, " + node + R"(, idle]}
actors: [{name: bow, kind: archer, at: [5, 20]}, )" +
         actors + "]\n";
}

float health(const Play& play, const std::string& name) { return play.info(name).health; }

}  // namespace

TEST(Projectiles, NeverPassThroughAWallOrABodyAtAnySpeed) {
  Random random = Random::stream(16, 0);
  for (int round = 0; round < 120; ++round) {
    const float speed = round % 3 == 0 ? 1000 : random.between(20, 400);
    const std::string flight = "projectile: {radius: 0, speed: " + std::to_string(speed) + "}";
    const float y = random.between(4, 36);
    const float share = random.between(0.2F, 0.9F);
    const std::string player = "{name: player, kind: hero, at: [50, " + std::to_string(y) + "]}";
    const std::string x = std::to_string(5 + 45 * share);
    Play shielded(range(flight, player + fmt::format(", {{name: shield, kind: hero, scale: 0.2, at: [{}, ", x) +
                                    std::to_string(20 + (y - 20) * share) + "]}"));
    shielded.run(3);
    ASSERT_EQ(health(shielded, "shield"), 90) << speed;
    ASSERT_EQ(health(shielded, "player"), 100) << speed;
    const std::string beyond = std::to_string(5.01F + 45 * share);
    Play walled(
        range(flight, player, "{strike: bolt}",
              fmt::format("level:\n  size: [60, 40]\n  gates: {{door: {{open: false, box: [[{}, 0], [{}, 40]]}}}}\n", x,
                          beyond)));
    ASSERT_THAT(walled.run(3).all("impact"), ElementsAre("impact bolt wall")) << speed;
  }
}

TEST(Projectiles, MeetAGateThatClosesWhileTheyFly) {
  Play play(range("projectile: {speed: 10}", "{name: player, kind: hero, at: [25, 20]}", "{strike: bolt}",
                  "level: {size: [60, 40], gates: {door: {box: [[20, 0], [21, 40]]}}}\n"));
  must(play.run(0.5).world.set_gate("door", false));
  EXPECT_THAT(play.run(2).all("impact"), ElementsAre("impact bolt wall"));
}

TEST(Projectiles, AreSpentAtTheirRangeAndOutliveTheirOwner) {
  Play far(range("projectile: {speed: 25}", "{name: player, kind: hero, at: [58, 20]}"));
  EXPECT_THAT(far.run(3).all("impact"), ElementsAre("impact bolt spent"));
  EXPECT_NEAR(far.ticks("impact").at(0), 121, 1);
  Play orphan(
      range("projectile: {speed: 25}", "{name: player, kind: hero, at: [40, 20]}", "[{strike: bolt}, despawn]"));
  EXPECT_EQ(health(orphan.run(3), "player"), 90);
}

TEST(Projectiles, StopAtAnAllyWhoStepsInAndHurtItOnlyWithFriendlyFire) {
  for (const bool hurts : {false, true}) {
    Play play(range(std::string("projectile: {speed: 10}, friendly_fire: ") + (hurts ? "true" : "false"),
                    "{name: player, kind: hero, at: [30, 20]}, {name: mate, kind: friend, at: [20, 25]}"));
    must(play.run(0.5).world.teleport(play.id("mate"), {20, 20}));
    EXPECT_EQ(health(play.run(3), "mate"), hurts ? 90 : 100);
    EXPECT_EQ(health(play, "player"), 100);
  }
}

TEST(Projectiles, AreHeldOnlyForAnAllyBeforeTheTarget) {
  for (const auto& [at, is_held] :
       {std::pair("[10, 20.3]", true), {"[10, 21]", false}, {"[35, 20]", false}, {"[4.2, 20]", false}}) {
    Play play(range("projectile: {speed: 30}",
                    std::string("{name: player, kind: hero, at: [30, 20]}, {kind: friend, at: ") + at + "}"));
    EXPECT_EQ(play.run(2).count("done strike failure blocked") > 0, is_held) << at;
    EXPECT_EQ(health(play, "player"), is_held ? 100 : 90) << at;
  }
}

TEST(Projectiles, HitGhosts) {
  Play play(range("projectile: {speed: 30}", "{name: player, kind: wraith, at: [30, 20]}"));
  EXPECT_EQ(health(play.run(2), "player"), 90);
}

TEST(Projectiles, LeadAWalkerInAnyDirection) {
  for (int degrees = 0; degrees < 360; degrees += 30) {
    const Vec2 goal = Vec2{25, 20} + direction_of(static_cast<float>(degrees)) * 18;
    Play play(range("projectile: {speed: 12, lead: 1}",
                    "{name: player, kind: hero, at: [25, 20], brain: [{move_to: [" + std::to_string(goal.x) + ", " +
                        std::to_string(goal.y) + "]}, idle]}",
                    "[{wait: 0.5}, {strike: bolt}]"));
    EXPECT_EQ(health(play.run(4), "player"), 90) << degrees;
  }
}

TEST(Projectiles, FanOutEvenly) {
  Play play(range("projectile: {speed: 20, count: 3, spread: 90}",
                  "{name: player, kind: hero, at: [15, 20]}, {kind: hero, at: [15, 30]}, {kind: hero, at: [15, 10]}"));
  EXPECT_EQ(play.run(2).count("shot"), 3);
  for (const char* name : {"player", "hero#1", "hero#2"}) EXPECT_EQ(health(play, name), 90) << name;
}

TEST(Projectiles, ALobPassesOverBodiesAndItsBlastSparesThoseBehindAWall) {
  Play play(range("push: 1, projectile: {speed: 10, gravity: 10, blast: 3}",
                  R"({name: player, kind: hero, at: [25, 20]}, {name: mate, kind: friend, at: [15, 20]},
 {name: near, kind: hero, at: [25, 17.5]}, {name: far, kind: hero, at: [29, 20]}, {name: hidden, kind: hero, at: [25, 22.5]})",
                  "{strike: bolt}",
                  "level: {size: [60, 40], gates: {wall: {open: false, box: [[20, 21], [30, 21.5]]}}}\n"));
  play.run(3);
  for (const char* name : {"player", "near"}) EXPECT_EQ(health(play, name), 90) << name;
  for (const char* name : {"mate", "far", "hidden"}) EXPECT_EQ(health(play, name), 100) << name;
  EXPECT_NEAR(play.at("near").y, 16.5, 0.1);
}

TEST(Projectiles, GoToWhereALostTargetWasLastSeen) {
  Play play(R"(level: {size: [40, 40]}
kinds:
  hero: {team: players, health: 100}
  archer: {sight: {range: 15, memory: 9}, strikes: {bolt: {range: 32, projectile: {speed: 30}}}, brain: [{wait: 1}, {strike: bolt}, idle]}
actors: [{kind: archer, at: [5, 5]}, {name: player, kind: hero, at: [15, 5]}])");
  must(play.run(0.5).world.teleport(play.id("player"), {5, 35}));
  EXPECT_THAT(play.run(3).all("impact"), ElementsAre("impact bolt spent"));
}

TEST(Projectiles, OneWhoIsThreatenedStepsAsideAndOthersAreNotWarned) {
  const std::string dodger =
      "kind: hero, brain: {priority: [{while: threatened, do: [{emit: dodge}, {flee: {from: danger, distance: 2}}, "
      "idle]}, idle]}}";
  for (const char* flight : {"projectile: {speed: 12}", "projectile: {speed: 8, gravity: 10, blast: 1.5}"}) {
    Play play(
        range(flight, fmt::format("{{name: player, at: [25, 20], {0}, {{name: other, at: [20, 26], {0}", dodger)));
    play.run(6);
    EXPECT_EQ(play.count("emit dodge", "player"), 1) << flight;
    EXPECT_EQ(play.count("emit dodge", "other"), 0) << flight;
    EXPECT_EQ(health(play, "player"), 100) << flight;
  }
}

TEST(Projectiles, AFloodMeetsTheLimitAndSaysSo) {
  Play play(R"(level: {size: [400, 400]}
kinds: {trap: {body: {ghost: true}, strikes: {dart: {range: 99, projectile: {speed: 1, count: 60, spread: 360}}}, brain: {strike: {name: dart, at: [0, 0]}}}}
actors: [{kind: trap, at: [200, 200], count: 100, scatter: 50}])");
  play.run(1);
  EXPECT_EQ(Internals::view(play.world).state.projectiles.size(), limits::projectiles);
  EXPECT_GT(play.count("refused dart no_room"), 0);
  EXPECT_GT(play.count("done strike failure no_room"), 0);
}

}  // namespace skulk::test
