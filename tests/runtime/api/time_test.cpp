// The game's threads, its clock, and several worlds.
#include <thread>

#include "runtime/api/support.hpp"
#include "support/jobs.hpp"

namespace skulk::test {
namespace {

constexpr const char* crowd = R"(
level: {size: [80, 80]}
kinds:
  prey: {team: prey, brain: {roam: {radius: 30}}}
  hunter: {sight: {range: 6, fov: 200}, brain: {priority: [{chase: {stop_at: 1}, while: sees}, {roam: {radius: 20}}]}}
actors:
  - {kind: prey, at: [40, 40], count: 200, scatter: 38}
  - {kind: hunter, at: [40, 40], count: 1300, scatter: 38}
)";

constexpr const char* walker = R"(
level: {size: [100, 10]}
kinds: {walker: {body: {speed: 3}, brain: {move_to: [95, 5]}}}
actors: [{kind: walker, at: [2, 5]}]
)";

TEST(HostThreads, LentOnesDoTheWorkAndChangeNothing) {
  const Pack pack = pack_of(crowd);
  GameJobs jobs;
  World alone = must(World::create(pack));
  World helped = must(World::create(pack, {.threads = 3, .jobs = &jobs}));
  run(alone, 30);
  run(helped, 30);
  EXPECT_THAT(jobs.widest, testing::AnyOf(2U, 3U));
  EXPECT_EQ(helped.hash(), alone.hash());
}

TEST(HostThreads, AJobSystemThatThrowsIsReportedAndChangesNothing) {
  struct Broken final : JobSystem {
    void run(std::uint32_t, Job, void*) override { throw std::runtime_error("no threads left"); }
  } jobs;
  const Pack pack = pack_of(crowd);
  World alone = must(World::create(pack));
  World helped = must(World::create(pack, {.threads = 3, .jobs = &jobs}));
  for (int tick = 0; tick < 5; ++tick) {
    must(alone.step());
    EXPECT_EQ(helped.step().error().code, ErrorCode::callback);
  }
  EXPECT_EQ(helped.hash(), alone.hash());
}

TEST(HostThreads, WorldsOfOnePackRunSideBySide) {
  const Pack pack = pack_of(crowd);
  const auto play = [&](std::uint64_t seed, std::uint64_t* hash) {
    World world = must(World::create(pack, {.seed = seed}));
    run(world, 30);
    *hash = world.hash();
  };
  std::uint64_t alone = 0, same = 0, other = 0;
  std::thread first(play, 1, &same), second(play, 2, &other);
  first.join();
  second.join();
  play(1, &alone);
  EXPECT_EQ(same, alone);
  EXPECT_NE(other, alone);
}

TEST(HostTime, APauseStopsEverythingAndRepeatsNoEvent) {
  World world = world_of(walker);
  must(world.advance(0.21F));
  ASSERT_FALSE(world.events().empty());
  const std::uint64_t hash = world.hash();
  const Vec3 shown = world.poses()[0].position;
  for (int frame = 0; frame < 10; ++frame) must(world.advance(0));
  EXPECT_EQ(world.hash(), hash);
  EXPECT_EQ(world.poses()[0].position, shown);
  EXPECT_TRUE(world.events().empty());
}

TEST(HostTime, SlowMotionIsSmoothAndEndsTheSame) {
  World slow = world_of(walker);
  for (int frame = 0; frame < 60; ++frame) must(slow.advance(1.0F / 60));
  for (int frame = 0; frame < 100; ++frame) {
    const float before = slow.poses()[0].position.x;
    must(slow.advance(0.1F / 60));
    EXPECT_NEAR(slow.poses()[0].position.x - before, 3 * 0.1 / 60, 1e-4) << frame;
  }
  World steady = world_of(walker);
  run(steady, 70);
  EXPECT_EQ(slow.hash(), steady.hash());
}

TEST(HostTime, AHitchCostsAQuarterOfASecondAtMost) {
  World world = world_of(walker);
  must(world.advance(30));
  EXPECT_EQ(world.tick(), 15U);
}

}  // namespace
}  // namespace skulk::test
