// Shows actors that have no node as the instances of a MultiMesh.
#pragma once

#include "runtime/bodies.hpp"

namespace skulk::godot {

struct Horde {
  std::uint32_t kind = 0;
  Variant multimesh;
  Transform to_local{};  ///< From the scene to the node that shows it, as a Transform3D.
  float front = 0;
  bool turns = false;
  bool is_interpolated = false;
};

class Hordes {
 public:
  Hordes(const Space& space, const Bodies& bodies) : space_(space), bodies_(bodies) {}

  /// Call it once a physics tick for each horde. Returns how many it shows.
  std::size_t show(const Horde& horde, std::span<const skulk_pose> poses);

 private:
  struct Layout {
    bool is_3d;
    bool has_colors;
    bool has_custom_data;
  };

  void append(std::vector<float>& buffer, const Horde& horde, Layout layout, const skulk_pose& pose) const;

  const Space& space_;
  const Bodies& bodies_;
  std::vector<float> now_;
  std::vector<float> before_;
  /// By the actor's index. The order of poses changes, so Godot cannot pair them with those of the last tick itself.
  std::vector<skulk_pose> last_shown_;
};

}  // namespace skulk::godot
