#include <gmock/gmock.h>

#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

using testing::HasSubstr;

level::Geometry two_doors() { return grid("....#....\n.........\n....#....\n....#....\n....#....\n.........\n"); }
nav::Gate door(const char* name, float row) { return {name, {box({4, row}, {5, row + 1})}}; }

TEST(Gates, StopFeetAndEyesWhileClosed) {
  Field field(two_doors(), 0.3F, {.gates = {door("near", 1), door("far", 5)}});
  const Point from{1, 1.5F};
  const Point to{8, 1.5F};
  EXPECT_FLOAT_EQ(field.find(from, to).length, 7);
  EXPECT_TRUE(field.sees(from, to));
  field.set_gate(0, false);
  EXPECT_GT(field.find(from, to).length, 10);
  EXPECT_FALSE(field.sees(from, to));
  EXPECT_NEAR(nav::cast(field.terrain(), field.at(from), to.ground()).end.point.x, 3.7F, 0.01);
  EXPECT_NEAR(field.at({4.2F, 1.5F}).point.x, 3.7F, 0.01);
  field.set_gate(1, false);
  EXPECT_FALSE(field.find(from, to).complete());
}

TEST(Gates, CloseEvenWhereTheyOverlap) {
  Field field(grid(".........\n"), 0.3F, {.gates = {door("outer", 0), door("inner", 0)}});
  for (const std::uint32_t gate : {0U, 1U}) {
    field.set_gate(gate, false);
    EXPECT_FALSE(field.find({1, 0.5F}, {8, 0.5F}).complete());
    field.set_gate(gate, true);
    EXPECT_TRUE(field.find({1, 0.5F}, {8, 0.5F}).complete());
  }
}

TEST(Gates, LetOutABodyThatTheyCloseOn) {
  Field field(two_doors(), 0.3F, {.gates = {door("near", 1)}});
  const Location inside = field.at({4.5F, 1.5F});
  field.set_gate(0, false);
  EXPECT_FALSE(nav::cast(field.terrain(), inside, {7, 1.5F}).blocked);
}

TEST(Gates, CloseOnlyTheirOwnFloor) {
  Field field(two_floors(false), 0.4F, {.gates = {{"upstairs", {{{15, -1}, {15, 11}}, 3, 5}, false}}});
  EXPECT_TRUE(field.find({1, 5, 0}, {18, 5, 0}).complete());
  EXPECT_TRUE(field.find({1, 5, 0}, {13, 5, 3}).complete());
  EXPECT_FALSE(field.find({1, 5, 0}, {18, 5, 3}).complete());
  EXPECT_TRUE(field.sees({12, 5, 1}, {18, 5, 1}));
  EXPECT_FALSE(field.sees({12, 5, 4}, {18, 5, 4}));
}

TEST(Gates, ActLikeObstaclesOnRandomLevels) {
  Random random;
  for (int number = 0; number < 18; ++number) {
    level::Geometry geometry = random_level(random, number);
    const Field bare(geometry, 0.3F);
    nav::Features features;
    for (int i = 0; i < 6; ++i) {
      std::vector<Vec2> outline = random_outline(random, bare.anywhere(random).point.ground(), 0, 5 + i);
      features.gates.push_back({"gate", {outline}, false});
      geometry.obstacles.push_back({outline});
    }
    const Field walled(geometry, 0.25F);
    geometry.obstacles.resize(geometry.obstacles.size() - 6);
    Field field(geometry, 0.3F, features);
    ASSERT_NEAR(field.size(), bare.size(), 0.2);
    for (int trip = 0; trip < 40; ++trip) {
      const Location from = field.anywhere(random);
      const Location to = field.anywhere(random);
      const nav::Path path = field.search.find(field.terrain(), from, to);
      ASSERT_EQ(path.complete(), field.islands.connects(from.polygon, to.polygon)) << number << " " << trip;
      ASSERT_TRUE(field.can_follow(from, path)) << number << " " << trip;
      Point at = from.point;
      for (const Waypoint& next : path.waypoints) {
        ASSERT_TRUE(walled.sees(std::exchange(at, lifted(next.at, 0)), lifted(next.at, 0))) << number << " " << trip;
      }
    }
    for (std::uint32_t gate = 0; gate < 6; ++gate) field.set_gate(gate, true);
    ASSERT_EQ(field.islands.count(), bare.islands.count()) << number;
  }
}

