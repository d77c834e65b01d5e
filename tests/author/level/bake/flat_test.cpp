#include <gmock/gmock.h>

#include <algorithm>

#include "author/level/bake/convex.hpp"
#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

float distance_to_walls(const Field& field, Vec2 point) {
  const std::span<const Vec2> ends = field.baked.occluders.segments();
  float least = infinity;
  for (std::size_t i = 0; i < ends.size(); i += 2) {
    least = lesser(least, nav::segment_distance_squared(ends[i], ends[i + 1], point));
  }
  return std::sqrt(least);
}

TEST(BakeFlat, IsExactAtRadiusZero) {
  Random random;
  for (const float share : {0.0F, 0.1F, 0.3F, 0.5F, 0.8F}) {
    const level::Geometry geometry = random_tiles(random, 70, share, {-33.5F, 1000});
    const Field field(geometry, 0);
    EXPECT_EQ(field.size(), std::count(geometry.grid.tiles.begin(), geometry.grid.tiles.end(), level::Tile::floor));
  }
}

TEST(BakeFlat, MakesOnePolygonOfAnOpenField) {
  const Field field(room(1000, 700), 0.5F);
  EXPECT_EQ(field.mesh().polygon_count(), 1U);
  EXPECT_EQ(field.mesh().corner_count(0), 4U);
  EXPECT_FLOAT_EQ(field.size(), (999 + 2 * wall_slack) * (699 + 2 * wall_slack));
}

TEST(BakeFlat, ClosesWallsThatTouchAtACorner) {
  for (const float radius : {0.0F, 0.1F}) EXPECT_EQ(Field(grid(".#\n#.\n"), radius).islands.count(), 2U);
}

TEST(BakeFlat, KeepsCorridorsOfOneTileOpen) {
  for (const float radius : {0.4F, 0.49F, 0.5F}) {
    EXPECT_EQ(Field(grid("...#...\n##.#.#.\n...#.#.\n.###.#.\n.....#.\n"), radius).islands.count(), 1U);
  }
}

TEST(BakeFlat, JoinsAllThatTilesJoinForABodyExactlyOneTileWide) {
  Random random;
  for (int number = 0; number < 8; ++number) {
    const level::Geometry geometry = random_tiles(random, 40, 0.35F, number % 2 == 0 ? Vec2{} : Vec2{3000, -4000});
    const Field exact(geometry, 0.5F);
    const Field slim(geometry, 0.25F);
    const auto polygon = [&](const Field& field, std::uint32_t tile) {
      const std::uint32_t row = tile / 40;
      const Vec2 middle =
          geometry.grid.origin + Vec2{static_cast<float>(tile % 40) + 0.5F, static_cast<float>(row) + 0.5F};
      return nav::nearest(field.terrain(), lifted(middle, 0), 0.1F).polygon;
    };
    for (std::uint32_t tile = 0; tile + 41 < 40 * 40; ++tile) {
      for (const std::uint32_t next : {tile + 1, tile + 40, tile + 41}) {
        ASSERT_EQ(exact.islands.connects(polygon(exact, tile), polygon(exact, next)),
                  slim.islands.connects(polygon(slim, tile), polygon(slim, next)))
            << number << " " << tile << " " << next;
      }
    }
  }
}

TEST(BakeFlat, KeepsTheRadiusFromWallsAndLittleMore) {
  Random random;
  for (int number = 0; number < 12; ++number) {
    const level::Geometry geometry = random_level(random, number);
    const float radius = random.between(0.1F, 0.9F);
    const Field field(geometry, radius);
    const Field bare(geometry, 0);
    const nav::Mesh& mesh = field.mesh();
    for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
      for (const nav::Edge& edge : mesh.edges_of(polygon)) {
        const Vec2 end = mesh.edge(edge.next).at;
        ASSERT_GE(cross(end - edge.at, mesh.edge(mesh.edge(edge.next).next).at - end), 0);
        ASSERT_GT(distance_to_walls(field, (edge.at + end) * 0.5F), radius - 0.005F) << number;
        if (edge.neighbour != none) continue;
        ASSERT_LT(distance_to_walls(field, edge.at), radius * 1.09F + 0.01F) << number;
      }
    }
    for (int i = 0; i < 200; ++i) {
      const Point point = bare.anywhere(random).point;
      if (distance_to_walls(field, point.ground()) < radius * 1.1F) continue;
      ASSERT_EQ(field.at(point).point, point) << number;
    }
  }
}

