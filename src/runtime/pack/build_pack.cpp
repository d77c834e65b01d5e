#include <algorithm>
#include <array>
#include <cmath>

#include "runtime/actions/catalogue.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/brain/builder.hpp"
#include "runtime/pack/pack_data.hpp"
#include "runtime/pack/variable_layout.hpp"
#include "runtime/state/actor_set.hpp"

#include "runtime/pack/combat_needs.hpp"

namespace skulk {
namespace {

class PackBuilder {
 public:
  explicit PackBuilder(PackData& data)
      : data_(data), scene_(data.scene), setup_(data.setup), build_{setup_.texts, actions::find_action} {}

  Status run() {
    setup_.tick_rate = scene_.tick_rate;
    setup_.dt = 1 / static_cast<float>(scene_.tick_rate);
    setup_.poll_interval = std::max<Tick>(scene_.tick_rate / 10, 1);
    setup_.flat = data_.level == nullptr || data_.level->ground.flat;
    setup_.team_count = static_cast<std::uint32_t>(scene_.teams.size());
    for (std::uint32_t i = 0; i < scene_.actors.size(); ++i) build_.actors.emplace(scene_.actors[i].name, i);
    for (std::uint32_t i = 0; i < scene_.features.gates.size(); ++i)
      build_.gates.emplace(scene_.features.gates[i].name, i);
    for (const nav::Link& link : scene_.features.links) {
      setup_.link_actions.push_back(setup_.texts.add(link.action));
    }

    for (std::uint32_t i = 0; i < scene_.features.areas.size(); ++i)
      build_.areas.emplace(scene_.features.areas[i].name, i);
    name_sets();
    lay_out_variables(data_);
    build_.globals = data_.globals;
    build_.squad_variables = data_.squad_variables;
    for (std::uint32_t i = 0; i < scene_.squads.size(); ++i) build_.squads.emplace(scene_.squads[i].name, i);
    // Brains point to their kinds' numbers.
    setup_.kinds.reserve(scene_.kinds.size());
    build_.kind_variables = data_.variables;
    build_.shared = &data_.shared;

    for (const KindDef& kind : scene_.kinds) build_kind(kind);
    for (const ActorDef& actor : scene_.actors) build_actor(actor);
    for (const SpawnerDef& spawner : scene_.spawners) build_spawner(spawner);
    for (const ProbeDef& probe : scene_.probes) build_probe(probe);
    build_globals();
    build_squads();
    // Only a scene that may read them numbers these texts.
    for (Kind& kind : setup_.kinds) kind.team_text = data_.shared.is_used ? setup_.texts.add(kind.team) : word::empty;
    setup_.has_relations |= build_.has_entries || !scene_.per_actor_globals.empty();
    if (build_.fault.empty()) derive_sets();
    if (build_.fault.empty()) derive_attention();
    if (build_.fault.empty()) derive_combat(data_);
    derive_obstacles();
    data_.has_tokens = !build_.token_keys.empty();
    if (!build_.fault.empty()) return Error{ErrorCode::bad_data, build_.fault};
    return {};
  }

 private:
  /// `none` if there is no such kind, or building has already failed.
  std::uint32_t kind_named(const std::string& name) {
    const std::uint32_t kind = index_by_name(setup_.kinds, name);
    build_.expect(kind != none, "unknown kind", name);
    return build_.fault.empty() ? kind : none;
  }

  std::uint32_t team_named(const std::string& name) {
    const std::uint32_t team = index_by_name(scene_.teams, name);
    build_.expect(team != none, "unknown team", name);
    return team != none ? team : 0;
  }

  void derive_sight(Kind& kind) {
    kind.cones.resize(kind.sight.range > 0 ? std::max<std::size_t>(kind.sight.cones.size(), 1) : 0);
    kind.senses = Senses::of(
        kind, kind.cones, [](auto number) { return number; }, [this](float seconds) { return setup_.ticks(seconds); });
    for (const std::string& name : kind.sight.notices) {
      const ActorSet set = kind.noticed_sets.emplace_back(build_.set_named(name));
      if (set.type == ActorSet::Type::team) kind.hostile_teams &= ~(1U << set.index);
    }
  }

