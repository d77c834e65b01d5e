#include "support/world.hpp"

namespace skulk::test {
namespace {

/// A player at x = 5, and one actor within `near`, one beyond it and one beyond `sleep`.
std::string three_distances(const std::string& keys) {
  return "level: {size: [200, 20]}\nkinds:\n  player: {team: players}\n  one: {lod: {near: 30, sleep: 100}, " + keys +
         R"(}
actors:
  - {name: player, kind: player, at: [5, 10]}
  - {name: near, kind: one, at: [20, 10]}
  - {name: far, kind: one, at: [60, 10]}
  - {name: asleep, kind: one, at: [150, 10]}
)";
}

TEST(LevelOfDetail, FarActorsThinkLessOftenAndFurtherOnesNotAtAll) {
  Play play(three_distances("brain: {rules: [{if: true, then: {emit: thought}}]}"));
  play.run(10);
  EXPECT_NEAR(play.count("emit", "near"), 100, 2);
  EXPECT_NEAR(play.count("emit", "far"), 25, 2);
  EXPECT_EQ(play.count("emit", "asleep"), 1);
}

TEST(LevelOfDetail, TimersStayExactAndSignalsAreHeard) {
  Play play(three_distances("brain: {priority: [{if: got(poke), emit: poked}, [{wait: 0.73}, {emit: ring}]]}"));
  play.run(10);
  EXPECT_GT(play.count("emit ring", "near"), 10);
  EXPECT_EQ(play.ticks("emit ring", "far"), play.ticks("emit ring", "near"));
  EXPECT_EQ(play.ticks("emit ring", "asleep"), play.ticks("emit ring", "near"));
  must(play.world.signal(play.id("asleep"), "poke"));
  EXPECT_THAT(play.run(1).ticks("emit poked"), ElementsAre(601));
}

TEST(LevelOfDetail, ASleeperGoesOnWithItsWalkWhenTheFocusComes) {
  Play play(three_distances("vars: {goal: [150, 2]}, brain: [{move_to: goal}, idle]"));
  EXPECT_EQ(play.run(30).at("asleep"), (Vec3{150, 10}));
  EXPECT_EQ(play.count("done", "asleep"), 0);
  const Vec3 camera{160, 10};
  must(play.world.set_focus({&camera, 1}));
  Play loaded(play.world.pack());
  must(loaded.world.load(must(play.world.save())));
  EXPECT_THAT(play.run(4).all("done", "asleep"), ElementsAre("done move_to success"));
  EXPECT_EQ(loaded.run(4).world.hash(), play.world.hash());
}

TEST(LevelOfDetail, ASleeperFindsItsWayRoundAWallWhenItWakes) {
  std::string yaml = three_distances("vars: {goal: [150, 2]}, brain: [{move_to: goal}, idle]");
  yaml.replace(0, yaml.find('\n'), "level: {size: [200, 20], gates: {wall: {box: [[145, 5], [155, 6]], open: false}}}");
  Play play(yaml);
  EXPECT_EQ(play.run(30).at("asleep"), (Vec3{150, 10}));
  const Vec3 camera{160, 10};
  must(play.world.set_focus({&camera, 1}));
  EXPECT_THAT(play.run(8).all("done", "asleep"), ElementsAre("done move_to success"));
}

TEST(LevelOfDetail, TheLastPlayersEndDoesNotStopTheWorld) {
  Play play(three_distances("brain: {roam: {radius: 3, around: home}}"));
  must(play.world.despawn(play.id("player")));
  EXPECT_GT(play.run(10).count("done roam success", "near"), 5);
}

TEST(LevelOfDetail, MistakesAreNamed) {
  const auto message = [](const std::string& lod) {
    return scene::to_text(
        scene::load_text("skulk: 1\nkinds: {hero: {team: heroes}, one: {lod: " + lod + "}}", "test.yaml").diagnostics);
  };
  EXPECT_THAT(message("{near: 30, sleep: 10, players: heroes}"), HasSubstr("`sleep` must be at least `near`"));
  EXPECT_THAT(message("{near: 30, players: heros}"), HasSubstr("unknown team"));
  World world = must(World::create(pack_of(three_distances(""))));
  EXPECT_EQ(world.set_focus(std::vector<Vec3>(257)).error().code, ErrorCode::limit);
}

}  // namespace
}  // namespace skulk::test
