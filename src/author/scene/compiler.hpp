// Turns a scene's tree into a pack. It keeps the levels that it has read and baked, for the variants that tests make.
#pragma once

#include "author/scene/load.hpp"
#include "author/scene/parts/draft.hpp"
#include "runtime/pack/internals.hpp"

namespace skulk::scene {

/// Bakes a level for the bodies and the features of a scene; the rest of `options` is taken as it is.
Result<std::shared_ptr<const LevelData>> bake_for(const SceneDef& scene, const level::Geometry& geometry,
                                                  level::BakeOptions options);

/// With `off`, packs have no level and cannot run. This is for checking only.
enum class Baking { off, on };

class Compiler {
 public:
  /// Adds level files to `files`.
  Compiler(Report& report, const LoadOptions& options, Baking baking, std::vector<std::string>& files)
      : report_(report), options_(options), baking_(baking), files_(files) {}

  /// `original` and `spawned` are for a test's variant: the scene itself, and the kinds that the script spawns.
  Draft draft(const Node& root, const Draft* original = nullptr, NameSet spawned = {});
  /// Bakes the level and checks the placements. None if there has been any error.
  std::optional<Pack> finish(const Draft& draft);
  /// The first level that `finish` baked, if any.
  std::shared_ptr<const LevelData> first_level() const { return baked_.empty() ? nullptr : baked_[0].data; }

 private:
  struct BakedLevel {
    const Node* level = nullptr;
    const Node* marks = nullptr;
    std::vector<level::BodySize> bodies;
    std::shared_ptr<const LevelData> data;
  };

  void read_level_section(const Fields& scene, Draft& draft);
  std::shared_ptr<const LevelData> baked(const Draft& draft);

  Report& report_;
  const LoadOptions& options_;
  Baking baking_;
  std::vector<std::string>& files_;
  std::map<const Node*, std::shared_ptr<const level::Geometry>> geometries_;
  std::vector<BakedLevel> baked_;
};

}  // namespace skulk::scene
