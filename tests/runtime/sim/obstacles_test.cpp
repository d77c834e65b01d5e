// Obstacles, what can be passed at a cost, tiles and links, in a running world.
#include <fmt/format.h>

#include "runtime/base/trig.hpp"
#include "runtime/motion/route.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

const std::vector<Vec3> plank{{-0.25F, -3}, {0.25F, -3}, {0.25F, 3}, {-0.25F, 3}};

std::string walker_to(const std::string& level, const std::string& goal, const std::string& keys = "") {
  return level + "\nkinds: {walker: {" + keys + "brain: [{move_to: " + goal +
         "}, idle]}}\nactors: [{name: it, kind: walker, at: [2, 2.5]}]";
}

/// A wall across the level, with a door at y = 2.5 and another so far along.
std::string walled_with_doors(int second) {
  std::vector<std::string> rows(24, "......#......");
  rows[2] = rows[second] = ".............";
  return grid_of(rows);
}

const std::string breaker = R"(
kinds:
  crate: {health: 3, obstacle: [1, 1]}
  steel: {extends: crate}
  hero: {team: players, health: 1000}
  zombie:
    passes: {crate: 12, steel: never}
    strikes: {claw: {range: 0.7, recover: 0.5}}
    brain: {priority: [{while: obstacle != nobody, strike: {name: claw, at: obstacle}}, [{target: player}, chase, {strike: claw}]]}
actors: [{name: player, kind: hero, at: [11, 2.5]}, )";

}  // namespace

TEST(Obstacles, TurnAWalkerAsideAndLetItGoStraightAgain) {
  Play play(walker_to("level: {size: [30, 12]}", "[28, 2.5]"));
  const ObstacleId id = must(play.run(0.5).world.add_obstacle({plank, {20, 2}}));
  play.run(2);
  EXPECT_GT(play.at("it").y, 3.4F);
  must(play.world.move_obstacle(id, {20, 9}, 90));
  float highest = 0;
  play.run(8, [&] { highest = std::max(highest, play.at("it").y); });
  EXPECT_LT(highest, 4.1F);
  EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
  must(play.world.remove_obstacle(id));
  EXPECT_EQ(play.world.remove_obstacle(id).error().code, ErrorCode::stale_id);
}

TEST(Obstacles, LeaveAloneThePathsThatTheyDoNotTouch) {
  const std::string scene = walker_to(walled_with_doors(20), "[11, 10]");
  Play changed(scene, {.level_changes = true});
  Play plain(scene, {.level_changes = true});
  changed.run(0.2);
  plain.run(0.2);
  const std::uint32_t planned = Internals::view(changed.world).state.routes[0].revision;
  must(changed.world.add_obstacle({plank, {2, 7}}));
  EXPECT_EQ(Internals::view(changed.run(0.2).world).state.routes[0].revision, planned);
  EXPECT_LT(apart(changed.run(2).at("it"), plain.run(2.2).at("it")), 0.001F);
}

TEST(Obstacles, EndAWalkThatTheyCutOffOrWhoseGoalTheyCover) {
  for (const Vec3 at : {Vec3{10, 2.5F}, Vec3{18, 2.5F}}) {
    Play play(walker_to("level: {size: [20, 5]}", "[18, 2.5]"));
    const std::vector<Vec3> block{{-1.5F, -3}, {1.5F, -3}, {1.5F, 3}, {-1.5F, 3}};
    must(play.run(0.5).world.add_obstacle({block, at}));
    EXPECT_EQ(play.run(0.1).all("done").at(0), "done move_to failure unreachable");
  }
}

TEST(Obstacles, StopSightAndShotsOnlyIfToldTo) {
  for (const bool stops_eyes : {false, true}) {
    Play play(duel("[{wait: 0.5}, {strike: {name: bolt, at: player}}, idle]",
                   "sight: 9, strikes: {bolt: {range: 9, projectile: 30}}"));
    must(play.world.add_obstacle({plank, {21.5F, 20}, 0, 2, stops_eyes}));
    EXPECT_EQ(play.run(1).info("it").sees, !stops_eyes);
    EXPECT_THAT(play.all("impact"), ElementsAre(stops_eyes ? "impact bolt wall" : "impact bolt body"));
  }
}

