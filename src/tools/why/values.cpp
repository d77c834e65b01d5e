#include "tools/why/values.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

#include "runtime/state/stats.hpp"
#include "tools/common/json.hpp"
#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/readings.hpp"

namespace skulk::tools {
namespace {

std::optional<std::string> stored_text(const World& world, brain::ReadOnlyBlackboard blackboard,
                                       const brain::Variable& variable) {
  const Simulation& sim = simulation_of(world);
  const std::uint32_t at = variable.offset;
  switch (variable.type) {
    case ValueType::number: return short_number(blackboard.number(at));
    case ValueType::boolean: return blackboard.number(at) != 0 ? "true" : "false";
    case ValueType::text: return std::string(sim.setup.texts.value(blackboard.text(at), sim.state.texts));
    case ValueType::actor:
      return actor_text(world, sim.state.exists(blackboard.actor(at)) ? blackboard.actor(at) : ActorId{});
    case ValueType::points: return counted(blackboard.list_size(at, variable.capacity), "point");
    case ValueType::point: break;
  }
  return blackboard.has_point(at) ? std::optional(point_text(blackboard.point(at), sim.setup.flat)) : std::nullopt;
}

std::vector<NamedValue> stored_values(const World& world, const std::uint32_t* words,
                                      std::span<const brain::Variable> variables) {
  std::vector<NamedValue> values;
  values.reserve(variables.size());
  for (const brain::Variable& variable : variables) {
    values.push_back({variable.name, stored_text(world, brain::ReadOnlyBlackboard(words), variable),
                      variable.type == ValueType::text});
  }
  return values;
}

std::string stat_name(const Traits& kind, const brain::StatDef& def) {
  using enum brain::StatDef::Part;
  switch (def.part) {
    case body: return "body." + def.key;
    case sight: return "sight." + def.key;
    case cone: return fmt::format("sight.cones.{}.{}", def.index, def.key);
    case hearing: return "hearing";
    case health: return "health." + def.key;
    case strike: return fmt::format("strikes.{}.{}", kind.strikes[def.index].name, def.key);
    case projectile: return fmt::format("strikes.{}.projectile.{}", kind.strikes[def.index].name, def.key);
  }
  return {};
}

}  // namespace

std::vector<NamedValue> variable_values(const World& world, Slot slot) {
  const Simulation& sim = simulation_of(world);
  return stored_values(world, memory_of(world, slot), sim.data.variables[sim.state.identities[slot].kind]);
}

std::vector<NamedValue> global_values(const World& world) {
  const Simulation& sim = simulation_of(world);
  return stored_values(world, sim.state.globals.data(), sim.data.globals);
}

std::vector<StatValue> stat_values(const World& world, Slot slot) {
  const Simulation& sim = simulation_of(world);
  const std::uint32_t index = sim.state.identities[slot].kind;
  const Kind& kind = sim.setup.kinds[index];
  const brain::Brain& brain = sim.brain_of(slot);
  const brain::Scope scope = peek_at(world, slot, brain.expressions);
  std::vector<StatValue> values;
  for (std::size_t i = 0; i < brain.stats.size(); ++i) {
    const brain::Stat& stat = brain.stats[i];
    const brain::StatDef& def = sim.data.scene.kinds[index].stats[i];
    const std::string expression = expression_text(def.value, sim.setup.flat);
    if (stat.number == &kind.health.max) {
      values.push_back({stat_name(kind, def), expression, max_health_of(sim.state, sim.setup, slot), "", true});
    } else {
      values.push_back({stat_name(kind, def), expression, clamp(scope.number(stat.code), stat.least, stat.most),
                        readings_text(world, scope, stat.code)});
    }
  }
  return values;
}

std::optional<SquadView> squad_view(const World& world, ActorId actor) {
  const Simulation& sim = simulation_of(world);
  const State& state = sim.state;
  const auto own = std::ranges::find(state.squad_members, actor, &SquadMember::actor);
  if (own == state.squad_members.end()) return std::nullopt;
  const std::uint32_t named = state.squads[own->squad].named;
  SquadView squad{named != none ? sim.data.scene.squads[named].name : ""};
  for (const SquadMember& member : state.squad_members) {
    if (member.squad == own->squad && state.is_alive(member.actor)) squad.members.push_back(member.actor);
  }
  squad.values = stored_values(world, state.squad_memory.data() + std::size_t{own->squad} * sim.setup.squad_words,
                               sim.data.squad_variables);
  return squad;
}

std::string threat_text(const World& world, Slot slot) {
  const Simulation& sim = simulation_of(world);
  const Threat* threat = threat_to(sim.state, slot);
  if (threat == nullptr) return {};
  const Projectile& projectile = *find_projectile(sim.state, threat->projectile);
  return fmt::format("`{}` from {} is {} away", sim.setup.kinds[projectile.kind].strikes[projectile.strike].name,
                     actor_text(world, projectile.owner), time_text(threat->arrives_at - sim.state.now(), sim.setup));
}

}  // namespace skulk::tools
