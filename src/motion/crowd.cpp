#include "motion/crowd.hpp"

#include <algorithm>

namespace skulk::motion {

void Crowd::reserve(std::uint32_t actors) {
  grid_.reserve(actors);
  blips_.reserve(actors + 1);
  ranks_.reserve(actors);
}

void Crowd::update(const State& state) {
  const std::uint32_t slots = state.slot_count();
  const auto count = static_cast<std::uint32_t>(slots + state.discs.size());
  ranks_.resize(count);
  blips_.resize(count + 1);
  grid_.clear(count);
  largest_radius_ = 0;
  // Until the grid is closed, `ranks_` holds each one's cell.
  const auto tally = [this](std::uint32_t who, Point at, float radius) {
    ranks_[who] = grid_.cell(at.ground());
    grid_.count(ranks_[who]);
    largest_radius_ = greater(radius, largest_radius_);
  };
  for (Slot slot = 0; slot < slots; ++slot) {
    const Body& body = state.bodies[slot];
    ranks_[slot] = none;
    if (body.is(Body::solid)) tally(slot, body.position, body.radius);
  }
  for (std::uint32_t who = slots; who < count; ++who)
    tally(who, state.discs[who - slots].centre, state.discs[who - slots].radius);
  grid_.close();

  std::uint32_t unsorted = count;
  for (std::uint32_t& rank : ranks_) rank = rank != none ? grid_.place(rank) : --unsorted;
  for (Slot slot = 0; slot < slots; ++slot) {
    const Body& body = state.bodies[slot];
    prefetch(&blips_[ranks_[std::min(slot + 32, slots - 1)]]);
    const auto jam = static_cast<std::uint8_t>(std::min<std::uint16_t>(body.jam, 255));
    const auto heading8 = static_cast<std::uint8_t>(body.heading8);
    blips_[ranks_[slot]] = {
        body.position.ground(), body.velocity, body.position.h, body.radius, body.flags, jam, heading8, slot};
  }
  for (std::uint32_t who = slots; who < count; ++who) {
    const Disc& disc = state.discs[who - slots];
    blips_[ranks_[who]] = {disc.centre.ground(), {}, disc.centre.h, disc.radius, Body::solid, 0, 0, who};
  }
  blips_.back() = {};
}

float Crowd::free_way(Point from, Vec2 direction, float radius, float most, Slot self) const {
  runs(from.ground(), most + radius + largest_radius_, [&](std::uint32_t begin, std::uint32_t end) {
    for (const Blip& blip : std::span(blips_).subspan(begin, end - begin)) {
      const Vec2 offset = blip.at - from.ground();
      const float ahead = dot(offset, direction);
      const float depth = square(radius + blip.radius) - square(cross(offset, direction));
      if (blip.who == self || ahead <= 0 || depth <= 0 || std::fabs(blip.h - from.h) > same_floor) continue;
      most = clamp(ahead - std::sqrt(depth), 0, most);
    }
  });
  return most;
}

bool Crowd::has_room(Point at, float radius) const {
  bool room = true;
  runs(at.ground(), radius + largest_radius_, [&](std::uint32_t begin, std::uint32_t end) {
    for (const Blip& blip : std::span(blips_).subspan(begin, end - begin)) {
      if (length_squared(blip.at - at.ground()) < square(radius + blip.radius) &&
          std::fabs(blip.h - at.h) <= same_floor)
        room = false;
    }
  });
  return room;
}

}  // namespace skulk::motion
