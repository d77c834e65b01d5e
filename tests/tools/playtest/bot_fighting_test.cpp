// How bots attack, and what they know.
#include <fmt/format.h>

#include <cmath>

#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;

std::string range_scene(const std::string& player, const std::string& bots, const std::string& dummy = "health: 9000") {
  return fmt::format(R"(level: {{size: [40, 40]}}
kinds:
  player: {{team: players, {}}}
  dummy: {{{}}}
actors: [{{name: player, kind: player, at: [10, 20]}}, {{name: dummy, kind: dummy, at: [22, 20]}}]
playtest: {{bots: {}}}
)",
                     player, dummy, bots);
}

struct Blow {
  std::uint32_t tick = 0;
  std::string name;
  float distance = 0;
};

/// The player's events of one type in the first run, with how far the dummy was then.
std::vector<Blow> played(const std::string& yaml, EventType type, std::uint32_t seconds = 20) {
  std::vector<Blow> blows;
  must(tools::replay_finding(playtest_of(yaml), {}, {.tick = 60 * seconds}, [&](World& world) {
    const ActorId player = must(world.find("player"));
    const Vec3 here = must(world.info(player)).pose.position;
    const Vec3 there = must(world.info(must(world.find("dummy")))).pose.position;
    for (const Event& event : world.events()) {
      if (event.type == type && event.actor == player)
        blows.push_back({world.tick(), std::string(event.name), std::hypot(here.x - there.x, here.y - there.y)});
    }
  }));
  return blows;
}

std::vector<std::uint32_t> gaps_between(const std::vector<Blow>& blows) {
  std::vector<std::uint32_t> gaps;
  for (std::size_t i = 1; i < blows.size(); ++i) gaps.push_back(blows[i].tick - blows[i - 1].tick);
  return gaps;
}

const std::string sword = "strikes: {sword: {damage: 7, range: 2, windup: 0.25, recover: 0.75}}";
const std::string bow = "strikes: {bow: {range: 10, recover: 0.5, projectile: {speed: 30}}}";

TEST(FightingBots, TheyKeepToAStrikesRangeAndTimes) {
  const std::vector<Blow> hits = played(range_scene(sword, "charge"), EventType::hit);
  ASSERT_GE(hits.size(), 15U);
  EXPECT_LE(hits[0].distance, 2);
  EXPECT_THAT(gaps_between(hits), Each(60U));
}

TEST(FightingBots, TheyUseStatsAsTheyAreNow) {
  const std::string player =
      "vars: {rank: 2}, body: {speed: 3 * rank}, strikes: {sword: {range: 2, recover: 1 / rank}}";
  const std::vector<Blow> hits = played(range_scene(player, "charge"), EventType::hit);
  ASSERT_GE(hits.size(), 15U);
  EXPECT_LT(hits[0].tick, 130U);
  EXPECT_THAT(gaps_between(hits), Each(30U));
}

TEST(FightingBots, ABrainThatAttacksOnTheKeyIsPlayedByItAlone) {
  for (const std::string brain :
       {"{priority: [{if: got(action), strike: sword}, idle]}",
        "{machine: {states: {a: {do: idle, go: [{to: b, if: got(action)}]}, b: {do: {cue: raise}, next: c}, "
        "c: {do: {strike: sword}, next: a}}}}"}) {
    const std::string scene = range_scene(fmt::format("{}, sight: 9, brain: {}", sword, brain), "charge");
    const std::vector<Blow> hits = played(scene, EventType::hit);
    EXPECT_GE(hits.size(), 12U) << brain;
    EXPECT_THAT(gaps_between(hits), Each(Ge(60U))) << brain;
    EXPECT_EQ(report_on(scene, 1, 1).weapons.at(0).use, "action") << brain;
  }
}

TEST(FightingBots, ABrainThatAttacksUnaskedIsNotDoubled) {
  const std::string player = sword + ", sight: 9, brain: {if: sees and distance < 2, strike: sword}";
  const std::vector<Blow> hits = played(range_scene(player, "charge"), EventType::hit);
  EXPECT_GE(hits.size(), 12U);
  EXPECT_THAT(gaps_between(hits), Each(Ge(60U)));
}

