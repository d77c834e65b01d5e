// The private data of a World.
#pragma once

#include <memory>

#include "runtime/api/guarded.hpp"
#include "runtime/api/handlers.hpp"
#include "runtime/api/inspection.hpp"
#include "runtime/save/recorder.hpp"
#include "runtime/sim/dispatch.hpp"
#include "runtime/sim/host_substeps.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// The variables of a kind or of squads, or the globals.
struct VariableNames {
  const char* noun = "";
  const std::vector<brain::Variable>& variables;
  std::span<const std::string> per_actor;
};

struct World::Data {
  Status thrown;  ///< The first exception of the game's code in the running step.
  std::unique_ptr<JobSystem> jobs;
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
  HostSubsteps substeps;

  std::vector<Pose> poses;
  bool poses_are_stale = true;
  std::vector<ProjectilePose> projectiles;
  bool projectiles_are_stale = true;
  std::vector<ActorId> listed_actors;  ///< Of the last query for some.
  std::vector<Vec3> answer;            ///< The points of the last query.
  std::vector<Point> argument;
  std::string text_argument;
  Bytes start_values;  ///< Of the last spawn.

  /// Applies a command, and records it.
  Result<Made> call(const Command& command);
  /// For a call that makes no id.
  Status order(const Command& command);
  template <class Id>
  Result<Id> make(const Command& command) {
    return guarded([&]() -> Result<Id> {
      const Result<Made> made = call(command);
      if (!made) return made.error();
      return std::get<Id>(*made);
    });
  }
  /// A point of the game's, in the form that the simulation uses.
  Point inner(Vec3 point) const { return from_level_form(point, sim->setup.flat); }
  /// The same for a list. The result lasts until the next call.
  std::span<const Point> inner(std::span<const Vec3> points);
  /// A `set_var` command without an actor. It lasts until the next call of this or of `inner`.
  Result<Command> assignment(const VariableNames& names, std::string_view name, const Value& value);
  /// A list of points lasts until the next query.
  Result<Value> read(const VariableNames& names, brain::ReadOnlyBlackboard blackboard, std::string_view name);
  /// The result lasts until the next call.
  std::span<const ActorId> list_actors(std::span<const Slot> slots);
  /// So that `World::poses` need not allocate.
  void reserve_poses(std::size_t count);
  /// The same for `World::projectiles`, and a state that is or will be the world's.
  void reserve_projectiles(const State& state);
  void note_change() { poses_are_stale = projectiles_are_stale = true; }
  /// The share of a tick by which poses look back.
  float lag() const { return interpolates ? clamp(1 - static_cast<float>(spare_ticks), 0, 1) : 0; }
  template <class Visit>
  void for_recorders(const Visit& visit) {
    if (recorder != nullptr) visit(*recorder);
    if (inspection != nullptr) visit(inspection->recorder());
  }
  /// `open` makes the recorder.
  template <class Open>
  Status start_recording(const Open& open);
  /// For calls that step or replace the whole state.
  Status check_between_ticks() const;
  Status open_tick(World& world, bool adds_to_events);
  void close_tick(const std::span<const std::uint8_t>* answers);
  void adopt(std::unique_ptr<Simulation> next);
  /// After the state, or the whole simulation, was replaced.
  void note_new_state();
};

Error unknown_name(std::string_view what, std::string_view name);

}  // namespace skulk
