#include "runtime/motion/crowd.hpp"

#include <algorithm>

namespace skulk::motion {
namespace {

/// Bodies in one piece of work for a thread.
constexpr std::uint32_t piece_length = 2048;

std::uint32_t pieces_for(std::uint32_t count) { return (count + piece_length - 1) / piece_length; }

Proxy proxy_of(const Body& body, BodyIndex body_index) {
  return {body.position.ground(), body.velocity, body.position.h, body.radius, body.flags, body.jam,
          body.heading8,          body_index};
}

Proxy proxy_of(const Disc& disc, BodyIndex number) {
  return {disc.centre.ground(), {}, disc.centre.h, disc.radius, Body::solid, 0, Proxy::disc, number};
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
  proxies_.reserve(actors + 1);
}

void Crowd::update(const State& state, const Setup& setup, const Workers& workers) {
  const std::uint32_t body_indices = state.slot_count();
  const auto count = static_cast<std::uint32_t>(body_indices + state.discs.size());
  proxies_.resize(count + 1);
  const auto circle = [body_indices, bodies = state.bodies.data(), discs = state.discs.data()](std::uint32_t i) {
    if (i >= body_indices) return Circle{discs[i - body_indices].centre.ground(), discs[i - body_indices].radius};
    return Circle{bodies[i].position.ground(), bodies[i].is(Body::solid) ? bodies[i].radius : -1};
  };
  grid_.sort(count, greater(1.6F * usual_radius(state, setup), 0.5F), workers, circle);

  const std::span<const std::uint32_t> ranks = grid_.ranks();
  workers.for_each(pieces_for(body_indices), [&](std::uint32_t piece, std::uint32_t /*worker*/) {
    const Body* const bodies = state.bodies.data();
    const std::uint32_t* const rank = ranks.data();
    Proxy* const proxies = proxies_.data();
    for (std::uint32_t i = piece * piece_length, end = std::min(i + piece_length, body_indices); i < end; ++i) {
      if (i + 32 < body_indices) prefetch(proxies + rank[i + 32]);
      proxies[rank[i]] = proxy_of(bodies[i], BodyIndex{i});
    }
  });
  for (std::uint32_t i = body_indices; i < count; ++i)
    proxies_[ranks[i]] = proxy_of(state.discs[i - body_indices], BodyIndex{i});
  proxies_.back() = {};
}

float Crowd::free_way(Point from, Vec2 direction, float radius, float most, BodyIndex self) const {
  each_near(from, most + radius, [&](const Proxy& proxy) {
    if (proxy.who != self) most = way_to_contact(proxy.at - from.ground(), radius + proxy.radius, direction, most);
  });
  return most;
}

bool Crowd::has_room(Point at, float radius, BodyIndex self) const {
  bool room = true;
  each_near(at, radius, [&](const Proxy& proxy) { room = room && proxy.who == self; });
  return room;
}

}  // namespace skulk::motion
