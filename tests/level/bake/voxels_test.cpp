#include "nav/field.hpp"

namespace skulk::test {
namespace {

TEST(BakeVoxels, FollowsStairsAndRampsUpAFloor) {
  for (const bool stairs : {false, true}) {
    Field field(two_floors(stairs), 0.4F);
    const nav::Path path = field.find({15, 8, 0}, {15, 8, 3});
    EXPECT_GT(path.length, 22);
    EXPECT_TRUE(field.can_follow(field.at({15, 8, 0}), path));
    EXPECT_FALSE(nav::is_straight(field.terrain(), field.at({15, 8, 0}), field.at({16, 8, 3})));
    EXPECT_NEAR(field.at({15, 8, 0}).point.h, 0, 0.02);
    EXPECT_NEAR(field.at({15, 8, 3}).point.h, 3, 0.02);
    for (float x = 4.2F; x < 10; x += 0.4F) {
      const float expected = (x - 4) / 2 + (stairs ? 0.1F : 0);
      EXPECT_NEAR(field.at({x, 1.5F, expected}).point.h, expected, stairs ? 0.21 : 0.12) << x;
    }
  }
}

TEST(BakeVoxels, FollowsRollingGroundAcrossTiles) {
  const auto ground = [](int x, int y) {
    const Vec2 at{static_cast<float>(x), static_cast<float>(y)};
    return lifted(at, direction_of(at.x * 20).x + direction_of(at.y * 30).y / 2);
  };
  level::Geometry geometry;
  for (int i = 0; i < 120 * 8; ++i) {
    const int x = i / 8;
    const int y = i % 8;
    add_quad(geometry, ground(x, y), ground(x + 1, y), ground(x + 1, y + 1), ground(x, y + 1));
  }
  Field field(geometry, 0.4F);
  EXPECT_EQ(field.islands.count(), 1U);
  EXPECT_EQ(field.find(ground(1, 2), ground(119, 6)).waypoints.size(), 1U);
  for (int x = 1; x < 120; ++x) EXPECT_NEAR(field.at(ground(x, 1 + x % 6)).point.h, ground(x, 1 + x % 6).h, 0.15) << x;
}

TEST(BakeVoxels, TakesEitherWindingAndRadiusZero) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 5}, {10, 10, 5});
  std::swap(geometry.triangles[0], geometry.triangles[1]);
  EXPECT_NEAR(Field(geometry, 0).size(), 100, 3.5);
  EXPECT_NEAR(Field(geometry, 0.5F).size(), 81, 5);
}

TEST(BakeVoxels, HeedsHeadRoomSlopeAndDoorWidth) {
  level::Geometry low_roof;
  add_ramp(low_roof, {0, 0, 0}, {12, 4, 0});
  level::Geometry door = low_roof;
  add_ramp(low_roof, {5, 0, 1.5F}, {7, 4, 1.5F});
  EXPECT_FALSE(Field(low_roof, 0.4F).find({1, 2}, {11, 2}).complete());
  EXPECT_TRUE(Field(must(level::bake(low_roof, {.bodies = {{0.4F, 1.2F}}}))).find({1, 2}, {11, 2}).complete());

  level::Geometry steep;
  add_ramp(steep, {0, 0, 0}, {5, 5, 7});
  EXPECT_FALSE(level::bake(steep, {}));

  add_ramp(door, {6.03F, 0, 0}, {6.03F, 1.47F, 3});
  add_ramp(door, {6.03F, 2.57F, 0}, {6.03F, 4, 3});
  EXPECT_TRUE(Field(door, 0.4F).find({1, 2}, {11, 2}).complete());
  EXPECT_FALSE(Field(door, 0.6F).find({1, 2}, {11, 2}).complete());
}

}  // namespace
}  // namespace skulk::test
