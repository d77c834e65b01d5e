#include <gmock/gmock.h>

#include "runtime/nav/build.hpp"
#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

Field ready(level::Geometry geometry, const nav::Features& features = {}) {
  geometry.walkable = true;
  return {geometry, 0.4F, features};
}

TEST(ReadyMesh, IsUsedAsGivenWithItsLooseTrianglesJoined) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {4, 4, 0});
  add_ramp(geometry, {4.001F, 0, 0}, {8, 4, 2});
  std::swap(geometry.triangles[0], geometry.triangles[1]);
  Field field = ready(geometry);
  EXPECT_NEAR(field.size(), 32, 0.01);
  EXPECT_EQ(field.find({0, 0, 0}, {8, 4, 2}).waypoints.size(), 1U);
  EXPECT_NEAR(field.at({6, 1, 1}).point.h, 1, 0.001);
}

TEST(ReadyMesh, JoinsTilesWhoseVerticesDiffer) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {4, 9, 0});
  add_ramp(geometry, {4.002F, 1, 0.2F}, {8, 3, 0.2F});
  add_ramp(geometry, {3.998F, 5, 0}, {8, 12, 0});
  add_ramp(geometry, {4, 3.5F, 2}, {8, 4.5F, 2});
  Field field = ready(geometry);
  EXPECT_NEAR(field.find({7, 3, 0.2F}, {7, 5, 0}).length, 8, 0.02);
  EXPECT_FALSE(field.find({1, 4, 0}, {7, 4, 2}).complete());
  EXPECT_NEAR(field.at({4.1F, 2, 0.2F}).point.h, 0.2F, 0.001);
}

TEST(ReadyMesh, NoStraightWayEndsAcrossAPointAtWhichTwoWallsTouch) {
  // Seven squares in a ring, of which the first and the last touch only at (1, 1).
  level::Geometry geometry;
  for (const Vec2 low : {Vec2{0, 0}, {0, -1}, {1, -1}, {2, -1}, {2, 0}, {2, 1}, {1, 1}})
    add_ramp(geometry, lifted(low, 0), lifted(low + Vec2{1, 1}, 0));
  Field field = ready(geometry);
  const nav::Terrain terrain = field.terrain();
  const Location start = field.at({0.5F, 0.5F, 0});
  const auto tip_seen_from = [&](Point inside) { return nav::cast(terrain, field.at(inside), {1, 1}).end; };
  EXPECT_TRUE(nav::is_straight(terrain, start, tip_seen_from({0.9F, 0.2F, 0})));
  EXPECT_TRUE(nav::is_straight(terrain, start, tip_seen_from({0.2F, 0.9F, 0})));
  EXPECT_FALSE(nav::is_straight(terrain, start, tip_seen_from({1.5F, 1.5F, 0})));
}

TEST(ReadyMesh, TakesGates) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {10, 4, 1});
  Field field = ready(geometry, {.gates = {{"bars", {{{5, 0}, {5, 4}}}, false}}});
  EXPECT_FALSE(field.find({1, 2, 0}, {9, 2, 1}).complete());
  field.set_gate(0, true);
  EXPECT_TRUE(field.find({1, 2, 0}, {9, 2, 1}).complete());
}

TEST(ReadyMesh, LeadsUpASpiralRoundOnePost) {
  level::Geometry geometry;
  geometry.flat = false;
  const auto rim = [](int step) {
    return lifted(direction_of(static_cast<float>(30 * step)) * 3, 0.25F * static_cast<float>(step));
  };
  for (int step = 0; step < 30; ++step) {
    const Point post{0, 0, rim(step).h};
    const Point next_post{0, 0, rim(step + 1).h};
    const auto inner = [&](Point point, Point axis) { return between(axis, point, 0.1F); };
    add_quad(geometry, inner(rim(step), post), rim(step), rim(step + 1), inner(rim(step + 1), next_post));
  }
  Field field = ready(geometry);
  const nav::Path path = field.find(rim(0), rim(30));
  ASSERT_TRUE(path.complete());
  EXPECT_TRUE(field.can_follow(field.at(rim(0)), path));
  EXPECT_FALSE(nav::is_straight(field.terrain(), field.at(rim(1)), field.at(rim(13))));
}

TEST(ReadyMesh, RefusesBadArraysByPlace) {
  const std::vector<Point> points{{0, 0}, {1, 0}, {0, 1}, {2, 0}};
  const auto message = [](const std::vector<Point>& vertices, const std::vector<std::uint32_t>& triangles) {
    return nav::mesh_from_triangles(vertices, triangles, true).error().message;
  };
  EXPECT_THAT(message(points, {0, 1, 2, 0, 1, 9}), testing::HasSubstr("triangle 1 uses vertex 9"));
  EXPECT_THAT(message(points, {0, 1}), testing::HasSubstr("three indices"));
  EXPECT_THAT(message(points, {0, 1, 3}), testing::HasSubstr("no triangle that can be stood on"));
  EXPECT_THAT(message({{0, 0}, {1, std::nanf("")}, {0, 1}}, {0, 1, 2}), testing::HasSubstr("vertex 1 is not a number"));
}

}  // namespace
}  // namespace skulk::test
