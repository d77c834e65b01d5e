// Obstacles, tiles, chunks and links through the C API.
#include "runtime/api/c/support.hpp"

namespace skulk::test {
namespace {

class CLevelChanges : public CApi {
 protected:
  bool leads(skulk_vec3 from, skulk_vec3 to) {
    const skulk_vec3* points = nullptr;
    size_t count = 0;
    EXPECT_EQ(message(skulk_world_path(world, "guard", from, to, &points, &count)), "ok");
    return count > 0;
  }
  bool leads_across() { return leads({3, 5, 0}, {14, 5, 0}); }
  /// In place of the usual scene.
  void open(const char* scene, const skulk_navmesh_def* floor = nullptr) {
    CApi::TearDown();
    world = nullptr;
    ASSERT_OK(skulk_author_load_scene_text(scene, nullptr, nullptr, &pack));
    if (floor != nullptr) {
      skulk_pack* brains = pack;
      ASSERT_OK(skulk_pack_with_navmesh(brains, floor, &pack));
      skulk_pack_destroy(brains);
    }
    skulk_world_def def = skulk_default_world_def();
    def.level_changes = true;
    ASSERT_OK(skulk_world_create(pack, &def, &world));
  }
};

TEST_F(CLevelChanges, AnObstacleIsAddedMovedAndRemoved) {
  const skulk_vec3 plank[] = {{-6, -0.2F, 0}, {6, -0.2F, 0}, {6, 0.2F, 0}, {-6, 0.2F, 0}};
  skulk_obstacle_def def = skulk_default_obstacle_def();
  def.position = {7, 5, 0};
  def.facing = 90;
  def.outline = plank;
  def.corner_count = 4;
  skulk_obstacle_id id = 0;
  ASSERT_OK(skulk_world_add_obstacle(world, &def, &id));
  EXPECT_FALSE(leads_across());
  ASSERT_OK(skulk_world_move_obstacle(world, id, {8, 8, 0}, 0));
  EXPECT_TRUE(leads_across());
  ASSERT_OK(skulk_world_remove_obstacle(world, id));
  EXPECT_EQ(code(skulk_world_remove_obstacle(world, id)), SKULK_ERROR_STALE_ID);
}

TEST_F(CLevelChanges, WhatIsMissingIsRefusedAndChangesNothing) {
  const uint64_t before = hash(world);
  skulk_obstacle_def obstacle = skulk_default_obstacle_def();
  obstacle.corner_count = 4;
  skulk_link_def link = skulk_default_link_def();
  link.like = "vine";
  uint32_t id = 0;
  EXPECT_EQ(code(skulk_world_add_obstacle(world, &obstacle, &id)), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(code(skulk_world_add_obstacle(world, nullptr, &id)), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(code(skulk_world_add_chunk(world, nullptr, {}, {}, &id)), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(code(skulk_world_add_link(world, nullptr, &id)), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(code(skulk_world_add_link(world, &link, &id)), SKULK_ERROR_UNKNOWN_NAME);
  EXPECT_EQ(code(skulk_world_find_link(world, "vine", &id)), SKULK_ERROR_UNKNOWN_NAME);
  EXPECT_EQ(code(skulk_world_set_link(world, 0, true)), SKULK_ERROR_STALE_ID);
  EXPECT_EQ(code(skulk_world_set_tiles(world, {19, 0, 0}, "##")), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(hash(world), before);
}

TEST_F(CLevelChanges, TilesPartALevelAndLinksJoinIt) {
  open("{skulk: 1, level: {size: [20, 6], links: [{name: vine, from: [6, 1], to: [9, 1]}]}, kinds: {guard: {}}}");
  ASSERT_OK(skulk_world_set_tiles(world, {7, 0, 0}, "~/~/~/~/~/~"));
  EXPECT_TRUE(leads_across());
  skulk_link_id link = 0;
  ASSERT_OK(skulk_world_find_link(world, "vine", &link));
  ASSERT_OK(skulk_world_set_link(world, link, false));
  EXPECT_FALSE(leads_across());
  skulk_link_def def = skulk_default_link_def();
  def.from = {6, 4, 0};
  def.to = {9, 4, 0};
  def.both_ways = false;
  ASSERT_OK(skulk_world_add_link(world, &def, &link));
  EXPECT_TRUE(leads_across());
  EXPECT_FALSE(leads({14, 5, 0}, {3, 5, 0}));
  ASSERT_OK(skulk_world_remove_link(world, link));
  EXPECT_FALSE(leads_across());
}

TEST_F(CLevelChanges, AChunkIsStreamedInAndOut) {
  const skulk_vec3 first[] = {{0, 0, 0}, {0, 0, 9}, {9, 0, 9}, {9, 0, 0}};
  const skulk_vec3 second[] = {{9, 0, 0}, {9, 0, 9}, {18, 0, 9}, {18, 0, 0}};
  const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
  skulk_navmesh_def def = skulk_default_navmesh_def();
  def.vertices = first;
  def.vertex_count = 4;
  def.triangles = indices;
  def.index_count = 6;
  open("{skulk: 1, kinds: {guard: {}}}", &def);
  def.vertices = second;
  skulk_chunk_id chunk = 0;
  ASSERT_OK(skulk_world_add_chunk(world, &def, {}, {}, &chunk));
  EXPECT_TRUE(leads({2, 0, 4}, {16, 0, 4}));
  ASSERT_OK(skulk_world_remove_chunk(world, chunk));
  EXPECT_FALSE(leads({2, 0, 4}, {16, 0, 4}));
  EXPECT_EQ(code(skulk_world_remove_chunk(world, chunk)), SKULK_ERROR_STALE_ID);
}

}  // namespace
}  // namespace skulk::test
