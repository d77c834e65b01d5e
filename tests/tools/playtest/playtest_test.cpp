#include <fmt/format.h>

#include "tools/playtest/shard.hpp"
#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Its guards run straight into the wall.
const std::string walled_yard =
    grid_of({"............", "......#.....", "......#.....", "......#.....", "......#.....", "............"}) + R"(
kinds:
  player: {team: players, health: 40}
  guard:
    sight: {range: 20, through_walls: true}
    strikes: {punch: {damage: 5, windup: 0.5, recover: 1}}
    brain: {name: hunt, do: [{beeline: {stop_at: 1.2}}, {strike: punch}]}
actors:
  - {name: player, kind: player, at: [5, 3]}
  - {kind: guard, at: [10, 2.5], count: 2, scatter: 1}
)";

std::string json_of(const tools::PlaytestReport& report) { return tools::playtest_json({&report, 1}); }

std::vector<tools::Shard> shards_of(const scene::Playtest& playtest, tools::Sweep sweep, std::uint32_t count) {
  std::vector<tools::Shard> shards;
  for (std::uint32_t i = 0; i < count; ++i) {
    const tools::RunStats stats = must(tools::play_runs(playtest, {.sweep = sweep, .shard = i, .shards = count}));
    shards.push_back(must(tools::load_shard(tools::save_shard({sweep, i, count, 1, {stats}}))));
  }
  return shards;
}

TEST(Playtest, ResultsDoNotDependOnTheThreadCount) {
  const scene::Playtest playtest = playtest_of(walled_yard);
  const auto with = [&](std::uint64_t seed, std::uint32_t threads) {
    return json_of(must(tools::run_playtest(playtest, {.sweep = {14, seed, 15}, .threads = threads})));
  };
  EXPECT_THAT(with(1, 1), HasSubstr(R"("kind":"stuck")"));
  EXPECT_EQ(with(1, 1), with(1, 4));
  EXPECT_NE(with(1, 1), with(2, 1));
}

TEST(Playtest, ProgressMayStopAllThreads) {
  tools::PlaytestOptions options{.sweep = {1000000, 1, 600}, .threads = 3};
  options.progress = [](double /*done*/) { throw std::runtime_error("stop"); };
  EXPECT_THROW(static_cast<void>(tools::run_playtest(playtest_of(walled_yard), options)), std::runtime_error);
}

TEST(Playtest, ShardsMergeToTheWholeInAnyOrder) {
  const scene::Playtest playtest = playtest_of(walled_yard);
  const tools::Sweep sweep{10, 3, 15};
  const std::string whole = json_of(must(tools::run_playtest(playtest, {.sweep = sweep})));
  for (const std::uint32_t count : {3U, 12U}) {
    std::vector<tools::Shard> shards = shards_of(playtest, sweep, count);
    std::swap(shards.front(), shards.back());
    EXPECT_EQ(json_of(must(tools::make_report(playtest, sweep, must(tools::merge_shards(shards)).variant_stats[0]))),
              whole);
  }
}

TEST(Playtest, ShardsThatDoNotMakeAWholeAreRefused) {
  const scene::Playtest playtest = playtest_of(walled_yard);
  const std::vector<tools::Shard> shards = shards_of(playtest, {3, 1, 1}, 3);
  const auto refusal = [](const std::vector<tools::Shard>& some) { return tools::merge_shards(some).error().message; };
  EXPECT_EQ(refusal({shards[0], shards[2]}), "shard 2/3 is missing");
  EXPECT_EQ(refusal({shards[0], shards[0]}), "shard 1/3 is there twice");
  EXPECT_THAT(refusal({shards[0], shards_of(playtest, {3, 2, 1}, 3)[1]}),
              HasSubstr("differ in their scene or options"));
  EXPECT_FALSE(tools::make_report(playtest_of(duel("idle")), {}, shards[0].variant_stats[0]));

  const Bytes bytes = tools::save_shard(shards[0]);
  for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(tools::load_shard({bytes.data(), size}));
}

