#include <set>

#include "runtime/actions/catalogue.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

const char* const eyes = "sight: {range: 30}";
std::string once(const std::string& node) { return "{sequence: [{fallback: [" + node + ", {emit: failed}]}, idle]}"; }

}  // namespace

TEST(Catalogue, EveryActionHasAUniqueNameAndHelp) {
  std::set<std::string_view> names;
  for (const actions::Family& family : actions::families()) {
    for (const brain::Action& action : family.actions) {
      EXPECT_TRUE(names.insert(action.name).second) << action.name;
      EXPECT_FALSE(action.help.empty()) << action.name;
      for (const brain::Param& param : action.params) EXPECT_FALSE(param.help.empty()) << action.name;
    }
  }
  EXPECT_GT(names.size(), 20);
}

TEST(Actions, MoveToStopsWhereItShouldAndFacesWhereItIsTold) {
  Play play(duel(once("{move_to: {to: [20, 30], stop_at: 3, speed: 2, look: player}}")));
  play.run(5, [&] { ASSERT_LE(play.info("it").pose.speed, 2.001); });
  EXPECT_NEAR(apart(play.at("it"), {20, 30}), 3, 0.2);
  EXPECT_NEAR(play.info("it").pose.facing, 293.2, 1.5);
}

TEST(Actions, RoamStaysWithinItsRadiusOrFails) {
  Play play(duel("{roam: {radius: 2, around: home}}"));
  play.run(20, [&] { ASSERT_LT(apart(play.at("it"), {20, 20}), 2.3); });
  EXPECT_GT(play.count("done roam success"), 10);
  EXPECT_THAT(Play(duel(once("{roam: {radius: 2, around: [90, 90]}}"))).run(1).all("done"),
              ElementsAre("done roam failure unreachable"));
}

TEST(Actions, PatrolGoesThroughItsPointsInOrder) {
  Play play(duel(once("{patrol: {points: route}}"), "vars: {route: {type: points}}"));
  const std::vector<Vec3> route{{15, 15}, {15, 25}, {10, 20}};
  must(play.world.set_var(play.id("it"), "route", std::span(route)));
  std::size_t reached = 0;
  play.run(10, [&] { reached += reached < 3 && apart(play.at("it"), route[reached]) < 0.2 ? 1 : 0; });
  EXPECT_EQ(reached, 3);
  EXPECT_THAT(play.all("done"), ElementsAre("done patrol success"));
}

TEST(Actions, ChaseCatchesASlowerTarget) {
  Play play(duel(once("{chase: {stop_at: 1.2}}"), eyes));
  must(play.world.steer(play.id("player"), Vec3{2.8F, 0}));
  EXPECT_THAT(play.run(4).all("done"), ElementsAre("done chase success"));
}

TEST(Actions, ChaseGoesToWhereTheTargetWasAndFailsThereAsLost) {
  Play play(duel(once("{chase: {stop_at: 2}}"), "sight: {range: 4, memory: 60}"));
  play.step();
  must(play.world.teleport(play.id("player"), {39, 39}));
  EXPECT_THAT(play.run(3).all("done"), ElementsAre("done chase failure lost"));
  EXPECT_LT(apart(play.at("it"), {23, 20}), 0.2);
}

TEST(Actions, BeelineNeitherTurnsNorOvershoots) {
  Play play(duel(once("{beeline: {stop_at: 1.5, speed: 9}}"), eyes));
  must(play.world.teleport(play.id("player"), {10, 30}));
  play.run(3, [&] { ASSERT_GT(apart(play.at("it"), {10, 30}), 1.3); });
  EXPECT_LT(apart(play.at("it"), {10, 30}), 1.5);
  EXPECT_EQ(play.info("it").pose.facing, 0);
}

TEST(Actions, RamTurnsAndTouchesEvenWhenClumsy) {
  Play play(duel(once("ram"), std::string(eyes) + ", body: {turn_rate: 60, speed: 8, art_angle: 90}"));
  must(play.world.teleport(play.id("player"), {19, 23}));
  EXPECT_THAT(play.run(8).all("done"), ElementsAre("done ram success"));
  EXPECT_NEAR(apart(play.at("it"), {19, 23}), 0.8, 0.06);
  EXPECT_NEAR(std::fmod(play.info("it").pose.art_rotation + 90, 360), play.info("it").pose.facing, 0.01);
}

