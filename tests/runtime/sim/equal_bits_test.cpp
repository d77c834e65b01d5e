#include <cfenv>
#include <locale>
#include <thread>

#include "runtime/base/random.hpp"
#include "support/jobs.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// Runs the jobs backwards on the caller's thread.
class BackwardJobs : public JobSystem {
  void run(std::uint32_t count, Job job, void* context) override {
    while (count > 0) job(context, --count);
  }
};

/// Stands for the state and the events of a tick.
std::string moment_of(const World& world) {
  std::string text = std::to_string(world.hash());
  for (const Event& event : world.events()) text += ", " + world.name(event.actor) + " " + words_for(world, event);
  return text;
}

/// Adds actors of random kinds round those that are there, until they fill two runs.
void throng(World& world) {
  const std::vector<Pose> first(world.poses().begin(), world.poses().end());
  const std::span<const std::string> kinds = world.pack().kinds();
  Random random = Random::stream(1, 0);
  for (std::size_t i = 0; i < 5000 && world.poses().size() < 2 * run_length; ++i) {
    Vec3 at = first[i % first.size()].position;
    for (float* axis : {&at.x, &at.y, &at.z}) *axis += random.between(-8, 8);
    const std::string& kind = kinds[random.below(static_cast<std::uint32_t>(kinds.size()))];
    // A kind whose pool is full refuses.
    if (const Result<Vec3> place = world.nearest(kind, at)) static_cast<void>(world.spawn({kind, *place}));
  }
}

}  // namespace

INSTANTIATE_TEST_SUITE_P(World, EveryScene,
                         testing::Values("aliens", "arena", "manor", "mansion", "overworld", "wedding", "everything",
                                         "crowd", "queues", "reading", "fireteam", "dungeon", "siege", "battle"),
                         [](const auto& each) { return each.param; });

TEST_P(EveryScene, HasTheSameBitsAndEventsOnAnyNumberOfThreads) {
  World worlds[] = {create(1), create(2), create(8)};
  for (int tick = 0; tick < (is_crowd() ? 90 : 300); ++tick) {
    for (World& world : worlds) must(world.step());
    ASSERT_EQ(moment_of(worlds[1]), moment_of(worlds[0])) << tick;
    ASSERT_EQ(moment_of(worlds[2]), moment_of(worlds[0])) << tick;
  }
}

// As they are, most scenes fit in one run, and so stay on one thread.
TEST_P(EveryScene, HasTheSameBitsWhenEveryKindIsOnSeveralThreads) {
  GameJobs jobs;
  World alone = create();
  World helped = must(World::create(alone.pack(), {.seed = 3, .threads = 2, .jobs = &jobs, .stand_ins = true}));
  for (World* world : {&alone, &helped}) {
    throng(*world);
    ASSERT_GE(world->poses().size(), 2 * run_length);
    play_on(*world, 60);
  }
  EXPECT_EQ(moment_of(helped), moment_of(alone));
}

TEST_P(EveryScene, HasTheSameBitsWithEveryKernel) {
  std::vector<std::uint64_t> hashes;
  for (const motion::Kernel* kernel = motion::kernels(); kernel->name != nullptr; ++kernel) {
    World world = create();
    Internals::simulation(world).kernel = kernel;
    hashes.push_back(play_on(world, is_crowd() ? 90 : 900));
  }
  EXPECT_THAT(hashes, testing::Each(hashes.back()));
}

TEST_P(EveryScene, GoesOnAlikeFromASaveOrASnapshotOfAnyTick) {
  World original = create();
  World loaded = create(1, 99);
  World restored = create(1, 98);
  Snapshot snapshot;
  Random random = Random::stream(11, 0);
  for (int round = 0; round < (is_crowd() ? 6 : 30); ++round) {
    ASSERT_TRUE(must(loaded.load(must(original.save()))).exact);
    must(original.snapshot(snapshot));
    must(restored.restore(snapshot));
    for (std::uint32_t left = 1 + random.below(is_crowd() ? 30 : 120); left > 0; --left) {
      for (World* world : {&original, &loaded, &restored}) must(world->step());
      ASSERT_EQ(moment_of(loaded), moment_of(original)) << original.tick();
      ASSERT_EQ(moment_of(restored), moment_of(original)) << original.tick();
    }
    // What they have derived from the state must not be right by luck at the next load.
    play_on(loaded, 7);
    play_on(restored, 7);
  }
}

