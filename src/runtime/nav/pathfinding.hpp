// Any-angle path search.
#pragma once

#include <memory>

#include "runtime/base/memory.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {

class Polyanya;

struct Path {
  enum class Status : std::uint8_t { unreachable, complete, paused };

  Status status = Status::unreachable;
  std::span<const Waypoint> waypoints;  ///< The corners after the start, then the end. Valid until the next search.
  float length = 0;                     ///< In metres.
  float rest = 0;          ///< Of a partial path: at least so many metres lie between its end and the goal.
  std::uint32_t work = 0;  ///< Steps taken since the search began: the same on every machine.

  bool complete() const { return status == Status::complete; }
};

/// How much length a search may give up for speed.
enum class Haste : std::uint8_t { usual, hurried };

/// Holds the scratch memory of one thread. A result depends on the arguments alone, never on earlier searches, nor on
/// where the search was paused.
class Search {
 public:
  Search();
  Search(Search&& other) noexcept;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  /// Makes room, so that searches on this mesh allocate nothing.
  void reserve(const Mesh& mesh);
  /// From inside a disc or a forbidden area, the path leads out. A goal inside one is unreachable, and so is every goal
  /// from inside a closed gate. It runs to its end, however long that takes.
  Path find(const Terrain& terrain, Location from, Location to);

  /// Begins a search that looks at every disc of `terrain` in every polygon, so they should be few. What `terrain`
  /// refers to must stay as it is until the search has ended.
  void start(const Terrain& terrain, Location from, Location to, Haste haste = Haste::usual);
  /// Goes on until the search ends, or its work since `start` is past `most`. After the end it gives the same again.
  Path resume(std::uint32_t most);
  /// Of a search that is paused: the way to the place that seems nearest to the goal. It may have no waypoints.
  Path partial();

  /// Searches back from the goal, which soon runs out of floor if discs or forbidden areas shut it in. The status is
  /// `paused` if `most` steps could not tell. There are no waypoints.
  Path probe_goal(const Terrain& terrain, Location from, Location to, std::uint32_t most);

 private:
  bool prepare(const Terrain& terrain, Location from, Location to);
  void trace(std::uint32_t node, Waypoint end);

  std::unique_ptr<Polyanya> polyanya_;
  Terrain terrain_;
  Location from_;
  Location to_;
  float greed_ = 0;
  bool is_thorough_ = false;
  std::uint32_t earlier_work_ = 0;  // Before the present run of `polyanya_`.
  Path path_;
  Vector<Waypoint> waypoints_;
  Vector<float> costs_;
  Vector<Disc> met_;
};

/// The first disc other than the `known` that a path meets, or null.
const Disc* first_disc_on(const Terrain& terrain, Location start, std::span<const Waypoint> waypoints,
                          std::span<const Disc> known = {});

}  // namespace skulk::nav
