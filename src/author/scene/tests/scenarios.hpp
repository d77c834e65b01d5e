// Reads a scene's `tests` and its `playtest`.
#pragma once

#include "author/scene/compiler.hpp"

namespace skulk::scene {

std::vector<Scenario> read_scenarios(Report& report, Compiler& compiler, const Draft& scene);
/// `pack` is the scene's own, if it has no mistake.
Playtest read_playtest(Report& report, Compiler& compiler, const Draft& scene, const std::optional<Pack>& pack);

}  // namespace skulk::scene
