// Gates, links, areas, discs and sizes, as bodies meet them.
#include "support/play.hpp"

namespace skulk::test {
namespace {

std::string two_rooms(char between, const std::string& features, const std::string& kind = "") {
  std::vector<std::string> rows(7, std::string("......") + between + "......");
  if (between == '#') rows[1][6] = rows[5][6] = '.';
  return grid_of(rows) + "  " + features + "\nactions: {jump: {}}\nkinds: {walker: {" + kind +
         "}}\nactors: [{name: it, kind: walker, at: [1.5, 1.5], brain: {sequence: [{fallback: [{move_to: [11.5, 1.5]}, "
         "idle]}, idle]}}]";
}

/// How far down the level it goes within that time.
float lowest(Play& play, double seconds) {
  float y = 0;
  play.run(seconds, [&] { y = std::max(y, play.at("it").y); });
  return y;
}

const char* const doors = "gates: {north: {box: [[6, 1], [7, 2]]}, south: {box: [[6, 5], [7, 6]]}}";

}  // namespace

TEST(Features, APathThroughAGateThatClosesIsPlannedAgain) {
  Play play(two_rooms('#', doors));
  play.run(0.5);
  must(play.world.set_gate("north", false));
  EXPECT_GT(lowest(play, 6), 5);
  EXPECT_THAT(play.all("done"), testing::ElementsAre("done move_to success"));
}

TEST(Features, WithEveryGateClosedTheGoalIsUnreachable) {
  Play play(two_rooms('#', doors));
  play.run(0.5);
  must(play.world.set_gate("north", false));
  must(play.world.set_gate("south", false));
  EXPECT_THAT(play.run(0.1).all("done"), testing::ElementsAre("done move_to failure unreachable"));
}

TEST(Features, OneInAClosingGateIsPutBesideIt) {
  Play play(two_rooms('#', doors));
  while (play.at("it").x < 6.3) play.step();
  must(play.world.set_gate("north", false));
  EXPECT_LT(play.at("it").x, 5.7);
  EXPECT_THAT(play.run(6).all("done"), testing::ElementsAre("done move_to success"));
}

TEST(Features, ABrainOpensAGateForFeetAndEyes) {
  Play play(grid_of({"#########", ".........", "#########"}) + R"(  gates: {door: {box: [[4, 1], [5, 2]], open: false}}
kinds:
  player: {team: players}
  guard: {sight: {range: 10}, brain: {sequence: [{wait: 1}, {open: door}, {wait: 0.2}, {if: is_open(door), do: chase}, idle]}}
actors: [{kind: guard, at: [0.5, 1.5]}, {kind: player, at: [8.5, 1.5]}]
)");
  EXPECT_EQ(play.run(1).count("seen"), 0);
  EXPECT_EQ(play.run(4).count("done chase success"), 1);
}

TEST(Features, AreasCostWhatTheKindSays) {
  const std::string mud = "areas: {mud: {box: [[4, 0], [9, 3]], cost: 10}}";
  Play wary(two_rooms('#', mud));
  Play bold(two_rooms('#', mud, "costs: {mud: 1}"));
  EXPECT_GT(lowest(wary, 6), 5);
  EXPECT_LT(lowest(bold, 6), 2);
  EXPECT_EQ(wary.count("done move_to success") + bold.count("done move_to success"), 2);
}

TEST(Features, DiscsComeAndGo) {
  Play play(two_rooms('#', ""));
  play.run(0.2);
  const DiscId rock = must(play.world.add_disc({6.5, 1.5}, 0.6F));
  EXPECT_GT(lowest(play, 0.8), 2.5);
  must(play.world.remove_disc(rock));
  EXPECT_LT(lowest(play, 5), 4.5);
  EXPECT_EQ(play.count("done move_to success"), 1);
  EXPECT_EQ(play.world.remove_disc(rock).error().code, ErrorCode::stale_id);
}

TEST(Features, ALinkIsCrossedDirectlyAndOnlyItsWay) {
  EXPECT_EQ(Play(two_rooms('~', "links: [{from: [5, 4], to: [8, 4], both_ways: false}]"))
                .run(6)
                .count("done move_to success"),
            1);
  EXPECT_EQ(Play(two_rooms('~', "links: [{from: [8, 4], to: [5, 4], both_ways: false}]"))
                .run(1)
                .count("done move_to failure unreachable"),
            1);
}

TEST(Features, ALinkIsCrossedByTheGamesAction) {
  for (const bool succeeds : {true, false}) {
    Play play(two_rooms('~', "links: [{from: [5, 4], to: [8, 4], call: jump}]"), {});
    Ticket ticket;
    play.run(3, [&] {
      for (const Event& event : play.world.events()) {
        if (event.type != EventType::call) continue;
        ticket = event.ticket;
        EXPECT_EQ(event.arguments[1].value.point, (Vec3{8, 4}));
      }
    });
    EXPECT_LT(apart(play.at("it"), {5, 4}), 0.2);
    must(play.world.finish(ticket, succeeds));
    EXPECT_THAT(play.run(3).all("done"),
                testing::ElementsAre(succeeds ? "done move_to success" : "done move_to failure stuck"));
  }
}

TEST(Features, OneInterruptedOnALinkLandsFirst) {
  Play play(grid_of({"...~~~~...", "...~~~~..."}) + R"(  links: [{from: [2, 1], to: [8, 1]}]
kinds: {walker: {brain: {fallback: [{move_to: [9.5, 0.5], timeout: 1}, idle]}}}
actors: [{name: it, kind: walker, at: [0.5, 1]}]
)");
  EXPECT_EQ(play.run(4).count("done move_to interrupted"), 1);
  EXPECT_LT(apart(play.at("it"), {8, 1}), 0.5);
}

TEST(Features, BodiesOfSeveralSizesTakeTheWaysThatFitThem) {
  Play play(grid_of({"....#....", ".........", "....#....", "....#....", ".........", ".........", "........."}) + R"(
kinds:
  rat: {body: {radius: 0.2}, brain: {sequence: [{move_to: [8, 1.5]}, idle]}}
  ogre: {body: {radius: 0.9}, brain: {sequence: [{move_to: [6.5, 1]}, idle]}}
actors: [{name: rat, kind: rat, at: [3, 1.5]}, {name: it, kind: ogre, at: [1, 1.5]}]
)");
  EXPECT_GT(lowest(play, 6), 4.8);
  EXPECT_LT(play.ticks("done move_to success", "rat").at(0), 120);
  EXPECT_EQ(play.count("done move_to success"), 2);
}

TEST(Features, ActorsOnDifferentFloorsDoNotAvoidEachOther) {
  Play play(pack_from(scene::load_text(R"(
skulk: 1
level: {file: mansion.gltf}
kinds: {walker: {}}
actors:
  - {name: it, kind: walker, at: [9, 0, 13], brain: {sequence: [{move_to: [15, 0, 13]}, idle]}}
  - {kind: walker, at: [12, 3.2, 13]}
)",
                                       "samples/mansion/test.yaml")));
  play.run(3, [&] { ASSERT_NEAR(play.at("it").z, 13, 0.01); });
  EXPECT_EQ(play.count("done move_to success"), 1);
}

}  // namespace skulk::test
