// Guards that pause on their rounds, pick and sweep are no fault.
#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

std::string corridor(const std::string& brain) {
  return grid_of({".......#.......", ".......#.......", "###.#######.###", "...............", "..............."}) +
         R"(kinds:
  thief: {team: players, body: {speed: 5}}
  guard:
    sight: {cones: [{range: 3, fov: 160}, {range: 8, fov: 50}], notice: 0.5, memory: 30, notices: [allies]}
    vars: {mate: {type: actor}}
    brain: )" +
         brain + R"(
actors:
  - {name: player, kind: thief, at: [9, 4]}
  - {kind: guard, at: [2, 4]}
)";
}

/// A bot may stand on a patrol's point, or always be found.
auto only_warnings() {
  return testing::Each(testing::AnyOf(testing::StartsWith("blocked"), testing::StartsWith("never_reached")));
}

TEST(StealthPlaytest, APatrolThatPausesIsNotStuck) {
  const std::string brain = "{patrol: {points: [[2, 4], [6, 4]], at_each: [{face: 90}, {wait: 9}, {face: 270}]}}";
  EXPECT_THAT(complaints(report_on(corridor(brain))), only_warnings());
}

TEST(StealthPlaytest, ASweepOrAPickMayFindNobody) {
  for (const char* brain : {"[{fallback: [{sweep: {within: 2}}, {wait: 1.5}]}, {wait: 1.5}]",
                            "[{fallback: [{sweep: {within: 30}}, {wait: 1.5}]}, {wait: 1.5}]",
                            "{fallback: [{pick: {into: mate, among: allies, within: 5}}, {wait: 1.5}]}"}) {
    EXPECT_THAT(complaints(report_on(corridor(brain))), only_warnings()) << brain;
  }
}

TEST(StealthPlaytest, SweepersDoNotJitter) {
  const std::string rooms = ".......#.......#.......";
  const std::string hall(rooms.size(), '.');
  const std::string scene = grid_of({rooms, rooms, rooms, "###.#######.#######.###", hall, hall, hall}) + R"(kinds:
  thief: {team: players, body: {speed: 5}}
  guard:
    sight: {cones: [{range: 3, fov: 160}, {range: 10, fov: 50}], notice: 0.6, memory: 30}
    brain:
      machine:
        states:
          round: {do: {patrol: [[2, 5], [20, 5]]}, go: [{to: chase, if: sees}]}
          chase: {do: [{chase: {stop_at: 1.2}}, {wait: 1}], go: [{to: hunt, if: not sees and time_in_state > 1}]}
          hunt: {do: {sweep: 25}, next: chase, on_fail: round}
actors: [{name: player, kind: thief, at: [9, 5]}, {kind: guard, at: [3, 5]}, {kind: guard, at: [2, 6]}]
)";
  EXPECT_THAT(complaints(report_on(scene, 20, 60)), testing::Each(testing::Not(testing::StartsWith("jitter"))));
}

}  // namespace
}  // namespace skulk::test
