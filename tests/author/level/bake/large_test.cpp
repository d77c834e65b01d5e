// What large levels rely on: open ground without voxels, threads, the parts of earlier bakes, and early refusal.
#include <stdexcept>

#include "author/level/bake/estimate.hpp"
#include "author/level/bake/footing.hpp"
#include "author/level/bake/parallel.hpp"
#include "runtime/base/archive.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/erode.hpp"
#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

/// Four walls round 4 by 4 m, with a door of 1.1 m.
void add_yard(level::Geometry& geometry, Vec2 middle) {
  const Vec2 corners[] = {{0.55F, -2}, {2, -2}, {2, 2}, {-2, 2}, {-2, -2}, {-0.55F, -2}};
  for (int i = 0; i < 5; ++i) {
    const Vec2 a = middle + corners[i];
    const Vec2 b = middle + corners[i + 1];
    add_quad(geometry, lifted(a, -5), lifted(b, -5), lifted(b, 6), lifted(a, 6));
  }
}

level::Geometry plain(float side) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {side, side, 0});
  return geometry;
}

Bytes bytes_of(const level::Baked& baked) {
  Bytes bytes = to_bytes(baked.ground);
  const Bytes more = to_bytes(baked.occluders);
  bytes.insert(bytes.end(), more.begin(), more.end());
  return bytes;
}

level::BakeOptions after(const level::Baked& baked, level::BakeOptions options = {}) {
  options.earlier = {{&baked.ground, &baked.occluders, &baked.parts}};
  return options;
}

/// How many floors of one mesh were made anew.
int new_floors(const level::KeptMesh& before, const level::KeptMesh& now) {
  int count = 0;
  for (const auto& [key, floor] : now.floors)
    count += before.floors.contains(key) && before.floors.at(key) == floor ? 0 : 1;
  return count;
}

TEST(BakeLarge, KeepsDoorsOpenAndWallsShutWhereverTheyLie) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {120, 120, 0});
  add_ramp(geometry, {3000, 3000, 0}, {3002, 3002, 0});
  add_quad(geometry, {0, -9, 0}, {3000, -9, 0}, {3000, 2990, 9000}, {0, 2990, 9000});
  std::vector<Vec2> yards;
  for (int i = 0; i < 14; ++i) {
    yards.push_back({6 + 8.03F * static_cast<float>(i), 110 - 7.57F * static_cast<float>(i)});
    add_yard(geometry, yards.back());
  }
  Field field(geometry, 0.4F);
  for (const Vec2 yard : yards) {
    const nav::Path path = field.find(lifted(yard, 0), lifted(yard + Vec2{0, 3}, 0));
    EXPECT_TRUE(path.complete()) << yard.x;
    EXPECT_GT(path.length, 9) << yard.x;
  }
}

TEST(BakeLarge, OpenHillsNeedNoVoxelsAndJoinThoseThatDo) {
  level::Geometry geometry = hills(110);
  add_yard(geometry, {30, 30});
  Field field(geometry, 0.4F);
  EXPECT_EQ(field.islands.count(), 1U);
  Random random = Random::stream(1, 3);
  for (int i = 0; i < 1000; ++i) {
    const float x = random.between(34, 109);
    const Point point = on_hills(x, random.between(1, 109));
    ASSERT_NEAR(field.at(point).point.h, point.h, 0.2) << point.x << ", " << point.y;
    ASSERT_FALSE(nav::cast(field.terrain(), field.at(point), {70, 70}).blocked) << point.x << ", " << point.y;
  }
  const std::uint32_t middle = field.at(on_hills(75, 75)).polygon;
  EXPECT_NEAR(field.mesh().size(middle), 51.2 * 51.2, 1);
}

TEST(BakeLarge, OpenGroundHeedsHolesStepsAndWhatIsAbove) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {70, 110, 0});
  add_ramp(geometry, {70, 0, 1}, {110, 110, 1});
  add_ramp(geometry, {0, 0, -0.5F}, {110, 110, -0.5F});
  add_ramp(geometry, {5, 5, 1.5F}, {35, 35, 1.5F});
  add_ramp(geometry, {5, 60, 3}, {35, 90, 3});
  Field field(geometry, 0.4F);
  EXPECT_NEAR(field.at({20, 20, 0}).point.h, 1.5, 0.05);
  EXPECT_NEAR(field.at({20, 75, 0}).point.h, 0, 0.05);
  EXPECT_NEAR(field.at({20, 75, 3}).point.h, 3, 0.05);
  EXPECT_NEAR(field.at({50, 50, -0.5F}).point.h, 0, 0.05);
  EXPECT_TRUE(field.find({50, 50, 0}, {20, 75, 0}).complete());
  EXPECT_FALSE(field.find({60, 75, 0}, {80, 75, 1}).complete());
  EXPECT_EQ(field.islands.count(), 4U);
}

