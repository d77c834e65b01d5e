// Searches that are too long for one tick. Two go on at a time: one that gives up its place after a while, so that
// its queue keeps moving, and one that takes as long as it needs.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/motion/detour.hpp"
#include "runtime/motion/navigator.hpp"
#include "runtime/nav/guide.hpp"
#include "runtime/nav/pathfinding.hpp"

namespace skulk::motion {

/// A long search that has begun cannot go on over a mesh that has changed.
void restart_long_searches(State& state, const Navigator& navigator);

/// The state holds only how many steps a search has taken. The scratch memory here is brought up to that when needed,
/// as after a load, and does no harm by being further on, as after a rollback.
class LongSearcher {
 public:
  static constexpr std::uint32_t count = 2;

  LongSearcher(State& state, const Navigator& navigator, std::uint32_t index);

  /// Drops a search that is no longer wanted, and begins the next. False if there is nothing to do.
  bool prepare();
  /// Takes at most so many steps, and returns how many. It changes no state but its own row.
  std::uint32_t advance(std::uint32_t steps);
  /// Hands over the path, if `advance` has found it. Returns the steps that this took.
  std::uint32_t conclude();

 private:
  LongSearch& own() const { return state_.long_searches[index_]; }
  Vector<Slot>& queue() const { return index_ == 0 ? state_.long_queue : state_.longest_queue; }
  std::span<std::uint32_t> stored_gates() const;
  bool is_wanted(Slot slot, Route::LongSearch phase) const;
  void begin(Slot slot);
  void store_discs(std::span<const Disc> discs);
  void restore_scratch();
  std::uint32_t find_stage();
  void deliver();
  void end(Route::LongSearch phase);

  const Navigator& navigator_;
  State& state_;
  std::uint32_t index_;
  nav::Search search_;
  nav::Path path_;
  nav::Guide guide_;
  float rest_ = 0;  // From the end of `path_` to the goal.
  Barriers barriers_;
  Vector<Disc> found_discs_;
  // What `search_` was started with.
  LongSearch started_;
  std::uint64_t mesh_version_ = 0;
  Vector<std::uint32_t> gates_;
  Vector<Disc> discs_;
};

}  // namespace skulk::motion
