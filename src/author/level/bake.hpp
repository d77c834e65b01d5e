// Bakes a level's geometry into navigation meshes and the occluders that block sight.
#pragma once

#include <functional>
#include <vector>

#include "author/level/geometry.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/perception/occluders.hpp"

namespace skulk::level {

using nav::BodySize;

struct BakeOptions {
  std::vector<BodySize> bodies;  ///< One mesh is made for each radius, and on a 3D level for each height.
  nav::Features features;
  float max_step = 0.45F;                      ///< The highest step that a body climbs on a 3D level, in metres.
  float max_slope = 45;                        ///< In degrees.
  std::function<void(float done)> progress;    ///< From 0 to 1; may be empty.
  float bake_radius = nav::usual_bake_radius;  ///< What a ready navigation mesh was baked for.
};

struct Baked {
  nav::Ground ground;
  perception::Occluders occluders;
};

Result<Baked> bake(const Geometry& geometry, const BakeOptions& options);

}  // namespace skulk::level
