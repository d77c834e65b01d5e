// When a spawner releases an actor, and when its waves begin and end.
#pragma once

#include <vector>

#include "runtime/state/team_index.hpp"

namespace skulk::encounter {

struct Wave {
  struct Share {
    std::uint32_t kind = 0;
    std::uint32_t count = 0;
  };

  std::vector<Share> kinds;
  std::uint32_t size = 0;
  Tick at = never;

  /// Of the actor that comes out after so many. The kinds are mixed evenly.
  std::uint32_t kind_of(std::uint32_t released) const;
};

struct Spawner {
  TextId name = word::empty;
  std::uint32_t kind = 0;  ///< Whose hostile actors trigger it.
  Point at;
  std::vector<Wave> waves;
  Tick interval = 0;
  float trigger_radius = infinity;
  bool loop = false;
  bool is_timed = false;  ///< Some wave has an `at`.

  /// Null after the last.
  const Wave* wave(const Waves& progress) const {
    return !waves.empty() && (loop || progress.cleared < waves.size()) ? &waves[progress.cleared % waves.size()]
                                                                       : nullptr;
  }
};

/// Whether a hostile actor is in its trigger. Its `while` is the caller's to judge.
bool is_triggered(const State& state, const Setup& setup, TeamIndex& teams, const Spawner& spawner);

/// Whether it loops, and has waves of the last round that are not yet gone.
bool waits_for_last_round(const State& state, const Spawner& spawner, std::uint32_t index);

/// Goes on to the last wave of this round whose time has come. Those before it run on among `State::overtaken_waves`.
void begin_timed_waves(State& state, const Spawner& spawner, std::uint32_t index);

/// The kind of the wave's next actor, if its time has come, the interval has passed and the pool has room; or `none`.
std::uint32_t next_kind(const State& state, const Setup& setup, const Spawner& spawner, const Waves& waves);

/// Counts the actor that has just been spawned as one of the wave.
void note_release(State& state, const Spawner& spawner, Waves& waves, Slot slot);

/// Ends the spawner's waves of which all has been released and is gone.
void close_waves(State& state, const Spawner& spawner, std::uint32_t index);

/// The wave of an actor that is `in_wave`.
Waves& wave_of(State& state, const Identity& identity);

}  // namespace skulk::encounter
