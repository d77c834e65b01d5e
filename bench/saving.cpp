// What snapshots and recording cost a world of 1,000 actors.
#include <filesystem>

#include "comparisons.hpp"
#include "scenes.hpp"
#include "table.hpp"

namespace skulk::bench {

void compare_saving() {
  const Pack pack = horde(1000).pack;
  World world = start(pack);
  run(world, 5);
  Snapshot snapshot;
  const auto second = [&world] { run(world, 1); };
  const auto sixty = [](auto work) {
    return [work] {
      for (int i = 0; i < 60; ++i) work();
    };
  };
  print_row("A snapshot of 1,000 actors", "their tick",
            race(10, 60, sixty([&] { must(world.snapshot(snapshot)); }), second), "at least 1");
  print_row("Restoring it", "their tick", race(10, 60, sixty([&] { must(world.restore(snapshot)); }), second),
            "at least 1");

  // Two equal worlds, a second each in turn, for long enough to hold four of the recording's snapshots.
  const std::filesystem::path file = std::filesystem::temp_directory_path() / "skulk_bench.rec";
  World recorded = start(pack);
  World plain = start(pack);
  if (const Status opened = recorded.record(file.string()); !opened)
    return print_skipped("Recording", opened.error().message);
  Times times;
  for (int i = 0; i < 120; ++i) {
    const Times one = race(
        1, 120 * 60, [&] { run(recorded, 1); }, [&] { run(plain, 1); });
    times = {times.skulk + one.skulk, times.peer + one.peer};
  }
  must(recorded.stop_recording());
  std::filesystem::remove(file);
  print_cost_row("Their tick while recording", "not recording", times, "under 1.05");
}

}  // namespace skulk::bench
