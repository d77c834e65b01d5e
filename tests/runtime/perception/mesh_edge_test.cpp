// What stops sight on a ready navigation mesh.
#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

Field on_ready_mesh(level::Geometry geometry, float bake_radius = 0.5F) {
  geometry.walkable = true;
  return Field(must(level::bake(geometry, {.bodies = {{0.1F}}, .bake_radius = bake_radius})));
}

Point eyes_at(Point feet) { return lifted(feet.ground(), feet.h + 1.6F); }

TEST(MeshEdge, HidesNearlyWhatTheWallsBehindItHide) {
  Random random = Random::stream(3, 0);
  for (int number = 0; number < 12; ++number) {
    const level::Geometry geometry = random_tiles(random, 20, 0.12F);
    const Field truth(geometry, 0.2F);
    const Field ready = on_ready_mesh(exported(Field(geometry, 0.4F).mesh(), number % 2 == 0), 0.4F);
    int wrong = 0;
    for (int i = 0; i < 1000; ++i) {
      // Of a slim body, so many of these are off the mesh.
      const Point from = truth.anywhere(random).point;
      const Point to = truth.anywhere(random).point;
      wrong += truth.sees(from, to) != ready.sees(eyes_at(from), eyes_at(to)) ? 1 : 0;
    }
    EXPECT_LT(wrong, 20) << number;
  }
}

TEST(MeshEdge, NeverStandsOnTheMeshNorLetsSightThroughAThinWall) {
  Random random = Random::stream(4, 0);
  for (int number = 0; number < 12; ++number) {
    const Field ready = on_ready_mesh(exported(Field(random_level(random, number), 0.1F).mesh(), false));
    for (int i = 0; i < 1000; ++i) {
      const Location from = nav::random_reachable(ready.terrain(), ready.anywhere(random).polygon, {}, 1e5F, random);
      const Point to = nav::cast(ready.terrain(), from, ready.anywhere(random).point.ground()).end.point;
      ASSERT_TRUE(ready.sees(eyes_at(from.point), eyes_at(between(from.point, to, 0.99F)))) << number;
    }
  }
  level::Geometry rooms;
  add_ramp(rooms, {0, 0, 0}, {5, 9, 0});
  add_ramp(rooms, {5.1F, 0, 0}, {9, 9, 0});
  const Field ready = on_ready_mesh(rooms);
  for (float y = 0; y <= 9; y += 0.25F) EXPECT_FALSE(ready.sees({4.99F, y, 1}, {5.11F, y, 1})) << y;
}

TEST(MeshEdge, SeamsAndStepsHideNothing) {
  level::Geometry tiles;
  add_ramp(tiles, {0, 0, 0}, {4, 9, 0});
  add_ramp(tiles, {4.02F, 0, 0.1F}, {8, 3, 0.1F});
  add_ramp(tiles, {3.9F, 6, 0.7F}, {8, 9, 0.7F});
  const Field ready = on_ready_mesh(tiles);
  EXPECT_TRUE(ready.sees({1, 1, 1.6F}, {7, 2, 1}));
  EXPECT_TRUE(ready.sees({1, 8, 1.6F}, {7, 7, 1.6F}));
  EXPECT_FALSE(ready.sees({1, 4.5F, 1.6F}, {7, 4.5F, 1.6F}));
  EXPECT_FALSE(ready.sees({7, 2, 1.6F}, {7, 7, 1.6F}));
}

TEST(MeshEdge, EachStoreyHasItsOwnWallsAndStairsAreOpen) {
  for (const bool stairs : {false, true}) {
    level::Geometry house = two_floors(stairs);
    add_quad(house, {15, 0, 0}, {15, 8, 0}, {15, 8, 3}, {15, 0, 3});
    const Field ready = on_ready_mesh(exported(Field(house, 0.4F).mesh(), false), 0.4F);
    const auto sees = [&](Point from, Point to) { return ready.sees(eyes_at(from), eyes_at(to)); };
    EXPECT_FALSE(sees({12, 5, 0}, {18, 5, 0}));
    EXPECT_TRUE(sees({12, 9, 0}, {18, 9, 0}));
    EXPECT_TRUE(sees({12, 5, 3}, {18, 5, 3}));
    EXPECT_TRUE(sees({12, 5, 3}, {19.7F, 9.7F, 3}));
    EXPECT_FALSE(sees({12, 5, 0}, {13, 6, 3}));
    EXPECT_TRUE(sees({1, 1.5F, 0}, {11, 1.5F, 3}));
    EXPECT_TRUE(sees({7, 1.5F, 1.5F}, {18, 1.5F, 3}));
  }
}

TEST(MeshEdge, GivesWayToSceneryWhoseHillsFeetFollow) {
  const level::Geometry ground = hills(30);
  level::Geometry geometry = hills(30, 5);
  geometry.scenery_vertices = ground.vertices;
  geometry.scenery_triangles = ground.triangles;
  const Field ready = on_ready_mesh(geometry);
  EXPECT_TRUE(ready.sees({5, 5, 3}, {50, 5, 3}));
  EXPECT_FALSE(ready.sees(eyes_at(on_hills(11.25F, 18)), eyes_at(on_hills(26.25F, 18))));
  Random random = Random::stream(5, 0);
  for (int i = 0; i < 1000; ++i) {
    const Point feet = ready.anywhere(random).point;
    ASSERT_NEAR(feet.h, on_hills(feet.x, feet.y).h, 0.25) << feet.x << ", " << feet.y;
  }
}

TEST(MeshEdge, FeetFollowSceneryThatRisesFarAboveTheMeshAndKeepToTheirStorey) {
  level::Geometry scenery;
  add_ramp(scenery, {0, 0, 0}, {24, 8, 0});
  add_ramp(scenery, {2, 0, 0}, {12, 8, 5});
  add_ramp(scenery, {12, 0, 5}, {22, 8, 0});
  add_ramp(scenery, {0, 0, 8}, {24, 8, 8});
  level::Geometry geometry;
  add_ramp(geometry, {1, 1, 0.2F}, {21, 7, 0.7F});
  geometry.scenery_vertices = scenery.vertices;
  geometry.scenery_triangles = scenery.triangles;
  const Field ready = on_ready_mesh(geometry);
  for (float x = 4; x < 21; x += 0.7F) {
    const Location feet = ready.at({x, 3, 2});
    EXPECT_NEAR(feet.point.h, 5 - std::fabs(feet.point.x - 12) / 2, 0.25) << x;
  }
}

}  // namespace
}  // namespace skulk::test
