#include "runtime/brain/scope.hpp"

#include <algorithm>

#include "runtime/brain/queries.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::brain {
namespace {

/// The fact `distance` ignores a reversal of less than this.
constexpr float distance_hysteresis = 0.1F;

bool is_stored(const Code& step) {
  return step.op == Op::variable || step.op == Op::global || step.op == Op::squad || step.op == Op::member;
}

}  // namespace

const Standing& standing_in(const Brain& brain, const std::uint32_t* memory, const Machine& machine) {
  return *reinterpret_cast<const Standing*>(memory + brain.kept_at + brain.nodes[machine.node].kept);
}

StepsPlanned steps_planned(const Brain& brain, const std::uint32_t* memory, const Plan& plan) {
  if (!has_bit(memory + brain.bits_at, plan.node)) return {};
  const auto& progress =
      *reinterpret_cast<const PlanProgress*>(memory + brain.scratch_at + brain.nodes[plan.node].scratch);
  const std::span steps(progress.steps, std::min<std::size_t>(progress.count, PlanProgress::most_steps));
  const bool is_sound = std::ranges::all_of(steps, [&plan](std::uint8_t step) { return step < plan.steps.size(); });
  return is_sound ? StepsPlanned{steps, progress.current} : StepsPlanned{};
}

const Machine* innermost_machine(const Brain& brain, const std::uint32_t* memory) {
  for (auto machine = brain.machines.rbegin(); machine != brain.machines.rend(); ++machine) {
    if (state_of(brain, memory, *machine) != nullptr) return &*machine;
  }
  return nullptr;
}

const MachineState* state_of(const Brain& brain, const std::uint32_t* memory, const Machine& machine) {
  const Standing& standing = standing_in(brain, memory, machine);
  const bool is_running = standing.restored != 0 || has_bit(memory + brain.bits_at, machine.node);
  return is_running && standing.state - 1 < machine.states.size() ? &machine.states[standing.state - 1] : nullptr;
}

TextId innermost_state(const Brain& brain, const std::uint32_t* memory) {
  const Machine* machine = innermost_machine(brain, memory);
  return machine != nullptr ? state_of(brain, memory, *machine)->name : word::empty;
}

Stored Scope::stored(const Code& step) const {
  if (step.op == Op::member) return queries.frozen.variable_of(*this, actor(step.a), step.b);
  if (step.op == Op::squad) {
    const std::uint32_t squad = queries.squads(*this).squad_of(slot);
    if (squad == none) return Stored::nothing();
    return {ReadOnlyBlackboard(state.squad_memory.data()), squad * setup.squad_words + step.a, step.b};
  }
  return {step.op == Op::variable ? blackboard() : ReadOnlyBlackboard(state.globals.data()), step.a, step.b};
}

bool Scope::holds_without_builtin(const Code& step) const {
  if (step.op == Op::variable) return blackboard().number(step.a) != 0;
  return (step.op == Op::number ? step.number : number_without_builtin(step)) != 0;
}

float Scope::number_without_builtin(const Code& step) const {
  if (is_stored(step)) {
    const Stored value = stored(step);
    return value.words.number(value.offset);
  }
  if (step.op == Op::choose) return number(chosen(step));
  if (step.op == Op::entry || step.op == Op::global_entry)
    return relation_value(state, step.op == Op::entry ? slot : none, step.a, actor(step.b));
  return compares_equal(step) ? 1 : 0;
}

bool Scope::compares_equal(const Code& step) const {
  if (step.op == Op::same_text) return text(step.a) == text(step.b);
  if (step.op == Op::same_actor) return actor(step.a) == actor(step.b);
  if (step.op == Op::same_place) {
    const Place a = place(step.a);
    const Place b = place(step.b);
    return a.known == b.known && a.point == b.point;
  }
  const std::vector<Machine>& machines = brain().machines;
  return step.op == Op::in_state && std::any_of(machines.begin(), machines.end(), [&](const Machine& machine) {
           const MachineState* current = state_of(brain(), memory(), machine);
           return current != nullptr && current->name == step.a;
         });
}

