// A picture as shapes in pixels, from which both PNG and SVG are made. y grows downwards.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/vec.hpp"
#include "skulk/draw.hpp"
#include "skulk/result.hpp"

namespace skulk::tools {

struct Rect {
  Vec2 low{infinity, infinity};
  Vec2 high{-infinity, -infinity};

  bool empty() const { return !(low.x <= high.x); }
  Vec2 size() const { return high - low; }
  Vec2 centre() const { return (low + high) * 0.5F; }
  Rect grown(float by) const { return {low - Vec2{by, by}, high + Vec2{by, by}}; }
  bool holds(Vec2 at) const { return at.x >= low.x && at.x <= high.x && at.y >= low.y && at.y <= high.y; }
  bool meets(const Rect& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y && other.low.y <= high.y;
  }
  Rect within(const Rect& other) const {
    return {{greater(low.x, other.low.x), greater(low.y, other.low.y)},
            {lesser(high.x, other.high.x), lesser(high.y, other.high.y)}};
  }
  void take(Vec2 at) {
    low = {lesser(at.x, low.x), lesser(at.y, low.y)};
    high = {greater(at.x, high.x), greater(at.y, high.y)};
  }
};

/// Outlines or lines of one look. Each pixel is painted once, so they meet without seams and never darken each other.
struct Shape {
  Color color;
  float width = 0;  ///< Of lines, whose ends and joints are round; 0 for filled outlines.
  Rect clip;
  std::vector<Vec2> points;
  std::vector<std::uint32_t> ends;  ///< Where in `points` each outline or line ends.

  template <class Visit>
  void each_part(Visit visit) const {
    std::uint32_t begin = 0;
    for (const std::uint32_t end : ends) {
      visit(std::span<const Vec2>(points.data() + begin, end - begin));
      begin = end;
    }
  }
};

enum class Align { left, centre, right };

struct Text {
  Vec2 at;  ///< On the baseline.
  std::string words;
  float size = 13;
  Color color;
  Align align = Align::left;
};

/// Shapes are painted in order, and all texts over them.
class Drawing {
 public:
  explicit Drawing(Vec2 size) : size_(size), clip_{{}, size} {}

  /// Limits the shapes that follow.
  void clip(const Rect& box) { clip_ = box; }
  void unclip() { clip_ = {{}, size_}; }

  /// In either winding.
  void fill(std::span<const Vec2> outline, Color color);
  void fill(const Rect& box, Color color);
  void stroke(std::span<const Vec2> line, float width, Color color);
  void stroke(Vec2 from, Vec2 to, float width, Color color);
  void outline(std::span<const Vec2> corners, float width, Color color);
  void dot(Vec2 centre, float radius, Color color) { stroke(centre, centre, 2 * radius, color); }
  void ring(Vec2 centre, float radius, float width, Color color);
  void text(Text text);

  Vec2 size() const { return size_; }
  const std::vector<Shape>& shapes() const { return shapes_; }
  const std::vector<Text>& texts() const { return texts_; }

 private:
  /// Null if the points are out of sight.
  Shape* add(std::span<const Vec2> points, float width, Color color);

  Vec2 size_;
  Rect clip_;
  std::vector<Shape> shapes_;
  std::vector<Text> texts_;
};

constexpr Color with_alpha(Color color, std::uint8_t alpha) { return {color.r, color.g, color.b, alpha}; }
Color mixed(Color from, Color to, float share);

/// The corners of a regular polygon, the first at `degrees`.
std::vector<Vec2> regular_polygon(Vec2 centre, float radius, int corners, float degrees = 0);

std::string to_svg(const Drawing& drawing, std::string_view title);
/// The bytes of the file, with `zoom` pixels to each of the drawing's.
Result<std::string> to_png(const Drawing& drawing, float zoom);

}  // namespace skulk::tools
