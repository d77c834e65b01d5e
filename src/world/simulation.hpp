// One pack's state, all that is derived from it, and the tick. population.hpp, requests.hpp and host.hpp change it.
#pragma once

#include <chrono>
#include <memory>

#include "actions/surroundings.hpp"
#include "base/workers.hpp"
#include "encounter/turns.hpp"
#include "motion/doorways.hpp"
#include "motion/mover.hpp"
#include "motion/path_queue.hpp"
#include "motion/seating.hpp"
#include "senses/hearing.hpp"
#include "world/broadcasts.hpp"
#include "world/game_texts.hpp"
#include "world/pack_data.hpp"
#include "world/report.hpp"

namespace skulk {

class Simulation {
 public:
  /// With no actors yet. The pack must have a level.
  Simulation(const Pack& pack, const Workers& workers);

  const Pack pack;
  const PackData& data;
  const Setup& setup;
  State state;

  motion::Navigator navigator;
  motion::Crowd crowd;
  motion::PathQueue path_queue;
  TeamIndex teams;
  Broadcaster broadcaster;
  encounter::Claims claims;
  encounter::TurnKeeper turns;
  Report report;
  GameTexts game_texts{state, data};
  const actions::Surroundings around;
  const motion::Kernel* kernel = motion::kernels();
  brain::Tracer* tracer = nullptr;
  StepTimes times;

  Outbox own_outbox;  ///< For brains that are run outside the parallel parts, as when an actor dies.
  std::vector<Slot> some_slots;
  std::vector<Request> ring_members;

  /// Makes room for this many actors.
  void reserve(std::uint32_t actors);
  /// After `state` was replaced.
  void rebuild(bool with_same_gates = false);
  /// After a body was changed outside the tick's movement.
  void note_movement() {
    crowd_is_stale_ = true;
    teams.note_movement();
  }

  /// The costly queries of the last tick.
  std::uint32_t queries() const;

  void step();
  std::span<const Ray> begin_step();
  /// Rays without an answer count as blocked.
  void end_step(std::span<const std::uint8_t> clear);

  brain::Stage stage(Outbox& outbox) { return {state, setup, data.brains, around, outbox, tracer}; }
  brain::Scope scope(Slot slot) { return {state, setup, data.brains, data.expressions, slot}; }

 private:
  using Stopwatch = std::chrono::steady_clock;

  void open_tick(bool host_casts_rays);
  void close_tick();
  void update_crowd();
  void reseat();
  /// Seconds since the last call.
  float lap();
  template <class Work>
  void for_runs(const Workers& workers, std::uint32_t count, const Work& work);

  Workers workers_;
  std::vector<Outbox> outboxes_;      ///< One for each run of actors.
  std::vector<senses::Looks> looks_;  ///< One for each thread; while the game tests rays, for each run.
  std::vector<std::unique_ptr<motion::Mover>> movers_;  ///< One for each thread.
  std::vector<senses::FaintNoise> faint_noises_;
  std::vector<Ray> rays_;
  motion::Seating seating_;
  motion::DoorKeeper door_keeper_;
  bool crowd_is_stale_ = true;
  Stopwatch::time_point lap_began_;
};

/// The scene's name for an actor, or `KIND#N`; empty if it has been gone since before the last step.
std::string name_of(const Simulation& sim, ActorId actor);

}  // namespace skulk
