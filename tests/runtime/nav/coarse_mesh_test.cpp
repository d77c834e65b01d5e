#include "runtime/nav/coarse_mesh.hpp"

#include "runtime/nav/field.hpp"
#include "runtime/nav/polyanya.hpp"

namespace skulk::test {
namespace {

/// A ready mesh of squares with holes. Its vertices are moved by up to `jitter`, and turned by `degrees`.
level::Geometry holed_grid(Random& random, std::uint32_t side, float holes, float jitter, float degrees) {
  level::Geometry geometry;
  geometry.flat = false;
  geometry.walkable = true;
  const Vec2 along = direction_of(degrees);
  for (std::uint32_t y = 0; y <= side; ++y) {
    for (std::uint32_t x = 0; x <= side; ++x) {
      const float u = static_cast<float>(x) + jitter * random.unit();
      const float v = static_cast<float>(y) + jitter * random.unit();
      geometry.vertices.push_back(lifted(along * u + perpendicular(along) * v, u / 9));
    }
  }
  for (std::uint32_t i = 0; i < side * side; ++i) {
    if (random.unit() < holes) continue;
    const std::uint32_t a = i + i / side;
    const std::uint32_t b = a + side + 1;
    geometry.triangles.insert(geometry.triangles.end(), {a, b + 1, a + 1, a, b, b + 1});
  }
  return geometry;
}

/// Each column of landmarks against a flood of the whole mesh from the same places.
void expect_exact_landmarks(const nav::Mesh& mesh, std::size_t most_hidden = 0) {
  const nav::MeshData& data = mesh.data();
  nav::Polyanya polyanya;
  for (std::uint32_t column = 0; column < nav::landmark_count; column += 3) {
    const auto stored = [&](std::uint32_t vertex) { return data.landmarks[vertex * nav::landmark_count + column]; };
    std::vector<Location> sources;
    for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
      for (const nav::Edge& edge : mesh.edges_of(polygon)) {
        if (stored(edge.vertex) == 0) sources.push_back({data.vertices[edge.vertex], polygon});
      }
    }
    polyanya.flood(mesh, sources);
    // Where many vertices are nearly in line, rounding hides the shortest way to a few from either flood.
    std::size_t different = 0;
    for (std::uint32_t vertex = 0; vertex < data.vertices.size(); ++vertex)
      different += std::fabs(stored(vertex) - polyanya.cost_to(vertex)) > 0.003 ? 1 : 0;
    EXPECT_LE(different, most_hidden) << "column " << column;
  }
}

TEST(CoarseMesh, CoversTheSameFloorAndGivesTheSameLandmarks) {
  for (std::uint32_t seed = 0; seed < 18; ++seed) {
    SCOPED_TRACE(seed);
    Random random = Random::stream(seed, 6);
    const level::Geometry geometry = holed_grid(random, 40, 0.04F * static_cast<float>(seed % 3),
                                                seed / 3 % 3 == 1 ? 0.4F : 0, seed / 3 % 3 == 2 ? 31 : 0);
    nav::Features features;
    if (seed >= 9) {
      features.links = {{"jump", geometry.vertices[90], geometry.vertices[1400], false, 0.5F}};
      features.areas = {{"mud", {{box({3.3F, 8.1F}, {9.7F, 19.4F})}}, 2}};
    }
    const Field field(geometry, 0.4F, features);
    const std::optional<nav::CoarseMesh> coarse = nav::coarsen(field.mesh());
    ASSERT_TRUE(coarse);
    EXPECT_LT(coarse->mesh.polygon_count(), field.mesh().polygon_count() / 2);
    double size = 0;
    for (std::uint32_t polygon = 0; polygon < coarse->mesh.polygon_count(); ++polygon)
      size += coarse->mesh.size(polygon);
    for (std::uint32_t vertex = 0; vertex < coarse->polygons.size(); ++vertex)
      ASSERT_GT(coarse->mesh.depth(coarse->polygons[vertex], field.mesh().data().vertices[vertex].ground()), -1e-3);
    EXPECT_NEAR(size, field.size(), 0.01);
    expect_exact_landmarks(field.mesh(), seed / 3 % 3 == 2 ? 16 : 0);
  }
}

TEST(CoarseMesh, KeepsStoreysApart) {
  Random random = Random::stream(1, 7);
  level::Geometry geometry = holed_grid(random, 24, 0.03F, 0, 0);
  const level::Geometry upper = holed_grid(random, 24, 0.03F, 0, 0);
  const auto first = static_cast<std::uint32_t>(geometry.vertices.size());
  for (const Point point : upper.vertices) geometry.vertices.push_back(lifted(point.ground(), point.h + 4));
  for (const std::uint32_t corner : upper.triangles) geometry.triangles.push_back(first + corner);
  const Field field(geometry, 0.4F, {.links = {{"ladder", geometry.vertices[60], geometry.vertices[first + 60]}}});
  ASSERT_TRUE(nav::coarsen(field.mesh()));
  expect_exact_landmarks(field.mesh());
}

TEST(CoarseMesh, IsNotMadeWhereEveryVertexIsACorner) {
  Random random = Random::stream(1, 8);
  EXPECT_FALSE(nav::coarsen(Field(random_tiles(random, 40, 0.2F), 0.4F).mesh()));
}

}  // namespace
}  // namespace skulk::test
