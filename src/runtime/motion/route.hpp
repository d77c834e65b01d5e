// Giving a body its orders, and keeping its route.
#pragma once

#include <span>

#include "runtime/motion/navigator.hpp"
#include "runtime/state/actor_rows.hpp"

namespace skulk::motion {

/// How far from `Route::blockage` those who stand count as obstacles, in metres.
inline constexpr float blockage_reach = 4;

/// False on the last stored leg of its route, and without a route.
inline bool has_corner_ahead(const Travel& travel) { return travel.next + 1 < travel.count; }
inline void drop_route(Travel& travel) { travel.count = travel.next = 0; }

void wake(ActorRows own);

/// Replaces the body's order. True if it needs a path: the caller then leaves a `path` request.
[[nodiscard]] bool give_order(const Navigator& navigator, ActorRows own, const Order& order);

/// Moves the goal of the present order. The body keeps going, on its old route for as long as that is nearly right.
/// True if it needs a path.
[[nodiscard]] bool shift_goal(const Navigator& navigator, ActorRows own, Location goal);

/// True unless it is already in the queue, or a long search is finding its path. The caller then leaves a `path`
/// request.
[[nodiscard]] bool needs_path(ActorRows own, Route::Need need = Route::Need::path);

/// Whether it is alive and going along a path on the mesh, or waits for one.
bool is_on_a_path(const State& state, Slot slot);
/// Whether it stands for want of a path.
bool waits_for_path(const State& state, Slot slot);

/// The waypoints that it has yet to reach.
inline std::span<const Waypoint> route_ahead(const State& state, Slot slot) {
  const Travel& travel = state.travel(slot);
  return std::span(state.routes[slot].waypoints).first(travel.count).subspan(travel.next);
}

/// The gate or `ObstacleTag` at which its route ends, or `none`.
inline std::uint32_t barrier_ahead(const State& state, Slot slot) {
  const std::span<const Waypoint> ahead = route_ahead(state, slot);
  return ahead.size() >= 2 && ahead.end()[-2].is_at_barrier() ? ahead.end()[-2].link - Waypoint::barrier : none;
}

/// Takes the first stretch of a path to the order's goal. A partial path ends at least `rest` metres short of it.
void set_route(const Navigator& navigator, ActorRows own, Vec2 from, std::span<const Waypoint> path, float rest = 0);

/// Keeps only so many waypoints of `route_ahead`.
void cut_route(const Navigator& navigator, ActorRows own, Vec2 from, std::size_t kept);

/// Puts `way`, which is no longer than two routes, in place of the first `passed` waypoints of `route_ahead`.
void splice_route(const Navigator& navigator, ActorRows own, Vec2 from, std::span<const Waypoint> way,
                  std::size_t passed);

/// Makes waypoint `index` the next. `from` is where the leg to it begins.
void aim_at(const Navigator& navigator, ActorRows own, std::uint32_t index, Vec2 from);

/// How far beyond a turn between two unit vectors a body must be able to stop, lest it swing too wide; at most `most`.
float overrun_at_turn(Vec2 in, Vec2 out, float most);

/// Its brain has begun to idle, so those who queue behind it may give up.
void note_idle(ActorRows own);

/// Lets a body that stood in a queue walk on.
void stop_waiting(ActorRows own);

/// Ends the order. Its action learns of it on the next tick.
void end_order(ActorRows own, Order::State status);

}  // namespace skulk::motion
