#include "tools/picture/panel.hpp"

#include <algorithm>

#include "runtime/base/trig.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/picture/canvas/font.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

constexpr float label_size = 11.5F;
constexpr std::size_t most_labels = 200;

}  // namespace

Point Panel::to_point(Vec3 point) const { return from_level_form(point, flat_); }

void Panel::stroke(Point from, Point to, float width, Color color) const {
  if (from.h > to.h) std::swap(from, to);
  if (to.h < floor.bottom || from.h >= floor.top) return;
  const float enters = from.h < floor.bottom ? (floor.bottom - from.h) / (to.h - from.h) : 0;
  const float leaves = to.h > floor.top ? (floor.top - from.h) / (to.h - from.h) : 1;
  drawing.stroke(place(between(from, to, enters)), place(between(from, to, leaves)), width, color);
}

void Panel::label(Vec2 at, float radius, std::string_view words, Color color) {
  if (words.empty() || !frame.holds(at) || labels_.size() == most_labels) return;
  labels_.push_back({at, radius, fitted_text(words, label_size, 170), color});
}

void Panel::draw_labels() const {
  constexpr float half_height = 8;
  std::vector<Rect> taken = kept_clear_;
  for (const Label& label : labels_) {
    const Vec2 half{text_width(label.words, label_size) / 2 + 5, half_height};
    for (const float degrees : {270.0F, 90.0F, 0.0F, 180.0F, 315.0F, 225.0F, 45.0F, 135.0F}) {
      const Vec2 way = direction_of(degrees);
      const Vec2 centre =
          label.at + way * (label.radius + 4) + Vec2{std::round(way.x) * half.x, std::round(way.y) * half.y};
      const Rect room{centre - half, centre + half};
      if (!frame.holds(room.low) || !frame.holds(room.high)) continue;
      if (std::any_of(taken.begin(), taken.end(), [&](const Rect& other) { return other.meets(room); })) continue;
      taken.push_back(room);
      const Vec2 to_end{greater(half.x - half_height, 0), 0};
      drawing.stroke(centre - to_end, centre + to_end, 2 * half_height, with_alpha(style::paper, 225));
      drawing.text({centre + Vec2{0, 4}, label.words, label_size, label.color, Align::centre});
      break;
    }
  }
}

}  // namespace skulk::tools
