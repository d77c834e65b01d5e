#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <pugixml.hpp>

#include "author/files/encoding.hpp"
#include "author/scene/load.hpp"
#include "tools/scenario/results.hpp"

namespace skulk::tools {
namespace {

// The clock emits `tick` at about 1, 3, 5... s and `tock` at about 2, 4... s. The walker goes 4 m, for a little over 2
// s.
constexpr std::string_view clock_scene = R"(skulk: 1
level: {size: [20, 10], gates: {door: {box: [[15, 0], [16, 10]]}}}
kinds:
  clock:
    vars: {ticks: 0}
    health: 10
    pool: 2
    brain: [{wait: 1}, {set: {ticks: ticks + 1}}, {emit: tick}, {wait: 1}, {emit: tock}]
  walker: {team: players, body: {speed: 2}, sight: {range: 3, fov: 90}, hearing: 20}
actors:
  - {name: big ben, kind: clock, at: [8, 5]}
  - {name: walker, kind: walker, at: [2, 5], brain: [{move_to: [6, 5]}, idle]}
)";

scene::Scenario scenario_of(const std::string& body) {
  scene::Loaded loaded = scene::load_text(std::string(clock_scene) + "tests: {t: {seconds: 5.5, " + body + "}}",
                                          "s.yaml", {.tests = true});
  if (!loaded.pack) throw std::runtime_error(scene::to_text(loaded.diagnostics));
  return loaded.tests.at(0);
}

/// What happened instead; "ok" if it passed.
std::string outcome_of(const std::string& expectation, const std::string& more = "") {
  const Verdict verdict = run_scenario(scenario_of("expect: [" + expectation + "], " + more));
  return verdict.passed() ? "ok" : verdict.unmet[0].instead;
}

#define EXPECT_MET(...) EXPECT_EQ(outcome_of(__VA_ARGS__), "ok")
#define EXPECT_UNMET(words, ...) EXPECT_THAT(outcome_of(__VA_ARGS__), testing::HasSubstr(words))

TEST(Scenario, Eventually) {
  EXPECT_MET("{eventually: {emit: tock}, after: 1.9, before: 2.2}");
  EXPECT_UNMET("did not happen by 1.5 s", "{eventually: {emit: tock}, before: 1.5}");
  EXPECT_UNMET("by the end, at 5.5 s", "{eventually: {emit: tock}, actor: walker}");
  EXPECT_MET("{eventually: {emit: tick}, times: 3}");
  EXPECT_UNMET("only 3 times", "{eventually: {emit: tick}, times: [4, 9]}");
  EXPECT_UNMET("which makes 3 times", "{eventually: {emit: tick}, times: 2}");
  EXPECT_MET("{eventually: ticks == 2, times: 1}");
  EXPECT_UNMET("ticks was 3 for big ben", "{eventually: ticks > 3}");
  EXPECT_UNMET("before {emit: tick}", "{eventually: {emit: tock}, until: {emit: tick}}");
}

TEST(Scenario, AlwaysAndNever) {
  EXPECT_MET("{always: speed <= 2.01 and y == 5}");
  EXPECT_UNMET("did not hold for walker", "{always: x < 5, actor: walker}");
  EXPECT_MET("{always: not moving and action == 'idle' and direction4 == 0, actor: walker, after: 3}");
  EXPECT_MET("{never: {emit: tock}, until: {emit: tick}}");
  EXPECT_UNMET("big ben had {emit: tick} at 1.0", "{never: emit}");
  EXPECT_UNMET("it held for walker", "{never: sees}");
}

TEST(Scenario, EventsMatchByEveryField) {
  EXPECT_MET(
      "{eventually: {done: move_to, result: success, near: [6, 5], radius: 0.3, if: moved > 3.7 and took < 2.4}}");
  EXPECT_MET("{never: {done: move_to, result: failure}}, {never: {done: move_to, near: [2, 5]}}");
  EXPECT_MET("{never: {done: wait, if: abs(took - 1) > 0.02}}, {never: {seen: walker}}, {eventually: {seen: clock}}");
}

TEST(Scenario, InOrder) {
  EXPECT_MET("{in_order: [{emit: tock}, {emit: tick, after: 0.9, before: 1.1}, x > 5]}");
  EXPECT_UNMET("step 2, {emit: tick, before: 0.5}, did not happen",
               "{in_order: [{emit: tock}, {emit: tick, before: 0.5}]}");
  EXPECT_UNMET("step 2", "{in_order: [{done: move_to}, {start: move_to}]}");
  EXPECT_UNMET("step 3", "{in_order: [{emit: tock}, {emit: tock}, {emit: tock}]}");
}

TEST(Scenario, When) {
  EXPECT_MET("{when: {emit: tick}, eventually: {emit: tock}, before: 1.1}");
  EXPECT_UNMET("`when` came about for big ben at 1.0", "{when: {emit: tick}, eventually: {emit: tock}, before: 0.5}");
  EXPECT_MET("{when: {emit: tick}, never: {emit: tick}, until: {emit: tock}}");
  EXPECT_UNMET("had {emit: tick}", "{when: {emit: tick}, never: {emit: tick}, before: 2.5}");
  EXPECT_MET("{when: {emit: tick}, always: ticks == previous(ticks) + 1}");
  EXPECT_UNMET("previous(...) was 1", "{when: {emit: tick}, always: ticks == previous(ticks)}");
  EXPECT_MET("{when: {emit: tock, actor: clock}, always: x > 5, actor: walker}");
  EXPECT_UNMET("did not hold", "{when: moving, always: speed > 1.9}");
}

TEST(Scenario, NothingToJudgeIsAFailure) {
  EXPECT_UNMET("`when` never came about", "{when: died, always: alive}");
  EXPECT_UNMET("no such actor", "{always: ticks < 9, actor: clock}", "actors: [{kind: walker, at: [1, 1]}]");
  EXPECT_UNMET("no such actor", "{eventually: spawned, each: clock}", "actors: [{kind: walker, at: [1, 1]}]");
  EXPECT_UNMET("did not happen", "{when: {done: move_to}, eventually: {start: move_to}}");
}

TEST(Scenario, EachAndCounts) {
  const std::string second = "add: {actors: [{kind: clock, at: [8, 8], brain: idle}]}";
  EXPECT_MET("{eventually: {emit: tick}, actor: clock}", second);
  EXPECT_UNMET("did not happen", "{eventually: {emit: tick}, each: clock}", second);
  EXPECT_UNMET("nothing to judge for clock#", "{when: {emit: tick}, always: alive, each: clock}", second);
  EXPECT_MET("{always: count(ticks > 0) <= 1 and all(spacing == 3) and not any(moving), actor: clock}", second);
  EXPECT_MET("{eventually: {emit: tick}, each: clock, before: 1.1}", "script: {time: 3, spawn: clock, at: [1, 1]}");
}

TEST(Scenario, SeesDebugDrawing) {
  EXPECT_MET("{always: \"sees == (drawn(sight, red) > 0) and sees != (drawn(sight, yellow) > 0)\", actor: walker}");
  EXPECT_MET("{in_order: [drawn(paths) > 0, drawn(paths) == 0], actor: walker}");
}

TEST(Scenario, AStepGivesEachKeyToItsParameter) {
  EXPECT_MET("{eventually: scale == 2 and abs(facing - 90) < 1 and x == 12, actor: clock}",
             "script: {spawn: clock, at: [12, 2], scale: 2, facing: 90}");
  EXPECT_MET("{in_order: [is_set(target), not is_set(target)], actor: clock}",
             "script: [{target: walker, actor: clock}, {time: 1, target: nobody, actor: clock}]");
  EXPECT_MET("{eventually: abs(y - 5) > 1, actor: walker}", "script: {disc: [4, 5], radius: 1}");
  EXPECT_MET("{never: heard}", "script: {noise: [12, 5], range: 1}");
  EXPECT_MET("{never: died}",
             "script: [{focus: [1, 1]}, {focus: nowhere}, {disc: [1, 1], radius: 101, refused: true}]");
}

TEST(Scenario, TheScriptMakesHostCalls) {
  EXPECT_MET("{eventually: {died: big ben, other: walker}, after: 1.9, before: 2.1}",
             "script: {every: 0.5, time: 1.5, damage: 5, actor: clock, from: walker}");
  EXPECT_MET("{always: ticks >= 7 and health == 3, actor: clock}",
             "script: [{set: {ticks: 7}, actor: clock}, {health: 3, actor: clock}]");
  EXPECT_MET("{always: facing == 90 and x == 3, actor: clock}",
             "script: [{view: 90, actor: clock}, {teleport: [3, 9], actor: clock}]");
  EXPECT_MET("{in_order: [y > 6, abs(y - 5) < 0.3], actor: walker}",
             "script: [{steer: [0, 2], actor: walker}, {time: 1, steer: release, actor: walker}]");
  EXPECT_MET("{in_order: [heard, not is_open(door), {despawned: clock}]}",
             "script: [{noise: [3, 3]}, {time: 1, close: door}, {time: 2, despawn: clock}]");
  const std::string spawn = "{spawn: clock, at: [1, 1]";
  EXPECT_MET("{never: died}", "script: [" + spawn + "}, " + spawn + ", refused: true}]");
  EXPECT_UNMET("it was refused", "{never: died}", "script: [" + spawn + "}, " + spawn + "}]");
  EXPECT_UNMET("it was not refused", "{never: died}", "script: [" + spawn + ", refused: true}]");
}

TEST(Scenario, MayReplaceTheLevelAndKinds) {
  EXPECT_MET("{eventually: {done: move_to, reason: unreachable}}",
             "level: {grid: \"...#...\"}, actors: [{kind: walker, at: [1, 0.5], brain: {move_to: [6, 0.5]}}]");
  EXPECT_MET("{eventually: speed > 3.9}", "kinds: {walker: {body: {speed: 4}}}");
}

TEST(Scenario, ReportsTheSeedsThatFail) {
  const scene::Scenario scenario = scenario_of(
      "seeds: 12, seed: 5, change: {actors.walker.brain: [{wait: [0, 2]}, idle]}, expect: {never: {start: idle}, "
      "before: 1}");
  const Verdict verdict = run_scenario(scenario);
  ASSERT_THAT(verdict.failed_seeds.size(), testing::AllOf(testing::Gt(0U), testing::Lt(12U)));
  const std::uint64_t seed = verdict.failed_seeds[0];
  EXPECT_EQ(run_scenario(scenario, {.seed = seed}).unmet.at(0).tick, verdict.unmet[0].tick);
  EXPECT_THAT(failure_text(scenario, verdict), testing::AllOf(testing::StartsWith("s.yaml:13:"),
                                                              testing::HasSubstr("with seed " + std::to_string(seed))));
  const Result<World> world = replay_scenario(scenario, seed, verdict.unmet[0].tick, [](World&) {});
  EXPECT_EQ(world->info(verdict.unmet[0].actors.at(0))->action, "idle");
}

TEST(Scenario, JunitKeepsTextAsText) {
  const scene::Scenario scenario = scenario_of("expect: {always: x < 5}");
  const Verdict verdict = run_scenario(scenario);
  const SceneResult scenes[] = {
      {"a&b.yaml", "", {{"<\"x\">\x01", "s.yaml", 1, verdict, failure_text(scenario, verdict)}, {"fine"}}},
      {"c.yaml", "broken"}};
  pugi::xml_document xml;
  ASSERT_TRUE(xml.load_string(junit_xml(scenes).c_str()));
  const pugi::xml_node suite = xml.child("testsuites").child("testsuite");
  EXPECT_EQ(std::pair(suite.attribute("tests").as_int(), suite.attribute("failures").as_int()), std::pair(2, 1));
  EXPECT_STREQ(suite.child("testcase").attribute("name").value(), "<\"x\">\xef\xbf\xbd");
  EXPECT_THAT(suite.child("testcase").child_value("failure"), testing::HasSubstr("x < 5"));
  EXPECT_STREQ(suite.next_sibling().child("testcase").child_value("error"), "broken");
}

TEST(Scenario, SetsAndReadsGlobals) {
  const std::string stage =
      "change: {globals: {alarm: 1, lit: false, goal: {type: point}}}, script: [{time: 1, set_global: {alarm: 3, lit: "
      "true, goal: [6, 5]}}]";
  EXPECT_MET("{always: alarm == 1 and not lit, before: 0.9}, {always: alarm == 3 and lit, after: 1.1}", stage);
  EXPECT_MET("{eventually: distance_to(goal) < 0.2 and goal.x == 6, actor: walker}", stage);
  EXPECT_MET("{eventually: lit, times: 1}", stage);
  EXPECT_UNMET("alarm was 3", "{always: alarm < 2}", stage);
}

TEST(Scenario, GivesASpawnStartValues) {
  EXPECT_MET("{eventually: ticks == 40, actor: clock, before: 0.5}",
             "script: [{spawn: clock, at: [12, 5], vars: {ticks: 40}}]");
}

TEST(Scenario, ReadsOtherActors) {
  EXPECT_MET("{eventually: \"'big ben'.ticks == 2 and count(clock, 20, it.ticks < time) == 1\", actor: walker}");
  EXPECT_MET("{always: (x if moving else 6) <= 6.1, actor: walker}");
  EXPECT_UNMET("walker.position.x was", "{always: walker.position.x < 4, actor: clock}");
}

}  // namespace
}  // namespace skulk::tools
