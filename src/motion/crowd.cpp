#include "motion/crowd.hpp"

#include <algorithm>

namespace skulk::motion {
namespace {

/// Bodies in one piece of work for a thread.
constexpr std::uint32_t piece_length = 2048;

std::uint32_t pieces_for(std::uint32_t count) { return (count + piece_length - 1) / piece_length; }

Blip blip_of(const Body& body, Seat seat) {
  return {body.position.ground(), body.velocity, body.position.h, body.radius, body.flags, body.jam,
          body.heading8,          seat};
}

Blip blip_of(const Disc& disc, Seat number) {
  return {disc.centre.ground(), {}, disc.centre.h, disc.radius, Body::solid, 0, Blip::disc, number};
}

/// That of the most numerous kind.
float usual_radius(const State& state, const Setup& setup) {
  const auto most = std::max_element(state.pools.begin(), state.pools.end(),
                                     [](const Pool& a, const Pool& b) { return a.in_use < b.in_use; });
  return most != state.pools.end() ? setup.kinds[static_cast<std::size_t>(most - state.pools.begin())].body.radius : 0;
}

}  // namespace

void Crowd::reserve(std::uint32_t actors) {
  grid_.reserve(actors);
  blips_.reserve(actors + 1);
}

void Crowd::update(const State& state, const Setup& setup, const Workers& workers) {
  const std::uint32_t seats = state.slot_count();
  const auto count = static_cast<std::uint32_t>(seats + state.discs.size());
  blips_.resize(count + 1);
  const auto circle = [seats, bodies = state.bodies.data(), discs = state.discs.data()](std::uint32_t i) {
    if (i >= seats) return Circle{discs[i - seats].centre.ground(), discs[i - seats].radius};
    return Circle{bodies[i].position.ground(), bodies[i].is(Body::solid) ? bodies[i].radius : -1};
  };
  grid_.sort(count, greater(1.6F * usual_radius(state, setup), 0.5F), workers, circle);

  const std::span<const std::uint32_t> ranks = grid_.ranks();
  workers.for_each(pieces_for(seats), [&](std::uint32_t piece, std::uint32_t /*worker*/) {
    const Body* const bodies = state.bodies.data();
    const std::uint32_t* const rank = ranks.data();
    Blip* const blips = blips_.data();
    for (std::uint32_t i = piece * piece_length, end = std::min(i + piece_length, seats); i < end; ++i) {
      if (i + 32 < seats) prefetch(blips + rank[i + 32]);
      blips[rank[i]] = blip_of(bodies[i], Seat{i});
    }
  });
  for (std::uint32_t i = seats; i < count; ++i) blips_[ranks[i]] = blip_of(state.discs[i - seats], Seat{i});
  blips_.back() = {};
}

float Crowd::free_way(Point from, Vec2 direction, float radius, float most, Seat self) const {
  each_near(from, most + radius, [&](const Blip& blip) {
    if (blip.who != self) most = way_to_contact(blip.at - from.ground(), radius + blip.radius, direction, most);
  });
  return most;
}

bool Crowd::has_room(Point at, float radius, Seat self) const {
  bool room = true;
  each_near(at, radius, [&](const Blip& blip) { room = room && blip.who == self; });
  return room;
}

}  // namespace skulk::motion
