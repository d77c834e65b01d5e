#include "runtime/sim/spawning.hpp"

#include <array>

#include "runtime/nav/vicinity.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/squads.hpp"
#include "runtime/sim/stats.hpp"

namespace skulk {
namespace {

/// An actor comes out within this many metres of a point that is taken.
constexpr float spawn_spread = 3;
constexpr int spawn_tries = 12;
/// Of those that brains have spawned.
constexpr std::uint32_t spawns_a_tick = 128;

/// Finds room for the actors of one tick, of whom the crowd does not know yet.
class Placer {
 public:
  explicit Placer(Simulation& sim) : sim_(sim) {}

  struct Found {
    Point at;
    bool has_room = true;
  };

  /// `company` is how many others are to come out there.
  Found find(std::uint32_t kind, Point centre, float scatter, std::uint32_t company) {
    const BodyDef& body = sim_.setup.kinds[kind].body;
    const nav::Terrain terrain = sim_.navigator.terrain_of_kind(kind);
    const Location origin = nav::nearest(terrain, centre, infinity);
    if (!origin || (body.ghost && scatter == 0)) return {centre};
    // A crowd needs about four times the floor that its bodies cover.
    const float packed = 2 * body.radius * std::sqrt(static_cast<float>(company));
    const float widest = greater(scatter, packed) + greater(spawn_spread, 4 * body.radius);
    Point place = origin.point;
    nav::Vicinity::Fixed<128> memory;
    for (int i = scatter > 0 ? 0 : 1; i <= 2 * spawn_tries; ++i) {
      if (i > 0 && (body.ghost || is_free(place, body.radius))) break;
      const float growth = static_cast<float>(i) / spawn_tries;
      float spread =
          scatter > 0 && i < spawn_tries / 2 ? scatter : lesser(2 * body.radius + 1.3F * widest * growth, widest);
      // Others than its own company may be in the way.
      if (growth > 1) spread = widest * square(growth);
      const nav::Vicinity around(terrain, origin, greater(spread, scatter), nav::Vicinity::Links::ignored,
                                 memory.scratch());
      if (const Location drawn = around.draw(sim_.state.world().random).place) place = drawn.point;
    }
    const bool has_room = body.ghost || is_free(place, body.radius);
    if (has_room && count_ < placed_.size()) placed_[count_++] = {place, body.radius};
    return {place, has_room};
  }

 private:
  bool is_free(Point at, float radius) const {
    const auto is_near = [&](const Disc& other) {
      return distance_squared(other.centre, at) < square(other.radius + radius);
    };
    return sim_.crowd.has_room(at, radius) && std::ranges::none_of(std::span(placed_).first(count_), is_near);
  }

