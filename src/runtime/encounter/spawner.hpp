// When a spawner releases an actor, and when its waves begin and end.
#pragma once

#include <vector>

#include "runtime/state/team_index.hpp"

namespace skulk::encounter {

struct Spawner {
  TextId name = word::empty;
  std::uint32_t kind = 0;
  Point at;
  std::vector<std::uint32_t> waves;
  Tick interval = 0;
  float trigger_radius = infinity;
  bool loop = false;
};

/// Whether it has an actor left to release in this wave, the interval has passed, the pool has room and a hostile actor
/// is in the trigger. Its `while` is the caller's to judge.
bool is_ready(const State& state, const Setup& setup, TeamIndex& teams, const Spawner& spawner, const Waves& waves);

/// Counts the actor that has just been spawned as one of the wave.
void note_release(State& state, const Spawner& spawner, Waves& waves);

/// Ends the wave if all of it has been released and is gone.
void close_wave(State& state, const Spawner& spawner, Waves& waves);

}  // namespace skulk::encounter
