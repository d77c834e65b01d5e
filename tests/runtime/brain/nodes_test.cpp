#include "support/play.hpp"

namespace skulk::test {

using testing::ElementsAre;

TEST(Nodes, AThinkRunsOnThroughWhatEndsAtOnceButStartsEachNodeOnce) {
  Play play(duel("{sequence: [{emit: a}, {emit: b}]}"));
  play.step();
  EXPECT_THAT(play.all("emit"), ElementsAre("emit a", "emit b"));
  EXPECT_EQ(play.run(1).count("emit a"), 11);
}

TEST(Nodes, ATimedActionEndsOnItsExactTickWhateverTheRate) {
  Play play(duel("{sequence: [{wait: 0.25}, {emit: up}, idle]}", "rate: 1"));
  play.run(1);
  EXPECT_THAT(play.ticks("done wait"), ElementsAre(16));
  EXPECT_THAT(play.ticks("emit"), ElementsAre(17));
}

TEST(Nodes, FallbackTriesUntilOneSucceeds) {
  Play play(duel("{sequence: [{fallback: [{emit: a, if: false}, chase, {emit: b}, {emit: c}]}, idle]}"));
  EXPECT_THAT(play.run(1).all("emit"), ElementsAre("emit b"));
  EXPECT_THAT(play.all("done"), ElementsAre("done chase failure lost"));
}

TEST(Nodes, IfIsJudgedOnceAndWhileOnEveryThink) {
  Play play(duel("{parallel: [{if: ok, wait: 1}, {fallback: [{while: ok, wait: 1}, idle]}]}", "vars: {ok: true}"));
  play.run(0.5);
  must(play.world.set_var(play.id("it"), "ok", false));
  EXPECT_THAT(play.run(1).all("done"), ElementsAre("done wait interrupted", "done wait success"));
}

TEST(Nodes, ACooldownLastsItsTimeWhenTheBrainThinksTwiceASecond) {
  Play play(duel("{emit: go, cooldown: 1.1}", "rate: 2"));
  EXPECT_THAT(play.run(3.5).ticks("emit"), ElementsAre(1, 67, 133, 199));
}

TEST(Nodes, TimeoutIsAFailureOnItsExactTick) {
  Play play(duel("{fallback: [{do: idle, timeout: 0.75}, {sequence: [{emit: late}, {wait: 9}]}]}", "rate: 1"));
  EXPECT_THAT(play.run(2).ticks("emit late"), ElementsAre(46));
  EXPECT_THAT(play.all("done"), ElementsAre("done idle interrupted"));
}

TEST(Nodes, RepeatCountsAndStopsAtAFailure) {
  EXPECT_EQ(Play(duel("{sequence: [{repeat: 3, sequence: [{emit: x}, {wait: 0.1}]}, idle]}")).run(2).count("emit"), 3);
  EXPECT_EQ(Play(duel("{fallback: [{repeat: forever, sequence: [{emit: x}, chase]}, idle]}")).run(2).count("emit"), 1);
  EXPECT_EQ(Play(duel("{sequence: [{repeat: health * 0, emit: x}, idle]}")).run(1).count("emit"), 0);
}

TEST(Nodes, AnInterruptedActionDeepUnderModifiersEndsOnceAndItsBranchStartsAnew) {
  Play play(duel(R"({priority: [{while: alarm, wait: 0.2},
      {timeout: 9, repeat: 2, do: {cooldown: 0, sequence: [{emit: first}, {while: true, wait: 5}]}}]})",
                 "vars: {alarm: false}"));
  play.run(0.5);
  must(play.world.set_var(play.id("it"), "alarm", true));
  play.run(0.2);
  must(play.world.set_var(play.id("it"), "alarm", false));
  play.run(0.5);
  EXPECT_THAT(play.all("", "it"), ElementsAre("spawned enemy", "emit first", "start wait", "done wait interrupted",
                                              "start wait", "done wait interrupted", "emit first", "start wait"));
}

TEST(Nodes, PriorityLeavesTheRunningChildAloneWhileAHigherOneCannotStart) {
  Play play(duel("{priority: [{if: true, cooldown: 2, wait: 0.1}, idle]}"));
  EXPECT_EQ(play.run(2).count("start idle"), 1);
  EXPECT_EQ(play.run(0.5).count("start wait"), 2);
}

TEST(Nodes, AChildOfPriorityThatFailedRestsASecondOrUntilItsConditionWasFalse) {
  Play play(duel("{priority: [{if: keen, do: chase}, idle]}", "vars: {keen: true}"));
  EXPECT_THAT(play.run(1.2).ticks("start chase"), ElementsAre(1, 61));
  must(play.world.set_var(play.id("it"), "keen", false));
  play.run(0.1);
  must(play.world.set_var(play.id("it"), "keen", true));
  EXPECT_EQ(play.run(0.1).count("start chase"), 3);
}

TEST(Nodes, ParallelEndsWhenAllSucceedOrOneFails) {
  EXPECT_THAT(
      Play(duel("{sequence: [{parallel: [{wait: 0.5}, {emit: a}, {wait: 1}]}, {emit: b}, idle]}")).run(2).ticks("emit"),
      ElementsAre(1, 62));
  Play play(duel("{fallback: [{parallel: [{wait: 5}, {sequence: [{wait: 0.5}, chase]}]}, idle]}"));
  EXPECT_THAT(play.run(1).all("done"),
              ElementsAre("done wait success", "done chase failure lost", "done wait interrupted"));
}

