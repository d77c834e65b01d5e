// Squads come and go, and actors join them. Each is named by its row of `State::squads`.
#pragma once

#include "runtime/sim/simulation.hpp"

namespace skulk {

/// Its variables start as those of the scene's squad `like` do, or as zeros if that is `none`.
Result<std::uint32_t> make_squad(Simulation& sim, std::uint32_t like);

/// Makes those of the scene's squads that have no row in `State::named_squads`.
Status make_named_squads(Simulation& sim);

void set_squad_start_values(Simulation& sim, std::uint32_t squad, std::uint32_t like);

/// Its members are then in none.
void remove_squad(Simulation& sim, std::uint32_t squad);

/// The actor leaves its squad, and joins this one as its newest member; or none, for `none`.
void join_squad(Simulation& sim, Slot slot, std::uint32_t squad);

/// The same for one that is in none.
void enlist_in_squad(Simulation& sim, Slot slot, std::uint32_t squad);

inline brain::Blackboard squad_blackboard(Simulation& sim, std::uint32_t squad) {
  return brain::Blackboard(sim.state.squad_memory.data() + std::size_t{squad} * sim.setup.squad_words);
}

}  // namespace skulk
