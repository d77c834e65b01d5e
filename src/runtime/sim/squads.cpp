#include "runtime/sim/squads.hpp"

namespace skulk {

Result<std::uint32_t> make_squad(Simulation& sim, std::uint32_t like) {
  State& state = sim.state;
  const auto squad =
      static_cast<std::uint32_t>(std::ranges::find(state.squads, 0U, &Squad::is_in_use) - state.squads.begin());
  if (squad == state.squads.size()) {
    if (squad == limits::squads || state.squad_memory.size() + sim.setup.squad_words > limits::memory_words)
      return Error{ErrorCode::limit, "a world holds at most 65535 squads, with 1 GiB of variables"};
    state.squad_memory.resize(state.squad_memory.size() + sim.setup.squad_words);
    state.squads.emplace_back();
  }
  state.squads[squad] = {state.squads[squad].generation + 1, 1};
  set_squad_start_values(sim, squad, like);
  return squad;
}

Status make_named_squads(Simulation& sim) {
  State& state = sim.state;
  state.named_squads.resize(sim.data.scene.squads.size(), none);
  for (std::uint32_t named = 0; named < state.named_squads.size(); ++named) {
    if (state.named_squads[named] != none) continue;
    const Result<std::uint32_t> squad = make_squad(sim, named);
    if (!squad) return squad.error();
    state.named_squads[named] = *squad;
    state.squads[*squad].named = named;
  }
  return {};
}

void set_squad_start_values(Simulation& sim, std::uint32_t squad, std::uint32_t like) {
  std::fill_n(sim.state.squad_memory.data() + std::size_t{squad} * sim.setup.squad_words, sim.setup.squad_words, 0);
  if (like == none) return;
  const brain::Scope scope = sim.live_scope(none);
  for (const StartValue& value : sim.data.squad_values[like]) {
    const brain::Variable& variable = sim.data.squad_variables[value.variable];
    scope.store(squad_blackboard(sim, squad), variable.type, variable.offset, variable.capacity, value.code);
  }
}

void remove_squad(Simulation& sim, std::uint32_t squad) {
  SKULK_ASSERT(sim.state.squads[squad].named == none);
  std::erase_if(sim.state.squad_members, [squad](const SquadMember& member) { return member.squad == squad; });
  sim.state.squads[squad].is_in_use = 0;
  set_squad_start_values(sim, squad, none);
  sim.teams.note_squad_change();
}

void join_squad(Simulation& sim, Slot slot, std::uint32_t squad) {
  std::erase_if(sim.state.squad_members, [slot](const SquadMember& member) { return member.actor.index == slot; });
  enlist_in_squad(sim, slot, squad);
}

void enlist_in_squad(Simulation& sim, Slot slot, std::uint32_t squad) {
  if (squad != none) sim.state.squad_members.push_back({sim.state.id(slot), squad});
  sim.teams.note_squad_change();
}

}  // namespace skulk
