#include "runtime/motion/avoidance.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/motion/barriers.hpp"
#include "runtime/motion/contact.hpp"
#include "runtime/motion/flags.hpp"
#include "runtime/motion/neighbours.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/stuck.hpp"
#include "runtime/motion/waiting.hpp"
#include "runtime/motion/yielding.hpp"

namespace skulk::motion {
namespace {

/// A body searches for neighbours around the place where it will be this much later, and ranks others by their distance
/// after this long.
constexpr float lead_seconds = 0.22F;
constexpr float threat_seconds = 0.15F;
/// It keeps this multiple of both radii from others.
constexpr float berth = 1.06F;
constexpr float caution = 0.6F;
/// A goal that is this many metres too near to a standing body cannot be reached.
constexpr float covered_goal = 0.05F;
/// All prefer the same side, so two that meet head on pass, and a jam turns into a roundabout.
constexpr float side_bias = 0.08F;
constexpr float jammed_side_bias = 0.3F;

/// Keeps the few nearest of many. Branches here would be as good as random, so each entry is one number, with the
/// distance in its high bits and the index in its lowest, and finds its place by minimum and maximum.
template <std::size_t capacity>
class Shortlist {
 public:
  void offer(bool counts, float distance, std::uint32_t index) {
    entries_[count_] = (std::bit_cast<std::uint32_t>(distance + 0.01F) & ~max_neighbours) | index;
    count_ += static_cast<std::uint32_t>(counts);
  }

  template <class Test>
  void drop_if(Test test) {
    const auto is_dropped = [&test](std::uint32_t entry) { return test(entry & max_neighbours); };
    count_ = static_cast<std::uint32_t>(std::remove_if(entries_.data(), entries_.data() + count_, is_dropped) -
                                        entries_.data());
  }

  template <class Test>
  void put_last_if(Test test) {
    constexpr std::uint32_t times_256 = 8U << 23;
    for (std::uint32_t& entry : std::span(entries_).first(count_))
      entry += test(entry & max_neighbours) ? times_256 : 0;
  }

  /// The indices that were offered are into `all`.
  ProxyList take(ProxyList all) {
    if (count_ > capacity) keep_nearest(std::make_index_sequence<capacity>());
    for (std::uint32_t i = 0; i < count_; ++i) entries_[i] = all.indices[entries_[i] & max_neighbours];
    return {all.proxies, {entries_.data(), count_}};
  }

 private:
  template <std::size_t... place>
  void keep_nearest(std::index_sequence<place...> /*places*/) {
    std::array<float, capacity> nearest{(static_cast<void>(place), 1e38F)...};
    const auto sift = [](float& held, float& entry) {
      entry = greater(entry, std::exchange(held, lesser(held, entry)));
    };
    for (std::uint32_t i = 0; i < count_; ++i) {
      auto entry = std::bit_cast<float>(entries_[i]);
      (sift(nearest[place], entry), ...);
    }
    ((entries_[place] = std::bit_cast<std::uint32_t>(nearest[place])), ...);
    count_ = capacity;
  }

