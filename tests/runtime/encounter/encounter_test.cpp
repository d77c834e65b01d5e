#include <algorithm>
#include <utility>

#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

std::string nest(const std::string& kind, const std::string& spawner) {
  return "level: {size: [40, 20]}\nkinds: {player: {team: players}, imp: {" + kind +
         "}}\nactors: [{name: player, kind: player, at: [2, 10]}]\nspawners: [{name: nest, kind: imp, at: [30, 10], " +
         spawner + "}]";
}

std::string circlers(const std::string& centre) {
  return "level: {size: [30, 30]}\n"
         "kinds: {player: {team: players}, imp: {sight: {range: 30}, brain: {circle: {radius: 4}}}}\n"
         "actors: [{kind: player, at: " +
         centre + "}, {kind: imp, at: [5, 5], count: 5, scatter: 3}]";
}

}  // namespace

TEST(Turns, AreLimitedAndFair) {
  Play play(R"(
level: {size: [20, 20]}
kinds:
  player: {team: players}
  imp: {sight: {range: 20}, brain: {priority: [{if: sees, at_most: 2, sequence: [{emit: in}, {wait: 0.5}, {emit: out}]}, idle]}}
actors: [{kind: player, at: [10, 10]}, {kind: imp, at: [5, 5], count: 5, scatter: 3}]
)");
  int inside = 0;
  for (const std::string& what : play.run(20).all("emit")) ASSERT_LE(inside += what == "emit in" ? 1 : -1, 2);
  for (int n = 1; n <= 5; ++n) EXPECT_NEAR(play.count("emit in", "imp#" + std::to_string(n)), 15, 1);
}

TEST(Turns, ComeToANodeInASequenceAndAreFreedByDeath) {
  Play play(R"(
level: {size: [20, 20]}
kinds: {imp: {brain: {sequence: [{wait: 0.5}, {at_most: 1, sequence: [{emit: in}, idle]}]}}}
actors: [{kind: imp, at: [5, 5], count: 2, scatter: 3}]
)");
  EXPECT_EQ(play.run(2).count("emit in", "imp#1"), 1);
  EXPECT_EQ(play.count("emit in"), 1);
  must(play.world.despawn(play.id("imp#1")));
  EXPECT_EQ(play.run(1).count("emit in", "imp#2"), 1);
}

TEST(Rings, AreEvenlySpacedAndTurn) {
  Play play(circlers("[15, 15]"));
  std::vector<float> angles;
  for (const Pose& pose : play.run(15).world.poses().subspan(1)) {
    EXPECT_NEAR(apart(pose.position, {15, 15}), 4, 0.4);
    EXPECT_GT(pose.speed, 1);
    angles.push_back(std::atan2(pose.position.y - 15, pose.position.x - 15) * 57.3F);
  }
  std::sort(angles.begin(), angles.end());
  for (std::size_t i = 1; i < angles.size(); ++i) EXPECT_NEAR(angles[i] - angles[i - 1], 72, 5);
}

TEST(Claims, KeepFindersApartEvenInOneTick) {
  Play play(grid_of({"............", "............", "......#.....", "......#.....", "......#.....", "............",
                     "............"}) +
            R"(
kinds:
  player: {team: players}
  imp:
    vars: {cover: {type: point}}
    brain: {sequence: [{find: {into: cover, hidden_from: player, claim: true}}, {move_to: cover}, idle]}
actors: [{name: player, kind: player, at: [1, 3.5]}, {kind: imp, at: [5, 1], count: 3, scatter: 1.5}]
)");
  EXPECT_EQ(play.run(8).count("done find success"), 3);
  const auto cover = [&](const char* name) { return must(play.world.var(play.id(name), "cover")).point; };
  EXPECT_GT(std::min({apart(cover("imp#1"), cover("imp#2")), apart(cover("imp#1"), cover("imp#3")),
                      apart(cover("imp#2"), cover("imp#3"))}),
            1.4);
  EXPECT_GT(std::min({cover("imp#1").x, cover("imp#2").x, cover("imp#3").x}), 7);
}

TEST(Waves, WaitForTheTriggerThePoolAndTheLastWave) {
  Play play(
      nest("pool: 2, brain: {sequence: [{wait: 2}, despawn]}", "waves: [3, 1], interval: 0.5, trigger_radius: 5"));
  EXPECT_EQ(play.run(1).count("spawned imp"), 0);
  must(play.world.teleport(play.id("player"), {27, 10}));
  EXPECT_THAT(play.run(10).ticks("spawned imp"), ElementsAre(61, 91, 183, 305));
  EXPECT_THAT(play.ticks("cleared nest"), ElementsAre(305, 427));
}

