#include "runtime/encounter/spawner.hpp"
#include <algorithm>

namespace skulk::encounter {
namespace {

PendingEvent wave_event(EventType type, const Spawner& spawner, const Waves& waves) {
  return {.type = type, .name = spawner.name, .amount = static_cast<float>(waves.cleared) + 1, .at = spawner.at};
}

/// Reports its end, if it has come.
bool has_ended(State& state, const Spawner& spawner, const Waves& waves) {
  const Wave* wave = spawner.wave(waves);
  if (wave == nullptr || waves.released < wave->size || waves.standing > 0) return false;
  if (waves.released > 0) state.pending_events.push_back(wave_event(EventType::cleared, spawner, waves));
  return true;
}

bool has_begun(const State& state, const Wave& wave, const Waves& waves) {
  return wave.at == never || later(waves.triggered_at, wave.at) <= state.now();
}

}  // namespace

std::uint32_t Wave::kind_of(std::uint32_t released) const {
  // Each kind takes evenly spaced turns among those that the kinds before it have left.
  std::uint64_t turn = released;
  std::uint64_t turns = size;
  for (const Share& share : kinds) {
    if (turn >= turns) break;
    const std::uint64_t taken = (turn * share.count + turns - 1) / turns;
    if (((turn + 1) * share.count + turns - 1) / turns > taken) return share.kind;
    turn -= taken;
    turns -= share.count;
  }
  return none;
}

bool is_triggered(const State& state, const Setup& setup, TeamIndex& teams, const Spawner& spawner) {
  if (spawner.trigger_radius == infinity) return true;
  const std::uint32_t hostile = setup.kinds[spawner.kind].hostile_teams;
  bool triggered = false;
  teams.prepare(state, setup, hostile);
  teams.near(hostile, spawner.at.ground(), spawner.trigger_radius, [&](const TeamIndex::Member& member) {
    triggered = triggered || distance(state.body(member.slot).position, spawner.at) <= spawner.trigger_radius;
  });
  return triggered;
}

bool waits_for_last_round(const State& state, const Spawner& spawner, std::uint32_t index) {
  return spawner.is_timed && state.waves[index].cleared % spawner.waves.size() == 0 &&
         std::ranges::count(state.overtaken_waves, index, &Waves::spawner) > 0;
}

void begin_timed_waves(State& state, const Spawner& spawner, std::uint32_t index) {
  Waves& waves = state.waves[index];
  if (spawner.wave(waves) == nullptr) return;
  std::size_t place = waves.cleared % spawner.waves.size();
  for (std::size_t next = place + 1; next < spawner.waves.size(); ++next) {
    if (spawner.waves[next].at == never || !has_begun(state, spawner.waves[next], waves)) continue;
    for (; place < next; ++place) {
      state.overtaken_waves.emplace_back(waves).spawner = index;
      waves = {.cleared = waves.cleared + 1, .ready_at = state.now(), .triggered_at = waves.triggered_at};
    }
  }
}

std::uint32_t next_kind(const State& state, const Setup& setup, const Spawner& spawner, const Waves& waves) {
  const Wave* wave = spawner.wave(waves);
  if (wave == nullptr || waves.ready_at > state.now() || !has_begun(state, *wave, waves)) return none;
  const std::uint32_t kind = wave->kind_of(waves.released);
  return kind != none && state.pools[kind].in_use < setup.kinds[kind].pool ? kind : none;
}

void note_release(State& state, const Spawner& spawner, Waves& waves, Slot slot) {
  // Before the `spawned` event of its first actor.
  if (waves.released == 0)
    state.pending_events.insert(state.pending_events.end() - 1, wave_event(EventType::wave, spawner, waves));
  state.identities[slot].in_wave = waves.cleared + 1;
  ++waves.released;
  ++waves.standing;
  waves.ready_at = later(state.now(), spawner.interval);
}

void close_waves(State& state, const Spawner& spawner, std::uint32_t index) {
  if (spawner.is_timed)
    std::erase_if(state.overtaken_waves,
                  [&](const Waves& each) { return each.spawner == index && has_ended(state, spawner, each); });
  Waves& waves = state.waves[index];
  if (!has_ended(state, spawner, waves)) return;
  ++waves.cleared;
  waves.released = 0;
  if (waves.cleared % spawner.waves.size() == 0) waves.triggered_at = never;
  // A timed wave keeps to its time, however late the last one's last actor came.
  if (const Wave* next = spawner.wave(waves); next != nullptr && next->at != never) waves.ready_at = state.now();
}

Waves& wave_of(State& state, const Identity& identity) {
  for (Waves& waves : state.overtaken_waves) {
    if (waves.spawner == identity.spawner && waves.cleared + 1 == identity.in_wave) return waves;
  }
  return state.waves[identity.spawner];
}

}  // namespace skulk::encounter
