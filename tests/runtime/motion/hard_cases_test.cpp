// Faults that people report in other navigation libraries.
#include <fmt/format.h>

#include <utility>

#include "support/grid.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

std::string walker(const std::string& name, const std::string& from, const std::string& to,
                   const std::string& more = "") {
  return "  - {" + (name.empty() ? "" : "name: " + name + ", ") + "kind: walker, at: " + from + more +
         ", brain: {sequence: [{fallback: [{move_to: " + to + "}, {emit: failed}]}, idle]}}\n";
}

std::string walkers(const std::string& body = "") { return "kinds: {walker: {body: {" + body + "}}}\nactors:\n"; }

}  // namespace

TEST(HardCases, AnLShapedCorridorBarelyWiderThanTheBodyAtAnyAcceleration) {
  const Grid grid{{"......", "#####.", "#####.", "#####.", "#####."}};
  for (const char* acceleration : {"0.5", "3", "20", "10000"}) {
    SCOPED_TRACE(acceleration);
    Play play(grid_of(grid.rows) + walkers(std::string("radius: 0.48, speed: 8, acceleration: ") + acceleration) +
              walker("it", "[0.5, 0.5]", "[5.5, 4.5]"));
    play.run(20, [&] { ASSERT_TRUE(grid.fits(play.at("it"), 0.44F)); });
    EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
    EXPECT_LT(apart(play.at("it"), {5.5, 4.5}), 0.2);
  }
}

TEST(HardCases, TwoSwapPlacesOnExactlyOneLine) {
  for (const char* speed : {"1", "3.5", "8"}) {
    SCOPED_TRACE(speed);
    Play play("level: {size: [10, 20]}\n" + walkers(std::string("speed: ") + speed) + walker("a", "[5, 3]", "[5, 17]") +
              walker("b", "[5, 17]", "[5, 3]"));
    play.run(18, [&] { ASSERT_GT(apart(play.at("a"), play.at("b")), 0.72); });
    EXPECT_THAT(play.all("done"), ElementsAre("done move_to success", "done move_to success"));
  }
}

TEST(HardCases, AStepLongerThanTheArrivalToleranceGoesNeitherPastNorBack) {
  Play play("tick_rate: 10\nlevel: {size: [40, 10]}\n" + walkers("speed: 30, acceleration: 5000") +
            walker("it", "[2, 5]", "[33.3, 5]"));
  float last = 2;
  play.run(3, [&] { ASSERT_GE(play.at("it").x, std::exchange(last, play.at("it").x)); });
  EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
  EXPECT_NEAR(last, 33.3, 0.1);
}

TEST(HardCases, ThirtySentToOnePointRoundACliffEdgeSettle) {
  const Grid grid{{"..............", "..............", "..............", "..............", "..............",
                   "..............", "~~~~~~~~~.....", "..............", "..............", "..............",
                   "..............", ".............."}};
  for (std::uint64_t seed = 1; seed <= 4; ++seed) {
    Play play(grid_of(grid.rows) + walkers() + walker("", "[3, 3]", "[7.5, 7.5]", ", count: 30, scatter: 3.3"),
              {.seed = seed});
    play.run(20, [&] { ASSERT_TRUE(grid.fits_all(play.world, 0.36F)); });
    EXPECT_EQ(play.count("done move_to success"), 30);
    play.run(1, [&] {
      for (const Pose& pose : play.world.poses()) ASSERT_EQ(pose.speed, 0);
    });
    for (const Pose& pose : play.world.poses()) EXPECT_LT(apart(pose.position, {7.5, 7.5}), 7);
  }
}

TEST(HardCases, TwoGroupsCrossThroughOneDoorway) {
  struct Case {
    int group;
    int width;
    int depth;
  };
  for (const Case door :
       {Case{1, 1, 4}, Case{6, 1, 1}, Case{12, 1, 1}, Case{12, 1, 5}, Case{18, 2, 1}, Case{30, 2, 3}}) {
    SCOPED_TRACE(testing::Message() << door.group << " a side, " << door.width << " by " << door.depth);
    Grid grid{std::vector<std::string>(11, std::string(14, '.') + std::string(door.depth, '#') + std::string(20, '.'))};
    for (int row = 5; row < 5 + door.width; ++row) grid.rows[row].replace(14, door.depth, door.depth, '.');
    std::string actors;
    for (int i = 0; i < door.group; ++i) {
      const std::string y = std::to_string(1 + 1.7 * (i % 6));
      const std::string west = "[" + std::to_string(1 + 2 * (i / 6)) + ", " + y + "]";
      const std::string east = "[" + std::to_string(25 + 2 * (i / 6)) + ", " + y + "]";
      actors += walker("", west, east) + walker("", east, west);
    }
    Play play(grid_of(grid.rows) + walkers() + actors);
    play.run(50, [&] { ASSERT_TRUE(grid.fits_all(play.world, 0.36F)); });
    EXPECT_EQ(play.count("done move_to success"), 2 * door.group);
  }
}

