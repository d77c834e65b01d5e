#include "runtime/state/debug_draw.hpp"

#include "runtime/base/trig.hpp"

namespace skulk {

void DebugShapes::circle(Point centre, float radius, Color color) {
  const int sides = radius < 1 ? 16 : 48;
  Point last = lifted(centre.ground() + Vec2{radius, 0}, centre.h);
  for (int i = 1; i <= sides; ++i) {
    const Point next = lifted(centre.ground() + direction_of(360.0F * i / sides) * radius, centre.h);
    line(last, next, color);
    last = next;
  }
}

void DebugShapes::cross(Point centre, float size, Color color) {
  for (const Vec2 arm : {Vec2{size, size}, Vec2{size, -size}}) {
    line(lifted(centre.ground() - arm, centre.h), lifted(centre.ground() + arm, centre.h), color);
  }
}

void DebugShapes::sector(Point centre, Vec2 middle, float radius, float degrees, Color color) {
  const int sides = static_cast<int>(clamp(degrees / 7.5F, 2, 48));
  const auto rim = [&](int i) {
    return lifted(centre.ground() + rotated(middle, direction_of(degrees * i / sides - degrees / 2)) * radius,
                  centre.h);
  };
  const Color fill{color.r, color.g, color.b, static_cast<std::uint8_t>(color.a / 6)};
  for (int i = 0; i < sides; ++i) {
    triangle(centre, rim(i), rim(i + 1), fill);
    line(rim(i), rim(i + 1), color);
  }
  if (degrees >= 360) return;
  line(centre, rim(0), color);
  line(centre, rim(sides), color);
}

}  // namespace skulk
