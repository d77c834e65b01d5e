// Meshes for larger bodies, held against those that are baked for them.
#include "runtime/nav/field.hpp"
#include "runtime/nav/mesh_set.hpp"

namespace skulk::test {
namespace {

Field scaled(const Field& field, float scale) {
  const nav::MeshSet meshes(field.baked.ground, field.baked.occluders.fixed_triangles());
  level::Baked baked = field.baked;
  baked.ground.meshes = {meshes.mesh(meshes.index_for({field.mesh().radius(), 1.8F}, scale))};
  return Field(std::move(baked));
}

TEST(Erode, GivesTheFloorAndTheWaysOfABakeForThatRadius) {
  Random random = Random::stream(7, 0);
  for (int number = 0; number < 36; ++number) {
    const level::Geometry geometry = random_level(random, number);
    const float scale = std::array{1.5F, 2.5F, 3.5F, 4.5F}[number / 2 % 4];
    Field made = scaled(Field(geometry, 0.2F), scale);
    // Corners are cut with up to 9% to spare.
    Field tight(geometry, 0.2F * scale * 1.1F + 0.01F);
    Field loose(geometry, 0.2F * scale / 1.1F - 0.01F);
    EXPECT_LT(made.mesh().polygon_count(), 4 * loose.mesh().polygon_count()) << number;
    for (const auto& [inner, outer] : {std::pair{&tight, &made}, std::pair{&made, &loose}}) {
      for (int i = 0; i < 60; ++i) {
        const Point from = inner->anywhere(random).point;
        const Point to = inner->anywhere(random).point;
        ASSERT_LT(distance(outer->at(from).point, from), 0.002F) << number;
        const nav::Path narrow = inner->find(from, to);
        if (!narrow.complete()) continue;
        ASSERT_TRUE(inner->can_follow(inner->at(from), narrow)) << number;
        const nav::Path wide = outer->find(from, to);
        ASSERT_TRUE(wide.complete()) << number;
        ASSERT_LT(wide.length, 1.04F * narrow.length + 0.01F) << number;
      }
    }
  }
}

TEST(Erode, ADoorPassesJustTheBodiesThatFitIt) {
  for (const int door : {1, 2, 3, 7}) {
    level::Geometry geometry = room(40, 30);
    geometry.obstacles = {{box({19, 0}, {20, 10})}, {box({19, static_cast<float>(10 + door)}, {20, 30})}};
    const Field field(geometry, 0.4F);
    const float fitting = static_cast<float>(door) / 0.8F;
    for (const float share : {0.85F, 0.97F, 1.0F, 1.01F, 1.5F})
      EXPECT_EQ(scaled(field, fitting * share).find({8, 20}, {32, 20}).complete(), share <= 1) << door << " " << share;
  }
}

TEST(Erode, LeavesOtherStoreysAlone) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {20, 10, 0});
  add_ramp(geometry, {9, 0, 9}, {11, 10, 9});
  const Field field = scaled(Field(geometry, 0.4F), 3);
  EXPECT_FALSE(nav::cast(field.terrain(), field.at({2, 5, 0}), {18, 5}).blocked);
  EXPECT_NEAR(field.at({10, 5, 9}).point.h, 0, 0.05);
}

TEST(Erode, ATallerBodyKeepsFromUnderLowCeilingsButClimbsHillsAndStairs) {
  level::Geometry geometry;
  add_ramp(geometry, {0, 0, 0}, {20, 10, 0});
  add_ramp(geometry, {9, 0, 2.6F}, {11, 10, 2.6F});
  const Field lintel(geometry, 0.4F);
  EXPECT_TRUE(scaled(lintel, 1.3F).find({2, 5}, {18, 5}).complete());
  EXPECT_FALSE(scaled(lintel, 1.5F).find({2, 5}, {18, 5}).complete());
  EXPECT_TRUE(scaled(Field(two_floors(true), 0.4F), 2).find({2, 5, 0}, {15, 8, 3}).complete());
  EXPECT_NEAR(scaled(Field(hills(30), 0.4F), 5).size(), 26 * 26, 20);
}

TEST(Erode, KeepsGatesAreasAndLinks) {
  const nav::Features features{.gates = {{"bars", {box({9, 0}, {10, 10})}, false}},
                               .areas = {{"mud", {{box({12, 0}, {14, 10})}}, 3}},
                               .links = {{"jump", {4, 5}, {18, 5}, false}}};
  Field field = scaled(Field(room(20, 10), 0.4F, features), 2.5F);
  EXPECT_NEAR(field.at({8.9F, 5}).point.x, 8, 0.01);
  EXPECT_EQ(field.mesh().polygon(field.at({13, 5}).polygon).area, 0U);
  EXPECT_TRUE(field.find({2, 5}, {16, 5}).complete());
  EXPECT_FALSE(field.find({16, 5}, {2, 5}).complete());
}

}  // namespace
}  // namespace skulk::test
