// Projectiles and dashes, where a wall or an ally is very near.
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// One attacks the hero once, with the strike `blow`.
std::string one_attack(const std::string& level, const std::string& blow, const std::string& node,
                       const std::string& actors) {
  return "level: {size: [40, 20]" + level +
         "}\nkinds:\n  hero: {team: players, health: 100}\n  pal: {}\n  foe: {strikes: {blow: " + blow +
         "}, brain: [{target: hero}, " + node + ", idle]}\nactors: [{name: foe, kind: foe, at: [5, 10]}, " + actors +
         "]";
}

}  // namespace

TEST(CloseShaves, AWideProjectileDoesNotReachThroughAWall) {
  for (const std::string open : {"true", "false"}) {
    Play play(one_attack(", gates: {door: {box: [[10, 0], [10.1, 20]], open: " + open + "}}",
                         "{range: 20, projectile: {speed: 10, radius: 1}}", "{strike: blow}",
                         "{name: hero, kind: hero, at: [10.55, 10]}"));
    EXPECT_EQ(play.run(2).count("hit"), open == "true" ? 1 : 0);
  }
}

TEST(CloseShaves, AFanIsHeldOnlyForAlliesThatItWouldMeet) {
  const auto shots = [](const std::string& keys, const std::string& fan) {
    Play play(one_attack("", "{range: 20, recover: 9, " + keys + "projectile: {speed: 10, " + fan + "}}",
                         "{strike: blow}", "{name: hero, kind: hero, at: [15, 10]}, {kind: pal, at: [10, 10]}"));
    return play.run(1).count("shot");
  };
  EXPECT_EQ(shots("", "count: 2, spread: 60"), 2);
  EXPECT_EQ(shots("", "count: 3, spread: 2"), 0);
  EXPECT_EQ(shots("", "count: 12, spread: 360"), 12);
  EXPECT_EQ(shots("friendly_fire: true, ", "count: 12, spread: 360"), 0);
}

TEST(CloseShaves, ADashAtAnySpeedThrowsItsVictimForwards) {
  for (const std::string speed : {"10", "100", "400"}) {
    Play play(one_attack("", "{push: 2}", "{dash: {to: [30, 10], strike: blow, speed: " + speed + "}}",
                         "{name: hero, kind: hero, at: [15, 10]}"));
    EXPECT_NEAR(play.run(4).at("hero").x, 17, 0.1F) << speed;
  }
}

TEST(CloseShaves, BodiesPartAfterADashThatEndsAtAWall) {
  Play play(one_attack("", "{}", "{dash: {to: [45, 10], speed: 15}}", "{name: hero, kind: hero, at: [39.5, 10]}"));
  play.run(6);
  EXPECT_GT(play.at("foe").x, 39);
  EXPECT_GT(apart(play.at("hero"), play.at("foe")), 0.7F);
}

}  // namespace skulk::test
