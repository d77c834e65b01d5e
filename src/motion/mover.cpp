#include "motion/mover.hpp"

#include <bit>

#include "base/prefetch.hpp"

namespace skulk::motion {

Mover::Mover(const Navigator& navigator, const Crowd& crowd)
    : navigator_(navigator),
      crowd_(crowd),
      state_(navigator.state),
      setup_(navigator.setup),
      dt_(setup_.dt),
      per_dt_(static_cast<float>(setup_.tick_rate)),
      look_mask_(std::bit_floor(setup_.tick_rate / 15 | 1) - 1),
      look_interval_(static_cast<float>(look_mask_ + 1) * dt_),
      roster_(navigator, crowd) {}

void Mover::move(std::uint32_t begin, std::uint32_t end, const Kernel& kernel, Outbox& outbox) {
  outbox_ = &outbox;
  roster_.draw_up(begin, end);
  if (roster_.steerers().empty() && roster_.cruisers().empty()) return;
  outbox.stirred = true;
  steer_all(roster_.steerers(), kernel);
  cruise(roster_.cruisers());
}

bool Mover::is_time_to_look(Seat seat) const {
  const Body& body = state_.bodies[seat];
  if (!is_due(seat)) return false;
  // One that only turns on the spot, as for a blow, is left alone by walkers.
  const bool only_turns = state_.orders[seat].mode == Order::Mode::turn && body.velocity == Vec2{} &&
                          !body.is(Body::yielding | Body::steered) && state_.travels[seat].touch_count == 0;
  if (only_turns || body.detail == Body::Detail::near) return !only_turns;
  state_.travels[seat].swerve = {1, 0};
  return (slot_of(seat) + state_.now()) / (look_mask_ + 1) % setup_.kinds[body.kind].lod.slower == 0 ||
         body.is(Body::yielding);
}

bool Mover::is_walkable(Seat seat, Vec2 to) const {
  const Location from = navigator_.footing(slot_of(seat));
  return from && !nav::cast(navigator_.terrain(state_.bodies[seat]), from, to).blocked;
}

void Mover::steer_all(std::span<const Seat> seats, const Kernel& kernel) {
  std::uint32_t count = 0;
  for (std::uint32_t i = 0; i < seats.size(); ++i) {
    roster_.fetch_ahead(i);
    const Seat seat = seats[i];
    const Travel& travel = state_.travels[seat];
    if (travel.is(Travel::crossing)) {
      cross_link(seat);
      continue;
    }
    if (is_judged(seat)) prefetch(&route_of(seat));
    const bool looks = travel.is(Travel::unaware) || is_time_to_look(seat);
    if (looks && travel.is(Travel::scraped)) check_route(seat);
    const Intent& intent = intents_[count++] = steer(seat);
    if (looks) look_round(intent);
  }
  avoid(kernel);
  for (const Intent& intent : std::span(intents_).first(count)) {
    advance(intent);
    if (is_judged(intent.seat)) judge_headway(intent);
  }
}

}  // namespace skulk::motion
