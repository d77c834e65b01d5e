#include <fmt/format.h>

#include "author/files/text.hpp"
#include "author/scene/brain/nodes.hpp"
#include "author/scene/parts/draft.hpp"
#include "author/scene/parts/variables.hpp"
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

Point place_body(Report& report, const Fields& fields, Draft& draft, std::optional<std::size_t> kind, float scale) {
  const Node* node = fields.get("at");
  const std::optional<Point> at = node ? read_point(report, draft.names, *node) : std::nullopt;
  if (at && kind) draft.placements.push_back({node->place, *at, *kind, scale});
  return at.value_or(Point{});
}

void check_actor_name(Report& report, const Fields& fields, const ActorDef& actor, NameSet& taken) {
  if (actor.name.empty()) return;
  const Place place = fields.get("name")->place;
  if (actor.count != 1) report.error(place, "only one actor can have a name; leave out `name` or `count`");
  if (actor.name.find('#') != std::string::npos) report.error(place, "names with # are kept for unnamed actors");
  if (!taken.insert(actor.name).second) report.error(place, "another actor is already called " + in_quotes(actor.name));
}

brain::Expr read_spawner_condition(Report& report, const Draft& draft, const KindDef& kind, const Node& node) {
  Expressions expressions(report, draft.names, &kind, Expressions::Mode::spawner);
  MaybeExpr condition = expressions.compile({&node}, ValueType::boolean);
  Words states;
  if (kind.brain && !expressions.state_uses().empty()) {
    each_node(*kind.brain, [&](const brain::NodeDef& def) {
      report.spend(node.place, 1);
      for (const brain::StateDef& state : def.states) states.emplace_back(state.name);
    });
  }
  for (const StateUse& use : expressions.state_uses()) {
    if (is_among(states, use.name)) continue;
    report.unknown(use.place, fmt::format("the kind '{}' has no state {}", kind.traits.name, in_quotes(use.name)),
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
    actor.at = place_body(report, fields, draft, index, actor.scale);
    actor.source = report.source(*item);
    check_actor_name(report, fields, actor, taken);
    const KindDef* kind = index ? &draft.def.kinds[*index] : nullptr;
    if (const Node* own = fields.get("brain"))
      actor.brain = BrainCompiler(report, draft.names, kind, draft.used).compile(*own);
    if (!kind) continue;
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
    spawner.at = place_body(report, fields, draft, index, 1);
    for (const Node* wave : fields.items("waves")) {
      spawner.waves.push_back(static_cast<std::uint32_t>(read_number(report, fields.key("waves"), *wave).value_or(1)));
    }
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
    if (!index) continue;
    const KindDef& kind = draft.def.kinds[*index];
    spawner.kind = kind.traits.name;
    spawner.vars = read_start_values(report, draft.names, kind, fields.entries("vars"));
    if (const Node* condition = fields.get("while"))
      spawner.run_while = read_spawner_condition(report, draft, kind, *condition);
    counter.add(*index, spawner.initial, fields.key_place("initial"));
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
