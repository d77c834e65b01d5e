// The bodies that a scene's level is baked for.
#pragma once

#include "runtime/pack/scene_def.hpp"

namespace skulk {

/// Those of its kinds and of its scaled actors. Of very many, some share the next larger size.
std::vector<nav::BodySize> body_sizes(const SceneDef& scene, bool with_heights);

}  // namespace skulk