TEST(Obstacles, BlockOnlyTheFloorsThatTheyReachAndAreSeenOver) {
  const std::vector<Vec3> floors{{0, 0, 0}, {20, 0, 0}, {20, 0, 4}, {0, 0, 4},
                                 {0, 3, 0}, {20, 3, 0}, {20, 3, 4}, {0, 3, 4}};
  const std::vector<std::uint32_t> triangles{0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
  World world = must(World::create(must(pack_of("kinds: {walker: {}}").with_navmesh({floors, triangles}))));
  const std::vector<Vec3> outline{{-1, 0, -3}, {1, 0, -3}, {1, 0, 3}, {-1, 0, 3}};
  const ObstacleId id = must(world.add_obstacle({outline, {10, 0, 2}, 0, 1, true}));
  const auto leads = [&](float y) { return !must(world.path("walker", {2, y, 2}, {18, y, 2})).empty(); };
  EXPECT_TRUE(!leads(0) && leads(3));
  EXPECT_TRUE(must(world.raycast({2, 0.5F, 2}, {18, 0.5F, 2})).hit);
  EXPECT_FALSE(must(world.raycast({2, 1.5F, 2}, {18, 1.5F, 2})).hit);
  must(world.move_obstacle(id, {10, 3, 2}));
  EXPECT_TRUE(leads(0) && !leads(3));
}

TEST(Obstacles, RefuseABadOutlineAndChangeNothing) {
  Play play(duel("idle"));
  const std::uint64_t before = play.world.hash();
  const std::pair<std::vector<Vec3>, std::string> cases[] = {
      {{{0, 0}, {1, 0}}, "from 3 to 32"},
      {{{0, 0}, {1, 0}, {2, 0}}, "covers no ground"},
      {{{0, 0}, {2, 0}, {1, 0.5F}, {1, 2}, {3, 3}}, "not convex"},
      {{{0, 0}, {200, 0}, {0, 1}}, "100 m"}};
  for (const auto& [outline, words] : cases)
    EXPECT_THAT(play.world.add_obstacle({outline}).error().message, HasSubstr(words));
  EXPECT_THAT(play.world.set_tiles({39, 0}, "##").error().message, HasSubstr("column 2 of row 1 lies outside"));
  EXPECT_THAT(play.world.set_tiles({3, 3}, "#/#x").error().message, HasSubstr("column 2 of row 2 is no tile"));
  EXPECT_EQ(play.world.hash(), before);
}

TEST(Passing, GoesRoundWhileThatIsCheaperAndElseBreaksWhatIsInTheWay) {
  const auto crates_hit = [](int second_door, const std::string& kind) {
    Play play(walled_with_doors(second_door) + breaker + "{kind: zombie, at: [2, 2.5]}, {name: box, kind: " + kind +
              ", at: [6.5, 2.5]}]");
    play.run(14);
    EXPECT_LT(play.info("player").health, 1000) << second_door << kind;
    return play.count("died");
  };
  EXPECT_EQ(crates_hit(6, "crate"), 0);
  EXPECT_EQ(crates_hit(18, "crate"), 1);
  EXPECT_EQ(crates_hit(18, "steel"), 0);
}

TEST(Passing, TakesTheWayWithFewerBarriersAndACrowdWaitsItsTurn) {
  Play play(
      grid_of({"....###......", "....###......", ".............", "....###......", ".............", "....###......"}) +
      breaker +
      "{kind: zombie, at: [2, 2.5], count: 12, scatter: 3}, {kind: crate, at: [4.5, 2.5]}, {kind: crate, at: [6.5, "
      "2.5]}, {name: lone, kind: crate, at: [5.5, 4.5]}]");
  play.run(12);
  EXPECT_EQ(play.count("died", "lone"), 1);
  EXPECT_EQ(play.count("died"), 1);
  EXPECT_LT(play.info("player").health, 1000);
  EXPECT_EQ(play.count("done chase failure stuck"), 0);
}

TEST(Passing, AnObstacleOfTheGameIsPassedAsItsOwnersKindAndGoesWithIt) {
  std::string scene =
      "level: {size: [13, 5]}" + breaker + "{kind: zombie, at: [2, 2.5]}, {name: box, kind: crate, at: [6.5, 4.5]}]";
  Play play(scene.replace(scene.find(", obstacle: [1, 1]"), 18, ", body: {ghost: true}"));
  const ObstacleId id =
      must(play.world.add_obstacle({.outline = plank, .position = {6.5F, 2.5F}, .owner = play.id("box")}));
  EXPECT_LT(play.run(8).info("player").health, 1000);
  EXPECT_EQ(play.world.move_obstacle(id, {}).error().code, ErrorCode::stale_id);
}

TEST(Passing, ABrainOpensTheGateThatHasStoppedIt) {
  Play play(walled_with_doors(20) + R"(  gates: {door: {box: [[6, 2], [7, 3]], open: false}}
kinds:
  butler:
    passes: {door: 3}
    vars: {last: ''}
    brain: {fallback: [[{move_to: [11, 2.5]}, idle], [{set: {last: shut_gate}}, {wait: 0.5}, open]]}
  guest: {brain: [{move_to: [11, 2.5]}, idle]}
actors: [{name: it, kind: butler, at: [2, 2.5]}])");
  EXPECT_GT(must(play.world.path("guest", {2, 2.5F}, {11, 2.5F})).size(), 3U);
  play.run(5);
  EXPECT_EQ(play.all("done move_to"),
            (std::vector<std::string>{"done move_to failure blocked", "done move_to success"}));
  EXPECT_EQ(must(play.world.var(play.id("it"), "last")).text, "door");
}

TEST(Tiles, DugThroughAWallAreTakenByThoseOnTheirWayAndLetSightBy) {
  std::vector<std::string> rows(24, "......#......");
  rows[22] = ".............";
  Play play(walker_to(grid_of(rows), "[11, 2.5]"));
  EXPECT_TRUE(must(play.world.raycast({2, 6.5F}, {11, 6.5F})).hit);
  must(play.run(0.5).world.set_tiles({6.5F, 6.5F}, "."));
  EXPECT_FALSE(must(play.world.raycast({2, 6.5F}, {11, 6.5F})).hit);
  EXPECT_THAT(play.run(4.5).all("done"), ElementsAre("done move_to success"));
  must(play.world.set_tiles({6.5F, 6.5F}, "#"));
  EXPECT_TRUE(Internals::view(play.world).state.tile_blocks.empty());
}

TEST(Tiles, ChangeInEveryTickAndALongWayThroughAMazeIsStillWalked) {
  constexpr int side = 120;
  std::vector<std::string> rows(side, std::string(side, '.'));
  for (int i = 0; i < side * side; ++i) {
    const int x = i % side;
    const int y = i / side;
    if ((x % 3 == 0 && y % 3 == 0) || (x % 30 == 29 && (x % 60 == 29 ? y < side - 4 : y > 3) && x < 100))
      rows[y][x] = '#';
  }
  Play play(walker_to(grid_of(rows), "[118.5, 118.5]", "body: {speed: 12, acceleration: 200}, "),
            {.path_budget = 4000});
  must(play.world.set_tiles({3, 3}, "."));
  for (int tick = 0; tick < 60 * 40 && play.count("done") == 0; ++tick) {
    must(play.world.set_tiles({60, 60}, tick % 2 == 0 ? "." : "#"));
    play.step();
  }
  EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
}

TEST(Links, AreAddedSwitchedOffAndRemoved) {
  Play play(grid_of(std::vector<std::string>(5, "......~~.....")) +
            R"(  links: [{name: vine, from: [5, 1], to: [9, 1], for: monkey}]
kinds: {walker: {}, monkey: {}, ape: {extends: monkey}})");
  const auto crossers = [&] {
    std::string names;
    for (const std::string kind : {"walker", "monkey", "ape"})
      names += must(play.world.path(kind, {2, 2}, {11, 2})).empty() ? '-' : kind[0];
    return names;
  };
  EXPECT_EQ(crossers(), "-ma");
  must(play.world.set_link(must(play.world.find_link("vine")), false));
  EXPECT_EQ(crossers(), "---");
  const LinkId rope = must(play.world.add_link({.from = {5, 4}, .to = {9, 4}, .like = "vine"}));
  EXPECT_EQ(crossers(), "-ma");
  const LinkId bridge = must(play.world.add_link({{5, 2}, {9, 2}}));
  EXPECT_EQ(crossers(), "wma");
  must(play.world.set_link(bridge, false));
  must(play.world.remove_link(rope));
  EXPECT_EQ(crossers(), "---");
  EXPECT_EQ(play.world.remove_link(rope).error().code, ErrorCode::stale_id);
}

TEST(Links, OneThatIsSwitchedOffIsNotCrossedByThoseOnTheirWay) {
  Play play(walker_to(grid_of(std::vector<std::string>(5, "......~~.....")), "[11, 2.5]", "body: {speed: 1}, "));
  const LinkId bridge = must(play.world.add_link({{5, 2}, {9, 2}}));
  must(play.run(1).world.set_link(bridge, false));
  EXPECT_EQ(play.run(5).all("done").at(0), "done move_to failure unreachable");
  EXPECT_LT(play.at("it").x, 4);
}

TEST(ChangedLevel, OpensWholeInAnotherVersionOfTheScene) {
  const std::string level =
      grid_of(std::vector<std::string>(5, "......#......")) + "  links: [{name: vine, from: [5, 1], to: [8, 1]}]\n";
  Play old(level + "kinds: {walker: {}, crate: {obstacle: [1, 1]}}\nactors: [{kind: crate, at: [3, 4]}]");
  must(old.world.set_link(must(old.world.find_link("vine")), false));
  must(old.world.set_tiles({6, 3}, "."));
  const ObstacleId id = must(old.world.add_obstacle({plank, {11, 2}}));
  Play now(level + "kinds: {crate: {obstacle: [1, 2]}, bird: {}, walker: {}}\nactors: [{kind: crate, at: [3, 4]}]");
  EXPECT_THAT(must(now.world.load(must(old.world.save()))).losses, testing::IsEmpty());
  EXPECT_GT(must(now.world.path("walker", {5, 1}, {8, 1})).size(), 3U);
  EXPECT_NEAR(must(now.world.nearest("walker", {3, 3.1F})).y, 2.6F, 0.01F);
  EXPECT_TRUE(must(now.world.path("walker", {9, 2}, {12.5F, 2})).empty());
  must(now.world.remove_obstacle(id));
}

TEST(ChangedLevel, IsReplacedWholeWhileActionsGoOn) {
  const std::string cast = R"(
kinds: {walker: {brain: [{move_to: [11, 2.5]}, idle]}, sleeper: {brain: [{wait: 3}, {emit: awake}, idle]}}
actors: [{name: it, kind: walker, at: [2, 2.5]}, {kind: sleeper, at: [2, 20]}])";
  Play play("level: {size: [13, 24]}" + cast);
  std::vector<std::string> rows(24, "......#......");
  rows[6] = ".............";
  must(play.run(0.5).world.reload(pack_of(grid_of(rows) + cast)));
  float furthest = 0;
  play.run(5, [&] { furthest = std::max(furthest, play.at("it").y); });
  EXPECT_GT(furthest, 6);
  EXPECT_THAT(play.all("done"), testing::UnorderedElementsAre("done wait success", "done move_to success"));
  EXPECT_THAT(play.ticks("emit awake"), ElementsAre(testing::Le(182U)));
}