TEST(BakeFlat, JoinsFloorsAndHeedsThinWallsAndGaps) {
  level::Geometry geometry = grid("..~..\n.....\n");
  geometry.floors = {{{5, 0}, {5, 2}, {9, 2}, {9, 0}}};
  geometry.obstacles = {{{{7, -1}, {7, 3}}, false, false}};
  for (const float radius : {0.0F, 0.3F}) {
    Field field(geometry, radius);
    EXPECT_GT(field.find({0.5F, 0.5F}, {6, 0.5F}).length, 5.55);
    EXPECT_FALSE(field.find({0.5F, 0.5F}, {8, 0.5F}).complete());
    EXPECT_TRUE(field.sees({0.5F, 0.5F}, {8, 0.5F}));
  }
}

TEST(BakeFlat, JoinsHexagonsWithoutCracks) {
  level::Geometry geometry;
  for (int cell = 0; cell < 900; ++cell) {
    const int row = cell / 30;
    const Vec2 centre{static_cast<float>(cell % 30) + (row % 2 == 0 ? 0 : 0.5F), 0.8660254F * static_cast<float>(row)};
    geometry.floors.emplace_back();
    for (float degrees = 30; degrees < 360; degrees += 60) {
      geometry.floors.back().push_back(centre + direction_of(degrees) * 0.57735F);
    }
  }
  Field field(geometry, 0.4F);
  EXPECT_EQ(field.islands.count(), 1U);
  EXPECT_GT(field.size(), 28 * 24.5);
  EXPECT_TRUE(field.sees({2, 2}, {27, 23}));
}

TEST(BakeFlat, UntanglesWallsThatCross) {
  const std::vector<level::LatticePoint> ring{{0, 0}, {9000, 1}, {9000, 9000}, {4000, 0}, {0, 9000}};
  std::vector<level::Wall> walls;
  for (std::size_t i = 0; i < ring.size(); ++i) walls.push_back({ring[i], ring[(i + 1) % ring.size()]});
  EXPECT_EQ(must(level::convex_polygons(walls)).sizes.size(), 2U);
}

TEST(Bake, MakesAMeshForEachRadiusAndShowsProgress) {
  std::vector<float> done;
  level::BakeOptions options{.bodies = {{0.7F}, {0.3F}, {0.7F, 3}}};
  options.progress = [&](float share) { done.push_back(share); };
  const nav::Ground ground = must(level::bake(room(40, 40), options)).ground;
  ASSERT_EQ(ground.meshes.size(), 2U);
  EXPECT_EQ(ground.mesh_for(0.3F), 0U);
  EXPECT_EQ(ground.mesh_for(0.31F), 1U);
  EXPECT_EQ(ground.mesh_for(5), 1U);
  EXPECT_TRUE(std::is_sorted(done.begin(), done.end()));
  EXPECT_GT(done.size(), 10U);
  EXPECT_EQ(done.back(), 1);
}

TEST(Bake, SaysWhatIsWrong) {
  using testing::HasSubstr;
  const auto message = [](const level::Geometry& geometry, float radius) {
    return level::bake(geometry, {.bodies = {{radius}}}).error().message;
  };
  EXPECT_THAT(message({}, 0.4F), HasSubstr("no floor"));
  EXPECT_THAT(message(room(1, 1), 0.6F), HasSubstr("no floor with room for a body of radius 0.6"));
  EXPECT_THAT(message(room(20000, 1), 0), HasSubstr("16384 m"));
  EXPECT_THAT(message(room(9, 9), std::nanf("")), HasSubstr("radius"));
}

}  // namespace
}  // namespace skulk::test
