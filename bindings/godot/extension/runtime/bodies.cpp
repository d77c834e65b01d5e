#include "runtime/bodies.hpp"

#include "runtime/convert.hpp"

namespace skulk::godot {
namespace {

/// A global position is rounded on its way through the parent's transform. NaN counts as elsewhere.
bool is_elsewhere(skulk_vec3 a, skulk_vec3 b, float units_per_metre) {
  const float rounding = 0.002F * units_per_metre + 1e-5F * (std::abs(b.x) + std::abs(b.y) + std::abs(b.z));
  return !(std::abs(a.x - b.x) + std::abs(a.y - b.y) + std::abs(a.z - b.z) <= rounding);
}

}  // namespace

void Bodies::add(Body body) {
  if (body.actor.index >= by_index_.size()) by_index_.resize(body.actor.index + 1);
  remove(by_index_[body.actor.index].actor);
  body.left_at = space_.origin(space_.transform_of(engine.object_get_instance_from_id(body.node)));
  by_index_[body.actor.index] = body;
  nodes_.insert(body.node);
}

void Bodies::remove(skulk_actor_id actor) {
  const Body* body = find(actor);
  if (body == nullptr) return;
  nodes_.erase(nodes_.find(body->node));
  by_index_[actor.index] = {};
}

const Body* Bodies::find(skulk_actor_id actor) const {
  if (actor.index >= by_index_.size()) return nullptr;
  const Body& body = by_index_[actor.index];
  return body.node != 0 && body.actor.generation == actor.generation ? &body : nullptr;
}

void Bodies::read(skulk_world* world, const Variant& faults) {
  // By index, because a node's script may add actors when it is notified.
  for (std::size_t i = 0; i < by_index_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    const GDExtensionObjectPtr node =
        by_index_[i].node != 0 ? engine.object_get_instance_from_id(by_index_[i].node) : nullptr;
    if (node == nullptr) continue;
    const skulk_error* error = report_place(world, by_index_[i], node);
    const bool is_refused = error != nullptr && error->code != SKULK_ERROR_STALE_ID;
    if (!std::exchange(by_index_[i].is_refused, is_refused) && is_refused) {
      faults.append(dictionary({{"actor", to_variant(by_index_[i].actor)}, {"message", error->message}}));
    }
  }
}

const skulk_error* Bodies::report_place(skulk_world* world, Body& body, GDExtensionObjectPtr node) const {
  const Transform transform = space_.transform_of(node);
  const skulk_vec3 origin = space_.origin(transform);
  const skulk_vec3 feet = space_.to_level(origin, body.lift);
  const skulk_actor_id actor = body.actor;
  const bool has_jumped = !body.by_host && is_elsewhere(origin, body.left_at, space_.units_per_metre);
  if (body.motion == Motion::game && body.turns) {
    const float facing = (space_.angle(transform) + body.front) / radians_per_degree + body.art_angle;
    if (const skulk_error* error = skulk_world_set_view(world, actor, facing, 0)) return error;
  }
  if (body.by_host) return skulk_world_set_position(world, actor, feet);
  if (!has_jumped) return nullptr;
  if (const skulk_error* error = skulk_world_teleport(world, actor, feet)) return error;
  body.left_at = origin;
  if (body.motion != Motion::game) Variant::object(body.node).call("reset_physics_interpolation");
  return nullptr;
}

void Bodies::move(Body& body, const skulk_pose& pose, float seconds) const {
  body.art_angle = pose.facing - pose.art_rotation;
  const GDExtensionObjectPtr node =
      body.motion != Motion::game ? engine.object_get_instance_from_id(body.node) : nullptr;
  if (node == nullptr) return;

  const Transform before = space_.transform_of(node);
  Transform after = before;
  const skulk_vec3 velocity = pose.dead ? skulk_vec3{} : pose.velocity;
  if (body.motion == Motion::placed) {
    body.left_at = space_.to_scene(pose.position, body.lift);
    space_.set_origin(after, body.left_at);
  } else if (body.motion == Motion::moved) {
    const skulk_vec3 step{velocity.x * seconds, velocity.y * seconds, velocity.z * seconds};
    space_.set_origin(after, space_.to_scene(step, space_.origin(before)));
  }
  if (body.turns) {
    const float turn = pose.art_rotation * radians_per_degree - body.front - space_.angle(before);
    if (std::abs(std::remainder(turn, 360 * radians_per_degree)) > 1e-4F) space_.turn(after, turn);
  }
  // A script may run from here on, and `body` may move.
  const GDObjectInstanceID to_slide = body.motion == Motion::slid && seconds > 0 ? body.node : 0;
  if (after != before) space_.place(node, after);
  if (to_slide != 0) slide(to_slide, space_.to_scene(velocity), seconds);
}

void Bodies::slide(GDObjectInstanceID node, skulk_vec3 velocity, float seconds) const {
  const Variant character = Variant::object(node);
  if (!character.is_true()) return;
  const bool is_grounded = space_.is_3d && character.call("get_motion_mode").as<std::int64_t>() == 0;
  if (is_grounded) {
    velocity.y = character.call("get_velocity").as<skulk_vec3>().y;
    if (!character.call("is_on_floor").is_true())
      velocity.y += character.call("get_gravity").as<skulk_vec3>().y * seconds;
  }
  character.call("set_velocity", space_.vector(velocity));
  character.call("move_and_slide");
}

}  // namespace skulk::godot
