#include "tools/heatmap/heatmap.hpp"

#include "support/folder.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

using testing::HasSubstr;
using tools::HeatLayer;

/// The visitor looks east for 3 s, then west, and is killed at 4 s.
const std::string gallery = grid_of({"............", "........#...", "........#...", "............"}) + R"(
marks: {east: [6.5, 1.5], west: [0.5, 1.5], behind_the_wall: [10.5, 1.5], pillar: {at: [8.5, 1.5], radius: 0.6}, '=a,"b"': [3.5, 3.5]}
kinds:
  visitor: {team: players, health: 1, sight: {range: 20, fov: 60}, body: {turn_rate: 20000}, brain: [{wait: 3}, {face: west}, idle]}
  guard: {sight: {range: 4}}
actors:
  - {name: player, kind: visitor, at: [3.5, 1.5]}
  - {kind: guard, at: [1.5, 3.5], count: 2, scatter: 1}
)";

Replay recorded(const std::string& scene) {
  const Folder folder;
  Play play(scene);
  must(play.world.record(folder.path("visit")));
  play.run(4);
  must(play.world.damage(play.id("player"), 1));
  play.run(1);
  must(play.world.stop_recording());
  return must(Replay::load_file(folder.path("visit")));
}

float heat_at(const tools::Heatmap& map, HeatLayer layer, Vec3 place) {
  for (const tools::HeatCell& cell : map.heat(layer).cells) {
    if (apart(cell.centre, place) < 0.1F) return cell.value;
  }
  return 0;
}

TEST(Heatmap, CountsLooksAtFloorThatWasDugMeanwhile) {
  const Folder folder;
  Play play(gallery);
  must(play.world.record(folder.path("visit")));
  must(play.run(0.5).world.set_tiles({8, 1}, "."));
  must(play.run(2.5).world.stop_recording());
  Replay replay = must(Replay::load_file(folder.path("visit")));
  tools::Heatmap map;
  must(map.add(replay));
  EXPECT_NEAR(heat_at(map, HeatLayer::looked, {8.5F, 1.5F}), 2, 0.3);
  EXPECT_NEAR(heat_at(map, HeatLayer::looked, {6.5F, 1.5F}), 3, 0.3);
}

TEST(Heatmap, AddsUpTimeLooksSightingsAndDeathsOverRecordings) {
  Replay replay = recorded(gallery);
  tools::Heatmap map;
  must(map.add(replay));
  must(map.add(replay));
  EXPECT_NEAR(map.seconds(), 8, 0.01);
  EXPECT_NEAR(heat_at(map, HeatLayer::time, {3.5F, 1.5F}), 8, 0.01);
  EXPECT_NEAR(heat_at(map, HeatLayer::looked, {6.5F, 1.5F}), 6, 0.3);
  EXPECT_NEAR(heat_at(map, HeatLayer::looked, {1.5F, 1.5F}), 2, 0.3);
  EXPECT_EQ(heat_at(map, HeatLayer::looked, {10.5F, 1.5F}), 0);
  EXPECT_EQ(heat_at(map, HeatLayer::spotted, {3.5F, 1.5F}), 2);
  EXPECT_EQ(heat_at(map, HeatLayer::died, {3.5F, 1.5F}), 2);
}

TEST(Heatmap, RanksMarksByTimeInView) {
  Replay replay = recorded(gallery);
  tools::Heatmap map;
  must(map.add(replay));
  EXPECT_EQ(map.ranking_csv(),
            "mark,seconds,share,looks,recordings\n"
            "east,3.1,77.5,1,1\npillar,3.1,77.5,1,1\nwest,0.9,22.5,1,1\n\"'=a,\"\"b\"\"\",0,0,0,0\nbehind_the_wall,0,0,"
            "0,0\n");
}

TEST(Heatmap, FollowsAnyTeamWithAnyView) {
  Replay replay = recorded(gallery);
  tools::Heatmap decorators({.team = "enemies"});
  must(decorators.add(replay));
  EXPECT_NEAR(decorators.seconds(), 10, 0.01);
  tools::Heatmap all_round({.range = 2.5F, .fov = 360.0F});
  must(all_round.add(replay));
  EXPECT_EQ(all_round.ranking()[0].name, "=a,\"b\"");
  EXPECT_EQ(all_round.ranking()[1].seconds, 0);
}

TEST(Heatmap, KeepsFloorsApart) {
  const Folder folder;
  Play play(
      pack_from(scene::load_file("samples/mansion/scene.yaml", {.overrides = {{"actors.player.vars.demo", "false"}}})));
  must(play.world.record(folder.path("visit")));
  for (const float height : {0.0F, 3.2F}) {
    must(play.world.teleport(play.id("player"), {4.5F, height, 2.5F}));
    play.run(height > 0 ? 0.5 : 1);
  }
  must(play.world.stop_recording());
  Replay replay = must(Replay::load_file(folder.path("visit")));
  tools::Heatmap map;
  must(map.add(replay));
  EXPECT_NEAR(heat_at(map, HeatLayer::time, {4.5F, 0, 2.5F}), 1, 0.01);
  EXPECT_NEAR(heat_at(map, HeatLayer::time, {4.5F, 3.2F, 2.5F}), 0.5, 0.01);
}

TEST(Heatmap, RefusesAnUnknownTeamAndAnotherLevel) {
  Replay replay = recorded(gallery);
  Replay other = recorded(duel("idle"));
  EXPECT_THAT(tools::Heatmap({.team = "heroes"}).add(replay).error().message, HasSubstr("no team 'heroes', only"));
  tools::Heatmap map;
  must(map.add(replay));
  EXPECT_THAT(map.add(other).error().message, HasSubstr("another level"));
}

TEST(Heatmap, UsesEachActorsOwnSightAndLeavesOutDirectors) {
  Replay replay = recorded(R"(level: {size: [20, 8]}
kinds:
  visitor: {team: players, health: 1, vars: {level: 1}, sight: {range: 2 * level, fov: 60}}
  boss: {team: players, body: none}
actors: [{name: player, kind: visitor, at: [3.5, 3.5], vars: {level: 3}}, {kind: boss}]
)");
  for (const std::optional<float> fov : {std::optional<float>(), std::optional(90.0F)}) {
    tools::Heatmap map({.fov = fov});
    must(map.add(replay));
    EXPECT_NEAR(map.seconds(), 4, 0.01);
    EXPECT_NEAR(heat_at(map, HeatLayer::looked, {8.5F, 3.5F}), 4, 0.3);
    EXPECT_EQ(heat_at(map, HeatLayer::looked, {10.5F, 3.5F}), 0);
  }
}

}  // namespace
}  // namespace skulk::test
