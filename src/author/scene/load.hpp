// Compiles a scene file, in YAML or JSON, and bakes its level.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "author/files/provider.hpp"
#include "author/level/geometry.hpp"
#include "author/scene/diagnostic.hpp"
#include "author/scene/playtest.hpp"
#include "author/scene/settings.hpp"
#include "author/scene/symbols.hpp"
#include "skulk/pack.hpp"

namespace skulk::scene {

/// Replaces or adds one value before the scene is checked.
struct Override {
  std::string key;    ///< Such as `kinds.guard.sight.range`. In a list, a part is an index from 0 or an entry's `name`.
  std::string value;  ///< In YAML.
};

struct LoadOptions {
  std::vector<Override> overrides;
  bool tests = false;                            ///< Also check and compile `tests` and `playtest`.
  std::function<void(float done)> progress;      ///< Of each bake, from 0 to 1; may be empty.
  bool playtest = false;                         ///< Also check and compile `playtest` alone.
  const FileProvider* provider = &disk_files();  ///< Of the scene, its includes and its level files.
  bool symbols = false;  ///< Of `check_file`: also list the scene's names and kinds. This implies `tests`.
};

struct Loaded {
  std::vector<Diagnostic> diagnostics;              ///< In the order of the files and their lines.
  std::optional<Pack> pack;                         ///< None exactly if one of `diagnostics` is an error.
  std::shared_ptr<const level::Geometry> geometry;  ///< Null without a level.
  std::vector<std::string> files;                   ///< Every scene and level file that was opened, or tried.
  std::vector<Scenario> tests;
  Playtest playtest;
  /// The baked level, even of a scene with mistakes. While it is held, later loads do not bake it again.
  std::shared_ptr<const void> kept_level;
};

/// What a check finds.
struct Analysis {
  std::vector<Diagnostic> diagnostics;
  /// Empty unless they were asked for. With mistakes, those that could be found: none if a file is not valid YAML.
  std::vector<Symbol> symbols;
  std::vector<KindSettings> kinds;  ///< Listed with `symbols`.
  /// The scene's file and those that it includes. Where two give the same value, the earlier wins. Empty if one is not
  /// valid YAML.
  std::vector<std::string> sources;
};

/// Starts the message about a mistake that only the runtime has found, and that so has no place of its own.
inline constexpr std::string_view refused_by_runtime = "the scene cannot run: ";

Loaded load_file(const std::string& path, const LoadOptions& options = {});

/// `path` names the text in messages, and is where includes and level files are looked for from. It need not exist.
Loaded load_text(std::string_view text, const std::string& path, const LoadOptions& options = {});

/// Checks a scene without baking. It reads the level's files, for their marks. It misses only what a bake shows: a
/// level with no room for a body, places that are off the floor, and passages that are too tight.
Analysis check_file(const std::string& path, const LoadOptions& options = {});

}  // namespace skulk::scene
