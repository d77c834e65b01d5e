#include "runtime/base/trig.hpp"

#include <gtest/gtest.h>

namespace skulk {

TEST(Trig, IsExactOnTheAxes) {
  EXPECT_EQ(direction_of(0), (Vec2{1, 0}));
  EXPECT_EQ(direction_of(90), (Vec2{0, 1}));
  EXPECT_EQ(direction_of(-180), (Vec2{-1, 0}));
  EXPECT_EQ(direction_of(630), (Vec2{0, -1}));
  EXPECT_EQ(degrees_of({0, 3}), 90);
  EXPECT_EQ(degrees_of({-2, 0}), 180);
  EXPECT_EQ(degrees_of({}), 0);
}

TEST(Trig, AgreesWithTheStandardLibrary) {
  for (int tenths = 0; tenths < 3600; tenths += 7) {
    const float degrees = static_cast<float>(tenths) / 10;
    const Vec2 direction = direction_of(degrees);
    EXPECT_NEAR(direction.x, std::cos(degrees / 57.29577951308232), 2e-7);
    EXPECT_NEAR(direction.y, std::sin(degrees / 57.29577951308232), 2e-7);
    EXPECT_NEAR(degrees_of(direction), degrees, 1e-4);
  }
}

}  // namespace skulk
