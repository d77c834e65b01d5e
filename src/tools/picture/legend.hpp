// The column that says what colours and shapes mean.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "tools/picture/canvas/drawing.hpp"

namespace skulk::tools {

struct LegendRow {
  enum class Sample { heading, note, kind, cross, line, patch, ramp };

  Sample sample = Sample::note;
  std::string words;
  std::string figure;         ///< At the right.
  std::vector<Color> colors;  ///< One, or a ramp's steps.
  std::uint32_t marker = 0;
};

class Legend {
 public:
  static constexpr float width = 176;

  void heading(std::string words) { add({LegendRow::Sample::heading, std::move(words)}); }
  void note(std::string words) { add({LegendRow::Sample::note, std::move(words)}); }
  void kind(std::string words, std::string count, std::uint32_t marker, Color color) {
    add({LegendRow::Sample::kind, std::move(words), std::move(count), {color}, marker});
  }
  void cross(std::string words, std::string count) {
    add({LegendRow::Sample::cross, std::move(words), std::move(count)});
  }
  void line(std::string words, Color color) { add({LegendRow::Sample::line, std::move(words), "", {color}}); }
  void patch(std::string words, Color color) { add({LegendRow::Sample::patch, std::move(words), "", {color}}); }
  void ramp(std::string low, std::string high, std::vector<Color> steps) {
    add({LegendRow::Sample::ramp, std::move(low), std::move(high), std::move(steps)});
  }

  float height() const;
  void draw(Drawing& drawing, Vec2 corner) const;

 private:
  void add(LegendRow row) { rows_.push_back(std::move(row)); }

  std::vector<LegendRow> rows_;
};

/// The outline by which actors of one kind are told from others. Marker 0 is round.
std::vector<Vec2> marker_outline(std::uint32_t marker, Vec2 centre, float radius);

/// Marks where an actor was last.
void draw_cross(Drawing& drawing, Vec2 centre, float radius, Color color);

/// A bar of a round length, ending at `right`.
void draw_scale_bar(Drawing& drawing, Vec2 right, float pixels_per_metre);

}  // namespace skulk::tools
