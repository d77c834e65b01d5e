// Spawning by brains, directors, timed waves, squads and formations.
#include <fmt/format.h>

#include "support/world.hpp"

namespace skulk::test {
namespace {

float least_gap(const World& world) {
  float least = infinity;
  for (const Pose& one : world.poses()) {
    for (const Pose& other : world.poses())
      least = one.actor == other.actor ? least : std::min(least, apart(one.position, other.position));
  }
  return least;
}

/// `sarge` walks east along y = 10, with four behind.
std::string column_of_five(const std::string& level, const std::string& formation) {
  return level + "kinds: {soldier: {health: 9, brain: {follow: {who: sarge, formation: " + formation + R"(}}}}
actors:
  - {name: sarge, kind: soldier, at: [10, 10], brain: [{move_to: {to: [50, 10], speed: 2}}, idle]}
  - {kind: soldier, at: [5, 10], count: 4, scatter: 4})";
}

std::vector<Vec3> offsets_from_sarge(const Play& play) {
  std::vector<Vec3> offsets;
  for (const Pose& pose : play.world.poses().subspan(1))
    offsets.push_back({pose.position.x - play.at("sarge").x, pose.position.y - play.at("sarge").y});
  return offsets;
}

MATCHER(IsNear, "") { return apart(std::get<0>(arg), std::get<1>(arg)) < 0.35F; }

}  // namespace

TEST(Spawn, MixesKindsByWeightGivesValuesAndKeepsBodiesApart) {
  Play play(R"(level: {size: [60, 60]}
squads: {horde: {}}
kinds:
  zombie: {vars: {level: 1, master: {type: actor}}, health: 10 * level}
  runner: {brain: [{emit: first, if: leader != nobody}, idle]}
  lich: {vars: {might: 3}, brain: [{spawn: {kind: {zombie: 8, runner: 2}, count: 300, vars: {level: might + 1, master: self}, squad: horde}}, idle]}
actors: [{name: lich, kind: lich, at: [30, 30]}])");
  EXPECT_EQ(play.run(0.2).count("spawned zombie"), 240);
  EXPECT_EQ(play.count("emit first"), 60);
  EXPECT_EQ(play.info("zombie#240").health, 40);
  EXPECT_EQ(must(play.world.var(play.id("zombie#7"), "master")).actor, play.id("lich"));
  EXPECT_GT(least_gap(play.world), 0.79F);
}

TEST(Spawn, NeverGoesPastAPoolAndSaysSo) {
  Play play(R"(level: {size: [40, 40]}
kinds: {imp: {pool: 3}, witch: {brain: [{spawn: {kind: imp, count: 2}}, {wait: 1}]}}
actors: [{kind: witch, at: [10, 10]}, {kind: witch, at: [30, 30]}])");
  EXPECT_EQ(play.run(1.5).count("spawned imp"), 3);
  EXPECT_EQ(play.count("refused imp spawn"), 1);
  EXPECT_GT(play.count("done spawn failure no_room"), 0);
}

TEST(Spawn, WithoutEndStopsAtTheDefaultPoolOrWhenTheFloorIsFull) {
  const auto slimes = [](const std::string& side) {
    return "level: {size: [" + side + ", " + side + R"(]}
kinds: {slime: {rate: 2, brain: {spawn: {kind: slime, count: 50, scatter: 100}}}}
actors: [{kind: slime, at: [5, 5]}])";
  };
  Play wide(slimes("300"));
  std::size_t before = 1;
  wide.run(3, [&] { ASSERT_LE(wide.world.poses().size() - std::exchange(before, wide.world.poses().size()), 128U); });
  EXPECT_EQ(wide.world.poses().size(), limits::default_pool);
  Play narrow(slimes("10"));
  EXPECT_LT(narrow.run(3).world.poses().size(), 150U);
  EXPECT_GT(narrow.count("refused slime"), 0);
}

TEST(Spawn, ACountThatFollowsAtOnceIncludesTheNewcomers) {
  const std::string summon = "[{wait: 0.2}, {spawn: imp}]";
  const std::string few = "if: \"count(imp, 99) < 3\"";
  for (const std::string& brain :
       {fmt::format("{{priority: [{{{}, do: {}}}, idle]}}", few, summon),
        fmt::format("{{rules: [{{{}, then: {}}}]}}", few, summon), fmt::format("{{{}, do: {}}}", few, summon)}) {
    Play play("level: {size: [20, 20]}\nkinds: {imp: {}, witch: {brain: " + brain +
              "}}\nactors: [{kind: witch, at: [9, 9]}]");
    EXPECT_EQ(play.run(3).count("spawned imp"), 3) << brain;
    EXPECT_EQ(play.count("start wait"), 3) << brain;
  }
}