TEST(Passing, OneThatTriesAgainStaysAtTheBarrier) {
  Play play(walker_to("level: {size: [14, 5], gates: {door: {box: [[6, 0], [7, 5]], open: false}}}", "[12, 2.5]",
                      "passes: {door: 5}, "));
  play.run(2).run(3, [&] { ASSERT_GT(play.at("it").x, 5.4F); });
}

TEST(Passing, AStrollingQueueWaitsWhileABarrierIsBroken) {
  Play play(grid_of({"....###......", ".............", "....###......"}) + R"(kinds:
  crate: {health: 20, obstacle: [1, 1]}
  miner:
    passes: {crate: 12}
    strikes: {pick: {range: 0.7, recover: 0.5}}
    brain: {priority: [{while: obstacle != nobody, strike: {name: pick, at: obstacle}}, [{move_to: {to: [11, 1.5], stop_at: 1}}, despawn]]}
actors: [{kind: miner, at: [1.5, 1.5], count: 5, scatter: 2}, {kind: crate, at: [5.5, 1.5]}])");
  EXPECT_EQ(play.run(20).count("done move_to success"), 5);
  EXPECT_EQ(play.count("done move_to failure stuck"), 0);
}

TEST(Obstacles, PushNobodyThroughAWall) {
  for (const bool with_tiles : {false, true}) {
    Play play(grid_of({"############", "............", "############", "............"}) +
              "kinds: {a: {}}\nactors: [{name: it, kind: a, at: [6, 1.5]}]");
    if (with_tiles) {
      must(play.world.set_tiles({3, 1}, "######"));
    } else {
      must(play.world.add_obstacle({plank, {6, 1.5F}, 90}));
    }
    EXPECT_LT(play.run(0.1).at("it").y, 2);
    EXPECT_NEAR(std::fabs(play.at("it").x - 6), 3.4F, 0.05F);
  }
}

