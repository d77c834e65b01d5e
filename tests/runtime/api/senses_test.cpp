// What a game can ask about sight: awareness, what is noticed, and rays.
#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

constexpr const char* watch = R"(
level: {size: [20, 10], gates: {door: {box: [[15, 0], [16, 10]]}}}
kinds:
  thief: {team: players}
  cook: {health: {max: 1, linger: 60}}
  guard: {health: {max: 1, linger: 60}, sight: {range: 6, notice: 2, notices: [dead]}, brain: idle}
actors:
  - {name: guard, kind: guard, at: [3, 5]}
  - {name: near, kind: thief, at: [6, 5]}
  - {name: far, kind: thief, at: [13, 5]}
  - {name: cook, kind: cook, at: [3, 8]}
)";

class HostSenses : public testing::Test {
 protected:
  ActorId id(const char* name) const { return must(world.find(name)); }

  World world = world_of(watch);
  ActorId guard = id("guard");
};

TEST_F(HostSenses, AwarenessFillsForThoseInView) {
  EXPECT_EQ(must(world.awareness(guard)), 0);
  run(world, 60);
  EXPECT_NEAR(must(world.awareness(guard, id("near"))), 0.5, 0.15);
  EXPECT_EQ(must(world.awareness(guard)), must(world.awareness(guard, id("near"))));
  EXPECT_EQ(must(world.awareness(guard, id("far"))), 0);
  EXPECT_EQ(must(world.awareness(id("cook"))), 0);
  ASSERT_TRUE(run_until(world, 120, EventType::seen));
  EXPECT_EQ(must(world.awareness(guard)), 1);
  must(world.set_health(guard, 0));
  EXPECT_EQ(must(world.awareness(guard)), 0);
}

TEST_F(HostSenses, AwarenessRefusesStaleIds) {
  const ActorId gone = id("far");
  must(world.despawn(gone));
  EXPECT_EQ(world.awareness(gone).error().code, ErrorCode::stale_id);
  EXPECT_EQ(world.awareness(guard, gone).error().code, ErrorCode::stale_id);
}

TEST_F(HostSenses, ANoticedBodyIsAnEvent) {
  must(world.set_health(id("cook"), 0));
  const Event noticed = run_until(world, 300, EventType::noticed).value();
  EXPECT_EQ(noticed.actor, guard);
  EXPECT_EQ(noticed.other, id("cook"));
  EXPECT_LT(apart(noticed.position, {3, 8}), 0.01F);
}

TEST_F(HostSenses, ARayStopsAtAClosedGateAndNotAtBodies) {
  const RayHit clear = must(world.raycast({1, 5}, {19, 5}));
  EXPECT_FALSE(clear.hit);
  EXPECT_EQ(clear.position, (Vec3{19, 5}));
  EXPECT_FLOAT_EQ(clear.distance, 18);
  must(world.set_gate("door", false));
  const RayHit stopped = must(world.raycast({1, 5}, {19, 5}));
  EXPECT_TRUE(stopped.hit);
  EXPECT_LT(apart(stopped.position, {15, 5}), 0.01F);
  EXPECT_NEAR(stopped.distance, 14, 0.01);
  EXPECT_FALSE(must(world.raycast({1, 5}, {1, 5})).hit);
  EXPECT_EQ(world.raycast({1, 5}, {1e6F, 5}).error().code, ErrorCode::invalid_argument);
}

TEST(HostRays, HitTheFloorOfA3DLevel) {
  const Vec3 corners[] = {{0, 0, 0}, {0, 0, 10}, {10, 0, 10}, {10, 0, 0}};
  const std::uint32_t triangles[] = {0, 1, 2, 0, 2, 3};
  const Pack pack =
      must(with_level(pack_of("kinds: {guard: {}}"), TriangleLevelDef{.vertices = corners, .triangles = triangles}));
  const RayHit hit = must(must(World::create(pack)).raycast({2, 4, 5}, {8, -4, 5}));
  EXPECT_TRUE(hit.hit);
  EXPECT_LT(apart(hit.position, {5, 0, 5}), 0.01F);
  EXPECT_NEAR(hit.distance, 5, 0.01);
}

}  // namespace
}  // namespace skulk::test
