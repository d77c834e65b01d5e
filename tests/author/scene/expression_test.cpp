#include <fmt/format.h>

#include "author/scene/support.hpp"

namespace skulk::scene {
namespace {

std::string condition(const std::string& text) {
  return spelled(*brain_of("{do: idle, if: \"" + text + "\"}").start_if);
}
std::string argument(const std::string& brain) { return spelled(brain_of(brain).arguments.at(0).value); }

TEST(Expression, OperatorsBindAsInArithmeticAndLogic) {
  EXPECT_EQ(condition("n + 2 * n - 1 < 4"), "(< (- (+ $n (* 2 $n)) 1) 4)");
  EXPECT_EQ(condition("not n < 1 or sees and knows"), "(or (not (< $n 1)) (and sees knows))");
  EXPECT_EQ(condition("-(n + 1) / 2 >= -1.5e1"), "(>= (/ (negate (+ $n 1)) 2) -15)");
  EXPECT_EQ(condition("got(hurt) and signal.amount > 1 / 0"), "(and (got 'hurt') (> signal.amount 0))");
}

TEST(Expression, FunctionsTakeTheirShortForms) {
  EXPECT_EQ(argument("{wait: random()}"), "(random 0 1)");
  EXPECT_EQ(argument("{wait: random(4)}"), "(random 0 4)");
  EXPECT_EQ(argument("{wait: [1, n]}"), "(random 1 $n)");
  EXPECT_EQ(argument("{wait: 'min(n, 2, 3, 4, 5)'}"), "(min (min (min $n 2) (min 3 4)) 5)");
}

TEST(Expression, PlacesArePointsMarksAndActors) {
  EXPECT_EQ(argument("{move_to: [1.5, 2]}"), "[1.5 2]");
  EXPECT_EQ(argument("{move_to: well}"), "well[2 3]");
  EXPECT_EQ(argument("{move_to: hero}"), "@hero");
  EXPECT_EQ(argument("{patrol: {points: beat}}"), "beat[1 1][4 1]");
  EXPECT_EQ(argument("{patrol: {points: [well, [5, 6]]}}"), "[2 3][5 6]");
  EXPECT_EQ(argument("{patrol: {points: [p, home]}}"), "( $p home)");
  EXPECT_EQ(condition("distance_to([1, 2]) < distance_to('well')"), "(< (distance_to [1 2]) (distance_to well[2 3]))");
}

TEST(Expression, AWordIsTextWhereTextIsWanted) {
  EXPECT_EQ(argument("{set: {t: very angry}}"), "'very angry'");
  EXPECT_EQ(argument("{set: {t: target}}"), "'target'");
  EXPECT_EQ(argument("{set: {t: state}}"), "state");
}

TEST(Expression, OwnNamesHideBuiltInOnes) {
  const SceneDef def =
      compiled(load(on_field("marks: {home: [4, 4], health: [1, 1]}\n"
                             "kinds: {a: {health: 5, vars: {speed: 2}, brain: {move_to: home, if: health < speed}}}")));
  EXPECT_EQ(spelled(def.kinds[0].brain->arguments[0].value), "home[4 4]");
  EXPECT_EQ(spelled(*def.kinds[0].brain->start_if), "(< health $speed)");
}

TEST(Use, ParametersAreExpressionsNamesAndNodes) {
  const brain::NodeDef use = brain_of("{use: outer, with: {reach: n + 1}}", R"(
brains:
  outer: {params: {reach: 2}, do: {use: inner, with: {n: reach * 2, blow: jab, then: {wait: reach}}}}
  inner:
    params: {n: 0, blow: null, mood: wary, then: idle}
    do: [{strike: blow, if: distance < n and t == mood}, {cue: n}, then]
)");
  const std::vector<brain::NodeDef>& steps = use.children.at(0).children.at(0).children;
  EXPECT_EQ(spelled(*steps.at(0).start_if), "(and (< distance (* (+ $n 1) 2)) (== $t 'wary'))");
  EXPECT_EQ(spelled(steps.at(0).arguments.at(0).value), "'jab'");
  EXPECT_EQ(spelled(steps.at(1).arguments.at(0).value), "'n'");
  EXPECT_EQ(spelled(steps.at(2).arguments.at(0).value), "(+ $n 1)");
}

TEST(Use, ABrainMayBeHandedToItselfManyTimes) {
  std::string brain = "idle";
  for (int i = 0; i < 8; ++i) brain = fmt::format("{{use: briefly, with: {{inner: {}}}}}", brain);
  EXPECT_EQ(
      complaints(load(with_brain(brain, "brains: {briefly: {params: {inner: idle}, do: {do: inner, timeout: 1}}}"))),
      "");
}

TEST(Call, HasAllItsArgumentsAndTheyReachTheStandIn) {
  const brain::NodeDef call = brain_of(
      "{call: swing, with: {power: n}}",
      "actions: {swing: {params: {power: 1, style: wide, at: target}, body: true, stand_in: {wait: power / 2}}}");
  std::vector<std::string> arguments;
  for (const brain::Binding& given : call.arguments) arguments.push_back(given.name + "=" + spelled(given.value));
  EXPECT_THAT(arguments, ElementsAre("power=$n", "style='wide'", "at=target"));
  EXPECT_TRUE(call.uses_body);
  EXPECT_EQ(spelled(call.children.at(0).arguments.at(0).value), "(/ $n 2)");
}

}  // namespace
}  // namespace skulk::scene
