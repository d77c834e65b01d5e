#include "skulk/author.hpp"

#include <cmath>

#include "author/scene/support.hpp"
#include "skulk/world.hpp"

namespace skulk::scene {
namespace {

Pack brains_only() { return *load_scene_text("skulk: 1\nkinds: {a: {body: {radius: 0.25}}}"); }

/// How many points the path has; 0 if there is none.
std::size_t points_between(const Result<Pack>& pack, Vec3 from, Vec3 to) {
  if (!pack) throw std::runtime_error(pack.error().message);
  return World::create(*pack)->path("a", from, to)->size();
}

TEST(Author, AnErrorListsTheMistakesAndWarningsComeApart) {
  const Result<Pack> broken = load_scene_text("skulk: 1\nknds: {}\ntick_rate: 0", "farm.yaml");
  ASSERT_FALSE(broken);
  EXPECT_THAT(broken.error().message,
              testing::AllOf(HasSubstr("farm.yaml:2:1: error"), HasSubstr("farm.yaml:3:12: error")));
  std::string warnings;
  EXPECT_TRUE(load_scene_text("skulk: 1\nkinds: {a: {brain: {do: idle, if: sees}}}", "farm.yaml", &warnings));
  EXPECT_THAT(warnings, HasSubstr("farm.yaml:2:35: warning"));
  EXPECT_THAT(load_scene("no such.yaml").error().message, HasSubstr("no such.yaml"));
}

TEST(Author, GivesAPackALevelOfTiles) {
  std::vector<Tile> tiles(9, Tile::floor);
  EXPECT_EQ(points_between(with_level(brains_only(), TileLevelDef{3, 3, tiles}), {0.5F, 0.5F}, {2.5F, 0.5F}), 2U);
  tiles[1] = tiles[4] = Tile::wall;
  EXPECT_GT(points_between(with_level(brains_only(), TileLevelDef{3, 3, tiles}), {0.5F, 0.5F}, {2.5F, 0.5F}), 3U);
  tiles[7] = Tile::gap;
  EXPECT_EQ(points_between(with_level(brains_only(), TileLevelDef{3, 3, tiles}), {0.5F, 0.5F}, {2.5F, 0.5F}), 0U);
  EXPECT_THAT(with_level(brains_only(), TileLevelDef{3, 4, tiles}).error().message, HasSubstr("has 9"));
  EXPECT_EQ(with_level(brains_only(), TileLevelDef{1U << 30U, 4, tiles}).error().code, ErrorCode::limit);
}

TEST(Author, GivesAPackALevelOfPolygons) {
  const Vec3 floor[] = {{0, 0}, {8, 0}, {8, 8}, {0, 8}};
  Vec3 fence[] = {{4, 0}, {4, 6}};
  const Outline polygons[] = {{floor}, {fence, Tile::wall}};
  EXPECT_GT(points_between(with_level(brains_only(), PolygonLevelDef{polygons}), {1, 1}, {7, 1}), 2U);
  fence[1].x = std::nanf("");
  EXPECT_THAT(with_level(brains_only(), PolygonLevelDef{polygons}).error().message, HasSubstr("in polygon 1, point 1"));
  EXPECT_THAT(with_level(brains_only(), PolygonLevelDef{}).error().message, HasSubstr("floor"));
}

TEST(Author, GivesAPackALevelOfTrianglesOrFromAFile) {
  const Vec3 vertices[] = {{0, 1, 0}, {0, 1, 8}, {8, 1, 8}, {8, 1, 0}};
  std::uint32_t triangles[] = {0, 1, 2, 0, 2, 3};
  const Result<Pack> pack = with_level(brains_only(), TriangleLevelDef{vertices, triangles});
  EXPECT_EQ(points_between(pack, {1, 1, 1}, {7, 1, 7}), 2U);
  EXPECT_TRUE(pack->is_3d());
  triangles[5] = 4;
  EXPECT_THAT(with_level(*pack, TriangleLevelDef{vertices, triangles}).error().message, HasSubstr("vertex 4"));
  const Folder folder;
  const std::string map = folder.write("a.map", "type octile\nheight 1\nwidth 3\nmap\n.@.\n");
  EXPECT_EQ(points_between(with_level(*pack, FileLevelDef{map}), {0.5F, 0.5F}, {2.5F, 0.5F}), 0U);
}

}  // namespace
}  // namespace skulk::scene
