#include "runtime/encounter/spawner.hpp"

namespace skulk::encounter {
namespace {

bool has_wave(const Spawner& spawner, const Waves& waves) {
  return !spawner.waves.empty() && (spawner.loop || waves.cleared < spawner.waves.size());
}

std::uint32_t wave_size(const Spawner& spawner, const Waves& waves) {
  return spawner.waves[waves.cleared % spawner.waves.size()];
}

PendingEvent wave_event(EventType type, const Spawner& spawner, const Waves& waves) {
  return {.type = type, .name = spawner.name, .amount = static_cast<float>(waves.cleared) + 1, .at = spawner.at};
}

}  // namespace

bool is_ready(const State& state, const Setup& setup, TeamIndex& teams, const Spawner& spawner, const Waves& waves) {
  const Kind& kind = setup.kinds[spawner.kind];
  if (!has_wave(spawner, waves) || waves.released >= wave_size(spawner, waves)) return false;
  if (waves.ready_at > state.now() || state.pools[spawner.kind].in_use >= kind.pool) return false;
  if (spawner.trigger_radius == infinity) return true;
  bool triggered = false;
  teams.prepare(state, setup, kind.hostile_teams);
  teams.near(kind.hostile_teams, spawner.at.ground(), spawner.trigger_radius, [&](const TeamIndex::Member& member) {
    triggered = triggered || distance(state.body(member.slot).position, spawner.at) <= spawner.trigger_radius;
  });
  return triggered;
}

void note_release(State& state, const Spawner& spawner, Waves& waves) {
  // Before the `spawned` event of its first actor.
  if (waves.released == 0)
    state.pending_events.insert(state.pending_events.end() - 1, wave_event(EventType::wave, spawner, waves));
  ++waves.released;
  ++waves.standing;
  waves.ready_at = later(state.now(), spawner.interval);
}

void close_wave(State& state, const Spawner& spawner, Waves& waves) {
  if (!has_wave(spawner, waves) || waves.released < wave_size(spawner, waves) || waves.standing > 0) return;
  if (waves.released > 0) state.pending_events.push_back(wave_event(EventType::cleared, spawner, waves));
  ++waves.cleared;
  waves.released = 0;
}

}  // namespace skulk::encounter
