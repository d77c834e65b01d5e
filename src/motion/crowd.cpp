#include "motion/crowd.hpp"

#include <algorithm>

namespace skulk::motion {
namespace {

/// Bodies in one piece of work for a thread.
constexpr std::uint32_t piece_length = 2048;

std::uint32_t pieces_for(std::uint32_t count) { return (count + piece_length - 1) / piece_length; }

Blip blip_of(const Body& body, Seat seat) {
  const auto jam = static_cast<std::uint8_t>(std::min<std::uint16_t>(body.jam, 255));
  const auto heading8 = static_cast<std::uint8_t>(body.heading8);
  return {body.position.ground(), body.velocity, body.position.h, body.radius, body.flags, jam, heading8, seat};
}

Blip blip_of(const Disc& disc, Seat number) {
  return {disc.centre.ground(), {}, disc.centre.h, disc.radius, Body::solid | Blip::disc, 0, 0, number};
}

}  // namespace

void Crowd::reserve(std::uint32_t actors) {
  grid_.reserve(actors);
  blips_.reserve(actors + 1);
  ranks_.reserve(actors);
  largest_radii_.reserve(pieces_for(actors));
}

void Crowd::update(const State& state, const Workers& workers) {
  const std::uint32_t seats = state.slot_count();
  const auto count = static_cast<std::uint32_t>(seats + state.discs.size());
  ranks_.resize(count);
  blips_.resize(count + 1);
  largest_radii_.resize(pieces_for(seats));
  grid_.clear(count);

  // Until the grid is closed, `ranks_` holds each one's cell.
  workers.for_each(pieces_for(seats), [&](std::uint32_t piece, std::uint32_t /*worker*/) {
    float largest = 0;
    for (std::uint32_t i = piece * piece_length, end = std::min(i + piece_length, seats); i < end; ++i) {
      const Body& body = state.bodies[Seat{i}];
      ranks_[i] = body.is(Body::solid) ? grid_.cell(body.position.ground()) : none;
      largest = greater(body.is(Body::solid) ? body.radius : 0, largest);
    }
    largest_radii_[piece] = largest;
  });
  largest_radius_ = 0;
  for (const float radius : largest_radii_) largest_radius_ = greater(radius, largest_radius_);
  for (std::uint32_t i = seats; i < count; ++i) {
    ranks_[i] = grid_.cell(state.discs[i - seats].centre.ground());
    largest_radius_ = greater(state.discs[i - seats].radius, largest_radius_);
  }

  for (const std::uint32_t cell : ranks_) {
    if (cell != none) grid_.count(cell);
  }
  grid_.close();
  std::uint32_t unsorted = count;
  for (std::uint32_t& rank : ranks_) rank = rank != none ? grid_.place(rank) : --unsorted;

  workers.for_each(pieces_for(seats), [&](std::uint32_t piece, std::uint32_t /*worker*/) {
    for (std::uint32_t i = piece * piece_length, end = std::min(i + piece_length, seats); i < end; ++i) {
      const std::uint32_t soon = std::min(i + 32, seats - 1);
      prefetch(&state.bodies[Seat{soon}]);
      prefetch(&blips_[ranks_[soon]]);
      blips_[ranks_[i]] = blip_of(state.bodies[Seat{i}], Seat{i});
    }
  });
  for (std::uint32_t i = seats; i < count; ++i) blips_[ranks_[i]] = blip_of(state.discs[i - seats], Seat{i});
  blips_.back() = {};
}

float Crowd::free_way(Point from, Vec2 direction, float radius, float most, Seat self) const {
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
