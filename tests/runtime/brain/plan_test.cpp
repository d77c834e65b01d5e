// The planner against an exhaustive search, and how plans are carried out.
#include <array>
#include <map>

#include "runtime/base/random.hpp"
#include "runtime/state/bookings.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// Six booleans, and last a number from 0 to 3.
using Values = std::array<int, 7>;
constexpr std::size_t counter = 6;

struct Formula {
  std::string text;
  std::function<int(const Values&)> value;
};

struct DomainStep {
  Formula condition;
  std::vector<std::pair<std::size_t, Formula>> gives;
  Formula cost;
};

std::string variable_name(std::size_t index) { return index == counter ? "n" : "v" + std::to_string(index); }

class Domain {
 public:
  explicit Domain(std::uint64_t seed) : random_(Random::stream(seed, 0)) {
    for (std::size_t i = 0; i < counter; ++i) start_[i] = random_.below(4) == 0 ? 1 : 0;
    goal_ = conjunction(1 + random_.below(3));
    for (std::uint32_t left = 3 + random_.below(10); left > 0; --left) steps_.push_back(step());
  }

  /// The actor adds up what its steps cost in `spent`.
  std::string scene() const {
    std::string vars = "spent: 0, n: 0";
    for (std::size_t i = 0; i < counter; ++i) vars += ", " + variable_name(i) + (start_[i] != 0 ? ": true" : ": false");
    std::string steps;
    for (const DomainStep& each : steps_) {
      std::string gives;
      for (const auto& [index, formula] : each.gives) gives += variable_name(index) + ": \"" + formula.text + "\", ";
      steps += "{if: \"" + each.condition.text + "\", cost: " + each.cost.text +
               ", do: {add: {spent: " + each.cost.text + "}}, gives: {" + gives + "}}, ";
    }
    return duel("[{fallback: [{plan: {goal: \"" + goal_.text + "\", steps: [" + steps + "]}}, idle]}, idle]",
                "vars: {" + vars + "}");
  }

  /// Negative if there is no plan. It lowers the cost of every state by every step until nothing changes.
  int least_cost() const {
    std::map<Values, int> costs{{start_, 0}};
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      for (const auto& [values, cost] : std::map(costs)) {
        for (const DomainStep& each : steps_) {
          if (each.condition.value(values) == 0) continue;
          Values next = values;
          for (const auto& [index, formula] : each.gives) next[index] = formula.value(next);
          int& known = costs.try_emplace(next, 1 << 20).first->second;
          has_changed |= cost + each.cost.value(values) < known;
          known = std::min(known, cost + each.cost.value(values));
        }
      }
    }
    int least = -1;
    for (const auto& [values, cost] : costs) {
      if (goal_.value(values) != 0 && (least < 0 || cost < least)) least = cost;
    }
    return least;
  }

 private:
  Formula literal() {
    const std::size_t index = random_.below(counter);
    const int wanted = random_.below(4) == 0 ? 0 : 1;
    return {(wanted != 0 ? "" : "not ") + variable_name(index),
            [=](const Values& values) { return values[index] == wanted; }};
  }

  Formula term() {
    const std::uint32_t sort = random_.below(8);
    if (sort > 1) return literal();
    const auto least = static_cast<int>(1 + random_.below(3));
    if (sort == 0)
      return {"n >= " + std::to_string(least), [=](const Values& values) { return values[counter] >= least; }};
    const Formula a = literal();
    const Formula b = literal();
    return {"(" + a.text + " or " + b.text + ")",
            [=](const Values& values) { return a.value(values) | b.value(values); }};
  }

  Formula conjunction(std::uint32_t count) {
    if (count == 0) return {"time >= 0", [](const Values& /*values*/) { return 1; }};
    Formula first = term();
    if (count == 1) return first;
    const Formula rest = conjunction(count - 1);
    return {first.text + " and " + rest.text,
            [=](const Values& values) { return first.value(values) & rest.value(values); }};
  }

  Formula effect_on(std::size_t index) {
    const std::uint32_t sort = random_.below(8);
    if (index == counter && sort == 0) return {"0", [](const Values& /*values*/) { return 0; }};
    if (index == counter)
      return {"min(n + 1, 3)", [](const Values& values) { return std::min(values[counter] + 1, 3); }};
    if (sort == 0) return literal();
    return {sort < 3 ? "false" : "true", [=](const Values& /*values*/) { return sort < 3 ? 0 : 1; }};
  }

  DomainStep step() {
    DomainStep made{conjunction(random_.below(3))};
    std::size_t index = random_.below(counter + 1);
    for (std::uint32_t left = 1 + random_.below(3); left > 0; --left) {
      made.gives.emplace_back(index, effect_on(index));
      index = (index + 1 + random_.below(3)) % (counter + 1);
    }
    const auto base = static_cast<int>(random_.below(9));
    made.cost = {std::to_string(base), [=](const Values& /*values*/) { return base; }};
    if (random_.below(5) == 0)
      made.cost = {made.cost.text + " + n", [=](const Values& values) { return base + values[counter]; }};
    return made;
  }

  Random random_;
  Values start_{};
  Formula goal_;
  std::vector<DomainStep> steps_;
};

