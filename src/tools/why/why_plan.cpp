// The part of Explainer that shows a plan, or says why there is none.
#include <fmt/format.h>

#include <algorithm>

#include <utility>
#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/explainer.hpp"
#include "tools/why/expression.hpp"

namespace skulk::tools {

brain::StepsPlanned Explainer::steps_planned(std::uint32_t part) const {
  const brain::Brain& brain = map().brain();
  return brain::steps_planned(brain, memory_, brain.plans[brain.nodes[map()[part].bare].detail]);
}

void Explainer::describe_plans() {
  for (std::uint32_t part = 0; part < map().parts().size(); ++part) describe_plan(part, 0);
}

void Explainer::describe_plan(std::uint32_t part, std::uint32_t depth) {
  if (!map().is_plan(part)) return;
  const Part& plan = map()[part];
  const std::optional<brain::Expr>& written = map().brain().origins[plan.bare]->goal;
  const std::string goal = written ? expression_text(*written, sim_.setup.flat) : "";
  const std::optional<PlanRecord>& record = history_.record(part).plan;
  if (runs(part) && steps_planned(part).steps.empty())
    return add(Topic::choice, depth, fmt::format("{} waits for its turn to search for `{}`", plan.label, goal),
               plan.sources[0]);
  if (!record || record->tick() == never) {
    if (!runs(part)) return;
    add(Topic::choice, depth,
        fmt::format("before {}, {} chose these steps for `{}`", moment(history_.since()), plan.label, goal),
        plan.sources[0]);
    return describe_planned_steps(part, depth + 1);
  }
  const std::vector<PlanRecord::Step>& steps = record->steps();
  const std::string outcome = steps.empty()
                                  ? fmt::format("found no plan for `{}`", goal)
                                  : fmt::format("chose {} for `{}`, at a cost of {}", counted(steps.size(), "step"),
                                                goal, amount_text(steps.back().cost));
  add(Topic::choice, depth, fmt::format("at {}, {} {}", moment(record->tick()), plan.label, outcome), plan.sources[0],
      record->tick());
  if (!record->reason().empty()) add(Topic::cause, depth + 1, "it planned again because " + record->reason());
  if (!steps.empty()) return describe_planned_steps(part, depth + 1);
  for (HistoryEntry& obstacle : record->obstacles(map(), part))
    add(Topic::obstacle, depth + 1, std::move(obstacle.text), obstacle.source);
}

void Explainer::describe_planned_steps(std::uint32_t part, std::uint32_t depth) {
  const auto tell = [&](std::size_t place, std::uint32_t index, const std::string& cost, bool is_done) {
    const std::uint32_t step = map()[part].children[index];
    const brain::StepsPlanned planned = steps_planned(part);
    const bool is_current = !planned.steps.empty() && place == planned.current;
    add(Topic::choice, depth,
        fmt::format("{}. {}{}{}", place + 1, step_name(map()[step]), cost,
                    is_done       ? ": done"
                    : !is_current ? ""
                    : runs(step)  ? ": running"
                                  : ": next"),
        map()[step].sources[0]);
  };
  const std::optional<PlanRecord>& record = history_.record(part).plan;
  if (!record || record->tick() == never) {
    const brain::StepsPlanned planned = steps_planned(part);
    for (std::size_t i = 0; i < planned.steps.size(); ++i) tell(i, planned.steps[i], "", i < planned.current);
    return;
  }
  const std::vector<PlanRecord::Step>& steps = record->steps();
  for (std::size_t i = 0; i < steps.size(); ++i)
    tell(i, steps[i].index, ", cost " + amount_text(steps[i].cost - (i > 0 ? steps[i - 1].cost : 0)),
         i < record->steps_done());
}

std::vector<HistoryEntry> Explainer::step_obstacles(std::uint32_t part) const {
  const Part& step = map()[part];
  const auto [steps, current] = steps_planned(step.parent);
  if (current >= steps.size()) return {{now_, "the plan waits for its turn to search"}};
  const Part& running = map()[map()[step.parent].children[steps[current]]];
  const auto later_place = std::ranges::find(steps.subspan(current), step.index);
  if (later_place == steps.begin() + current) return {};
  if (later_place != steps.end()) {
    return {{now_,
             fmt::format("it is step {} of the plan, which is at step {}, {}", later_place - steps.begin() + 1,
                         current + 1, step_name(running)),
             running.sources[0]}};
  }
  if (std::ranges::count(steps, step.index) > 0)
    return {{now_, "the plan is past it, at " + step_name(running), running.sources[0]}};
  const std::optional<PlanRecord>& plan = history_.record(step.parent).plan;
  const std::optional<float>& cost = history_.record(part).score;
  std::string text = "the cheapest plan does without it";
  if (plan && !plan->steps().empty()) {
    if (const std::string why = plan->unusable(step.index); !why.empty())
      return {{plan->tick(), fmt::format("the plan was made at {}, when it {}", moment(plan->tick()), why)}};
    text += ", and costs " + amount_text(plan->steps().back().cost) + " in all";
    if (cost) text += "; this step costs " + amount_text(*cost);
  }
  return {{now_, std::move(text), map()[step.parent].sources[0]}};
}

}  // namespace skulk::tools
