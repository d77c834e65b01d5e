// Levels that change, or that a game hands over, under living actors. tests/motion has gates, areas and discs.
#include <functional>

#include "skulk/author.hpp"
#include "support/grid.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

Pack on_tiles(const Pack& pack, const Grid& grid) {
  std::vector<Tile> tiles;
  for (const std::string& row : grid.rows) {
    for (const char cell : row) tiles.push_back(cell == '.' ? Tile::floor : cell == '#' ? Tile::wall : Tile::gap);
  }
  const auto height = static_cast<std::uint32_t>(grid.rows.size());
  return must(with_level(pack, TileLevelDef{static_cast<std::uint32_t>(tiles.size()) / height, height, tiles}));
}

/// A gap with a link across it, which `it` wants to cross.
std::string chasm(const std::string& link, const std::string& more = "") {
  return grid_of({"...~~~~.....", "...~~~~.....", "...~~~~....."}) + "  links: [{from: [2, 1.5], to: [8, 1.5]" + link +
         "}]\n" + more + R"(
actions: {jump: {}}
kinds: {walker: {health: 1, brain: {fallback: [[{move_to: [11, 1.5]}, {emit: there}, idle], idle]}}}
actors: [{name: it, kind: walker, at: [0.5, 1.5]}]
)";
}

TEST(Levels, ReplacedUnderLivingActorsLeaveNobodyInAWallAndTheyGoOn) {
  const Grid grids[] = {{{"..........", "..........", "..........", "..........", ".........."}},
                        {{"...#......", "...#..##..", "...#..~~..", "...#..##..", "......##.."}},
                        {{"..........", "#########.", "..........", ".#########", ".........."}}};
  const Pack brains = pack_of("kinds: {a: {body: {radius: 0.3}, brain: {roam: 12}}}");
  Play play(on_tiles(brains, grids[0]));
  for (int i = 0; i < 5; ++i) must(play.world.spawn({"a", {1.5F + 1.5F * static_cast<float>(i), 1.5F}}));
  for (int round = 1; round <= 12; ++round) {
    const Grid& grid = grids[round % 3];
    must(play.world.reload(on_tiles(brains, grid)));
    play.run(2, [&] { ASSERT_TRUE(grid.fits_all(play.world, 0.27F)) << play.world.tick(); });
  }
  EXPECT_EQ(play.world.poses().size(), 5U);
  EXPECT_GT(play.count("done roam success"), 20);
}

TEST(Levels, OneOnWhichABodyFitsNowhereIsRefused) {
  const Pack brains = pack_of("kinds: {rat: {body: {radius: 0.1}}, ogre: {body: {radius: 0.9}}}");
  const Tile cell[] = {Tile::floor};
  EXPECT_THAT(with_level(brains, TileLevelDef{1, 1, cell}).error().message, HasSubstr("radius 0.9"));
}

TEST(Levels, AnActorThatAnEditLeavesWithoutOpenFloorGoesOnOnceThereIsSome) {
  const std::string kinds = "kinds: {a: {brain: roam}}\nactors: [{name: it, kind: a, at: [2, 2]}]";
  Play play("level: {size: [6, 6]}\n" + kinds);
  const Pack shut = pack_of("level: {size: [6, 6], gates: {all: {box: [[0, 0], [6, 6]]}}}\n" + kinds);
  must(play.run(0.2).world.reload(shut));
  must(play.world.set_gate("all", false));
  must(play.world.reload(on_tiles(shut, {{"......", "......", "......", "......", "......"}})));
  play.run(1).log.clear();
  must(play.world.set_gate("all", true));
  EXPECT_GT(play.run(4).count("done roam success"), 0);
}