TEST(Actions, StrikeHitsOnlyWhatIsStillInRange) {
  Play play(duel("{strike: jab}",
                 std::string(eyes) + ", strikes: {jab: {damage: 2, range: 3.5, windup: 0.5, recover: 0.25}}"));
  play.run(1);
  must(play.world.teleport(play.id("player"), {25, 20}));
  EXPECT_THAT(play.run(0.6).ticks("hit jab"), ElementsAre(31));
  EXPECT_THAT(play.all("done"), ElementsAre("done strike success", "done strike success missed"));
}

TEST(Actions, WanderLeavesACornerAndNeverTakesOneWayTwice) {
  Play play(grid_of({"....", "....", "...."}) + R"(
kinds: {slime: {brain: {sequence: [{wander: {min: 1, max: 2}}, {wait: 0.3}]}}}
actors: [{name: it, kind: slime, at: [0.4, 0.4]}, {kind: slime, at: [2, 1.5], brain: idle}]
)");
  std::vector<int> ways;
  play.run(30, [&] {
    const Happening& last = play.log.back();
    if (last.tick == play.world.tick() && last.what == "start wait") ways.push_back(play.info("it").pose.direction4);
    ASSERT_GT(apart(play.at("it"), {2, 1.5}), 0.79);
  });
  EXPECT_GT(ways.size(), 30);
  EXPECT_EQ(std::adjacent_find(ways.begin(), ways.end()), ways.end());
  EXPECT_GT(play.count("done wander success bumped"), 5);
}

TEST(Actions, ATargetSetByHandIsKnownWithoutSensesUntilForgotten) {
  Play play(duel("{sequence: [{target: player}, {wait: 1}, forget, idle]}"));
  play.run(0.2);
  must(play.world.teleport(play.id("player"), {1, 1}));
  EXPECT_EQ(play.run(0.5).info("it").last_known, (Vec3{1, 1}));
  EXPECT_FALSE(play.run(0.5).info("it").target);
}

TEST(Actions, TheDirectionForSpritesDoesNotFlickerOnADiagonal) {
  Play play(duel("idle"));
  std::set<int> shown;
  play.run(2, [&] {
    must(play.world.steer(play.id("it"), Vec3{-2, play.world.tick() % 8 < 4 ? 1.8F : 2.2F}));
    if (play.world.tick() > 20) shown.insert(play.info("it").pose.direction4);
  });
  EXPECT_EQ(shown.size(), 1);
  EXPECT_EQ(play.info("it").pose.direction8, 3);
  EXPECT_TRUE(play.info("it").pose.moving);
}

TEST(Actions, AHitComesBeforeItsStrikeEnds) {
  Play play(duel("[{strike: jab}, idle]", "sight: 5, strikes: {jab: {damage: 1, range: 4, windup: 0.1}}"));
  EXPECT_THAT(play.run(1).all("", "it"),
              testing::ElementsAre("spawned enemy", "seen player", "start strike", "strike jab", "hit jab",
                                   "done strike success", "start idle"));
}

TEST(Actions, APointsCoordinatesMayBeComputed) {
  Play play(duel("[{move_to: [2 * n, 15]}, idle]", "vars: {n: 9}"));
  EXPECT_LT(apart(play.run(3).at("it"), {18, 15}), 0.2);
}

TEST(Actions, FindMayRunOnEnteringAState) {
  Play play(
      duel("{machine: {states: {go: {enter: {find: {into: spot, visible_from: player, distance: 8}}, "
           "do: [{move_to: spot}, idle]}}}}",
           "vars: {spot: {type: point}}"));
  EXPECT_NEAR(apart(play.run(5).at("it"), play.at("player")), 8, 1);
}

TEST(Actions, EachOfAPackEndsAtItsDistance) {
  for (const auto& [action, away] :
       {std::pair{"{chase: {stop_at: 3}}", 3}, std::pair{"{move_to: {to: [15, 15], stop_at: 3}}", 3},
        std::pair{"{flee: 12}", 12}}) {
    SCOPED_TRACE(action);
    Play play(std::string("level: {size: [30, 30]}\nkinds: {player: {team: players}, imp: {sight: 50, brain: [") +
              action +
              ", idle]}}\nactors: [{kind: player, at: [15, 15]}, {kind: imp, at: [8, 12], count: 8, scatter: 2.5}]");
    for (const Pose& pose : play.run(7).world.poses().subspan(1))
      EXPECT_NEAR(apart(pose.position, {15, 15}), away, 0.25);
    EXPECT_EQ(play.count("start idle"), 8);
  }
}

}  // namespace skulk::test
