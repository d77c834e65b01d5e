// Goal-oriented action planning.
#include <algorithm>

#include "runtime/brain/brain_builder.hpp"
#include "runtime/brain/interpreter.hpp"
#include "runtime/brain/queries.hpp"
#include "runtime/state/bookings.hpp"

namespace skulk::brain {
namespace {
namespace plan_node {

Space build(BrainBuilder& builder, NodeId id, const NodeDef& def, Space space) {
  Plan plan = build_plan(builder, def);
  const auto count = static_cast<std::uint32_t>(plan.steps.size());
  // It keeps the rest of each step, and then the tick that it has booked for a search.
  Node node{.children = builder.reserve(count),
            .child_count = count,
            .kept = builder.keep(count + 1),
            .scratch = space.scratch};
  space.scratch += words_of<PlanProgress>;
  Space end = space;
  for (std::uint32_t i = 0; i < count; ++i) {
    end = larger(end, builder.build_node(node.children + i, def.children[i], space));
    plan.steps[i].cost = builder.brain.nodes[node.children + i].weight;
  }
  plan.node = id;
  node.detail = static_cast<std::uint32_t>(builder.brain.plans.size());
  builder.brain.plans.push_back(std::move(plan));
  builder.store_composite(id, node, def);
  return end;
}

/// One think of a plan.
class Execution {
 public:
  Execution(Interpreter& interpreter, const Node& node)
      : interpreter_(interpreter),
        scope_(interpreter.scope()),
        node_(node),
        plan_(interpreter.brain().plans[node.detail]),
        progress_(*reinterpret_cast<PlanProgress*>(interpreter.scratch(node))) {}

  void begin() {
    progress_ = {};
    interpreter_.report_start(word::plan);
  }

  Progress go_on() {
    // A step that fails rests, and one that has started cannot start again in this think, so this ends.
    for (std::uint32_t round = 0; round <= 2 * node_.child_count + 1; ++round) {
      const bool is_running = has_step() && interpreter_.is_running(current());
      if (!is_running && goal_holds()) return success();
      if (!is_running && (!has_step() || !can_start(progress_.steps[progress_.current]))) {
        if (const std::optional<Progress> end = make_plan()) return *end;
      }
      const std::uint32_t step = progress_.steps[progress_.current];
      const Run result = interpreter_.tick(current());
      if (result == Run::running) return is_running && goal_holds() ? success() : running;
      if (result == Run::success) {
        give(plan_.steps[step]);
        ++progress_.current;
        continue;
      }
      if (result != Run::lapsed) interpreter_.begin_rest(node_, step);
      progress_ = {};
    }
    return running;
  }

 private:
  bool has_step() const {
    return progress_.current < std::min<std::uint32_t>(progress_.count, PlanProgress::most_steps) &&
           progress_.steps[progress_.current] < node_.child_count;
  }

  NodeId current() const { return node_.children + progress_.steps[progress_.current]; }

  bool all_hold(NodeId id, std::span<const CodeId> terms) const {
    return std::ranges::all_of(terms, [&](CodeId term) { return interpreter_.judge(id, term); });
  }

  bool goal_holds() const { return all_hold(plan_.node, plan_.goal.terms); }
  bool can_start(std::uint32_t step) const {
    return all_hold(node_.children + step, plan_.steps[step].condition.terms);
  }

  void give(const PlanStep& step) const {
    for (const PlanStep::Effect& effect : step.gives)
      scope_.store(Blackboard(scope_.own().memory()), effect.variable->type, effect.variable->offset, 0, effect.value);
  }

  /// Whether it neither rests nor cools down.
  bool is_ready(std::uint32_t step) const {
    const NodeId id = node_.children + step;
    const Node& child = interpreter_.brain().nodes[id];
    const bool has_cooldown =
        child.type == Node::Type::decorator && interpreter_.brain().decorators[child.detail].cooldown != none;
    const Tick rest = interpreter_.kept<Tick>(node_.kept + step);
    const Tick until = std::max(rest, has_cooldown ? interpreter_.kept<Tick>(child.kept) : 0);
    if (until <= scope_.state.now()) return true;
    interpreter_.trace({until == rest ? TraceEvent::Type::resting : TraceEvent::Type::cooling, id, none,
                        scope_.setup.seconds(until - scope_.state.now())});
    return false;
  }

