// The maps of `sweep`. Allies who have lost the same target share one: places that cover the floor round where it was
// last known to be, each with its walking distance from there. A place is struck off when a sweeper looks at it, but
// only once the target has had the time to get there.
#pragma once

#include <span>

#include "runtime/actions/services.hpp"
#include "runtime/nav/vicinity.hpp"

namespace skulk {

class Sweeps {
 public:
  Sweeps(State& state, const actions::Services& services)
      : state_(state), setup_(services.navigator.setup), services_(services) {}

  void reserve(std::uint32_t actors);
  /// Answers the requests of this tick, in `State::sweepers`.
  void serve(std::span<Outbox> outboxes);

 private:
  void serve(const SweepRequest& request);
  Sweeper& row_for(const SweepRequest& request);
  /// `none` if this tick has no time left to make one.
  std::uint32_t map_for(const SweepRequest& request, std::uint32_t present);
  std::uint32_t free_map();
  void make_map(std::uint32_t map, const SweepRequest& request);
  void strike_off(const Sweeper& sweeper);
  std::uint32_t next_goal(const Sweeper& sweeper, float within) const;
  void bind(const Sweeper& sweeper);
  bool is_clear(Point eye, Point feet) const;

  State& state_;
  const Setup& setup_;
  const actions::Services& services_;
  nav::Vicinity::Growing memory_;
  std::int64_t maps_left_ = 0;  ///< That it may make in this tick.
};

}  // namespace skulk
