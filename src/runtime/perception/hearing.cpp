#include "runtime/perception/hearing.hpp"

#include <algorithm>
#include <array>

#include "runtime/perception/memory.hpp"
#include "runtime/state/limits.hpp"
#include "runtime/state/signals.hpp"
#include "runtime/state/stats.hpp"

namespace skulk::perception {
namespace {

constexpr float muffling = 0.5F;
constexpr float echo_seconds = 0.5F;
/// What a ray of the game's counts as in the tick's budget.
constexpr std::int64_t ray_work = 16;

bool can_hear(const State& state, const Setup& setup, const LiveOccluders& occluders, Slot slot, const Noise& noise,
              Vector<FaintNoise>& faint) {
  const Kind& kind = setup.kinds[state.body(slot).kind];
  const float hearing = senses_of(state, kind, slot).hearing;
  if (hearing <= 0 || state.id(slot) == noise.source) return false;
  if (noise.team < setup.team_count && (kind.hostile_teams >> noise.team & 1) == 0) return false;
  const float range = lesser(noise.range, hearing);
  const float away = distance(state.body(slot).position, noise.at);
  if (away > range) return false;
  if (away <= range * muffling) return true;
  const SightLine line{eye_of(state, setup, slot), lifted(noise.at.ground(), setup.flat ? 0 : noise.at.h + 1)};
  if (state.world().host_sight == 0) return occluders.is_clear(line.from, line.to, state.gates_open);
  faint.push_back({slot, noise, line});
  return false;
}

/// An actor's newer noise takes the place of one that still waits, so the queue is no longer than there are actors.
void merge_waiting_noises(State& state, Vector<Slot>& rows) {
  rows.assign(state.slot_count(), none);
  std::uint32_t kept = 0;
  for (Noise noise : state.noises) {
    std::uint32_t row = kept;
    if (state.exists(noise.source)) row = rows[noise.source.index] = std::min(rows[noise.source.index], kept);
    if (row < kept) noise.range = greater(noise.range, state.noises[row].range);
    state.noises[row] = noise;
    kept = std::max(kept, row + 1);
  }
  state.noises.resize(kept);
}

}  // namespace

void hear(State& state, const Setup& setup, Slot slot, const Noise& noise) {
  const Tick until = later(state.now(), setup.ticks(echo_seconds));
  Perception& perception = state.perceptions[slot];
  perception.hears_until = until;
  if (state.is_alive(noise.source)) {
    remember(state, slot, noise.source, noise.at).heard_until = until;
    choose_target({state, slot}, setup, state.contacts_of(slot));
  } else if (perception.tracks == 0) {
    perception.last_known = noise.at;
    perception.has_last_known = 1;
  }
  state.clocks[slot].think_by(state.now());
  state.pending_events.push_back(
      {.type = EventType::heard, .actor = state.id(slot), .other = noise.source, .at = noise.at});
}

Noise noise_of(const State& state, const Setup& setup, ActorId source, Point at, float range) {
  return {at, range, source, source ? setup.kinds[state.body(source.index).kind].team_index : none};
}

void hear_noises(State& state, const Setup& setup, const LiveOccluders& occluders, TeamIndex& teams,
                 Vector<Slot>& listeners, Vector<FaintNoise>& faint) {
  faint.clear();
  if (state.noises.empty()) return;
  std::uint32_t hearing_teams = 0;
  float keenest = 0;
  std::array<std::uint32_t, limits::teams> listening_teams{};  // For each team that makes a noise.
  for (const Kind& kind : setup.kinds) {
    if (kind.hearing <= 0) continue;
    hearing_teams |= 1U << kind.team_index;
    keenest = kind.has_computed_hearing ? infinity : greater(keenest, kind.hearing);
    for (std::uint32_t team = 0; team < setup.team_count; ++team)
      listening_teams[team] |= (kind.hostile_teams >> team & 1) << kind.team_index;
  }
  teams.prepare(state, setup, hearing_teams);
  std::int64_t credit = state.scaled_budget(delivery_budget);
  auto noise = state.noises.begin();
  for (; noise != state.noises.end() && credit > 0; ++noise) {
    listeners.clear();
    const auto first_faint = std::ssize(faint);
    const std::uint32_t audience = noise->team < setup.team_count ? listening_teams[noise->team] : hearing_teams;
    teams.near(audience, noise->at.ground(), lesser(noise->range, keenest), [&](const TeamIndex::Member& member) {
      --credit;
      if (can_hear(state, setup, occluders, member.slot, *noise, faint)) listeners.push_back(member.slot);
    });
    std::sort(listeners.begin(), listeners.end());
    for (const Slot slot : listeners) {
      credit -= 2 + delivery_work(state, slot);
      hear(state, setup, slot, *noise);
    }
    std::sort(faint.begin() + first_faint, faint.end(),
              [](const FaintNoise& a, const FaintNoise& b) { return a.listener < b.listener; });
    for (auto each = faint.begin() + first_faint; each != faint.end(); ++each)
      credit -= ray_work + delivery_work(state, each->listener);
  }
  state.noises.erase(state.noises.begin(), noise);
  if (!state.noises.empty()) merge_waiting_noises(state, listeners);
}

}  // namespace skulk::perception
