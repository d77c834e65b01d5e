// The public host calls, each turned into a command.
#include <algorithm>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/sim/host_calls.hpp"

namespace skulk {
namespace {

Point inner(const Simulation& sim, Vec3 point) { return from_level_form(point, sim.setup.flat); }

const char* type_name(ValueType type) {
  constexpr const char* names[] = {"a number", "a boolean", "a text", "a point", "a list of points", "an actor"};
  return type <= ValueType::actor ? names[static_cast<std::size_t>(type)] : "an unknown type";
}

}  // namespace

Error unknown_name(std::string_view what, std::string_view name) {
  return guarded([&] {
    return Error{ErrorCode::unknown_name, "there is no " + std::string(what) + " '" + std::string(name) + "'"};
  });
}

Result<ActorId> World::Data::call(const Command& command) {
  return guarded([&]() -> Result<ActorId> {
    if (phase == Phase::awaiting_rays) return check_between_ticks().error();
    if (command.type == Command::Type::spawn) reserve_poses(sim->state.living.size() + 1);
    Result<ActorId> result = apply(*sim, command);
    poses_are_stale = true;
    if (result) for_recorders([&command](Recorder& each) { each.note_command(command); });
    return result;
  });
}

Status World::Data::order(const Command& command) {
  const Result<ActorId> result = call(command);
  return result ? Status{} : guarded([&result] { return Status(result.error()); });
}

Result<ActorId> World::spawn(const SpawnDef& def) {
  const std::uint32_t kind = index_by_name(data_->sim->setup.kinds, def.kind);
  if (kind == none) return unknown_name("kind", def.kind);
  return data_->call({.type = Command::Type::spawn,
                      .index = kind,
                      .first = def.facing,
                      .second = def.scale,
                      .point = inner(*data_->sim, def.position)});
}

Status World::despawn(ActorId actor) { return data_->order({Command::Type::despawn, actor}); }

Status World::teleport(ActorId actor, Vec3 position) {
  return data_->order({.type = Command::Type::teleport, .actor = actor, .point = inner(*data_->sim, position)});
}

Status World::set_position(ActorId actor, Vec3 position) {
  return guarded([&] {
    Status moved =
        data_->order({.type = Command::Type::set_position, .actor = actor, .point = inner(*data_->sim, position)});
    if (moved) data_->substeps.note_report(actor, data_->due_ticks);
    return moved;
  });
}

Status World::set_view(ActorId actor, float facing, float pitch) {
  return data_->order({.type = Command::Type::set_view, .actor = actor, .first = facing, .second = pitch});
}

Status World::steer(ActorId actor, std::optional<Vec3> velocity) {
  return data_->order({.type = Command::Type::steer,
                       .actor = actor,
                       .index = velocity ? 1U : 0U,
                       .point = inner(*data_->sim, velocity.value_or(Vec3{}))});
}

Status World::set_var(ActorId actor, std::string_view name, const Value& value) {
  return guarded([&]() -> Status {
    const Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    const std::vector<brain::Variable>& variables = sim.data.variables[sim.state.identities[actor.index].kind];
    Command command{.type = Command::Type::set_var, .actor = actor, .index = index_by_name(variables, name)};
    if (command.index == none) return unknown_name("variable", name);
    if (const ValueType type = variables[command.index].type; type != value.type) {
      return Error{ErrorCode::invalid_argument, "the variable '" + std::string(name) + "' holds " + type_name(type) +
                                                    ", not " + type_name(value.type)};
    }
    switch (value.type) {
      case ValueType::number: command.first = value.number; break;
      case ValueType::boolean: command.first = value.boolean ? 1 : 0; break;
      // A copy, as the call may move a text that `var` has lent, and a recording takes it afterwards.
      case ValueType::text: command.text = data_->text_argument.assign(value.text); break;
      case ValueType::point: command.point = inner(sim, value.point); break;
      case ValueType::actor: command.other = value.actor; break;
      case ValueType::points:
        data_->argument.clear();
        for (const Vec3 point : value.points) data_->argument.push_back(inner(sim, point));
        command.points = data_->argument;
    }
    return data_->order(command);
  });
}

Status World::set_target(ActorId actor, ActorId target) {
  return data_->order({Command::Type::set_target, actor, target});
}

Status World::signal(ActorId actor, std::string_view name, ActorId sender, float amount) {
  return data_->order({.type = Command::Type::signal, .actor = actor, .other = sender, .first = amount, .text = name});
}

Status World::noise(Vec3 position, float range, ActorId source) {
  return data_->order(
      {.type = Command::Type::noise, .other = source, .first = range, .point = inner(*data_->sim, position)});
}

Status World::damage(ActorId actor, float amount, ActorId source) {
  // A bullet may well outlive whoever fired it, and still hurts.
  const ActorId sender = data_->sim->state.exists(source) ? source : ActorId{};
  return data_->order({.type = Command::Type::damage, .actor = actor, .other = sender, .first = amount});
}

Status World::set_health(ActorId actor, float health) {
  return data_->order({.type = Command::Type::set_health, .actor = actor, .first = health});
}

Status World::finish(Ticket ticket, bool success) {
  data_->handlers.drop(ticket);
  return data_->order(
      {.type = Command::Type::finish, .actor = ticket.actor, .index = ticket.serial, .first = success ? 1.0F : 0});
}

Status World::set_gate(std::string_view name, bool open) {
  const std::uint32_t gate = index_by_name(data_->sim->data.scene.features.gates, name);
  if (gate == none) return unknown_name("gate", name);
  return data_->order({.type = Command::Type::set_gate, .index = gate, .first = open ? 1.0F : 0});
}

Result<DiscId> World::add_disc(Vec3 centre, float radius) {
  return guarded([&]() -> Result<DiscId> {
    const auto added =
        data_->call({.type = Command::Type::add_disc, .first = radius, .point = inner(*data_->sim, centre)});
    if (!added) return added.error();
    return static_cast<DiscId>(added->index);
  });
}

Status World::remove_disc(DiscId disc) {
  return data_->order({.type = Command::Type::remove_disc, .index = static_cast<std::uint32_t>(disc)});
}

Status World::set_focus(std::span<const Vec3> places) {
  return guarded([&]() -> Status {
    data_->argument.clear();
    for (const Vec3 place : places) data_->argument.push_back(inner(*data_->sim, place));
    return data_->order({.type = Command::Type::set_focus, .points = data_->argument});
  });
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