TEST(FightingBots, TheReportNamesTheWeapon) {
  const auto text_with = [](const std::string& player) {
    const tools::PlaytestReport report = report_on(range_scene(player, "charge", "health: 50"), 1, 15);
    EXPECT_EQ(figure_named(report, "deaths of dummy").mean, 1) << player;
    return tools::playtest_text({&report, 1});
  };
  EXPECT_THAT(text_with("health: 1"), HasSubstr("player has no strikes, so bots attacked with an assumed weapon"));
  EXPECT_THAT(text_with(sword + ", brain: {if: got(action), cue: whistle}"),
              HasSubstr("bots attacked as player with its own strikes: sword\n"));
  EXPECT_THAT(text_with("sight: 9, brain: {if: got(action), damage: 10}"),
              HasSubstr("bots attacked as player by the signal `action`\n"));
}

TEST(FightingBots, OneThatCirclesKeepsItsRange) {
  const std::vector<Blow> shots = played(range_scene(bow, "circle"), EventType::shot);
  ASSERT_GE(shots.size(), 30U);
  for (const Blow& shot : shots) {
    EXPECT_GT(shot.distance, 4);
    EXPECT_LE(shot.distance, 10.1);
  }
}

TEST(FightingBots, TheyNeitherShootNorSeeThroughWalls) {
  const auto behind = [](const std::string& wall) {
    return grid_of({"...." + wall + "..", "...." + wall + ".."}) + "kinds:\n  player: {team: players, " + bow + R"(}
  dummy: {health: 9000}
actors: [{name: player, kind: player, at: [1, 1]}, {name: dummy, kind: dummy, at: [6, 1]}]
playtest: {bots: [charge, circle, corner]}
)";
  };
  EXPECT_THAT(played(behind("#"), EventType::strike), IsEmpty());
  EXPECT_GT(played(behind("."), EventType::strike).size(), 20U);
}

TEST(FightingBots, TheyStepAwayFromSomeProjectiles) {
  const auto accuracy_at = [](const std::string& speed) {
    const std::string scene = R"(level: {size: [40, 40]}
kinds:
  player: {team: players}
  turret:
    sight: 99
    strikes: {bolt: {range: 60, recover: 2, projectile: {lead: 1, speed: )" +
                              speed + R"(}}}
    brain: {if: target.speed == 0 and distance > 12, strike: bolt}
actors: [{kind: player, at: [1, 1]}, {kind: turret, at: [20, 20]}]
playtest: {bots: corner}
)";
    return figure_named(report_on(scene, 4, 60), "accuracy of turret with bolt").mean;
  };
  EXPECT_GT(accuracy_at("900"), 95);
  EXPECT_THAT(accuracy_at("25"), testing::AllOf(Ge(20), testing::Le(65)));
}

TEST(FightingBots, TheyFleeWhenBadlyHurt) {
  const auto escapes_with = [](const std::string& health) {
    const std::string scene = R"(level: {size: [40, 40]}
kinds:
  player: {team: players, health: )" +
                              health + R"(}
  trap: {sight: 9, strikes: {spike: {damage: 70, range: 3}}, brain: [{wait: 1}, {strike: spike}, idle]}
actors: [{name: player, kind: player, at: [18, 20]}, {name: trap, kind: trap, at: [20, 20]}]
playtest: {bots: [charge, hide], rules: [{never: distance_to(trap) > 6, actor: player}]}
)";
    // Even runs begin with a charge, which lasts 6 s or more.
    const tools::RunStats stats = must(tools::play_runs(playtest_of(scene), {.sweep = {16, 1, 5}, .shards = 2}));
    return stats.occurrences.empty() ? 0 : stats.occurrences[0].runs;
  };
  EXPECT_EQ(escapes_with("1000"), 0U);
  EXPECT_GE(escapes_with("100"), 3U);
}

TEST(FightingBots, ThePlaytesterKeepsTheHealthThatAGameWould) {
  const tools::PlaytestReport report = report_on(range_scene(sword, "charge", "health: {max: 21, by: host}"), 1, 15);
  EXPECT_NEAR(figure_named(report, "time to kill dummy").mean, 2, 0.1);
  EXPECT_NEAR(figure_named(report, "enemies killed a minute").mean, 4, 0.1);
  EXPECT_THAT(report.weapons.at(0).strikes, ElementsAre("sword"));
}

}  // namespace
}  // namespace skulk::test
