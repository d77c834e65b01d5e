#include "motion/mover.hpp"

#include <algorithm>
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
      look_interval_(static_cast<float>(look_mask_ + 1) * dt_) {}

void Mover::move_others(Slot begin, Slot end, const Kernel& kernel, Outbox& outbox) {
  outbox_ = &outbox;
  std::uint32_t cruising = 0;
  std::uint32_t steering = 0;
  for (Slot slot = begin; slot < end; ++slot) {
    const Body& body = state_.bodies[slot];
    if (!body.is(Body::awake) || is_due(slot)) continue;
    if (body.is(Body::cruising)) {
      cruisers_[cruising++] = slot;
    } else {
      steerers_[steering++] = slot;
    }
  }
  if (cruising > 0) outbox.stirred = true;
  cruise({cruisers_.data(), cruising});
  steer_all(steering, kernel);
}

void Mover::move_lookers(std::uint32_t begin, std::uint32_t end, const Kernel& kernel, Outbox& outbox) {
  outbox_ = &outbox;
  std::uint32_t steering = 0;
  for (const Blip& blip : std::span(crowd_.blips() + begin, end - begin)) {
    steerers_[steering] = blip.who;
    steering += static_cast<std::uint32_t>(both(blip.who < state_.slot_count(), is_due(blip.who)));
  }
  steer_all(steering, kernel);
}

void Mover::steer_all(std::uint32_t steering, const Kernel& kernel) {
  std::uint32_t count = 0;
  for (std::uint32_t i = 0; i < steering; ++i) {
    // Neighbours in the level lie far apart in the tables.
    const Slot soon = steerers_[std::min(i + 3, steering - 1)];
    prefetch(&state_.bodies[soon]);
    prefetch(&state_.travels[soon]);
    prefetch(&state_.orders[soon].mode);
    prefetch(&state_.orders[soon].look_actor);
    if (is_judged(soon)) prefetch(&state_.routes[soon]);
    const Slot slot = steerers_[i];
    if (!state_.bodies[slot].is(Body::awake)) continue;
    outbox_->stirred = true;
    const Travel& travel = state_.travels[slot];
    if (travel.is(Travel::crossing)) {
      cross_link(slot);
      continue;
    }
    const bool looks = is_due(slot) || travel.is(Travel::unaware);
    if (looks && travel.is(Travel::scraped)) check_route(slot);
    const Intent& intent = intents_[count++] = steer(slot);
    if (looks) look_round(intent);
  }
  avoid(kernel);
  for (const Intent& intent : std::span(intents_).first(count)) {
    advance(intent);
    if (is_judged(intent.slot)) judge_headway(intent);
  }
}

}  // namespace skulk::motion
