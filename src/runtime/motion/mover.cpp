#include "runtime/motion/mover.hpp"

#include <bit>

#include "runtime/base/prefetch.hpp"

namespace skulk::motion {

Mover::Mover(const Navigator& navigator, const Crowd& crowd)
    : navigator_(navigator),
      crowd_(crowd),
      state_(navigator.state),
      setup_(navigator.setup),
      dt_(setup_.dt),
      per_dt_(static_cast<float>(setup_.tick_rate)),
      avoidance_mask_(std::bit_floor(setup_.tick_rate / 15 | 1) - 1),
      avoidance_interval_(static_cast<float>(avoidance_mask_ + 1) * dt_),
      active_(navigator, crowd) {}

void Mover::move(std::uint32_t begin, std::uint32_t end, const Kernel& kernel, Outbox& outbox) {
  outbox_ = &outbox;
  active_.collect(begin, end);
  if (active_.steerers().empty() && active_.cruisers().empty()) return;
  outbox.stirred = true;
  steer_all(active_.steerers(), kernel);
  cruise(active_.cruisers());
}

bool Mover::is_avoidance_due(BodyIndex body_index) const {
  const Body& body = state_.bodies[body_index];
  if (!is_due(body_index)) return false;
  // One that only turns on the spot, as for a blow, is left alone by walkers.
  const bool only_turns = state_.orders[body_index].mode == Order::Mode::turn && body.velocity == Vec2{} &&
                          !body.is(Body::yielding | Body::steered) && state_.travels[body_index].touch_count == 0;
  if (only_turns || body.detail == Body::Detail::near) return !only_turns;
  state_.travels[body_index].swerve = {1, 0};
  return (slot_of(body_index) + state_.now()) / (avoidance_mask_ + 1) % setup_.kinds[body.kind].lod.slower == 0 ||
         body.is(Body::yielding);
}

bool Mover::is_walkable(BodyIndex body_index, Vec2 to) const {
  const Location from = navigator_.footing(slot_of(body_index));
  return from && !nav::cast(navigator_.terrain(state_.bodies[body_index]), from, to).blocked;
}

void Mover::steer_all(std::span<const BodyIndex> body_indices, const Kernel& kernel) {
  std::uint32_t count = 0;
  for (std::uint32_t i = 0; i < body_indices.size(); ++i) {
    active_.fetch_ahead(i);
    const BodyIndex body_index = body_indices[i];
    const Travel& travel = state_.travels[body_index];
    if (travel.is(Travel::crossing)) {
      cross_link(body_index);
      continue;
    }
    if (is_progress_due(body_index)) prefetch(&route_of(body_index));
    const bool looks = travel.is(Travel::unaware) || is_avoidance_due(body_index);
    if (looks && travel.is(Travel::scraped)) check_route(body_index);
    const Intent& intent = intents_[count++] = steer(body_index);
    if (looks) avoid_neighbours(intent);
  }
  avoid(kernel);
  for (const Intent& intent : std::span(intents_).first(count)) {
    advance(intent);
    if (is_progress_due(intent.body_index)) check_progress(intent);
  }
}

}  // namespace skulk::motion
