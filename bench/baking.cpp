// Baking a large tile map, beside Recast at four voxels a tile.
#include "author/level/bake.hpp"
#include "boxes_level.hpp"
#include "comparisons.hpp"
#include "detour_level.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

level::Geometry quarter_of(const level::Geometry& whole, std::uint32_t index) {
  const std::uint32_t side = whole.grid.width / 2;
  level::Geometry part;
  part.grid = {side, side};
  for (std::uint32_t row = 0; row < side; ++row) {
    const auto first = whole.grid.tiles.begin() + (index / 2 * side + row) * whole.grid.width + index % 2 * side;
    part.grid.tiles.insert(part.grid.tiles.end(), first, first + side);
  }
  return part;
}

}  // namespace

void compare_baking() {
  const level::Geometry large = boxes_level(1024);
  const level::Geometry tenth = boxes_level(324);
  bool failed = false;
  const auto bake_large = [&] { failed = failed || !level::bake(large, {}); };
  const auto bake_tenths = [&] {
    for (int i = 0; i < 10; ++i) failed = failed || !level::bake(tenth, {});
  };
  // One Recast mesh cannot hold so many vertices.
  const auto recast_quarters = [&] {
    for (std::uint32_t i = 0; i < 4; ++i) failed = failed || !DetourLevel::build(quarter_of(large, i), {});
  };
  const Times beside_recast = race(1, 1, bake_large, recast_quarters);
  const Times beside_tenths = race(3, 1, bake_large, bake_tenths);
  const char* work = "Baking 1024 by 1024 tiles with boxes";
  if (failed) return print_skipped(work, "the level does not bake");
  print_row(work, "Recast, in four parts", beside_recast, "at least 1");
  print_cost_row(work, "skulk, ten times a tenth of the area", beside_tenths, "at most about 1.2");
}

}  // namespace skulk::bench
