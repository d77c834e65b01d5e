// `pick`, a scored `find`, and the smaller words that go with them.
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

std::string picked(const std::string& keys) {
  Play play(R"(level: {size: [40, 40]}
kinds:
  mate: {vars: {rank: 0}}
  chooser: {vars: {choice: {type: actor}}, brain: [{pick: {into: choice, among: allies)" +
            keys + R"(}}, idle]}
actors:
  - {name: me, kind: chooser, at: [10, 10]}
  - {name: far, kind: mate, at: [30, 10], vars: {rank: 9}}
  - {name: middle, kind: mate, at: [15, 10], vars: {rank: -1}}
  - {name: near, kind: mate, at: [12, 10], vars: {rank: 4}}
)");
  play.step();
  const ActorId choice = must(play.world.var(play.id("me"), "choice")).actor;
  return choice ? play.world.name(choice) : play.all("done").at(0);
}

TEST(Pick, TakesTheBestThatIsLeftOrFails) {
  EXPECT_EQ(picked(""), "near");
  EXPECT_EQ(picked(", highest: it.rank"), "far");
  EXPECT_EQ(picked(", highest: it.rank, within: 10"), "near");
  EXPECT_EQ(picked(", lowest: it.rank"), "middle");
  EXPECT_EQ(picked(", where: it.rank != 4"), "middle");
  EXPECT_EQ(picked(", within: 1"), "done pick failure nobody");
}

TEST(Pick, AmongThousandsTakesTurnsAndEveryoneGetsOne) {
  Play play(R"(level: {size: [100, 100]}
kinds: {one: {vars: {choice: {type: actor}}, brain: [{pick: {into: choice, among: allies}}, idle]}}
actors: [{kind: one, at: [50, 50], count: 1100, scatter: 50}]
)");
  const std::vector<std::uint32_t> ticks = play.run(1).ticks("done pick success");
  EXPECT_EQ(ticks.size(), 1100);
  for (std::uint32_t tick = 0; tick < 60; ++tick) EXPECT_LE(std::ranges::count(ticks, tick), 96);
}

TEST(ScoredFind, TakesTheHighestRoundAnotherPlaceAndKeepsClaimsApart) {
  Play play(R"(level: {size: [60, 40]}
kinds:
  one:
    vars: {spot: {type: point}}
    brain: [{find: {into: spot, around: [40, 20], within: 10, where: it.y > 20, score: it.x, claim: true, apart: 5}}, idle]
actors: [{name: a, kind: one, at: [5, 5]}, {name: b, kind: one, at: [5, 9]}]
)");
  play.run(1);
  const Vec3 a = must(play.world.var(play.id("a"), "spot")).point;
  const Vec3 b = must(play.world.var(play.id("b"), "spot")).point;
  EXPECT_GT(std::max(a.x, b.x), 48);
  EXPECT_GE(apart(a, b), 5);
  for (const Vec3 spot : {a, b}) EXPECT_TRUE(spot.y > 20 && apart(spot, {40, 20}) <= 10);
}

TEST(PatrolAtEach, RunsAtEveryPointHoweverItEnds) {
  Play play(duel(
      "[{patrol: {points: [[20, 24], [16, 24]], at_each: [{emit: there}, {face: 270}, {move_to: [-50, 0]}]}}, idle]"));
  play.run(8);
  EXPECT_EQ(play.count("emit there"), 2);
  EXPECT_THAT(play.all("done patrol"), ElementsAre("done patrol success"));
  EXPECT_LT(apart(play.at("it"), {16, 24}), 0.3);
  EXPECT_NEAR(play.info("it").pose.facing, 270, 1);
}

TEST(PatrolAtEach, IsInterruptedWithThePatrolAndRunsAgainAtTheSamePoint) {
  Play play(
      duel("{priority: [{if: got(stop), wait: 1}, [{patrol: {points: [[20, 22], [10, 22]], at_each: [{emit: there}, "
           "{wait: 2}]}}, idle]]}"));
  play.run(2);
  must(play.world.signal(play.id("it"), "stop"));
  play.run(2);
  EXPECT_THAT(play.all("done"), ElementsAre("done wait interrupted", "done patrol interrupted", "done wait success"));
  EXPECT_EQ(play.count("emit there"), 2);
  EXPECT_LT(apart(play.at("it"), {20, 22}), 0.3);
}

TEST(NoiseAtAPlace, IsHeardThereAndNamesNobody) {
  Play play(R"(level: {size: [40, 40]}
kinds: {thief: {team: players, brain: [{noise: {range: 6, at: [25, 20]}}, idle]}, guard: {hearing: 10}}
actors: [{kind: thief, at: [2, 2]}, {name: guard, kind: guard, at: [28, 20]}]
)");
  const ActorInfo guard = play.run(0.2).info("guard");
  EXPECT_TRUE(guard.hears);
  EXPECT_FALSE(guard.target);
  EXPECT_EQ(apart(guard.last_known, {25, 20}), 0);
}

}  // namespace
}  // namespace skulk::test
