// What `why` says of a plan, and of the lack of one.
#include "tools/why/asked.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string camp(const std::string& goal, const std::vector<std::string>& steps) {
  std::string yaml = R"(level: {size: [20, 20]}
globals: {open: true}
kinds:
  goblin:
    vars: {axe: false, wood: false, warm: false, coins: 0, spot: {type: point}}
    brain:
      priority:
        - plan:
            goal: )" +
                     goal + "\n            steps:\n";
  for (const std::string& step : steps) yaml += "              - " + step + "\n";
  return yaml + "        - idle\nactors: [{name: it, kind: goblin, at: [5, 5]}]\n";
}

const std::string burn = "{name: burn, if: wood, wait: 1, gives: {warm: true}}";
const std::string buy = "{name: buy, wait: 1, gives: {wood: true}, cost: 10}";
const std::string chop = "{name: chop, if: axe and open, wait: 1, gives: {wood: true}, cost: 2}";
const std::string fetch = "{name: fetch, wait: 1, gives: {axe: true}, cost: 2}";
const std::string lose_the_way = "{name: fetch, do: [{wait: 1}, {move_to: spot}], gives: {axe: true}}";

TEST(WhyPlan, ShowsStepsCostsAndTheCurrentOne) {
  const Asked asked(camp("warm", {burn, buy, chop, fetch}), 1.5);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("plan chose 3 steps for `warm`, at a cost of 5"),
                                 HasSubstr("1. fetch, cost 2: done\n"), HasSubstr("2. chop, cost 2: running\n"),
                                 HasSubstr("3. burn, cost 1\n"), Not(HasSubstr("planned again"))));
  EXPECT_THAT(asked.why_not("buy"),
              HasSubstr("the cheapest plan does without it, and costs 5 in all; this step costs 10"));
  EXPECT_THAT(asked.why_not("burn"), HasSubstr("it is step 3 of the plan, which is at step 2, chop"));
  EXPECT_THAT(asked.why_not("fetch"), HasSubstr("the plan is past it, at chop"));
}

TEST(WhyPlan, ShowsAPlanThatIsOlderThanTheHistory) {
  Play play(camp("warm", {burn, buy, chop, fetch}));
  play.run(1.5);
  tools::History history(play.id("it"));
  history.attach(play.world);
  EXPECT_THAT(tools::to_text(tools::explain(play.world, history), play.world.pack()),
              AllOf(HasSubstr("1. fetch: done\n"), HasSubstr("2. chop: running\n")));
}

TEST(WhyPlan, SaysWhyItPlannedAgain) {
  const Asked failed(camp("warm", {burn, buy, chop, lose_the_way}), 1.5);
  EXPECT_THAT(failed.why(),
              AllOf(HasSubstr("it planned again because fetch failed"), HasSubstr("1. buy, cost 10: running")));
  EXPECT_THAT(failed.why_not("fetch"), HasSubstr("when it had failed, and was resting"));

  Asked shut(camp("warm", {burn, buy, chop, fetch}), 0.5);
  must(shut.play.world.set_global("open", false));
  shut.run(1);
  EXPECT_THAT(shut.why(), HasSubstr("it planned again because chop could not start: its `if` `open` did not hold"));
}

TEST(WhyPlan, TracesAMissingPlanBackFromTheGoal) {
  const Asked asked(camp("warm", {burn, chop, "{name: drop, wait: 1, gives: {axe: false}}"}), 0.5);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("plan found no plan for `warm`"),
                                 HasSubstr("the goal needs `warm`, which would have to come from burn"),
                                 HasSubstr("burn needs `wood`, which would have to come from chop"),
                                 HasSubstr("chop needs `axe`, which no step gives")));
  EXPECT_THAT(asked.why_not("plan"),
              HasSubstr("when it failed, as there was no plan: chop needs `axe`, which no step gives"));
}

TEST(WhyPlan, NamesEachOtherCauseOfNoPlan) {
  const auto why = [](const std::string& goal, const std::vector<std::string>& steps) {
    return Asked(camp(goal, steps), 1.5).why();
  };
  EXPECT_THAT(why("axe", {lose_the_way}), HasSubstr("fetch had failed, and was resting for"));
  EXPECT_THAT(
      why("axe and not open", {fetch}),
      HasSubstr("the goal needs `not open` (open was true), which does not hold, and which no step can change"));
  EXPECT_THAT(
      why("axe and wood", {"{wait: 1, gives: {axe: true, wood: false}}", "{wait: 1, gives: {axe: false, wood: true}}"}),
      HasSubstr("no order of steps makes them all hold"));
  EXPECT_THAT(why("coins < 0", {"{wait: 1, gives: {coins: coins + 1}}"}), HasSubstr("the search met its limit"));
}

}  // namespace
}  // namespace skulk::test
