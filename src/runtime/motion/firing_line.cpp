#include "runtime/motion/firing_line.hpp"

#include "runtime/base/trig.hpp"

#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// In radii of the body: the least `stop_at` for this, and how far behind the line it walks.
constexpr float least_range = 4;
constexpr float walkway_offset = 3.2F;
/// It looks so many radii along the line to each side, and takes a waypoint at every few.
constexpr int most_steps_along = 32;
constexpr int steps_a_waypoint = 4;
constexpr std::uint8_t most_walks = 8;

}  // namespace

bool forms_line(const Agent& agent) {
  const Order& order = agent.order;
  return order.mode == Order::Mode::path && (order.flags & Order::in_the_open) != 0 &&
         order.stop_at >= least_range * agent.body.radius;
}

bool walk_along_line(const Agent& agent) {
  const Body& body = agent.body;
  const Order& order = agent.order;
  Route& route = agent.route();
  const Vec2 centre = agent.goal();
  const Vec2 offset = body.position.ground() - centre;
  if (!forms_line(agent) || route.line_walks >= most_walks || length(offset) > order.stop_at + 6 * body.radius)
    return false;

  const nav::Terrain terrain = agent.terrain();
  const float step = body.radius / order.stop_at * degrees_per_radian;
  struct Side {
    Vec2 turn;
    Vec2 way;
    Location end;  ///< None once something is in the way.
    std::array<Waypoint, most_steps_along / steps_a_waypoint + 2> path;
    std::size_t count = 0;
  };
  const Location here = agent.footing();
  std::array<Side, 2> sides{Side{direction_of(step), unit_or(offset, {1, 0}), here},
                            Side{direction_of(-step), unit_or(offset, {1, 0}), here}};
  for (int i = 1; i <= most_steps_along && static_cast<float>(i) * step <= 180; ++i) {
    for (Side& side : sides) {
      if (!side.end) continue;
      side.way = rotated(side.way, side.turn);
      const Vec2 place = centre + side.way * order.stop_at;
      const bool is_free = agent.crowd().has_room(lifted(place, side.end.point.h), 1.1F * body.radius, agent.index);
      if (!is_free && i % steps_a_waypoint != 1) continue;
      const nav::Walk walk = nav::cast(terrain, side.end, place + side.way * (walkway_offset * body.radius));
      // Those right beside it wait as it does, and will set off too.
      const bool is_crowded =
          i > steps_a_waypoint && !agent.crowd().has_room(walk.end.point, 0.3F * body.radius, agent.index);
      side.end = walk.blocked || is_crowded ? Location{} : walk.end;
      if (!side.end) continue;
      const Waypoint behind{side.end.point.ground(), side.end.polygon};
      if (is_free && !nav::cast(terrain, side.end, centre).blocked) {
        side.path[side.count++] = behind;
        side.path[side.count++] = {order.goal.point.ground(), order.goal.polygon};
        ++route.line_walks;
        stop_waiting(agent.own());
        set_route(agent.navigator(), agent.own(), here.point.ground(), std::span(side.path).first(side.count));
        return true;
      }
      if (i % steps_a_waypoint == 1) side.path[side.count++] = behind;
    }
  }
  return false;
}

}  // namespace skulk::motion
