#include "runtime/brain/planner.hpp"

#include <algorithm>
#include <bit>
#include <functional>

#include "runtime/state/bookings.hpp"

namespace skulk::brain {
namespace {

/// What it costs to run an expression, where trying a step costs one.
constexpr std::uint32_t expression_work = 1;

/// The last round of a search may go past its limit by a visit for each step.
std::size_t most_visits(std::uint32_t work) { return work / 2 + limits::plan_steps; }

template <class Use>
void each_bit(Mask mask, const Use& use) {
  for (; mask != 0; mask &= mask - 1) use(static_cast<std::uint32_t>(std::countr_zero(mask)));
}

}  // namespace

void Planner::reserve(std::size_t words) {
  const std::uint32_t work = size_of(Lane::large_plan).work;
  visits_.reserve(most_visits(work));
  words_.reserve((most_visits(work) + 1) * words);
  heap_.reserve(most_visits(work));
  table_.reserve(work);
  links_.reserve(most_visits(work));
}

Planner::Solution Planner::search(const Scope& scope, const Problem& problem, std::uint32_t most_work) {
  begin(scope, problem, most_work);
  Solution solution;
  for (std::uint32_t visit = next_open(); visit != none; visit = next_open()) {
    const std::optional<Mask> needed = enablers(plan_->goal, visit);
    if (!needed) solution = {Status::found, 0, steps_to(visit)};
    if (needed && work_ >= most_work) solution.status = Status::out_of_work;
    if (solution.status != Status::none_exists) break;
    each_bit(steps_to_try(visit, *needed), [&](std::uint32_t step) { take(visit, step); });
  }
  restore();
  solution.work = work_;
  return solution;
}

void Planner::explore(const Scope& scope, const Problem& problem, std::uint32_t most_work) {
  begin(scope, problem, most_work);
  for (std::uint32_t visit = next_open(); visit != none && work_ < most_work; visit = next_open()) {
    each_bit(problem.usable, [&](std::uint32_t step) {
      if (!enablers(plan_->steps[step].condition, visit)) take(visit, step);
    });
  }
  restore();
}

bool Planner::has_held(const Scope& scope, CodeId term) {
  bool holds = false;
  for (std::uint32_t visit = 0; visit < visits_.size() && !holds; ++visit) {
    load(visit);
    holds = scope.peek().holds(term);
  }
  restore();
  return holds;
}

void Planner::begin(const Scope& scope, const Problem& problem, std::uint32_t most_work) {
  SKULK_ASSERT(std::has_single_bit(most_work) && most_visits(most_work) < most_work);
  scope_.emplace(scope.peek());
  problem_ = &problem;
  plan_ = problem.plan;
  memory_ = scope.own().memory();
  for (std::size_t i = 0; i < plan_->variables.size(); ++i) own_words_[i] = memory_[plan_->variables[i]->offset];
  visits_.clear();
  words_.clear();
  heap_.clear();
  table_.assign(most_work, 0);
  loaded_ = work_ = 0;
  offer({capture()});
}

std::uint32_t Planner::next_open() {
  while (!heap_.empty()) {
    std::pop_heap(heap_.begin(), heap_.end(), std::greater());
    const auto visit = static_cast<std::uint32_t>(heap_.back());
    heap_.pop_back();
    if (!std::exchange(visits_[visit].is_closed, true)) return visit;
  }
  return none;
}

std::optional<Mask> Planner::enablers(const PlanCondition& condition, std::uint32_t visit) {
  const Mask bits = visits_[visit].bits;
  if (const Mask lacking = condition.needs_true & ~bits; lacking != 0)
    return plan_->setters[static_cast<std::size_t>(std::countr_zero(lacking))];
  if (const Mask excess = condition.needs_false & bits; excess != 0)
    return plan_->clearers[static_cast<std::size_t>(std::countr_zero(excess))];
  for (const PlanCondition::Term& term : condition.computed) {
    load(visit);
    work_ += expression_work;
    if (!scope_->holds(term.code)) return term.writers;
  }
  return std::nullopt;
}

Mask Planner::steps_to_try(std::uint32_t visit, Mask needed) {
  Mask possible = 0;
  Mask judged = ~problem_->usable;
  while ((needed & ~judged) != 0) {
    const auto index = static_cast<std::size_t>(std::countr_zero(needed & ~judged));
    const PlanStep& step = plan_->steps[index];
    judged |= Mask{1} << index;
    const std::optional<Mask> first = enablers(step.condition, visit);
    needed |= first.value_or(step.rivals);
    possible |= Mask{!first} << index;
  }
  work_ += static_cast<std::uint32_t>(std::popcount(judged & problem_->usable)) / 8;
  return possible;
}

void Planner::take(std::uint32_t visit, std::uint32_t step) {
  const PlanStep& def = plan_->steps[step];
  work_ += 2;
  if (!def.has_fixed_cost || !def.gives_constants()) load(visit);
  const float cost = def.has_fixed_cost ? problem_->costs[step] : greater(scope_->number(def.cost), 0);
  if (cost == infinity) return;
  Mask bits = (visits_[visit].bits | def.may_set) & ~def.may_clear;
  if (def.gives_constants()) {
    const std::size_t count = plan_->offsets.size();
    for (std::size_t i = 0; i < count; ++i) words_.push_back(std::uint32_t{words_[visit * count + i]});
  } else {
    for (const PlanStep::Effect& effect : def.gives)
      scope_->store(Blackboard(memory_), effect.variable->type, effect.variable->offset, 0, effect.value);
    work_ += expression_work * static_cast<std::uint32_t>(def.gives.size());
    has_written_ = true;
    loaded_ = none;
    bits = capture();
  }
  offer({bits, lesser(visits_[visit].cost + cost, 1e30F), static_cast<std::uint16_t>(visit),
         static_cast<std::uint8_t>(step)});
}

void Planner::offer(const Visit& visit) {
  const std::span<const std::uint32_t> words = words_of_visit(visits_.size());
  std::uint64_t hash = mix(visit.bits);
  for (const std::uint32_t word : words) hash = mix(hash + word);
  const auto is_same = [&](std::size_t other) {
    return visits_[other].bits == visit.bits && std::ranges::equal(words_of_visit(other), words);
  };
  const std::size_t last_cell = table_.size() - 1;
  std::size_t cell = hash & last_cell;
  while (table_[cell] != 0 && !is_same(table_[cell] - 1U)) cell = (cell + 1) & last_cell;
  if (table_[cell] == 0) {
    visits_.push_back(visit);
    table_[cell] = static_cast<std::uint16_t>(visits_.size());
  } else {
    words_.resize(words_.size() - words.size());
    Visit& known = visits_[table_[cell] - 1U];
    if (known.cost <= visit.cost) return;
    known = visit;
  }
  // Costs are never negative, so their bits sort as they do.
  heap_.push_back(std::uint64_t{std::bit_cast<std::uint32_t>(visit.cost)} << 32 | (table_[cell] - 1U));
  std::push_heap(heap_.begin(), heap_.end(), std::greater());
}

void Planner::load(std::uint32_t visit) {
  if (std::exchange(loaded_, visit) == visit) return;
  has_written_ = true;
  for (std::size_t i = 0; i < plan_->variables.size(); ++i)
    Blackboard(memory_).set_number(plan_->variables[i]->offset, static_cast<float>(visits_[visit].bits >> i & 1));
  const std::span<const std::uint32_t> words = words_of_visit(visit);
  for (std::size_t i = 0; i < words.size(); ++i) memory_[plan_->offsets[i]] = words[i];
}

Mask Planner::capture() {
  Mask bits = 0;
  for (std::size_t i = 0; i < plan_->variables.size(); ++i) {
    const Variable& variable = *plan_->variables[i];
    bits |= Mask{variable.type == ValueType::boolean && Blackboard(memory_).number(variable.offset) != 0} << i;
  }
  for (const std::uint32_t offset : plan_->offsets) words_.push_back(memory_[offset]);
  return bits;
}

void Planner::restore() {
  if (has_written_) load(0);
  for (std::size_t i = 0; has_written_ && i < plan_->variables.size(); ++i)
    memory_[plan_->variables[i]->offset] = own_words_[i];
  has_written_ = false;
}

std::span<const Planner::Link> Planner::steps_to(std::uint32_t visit) {
  links_.clear();
  for (; visit != 0; visit = visits_[visit].parent) links_.push_back({visits_[visit].step, visits_[visit].cost});
  std::ranges::reverse(links_);
  return links_;
}

}  // namespace skulk::brain