TEST(BakeLarge, JoinsStoreysThatAreBakedApart) {
  level::Geometry tower;
  for (int storey = 0; storey < 15; ++storey) {
    const float h = 3 * static_cast<float>(storey);
    add_ramp(tower, {0, 0, h}, {16, 11, h});
    add_ramp(tower, {0, 11, h}, {3, 14, h});
    add_ramp(tower, {9, 11, h}, {16, 14, h});
    if (storey < 14) add_ramp(tower, {3, 11, h}, {9, 14, h + 3});
  }
  Field field(tower, 0.4F);
  EXPECT_EQ(field.islands.count(), 1U);
  const nav::Path path = field.find({2, 2, 0}, {2, 2, 42});
  EXPECT_TRUE(path.complete());
  EXPECT_GT(path.length, 14 * 10);
  EXPECT_TRUE(field.can_follow(field.at({2, 2, 0}), path));
}

TEST(BakeLarge, JoinsNoSeamToATunnelUnderItsHill) {
  // Two halves of a hill that is 3 m high at y = 4, and a floor under it that ends at their seam.
  nav::MeshData data;
  data.vertices = {{0, 0, 0}, {0, 8, 0}, {-2, 4, 3}, {2, 4, 3}, {0, 3, 0}, {0, 5, 0}, {-1, 4, 0}, {0, 4, 3}};
  data.corners = {0, 1, 2, 1, 7, 0, 3, 4, 5, 6};
  data.sizes = {3, 4, 3};
  for (const int vertex : {0, 7, 2, 7, 1, 2, 0, 3, 7, 7, 3, 1, 4, 5, 6}) data.relief.push_back(data.vertices[vertex]);
  data.relief_spans = {0, 2, 2, 2, 4, 1};
  nav::stitch(data, 0.01F, 0.9F);
  EXPECT_EQ(data.corners, (Vector<std::uint32_t>{0, 7, 1, 2, 1, 7, 0, 3, 4, 5, 6}));
}

TEST(BakeLarge, GivesTheSameOnAnyNumberOfThreads) {
  Random random = Random::stream(1, 4);
  level::Geometry solid = hills(60);
  add_yard(solid, {50, 20});
  for (const level::Geometry& geometry : {solid, random_shapes(random, 70, 40)}) {
    std::vector<float> done;
    const level::BakeOptions many{.progress = [&](float share) { done.push_back(share); }, .threads = 5};
    EXPECT_TRUE(bytes_of(must(level::bake(geometry, {.threads = 1}))) == bytes_of(must(level::bake(geometry, many))));
    EXPECT_TRUE(std::is_sorted(done.begin(), done.end()));
    EXPECT_EQ(done.front(), 0);
    EXPECT_EQ(done.back(), 1);
  }
}

TEST(BakeLarge, ThreadsReportTheFirstFailureAndPassOnExceptions) {
  const auto fail_from_7 = [](std::size_t piece) {
    return piece < 7 ? Status{} : Error{ErrorCode::limit, std::to_string(piece)};
  };
  for (int i = 0; i < 20; ++i)
    EXPECT_EQ(level::in_parallel(99, 4, fail_from_7, [](std::size_t) {}).error().message, "7");
  const auto throws = [](std::size_t) -> Status { throw std::runtime_error("stop"); };
  EXPECT_THROW((void)level::in_parallel(99, 4, throws, [](std::size_t) {}), std::runtime_error);
}

TEST(BakeAgain, RedoesOnlyTheBlocksThatHaveChanged) {
  level::Geometry geometry = plain(70);
  add_yard(geometry, {20, 20});
  const level::Baked first = must(level::bake(geometry, {}));
  add_yard(geometry, {35.2F, 35.2F});
  const level::Baked second = must(level::bake(geometry, after(first)));
  EXPECT_GT(first.parts.meshes[0].floors.size(), 10U);
  EXPECT_EQ(new_floors(first.parts.meshes[0], second.parts.meshes[0]), 1);
  EXPECT_TRUE(bytes_of(second) == bytes_of(must(level::bake(geometry, {}))));
}

TEST(BakeAgain, GivesWhatAFirstBakeGivesAfterAnyChangeOfOptions) {
  for (const level::Geometry& geometry : {two_floors(true), room(20, 10)}) {
    const level::Baked first = must(level::bake(geometry, {}));
    const nav::Region region{box({1, 4}, {3, 6}), -1, 1};
    const level::BakeOptions same_floor[] = {{.features = {.gates = {{"gate", region}}}},
                                             {.features = {.areas = {{"mud", {region}, 3}}}},
                                             {.features = {.links = {{"jump", {1, 5, 0}, {3, 8, 0}}}}},
                                             {.bodies = {{0.3F}, {}}},
                                             {.bodies = {{}, {0.6F}}}};
    for (const level::BakeOptions& options : same_floor) {
      const level::Baked second = must(level::bake(geometry, after(first, options)));
      EXPECT_TRUE(bytes_of(second) == bytes_of(must(level::bake(geometry, options))));
      EXPECT_EQ(new_floors(first.parts.meshes[0], second.parts.meshes[second.ground.mesh_for(0.4F)]), 0);
    }
    const level::BakeOptions other_floor[] = {{.bodies = {{0.4F, 3.5F}}}, {.max_step = 0.1F}, {.max_slope = 10}};
    for (const level::BakeOptions& options : other_floor) {
      EXPECT_TRUE(bytes_of(must(level::bake(geometry, after(first, options)))) ==
                  bytes_of(must(level::bake(geometry, options))));
    }
  }
}

