// The game's own heap.
#include <cstdint>
#include <map>
#include <new>
#include <optional>

#include "runtime/api/support.hpp"
#include "skulk/skulk.h"

namespace skulk::test {
namespace {

const std::string roamers = R"(level: {size: [100, 100]}
kinds: {roamer: {sight: 10, brain: {roam: 20}}}
actors: [{kind: roamer, at: [50, 50], count: 2000, scatter: 50}]
)";

std::uint64_t hash_after_a_while(World& world) {
  run(world, 30);
  return world.hash();
}

class GameHeap : public testing::Test {
 protected:
  struct Block {
    std::size_t size;
    std::size_t alignment;
  };

  static void* allocate(void* user, std::size_t size, std::size_t alignment) {
    auto& heap = *static_cast<GameHeap*>(user);
    if (heap.in_use + size > heap.room) return nullptr;
    void* memory = ::operator new (size, std::align_val_t{alignment});
    heap.blocks[memory] = {size, alignment};
    heap.in_use += size;
    return memory;
  }
  static void release(void* user, void* memory, std::size_t size) {
    auto& heap = *static_cast<GameHeap*>(user);
    const auto block = heap.blocks.extract(memory);
    ASSERT_FALSE(block.empty());
    EXPECT_EQ(block.mapped().size, size);
    heap.in_use -= size;
    ::operator delete (memory, std::align_val_t{block.mapped().alignment});
  }

  void TearDown() override { must(set_allocator({})); }

  std::map<void*, Block> blocks;
  std::size_t in_use = 0;
  std::size_t room = SIZE_MAX;
};

TEST_F(GameHeap, HoldsAWorldAndItsLevelAndGetsAllOfItBack) {
  World on_standard_heap = world_of(roamers);
  const std::uint64_t usual = hash_after_a_while(on_standard_heap);
  must(set_allocator({allocate, release, this}));
  {
    const Pack pack = pack_of(roamers);
    const std::size_t of_level = in_use;
    EXPECT_GT(of_level, 0);
    World world = must(World::create(pack));
    EXPECT_EQ(hash_after_a_while(world), usual);
    EXPECT_GT(in_use - of_level, 2000 * 800);
  }
  EXPECT_TRUE(blocks.empty());
}

TEST_F(GameHeap, BlocksGoBackToWhereTheyCameFromAfterAChange) {
  std::optional<World> before = world_of(roamers);
  ASSERT_EQ(skulk_set_allocator(allocate, release, this), nullptr);
  before.reset();
  std::optional<World> after = world_of(roamers);
  ASSERT_EQ(skulk_set_allocator(nullptr, nullptr, nullptr), nullptr);
  EXPECT_FALSE(blocks.empty());
  after.reset();
  EXPECT_TRUE(blocks.empty());
}

TEST_F(GameHeap, AFullHeapIsAnErrorAndLeaksNothing) {
  const Pack pack = pack_of(roamers);
  room = 500000;
  must(set_allocator({allocate, release, this}));
  const Result<World> world = World::create(pack, {});
  ASSERT_FALSE(world);
  EXPECT_EQ(world.error().code, ErrorCode::limit);
  EXPECT_TRUE(blocks.empty());
}

TEST_F(GameHeap, NeedsBothFunctions) {
  EXPECT_EQ(set_allocator({allocate, nullptr, this}).error().code, ErrorCode::invalid_argument);
}

}  // namespace
}  // namespace skulk::test
