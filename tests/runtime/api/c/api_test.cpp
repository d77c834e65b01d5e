#include <cstddef>
#include <filesystem>

#include "runtime/api/c/support.hpp"
#include "skulk/author.hpp"
#include "skulk/skulk.hpp"

extern "C" const skulk_error* play_in_c(const char* scene, uint64_t* hash, size_t* event_count);

namespace skulk::test {
namespace {

// Poses, projectiles and rays cross without a copy, and numbers cross as they are.
#define SAME_PLACE(c, cpp, field) static_assert(offsetof(c, field) == offsetof(cpp, field))
SAME_PLACE(skulk_pose, Pose, kind);
SAME_PLACE(skulk_pose, Pose, position);
SAME_PLACE(skulk_pose, Pose, velocity);
SAME_PLACE(skulk_pose, Pose, facing);
SAME_PLACE(skulk_pose, Pose, art_rotation);
SAME_PLACE(skulk_pose, Pose, speed);
SAME_PLACE(skulk_pose, Pose, scale);
SAME_PLACE(skulk_pose, Pose, direction4);
SAME_PLACE(skulk_pose, Pose, direction8);
SAME_PLACE(skulk_pose, Pose, moving);
SAME_PLACE(skulk_pose, Pose, dead);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, kind);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, strike);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, position);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, velocity);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, radius);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, height);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, climb);
SAME_PLACE(skulk_projectile_pose, ProjectilePose, by_host);
SAME_PLACE(skulk_ray, Ray, other);
SAME_PLACE(skulk_ray, Ray, from);
SAME_PLACE(skulk_ray, Ray, to);
static_assert(SKULK_EVENT_RECORDING_ENDED == static_cast<int>(EventType::recording_ended));
static_assert(SKULK_ERROR_CALLBACK == static_cast<int>(ErrorCode::callback));
static_assert(SKULK_VALUE_ACTOR == static_cast<int>(ValueType::actor));
static_assert(SKULK_OVERLAY_LABELS == static_cast<int>(Overlay::labels));

TEST_F(CApi, AGameInCEndsAsTheSameGameInCpp) {
  World same = *World::create(*load_scene_text(c_scene), {.seed = 7});
  const ActorId hero = *same.find("hero");
  const ActorId first = *same.find("guard");
  ASSERT_TRUE(same.set_handler("swing", [&](World& inner, const Event& event) {
    if (event.type == EventType::call) {
      EXPECT_TRUE(inner.damage(hero, event.arguments[0].value.number, event.actor));
    }
    return Outcome::success;
  }));
  const ActorId extra = *same.spawn({"guard", {15, 8}, 170, 1.25F});
  EXPECT_TRUE(same.set_var(first, "rage", 3));
  EXPECT_TRUE(same.set_view(first, 180, 10));
  EXPECT_TRUE(same.teleport(first, {12, 3}));
  EXPECT_TRUE(same.set_target(extra, hero));
  EXPECT_TRUE(same.set_health(extra, 4));
  EXPECT_TRUE(same.signal(first, "alarm", hero, 2));
  EXPECT_TRUE(same.noise({10, 5}, 9));
  EXPECT_TRUE(same.set_gate("door", false));
  const DiscId disc = *same.add_disc({8, 4}, 1);
  const Vec3 focus{15, 8};
  EXPECT_TRUE(same.set_focus({&focus, 1}));
  EXPECT_TRUE(same.steer(extra, Vec3{-1, 0}));
  size_t events = 0;
  for (int tick = 0; tick < 400; ++tick) {
    if (tick == 30) {
      EXPECT_TRUE(same.steer(extra, std::nullopt));
    }
    if (tick == 90) {
      EXPECT_TRUE(same.remove_disc(disc));
    }
    if (tick == 350) {
      EXPECT_TRUE(same.despawn(extra));
    }
    EXPECT_TRUE(same.set_position(hero, {3, 3 + static_cast<float>(tick) / 128}));
    EXPECT_TRUE(same.step());
    events += same.events().size();
  }
  EXPECT_LT(same.info(hero)->health, 5000);

  uint64_t c_hash = 0;
  size_t c_events = 0;
  ASSERT_OK(play_in_c(c_scene, &c_hash, &c_events));
  EXPECT_EQ(c_hash, same.hash());
  EXPECT_EQ(c_events, events);
}

