// Checks a command, and hands it to its host call.
#pragma once

#include <variant>

#include "runtime/sim/command.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// The id of what a command has made, if anything.
using Made = std::variant<std::monostate, ActorId, DiscId, SquadId, ObstacleId, ChunkId, LinkId>;

/// Checks all of the command first, as it may come from a damaged recording. One that fails changes nothing.
Result<Made> apply(Simulation& sim, const Command& command);

/// The part of those checks that is about its numbers, its points, its `other` actor and its squad.
Status check_arguments(const State& state, const Command& command);

Error stale(ActorId actor);

inline SquadId squad_id(const State& state, std::uint32_t row) {
  return row != none ? SquadId{row, state.squads[row].generation} : SquadId{};
}
/// Fails for a stale or null id. The `index` of any other is its row of `State::squads`.
Status check_squad(const State& state, SquadId squad);

}  // namespace skulk