TEST(Playtest, LikeFindingsAreMergedAndKeepTheSoonest) {
  const tools::PlaytestReport few = report_on(walled_yard, 7);
  const tools::PlaytestReport many = report_on(walled_yard, 21);
  ASSERT_THAT(complaints(many), ElementsAre(HasSubstr("stuck: guard#")));
  EXPECT_GT(many.findings[0].runs, few.findings[0].runs);
  EXPECT_GT(many.findings[0].count, many.findings[0].runs);
  EXPECT_LE(many.findings[0].moment->tick, few.findings[0].moment->tick);
}

TEST(Playtest, AFindingPlaysAgainToItsMoment) {
  const scene::Playtest playtest = playtest_of(walled_yard);
  const tools::PlaytestReport report = report_on(walled_yard);
  const tools::Finding::Moment moment = *report.findings.at(0).moment;
  const World world = must(tools::replay_finding(playtest, report.sweep, moment, [](World& /*now*/) {}));
  EXPECT_EQ(world.tick(), moment.tick);
  EXPECT_EQ(world.name(moment.actor), moment.actor_name);
  EXPECT_EQ(must(world.info(moment.actor)).pose.position, moment.at);
}

TEST(Playtest, AFindingCanBeAcceptedWithAReason) {
  const auto accepting = [](const std::string& keys) {
    return report_on(walled_yard + "playtest:\n  accept: {reason: They are meant to be dim., " + keys + "}\n");
  };
  const tools::PlaytestReport report = accepting("finding: stuck, actor: guard, in: hunt");
  EXPECT_EQ(report.errors(), 0U);
  EXPECT_EQ(report.findings.at(0).accepted, "They are meant to be dim.");
  EXPECT_THAT(report.notes, IsEmpty());
  EXPECT_EQ(accepting("finding: stuck, near: [6.5, 3], radius: 5").errors(), 0U);
  for (const char* other : {"finding: jitter", "finding: stuck, actor: player", "finding: stuck, in: strike",
                            "finding: stuck, near: [1, 1], radius: 1"}) {
    const tools::PlaytestReport unmoved = accepting(other);
    EXPECT_EQ(unmoved.errors(), 1U) << other;
    EXPECT_THAT(unmoved.notes, ElementsAre(HasSubstr("accepts was not found")));
  }
}

TEST(Playtest, OneThatStandsInTheWayIsNamed) {
  const std::string blockages = grid_of({"........"}) + R"(
kinds: {statue: {}, guard: {brain: {move_to: [7.5, 0.5]}}}
actors: [{kind: guard, at: [0.5, 0.5]}, {kind: statue, at: [4, 0.5]}]
)";
  const auto accepting = [&](const std::string& kind) {
    return complaints(
        report_on(blockages + "playtest: {accept: {finding: stuck, reason: Art., behind: " + kind + "}}\n", 1));
  };
  EXPECT_THAT(accepting("guard"), ElementsAre(HasSubstr("guard#1 is stuck behind statue#1 in move_to")));
  EXPECT_THAT(accepting("statue"), IsEmpty());
}

TEST(Playtest, MistakesInItsKeysNameThePlaceAndTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"{bots: [hid]}", "there is no bot 'hid'"},
      {"{team: heroes}", "no kind is on the team 'heroes'"},
      {"{rules: [{eventually: sees, actor: guard}]}", "a rule takes `always` or `never`"},
      {"{rules: [{never: {state: flee}}]}", "the scene has no state 'flee'"},
      {"{accept: [{finding: stuck}]}", "reason"},
      {"{accept: [{finding: stuck, reason: ''}]}", "reason"},
      {"{accept: [{finding: stuk, reason: x}]}", "stuk"},
      {"{accept: [{finding: stuck, reason: x, actor: gard}]}", "gard"},
  };
  for (const auto& [keys, message] : cases) {
    const scene::Loaded loaded =
        scene::load_text(fmt::format("skulk: 1\nplaytest: {}\n{}", keys, walled_yard), "test.yaml", {.tests = true});
    ASSERT_FALSE(loaded.pack) << keys;
    EXPECT_EQ(loaded.diagnostics[0].line, 2U) << keys;
    EXPECT_THAT(loaded.diagnostics[0].message, HasSubstr(message));
  }
}

