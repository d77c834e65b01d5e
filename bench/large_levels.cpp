// Large 3D levels and ready meshes: beside Recast, beside smaller ones, and when they are loaded again.
#include "large_levels.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <fstream>

#include "author/files/provider.hpp"
#include "author/level/bake.hpp"
#include "comparisons.hpp"
#include "recast_tiles.hpp"
#include "runtime/nav/islands.hpp"
#include "runtime/nav/polyanya.hpp"
#include "runtime/pack/internals.hpp"
#include "skulk/author.hpp"
#include "skulk/skulk.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

// The most memory that the process has held since the last call, in MB. Only Linux tells; elsewhere it is 0.
double peak_megabytes() {
  double kilobytes = 0;
  std::ifstream status("/proc/self/status");
  for (std::string word; status >> word;) {
    if (word == "VmHWM:") status >> kilobytes;
  }
  std::ofstream("/proc/self/clear_refs") << "5";
  return kilobytes * 1024 / 1e6;
}

struct VillageBake {
  double seconds = 0;
  double megabytes = 0;
  std::size_t open_doors = 0;
};

VillageBake bake_village(const Village& place) {
  peak_megabytes();
  const double start = cpu_seconds();
  const Result<level::Baked> baked = level::bake(place.geometry, {});
  VillageBake bake{cpu_seconds() - start, peak_megabytes()};
  if (!baked) return bake;
  nav::Islands islands;
  islands.update(baked->ground.meshes[0], {});
  const auto under = [&](Vec2 at) { return nav::nearest({baked->ground.meshes.data(), &islands}, on_terrain(at), 2); };
  for (const Vec2 yard : place.yards)
    bake.open_doors += islands.connects(under({1, 1}).polygon, under(yard).polygon) ? 1 : 0;
  return bake;
}

void print_beside_recast(const std::string& name, const Village& place, const VillageBake& bake, std::size_t stride,
                         const char* target) {
  const std::string work = fmt::format("Baking {}: {} triangles, {} of {} doors open", name,
                                       place.geometry.triangles.size() / 3, bake.open_doors, place.yards.size());
  print_row(work, "Recast, in tiles", {bake.seconds, recast_tiled_seconds(place.geometry, stride)}, target);
}

void compare_terrain() {
  const VillageBake tenth = bake_village(village(632, 52.7F));
  const Village whole = village(2000, 52.7F);
  const VillageBake bake = bake_village(whole);
  print_beside_recast("2 km of hills", whole, bake, 23, "at least 1");
  print_cost_row("The same", "skulk, a tenth of the area", {bake.seconds, tenth.seconds}, "at most 12");
  if (tenth.megabytes > 0) {
    fmt::print(
        "| Its peak memory | skulk, a tenth of the area | {:.0f} MB | {:.0f} MB | {:.2f}x | under 2 GB; at most 12 |\n",
        bake.megabytes, tenth.megabytes, bake.megabytes / tenth.megabytes);
  }
  const Village crowded = village(204, 12);
  print_beside_recast("204 m with no open ground", crowded, bake_village(crowded), 1, "");
}

void compare_storeys() {
  for (const bool ramps : {false, true}) {
    bool failed = false;
    const auto bake = [&](int storeys) { failed = failed || !level::bake(tower(storeys, ramps), {}); };
    const Times times = race(
        2, 1, [&] { bake(60); }, [&] { bake(6); });
    const std::string work = ramps ? "The same, joined by ramps" : "Baking 60 storeys";
    if (failed) return print_skipped(work, "the level does not bake");
    print_cost_row(work, "skulk, 6 storeys", times, "at most 12");
  }
}

void time_refusal(const char* work, const level::Geometry& geometry, const level::BakeOptions& options = {}) {
  const double start = cpu_seconds();
  if (level::bake(geometry, options)) return print_skipped(work, "the level bakes");
  print_cost_row(work, "3 s", {cpu_seconds() - start, 3}, "at most 1");
}

/// A plain with a thin post in each square of 2 m.
level::Geometry posts(std::uint32_t across) {
  level::Geometry geometry = terrain_grid(2.0F * static_cast<float>(across), across / 4);
  Random random = Random::stream(4, 0);
  for (std::uint32_t i = 0; i < across * across; ++i) {
    const std::uint32_t row = i / across;
    const float x = 2 * static_cast<float>(i % across) + random.unit();
    const Vec2 at{x, 2 * static_cast<float>(row) + random.unit()};
    add_wall(geometry, at, at + Vec2{0.2F, 0}, on_terrain(at).h - 1, on_terrain(at).h + 3);
  }
  return geometry;
}