  void pose(Planner::Problem& problem) const {
    problem.plan = &plan_;
    for (std::uint32_t i = 0; i < node_.child_count; ++i) {
      const PlanStep& step = plan_.steps[i];
      if (!is_ready(i) || !all_hold(node_.children + i, step.condition.fixed)) continue;
      if (step.has_fixed_cost) {
        const float cost = step.cost != none ? greater(scope_.number(step.cost), 0) : 1;
        interpreter_.trace({TraceEvent::Type::scored, node_.children + i, step.cost, cost});
        if (cost == infinity) continue;
        problem.costs[i] = cost;
      }
      problem.usable |= Mask{1} << i;
    }
  }

  /// No value once it has a step to take.
  std::optional<Progress> make_plan() {
    constexpr auto last_lane = static_cast<std::uint8_t>(Lane::large_plan);
    progress_ = {.lane = std::min(progress_.lane, last_lane)};
    Planner::Problem problem;
    for (;; ++progress_.lane) {
      const auto lane = static_cast<Lane>(progress_.lane);
      Tick& booked = interpreter_.kept<Tick>(node_.kept + node_.child_count);
      if (const Tick wait = ticks_to_work(scope_.own(), interpreter_.outbox(), lane, booked); wait > 0) {
        scope_.own().clock().think_by(scope_.state.now() + wait);
        return running;
      }
      if (problem.plan == nullptr) pose(problem);
      if (!all_hold(plan_.node, plan_.goal.fixed)) return give_up(problem, false);
      const Planner::Solution solution = scope_.queries.planner.search(scope_, problem, size_of(lane).work);
      interpreter_.outbox().unbooked_work += solution.work;
      if (solution.status == Planner::Status::found) return take(solution.steps);
      const bool met_limit = solution.status == Planner::Status::out_of_work;
      if (!met_limit || progress_.lane == last_lane) return give_up(problem, met_limit);
    }
  }

  std::optional<Progress> take(std::span<const Planner::Link> links) {
    progress_ = {};
    for (const Planner::Link& link : links.first(std::min<std::size_t>(links.size(), PlanProgress::most_steps))) {
      interpreter_.trace({TraceEvent::Type::planned, node_.children + link.step, none, link.cost, progress_.count});
      progress_.steps[progress_.count++] = static_cast<std::uint8_t>(link.step);
    }
    return links.empty() ? std::optional(success()) : std::nullopt;
  }

  Progress give_up(const Planner::Problem& problem, bool met_limit) const {
    if (!interpreter_.is_traced()) return failure(word::no_plan);
    interpreter_.trace({TraceEvent::Type::no_plan, plan_.node, none, 0, met_limit ? 1U : 0U});
    Planner& planner = scope_.queries.planner;
    planner.explore(scope_, problem, size_of(Lane::large_plan).work);
    const auto trace_unmet = [&](NodeId id, const PlanCondition& condition) {
      for (const CodeId term : condition.terms) {
        if (!planner.has_held(scope_, term)) interpreter_.trace({TraceEvent::Type::unmet, id, term});
      }
    };
    trace_unmet(plan_.node, plan_.goal);
    for (std::uint32_t i = 0; i < node_.child_count; ++i) trace_unmet(node_.children + i, plan_.steps[i].condition);
    return failure(word::no_plan);
  }

  Interpreter& interpreter_;
  const Scope& scope_;
  const Node& node_;
  const Plan& plan_;
  PlanProgress& progress_;
};

Run run(Interpreter& interpreter, const Node& node, NodeId id, bool fresh) {
  Execution execution(interpreter, node);
  if (fresh) execution.begin();
  const Progress progress = execution.go_on();
  if (progress.outcome == Outcome::none) return Run::running;
  interrupt_children(interpreter, id);
  interpreter.report_end(word::plan, progress);
  return progress.outcome == Outcome::success ? Run::success : Run::failure;
}

void interrupt(Interpreter& interpreter, NodeId id) {
  interrupt_children(interpreter, id);
  interpreter.report_end(word::plan, {Outcome::interrupted});
}

std::string explain_idle(const IdleChild& child) { return "the plan is at another step, " + child.sibling; }

}  // namespace plan_node
}  // namespace

constinit const Composite composites::plan{
    .name = "plan",
    .help =
        "The cheapest order of `steps` after which `goal` holds. It plans again when a step fails or cannot start, "
        "succeeds when the goal holds, and fails as `no_plan`.",
    .content = Composite::Content::steps,
    .weight = {.name = "cost", .help = "Under `plan`: what the step costs.", .fallback = "1"},
    .keeps = Composite::Keeps::rests,
    .has_events = true,
    .build = plan_node::build,
    .run = plan_node::run,
    .interrupt = plan_node::interrupt,
    .explain_idle = plan_node::explain_idle,
};

}  // namespace skulk::brain
