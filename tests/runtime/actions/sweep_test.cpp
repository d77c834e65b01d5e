// Guards who hunt a lost thief through rooms.
#include "support/play.hpp"

namespace skulk::test {
namespace {

/// They see the thief in the corridor, and then it is at `hideout`. The last room is sealed.
Play hunt(int guards, Vec3 hideout, const std::string& sight = "") {
  Play play(grid_of({".......#.......#.......#.......#...", ".......#.......#...#...#.......#...",
                     ".......#.......#...#...#.......#...", ".......#.......#.......#.......#...",
                     "###.#######.#######.#######.#######", "...............................####",
                     "...............................####"}) +
            R"(kinds:
  thief: {team: players, body: {speed: 5}}
  guard: {sight: {range: 10, fov: 100)" +
            sight + R"(}, brain: [{wait: 2}, {fallback: [{sweep: 40}, idle]}, idle]}
actors:
  - {name: thief, kind: thief, at: [15, 6]}
  - {kind: guard, at: [9, 6], scatter: 1, count: )" +
            std::to_string(guards) + "}\n");
  play.run(1.5);
  must(play.world.teleport(play.id("thief"), hideout));
  return play;
}

TEST(Sweep, FindsTheThiefInEveryCornerThatItCouldReach) {
  for (const char* sight : {"", ", notice: 1"}) {
    for (const float x : {0.5F, 6.5F, 8.5F, 14.5F, 16.5F, 22.5F, 24.5F, 30.5F}) {
      for (const float y : {0.5F, 3.5F})
        EXPECT_EQ(hunt(1, {x, y}, sight).run(90).count("done sweep success"), 1) << x << ", " << y << sight;
    }
  }
}

TEST(Sweep, FailsWhenNothingIsLeftAndSoonerWithAllies) {
  const std::vector<std::uint32_t> alone = hunt(1, {33, 2}).run(120).ticks("done sweep failure lost");
  const std::vector<std::uint32_t> together = hunt(3, {33, 2}).run(120).ticks("done sweep failure lost");
  ASSERT_EQ(alone.size(), 1);
  ASSERT_EQ(together.size(), 3);
  EXPECT_LT(together.back(), alone[0] * 0.6);
}

TEST(Sweep, FailsAtOnceWithNoPlaceToBeginFrom) {
  EXPECT_EQ(Play(duel("[sweep, idle]")).run(0.05).count("done sweep failure lost"), 1);
}

}  // namespace
}  // namespace skulk::test
