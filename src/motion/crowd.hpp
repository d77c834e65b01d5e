// Every solid body and disc as it was when the tick began, sorted by place. Bodies move in parallel, and see each other
// only through this.
#pragma once

#include <vector>

#include "base/point_grid.hpp"
#include "base/prefetch.hpp"
#include "base/workers.hpp"
#include "state/state.hpp"

namespace skulk::motion {

struct alignas(32) Blip {
  static constexpr std::uint16_t disc = 0x8000;  ///< A flag beside those of `Body`.

  Vec2 at;
  Vec2 velocity;
  float h = 0;
  float radius = 0;
  std::uint16_t flags = 0;  ///< The body's.
  std::uint8_t jam = 0;
  std::uint8_t heading8 = 0;
  Seat who = no_seat;  ///< Discs are numbered on from the last seat.

  bool is(std::uint32_t any_of) const { return (flags & any_of) != 0; }
  bool is_disc() const { return is(disc); }
  bool stands() const { return is(Body::solid) && !is(Body::driven); }
};

class Crowd {
 public:
  void reserve(std::uint32_t actors);
  void update(const State& state, const Workers& workers);

  /// One that is not solid if there is no such body or disc.
  const Blip& of(Seat who) const { return blips_[index_of(who) < size() ? ranks_[index_of(who)] : size()]; }
  /// Those seated about here will soon be asked for. Blips lie in nearly the order of seats.
  void expect(Seat who) const {
    prefetch(&ranks_[index_of(who)]);
    prefetch(&blips_[index_of(who)]);
  }
  std::uint32_t size() const { return static_cast<std::uint32_t>(ranks_.size()); }
  const Blip* blips() const { return blips_.data(); }
  float largest_radius() const { return largest_radius_; }

  /// Calls `visit(begin, end)` for runs of `blips` that hold every centre within `range`, and others too.
  template <class Visit>
  void runs(Vec2 centre, float range, Visit&& visit) const {
    grid_.runs(centre, range, visit);
  }

  /// How far a body can go in a straight line before it touches a solid one other than `self`; at most `most`.
  float free_way(Point from, Vec2 direction, float radius, float most, Seat self) const;
  bool has_room(Point at, float radius) const;

 private:
  PointGrid grid_{2};
  std::vector<Blip> blips_{1};        ///< The solid ones, then the others, then one for nobody.
  std::vector<std::uint32_t> ranks_;  ///< Where in `blips_` each `who` is.
  std::vector<float> largest_radii_;  ///< Of each piece of work.
  float largest_radius_ = 0;
};

/// Bodies whose feet are further apart in height than this are on different floors.
inline constexpr float same_floor = 1.4F;

}  // namespace skulk::motion
