#include "runtime/perception/occluders.hpp"

#include <gtest/gtest.h>

#include "runtime/base/archive.hpp"
#include "runtime/base/random.hpp"

namespace skulk::perception {
namespace {

TEST(Occluders, LeaveAllInTheOpenWhenThereAreNone) { EXPECT_TRUE(Occluders().is_clear({0, 0}, {5, 5}, {})); }

TEST(Occluders, LetNothingThroughWhereWallsMeet) {
  Occluders walls;
  walls.add_segment({0, 2}, {1, 1}, none);
  walls.add_segment({1, 1}, {2, 0}, none);
  walls.add_triangle({5, 0, 0}, {5, 2, 0}, {5, 2, 2}, none);
  walls.add_triangle({5, 0, 0}, {5, 2, 2}, {5, 0, 2}, none);
  ASSERT_TRUE(walls.restore(0));
  EXPECT_EQ(walls.first_hit({0, 0}, {4, 4}, {}), 0.25F);
  EXPECT_EQ(walls.first_hit({4, 1, 1}, {6, 1, 1}, {}), 0.5F);
  EXPECT_TRUE(walls.is_clear({4, 1, 1}, {6, 1, 3.1F}, {}));
}

TEST(Occluders, DoNotHideWhatOnlyTouchesThem) {
  Occluders walls;
  walls.add_segment({1, -1}, {1, 1}, none);
  walls.add_triangle({-9, -9, 0}, {9, -9, 0}, {0, 9, 0}, none);
  ASSERT_TRUE(walls.restore(0));
  EXPECT_TRUE(walls.is_clear({0, 0, 2}, {1, 0.3F, 0}, {}));
  EXPECT_TRUE(walls.is_clear({1, 0.3F, 0}, {0, 0, 2}, {}));
}

TEST(Occluders, KeepTheirGatesWhenStored) {
  Occluders walls;
  walls.add_segment({9, -1}, {9, 1}, none);
  walls.add_segment({1, -1}, {1, 1}, 1);
  Occluders loaded;
  ASSERT_TRUE(from_bytes(to_bytes(walls), loaded));
  EXPECT_FALSE(loaded.restore(1));
  ASSERT_TRUE(loaded.restore(2));
  EXPECT_TRUE(loaded.is_clear({0, 0}, {2, 0}, std::vector<std::uint32_t>{0, 1}));
  EXPECT_FALSE(loaded.is_clear({0, 0}, {2, 0}, std::vector<std::uint32_t>{1, 0}));
}

TEST(Occluders, FindWhatTestingEachOneFinds) {
  Random random;
  const auto near = [&](Point centre, float reach) {
    const float x = random.between(-reach, reach);
    const float y = random.between(-reach, reach);
    return Point{centre.x + x, centre.y + y, centre.h + random.between(-reach, reach)};
  };
  for (const bool flat : {true, false}) {
    Occluders all;
    std::vector<Occluders> each(150);
    for (Occluders& one : each) {
      const Point a = near({}, flat ? 40 : 10);
      const Point b = near(a, 4);
      const Point c = near(a, 4);
      for (Occluders* walls : {&all, &one}) {
        flat ? walls->add_segment(a.ground(), b.ground(), none) : walls->add_triangle(a, b, c, none);
      }
      ASSERT_TRUE(one.restore(0));
    }
    ASSERT_TRUE(all.restore(0));
    for (int ray = 0; ray < 1000; ++ray) {
      const Point from = near({}, flat ? 50 : 12);
      const Point to = near(from, 25);
      float first = 1;
      for (const Occluders& one : each) first = lesser(first, one.first_hit(from, to, {}));
      ASSERT_EQ(all.first_hit(from, to, {}), first);
      ASSERT_EQ(all.is_clear(from, to, {}), first == 1);
    }
  }
}

}  // namespace
}  // namespace skulk::perception
