// Sends commands, and makes those of the host calls that need more than their arguments, such as a name looked up.
#include <algorithm>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/sim/dispatch.hpp"

namespace skulk {

Error unknown_name(std::string_view what, std::string_view name) {
  return guarded([&] {
    return Error{ErrorCode::unknown_name, "there is no " + std::string(what) + " '" + std::string(name) + "'"};
  });
}

Result<Made> World::Data::call(const Command& command) {
  return guarded([&]() -> Result<Made> {
    if (phase == Phase::awaiting_rays) return check_between_ticks().error();
    if (command.type == Command::Type::spawn) reserve_poses(sim->state.living.size() + 1);
    Result<Made> result = apply(*sim, command);
    note_change();
    if (result) for_recorders([&command](Recorder& each) { each.note_command(command); });
    reserve_projectiles(sim->state);
    return result;
  });
}

Status World::Data::order(const Command& command) {
  const Result<Made> result = call(command);
  return result ? Status{} : guarded([&result] { return Status(result.error()); });
}

std::span<const Point> World::Data::inner(std::span<const Vec3> points) {
  argument.clear();
  for (const Vec3 point : points) argument.push_back(inner(point));
  return argument;
}

Status World::set_position(ActorId actor, Vec3 position) {
  return guarded([&] {
    Status moved = data_->order(commands::set_position(actor, data_->inner(position), 0));
    if (moved) data_->substeps.note_report(actor, data_->due_ticks);
    return moved;
  });
}

Status World::steer(ActorId actor, std::optional<Vec3> velocity) {
  return data_->order(commands::steer(actor, velocity ? 1 : 0, data_->inner(velocity.value_or(Vec3{}))));
}

Status World::damage(ActorId actor, float amount, ActorId source) {
  // A bullet may well outlive whoever fired it, and still hurts.
  return data_->order(commands::damage(actor, amount, data_->sim->state.exists(source) ? source : ActorId{}));
}

Status World::finish(Ticket ticket, bool success) {
  data_->handlers.drop(ticket);
  return data_->order(commands::finish(ticket, success));
}

Status World::strike(ActorId actor, std::string_view name, ActorId target, std::optional<Vec3> at) {
  return guarded([&]() -> Status {
    const Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    const Kind& kind = sim.setup.kinds[sim.state.identities[actor.index].kind];
    const std::uint32_t strike = index_by_name(kind.strikes, name);
    if (strike == none)
      return Error{ErrorCode::unknown_name, "the kind '" + kind.name + "' has no strike '" + std::string(name) + "'"};
    return data_->order(commands::strike(actor, strike, target, at.has_value(), data_->inner(at.value_or(Vec3{}))));
  });
}

Status World::impact(Ticket ticket, Vec3 position, ActorId body) {
  return data_->order(
      commands::impact(ticket, data_->inner(position), data_->sim->state.exists(body) ? body : ActorId{}));
}

Status World::set_gate(std::string_view name, bool open) {
  const std::uint32_t gate = index_by_name(data_->sim->data.scene.features.gates, name);
  if (gate == none) return unknown_name("gate", name);
  return data_->order(commands::set_gate(gate, open));
}

Status World::set_handler(std::string_view action, ActionHandler handler) {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready) return ready;
    const std::vector<std::string>& known = data_->sim->data.scene.game_actions;
    if (std::find(known.begin(), known.end(), action) == known.end())
      return unknown_name("entry of `actions` named", action);
    data_->handlers.set(action, std::move(handler));
    data_->handlers.find_running_calls(*data_->sim);
    return {};
  });
}

}  // namespace skulk
