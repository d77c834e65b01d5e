// The shape of a ring round a target, as the walls leave it.
#pragma once

#include <array>

#include "runtime/actions/services.hpp"

namespace skulk::actions {

/// A ring bends inwards along a wall. Where that leaves no room to pass the target, it breaks into arcs.
class Ring {
 public:
  struct Arc {
    float start = 0;  ///< In degrees, as is its span.
    float span = 360;
  };

  Ring(const Context& context, const Place& centre, float radius);

  /// The whole ring, or the arc of it that is nearest to that angle.
  Arc arc_near(float angle) const;
  /// None if no way leads there.
  Location place_at(float angle) const;

 private:
  static constexpr int spokes = 24;
  static constexpr float spoke_angle = 360.0F / spokes;

  static int spoke_near(float angle);
  Vec2 rim(float angle) const;
  void survey(float least_room);

  const Context& context_;
  nav::Terrain terrain_;
  Point centre_;
  float radius_;
  Location hub_;  ///< None unless walls shape the ring.
  std::array<nav::Walk, spokes> ends_;
  std::uint32_t roomy_ = 0;  ///< A bit for each spoke of an arc; 0 if the ring is whole.
};

}  // namespace skulk::actions
