// Getting past discs as a local matter. A path is searched without the discs that it can simply step round.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/nav/discs.hpp"

namespace skulk::motion {

/// A body looks this many metres along its route for discs, or a second's walk.
inline constexpr float disc_lookahead = 6;

/// A place on a path, and the waypoints that follow it.
struct Station {
  Location at;
  std::span<const Waypoint> rest;

  /// Goes on along the path. False if it stopped short, at its end or at a link.
  bool advance(const nav::Terrain& terrain, float metres);
};

/// A disc on a path, and the start of the leg that meets it.
struct Meeting {
  const Disc* disc = nullptr;
  Station leg;
};

/// The first within `reach` metres along the path and before any link. One that the path only leads out of does not
/// count.
Meeting next_disc(const nav::Terrain& terrain, Station from, float reach);

/// A way round a few small discs, along an octagon.
struct Sidestep {
  static constexpr std::size_t most_corners = 5;

  std::array<Waypoint, most_corners> corners;
  std::size_t count = 0;
  Station back;  ///< Where it is back on the path.
};

/// From `from`, which lies on the leg that meets `cluster`. It keeps clear of the discs of `terrain` too.
std::optional<Sidestep> find_sidestep(const nav::Terrain& terrain, Station from, std::span<const Disc> cluster);

/// Tells the discs that a search must heed from those that can be left for later. One for each thread.
class Barriers {
 public:
  /// A cluster of more discs than this is never stepped round.
  static constexpr std::size_t most_in_cluster = 4;

  Barriers();
  /// Appends the clusters that the path meets and cannot step round, and all that it meets within `strict` metres of
  /// its start. Returns the steps of work, and gives up soon after `most`.
  std::uint32_t add(const nav::Terrain& terrain, Station path, float strict, std::uint32_t most, Vector<Disc>& heeded);

 private:
  Vector<Disc> known_;
};

}  // namespace skulk::motion
