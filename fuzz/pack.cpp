// A pack is refused, or runs.
#include "worlds.hpp"

SKULK_FUZZ_TARGET(pack) {
  using namespace skulk;
  const Result<Pack> pack = Pack::load(fuzz::sealed(fuzz::bytes_in(input)));
  if (!pack || !fuzz::is_small(*pack)) return;
  fuzz::require(static_cast<bool>(Pack::load(*pack->save())), "a pack that opens does so again once saved");
  Result<World> world = World::create(*pack, {.stand_ins = input.size() % 2 == 0});
  if (world) fuzz::run_on(*world, *world);
}
