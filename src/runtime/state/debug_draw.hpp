// Shapes for debug drawing, in the runtime's form of points.
#pragma once

#include <string_view>

#include "runtime/base/vec.hpp"
#include "skulk/draw.hpp"

namespace skulk {

/// Between the runtime's form of a point and the level's own.
constexpr Vec3 to_level_form(Point point, bool flat) {
  return flat ? Vec3{point.x, point.y, 0} : Vec3{point.x, point.h, point.y};
}
constexpr Point from_level_form(Vec3 point, bool flat) {
  return flat ? Point{point.x, point.y, 0} : Point{point.x, point.z, point.y};
}

class DebugShapes {
 public:
  DebugShapes(DebugDraw& draw, bool flat) : draw_(draw), flat_(flat) {}

  void line(Point from, Point to, Color color) { draw_.line(outer(from), outer(to), color); }
  void triangle(Point a, Point b, Point c, Color color) { draw_.triangle(outer(a), outer(b), outer(c), color); }
  void text(Point at, std::string_view text, Color color) { draw_.text(outer(at), text, color); }
  void circle(Point centre, float radius, Color color);
  void cross(Point centre, float size, Color color);
  /// A filled sector with an outline, `degrees` wide in all.
  void sector(Point centre, Vec2 middle, float radius, float degrees, Color color);

 private:
  Vec3 outer(Point point) const { return to_level_form(point, flat_); }

  DebugDraw& draw_;
  bool flat_;
};

}  // namespace skulk
