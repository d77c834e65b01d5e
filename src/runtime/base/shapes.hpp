// Small values that navigation works with and the world's state holds.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

#include "runtime/base/vec.hpp"

namespace skulk {

/// A point on a walkable mesh, with the polygon that holds it.
struct Location {
  Point point;
  std::uint32_t polygon = none;

  explicit operator bool() const { return polygon != none; }
};

/// A corner of a path, or its end.
struct Waypoint {
  /// The level's own links are numbered from 0, and those that the game adds from here.
  static constexpr std::uint32_t first_added_link = 4096;
  /// A drop or a jump that was found in the level.
  static constexpr std::uint32_t leap = 0xffff;
  /// With the number of a closed gate or an obstacle, into which the path goes on.
  static constexpr std::uint32_t barrier = 1U << 30;

  Vec2 at;
  std::uint32_t polygon = none;  ///< A polygon that holds `at`, on the side where the path goes on.
  std::uint32_t link = none;     ///< The link that leads from here to the next waypoint, if the way there is no walk.

  bool is_at_barrier() const { return link != none && link >= barrier; }
};

/// Links that a body has failed to cross, and that its paths leave out.
struct AvoidedLinks {
  std::array<std::uint16_t, 7> links{};
  std::uint16_t count = 0;  ///< Once more have failed than it can list, it avoids every link.

  bool has(std::uint32_t link) const {
    return count > links.size() || std::find(links.begin(), links.begin() + count, link) != links.begin() + count;
  }
  void add(std::uint16_t link) {
    if (has(link)) return;
    if (count < links.size()) links[count] = link;
    ++count;
  }
  bool operator==(const AvoidedLinks&) const = default;
};

/// A round obstacle that a game puts down and takes away.
struct Disc {
  Point centre;
  float radius = 0;
  std::uint32_t id = 0;
};

}  // namespace skulk
