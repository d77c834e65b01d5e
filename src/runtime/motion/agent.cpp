#include "runtime/motion/agent.hpp"

#include <bit>

namespace skulk::motion {

MoveContext::MoveContext(const Navigator& navigator, const Crowd& crowd)
    : navigator(navigator),
      crowd(crowd),
      state(navigator.state),
      setup(navigator.setup),
      dt(setup.dt),
      per_dt(static_cast<float>(setup.tick_rate)),
      avoidance_mask(std::bit_floor(setup.tick_rate / 15 | 1) - 1),
      avoidance_interval(static_cast<float>(avoidance_mask + 1) * dt) {}

Vec2 MoveContext::goal_of(const Order& order) const {
  constexpr float furthest_followed = 3;
  const Proxy& followed = proxy_of(order.follow);
  // If the actor has teleported, the action decides whether its new place is known.
  const bool is_there = followed.who != no_body && state.exists(order.follow) &&
                        length_squared(followed.at - order.goal.point.ground()) < square(furthest_followed);
  return is_there ? followed.at : order.goal.point.ground();
}

bool Agent::is_walkable(Vec2 to) const {
  const Location from = footing();
  return from && !nav::cast(terrain(), from, to).blocked;
}

}  // namespace skulk::motion
