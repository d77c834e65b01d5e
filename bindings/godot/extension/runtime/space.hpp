// Between a level's metres and the nodes of a 2D or 3D scene.
#pragma once

#include <cmath>
#include <numbers>

#include "runtime/variant.hpp"
#include "skulk/skulk.h"

namespace skulk::godot {

constexpr float radians_per_degree = std::numbers::pi_v<float> / 180;

/// A Transform3D, by rows and then its origin; or a Transform2D, by columns, in the first six.
using Transform = std::array<float, 12>;

/// A point in a scene has z = 0 in 2D. An angle is in radians, and turns as a facing does: from +x to +y in 2D, and
/// to +z in 3D.
class Space {
 public:
  Space(bool is_3d, float units_per_metre)
      : is_3d(is_3d),
        units_per_metre(units_per_metre),
        get_(is_3d ? "Node3D" : "CanvasItem", "get_global_transform", is_3d ? 3229777777 : 3814499831),
        set_(is_3d ? "Node3D" : "Node2D", "set_global_transform", is_3d ? 2952846383 : 2761652528) {}

  const bool is_3d;
  const float units_per_metre;

  /// `plus` is added in the scene's units.
  skulk_vec3 to_scene(skulk_vec3 point, skulk_vec3 plus = {}) const {
    return {point.x * units_per_metre + plus.x, point.y * units_per_metre + plus.y, point.z * units_per_metre + plus.z};
  }
  /// `less` is first taken away.
  skulk_vec3 to_level(skulk_vec3 point, skulk_vec3 less) const {
    return {(point.x - less.x) / units_per_metre, (point.y - less.y) / units_per_metre,
            (point.z - less.z) / units_per_metre};
  }
  Variant vector(skulk_vec3 point) const { return Variant::of(is_3d ? type::vector3 : type::vector2, &point); }

  Transform transform_of(GDExtensionObjectPtr node) const {
    Transform transform{};
    get_(node, transform.data());
    return transform;
  }
  void place(GDExtensionObjectPtr node, const Transform& transform) const { set_(node, nullptr, transform.data()); }

  skulk_vec3 origin(const Transform& of) const {
    return is_3d ? skulk_vec3{of[9], of[10], of[11]} : skulk_vec3{of[4], of[5], 0};
  }
  void set_origin(Transform& of, skulk_vec3 point) const {
    of[is_3d ? 9 : 4] = point.x;
    of[is_3d ? 10 : 5] = point.y;
    of[11] = point.z;
  }

  /// Of its x axis.
  float angle(const Transform& of) const { return std::atan2(of[is_3d ? 6 : 1], of[0]); }
  /// Keeps its scale and its tilt.
  void turn(Transform& of, float by) const {
    const double cosine = std::cos(static_cast<double>(by));
    const double sine = std::sin(static_cast<double>(by));
    for (std::size_t axis = 0; axis < (is_3d ? 3U : 2U); ++axis) {
      float& x = of[is_3d ? axis : 2 * axis];
      float& across = of[is_3d ? axis + 6 : 2 * axis + 1];
      x = static_cast<float>(x * cosine - std::exchange(across, static_cast<float>(x * sine + across * cosine)) * sine);
    }
  }

 private:
  MethodBind get_;
  MethodBind set_;
};

}  // namespace skulk::godot