TEST(Waves, WhileRangesOverTheSpawnersOwnActors) {
  Play play(nest(
      "sight: {range: 5}, brain: {machine: {states: {calm: {go: [{to: alerted, if: sees}]}, alerted: {do: idle}}}}",
      "waves: [2], initial: 1, patrol_radius: 1, while: any(state == 'alerted')"));
  EXPECT_EQ(play.run(2).count("spawned imp"), 1);
  must(play.world.teleport(play.id("player"), {27, 10}));
  EXPECT_EQ(play.run(3).count("spawned imp"), 3);
}

TEST(Waves, TheLastEnemyPutOutsideTheLevelIsRecovered) {
  Play play(nest("brain: {sequence: [{move_to: [10, 10]}, despawn]}", "waves: [1]"));
  play.run(0.5);
  must(play.world.teleport(play.id("imp#1"), {100, -50}));
  EXPECT_EQ(play.run(12).count("recovered", "imp#1"), 1);
  EXPECT_EQ(play.count("cleared"), 1);
}

TEST(Waves, EndEvenIfTheGameLetsTheLastEnemyFallAndNeverFetchesIt) {
  Play play(nest("body: {by: host}", "waves: [1]"));
  play.run(0.5);
  must(play.world.set_position(play.id("imp#1"), {100, -50}));
  EXPECT_THAT(play.run(6).all("", "imp#1"), ElementsAre("spawned imp", "recovered", "despawned imp outside"));
  EXPECT_EQ(play.count("cleared"), 1);
}

TEST(Pools, RefuseClearlyAndAReusedActorRemembersNothing) {
  Play play(nest("pool: 1, health: 9, sight: {range: 50}, vars: {n: 0}", "waves: [1], trigger_radius: 1"));
  const ActorId first = must(play.world.spawn({"imp", {5, 5}, 90, 1.5F}));
  EXPECT_EQ(play.world.spawn({"imp", {7, 5}}).error().code, ErrorCode::pool_empty);
  EXPECT_EQ(play.world.spawn({"gnome", {7, 5}}).error().code, ErrorCode::unknown_name);
  must(play.world.set_var(first, "n", 4));
  must(play.world.damage(first, 3));
  EXPECT_TRUE(play.run(0.2).info("imp#1").target);
  must(play.world.despawn(first));
  play.step();

  const ActorId second = must(play.world.spawn({"imp", {5, 5}}));
  EXPECT_EQ(second.index, first.index);
  EXPECT_EQ(play.world.info(first).error().code, ErrorCode::stale_id);
  EXPECT_EQ(play.number("imp#2", "n"), 0);
  EXPECT_EQ(play.info("imp#2").health, 9);
  EXPECT_FALSE(play.info("imp#2").target);
}

TEST(Rings, SpreadOverTheArcThatAWallLeaves) {
  Play play(circlers("[15, 1]"));
  std::vector<float> angles;
  for (const Pose& pose : play.run(15).world.poses().subspan(1)) {
    EXPECT_NEAR(apart(pose.position, {15, 1}), 4, 0.2);
    angles.push_back(std::atan2(pose.position.y - 1, pose.position.x - 15) * 57.3F);
  }
  std::sort(angles.begin(), angles.end());
  for (std::size_t i = 1; i < angles.size(); ++i) EXPECT_NEAR(angles[i] - angles[i - 1], 39, 5);
}

TEST(Rings, KeepTurningAlongAWallWhereThereIsRoomToPass) {
  Play play(circlers("[15, 3]"));
  int passes = 0;
  bool was_left = play.run(5).at("imp#1").x < 15;
  play.run(24, [&] {
    const Vec3 at = play.at("imp#1");
    if (std::exchange(was_left, at.x < 15) && !was_left && at.y < 3) ++passes;
  });
  EXPECT_EQ(passes, 2);
}

TEST(Spawners, GiveEachActorItsOwnHome) {
  Play play(
      nest("brain: {emit: home, if: distance_to(home) == 0}", "waves: [3], interval: 0, initial: 1, patrol_radius: 3"));
  play.run(0.5);
  for (int n = 1; n <= 4; ++n) EXPECT_GT(play.count("emit home", "imp#" + std::to_string(n)), 0);
}

TEST(Groups, ArePlacedApartEvenInACornerWithoutScatter) {
  Play play("level: {size: [9, 9]}\nkinds: {imp: {}}\nactors: [{kind: imp, at: [1, 1], count: 2}]");
  EXPECT_GE(apart(play.at("imp#1"), play.at("imp#2")), 0.8);
}

}  // namespace skulk::test
