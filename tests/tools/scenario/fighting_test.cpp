// Scripts and expectations about projectiles, pushes, squads and directors.
#include <gmock/gmock.h>

#include <fstream>
#include <iterator>

#include "author/scene/load.hpp"
#include "support/folder.hpp"
#include "support/must.hpp"
#include "tools/common/summary.hpp"
#include "tools/common/trace.hpp"
#include "tools/scenario/run.hpp"

namespace skulk::tools {
namespace {

constexpr std::string_view butts_scene = R"(skulk: 1
level: {size: [30, 10]}
squads: {alpha: {}}
kinds:
  archer: {health: 1, strikes: {bolt: {damage: 2, range: 20, projectile: {speed: 10, by: host}}}}
  hero: {team: players, health: 10, body: {by: host}, brain: {priority: [{if: got(go), dash: {to: [15, 9], speed: 10}}, idle]}}
  fate: {body: none, vars: {mood: 0}, brain: idle}
actors:
  - {name: bow, kind: archer, at: [5, 5]}
  - {name: player, kind: hero, at: [15, 5]}
  - {kind: fate}
)";

scene::Scenario fight_of(const std::string& script, const std::string& expectation) {
  scene::Loaded loaded = scene::load_text(
      std::string(butts_scene) + "tests: {t: {seconds: 3, script: [" + script + "], expect: [" + expectation + "]}}",
      "s.yaml", {.tests = true});
  if (!loaded.pack) throw std::runtime_error(scene::to_text(loaded.diagnostics));
  return loaded.tests.at(0);
}

/// What happened instead; "ok" if it passed.
std::string verdict_on(const std::string& script, const std::string& expectation) {
  const Verdict verdict = run_scenario(fight_of(script, expectation));
  return verdict.passed() ? "ok" : verdict.unmet[0].instead;
}

const std::string last_shot = "{strike: bolt, actor: bow, against: player}, {time: 0.1, damage: 9, actor: bow}";

TEST(Fighting, AHitMatchesItsOwnerLongAfterThatHasGone) {
  EXPECT_EQ(verdict_on(last_shot, "{eventually: {hit: bolt, other: player}, actor: bow, after: 0.8}"), "ok");
  EXPECT_EQ(verdict_on(last_shot, "{eventually: {hit: bolt}, actor: archer}"), "ok");
}

TEST(Fighting, AScriptStrikesAtAPlaceAndNearIsWhereTheProjectileEnds) {
  EXPECT_EQ(
      verdict_on("{strike: bolt, actor: bow, at: [5, 9]}", "{eventually: {impact: bolt, reason: wall, near: [5, 10]}}"),
      "ok");
  EXPECT_EQ(verdict_on("{strike: kick, actor: bow}", "{always: time >= 0}"),
            "it was refused: the kind 'archer' has no strike 'kick'");
}

TEST(Fighting, TheStandInForPhysicsMovesPushedAndDashingBodies) {
  EXPECT_EQ(verdict_on("{push: [-3, 0], actor: player}", "{always: abs(x - 12) < 0.05, actor: player, after: 1}"),
            "ok");
  EXPECT_EQ(verdict_on("{signal: go, actor: player}", "{always: abs(y - 9) < 0.06, actor: player, after: 0.6}"), "ok");
}

TEST(Fighting, AScriptMovesActorsBetweenSquads) {
  EXPECT_EQ(verdict_on("{join: alpha, actor: player}, {join: alpha, actor: bow}, {time: 1, join: none, actor: player}",
                       "{in_order: [leader == player, leader == bow], actor: bow}"),
            "ok");
}

TEST(Fighting, ADirectorCanBeSetAndAskedButHasNoPlace) {
  EXPECT_EQ(verdict_on("{time: 1, set: {mood: 2}, actor: fate}", "{eventually: mood == 2 and alive, actor: fate}"),
            "ok");
  EXPECT_EQ(verdict_on("", "{always: x > 4}"), "ok");
}

TEST(Fighting, TracesAndSummariesTellOfShotsAndDirectors) {
  const test::Folder folder;
  const std::string path = folder.write("trace", "");
  TraceWriter trace = test::must(TraceWriter::open(path, 0));
  std::optional<Summary> summary;
  const World world =
      test::must(replay_scenario(fight_of(last_shot, "{always: time >= 0}"), 1, 90, [&](const World& each) {
        if (!summary) summary.emplace(each);
        summary->observe(each);
        trace.observe(each);
      }));
  test::must(trace.commit());
  std::ifstream file(path);
  const std::string lines(std::istreambuf_iterator<char>(file), {});
  EXPECT_THAT(lines,
              testing::HasSubstr(R"("event":"shot","actor":"bow","name":"bolt","other":"player","projectile":1,)"));
  EXPECT_THAT(lines,
              testing::HasSubstr(R"("event":"impact","actor":"bow","name":"bolt","other":"player","projectile":1,)"));
  EXPECT_THAT(summary.value().text(world),
              testing::AllOf(testing::HasSubstr("bow hits player with 'bolt' for 2"), testing::HasSubstr("fate: 1")));
}

}  // namespace
}  // namespace skulk::tools
