#include "scenes.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>

#include "author/scene/load.hpp"
#include "boxes_level.hpp"

namespace skulk::bench {
namespace {

level::Geometry rooms_level() {
  constexpr std::uint32_t room = 16;
  constexpr std::uint32_t side = 10 * room - 1;
  level::Geometry geometry;
  geometry.grid = {side, side, {}, std::vector<level::Tile>(std::size_t{side} * side)};
  const auto is_wall = [](std::uint32_t across, std::uint32_t along) {
    return across % room == room - 1 && (along % room < 6 || along % room > 8);
  };
  for (std::uint32_t i = 0; i < side * side; ++i) {
    if (is_wall(i % side, i / side) || is_wall(i / side, i % side)) geometry.grid.tiles[i] = level::Tile::wall;
  }
  return geometry;
}

}  // namespace

Scene scene_on(level::Geometry geometry, const std::string& rest) {
  std::string yaml = "skulk: 1\nlevel:\n  grid: |";
  for (std::size_t i = 0; i < geometry.grid.tiles.size(); ++i) {
    if (i % geometry.grid.width == 0) yaml += "\n    ";
    yaml += geometry.grid.tiles[i] == level::Tile::wall ? '#' : '.';
  }
  return {std::move(geometry), compile(yaml + "\n" + rest)};
}

std::uint32_t horde_side(std::uint32_t count) {
  return static_cast<std::uint32_t>(std::lround(std::sqrt(count * 4 / 0.89)));
}

Pack compile(const std::string& yaml) {
  const scene::Loaded loaded = scene::load_text(yaml, "bench.yaml");
  if (loaded.pack) return *loaded.pack;
  for (const scene::Diagnostic& diagnostic : loaded.diagnostics) fmt::print(stderr, "{}\n", diagnostic.message);
  std::exit(1);
}

World start(const Pack& pack, std::uint32_t threads) {
  Result<World> world = World::create(pack, {.threads = threads});
  if (world) return std::move(*world);
  fmt::print(stderr, "{}\n", world.error().message);
  std::exit(1);
}

void must(const Status& status) {
  if (status) return;
  std::fprintf(stderr, "%s\n", status.error().message.c_str());
  std::exit(1);
}

void run(World& world, double seconds) {
  for (long tick = 0; tick < std::lround(seconds * 60); ++tick) must(world.step());
}

Scene horde(std::uint32_t count, const std::string& lod) {
  return horde_with(count, {.keys = lod.empty() ? "" : "lod: " + lod});
}

Scene horde_with(std::uint32_t count, const Extras& extras) {
  const std::uint32_t side = horde_side(count);
  std::string brain =
      fmt::format("priority: [{{if: sees and distance < 3, flee: {{distance: 6}}}}, {{roam: {}}}]", 2 * side);
  if (!extras.beside.empty()) brain = fmt::format("rules: [{{then: {{{}}}}}, {{then: {}}}]", brain, extras.beside);
  return scene_on(boxes_level(side),
                  fmt::format(R"({6}
kinds:
  {4}
  player:
    team: players
    brain: {{roam: {{radius: {0}}}}}
  zombie:
    sight: {{range: 10, fov: 120}}
    {2}
    brain: {{{3}}}
actors:
  - {{kind: player, at: [1, 1], count: 4, scatter: {0}}}
  - {{kind: zombie, at: [1, 1], count: {1}, scatter: {0}}}
  {5}
)",
                              2 * side, count, extras.keys, brain, extras.kinds, extras.actors, extras.top));
}

Scene standing_horde(std::uint32_t count) {
  const std::uint32_t side = horde_side(count);
  return scene_on(boxes_level(side), fmt::format(R"(
kinds:
  player: {{team: players}}
  zombie:
    sight: {{range: 10, fov: 120}}
    brain:
      priority:
        - {{if: sees and distance < 3, flee: {{distance: 6}}}}
        - idle
actors:
  - {{kind: zombie, at: [1, 1], count: {1}, scatter: {0}}}
)",
                                                 2 * side, count));
}

Scene chase(std::uint32_t count) {
  return scene_on(rooms_level(), fmt::format(R"(
kinds:
  player:
    team: players
    body: {{ghost: true, speed: 4}}
    brain: {{roam: {{radius: 300}}}}
  hunter:
    brain: {{chase: {{who: player, stop_at: 1.5}}}}
actors:
  - {{name: player, kind: player, at: [72, 72]}}
  - {{kind: hunter, at: [1, 1], count: {}, scatter: 300}}
)",
                                             count));
}

}  // namespace skulk::bench
