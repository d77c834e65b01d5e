#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

TEST(Nearest, IsTheNearestOfAllPolygons) {
  Random random;
  for (int number = 0; number < 6; ++number) {
    const Field field(random_level(random, number), 0.4F);
    for (int i = 0; i < 100; ++i) {
      const float x = random.between(-20, 60);
      const Vec2 point = field.baked.ground.low.ground() + Vec2{x, random.between(-20, 60)};
      float least = infinity;
      for (std::uint32_t polygon = 0; polygon < field.mesh().polygon_count(); ++polygon) {
        least = lesser(least, distance(point, field.mesh().clamped(polygon, point)));
      }
      ASSERT_NEAR(distance(field.at(lifted(point, 0)).point.ground(), point), least, 0.002);
      ASSERT_EQ(static_cast<bool>(nav::nearest(field.terrain(), lifted(point, 0), 5)), least <= 5);
    }
  }
}

TEST(Nearest, CanKeepToWhatIsReachable) {
  const Field field(grid("...#...\n"), 0.25F);
  const Location place = nav::nearest_reachable(field.terrain(), field.at({1, 0.5F}).polygon, {6, 0.5F}, infinity);
  EXPECT_FLOAT_EQ(place.point.x, 2.75F + wall_slack);
}

TEST(Nearest, PrefersTheFloorUnderfoot) {
  const Field field(two_floors(false), 0.4F);
  EXPECT_NEAR(field.at({15, 5, 1.8F}).point.h, 0, 0.05);
  EXPECT_NEAR(field.at({15, 5, 2.9F}).point.h, 3, 0.05);
  EXPECT_NEAR(field.at({10.05F, 7, 3}).point.h, 3, 0.05);  // Beside the upper mesh, straight above the lower one.
}

TEST(RandomPlace, IsUniformWithinItsRadius) {
  const Field field(grid("..........#..\n..#.......#..\n..........#..\n.......#..#..\n"), 0);
  Random random;
  const Point centre{5, 2};
  for (const float radius : {1.0F, 2.0F, 100.0F}) {
    int left = 0;
    int inner = 0;
    for (int i = 0; i < 4000; ++i) {
      const Location place = nav::random_reachable(field.terrain(), field.at(centre).polygon, centre, radius, random);
      ASSERT_TRUE(place && place.point.x <= 10 && distance(place.point, centre) <= radius);
      left += place.point.x < 5 ? 1 : 0;
      inner += distance(place.point, centre) < 0.7F ? 1 : 0;
    }
    EXPECT_NEAR(left, 2000, 120);
    EXPECT_NEAR(inner, 4000 * 0.49 * (radius < 10 ? 1 / square(radius) : 3.1416 / 38), 110);
  }
}

TEST(RandomPlace, CoversStackedFloorsBySize) {
  const Field field(two_floors(false), 0.4F);
  Random random;
  int upstairs = 0;
  for (int i = 0; i < 2000; ++i) {
    upstairs += nav::random_reachable(field.terrain(), field.at({1, 5}).polygon, {15, 5, 1.5F}, 4, random).point.h > 1;
  }
  EXPECT_NEAR(upstairs, 1000, 90);
}

TEST(RandomPlace, FindsATinyPartOrSaysThatThereIsNone) {
  Field field(room(200, 200), 0);
  Random random;
  for (const float radius : {50.001F, 50.1F, 51.0F}) {
    const Location place = nav::random_reachable(field.terrain(), 0, {-30, -40}, radius, random);
    EXPECT_TRUE(place && distance(place.point, {-30, -40}) <= radius) << radius;
  }
  EXPECT_FALSE(nav::random_reachable(field.terrain(), 0, {-30, -40}, 49.9F, random));
  field.discs = {{{100, 100}, 5}};
  EXPECT_FALSE(nav::random_reachable(field.terrain(), 0, {100, 100}, 4, random));
  EXPECT_GE(distance(nav::random_reachable(field.terrain(), 0, {100, 100}, 5.2F, random).point, {100, 100}), 5);
}

}  // namespace
}  // namespace skulk::test