TEST(HardCases, NobodyInARoamingCrowdOrbitsItsGoalOrTurnsBackToAnOldCorner) {
  Grid grid{std::vector<std::string>(48, std::string(48, '.'))};
  for (int y = 0; y < 48; ++y) {
    for (int x = 0; x < 48; ++x) grid.rows[y][x] = (x + y / 12 * 5) % 12 > 8 && y % 12 > 7 ? '#' : '.';
  }
  Play play(grid_of(grid.rows) + R"(
kinds: {walker: {brain: {roam: {radius: 99}}}}
actors: [{kind: walker, at: [1, 1], count: 300, scatter: 99}]
)");
  EXPECT_GT(play.run(30).count("done roam success"), 600);
  EXPECT_EQ(play.count("done roam failure"), 0);
}

TEST(HardCases, AWalkerDoesNotDitherAtAGoalBesideAStandingBody) {
  for (const float radius : {0.3F, 0.6F, 1.5F}) {
    for (const float gap : {-0.3F, -0.04F, 0.0F, 0.03F, 0.06F, 0.15F}) {
      for (const float angle : {0.0F, 0.45F, 1.0F, -1.4F}) {
        const float away = 2 * radius + gap;
        Play play(fmt::format(R"(
level: {{size: [20, 20]}}
kinds:
  post: {{body: {{radius: {0}, speed: 0}}}}
  walker: {{body: {{radius: {0}, speed: 1.5}}, brain: [{{move_to: [10, 10]}}, idle]}}
actors: [{{kind: post, at: [{1}, {2}]}}, {{name: it, kind: walker, at: [4, 10]}}]
)",
                              radius, 10 + away * std::cos(angle), 10 + away * std::sin(angle)));
        EXPECT_EQ(play.run(gap < -0.1F ? 6 : 4.6).count("done move_to"), 1) << radius << " " << gap << " " << angle;
      }
    }
  }
}

TEST(HardCases, AWalkerDoesNotZigzagTowardsACornerPastOthersAtTheEdgeOfItsRange) {
  for (const float side : {1.0F, -1.0F}) {
    for (int step = 0; step < 20; ++step) {
      std::vector<std::string> rows(14, "...........");
      for (int y = 4; y < 14; ++y) rows[y][5] = '#';
      std::string yaml = grid_of(rows) + fmt::format(R"(
kinds:
  post: {{body: {{radius: 0.3, speed: 0}}}}
  walker: {{body: {{speed: {}, acceleration: 1000}}, brain: [{{move_to: [{}, 12]}}, idle]}}
actors:
  - {{name: it, kind: walker, at: [{}, 12]}}
)",
                                                     3.4 + 0.1 * step, 5.5 - 4 * side, 5.5 + side);
      for (int i = 0; i < 8; ++i)
        yaml += fmt::format("  - {{kind: post, at: [{}, {}]}}\n", 5.5 - 0.81 * side, 4.4 + 0.62 * i);
      Play play(yaml);
      int reversals = 0;
      float last_turn = 0;
      float facing = 270;
      play.run(0.3);
      while (play.at("it").y > 4.2 && play.world.tick() < 300) {
        play.step();
        const float turn = must(play.world.info(play.id("it"))).pose.facing - facing;
        if (std::fabs(turn) < 4) continue;
        reversals += turn * last_turn < 0 ? 1 : 0;
        last_turn = turn;
        facing += turn;
      }
      EXPECT_LE(reversals, 2) << side << " " << step;
    }
  }
}

TEST(HardCases, AWayPluggedByStandingActorsIsGoneRoundOrGivenUpAndTheyAreNotPushed) {
  for (const bool has_long_way : {true, false}) {
    Play play(grid_of({".....#.....", "...........", ".....#.....", ".....#.....", ".....#.....", ".....#.....",
                       ".....#.....", has_long_way ? "..........." : ".....#....."}) +
              walkers() + walker("it", "[1.5, 1.5]", "[9.5, 1.5]") +
              "  - {name: plug, kind: walker, at: [5.5, 1.5]}\n");
    EXPECT_THAT(play.run(10).all("done"),
                ElementsAre(has_long_way ? "done move_to success" : "done move_to failure stuck"));
    EXPECT_EQ(play.at("plug"), (Vec3{5.5, 1.5}));
    EXPECT_EQ(play.at("it").x > 9, has_long_way);
  }
}

