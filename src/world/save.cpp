#include "world/save.hpp"

#include "world/container.hpp"

namespace skulk {
namespace {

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

Bytes save_state(const Simulation& sim) {
  return wrap(FileType::save, to_bytes(StoredSave{simulation_version, sim.data.fingerprint(), legend_of(sim.data),
                                                  store_state(sim.state)}));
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
      fresh.state = std::move(*state);
      fresh.rebuild();
      return LoadReport{true, {}};
    }
  }
  const std::optional<State> durable = read_state(stored.tables, Keep::durable);
  if (!durable) return damaged(FileType::save, "its tables cannot be read");
  Result<LoadReport> report = migrate(fresh, *durable, stored.legend);
  // A player is better served by actions that restart than by a lost save.
  if (report && !fits) report->losses.push_back(fits.error().message + "; all actions start anew");
  return report;
}

}  // namespace skulk
