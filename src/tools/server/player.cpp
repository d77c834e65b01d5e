#include "tools/server/player.hpp"

#include <tuple>

#include "tools/common/level_now.hpp"

namespace skulk::server {

const Identity* identity_of(const Simulation& sim, ActorId actor) {
  return sim.state.life(actor) != Life::free ? &sim.state.identities[actor.index] : sim.report.departed(actor);
}

bool is_player_kind(const Kind& kind) {
  return tools::is_character(kind) && (kind.team == "players" || kind.name == "player");
}

ActorId find_player(const Simulation& sim) {
  const auto rank = [&sim](Slot slot) {
    const Identity& identity = sim.state.identities[slot];
    return std::tuple(identity.life != Life::alive, identity.named, slot);
  };
  Slot first = none;
  for (const Slot slot : sim.state.living) {
    if (is_player_kind(sim.setup.kinds[sim.state.identities[slot].kind]) && (first == none || rank(slot) < rank(first)))
      first = slot;
  }
  return first != none ? sim.state.id(first) : ActorId{};
}

bool was_the_player(const Simulation& sim, ActorId actor) {
  const Identity* identity = identity_of(sim, actor);
  if (identity == nullptr || !is_player_kind(sim.setup.kinds[identity->kind])) return false;
  const ActorId next = find_player(sim);
  return !sim.state.is_alive(next) ||
         std::pair(identity->named, actor.index) < std::pair(sim.state.identities[next.index].named, next.index);
}

}  // namespace skulk::server
