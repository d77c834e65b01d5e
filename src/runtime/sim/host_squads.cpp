// The host calls that make, fill and remove squads.
#include <algorithm>

#include "runtime/sim/dispatch.hpp"
#include "runtime/sim/host_calls.hpp"
#include "runtime/sim/host_values.hpp"
#include "runtime/sim/squads.hpp"

namespace skulk::host {

Result<SquadId> add_squad(Simulation& sim, std::uint32_t like) {
  if (like != none && like >= sim.data.scene.squads.size())
    return Error{ErrorCode::unknown_name, "there is no such squad"};
  const Result<std::uint32_t> row = make_squad(sim, like);
  if (!row) return row.error();
  return squad_id(sim.state, *row);
}

Status remove_squad(Simulation& sim, SquadId squad) {
  if (Status checked = check_squad(sim.state, squad); !checked) return checked;
  if (const std::uint32_t named = sim.state.squads[squad.index].named; named != none) {
    return Error{ErrorCode::invalid_argument,
                 "the squad '" + sim.data.scene.squads[named].name + "' is the scene's own, and cannot be removed"};
  }
  skulk::remove_squad(sim, squad.index);
  return {};
}

Status set_squad(Simulation& sim, Slot slot, SquadId squad) {
  State& state = sim.state;
  const std::uint32_t row = squad ? squad.index : none;
  const auto member = std::ranges::find(state.squad_members, state.id(slot), &SquadMember::actor);
  if (row == (member != state.squad_members.end() ? member->squad : none)) return {};
  join_squad(sim, slot, row);
  state.clocks[slot].think_by(state.now() + 1);
  return {};
}

Status set_squad_var(Simulation& sim, SquadId squad, std::uint32_t variable, float number, std::string_view text,
                     Point point, std::span<const Point> points, ActorId other) {
  if (Status checked = check_squad(sim.state, squad); !checked) return checked;
  return store_value(sim, squad_blackboard(sim, squad.index), sim.data.squad_variables,
                     commands::set_var({}, variable, number, text, point, points, other));
}

}  // namespace skulk::host
