// The baked distances that bound a search.
#pragma once

#include <functional>

#include "runtime/base/memory.hpp"
#include "runtime/nav/mesh.hpp"

namespace skulk::nav {

/// The table for `MeshData::landmarks`. `progress` may be empty.
Vector<float> measure_landmarks(const Mesh& mesh, const std::function<void(float done)>& progress);

}  // namespace skulk::nav
