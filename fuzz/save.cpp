// A save is refused and changes nothing, or the world runs on from it.
#include "../tests/fixtures/tools/busy_game.hpp"
#include "worlds.hpp"

SKULK_FUZZ_TARGET(save) {
  using namespace skulk;
  World world = *World::create(fuzz::frozen_pack());
  test::BusyGame game(world);
  const std::uint64_t before = world.hash();
  if (world.load(fuzz::sealed(fuzz::bytes_in(input)))) return fuzz::run_on(world, game);
  fuzz::require(world.hash() == before, "a failed load changes nothing");
}