TEST(Levels, AMeshFromArraysIsWalkedWithTheScenesGatesByTheRuntimeAlone) {
  const Bytes cooked = must(pack_of(R"(level: {size: [9, 9], gates: {door: {box: [[4, 0], [5, 2]], open: false}}}
kinds: {a: {brain: [{move_to: [8, 8]}, idle]}})")
                                .save());
  const Vec3 vertices[] = {{0, 0}, {7, 0}, {9, 0}, {9, 9}, {7, 9}, {7, 2}, {0, 2}};
  std::uint32_t triangles[] = {0, 1, 5, 0, 5, 6, 1, 2, 5, 2, 3, 5, 3, 4, 5};
  const Pack brains = must(Pack::load(cooked));
  Play play(must(Pack::load(must(must(brains.with_navmesh({vertices, triangles, false})).save()))));
  must(play.world.spawn({"a", {1, 1}}));
  EXPECT_GT(play.run(0.5).count("done move_to failure unreachable"), 0);
  must(play.world.set_gate("door", true));
  play.run(6, [&] { ASSERT_TRUE(play.at("a#1").x > 6.99 || play.at("a#1").y < 2.01); });
  EXPECT_EQ(play.count("done move_to success"), 1);
  triangles[0] = 7;
  EXPECT_THAT(brains.with_navmesh({vertices, triangles, false}).error().message, HasSubstr("vertex"));
}

TEST(Levels, AFilesObjectsAreMarksForActorsRoutesAndSpawners) {
  const Folder folder;
  folder.write("map.tmx", R"(<map orientation="orthogonal" width="10" height="10" tilewidth="10" tileheight="10">
<objectgroup name="Collision"><object x="40" y="0" width="10" height="60"/></objectgroup>
<objectgroup name="Places">
  <object name="post" x="15" y="15"><point/></object>
  <object name="nest" x="80" y="80"><point/></object>
  <object name="beat" x="20" y="80"><polyline points="0,0 60,-60"/></object>
</objectgroup></map>)");
  Play play(pack_from(scene::load_file(folder.write("scene.yaml", R"(skulk: 1
level: {file: map.tmx}
kinds: {guard: {brain: [{patrol: beat}, idle]}, rat: {}}
actors: [{name: it, kind: guard, at: post}]
spawners: [{kind: rat, at: nest, waves: [1]}]
)"))));
  EXPECT_EQ(play.at("it"), must(play.world.mark("post")));
  EXPECT_EQ(play.at("it"), (Vec3{1.5F, 1.5F}));
  EXPECT_LT(apart(play.run(8).at("it"), {8, 2}), 0.2);
  EXPECT_LT(apart(play.at("rat#1"), {8, 8}), 0.2);
}

TEST(Links, OneWhoseLandingAGateClosesOnLandsBesideIt) {
  Play play(chasm("", "  gates: {cage: {box: [[7, 0], [9, 3]]}}"));
  while (play.at("it").x < 4) play.step();
  must(play.world.set_gate("cage", false));
  EXPECT_EQ(play.run(4).count("emit there"), 1);
}

TEST(Links, OneOnALinkWhenTheLevelIsReplacedIsPutOnTheFloor) {
  Play play(chasm(""));
  while (play.at("it").x < 5.5) play.step();
  const Grid grid{{"...~~~~.....", "...~~~~.....", "...~~~~....#"}};
  must(play.world.reload(on_tiles(play.world.pack(), grid)));
  EXPECT_TRUE(grid.fits_all(play.world, 0.39F));
  EXPECT_EQ(play.run(4).count("emit there"), 1);
}

TEST(Links, TheGamesJumpIsCancelledWhenItsActorDiesOrIsMovedOrReloaded) {
  const std::function<void(Play&)> upsets[] = {
      [](Play& play) { must(play.world.damage(play.id("it"), 1)); },
      [](Play& play) {
        must(play.world.teleport(play.id("it"), {9, 1}));
      },
      [](Play& play) { must(play.world.reload(pack_of(chasm(", call: jump, cost: 1")))); },
  };
  for (const auto& upset : upsets) {
    Play play(chasm(", call: jump"), {});
    ASSERT_EQ(play.run(2).count("call jump"), 1);
    upset(play);
    EXPECT_EQ(play.run(1).count("cancel jump"), 1);
  }
}

}  // namespace
}  // namespace skulk::test
