// A level's meshes for bodies of every scale: those that were baked, and larger ones made from them on demand.
#pragma once

#include <map>
#include <mutex>
#include <span>

#include "runtime/nav/ground.hpp"

namespace skulk::nav {

/// Thread-safe. An index and its mesh follow from the level and the body alone, never from what was asked before.
class MeshSet {
 public:
  /// `solids` are the triangles that a 3D level was baked from. Both must outlive the set.
  MeshSet(const Ground& ground, std::span<const Point> solids, Sight sight = {})
      : ground_(ground), solids_(solids), sight_(std::move(sight)) {}

  const Ground& ground() const { return ground_; }

  /// For a body of a size that the level was baked for, times `scale`. It fits 16 bits, and is that of
  /// `Ground::meshes` for one of those.
  std::uint32_t index_for(BodySize size, float scale) const;
  std::uint32_t index_count() const;

  /// The first call for a mesh that was not baked makes it, in a time that grows with the level.
  const Mesh& mesh(std::uint32_t index) const;

 private:
  Mesh make(std::uint32_t index) const;

  const Ground& ground_;
  std::span<const Point> solids_;
  Sight sight_;
  mutable std::mutex mutex_;
  mutable std::map<std::uint32_t, Mesh> made_;
};

}  // namespace skulk::nav
