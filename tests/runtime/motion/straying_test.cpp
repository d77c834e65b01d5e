#include "runtime/sim/population.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

/// Walls stand from the top and from the bottom in turn, 8 m apart.
std::string slalom(int length) {
  std::vector<std::string> rows(12, std::string(length, '.'));
  for (int wall = 1; 8 * wall < length; ++wall) {
    for (int row = 0; row < 8; ++row) rows[wall % 2 == 1 ? row : row + 4][8 * wall] = '#';
  }
  return grid_of(rows) + "kinds: {walker: {body: {speed: 6}, brain: {sequence: [{move_to: [" +
         std::to_string(length - 2) + ", 6]}, idle]}}}\nactors: [{name: it, kind: walker, at: [2, 2]}]\n";
}

/// The steps of search that it takes to go on after being shoved back behind the first wall.
std::int64_t work_after_shove(Play& play) {
  Simulation& sim = Internals::simulation(play.world);
  while (play.at("it").x < 12 && play.world.tick() < 600) play.step();
  put_body(sim, play.id("it").index, {6, 2, 0});
  std::int64_t work = 0;
  play.run(3, [&] { work += sim.state.world().path_budget - sim.state.world().path_credit; });
  return work;
}

TEST(Straying, CostsTheSameHoweverFarTheGoalIs) {
  Play near(slalom(48));
  Play far(slalom(240));
  const std::int64_t work = work_after_shove(near);
  EXPECT_GT(work, 0);
  EXPECT_LT(work_after_shove(far), work * 3 / 2);
  for (Play* play : {&near, &far}) {
    play->run(70);
    EXPECT_THAT(play->all("done move_to"), testing::ElementsAre(testing::StartsWith("done move_to success")));
  }
  EXPECT_LT(apart(far.at("it"), {238, 6}), 0.2F);
}

}  // namespace
}  // namespace skulk::test
