// A pack as worlds use it: the stored scene and level, and all that is built from them.
#pragma once

#include <mutex>
#include <optional>
#include <vector>

#include <algorithm>
#include "runtime/brain/program.hpp"
#include "runtime/encounter/spawner.hpp"
#include "runtime/nav/mesh_set.hpp"
#include "runtime/pack/internals.hpp"

namespace skulk {

struct StartValue {
  std::uint32_t variable = 0;
  brain::CodeId code = none;
};

/// How to make an actor: for a kind, an entry of the scene's actors, or a spawner.
struct SpawnTemplate {
  std::uint32_t kind = 0;
  std::uint32_t brain = 0;
  std::vector<StartValue> values;  ///< On top of the kind's own.
  std::uint32_t squad = none;      ///< Among the scene's.
};

struct BuiltSpawner : encounter::Spawner {
  std::vector<SpawnTemplate> spawn_templates;  ///< For each of its kinds, its own first.
  brain::CodeId condition = none;

  /// Null if it makes none of that kind.
  const SpawnTemplate* template_for(std::uint32_t of_kind) const {
    const auto found = std::ranges::find(spawn_templates, of_kind, &SpawnTemplate::kind);
    return found != spawn_templates.end() ? &*found : nullptr;
  }
};

struct Probe {
  std::uint32_t kind = 0;
  brain::CodeId code = none;
};

/// Never moved once built: its programs point into `scene`.
struct PackData {
  SceneDef scene;
  std::shared_ptr<const LevelData> level;
  std::optional<nav::MeshSet> meshes;  ///< Of the level.

  Setup setup;
  std::vector<std::string> kind_names;
  std::vector<std::vector<brain::Variable>> variables;  ///< Of each kind.
  std::vector<brain::Brain> brains;                     ///< Each kind's, in order, then those of single entries.
  brain::Expressions expressions;                       ///< Start values, spawners' conditions and probes.
  std::vector<SpawnTemplate> kinds;
  std::vector<SpawnTemplate> actors;
  std::vector<BuiltSpawner> spawners;
  std::vector<Probe> probes;
  std::vector<brain::Variable> globals;
  std::vector<StartValue> global_values;
  std::vector<brain::Variable> squad_variables;  ///< Those of all squads together. A squad that lacks one has zeros.
  std::vector<std::vector<StartValue>> squad_values;
  brain::SharedFacts shared;
  std::uint32_t set_teams = 0;  ///< The bits of the teams that the sets and strikes of its brains go through.
  bool has_tokens = false;
  bool has_lod = false;
  bool has_sight_gain = false;
  bool has_sweeps = false;
  bool has_projectiles = false;
  bool has_pushes = false;
  bool has_dash_hits = false;
  std::vector<bool> is_spawned;  ///< For each kind: whether a brain spawns it.

  /// Equal for packs that run alike, whatever the names, comments and layout of their files.
  std::uint64_t fingerprint() const;
  /// Whether their fingerprints are equal. It hashes the levels only if those are two, and all else is the same.
  bool runs_like(const PackData& other) const;

  /// Equal for those that run alike but for their levels.
  std::uint64_t scene_hash() const;

 private:
  mutable std::once_flag scene_hashed_;
  mutable std::uint64_t scene_hash_ = 0;
  mutable std::once_flag fingerprinted_;
  mutable std::uint64_t fingerprint_ = 0;
};

/// Says what is out of range in a scene, if anything.
Status check_scene(const SceneDef& scene);
/// Fills in all but `scene`, `level` and `meshes`.
Status build_pack(PackData& data);

/// The index of the item with that name, or `none`.
template <class Item>
std::uint32_t index_by_name(const std::vector<Item>& items, std::string_view name) {
  for (std::uint32_t i = 0; i < items.size(); ++i) {
    if (items[i].name == name) return i;
  }
  return none;
}

}  // namespace skulk
