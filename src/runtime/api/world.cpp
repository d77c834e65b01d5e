// Creating a world, and stepping it.
#include <algorithm>
#include <utility>

#include "runtime/api/guarded.hpp"
#include "runtime/api/guarded_jobs.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/base/thread_pool.hpp"
#include "runtime/sim/level_changes.hpp"
#include "runtime/sim/populate.hpp"

namespace skulk {
namespace {

constexpr std::uint32_t max_threads = 256;
/// A longer frame loses time, so that a slow machine does not fall ever further behind.
constexpr float longest_frame = 0.25F;

Status check_world_def(const Pack& pack, const WorldDef& def) {
  const char* fault = nullptr;
  if (def.threads < 1 || def.threads > max_threads) fault = "`threads` must be from 1 to 256";
  if (def.path_budget < 1) fault = "`path_budget` must be at least 1";
  if (def.reserve > limits::actors) fault = "`reserve` is beyond the limit of 1000000 actors";
  if (!pack.has_level()) fault = "the scene has no `level`; add one, or give the pack one with `with_navmesh`";
  return fault != nullptr ? Error{ErrorCode::invalid_argument, fault} : Status{};
}

}  // namespace

World::World(std::unique_ptr<Data> data) : data_(std::move(data)) {}
World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

const Simulation& Internals::view(const World& world) { return *world.data_->sim; }
Simulation& Internals::simulation(World& world) { return *world.data_->sim; }
brain::Tracer* Internals::set_tracer(const World& world, brain::Tracer* tracer) {
  return std::exchange(world.data_->sim->tracer, tracer);
}

Result<World> World::create(const Pack& pack, const WorldDef& def) {
  return guarded([&]() -> Result<World> {
    if (const Status checked = check_world_def(pack, def); !checked) return checked.error();
    auto data = std::make_unique<Data>();
    if (def.jobs != nullptr) data->jobs = std::make_unique<GuardedJobs>(*def.jobs, data->thrown);
    if (def.jobs == nullptr && def.threads > 1) data->jobs = make_thread_pool(def.threads);
    data->workers = Workers(data->jobs.get(), def.threads);
    data->reserve = def.reserve;
    data->sim = std::make_unique<Simulation>(pack, data->workers);
    Simulation& sim = *data->sim;
    sim.state.world() = {.seed = def.seed,
                         .stand_ins = def.stand_ins ? 1U : 0U,
                         .path_budget = def.path_budget,
                         .random = Random::stream(def.seed, 0)};
    sim.reserve(std::max(def.reserve, expected_actors(sim.data)));
    if (def.level_changes || sim.setup.has_obstacle_kinds) make_level_live(sim);
    if (const Status placed = populate(sim); !placed) return placed.error();
    data->reserve_poses(sim.state.living.capacity());
    data->reserve_projectiles(sim.state);
    return World(std::move(data));
  });
}

Status World::Data::check_between_ticks() const {
  if (phase == Phase::between_ticks) return {};
  return Error{ErrorCode::wrong_time, phase == Phase::in_handler
                                          ? "an action's handler cannot step, load or save the world"
                                          : "call end_step first: the world is in the middle of a tick"};
}

void World::Data::reserve_poses(std::size_t count) {
  if (count > poses.capacity()) poses.reserve(std::max(count, 2 * poses.capacity()));
}

void World::Data::reserve_projectiles(const State& state) { projectiles.reserve(state.projectiles.capacity()); }

Status World::Data::open_tick(World& world, bool adds_to_events) {
  if (Status ready = check_between_ticks(); !ready) return ready;
  if (sim->state.now() >= never - 2) return Error{ErrorCode::limit, "the world has run its limit of 4294967293 ticks"};
  if (inspection != nullptr && !adds_to_events) inspection->poll(world);
  for (const Command& move : substeps.take(sim->state, due_ticks)) static_cast<void>(call(move));
  if (handlers.has_work()) {
    phase = Phase::in_handler;
    struct Reset {
      Phase& phase;
      ~Reset() { phase = Phase::between_ticks; }
    } reset{phase};
    if (Status handled = handlers.run(world); thrown) thrown = std::move(handled);
  }
  if (!adds_to_events) sim->report.clear();
  interpolates = due_ticks > 0;
  if (due_ticks > 0) --due_ticks;
  return {};
}

void World::Data::close_tick(const std::span<const std::uint8_t>* answers) {
  note_change();
  for_recorders([&](Recorder& each) {
    each.note_tick(*sim, answers);
    if (each.status()) return;
    // Again with every step, as a game that rolls back may pass over the events of most.
    const char* const call = &each == recorder.get() ? "record" : "inspect";
    sim->report.note_ended_recording(call, each.status().error(), sim->state.now());
  });
  handlers.note_tick(*sim);
  reserve_poses(sim->state.living.size());
  reserve_projectiles(sim->state);
}

Status World::step() {
  return guarded([&]() -> Status {
    if (Status opened = data_->open_tick(*this, false); !opened) return opened;
    data_->sim->step();
    data_->close_tick(nullptr);
    return std::exchange(data_->thrown, {});
  });
}

Result<std::uint32_t> World::add_time(float seconds) {
  return guarded([&]() -> Result<std::uint32_t> {
    if (const Status ready = data_->check_between_ticks(); !ready) return ready.error();
    if (!(seconds >= 0 && seconds < infinity))
      return Error{ErrorCode::invalid_argument, "a frame's time must be a finite number of seconds, at least 0"};
    data_->spare_ticks += double{lesser(seconds, longest_frame)} * data_->sim->setup.tick_rate;
    // A frame of exactly one tick may round to a hair less.
    data_->due_ticks = static_cast<std::uint32_t>(data_->spare_ticks + 1e-4);
    data_->spare_ticks -= data_->due_ticks;
    // The game may not have run all the ticks of the last frame.
    for (const Command& move : data_->substeps.finish(data_->sim->state)) static_cast<void>(data_->call(move));
    data_->substeps.begin_frame(double{seconds} * data_->sim->setup.tick_rate);
    data_->interpolates = true;
    data_->note_change();
    return data_->due_ticks;
  });
}

Status World::advance(float seconds) {
  return guarded([&]() -> Status {
    if (const auto due = add_time(seconds); !due) return due.error();
    if (data_->inspection != nullptr) data_->inspection->poll(*this);
    data_->sim->report.clear();
    while (data_->due_ticks > 0) {
      if (Status opened = data_->open_tick(*this, true); !opened) return opened;
      data_->sim->step();
      data_->close_tick(nullptr);
    }
    return std::exchange(data_->thrown, {});
  });
}

Result<std::span<const Ray>> World::begin_step() {
  return guarded([&]() -> Result<std::span<const Ray>> {
    if (const Status opened = data_->open_tick(*this, false); !opened) return opened.error();
    const std::span<const Ray> rays = data_->sim->begin_step();
    data_->phase = Data::Phase::awaiting_rays;
    data_->ray_count = rays.size();
    return rays;
  });
}

Status World::end_step(std::span<const std::uint8_t> clear) {
  return guarded([&]() -> Status {
    if (data_->phase != Data::Phase::awaiting_rays) return Error{ErrorCode::wrong_time, "call begin_step first"};
    if (clear.size() != data_->ray_count) {
      return Error{ErrorCode::invalid_argument, std::to_string(clear.size()) + " answers were given for " +
                                                    std::to_string(data_->ray_count) + " rays"};
    }
    data_->phase = Data::Phase::between_ticks;
    data_->sim->end_step(clear);
    data_->close_tick(&clear);
    return std::exchange(data_->thrown, {});
  });
}

std::uint32_t World::tick() const { return data_->sim->state.now(); }

}  // namespace skulk
