// What `why` says of shots, tokens, directors, blows, squads and stats.
#include "tools/why/asked.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string range(const std::string& brain, const std::string& more_actors) {
  return R"(level: {size: [40, 20]}
kinds:
  hero: {team: players, health: 100}
  friend: {}
  archer:
    sight: 40
    strikes: {bolt: {damage: 10, range: 30, push: 2, recover: 0.1, projectile: {speed: 10}}}
    brain: )" +
         brain + R"(
actors:
  - {name: it, kind: archer, at: [5, 10]}
)" + more_actors;
}

const std::string player_in_range = "  - {name: player, kind: hero, at: [20, 10]}\n";

TEST(WhyFighting, AHeldShotNamesTheAlly) {
  Asked asked(range("{priority: [{if: sees, strike: bolt}, idle]}",
                    player_in_range + "  - {name: pal, kind: friend, at: [10, 10]}\n"),
              2.5);
  EXPECT_THAT(asked.why(), HasSubstr("strike bolt held its fire: pal was in the line of fire"));
  EXPECT_THAT(asked.why_not("bolt"),
              HasSubstr("is not running strike bolt: it had failed, as pal was in the line of fire"));
  must(asked.play.world.teleport(asked.play.id("pal"), {10, 15}));
  asked.run(2);
  EXPECT_THAT(asked.why(), Not(HasSubstr("held its fire")));
}

TEST(WhyFighting, AHitNamesAShooterThatIsGone) {
  const Asked asked(range("[{wait: 0.2}, {strike: bolt}, despawn]", player_in_range), 3, "player");
  EXPECT_FALSE(asked.play.world.find("it"));
  EXPECT_THAT(asked.why(), HasSubstr("it was hit by it for 10, with `bolt`, and thrown back."));
}

TEST(WhyFighting, DamageAndHealingAreToldAndRepeatsAreCounted) {
  const Asked asked(range("[{repeat: 3, do: [{wait: 0.1}, {damage: {who: player, amount: 5}}]}, {wait: 0.1}, {heal: "
                          "{who: player, amount: 4}}, idle]",
                          player_in_range),
                    2, "player");
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("was hit by it for 5, with `damage` (3 times in a row)."),
                                 HasSubstr("was healed by it for 4.")));
}

TEST(WhyFighting, AThreatIsNamed) {
  Asked asked(
      range("[{wait: 0.2}, {strike: bolt}, idle]",
            "  - {name: player, kind: hero, at: [20, 10], brain: {priority: [{while: threatened, wait: 9}, idle]}}\n"),
      0, "player");
  std::string text;
  for (int tick = 0; tick < 120 && text.find("running wait") == std::string::npos; ++tick) {
    asked.run(1.0 / 60);
    text = asked.why();
  }
  EXPECT_THAT(text, AllOf(HasSubstr("because `threatened` held (`bolt` from it is"),
                          HasSubstr("It is threatened: `bolt` from it is")));
}

TEST(WhyFighting, ARefusedTokenHasItsNameHoldersAndLimit) {
  const Asked asked(R"(level: {size: [20, 20]}
kinds:
  early: {brain: {idle: {}, token: flanker, at_most: 2}}
  late: {brain: {priority: [{name: flank, if: time > 1, wait: 9, token: flanker, at_most: 2}, idle]}}
actors: [{name: ann, kind: early, at: [2, 2]}, {name: bob, kind: early, at: [4, 2]}, {name: it, kind: late, at: [6, 2]}]
)",
                    2);
  const std::string refusal =
      "it had no turn under `at_most`, which ann, bob held; the limit of the token `flanker` is 2";
  EXPECT_THAT(asked.why_not("flank"), HasSubstr(refusal));
  EXPECT_THAT(asked.why(), HasSubstr("not wait 'flank': " + refusal));
}