  Kind derive(const Traits& traits) {
    Kind kind{traits, setup_.texts.add(traits.name)};
    for (const StrikeDef& strike : traits.strikes) {
      kind.strike_texts.push_back(setup_.texts.add(strike.name));
      kind.strike_signals.push_back(setup_.texts.add(strike.signal));
    }
    kind.team_index = team_named(traits.team);
    if (!scene_.teams.empty()) {
      for (const std::string& team : scene_.teams[kind.team_index].hostile)
        kind.hostile_teams |= 1U << team_named(team);
    }
    kind.body.acceleration = lesser(kind.body.acceleration, 1e9F);
    derive_sight(kind);
    kind.turn_step = direction_of(lesser(traits.body.turn_rate * setup_.dt, 180));

    kind.update_interval =
        static_cast<std::uint64_t>(std::llround(std::clamp(setup_.tick_rate / double{traits.rate}, 1.0, 1e9) * 65536));
    if (const std::uint32_t team = index_by_name(scene_.teams, traits.lod.players); team != none && kind.has_lod())
      kind.player_teams = 1U << team;
    data_.has_lod = data_.has_lod || kind.has_lod();
    if (kind.body.flies) kind.area_costs.assign(scene_.features.areas.size(), 1);
    if (kind.area_costs.empty()) {
      for (const nav::Area& area : scene_.features.areas) kind.area_costs.push_back(area.cost);
    }
    return kind;
  }

  void derive_obstacles() {
    for (Kind& kind : setup_.kinds) {
      kind.may_own_obstacle |= !kind.obstacle.outline.empty();
      setup_.has_obstacle_kinds |= !kind.obstacle.outline.empty();
      for (std::size_t other = 0; other < std::min(kind.passes.obstacles.size(), setup_.kinds.size()); ++other)
        setup_.kinds[other].may_own_obstacle |= kind.passes.obstacles[other] < infinity;
      for (std::size_t gate = setup_.gate_texts.size();
           gate < scene_.features.gates.size() && !kind.passes.gates.empty(); ++gate)
        setup_.gate_texts.push_back(setup_.texts.add(scene_.features.gates[gate].name));
    }
    // The game may add a link that calls any of them.
    for (const std::string& action : scene_.game_actions) setup_.texts.add(action);
    setup_.has_link_actions = !scene_.game_actions.empty();
  }

  void derive_attention() {
    const auto is_watched = [](const brain::Code& code) { return code.op == brain::Op::watched; };
    for (const brain::Brain& brain : data_.brains) {
      Kind& kind = setup_.kinds[brain.kind];
      kind.reads_watched |= std::any_of(brain.expressions.codes.begin(), brain.expressions.codes.end(), is_watched);
      for (const brain::Leaf& leaf : brain.leaves) {
        data_.has_sweeps |= leaf.action != nullptr && leaf.action->sweeps;
        if (leaf.action == nullptr || leaf.action->needs_all_seen == nullptr) continue;
        kind.sends_to_seen |=
            leaf.action->needs_all_seen(std::span(brain.arguments).subspan(leaf.arguments, leaf.argument_count));
      }
    }
    // A test or a spawner may ask it of anyone.
    const bool all_are_asked = std::any_of(data_.expressions.codes.begin(), data_.expressions.codes.end(), is_watched);
    std::array<std::uint32_t, limits::teams> watcher_teams{};
    std::array<float, limits::teams> watcher_range{};
    for (const Kind& kind : setup_.kinds) {
      for (std::uint32_t team = 0; team < setup_.team_count && kind.sight.range > 0; ++team) {
        if ((kind.hostile_teams >> team & 1) == 0) continue;
        watcher_teams[team] |= 1U << kind.team_index;
        watcher_range[team] =
            greater(kind.has_computed_senses ? 4 * max_coordinate : kind.sight.range, watcher_range[team]);
      }
    }
    for (Kind& kind : setup_.kinds) {
      kind.reads_watched |= all_are_asked;
      kind.watcher_teams = watcher_teams[kind.team_index];
      kind.watcher_range = watcher_range[kind.team_index];
    }
  }