TEST(Spawn, WorksAsAnActorDies) {
  Play play(R"(level: {size: [20, 20]}
kinds: {small: {}, big: {health: 1, brain: {machine: {states: {whole: {do: idle, exit: {spawn: {kind: small, count: 2}}}}}}}}
actors: [{name: big, kind: big, at: [10, 10]}])");
  must(play.run(0.2).world.damage(play.id("big"), 1));
  EXPECT_EQ(play.run(0.1).count("spawned small"), 2);
}

TEST(Directors, AreNeitherSeenNorCountedAndReachEveryone) {
  Play play(R"(level: {size: [200, 20]}
globals: {foes: 0, friends: 0}
kinds:
  hero: {team: players, sight: 500, strikes: {nova: {range: 500, arc: 360, hits: all}}, brain: [{strike: nova}, idle]}
  zombie: {brain: [{set: {friends: 'count(allies, 999)'}}, {send: {signal: groan, within: 1}}, idle]}
  director: {body: none, brain: {rules: [{then: {set: {foes: 'count(hostiles, 1)'}}}, {if: got(groan), then: {emit: heard}}]}}
actors: [{kind: director}, {kind: hero, at: [150, 10]}, {kind: zombie, at: [190, 10]}])");
  EXPECT_THAT(play.run(1).all("seen"), ElementsAre("seen zombie#1"));
  EXPECT_EQ(play.count("hit"), 1);
  EXPECT_EQ(play.count("emit heard"), 1);
  EXPECT_EQ(must(play.world.global("foes")).number, 1);
  EXPECT_EQ(must(play.world.global("friends")).number, 0);
  EXPECT_EQ(play.world.poses().size(), 2U);
}

TEST(Waves, ATimedOneBeginsWhileTheLastStillComesOutAndEachIsClearedByItself) {
  Play play(R"(level: {size: [40, 40]}
kinds: {slow: {brain: [{wait: 6}, despawn]}, quick: {brain: [{wait: 0.5}, despawn]}}
spawners: [{name: gate, at: [20, 20], interval: 1, loop: true, waves: [{kinds: {slow: 4}}, {kinds: {quick: 2, slow: 0}, at: 2}]}])");
  play.run(10.5);
  EXPECT_THAT(play.ticks("spawned quick"), testing::Pointwise(testing::Eq(), {121U, 181U}));
  EXPECT_THAT(play.ticks("cleared"), ElementsAre(testing::Lt(220U), testing::Gt(540U)));
  // The next round waits for all of the last.
  EXPECT_THAT(play.ticks("wave"), ElementsAre(1U, 121U, testing::Ge(play.ticks("cleared").at(1))));
}

TEST(Waves, MixTheirKindsEvenly) {
  const encounter::Wave wave{{{0, 6}, {1, 2}, {2, 1}}, 9};
  std::string order;
  for (std::uint32_t i = 0; i < 9; ++i) order += std::to_string(wave.kind_of(i));
  EXPECT_EQ(order, "001001002");
  EXPECT_EQ(wave.kind_of(9), none);
}

TEST(Squads, KeepTheirOwnVariablesSignalsAndMembers) {
  Play play(R"(level: {size: [40, 40]}
squads: {a: {vars: {sum: 1}}, b: {vars: {sum: 10}}}
kinds:
  man:
    vars: {read: 0, mates: 0}
    brain:
      rules:
        - {then: [{add: {squad.sum: 1}}, {wait: 0.1}, {set: {read: squad.sum, mates: 'count(squad, 99)'}}, {send: {signal: hi, to: squad}, if: leader == self}, idle], if: time < 0.2}
        - {if: got(hi), then: {emit: greeted}}
actors:
  - {kind: man, at: [5, 5], count: 3, scatter: 3, squad: a}
  - {name: alone, kind: man, at: [30, 5], squad: b}
  - {name: stray, kind: man, at: [30, 30]})");
  play.run(1);
  for (const auto& [name, read, mates] : {std::tuple("man#2", 4, 2), {"alone", 11, 0}, {"stray", 0, 0}}) {
    EXPECT_EQ(play.number(name, "read"), read) << name;
    EXPECT_EQ(play.number(name, "mates"), mates) << name;
  }
  EXPECT_EQ(play.count("emit greeted"), 2);
}

