#include "tools/server/routes/actor_details.hpp"

#include <algorithm>

#include "runtime/state/stats.hpp"
#include "tools/common/json.hpp"
#include "tools/common/world_access.hpp"
#include "tools/server/brain_parts.hpp"
#include "tools/server/routes/conditions.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/values.hpp"

namespace skulk::server {
namespace {

std::vector<VariableText> texts_of(const std::vector<tools::NamedValue>& values) {
  std::vector<VariableText> texts;
  texts.reserve(values.size());
  for (const tools::NamedValue& value : values) texts.push_back({value.name, value.text.value_or("not set")});
  return texts;
}

void add_per_actor_values(const World& world, Slot owner, std::vector<VariableText>& variables) {
  constexpr std::size_t most_entries = 24;
  const std::vector<tools::PerActorValue> entries = tools::per_actor_values(world, owner);
  for (const tools::PerActorValue& entry : std::span(entries).first(std::min(entries.size(), most_entries)))
    variables.push_back({entry.name, tools::short_number(entry.value)});
}

std::vector<VariableText> variables_of(const World& world, Slot slot) {
  std::vector<VariableText> variables = texts_of(tools::variable_values(world, slot));
  add_per_actor_values(world, slot, variables);
  return variables;
}

std::vector<StatInfo> stats_of(const World& world, Slot slot) {
  std::vector<StatInfo> stats;
  for (const tools::StatValue& stat : tools::stat_values(world, slot))
    stats.push_back({stat.name, stat.expression, tools::amount_text(stat.value)});
  return stats;
}

std::optional<SquadInfo> squad_of(const World& world, ActorId actor) {
  constexpr std::size_t most_members = 24;
  const std::optional<tools::SquadView> squad = tools::squad_view(world, actor);
  if (!squad) return std::nullopt;
  SquadInfo info{
      .name = squad->name, .size = static_cast<std::uint32_t>(squad->members.size()), .vars = texts_of(squad->values)};
  for (const ActorId member : std::span(squad->members).first(std::min(squad->members.size(), most_members)))
    info.members.push_back({member, world.name(member)});
  return info;
}

std::vector<PlanInfo> plans_of(const World& world, const Simulation& sim, Slot slot) {
  const brain::Brain& brain = sim.brain_of(slot);
  std::vector<PlanInfo> plans;
  if (brain.plans.empty()) return plans;
  const BrainParts parts(sim.data, sim.state.brain_states[slot].brain);
  for (const brain::Plan& plan : brain.plans) {
    if (plan.node >= brain.own_nodes) continue;
    const brain::StepsPlanned planned = brain::steps_planned(brain, tools::memory_of(world, slot), plan);
    if (planned.steps.empty()) continue;
    plans.push_back({.current = planned.current});
    for (const std::uint8_t step : planned.steps)
      plans.back().steps.push_back(parts.number(&brain.origins[plan.node]->children[step]));
  }
  return plans;
}

std::vector<ContactInfo> contact_list(const World& world, const Simulation& sim, Slot slot) {
  constexpr std::size_t most_contacts = 12;
  std::vector<ContactInfo> contacts;
  std::size_t others = 0;
  for (const Contact& contact : tools::contacts_of(world, slot)) {
    const bool is_target = contact.other == sim.state.perceptions[slot].target;
    if (!is_target && ++others > most_contacts) continue;
    const Sense unseen = contact.heard_until > sim.state.now() ? Sense::hears : Sense::remembers;
    contacts.push_back({contact.other, world.name(contact.other), contact.visibility > 0 ? Sense::sees : unseen,
                        is_target, distance(contact.at, sim.state.body(slot).position)});
  }
  for (const Relation& row : relations_of(sim.state, slot)) {
    const bool is_partial = row.key == Relation::awareness && row.value < 1;
    if (!sim.state.exists(row.other) || !(is_partial || row.key == Relation::noticed)) continue;
    auto known = std::ranges::find(contacts, row.other, &ContactInfo::actor);
    if (known == contacts.end()) {
      if (++others > most_contacts) continue;
      known = contacts.insert(known,
                              {row.other, world.name(row.other), is_partial ? Sense::suspects : Sense::notices, false,
                               distance(sim.state.body(row.other.index).position, sim.state.body(slot).position)});
    }
    if (is_partial) known->awareness = row.value;
  }
  return contacts;
}

std::vector<std::uint32_t> running_parts(const World& world, const Simulation& sim, Slot slot) {
  const std::uint32_t index = sim.state.brain_states[slot].brain;
  const brain::Brain& brain = sim.data.brains[index];
  const BrainParts parts(sim.data, index);
  const std::uint32_t* memory = tools::memory_of(world, slot);
  std::vector<std::uint32_t> running;
  for (brain::NodeId node = 0; node < brain.own_nodes; ++node) {
    if (brain::has_bit(memory + brain.bits_at, node)) running.push_back(parts.number(brain.origins[node]));
  }
  for (const brain::Machine& machine : brain.machines) {
    if (machine.node >= brain.own_nodes) break;
    if (const brain::MachineState* state = brain::state_of(brain, memory, machine)) {
      running.push_back(parts.number(brain.origins[machine.node]->states.data() + (state - machine.states.data())));
    }
  }
  return parts.with_ancestors(running);
}

}  // namespace

std::string_view name_of_sense(Sense sense) {
  switch (sense) {
    case Sense::sees: return "sees";
    case Sense::hears: return "hears";
    case Sense::remembers: return "remembers";
    case Sense::suspects: return "suspects";
    case Sense::notices: return "notices";
  }
  return {};
}

std::vector<VariableText> globals_of(const World& world) {
  std::vector<VariableText> globals = texts_of(tools::global_values(world));
  add_per_actor_values(world, none, globals);
  return globals;
}

std::vector<NamedActor> directors_of(const World& world) {
  constexpr std::size_t most_directors = 100;
  const Simulation& sim = tools::simulation_of(world);
  std::vector<NamedActor> directors;
  for (const Slot slot : sim.state.living) {
    if (is_bodiless(sim.state, sim.setup, slot) && directors.size() < most_directors)
      directors.push_back({sim.state.id(slot), world.name(sim.state.id(slot))});
  }
  return directors;
}

std::optional<ActorDetails> details_of(const World& world, ActorId actor) {
  const Result<ActorInfo> info = world.info(actor);
  if (!info) return std::nullopt;
  const Simulation& sim = tools::simulation_of(world);
  const Perception& perception = sim.state.perceptions[actor.index];
  return ActorDetails{
      .id = actor,
      .name = world.name(actor),
      .kind = info->pose.kind,
      .state = std::string(info->state),
      .action = std::string(info->action),
      .at = sim.state.body(actor.index).position,
      .speed = info->pose.speed,
      .dead = info->pose.dead,
      .health = if_finite<1>(info->health),
      .max_health = if_finite<1>(info->max_health),
      .vars = variables_of(world, actor.index),
      .stats = stats_of(world, actor.index),
      .squad = squad_of(world, actor),
      .is_director = is_bodiless(sim.state, sim.setup, actor.index),
      .threat = tools::threat_text(world, actor.index),
      .conditions = conditions_of(world, actor),
      .watched = perception.watchers > 0,
      .hears = perception.hears_until > sim.state.now(),
      .last_known = perception.has_last_known != 0 ? std::optional(perception.last_known) : std::nullopt,
      .contacts = contact_list(world, sim, actor.index),
      .brain = sim.state.brain_states[actor.index].brain,
      .running = running_parts(world, sim, actor.index),
      .plans = plans_of(world, sim, actor.index),
  };
}

}  // namespace skulk::server