std::string directed(const std::string& work) {
  return R"yaml(level: {size: [30, 20]}
globals: {most: 3}
squads: {pack: {}}
kinds:
  hero: {team: players, sight: 9}
  zombie: {pool: 5}
  boss:
    body: none
    vars: {spot: {type: point}}
    brain: [{wait: 0.5}, {name: top up, if: "count(zombie, 99) < most", do: )yaml" +
         work + R"(}]
actors: [{name: it, kind: boss}, {name: player, kind: hero, at: [3, 3]}]
)";
}

TEST(WhyDirector, SaysWhatItSpawnedWhereAndWhy) {
  const Asked asked(directed("{spawn: {kind: zombie, at: [20, 10], count: 2, scatter: 3, squad: pack}}"), 3);
  EXPECT_THAT(
      asked.why(),
      AllOf(HasSubstr("spawn 'top up' spawned 2 zombie within 3 m of [20, 10], for the squad pack"),
            HasSubstr("because `count(zombie, 99) < most` held (count(zombie, 99) was 2"),
            HasSubstr("not spawn 'top up': its `if` `count(zombie, 99) < most` did not hold (count(zombie, 99) was 4"),
            HasSubstr("most was 3"), HasSubstr("It has no body"), Not(HasSubstr(", at [0, 0]"))));
  EXPECT_THAT(asked.sight_of("player"), AllOf(HasSubstr("it has no body"), Not(HasSubstr("facing"))));
}

TEST(WhyDirector, SaysWhyNobodyCame) {
  const std::pair<std::string, std::string> cases[] = {
      {"{spawn: {kind: zombie, at: [20, 10], count: 7}}",
       "spawned 5 zombie at [20, 10], and no more: zombie had room for only 5 in its `pool` of 5"},
      {"{spawn: {kind: zombie, at: spot}}", "spawn 'top up' made nobody: `spot` gave it no place"},
      {"[{find: {into: spot, around: player, within: 5, where: it.x > 20}}, {spawn: {kind: zombie, at: spot}}]",
       "find chose none"},
      {"{add: {most: -3}}", "add 'top up' changed `most`"},
  };
  for (const auto& [work, words] : cases) EXPECT_THAT(Asked(directed(work), 2).why(), HasSubstr(words));
}

TEST(WhyFighting, ASquadHasItsLeaderAndValues) {
  Asked asked(R"(level: {size: [20, 20]}
squads: {alpha: {vars: {losses: 2}}}
kinds:
  soldier: {health: 1, brain: {priority: [{name: run, if: squad.losses > 2, wait: 1}, idle]}}
actors: [{name: sarge, kind: soldier, at: [2, 2], squad: alpha}, {name: it, kind: soldier, at: [4, 2], squad: alpha}]
)",
              1);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("It is in the squad alpha, which has 2 members, and its leader is sarge."),
                                 HasSubstr("Its squad's values: losses = 2.")));
  EXPECT_THAT(asked.why_not("run"), HasSubstr("`squad.losses > 2` did not hold (squad.losses was 2)"));
  must(asked.play.world.damage(asked.play.id("sarge"), 9));
  asked.run(0.5);
  EXPECT_THAT(asked.why(), HasSubstr("which has 1 member, and it is the leader."));
}

TEST(WhyFighting, StatsAndSightHaveTheirPresentValues) {
  Asked asked(R"(level: {size: [40, 20]}
kinds:
  hero: {team: players}
  guard: {vars: {level: 3}, health: 50 * level, sight: {range: 2 * level, fov: 10 * level}}
actors: [{name: it, kind: guard, at: [5, 10]}, {name: player, kind: hero, at: [5, 18]}]
)",
              1);
  EXPECT_THAT(asked.sight().answer, HasSubstr("8 m away where its sight reaches 6 m"));
  must(asked.play.world.set_var(asked.play.id("it"), "level", 5.0F));
  asked.run(1);
  EXPECT_THAT(asked.sight().answer, HasSubstr("90 degrees to the side where it sees 25 either way"));
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("Its health.max is `50 * level`, which at its spawning was 150."),
                                 HasSubstr("Its sight.range is `2 * level`, which is now 10 (level was 5).")));
}

}  // namespace
}  // namespace skulk::test
