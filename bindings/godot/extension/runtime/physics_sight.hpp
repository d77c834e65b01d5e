// Answers a tick's rays with Godot's physics.
#pragma once

#include "runtime/bodies.hpp"

namespace skulk::godot {

class PhysicsSight {
 public:
  PhysicsSight(const Space& space, const Bodies& bodies) : space_(space), bodies_(bodies) {}

  /// Runs one tick. `physics` is a PhysicsDirectSpaceState, and `query` the ray's parameters, with their mask.
  void step(skulk_world* world, const Variant& physics, const Variant& query);

 private:
  bool is_clear(const skulk_ray& ray, const Variant& physics, const Variant& query);
  bool is_part_of_actor(Variant collider) const;

  const Space& space_;
  const Bodies& bodies_;
  std::vector<std::uint8_t> answers_;
  Variant excluded_ = Variant::empty(type::array);  ///< The colliders of actors that rays have met.
  std::vector<GDObjectInstanceID> excluded_nodes_;
  std::size_t next_review_ = 0;
};

}  // namespace skulk::godot
