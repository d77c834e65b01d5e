// Expressions about other actors and the level, and variables that actors share.
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

/// What `me` reads after a moment. A wall at x = 10 reaches from y = 0 to 4.
float read_by_actor(const std::string& expression) {
  std::vector<std::string> rows(8, "....................");
  for (std::size_t row = 0; row < 4; ++row) rows[row][10] = '#';
  Play play(grid_of(rows) + R"(  areas: {rug: {box: [[0, 0], [4, 4]]}}
kinds:
  ally: {health: 40, vars: {rank: 3}}
  foe: {team: players, body: {radius: 0.3}}
  reader:
    sight: {range: 12, fov: 90}
    vars: {value: -1, route: {type: points, value: [[1, 2], [3, 4]]}}
    brain: [{wait: 0.2}, {set: {value: ")" +
            expression + R"("}}, idle]
actors:
  - {name: me, kind: reader, at: [8, 2], facing: 180}
  - {name: near, kind: ally, at: [5, 2], facing: 90}
  - {name: behind, kind: ally, at: [13, 2], vars: {rank: 5}}
  - {name: foe1, kind: foe, at: [2, 3]}
)");
  return play.run(0.5).number("me", "value");
}

TEST(Reading, GivesTheFactsAndVariablesOfOthers) {
  EXPECT_EQ(read_by_actor("near.health + near.facing + behind.rank"), 135);
  EXPECT_EQ(read_by_actor("foe1.rank + nobody.health"), 0);
  EXPECT_EQ(read_by_actor("1 if target.team == 'players' and near.kind == 'ally' and target == foe1 else 0"), 1);
  EXPECT_FLOAT_EQ(read_by_actor("target.radius"), 0.3F);
}

TEST(Reading, WorksOutPointsAndAngles) {
  EXPECT_NEAR(read_by_actor("(near.position + rotate([2, 0], near.facing)).y"), 4, 1e-4);
  EXPECT_EQ(read_by_actor("length(route[1]) + length(route[2])"), 5);
  EXPECT_NEAR(read_by_actor("bearing(self, [8, 7])"), 90, 1e-2);
  EXPECT_NEAR(read_by_actor("angle_to([9, 3])"), 135, 1e-2);
  EXPECT_EQ(read_by_actor("floor(7.5) % 4 + sqrt(16) + lerp(10, 20, 0.5)"), 22);
}

TEST(Reading, AsksTheLevel) {
  EXPECT_NEAR(read_by_actor("wall_distance(self)"), 2, 1e-3);
  EXPECT_NEAR(read_by_actor("path_distance_to(behind)"), 7.5, 0.2);
  EXPECT_EQ(read_by_actor("path_distance_to([10.5, 1])"), std::numeric_limits<float>::infinity());
  EXPECT_EQ(read_by_actor("1 if clear_line(self, near) and not clear_line(self, behind) else 0"), 1);
  EXPECT_EQ(read_by_actor("1 if can_see(near) and not can_see(behind) else 0"), 1);
  EXPECT_EQ(read_by_actor("1 if in_area(rug, foe1) and not in_area(rug, near) else 0"), 1);
}

TEST(Reading, CountsTheOthersOfASetWithinARadius) {
  EXPECT_EQ(read_by_actor("count(allies, 4) * 10 + count(allies, 99)"), 12);
  EXPECT_EQ(read_by_actor("count(ally, 99, it.rank > 4) + count(reader, 99) + count(dead, 99)"), 1);
  EXPECT_EQ(read_by_actor("count(seen, 99) + count(hostiles, 99) + count(players, 1)"), 2);
  EXPECT_EQ(read_by_actor("1 if all(allies, 99, it.alive) and not any(allies, 99, it.rank == 4) else 0"), 1);
}

TEST(Reading, OthersAreReadAsTheyWereBeforeAnyoneThought) {
  Play play(R"(level: {size: [10, 10]}
kinds: {one: {vars: {held: 0, mate: {type: actor}}, brain: [{set: {held: mate.held}}, idle]}}
actors:
  - {name: a, kind: one, at: [2, 2], vars: {held: 1, mate: b}}
  - {name: b, kind: one, at: [8, 8], vars: {held: 2, mate: a}}
)");
  play.step();
  EXPECT_EQ(play.number("a", "held"), 2);
  EXPECT_EQ(play.number("b", "held"), 1);
}

TEST(Reading, GlobalsChangeAfterAllHaveThoughtInTheOrderOfIds) {
  Play play(R"(level: {size: [40, 40]}
globals: {sum: 0, last: {type: actor}, hits: {type: per_actor}}
kinds:
  one:
    vars: {saw: -1, total: 0}
    brain: [{add: {sum: 2, "hits[final]": 1}}, {set: {last: self, saw: sum}}, {wait: 0.1}, {set: {total: "hits[final]"}}, idle]
actors: [{kind: one, at: [20, 20], count: 399, scatter: 20}, {name: final, kind: one, at: [1, 1]}]
)");
  play.run(0.5);
  EXPECT_EQ(must(play.world.global("sum")).number, 800);
  EXPECT_EQ(must(play.world.global("last")).actor, play.id("final"));
  EXPECT_EQ(play.number("final", "saw"), 0);
  EXPECT_EQ(play.number("final", "total"), 400);
}

TEST(Reading, AnEntryIsDroppedWithItsActorAndNotInheritedByTheNextInItsSlot) {
  Play play(R"(level: {size: [10, 10]}
kinds:
  pest: {team: players}
  boss:
    vars: {threat: {type: per_actor}, last: 0}
    brain: {rules: [{if: got(hurt), then: [{add: {"threat[sender]": signal.amount}}, {set: {last: "threat[sender]"}}]}]}
actors: [{name: boss, kind: boss, at: [2, 2]}]
)");
  std::vector<float> totals;
  for (int life = 0; life < 2; ++life) {
    const ActorId pest = must(play.world.spawn({"pest", {8, 8}}));
    for (int blow = 0; blow < 2; ++blow) {
      must(play.world.damage(play.id("boss"), 3, pest));
      totals.push_back(play.run(0.3).number("boss", "last"));
    }
    must(play.world.despawn(pest));
    play.step();
  }
  EXPECT_THAT(totals, ElementsAre(3, 6, 3, 6));
}

}  // namespace
}  // namespace skulk::test
