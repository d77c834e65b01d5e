#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/nodes.hpp"
#include "author/scene/parts/draft.hpp"
#include "author/scene/parts/variables.hpp"
#include "author/scene/parts/waves.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

/// Counts the actors that are there at the start, against the pools and the limit.
class ActorCounter {
 public:
  ActorCounter(Report& report, const SceneDef& def) : report_(report), def_(def), counts_(def.kinds.size()) {}

  void add(std::size_t kind, std::uint32_t count, Place place) {
    const Traits& traits = def_.kinds[kind].traits;
    if (passes(counts_[kind], count, traits.pool)) {
      report_.error(place, fmt::format("this makes {} actors of the kind '{}', but its `pool` holds {}", counts_[kind],
                                       traits.name, traits.pool));
    }
    if (passes(total_, count, limits::actors))
      report_.error(place, fmt::format("this passes the limit of {} actors", limits::actors));
  }

  /// Adds actors whose count has already been checked.
  void add_known(std::size_t kind, std::uint32_t count) {
    counts_[kind] += count;
    total_ += count;
  }

 private:
  static bool passes(std::uint64_t& sum, std::uint32_t count, std::uint32_t most) {
    sum += count;
    return sum > most && sum - count <= most;
  }

  Report& report_;
  const SceneDef& def_;
  std::vector<std::uint64_t> counts_;
  std::uint64_t total_ = 0;
};

Point place_bodies(Report& report, const Fields& fields, Draft& draft, std::span<const std::size_t> kinds,
                   float scale) {
  const Node* node = fields.get("at");
  if (!node) return {};
  const std::optional<Point> at = read_point(report, draft.names, *node);
  if (!at) return {};
  for (const std::size_t kind : kinds) {
    if (!draft.def.kinds[kind].traits.is_bodiless) draft.placements.push_back({node->place, *at, kind, scale});
  }
  return *at;
}

std::optional<std::string> placing_mark(const Fields& fields, const Names& names) {
  const Node* node = fields.get("at");
  if (!node || !node->is_scalar() || !find_named(names.marks, node->text)) return std::nullopt;
  return std::string(node->text);
}

std::string read_squad_name(Report& report, const Fields& fields, const Names& names) {
  std::string name = fields.name("squad");
  if (!name.empty()) check_squad(report, names, name, fields.get("squad")->place);
  return name;
}

void check_actor_name(Report& report, const Fields& fields, const ActorDef& actor, NameSet& taken) {
  if (actor.name.empty()) return;
  const Place place = fields.get("name")->place;
  if (actor.count != 1) report.error(place, "only one actor can have a name; leave out `name` or `count`");
  if (actor.name.find('#') != std::string::npos) report.error(place, "names with # are kept for unnamed actors");
  if (!taken.insert(actor.name).second) report.error(place, "another actor is already called " + in_quotes(actor.name));
}

/// Its own kind first, and then those of its waves, each once.
std::vector<std::size_t> kinds_of_spawner(const Draft& draft, std::optional<std::size_t> own,
                                          const SpawnerDef& spawner) {
  std::vector<std::size_t> kinds;
  std::set<std::size_t> known;
  const auto add = [&](std::size_t kind) {
    if (known.insert(kind).second) kinds.push_back(kind);
  };
  if (own) add(*own);
  for (const WaveDef& wave : spawner.wave_details) {
    for (const WaveDef::Share& share : wave.kinds) add(draft.kinds.at(share.kind));
  }
  return kinds;
}

void check_spawner_kind(const Fields& fields) {
  const std::vector<const Node*> waves = fields.items("waves");
  const auto gives_kinds = [](const Node* wave) { return wave->entry("kinds") != nullptr; };
  if (std::ranges::none_of(waves, gives_kinds)) {
    fields.needs("kind");
  } else if (!std::ranges::all_of(waves, gives_kinds)) {
    fields.needs("kind", " for the waves that give no `kinds`");
  } else if (fields.count("initial") > 0) {
    fields.needs("kind", " for its `initial` actors");
  }
}

std::vector<brain::Binding> read_spawner_values(Report& report, const Draft& draft, std::span<const std::size_t> kinds,
                                                std::span<const Entry> entries) {
  if (kinds.size() == 1) return read_start_values(report, draft.names, draft.def.kinds[kinds[0]], entries);
  Words names;
  for (const std::size_t kind : kinds) names.emplace_back(draft.def.kinds[kind].traits.name);
  return read_start_values(report, draft.names, names, entries);
}

/// A kind with the traits of the first, and the variables of all.
KindDef joint_kind(Report& report, const Draft& draft, std::span<const std::size_t> kinds, Place place) {
  KindDef joint{draft.def.kinds[kinds[0]].traits};
  for (const std::size_t index : kinds) {
    const KindDef& kind = draft.def.kinds[index];
    if (!report.spend(place, kind.vars.size() / 8)) break;
    joint.traits.is_bodiless = joint.traits.is_bodiless && kind.traits.is_bodiless;
    joint.vars.insert(joint.vars.end(), kind.vars.begin(), kind.vars.end());
    joint.per_actor.insert(joint.per_actor.end(), kind.per_actor.begin(), kind.per_actor.end());
  }
  return joint;
}

