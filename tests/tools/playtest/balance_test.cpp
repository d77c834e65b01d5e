// The figures of a fight whose course is known.
#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

/// The archer hits once a second from 0.5 s on. The medic heals once, so the tenth hit kills.
const std::string execution = R"(level: {size: [40, 40]}
kinds:
  player: {team: players, health: 90}
  medic: {team: neutral, brain: [{wait: 3}, {heal: {who: player, amount: 10}}, idle]}
  archer:
    sight: 20
    strikes: {bow: {damage: 10, range: 20, windup: 0.4, recover: 0.6, projectile: {speed: 50}}}
    brain: {if: sees, strike: bow}
  director: {body: none}
actors:
  - {name: player, kind: player, at: [5, 5]}
  - {kind: archer, at: [10, 5]}
  - {kind: archer, at: [35, 35]}
  - {kind: medic, at: [5, 30]}
  - {kind: director, at: [5, 6]}
playtest: {bots: []}
)";

TEST(Balance, AFightIsMeasured) {
  const tools::PlaytestReport report = report_on(execution, 2, 24);
  const auto mean_of = [&](const std::string& name) { return figure_named(report, name).mean; };
  EXPECT_NEAR(mean_of("time to kill player"), 9.1, 0.2);
  EXPECT_NEAR(mean_of("survival time"), 9.7, 0.3);
  EXPECT_EQ(mean_of("deaths of players"), 1);
  EXPECT_EQ(mean_of("damage dealt by archer with bow"), 100);
  EXPECT_EQ(mean_of("damage taken by player"), 100);
  EXPECT_EQ(mean_of("damage to player by archer with bow"), 100);
  EXPECT_EQ(mean_of("accuracy of archer with bow"), 100);
  EXPECT_EQ(mean_of("healing by medic"), 10);
}

TEST(Balance, PressureIsOfLivingPlayers) {
  const std::vector<tools::Pressure> pressure = report_on(execution, 2, 24).pressure;
  ASSERT_EQ(pressure.size(), 12U);
  EXPECT_EQ(pressure[1].from, 2);
  EXPECT_EQ(pressure[1].to, 4);
  EXPECT_EQ(pressure[1].damage, 10);
  EXPECT_EQ(pressure[1].near, 1);
  EXPECT_EQ(pressure[1].players, 1);
  EXPECT_EQ(pressure[6].damage, std::nullopt);
  EXPECT_EQ(pressure[6].players, 0);
}

TEST(Balance, AShotCountsWhenItsOwnerIsLongGone) {
  const tools::PlaytestReport report =
      report_on(duel("[{wait: 0.5}, {strike: orb}, despawn]",
                     "sight: 9, strikes: {orb: {damage: 6, range: 9, projectile: {speed: 1, count: 4, spread: 360}}}") +
                    "playtest: {bots: []}\n",
                1, 12);
  EXPECT_EQ(figure_named(report, "damage dealt by enemy with orb").mean, 6);
  EXPECT_EQ(figure_named(report, "accuracy of enemy with orb").mean, 25);
}

TEST(Balance, ARunWithoutDamageCountsAsZero) {
  const tools::PlaytestReport report =
      report_on(duel("{random: [idle, [{damage: {who: player, amount: 8}}, idle]]}") + "playtest: {bots: []}\n", 40, 1);
  const tools::Figure damage = figure_named(report, "damage dealt by enemy with damage");
  EXPECT_EQ(damage.runs, 40U);
  EXPECT_EQ(damage.low, 0);
  EXPECT_EQ(damage.high, 8);
}

TEST(Balance, EveryFormOfTheReportShowsIt) {
  std::vector reports{report_on(execution, 1, 24), report_on(execution, 1, 24)};
  reports[0].variant = "easy";
  reports[1].variant = "<hard>";
  EXPECT_THAT(tools::playtest_text(reports),
              AllOf(HasSubstr("time to kill player"), testing::ContainsRegex("damage taken a second, easy +10 +10 ")));
  EXPECT_THAT(tools::playtest_json(reports),
              AllOf(HasSubstr(R"("measure":"damage_to","kind":"archer","strike":"bow","victim":"player")"),
                    HasSubstr(R"({"from":2,"to":4,"players":1,"damage":10,"near":1})")));
  EXPECT_THAT(must(tools::playtest_html("fight", reports)),
              AllOf(HasSubstr("<title>2 to 4 s: 10</title>"), HasSubstr("</span> &lt;hard&gt;"),
                    testing::Not(HasSubstr("<hard>"))));
}

TEST(Balance, FiguresAboutUnknownKindsAreRefused) {
  const scene::Playtest playtest = playtest_of(execution);
  tools::RunStats stats = must(tools::play_runs(playtest, {.sweep = {1, 1, 2}}));
  stats.combat.at(0).key.kind = 99;
  EXPECT_FALSE(tools::make_report(playtest, {1, 1, 2}, stats));
}

}  // namespace
}  // namespace skulk::test
