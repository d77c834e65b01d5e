// Giving a body its orders, and keeping its route.
#pragma once

#include <span>

#include "motion/navigator.hpp"

namespace skulk::motion {

/// How far from `Route::plug` those who stand count as obstacles, in metres.
inline constexpr float plug_reach = 4;

/// False on the last stored leg of its route, and without a route.
inline bool has_corner_ahead(const Travel& travel) { return travel.next + 1 < travel.count; }

void wake(State& state, Slot slot);

/// Replaces the body's order. True if it needs a path: the caller then leaves a `path` request.
[[nodiscard]] bool give_order(const Navigator& navigator, Slot slot, const Order& order);

/// Moves the goal of the present order. The body keeps going, on its old route for as long as that is nearly right.
/// True if it needs a path.
[[nodiscard]] bool shift_goal(const Navigator& navigator, Slot slot, Location goal);

/// For one whose whole route is out of date. True unless it is already in the queue.
[[nodiscard]] bool needs_path(State& state, Slot slot);

/// Takes the first stretch of a path to the order's goal.
void set_route(const Navigator& navigator, Slot slot, Vec2 from, std::span<const Waypoint> path);

/// The waypoint at which a body that has strayed should come back to its route, or `none` if too little of it is left.
std::uint32_t rejoining_point(const State& state, Slot slot);

/// Puts `way`, which ends at waypoint `index` and is no longer than a route, in place of the route up to there.
void mend_route(const Navigator& navigator, Slot slot, Vec2 from, std::span<const Waypoint> way, std::uint32_t index);

/// Makes waypoint `index` the next. `from` is where the leg to it begins.
void aim_at(const Navigator& navigator, Slot slot, std::uint32_t index, Vec2 from);

/// Ends the order. Its action learns of it on the next tick.
void end_order(State& state, Slot slot, Order::State status);

}  // namespace skulk::motion