  std::array<std::uint32_t, max_neighbours + 1> entries_;
  std::uint32_t count_ = 0;
};

/// A swing round a corner may itself take a body out of another's range. It is finished all the same, or the body would
/// zigzag along the edge of that range. More than six widths from the corner, the swing hardly turns it.
bool is_swinging_wide(const Travel& travel, Vec2 at) {
  const Vec2 way = travel.aim - at;
  return dot(way, travel.onward) < 0 && length_squared(way) < square(6.0F) * length_squared(travel.onward) &&
         !travel.is(Travel::hindered);
}

bool is_crowded_out(const Agent& agent, const Proxy& other) {
  const Order& order = agent.order;
  const Body& body = agent.body;
  if (order.follow || (order.flags & Order::moving_goal) != 0) return false;
  const Vec2 goal = order.goal.point.ground();
  const float theirs = distance(other.at, goal);
  const Travel& travel = agent.travel;
  const bool covers_goal = theirs + order.stop_at + covered_goal < body.radius + other.radius;
  if (covers_goal && !has_corner_ahead(travel)) return true;
  // Those sent to one point settle round the first to arrive, each when it has stopped getting nearer.
  const bool shares_goal =
      other.is(Body::settled) && distance(agent.state().orders[other.who].goal.point.ground(), goal) < 1;
  return shares_goal && agent.setup().seconds(agent.now() - agent.route().best_at) > (order.stop_at > 0 ? 2.5F : 1);
}

/// True if it has stopped for one of those that it touches.
bool meet_standing(const Agent& agent, ProxyList neighbours, const Intent& intent) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  if (begin_waiting(agent, neighbours, intent)) return true;
  if (agent.order.mode != Order::Mode::path) return false;
  for (const BodyIndex who : std::span(travel.touches).first(travel.touch_count)) {
    const Proxy& other = agent.crowd().of(who);
    if (other.is(Body::driven | Body::waiting) || outweighs(body, other)) continue;
    if (is_crowded_out(agent, other)) {
      end_order(agent.own(), Order::State::crowded);
      return true;
    }
    const bool covers_corner = has_corner_ahead(travel) && distance(other.at, travel.aim) < body.radius + other.radius;
    if (covers_corner && !other.is_disc() && !other.is(Body::yielding) && may_plan_detour(agent) &&
        !is_before_at_barrier(agent, other))
      plan_detour(agent);
  }
  return false;
}

/// Whether it touches a standing body that walls leave no way round. Trying each side in turn would be jitter.
bool faces_blocked_passage(const Agent& agent, const Intent& intent) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  if (travel.touch_count != 1) return false;
  const Proxy& other = agent.crowd().of(travel.touches[0]);
  const Vec2 offset = other.at - body.position.ground();
  if (!other.stands() || other.is_disc() || outweighs(body, other) || dot(offset, intent.heading) <= 0) return false;
  const Vec2 side = perpendicular(unit_or(offset, intent.heading)) * (body.radius + other.radius);
  const auto is_shut = [&](Vec2 way) { return !agent.is_walkable(other.at + way); };
  // At the mouth of a passage, the far side always looks open. If it is, a detour will find it.
  return body.jam > 0 ? is_shut(side) || is_shut(-side) : is_shut(side) && is_shut(-side);
}

/// Where those who have arrived bar the way to `stop_at`, it walks along their backs to a free place. False if none
/// do.
bool skirt_arrivals(const Agent& agent, const Intent& intent, ProxyList near) {
  const Body& body = agent.body;
  const Order& order = agent.order;
  if (intent.left > 4 * body.radius || order.stop_at < 2.5F * body.radius) return false;
  const Vec2 goal = agent.goal();
  const float drift = cross(intent.heading, body.velocity);
  float side = std::fabs(drift) > 0.1F * intent.speed ? std::copysign(1.0F, drift) : 0;
  Vec2 way = intent.heading;
  bool is_barred = false;
  // Twice, as the way past one may lead into another.
  for (std::size_t i = 0; i < 2 * near.size(); ++i) {
    const Proxy& other = near[i % near.size()];
    if (!other.stands() || distance(other.at, goal) > order.stop_at + body.radius) continue;
    const Vec2 offset = other.at - body.position.ground();
    const float radii = body.radius + other.radius;
    const Vec2 nearest = way * clamp(dot(offset, way), 0, is_barred ? radii : intent.left);
    if (dot(offset, way) <= 0 || length_squared(offset - nearest) >= radii * radii) continue;
    if (side == 0) side = cross(way, offset) > 0 ? -1 : 1;
    const float sine = lesser(radii * berth / length(offset), 1);
    way = rotated(unit_or(offset, way), {std::sqrt(1 - sine * sine), side * sine});
    is_barred = true;
  }
  if (!is_barred) return false;
  Travel& travel = agent.travel;
  travel.swerve = {dot(way, intent.heading), cross(intent.heading, way)};
  set_flag(travel, Travel::hindered, true);
  return true;
}

}  // namespace

