// How bodies get about, beyond walking. Each way has meshes of its own.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

#include "runtime/base/vec.hpp"

namespace skulk::nav {

/// Whether nothing that stops eyes lies between two points, with all gates closed.
using Sight = std::function<bool(Point from, Point to)>;

/// With the ordinary one, which has the number 0.
inline constexpr std::uint32_t max_ways = 16;

struct Way {
  /// A jump may end this much above or below its start, in metres.
  static constexpr float step = 0.5F;

  bool flies = false;
  float drop = 0;
  float jump = 0;
  // Each list is sorted.
  std::vector<std::uint32_t> links;      ///< Of the level's that are only for some kinds.
  std::vector<std::uint32_t> gates;      ///< That its paths may lead into while they are closed.
  std::vector<std::uint32_t> obstacles;  ///< The same for the obstacles of these kinds.

  template <class Link>
  bool uses(const Link& link, std::uint32_t index) const {
    return link.kinds.empty() || std::ranges::binary_search(links, index);
  }
  bool passes_gate(std::uint32_t gate) const { return std::ranges::binary_search(gates, gate); }
  bool passes_obstacle(std::uint32_t kind) const { return std::ranges::binary_search(obstacles, kind); }
  /// Whether a leap leads back as well.
  bool climbs(float metres) const { return flies || (jump > 0 && metres <= step); }
  bool operator==(const Way&) const = default;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, flies);
    archive.field(2, drop);
    archive.field(3, jump);
    archive.field(4, links);
    archive.field(5, gates);
    archive.field(6, obstacles);
  }
};

}  // namespace skulk::nav
