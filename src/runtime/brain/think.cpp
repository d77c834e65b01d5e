#include "runtime/brain/think.hpp"

#include <algorithm>
#include <array>

#include "runtime/base/assert.hpp"
#include "runtime/base/prefetch.hpp"
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {

/// The rows of so many stay in the CPU's cache from one think to the next.
constexpr std::uint32_t actors_in_cache = 2048;

void fetch_rows(const State& state, Slot slot) {
  prefetch(&state.identities[slot]);
  prefetch(&state.brain_states[slot]);
  prefetch(&state.brain_states[slot].signals);
  prefetch(&state.perceptions[slot]);
  if (state.clocks[slot].act_at > state.now()) return;
  // Most actions that want an update are moving the body.
  prefetch(&state.body(slot));
  prefetch(&state.order(slot));
  prefetch(&state.travel(slot));
  prefetch(&state.routes[slot].beyond);
  prefetch(&state.routes[slot].planned_goal);
}

void schedule_next_update(Clock& clock, Tick now, std::uint64_t interval) {
  const std::uint64_t next = clock.update_fraction + interval;
  clock.update_at = later(now, static_cast<Tick>(std::min<std::uint64_t>(next >> 16, never)));
  clock.update_fraction = static_cast<std::uint32_t>(next & 0xffff);
}

/// An actor's first think is at once. Its second comes early by a share of the interval that depends on its slot, which
/// spreads a crowd that was spawned together evenly over the ticks.
void schedule_second_update(Clock& clock, Tick now, std::uint64_t interval, Slot slot) {
  clock.update_at = later(now, static_cast<Tick>((interval >> 16) - slot % (interval >> 16)));
  clock.update_fraction = 0;
}

}  // namespace

void think(const Environment& environment, Slot begin, Slot end) {
  SKULK_ASSERT(end - begin <= run_length);
  State& state = environment.state;
  const Tick now = state.now();
  environment.outbox.queries = environment.outbox.unbooked_work = 0;
  // Knowing who comes next lets the CPU fetch their rows meanwhile.
  std::array<Slot, run_length + 1> due;
  std::uint32_t count = 0;
  for (Slot slot = begin; slot < end; ++slot) {
    const Clock& clock = state.clocks[slot];
    due[count] = slot;
    count += std::min({clock.update_at, clock.think_at, clock.act_at}) <= now ? 1 : 0;
  }
  const bool fetches_ahead = state.slot_count() > actors_in_cache;
  for (std::uint32_t i = 0; fetches_ahead && i < std::min(count, 8U); ++i) fetch_rows(state, due[i]);
  for (std::uint32_t i = 0; i < count; ++i) {
    if (fetches_ahead && i + 8 < count) fetch_rows(state, due[i + 8]);
    if (fetches_ahead && i + 4 < count) prefetch(state.memory.data() + state.brain_states[due[i + 4]].memory);
    const Slot slot = due[i];
    Clock& clock = state.clocks[slot];
    const Identity& identity = state.identities[slot];
    if (identity.life != Life::alive) {
      if (identity.life == Life::dead) environment.outbox.requests.push_back({.slot = slot, .word = word::died});
      continue;
    }
    const bool thinks = clock.update_at <= now || clock.think_at <= now;
    const Kind& kind = environment.setup.kinds[identity.kind];
    if (clock.update_at == 0) {
      schedule_second_update(clock, now, kind.update_interval, slot);
    } else if (clock.update_at <= now) {
      const bool is_far = kind.has_lod() && state.body(slot).detail == Body::Detail::far;
      schedule_next_update(clock, now, is_far ? kind.update_interval * kind.lod.slower : kind.update_interval);
    }
    Interpreter interpreter(environment, slot);
    if (thinks) interpreter.think();
    if (clock.act_at <= now) interpreter.update_actions();
  }
}

void stop(const Environment& environment, Slot slot) { Interpreter(environment, slot).stop(); }

void finish_call(const Environment& environment, Slot slot, std::uint32_t serial, bool succeeded) {
  Interpreter(environment, slot).finish_call(serial, succeeded);
}

void abandon_actions(const Environment& environment, Slot slot) { Interpreter(environment, slot).abandon_actions(); }

void repeat_calls(const Environment& environment, Slot slot) { Interpreter(environment, slot).repeat_calls(); }

void draw_actions(const Environment& environment, Slot slot, DebugShapes& shapes, bool with_previews) {
  Interpreter(environment, slot).draw_actions(shapes, with_previews);
}

TextId newest_action(const State& state, const Brain& brain, Slot slot) {
  const auto* tasks =
      reinterpret_cast<const Task*>(state.memory.data() + state.brain_states[slot].memory + brain.tasks_at);
  const Task* newest = nullptr;
  for (const Task& task : std::span(tasks, brain.task_count)) {
    if (task.node - 1 >= brain.nodes.size() || task.outcome != 0) continue;
    if (newest == nullptr || task.serial > newest->serial) newest = &task;
  }
  if (newest == nullptr) return word::empty;
  const Node& node = brain.nodes[newest->node - 1];
  return node.type == Node::Type::action || node.type == Node::Type::call ? brain.leaves[node.detail].name
                                                                          : word::empty;
}

}  // namespace skulk::brain
