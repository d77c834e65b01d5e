#include "support/play.hpp"

namespace skulk::test {

using testing::ElementsAre;

TEST(Sight, HasRangeAndArcAndIsStoppedByWallsButNotGaps) {
  Play play(grid_of({"...........", "...###.....", "...........", "..~........", "...........", "..........."}) + R"(
kinds:
  thief: {team: players}
  guard: {sight: {range: 4, fov: 90}}
  seer: {sight: {range: 4, fov: 90, through_walls: true}}
actors:
  - {name: thief, kind: thief, at: [4.5, 3.5]}
  - {name: over_gap, kind: guard, at: [1, 3.5]}
  - {name: behind_wall, kind: guard, at: [4.5, 0.5], facing: 90}
  - {name: seer, kind: seer, at: [3.5, 0.5], facing: 90}
  - {name: turned_away, kind: guard, at: [6.5, 3.5]}
  - {name: too_far, kind: guard, at: [9.5, 3.5], facing: 180}
)");
  play.run(0.5);
  EXPECT_EQ(play.count("seen thief"), 2);
  EXPECT_TRUE(play.info("over_gap").sees);
  EXPECT_TRUE(play.info("seer").sees);
  EXPECT_TRUE(play.info("thief").watched);
}

TEST(Sight, ATargetOnTheEdgeOfSightOrOfARangeCausesNoFlapping) {
  Play play(duel(
      R"({machine: {states: {far: {go: [{to: near, if: distance < 2}]}, near: {go: [{to: far, if: distance >= 2}]}}}})",
      "sight: {range: 3, fov: 90}"));
  for (const Vec3 edge : {Vec3{23, 20}, Vec3{22, 20}, Vec3{21.4142F, 21.4142F}}) {
    play.run(3, [&] {
      must(
          play.world.teleport(play.id("player"), {edge.x + (play.world.tick() / 7 % 2 == 0 ? 0.03F : -0.03F), edge.y}));
    });
  }
  EXPECT_THAT(play.all("state"), ElementsAre("state far", "state near"));
  EXPECT_EQ(play.count("seen"), 1);
  EXPECT_EQ(play.count("lost"), 0);
}

TEST(Sight, MemoryHoldsAPlaceAndFadesUnlessItTracks) {
  for (const bool tracks : {false, true}) {
    Play play(
        duel("idle", std::string("sight: {range: 5, fov: 360, memory: 2, track: ") + (tracks ? "true}" : "false}")));
    play.run(0.5);
    must(play.world.teleport(play.id("player"), {35, 20}));
    EXPECT_EQ(play.run(1.9).info("it").target, play.id("player"));
    EXPECT_EQ(play.info("it").last_known.x, tracks ? 35 : 23);
    EXPECT_FALSE(play.run(0.3).info("it").target);
  }
}

TEST(Sight, TheTargetIsTheNearestWithAMargin) {
  Play play(duel("idle", "sight: {range: 10, fov: 360}"));
  play.run(0.2);
  const ActorId rival = must(play.world.spawn({"player", {17.2F, 20}}));
  EXPECT_EQ(play.run(0.3).info("it").target, play.id("player"));
  must(play.world.teleport(rival, {18, 20}));
  EXPECT_EQ(play.run(0.3).info("it").target, rival);
  must(play.world.despawn(rival));
  play.step();
  EXPECT_EQ(play.info("it").target, play.id("player"));
  EXPECT_THAT(play.all("lost"), ElementsAre("lost player#1"));
}

TEST(Sight, AnObserverWatchesAnyNumber) {
  Play play(R"(
level: {size: [40, 40]}
kinds: {player: {team: players, sight: {range: 30, fov: 360, attention: 300}}, doll: {}}
actors: [{name: player, kind: player, at: [20, 20]}, {kind: doll, at: [20, 20], count: 300, scatter: 19}]
)");
  EXPECT_EQ(play.run(0.5).count("seen"), 300);
  EXPECT_TRUE(play.info("doll#300").watched);
  must(play.world.despawn(play.id("player")));
  EXPECT_FALSE(play.run(0.1).info("doll#300").watched);
}

TEST(Sight, SeesAHeadAboveCoverAndNothingThroughAFloor) {
  const auto mansion = [](const std::string& guard, const std::string& player) {
    return Play(pack_from(scene::load_text(R"(
skulk: 1
level: {file: mansion.gltf}
kinds: {player: {team: players}, guard: {body: {height: 0.9}, sight: {range: 10, fov: 360}}}
actors: [{name: guard, kind: guard, at: )" + guard +
                                               "}, {name: player, kind: player, at: " + player + "}]",
                                           "samples/mansion/test.yaml")))
        .run(0.2)
        .info("guard")
        .visibility;
  };
  EXPECT_EQ(mansion("[10, 0, 12]", "[14, 0, 12]"), 1);
  EXPECT_EQ(mansion("[10, 0, 12]", "[12, 3.2, 13]"), 0);
  const float over_counter = mansion("[20, 0, 1]", "[20, 0, 5.5]");
  EXPECT_GT(over_counter, 0);
  EXPECT_LT(over_counter, 0.5);
}

TEST(Hearing, IsMuffledByWallsAndGivesATarget) {
  Play play(grid_of({"..............", "......#.......", "......#.......", "......#.......", ".............."}) + R"(
kinds:
  thief: {team: players, brain: {sequence: [{noise: {range: 5}}, idle]}}
  guard: {hearing: {range: 20}}
actors:
  - {name: thief, kind: thief, at: [5.4, 2.5]}
  - {name: open, kind: guard, at: [1, 2.5]}
  - {name: close, kind: guard, at: [7.5, 2.5]}
  - {name: muffled, kind: guard, at: [9, 2.5]}
)");
  play.run(0.2);
  EXPECT_EQ(play.count("heard thief"), 2);
  EXPECT_EQ(play.count("heard", "muffled"), 0);
  EXPECT_TRUE(play.info("open").hears);
  EXPECT_FALSE(play.run(1).info("open").hears);
  EXPECT_EQ(play.info("open").target, play.id("thief"));

  must(play.world.noise({3, 1}, 10));
  EXPECT_EQ(play.run(0.3).info("open").last_known, (Vec3{3, 1}));
}

TEST(Sharing, PassesOnTheTargetToAlliesInRange) {
  Play play(R"(
level: {size: [40, 10]}
kinds:
  thief: {team: players}
  lookout: {sight: {range: 5}, brain: {sequence: [{if: sees, send: {signal: alarm, to: allies, within: 15, share: target}}, idle]}}
  sleeper: {brain: {if: got(alarm), emit: woke}}
actors:
  - {name: thief, kind: thief, at: [5, 5]}
  - {kind: lookout, at: [2, 5]}
  - {name: near, kind: sleeper, at: [15, 5]}
  - {name: far, kind: sleeper, at: [30, 5]}
)");
  EXPECT_THAT(play.run(1).ticks("emit woke"), ElementsAre(2));
  EXPECT_EQ(play.info("near").target, play.id("thief"));
  EXPECT_FALSE(play.info("far").target);
}

}  // namespace skulk::test
