// Levels that a game gives to a pack, by the runtime alone.
#include <random>

#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

using testing::HasSubstr;

constexpr const char* two_bodies = "kinds: {man: {}, bat: {body: {flies: true}}}";

float length_of_way(const World& world, const char* kind, Vec3 from, Vec3 to) {
  const auto points = must(world.path(kind, from, to));
  float sum = 0;
  for (std::size_t i = 1; i < points.size(); ++i) sum += apart(points[i - 1], points[i]);
  return sum;
}

TEST(PackWithTiles, WallsStopFeetAndEyesAndGapsOnlyFeet) {
  const World world =
      must(World::create(must(pack_of(two_bodies).with_tiles({-2, 10}, "..~../..~..\r\n.. ..\n....."))));
  EXPECT_FALSE(must(world.raycast({-1.5F, 10.5F}, {2.5F, 10.5F})).hit);
  EXPECT_NEAR(must(world.raycast({-1.5F, 12.5F}, {2.5F, 12.5F})).distance, 1.5F, 0.01F);
  EXPECT_NEAR(must(world.raycast({-1.5F, 12.5F}, {-1.5F, 20})).distance, 1.5F, 0.01F);
  EXPECT_NEAR(length_of_way(world, "bat", {-1.5F, 10.5F}, {2.5F, 10.5F}), 4, 0.01F);
  EXPECT_GT(length_of_way(world, "man", {-1.5F, 10.5F}, {2.5F, 10.5F}), 7.5F);
}

TEST(PackWithTiles, IsLikeABakedLevelAlsoAfterDigging) {
  constexpr unsigned side = 40;
  for (unsigned seed = 1; seed <= 6; ++seed) {
    std::mt19937 random(seed);
    const auto any_letter = [&] { return "......##~"[random() % 9]; };
    const auto any_place = [&] {
      const auto x = static_cast<float>(random() % side);
      return Vec3{x + 0.5F, static_cast<float>(random() % side) + 0.5F};
    };
    std::string rows;
    std::vector<Tile> tiles;
    for (unsigned i = 0; i < side * side; ++i) {
      rows += any_letter();
      tiles.push_back(rows.back() == '.' ? Tile::floor : rows.back() == '#' ? Tile::wall : Tile::gap);
      if (i % side == side - 1) rows += '/';
    }
    const Pack brains = pack_of(two_bodies);
    World given = must(World::create(must(Pack::load(must(must(brains.with_tiles({}, rows)).save())))));
    World baked = must(World::create(must(with_level(brains, TileLevelDef{side, side, tiles}))));
    for (int round = 0; round < 120; ++round) {
      if (round >= 40) {
        const Vec3 place = any_place();
        const std::string letter(1, any_letter());
        for (World* world : {&given, &baked}) {
          must(world->set_tiles(place, letter));
          must(world->step());
        }
      }
      const char* kind = round % 4 == 0 ? "bat" : "man";
      const auto any_floor = [&] {
        for (;;) {
          const Vec3 place = any_place();
          if (apart(must(baked.nearest(kind, place)), place) < 0.01F) return place;
        }
      };
      const Vec3 from = any_floor();
      const Vec3 to = any_floor();
      const float expected = length_of_way(baked, kind, from, to);
      EXPECT_NEAR(length_of_way(given, kind, from, to), expected, 0.03F * expected) << seed << ", " << round;
      const Vec3 aim{to.x + 0.13F, to.y + 0.07F};
      EXPECT_NEAR(must(given.raycast(from, aim)).distance, must(baked.raycast(from, aim)).distance, 0.01F);
    }
  }
}

TEST(PackWithTiles, SaysWhyItCannot) {
  const Pack pack = pack_of(two_bodies);
  EXPECT_THAT(pack.with_tiles({}, "../.x").error().message, HasSubstr("column 2 of row 2 is no tile"));
  EXPECT_THAT(pack.with_tiles({}, "##").error().message, HasSubstr("no floor"));
  EXPECT_THAT(pack.with_tiles({}, "").error().message, HasSubstr("no floor"));
  EXPECT_THAT(pack.with_tiles({std::nanf(""), 0}, ".").error().message, HasSubstr("16384 m"));
  EXPECT_EQ(pack.with_tiles({}, std::string(2049, '.')).error().code, ErrorCode::limit);
}

constexpr std::uint32_t quad[] = {0, 1, 2, 0, 2, 3, 4, 5, 6, 4, 6, 7};
constexpr Vec3 two_storeys[] = {{0, 0, 0}, {20, 0, 0}, {20, 0, 20}, {0, 0, 20},
                                {0, 3, 0}, {20, 3, 0}, {20, 3, 20}, {0, 3, 20}};
constexpr Vec3 pond[] = {{8, 0, 0}, {12, 0, 0}, {12, 0, 15}, {8, 0, 15}};

World world_with_pond(const std::string& scene, float cost) {
  const Pack wet = must(pack_of(scene).with_area("Water", cost, {pond, std::span(quad).first(6)}));
  return must(World::create(must(wet.with_navmesh({two_storeys, quad}))));
}

TEST(PackWithArea, AddsOneThatCostsOnItsOwnStoreyAlone) {
  const World world = world_with_pond("kinds: {man: {}}", 20);
  EXPECT_GT(length_of_way(world, "man", {2, 0, 2}, {18, 0, 2}), 30);
  EXPECT_NEAR(length_of_way(world, "man", {2, 3, 2}, {18, 3, 2}), 16, 0.01F);
}

TEST(PackWithArea, PlacesOneOfTheSceneWhichKeepsItsCosts) {
  const World world = world_with_pond(
      "level: {by: host, areas: {Water: {by: host, cost: 20}}}\nkinds: {man: {}, frog: {costs: {Water: 1}}}", 1);
  EXPECT_GT(length_of_way(world, "man", {2, 0, 2}, {18, 0, 2}), 30);
  EXPECT_NEAR(length_of_way(world, "frog", {2, 0, 2}, {18, 0, 2}), 16, 0.01F);
}

TEST(PackWithArea, CountsForAKindWithCostsOfItsOwnForOthers) {
  const World world =
      world_with_pond("level: {by: host, areas: {Mud: {by: host}}}\nkinds: {pig: {costs: {Mud: 2}}}", 20);
  EXPECT_GT(length_of_way(world, "pig", {2, 0, 2}, {18, 0, 2}), 30);
}

TEST(PackWithArea, SaysWhyItCannot) {
  const Pack pack = pack_of(two_bodies);
  EXPECT_THAT(pack.with_area("", 2, {two_storeys, quad}).error().message, HasSubstr("needs a name"));
  EXPECT_THAT(pack.with_area("Road", 0.5F, {two_storeys, quad}).error().message, HasSubstr("'Road' needs a cost"));
  EXPECT_THAT(pack.with_area("Road", 2, {pond, quad}).error().message, HasSubstr("in the area 'Road'"));
}

}  // namespace
}  // namespace skulk::test
