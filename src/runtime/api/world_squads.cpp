// Finding, reading and making squads. Their variables are in world_variables.cpp.
#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/sim/dispatch.hpp"

namespace skulk {
namespace {

const SquadIndex& present_squads(Simulation& sim) {
  sim.teams.prepare(sim.state, sim.setup, 0);
  return sim.teams.squads();
}

}  // namespace

Result<SquadId> World::find_squad(std::string_view name) const {
  const Simulation& sim = *data_->sim;
  const std::uint32_t named = index_by_name(sim.data.scene.squads, name);
  if (named == none) return unknown_name("squad", name);
  return squad_id(sim.state, sim.state.named_squads[named]);
}

Result<SquadId> World::squad_of(ActorId actor) const {
  return guarded([&]() -> Result<SquadId> {
    Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    return squad_id(sim.state, present_squads(sim).squad_of(actor.index));
  });
}

Result<std::span<const ActorId>> World::squad_members(SquadId squad) const {
  return guarded([&]() -> Result<std::span<const ActorId>> {
    Simulation& sim = *data_->sim;
    if (const Status checked = check_squad(sim.state, squad); !checked) return checked.error();
    return data_->list_actors(present_squads(sim).members(squad.index));
  });
}

Result<ActorId> World::squad_leader(SquadId squad) const {
  return guarded([&]() -> Result<ActorId> {
    Simulation& sim = *data_->sim;
    if (const Status checked = check_squad(sim.state, squad); !checked) return checked.error();
    const std::span<const Slot> members = present_squads(sim).members(squad.index);
    return members.empty() ? ActorId{} : sim.state.id(members.front());
  });
}

Result<SquadId> World::add_squad(std::string_view like) {
  const std::uint32_t named = index_by_name(data_->sim->data.scene.squads, like);
  if (named == none && !like.empty()) return unknown_name("squad", like);
  return data_->make<SquadId>(commands::add_squad(named));
}

}  // namespace skulk
