// Cones, awareness that fills and drains, noticing, and `targeting`.
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

double seconds_until_seen(const std::string& sight) {
  const std::vector<std::uint32_t> ticks = Play(duel("idle", sight)).run(5).ticks("seen");
  return ticks.empty() ? -1 : ticks[0] / 60.0;
}

TEST(Awareness, FillsAtTheSpeedOfTheBestConeTimesTheGainAtAnyRate) {
  EXPECT_NEAR(seconds_until_seen("sight: {range: 9, notice: 2}"), 2, 0.15);
  EXPECT_NEAR(seconds_until_seen("rate: 60, sight: {range: 9, notice: 2, gain: 0.5}"), 4, 0.05);
  EXPECT_NEAR(
      seconds_until_seen("sight: {cones: [{range: 9}, {range: 4, fov: 30, gain: 2}, {range: 2, gain: 9}], notice: 2}"),
      1, 0.15);
  EXPECT_NEAR(seconds_until_seen("sight: {range: 9, gain: 0.1}"), 0, 0.05);
  EXPECT_EQ(seconds_until_seen("sight: {range: 9, gain: 0}"), -1);
}

TEST(Awareness, DrainsInItsFadeAndLeavesTheLastGlimpse) {
  Play play(duel("idle", "sight: {range: 9, notice: 2, fade: 4}"));
  const auto level = [&] { return must(play.world.awareness(play.id("it"), play.id("player"))); };
  play.run(1);
  EXPECT_NEAR(level(), 0.5, 0.06);
  must(play.world.teleport(play.id("player"), {39, 39}));
  play.run(1);
  EXPECT_NEAR(level(), 0.25, 0.08);
  EXPECT_FALSE(play.info("it").target);
  EXPECT_LT(apart(play.info("it").last_known, {23, 20}), 0.01);
  play.run(1.5);
  EXPECT_EQ(level(), 0);
}

TEST(Awareness, EveryPropInViewIsNoticedOnceAndNeverHunted) {
  Play play(R"(level: {size: [40, 40]}
kinds:
  crate: {team: props}
  guard: {sight: {range: 15, fov: 90, notices: [props]}}
actors:
  - {name: guard, kind: guard, at: [10, 20]}
  - {kind: crate, at: [19, 20], count: 30, scatter: 4}
  - {name: behind, kind: crate, at: [5, 20]}
)");
  play.run(5);
  EXPECT_EQ(play.count("noticed"), 30);
  EXPECT_EQ(play.count("seen"), 0);
  EXPECT_FALSE(play.info("guard").target);
}

TEST(Targeting, FollowsTheScoreWithAMarginAndNeverTakesOneThatIsRuledOut) {
  Play play(R"(level: {size: [40, 40]}
kinds:
  hero: {team: players, health: 100}
  wolf: {sight: 30, targeting: {where: it.health > 10, lowest: it.health}}
actors: [{name: wolf, kind: wolf, at: [10, 20]}, {name: a, kind: hero, at: [12, 20]}, {name: b, kind: hero, at: [30, 20]}]
)");
  std::vector<std::string> targets;
  for (const auto& [name, health] : {std::pair("a", 100), {"b", 95}, {"b", 80}, {"b", 5}, {"a", 5}}) {
    must(play.world.set_health(play.id(name), static_cast<float>(health)));
    targets.push_back(play.world.name(play.run(0.3).info("wolf").target));
  }
  EXPECT_THAT(targets, ElementsAre("a", "a", "b", "a", ""));
}

}  // namespace
}  // namespace skulk::test
