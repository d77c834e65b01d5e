// Every solid body and disc as it was when the tick began, sorted by place. Bodies move in parallel, and see each other
// only through this.
#pragma once

#include <vector>

#include "base/point_grid.hpp"
#include "base/prefetch.hpp"
#include "state/state.hpp"

namespace skulk::motion {

struct alignas(32) Blip {
  Vec2 at;
  Vec2 velocity;
  float h = 0;
  float radius = 0;
  std::uint16_t flags = 0;  ///< The body's.
  std::uint8_t jam = 0;
  std::uint8_t heading8 = 0;
  std::uint32_t who = none;  ///< A slot, or the number of slots plus the index of a disc.

  bool is(std::uint32_t any_of) const { return (flags & any_of) != 0; }
  bool stands() const { return is(Body::solid) && !is(Body::driven); }
};

class Crowd {
 public:
  void reserve(std::uint32_t actors);
  void update(const State& state);

  /// One that is not solid if there is no such body or disc.
  const Blip& of(std::uint32_t who) const { return blips_[who < ranks_.size() ? ranks_[who] : blips_.size() - 1]; }
  /// `of` will soon be asked for it.
  void expect_rank(std::uint32_t who) const {
    if (who < ranks_.size()) prefetch(&ranks_[who]);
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
  float free_way(Point from, Vec2 direction, float radius, float most, Slot self) const;
  bool has_room(Point at, float radius) const;

 private:
  PointGrid grid_{2};
  std::vector<Blip> blips_{1};  ///< The solid ones, then the others, then one for nobody.
  std::vector<std::uint32_t> ranks_;
  float largest_radius_ = 0;
};

/// Bodies whose feet are further apart in height than this are on different floors.
inline constexpr float same_floor = 1.4F;

}  // namespace skulk::motion
