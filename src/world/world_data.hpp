// What stands behind a public World.
#pragma once

#include <memory>

#include "world/handlers.hpp"
#include "world/inspection.hpp"
#include "world/recorder.hpp"
#include "world/simulation.hpp"
#include "world/strides.hpp"

namespace skulk {

struct World::Data {
  std::unique_ptr<JobSystem> own_threads;
  Workers workers;
  std::uint32_t reserve = 0;
  std::unique_ptr<Simulation> sim;
  std::unique_ptr<Recorder> recorder;
  std::unique_ptr<Inspection> inspection;
  Handlers handlers;

  enum class Phase : std::uint8_t { between_ticks, in_handler, awaiting_rays };
  Phase phase = Phase::between_ticks;
  std::size_t ray_count = 0;

  double spare_ticks = 0;  ///< Time that has been passed in and not yet run.
  std::uint32_t due_ticks = 0;
  bool interpolates = false;
  Strides strides;

  std::vector<Pose> poses;
  bool poses_are_stale = true;
  std::vector<Vec3> answer;  ///< The points of the last query.
  std::vector<Point> argument;

  Result<ActorId> call(const Command& command);
  /// For calls that step or replace the whole state.
  Status check_between_ticks() const;
  void take_strides(std::uint32_t ticks_left);
  Status open_tick(World& world, bool adds_to_events);
  void close_tick(const std::span<const std::uint8_t>* answers);
  void adopt(std::unique_ptr<Simulation> next);
  /// After the state, or the whole simulation, was replaced.
  void note_jump();
};

inline Status status_of(const Result<ActorId>& result) { return result ? Status{} : result.error(); }

Error unknown_name(std::string_view what, std::string_view name);

}  // namespace skulk
