// Playtests of levels that change.
#include <fmt/format.h>

#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A player behind a row of crates in a corridor.
std::string barred_corridor(const std::string& crate, const std::string& when_blocked) {
  return fmt::format(R"(level: {{size: [30, 2]}}
kinds:
  player: {{team: players}}
  crate: {{obstacle: [1, 2], {}}}
  zombie:
    passes: {{crate: 5}}
    strikes: {{claw: {{range: 1, recover: 0.3}}}}
    brain: {{fallback: [[{{target: player}}, chase], {}]}}
actors:
  - {{name: player, kind: player, at: [28, 1]}}
  - {{kind: zombie, at: [2, 1]}}
  - {{name: box, kind: crate, at: [6, 1]}}
playtest: {{bots: []}}
)",
                     crate, when_blocked);
}

const std::string claw_it = "{strike: {name: claw, at: obstacle}}";

TEST(PlaytestLevelChanges, BreakingWhatBlocksIsNoFaultHoweverLongItTakes) {
  EXPECT_THAT(complaints(report_on(barred_corridor("health: 500", claw_it), 1)), IsEmpty());
}

TEST(PlaytestLevelChanges, DoingNothingThatHelpsIsReported) {
  const auto reported =
      Contains(AllOf(HasSubstr("keeps_failing"), HasSubstr("nothing is done about the obstacle box")));
  EXPECT_THAT(complaints(report_on(barred_corridor("health: 5", "{wait: 1}"), 1)), reported);
  EXPECT_THAT(complaints(report_on(barred_corridor("", claw_it), 1)), reported);
}

TEST(PlaytestLevelChanges, AnObstacleIsNoPlayerAndNoEnemyAndMayStandInAWall) {
  const std::string scene = R"(level: {size: [12, 12]}
kinds:
  player: {team: players, strikes: {axe: {range: 9}}}
  crate: {health: 1, obstacle: [1, 1]}
  fence: {extends: crate, team: players}
actors: [{kind: player, at: [2, 2]}, {kind: crate, at: [5, 5]}, {kind: crate, at: [-2, 5]}, {kind: fence, at: [8, 8]}]
playtest:
  rules: [{always: health == 1, actor: crate}, {always: x == 8, actor: fence}, {never: {strike: axe}}, {never: {hit: axe}}]
)";
  EXPECT_THAT(complaints(report_on(scene)), IsEmpty());
}

TEST(PlaytestLevelChanges, ABotStopsAtWhatItsKindPasses) {
  const std::string scene = R"(level: {size: [30, 3], gates: {door: {box: [[6, 0], [7, 3]], open: false}}}
kinds:
  player: {team: players, passes: {door: 1, crate: 1}}
  crate: {obstacle: [1, 3]}
actors: [{name: player, kind: player, at: [10, 1.5]}, {kind: crate, at: [14, 1.5]}]
playtest: {bots: [explore], rules: [{always: x > 7 and x < 13.5, actor: player}]}
)";
  EXPECT_THAT(complaints(report_on(scene, 3)), IsEmpty());
}

TEST(PlaytestLevelChanges, BotsAndWalkersGoOnWhileTilesAndObstaclesComeAndGo) {
  const std::string scene = R"(level: {size: [40, 20]}
kinds:
  player: {team: players, body: {jump: 2}}
  walker: {body: {by: host}, brain: {roam: 30}}
  crate: {obstacle: [2, 1], brain: [{wait: 0.7}, despawn]}
actors: [{name: player, kind: player, at: [3, 3]}, {kind: walker, at: [30, 10], count: 4, scatter: 3}]
playtest:
  bots: [explore]
  script: [{spawn: crate, at: [12, 10], every: 1}, {tiles: "~/~/~/~/~/~/~/~", at: [20, 0], time: 0.1}]
)";
  EXPECT_THAT(complaints(report_on(scene, 3)), IsEmpty());
}

TEST(PlaytestLevelChanges, WhatAScriptHasDugOpenIsNeitherSafeNorShutIn) {
  const auto findings = [](const std::string& script) {
    return complaints(report_on(grid_of(std::vector<std::string>(5, "......###......")) + R"(
kinds:
  player: {team: players}
  zombie: {health: 5, strikes: {claw: {range: 1}}, brain: {priority: [{if: sees, strike: claw}, idle]}}
actors: [{kind: player, at: [2.5, 2.5]}]
spawners: [{kind: zombie, at: [12, 2], waves: [1]}]
playtest: {bots: [], script: [)" + script +
                                    "]}\n",
                                1, 15));
  };
  EXPECT_THAT(findings(""), AllOf(Contains(HasSubstr("safe_spot")), Contains(HasSubstr("endless_wave"))));
  EXPECT_THAT(findings("{tiles: .../..., at: [6, 1]}"),
              AllOf(Not(Contains(HasSubstr("safe_spot"))), Not(Contains(HasSubstr("endless_wave")))));
}

}  // namespace
}  // namespace skulk::test