void Avoidance::avoid_neighbours(const Agent& agent, const Intent& intent) {
  const Body& body = agent.body;
  const Order& order = agent.order;
  Travel& travel = agent.travel;
  set_flag(travel, Travel::must_avoid, false);
  travel.touch_count = 0;
  travel.swerve = {1, 0};
  if (!body.is(Body::solid)) return;

  const bool stands = body.is(Body::waiting) || (body.is(Body::yielding) && intent.heading == Vec2{});
  const bool walks = intent.speed > 0.05F && !body.is(Body::steered) && !stands;
  const bool avoids = walks && order.mode == Order::Mode::path;
  const Vec2 at = body.position.ground();
  const Vec2 wish = intent.heading * intent.speed;
  const float stride = greater(intent.speed, length(body.velocity)) * agent.context.avoidance_interval;
  const float lead = avoids ? lesser(intent.speed * lead_seconds, 2) : 0;
  const float gap = stands ? greater(dodging_gap, 1.5F * body.radius + 0.1F) : greater(lead, 2 * stride) + 0.3F;
  NeighbourSearch search;
  const ProxyList neighbours = search.find(agent, at + intent.heading * lead, body.radius + gap);

  Shortlist<Travel::max_touches> touches;
  Shortlist<max_threats> threats;
  const BodyIndex followed = agent.state().body_index_of(order.follow);
  const float touch_margin =
      0.1F + lesser(agent.kind().body.acceleration * square(agent.context.avoidance_interval), 2 * stride);
  const Vec2 velocity = body.velocity;
  const float radius = body.radius;
  const float interval = 1.5F * agent.context.avoidance_interval;
  float least_radius = infinity;
  for (std::uint32_t i = 0; i < neighbours.size(); ++i) {
    const Proxy& other = neighbours[i];
    const Vec2 offset = other.at - at;
    const float per_reach = 1 / square(radius + touch_margin + other.radius);
    const float nearest =
        per_reach * lesser(length_squared(offset), length_squared(offset + (other.velocity - velocity) * interval));
    touches.offer(nearest < 1, nearest, i);
    const float soon = length_squared(offset + (other.velocity - wish) * threat_seconds);
    threats.offer(both(other.who != followed, !other.is(Body::yielding)), soon * per_reach, i);
    least_radius = lesser(other.radius, least_radius);
  }
  const bool meets_smaller = radius >= outweighing * least_radius;
  if (meets_smaller) {
    const auto is_smaller = [&](std::uint32_t i) { return outweighs(body, neighbours[i]); };
    threats.drop_if(is_smaller);
    // A large body touches many, and must not overlook one that will not move, or that it overlaps.
    touches.put_last_if([&](std::uint32_t i) {
      const Proxy& other = neighbours[i];
      return is_smaller(i) && length_squared(other.at - at) > square(radius + 0.95F * other.radius);
    });
  }
  bool meets_standing = false;
  for (const Proxy& other : touches.take(neighbours)) {
    travel.touches[travel.touch_count++] = other.who;
    meets_standing |= !other.is(Body::driven);
  }
  if (stands)
    return body.is(Body::yielding) ? update_yielding(agent, neighbours) : update_waiting(agent, neighbours, intent);
  if (walks && meets_smaller) ask_for_way(agent, neighbours, intent, false);
  if (walks && meets_standing && meet_standing(agent, neighbours, intent)) return;
  if (walks && !avoids && body.jam > 0) wait_for_gap(agent, neighbours, intent);
  const ProxyList nearest_threats = threats.take(neighbours);
  // It goes on turning gently until it faces its way, or its head would jerk each time that someone leaves its range.
  const auto lags = [&] { return square(cross(body.facing, body.velocity)) > 0.001F * length_squared(body.velocity); };
  set_flag(travel, Travel::has_neighbours,
           !nearest_threats.empty() || (travel.is(Travel::has_neighbours) && (lags() || is_swinging_wide(travel, at))));
  if (body.is(Body::in_line)) set_flag(agent.body, Body::in_line, agent.now() < agent.route().in_line_until);
  if (!avoids || nearest_threats.empty()) return;
  if (body.is(Body::in_line) || joins_line(agent, intent, nearest_threats))
    return keep_in_line(agent, neighbours, intent);
  if (order.stop_at > 0 && !has_corner_ahead(travel) && skirt_arrivals(agent, intent, nearest_threats)) return;
  if (meets_standing && faces_blocked_passage(agent, intent)) return set_flag(travel, Travel::hindered, true);
  queue_avoidance(agent, intent, nearest_threats);
}

