#include "runtime/brain/scope.hpp"

#include <algorithm>

#include "runtime/state/signals.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::brain {
namespace {

/// The fact `distance` ignores a reversal of less than this.
constexpr float distance_play = 0.1F;

/// Infinity less infinity, or times zero, gives zero like a division by zero: NaN differs between CPUs.
float without_nan(float value) { return std::isnan(value) ? 0 : value; }

Place place_at(Point point) { return in_bounds(point) ? Place{point, {}, true} : Place{}; }

const Standing& standing_in(const Brain& brain, const std::uint32_t* memory, const Machine& machine) {
  return *reinterpret_cast<const Standing*>(memory + brain.kept_at + brain.nodes[machine.node].kept);
}

const Machine* innermost_machine(const Brain& brain, const std::uint32_t* memory) {
  for (auto machine = brain.machines.rbegin(); machine != brain.machines.rend(); ++machine) {
    if (state_of(brain, memory, *machine) != nullptr) return &*machine;
  }
  return nullptr;
}

}  // namespace

const MachineState* state_of(const Brain& brain, const std::uint32_t* memory, const Machine& machine) {
  const Standing& standing = standing_in(brain, memory, machine);
  const bool is_running = standing.restored != 0 || has_bit(memory + brain.bits_at, machine.node);
  return is_running && standing.state - 1 < machine.states.size() ? &machine.states[standing.state - 1] : nullptr;
}

TextId innermost_state(const Brain& brain, const std::uint32_t* memory) {
  const Machine* machine = innermost_machine(brain, memory);
  return machine != nullptr ? state_of(brain, memory, *machine)->name : word::empty;
}

bool Scope::holds(CodeId code) const {
  const Code& step = expressions.codes[code];
  switch (step.op) {
    case Op::both: return holds(step.a) && holds(step.b);
    case Op::either: return holds(step.a) || holds(step.b);
    case Op::opposite: return !holds(step.a);
    case Op::sees: return state.perceptions[slot].visibility > 0;
    case Op::knows: return static_cast<bool>(state.perceptions[slot].target);
    case Op::hears: return state.perceptions[slot].hears_until > state.now();
    case Op::watched: return state.perceptions[slot].watchers > 0;
    case Op::number: return step.number != 0;
    case Op::number_var: return number_at(memory() + step.a) != 0;
    case Op::less:
    case Op::at_most:
    case Op::greater:
    case Op::at_least:
    case Op::equal: {
      const float a = number(step.a);
      const float b = number(step.b);
      if (a == b) return step.op == Op::equal || step.op == Op::at_most || step.op == Op::at_least;
      return a < b ? step.op == Op::less || step.op == Op::at_most : step.op == Op::greater || step.op == Op::at_least;
    }
    default: return test(step);
  }
}

bool Scope::test(const Code& code) const {
  switch (code.op) {
    case Op::same_text: return text(code.a) == text(code.b);
    case Op::same_actor: return actor(code.a) == actor(code.b);
    case Op::same_place: {
      const Place a = place(code.a);
      const Place b = place(code.b);
      return a.known == b.known && a.point == b.point;
    }
    case Op::in_state: {
      const Brain& brain = brains[state.brain_states[slot].brain];
      return std::any_of(brain.machines.begin(), brain.machines.end(), [&](const Machine& machine) {
        const MachineState* current = state_of(brain, memory(), machine);
        return current != nullptr && current->name == code.a;
      });
    }
    case Op::got: {
      if (!peeking) return notice_signal(state, slot, code.a);
      const std::span<Signal> waiting = state.signals_of(slot);
      return std::any_of(waiting.begin(), waiting.end(),
                         [&code](const Signal& signal) { return signal.name == code.a; });
    }
    case Op::is_open: return state.gates_open[code.a] != 0;
    case Op::is_set:
      return expressions.codes[code.a].type == ValueType::actor ? state.is_alive(actor(code.a)) : place(code.a).known;
    case Op::any: return count_own_actors(code.a, true, 1) > 0;
    case Op::all: return count_own_actors(code.a, false, 1) == 0;
    default: return false;
  }
}

std::uint32_t Scope::count_own_actors(CodeId condition, bool wanted, std::uint32_t enough) const {
  std::uint32_t count = 0;
  for (Slot other = 0; other < state.slot_count() && count < enough; ++other) {
    const Identity& identity = state.identities[other];
    if (identity.life != Life::alive || identity.spawner != spawner) continue;
    if (Scope{state, setup, brains, expressions, other, spawner, true}.holds(condition) == wanted) ++count;
  }
  return count;
}

float Scope::number(CodeId code) const {
  const Code& step = expressions.codes[code];
  if (step.op == Op::number) return step.number;
  if (step.op == Op::number_var) return number_at(memory() + step.a);
  if (step.op == Op::distance) return distance_to_target();
  if (step.type == ValueType::boolean) return holds(code) ? 1 : 0;
  return step.op <= Op::random ? without_nan(arithmetic(step)) : fact(step);
}

float Scope::arithmetic(const Code& code) const {
  const float a = number(code.a);
  if (code.op == Op::negate) return 0 - a;
  if (code.op == Op::abs) return std::fabs(a);
  const float b = number(code.b);
  switch (code.op) {
    case Op::add: return a + b;
    case Op::subtract: return a - b;
    case Op::multiply: return a * b;
    case Op::divide: return b == 0 ? 0 : a / b;
    case Op::min: return lesser(a, b);
    case Op::max: return greater(a, b);
    case Op::clamp: return clamp(a, b, number(code.c));
    default: {
      Random& stream = slot != none ? state.brain_states[slot].random : state.world().random;
      return peeking ? Random(stream).between(a, b) : stream.between(a, b);
    }
  }
}

