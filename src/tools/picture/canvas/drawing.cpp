#include "tools/picture/canvas/drawing.hpp"

#include <algorithm>
#include <array>

#include "author/files/utf8.hpp"
#include "runtime/base/trig.hpp"

namespace skulk::tools {

Shape* Drawing::add(std::span<const Vec2> points, float width, Color color) {
  Rect bounds;
  for (const Vec2 point : points) {
    if (!(std::fabs(point.x) < 1e7F && std::fabs(point.y) < 1e7F)) return nullptr;
    bounds.take(point);
  }
  if (!bounds.grown(width / 2).meets(clip_)) return nullptr;
  const auto looks_alike = [&](const Shape& shape) {
    return shape.color == color && shape.width == width && shape.clip.low == clip_.low && shape.clip.high == clip_.high;
  };
  if (shapes_.empty() || !looks_alike(shapes_.back())) shapes_.push_back({color, width, clip_});
  Shape& shape = shapes_.back();
  shape.points.insert(shape.points.end(), points.begin(), points.end());
  shape.ends.push_back(static_cast<std::uint32_t>(shape.points.size()));
  return &shape;
}

void Drawing::fill(std::span<const Vec2> outline, Color color) {
  Shape* shape = outline.size() < 3 ? nullptr : add(outline, 0, color);
  if (shape == nullptr) return;
  // Outlines of opposite windings would cancel where they overlap.
  float area = 0;
  for (std::size_t i = 2; i < outline.size(); ++i) area += cross(outline[i - 1] - outline[0], outline[i] - outline[0]);
  if (area < 0) std::reverse(shape->points.end() - static_cast<std::ptrdiff_t>(outline.size()), shape->points.end());
}

void Drawing::fill(const Rect& box, Color color) {
  fill(std::array{box.low, Vec2{box.high.x, box.low.y}, box.high, Vec2{box.low.x, box.high.y}}, color);
}

void Drawing::stroke(std::span<const Vec2> line, float width, Color color) {
  if (line.size() >= 2 && width > 0) add(line, width, color);
}

void Drawing::stroke(Vec2 from, Vec2 to, float width, Color color) { stroke(std::array{from, to}, width, color); }

void Drawing::outline(std::span<const Vec2> corners, float width, Color color) {
  if (corners.empty()) return;
  std::vector<Vec2> line(corners.begin(), corners.end());
  line.push_back(corners[0]);
  stroke(line, width, color);
}

void Drawing::ring(Vec2 centre, float radius, float width, Color color) {
  outline(regular_polygon(centre, radius, static_cast<int>(clamp(radius, 20, 120))), width, color);
}

void Drawing::text(Text text) {
  // XML allows neither control characters nor broken UTF-8.
  std::string clean;
  for (std::string_view rest = text.words; !rest.empty();) {
    const Character next = take_character(rest);
    clean += next.code < ' ' || next.code == 0xfffe || next.code == 0xffff ? std::string_view(" ") : next.bytes;
  }
  text.words = std::move(clean);
  if (!text.words.empty()) texts_.push_back(std::move(text));
}

Color mixed(Color from, Color to, float share) {
  const auto mix = [share = clamp(share, 0, 1)](float a, float b) {
    return static_cast<std::uint8_t>(std::lround(a + (b - a) * share));
  };
  return {mix(from.r, to.r), mix(from.g, to.g), mix(from.b, to.b), mix(from.a, to.a)};
}

std::vector<Vec2> regular_polygon(Vec2 centre, float radius, int corners, float degrees) {
  std::vector<Vec2> points(static_cast<std::size_t>(corners));
  for (std::size_t i = 0; i < points.size(); ++i) {
    points[i] = centre + direction_of(degrees + 360 * static_cast<float>(i) / static_cast<float>(corners)) * radius;
  }
  return points;
}

}  // namespace skulk::tools
