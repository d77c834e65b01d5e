#include <map>

#include "runtime/base/random.hpp"
#include "support/grid.hpp"
#include "support/play.hpp"

namespace skulk::test {

TEST(RandomLevels, EveryMovementActionEndsAndNobodyIsEverInsideAWall) {
  for (std::uint64_t seed = 1; seed <= 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random = Random::stream(seed, 0);
    Grid grid{std::vector<std::string>(14, std::string(14, '.'))};
    for (std::uint64_t walls = 10 + 4 * seed; walls > 0; --walls) {
      const std::uint32_t cell = random.below(14 * 14);
      if (cell / 14 > 2 || cell % 14 > 2) grid.rows[cell / 14][cell % 14] = walls % 5 == 0 ? '~' : '#';
    }
    const float radius = random.between(0.15F, 0.49F);
    const std::string acceleration = std::to_string(random.between(3, 60));
    Play play(grid_of(grid.rows) + R"(
kinds:
  post: {team: players, body: {radius: )" +
                  std::to_string(radius) + R"(}}
  walker:
    body: {speed: 4, radius: )" +
                  std::to_string(radius) + ", acceleration: " + acceleration + R"(}
    sight: {range: 30, through_walls: true}
    brain:
      random: [{roam: {radius: 20}}, {move_to: [7.5, 7.5]}, wander, {flee: {distance: 7}}, {chase: {stop_at: 2}}, beeline, ram, {search: {count: 1}}]
actors: [{kind: post, at: [1, 1], count: 1, scatter: 20}, {kind: walker, at: [1, 1], count: 8, scatter: 20}]
)",
              {.seed = seed});
    play.run(90, [&] { ASSERT_TRUE(grid.fits_all(play.world, 0.93F * radius)) << play.world.tick(); });

    std::map<std::string, std::uint32_t> began;
    for (const Happening& each : play.log) {
      if (each.what.starts_with("start")) began[each.actor] = each.tick;
      if (each.what.starts_with("done")) began.erase(each.actor);
    }
    // In a jam an action may wait 20 s for each step forward, so the bound is generous.
    for (const auto& [actor, tick] : began) EXPECT_GT(tick, 30 * 60) << actor;
    EXPECT_GT(play.count("done"), 50);
  }
}

}  // namespace skulk::test
