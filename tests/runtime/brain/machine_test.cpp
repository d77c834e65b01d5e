#include "support/play.hpp"

namespace skulk::test {

TEST(Machine, LeavesAndEntersInOrder) {
  Play play(duel(R"({machine: {states: {
      a: {enter: {emit: in_a}, do: idle, exit: {emit: out_a}, go: [{to: a}, {to: b, if: time_in_state > 0.5}]},
      b: {enter: {emit: in_b}, do: {wait: 9}}}}})"));
  EXPECT_THAT(play.run(1).all("", "it"),
              testing::ElementsAre("spawned enemy", "state a", "emit in_a", "start idle", "done idle interrupted",
                                   "emit out_a", "state b", "emit in_b", "start wait"));
}

TEST(Machine, TakesOneTransitionAThinkEvenWhenEnteringAsksForAnother) {
  Play play(duel(R"({machine: {go: [{to: c, if: ready, from: [b]}], states: {
      a: {do: {emit: x}, next: b},
      b: {enter: {set: {ready: true}}, exit: {emit: out_b}, do: idle},
      c: {do: idle}}}})",
                 "vars: {ready: false}"));
  EXPECT_THAT(play.run(1).ticks("state"), testing::ElementsAre(1, 7, 13));
  EXPECT_EQ(play.count("emit out_b"), 1);
}

TEST(Machine, GoesToOnFailInsteadOfNext) {
  Play play(duel("{machine: {states: {a: {do: chase, next: b, on_fail: c}, b: {do: idle}, c: {do: idle}}}}"));
  EXPECT_THAT(play.run(1).all("state"), testing::ElementsAre("state a", "state c"));
}

TEST(Machine, ComesBackToItsStateOnlyWithResume) {
  for (const std::string resume : {"true", "false"}) {
    Play play(duel("{priority: [{if: got(hurt), wait: 0.2}, {machine: {resume: " + resume +
                   ", states: {a: {do: {wait: 0.3}, next: b}, b: {do: idle}}}}]}"));
    play.run(1);
    must(play.world.damage(play.id("it"), 1));
    EXPECT_EQ(play.run(0.1).info("it").state, "");
    EXPECT_EQ(play.run(0.2).info("it").state, resume == "true" ? "b" : "a");
  }
}

TEST(Machine, StateComparesAtAnyDepth) {
  Play play(duel(R"({machine: {states: {outer: {do: {machine: {states: {inner: {do:
      {emit: both, if: state == 'outer' and state == 'inner'}}}}}}}}})"));
  EXPECT_GT(play.run(0.5).count("emit both"), 0);
  EXPECT_EQ(play.info("it").state, "inner");
}

TEST(Machine, TwoSignalsInOneTickMakeTwoTransitions) {
  Play play(
      duel("{machine: {states: {a: {go: [{to: b, if: got(one)}]}, b: {go: [{to: c, if: got(two)}]}, c: {do: idle}}}}"));
  play.run(0.5);
  must(play.world.signal(play.id("it"), "two"));
  must(play.world.signal(play.id("it"), "one"));
  EXPECT_EQ(play.run(0.05).info("it").state, "c");
}

TEST(Machine, DeathRunsTheExit) {
  Play play(duel("{machine: {states: {a: {do: idle, exit: {emit: out}}}}}", "health: {max: 5, linger: 1}"));
  play.run(0.1);
  must(play.world.damage(play.id("it"), 5, play.id("player")));
  EXPECT_TRUE(play.run(0.9).info("it").pose.dead);
  EXPECT_THAT(play.run(0.2).all("", "it"),
              testing::ElementsAre("spawned enemy", "state a", "start idle", "died player", "done idle interrupted",
                                   "emit out", "despawned enemy died"));
}

}  // namespace skulk::test
