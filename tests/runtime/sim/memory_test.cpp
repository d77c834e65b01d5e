#include "support/allocations.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// What a game does on every frame.
void run_frames(World& world, int count) {
  for (int frame = 0; frame < count; ++frame) {
    must(world.advance(1.0F / 60));
    world.events();
    for (const Pose& pose : world.poses().first(std::min<std::size_t>(world.poses().size(), 4))) {
      must(world.info(pose.actor));
    }
  }
}

}  // namespace

TEST(Memory, AllocationsAreCounted) {
  EXPECT_GT(allocated_by([] { busy_world(); }).times, 0U);
}

TEST_P(EveryScene, AllocatesNothingInASteadyTickOnOneThreadOrSeveral) {
  for (const std::uint32_t threads : {1, 4}) {
    World world = create(threads);
    run_frames(world, 120);
    EXPECT_EQ(allocated_by([&] { run_frames(world, is_crowd() ? 240 : 2400); }).times, 0U) << threads;
  }
}

TEST_P(EveryScene, AllocatesNothingToRollBack) {
  World world = create();
  Snapshot snapshot;
  run_frames(world, 120);
  must(world.snapshot(snapshot));
  const auto roll_back = [&] {
    for (int round = 0; round < (is_crowd() ? 10 : 100); ++round) {
      run_frames(world, 5);
      must(world.restore(snapshot));
      run_frames(world, 6);
      must(world.snapshot(snapshot));
    }
  };
  EXPECT_EQ(allocated_by(roll_back).times, 0U);
}

TEST(Memory, HostCallsHandlersAndRaysAllocateOnlyUpToAHighWaterMark) {
  World world = busy_world();
  BusyGame game(world);
  Snapshot start;
  must(world.snapshot(start));
  const auto play = [&] {
    must(world.restore(start));
    play_on(game, world, 600);
  };
  play();
  play();
  EXPECT_EQ(allocated_by(play).times, 0U);
}

TEST(Memory, ReadingEventsAndPosesNeverAllocatesAndSoCannotThrow) {
  World world = must(World::create(pack_of(R"(level: {size: [50, 50]}
actions: {say: {params: {what: hi, way: {type: points}}}}
kinds: {a: {vars: {line: hi}, brain: {call: say, with: {what: line, way: [[1, 1], [2, 2]]}}}}
spawners: [{kind: a, at: [25, 25], waves: [5], interval: 0}]
)")));
  static_assert(noexcept(world.events())&& noexcept(world.poses())&& noexcept(world.name({})));
  const auto read = [&] { return allocated_by([&] { world.events(), world.poses(); }).times; };
  for (int round = 1; round <= 4; ++round) {
    for (int i = 0; i < 100 * round; ++i) {
      const int row = i / 40;
      const ActorId actor = must(world.spawn({"a", {static_cast<float>(2 + i % 40), static_cast<float>(2 + row)}}));
      must(world.set_var(actor, "line", std::string_view("line number " + std::to_string(i))));
    }
    EXPECT_EQ(read(), 0U);
    must(world.advance(0.1F));
    EXPECT_EQ(read(), 0U);
  }
  EXPECT_EQ(world.poses().size(), 1005U);
}

TEST(Memory, SpawningWhatWasReservedAllocatesNothing) {
  World world = must(World::create(pack_of("level: {size: [50, 50]}\nkinds: {a: {brain: roam}}"), {.reserve = 40}));
  const auto spawn = [&] {
    for (int i = 0; i < 40; ++i) must(world.spawn({"a", {static_cast<float>(i + 2), 9}}));
  };
  EXPECT_EQ(allocated_by(spawn).times, 0U);
}

TEST(Memory, IsFlatAndTimersAreExactAfterADayOfWaves) {
  constexpr std::uint32_t rate = 10;
  constexpr std::uint32_t hour = 3600 * rate;
  World world = must(World::create(pack_of(R"(tick_rate: 10
level: {size: [20, 20]}
kinds:
  bell: {team: players, rate: 0.3, brain: [{emit: ring}, {wait: 7.3}]}
  raider:
    pool: 3
    rate: 1
    sight: 30
    health: {max: 1, linger: 1}
    strikes: {kick: {windup: 0.3}}
    brain: [{chase: {stop_at: 1}, timeout: 3}, {strike: kick}, {wait: 10}, despawn]
actors: [{name: bell, kind: bell, at: [10, 10]}]
spawners: [{kind: raider, at: [7, 7], waves: [2, 4], interval: 2.5, loop: true}]
)")));
  std::uint32_t rings = 0;
  std::uint32_t mistimed = 0;
  float waves = 0;
  const auto run = [&](std::uint32_t ticks) {
    while (ticks-- > 0) {
      must(world.step());
      for (const Event& event : world.events()) {
        // The wait takes 73 ticks, and the actor thinks on the next.
        if (event.type == EventType::emit && event.tick != 1 + 74 * rings++) ++mistimed;
        if (event.type == EventType::cleared) waves = event.amount;
        if (event.type == EventType::hit && rings % 2 == 0) static_cast<void>(world.damage(event.actor, 1));
      }
    }
  };
  run(hour);
  const std::size_t early_save = must(world.save()).size();
  const float waves_an_hour = waves;
  EXPECT_EQ(allocated_by([&] { run(23 * hour); }).times, 0U);
  EXPECT_EQ(rings, 24 * hour / 74 + 1);
  EXPECT_EQ(mistimed, 0U);
  EXPECT_GT(waves_an_hour, 100);
  EXPECT_NEAR(waves / waves_an_hour, 24, 2);
  EXPECT_LT(must(world.save()).size(), early_save * 5 / 4);
}

}  // namespace skulk::test
