#include "soak/site.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <filesystem>

#include "author/level/bake.hpp"
#include "author/level/read.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk::test {
namespace {

using Rows = std::vector<std::string>;

Rows scattered_walls(std::uint32_t side, Random& random) {
  Rows rows(side, std::string(side, '.'));
  const float share = random.between(0, 0.2F);
  for (std::string& row : rows) {
    for (char& tile : row) tile = random.unit() < share ? '#' : '.';
  }
  return rows;
}

Rows rooms_with_doors(std::uint32_t side, Random& random) {
  Rows rows(side, std::string(side, '.'));
  const std::uint32_t room = 7 + random.below(12);
  for (std::uint32_t wall = room; wall + 3 < side; wall += room) {
    for (std::uint32_t begin = 0; begin < side; begin += room) {
      const std::uint32_t width = 1 + random.below(3);
      const std::uint32_t door = begin + 1 + random.below(room - 4);
      const std::uint32_t other_door = begin + 1 + random.below(room - 4);
      for (std::uint32_t i = begin; i < std::min(begin + room, side); ++i) {
        if (i - door >= width) rows[wall][i] = '#';
        if (i - other_door >= width) rows[i][wall] = '#';
      }
    }
  }
  return rows;
}

/// The floor, up to its very walls and sheared, so that its corners are sharp and of many angles.
std::string ready_mesh(const Rows& rows, Random& random) {
  std::string text;
  for (const std::string& row : rows) text += row + '\n';
  const level::Baked baked = must(level::bake(must(level::read_grid(text)), {.bodies = {{0}}}));
  const nav::MeshData& mesh = baked.ground.meshes[0].data();
  const float shear = random.between(-1, 1);
  std::string obj;
  for (const Point point : mesh.vertices) obj += fmt::format("v {} 0 {}\n", point.x + shear * point.y, point.y);
  auto corner = mesh.corners.begin();
  for (const std::uint32_t size : mesh.sizes) {
    obj += 'f';
    for (std::uint32_t i = 0; i < size; ++i) obj += fmt::format(" {}", 1 + *corner++);
    obj += '\n';
  }
  return obj;
}

}  // namespace

Site::Site(std::string keys, float radius, Random& random) : keys_(std::move(keys)) {
  const World world =
      must(World::create(pack_of(fmt::format("level:\n{}kinds: {{it: {{body: {{radius: {}}}}}}}", keys_, radius))));
  const nav::Terrain terrain = Internals::view(world).navigator.terrain_of_kind(0);
  std::uint32_t start = 0;
  for (std::uint32_t polygon = 0; polygon < terrain.mesh->polygon_count(); ++polygon) {
    if (terrain.islands->pool_size(polygon) > terrain.islands->pool_size(start)) start = polygon;
  }
  is_3d_ = world.pack().is_3d();
  floor_size_ = static_cast<float>(terrain.islands->pool_size(start));
  while (places_.size() < 200)
    places_.push_back(to_level_form(nav::random_reachable(terrain, start, {}, 1e5F, random).point, !is_3d_));
}

Site Site::generated(std::uint32_t number, float radius, Random& random, const Folder& folder) {
  const std::uint32_t side = 24 + random.below(random.below(4) == 0 ? 160 : 50);
  const Rows rows = number % 2 == 0 ? scattered_walls(side, random) : rooms_with_doors(side, random);
  if (number % 3 != 2) return {grid_of(rows).substr(std::string("level:\n").size()), radius, random};
  return {"  walkable: true\n  file: " + folder.write("ready.obj", ready_mesh(rows, random)) + "\n", radius, random};
}

std::vector<std::string> Site::real_levels() {
  const char* named = std::getenv("SKULK_CORPUS");
  const std::filesystem::path corpus = std::filesystem::absolute(named != nullptr ? named : "../shared/corpus");
  std::vector<std::string> levels;
  const auto add = [&](const char* file, const char* more = "") {
    if (std::filesystem::exists(corpus / file)) levels.push_back("  file: " + (corpus / file).string() + "\n" + more);
  };
  add("mesh/yuka/navmesh.gltf", "  walkable: true\n");
  for (const char* file :
       {"movingai/dao/den520d.map", "mesh/recast/dungeon.obj", "mesh/recast/nav_test.obj", "mesh/recast/undulating.obj",
        "movingai/street/Berlin_0_256.map", "movingai/rooms/16room_000.map", "movingai/sc1/Aftershock.map",
        "movingai/maze/maze512-32-9.map", "movingai/random/random512-10-0.map"})
    add(file);
  return levels;
}

std::string Site::text_of(Vec3 point) const {
  return is_3d_ ? fmt::format("[{}, {}, {}]", point.x, point.y, point.z) : fmt::format("[{}, {}]", point.x, point.y);
}

std::string Site::box_text(float most, Random& random) const {
  const Point middle = from_level_form(place(random), !is_3d_);
  const float width = random.between(0.2F, most);
  const Vec2 half{width, random.between(0.2F, most)};
  return fmt::format("[{}, {}]", text_of(to_level_form(lifted(middle.ground() - half, middle.h - 50), !is_3d_)),
                     text_of(to_level_form(lifted(middle.ground() + half, middle.h + 50), !is_3d_)));
}

std::string Site::level(int gates, int areas, Random& random) const {
  const float most = lesser(std::sqrt(floor_size_) / 12, 6) + 0.2F;
  std::string yaml = "level:\n" + keys_ + (gates > 0 ? "  gates:\n" : "");
  for (int i = 0; i < gates; ++i) yaml += fmt::format("    gate{}: {{box: {}}}\n", i, box_text(most, random));
  yaml += areas > 0 ? "  areas:\n" : "";
  for (int i = 0; i < areas; ++i) {
    const float cost = random.between(1, 10);
    yaml += fmt::format("    area{}: {{cost: {}, box: {}}}\n", i, cost, box_text(most, random));
  }
  return yaml;
}

}  // namespace skulk::test
