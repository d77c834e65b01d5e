// One pack's state, all that is derived from it, and the tick. population.hpp, requests.hpp and host_calls.hpp change
// it.
#pragma once

#include <chrono>
#include <memory>

#include "runtime/actions/services.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/base/workers.hpp"
#include "runtime/encounter/tokens.hpp"
#include "runtime/motion/doorways.hpp"
#include "runtime/motion/mover.hpp"
#include "runtime/motion/path_queue.hpp"
#include "runtime/motion/spatial_sort.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/perception/hearing.hpp"
#include "runtime/sim/broadcasts.hpp"
#include "runtime/sim/event_queue.hpp"
#include "runtime/sim/game_texts.hpp"
#include "runtime/sim/live_level.hpp"
#include "runtime/sim/projectiles.hpp"
#include "runtime/sim/sweeps.hpp"
#include "runtime/sim/world_queries.hpp"

namespace skulk {

class Simulation : public memory::Allocated {
 public:
  /// With no actors yet. The pack must have a level.
  Simulation(const Pack& pack, const Workers& workers);

  const Pack pack;
  const PackData& data;
  const Setup& setup;
  State state;

  perception::LiveOccluders occluders{data.level->occluders};
  std::unique_ptr<LiveLevel> live_level;  ///< Null until the level can change.
  motion::Navigator navigator;
  motion::Crowd crowd;
  motion::PathQueue path_queue;
  TeamIndex teams;
  Broadcaster broadcaster;
  encounter::Claims claims;
  encounter::TokenArbiter tokens;
  EventQueue report;
  GameTexts game_texts{state, data};
  const actions::Services services;
  Projectiles projectiles{state, teams, services};
  const motion::Kernel* kernel = motion::kernels();
  brain::Tracer* tracer = nullptr;
  StepTimes times;
  /// Empty but in a copy that is profiled. Each kind's time is then added to its row, which splits the runs of actors
  /// and with them the budget for costly queries.
  std::span<StepTimes> kind_times;

  Outbox own_outbox;  ///< For brains that are run outside the parallel parts, as when an actor dies.
  Vector<Slot> some_slots;
  Vector<Request> ring_members;
  Vector<Request> followers;

  /// Makes room for this many actors.
  void reserve(std::uint32_t actors);
  /// After `state` was replaced.
  void rebuild(bool with_same_gates = false);
  /// Makes `live_level`, and has the navigator use its meshes.
  void use_live_level();

  /// After a body was changed outside the tick's movement.
  void note_movement() {
    crowd_is_stale_ = true;
    teams.note_movement();
  }

  /// The costly queries of the last tick.
  std::uint32_t query_count() const;
  /// For use outside the parallel parts.
  const brain::Queries& queries() const { return *queries_[0]; }

  void step();
  std::span<const Ray> begin_step();
  /// Rays without an answer count as blocked.
  void end_step(std::span<const std::uint8_t> clear);

  /// For a tracer: what the actors have asked for so far in this tick.
  std::span<const Outbox> outboxes() const { return outboxes_; }
  brain::Environment environment(Outbox& outbox, std::uint32_t worker = 0) {
    return {state, setup, data.brains, services, *queries_[worker], outbox, tracer};
  }
  brain::Scope scope(Slot slot) const { return {state, setup, data.brains, queries(), data.expressions, slot}; }
  const brain::Brain& brain_of(Slot slot) const { return data.brains[state.brain_states[slot].brain]; }

  /// Live, and for the expressions of the actor's brain.
  brain::Scope brain_scope(Slot slot) {
    return brain::Scope::live(state, setup, data.brains, queries(), brain_of(slot).expressions, slot);
  }

  brain::Scope live_scope(Slot slot) {
    return brain::Scope::live(state, setup, data.brains, queries(), data.expressions, slot);
  }

 private:
  using Stopwatch = std::chrono::steady_clock;

  void open_tick(bool host_casts_rays);
  void close_tick();
  void think();
  void arbitrate();
  void move();
  void update_crowd();
  void sort_bodies();
  /// Seconds since the last call.
  float lap();
  template <class Work>
  void for_runs(const Workers& workers, std::uint32_t count, const Work& work);
  /// As `for_runs` over all slots, or for `move` over all body indices, with `kind_times` kept if there are any.
  template <class Work>
  void for_actors(const Workers& workers, float StepTimes::*part, const Work& work);

  Workers workers_;
  Vector<Outbox> outboxes_;                        ///< One for each run of actors.
  Vector<perception::SightBatch> sight_batches_;   ///< One for each thread; while the game tests rays, for each run.
  Vector<std::unique_ptr<motion::Mover>> movers_;  ///< One for each thread.
  brain::FrozenFacts frozen_{data.shared};
  Vector<std::unique_ptr<WorldQueries>> queries_;  ///< One for each thread.
  Sweeps sweeps_{state, services};
  Vector<perception::FaintNoise> faint_noises_;
  Vector<Ray> rays_;
  motion::SpatialSort spatial_sort_;
  motion::DoorwayQueues doorway_queues_;
  bool crowd_is_stale_ = true;
  Stopwatch::time_point lap_began_;
};

/// The scene's name for an actor, or `KIND#N`; empty if it has been gone since before the last step.
std::string name_of(const Simulation& sim, ActorId actor);

}  // namespace skulk
