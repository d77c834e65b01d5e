#include <cmath>
#include <thread>

#include "runtime/api/c/support.hpp"
#include "support/folder.hpp"
#include "support/full_disk.hpp"

namespace skulk::test {
namespace {

using testing::HasSubstr;

TEST_F(CApi, AnErrorHasACodeAndSaysWhatIsWrong) {
  skulk_actor_id actor;
  const skulk_error* error = skulk_world_find(world, "nobody", &actor);
  EXPECT_EQ(code(error), SKULK_ERROR_UNKNOWN_NAME);
  EXPECT_THAT(message(error), HasSubstr("'nobody'"));
  EXPECT_EQ(code(skulk_world_despawn(world, {})), SKULK_ERROR_STALE_ID);
  EXPECT_EQ(code(skulk_world_advance(world, NAN)), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(code(skulk_world_end_step(world, nullptr, 0)), SKULK_ERROR_WRONG_TIME);
  EXPECT_EQ(code(skulk_pack_load(nullptr, 0, &pack)), SKULK_ERROR_BAD_DATA);
  EXPECT_EQ(code(skulk_pack_load_file("no such.pack", &pack)), SKULK_ERROR_IO);
  EXPECT_THAT(message(skulk_author_load_scene_text("skulk: 1\nkidns: {}", "a.yaml", nullptr, &pack)),
              HasSubstr("a.yaml:2:1"));
}

TEST_F(CApi, NullPointersAreErrors) {
  EXPECT_EQ(message(skulk_world_step(nullptr)), "skulk_world_step was given a null pointer");
  EXPECT_EQ(code(skulk_world_set_gate(world, nullptr, true)), SKULK_ERROR_INVALID_ARGUMENT);
  EXPECT_EQ(code(skulk_world_load(world, nullptr, 9, nullptr)), SKULK_ERROR_INVALID_ARGUMENT);
  const skulk_spawn_def def = skulk_default_spawn_def();
  EXPECT_THAT(message(skulk_world_spawn(world, &def, &guard)), HasSubstr("`kind`"));
  const skulk_value text{.type = SKULK_VALUE_TEXT};
  EXPECT_THAT(message(skulk_world_set_var(world, guard, "mood", &text)), HasSubstr("`text`"));
  EXPECT_EQ(skulk_world_tick(nullptr), 0U);
}

TEST_F(CApi, ADefinitionOfAnUnknownSizeIsRefused) {
  skulk_world_def def{};
  EXPECT_THAT(message(skulk_world_create(pack, &def, &world)), HasSubstr("skulk_default_"));
  def.size = sizeof def + 8;
  EXPECT_EQ(code(skulk_world_create(pack, &def, &world)), SKULK_ERROR_NEWER_VERSION);
}

TEST_F(CApi, ALongMessageIsCutBetweenCharacters) {
  for (const std::string start : {"", "x"}) {
    std::string name = start;
    for (int i = 0; i < 10000; ++i) name += "\xc3\xa9";
    EXPECT_THAT(message(skulk_world_set_gate(world, name.c_str(), true)), testing::EndsWith("\xc3\xa9..."));
  }
}

TEST_F(CApi, AnExceptionFromACallbackDoesNotCross) {
  skulk_debug_draw draw{};
  draw.line = [](void*, skulk_vec3, skulk_vec3, skulk_color) { throw 1; };
  EXPECT_EQ(code(skulk_world_draw(world, &draw, SKULK_OVERLAY_ALL, {})), SKULK_ERROR_CALLBACK);
  ASSERT_OK(skulk_world_step(world));
}

TEST_F(CApi, ARecordingThatFailsIsAnEvent) {
  if (!FullDisk::is_possible) GTEST_SKIP();
  const Folder folder;
  ASSERT_OK(skulk_world_record(world, folder.path("r").c_str()));
  {
    const FullDisk full(0);
    for (int tick = 0; tick < 60; ++tick) ASSERT_OK(skulk_world_step(world));
  }
  const skulk_event* events = nullptr;
  size_t count = 0;
  ASSERT_OK(skulk_world_events(world, &events, &count));
  ASSERT_GT(count, 0U);
  EXPECT_EQ(events[count - 1].type, SKULK_EVENT_RECORDING_ENDED);
  EXPECT_STREQ(events[count - 1].name, "record");
  EXPECT_THAT(events[count - 1].detail, HasSubstr("cannot write"));
  EXPECT_EQ(code(skulk_world_stop_recording(world)), SKULK_ERROR_IO);
}

TEST_F(CApi, EachThreadKeepsItsOwnError) {
  const skulk_error* mine = skulk_world_set_gate(world, "hatch", true);
  std::thread([] { EXPECT_THAT(message(skulk_world_step(nullptr)), HasSubstr("null")); }).join();
  EXPECT_THAT(message(mine), HasSubstr("hatch"));
}

}  // namespace
}  // namespace skulk::test
