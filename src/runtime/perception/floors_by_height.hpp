// Finds the polygons of a mesh near a place and a height, in a time that does not grow with the floors above and below.
#pragma once

#include "runtime/nav/mesh.hpp"

namespace skulk::perception {

class FloorsByHeight {
 public:
  struct Range {
    float bottom = infinity;
    float top = -infinity;
  };

  explicit FloorsByHeight(const nav::Mesh& mesh);

  Range range(std::uint32_t polygon) const { return ranges_[polygon]; }

  /// Calls `use` at least once for each polygon that touches the box and may lie between the heights. It may lower
  /// `top`.
  template <class Use>
  void each_touching(const Box& box, float bottom, const float& top, Use use) const {
    const auto consider = [&](std::uint32_t polygon) {
      if (ranges_[polygon].top >= bottom && ranges_[polygon].bottom <= top) use(polygon);
    };
    if (bands_.empty()) return mesh_.grid().each_touching(box, mesh_.boxes(), consider);
    for (std::size_t index = band_at(bottom); index <= band_at(top); ++index) {
      const Band& band = bands_[index];
      band.grid.each_touching(box, band.boxes, [&](std::uint32_t item) { consider(band.polygons[item]); });
    }
  }

 private:
  // The polygons that reach into one range of height.
  struct Band {
    Vector<std::uint32_t> polygons;
    Vector<Box> boxes;
    CellGrid grid;
  };

  std::size_t band_at(float height) const {
    return static_cast<std::size_t>(clamp((height - lowest_) / band_height_, 0, static_cast<float>(bands_.size() - 1)));
  }

  const nav::Mesh& mesh_;
  Vector<Range> ranges_;  // Of each polygon.
  Vector<Band> bands_;    // None unless many floors lie above one another.
  float lowest_ = infinity;
  float band_height_ = 1;
};

}  // namespace skulk::perception
