// Obstacles and tiles that change while the game runs.
#include <fmt/format.h>

#include "boxes_level.hpp"
#include "comparisons.hpp"
#include "fight_table.hpp"
#include "scenes.hpp"
#include "table.hpp"
#include "tile_cache.hpp"

namespace skulk::bench {
namespace {

constexpr std::uint32_t changing_side = 512;
constexpr Vec3 crate_outline[] = {{-1, -0.5F}, {1, -0.5F}, {1, 0.5F}, {-1, 0.5F}};

/// A kind that is an obstacle has the level made ready for changes when a world starts.
Scene walkers_on(level::Geometry geometry, int count) {
  return scene_on(
      std::move(geometry),
      fmt::format(R"(
kinds: {{walker: {{sight: {{range: 10, fov: 120}}, brain: {{roam: 999}}}}, crate: {{obstacle: [1, 1]}}}}
actors: [{}]
)",
                  count > 0 ? fmt::format("{{kind: walker, at: [256, 256], count: {}, scatter: 9999}}", count) : ""));
}

Vec2 somewhere(Random& random) {
  const float x = random.between(4, changing_side - 4);
  return {x, random.between(4, changing_side - 4)};
}

void compare_obstacles() {
  constexpr int count = 500;
  const Scene scene = walkers_on(boxes_level(changing_side), 0);
  World world = start(scene.pack);
  TileCache cache(scene.geometry.grid);
  const auto each_place = [](const auto& change) {
    Random random = Random::stream(1, 0);
    for (int i = 0; i < count; ++i) {
      const Vec2 at = somewhere(random);
      change(at, random.between(0, 360));
    }
  };
  const auto ours = [&](Vec2 at, float facing) {
    const Result<ObstacleId> crate = world.add_obstacle({crate_outline, {at.x, at.y}, facing});
    if (!crate) must(crate.error());
    must(world.step());
    must(world.remove_obstacle(*crate));
    must(world.step());
  };
  const auto theirs = [&](Vec2 at, float facing) { cache.remove(cache.add_box(at, {2, 1}, facing)); };
  print_row("Adding or removing an obstacle of 2 by 1 m, with the next tick", "DetourTileCache",
            race(
                5, 2 * count, [&] { each_place(ours); }, [&] { each_place(theirs); }),
            "at least 5");
}

void compare_readiness() {
  const Pack pack = scene_on(boxes_level(changing_side), "\nkinds: {walker: {}}").pack;
  const level::Geometry geometry = boxes_level(changing_side);
  const auto ours = [&] {
    World world = start(pack);
    must(world.set_tiles({1, 1}, "#"));
    must(world.step());
  };
  print_row("Getting 512 by 512 tiles ready for changes", "filling a DetourTileCache",
            race(3, 1, ours, [&] { const TileCache cache(geometry.grid); }), "");
}

Fight digging(const std::string& work, const Pack& pack, std::uint32_t interval) {
  const auto host = [interval] {
    return [interval, random = Random::stream(2, 0)](World& world) mutable {
      if (world.tick() % interval != interval - 1) return;
      const Vec2 at = somewhere(random);
      must(world.set_tiles({at.x, at.y}, random.below(2) == 0 ? "#" : "."));
    };
  };
  return {work, pack, 10, host};
}

}  // namespace

void compare_changes() {
  compare_obstacles();
  compare_readiness();
  const Pack boxes = walkers_on(boxes_level(changing_side), 1000).pack;
  std::vector<Fight> fights = {{"1,000 roam 512 by 512 tiles with boxes", boxes},
                               digging("The same, and a tile changes twice a second", boxes, 30),
                               digging("The same in every tick", boxes, 1)};
  for (const char* map : {"rooms/16room_000", "sc1/Aftershock"}) {
    const std::string work = fmt::format("1,000 roam {}, and a tile changes twice a second", map);
    if (auto geometry = corpus_level(work, fmt::format("movingai/{}.map", map)))
      fights.push_back(digging(work, walkers_on(std::move(*geometry), 1000).pack, 30));
  }
  print_fights(fights);
}

}  // namespace skulk::bench