std::string goblin(const std::string& plan) {
  return duel("[{fallback: [{plan: " + plan + "}, idle]}, idle]", "vars: {key: false, done: false, coins: 0}");
}

}  // namespace

TEST(Plan, CostsWhatAnExhaustiveSearchFindsOnRandomDomains) {
  int solved = 0;
  for (std::uint64_t seed = 0; seed < 1000; ++seed) {
    const Domain domain(seed);
    Play play(domain.scene());
    const int least = domain.least_cost();
    ASSERT_THAT(play.run(2).all("done plan"),
                ElementsAre(least < 0 ? "done plan failure no_plan" : "done plan success"))
        << domain.scene();
    ASSERT_EQ(play.number("it", "spent"), std::max(least, 0)) << domain.scene();
    solved += least > 0 ? 1 : 0;
  }
  EXPECT_GT(solved, 250);
  EXPECT_LT(solved, 900);
}

TEST(Plan, PlansAgainWhenTheNextStepCannotStartAndEndsWhenTheGoalHolds) {
  Play play(goblin(R"({goal: done, steps: [{do: [{emit: fetch}, {wait: 1}], gives: {key: true}},
 {if: key and coins == 0, do: {emit: cheap}, gives: {done: true}}, {if: key, do: [{emit: dear}, idle], gives: {done: true}, cost: 5}]})"));
  must(play.run(0.5).world.set_var(play.id("it"), "coins", 1.0F));
  EXPECT_THAT(play.run(2).all("emit"), ElementsAre("emit fetch", "emit dear"));
  must(play.world.set_var(play.id("it"), "done", true));
  EXPECT_THAT(play.run(0.2).all("done"),
              ElementsAre("done wait success", "done idle interrupted", "done plan success"));
}

TEST(Plan, GoesOnPastTheStepsThatItStores) {
  Play play(goblin("{goal: coins >= 70, steps: [{do: {wait: 0.05}, gives: {coins: coins + 1}}]}"));
  EXPECT_THAT(play.run(9).all("done plan"), ElementsAre("done plan success"));
  EXPECT_EQ(play.number("it", "coins"), 70);
}

TEST(Plan, ManyIndependentStepsAreNoHardProblem) {
  std::string vars;
  std::string goal = "true";
  std::string steps;
  for (int i = 0; i < 60; ++i) {
    const std::string name = "v" + std::to_string(i);
    vars += name + ": false, ";
    goal += " and " + name;
    steps += "{do: {emit: step}, gives: {" + name + ": true}}, ";
  }
  Play play(duel("[{plan: {goal: " + goal + ", steps: [" + steps + "]}}, idle]", "vars: {" + vars + "}"));
  EXPECT_EQ(play.run(1).count("emit step"), 60);
  EXPECT_THAT(play.all("done plan"), ElementsAre("done plan success"));
}

TEST(Plan, EndlessSearchesTakeTurnsAndDelayNoEasyOne) {
  Play play(R"(level: {size: [80, 80]}
kinds:
  miser: {vars: {coins: 0}, brain: {plan: {goal: coins < 0, steps: [{do: idle, gives: {coins: coins + 1}}]}}}
  cook: {vars: {fed: false}, brain: [{wait: 1}, {plan: {goal: fed, steps: [{do: {emit: meal}, gives: {fed: true}}]}}, idle]}
actors: [{kind: miser, at: [40, 40], count: 400, scatter: 99}, {kind: cook, at: [1, 1]}])");
  play.run(2);
  ASSERT_EQ(play.count("emit meal"), 1);
  EXPECT_LE(play.ticks("emit meal")[0], 63U);
  const std::vector<std::uint32_t> ends = play.ticks("done plan failure no_plan");
  EXPECT_GT(ends.size(), 60U);
  for (const std::uint32_t tick : ends) EXPECT_LE(std::ranges::count(ends, tick), size_of(Lane::large_plan).pieces + 1);
  EXPECT_EQ(play.number("miser#1", "coins"), 0);
}

}  // namespace skulk::test
