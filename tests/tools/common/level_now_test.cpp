#include "tools/common/level_now.hpp"

#include "support/play.hpp"
#include "tools/common/floor_grid.hpp"
#include "tools/common/islands.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::test {
namespace {

TEST(LevelNow, ListsChangedTilesAndLinksThatAreOff) {
  Play play("level: {size: [20, 12], links: [{name: vine, from: [1, 1], to: [5, 1]}]}\nkinds: {walker: {}}");
  const Simulation& sim = tools::simulation_of(play.world);
  must(play.world.set_tiles({9, 0}, "#/#/#/#/#/#/#/#/#/#/#/~"));
  const std::vector<tools::ChangedTile> tiles = tools::changed_tiles(sim);
  ASSERT_EQ(tiles.size(), 12U);
  EXPECT_EQ(tiles.back().square.low, (Vec2{9, 11}));
  EXPECT_EQ(tiles.back().type, TileType::gap);
  EXPECT_EQ(tools::find_islands(sim.navigator.mesh(0)).areas.size(), 2U);
  EXPECT_EQ(tools::floor_grid(sim.navigator.mesh(0), 1).size(), 19U * 12);

  const std::uint32_t stamp = tools::level_stamp(sim.state);
  const LinkId vine = must(play.world.find_link("vine"));
  must(play.world.set_link(vine, false));
  EXPECT_EQ(tools::links_switched_off(sim).at(0)[1].x, 5);
  EXPECT_NE(tools::level_stamp(sim.state), stamp);
  must(play.world.set_link(vine, true));
  EXPECT_EQ(tools::level_stamp(sim.state), stamp);
}

TEST(LevelNow, AChunkWidensTheLevelAndItsSeamIsNoWall) {
  const std::vector<std::uint32_t> triangles{0, 1, 2, 0, 2, 3};
  const std::vector<Vec3> first{{0, 0}, {9, 0}, {9, 9}, {0, 9}};
  const std::vector<Vec3> second{{9, 0}, {30, 0}, {30, 9}, {9, 9}};
  const auto piece = [&](const std::vector<Vec3>& corners) {
    NavMeshDef def{corners, triangles};
    def.is_3d = false;
    return def;
  };
  World world = must(World::create(must(pack_of("kinds: {walker: {}}").with_navmesh(piece(first)))));
  const Simulation& sim = tools::simulation_of(world);
  const auto has_wall_at_seam = [&] {
    const std::vector<Vec2> ends = tools::scenery_of(sim).segments;
    for (std::size_t i = 0; i < ends.size(); i += 2) {
      if (distance((ends[i] + ends[i + 1]) * 0.5F, Vec2{9, 4.5F}) < 1) return true;
    }
    return false;
  };
  EXPECT_TRUE(has_wall_at_seam());
  must(world.add_chunk(piece(second)));
  EXPECT_FALSE(has_wall_at_seam());
  EXPECT_GE(tools::scenery_of(sim).segments.size(), 12U);
  EXPECT_NEAR(tools::level_box(sim).high.x, 30, 0.1F);
}

}  // namespace
}  // namespace skulk::test
