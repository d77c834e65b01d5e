// Reflection on a pack. It reads only what every version of the pack format holds.
#include <algorithm>
#include <map>
#include <set>

#include <utility>
#include "runtime/actions/catalogue.hpp"
#include "runtime/api/guarded.hpp"
#include "runtime/pack/pack_data.hpp"

namespace skulk {
namespace {

using SortedNames = std::set<std::string>;

/// The names that brains use: those of one kind, or of the whole scene.
struct UsedNames {
  SortedNames states;
  SortedNames signals;
  SortedNames cues;
  SortedNames emits;
};

std::vector<std::string> as_list(const SortedNames& names) { return {names.begin(), names.end()}; }

/// As a scene writes it, from its strike or else from its kind.
std::string key_of(const brain::StatDef& stat) {
  using Part = brain::StatDef::Part;
  switch (stat.part) {
    case Part::body: return "body." + stat.key;
    case Part::sight: return "sight." + stat.key;
    case Part::cone: return "sight.cones." + std::to_string(stat.index) + "." + stat.key;
    case Part::hearing: return "hearing";
    case Part::health: return "health." + stat.key;
    case Part::projectile: return "projectile." + stat.key;
    case Part::strike: break;
  }
  return stat.key;
}

/// Of one of the kind's strikes, or for `none` of the rest.
std::vector<std::string> computed_keys(const KindDef& kind, std::uint32_t strike) {
  using Part = brain::StatDef::Part;
  SortedNames keys;
  for (const brain::StatDef& stat : kind.stats) {
    const bool is_of_strike = stat.part == Part::strike || stat.part == Part::projectile;
    if (strike == (is_of_strike ? stat.index : none)) keys.insert(key_of(stat));
  }
  return as_list(keys);
}

StrikeInfo strike_info(const KindDef& kind, std::uint32_t index) {
  const StrikeDef& strike = kind.traits.strikes[index];
  const ProjectileDef& flight = strike.projectile;
  return {.name = strike.name,
          .damage = strike.damage,
          .range = strike.range,
          .windup = strike.windup,
          .recover = strike.recover,
          .arc = strike.arc,
          .hits_all = strike.hits_all,
          .push = strike.push,
          .signal = strike.signal,
          .friendly_fire = strike.friendly_fire,
          .speed = flight.speed,
          .radius = flight.radius,
          .lead = flight.lead,
          .spread = flight.spread,
          .count = flight.count,
          .gravity = flight.gravity,
          .blast = flight.blast,
          .by_host = flight.by_host,
          .computed = computed_keys(kind, index)};
}

std::vector<ConeInfo> cones_of(const SightDef& sight) {
  std::vector<ConeInfo> cones;
  cones.reserve(sight.cones.size());
  for (const ConeDef& cone : sight.cones) cones.push_back({cone.range, cone.fov});
  if (cones.empty() && sight.range > 0) cones.push_back({sight.range, sight.fov});
  return cones;
}

class SceneInfoBuilder {
 public:
  explicit SceneInfoBuilder(const PackData& data) : data_(data), scene_(data.scene), by_kind_(scene_.kinds.size()) {}

  SceneInfo build() {
    for (const brain::Brain& brain : data_.brains) read_brain(brain, by_kind_[brain.kind]);
    add_awaited_signals(data_.expressions, all_.signals);
    for (const nav::Link& link : scene_.features.links) {
      add_parameter(link.action, data_.setup.texts[word::from], ValueType::point);
      add_parameter(link.action, data_.setup.texts[word::to], ValueType::point);
    }

    SceneInfo info;
    for (std::size_t kind = 0; kind < scene_.kinds.size(); ++kind) {
      const UsedNames& used = by_kind_[kind];
      info.kinds.push_back(kind_info(scene_.kinds[kind], used));
      all_.signals.insert(used.signals.begin(), used.signals.end());
      all_.cues.insert(used.cues.begin(), used.cues.end());
      all_.emits.insert(used.emits.begin(), used.emits.end());
      for (const StrikeDef& strike : scene_.kinds[kind].traits.strikes) {
        if (!strike.signal.empty()) all_.signals.insert(strike.signal);
      }
    }
    for (const std::string& action : scene_.game_actions) info.actions.push_back({action, parameters_[action]});
    info.signals = as_list(all_.signals);
    info.cues = as_list(all_.cues);
    info.emits = as_list(all_.emits);
    add_places(info);
    for (const brain::Binding& global : scene_.globals) info.globals.push_back(variable_info(global));
    for (const SquadDef& def : scene_.squads) {
      SquadInfo squad{def.name};
      for (const brain::Binding& variable : def.vars) squad.variables.push_back(variable_info(variable));
      info.squads.push_back(std::move(squad));
    }
    return info;
  }

