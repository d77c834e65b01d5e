#include <algorithm>

#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

// Dijkstra's search over every vertex, with `cast` for sight.
float shortest_by_brute_force(const Field& field, Location from, Location to) {
  const nav::Mesh& mesh = field.mesh();
  std::vector<Location> places{from, to};
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    for (const nav::Edge& edge : mesh.edges_of(polygon)) {
      const auto is_same = [&](const Location& place) {
        return place.point.ground() == edge.at && field.islands.connects(place.polygon, polygon) && mesh.radius() > 0;
      };
      if (field.terrain().is_open(polygon) && std::none_of(places.begin() + 2, places.end(), is_same)) {
        places.push_back(mesh.locate(polygon, edge.at));
      }
    }
  }
  std::vector<float> costs(places.size(), infinity);
  std::vector<bool> done(places.size());
  costs[0] = 0;
  for (std::size_t next = 0; next != 1 && costs[next] < infinity;) {
    done[next] = true;
    const std::size_t own = std::exchange(next, 1);
    for (std::size_t i = 1; i < places.size(); ++i) {
      if (done[i]) continue;
      const float cost = costs[own] + distance(places[own].point, places[i].point);
      if (cost < costs[i] && nav::is_straight(field.terrain(), places[own], places[i])) costs[i] = cost;
      if (costs[i] < costs[next]) next = i;
    }
  }
  return costs[1];
}

TEST(Search, GoesStraightInTheOpen) {
  Field field(room(10, 10), 0.4F);
  const nav::Path path = field.find({1, 1}, {4, 5});
  ASSERT_EQ(path.waypoints.size(), 1U);
  EXPECT_FLOAT_EQ(path.length, 5);
  EXPECT_EQ(field.find({2, 2}, {2, 2}).waypoints.size(), 1U);
}

TEST(Search, BendsAtCornersAndNowhereElse) {
  Field field(grid(".......\n.#.#.#.\n.#####.\n"), 0);
  const nav::Path path = field.find({0, 3}, {7, 3});
  ASSERT_EQ(path.waypoints.size(), 3U);
  EXPECT_EQ(path.waypoints[0].at, (Vec2{1, 1}));
  EXPECT_EQ(path.waypoints[1].at, (Vec2{6, 1}));
  EXPECT_FLOAT_EQ(path.length, 5 + 2 * std::sqrt(5.0F));
}

TEST(Search, KnowsAnIslandAtOnce) {
  Field field(grid("..#..\n..#..\n"), 0.25F);
  const nav::Path path = field.find({1, 1}, {4, 1});
  EXPECT_FALSE(path.complete());
  EXPECT_TRUE(path.waypoints.empty());
  EXPECT_LT(path.work, 10U);
}

TEST(Search, DoesNotSqueezeBetweenWallsThatTouch) {
  Field field(grid("....\n.#..\n..#.\n....\n"), 0);
  EXPECT_NEAR(field.find({1.5F, 2.5F}, {2.5F, 1.5F}).length, 2 + std::sqrt(2.0F), 1e-4);
}

TEST(Search, IsAsShortAsBruteForce) {
  Random random;
  double sum = 0;
  int count = 0;
  for (int number = 0; number < 8; ++number) {
    Field field(random_level(random, number), 0.3F);
    for (int trip = 0; trip < 3; ++trip) {
      const Location from = field.anywhere(random);
      const Location to = field.anywhere(random);
      const float shortest = shortest_by_brute_force(field, from, to);
      const nav::Path path = field.search.find(field.terrain(), from, to);
      ASSERT_EQ(path.complete(), shortest < infinity) << "level " << number;
      if (!path.complete()) continue;
      EXPECT_GT(path.length, shortest - 0.01F) << "level " << number;
      EXPECT_LT(path.length, shortest * 1.03F) << "level " << number;
      sum += path.length / shortest;
      ++count;
    }
  }
  EXPECT_LT(sum / count, 1.003);
}

TEST(Search, FindsAWalkablePathWheneverThereIsOne) {
  Random random;
  for (int number = 0; number < 60; ++number) {
    Field field(random_level(random, number), number % 4 < 2 ? 0 : 0.4F);
    for (int trip = 0; trip < 100; ++trip) {
      // Ends on vertices and walls are the hard cases.
      const auto end = [&] {
        const Location place = field.anywhere(random);
        return trip % 2 == 0 ? place : Location{field.mesh().corner(place.polygon, random.below(3)), place.polygon};
      };
      const Location from = end();
      const Location to = end();
      const nav::Path path = field.search.find(field.terrain(), from, to);
      ASSERT_EQ(path.complete(), field.islands.connects(from.polygon, to.polygon)) << number << " " << trip;
      ASSERT_TRUE(field.can_follow(from, path)) << number << " " << trip;
    }
  }
}

TEST(Search, SearchingAgainFromEachCornerArrives) {
  Random random;
  Field field(random_tiles(random, 64, 0.15F), 0.25F);
  for (int trip = 0; trip < 20; ++trip) {
    Location at = field.anywhere(random);
    const Location goal = field.anywhere(random);
    nav::Path path = field.search.find(field.terrain(), at, goal);
    float left = path.length * 1.03F;
    while (path.waypoints.size() > 1) {
      const Location next = field.mesh().locate(path.waypoints[0].polygon, path.waypoints[0].at);
      ASSERT_NE(next.point, at.point);
      left -= distance(std::exchange(at, next).point, next.point);
      path = field.search.find(field.terrain(), at, goal);
      ASSERT_LE(path.length, left);
    }
  }
}

TEST(Search, DoesNotDependOnEarlierSearches) {
  Random random;
  Field other(random_level(random, 1), 0.3F);
  Field field(random_level(random, 0), 0.3F);
  for (int trip = 0; trip < 30; ++trip) {
    other.find(other.anywhere(random).point, other.anywhere(random).point);
    const Location from = field.anywhere(random);
    const Location to = field.anywhere(random);
    nav::Search fresh;
    const nav::Path expected = fresh.find(field.terrain(), from, to);
    const nav::Path path = other.search.find(field.terrain(), from, to);
    EXPECT_EQ(path.length, expected.length);
    EXPECT_EQ(path.work, expected.work);
  }
}

}  // namespace
}  // namespace skulk::test
