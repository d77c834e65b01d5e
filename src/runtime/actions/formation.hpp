// The shape of a formation, as the walls leave it.
#pragma once

#include "runtime/actions/services.hpp"

namespace skulk::actions {

/// As one follower sees it.
class Formation {
 public:
  enum class Shape : std::uint8_t { wedge, line, column, list };

  /// `offsets` is the code of the list.
  Formation(const Context& context, Slot followed, Shape shape, brain::CodeId offsets, float spacing);

  Shape shape() const { return shape_; }

  /// Places are given out in the order of this.
  float standing() const;

  /// The place of that rank, once the followed actor has gone `ahead`. None if no way leads there.
  Location place(std::uint32_t rank, std::uint32_t ranks, Vec2 ahead) const;

  /// Whether the follower is within the formation's own size of the followed actor.
  bool is_near(std::uint32_t rank, std::uint32_t ranks) const;

 private:
  struct Station {
    Vec2 offset;        ///< Along the followed actor's facing, and across it.
    float in_file = 0;  ///< How far behind it is in single file.
  };

  Station station(std::uint32_t rank, std::uint32_t ranks) const;
  Location fit(const nav::Terrain& terrain, Location hub, const Station& station, Vec2 ahead) const;

  const Context& context_;
  const Body& leader_;
  Shape shape_;
  brain::CodeId offsets_;
  float touching_;
  float spacing_;
};

}  // namespace skulk::actions
