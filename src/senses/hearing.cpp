#include "senses/hearing.hpp"

#include <algorithm>

#include "senses/memory.hpp"
#include "senses/sight.hpp"

namespace skulk::senses {
namespace {

constexpr float muffling = 0.5F;
constexpr float echo_seconds = 0.5F;

bool can_hear(const State& state, const Setup& setup, const Occluders& occluders, Slot slot, const Noise& noise) {
  const Kind& kind = setup.kinds[state.body(slot).kind];
  if (kind.hearing <= 0 || state.id(slot) == noise.source) return false;
  if (noise.team < setup.team_count && (kind.hostile_teams >> noise.team & 1) == 0) return false;
  const float range = lesser(noise.range, kind.hearing);
  const float away = distance(state.body(slot).position, noise.at);
  if (away > range) return false;
  const Point origin = lifted(noise.at.ground(), setup.flat ? 0 : noise.at.h + 1);
  return away <= range * muffling || occluders.is_clear(eye_of(state, setup, slot), origin, state.gates_open);
}

void hear(State& state, const Setup& setup, Slot slot, const Noise& noise) {
  const Tick until = later(state.now(), setup.ticks(echo_seconds));
  Senses& senses = state.senses[slot];
  senses.hears_until = until;
  if (state.is_alive(noise.source)) {
    remember(state, slot, noise.source, noise.at).heard_until = until;
    choose_target(state, setup, slot, state.contacts_of(slot));
  } else if (senses.tracks == 0) {
    senses.last_known = noise.at;
    senses.has_last_known = 1;
  }
  state.clocks[slot].think_by(state.now());
  state.notes.push_back({.type = EventType::heard, .actor = state.id(slot), .other = noise.source, .at = noise.at});
}

}  // namespace

Noise noise_of(const State& state, const Setup& setup, ActorId source, Point at, float range) {
  return {at, range, source, source ? setup.kinds[state.body(source.index).kind].team_index : none};
}

void hear_noises(State& state, const Setup& setup, const Occluders& occluders, TeamIndex& teams,
                 std::vector<Slot>& listeners) {
  if (state.noises.empty()) return;
  std::uint32_t hearing_teams = 0;
  float keenest = 0;
  for (const Kind& kind : setup.kinds) {
    if (kind.hearing > 0) hearing_teams |= 1U << kind.team_index;
    keenest = greater(keenest, kind.hearing);
  }
  teams.prepare(state, setup, hearing_teams);
  for (const Noise& noise : state.noises) {
    listeners.clear();
    teams.near(hearing_teams, noise.at.ground(), lesser(noise.range, keenest), [&](Slot slot) {
      if (can_hear(state, setup, occluders, slot, noise)) listeners.push_back(slot);
    });
    std::sort(listeners.begin(), listeners.end());
    for (const Slot slot : listeners) hear(state, setup, slot, noise);
  }
  state.noises.clear();
}

}  // namespace skulk::senses