  void check_types(const std::vector<brain::Variable>& variables) {
    for (const brain::Variable& variable : variables)
      build_.expect(variable.words() > 0, "unknown type of variable", variable.name);
  }

  /// A kind's name hides a team's, and that a word of the language.
  void name_sets() {
    for (std::size_t i = 0; i < scene_.kinds.size(); ++i)
      build_.sets.emplace(scene_.kinds[i].traits.name, ActorSet{ActorSet::Type::kind, static_cast<std::uint16_t>(i)});
    for (std::size_t i = 0; i < scene_.teams.size(); ++i)
      build_.sets.emplace(scene_.teams[i].name, ActorSet{ActorSet::Type::team, static_cast<std::uint16_t>(i)});
    for (const auto& [word, type] : set_words) build_.sets.emplace(word, ActorSet{type});
  }

  void build_globals() {
    check_types(data_.globals);
    brain::ExpressionBuilder builder(build_, {}, data_.expressions);
    for (std::uint32_t i = 0; i < scene_.globals.size(); ++i)
      data_.global_values.push_back({i, builder.build_without_actor(scene_.globals[i].value, data_.globals[i].type)});
  }

  void build_squads() {
    check_types(data_.squad_variables);
    setup_.squad_words = brain::blackboard_words(data_.squad_variables);
    build_.expect(data_.squad_variables.size() <= limits::variables &&
                      std::uint64_t{setup_.squad_words} * scene_.squads.size() <= limits::memory_words,
                  "the squads have too many variables");
    brain::ExpressionBuilder builder(build_, {}, data_.expressions);
    for (const SquadDef& squad : scene_.squads) {
      std::vector<StartValue>& values = data_.squad_values.emplace_back();
      for (const brain::Binding& var : squad.vars) {
        const std::uint32_t index = index_by_name(data_.squad_variables, var.name);
        values.push_back({index, builder.build_without_actor(var.value, data_.squad_variables[index].type)});
      }
    }
  }

  /// `none` for the empty name.
  std::uint32_t squad_named(const std::string& name) {
    const auto found = name.empty() ? build_.squads.end() : build_.squads.find(name);
    build_.expect(found != build_.squads.end() || name.empty(), "unknown squad", name);
    return found != build_.squads.end() ? found->second : none;
  }

  void derive_sets() {
    const auto note = [this](const Kind& kind, std::span<const ActorSet> sets) {
      std::uint32_t teams = 0;
      for (const ActorSet set : sets) {
        setup_.lists_dead |= set.type == ActorSet::Type::dead;
        teams |= teams_of_set(setup_, kind, set);
      }
      return teams;
    };
    for (const brain::Brain& brain : data_.brains)
      data_.set_teams |= note(setup_.kinds[brain.kind], brain.expressions.sets);
    for (Kind& kind : setup_.kinds) {
      kind.noticed_teams = note(kind, kind.noticed_sets);
      note(kind, data_.expressions.sets);
    }
  }

  void build_kind(const KindDef& def) {
    const auto kind = static_cast<std::uint32_t>(setup_.kinds.size());
    setup_.kinds.push_back(derive(def.traits));
    data_.kind_names.push_back(def.traits.name);
    Kind& derived = setup_.kinds.back();
    derived.is_graded = derived.sight.notice > 0 || def.sensing.gain || !derived.sight.cones.empty();
    derived.has_targeting = def.sensing.targeting.has_value();
    data_.has_sight_gain |= def.sensing.gain.has_value();
    setup_.has_relations |= derived.sight.notice > 0 || !derived.noticed_sets.empty() || !def.per_actor.empty();
    check_types(data_.variables[kind]);
    data_.kinds.push_back({kind, build_brain(kind, def.brain), build_values(kind, def.vars)});
  }

