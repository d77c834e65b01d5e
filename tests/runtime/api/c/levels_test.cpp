#include "runtime/api/c/boundary.hpp"
#include "runtime/api/c/support.hpp"

namespace skulk::test {
namespace {

class CLevels : public CApi {
 protected:
  void SetUp() override {
    ASSERT_OK(skulk_author_load_scene_text("{skulk: 1, kinds: {guard: {}}}", nullptr, nullptr, &pack));
  }
  void TearDown() override {
    skulk_pack_destroy(built);
    CApi::TearDown();
  }
  size_t points_of_path(skulk_vec3 from, skulk_vec3 to) {
    const skulk_vec3* points = nullptr;
    size_t count = 0;
    EXPECT_EQ(message(skulk_world_create(built, nullptr, &world)), "ok");
    EXPECT_EQ(message(skulk_world_path(world, "guard", from, to, &points, &count)), "ok");
    return count;
  }

  skulk_pack* built = nullptr;
  const skulk_vec3 floor[4] = {{0, 0, 0}, {0, 0, 9}, {9, 0, 9}, {9, 0, 0}};
  const uint32_t indices[6] = {0, 1, 2, 0, 2, 3};
};

TEST_F(CLevels, FromTiles) {
  const uint8_t tiles[] = {0, SKULK_TILE_WALL, 0, 0, 0, 0};
  const skulk_tile_level_def def{sizeof def, 3, 2, tiles};
  ASSERT_OK(skulk_author_with_tile_level(pack, &def, &built));
  EXPECT_GT(points_of_path({0.5, 0.5, 0}, {2.5, 0.5, 0}), 3U);
}

TEST_F(CLevels, FromPolygons) {
  const skulk_vec3 room[] = {{0, 0, 0}, {9, 0, 0}, {9, 9, 0}, {0, 9, 0}};
  const skulk_vec3 wall[] = {{4, 0, 0}, {4, 6, 0}};
  const skulk_outline outlines[] = {{room, 4, SKULK_TILE_FLOOR}, {wall, 2, SKULK_TILE_WALL}};
  const skulk_polygon_level_def def{sizeof def, outlines, 2};
  ASSERT_OK(skulk_author_with_polygon_level(pack, &def, &built));
  EXPECT_GT(points_of_path({1, 1, 0}, {8, 1, 0}), 2U);
}

TEST_F(CLevels, FromTriangles) {
  const skulk_triangle_level_def def{sizeof def, 0.45F, 45, floor, 4, indices, 6};
  ASSERT_OK(skulk_author_with_triangle_level(pack, &def, &built));
  EXPECT_EQ(points_of_path({2, 0, 1}, {8, 0, 7}), 2U);
}

TEST_F(CLevels, FromANavMesh) {
  // As a caller does that was compiled before the definition had a bake radius.
  const skulk_navmesh_def def{offsetof(skulk_navmesh_def, bake_radius), true, floor, 4, indices, 6, -1};
  ASSERT_OK(skulk_pack_with_navmesh(pack, &def, &built));
  EXPECT_EQ(points_of_path({2, 0, 1}, {8, 0, 7}), 2U);
}

TEST_F(CLevels, ANavMeshsSceneryAndBakeRadiusAreChecked) {
  skulk_navmesh_def def{sizeof def, true, floor, 4, indices, 6, 0.5F, true, floor, 2, indices, 6};
  const auto refusal = [&] { return std::string(skulk_pack_with_navmesh(pack, &def, &built)->message); };
  EXPECT_THAT(refusal(), testing::HasSubstr("in the scenery, triangle 0"));
  def.bake_radius = -1;
  EXPECT_THAT(refusal(), testing::HasSubstr("bake_radius"));
  def.scenery_vertices = nullptr;
  EXPECT_THAT(refusal(), testing::HasSubstr("scenery_vertices"));
}

TEST_F(CLevels, FromAFile) {
  skulk_file_level_def def = skulk_default_file_level_def();
  def.path = "samples/overworld/overworld.tmx";
  ASSERT_OK(skulk_author_with_file_level(pack, &def, &built));
  EXPECT_GT(points_of_path({7.5, 9.5, 0}, {25.5, 12, 0}), 2U);
}

TEST(CDefinitions, AnOlderCallerGetsTheDefaultsOfFieldsAddedSince) {
  struct Grown {
    uint32_t size, old_field, new_field;
  };
  const Grown given{8, 5, 0xdead};
  Grown def{sizeof def, 1, 2};
  ASSERT_TRUE(c::read_def(&given, def, 8));
  EXPECT_EQ(def.old_field, 5U);
  EXPECT_EQ(def.new_field, 2U);
}

}  // namespace
}  // namespace skulk::test
