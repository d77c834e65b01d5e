#include <gtest/gtest.h>

#include <array>

#include "tools/picture/canvas/font.hpp"
#include "tools/picture/canvas/raster.hpp"

namespace skulk::tools {
namespace {

constexpr Color black{0, 0, 0};

/// How many pixels' worth of black the shapes leave.
double ink_of(const Drawing& drawing) {
  Raster raster(drawing.size(), 1);
  for (const Shape& shape : drawing.shapes()) raster.paint(shape);
  double ink = 0;
  for (const std::uint8_t value : raster.pixels()) ink += (255 - value) / 255.0 / 3;
  return ink;
}

TEST(Canvas, ATriangleCoversItsArea) {
  for (int i = 0; i < 40; ++i) {
    const auto turn = static_cast<float>(i);
    std::vector<Vec2> corners = regular_polygon({20 + turn / 7, 19.3F}, 1 + turn / 3, 3, turn * 17);
    if (i % 2 == 0) std::swap(corners[0], corners[1]);
    Drawing drawing({48, 40});
    drawing.fill(corners, black);
    EXPECT_NEAR(ink_of(drawing), std::fabs(cross(corners[1] - corners[0], corners[2] - corners[0])) / 2, 0.2) << i;
  }
}

TEST(Canvas, NeighboursOfOneColourLeaveNoSeam) {
  Drawing drawing({10, 10});
  drawing.fill(std::array{Vec2{0, 0}, Vec2{10, 0}, Vec2{10, 10}}, black);
  drawing.fill(std::array{Vec2{0, 0}, Vec2{0, 10}, Vec2{10, 10}}, black);
  EXPECT_DOUBLE_EQ(std::round(ink_of(drawing) * 100), 10000);
}

TEST(Canvas, ALineCoversItsLengthTimesItsWidth) {
  Drawing drawing({60, 60});
  drawing.stroke({10, 10}, {40, 50}, 3, black);
  EXPECT_NEAR(ink_of(drawing), 50 * 3 + 3.14 * 1.5 * 1.5, 1.5);
}

TEST(Canvas, ShapesStayInsideTheirClip) {
  Drawing drawing({30, 30});
  drawing.clip({{5, 10}, {15, 14}});
  drawing.fill(regular_polygon({0, 0}, 1e6F, 7), black);
  drawing.stroke({-1e6F, -1e6F}, {1e6F, 1e6F}, 9, black);
  drawing.stroke({0, 0}, {infinity, 3}, 9, black);
  EXPECT_NEAR(ink_of(drawing), 40, 0.01);
}

TEST(Canvas, LettersHaveHoles) {
  Shape letter = text_shape({{10, 70}, "Ö", 60, black});
  letter.clip = {{}, {80, 80}};
  Raster raster({80, 80}, 1);
  raster.paint(letter);
  int strokes = 0;
  const auto dark = [&](int x) { return raster.pixels()[(48 * 80 + x) * 3] < 128; };
  for (int x = 1; x < 80; ++x) strokes += dark(x) && !dark(x - 1) ? 1 : 0;
  EXPECT_EQ(strokes, 2);
}

TEST(Canvas, TextIsWrappedAndCutToFit) {
  const auto lines = wrapped_text("one two three four\n" + std::string(200, 'w'), 12, 70);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(lines[0], "one two");
  for (const std::string& line : lines) EXPECT_LE(text_width(line, 12), 70);
}

}  // namespace
}  // namespace skulk::tools