TEST(Features, ThatTouchNoFloorAreNamed) {
  const auto message = [](const nav::Features& features) {
    return level::bake(two_doors(), {.features = features}).error().message;
  };
  EXPECT_THAT(message({.gates = {door("lost", 40)}}), HasSubstr("gate 'lost' touches no floor"));
  EXPECT_THAT(message({.links = {{"leap", {1, 1}, {30, 1}}}}),
              HasSubstr("link 'leap' touches no floor at its 'to' end"));
  EXPECT_THAT(message({.links = {{"", {1, 1}, {2, 1}}, {"", {30, 1}, {1, 1}}}}),
              HasSubstr("link number 2 touches no floor at its 'from' end"));
  EXPECT_THAT(message({.areas = {{"road", {}, 0.5F}}}), HasSubstr("area 'road' needs a cost of at least 1"));
}

TEST(Areas, AreCrossedOnlyWhenThatIsCheaper) {
  Field field(room(20, 20), 0.4F, {.areas = {{"mud", {{box({8, 4}, {12, 16})}}, 1.2F}}});
  const Point from{2, 10};
  const Point to{18, 10};
  EXPECT_FALSE(nav::is_straight(field.terrain(), field.at(from), field.at(to)));
  EXPECT_NEAR(field.find(from, to).length, 16, 0.05);
  EXPECT_EQ(field.find(from, to).waypoints.size(), 1U);
  field.costs[0] = 5;
  EXPECT_NEAR(field.find(from, to).length, 4 + 12 * std::sqrt(2.0F), 0.01);
  field.costs[0] = 1;
  EXPECT_TRUE(nav::is_straight(field.terrain(), field.at(from), field.at(to)));
}

TEST(Areas, OfInfiniteCostKeepPathsOutButLetThemLeave) {
  Field field(room(20, 5), 0.4F, {.areas = {{"lava", {{box({8, -1}, {12, 6})}}, infinity}}});
  EXPECT_FALSE(field.find({2, 2}, {18, 2}).complete());
  EXPECT_FALSE(field.find({2, 2}, {10, 2}).complete());
  EXPECT_TRUE(field.find({10, 2}, {18, 2}).complete());
  Random random;
  for (int i = 0; i < 100; ++i) {
    EXPECT_LE(nav::random_reachable(field.terrain(), field.at({2, 2}).polygon, {2, 2}, 9, random).point.x, 8);
  }
}

TEST(Links, JoinIslandsInTheirOwnDirection) {
  const nav::Features features{
      .links = {{"drop", {2.5F, 0.5F}, {4.5F, 0.5F}, false}, {"", {6.5F, 0.5F}, {8.5F, 0.5F}, false}}};
  Field field(grid("...#...#...\n"), 0.25F, features);
  const nav::Path path = field.find({0.5F, 0.5F}, {10.5F, 0.5F});
  ASSERT_EQ(path.waypoints.size(), 5U);
  EXPECT_EQ(path.waypoints[0].link, 0U);
  EXPECT_EQ(path.waypoints[1].link, none);
  EXPECT_EQ(path.waypoints[2].link, 1U);
  EXPECT_FLOAT_EQ(path.length, 10);
  EXPECT_FALSE(field.islands.connects(field.at({10, 0.5F}).polygon, field.at({1, 0.5F}).polygon));
  EXPECT_EQ(field.find({2.5F, 0.5F}, {4.5F, 0.5F}).waypoints.size(), 2U);
}

