#include "runtime/sim/simulation.hpp"

#include <algorithm>
#include <utility>

#include "runtime/brain/think.hpp"
#include "runtime/motion/pushes.hpp"
#include "runtime/motion/route_refit.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/sim/harm.hpp"
#include "runtime/sim/impacts.hpp"
#include "runtime/sim/invariants.hpp"
#include "runtime/sim/level_changes.hpp"
#include "runtime/sim/level_of_detail.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/requests.hpp"
#include "runtime/sim/spawning.hpp"
#include "runtime/sim/stats.hpp"
#include "runtime/sim/threats.hpp"
#include "runtime/state/signals.hpp"

namespace skulk {
namespace {

void reserve_outbox(Outbox& outbox, const PackData& data) {
  if (!data.globals.empty() || !data.squad_variables.empty()) outbox.shared_writes.reserve(8 * run_length);
  if (data.has_projectiles) outbox.volleys.reserve(run_length / 2);
  if (std::ranges::count(data.is_spawned, true) > 0) {
    outbox.spawns.reserve(16);
    outbox.spawn_values.reserve(64);
  }
  outbox.some_slots.reserve(64);
  if (data.has_sweeps) outbox.sweep_requests.reserve(run_length);
  outbox.pending_events.reserve(run_length / 2);
  outbox.arguments.reserve(32);
  outbox.requests.reserve(run_length / 2);
  outbox.contacts.reserve(2 * run_length);
}

void reserve_combat(Simulation& sim, std::uint32_t actors) {
  State& state = sim.state;
  const PackData& data = sim.data;
  const Setup& setup = sim.setup;
  if (data.has_projectiles) {
    sim.projectiles.reserve(actors);
    state.arguments.reserve(actors / 4 + 64);
  }
  if (data.has_pushes) state.pushes.reserve(actors);
  if (data.has_dash_hits) state.dash_hits.reserve(actors + 64);
  if (setup.has_computed_health) state.max_healths.reserve(actors);
  if (setup.has_computed_senses) state.senses.reserve(actors);
  if (setup.threatened_teams != 0) state.threats.reserve(actors);
  if (!data.scene.squads.empty()) state.squad_members.reserve(actors);
  state.cones.reserve(std::size_t{setup.cones_an_actor} * actors);
  state.spawns.reserve(64);
  state.spawn_values.reserve(256);
  state.overtaken_waves.reserve(16);
  state.bookings.reserve(8);
  sim.followers.reserve(actors / 4 + 64);
}

void reserve_batch(perception::SightBatch& batch, const Setup& setup) {
  // With `notice` or `notices`, an actor tests more than it sees.
  const std::size_t candidates = std::size_t{setup.has_relations ? 8U : 2U} * run_length;
  batch.due.reserve(run_length);
  batch.observers.reserve(run_length);
  batch.candidates.reserve(candidates);
  batch.rays.reserve(3 * candidates);
  batch.clear.reserve(3 * candidates);
  batch.merged.reserve(512);
  batch.order.reserve(512);
}

}  // namespace

Simulation::Simulation(const Pack& pack, const Workers& workers)
    : pack(pack),
      data(Internals::data(pack)),
      setup(data.setup),
      navigator(state, setup, *data.meshes),
      path_queue(state, navigator, crowd, workers.threads()),
      broadcaster(state, setup, teams),
      claims(state),
      services{navigator, crowd, occluders, claims},
      workers_(workers),
      sight_batches_(workers.threads()),
      doorway_queues_(state, navigator, crowd) {
  for (perception::SightBatch& batch : sight_batches_) {
    reserve_batch(batch, setup);
    movers_.push_back(std::make_unique<motion::Mover>(state, navigator, crowd));
    nav::Search& search = path_queue.search(static_cast<std::uint32_t>(queries_.size()));
    queries_.push_back(std::make_unique<WorldQueries>(frozen_, teams, data.brains, services, search));
    for (const brain::Brain& brain : data.brains) {
      for (const brain::Plan& plan : brain.plans) queries_.back()->planner.reserve(plan.offsets.size());
    }
  }
  state.free_slots.assign(data.brains.size(), none);
  state.pools.resize(setup.kinds.size());
  state.named.resize(data.actors.size());
  state.waves.resize(data.spawners.size());
  for (const nav::Gate& gate : data.scene.features.gates) state.gates_open.push_back(gate.open ? 1 : 0);
  state.gate_revisions.resize(state.gates_open.size());
  state.long_searches.resize(motion::LongSearcher::count);
  state.search_gates.resize(motion::LongSearcher::count * state.gates_open.size());
  state.globals.resize(brain::blackboard_words(data.globals));
  if (setup.has_relations) state.relation_extents.resize(1);
  rebuild();
  set_global_start_values(*this);
}

void Simulation::reserve(std::uint32_t actors) {
  State::describe([&](std::uint32_t /*tag*/, const char* /*name*/, auto table, bool per_actor) {
    if (per_actor) (state.*table).reserve(actors);
  });
  std::size_t words = 0;
  for (const brain::Brain& brain : data.brains) words = std::max<std::size_t>(words, brain.words);
  state.memory.reserve(std::min(words * actors, std::size_t{1} << 24));
  // A few hundred may all be in one fight, where each knows of more than it attends to.
  state.contacts.reserve(std::size_t{8} * actors + std::size_t{24} * std::min(actors, 1024U) + 64);
  state.signals.reserve(actors + 64);
  state.pending_events.reserve(actors + 64);
  state.arguments.reserve(64);
  state.noises.reserve(64);
  state.discs.reserve(64);
  state.level_changes.reserve(motion::ChangedPlaces::max_count);
  state.search_discs.reserve(64);
  state.doorways.reserve(actors / 16 + 64);
  state.broadcasts.reserve(actors / 4 + 64);
  state.claims.reserve(actors / 4 + 64);
  claims.reserve(actors);
  broadcaster.reserve(actors);
  ring_members.reserve(actors / 4 + 64);
  if (data.has_tokens) tokens.reserve(actors);
  for (auto* slots :
       {&state.living, &state.leaving, &state.path_queue, &state.long_queue, &state.longest_queue, &some_slots})
    slots->reserve(actors);
  spatial_sort_.reserve(actors);
  crowd.reserve(actors + 64);  // Discs are in it too.
  teams.reserve(setup, actors, data.scene.squads.size());
  frozen_.reserve(actors);
  if (data.has_sweeps) sweeps_.reserve(actors);
  if (setup.has_relations) reserve_relations(state, actors);
  reserve_combat(*this, actors);
  report.reserve(actors, state.arguments.capacity());
  outboxes_.resize(std::max<std::size_t>(outboxes_.size(), runs_for(actors)));
  for (Outbox& outbox : outboxes_) reserve_outbox(outbox, data);
  reserve_outbox(own_outbox, data);
}

void Simulation::use_live_level() {
  if (live_level == nullptr) live_level = std::make_unique<LiveLevel>(state, data, occluders);
  navigator.use_live_meshes([this](std::uint32_t index) -> nav::LiveMesh& { return live_level->mesh(index); });
}

void Simulation::rebuild(bool with_same_gates) {
  if (!state.live_meshes.empty()) {
    if (live_level == nullptr || live_level->read_all()) use_live_level();
  } else if (live_level != nullptr) {
    navigator.use_live_meshes({});
    live_level.reset();
  }
  navigator.find_meshes();
  if (!with_same_gates) navigator.update_islands();
  navigator.note_discs();
  claims.rebuild();
  broadcaster.rebuild();
  game_texts.rebuild();
  teams.note_arrival_or_loss();
  note_movement();
  report.clear();
}

std::uint32_t Simulation::query_count() const {
  std::uint32_t count = 0;
  for (const Outbox& outbox : outboxes_) count += outbox.queries;
  return count;
}

template <class Work>
void Simulation::for_runs(const Workers& workers, std::uint32_t count, const Work& work) {
  if (outboxes_.size() < runs_for(count)) outboxes_.resize(runs_for(count));
  workers.for_each(runs_for(count), [&](std::uint32_t run, std::uint32_t worker) {
    work(run * run_length, std::min((run + 1) * run_length, count), run, worker);
  });
}

template <class Work>
void Simulation::for_actors(const Workers& workers, float StepTimes::*part, const Work& work) {
  const auto kind_at = [&](std::uint32_t index) {
    const Identity& identity = state.identities[part == &StepTimes::move ? state.body_slots[BodyIndex{index}] : index];
    return identity.life != Life::free ? identity.kind : none;
  };
  for_runs(workers, state.slot_count(),
           [&](std::uint32_t begin, std::uint32_t end, std::uint32_t run, std::uint32_t worker) {
             if (kind_times.empty()) return work(begin, end, run, worker);
             for (Stopwatch::time_point began = Stopwatch::now(); begin < end;) {
               const std::uint32_t kind = kind_at(begin);
               std::uint32_t next = begin + 1;
               while (next < end && kind_at(next) == kind) ++next;
               work(std::exchange(begin, next), next, run, worker);
               const Stopwatch::time_point ended = Stopwatch::now();
               const std::chrono::duration<float> took = ended - std::exchange(began, ended);
               if (kind != none) kind_times[kind].*part += took.count();
             }
           });
}

float Simulation::lap() {
  const Stopwatch::time_point began = std::exchange(lap_began_, Stopwatch::now());
  return std::chrono::duration<float>(lap_began_ - began).count();
}

void Simulation::step() {
  open_tick(false);
  perception::answer_ray_queries(state, services.occluders);
  if (data.has_sight_gain) frozen_.freeze(state, data.brains);
  for_actors(workers_, &StepTimes::sense, [this](Slot begin, Slot end, std::uint32_t run, std::uint32_t worker) {
    perception::cast_sight_rays(state, setup, teams, begin, end, sight_batches_[worker]);
    perception::answer_sight_rays(state, services.occluders, sight_batches_[worker]);
    perception::apply_sight(state, setup, *queries_[worker], sight_batches_[worker], outboxes_[run]);
  });
  times.sense = 0;
  close_tick();
}

std::span<const Ray> Simulation::begin_step() {
  open_tick(true);
  const std::uint32_t runs = runs_for(state.slot_count());
  while (sight_batches_.size() < runs) reserve_batch(sight_batches_.emplace_back(), setup);
  for_runs(workers_, state.slot_count(), [this](Slot begin, Slot end, std::uint32_t run, std::uint32_t /*worker*/) {
    perception::cast_sight_rays(state, setup, teams, begin, end, sight_batches_[run]);
  });
  rays_.clear();
  const auto add = [this](ActorId actor, ActorId other, Point from, Point to) {
    rays_.push_back(
        {actor, state.exists(other) ? other : actor, to_level_form(from, setup.flat), to_level_form(to, setup.flat)});
  };
  for (const perception::SightBatch& batch : std::span(sight_batches_).first(runs)) {
    auto line = batch.rays.begin();
    for (const perception::SightCandidate& candidate : batch.candidates) {
      for (std::uint32_t i = 0; i < candidate.rays; ++i, ++line)
        add(state.id(candidate.observer), state.id(candidate.other), line->from, line->to);
    }
  }
  for (const perception::FaintNoise& faint : faint_noises_)
    add(state.id(faint.listener), faint.noise.source, faint.line.from, faint.line.to);
  std::erase_if(state.ray_queries, [this](const RayQuery& ray) { return !state.is_alive(ray.actor); });
  for (const RayQuery& ray : state.ray_queries) add(ray.actor, ray.other, ray.from, ray.to);
  projectiles.each_ray(
      [&](const Projectile& projectile, ActorId body, Point to) { add(projectile.owner, body, projectile.at, to); });
  times.sense = lap();
  return rays_;
}

void Simulation::end_step(std::span<const std::uint8_t> clear) {
  lap();
  std::size_t next = 0;
  const auto take_answer = [&] { return next < clear.size() && clear[next++] != 0; };
  for (perception::SightBatch& batch : std::span(sight_batches_).first(runs_for(state.slot_count()))) {
    for (std::uint8_t& answer : batch.clear) answer = take_answer() ? 1 : 0;
  }
  for (const perception::FaintNoise& faint : faint_noises_) {
    if (take_answer()) perception::hear(state, setup, faint.listener, faint.noise);
  }
  for (RayQuery& ray : state.ray_queries) ray.is_clear = take_answer() ? 1 : 0;
  projectiles.take_answers(take_answer);
  if (data.has_sight_gain) frozen_.freeze(state, data.brains);
  for_runs(workers_, state.slot_count(), [this](Slot /*begin*/, Slot /*end*/, std::uint32_t run, std::uint32_t worker) {
    perception::apply_sight(state, setup, *queries_[worker], sight_batches_[run], outboxes_[run]);
  });
  close_tick();
}

void Simulation::open_tick(bool host_casts_rays) {
  lap();
  state.world().host_sight = host_casts_rays ? 1 : 0;
  // Still in the old tick, so that whoever has lost a target to a host call thinks in the new one.
  release_departed(*this);
  settle_level(*this);
  ++state.world().tick;
  state.world().signal_credit = state.scaled_budget(delivery_budget);
  navigator.index_discs();
  update_detail(*this);
  work_out_due_senses(*this);
  perception::hear_noises(state, setup, services.occluders, teams, some_slots, faint_noises_);
  teams.prepare(state, setup, perception::teams_looked_for(state, setup));
  if (state.projectiles.empty()) return;
  update_crowd();
  projectiles.plan_steps(workers_);
}

void Simulation::update_crowd() {
  if (std::exchange(crowd_is_stale_, false)) crowd.update(state, setup, workers_);
}

void Simulation::sort_bodies() {
  update_crowd();
  spatial_sort_.sort(state, crowd, workers_);
  crowd_is_stale_ = true;
  teams.note_arrival_or_loss();
}

void Simulation::think() {
  teams.prepare(state, setup, data.set_teams);
  frozen_.freeze(state, data.brains);
  for_actors(tracer != nullptr ? Workers() : workers_, &StepTimes::think,
             [this](Slot begin, Slot end, std::uint32_t run, std::uint32_t worker) {
               brain::think(environment(outboxes_[run], worker), begin, end);
             });
  frozen_.thaw();
  perception::file_ray_queries(state, outboxes_);
}

void Simulation::arbitrate() {
  apply_outboxes(*this, outboxes_);
  if (!state.impacts.empty()) {
    land_impacts(*this);
    apply_outboxes(*this, {});
  }
  drop_ended_dashes(state);
  broadcaster.deliver_waiting();
  sweeps_.serve(outboxes_);
  grant_tokens(*this);
  run_spawners(*this);
  serve_spawns(*this);
  settle_level(*this);
}

void Simulation::move() {
  motion::begin_push_step(state);
  for_actors(workers_, &StepTimes::move,
             [this](std::uint32_t begin, std::uint32_t end, std::uint32_t run, std::uint32_t worker) {
               movers_[worker]->move(begin, end, *kernel, outboxes_[run]);
             });
  for (Outbox& outbox : outboxes_) {
    if (std::exchange(outbox.has_moved_bodies, false)) note_movement();
  }
  if (motion::end_push_step(state, navigator, crowd)) note_movement();
}

void Simulation::close_tick() {
  frozen_.thaw();
  if (!state.projectiles.empty()) {
    projectiles.take_steps();
    warn_of_projectiles(*this);
  }
  for (const Outbox& outbox : outboxes_) {
    for (const PendingEvent& pending : outbox.pending_events) perception::count_watcher(state, pending, state.now());
  }
  apply_outboxes(*this, outboxes_);
  times.sense += lap();

  if (state.now() % motion::SpatialSort::interval == 1) sort_bodies();
  update_crowd();
  motion::wake_bodies_under_new_discs(state, crowd);
  times.move = lap();

  think();
  times.think = lap();

  const std::size_t waiting = state.path_queue.size();
  arbitrate();
  times.arbitrate = lap();

  update_crowd();
  doorway_queues_.update();
  times.move += lap();
  path_queue.serve(workers_, state.path_queue.size() - waiting);
  times.plan = lap();
  move();
  times.move += lap();

  apply_outboxes(*this, outboxes_);
  release_departed(*this);
  report.take(state);
  times.report = lap();
  assert_invariants(*this);
}

}  // namespace skulk