float Scope::fact(const Code& code) const {
  if (code.op == Op::count) return static_cast<float>(count_own_actors(code.a, true, none));
  const Identity& identity = state.identities[slot];
  switch (code.op) {
    case Op::distance_to: {
      const Place there = place(code.a);
      return there.known ? distance(state.body(slot).position, there.point) : infinity;
    }
    case Op::visibility: return state.perceptions[slot].visibility;
    case Op::health: return identity.health;
    case Op::max_health: return setup.kinds[identity.kind].health.max;
    case Op::dt: return setup.seconds(state.now() - state.brain_states[slot].last_think);
    case Op::signal_amount: return state.brain_states[slot].amount;
    case Op::patrol_radius: return identity.spawner != none ? setup.patrol_radii[identity.spawner] : 0;
    case Op::speed: return length(state.body(slot).velocity);
    default: {
      const Brain& brain = brains[state.brain_states[slot].brain];
      const Machine* machine = code.a != none ? &brain.machines[code.a] : innermost_machine(brain, memory());
      return machine != nullptr ? setup.seconds(state.now() - standing_in(brain, memory(), *machine).entered_at) : 0;
    }
  }
}

float Scope::distance_to_target() const {
  const Perception& perception = state.perceptions[slot];
  if (!perception.target) return infinity;
  const bool is_live = state.exists(perception.target) && follows_target(state, setup, slot);
  const float actual = distance(state.body(slot).position,
                                is_live ? state.body(perception.target.index).position : perception.last_known);
  BrainState& brain_state = state.brain_states[slot];
  const float change = actual - brain_state.distance;
  if (change == 0 || (change * brain_state.distance_trend < 0 && std::fabs(change) < distance_play))
    return brain_state.distance;
  if (!peeking) {
    brain_state.distance = actual;
    brain_state.distance_trend = change > 0 ? 1 : -1;
  }
  return actual;
}

TextId Scope::text(CodeId code) const {
  const Code& step = expressions.codes[code];
  if (step.op == Op::text) return step.a;
  if (step.op == Op::text_var) return memory()[step.a];
  return innermost_state(brains[state.brain_states[slot].brain], memory());
}

ActorId Scope::actor(CodeId code) const {
  const Code& step = expressions.codes[code];
  switch (step.op) {
    case Op::self: return state.id(slot);
    case Op::target: return state.perceptions[slot].target;
    case Op::sender: return state.brain_states[slot].sender;
    case Op::named_actor: return state.named[step.a];
    case Op::actor_var: return {memory()[step.a], memory()[step.a + 1]};
    default: return {};
  }
}

Place Scope::place(CodeId code) const {
  const Code& step = expressions.codes[code];
  switch (step.op) {
    case Op::point: return step.b > 0 ? place_at(expressions.points[step.a]) : Place{};
    case Op::coordinates: return place_at({number(step.a), number(step.b), step.c != none ? number(step.c) : 0});
    case Op::point_var: return memory()[step.a + 3] != 0 ? place_at(point_at(memory() + step.a)) : Place{};
    case Op::home: return place_at(state.identities[slot].home);
    case Op::link_end:
      return state.travel(slot).is(Travel::crossing) ? place_at(state.routes[slot].landing.point) : Place{};
    case Op::last_known:
      return state.perceptions[slot].has_last_known != 0 ? place_at(state.perceptions[slot].last_known) : Place{};
    case Op::target:
      if (state.perceptions[slot].target && !follows_target(state, setup, slot))
        return place_at(state.perceptions[slot].last_known);
      break;
    default: break;
  }
  const ActorId who = actor(code);
  return state.exists(who) ? Place{state.body(who.index).position, who, true} : Place{};
}

std::uint32_t Scope::point_count(CodeId list) const {
  const Code& step = expressions.codes[list];
  return step.op == Op::points_var ? std::min(memory()[step.a], step.b) : step.b;
}

Place Scope::point_of(CodeId list, std::uint32_t index) const {
  if (index >= point_count(list)) return {};
  const Code& step = expressions.codes[list];
  if (step.op == Op::list) return place(expressions.items[step.a + index]);
  return place_at(step.op == Op::points ? expressions.points[step.a + index]
                                        : point_at(memory() + step.a + 1 + 3 * index));
}

void Scope::assign(ValueType type, std::uint32_t capacity, std::uint32_t* words, CodeId code) const {
  switch (type) {
    case ValueType::number:
    case ValueType::boolean: return store_number(words, number(code));
    case ValueType::text: words[0] = text(code); return;
    case ValueType::point: return store_place(words, place(code));
    case ValueType::actor: {
      const ActorId who = actor(code);
      words[0] = who.index;
      words[1] = who.generation;
      return;
    }
    case ValueType::points: {
      const std::uint32_t offered = point_count(code);
      std::uint32_t count = 0;
      for (std::uint32_t i = 0; i < offered && count < capacity; ++i) {
        if (const Place item = point_of(code, i); item.known) store_point(words + 1 + 3 * count++, item.point);
      }
      words[0] = count;
    }
  }
}

}  // namespace skulk::brain