TEST(Links, AreTakenWhenTheyCostLess) {
  for (const float cost : {0.0F, 20.0F}) {
    Field field(two_doors(), 0.3F, {.links = {{"hatch", {5.5F, 3.5F}, {3.5F, 3.5F}, true, cost}}});
    EXPECT_EQ(field.find({3, 3.5F}, {6, 3.5F}).waypoints[0].link, cost == 0 ? 0 : none);
  }
}

TEST(Discs, AreWalkedRoundOrCloseTheWay) {
  Field field(room(20, 5), 0.5F);
  field.discs = {{{10, 2.5F}, 1}};
  EXPECT_FALSE(nav::is_straight(field.terrain(), field.at({2, 2.5F}), field.at({18, 2.5F})));
  EXPECT_NEAR(field.find({2, 2.5F}, {18, 2.5F}).length, 16.29, 0.03);
  EXPECT_FALSE(field.find({2, 2.5F}, {10.5F, 2.5F}).complete());
  EXPECT_TRUE(field.find({9.5F, 2.5F}, {18, 2.5F}).complete());
  field.discs = {{{10, 1}, 1}, {{11, 3.5F}, 1}};
  EXPECT_FALSE(field.find({2, 2.5F}, {18, 2.5F}).complete());
}

TEST(Discs, BlockOnlyTheirOwnFloor) {
  Field field(two_floors(false), 0.4F);
  field.discs = {{{15, 5, 3}, 1}};
  EXPECT_NEAR(field.find({11, 5, 0}, {19, 5, 0}).length, 8, 0.01);
  EXPECT_TRUE(nav::is_straight(field.terrain(), field.at({11, 5, 0}), field.at({19, 5, 0})));
  EXPECT_GT(field.find({11, 5, 3}, {19, 5, 3}).length, 8.3);
}

TEST(Discs, BlockASlopeThatIsLevelOnlyWithTheirRim) {
  level::Geometry slope;
  add_ramp(slope, {0, 0, 0}, {20, 12, 10});
  Field field(slope, 0.4F);
  // The slope is 2 m above the disc's centre, and 1 m above its lower rim.
  field.discs = {{{10, 6, 3}, 2}};
  EXPECT_FALSE(nav::is_straight(field.terrain(), field.at({2, 6, 1}), field.at({18, 6, 9})));
  EXPECT_GT(field.find({2, 6, 1}, {18, 6, 9}).waypoints.size(), 1);
  EXPECT_TRUE(field.find({11, 6, 5.5F}, {18, 6, 9}).complete());
}

TEST(Discs, ActLikeObstaclesOnRandomLevels) {
  Random random;
  for (int number = 0; number < 18; ++number) {
    level::Geometry geometry = random_level(random, number);
    Field field(geometry, 0.3F);
    for (int i = 0; i < 12; ++i) {
      const Point centre = field.anywhere(random).point;
      field.discs.push_back({centre, random.between(0.1F, 2)});
      geometry.obstacles.emplace_back();
      for (float degrees = 0; degrees < 360; degrees += 20) {
        const float reach = field.discs.back().radius * 1.06F + 0.03F;
        geometry.obstacles.back().points.push_back(centre.ground() + direction_of(degrees) * reach);
      }
    }
    Field walled(geometry, 0.3F);
    for (int trip = 0; trip < 20; ++trip) {
      const Location from = field.at(walled.anywhere(random).point);
      const Point to = walled.anywhere(random).point;
      const nav::Path wider = walled.find(from.point, to);
      const nav::Path path = field.find(from.point, to);
      ASSERT_TRUE(!wider.complete() || (path.complete() && path.length < wider.length * 1.03F + 0.01F))
          << number << " " << trip;
      ASSERT_TRUE(field.can_follow(from, path)) << number << " " << trip;
      Vec2 at = from.point.ground();
      for (const Waypoint& next : path.waypoints) {
        for (const Disc& disc : field.discs) {
          ASSERT_GT(std::sqrt(nav::segment_distance_squared(at, next.at, disc.centre.ground())), disc.radius + 0.295F);
        }
        at = next.at;
      }
    }
  }
}

}  // namespace
}  // namespace skulk::test
