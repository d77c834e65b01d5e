// Detour as the oracle.
#include <filesystem>

#include "detour_level.hpp"
#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

struct Verdict {
  int trips = 0;
  int disagreements = 0;  // On whether there is a path.
  int whole = 0;
  double ratios = 0;  // The sum of skulk's lengths over Detour's, seen from above.
  float worst = 0;    // In metres.
};

Verdict judge(Field& field, bench::DetourLevel& detour) {
  const level::Geometry floor = detour.triangles();
  Random random;
  Verdict verdict;
  // The middle of one of Detour's triangles, where both have floor.
  const auto place = [&] {
    for (;;) {
      const std::uint32_t* corners =
          &floor.triangles[3 * random.below(static_cast<std::uint32_t>(floor.triangles.size() / 3))];
      const Point side = between(floor.vertices[corners[0]], floor.vertices[corners[1]], 0.5F);
      const Point middle = between(side, floor.vertices[corners[2]], 1 / 3.0F);
      const Point point = detour.nearest(middle, 0.01F).point();
      if (const Location own = field.at(point); own.point.ground() == middle.ground() && distance(own.point, point) < 1)
        return point;
    }
  };
  for (; verdict.trips < 300; ++verdict.trips) {
    const Point from = place();
    const Point to = place();
    const std::vector<Point>& theirs = detour.find_path(detour.nearest(from, 0.01F), detour.nearest(to, 0.01F));
    const nav::Path ours = field.find(from, to);
    verdict.disagreements += ours.complete() == theirs.empty() ? 1 : 0;
    if (!ours.complete() || theirs.size() < 2) continue;
    EXPECT_TRUE(field.can_follow(field.at(from), ours));
    float their_length = 0;
    for (std::size_t i = 1; i < theirs.size(); ++i)
      their_length += distance(theirs[i - 1].ground(), theirs[i].ground());
    float our_length = 0;
    Vec2 at = from.ground();
    for (const Waypoint& next : ours.waypoints) our_length += distance(std::exchange(at, next.at), next.at);
    ++verdict.whole;
    verdict.ratios += our_length / their_length;
    verdict.worst = greater(verdict.worst, our_length - their_length);
  }
  return verdict;
}

void expect_as_good_as_detour(const level::Geometry& geometry) {
  auto detour = bench::DetourLevel::build(geometry, {.radius = 0.4F, .cell = 0.2F, .layer = 0.05F});
  ASSERT_TRUE(detour);

  // On Detour's own mesh, no path is longer.
  Field same(detour->triangles(), 0.4F);
  const Verdict on_same = judge(same, *detour);
  EXPECT_EQ(on_same.disagreements, 0);
  EXPECT_GT(on_same.whole, 30);
  EXPECT_LT(on_same.worst, 0.01);

  // skulk bakes with finer voxels, so corners differ by a voxel or so.
  Field own(geometry, 0.4F);
  const Verdict on_own = judge(own, *detour);
  EXPECT_EQ(on_own.disagreements, 0);
  EXPECT_LT(on_own.ratios / on_own.whole, 1);
}

TEST(Detour, AgreesOnStairsAndRamps) {
  expect_as_good_as_detour(two_floors(true));
  expect_as_good_as_detour(two_floors(false));
}

TEST(Detour, AgreesAmongPillars) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {60, 20, 2});
  Random random;
  for (int pillar = 0; pillar < 30; ++pillar) {
    const float x = 2 * static_cast<float>(pillar);
    const Vec2 at{x, 4 * static_cast<float>(pillar * 2 % 5) + random.unit()};
    const std::vector<Vec2> foot = box(at, at + Vec2{1.5F, 1});
    for (std::size_t i = 0; i < 4; ++i) {
      const Vec2 next = foot[(i + 1) % 4];
      add_quad(geometry, lifted(foot[i], 0), lifted(next, 0), lifted(next, 5), lifted(foot[i], 5));
    }
  }
  expect_as_good_as_detour(geometry);
}

class RecastDemoMesh : public testing::TestWithParam<const char*> {};

TEST_P(RecastDemoMesh, AgreesWithDetour) {
  const std::string file = std::string("../shared/corpus/mesh/recast/") + GetParam() + ".obj";
  if (!std::filesystem::exists(file)) GTEST_SKIP() << file << " is absent";
  expect_as_good_as_detour(must(level::read_level(file, {})));
}

INSTANTIATE_TEST_SUITE_P(Corpus, RecastDemoMesh, testing::Values("dungeon", "nav_test", "undulating"));

}  // namespace
}  // namespace skulk::test