TEST(BakeAgain, StillChecksLinksAgainstTheFirstMesh) {
  level::Geometry geometry = room(10, 10);
  geometry.floors.push_back(box({20, 0}, {21, 1}));
  level::BakeOptions options{.bodies = {{0.3F}, {1}}, .features = {.links = {{"jump", {5, 5, 0}, {20.5F, 0.5F, 0}}}}};
  const level::Baked first = must(level::bake(geometry, options));
  options.bodies = {{1}};
  EXPECT_FALSE(level::bake(geometry, after(first, options)));
}

TEST(BakeLarge, EstimatesPolygonsFromSamples) {
  Random random = Random::stream(1, 5);
  level::Geometry geometry = random_tiles(random, 384, 0.25F);
  std::fill_n(geometry.grid.tiles.begin(), 384 * 192, level::Tile::wall);
  const level::PolygonEstimate estimate = level::estimate_polygons(geometry, {0.4F}, {}, 2, 1.0F / 8);
  const std::uint32_t count = Field(geometry, 0.4F).mesh().polygon_count();
  EXPECT_NEAR(estimate.count, count, count / 8.0);
  EXPECT_LT(estimate.error, count / 8.0);
}

TEST(BakeLarge, EstimatesThePolygonsOfA3dLevel) {
  level::Geometry geometry = plain(60);
  Random random = Random::stream(1, 6);
  for (int i = 0; i < 900; ++i) {
    const int row = i / 30;
    const float x = 2 * static_cast<float>(i % 30) + random.unit();
    const float y = 2 * static_cast<float>(row) + random.unit();
    add_quad(geometry, {x, y, 0}, {x + 0.2F, y, 0}, {x + 0.2F, y, 3}, {x, y, 3});
  }
  const level::PolygonEstimate estimate = level::estimate_polygons(geometry, {}, {}, 2, 0.4F);
  const std::uint32_t count = Field(geometry, 0.4F).mesh().polygon_count();
  EXPECT_NEAR(estimate.count, count, count / 6.0);
}

// The whole floor tells which gates and links touch it. The early check may miss a near thing, and nothing else.
TEST(BakeLarge, RefusesEarlyOnlyTheGatesAndLinksThatTheWholeBakeRefuses) {
  Random random = Random::stream(1, 7);
  level::Geometry yards = plain(101);
  for (const Vec2 middle : {Vec2{50, 50}, Vec2{54.6F, 51}, Vec2{49, 54.4F}}) add_yard(yards, middle);
  add_ramp(yards, {44, 44, 1}, {48, 48, 1.4F});
  for (const level::Geometry& geometry : {random_tiles(random, 101, 0.7F), yards}) {
    const level::Baked baked = must(level::bake(geometry, {}));
    const nav::Mesh& mesh = baked.ground.meshes[0];
    const level::BodySize body{mesh.radius(), mesh.data().height};
    int refused = 0;
    for (int i = 0; i < 60; ++i) {
      const float x = random.between(44, 57);
      const Vec2 at{x, random.between(44, 57)};
      const float height = random.between(0, 5);
      level::BakeOptions options;
      if (i % 2 == 0) options.features.gates = {{"gate", {{at, at + Vec2{0.1F, 0}}, height, height + 1}}};
      if (i % 2 == 1) options.features.links = {{"link", mesh.corner(0, 0), lifted(at, height)}};
      const Status early = level::check_footing(geometry, body, options);
      if (early) continue;
      ++refused;
      const Result<nav::Mesh> whole =
          nav::finish_mesh({.flat = geometry.flat, .features = options.features}, nav::bare_floor(mesh.data()), {});
      ASSERT_FALSE(whole) << i;
      EXPECT_EQ(early.error().message, whole.error().message);
    }
    EXPECT_GT(refused, 5);
  }
}

TEST(BakeLarge, RefusesAGateOffTheFloorBeforeItBakes) {
  float furthest = 0;
  const level::BakeOptions options{.features = {.gates = {{"hatch", {box({50, 50}, {51, 51}), 8, 9}}}},
                                   .progress = [&](float done) { furthest = done; }};
  EXPECT_THAT(level::bake(hills(300), options).error().message,
              testing::HasSubstr("the gate 'hatch' touches no floor"));
  EXPECT_EQ(furthest, 0);
}

}  // namespace
}  // namespace skulk::test
