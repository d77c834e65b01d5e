#include "runtime/sim/dispatch.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/sim/host_calls.hpp"
#include "runtime/sim/requests.hpp"

namespace skulk {
namespace {

bool needs_actor(Command::Type type) {
  switch (type) {
    // Generated from bindings/api.yaml: calls on an actor.
    case Command::Type::despawn:
    case Command::Type::teleport:
    case Command::Type::set_position:
    case Command::Type::set_view:
    case Command::Type::steer:
    case Command::Type::set_var:
    case Command::Type::set_target:
    case Command::Type::signal:
    case Command::Type::damage:
    case Command::Type::set_health:
    case Command::Type::strike:
    case Command::Type::push:
    case Command::Type::set_squad: return true;
    // End of generated code.
    default: return false;
  }
}

Result<Made> made(const Status& status) { return status ? Result<Made>(Made{}) : status.error(); }

template <class Id>
Result<Made> made(const Result<Id>& id) {
  return id ? Result<Made>(*id) : id.error();
}

/// A call may end actions, whose events and requests must not wait for the next tick.
Result<Made> settled(Simulation& sim, Result<Made> result) {
  if (result) apply_outboxes(sim, {});
  return result;
}

}  // namespace

Error stale(ActorId actor) {
  if (!actor) return {ErrorCode::stale_id, "the actor's id is null"};
  return {ErrorCode::stale_id,
          "actor " + std::to_string(actor.index) + "." + std::to_string(actor.generation) + " is gone"};
}

Status check_squad(const State& state, SquadId squad) {
  if (!squad) return Error{ErrorCode::stale_id, "the squad's id is null"};
  if (squad.index < state.squads.size() && state.squads[squad.index].is_in_use != 0 &&
      squad == squad_id(state, squad.index))
    return {};
  return Error{ErrorCode::stale_id,
               "squad " + std::to_string(squad.index) + "." + std::to_string(squad.generation) + " is gone"};
}

Status check_arguments(const State& state, const Command& command) {
  if (!(std::fabs(command.first) <= 1e30F && std::fabs(command.second) <= 1e30F))
    return Error{ErrorCode::invalid_argument, "a number is NaN or infinite"};
  const auto fits = [](Point point) { return in_bounds(point); };
  if (!fits(command.point) || !std::all_of(command.points.begin(), command.points.end(), fits))
    return Error{ErrorCode::invalid_argument, "a coordinate is NaN, infinite or beyond the limit of 16384 m"};
  if (command.other && !state.exists(command.other)) return stale(command.other);
  return command.squad ? check_squad(state, command.squad) : Status{};
}

Result<Made> apply(Simulation& sim, const Command& command) {
  if (const Status checked = check_arguments(sim.state, command); !checked) return checked.error();
  if (needs_actor(command.type) && !sim.state.exists(command.actor)) return stale(command.actor);
  switch (command.type) {
    // Generated from bindings/api.yaml: cases.
    case Command::Type::spawn:
      return made(host::spawn(sim, command.index, command.point, command.first, command.second, command.text));
    case Command::Type::despawn: return settled(sim, made(host::despawn(sim, command.actor.index)));
    case Command::Type::teleport: return settled(sim, made(host::teleport(sim, command.actor.index, command.point)));
    case Command::Type::set_position:
      return settled(sim, made(host::set_position(sim, command.actor.index, command.point, command.first)));
    case Command::Type::set_view:
      return settled(sim, made(host::set_view(sim, command.actor.index, command.first, command.second)));
    case Command::Type::steer:
      return settled(sim, made(sim.state.is_alive(command.actor)
                                   ? host::steer(sim, command.actor.index, command.index, command.point)
                                   : Status{}));
    case Command::Type::set_var:
      return settled(sim, made(host::set_var(sim, command.actor.index, command.index, command.first, command.text,
                                             command.point, command.points, command.other)));
    case Command::Type::set_target:
      return settled(sim,
                     made(sim.state.is_alive(command.actor) ? host::set_target(sim, command.actor.index, command.other)
                                                            : Status{}));
    case Command::Type::signal:
      return settled(sim, made(sim.state.is_alive(command.actor)
                                   ? host::signal(sim, command.actor.index, command.text, command.other, command.first)
                                   : Status{}));
    case Command::Type::noise: return settled(sim, made(host::noise(sim, command.point, command.first, command.other)));
    case Command::Type::damage:
      return settled(sim, made(sim.state.is_alive(command.actor)
                                   ? host::damage(sim, command.actor.index, command.first, command.other)
                                   : Status{}));
    case Command::Type::set_health:
      return settled(sim,
                     made(sim.state.is_alive(command.actor) ? host::set_health(sim, command.actor.index, command.first)
                                                            : Status{}));
    case Command::Type::finish:
      return settled(sim, made(host::finish(sim, {command.actor, command.index}, command.first != 0)));
    case Command::Type::set_gate: return settled(sim, made(host::set_gate(sim, command.index, command.first != 0)));
    case Command::Type::add_disc: return made(host::add_disc(sim, command.point, command.first));
    case Command::Type::remove_disc:
      return settled(sim, made(host::remove_disc(sim, static_cast<DiscId>(command.index))));
    case Command::Type::set_focus: return settled(sim, made(host::set_focus(sim, command.points)));
    case Command::Type::set_global:
      return settled(sim, made(host::set_global(sim, command.index, command.first, command.text, command.point,
                                                command.points, command.other)));
    case Command::Type::strike:
      return settled(
          sim, made(sim.state.is_alive(command.actor) ? host::strike(sim, command.actor.index, command.index,
                                                                     command.other, command.first != 0, command.point)
                                                      : Status{}));
    case Command::Type::impact:
      return settled(sim, made(host::impact(sim, {command.actor, command.index}, command.point, command.other)));
    case Command::Type::push:
      return settled(sim, made(sim.state.is_alive(command.actor) ? host::push(sim, command.actor.index, command.point)
                                                                 : Status{}));
    case Command::Type::add_squad: return made(host::add_squad(sim, command.index));
    case Command::Type::remove_squad: return settled(sim, made(host::remove_squad(sim, command.squad)));
    case Command::Type::set_squad:
      return settled(sim,
                     made(sim.state.is_alive(command.actor) ? host::set_squad(sim, command.actor.index, command.squad)
                                                            : Status{}));
    case Command::Type::set_squad_var:
      return settled(sim, made(host::set_squad_var(sim, command.squad, command.index, command.first, command.text,
                                                   command.point, command.points, command.other)));
    case Command::Type::add_obstacle:
      return made(host::add_obstacle(sim, command.points, command.point, command.first, command.second, command.index,
                                     command.other));
    case Command::Type::move_obstacle:
      return made(host::move_obstacle(sim, static_cast<ObstacleId>(command.index), command.point, command.first));
    case Command::Type::remove_obstacle:
      return made(host::remove_obstacle(sim, static_cast<ObstacleId>(command.index)));
    case Command::Type::set_tiles: return made(host::set_tiles(sim, command.point, command.text));
    case Command::Type::add_chunk: return made(host::add_chunk(sim, command.points, command.index, command.first != 0));
    case Command::Type::remove_chunk: return made(host::remove_chunk(sim, static_cast<ChunkId>(command.index)));
    case Command::Type::add_link:
      return made(host::add_link(sim, command.points, command.first, command.second != 0, command.index, command.text));
    case Command::Type::remove_link: return made(host::remove_link(sim, static_cast<LinkId>(command.index)));
    case Command::Type::set_link:
      return made(host::set_link(sim, static_cast<LinkId>(command.index), command.first != 0));
      // End of generated code.
  }
  return Error{ErrorCode::invalid_argument, "there is no such host call"};
}

}  // namespace skulk
