// Where actions lead: patrols, searches, cover and forbidden ground.
#include "support/play.hpp"

namespace skulk::test {
namespace {

const std::string hairpin = grid_of({"........................", "........................", "######################..",
                                     "........................", "........................"});

Play called_away(const std::string& patrol, const std::string& look = "{wait: 1}") {
  Play play(
      "level: {size: [30, 20]}\nkinds:\n  guard:\n    vars: {beat: [[3, 3], [27, 3], [27, 17], [3, 17]]}\n"
      "    brain: {machine: {states: {round: {do: {patrol: " +
      patrol + "}, go: [{to: look, if: got(hey)}]}, look: {do: " + look +
      ", next: round}}}}\nactors: [{name: guard, kind: guard, at: [3, 3]}]");
  play.run(9);
  must(play.world.signal(play.id("guard"), "hey"));
  play.run(2.5);
  return play;
}

}  // namespace

TEST(Patrols, GoOnAfterAnInterruptionUnlessToldOtherwise) {
  EXPECT_GT(called_away("beat").at("guard").x, 26);
  EXPECT_LT(called_away("{points: beat, resume: false}").at("guard").x, 24);
}

TEST(Patrols, BeginANewRouteAtItsFirstPoint) {
  EXPECT_LT(called_away("beat", "{set: {beat: [[3, 9], [27, 9], [28, 18]]}}").at("guard").x, 24);
}

TEST(Patrols, WalkAllOfALongListThatABrainHasSet) {
  std::string points;
  for (int x = 1; x <= 40; ++x) points += "[" + std::to_string(x) + ", 2], ";
  Play play(
      "level: {size: [50, 4]}\nkinds: {guard: {vars: {beat: {type: points}}}}\nactors: [{name: guard, kind: "
      "guard, at: [1, 2], brain: [{set: {beat: [" +
      points + "]}}, {patrol: beat}, idle]}]");
  EXPECT_NEAR(play.run(20).at("guard").x, 40, 0.2);
}

TEST(Reach, IsMeasuredByWalking) {
  for (const char* brain :
       {"{search: {count: 9, radius: 3, around: home}}", "{search: {count: 9, radius: 3, around: [3, 2.3]}}",
        "[{find: {into: c, within: 4, hidden_from: [15, 0.5]}}, {move_to: c}]"}) {
    Play play(hairpin + "kinds: {guard: {vars: {c: {type: point}}, brain: " + brain +
              "}}\nactors: [{name: guard, kind: guard, at: [3, 1.5]}]");
    play.run(20, [&] { ASSERT_LT(play.at("guard").x, 6.1) << brain; });
    EXPECT_GT(play.count("done"), 0);
  }
}

TEST(Reach, OfAGroupOrAWaveStaysOnOneSideOfAWall) {
  Play play(hairpin +
            "kinds: {guard: {}}\nactors: [{kind: guard, at: [3, 1.5], count: 8, scatter: 4}]\n"
            "spawners: [{kind: guard, at: [12, 1.5], waves: [9], interval: 0}]");
  play.run(1);
  EXPECT_EQ(play.world.poses().size(), 17U);
  for (const Pose& pose : play.world.poses()) EXPECT_LT(pose.position.y, 2);
}

TEST(Reach, AWideSearchOfAFineFloorWaitsItsTurnAndEnds) {
  std::vector<std::string> rows(60, std::string(60, '.'));
  for (int y = 2; y < 58; y += 4) {
    for (int x = 2; x < 58; x += 4) rows[y][x] = '#';
  }
  Play play(grid_of(rows) +
            "kinds: {guard: {body: {radius: 0.2, speed: 6}, brain: [{search: {count: 1, radius: 20}}, despawn]}}\n"
            "actors: [{kind: guard, at: [31.5, 31.5], count: 300, scatter: 25}]");
  EXPECT_EQ(play.run(15).count("done search success"), 300);
}

TEST(Reach, FindInAnEnterNeverWaits) {
  Play play(
      "level: {size: [60, 60]}\nkinds: {imp: {vars: {c: {type: point}}, brain: {machine: {states: {a: {enter: {find: "
      "{into: c}}, do: idle}}}}}}\nactors: [{kind: imp, at: [30, 30], count: 400, scatter: 28}]");
  EXPECT_EQ(play.run(0.1).count("done find success"), 400);
}

TEST(ForbiddenAreas, AreEnteredByNoWayOfMoving) {
  for (const std::string brain :
       {"{roam: 6}", "{flee: 6}", "{wander: {min: 3, max: 6}}", "{circle: 6}", "{beeline: bait}", "{ram: bait}",
        "{chase: {who: bait, stop_at: 6}}", "{search: {around: [10, 5]}}"}) {
    Play play(
        "level: {size: [20, 10], areas: {lava: {box: [[10, 0], [20, 10]]}}}\nkinds: {hero: {team: players}, imp: "
        "{sight: "
        "30, costs: {lava: never}, brain: " +
        brain +
        "}}\nactors: [{kind: hero, at: [6, 5]}, {name: bait, kind: hero, at: [15, 5]}, {kind: imp, at: [8, 5], count: "
        "9, "
        "scatter: 2}]");
    play.run(10, [&] {
      for (const Pose& pose : play.world.poses().subspan(2)) ASSERT_LT(pose.position.x, 10.01) << brain;
    });
  }
}

}  // namespace skulk::test
