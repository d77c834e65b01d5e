#include "runtime/base/archive.hpp"
#include "runtime/nav/field.hpp"

namespace skulk::test {
namespace {

nav::Features one_of_each() {
  return {.gates = {{"gate", {box({12, 2}, {13, 6})}, false}},
          .areas = {{"mud", {{box({2, 4}, {7, 8})}}, 3}},
          .links = {{"drop", {11, 8, 3}, {9, 8, 0}, false}}};
}

TEST(Stored, GivesTheSamePaths) {
  Field field(two_floors(true), 0.4F, one_of_each());
  level::Baked loaded;
  ASSERT_TRUE(from_bytes(to_bytes(field.baked.ground), loaded.ground));
  ASSERT_TRUE(loaded.ground.restore());
  Field copy(std::move(loaded));
  Random random;
  for (int trip = 0; trip < 50; ++trip) {
    const Point from = field.anywhere(random).point;
    const Point to = field.anywhere(random).point;
    EXPECT_EQ(copy.find(from, to).length, field.find(from, to).length);
    EXPECT_EQ(copy.find(from, to).work, field.find(from, to).work);
  }
}

TEST(Stored, NeedsOnlyVerticesAndPolygons) {
  nav::MeshData data;
  data.vertices = {{0, 0}, {4, 0}, {4, 1}, {1, 1}, {0, 4}, {1, 4}};
  data.corners = {0, 1, 2, 3, 0, 3, 5, 4};
  data.sizes = {4, 4};
  level::Baked baked;
  baked.ground.meshes.emplace_back(data);
  ASSERT_TRUE(baked.ground.restore());
  EXPECT_FLOAT_EQ(Field(std::move(baked)).find({4, 1}, {1, 4}).length, 6);
}

TEST(Stored, IsRefusedOrSafeWhenDamaged) {
  Random random;
  const Field fields[] = {{two_floors(true), 0.4F, one_of_each()}, {random_tiles(random, 14, 0.15F), 0, one_of_each()}};
  int loaded_count = 0;
  for (int round = 0; round < 600; ++round) {
    const nav::Ground& whole = fields[round % 2].baked.ground;
    nav::MeshData data = whole.meshes[0].data();
    const auto any_of = [&](auto& list) -> auto& {
      return list[random.below(static_cast<std::uint32_t>(list.size()))];
    };
    for (int i = 0; i < round % 20; ++i) {
      std::swap(any_of(data.corners), any_of(data.corners));
      any_of(data.vertices) = any_of(data.vertices);
      any_of(data.landmarks) = random.between(0, 1e4F);
    }
    level::Baked baked{whole};
    baked.ground.meshes = {nav::Mesh(data)};
    Bytes bytes = to_bytes(baked.ground);
    for (int i = 0; i < round % 3; ++i) any_of(bytes) = static_cast<std::uint8_t>(random.next());
    baked.ground = {};
    if (!from_bytes(bytes, baked.ground) || !baked.ground.restore()) continue;
    ++loaded_count;
    Field field(std::move(baked));
    if (round % 5 == 0) field.discs = {{{6, 6}, 1}};
    for (int trip = 0; trip < 5; ++trip) {
      const Location from = field.anywhere(random);
      const Location to = field.anywhere(random);
      EXPECT_TRUE(std::isfinite(field.search.find(field.terrain(), from, to).length));
      EXPECT_TRUE(std::isfinite(nav::slide(field.terrain(), from, to.point.ground()).end.point.x));
      EXPECT_TRUE(std::isfinite(nav::random_reachable(field.terrain(), from.polygon, to.point, 3, random).point.h));
    }
  }
  EXPECT_GT(loaded_count, 200);
}

}  // namespace
}  // namespace skulk::test
