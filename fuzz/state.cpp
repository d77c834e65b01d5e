// A save's tables are squeezed, so changing its bytes seldom reaches one chosen field. Here the input is a list of
// changes to a running world's state, which is then saved and loaded: 7 bytes each, for a table, a word in it and a
// value.
#include <cstring>

#include "../tests/fixtures/tools/busy_game.hpp"
#include "runtime/sim/simulation.hpp"
#include "worlds.hpp"

namespace skulk::fuzz {
namespace {

const Snapshot& busy_moment(std::size_t which) {
  static const std::vector<Snapshot> moments = [] {
    World world = *World::create(frozen_pack());
    test::BusyGame game(world);
    std::vector<Snapshot> taken(8);
    for (Snapshot& snapshot : taken) {
      for (int tick = 0; tick < 53; ++tick) static_cast<void>(game.step());
      static_cast<void>(world.noise({5, 5}, 9));
      static_cast<void>(world.signal(*world.find("keeper"), "knock"));
      static_cast<void>(world.spawn({"wisp", {2, 2}}));
      static_cast<void>(world.snapshot(snapshot));
    }
    return taken;
  }();
  return moments[which % moments.size()];
}

void change_word(State& state, ByteView change) {
  State::describe([&](std::uint32_t tag, const char* /*name*/, auto table, bool /*per_actor*/) {
    auto& rows = state.*table;
    if (tag != change[0] % 64U || rows.empty()) return;
    const std::size_t word = (change[1] + 256U * change[2]) % (rows.size() * sizeof rows.front() / 4);
    std::memcpy(reinterpret_cast<std::uint8_t*>(rows.data()) + 4 * word, &change[3], 4);
  });
}

}  // namespace
}  // namespace skulk::fuzz

SKULK_FUZZ_TARGET(state) {
  using namespace skulk;
  if (input.empty()) return;
  World world = *World::create(fuzz::frozen_pack());
  test::BusyGame game(world);
  static_cast<void>(world.restore(fuzz::busy_moment(fuzz::bytes_in(input)[0])));
  for (ByteView rest = fuzz::bytes_in(input).subspan(1); rest.size() >= 7; rest = rest.subspan(7)) {
    fuzz::change_word(Internals::simulation(world).state, rest);
  }
  if (world.load(*world.save())) fuzz::run_on(world, game);
}
