// Where skins and morph targets put a mesh's vertices while no animation plays.
#pragma once

#include <map>
#include <span>
#include <vector>

#include "author/level/gltf/buffers.hpp"
#include "author/level/gltf/transform.hpp"

namespace skulk::level::gltf {

class Pose {
 public:
  Pose(ReadContext& context, Item root, const IndexedList& nodes, Buffers& buffers);

  bool is_joint(std::size_t node) const { return joints_.contains(node); }
  /// Call for every node of the scene, before `vertices`.
  void place(std::size_t node, const Transform& in_scene);

  struct Vertices {
    std::vector<Triple> points;
    bool is_mirrored = false;
  };

  /// The vertices of a primitive of `mesh`, as `node` shows it. With a skin they are in the scene's space, and no
  /// node's transform applies to them.
  Vertices vertices(Item node, Item mesh, Item primitive);

 private:
  const Accessor& for_each_vertex(Item reference, std::string_view type, std::size_t count);
  void apply_morphs(Item primitive, std::span<const double> weights, std::vector<Triple>& points);
  void apply_skin(Item primitive, const std::vector<Transform>& joints, Vertices& mesh);
  const std::vector<Transform>& joint_matrices(Item reference);

  ReadContext& context_;
  Buffers& buffers_;
  IndexedList skins_;
  std::map<std::size_t, Transform> joints_;                 ///< By node.
  std::map<std::size_t, std::vector<Transform>> matrices_;  ///< By skin.
};

}  // namespace skulk::level::gltf
