#include "runtime/motion/doorways.hpp"

#include <algorithm>
#include <optional>

#include "runtime/motion/agent.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/route.hpp"

namespace skulk::motion {
namespace {

/// Widths of the room for a body's centre, in its radii: in which two cannot pass, and in which streams cannot.
constexpr float single_file_width = 2.5F;
constexpr float widest_doorway = 6;
constexpr float longest_doorway = 16;
constexpr float survey_step = 0.25F;
/// A turn lasts this long, and longer at a long doorway. One that nobody contests is dropped after the second.
constexpr float turn_seconds = 8;
constexpr float uncontested_seconds = 6;
/// The queues begin this many metres from the ends, and reach no further than the second.
constexpr float least_reach = 1.5F;
constexpr float most_reach = 30;

Tick attention_interval(const Setup& setup) { return std::max<Tick>(setup.tick_rate / 8, 1); }

/// A line from wall to wall.
struct Chord {
  Location middle;
  Vec2 across;  ///< As the walls suggest it.
  float width = infinity;
};

Chord chord_at(const nav::Terrain& terrain, Location at, Vec2 across, float most) {
  const nav::Walk left = nav::cast(terrain, at, at.point.ground() + across * most);
  if (!left.blocked) return {};
  const nav::Walk right = nav::cast(terrain, at, at.point.ground() - across * most);
  const float width = distance(left.end.point.ground(), right.end.point.ground());
  if (!right.blocked || width > most || dot(left.wall_normal, right.wall_normal) > 0) return {};
  return {nav::cast(terrain, at, between(left.end.point, right.end.point, 0.5F).ground()).end,
          unit_or(right.wall_normal - left.wall_normal, across), width};
}

/// Follows the passage for as long as it is no wider than `most`, and returns its end; none if that is a wall.
/// `narrowest` is kept up to date.
Location follow_passage(const nav::Terrain& terrain, Chord from, Vec2 way, float most, Chord& narrowest) {
  const Vec2 across = perpendicular(way);
  for (int step = 0; static_cast<float>(step) * survey_step < longest_doorway; ++step) {
    const nav::Walk walk = nav::cast(terrain, from.middle, from.middle.point.ground() + way * survey_step);
    if (walk.blocked) return {};
    const Chord next = chord_at(terrain, walk.end, across, most);
    if (!next.middle) break;
    from = next;
    if (next.width < narrowest.width - 0.01F) narrowest = next;
  }
  return from.middle;
}

/// Whether there is room for a queue beyond a passage's end, as there is not at a bend or a crossing of corridors.
bool opens_out(const nav::Terrain& terrain, Location end, Vec2 way, float width, float radius) {
  if (!end) return false;
  const nav::Walk walk = nav::cast(terrain, end, end.point.ground() + way * (width + 3.5F * radius));
  return !walk.blocked && !chord_at(terrain, walk.end, perpendicular(way), width + 5 * radius).middle;
}

std::optional<Doorway> survey(const nav::Terrain& terrain, Location at, float radius, float most) {
  Chord narrowest;
  for (const Vec2 across : std::span(eight_ways).first(4)) {
    if (const Chord chord = chord_at(terrain, at, across, 1.5F * most); chord.width < narrowest.width)
      narrowest = chord;
  }
  if (!narrowest.middle) return {};
  // The first round may only have found the mouth.
  Point ends[2];
  for (int round = 0; round < 2; ++round) {
    const Chord from = narrowest;
    const Vec2 way = perpendicular(from.across);
    for (int i = 0; i < 2; ++i) {
      const Location end = follow_passage(terrain, from, i == 0 ? way : -way, from.width + radius, narrowest);
      if (round > 0 && !opens_out(terrain, end, i == 0 ? way : -way, from.width, radius)) return {};
      ends[i] = end.point;
    }
  }
  const float size = distance(ends[0].ground(), ends[1].ground());
  if (narrowest.width > most || size > longest_doorway) return {};
  const Vec2 way =
      size > 4 * radius ? unit_or(ends[0].ground() - ends[1].ground(), {1, 0}) : perpendicular(narrowest.across);
  return Doorway{between(ends[0], ends[1], 0.5F), way, 0.5F * size + radius, 0.5F * narrowest.width, least_reach};
}

/// Along its way and across it, from its centre.
Vec2 in_frame(const Doorway& doorway, Vec2 at) {
  return {dot(at - doorway.centre.ground(), doorway.way), cross(doorway.way, at - doorway.centre.ground())};
}

/// 1 if the route soon passes through the doorway along its `way`, -1 if against it, else 0.
int direction_through(const Doorway& doorway, Vec2 at, std::span<const Waypoint> route, float radius) {
  float left = 2 * (doorway.half_length + doorway.reach) + 4;
  Vec2 from = in_frame(doorway, at);
  for (const Waypoint& waypoint : route) {
    const Vec2 to = in_frame(doorway, waypoint.at);
    if ((from.x < 0) != (to.x < 0) &&
        std::fabs(from.y + (to.y - from.y) * from.x / (from.x - to.x)) < doorway.half_width + 2 * radius)
      return from.x < 0 ? 1 : -1;
    left -= distance(std::exchange(from, to), to);
    if (left < 0 || waypoint.link != none) break;
  }
  return 0;
}

}  // namespace

void find_doorway(State& state, const Navigator& navigator, Slot slot) {
  const Body& body = state.body(slot);
  const auto is_near = [&](Point place, float gap) {
    return std::any_of(state.doorways.begin(), state.doorways.end(), [&](const Doorway& other) {
      const Vec2 offset = in_frame(other, place.ground());
      return std::fabs(offset.x) < other.half_length + gap && std::fabs(offset.y) < other.half_width + gap &&
             std::fabs(place.h - other.centre.h) < same_floor + other.half_length;
    });
  };
  if (state.doorways.size() >= max_doorways || is_near(body.position, 2 * body.radius)) return;
  const Location at = navigator.footing(slot);
  const float most = body.radius * (body.jam >= 2 ? widest_doorway : single_file_width);
  std::optional<Doorway> doorway = at ? survey(navigator.terrain(body), at, body.radius, most) : std::nullopt;
  if (!doorway || is_near(doorway->centre, body.radius)) return;
  if (dot(doorway->way, eight_ways[body.heading8 & 7]) < 0) doorway->way = -doorway->way;
  doorway->changed_at = doorway->contested_at = state.now();
  state.doorways.push_back(*doorway);
}

DoorwayQueues::DoorwayQueues(State& state, const Navigator& navigator, const Crowd& crowd)
    : state_(state), setup_(navigator.setup), crowd_(crowd) {
  arrivals_.reserve(1024);
}

void DoorwayQueues::update() {
  const Tick interval = attention_interval(setup_);
  for (std::size_t i = state_.now() % interval; i < state_.doorways.size(); i += interval) {
    list_arrivals(state_.doorways[i]);
    change_turn(state_.doorways[i]);
    hold_arrivals(state_.doorways[i]);
  }
  if (state_.now() % interval != interval - 1) return;
  std::erase_if(state_.doorways, [this](const Doorway& doorway) {
    return setup_.seconds(state_.now() - doorway.contested_at) > uncontested_seconds;
  });
}

void DoorwayQueues::list_arrivals(const Doorway& doorway) {
  arrivals_.clear();
  crowd_.each_near(doorway.centre, doorway.half_length + doorway.reach + 2, [&](const Proxy& proxy) {
    if (proxy.is_disc() || proxy.is(Body::steered)) return;
    const Slot slot = state_.body_slots[proxy.who];
    if (!is_on_a_path(state_, slot)) return;
    const Vec2 at = in_frame(doorway, proxy.at);
    const bool is_inside = std::fabs(at.x) < doorway.half_length && std::fabs(at.y) < doorway.half_width + proxy.radius;
    int direction = direction_through(doorway, proxy.at, route_ahead(state_, slot), proxy.radius);
    if (direction == 0 && is_inside)
      direction = dot(state_.travels[proxy.who].aim - proxy.at, doorway.way) > 0 ? 1 : -1;
    if (direction == 0) return;
    const Vec2 end{direction > 0 ? -doorway.half_length : doorway.half_length, 0};
    arrivals_.push_back({proxy.who, direction > 0, is_inside, is_inside ? 0 : distance(at, end)});
  });
}

void DoorwayQueues::change_turn(Doorway& doorway) {
  const Tick now = state_.now();
  std::array<float, 2> room{};  // That the bodies of each direction take up.
  bool is_used = false;
  bool is_occupied = false;
  for (const Arrival& arrival : arrivals_) {
    room[arrival.has_turn ? 0 : 1] += square(state_.bodies[arrival.body_index].radius);
    is_used = is_used || (arrival.has_turn && arrival.away < 3 + doorway.half_width);
    is_occupied = is_occupied || (arrival.has_turn && arrival.is_inside);
  }
  // A queue is about half a disc. Those who come up loosely behind it are not in it yet.
  doorway.reach = lesser(least_reach + doorway.half_width + 2 * std::sqrt(greater(room[0], room[1])), most_reach);
  if (room[0] > 0 && room[1] > 0) doorway.contested_at = now;
  const float lasted = setup_.seconds(now - doorway.changed_at);
  if (doorway.clears == 0 && room[1] > 0 && (!is_used || lasted > turn_seconds + 2 * doorway.half_length)) {
    doorway.clears = 1;
    doorway.changed_at = now;
  }
  if (doorway.clears == 0 || (is_occupied && setup_.seconds(now - doorway.changed_at) < 1.5F + doorway.half_length))
    return;
  doorway.way = -doorway.way;
  doorway.clears = 0;
  doorway.changed_at = now;
  for (Arrival& arrival : arrivals_) arrival.has_turn = !arrival.has_turn;
}

void DoorwayQueues::hold_arrivals(const Doorway& doorway) {
  const Tick now = state_.now();
  const Tick interval = attention_interval(setup_);
  const bool flows = std::any_of(arrivals_.begin(), arrivals_.end(), [&](const Arrival& arrival) {
    return arrival.is_inside && dot(state_.bodies[arrival.body_index].velocity, doorway.way) >
                                    0.3F * state_.orders[arrival.body_index].speed;
  });
  for (const Arrival& arrival : arrivals_) {
    const Slot slot = state_.body_slots[arrival.body_index];
    Body& body = state_.bodies[arrival.body_index];
    Route& route = state_.routes[slot];
    const bool may_go = arrival.has_turn && (doorway.clears == 0 || arrival.is_inside);
    // Waiting for a turn is no lack of progress, nor is standing in a queue that moves.
    if (flows) route.best_at = now;
    if (arrival.away > doorway.reach) continue;
    if (may_go && !body.is(Body::yielding)) {
      set_flag(body, Body::in_line, true);
      route.line_head = doorway.centre.ground();
      route.in_line_until = now + interval + 1;
    }
    if (may_go || (body.is(Body::waiting) && route.held == 0)) continue;
    route.best_at = std::min(route.best_at + interval, now);
    route.yields_until = now + interval + 1;
    if (route.held != 0 && body.is(Body::waiting)) continue;
    route.held = 1;
    route.step = {};
    set_flag(body, Body::waiting, true);
    set_flag(body, Body::yielding, true);
    body.jam = 0;
    set_flag(body, Body::cruising, false);
  }
}

}  // namespace skulk::motion
