#include "runtime/motion/contact.hpp"

#include <utility>

#include "runtime/motion/waiting.hpp"

namespace skulk::motion {
namespace {

/// Overlaps of these shares are put up with. The rest is undone by `parting_share` a tick.
constexpr float walking_overlap = 0.01F;
constexpr float resting_overlap = 0.05F;
constexpr float parting_share = 0.4F;
/// Each of two walkers steps back by this share of their overlap. At a half, those pressed from behind would sink in.
constexpr float nudge_share = 0.7F;
/// The shares when one of them makes way for the other.
constexpr float yielding_share = 1;
constexpr float prevailing_share = 0.3F;
constexpr float leading_share = 0.1F;
constexpr float outweighing_share = 0.05F;
/// In metres a second.
constexpr float giving_speed = 0.1F;
/// A large chaser presses into a small body that cannot get away by no more than this share of that one's radius.
constexpr float crushing_share = 0.15F;
/// Bodies at rest that cannot part give up after this many avoidance updates, which is about three seconds.
constexpr std::uint32_t most_parting_checks = 45;
/// After this many, one that is still deep inside another is taken to be at a wall.
constexpr std::uint32_t lone_parting_checks = 8;

/// A step must go at least `least` along `away`, which is mostly negative.
struct Bound {
  Vec2 away;
  float least = 0;
};

/// For two on the same spot: opposite for each of them.
Vec2 any_way_apart(BodyIndex own, BodyIndex other) {
  constexpr Vec2 ways[] = {{1, 0}, {0.6F, 0.8F}, {0, 1}, {-0.8F, 0.6F}};
  return ways[(index_of(own) + index_of(other)) % 4] * (own < other ? -1.0F : 1.0F);
}

/// The share of their overlap by which a body steps back from another, or 0 if it slides round that one instead.
float share_of_overlap(const Body& body, const Proxy& other, bool nudges, bool presses) {
  if (other.is(Body::by_host)) return 0;
  if (body.is(Body::yielding)) {
    if (outweighs(body, other)) return 0;
    if (other.is(Body::yielding)) return presses && other.radius < outweighing * body.radius ? 0.5F : 0;
    return other.is(Body::driven) && !other.is(Body::steered) ? yielding_share : 0;
  }
  if (!body.is(Body::driven) || body.is(Body::steered) || !other.is(Body::driven | Body::yielding)) return 0;
  if (outweighs(body, other)) return outweighing_share;
  if (!nudges) return 0;
  if (other.is(Body::yielding)) return prevailing_share;
  return other.radius >= outweighing * body.radius ? yielding_share : nudge_share;
}

/// True if it had to change `step`.
bool keep_within(std::span<const Bound> bounds, Vec2& step) {
  bool has_changed = false;
  for (const Bound& bound : bounds) {
    const float excess = bound.least - dot(step, bound.away);
    step += bound.away * greater(excess, 0);
    has_changed = has_changed || excess > 1e-5F;
  }
  return has_changed;
}

/// The nearest step to `wanted` that keeps all bounds. Standing still keeps them all.
Vec2 nearest_within(std::span<const Bound> bounds, Vec2 wanted) {
  Vec2 best;
  const auto consider = [&](Vec2 step) {
    const auto is_kept = [step](const Bound& bound) { return dot(step, bound.away) >= bound.least - 1e-5F; };
    if (length_squared(step - wanted) < length_squared(best - wanted) && std::ranges::all_of(bounds, is_kept))
      best = step;
  };
  for (std::size_t i = 0; i < bounds.size(); ++i) {
    const Bound& one = bounds[i];
    consider(wanted + one.away * greater(one.least - dot(wanted, one.away), 0));
    for (const Bound& two : bounds.first(i)) {
      const float sine = cross(one.away, two.away);
      if (std::fabs(sine) > 1e-3F) consider(perpendicular(one.away * two.least - two.away * one.least) * (1 / sine));
    }
  }
  return best;
}

void wake_those_inside(const Agent& agent) {
  for (const BodyIndex who : std::span(agent.travel.touches).first(agent.travel.touch_count)) {
    const Proxy& other = agent.crowd().of(who);
    if (!other.is_disc() &&
        distance(other.at, agent.body.position.ground()) < 0.75F * (agent.body.radius + other.radius))
      agent.request({.type = Request::Type::wake, .slot = agent.state().body_slots[other.who]});
  }
}

}  // namespace

bool resolve_contacts(const Agent& agent, Vec2& step) {
  const Body& body = agent.body;
  const Travel& travel = agent.travel;
  const bool driven = body.is(Body::driven);
  if (!driven && !body.is(Body::yielding) && agent.route().parting_checks >= most_parting_checks) return false;

  std::array<Bound, Travel::max_touches> bounds;
  std::size_t count = 0;
  Vec2 parting;
  Vec2 nudged = step;
  const float stride = std::fabs(step.x) + std::fabs(step.y);
  const bool goes_by_brain = driven && !body.is(Body::steered);
  const bool nudges = goes_by_brain && (body.is(Body::cruising) || agent.order.mode == Order::Mode::path);
  // Those who make way press on each other to open a gap. In a melee there is no room for one, and they would jitter.
  const bool presses =
      body.is(Body::yielding) && (agent.route().held != 0 || !agent.state().perceptions[agent.slot()].target);
  for (const BodyIndex who : std::span(travel.touches).first(travel.touch_count)) {
    const Proxy& other = agent.crowd().of(who);
    if (!other.is(Body::solid) || (lets_pass(body) && other.is(Body::driven)) || (lets_pass(other) && driven)) continue;
    const Vec2 offset = body.position.ground() - other.at;
    float radii = body.radius + other.radius;
    const bool walks = other.is(Body::driven);
    const bool may_squeeze = goes_by_brain && walks && !other.is(Body::steered);
    // Nobody pushes past one that has only stepped aside for another.
    const bool keeps_place = goes_by_brain && other.is(Body::yielding) && !other.is(Body::waiting) &&
                             !outweighs(body, other) && has_place_before(agent, other);
    const bool crushes = other.is(Body::yielding) && (agent.order.flags & Order::moving_goal) != 0 &&
                         outweighs(body, other) && length(offset) < radii - crushing_share * other.radius;
    if (float share = keeps_place || crushes ? 0 : share_of_overlap(body, other, nudges, presses); share > 0) {
      // In line, the nearer to its head goes first. Equals would wedge each other there.
      if (share == nudge_share && body.is(Body::in_line) && other.is(Body::in_line)) {
        const Vec2 head = agent.route().line_head;
        share = length_squared(head - body.position.ground()) < length_squared(head - other.at) ? leading_share
                                                                                                : yielding_share;
      }
      const Vec2 soon = offset + nudged - other.velocity * agent.dt();
      if (length_squared(soon) >= radii * radii) continue;
      if (may_squeeze) radii *= squeeze(body, other);
      nudged += unit_or(soon, any_way_apart(agent.index, who)) * (greater(radii - length(soon), 0) * share);
      continue;
    }
    if (length_squared(offset) >= square(radii + 2 * stride)) continue;
    if (may_squeeze) radii *= squeeze(body, other);
    if (radii == 0) continue;
    const float apart = length(offset);
    const Vec2 away = apart > 1e-4F ? offset * (1 / apart) : any_way_apart(agent.index, who);
    // It may follow one that moves off, and takes its half of the gap to one that may come nearer.
    const float retreat = lesser(dot(other.velocity, away), 0) * agent.dt();
    bounds[count++] = {away, retreat - greater(apart - radii, 0) * (walks ? 0.5F : 1)};
    // One that stands is never pushed by one that walks, nor a large walker by a small body.
    if ((walks && !driven) || ((driven || body.is(Body::yielding)) && outweighs(body, other))) continue;
    parting += away * (greater(radii * (1 - (driven ? walking_overlap : resting_overlap)) - apart, 0) * parting_share);
  }
  // A chaser that is jammed or in line gives way slowly. Thrown back, it would only come on again.
  if (nudges && agent.order.follow && (body.is(Body::in_line) || body.jam > 0)) {
    const Vec2 push = unit_or(nudged - step, {});
    nudged -= push * greater(dot(nudged, push) - greater(dot(step, push), giving_speed * agent.dt()), 0);
  }
  const bool is_nudged = std::exchange(step, nudged) != nudged;
  if (count == 0) return is_nudged;
  const std::span<const Bound> near(bounds.data(), count);
  const bool is_hindered = keep_within(near, step);
  // Sliding off one may lead into another.
  if (is_hindered && count > 1) step = nearest_within(near, nudged);
  const bool parts = length_squared(parting) > 1e-8F;
  if (parts) step += parting;
  if (parts && !body.is(Body::driven | Body::yielding) && agent.is_due() &&
      ++agent.route().parting_checks == lone_parting_checks)
    wake_those_inside(agent);
  return is_nudged || is_hindered || parts;
}

}  // namespace skulk::motion
