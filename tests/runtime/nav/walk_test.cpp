#include <algorithm>

#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

TEST(Cast, StopsAtAWallAndGivesItsNormal) {
  const Field field(grid("...#.\n"), 0.25F);
  const nav::Walk walk = nav::cast(field.terrain(), field.at({0.5F, 0.5F}), {4.5F, 0.5F});
  EXPECT_TRUE(walk.blocked);
  EXPECT_NEAR(walk.end.point.x, 2.75F + wall_slack, 1e-4);
  EXPECT_EQ(walk.wall_normal, (Vec2{-1, 0}));
}

TEST(Cast, PassesAlongWallsAndCorners) {
  const Field field(grid("..#...\n......\n....#.\n"), 0);
  EXPECT_FALSE(nav::cast(field.terrain(), field.at({0, 1}), {6, 1}).blocked);
  EXPECT_FALSE(nav::cast(field.terrain(), field.at({6, 2}), {0, 2}).blocked);
  EXPECT_FALSE(nav::cast(field.terrain(), field.at({1, 0}), {4, 3}).blocked);
  EXPECT_TRUE(nav::cast(field.terrain(), field.at({1.1F, 0}), {3.1F, 2}).blocked);
}

TEST(Cast, DoesNotPassWhereWallsTouch) {
  const Field field(grid("....\n.#..\n..#.\n....\n"), 0);
  EXPECT_TRUE(nav::cast(field.terrain(), field.at({1, 3}), {3, 1}).blocked);
}

TEST(Cast, AgreesWithSightAtRadiusZero) {
  Random random;
  for (int number = 0; number < 30; ++number) {
    const Field field(random_level(random, number), 0);
    for (int line = 0; line < 200; ++line) {
      const Location from = field.anywhere(random);
      const Location to = field.anywhere(random);
      if (field.mesh().room(from.polygon, from.point.ground()) < 0.02F) continue;
      const nav::Walk walk = nav::cast(field.terrain(), from, to.point.ground());
      // Feet pass a corner that they touch within rounding.
      const Point seen = between(from.point, to.point, field.baked.occluders.first_hit(from.point, to.point, {}));
      const auto is_grazed = [&](Vec2 corner) {
        return nav::segment_distance_squared(from.point.ground(), to.point.ground(), corner) < 1e-5F;
      };
      const std::span<const Vec2> corners = field.baked.occluders.segments();
      ASSERT_TRUE(distance(walk.end.point, seen) < 0.1F || std::any_of(corners.begin(), corners.end(), is_grazed))
          << number << " " << line;
    }
  }
}

TEST(Slide, KeepsThePartOfAStepAlongTheWall) {
  const Field field(room(10, 10), 0.5F);
  const nav::Walk walk = nav::slide(field.terrain(), field.at({5, 0.6F}), {5.3F, 0.3F});
  EXPECT_TRUE(walk.blocked);
  EXPECT_NEAR(walk.end.point.x, 5.3F, 1e-4);
  EXPECT_NEAR(walk.end.point.y, 0.5F - wall_slack, 1e-4);
}

TEST(Slide, NeverSticksOnASlantedWallFarOut) {
  for (int degrees = 1; degrees < 360; degrees += 17) {
    const Vec2 along = direction_of(static_cast<float>(degrees));
    const Vec2 origin{3900, -3100};
    level::Geometry geometry;
    geometry.floors = {
        {origin, origin + along * 60, origin + rotated({60, 5}, along), origin + rotated({0, 5}, along)}};
    for (float x = 5; x < 60; x += 5)
      geometry.obstacles.push_back(
          {box(origin + rotated({x, 3}, along), origin + rotated({x, 3}, along) + Vec2{0.3F, 0.3F})});
    const Field field(geometry, 0.4F);
    Location at = field.at(lifted(origin + rotated({1, 0.4F}, along), 0));
    for (int step = 0; step < 1000; ++step) {
      at = nav::slide(field.terrain(), at, at.point.ground() + rotated({0.05F, step % 2 == 0 ? -0.03F : 0}, along)).end;
    }
    EXPECT_NEAR(dot(at.point.ground() - origin, along), 51, 0.5) << degrees;
  }
}

TEST(Slide, NeverLeavesTheMeshOrCrossesAWall) {
  Random random;
  for (int number = 0; number < 24; ++number) {
    const Field field(random_level(random, number), number % 4 < 2 ? 0.05F : 0.4F);
    Location at = field.anywhere(random);
    Vec2 step;
    for (int tick = 0; tick < 4000; ++tick) {
      if (tick % 40 == 0) step = direction_of(static_cast<float>(15 * random.below(24))) * 0.06F;
      const Location next = nav::slide(field.terrain(), at, at.point.ground() + step).end;
      ASSERT_GT(field.mesh().depth(next.polygon, next.point.ground()), -field.mesh().tolerance());
      ASSERT_LT(distance(at.point, next.point), 0.065F);
      ASSERT_TRUE(field.sees(at.point, next.point));
      at = next;
    }
  }
}

TEST(Walk, TakesAnyArguments) {
  Random random;
  Field field(random_level(random, 0), 0.3F);
  const float odd[] = {std::nanf(""), infinity, -infinity, 1e30F, -1e10F, 3};
  for (const float x : odd) {
    for (const float y : odd) {
      for (const std::uint32_t polygon : {0U, 7U, 1000000U, none}) {
        const Location place{{x, y, x}, polygon};
        for (const nav::Walk& walk :
             {nav::slide(field.terrain(), place, {y, x}), nav::cast(field.terrain(), place, {3, 3})}) {
          EXPECT_EQ(static_cast<bool>(walk.end), polygon < 8);
          EXPECT_TRUE(in_bounds(walk.end.point));
        }
        nav::is_straight(field.terrain(), place, {{y, x, 0}, 3});
        EXPECT_TRUE(std::isfinite(field.search.find(field.terrain(), place, {{y, x, 0}, 3}).length));
        EXPECT_TRUE(in_bounds(nav::nearest_reachable(field.terrain(), polygon, place.point, y).point));
        EXPECT_TRUE(in_bounds(nav::random_reachable(field.terrain(), polygon, {x, 3, 0}, y, random).point));
        field.sees(place.point, {y, x, 0});
      }
    }
  }
}

}  // namespace
}  // namespace skulk::test