TEST(Obstacles, OfAnySizeCanBeReachedStruckAndShot) {
  Play play(R"(level: {size: [30, 20]}
kinds:
  keep: {team: players, health: 5, obstacle: {size: [9, 9], stops_eyes: true}}
  ram: {sight: 40, strikes: {butt: {range: 0.1, recover: 9}}, brain: [chase, {strike: butt}]}
  archer: {sight: 40, strikes: {bolt: {range: 40, recover: 9, projectile: 20}}, brain: {if: sees, strike: bolt}}
actors: [{name: keep, kind: keep, at: [20, 10]}, {kind: ram, at: [2, 3]}, {kind: archer, at: [2, 18]}])");
  EXPECT_EQ(play.run(7).info("keep").health, 3);
}

TEST(Passing, NobodyCatchesOnAnObstacleWhereItCrossesATilesEdge) {
  Play play("level: {size: [32, 32]}" + breaker + "{name: box, kind: crate, at: [1, 1]}]");
  const Simulation& sim = Internals::view(play.world);
  const std::uint32_t zombie = index_by_name(sim.setup.kinds, "zombie");
  Random random = Random::stream(3, 0);
  for (int i = 0; i < 200; ++i) {
    const float facing = random.between(0, 360);
    const Vec2 middle{random.between(15, 17), 20};
    const ObstacleId id =
        must(play.world.add_obstacle({plank, {middle.x, middle.y}, facing, 2, false, play.id("box")}));
    const nav::Terrain terrain = sim.navigator.terrain_of_kind(zombie);
    // It presses gently against the plank, all along its side.
    const Vec2 out = direction_of(facing);
    const Vec2 along = perpendicular(out) * (i % 2 == 0 ? 1.0F : -1.0F);
    Location at = nav::nearest(terrain, lifted(middle + out * 0.66F - along * 2.8F, 0), 1);
    for (int step = 0; step < 110; ++step)
      at = nav::slide(terrain, at, at.point.ground() + along * 0.05F - out * 0.01F).end;
    ASSERT_GT(dot(at.point.ground() - middle, along), 2.5F) << i;
    must(play.world.remove_obstacle(id));
  }
}

}  // namespace skulk::test
