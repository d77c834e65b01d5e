#include "tools/why/asked.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

const std::string shy_alien = R"(level: {size: [40, 40]}
kinds:
  player: {team: players}
  alien:
    sight: {range: 5}
    vars: {nerve: 4}
    brain:
      machine:
        states:
          stand:
            do: {wait: 1}
            next: look
          look:
            do: idle
            go: [{to: run, if: sees and distance < nerve}]
          run: {do: {flee: {distance: 10}}}
actors:
  - {name: it, kind: alien, at: [20, 20]}
  - {name: player, kind: player, at: [24.5, 20]}
)";

TEST(Why, AModifierIsCitedAtItsOwnLine) {
  Asked asked(R"(level: {size: [9, 9]}
kinds:
  imp:
    vars: {angry: false, calm: true}
    brain:
      priority:
        - name: rage
          do: idle
          if: angry
        - name: fume
          do: idle
          while: not calm
        - name: blink
          do: {wait: 0.1}
          cooldown: 9
        - name: rest
          do: idle
          while: calm
actors: [{name: it, kind: imp, at: [4, 4]}]
)",
              1);
  using testing::ContainsRegex;
  EXPECT_THAT(asked.why_not("rage"), ContainsRegex("test.yaml:10 +its `if`"));
  EXPECT_THAT(asked.why_not("fume"), ContainsRegex("test.yaml:13 +its `while`"));
  EXPECT_THAT(asked.why_not("blink"), ContainsRegex("test.yaml:16 +its `cooldown`"));
  EXPECT_THAT(asked.why(), ContainsRegex("test.yaml:19 +because `calm`"));
}

TEST(Why, ATransitionJustAfterAReloadIsItsCause) {
  Play play(shy_alien);
  std::string edited = shy_alien;
  edited.replace(edited.find("< nerve"), 7, "< 5");
  must(play.run(2).world.reload(pack_of(edited)));
  tools::History history(play.id("it"));
  history.attach(play.world);
  play.run(0.2, [&] { history.observe(play.world); });
  EXPECT_THAT(tools::to_text(tools::explain(play.world, history), play.world.pack()),
              AllOf(HasSubstr("state run"), HasSubstr("distance < 5"), HasSubstr("in state look")));
}

TEST(Why, OneThatIsGoneIsToldByItsLastSteps) {
  Asked asked(R"(level: {size: [9, 9]}
kinds:
  imp: {brain: {machine: {states: {here: {do: {wait: 0.5}, next: away}, away: {do: despawn}}}}}
actors: [{name: it, kind: imp, at: [4, 4]}]
)",
              1);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("it is gone"), HasSubstr("state away, since 0.5"),
                                 HasSubstr("whose `next` leads here"), testing::Not(HasSubstr("state here, since"))));
}

TEST(Why, TellsTheChainWithItsLinesAndTheConditionThatFired) {
  Asked asked(shy_alien, 2);
  must(asked.play.world.teleport(asked.play.id("player"), {23, 20}));
  asked.run(0.3);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("At 2.3 s, it is in state run, running flee"),
                                 HasSubstr("test.yaml:17    state run, since 2."),
                                 HasSubstr("test.yaml:16      because `sees and distance < nerve` held (sees was true, "
                                           "distance was 3, nerve was 4), in state look"),
                                 HasSubstr("It sees player (its target)"), HasSubstr("nerve = 4")));
}

TEST(Why, ALowerBranchRunsBecauseOfThoseAbove) {
  EXPECT_THAT(Asked(duel("{priority: [{wait: 9, if: distance < 2}, idle]}", "sight: {range: 5}"), 1).why(),
              HasSubstr("because wait could not run: its `if` `distance < 2` did not hold (distance was 3)"));
  EXPECT_THAT(Asked(duel("{fallback: [{move_to: [99, 99]}, idle]}"), 1).why(), HasSubstr("because move_to failed"));
}

TEST(Why, TracingChangesNothing) {
  EXPECT_EQ(Asked(shy_alien, 3).play.world.hash(), Play(shy_alien).run(3).world.hash());
}

TEST(Why, NamesWhatKeepsItFromAState) {
  Asked asked(shy_alien, 0.5);
  EXPECT_THAT(asked.why_not("run"), HasSubstr("no transition leads there from state stand, only from look"));
  EXPECT_THAT(asked.why_not("look"), HasSubstr("it comes after state stand, whose wait has not ended"));
  asked.run(1.5);
  EXPECT_THAT(asked.why_not("flee"), AllOf(HasSubstr("it lies in state run"),
                                           HasSubstr("did not hold (sees was true, distance was 4.5, nerve was 4)")));
  EXPECT_THAT(asked.why_not("17"), HasSubstr("is not in state run"));
  EXPECT_THAT(asked.why_not("look"), HasSubstr("it is in state look, because wait had ended"));
  EXPECT_THAT(asked.why_not("flea"), HasSubstr("did you mean 'flee'?"));
}

