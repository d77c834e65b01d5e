// What `why` says of closed gates, obstacles, changed tiles and jumps.
#include "tools/why/asked.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string passage(const std::string& level, const std::string& more_actors) {
  return "level: {size: [20, 2]" + level + R"(}
kinds:
  crate: {obstacle: [1, 2]}
  walker: {passes: {crate: 12)" +
         (level.empty() ? "" : ", door: 3") + R"(}, brain: {fallback: [{move_to: [18, 1]}, idle]}}
actors: [{name: it, kind: walker, at: [2, 1]})" +
         more_actors + "]";
}

TEST(WhyWays, ARouteLeadsToAnObstacleWhichThenStopsIt) {
  Asked asked(passage("", ", {name: box, kind: crate, at: [10, 1]}"), 0.5);
  EXPECT_THAT(asked.why(),
              AllOf(HasSubstr("Its route leads to the obstacle box, which counts as 12 m; it will stop at [9."),
                    Not(HasSubstr("stopped"))));
  asked.run(4);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("It has been stopped by the obstacle box, which counts as 12 m."),
                                 HasSubstr("failed at move_to: blocked by the obstacle box")));
  EXPECT_THAT(asked.why_not("move_to"), HasSubstr("the obstacle box was in its way"));
  must(asked.play.world.despawn(asked.play.id("box")));
  EXPECT_THAT(asked.why(), Not(HasSubstr("stopped")));
}

TEST(WhyWays, AGateIsNamed) {
  const Asked asked(passage(", gates: {door: {box: [[6, 0], [7, 2]], open: false}}", ""), 3);
  EXPECT_THAT(asked.why(), HasSubstr("It has been stopped by the closed gate 'door', which counts as 3 m."));
}

TEST(WhyWays, AnObstacleOrANewWallHidesATarget) {
  Asked asked(duel("idle", "sight: 9"), 0.1);
  World& world = asked.play.world;
  const std::vector<Vec3> plank{{-0.1F, -3}, {0.1F, -3}, {0.1F, 3}, {-0.1F, 3}};
  const ObstacleId id = must(world.add_obstacle({plank, {21.5F, 20}, 0, 2, true}));
  asked.run(0.5);
  EXPECT_THAT(asked.sight().answer, HasSubstr("hidden by an obstacle of the game's at [21.4, 20]"));
  must(world.remove_obstacle(id));
  must(world.set_tiles({21, 18}, "#/#/#/#"));
  EXPECT_THAT(asked.sight().answer, HasSubstr("hidden by a tile that has become a wall at [21, 20]"));
}

TEST(WhyWays, ABodyIsInMidJump) {
  Asked asked(grid_of(std::vector<std::string>(3, "....~~....")) + R"(
kinds: {frog: {body: {jump: 2.5}, brain: [{move_to: [9, 1.5]}, idle]}}
actors: [{name: it, kind: frog, at: [1, 1.5]}])",
              0.1);
  for (int i = 0; i < 40 && asked.play.count("jump") == 0; ++i) asked.run(0.1);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("It is in mid-jump from [3."), HasSubstr("it jumped 2.")));
  asked.run(2);
  EXPECT_THAT(asked.why(), Not(HasSubstr("mid-jump")));
}

}  // namespace
}  // namespace skulk::test
