// Lets a game lend its own threads to a world.
#pragma once

#include <cstdint>

namespace skulk {

/// The game's threads, for `WorldDef::jobs`.
class JobSystem {
 public:
  /// One piece of skulk's work.
  using Job = void (*)(void* context, std::uint32_t index);

  virtual ~JobSystem() = default;

  /// Calls `job(context, i)` once for each i under `count`, on any threads and in any order, and returns when all have
  /// ended. Jobs never wait for each other. `count` is at most `WorldDef::threads`. If it throws, which it may only
  /// while no job runs, the step does the rest itself and returns `ErrorCode::callback`.
  virtual void run(std::uint32_t count, Job job, void* context) = 0;
};

}  // namespace skulk
