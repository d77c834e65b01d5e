#include "brain/think.hpp"

#include <algorithm>
#include <array>

#include "base/prefetch.hpp"
#include "brain/thinker.hpp"

namespace skulk::brain {
namespace {

/// The rows of so many stay in the CPU's cache from one think to the next.
constexpr std::uint32_t actors_in_cache = 2048;

void fetch_rows(const State& state, Slot slot) {
  prefetch(&state.identities[slot]);
  prefetch(&state.minds[slot]);
  prefetch(&state.minds[slot].signals);
  prefetch(&state.senses[slot]);
}

void advance_beat(Clock& clock, Tick now, std::uint64_t beat) {
  const std::uint64_t next = clock.beat_fraction + beat;
  clock.beat_at = later(now, static_cast<Tick>(std::min<std::uint64_t>(next >> 16, never)));
  clock.beat_fraction = static_cast<std::uint32_t>(next & 0xffff);
}

/// An actor's first think is at once. Its second comes early by a share of the beat that depends on its slot, which
/// spreads a crowd that was spawned together evenly over the ticks.
void set_first_beat(Clock& clock, Tick now, std::uint64_t beat, Slot slot) {
  clock.beat_at = later(now, static_cast<Tick>((beat >> 16) - slot % (beat >> 16)));
  clock.beat_fraction = 0;
}

}  // namespace

void think(const Stage& stage, Slot begin, Slot end) {
  State& state = stage.state;
  const Tick now = state.now();
  stage.outbox.queries = 0;
  // Knowing who comes next lets the CPU fetch their rows meanwhile.
  std::array<Slot, run_length + 1> due;
  std::uint32_t count = 0;
  for (Slot slot = begin; slot < end; ++slot) {
    const Clock& clock = state.clocks[slot];
    due[count] = slot;
    count += std::min({clock.beat_at, clock.think_at, clock.act_at}) <= now ? 1 : 0;
  }
  const bool fetches_ahead = state.slot_count() > actors_in_cache;
  for (std::uint32_t i = 0; fetches_ahead && i < std::min(count, 8U); ++i) fetch_rows(state, due[i]);
  for (std::uint32_t i = 0; i < count; ++i) {
    if (fetches_ahead && i + 8 < count) fetch_rows(state, due[i + 8]);
    if (fetches_ahead && i + 4 < count) prefetch(state.memory.data() + state.minds[due[i + 4]].memory);
    const Slot slot = due[i];
    Clock& clock = state.clocks[slot];
    const Identity& identity = state.identities[slot];
    if (identity.life != Life::alive) {
      if (identity.life == Life::dead) stage.outbox.requests.push_back({.slot = slot, .word = word::died});
      continue;
    }
    const bool thinks = clock.beat_at <= now || clock.think_at <= now;
    const Kind& kind = stage.setup.kinds[identity.kind];
    if (clock.beat_at == 0) {
      set_first_beat(clock, now, kind.beat, slot);
    } else if (clock.beat_at <= now) {
      const bool is_far = kind.has_lod() && state.body(slot).detail == Body::Detail::far;
      advance_beat(clock, now, is_far ? kind.beat * kind.lod.slower : kind.beat);
    }
    Thinker thinker(stage, slot);
    if (thinks) thinker.think();
    if (clock.act_at <= now) thinker.update_actions();
  }
}

void stop(const Stage& stage, Slot slot) { Thinker(stage, slot).stop(); }

void finish_call(const Stage& stage, Slot slot, std::uint32_t serial, bool succeeded) {
  Thinker(stage, slot).finish_call(serial, succeeded);
}

void abandon_actions(const Stage& stage, Slot slot) { Thinker(stage, slot).abandon_actions(); }

void repeat_calls(const Stage& stage, Slot slot) { Thinker(stage, slot).repeat_calls(); }

void draw_actions(const Stage& stage, Slot slot, Sketch& sketch) { Thinker(stage, slot).draw_actions(sketch); }

TextId newest_action(const State& state, const Brain& brain, Slot slot) {
  const auto* lanes = reinterpret_cast<const Lane*>(state.memory.data() + state.minds[slot].memory + brain.lanes_at);
  const Lane* newest = nullptr;
  for (const Lane& lane : std::span(lanes, brain.lane_count)) {
    if (lane.node - 1 >= brain.nodes.size() || lane.outcome != 0) continue;
    if (newest == nullptr || lane.serial > newest->serial) newest = &lane;
  }
  if (newest == nullptr) return word::empty;
  const Node& node = brain.nodes[newest->node - 1];
  return node.type == Node::Type::action || node.type == Node::Type::call ? brain.leaves[node.detail].name
                                                                          : word::empty;
}

}  // namespace skulk::brain
