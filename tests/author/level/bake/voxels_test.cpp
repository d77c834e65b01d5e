#include <filesystem>

#include "runtime/nav/field.hpp"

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

TEST(BakeVoxels, FollowsOpenHillsWithinAndBetweenTiles) {
  const Field field(hills(70), 0.4F);
  EXPECT_EQ(field.islands.count(), 1U);
  Random random = Random::stream(1, 1);
  for (int i = 0; i < 3000; ++i) {
    const float x = random.between(1, 69);
    const Point point = on_hills(x, random.between(1, 69));
    const Location place = field.at(point);
    ASSERT_NEAR(place.point.h, point.h, 0.2) << point.x << ", " << point.y;
    ASSERT_FALSE(nav::cast(field.terrain(), place, {60, 60}).blocked) << point.x << ", " << point.y;
  }
}

TEST(BakeVoxels, FollowsRealTerrainToEveryBorderAndSoDoesItsExportWithScenery) {
  const std::string file = "../shared/corpus/mesh/recast/undulating.obj";
  if (!std::filesystem::exists(file)) GTEST_SKIP() << file << " is absent";
  const level::Geometry terrain = must(level::read_level(file, {}));
  const Field baked(terrain, 0.4F);
  level::Geometry geometry = exported(baked.mesh(), false);
  geometry.scenery_vertices = terrain.vertices;
  geometry.scenery_triangles = terrain.triangles;
  const Field ready(geometry, 0.4F);
  Random random = Random::stream(1, 2);
  for (int i = 0; i < 20000; ++i) {
    const Point feet = (i % 2 == 0 ? baked : ready).anywhere(random).point;
    ASSERT_FALSE(baked.sees(lifted(feet.ground(), feet.h + 0.35F), lifted(feet.ground(), feet.h - 0.35F)))
        << i << ": " << feet.x << ", " << feet.y;
  }
}

TEST(BakeVoxels, CutsGatesAndAreasOnHillsAtTheHeightOfTheGround) {
  nav::Features features;
  // As a scene gives them: from a little under the ground to the top of a body.
  const auto region = [](Point at) {
    return nav::Region{box(at.ground() - Vec2{0.3F, 0.3F}, at.ground() + Vec2{0.3F, 0.3F}), at.h - 0.5F, at.h + 2};
  };
  const Point top = on_hills(18.75F, 18);
  const Point hollow = on_hills(11.25F, 18);
  features.gates = {{"top", region(top), false}, {"hollow", region(hollow), false}};
  features.areas = {{"top", {region(on_hills(3.75F, 18))}}, {"air", {region({26.25F, 18, 0.2F})}}};
  const Field field(hills(40), 0.4F, features);
  for (const Point gate : {top, hollow}) EXPECT_NEAR(distance(field.at(gate).point.ground(), gate.ground()), 0.7, 0.1);
  EXPECT_EQ(field.mesh().polygon(field.at(on_hills(3.75F, 18)).polygon).area, 0U);
  EXPECT_EQ(field.mesh().polygon(field.at(on_hills(26.25F, 18)).polygon).area, none);
}

TEST(BakeVoxels, BakesEveryStoreyOfATowerOrNamesTheLimit) {
  level::Geometry tower;
  level::Geometry with_stairs;
  for (int storey = 0; storey < 80; ++storey) {
    const float h = 2.5F * static_cast<float>(storey);
    add_ramp(tower, {0, 0, h}, {3, 3, h});
    add_ramp(with_stairs, {0, 0, h}, {3, 3, h});
    add_ramp(with_stairs, {3, 0, h}, {6, 3, h + 2.5F});
  }
  EXPECT_EQ(Field(tower, 0.4F).islands.count(), 80U);
  EXPECT_NE(level::bake(with_stairs, {}).error().message.find("limit of 63 joined floors"), std::string::npos);
}

TEST(BakeVoxels, FacesFarAboveOrBelowDoNotCoarsenTheFloor) {
  level::Geometry geometry = two_floors(true);
  add_ramp(geometry, {0, 0, -9000}, {20, 10, -9000});
  add_ramp(geometry, {0, 0, 5000}, {3, 3, 5000});
  add_quad(geometry, {0, 10, -9000}, {20, 10, -9000}, {20, 10, 9000}, {0, 10, 9000});
  Field field(geometry, 0.4F);
  EXPECT_TRUE(field.find({15, 8, 0}, {15, 8, 3}).complete());
  for (const float h : {-9000.0F, 0.0F, 5000.0F}) EXPECT_NEAR(field.at({1.5F, 1.5F, h}).point.h, h, 0.05);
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
