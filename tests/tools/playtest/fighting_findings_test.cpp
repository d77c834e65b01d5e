// What is, and what is not, a fault of fighting.
#include <fmt/format.h>

#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

TEST(FightingFindings, ABodyThatIsThrownBackNeitherJittersNorIsStuck) {
  for (const std::string mover : {"skulk", "host"}) {
    const std::string scene = fmt::format(R"(level: {{size: [20, 4]}}
kinds:
  player:
    team: players
    sight: 9
    strikes: {{shove: {{damage: 0, range: 3, push: 0.6, recover: 0.3}}}}
    brain: {{strike: shove}}
  guard: {{body: {{by: {}, acceleration: 100}}, brain: {{move_to: [6, 2]}}}}
actors: [{{kind: player, at: [5, 2]}}, {{name: guard, kind: guard, at: [9, 2]}}]
playtest: {{bots: [], rules: [{{always: x > 6.5, actor: guard}}]}}
)",
                                          mover);
    EXPECT_THAT(complaints(report_on(scene, 1)), IsEmpty()) << mover;
  }
}

TEST(FightingFindings, DashingToAndFroIsNoJitter) {
  const auto going_by = [](const std::string& action) {
    return complaints(report_on(
        duel(fmt::format("[{{{0}: [20, 21]}}, {{{0}: [20, 20]}}]", action), "body: {speed: 6, acceleration: 200}") +
            "playtest: {bots: []}\n",
        1, 10));
  };
  EXPECT_THAT(going_by("dash"), IsEmpty());
  EXPECT_THAT(going_by("move_to"), ElementsAre(HasSubstr("jitter")));
}

TEST(FightingFindings, ADirectorHasNoPlaceAndNoBot) {
  const auto directed_by = [](const std::string& brain) {
    return report_on("level: {size: [9, 9]}\nkinds: {director: {body: none, team: players, brain: " + brain +
                         "}}\nactors: [{kind: director, at: [-50, -50]}]\n",
                     1, 10);
  };
  const tools::PlaytestReport calm = directed_by("{wait: 1}");
  EXPECT_THAT(complaints(calm), IsEmpty());
  EXPECT_THAT(calm.weapons, IsEmpty());
  const tools::PlaytestReport restless =
      directed_by("{machine: {states: {a: {do: idle, go: [{to: b}]}, b: {do: idle, go: [{to: a}]}}}}");
  EXPECT_THAT(complaints(restless), ElementsAre(HasSubstr("flapping")));
  EXPECT_THAT(tools::playtest_json({&restless, 1}), HasSubstr(R"("pos":null)"));
}

TEST(FightingFindings, AShooterThatIsBlockedForGoodIsNamed) {
  const auto with_ally = [](const std::string& brain) {
    return complaints(report_on(R"(level: {size: [20, 20]}
kinds:
  player: {team: players}
  archer: {sight: 20, strikes: {bow: {range: 20, recover: 0.5, projectile: {speed: 30}}}, brain: {strike: bow}}
  ally: {brain: )" + brain + R"(}
actors: [{kind: player, at: [2, 10]}, {kind: archer, at: [12, 10]}, {kind: ally, at: [8, 10]}]
playtest: {bots: []}
)",
                                1));
  };
  EXPECT_THAT(with_ally("idle"), ElementsAre("blocked: archer#1 has held its fire at strike bow for 15 s without "
                                             "moving, as ally#1 is in the line of fire"));
  EXPECT_THAT(with_ally("[{wait: 10}, {move_to: [8, 13]}, {move_to: [8, 10]}]"), IsEmpty());
}

TEST(FightingFindings, OrdinaryOutcomesAreNoFaults) {
  const std::string imp = "kinds:\n  imp: {pool: 2}";
  for (const std::string brain : {"[{spawn: {kind: imp, count: 3}}]", "{fallback: [{follow: pal}, {wait: 1}]}",
                                  "[{plan: {goal: fed, steps: [{do: {wait: 1}, gives: {fed: true}}]}}, {wait: 0.1}]"}) {
    std::string scene = duel(brain, "vars: {fed: false, pal: {type: actor}}");
    scene.replace(scene.find("kinds:"), 6, imp);
    EXPECT_THAT(complaints(report_on(scene, 1, 20)), IsEmpty()) << brain;
  }
}

TEST(FightingFindings, SpawningMeetsTheDefaultPool) {
  const auto with_pool = [](const std::string& pool) {
    return complaints(report_on("level: {size: [30, 30]}\nkinds:\n  mote: {body: {ghost: true}" + pool + R"(}
  director: {body: none, brain: [{spawn: {kind: mote, at: [9, 9], count: 4000}}, {wait: 0.1}]}
actors: [{kind: director}]
)",
                                1, 0.5F));
  };
  EXPECT_THAT(with_pool(""), ElementsAre("keeps_failing: director#1 has no room to spawn another mote: brains make at "
                                         "most 10,000 of a kind that has no `pool`"));
  EXPECT_THAT(with_pool(", pool: 5000"), IsEmpty());
}

TEST(FightingFindings, ProjectilesMeetTheirLimitEvenIfTheShooterIsGone) {
  const auto fired_by = [](int count) {
    return complaints(report_on(fmt::format(R"(level: {{size: [200, 200]}}
kinds:
  mine:
    body: {{ghost: true}}
    strikes: {{burst: {{range: 50, projectile: {{speed: 1, count: 64, spread: 360}}}}}}
    brain: [{{wait: 0.2}}, {{strike: {{name: burst, at: [1, 1]}}}}, despawn]
actors: [{{kind: mine, at: [100, 100], count: {}, scatter: 80}}]
)",
                                            count),
                                1, 0.5F));
  };
  EXPECT_THAT(fired_by(520), Contains(HasSubstr("has no room to shoot: at most 32,768 projectiles fly at once")));
  EXPECT_THAT(fired_by(500), IsEmpty());
}

}  // namespace
}  // namespace skulk::test