float Scope::distance_to_target() const {
  const Perception& perception = state.perceptions[slot];
  if (!perception.target) return infinity;
  const bool is_live = state.exists(perception.target) && follows_target(state, setup, slot);
  const float actual = distance(state.body(slot).position,
                                is_live ? state.body(perception.target.index).position : perception.last_known);
  const BrainState& last = brain_state();
  const float change = actual - last.distance;
  if (change == 0 || (change * last.distance_trend < 0 && std::fabs(change) < distance_hysteresis))
    return last.distance;
  if (!is_peeking()) {
    own().brain_state().distance = actual;
    own().brain_state().distance_trend = change > 0 ? 1 : -1;
  }
  return actual;
}

float Scope::random_between(float least, float most) const {
  if (is_peeking()) return Random(slot != none ? brain_state().random : state.world().random).between(least, most);
  return (slot != none ? own().brain_state().random : writable_->world().random).between(least, most);
}

TextId Scope::text(CodeId code) const {
  const Code& step = expressions.codes[code];
  if (step.builtin != nullptr) return step.builtin->evaluate.text(*this, step);
  if (step.op == Op::text) return step.a;
  if (step.op == Op::choose) return text(chosen(step));
  const Stored value = stored(step);
  return value.words.text(value.offset);
}

ActorId Scope::actor(CodeId code) const {
  const Code& step = expressions.codes[code];
  if (step.op == Op::it) return it != nullptr ? it->actor : ActorId{};
  if (step.builtin != nullptr) return step.builtin->evaluate.actor(*this, step);
  if (step.op == Op::named_actor) return state.named[step.a];
  if (step.op == Op::choose) return actor(chosen(step));
  if (!is_stored(step)) return {};
  const Stored value = stored(step);
  return value.words.actor(value.offset);
}

Place Scope::place(CodeId code) const {
  const Code& step = expressions.codes[code];
  if (step.builtin != nullptr) return step.builtin->evaluate.place(*this, step);
  if (step.op == Op::choose) return place(chosen(step));
  if (step.type == ValueType::actor) return place_of(actor(code));
  if (step.op == Op::it) return it != nullptr ? *it : Place{};
  if (is_stored(step)) {
    const Stored value = stored(step);
    return value.words.has_point(value.offset) ? place_at(value.words.point(value.offset)) : Place{};
  }
  if (step.op == Op::coordinates)
    return place_at({number(step.a), number(step.b), step.c != none ? number(step.c) : 0});
  return step.b > 0 ? place_at(expressions.points[step.a]) : Place{};
}

std::uint32_t Scope::point_count(CodeId list) const {
  const Code& step = expressions.codes[list];
  if (step.op == Op::choose) return point_count(chosen(step));
  if (!is_stored(step)) return step.b;
  const Stored value = stored(step);
  return value.words.list_size(value.offset, value.capacity);
}

Place Scope::point_of(CodeId list, std::uint32_t index) const {
  const Code& step = expressions.codes[list];
  if (step.op == Op::choose) return point_of(chosen(step), index);
  if (is_stored(step)) {
    const Stored value = stored(step);
    return index < value.words.list_size(value.offset, value.capacity)
               ? place_at(value.words.list_item(value.offset, index))
               : Place{};
  }
  if (index >= step.b) return {};
  return step.op == Op::list ? place(expressions.items[step.a + index]) : place_at(expressions.points[step.a + index]);
}

void Scope::store(Blackboard variables, ValueType type, std::uint32_t offset, std::uint32_t capacity,
                  CodeId code) const {
  switch (type) {
    case ValueType::number:
    case ValueType::boolean: return variables.set_number(offset, number(code));
    case ValueType::text: return variables.set_text(offset, text(code));
    case ValueType::actor: return variables.set_actor(offset, actor(code));
    case ValueType::point: {
      const Place value = place(code);
      return variables.set_point(offset, value.point, value.known);
    }
    case ValueType::points: {
      const std::uint32_t offered = point_count(code);
      std::uint32_t count = 0;
      for (std::uint32_t i = 0; i < offered && count < capacity; ++i) {
        if (const Place item = point_of(code, i); item.known) variables.set_list_item(offset, count++, item.point);
      }
      variables.set_list_size(offset, count);
    }
  }
}

}  // namespace skulk::brain