TEST(Playtest, BalanceAndCoverageAreMeasured) {
  const tools::PlaytestReport report =
      report_on(duel(R"({machine: {states: {rest: {do: {wait: 3}, next: hit}, hit: {do: {strike: zap}, next: rest}}}})",
                     "sight: {range: 5}, strikes: {zap: {damage: 10, range: 5, windup: 0.5, recover: 0.5}}") +
                    "playtest: {bots: []}\n",
                2, 60);
  EXPECT_NEAR(figure_named(report, "damage taken a minute").mean, 150, 10);
  EXPECT_LT(figure_named(report, "time to be seen").high, 0.2);
  EXPECT_NEAR(figure_named(report, "time in an enemy's sight").low, 100, 1);
  EXPECT_NEAR(figure_named(report, "enemy in rest").median, 75, 2);
  ASSERT_EQ(report.brains.size(), 1U);
  EXPECT_EQ(report.brains[0].reached(), 5U);
  EXPECT_EQ(report.brains[0].rows[1].starts, 30U);
}

TEST(Playtest, AHistogramGivesItsSpread) {
  tools::Histogram histogram;
  for (int i = 100; i >= 1; --i) histogram.add(i);
  EXPECT_EQ(histogram.mean(), 50.5);
  EXPECT_EQ(histogram.quantile(0.1), 10);
  EXPECT_EQ(histogram.quantile(0.9), 90);
}

/// Whether bots of one style ever make a condition hold for the player.
bool brings_about(const std::string& bot, const std::string& condition, const std::string& player_body = "{}") {
  const std::string scene = grid_of({".......#......", ".......#......", "..............", ".......#......",
                                     ".......#......", ".......#......"}) +
                            R"(
marks: {door: [7.5, 2.5]}
kinds:
  player: {team: players, vars: {presses: 0}, brain: {if: got(action), set: {presses: presses + 1}}, body: )" +
                            player_body + R"(}
  statue: {sight: {range: 30}}
actors: [{name: player, kind: player, at: [4, 2.5]}, {name: statue, kind: statue, at: [11, 2.5]}]
playtest: {bots: )" + bot + ", rules: [{never: '" +
                            condition + "', actor: player, after: 1}]}\n";
  return report_on(scene, 4).errors() > 0;
}

TEST(Bots, EachStyleDoesWhatItSays) {
  EXPECT_TRUE(brings_about("explore", "x > 9 and y > 4"));
  EXPECT_FALSE(brings_about("explore", "presses > 0"));
  EXPECT_TRUE(brings_about("press", "presses > 10"));
  EXPECT_TRUE(brings_about("charge", "distance_to(statue) < 1.3 and presses > 3"));
  EXPECT_TRUE(brings_about("hide", "not watched and not moving"));
  EXPECT_FALSE(brings_about("hide", "x > 8"));
  EXPECT_TRUE(brings_about("circle", "x > 12 and moving"));
  EXPECT_TRUE(brings_about("doorway", "distance_to(door) < 0.3 and not moving"));
  EXPECT_TRUE(brings_about("corner", "abs(x - 3.5) > 2.9 and x < 7 and abs(y - 3) > 2.4 and not moving"));
  EXPECT_FALSE(brings_about("[]", "moving"));
}

TEST(Bots, TheyStandInForTheGamesPhysics) {
  EXPECT_TRUE(brings_about("charge", "distance_to(statue) < 1.5", "{by: host}"));
  EXPECT_THAT(complaints(report_on(duel("{roam: {radius: 9}}", "body: {by: host}"), 2)), IsEmpty());
}

TEST(Playtest, ThePageKeepsUsersTextAsText) {
  tools::PlaytestReport report = report_on(duel("{fallback: [idle, {name: '<script>', wait: 1}]}"), 1, 1);
  report.variant = "<i>";
  const std::string html = must(tools::playtest_html("<u>", {&report, 1}));
  EXPECT_THAT(html, HasSubstr("no enemy ever reached wait '&lt;script&gt;'"));
  for (const char* tag : {"<script", "<i>", "<u>"}) EXPECT_EQ(html.find(tag), std::string::npos) << tag;
}

}  // namespace
}  // namespace skulk::test