TEST(Nodes, RandomFollowsTheWeightsAmongThoseThatCanStart) {
  Play play(duel("{random: [{emit: a, weight: 3}, {emit: b}, {emit: c, weight: 9, if: false}, {emit: d, weight: 0}]}",
                 "rate: 60"));
  play.run(40);
  EXPECT_NEAR(play.count("emit a"), 1800, 80);
  EXPECT_EQ(play.count("emit a") + play.count("emit b"), 2400);
}

TEST(Nodes, AlternateKeepsItsTurnThroughInterruptions) {
  Play play(duel("{timeout: 0.2, alternate: [{sequence: [{emit: a}, idle]}, {sequence: [{emit: b}, idle]}]}"));
  EXPECT_THAT(play.run(0.5).all("emit"), ElementsAre("emit a", "emit b", "emit a"));
}

TEST(Nodes, UtilitySwitchesOnlyBeyondItsMargin) {
  Play play(duel("{utility: [{score: 1, sequence: [{emit: a}, idle]}, {score: x, sequence: [{emit: b}, idle]}]}",
                 "vars: {x: 0.5}"));
  for (const float x : {1.05F, 0.95F, 1.05F, 1.2F, 0.95F, 0.8F}) {
    play.run(0.3);
    must(play.world.set_var(play.id("it"), "x", x));
  }
  EXPECT_THAT(play.run(0.3).all("emit"), ElementsAre("emit a", "emit b", "emit a"));
}

TEST(Nodes, RulesRunSideBySideAndElseRunsWhileThenIsRefused) {
  Play play(
      duel(R"({rules: [{if: true, then: {set: {t: t + dt}}}, {if: true, then: {wait: 0.5, cooldown: 1}, else: idle}]})",
           "vars: {t: 0}"));
  play.run(1.8);
  EXPECT_NEAR(play.number("it", "t"), 1.8, 0.11);
  EXPECT_THAT(play.all("", "it"), ElementsAre("spawned enemy", "start wait", "done wait success", "start idle",
                                              "done idle interrupted", "start wait"));
}

TEST(Nodes, TheBodyObeysTheNewestActionAndThenGoesBackToTheOlder) {
  Play play(
      duel("{parallel: [{move_to: [30, 30]}, {sequence: [{wait: 1}, {move_to: [20, 25]}, {emit: back}, idle]}]}"));
  play.run(8, [&] {
    if (play.log.back().what == "emit back" && play.log.back().tick == play.world.tick()) {
      EXPECT_LT(apart(play.at("it"), {20, 25}), 0.3);
    }
  });
  EXPECT_EQ(play.count("emit back"), 1);
  EXPECT_LT(apart(play.at("it"), {30, 30}), 0.2);
}

TEST(Nodes, NothingStartsAfterDespawn) {
  Play play(duel("{parallel: [idle, {sequence: [despawn, {emit: ghost}]}, {emit: ghost}]}"));
  EXPECT_THAT(play.run(1).all("", "it"),
              ElementsAre("spawned enemy", "start idle", "done idle interrupted", "despawned enemy despawn"));
}

TEST(Expressions, HaveNoNanAndNoDivisionByZero) {
  Play play(duel(
      "{set: {a: 1 / 0, b: distance - distance, c: 'clamp(7, 0, 2) + abs(-3) * min(2, 4)', d: distance_to(player)}}",
      "vars: {a: 9, b: 9, c: 0, d: 0}"));
  play.step();
  EXPECT_EQ(play.number("it", "a"), 0);
  EXPECT_EQ(play.number("it", "b"), 0);
  EXPECT_EQ(play.number("it", "c"), 8);
  EXPECT_EQ(play.number("it", "d"), 3);
}

TEST(Signals, QueueUntilAThinkHasSeenEach) {
  Play play(
      duel("{rules: [{if: got(hurt), then: {set: {total: total + signal.amount}}}]}", "rate: 1, vars: {total: 0}"));
  play.step();
  for (int i = 0; i < 100; ++i) must(play.world.damage(play.id("it"), 2, play.id("player")));
  EXPECT_EQ(play.run(1.5).number("it", "total"), 200);
}

TEST(Nodes, ARestLastsOneSecondWhateverTheRate) {
  Play play(duel("{priority: [{if: true, sequence: [{emit: try}, {emit: never, if: false}]}, idle]}", "rate: 0.7"));
  EXPECT_THAT(play.run(2.5).ticks("emit try"), ElementsAre(1, 61, 121));
}

TEST(Nodes, ElseDoesNotRunForOneWhoGetsEveryTurn) {
  Play play(duel("{rules: [{if: true, then: {at_most: 1, wait: 0.5}, else: {emit: refused}}]}"));
  EXPECT_EQ(play.run(2).count("start wait"), 4);
  EXPECT_EQ(play.count("emit"), 0);
}

TEST(Nodes, AnActionThatEndsOnTheTickBeforeItsTimeoutHasSucceeded) {
  Play play(duel("{sequence: [{wait: 0.98, timeout: 1}, {emit: through}, idle]}"));
  EXPECT_THAT(play.run(2).ticks("emit"), ElementsAre(61));
}

}  // namespace skulk::test
