// Debug drawing, through three methods that any engine can fill.
#pragma once

#include <cstdint>
#include <string_view>

#include "skulk/types.hpp"

namespace skulk {

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  friend constexpr bool operator==(Color, Color) = default;
};

// Generated from bindings/api.yaml: Overlay.
/// What to draw. Combine with `|`.
enum class Overlay : std::uint32_t {
  mesh = 1,       ///< The walkable polygons.
  features = 2,   ///< Gates, areas, links and blocking discs.
  bodies = 4,     ///< Each body's outline and facing.
  sight = 8,      ///< View arcs: red while they hold the target, else yellow.
  paths = 16,     ///< The way that each actor is going.
  actions = 32,   ///< What running actions work with: search points, ring slots, patrol routes.
  spawners = 64,  ///< Each spawner's point, patrol radius and trigger radius.
  labels = 128,   ///< Each actor's name and state.
  all = 0xffffffff,
};
// End of generated code.

constexpr Overlay operator|(Overlay a, Overlay b) {
  return static_cast<Overlay>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}

class DebugDraw {
 public:
  virtual ~DebugDraw() = default;

  virtual void line(Vec3 from, Vec3 to, Color color) = 0;
  virtual void triangle(Vec3 a, Vec3 b, Vec3 c, Color color) = 0;
  virtual void text(Vec3 at, std::string_view text, Color color) = 0;
};

}  // namespace skulk
