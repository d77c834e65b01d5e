// Bakes a level's geometry into navigation meshes and the occluders that block sight.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <vector>

#include "author/level/geometry.hpp"
#include "runtime/nav/ground.hpp"
#include "runtime/perception/occluders.hpp"

namespace skulk::level {

using nav::BodySize;

/// A hash of all that a part of a bake follows from.
using BakeKey = std::uint64_t;
/// Bare polygons, before gates, areas and links: of a whole 2D level, or of each block of a 3D one that needed voxels.
using KeptFloors = std::map<BakeKey, std::shared_ptr<const nav::MeshData>>;

struct KeptMesh {
  BakeKey key = 0;
  KeptFloors floors;
};

/// With these, a later bake makes only what differs.
struct BakedParts {
  std::vector<KeptMesh> meshes;  ///< One for each of the ground's, unless that is a ready mesh.
  BakeKey occluders = 0;
};

struct EarlierBake {
  const nav::Ground* ground = nullptr;
  const perception::Occluders* occluders = nullptr;
  const BakedParts* parts = nullptr;
};

struct BakeOptions {
  std::vector<BodySize> bodies;  ///< One mesh is made for each radius, and on a 3D level for each height.
  nav::Features features;
  float max_step = 0.45F;                      ///< The highest step that a body climbs on a 3D level, in metres.
  float max_slope = 45;                        ///< In degrees.
  std::function<void(float done)> progress;    ///< From 0 to 1, on the calling thread; may be empty.
  float bake_radius = nav::usual_bake_radius;  ///< What a ready navigation mesh was baked for.
  std::uint32_t threads = 0;                   ///< 0 for one on each core. The result does not depend on it,
  std::vector<EarlierBake> earlier;            ///< nor on these.
};

struct Baked {
  nav::Ground ground;
  perception::Occluders occluders;
  BakedParts parts;
};

Result<Baked> bake(const Geometry& geometry, const BakeOptions& options);

}  // namespace skulk::level
