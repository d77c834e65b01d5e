// The public calls that save, load, reload, snapshot and record.
#include <algorithm>
#include <atomic>
#include <utility>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/save/migrate_level.hpp"
#include "runtime/save/save.hpp"
#include "runtime/sim/populate.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/requests.hpp"

namespace skulk {

struct Snapshot::Data {
  Pack pack;
  State state;
  std::uint64_t serial = 0;  ///< By which a recording knows it. It is new each time that the snapshot is taken.
};

Snapshot::Snapshot() = default;
Snapshot::Snapshot(Snapshot&&) noexcept = default;
Snapshot& Snapshot::operator=(Snapshot&&) noexcept = default;
Snapshot::~Snapshot() = default;

namespace {

std::uint64_t next_snapshot_serial() {
  static std::atomic<std::uint64_t> count;
  return ++count;
}

/// A simulation with no actors, set up like `model`.
std::unique_ptr<Simulation> fresh_like(const Simulation& model, const Pack& pack, const Workers& workers) {
  auto fresh = std::make_unique<Simulation>(pack, workers);
  fresh->state.world() = model.state.world();
  fresh->kernel = model.kernel;
  fresh->tracer = model.tracer;
  return fresh;
}

/// The state with all its running actions reported as interrupted, so that the game stops showing them.
State with_actions_abandoned(const Simulation& sim, const Workers& workers) {
  const auto copy = fresh_like(sim, sim.pack, workers);
  copy->state = sim.state;
  for (const Slot slot : copy->state.living) {
    brain::abandon_actions(copy->environment(copy->own_outbox), slot);
    take_events(copy->state, copy->own_outbox);
    leave_link(copy->state, slot);
  }
  return std::move(copy->state);
}

/// Copies into the room that the tables already have, and leaves as much room as the source has.
void copy_state(const State& from, State& to) {
  State::describe([&](std::uint32_t /*tag*/, const char* /*name*/, auto table, bool /*per_actor*/) {
    if ((to.*table).capacity() < (from.*table).size() || (to.*table).capacity() == 0)
      (to.*table).reserve((from.*table).capacity());
    to.*table = from.*table;
  });
}

/// A game's sink that fails as a file does, and never throws anything of its own.
ByteSink guarded_sink(ByteSink sink) {
  return [sink = std::move(sink)](ByteView bytes) -> Status {
    Status written;
    try {
      written = sink(bytes);
    } catch (...) {
      return thrown_by("the recording's sink");
    }
    return written ? written : io_error("write", "the recording", written.error().message);
  };
}

}  // namespace

void World::Data::adopt(std::unique_ptr<Simulation> next) {
  next->reserve(std::max({reserve, expected_actors(next->data), next->state.slot_count()}));
  reserve_poses(next->state.living.capacity());
  reserve_projectiles(next->state);
  sim = std::move(next);
  for_recorders([this](Recorder& each) { each.note_jump(*sim); });
  note_new_state();
}

void World::Data::note_new_state() {
  note_change();
  handlers.find_running_calls(*sim);
}

Result<std::vector<std::uint8_t>> World::save() const {
  return guarded([&]() -> Result<Bytes> {
    if (const Status ready = data_->check_between_ticks(); !ready) return ready.error();
    return save_state(*data_->sim);
  });
}

Result<LoadReport> World::load(std::span<const std::uint8_t> bytes) {
  return guarded([&]() -> Result<LoadReport> {
    if (const Status ready = data_->check_between_ticks(); !ready) return ready.error();
    auto fresh = fresh_like(*data_->sim, pack(), data_->workers);
    Result<LoadReport> report = load_state(*fresh, bytes);
    if (report) data_->adopt(std::move(fresh));
    return report;
  });
}

Result<LoadReport> World::reload(const Pack& pack) {
  return guarded([&]() -> Result<LoadReport> {
    if (const Status ready = data_->check_between_ticks(); !ready) return ready.error();
    if (!pack.has_level()) return Error{ErrorCode::invalid_argument, "the new pack has no level"};
    const Simulation& sim = *data_->sim;
    auto fresh = fresh_like(sim, pack, data_->workers);
    Result<LoadReport> report = LoadReport{true, {}};
    if (fresh->data.runs_like(sim.data)) {
      fresh->state = sim.state;
      fresh->rebuild();
    } else if (fresh->data.scene_hash() == sim.data.scene_hash() && fresh->setup.flat == sim.setup.flat) {
      report = move_to_level(*fresh, sim.state);
    } else {
      report = migrate(*fresh, with_actions_abandoned(sim, {}), symbols_of(sim.data), Migrated::running_world);
      if (report) steer_again(*fresh, steering_of(sim.state));
    }
    if (report) data_->adopt(std::move(fresh));
    return report;
  });
}

Status World::snapshot(Snapshot& snapshot) const {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready) return ready;
    if (snapshot.data_ == nullptr) snapshot.data_ = std::make_unique<Snapshot::Data>(Snapshot::Data{pack(), {}});
    snapshot.data_->pack = pack();
    copy_state(data_->sim->state, snapshot.data_->state);
    const std::uint64_t replaced = std::exchange(snapshot.data_->serial, next_snapshot_serial());
    data_->for_recorders([&](Recorder& each) { each.note_snapshot(snapshot.data_->serial, replaced); });
    return {};
  });
}

Status World::restore(const Snapshot& snapshot) {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready) return ready;
    if (snapshot.data_ == nullptr) return Error{ErrorCode::invalid_argument, "the snapshot is empty"};
    Simulation& sim = *data_->sim;
    const PackData& theirs = Internals::data(snapshot.data_->pack);
    if (&theirs != &sim.data && !theirs.runs_like(sim.data)) {
      return Error{ErrorCode::invalid_argument,
                   "the snapshot is of another pack; use save and load to carry a world over"};
    }
    data_->reserve_poses(snapshot.data_->state.living.size());
    data_->reserve_projectiles(snapshot.data_->state);
    const bool same_gates = sim.state.gates_open == snapshot.data_->state.gates_open;
    copy_state(snapshot.data_->state, sim.state);
    sim.rebuild(same_gates);
    data_->for_recorders([&](Recorder& each) { each.note_rollback(snapshot.data_->serial); });
    data_->note_new_state();
    return {};
  });
}

template <class Open>
Status World::Data::start_recording(const Open& open) {
  return guarded([&]() -> Status {
    if (Status ready = check_between_ticks(); !ready) return ready;
    if (recorder != nullptr && recorder->status())
      return Error{ErrorCode::wrong_time, "the world is already being recorded; call stop_recording first"};
    recorder.reset();
    auto opened = open();
    if (!opened) return opened.error();
    recorder = std::move(*opened);
    return {};
  });
}

Status World::record(const std::string& path) {
  return data_->start_recording([&] { return Recorder::open(path, *data_->sim); });
}

Status World::record_to(ByteSink sink) {
  return data_->start_recording([&]() -> Result<std::unique_ptr<Recorder>> {
    if (!sink) return Error{ErrorCode::invalid_argument, "record_to needs a function to write to"};
    return Recorder::open(guarded_sink(std::move(sink)), *data_->sim);
  });
}

Status World::stop_recording() {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready || data_->recorder == nullptr) return ready;
    return std::exchange(data_->recorder, nullptr)->close();
  });
}

}  // namespace skulk
