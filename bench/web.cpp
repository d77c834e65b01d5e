// The native side of bench/web/run, which starts this as a child and takes turns with it.
#include <fmt/format.h>

#include <cstdio>
#include <string>

#include "comparisons.hpp"
#include "runtime/base/file.hpp"
#include "scenes.hpp"
#include "table.hpp"

namespace skulk::bench {

void serve_crowd(const std::string& pack_path) {
  const Scene scene = horde(10000);
  const auto bytes = scene.pack.save();
  must(bytes ? write_file(pack_path, *bytes) : bytes.error());
  std::string rows;
  for (std::size_t i = 0; i < scene.geometry.grid.tiles.size(); ++i) {
    if (i > 0 && i % scene.geometry.grid.width == 0) rows += '/';
    rows += scene.geometry.grid.tiles[i] == level::Tile::wall ? '#' : '.';
  }
  World world = start(scene.pack);
  fmt::print("{}\n", rows);
  while (std::fflush(stdout) == 0 && std::getchar() != EOF) {
    const double began = cpu_seconds();
    run(world, 1);
    const double spent = cpu_seconds() - began;
    fmt::print("{} {}\n", spent, world.hash());
  }
}

}  // namespace skulk::bench