TEST(Tokens, OfOneNameAreSharedAcrossKindsAndGoAlongWithTheirHolder) {
  Play play(R"(level: {size: [40, 40]}
kinds:
  first: {brain: {priority: [{if: time > 1, token: turn, at_most: 1, do: [{emit: second_role}, idle]}, {token: turn, at_most: 1, do: [{emit: first_role}, idle]}]}}
  other: {brain: [{wait: 0.5}, {token: turn, at_most: 1, emit: too_many}]}
actors: [{kind: first, at: [5, 5]}, {kind: other, at: [9, 9]}])");
  EXPECT_THAT(play.run(3).all("emit"), ElementsAre("emit first_role", "emit second_role"));
}

TEST(Formations, HoldTheirShapeOnTheMoveAndAtRest) {
  const float d = 1.414F;
  const std::pair<std::string, std::vector<Vec3>> shapes[] = {
      {"wedge", {{-d, -d}, {-d, d}, {-2 * d, -2 * d}, {-2 * d, 2 * d}}},
      {"line", {{0, -2}, {0, 2}, {0, -4}, {0, 4}}},
      {"column", {{-2, 0}, {-4, 0}, {-6, 0}, {-8, 0}}},
      {"[[2, 2], [2, -2], [-3, 0]]", {{2, 2}, {2, -2}, {-3, 0}, {0, 2}}}};
  for (const auto& [name, offsets] : shapes) {
    Play play(column_of_five("level: {size: [60, 20]}\n", name));
    EXPECT_THAT(offsets_from_sarge(play.run(15)), testing::UnorderedPointwise(IsNear(), offsets)) << name;
    const std::vector<Vec3> at_rest = offsets_from_sarge(play.run(10));
    for (const Vec3 wanted : offsets)
      EXPECT_TRUE(std::ranges::any_of(at_rest, [&](Vec3 each) { return apart(each, wanted) < 0.7F; })) << name;
    for (const Pose& pose : play.world.poses()) EXPECT_EQ(pose.speed, 0) << name;
  }
}

TEST(Formations, PassADoorAndACorridorWithoutFallingBehindAndCloseTheirRanks) {
  for (const std::size_t length : {1, 12}) {
    std::vector<std::string> rows(20, std::string(25, '.') + std::string(length, '#') + std::string(35 - length, '.'));
    rows[9] = rows[10] = std::string(60, '.');
    Play play(column_of_five(grid_of(rows), "wedge"));
    play.run(5).run(20, [&] {
      for (const Vec3 offset : offsets_from_sarge(play)) ASSERT_LT(apart(offset, {}), 7.5) << length;
    });
    EXPECT_EQ(play.count("done follow"), 0);
    for (const char* name : {"soldier#1", "soldier#2"}) must(play.world.damage(play.id(name), 9));
    for (const Vec3 offset : offsets_from_sarge(play.run(5))) EXPECT_NEAR(apart(offset, {}), 2, 0.7);
  }
}

TEST(HiddenWays, GoBehindAWallThatTheShortestPathRunsBefore) {
  std::vector<std::string> rows(24, std::string(40, '.'));
  rows[6] = std::string(6, '.') + std::string(28, '#') + std::string(6, '.');
  const auto seconds_seen = [&](const std::string& keys) {
    Play play(grid_of(rows) + R"(kinds:
  sniper: {team: players, sight: 99}
  runner: {brain: [{move_to: {to: [36, 9])" +
              keys + R"(}}, idle]}
actors: [{kind: sniper, at: [20, 22]}, {name: it, kind: runner, at: [4, 9]}])");
    float seen = 0;
    play.run(20, [&] { seen += play.count("done") == 0 && play.info("it").watched ? 1.0F / 60 : 0; });
    EXPECT_THAT(play.all("done"), ElementsAre("done move_to success"));
    EXPECT_LT(apart(play.at("it"), {36, 9}), 0.2);
    return seen;
  };
  EXPECT_GT(seconds_seen(""), 9);
  EXPECT_LT(seconds_seen(", hidden_from: [20, 22]"), 3);
}

}  // namespace skulk::test
