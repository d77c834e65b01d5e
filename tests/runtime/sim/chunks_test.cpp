// Pieces of a ready mesh that are streamed in and out.
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// A rolling square of 20 m, of 5 by 5 quads, without those listed as `holes`.
struct Square {
  Square(float left, float top, const std::vector<std::uint32_t>& holes = {}) {
    for (int i = 0; i < 36; ++i) {
      const float x = left + static_cast<float>(i % 6 * 4);
      const float z = top + static_cast<float>(i - i % 6) / 1.5F;
      vertices.push_back({x, 0.3F * std::sin(x / 5) + 0.2F * std::cos(z / 3), z});
    }
    for (std::uint32_t quad = 0; quad < 25; ++quad) {
      const std::uint32_t first = quad + quad / 5;
      if (std::ranges::count(holes, quad) == 0)
        triangles.insert(triangles.end(), {first, first + 1, first + 7, first, first + 7, first + 6});
    }
  }

  NavMeshDef def() const { return {vertices, triangles}; }

  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> triangles;
};

Pack streamed_pack() {
  return must(
      pack_of(R"(kinds: {walker: {sight: 30, brain: {roam: 99}}, giant: {extends: walker, body: {radius: 1.5}}})")
          .with_navmesh(Square(0, 0).def()));
}

bool leads_to(const World& world, const std::string& kind, Vec3 to) {
  return !must(world.path(kind, {3, 0, 10}, to)).empty();
}

}  // namespace

TEST(Chunks, JoinTheLevelAndEachOtherForBodiesOfEverySize) {
  World world = must(World::create(streamed_pack()));
  must(world.add_chunk(Square(40, 0).def()));
  EXPECT_FALSE(leads_to(world, "walker", {55, 0, 10}));
  EXPECT_TRUE(must(world.raycast({3, 2, 10}, {55, 2, 10})).hit);
  const ChunkId between = must(world.add_chunk(Square(20, 0).def()));
  for (const char* kind : {"walker", "giant"})
    EXPECT_EQ(must(world.path(kind, {3, 0, 10}, {55, 0, 10})).size(), 2U) << kind;
  EXPECT_FALSE(must(world.raycast({3, 2, 10}, {55, 2, 10})).hit);
  EXPECT_TRUE(must(world.raycast({30, 2, 10}, {30, 2, 30})).hit);
  EXPECT_NEAR(must(world.nearest("giant", {30, 0, 0})).z, 1, 0.02F);
  EXPECT_NEAR(must(world.nearest("walker", {48, 1, 12})).y, 0.3F * std::sin(9.6F) + 0.2F * std::cos(4.0F), 0.01F);
  must(world.remove_chunk(between));
  EXPECT_FALSE(leads_to(world, "giant", {55, 0, 10}));
  EXPECT_EQ(world.remove_chunk(between).error().code, ErrorCode::stale_id);
}

TEST(Chunks, ReplaceAPartOfTheLevelUntilTheyAreRemoved) {
  World world = must(World::create(streamed_pack()));
  const ChunkId wall = must(world.add_chunk(Square(0, 0, {2, 7, 12, 17, 22}).def(), {0, -5, 0}, {20, 5, 20}));
  EXPECT_FALSE(leads_to(world, "walker", {18, 0, 10}));
  EXPECT_TRUE(must(world.raycast({3, 2, 10}, {18, 2, 10})).hit);
  must(world.remove_chunk(wall));
  EXPECT_TRUE(leads_to(world, "walker", {18, 0, 10}));
  must(world.add_chunk({}, {9, -5, -1}, {11, 5, 21}));
  EXPECT_FALSE(leads_to(world, "walker", {18, 0, 10}));
}

TEST(Chunks, ComeAndGoUnderWalkersAndAreSavedAndRewoundExactly) {
  World world = must(World::create(streamed_pack()));
  for (int i = 0; i < 10; ++i)
    must(world.spawn({i < 8 ? "walker" : "giant", {2 + 1.7F * static_cast<float>(i), 0, 10}}));
  Random random = Random::stream(5, 0);
  std::array<ChunkId, 8> chunks{};
  float furthest = 0;
  for (int round = 0; round < 20; ++round) {
    const std::uint32_t which = round < 2 ? 0 : random.below(8);
    const Square square(static_cast<float>((which + 1) % 3 * 20), 20 * std::floor(static_cast<float>(which + 1) / 3),
                        {random.below(25)});
    Snapshot before;
    must(world.snapshot(before));
    must(world.add_chunk(Square(-20, 0).def()));
    must(world.restore(before));
    if (const ChunkId old = std::exchange(chunks[which], {}); old != ChunkId{}) must(world.remove_chunk(old));
    if (round % 4 != 3) chunks[which] = must(world.add_chunk(square.def()));
    World other = must(World::create(world.pack()));
    ASSERT_TRUE(must(other.load(must(world.save()))).exact);
    ASSERT_EQ(play_on(other, 90), play_on(world, 90)) << round;
    for (const Pose& pose : world.poses()) {
      furthest = std::max(furthest, pose.position.x);
      ASSERT_LT(apart(must(world.nearest(world.pack().kinds()[pose.kind], pose.position)), pose.position), 0.01F);
    }
  }
  EXPECT_GT(furthest, 30);
}

}  // namespace skulk::test