TEST(Why, NamesWhatKeepsItFromANode) {
  const std::pair<std::string, std::string> cases[] = {
      {"{priority: [{name: x, wait: 9, if: distance < 2}, idle]}",
       "its `if` `distance < 2` did not hold (distance was 3)"},
      {"{priority: [{name: x, wait: 0.5, if: sees, cooldown: 5}, idle]}", "its `cooldown` had"},
      {"{priority: [{name: top, wait: 9, while: sees}, {name: x, wait: 1}]}",
       "a higher branch, wait 'top', is running"},
      {"[{wait: 9}, {name: x, wait: 1}]", "an earlier step, wait, has not ended"},
      {"{rules: [{if: not sees, then: {name: x, wait: 1}}]}", "the rule's `not sees` did not hold"},
      {"{utility: [{score: 5, wait: 9}, {name: x, score: distance, wait: 1}]}",
       "its score of 3 does not beat the 5 of wait"},
  };
  for (const auto& [brain, obstacle] : cases) {
    EXPECT_THAT(Asked(duel(brain, "sight: {range: 5}"), 2).why_not("x"), HasSubstr(obstacle));
  }
}

TEST(Why, NamesWhoHoldsTheTurn) {
  const std::string scene = duel("{priority: [{name: x, wait: 9, if: sees, at_most: 1}, idle]}", "sight: {range: 9}") +
                            "  - {name: late, kind: enemy, at: [20, 40]}\n";
  Asked asked(scene, 1, "late");
  must(asked.play.world.teleport(asked.play.id("late"), {20, 22}));
  asked.run(1);
  EXPECT_THAT(asked.why_not("x"), HasSubstr("it had no turn under `at_most`, which it held"));
}

TEST(Why, SaysWhatPreventsSight) {
  const auto sight_of = [](const std::string& place) {
    return Asked(grid_of({"............", "............", ".....#......", "............"}) +
                     "kinds: {player: {team: players}, guard: {sight: {range: 6, fov: 90}}}\n"
                     "actors: [{name: it, kind: guard, at: [2.5, 2.5]}, {name: player, kind: player, at: " +
                     place + "}]\n",
                 0.5)
        .sight();
  };
  EXPECT_THAT(sight_of("[4.5, 2.5]").answer, HasSubstr("it sees player, 2 m away"));
  EXPECT_THAT(sight_of("[11.5, 2.5]").answer, HasSubstr("out of range, 9 m away where its sight reaches 6 m"));
  EXPECT_THAT(sight_of("[2.5, 0.5]").answer,
              HasSubstr("outside its arc, 90 degrees to the side where it sees 45 either way"));
  const tools::Explanation hidden = sight_of("[7.5, 2.5]");
  EXPECT_THAT(hidden.answer, HasSubstr("hidden by a wall at [5, 2.5], 2.5 m from its eyes"));
  EXPECT_LT(apart(hidden.blocked_at.value(), {5, 2.5F}), 0.01F);
}

TEST(Why, TellsHowAnActorEnded) {
  Asked asked(duel("idle", "health: 5"), 1);
  must(asked.play.world.damage(asked.play.id("it"), 5, asked.play.id("player")));
  asked.run(1);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("it is gone"), HasSubstr("was killed by player")));
}

TEST(Why, SaysWhenABodyWaitsOrSleeps) {
  const std::string scene = grid_of({std::string(60, '.')}) + R"(kinds:
  player: {team: players}
  zombie: {lod: {near: 10, sleep: 30}, sight: 99, brain: [{chase: {stop_at: 1.2}}, {wait: 1}]}
actors:
  - {name: player, kind: player, at: [1, 0.5]}
  - {kind: zombie, at: [3, 0.5]}
  - {name: it, kind: zombie, at: [5, 0.5]}
  - {name: sleeper, kind: zombie, at: [50, 0.5]}
)";
  EXPECT_THAT(Asked(scene, 6).why(), HasSubstr("It waits behind others"));
  EXPECT_THAT(Asked(scene, 6, "sleeper").why(), HasSubstr("It sleeps, as no player or focus is within 30 m"));
}

}  // namespace
}  // namespace skulk::test
