#include "author/scene/compiler.hpp"

#include <algorithm>

#include "author/scene/brain/nodes.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/parts/level_section.hpp"
#include "author/scene/parts/lint.hpp"
#include "author/scene/parts/placement.hpp"
#include "author/scene/parts/state_limit.hpp"
#include "author/scene/parts/tight_passages.hpp"
#include "author/scene/shared_levels.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/pack/body_sizes.hpp"

namespace skulk::scene {
namespace {

/// Brains may name actors that come later in the file.
void collect_actors(const Fields& scene, Draft& draft) {
  for (const std::string_view section : {"actors", "spawners"}) {
    for (const Node* item : scene.items(section)) {
      if (const Node* kind = item->find("kind")) draft.kinds_in_use.insert(kind->text);
      for (const Node* wave : items_of(item->find("waves"))) {
        const Node* kinds = wave->find("kinds");
        for (const Entry& share : kinds ? std::span(kinds->entries) : std::span<const Entry>())
          draft.kinds_in_use.insert(share.key->text);
      }
      const Node* name = item->find("name");
      if (name && !name->text.empty() && section == "actors") draft.names.actors[name->text] = true;
    }
  }
  if (!draft.original) return;
  for (const auto& actor : draft.original->names.actors) draft.names.actors.emplace(actor.first, false);
}

void check_unused(Report& report, Draft& draft, const ByName<const Node*>& definitions, const Table& table,
                  ScopeType type) {
  for (const auto& definition : definitions) {
    if (draft.used.contains(definition.second)) continue;
    BrainCompiler(report, draft.names, nullptr, draft.used)
        .check_definition(*definition.second, table, {type, definition.first});
  }
}

}  // namespace

Result<std::shared_ptr<const LevelData>> bake_for(const SceneDef& scene, const level::Geometry& geometry,
                                                  level::BakeOptions options) {
  options.bodies = body_sizes(scene, !geometry.flat && !geometry.walkable);
  options.features = scene.features;
  return bake_shared(geometry, std::move(options));
}

void Compiler::read_level_section(const Fields& scene, Draft& draft) {
  const Fields level = scene.child("level");
  const Node* node = scene.get("level");
  if (node && !node->is_null()) {
    if (!geometries_.contains(node)) geometries_[node] = read_geometry(report_, level, *options_.provider, files_);
    draft.geometry = geometries_[node];
    draft.names.level_failed = level.keyword("by") != "host" && !draft.geometry;
    if (draft.geometry) draft.names.flat = draft.geometry->flat;
  }
  read_marks(report_, scene, draft.geometry.get(), draft.names);
  if (draft.original) draft.names.marks.insert(draft.original->names.marks.begin(), draft.original->names.marks.end());
  report_.spend(scene.place(), draft.names.marks.size() / 2);
  for (const auto& [name, mark] : draft.names.marks) draft.def.marks.push_back({name, mark.at, mark.radius});
  const std::size_t errors = report_.errors();
  draft.def.features = read_features(report_, level, draft.names);
  for (const nav::Area& area : draft.def.features.areas) draft.names.areas.insert(area.name);
  draft.bake.max_step = level.number("max_step");
  draft.bake.max_slope = level.number("max_slope");
  draft.bake.bake_radius = level.number("bake_radius");
  if (draft.geometry && !draft.geometry->walkable && level.get("file") && level.get("bake_radius"))
    report_.error(level.key_place("bake_radius"), "`bake_radius` is for a level that already is a navigation mesh");
  draft.bake.progress = options_.progress;
  draft.can_bake = draft.geometry && report_.errors() == errors;
}

Draft Compiler::draft(const Node& root, const Draft* original, NameSet spawned) {
  const Fields scene(report_, &root, tables::scene);
  Draft draft;
  draft.root = &root;
  draft.original = original;
  draft.kinds_in_use = std::move(spawned);
  for (const SourceFile& file : report_.document().files()) draft.def.files.push_back(file.relative);
  draft.def.tick_rate = scene.count("tick_rate");
  for (const Entry& entry : scene.entries("brains"))
    draft.names.brains.emplace(read_name(report_, *entry.key, definition_of(SymbolType::brain)), entry.value);
  for (const Entry& entry : scene.entries("actions")) {
    draft.def.game_actions.push_back(read_name(report_, *entry.key, definition_of(SymbolType::action)));
    draft.names.actions.emplace(draft.def.game_actions.back(), entry.value);
  }
  report_.symbols().add(definition_of(SymbolType::signal), "hurt");
  collect_actors(scene, draft);
  read_level_section(scene, draft);
  read_globals(report_, scene, draft);
  read_squads(report_, scene, draft);
  const std::vector<Fields> kinds = read_kinds(report_, scene, draft);
  SKULK_ASSERT(draft.kinds.size() == draft.def.kinds.size());
  read_teams(report_, scene, draft);
  read_ways(report_, scene, kinds, draft);
  read_minds(report_, kinds, draft);
  read_actors(report_, scene, draft);
  read_spawners(report_, scene, draft);
  read_spawned_minds(report_, kinds, draft);
  read_link_calls(report_, draft);
  if (!original) {
    check_unused(report_, draft, draft.names.brains, tables::reusable, ScopeType::brain);
    check_unused(report_, draft, draft.names.actions, tables::game_action, ScopeType::action);
    if (report_.errors() == 0) lint_brains(report_, draft);
  }
  return draft;
}

std::shared_ptr<const LevelData> Compiler::baked(const Draft& draft) {
  SKULK_ASSERT(draft.geometry != nullptr);
  BakedLevel wanted{draft.root->find("level"), draft.root->find("marks"), body_sizes(draft.def, true)};
  for (const BakedLevel& known : baked_) {
    if (known.level == wanted.level && known.marks == wanted.marks && known.bodies == wanted.bodies) return known.data;
  }
  const Result<std::shared_ptr<const LevelData>> data = bake_for(draft.def, *draft.geometry, draft.bake);
  if (data) {
    wanted.data = *data;
    keep_geometry(**data, draft.geometry);
  } else {
    report_.error(wanted.level->place, data.error().message);
  }
  return baked_.emplace_back(std::move(wanted)).data;
}

std::optional<Pack> Compiler::finish(const Draft& draft) {
  const bool bakes = baking_ == Baking::on && draft.can_bake && !report_.exhausted();
  std::shared_ptr<const LevelData> level = bakes ? baked(draft) : nullptr;
  if (level) {
    check_placements(report_, draft, level->ground);
    warn_of_tight_passages(report_, draft, *level);
  }
  if (report_.errors() > 0) return std::nullopt;
  Result<Pack> pack = Internals::make_pack(draft.def, std::move(level));
  if (pack) check_state_limit(report_, *pack);
  if (!pack) report_.error(draft.root->place, std::string(refused_by_runtime) + pack.error().message);
  if (report_.errors() > 0) return std::nullopt;
  return *std::move(pack);
}

}  // namespace skulk::scene