TEST(HardCases, AHordeThatGoesStraightForOneSpotNeitherSinksIntoItselfNorShakes) {
  Play play(R"(
level: {size: [30, 30]}
kinds: {player: {team: players}, guest: {brain: {beeline: player}}}
actors: [{name: player, kind: player, at: [15, 15]}, {kind: guest, at: [15, 15], count: 40, scatter: 12}]
)");
  float travelled = 0;
  play.run(12).run(2, [&] {
    for (const Pose& pose : play.world.poses()) travelled += pose.speed / 60;
  });
  EXPECT_LT(travelled / 40, 0.1);
  const std::span<const Pose> poses = play.world.poses();
  for (const Pose& one : poses) {
    for (const Pose& other : poses) ASSERT_TRUE(&one == &other || apart(one.position, other.position) > 0.7);
  }
}

TEST(HardCases, AGoalOnAnIslandIsUnreachableAtOnce) {
  Play play(grid_of({"...~..."}) + walkers() + walker("it", "[0.5, 0.5]", "[5.5, 0.5]"));
  EXPECT_THAT(play.run(1).ticks("done move_to failure unreachable"), ElementsAre(1));
}

TEST(HardCases, ATargetBesideAWallOrInAHoleIsReached) {
  for (const char* place : {"[9.9, 0.1]", "[5.5, 2.5]"}) {
    Play play(grid_of({"..........", "..........", ".....~....", "..........", ".........."}) + R"(
kinds:
  player: {team: players, body: {radius: 0.1, by: host}}
  ogre: {body: {radius: 0.7}, sight: {range: 20}, brain: {sequence: [chase, idle]}}
actors: [{name: ogre, kind: ogre, at: [1, 2.5]}, {name: player, kind: player, at: [3, 1]}]
)");
    const Vec3 at = place[1] == '9' ? Vec3{9.9F, 0.1F} : Vec3{5.5, 2.5};
    must(play.world.set_position(play.id("player"), at));
    EXPECT_THAT(play.run(5).all("done"), ElementsAre("done chase success")) << place;
    EXPECT_LT(apart(play.at("ogre"), at), 1.4);
  }
}

TEST(HardCases, ATargetUnderOrOverAnotherFloorIsGoneToOnItsOwn) {
  for (const bool goes_up : {true, false}) {
    const std::string low = "[12, 0, 13]";
    const std::string high = "[12, 3.2, 13]";
    Play play(pack_from(scene::load_text(R"(
skulk: 1
level: {file: mansion.gltf}
kinds: {player: {team: players}, monster: {brain: {sequence: [{chase: {who: player, stop_at: 1.5}}, idle]}}}
actors: [{name: monster, kind: monster, at: )" +
                                             (goes_up ? low : high) +
                                             "}, {name: player, kind: player, at: " + (goes_up ? high : low) + "}]",
                                         "samples/mansion/test.yaml")));
    EXPECT_THAT(play.run(15).all("done"), ElementsAre("done chase success"));
    EXPECT_LT(apart(play.at("monster"), play.at("player")), 1.6);
  }
}

TEST(HardCases, AChaserKeepsFullSpeedWhenItsTargetMovesOnEveryTick) {
  Grid grid{std::vector<std::string>(12, std::string(60, '.'))};
  for (int wall = 1; wall <= 5; ++wall) {
    for (int row = 0; row < 8; ++row) grid.rows[wall % 2 == 0 ? row : 11 - row][wall * 9] = '#';
  }
  Play play(grid_of(grid.rows) + R"(
kinds:
  player: {team: players, brain: {patrol: {points: [[50, 2], [58, 10]]}}}
  hunter: {brain: {chase: {who: player}}}
actors: [{name: hunter, kind: hunter, at: [1, 10]}, {name: player, kind: player, at: [55, 5]}]
)");
  float sum = 0;
  play.run(0.5).run(12, [&] { sum += play.info("hunter").pose.speed; });
  EXPECT_GT(sum / 720, 3.4);
  EXPECT_EQ(play.count("done chase"), 0);
}

TEST(HardCases, OneHerdedIntoACornerSlipsPastOrIsCornered) {
  const auto herd = [](const std::vector<std::string>& rows) {
    Play play(grid_of(rows) + R"(
kinds:
  dog: {team: players}
  sheep: {sight: {range: 20}, brain: {sequence: [{fallback: [{flee: {distance: 6}}, {emit: gave_up}]}, idle]}}
actors: [{name: sheep, kind: sheep, at: [0.5, 0.5]}, {name: dog, kind: dog, at: [2.5, 0.5]}]
)");
    return play.run(10).all("done").at(0);
  };
  EXPECT_EQ(herd({"............", "............", "............"}), "done flee success");
  EXPECT_EQ(herd({"............"}), "done flee failure cornered");
  EXPECT_EQ(herd({"....", "...."}), "done flee failure cornered");
}

}  // namespace skulk::test
