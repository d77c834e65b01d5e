// Globals, start values, awareness, rays, projectiles and squads.
#include <cstddef>

#include "runtime/api/c/support.hpp"

namespace skulk::test {
namespace {

TEST_F(CApi, ReadsAndSetsGlobals) {
  skulk_value value{.type = SKULK_VALUE_TEXT, .text = "swordfish"};
  ASSERT_OK(skulk_world_set_global(world, "password", &value));
  EXPECT_EQ(code(skulk_world_set_global(world, "rage", &value)), SKULK_ERROR_UNKNOWN_NAME);
  value = {};
  ASSERT_OK(skulk_world_global(world, "password", &value));
  EXPECT_STREQ(value.text, "swordfish");
  skulk_scene_info* info = nullptr;
  ASSERT_OK(skulk_pack_info(pack, &info));
  EXPECT_STREQ(info->global_count == 1 ? info->globals[0]->name : "", "password");
  skulk_scene_info_destroy(info);
}

TEST_F(CApi, SpawnsWithStartValues) {
  skulk_named_value vars[] = {{"rage", {.type = SKULK_VALUE_NUMBER, .number = 9}},
                              {"mood", {.type = SKULK_VALUE_TEXT, .text = "sour"}}};
  skulk_spawn_def def = skulk_default_spawn_def();
  def.kind = "guard";
  def.position = {5, 5, 0};
  def.var_count = 2;
  skulk_actor_id made{};
  EXPECT_EQ(message(skulk_world_spawn(world, &def, &made)), "`vars` is a null pointer");
  def.vars = vars;
  ASSERT_OK(skulk_world_spawn(world, &def, &made));
  skulk_value value{};
  ASSERT_OK(skulk_world_var(world, made, "mood", &value));
  EXPECT_STREQ(value.text, "sour");

  vars[1].name = nullptr;
  EXPECT_EQ(message(skulk_world_spawn(world, &def, &made)), "`name` is a null pointer");
  // The size of a definition from before there were start values.
  def.size = offsetof(skulk_spawn_def, vars);
  ASSERT_OK(skulk_world_spawn(world, &def, &made));
  ASSERT_OK(skulk_world_var(world, made, "rage", &value));
  EXPECT_EQ(value.number, 1);
}

TEST_F(CApi, ReadsAwarenessAndCastsRays) {
  ASSERT_OK(skulk_world_advance(world, 0.25F));
  float awareness = 0;
  ASSERT_OK(skulk_world_awareness(world, guard, {}, &awareness));
  EXPECT_EQ(awareness, 1);
  ASSERT_OK(skulk_world_set_gate(world, "door", false));
  skulk_ray_hit hit{};
  ASSERT_OK(skulk_world_raycast(world, {10, 5, 0}, {19, 5, 0}, &hit));
  EXPECT_TRUE(hit.hit);
  EXPECT_NEAR(hit.position.x, 17, 0.01);
  EXPECT_NEAR(hit.distance, 7, 0.01);
}

TEST_F(CApi, ShootsEndsAProjectileAndPushes) {
  skulk_actor_id hero{};
  ASSERT_OK(skulk_world_find(world, "hero", &hero));
  const skulk_vec3 place{3, 9, 0};
  ASSERT_OK(skulk_world_strike(world, hero, "dart", guard, nullptr));
  ASSERT_OK(skulk_world_strike(world, hero, "dart", {}, &place));
  const skulk_projectile_pose* darts = nullptr;
  size_t count = 0;
  ASSERT_OK(skulk_world_projectiles(world, &darts, &count));
  ASSERT_EQ(count, 2U);
  EXPECT_EQ(darts[0].velocity.x, 6);
  EXPECT_EQ(darts[1].velocity.y, 6);
  ASSERT_OK(skulk_world_impact(world, darts[0].ticket, {10, 3, 0}, guard));
  ASSERT_OK(skulk_world_push(world, guard, {0, 4, 0}));
  ASSERT_OK(skulk_world_advance(world, 0.25F));
  skulk_actor_info info{};
  ASSERT_OK(skulk_world_info(world, guard, &info));
  EXPECT_EQ(info.health, 9);
  EXPECT_GT(info.pose.position.y, 6);
}

TEST_F(CApi, MakesFillsAndRemovesASquad) {
  skulk_squad_id squad{};
  ASSERT_OK(skulk_world_add_squad(world, "watch", &squad));
  ASSERT_OK(skulk_world_set_squad(world, guard, squad));
  const skulk_actor_id* members = nullptr;
  size_t count = 0;
  ASSERT_OK(skulk_world_squad_members(world, squad, &members, &count));
  ASSERT_EQ(count, 1U);
  EXPECT_EQ(members[0].index, guard.index);
  skulk_value value{};
  ASSERT_OK(skulk_world_squad_var(world, squad, "losses", &value));
  EXPECT_EQ(value.number, 2);
  ASSERT_OK(skulk_world_set_squad_var(world, squad, "losses", &value));
  ASSERT_OK(skulk_world_remove_squad(world, squad));
  EXPECT_EQ(code(skulk_world_set_squad_var(world, squad, "losses", &value)), SKULK_ERROR_STALE_ID);
}

}  // namespace
}  // namespace skulk::test