void Avoidance::queue_avoidance(const Agent& agent, const Intent& intent, ProxyList threats) {
  SKULK_ASSERT(!threats.empty() && threats.size() <= max_threats);
  SKULK_ASSERT(intent.speed > 0);
  const Body& body = agent.body;
  Avoiders& avoiders = avoiders_[(threats.size() - 1) / 2];
  SKULK_ASSERT(avoiders.count < run_length);
  AvoidanceBlock& block = avoiders.blocks[avoiders.count / lanes];
  const std::size_t lane = avoiders.count % lanes;
  avoiders.body_indices[avoiders.count++] = agent.index;
  const Vec2 current =
      Vec2{dot(body.velocity, intent.heading), cross(intent.heading, body.velocity)} * (1 / intent.speed);
  const auto jam = static_cast<float>(body.jam);
  block.wish_x[lane] = intent.heading.x * intent.speed;
  block.wish_y[lane] = intent.heading.y * intent.speed;
  // Near its goal it must not hold on to its present course, or it would orbit there.
  const float inertia = clamp(intent.left / (0.5F * intent.speed) - 0.5F, 0, 1);
  block.current_x[lane] = 1 + inertia * (clamp(current.x, -1, 1) - 1);
  block.current_y[lane] = inertia * clamp(current.y, -1, 1);
  block.caution[lane] = caution / (1 + jam * jam);
  // Its path has already chosen a side of each disc.
  const bool turns_aside = body.jam > 0 && !threats.are_discs();
  block.bias[lane] = side_bias + (turns_aside ? inertia * jammed_side_bias * lesser(jam, 2) : 0);
  for (std::size_t i = 0; i < (threats.size() + 1) / 2 * 2; ++i) {
    // A spare place repeats the last threat, which changes nothing.
    const Proxy& other = threats[std::min(i, threats.size() - 1)];
    const bool is_walking = (other.flags & (Body::driven | Body::steered)) == Body::driven;
    const bool may_squeeze = is_walking && (body.jam | other.jam) != 0;
    float radii = (body.radius + other.radius) * berth * (may_squeeze ? squeeze(body, other) : 1);
    const Vec2 offset = other.at - body.position.ground();
    bool is_beyond = false;
    if (!is_walking && intent.left < infinity) {
      // Where it will stop. If it fits there, it goes as close as that takes, or it would dither before the place.
      const float clearance = length(offset - intent.heading * intent.left);
      const bool fits = clearance + covered_goal >= body.radius + other.radius;
      if (fits) radii = lesser(radii, clearance / berth);
      is_beyond = fits && intent.left < dot(offset, intent.heading);
    }
    AvoidanceBlock::Threat& threat = block.threats[i];
    threat.x[lane] = offset.x;
    threat.y[lane] = offset.y;
    threat.velocity_x[lane] = other.velocity.x;
    threat.velocity_y[lane] = other.velocity.y;
    threat.gap[lane] =
        is_beyond ? 1e9F : greater(length_squared(offset) - radii * radii, 0.05F * radii * radii + 1e-4F);
  }
}

void Avoidance::avoid(State& state, const Kernel& kernel) {
  std::size_t threats = 0;
  for (Avoiders& avoiders : avoiders_) {
    kernel.avoid(avoiders.blocks.data(), (avoiders.count + lanes - 1) / lanes, threats += 2);
    for (std::uint32_t i = 0; i < avoiders.count; ++i) {
      const AvoidanceBlock& block = avoiders.blocks[i / lanes];
      Travel& travel = state.travels[avoiders.body_indices[i]];
      travel.swerve = {block.swerve_x[i % lanes], block.swerve_y[i % lanes]};
      travel.flags |= travel.swerve.x < 1 ? Travel::hindered : 0;
    }
    avoiders.count = 0;
  }
}

bool is_avoidance_due(const Agent& agent) {
  const Body& body = agent.body;
  if (!agent.is_due()) return false;
  // One that only turns on the spot, as for a blow, is left alone by walkers.
  const bool only_turns = agent.order.mode == Order::Mode::turn && body.velocity == Vec2{} &&
                          !body.is(Body::yielding | Body::steered) && agent.travel.touch_count == 0;
  if (only_turns || body.detail == Body::Detail::near) return !only_turns;
  agent.travel.swerve = {1, 0};
  return (agent.slot() + agent.now()) / (agent.context.avoidance_mask + 1) % agent.kind().lod.slower == 0 ||
         body.is(Body::yielding);
}

}  // namespace skulk::motion