brain::Expr read_spawner_condition(Report& report, const Draft& draft, std::span<const std::size_t> kinds,
                                   const Node& node) {
  const KindDef kind = joint_kind(report, draft, kinds, node.place);
  Expressions expressions(report, draft.names, &kind, Expressions::Mode::spawner);
  if (kinds.size() > 1) {
    expressions.skip_sense_checks();
    expressions.read_variables_as_members();
  }
  MaybeExpr condition = expressions.compile({&node}, ValueType::boolean);
  Words states;
  for (const std::size_t index : kinds) {
    const std::optional<brain::NodeDef>& root = draft.def.kinds[index].brain;
    if (!root || expressions.state_uses().empty()) continue;
    each_node(*root, [&](const brain::NodeDef& def) {
      report.spend(node.place, 1);
      for (const brain::StateDef& state : def.states) states.emplace_back(state.name);
    });
  }
  for (const StateUse& use : expressions.state_uses()) {
    if (is_among(states, use.name)) continue;
    report.unknown(use.place,
                   kinds.size() > 1
                       ? "none of the spawner's kinds has the state " + in_quotes(use.name)
                       : fmt::format("the kind '{}' has no state {}", kind.traits.name, in_quotes(use.name)),
                   use.name, states);
  }
  return std::move(condition).value_or(brain::Expr{});
}

}  // namespace

void read_actors(Report& report, const Fields& scene, Draft& draft) {
  ActorCounter counter(report, draft.def);
  NameSet taken;
  for (const Node* item : scene.items("actors")) {
    if (!report.spend(item->place, Report::cost_of_node)) return;
    const Fields fields(report, item, tables::actor);
    const std::optional<std::size_t> index = draft.find_kind(report, fields.get("kind"));
    ActorDef actor;
    actor.name = fields.name("name", definition_of(SymbolType::actor));
    actor.facing = fields.number("facing");
    actor.scale = fields.number("scale");
    actor.count = fields.count("count");
    actor.scatter = fields.number("scatter");
    actor.at = place_bodies(report, fields, draft, {index ? &*index : nullptr, index ? 1U : 0U}, actor.scale);
    actor.mark = placing_mark(fields, draft.names);
    actor.squad = read_squad_name(report, fields, draft.names);
    actor.source = report.source(*item);
    check_actor_name(report, fields, actor, taken);
    const KindDef* kind = index ? &draft.def.kinds[*index] : nullptr;
    if (const Node* own = fields.get("brain"))
      actor.brain = BrainCompiler(report, draft.names, kind, draft.used).compile(*own);
    if (!kind) continue;
    if (!kind->traits.is_bodiless) fields.needs("at");
    if (greater(kind->traits.body.radius, kind->traits.body.height) * actor.scale > limits::body_size) {
      report.error(fields.key_place("scale"),
                   fmt::format("this makes the body larger than the limit of {} m", limits::body_size));
    }
    actor.kind = kind->traits.name;
    actor.vars = read_start_values(report, draft.names, *kind, fields.entries("vars"));
    counter.add(*index, actor.count, fields.key_place("count"));
    if (actor.count > 0) draft.def.actors.push_back(std::move(actor));
  }
}

void read_spawners(Report& report, const Fields& scene, Draft& draft) {
  ActorCounter counter(report, draft.def);
  for (const ActorDef& actor : draft.def.actors) {
    if (const std::size_t* kind = find_named(draft.kinds, actor.kind)) counter.add_known(*kind, actor.count);
  }
  NameSet& taken = draft.spawner_names;
  for (const Node* item : scene.items("spawners")) {
    if (!report.spend(item->place, 2)) return;
    const std::size_t errors = report.errors();
    const Fields fields(report, item, tables::spawner);
    const std::optional<std::size_t> index = draft.find_kind(report, fields.get("kind"));
    SpawnerDef spawner;
    spawner.name = fields.name("name", definition_of(SymbolType::spawner));
    read_waves(report, fields, draft.names, spawner);
    check_spawner_kind(fields);
    const std::vector<std::size_t> kinds = kinds_of_spawner(draft, index, spawner);
    spawner.at = place_bodies(report, fields, draft, kinds, 1);
    spawner.mark = placing_mark(fields, draft.names);
    spawner.squad = read_squad_name(report, fields, draft.names);
    spawner.interval = fields.number("interval");
    spawner.trigger_radius = fields.number("trigger_radius", infinity);
    spawner.patrol_radius = fields.number("patrol_radius");
    spawner.initial = fields.count("initial");
    spawner.loop = fields.boolean("loop");
    spawner.source = report.source(*item);
    if (spawner.waves.empty() && spawner.initial == 0 && report.errors() == errors) {
      report.error(item->place, "a spawner needs `waves`, as in waves: [3, 5], or `initial`");
    }
    if (!spawner.name.empty() && !taken.insert(spawner.name).second) {
      report.error(fields.get("name")->place, "another spawner is already called " + in_quotes(spawner.name));
    }
    if (kinds.empty()) continue;
    const KindDef& kind = draft.def.kinds[kinds[0]];
    spawner.kind = kind.traits.name;
    spawner.vars = read_spawner_values(report, draft, kinds, fields.entries("vars"));
    if (const Node* condition = fields.get("while"))
      spawner.run_while = read_spawner_condition(report, draft, kinds, *condition);
    counter.add(kinds[0], spawner.initial, fields.key_place("initial"));
    draft.def.spawners.push_back(std::move(spawner));
  }
  ByName<int> unnamed;
  for (SpawnerDef& spawner : draft.def.spawners) {
    while (spawner.name.empty()) {
      const int number = ++unnamed[spawner.kind];
      const std::string name = spawner.kind + (number == 1 ? " spawner" : fmt::format(" spawner {}", number));
      if (!taken.insert(name).second) continue;
      spawner.name = name;
      draft.unnamed_spawners.emplace(name, spawner.kind);
    }
  }
}

}  // namespace skulk::scene