TEST_P(EveryScene, RunsAlikeFromItsPack) {
  World direct = create();
  const Bytes bytes = must(direct.pack().save());
  const Pack pack = must(Pack::load(bytes));
  EXPECT_TRUE(must(pack.save()) == bytes);
  World cooked = must(World::create(pack, {.seed = 3, .stand_ins = true}));
  EXPECT_EQ(play_on(cooked, 60), play_on(direct, 60));
  EXPECT_TRUE(must(cooked.load(must(direct.save()))).exact);
}

TEST(EqualBits, AGameWithHandlersAndRaysGoesOnAlikeFromEveryTick) {
  World original = busy_world();
  World loaded = busy_world();
  BusyGame first(original);
  BusyGame second(loaded);
  for (int tick = 0; tick < 700; ++tick) {
    // A call whose event is yet to be reported.
    if (tick % 9 == 0) must(original.noise({5, 5}, 3));
    if (tick % 31 == 0) must(original.teleport(must(original.find("cart")), {40, 1}));
    ASSERT_TRUE(must(loaded.load(must(original.save()))).exact) << tick;
    must(first.step());
    must(second.step());
    ASSERT_EQ(moment_of(loaded), moment_of(original)) << tick;
  }
}

TEST(EqualBits, HandlersRunInTheSameOrderAfterALoad) {
  Play play(R"(level: {size: [9, 9]}
actions: {sing: {}}
kinds: {bird: {vars: {delay: 0}, brain: [{wait: delay}, {call: sing}]}}
actors: [{name: late, kind: bird, at: [1, 1], vars: {delay: 0.5}}, {name: early, kind: bird, at: [5, 5]}]
)",
            {});
  std::vector<std::string> singers;
  must(play.world.set_handler("sing", [&](World& world, const Event& event) {
    singers.push_back(world.name(event.actor));
    return Outcome::none;
  }));
  const Bytes save = must(play.run(1).world.save());
  singers.clear();
  play.step();
  must(play.world.load(save));
  play.step();
  EXPECT_THAT(singers, ElementsAre("late", "early", "late", "early"));
}

TEST(EqualBits, WithTheGamesOwnThreadsAndItsOwnRounding) {
  const Pack pack = fixture_scene("crowd");
  World plain = must(World::create(pack));
  BackwardJobs jobs;
  std::fesetround(FE_UPWARD);
  World lent = must(World::create(pack, {.threads = 5, .jobs = &jobs}));
  const std::uint64_t hash = play_on(lent, 40);
  EXPECT_EQ(std::fegetround(), FE_UPWARD);
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(hash, play_on(plain, 40));
}

TEST(EqualBits, ScenesAndLevelsCookAlikeWhereNumbersHaveADecimalComma) {
  struct Comma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  for (const char* path : {"samples/aliens/scene.yaml", "samples/overworld/scene.yaml", "samples/mansion/scene.yaml"}) {
    const std::locale before = std::locale::global(std::locale(std::locale(), new Comma));
    const scene::Loaded loaded = scene::load_file(path);
    std::locale::global(before);
    EXPECT_TRUE(must(pack_from(loaded).save()) == must(pack_from(scene::load_file(path)).save())) << path;
  }
}

TEST(EqualBits, WhenWorldsOnSeveralThreadsShareAPack) {
  const Pack pack = fixture_scene("everything");
  Bytes saves[2];
  const auto run = [&pack](Bytes& save) {
    World world = must(World::create(pack));
    BusyGame game(world);
    play_on(game, world, 200);
    save = must(world.save());
  };
  std::thread other(run, std::ref(saves[1]));
  run(saves[0]);
  other.join();
  EXPECT_TRUE(saves[0] == saves[1]);
}

}  // namespace skulk::test
