// The calls that read or set variables by name: an actor's, a squad's, the globals, and a spawn's start values.
#include <algorithm>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/sim/dispatch.hpp"

namespace skulk {
namespace {

const char* type_name(ValueType type) {
  constexpr const char* names[] = {"a number", "a boolean", "a text", "a point", "a list of points", "an actor"};
  return type <= ValueType::actor ? names[static_cast<std::size_t>(type)] : "an unknown type";
}

VariableNames names_of_kind(const PackData& data, std::uint32_t kind) {
  return {"variable", data.variables[kind], data.scene.kinds[kind].per_actor};
}

VariableNames names_of_globals(const PackData& data) { return {"global", data.globals, data.scene.per_actor_globals}; }

VariableNames names_of_squads(const PackData& data) { return {"squad variable", data.squad_variables, {}}; }

Error misused(const VariableNames& names, std::string_view name, const std::string& problem) {
  return {ErrorCode::invalid_argument, "the " + std::string(names.noun) + " '" + std::string(name) + "' " + problem};
}

Result<std::uint32_t> variable_index(const VariableNames& names, std::string_view name) {
  if (const std::uint32_t index = index_by_name(names.variables, name); index != none) return index;
  if (std::ranges::find(names.per_actor, name) == names.per_actor.end()) return unknown_name(names.noun, name);
  return misused(names, name, "is `per_actor`: it holds a number for each actor, which only the scene can read or set");
}

}  // namespace

Result<Command> World::Data::assignment(const VariableNames& names, std::string_view name, const Value& value) {
  const Result<std::uint32_t> index = variable_index(names, name);
  if (!index) return index.error();
  if (const ValueType type = names.variables[*index].type; type != value.type)
    return misused(names, name, std::string("holds ") + type_name(type) + ", not " + type_name(value.type));
  Command command{.type = Command::Type::set_var, .index = *index};
  switch (value.type) {
    case ValueType::number: command.first = value.number; break;
    case ValueType::boolean: command.first = value.boolean ? 1 : 0; break;
    // A copy, as the call may move a text that `var` has lent, and a recording takes it afterwards.
    case ValueType::text: command.text = text_argument.assign(value.text); break;
    case ValueType::point: command.point = inner(value.point); break;
    case ValueType::points: command.points = inner(value.points); break;
    case ValueType::actor: command.other = value.actor;
  }
  return command;
}

Result<Value> World::Data::read(const VariableNames& names, brain::ReadOnlyBlackboard blackboard,
                                std::string_view name) {
  const Result<std::uint32_t> index = variable_index(names, name);
  if (!index) return index.error();
  const brain::Variable& variable = names.variables[*index];
  const std::uint32_t offset = variable.offset;
  switch (variable.type) {
    case ValueType::number: return Value(blackboard.number(offset));
    case ValueType::boolean: return Value(blackboard.number(offset) != 0);
    case ValueType::text: return Value(sim->setup.texts.value(blackboard.text(offset), sim->state.texts));
    case ValueType::point: return Value(to_level_form(blackboard.point(offset), sim->setup.flat));
    case ValueType::actor: return Value(blackboard.actor(offset));
    case ValueType::points: break;
  }
  answer.clear();
  for (std::uint32_t i = 0; i < blackboard.list_size(offset, variable.capacity); ++i)
    answer.push_back(to_level_form(blackboard.list_item(offset, i), sim->setup.flat));
  return Value(std::span<const Vec3>(answer));
}

Result<Value> World::var(ActorId actor, std::string_view name) const {
  return guarded([&]() -> Result<Value> {
    const Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    return data_->read(names_of_kind(sim.data, sim.state.identities[actor.index].kind),
                       sim.scope(actor.index).blackboard(), name);
  });
}

Result<Value> World::global(std::string_view name) const {
  return guarded([&] {
    const Simulation& sim = *data_->sim;
    return data_->read(names_of_globals(sim.data), brain::ReadOnlyBlackboard(sim.state.globals.data()), name);
  });
}

Result<Value> World::squad_var(SquadId squad, std::string_view name) const {
  return guarded([&]() -> Result<Value> {
    const Simulation& sim = *data_->sim;
    if (const Status checked = check_squad(sim.state, squad); !checked) return checked.error();
    const std::uint32_t* words = sim.state.squad_memory.data() + std::size_t{squad.index} * sim.setup.squad_words;
    return data_->read(names_of_squads(sim.data), brain::ReadOnlyBlackboard(words), name);
  });
}

Status World::set_var(ActorId actor, std::string_view name, const Value& value) {
  return guarded([&]() -> Status {
    const Simulation& sim = *data_->sim;
    if (!sim.state.exists(actor)) return stale(actor);
    const Result<Command> set =
        data_->assignment(names_of_kind(sim.data, sim.state.identities[actor.index].kind), name, value);
    if (!set) return set.error();
    return data_->order(
        commands::set_var(actor, set->index, set->first, set->text, set->point, set->points, set->other));
  });
}

Status World::set_global(std::string_view name, const Value& value) {
  return guarded([&]() -> Status {
    const Result<Command> set = data_->assignment(names_of_globals(data_->sim->data), name, value);
    if (!set) return set.error();
    return data_->order(commands::set_global(set->index, set->first, set->text, set->point, set->points, set->other));
  });
}

Status World::set_squad_var(SquadId squad, std::string_view name, const Value& value) {
  return guarded([&]() -> Status {
    const Result<Command> set = data_->assignment(names_of_squads(data_->sim->data), name, value);
    if (!set) return set.error();
    return data_->order(
        commands::set_squad_var(squad, set->index, set->first, set->text, set->point, set->points, set->other));
  });
}

Result<ActorId> World::spawn(const SpawnDef& def) {
  return guarded([&]() -> Result<ActorId> {
    const PackData& pack = data_->sim->data;
    std::uint32_t kind = index_by_name(pack.setup.kinds, def.kind);
    std::uint32_t source = kind;
    if (!def.name.empty()) {
      const std::uint32_t entry = index_by_name(pack.scene.actors, def.name);
      if (entry == none) return unknown_name("actor", def.name);
      if (!def.kind.empty() && kind != pack.actors[entry].kind) {
        return Error{ErrorCode::invalid_argument, "'" + std::string(def.name) + "' is of the kind '" +
                                                      pack.scene.actors[entry].kind + "' in the scene"};
      }
      kind = pack.actors[entry].kind;
      source = static_cast<std::uint32_t>(pack.kinds.size()) + entry;
    }
    if (kind == none) return unknown_name("kind", def.kind);
    Bytes& values = data_->start_values;
    values.clear();
    for (const NamedValue& each : def.vars) {
      const Result<Command> set = data_->assignment(names_of_kind(data_->sim->data, kind), each.name, each.value);
      if (!set) return set.error();
      append_command(values, *set);
    }
    return data_->make<ActorId>(commands::spawn(source, data_->inner(def.position), def.facing, def.scale,
                                                {reinterpret_cast<const char*>(values.data()), values.size()}));
  });
}

}  // namespace skulk