void compare_refusal() {
  time_refusal("Refusing 4096 by 4096 tiles with too many polygons", noise_level(4096, 0.25F));
  time_refusal("The same for a 3D level with 1.7 million posts", posts(1300));
  const nav::Gate in_the_air{"hatch", {{{900, 900}, {902, 900}}, 50, 52}};
  time_refusal("Refusing a gate that touches no floor, on 2 km of hills", village(2000, 52.7F).geometry,
               {.features = {.gates = {in_the_air}}});
}

Result<Pack> on_ready_mesh(const Pack& pack, const level::Geometry& geometry) {
  std::vector<Vec3> vertices;
  for (const Point point : geometry.vertices) vertices.push_back({point.x, point.h, point.y});
  NavMeshDef navmesh;
  navmesh.vertices = vertices;
  navmesh.triangles = geometry.triangles;
  navmesh.is_3d = true;
  return pack.with_navmesh(navmesh);
}

void compare_ready_mesh() {
  const char* work = "`with_navmesh`, 100,000 triangles";
  const level::Geometry large = terrain_grid(227, 227, 0.03F);
  const level::Geometry tenth = terrain_grid(72, 72, 0.03F);
  const Result<Pack> brains = load_scene_text("{skulk: 1, level: {by: host}, kinds: {guard: {}}}");
  const Result<Pack> pack = brains ? on_ready_mesh(*brains, large) : brains;
  if (!pack) return print_skipped(work, pack.error().message);
  const auto take_large = [&] { (void)on_ready_mesh(*brains, large); };
  const auto flood_every_triangle = [&] {
    const nav::Mesh& mesh = Internals::level(*pack)->ground.meshes[0];
    nav::Polyanya polyanya;
    for (std::uint32_t i = 0; i < nav::landmark_count; ++i) {
      const std::uint32_t polygon = i * (mesh.polygon_count() / nav::landmark_count);
      const Location source{mesh.corner(polygon, 0), polygon};
      polyanya.flood(mesh, {&source, 1});
    }
  };
  print_row(work, "its landmarks alone, measured over every triangle", race(2, 1, take_large, flood_every_triangle),
            "at least 10");
  print_cost_row("The same", "skulk, a tenth of the triangles",
                 race(5, 1, take_large, [&] { (void)on_ready_mesh(*brains, tenth); }), "at most 12");
}

std::string obj_of(const level::Geometry& geometry) {
  std::string text;
  for (const Point point : geometry.vertices) text += fmt::format("v {} {} {}\n", point.x, point.h, point.y);
  const std::vector<std::uint32_t>& corners = geometry.triangles;
  for (std::size_t i = 0; i < corners.size(); i += 3)
    text += fmt::format("f {} {} {}\n", corners[i] + 1, corners[i + 1] + 1, corners[i + 2] + 1);
  return text;
}

void compare_edits() {
  Village place = village(632, 52.7F);
  const std::string obj = obj_of(place.geometry);
  add_wall(place.geometry, {300, 300}, {305, 300}, -20, 20);
  const std::string changed_obj = obj_of(place.geometry);
  Result<World> world = Error{};
  // Gives the seconds from the files to a world that runs them, or 0.
  const auto load = [&](const std::string& level, const char* brain) {
    const MemoryFiles files(FileContents{
        {"hills.obj", level},
        {"scene.yaml",
         fmt::format("{{skulk: 1, level: {{file: hills.obj}}, kinds: {{guard: {{brain: {}}}}}}}", brain)}});
    const double start = cpu_seconds();
    const Result<Pack> pack = load_scene_from(files, "scene.yaml");
    if (!pack || (world && !world->reload(*pack))) return 0.0;
    if (!world) world = World::create(*pack, {});
    return world ? cpu_seconds() - start : 0.0;
  };
  const double first = load(obj, "idle");
  const double new_brain = load(obj, "roam");
  const double new_wall = load(changed_obj, "roam");
  const char* work = "Loading and reloading 632 m of hills after an edit to a brain";
  if (first == 0 || new_brain == 0 || new_wall == 0) return print_skipped(work, "the scene does not load");
  print_row(work, "the first load", {new_brain, first}, "");
  print_row("The same after a wall is added", "the first load", {new_wall, first}, "");
}

}  // namespace

void compare_large_levels() {
  compare_terrain();
  compare_storeys();
  compare_refusal();
  compare_ready_mesh();
  compare_edits();
}

}  // namespace skulk::bench