  std::uint32_t build_brain(std::uint32_t kind, const std::optional<brain::NodeDef>& root) {
    data_.brains.push_back(brain::build_brain(build_, setup_.kinds[kind], data_.variables[kind],
                                              root ? &*root : nullptr, scene_.kinds[kind].link_calls,
                                              scene_.kinds[kind].sensing, scene_.kinds[kind].stats));
    data_.brains.back().kind = kind;
    return static_cast<std::uint32_t>(data_.brains.size() - 1);
  }

  brain::ExpressionBuilder builder_for(std::uint32_t kind) {
    return {build_, data_.variables[kind], data_.expressions};
  }

  std::vector<StartValue> build_values(std::uint32_t kind, const std::vector<brain::Binding>& vars) {
    std::vector<StartValue> values;
    for (const brain::Binding& var : vars) {
      const std::uint32_t index = index_by_name(data_.variables[kind], var.name);
      build_.expect(index != none, "unknown variable", var.name);
      if (index != none)
        values.push_back({index, builder_for(kind).compile(var.value, data_.variables[kind][index].type)});
    }
    return values;
  }

  void build_actor(const ActorDef& def) {
    const std::uint32_t kind = kind_named(def.kind);
    if (kind != none)
      data_.actors.push_back({kind, def.brain ? build_brain(kind, def.brain) : kind, build_values(kind, def.vars),
                              squad_named(def.squad)});
  }

  void add_template(BuiltSpawner& spawner, const SpawnerDef& def, std::uint32_t kind) {
    if (kind == none || spawner.template_for(kind) != nullptr) return;
    std::vector<brain::Binding> vars = def.vars;
    std::erase_if(vars,
                  [&](const brain::Binding& var) { return index_by_name(data_.variables[kind], var.name) == none; });
    spawner.spawn_templates.push_back({kind, kind, build_values(kind, vars), squad_named(def.squad)});
  }

  void build_spawner(const SpawnerDef& def) {
    const std::uint32_t kind = kind_named(def.kind);
    if (kind == none) return;
    BuiltSpawner spawner{
        {setup_.texts.add(def.name), kind, def.at, {}, setup_.ticks(def.interval), def.trigger_radius, def.loop}};
    add_template(spawner, def, kind);
    for (std::size_t i = 0; i < def.waves.size(); ++i) {
      const WaveDef details = i < def.wave_details.size() ? def.wave_details[i] : WaveDef{};
      encounter::Wave& wave = spawner.waves.emplace_back(encounter::Wave{{}, def.waves[i], setup_.ticks(details.at)});
      spawner.is_timed = spawner.is_timed || wave.at != never;
      if (details.kinds.empty()) wave.kinds.push_back({kind, wave.size});
      for (const WaveDef::Share& share : details.kinds) {
        wave.kinds.push_back({kind_named(share.kind), share.count});
        add_template(spawner, def, wave.kinds.back().kind);
      }
    }
    if (def.run_while) spawner.condition = builder_for(kind).build_for_spawner(*def.run_while);
    data_.spawners.push_back(std::move(spawner));
    setup_.patrol_radii.push_back(def.patrol_radius);
  }

  void build_probe(const ProbeDef& def) {
    const std::uint32_t kind = kind_named(def.kind);
    const ValueType type = def.expr.type == ValueType::boolean ? ValueType::boolean : ValueType::number;
    if (kind != none) data_.probes.push_back({kind, builder_for(kind).compile(def.expr, type)});
  }

  PackData& data_;
  const SceneDef& scene_;
  Setup& setup_;
  brain::BuildContext build_;
};

}  // namespace

Status build_pack(PackData& data) { return PackBuilder(data).run(); }

}  // namespace skulk
