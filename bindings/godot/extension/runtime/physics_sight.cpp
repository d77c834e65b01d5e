#include "runtime/physics_sight.hpp"

#include "runtime/errors.hpp"

namespace skulk::godot {

void PhysicsSight::step(skulk_world* world, const Variant& physics, const Variant& query) {
  // One entry a tick is reviewed, so that the list loses colliders that are gone or no longer an actor's.
  if (!excluded_nodes_.empty()) {
    const std::size_t index = next_review_++ % excluded_nodes_.size();
    if (!is_part_of_actor(Variant::object(excluded_nodes_[index]))) {
      excluded_nodes_.erase(excluded_nodes_.begin() + static_cast<std::ptrdiff_t>(index));
      excluded_.call("remove_at", static_cast<std::int64_t>(index));
      query.call("set_exclude", excluded_);
    }
  }
  const skulk_ray* rays = nullptr;
  std::size_t count = 0;
  check(skulk_world_begin_step(world, &rays, &count));
  answers_.clear();
  for (const skulk_ray& ray : std::span(rays, count)) answers_.push_back(is_clear(ray, physics, query) ? 1 : 0);
  check(skulk_world_end_step(world, answers_.data(), answers_.size()));
}

bool PhysicsSight::is_clear(const skulk_ray& ray, const Variant& physics, const Variant& query) {
  if (ray.from.x == ray.to.x && ray.from.y == ray.to.y && ray.from.z == ray.to.z) return true;
  query.call("set_from", space_.vector(space_.to_scene(ray.from)));
  query.call("set_to", space_.vector(space_.to_scene(ray.to)));
  // Each round excludes one more collider.
  while (true) {
    const Variant hit = physics.call("intersect_ray", query);
    if (!hit.is_true()) return true;
    const Variant collider = hit.get("collider");
    if (!is_part_of_actor(collider)) return false;
    excluded_.append(hit.get("rid"));
    excluded_nodes_.push_back(collider.object_id());
    query.call("set_exclude", excluded_);
  }
}

bool PhysicsSight::is_part_of_actor(Variant collider) const {
  for (; collider.is_true(); collider = collider.call("get_parent")) {
    if (bodies_.has_node(collider.object_id())) return true;
  }
  return false;
}

}  // namespace skulk::godot
