// Searches that take several ticks, and changes of the level under bodies on their way.
#include "runtime/motion/route.hpp"
#include "runtime/sim/simulation.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

/// Pillars everywhere, and a wall down the middle that is open only at the bottom once the gate is shut.
std::string pillars(const std::string& actors) {
  std::vector<std::string> rows(120, std::string(120, '.'));
  for (int y = 1; y < 119; ++y) {
    for (int x = 1; x < 119; ++x) rows[y][x] = y % 3 == 0 && (x + y / 3 * 2) % 4 == 0 ? '#' : '.';
  }
  for (int y = 0; y < 117; ++y) rows[y][60] = y == 4 ? '.' : '#';
  return grid_of(rows) + R"(  gates: {door: {box: [[60, 4], [61, 5]], open: false}}
kinds:
  pilgrim: {body: {speed: 10, acceleration: 99}, brain: [{move_to: [65.5, 4.5]}, idle]}
  stroller: {brain: {roam: 6}}
actors:
  - {name: it, kind: pilgrim, at: [55.5, 4.5]}
)" + actors;
}

const State& state_of(const Play& play) { return Internals::view(play.world).state; }
bool is_searching(const Play& play) { return state_of(play).long_searches[0].slot != none; }

TEST(LongSearch, KeepsWithinTheBudgetDelaysNobodyAndArrives) {
  Play play(pillars("  - {kind: stroller, at: [30.5, 60.5], count: 30, scatter: 25}\n"), {.path_budget = 1000});
  const Simulation& sim = Internals::view(play.world);
  int searching = 0;
  std::vector<int> waits(31);
  play.run(60, [&] {
    searching += is_searching(play) ? 1 : 0;
    ASSERT_LE(sim.path_queue.spent(), 1000 + motion::PathQueue::most_overspent);
    for (Slot slot = 1; slot < waits.size(); ++slot) {
      waits[slot] = motion::waits_for_path(sim.state, slot) ? waits[slot] + 1 : 0;
      ASSERT_LT(waits[slot], 20);
    }
  });
  EXPECT_GT(searching, 10);
  EXPECT_THAT(play.all("done", "it"), ElementsAre("done move_to success"));
}

TEST(LongSearch, GoesOnAlikeAfterALoadOrARollbackOnOtherThreads) {
  const Pack pack = pack_of(pillars(""));
  Play play(pack, {.path_budget = 500});
  while (state_of(play).long_searches[0].work < 2000) play.step();
  Snapshot snapshot;
  must(play.world.snapshot(snapshot));
  Play loaded(pack, {.threads = 3});
  ASSERT_TRUE(must(loaded.world.load(must(play.world.save()))).exact);
  const auto hashes = [](Play& each) {
    std::vector<std::uint64_t> all;
    each.run(3, [&] { all.push_back(each.world.hash()); });
    return all;
  };
  const std::vector<std::uint64_t> expected = hashes(play);
  EXPECT_EQ(hashes(loaded), expected);
  must(play.world.restore(snapshot));
  EXPECT_EQ(hashes(play), expected);
}

TEST(LongSearch, EndsThoughDiscsChangeInEveryTick) {
  Play play(pillars(""), {.path_budget = 1000});
  DiscId disc = must(play.world.add_disc({100, 100}, 1));
  play.run(60, [&] {
    must(play.world.remove_disc(disc));
    disc = must(play.world.add_disc({100, 100}, 1));
  });
  EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
}

TEST(LongSearch, IsNotNeededForAGoalThatDiscsShutIn) {
  Play play(pillars(""));
  must(play.world.set_gate("door", true));
  for (int i = 0; i < 12; ++i)
    must(play.world.add_disc({65.5F + 2 * std::cos(i * 0.5236F), 4.5F + 2 * std::sin(i * 0.5236F)}, 0.6F));
  play.step();
  EXPECT_FALSE(is_searching(play));
  EXPECT_THAT(play.run(0.1).ticks("done move_to failure unreachable"), testing::Contains(2U));
}

TEST(RouteReview, SearchesAgainOnlyForThoseWhomAChangeTouches) {
  std::vector<std::string> rows(40, std::string(60, '.'));
  for (int y = 0; y < 40; ++y) rows[y][30] = y == 3 || y == 8 || y == 35 ? '.' : '#';
  Play play(grid_of(rows) + R"(  gates: {door: {box: [[30, 3], [31, 4]]}}
kinds: {walker: {body: {speed: 1}}}
actors:
  - {name: north, kind: walker, at: [2, 1], brain: {move_to: [58, 1]}}
  - {name: south, kind: walker, at: [2, 38], brain: {move_to: [58, 38]}}
)");
  const Simulation& sim = Internals::view(play.world);
  const auto door_of = [&](const char* name) {
    return motion::route_ahead(sim.state, play.id(name).index).front().at.y;
  };
  // A search would bring this up to date.
  Vec2& mark = Internals::simulation(play.world).state.routes[play.id("south").index].planned_goal;
  play.run(1);
  mark.x += 0.01F;
  const Vec2 marked = mark;
  must(play.world.set_gate("door", false));
  EXPECT_GT((play.step(), door_of("north")), 7);
  must(play.world.set_gate("door", true));
  EXPECT_LT((play.step(), door_of("north")), 5);
  const DiscId disc = must(play.world.add_disc({30.5, 3.5}, 0.5F));
  EXPECT_GT((play.step(), door_of("north")), 7);
  must(play.world.remove_disc(disc));
  play.step();
  EXPECT_EQ(mark, marked);
}

TEST(Discs, AreSteppedRoundOnTheWayWhenTheyAreMany) {
  Play play(R"(
level: {size: [120, 20]}
kinds: {walker: {brain: [{move_to: [118, 10]}, idle]}}
actors: [{name: it, kind: walker, at: [2, 10]}]
)");
  Random random;
  std::vector<Vec3> discs;
  for (int i = 0; i < 200; ++i) {
    const float x = random.between(6, 114);
    discs.push_back({x, random.between(0, 20)});
    must(play.world.add_disc(discs.back(), 0.5F));
  }
  play.run(45, [&] {
    for (const Vec3 disc : discs) ASSERT_GT(apart(play.at("it"), disc), 0.85F);
  });
  EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
}

}  // namespace
}  // namespace skulk::test
