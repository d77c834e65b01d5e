// The host calls that strike, push and end projectiles.
#include "runtime/actions/blows.hpp"
#include "runtime/motion/pushes.hpp"
#include "runtime/sim/host_calls.hpp"
#include "runtime/state/stats.hpp"

namespace skulk::host {
namespace {

/// The null id passes.
Status check_body(const Simulation& sim, ActorId actor) {
  if (!actor || !is_bodiless(sim.state, sim.setup, actor.index)) return {};
  return Error{ErrorCode::invalid_argument,
               "the kind '" + sim.setup.kinds[sim.state.identities[actor.index].kind].name + "' has `body: none`"};
}

}  // namespace

Status strike(Simulation& sim, Slot slot, std::uint32_t strike, ActorId target, bool has_point, Point at) {
  const State& state = sim.state;
  const Kind& kind = sim.setup.kinds[state.identities[slot].kind];
  if (strike >= kind.strikes.size()) return Error{ErrorCode::unknown_name, "there is no such strike"};
  if (target && has_point) return Error{ErrorCode::invalid_argument, "give a strike a target or a place, but not both"};
  if (target == state.id(slot)) return Error{ErrorCode::invalid_argument, "an actor cannot strike itself"};
  for (const ActorId actor : {state.id(slot), target}) {
    if (Status checked = check_body(sim, actor); !checked) return checked;
  }
  brain::Place place{at, {}, has_point};
  if (target) place = {state.body(target.index).position, state.is_alive(target) ? target : ActorId{}, true};
  const brain::Scope scope = sim.brain_scope(slot);
  actions::Attacker(scope, sim.services, sim.own_outbox, strike).strike_at_once(place);
  return {};
}

Status impact(Simulation& sim, Ticket ticket, Point position, ActorId body) {
  if (Status checked = check_body(sim, body); !checked) return checked;
  const Projectile* projectile = find_projectile(sim.state, ticket.serial);
  if (projectile != nullptr && projectile->owner == ticket.actor) sim.projectiles.end(ticket.serial, position, body);
  return {};
}

Status push(Simulation& sim, Slot slot, Point way) {
  if (Status checked = check_body(sim, sim.state.id(slot)); !checked) return checked;
  if (way.ground() != Vec2{}) motion::push(sim.state, sim.setup, slot, way.ground());
  return {};
}

}  // namespace skulk::host