TEST_F(CApi, ReadsPacksAndActors) {
  EXPECT_STREQ(skulk_version(), version());
  EXPECT_TRUE(skulk_pack_has_level(pack));
  EXPECT_FALSE(skulk_pack_is_3d(pack));
  EXPECT_EQ(skulk_pack_tick_rate(pack), 60U);
  EXPECT_EQ(skulk_pack_kind(pack, skulk_pack_kind_count(pack)), nullptr);

  ASSERT_OK(skulk_world_advance(world, 0.25F));
  EXPECT_EQ(skulk_world_tick(world), 15U);
  skulk_actor_info info;
  ASSERT_OK(skulk_world_info(world, guard, &info));
  EXPECT_STREQ(skulk_pack_kind(pack, info.pose.kind), "guard");
  EXPECT_STREQ(info.team, "enemies");
  EXPECT_STREQ(info.action, "chase");
  EXPECT_STREQ(info.state, "");
  EXPECT_TRUE(info.sees);
  EXPECT_EQ(info.health, 10);
  const char* name = nullptr;
  ASSERT_OK(skulk_world_name(world, info.target, &name));
  EXPECT_STREQ(name, "hero");

  const skulk_pose* poses = nullptr;
  const skulk_event* events = nullptr;
  size_t count = 0;
  ASSERT_OK(skulk_world_poses(world, &poses, &count));
  ASSERT_EQ(count, 2U);
  EXPECT_LT(poses[1].velocity.x, 0);
  ASSERT_OK(skulk_world_events(world, &events, &count));
  ASSERT_GE(count, 4U);
  EXPECT_EQ(events[1].type, SKULK_EVENT_SPAWNED);
  EXPECT_STREQ(events[1].name, "guard");
  EXPECT_EQ(events[1].position.x, 10);
}

TEST_F(CApi, AnswersQuestionsOfPlace) {
  skulk_vec3 well, nearest;
  ASSERT_OK(skulk_world_mark(world, "well", &well));
  ASSERT_OK(skulk_world_nearest(world, "guard", {-5, 5, 0}, &nearest));
  EXPECT_NEAR(nearest.x, 0.4, 0.02);
  const skulk_vec3* points = nullptr;
  size_t count = 0;
  ASSERT_OK(skulk_world_path(world, "guard", nearest, well, &points, &count));
  ASSERT_GE(count, 2U);
  EXPECT_EQ(points[count - 1].y, 6);
}

TEST_F(CApi, VariablesOfEveryTypeComeBack) {
  const skulk_vec3 route[] = {{1, 2, 0}, {3, 4, 0}};
  skulk_value back{};
  const auto set_and_get = [&](const char* name, skulk_value value) {
    ASSERT_OK(skulk_world_set_var(world, guard, name, &value));
    ASSERT_OK(skulk_world_var(world, guard, name, &back));
    EXPECT_EQ(back.type, value.type);
  };
  set_and_get("awake", {.type = SKULK_VALUE_BOOLEAN, .boolean = true});
  EXPECT_TRUE(back.boolean);
  set_and_get("mood", {.type = SKULK_VALUE_TEXT, .text = "alarmed"});
  EXPECT_STREQ(back.text, "alarmed");
  set_and_get("post", {.type = SKULK_VALUE_POINT, .point = route[1]});
  EXPECT_EQ(back.point.y, 4);
  set_and_get("friend", {.type = SKULK_VALUE_ACTOR, .actor = guard});
  EXPECT_EQ(back.actor.index, guard.index);
  set_and_get("route", {.type = SKULK_VALUE_POINTS, .points = route, .point_count = 2});
  ASSERT_EQ(back.point_count, 2U);
  EXPECT_EQ(back.points[1].x, 3);
}

