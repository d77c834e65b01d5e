#include "runtime/brain/scope.hpp"
#include "tools/common/wording.hpp"
#include "tools/server/actors.hpp"
#include "tools/server/brain_parts.hpp"
#include "tools/server/views.hpp"
#include "tools/why/expression.hpp"

namespace skulk::server {
namespace {

std::string value_text(const World& world, const Value& value) {
  const bool flat = !world.pack().is_3d();
  switch (value.type) {
    case ValueType::number: return tools::short_number(value.number);
    case ValueType::boolean: return value.boolean ? "true" : "false";
    case ValueType::text: return std::string(value.text);
    case ValueType::point: return tools::point_text(from_level_form(value.point, flat), flat);
    case ValueType::points: return tools::counted(value.points.size(), "point");
    case ValueType::actor: break;
  }
  return value.actor ? world.name(value.actor) : "nobody";
}

void write_variables(tools::Json& json, const World& world, const Simulation& sim, ActorId actor) {
  json.key("vars").begin_array();
  for (const brain::Variable& variable : sim.data.variables[sim.state.identities[actor.index].kind]) {
    const Result<Value> value = world.var(actor, variable.name);
    json.begin_array().text(variable.name).text(value ? value_text(world, *value) : "not set").end_array();
  }
  json.end_array();
}

void write_senses(tools::Json& json, const World& world, Simulation& sim, Slot slot) {
  constexpr std::size_t most_contacts = 12;
  const Perception& perception = sim.state.perceptions[slot];
  json.key("watched").boolean(perception.watchers > 0).key("hears").boolean(perception.hears_until > sim.state.now());
  if (perception.has_last_known != 0)
    write_point(json.key("last_known").begin_array(), perception.last_known).end_array();
  json.key("contacts").begin_array();
  std::size_t written = 0;
  for (const Contact& contact : sim.state.contacts_of(slot)) {
    const bool is_target = contact.other == perception.target;
    if (!is_target && ++written > most_contacts) continue;
    const char* how = contact.visibility > 0 ? "sees" : contact.heard_until > sim.state.now() ? "hears" : "remembers";
    json.begin_object().key("actor").whole(number_of(contact.other)).key("name").text(world.name(contact.other));
    json.key("how").text(how).key("is_target").boolean(is_target);
    json.key("distance").number(distance(contact.at, sim.state.body(slot).position), 1).end_object();
  }
  json.end_array();
}

void write_running(tools::Json& json, Simulation& sim, Slot slot) {
  const std::uint32_t index = sim.state.brain_states[slot].brain;
  const brain::Brain& brain = sim.data.brains[index];
  const BrainParts parts(root_of(sim.data, index));
  const std::uint32_t* memory = sim.scope(slot).memory();
  json.key("brain").whole(index).key("running").begin_array();
  for (brain::NodeId node = 0; node < brain.own_nodes; ++node) {
    if (brain::has_bit(memory + brain.bits_at, node)) json.whole(parts.number(brain.origins[node]));
  }
  for (const brain::Machine& machine : brain.machines) {
    if (machine.node >= brain.own_nodes) break;
    if (const brain::MachineState* state = brain::state_of(brain, memory, machine)) {
      json.whole(parts.number(brain.origins[machine.node]->states.data() + (state - machine.states.data())));
    }
  }
  json.end_array();
}

}  // namespace

void write_actor(tools::Json& json, const World& world, ActorId actor) {
  const Result<ActorInfo> info = world.info(actor);
  if (!info) {
    json.null();
    return;
  }
  Simulation& sim = Internals::simulation(world);
  json.begin_object().key("id").whole(number_of(actor)).key("name").text(world.name(actor));
  json.key("kind").whole(info->pose.kind).key("state").text(info->state).key("action").text(info->action);
  write_point(json.key("at").begin_array(), sim.state.body(actor.index).position).end_array();
  json.key("speed").number(info->pose.speed, 1).key("dead").boolean(info->pose.dead);
  json.key("health").number(info->health, 1).key("max_health").number(info->max_health, 1);
  write_variables(json, world, sim, actor);
  write_senses(json, world, sim, actor.index);
  write_running(json, sim, actor.index);
  json.end_object();
}

}  // namespace skulk::server
