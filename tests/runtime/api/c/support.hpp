#pragma once

#include <gmock/gmock.h>

#include <string>

#include "skulk/author.h"

namespace skulk::test {

constexpr const char* c_scene = R"(
skulk: 1
level: {size: [20, 10], gates: {door: {box: [[17, 0], [18, 10]]}}}
marks: {well: {at: [5, 6]}}
globals: {password: none}
actions: {swing: {params: {power: 1}}}
squads: {watch: {vars: {losses: 2}}}
kinds:
  hero: {team: players, body: {by: host}, health: 5000, strikes: {dart: {range: 9, projectile: {speed: 6, by: host}}}}
  guard:
    health: 10
    sight: {range: 20, fov: 360}
    hearing: {range: 20}
    vars: {rage: 1, mood: calm, awake: false, post: {type: point}, route: {type: points}, friend: {type: actor}}
    brain:
      priority:
        - {emit: alarmed, if: got(alarm)}
        - {sequence: [{chase: {stop_at: 1.5}}, {call: swing, with: {power: rage}}, {wait: [0.1, 0.3]}], while: sees}
        - idle
actors:
  - {name: hero, kind: hero, at: [3, 3]}
  - {name: guard, kind: guard, at: [10, 3]}
)";

inline std::string message(const skulk_error* error) { return error ? error->message : "ok"; }
inline uint32_t code(const skulk_error* error) { return error ? error->code : 0; }

#define ASSERT_OK(call) ASSERT_EQ(skulk::test::message(call), "ok")

class CApi : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_OK(skulk_author_load_scene_text(c_scene, nullptr, nullptr, &pack));
    ASSERT_OK(skulk_world_create(pack, nullptr, &world));
    ASSERT_OK(skulk_world_find(world, "guard", &guard));
  }
  void TearDown() override {
    skulk_pack_destroy(pack);
    skulk_world_destroy(world);
  }
  static uint64_t hash(const skulk_world* of) {
    uint64_t value = 0;
    EXPECT_EQ(skulk_world_hash(of, &value), nullptr);
    return value;
  }

  skulk_pack* pack = nullptr;
  skulk_world* world = nullptr;
  skulk_actor_id guard{};
};

}  // namespace skulk::test
