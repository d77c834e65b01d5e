#include "tools/picture/canvas/raster.hpp"

#include <algorithm>
#include <utility>

#include "tools/picture/canvas/font.hpp"

namespace skulk::tools {

Raster::Raster(Vec2 size, float zoom)
    : zoom_(zoom),
      width_(static_cast<int>(std::ceil(size.x * zoom))),
      height_(static_cast<int>(std::ceil(size.y * zoom))),
      pixels_(static_cast<std::size_t>(width_) * height_ * 3, 255),
      cover_(static_cast<std::size_t>(width_ + 2) * height_) {}

void Raster::paint(const Drawing& drawing) {
  for (const Shape& shape : drawing.shapes()) paint(shape);
  for (const Text& text : drawing.texts()) {
    Shape letters = text_shape(text);
    letters.clip = {{}, drawing.size()};
    paint(letters);
  }
}

void Raster::paint(const Shape& shape) {
  const float radius = shape.width * zoom_ / 2;
  Rect bounds;
  for (const Vec2 point : shape.points) bounds.take(point * zoom_);
  const Rect all{{}, {static_cast<float>(width_), static_cast<float>(height_)}};
  bounds = bounds.grown(radius + 2).within({shape.clip.low * zoom_, shape.clip.high * zoom_}).within(all);
  area_ = {{std::round(bounds.low.x), std::round(bounds.low.y)},
           {std::round(bounds.high.x), std::round(bounds.high.y)}};
  if (!(area_.size().x > 0 && area_.size().y > 0)) return;
  shape.each_part([&](std::span<const Vec2> part) {
    for (std::size_t i = 0; i < part.size(); ++i) {
      if (radius == 0) add_edge(part[i] * zoom_, part[(i + 1) % part.size()] * zoom_);
      if (radius > 0 && i > 0) add_line(part[i - 1] * zoom_, part[i] * zoom_, radius);
    }
  });
  blend(shape.color, radius == 0);
}

void Raster::add_edge(Vec2 from, Vec2 to) {
  const float sign = from.y < to.y ? 1 : -1;
  if (sign < 0) std::swap(from, to);
  const float top = greater(from.y, area_.low.y);
  const float bottom = lesser(to.y, area_.high.y);
  if (!(top < bottom)) return;
  const auto x_at = [&](float y) { return from.x + (to.x - from.x) * ((y - from.y) / (to.y - from.y)); };
  for (int y = static_cast<int>(top); static_cast<float>(y) < bottom; ++y) {
    const float enters = greater(static_cast<float>(y), top);
    const float leaves = lesser(static_cast<float>(y + 1), bottom);
    add_edge_part(row(y), x_at(enters), x_at(leaves), (leaves - enters) * sign);
  }
}

/// Shares the edge's rise within one row among the pixels that it crosses. What lies left of the area counts in full.
void Raster::add_edge_part(float* cover, float from_x, float to_x, float rise) const {
  const float left = lesser(from_x, to_x);
  const float right = greater(from_x, to_x);
  const auto deposit = [&](float x, float amount) {
    x = clamp(x, area_.low.x, area_.high.x);
    const float column = std::floor(x);
    cover[static_cast<int>(column)] += amount * (1 - (x - column));
    cover[static_cast<int>(column) + 1] += amount * (x - column);
  };
  if (right - left < 1e-3F) return deposit(left, rise);
  for (float x = left; x < lesser(right, area_.high.x);) {
    const float next = lesser(right, greater(std::floor(x) + 1, area_.low.x));
    deposit((x + next) / 2, rise * (next - x) / (right - left));
    x = next;
  }
}

void Raster::add_line(Vec2 from, Vec2 to, float radius) {
  // A line thinner than a pixel is drawn a pixel wide, and fainter.
  const float strength = lesser(2 * radius, 1);
  const float reach = greater(radius, 0.5F) + 0.5F;
  if (from.y > to.y) std::swap(from, to);
  const Vec2 along = to - from;
  const float per_length = 1 / greater(length_squared(along), 1e-12F);
  const auto bounded = [](float value, float low, float high) { return static_cast<int>(clamp(value, low, high)); };
  const int bottom = bounded(to.y + reach + 1, area_.low.y, area_.high.y);
  for (int y = bounded(from.y - reach, area_.low.y, area_.high.y); y < bottom; ++y) {
    const float middle = static_cast<float>(y) + 0.5F;
    const bool level = along.y < 1e-3F;
    const float x0 = from.x + along.x * (level ? 0 : clamp((middle - reach - from.y) / along.y, 0, 1));
    const float x1 = from.x + along.x * (level ? 1 : clamp((middle + reach - from.y) / along.y, 0, 1));
    const int right = bounded(greater(x0, x1) + reach + 1, area_.low.x, area_.high.x);
    float* cover = row(y);
    for (int x = bounded(lesser(x0, x1) - reach, area_.low.x, area_.high.x); x < right; ++x) {
      const Vec2 offset = Vec2{static_cast<float>(x) + 0.5F, middle} - from;
      const float away = length(offset - along * clamp(dot(offset, along) * per_length, 0, 1));
      cover[x] = greater(cover[x], clamp(reach - away, 0, 1) * strength);
    }
  }
}

/// Also clears `cover_` for the next shape.
void Raster::blend(Color color, bool summed) {
  const int left = static_cast<int>(area_.low.x);
  const int right = static_cast<int>(area_.high.x);
  const float opacity = static_cast<float>(color.a) * (256.0F / 255);
  for (int y = static_cast<int>(area_.low.y); y < static_cast<int>(area_.high.y); ++y) {
    float* cover = row(y);
    std::uint8_t* pixel = &pixels_[(static_cast<std::size_t>(y) * width_ + left) * 3];
    float sum = 0;
    for (int x = left; x < right; ++x, pixel += 3) {
      sum = summed ? sum + cover[x] : cover[x];
      const int share = static_cast<int>(lesser(std::fabs(sum), 1) * opacity * 2 + 1) / 2;
      if (share == 0) continue;
      pixel[0] = static_cast<std::uint8_t>((pixel[0] * (256 - share) + color.r * share + 128) >> 8);
      pixel[1] = static_cast<std::uint8_t>((pixel[1] * (256 - share) + color.g * share + 128) >> 8);
      pixel[2] = static_cast<std::uint8_t>((pixel[2] * (256 - share) + color.b * share + 128) >> 8);
    }
    std::fill(cover + left, cover + right + 2, 0.0F);
  }
}

}  // namespace skulk::tools
