// A scene while it is being compiled.
#pragma once

#include <functional>
#include <memory>

#include "author/level/bake.hpp"
#include "author/scene/fields.hpp"
#include "author/scene/names.hpp"
#include "author/scene/parts/stats.hpp"
#include "runtime/pack/scene_def.hpp"

namespace skulk::scene {

/// Where a body is put, to be checked once the level is baked.
struct Placement {
  Place place;
  Point at;
  std::size_t kind = 0;
  float scale = 1;
};

struct Draft {
  SceneDef def;
  Names names;
  std::shared_ptr<const level::Geometry> geometry;
  level::BakeOptions bake;  ///< Without bodies and features, which `def` gives.
  bool can_bake = false;    ///< The level and its features have no mistake.
  const Node* root = nullptr;
  std::vector<Placement> placements;
  std::vector<Entry> kind_entries;              ///< For each of `def.kinds`, with its ancestors merged in.
  ByName<std::size_t> kinds;                    ///< Indices into `def.kinds`.
  std::vector<std::vector<WrittenStat>> stats;  ///< For each of `def.kinds`.
  NameSet spawner_names;                        ///< Also of those that have a mistake, and are not in `def`.
  ByName<std::string> unnamed_spawners;         ///< The kind of each, by the name that it was given.
  std::set<const Node*> used;                   ///< The entries of `brains` and `actions` that some brain uses.

  /// For a test's variant: the scene itself. Only the kinds in `kinds_in_use` then get their brains, as the others may
  /// need gates and places that the test's level lacks.
  const Draft* original = nullptr;
  NameSet kinds_in_use;

  /// Reports a name that is no kind, and then gives none.
  std::optional<std::size_t> find_kind(Report& report, const Node* name) const;
};

/// Each adds its part to the draft, and needs the earlier ones.
void read_globals(Report& report, const Fields& scene, Draft& draft);
void read_squads(Report& report, const Fields& scene, Draft& draft);
/// Gives the keys of each kind, with those that it inherits.
std::vector<Fields> read_kinds(Report& report, const Fields& scene, Draft& draft);
void read_teams(Report& report, const Fields& scene, Draft& draft);
void read_ways(Report& report, const Fields& scene, std::span<const Fields> kinds, Draft& draft);
/// Brains and the expressions of senses and stats, which may speak of any kind or team.
void read_minds(Report& report, std::span<const Fields> kinds, Draft& draft);
void read_actors(Report& report, const Fields& scene, Draft& draft);
void read_spawners(Report& report, const Fields& scene, Draft& draft);
/// Adds to `kinds_in_use` those that the brains in use spawn, and reads their minds if that has not been done.
void read_spawned_minds(Report& report, std::span<const Fields> kinds, Draft& draft);
void read_link_calls(Report& report, Draft& draft);

/// Calls `visit` with every node of all kinds and actors.
void each_node(const SceneDef& scene, const std::function<void(const brain::NodeDef&)>& visit);

}  // namespace skulk::scene
