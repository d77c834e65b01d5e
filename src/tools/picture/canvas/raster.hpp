// Paints shapes into pixels, with smooth edges.
#pragma once

#include <cstdint>
#include <vector>

#include "tools/picture/canvas/drawing.hpp"

namespace skulk::tools {

class Raster {
 public:
  /// Starts white, with `zoom` pixels to each unit of `size`.
  Raster(Vec2 size, float zoom);

  void paint(const Shape& shape);
  void paint(const Drawing& drawing);

  int width() const { return width_; }
  int height() const { return height_; }
  /// Red, green and blue, row by row.
  const std::vector<std::uint8_t>& pixels() const { return pixels_; }

 private:
  float* row(int y) { return &cover_[static_cast<std::size_t>(y) * (width_ + 2)]; }
  void add_edge(Vec2 from, Vec2 to);
  void add_edge_part(float* cover, float from_x, float to_x, float rise) const;
  void add_line(Vec2 from, Vec2 to, float radius);
  void blend(Color color, bool summed);

  float zoom_;
  int width_;
  int height_;
  std::vector<std::uint8_t> pixels_;
  /// For lines, how much of each pixel is covered. For outlines, how much more than of the pixel to its left.
  std::vector<float> cover_;
  Rect area_;  ///< The whole pixels that the shape being painted may touch.
};

}  // namespace skulk::tools