  Simulation& sim_;
  std::array<Disc, spawns_a_tick> placed_;
  std::size_t count_ = 0;
};

bool may_release(Simulation& sim, std::uint32_t index, const Waves& waves) {
  const BuiltSpawner& spawner = sim.data.spawners[index];
  if (!encounter::is_triggered(sim.state, sim.setup, sim.teams, spawner)) return false;
  if (spawner.condition == none) return true;
  // It may range over every actor, so it is judged when the interval ends and then ten times a second.
  const Tick now = sim.state.now();
  if (now != waves.ready_at && now % sim.setup.poll_interval != 0) return false;
  brain::Scope scope = sim.live_scope(none);
  scope.spawner = index;
  return scope.holds(spawner.condition);
}

void release(Simulation& sim, Placer& placer, std::uint32_t index, Waves& waves) {
  const BuiltSpawner& spawner = sim.data.spawners[index];
  const std::uint32_t kind = encounter::next_kind(sim.state, sim.setup, spawner, waves);
  if (kind == none || !may_release(sim, index, waves)) return;
  const Result<ActorId> actor = spawn(
      sim,
      {.spawn_template = *spawner.template_for(kind), .at = placer.find(kind, spawner.at, 0, 0).at, .spawner = index});
  if (actor) encounter::note_release(sim.state, spawner, waves, actor->index);
}

void report_refusal(Simulation& sim, const PendingSpawn& row, std::uint32_t count) {
  sim.state.pending_events.push_back({.type = EventType::refused,
                                      .actor = row.by,
                                      .name = sim.setup.kinds[row.kind].text,
                                      .detail = word::spawn,
                                      .amount = static_cast<float>(count),
                                      .at = row.at});
}

/// Makes the next of a row. If there is no room, the row ends.
void spawn_next(Simulation& sim, Placer& placer, PendingSpawn& row, std::span<const SpawnValue> values) {
  State& state = sim.state;
  const Placer::Found place = placer.find(row.kind, row.at, row.scatter, row.size - 1);
  const Result<ActorId> actor =
      place.has_room ? spawn(sim, {.spawn_template = sim.data.kinds[row.kind], .at = place.at, .facing = row.facing})
                     : ActorId{};
  const bool has_come = actor && *actor;
  const std::uint32_t served = has_come ? 1 : row.count;
  state.pools[row.kind].pending -= served;
  row.count -= served;
  if (!has_come) return report_refusal(sim, row, served);
  for (const SpawnValue& value : values) ActorRows(state, actor->index).memory()[value.offset] = value.word;
  if (row.squad != none) enlist_in_squad(sim, actor->index, state.named_squads[row.squad]);
  work_out_stats(sim, actor->index);
}

}  // namespace

void run_spawners(Simulation& sim) {
  State& state = sim.state;
  if (state.waves.empty()) return;
  Placer placer(sim);
  for (std::uint32_t index = 0; index < state.waves.size(); ++index) {
    const BuiltSpawner& spawner = sim.data.spawners[index];
    Waves& waves = state.waves[index];
    encounter::close_waves(state, spawner, index);
    const bool waits = encounter::waits_for_last_round(state, spawner, index);
    if (spawner.is_timed) {
      if (!waits && waves.triggered_at == never && spawner.wave(waves) != nullptr && may_release(sim, index, waves))
        waves.triggered_at = state.now();
      encounter::begin_timed_waves(state, spawner, index);
      for (Waves& overtaken : state.overtaken_waves) {
        if (overtaken.spawner == index) release(sim, placer, index, overtaken);
      }
    }
    if (!waits) release(sim, placer, index, waves);
  }
}

void queue_spawns(Simulation& sim, Outbox& outbox) {
  State& state = sim.state;
  auto values = outbox.spawn_values.begin();
  for (PendingSpawn row : outbox.spawns) {
    const std::uint32_t wanted = row.count;
    row.count = row.size = std::min(wanted, room_to_spawn(state, sim.setup, row.kind));
    if (row.count < wanted) report_refusal(sim, row, wanted - row.count);
    if (row.count > 0) {
      state.pools[row.kind].pending += row.count;
      state.spawns.push_back(row);
      state.spawn_values.insert(state.spawn_values.end(), values, values + row.values);
    }
    values += row.values;
  }
  outbox.spawns.clear();
  outbox.spawn_values.clear();
}

void serve_spawns(Simulation& sim) {
  State& state = sim.state;
  if (state.spawns.empty()) return;
  Placer placer(sim);
  for (std::uint32_t left = spawns_a_tick, before = 0; left > 0 && left != before;) {
    before = left;
    std::span<const SpawnValue> values = state.spawn_values;
    for (auto row = state.spawns.begin(); row != state.spawns.end() && left > 0;
         values = values.subspan(row++->values)) {
      if (row->count == 0) continue;
      spawn_next(sim, placer, *row, values.first(row->values));
      --left;
    }
  }
  auto kept = state.spawn_values.begin();
  auto next = kept;
  for (const PendingSpawn& row : state.spawns) {
    if (row.count > 0) kept = kept == next ? kept + row.values : std::copy_n(next, row.values, kept);
    next += row.values;
  }
  state.spawn_values.erase(kept, state.spawn_values.end());
  std::erase_if(state.spawns, [](const PendingSpawn& row) { return row.count == 0; });
}

}  // namespace skulk
