// Every solid body and disc as it was when the tick began, sorted by place. Bodies move in parallel, and see each other
// only through this.
#pragma once

#include <algorithm>
#include <span>

#include "runtime/base/circle_grid.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/base/prefetch.hpp"
#include "runtime/base/workers.hpp"
#include "runtime/state/state.hpp"

namespace skulk::motion {

/// Bodies whose feet are further apart in height than this are on different floors.
inline constexpr float same_floor = 1.4F;

struct alignas(32) Proxy {
  static constexpr std::uint8_t disc = 0xff;  ///< In place of `heading8`.

  Vec2 at;
  Vec2 velocity;
  float h = 0;
  float radius = 0;
  std::uint16_t flags = 0;  ///< The body's.
  std::uint8_t jam = 0;
  std::uint8_t heading8 = 0;
  BodyIndex who = no_body;  ///< Discs are numbered on from the last body index.

  bool is(std::uint32_t any_of) const { return (flags & any_of) != 0; }
  bool is_disc() const { return heading8 == disc; }
  bool can_be_moved() const { return (flags & (Body::movable | Body::steered)) == Body::movable; }
  bool stands() const { return is(Body::solid) && !is(Body::driven); }
};

/// How far a body can go in a straight line before it is `radii` from the one at `offset`; at most `most`.
inline float way_to_contact(Vec2 offset, float radii, Vec2 direction, float most) {
  const float ahead = dot(offset, direction);
  const float depth = square(radii) - square(cross(offset, direction));
  return ahead <= 0 || depth <= 0 ? most : clamp(ahead - std::sqrt(depth), 0, most);
}

class Crowd {
 public:
  void reserve(std::uint32_t actors);
  void update(const State& state, const Setup& setup, const Workers& workers);

  /// One that is not solid if there is no such body or disc.
  const Proxy& of(BodyIndex who) const {
    return proxies_[index_of(who) < size() ? grid_.ranks()[index_of(who)] : size()];
  }
  /// Those ordered about here will soon be asked for. Proxies lie in nearly the order of body indices.
  void expect(BodyIndex who) const {
    prefetch(&grid_.ranks()[index_of(who)]);
    prefetch(&proxies_[index_of(who)]);
  }
  std::uint32_t size() const { return static_cast<std::uint32_t>(grid_.ranks().size()); }
  const Proxy* proxies() const { return proxies_.data(); }

  /// Calls `visit(begin, end)` for runs of `proxies` that hold every body whose edge is within `gap`, and others too.
  template <class Visit>
  void runs(Vec2 centre, float gap, Visit&& visit) const {
    grid_.runs(centre, gap, visit);
  }
  /// Calls `visit(proxy)` for every solid body and disc on the same floor whose edge is within `gap`.
  template <class Visit>
  void each_near(Point centre, float gap, Visit&& visit) const {
    runs(centre.ground(), gap, [&](std::uint32_t begin, std::uint32_t end) {
      for (const Proxy& proxy : std::span(proxies_).subspan(begin, end - begin)) {
        if (length_squared(proxy.at - centre.ground()) < square(gap + proxy.radius) &&
            std::fabs(proxy.h - centre.h) <= same_floor)
          visit(proxy);
      }
    });
  }

  /// How far a body can go in a straight line before it touches a solid one other than `self`; at most `most`.
  float free_way(Point from, Vec2 direction, float radius, float most, BodyIndex self) const;
  bool has_room(Point at, float radius, BodyIndex self = no_body) const;

 private:
  CircleGrid grid_{2};
  Vector<Proxy> proxies_{1};  ///< The solid ones, then the others, then one for nobody.
};

}  // namespace skulk::motion
