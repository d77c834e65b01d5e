#include "runtime/sim/level_of_detail.hpp"

#include <utility>

#include "runtime/motion/body_control.hpp"
#include "runtime/motion/route.hpp"

namespace skulk {
namespace {

/// An actor keeps its detail this many metres beyond the limit, so that one on the edge does not flicker.
constexpr float detail_margin = 2;

/// No value where there is neither a player nor a focus: the death of the last player must not stop the world.
std::optional<Body::Detail> detail_for(const Simulation& sim, const Body& body, const Kind& kind) {
  if (sim.state.focus.empty() && sim.teams.count(kind.player_teams) == 0) return {};
  const float near = kind.lod.near + (body.detail == Body::Detail::near ? detail_margin : 0);
  const float sleep = kind.lod.sleep + (body.detail != Body::Detail::asleep ? detail_margin : 0);
  float least = infinity;
  const auto measure = [&](Vec2 at) { least = lesser(length_squared(at - body.position.ground()), least); };
  for (const Point place : sim.state.focus) measure(place.ground());
  sim.teams.near(kind.player_teams, body.position.ground(), sleep < infinity ? sleep : near,
                 [&](const TeamIndex::Member& member) { measure(member.at); });
  if (least > sleep * sleep && !body.is(Body::steered)) return Body::Detail::asleep;
  return least > near * near ? Body::Detail::far : Body::Detail::near;
}

void change_detail(Simulation& sim, Slot slot, Body::Detail detail) {
  State& state = sim.state;
  Body& body = state.body(slot);
  const Body::Detail old = std::exchange(body.detail, detail);
  Clock& clock = state.clocks[slot];
  if (detail == Body::Detail::asleep) {
    // It may not have begun its brain yet, and so set no timer.
    clock.think_by(std::exchange(clock.update_at, never));
  } else if (old == Body::Detail::asleep || detail == Body::Detail::near) {
    const auto interval = static_cast<Tick>(sim.setup.kinds[body.kind].update_interval >> 16);
    clock.update_at = std::min(clock.update_at, later(state.now(), 1 + slot % interval));
  }
  if (old != Body::Detail::asleep && detail != Body::Detail::asleep) return;
  motion::note_sleep_change({state, slot});
  if (old == Body::Detail::asleep && state.travel(slot).count == 0 && motion::is_on_a_path(state, slot) &&
      motion::needs_path({state, slot}))
    state.path_queue.push_back(slot);
  sim.note_movement();
}

void update_detail_of(Simulation& sim, std::uint32_t begin, std::uint32_t end) {
  State& state = sim.state;
  std::uint32_t teams = 0;
  for (const Kind& kind : sim.setup.kinds) teams |= kind.player_teams;
  sim.teams.prepare(state, sim.setup, teams);
  for (std::uint32_t index = begin; index < end; ++index) {
    const BodyIndex body_index{index};
    const Body& body = state.bodies[body_index];
    const Kind& kind = sim.setup.kinds[body.kind];
    if (!kind.has_lod()) continue;
    const Body::Detail detail = detail_for(sim, body, kind).value_or(body.detail);
    const Slot slot = state.body_slots[body_index];
    if (detail != body.detail && state.identities[slot].life == Life::alive &&
        !state.travels[body_index].is(Travel::crossing))
      change_detail(sim, slot, detail);
  }
}

}  // namespace

void update_detail(Simulation& sim) {
  if (!sim.data.has_lod) return;
  // The body indices are sorted anew after the last share.
  const std::uint64_t share = (sim.state.now() + detail_interval - 2) % detail_interval;
  const std::uint64_t body_indices = sim.state.slot_count();
  update_detail_of(sim, static_cast<std::uint32_t>(body_indices * share / detail_interval),
                   static_cast<std::uint32_t>(body_indices * (share + 1) / detail_interval));
}

void update_all_detail(Simulation& sim) {
  if (sim.data.has_lod) update_detail_of(sim, 0, sim.state.slot_count());
}

}  // namespace skulk
