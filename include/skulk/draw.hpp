// Debug drawing, through three methods that any engine can fill.
#pragma once

#include <cstdint>
#include <string_view>

#include "skulk/types.hpp"

namespace skulk {

/// Red, green, blue and opacity, each from 0 to 255.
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
  mesh = 1,           ///< The walkable polygons.
  features = 2,       ///< Gates, areas, links, obstacles and discs.
  bodies = 4,         ///< Each body's outline and facing.
  sight = 8,          ///< View arcs: red while they hold the target, else yellow.
  paths = 16,         ///< The way that each actor is going.
  actions = 32,       ///< What running actions work with: search points, ring slots, patrol routes.
  spawners = 64,      ///< Each spawner's point, patrol radius and trigger radius.
  labels = 128,       ///< Each actor's name and state.
  projectiles = 256,  ///< Projectiles in flight, and the reach of their blasts.
  all = 0xffffffff,   ///< Every one, also those that later versions add.
};
// End of generated code.

/// Both sets of overlays.
constexpr Overlay operator|(Overlay a, Overlay b) {
  return static_cast<Overlay>(static_cast<std::uint32_t>(a) | static_cast<std::uint32_t>(b));
}

/// What `World::draw` draws with, on the calling thread. Points are in the level's coordinates.
class DebugDraw {
 public:
  virtual ~DebugDraw() = default;

  /// Draws a line.
  virtual void line(Vec3 from, Vec3 to, Color color) = 0;
  /// Draws a filled triangle.
  virtual void triangle(Vec3 a, Vec3 b, Vec3 c, Color color) = 0;
  /// Draws a label. The text is lent only for the call.
  virtual void text(Vec3 at, std::string_view text, Color color) = 0;
};

}  // namespace skulk
