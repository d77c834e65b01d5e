#include "runtime/sim/simulation.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

/// All think in every tick, and so ask for a path round the wall in the first.
std::string stampede(int count) {
  std::vector<std::string> rows(60, std::string(80, '.'));
  for (int row = 0; row < 56; ++row) rows[row][60] = '#';
  return grid_of(rows) + "kinds: {walker: {rate: 60, brain: {move_to: [75, 5]}}}\n" +
         "actors: [{kind: walker, at: [25, 25], scatter: 24, count: " + std::to_string(count) + "}]\n";
}

/// How many paths are found in each tick, until nobody waits for one.
std::vector<std::size_t> served(int count, std::uint32_t budget) {
  Play play(stampede(count), {.path_budget = budget});
  const Vector<Slot>& queue = Internals::view(play.world).state.path_queue;
  std::vector<std::size_t> counts;
  for (auto waiting = static_cast<std::size_t>(count); waiting > 0 && counts.size() < 5000; waiting = queue.size()) {
    play.step();
    counts.push_back(waiting - std::min(waiting, queue.size()));
  }
  return counts;
}

TEST(PathBudget, ATickInWhichManyAskSearchesLess) {
  const std::vector<std::size_t> counts = served(800, 2000);
  ASSERT_GT(counts.size(), 3U);
  EXPECT_GT(counts[0], 0U);
  EXPECT_LT(2 * counts[0], counts[2]);
}

TEST(PathBudget, AFewAreServedAtOnce) { EXPECT_THAT(served(20, WorldDef().path_budget), testing::ElementsAre(20U)); }

TEST(PathBudget, TheLeastServesEveryoneInTheEnd) { EXPECT_LT(served(8, 1).size(), 5000U); }

}  // namespace
}  // namespace skulk::test
