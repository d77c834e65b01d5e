#include "runtime/save/save.hpp"

#include <utility>
#include "runtime/pack/file_format.hpp"
#include "runtime/sim/dispatch.hpp"

namespace skulk {
namespace {

bool has_sound_polygons(const Simulation& sim) {
  const State& state = sim.state;
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    const Body& body = state.body(slot);
    const auto is_polygon = [count = sim.navigator.mesh(body.mesh).polygon_count()](std::uint32_t polygon) {
      return polygon == none || polygon < count;
    };
    if (!is_polygon(body.polygon) || (!body.is(Body::ghost) && !is_polygon(state.order(slot).goal.polygon)) ||
        (state.travel(slot).is(Travel::crossing) && !is_polygon(state.routes[slot].landing.polygon)))
      return false;
  }
  return true;
}

/// No value if the save is of another pack or version, or was made with the other setting of `stand_ins`.
std::optional<State> exact_state(const StoredSave& stored, const Simulation& fresh) {
  if (stored.simulation != simulation_version || stored.pack != fresh.data.fingerprint() ||
      !has_present_layout(stored.tables))
    return std::nullopt;
  std::optional<State> state = read_state(stored.tables, Keep::transient);
  if (state && state->world().stand_ins != fresh.state.world().stand_ins) state.reset();
  return state;
}

}  // namespace

std::vector<Steering> steering_of(const State& state) {
  std::vector<Steering> steering;
  for (const Slot slot : state.living) {
    if (state.body(slot).is(Body::steered)) steering.push_back({slot, state.travel(slot).wish});
  }
  return steering;
}

void steer_again(Simulation& sim, const std::vector<Steering>& steering) {
  for (const auto& [slot, velocity] : steering) {
    if (slot >= sim.state.slot_count()) continue;
    // It fails only for an actor whose kind is gone.
    static_cast<void>(apply(sim, commands::steer(sim.state.id(slot), 1, lifted(velocity, 0))));
  }
}

Bytes save_state(const Simulation& sim) {
  return wrap(FileType::save, to_bytes(StoredSave{simulation_version, sim.data.fingerprint(), symbols_of(sim.data),
                                                  store_state(sim.state), steering_of(sim.state)}));
}

Result<LoadReport> load_state(Simulation& fresh, ByteView save) {
  const auto payload = unwrap(FileType::save, save);
  if (!payload) return payload.error();
  StoredSave stored;
  if (!from_bytes(*payload, stored)) return damaged(FileType::save, "its records cannot be read");

  Status fits;
  if (std::optional<State> state = exact_state(stored, fresh)) {
    fits = check_state(*state, fresh.data);
    if (fits) {
      State blank = std::exchange(fresh.state, std::move(*state));
      fresh.rebuild();
      if (has_sound_polygons(fresh)) return LoadReport{true, {}};
      fits = damaged(FileType::save, "a polygon is out of range");
      fresh.state = std::move(blank);
      fresh.rebuild();
    }
  }
  const std::optional<State> durable = read_state(stored.tables, Keep::durable);
  if (!durable) return damaged(FileType::save, "its tables cannot be read");
  Result<LoadReport> report = migrate(fresh, *durable, stored.symbols, Migrated::save);
  if (report) steer_again(fresh, stored.steering);
  // A player is better served by actions that restart than by a lost save.
  if (report && !fits) report->losses.push_back(fits.error().message + "; all actions start anew");
  return report;
}

}  // namespace skulk