TEST_F(CApi, SavesSnapshotsAndPacksComeBack) {
  skulk_bytes *saved = nullptr, *cooked = nullptr;
  skulk_snapshot* snapshot = nullptr;
  skulk_pack* reread = nullptr;
  skulk_load_report report;
  const uint64_t before = hash(world);
  ASSERT_OK(skulk_world_save(world, &saved));
  ASSERT_OK(skulk_snapshot_create(&snapshot));
  ASSERT_OK(skulk_world_snapshot(world, snapshot));
  ASSERT_OK(skulk_world_step(world));
  EXPECT_NE(hash(world), before);
  ASSERT_OK(skulk_world_restore(world, snapshot));
  EXPECT_EQ(hash(world), before);
  ASSERT_OK(skulk_world_step(world));
  ASSERT_OK(skulk_world_load(world, skulk_bytes_data(saved), skulk_bytes_size(saved), &report));
  EXPECT_TRUE(report.exact);
  EXPECT_EQ(hash(world), before);
  ASSERT_OK(skulk_pack_save(pack, &cooked));
  ASSERT_OK(skulk_pack_load(skulk_bytes_data(cooked), skulk_bytes_size(cooked), &reread));
  EXPECT_EQ(skulk_pack_kind_count(reread), 2U);
  skulk_pack_destroy(reread);

  ASSERT_OK(skulk_author_load_scene_text("{skulk: 1, level: {size: [20, 10]}, kinds: {hero: {}}}", nullptr, nullptr,
                                         &reread));
  ASSERT_OK(skulk_world_reload(world, reread, &report));
  EXPECT_THAT(std::vector<std::string>(report.losses, report.losses + report.loss_count),
              testing::Contains(testing::HasSubstr("guard")));
  skulk_pack_destroy(reread);
  skulk_snapshot_destroy(snapshot);
  skulk_bytes_destroy(saved);
  skulk_bytes_destroy(cooked);
}

TEST_F(CApi, ReplaysTheAnswersToRays) {
  const std::string path = testing::TempDir() + "skulk_c_" + std::to_string(reinterpret_cast<uintptr_t>(world));
  ASSERT_OK(skulk_world_record(world, path.c_str()));
  for (int tick = 0; tick < 60; ++tick) {
    const skulk_ray* rays = nullptr;
    size_t count = 0;
    ASSERT_OK(skulk_world_begin_step(world, &rays, &count));
    const std::vector<uint8_t> clear(count, tick > 30);
    ASSERT_OK(skulk_world_end_step(world, clear.data(), count));
  }
  ASSERT_OK(skulk_world_stop_recording(world));
  skulk_replay* replay = nullptr;
  ASSERT_OK(skulk_replay_load_file(path.c_str(), &replay));
  std::filesystem::remove(path);
  const skulk_world* shown = skulk_replay_world(replay);
  skulk_divergence divergence;
  ASSERT_OK(skulk_replay_verify(replay, &divergence));
  EXPECT_FALSE(divergence.found);
  EXPECT_TRUE(skulk_replay_is_whole(replay));
  EXPECT_TRUE(skulk_replay_is_exact(replay));
  ASSERT_OK(skulk_replay_seek(replay, skulk_replay_last_tick(replay) - 1));
  ASSERT_OK(skulk_replay_step(replay));
  EXPECT_EQ(skulk_replay_tick(replay) - skulk_replay_first_tick(replay), 60U);
  EXPECT_EQ(hash(shown), hash(world));
  skulk_replay_destroy(replay);
}

TEST_F(CApi, LeavesARecordingForTheStudio) {
  const std::string folder = testing::TempDir() + "skulk_c_live_" + std::to_string(reinterpret_cast<uintptr_t>(world));
  ASSERT_OK(skulk_world_inspect(world, folder.c_str()));
  ASSERT_OK(skulk_world_advance(world, 0.2F));
  EXPECT_NE(skulk_world_inspect(world, ""), nullptr);
  ASSERT_OK(skulk_world_stop_inspecting(world));
  skulk_replay* replay = nullptr;
  ASSERT_OK(skulk_replay_load_file((folder + "/live.rec").c_str(), &replay));
  std::filesystem::remove_all(folder);
  EXPECT_EQ(skulk_replay_last_tick(replay), 12U);
  skulk_replay_destroy(replay);
}

TEST_F(CApi, DrawsThroughTheFunctionsThatItIsGiven) {
  std::string labels;
  skulk_debug_draw draw{.user = &labels};
  draw.text = [](void* user, skulk_vec3, const char* text, skulk_color) { *static_cast<std::string*>(user) += text; };
  ASSERT_OK(skulk_world_draw(world, &draw, SKULK_OVERLAY_ALL, {}));
  EXPECT_THAT(labels, testing::HasSubstr("guard"));
}

}  // namespace
}  // namespace skulk::test