 private:
  Vec3 outer(Point point) const { return to_level_form(point, data_.setup.flat); }

  void add_awaited_signals(const brain::Expressions& expressions, SortedNames& signals) const {
    for (const brain::Code& code : expressions.codes) {
      if (code.op == brain::Op::got) signals.emplace(data_.setup.texts[code.a]);
    }
  }

  void add_parameter(const std::string& action, std::string_view name, ValueType type) {
    std::vector<ActionParameter>& known = parameters_[action];
    if (index_by_name(known, name) == none) known.push_back({std::string(name), type});
  }

  void read_node(const brain::NodeDef& node, UsedNames& used) {
    for (const brain::StateDef& state : node.states) used.states.insert(state.name);
    if (node.type == brain::NodeType::call) {
      for (const brain::Binding& argument : node.arguments)
        add_parameter(node.what, argument.name, argument.value.type);
    }
    if (const brain::Expr* signal = actions::argument_of(node, brain::ParamType::signal))
      all_.signals.insert(signal->text);
    if (const brain::Expr* label = actions::argument_of(node, brain::ParamType::label)) {
      const std::optional<EventType> event = actions::action_of(node)->sends;
      if (event == EventType::cue) used.cues.insert(label->text);
      if (event == EventType::emit) used.emits.insert(label->text);
    }
  }

  void read_brain(const brain::Brain& brain, UsedNames& used) {
    add_awaited_signals(brain.expressions, used.signals);
    for (const brain::NodeDef* node : brain.origins) read_node(*node, used);
  }

  KindInfo kind_info(const KindDef& def, const UsedNames& used) const {
    KindInfo kind{.name = def.traits.name,
                  .team = def.traits.team,
                  .states = as_list(used.states),
                  .signals = as_list(used.signals),
                  .cues = as_list(used.cues),
                  .emits = as_list(used.emits),
                  .bodiless = def.traits.is_bodiless,
                  .computed = computed_keys(def, none),
                  .radius = def.traits.body.radius,
                  .height = def.traits.body.height,
                  .by_host = def.traits.body.by_host,
                  .cones = cones_of(def.traits.sight)};
    for (const brain::Binding& variable : def.vars) kind.variables.push_back(variable_info(variable));
    for (std::uint32_t i = 0; i < def.traits.strikes.size(); ++i) kind.strikes.push_back(strike_info(def, i));
    return kind;
  }

  VariableInfo variable_info(const brain::Binding& def) const {
    const brain::Expr& start = def.value;
    VariableInfo variable{def.name, start.type};
    switch (start.type) {
      case ValueType::number: variable.number = start.number; break;
      case ValueType::boolean: variable.boolean = start.number != 0; break;
      case ValueType::text:
      case ValueType::actor: variable.text = start.text; break;
      case ValueType::point:
      case ValueType::points:
        for (const Point point : start.points) variable.points.push_back(outer(point));
    }
    return variable;
  }

  void add_places(SceneInfo& info) const {
    for (std::size_t i = 0; i < scene_.actors.size(); ++i) {
      const ActorDef& actor = scene_.actors[i];
      if (!actor.name.empty()) info.actors.push_back({actor.name, data_.actors[i].kind, outer(actor.at), actor.squad});
    }
    for (const MarkDef& mark : scene_.marks) info.marks.push_back({mark.name, outer(mark.at), mark.radius});
    for (const nav::Gate& gate : scene_.features.gates) info.gates.push_back({gate.name, gate.open});
    for (std::size_t i = 0; i < scene_.spawners.size(); ++i) {
      const SpawnerDef& spawner = scene_.spawners[i];
      std::vector<std::uint32_t> kinds;
      for (const SpawnTemplate& each : data_.spawners[i].spawn_templates) kinds.push_back(each.kind);
      info.spawners.push_back(
          {spawner.name, data_.spawners[i].kind, outer(spawner.at), std::move(kinds), spawner.squad});
    }
  }

  const PackData& data_;
  const SceneDef& scene_;
  std::vector<UsedNames> by_kind_;
  UsedNames all_;
  std::map<std::string, std::vector<ActionParameter>> parameters_;  ///< By the name of the action.
};

}  // namespace

Result<SceneInfo> Pack::info() const {
  return guarded([&]() -> Result<SceneInfo> { return SceneInfoBuilder(*data_).build(); });
}

}  // namespace skulk
