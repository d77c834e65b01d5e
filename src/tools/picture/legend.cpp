#include "tools/picture/legend.hpp"

#include "runtime/base/trig.hpp"
#include "tools/common/json.hpp"
#include "tools/picture/canvas/font.hpp"
#include "tools/picture/style.hpp"

namespace skulk::tools {
namespace {

using Sample = LegendRow::Sample;

constexpr float legend_size = 12.5F;

float height_of(const LegendRow& row) {
  switch (row.sample) {
    case Sample::heading: return 34;
    case Sample::ramp: return 38;
    case Sample::note:
    case Sample::kind:
    case Sample::cross:
    case Sample::line:
    case Sample::patch: break;
  }
  return 20;
}

void draw_ramp(Drawing& drawing, const LegendRow& row, Vec2 base) {
  const float step = Legend::width / static_cast<float>(row.colors.size());
  for (std::size_t i = 0; i < row.colors.size(); ++i) {
    drawing.fill(Rect{base + Vec2{step * static_cast<float>(i), -28}, base + Vec2{Legend::width, -16}}, row.colors[i]);
  }
  drawing.text({base, row.words, 11, style::faint_ink});
  drawing.text({base + Vec2{Legend::width, 0}, row.figure, 11, style::faint_ink, Align::right});
}

/// `base` is the left end of the row's baseline.
void draw_row(Drawing& drawing, const LegendRow& row, Vec2 base) {
  const Vec2 sample = base + Vec2{9, -4.5F};
  switch (row.sample) {
    case Sample::heading:
    case Sample::note: return drawing.text({base, fitted_text(row.words, 11, Legend::width), 11, style::faint_ink});
    case Sample::ramp: return draw_ramp(drawing, row, base);
    case Sample::cross: draw_cross(drawing, sample, 4, style::faint_ink); break;
    case Sample::line: drawing.stroke(sample - Vec2{7, 0}, sample + Vec2{7, 0}, 4, row.colors[0]); break;
    case Sample::patch: drawing.fill(Rect{sample - Vec2{9, 6}, sample + Vec2{9, 6}}, row.colors[0]); break;
    case Sample::kind:
      drawing.fill(marker_outline(row.marker, sample, 6), row.colors[0]);
      drawing.outline(marker_outline(row.marker, sample, 6), 1.2F, style::ink);
  }
  const float room = Legend::width - 34 - text_width(row.figure, legend_size);
  drawing.text({base + Vec2{28, 0}, fitted_text(row.words, legend_size, room), legend_size, style::ink});
  drawing.text({base + Vec2{Legend::width, 0}, row.figure, legend_size, style::faint_ink, Align::right});
}

std::vector<Vec2> star(Vec2 centre, float radius, int points, float waist) {
  std::vector<Vec2> corners = regular_polygon(centre, radius, 2 * points, -90);
  for (std::size_t i = 1; i < corners.size(); i += 2) corners[i] = centre + (corners[i] - centre) * waist;
  return corners;
}

}  // namespace

float Legend::height() const {
  float sum = -18;
  for (const LegendRow& row : rows_) sum += height_of(row);
  return greater(sum, 0);
}

void Legend::draw(Drawing& drawing, Vec2 corner) const {
  Vec2 base = corner - Vec2{0, 24};
  for (const LegendRow& row : rows_) {
    base.y += height_of(row);
    draw_row(drawing, row, base);
  }
}

std::vector<Vec2> marker_outline(std::uint32_t marker, Vec2 centre, float radius) {
  switch (marker % 8) {
    case 1: return regular_polygon(centre, radius * 1.2F, 4, 45);
    case 2: return regular_polygon(centre, radius * 1.2F, 4, 0);
    case 3: return regular_polygon(centre, radius * 1.3F, 3, -90);
    case 4: return star(centre, radius * 1.35F, 5, 0.55F);
    case 5: return regular_polygon(centre, radius * 1.3F, 3, 90);
    case 6: return regular_polygon(centre, radius * 1.12F, 5, -90);
    case 7: return star(centre, radius * 1.35F, 4, 0.5F);
    default: return regular_polygon(centre, radius, static_cast<int>(clamp(radius * 3, 8, 48)));
  }
}

void draw_cross(Drawing& drawing, Vec2 centre, float radius, Color color) {
  for (const Vec2 arm : {Vec2{radius, radius}, Vec2{radius, -radius}}) {
    drawing.stroke(centre - arm, centre + arm, radius * 0.55F, color);
  }
}

void draw_scale_bar(Drawing& drawing, Vec2 right, float pixels_per_metre) {
  constexpr float longest = 120;
  float metres = 0.1F;
  for (int step = 0; step < 18; ++step) {
    const float next = metres * (step % 3 == 1 ? 2.5F : 2);
    if (next * pixels_per_metre > longest) break;
    metres = next;
  }
  const Vec2 left = right - Vec2{metres * pixels_per_metre, 0};
  const Vec2 tick{0, -5};
  drawing.stroke(std::array{left + tick, left, right, right + tick}, 1.4F, style::ink);
  drawing.text({left + Vec2{-8, 1}, short_number(metres, 1) + " m", 11.5F, style::ink, Align::right});
}

}  // namespace skulk::tools
