#include "tools/server/starter_scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "author/scene/load.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/common/islands.hpp"
#include "tools/common/json.hpp"

namespace skulk::server {
namespace {

constexpr std::string_view starter_kinds = R"(
kinds:
  player:
    team: players
    body: {speed: 4}
    vars: {demo: true}  # False while you drive.
    brain: {priority: [{while: demo, do: [{roam: {radius: 15}}, {wait: 1}]}, idle]}

  guard:
    body: {speed: 2}
    sight: {range: 8, fov: 120, memory: 3}
    brain:
      machine:
        states:
          wander:
            do: [{roam: {radius: 10}}, {wait: 1}]
            go: [{to: hunt, if: sees}]
          hunt:
            do: [{chase: {speed: 3, stop_at: 1}}, {emit: caught, if: distance < 1.5}, {wait: 1}]
            go: [{to: wander, if: not knows}]
)";

Vec2 middle_of_polygon(const nav::Mesh& mesh, std::uint32_t polygon) {
  Vec2 sum;
  for (std::uint32_t i = 0; i < mesh.corner_count(polygon); ++i) sum = sum + mesh.corner(polygon, i).ground();
  return sum * (1 / static_cast<float>(mesh.corner_count(polygon)));
}

std::string written_place(const nav::Mesh& mesh, Point point) {
  const Vec3 at = to_level_form(point, mesh.flat());
  const std::string ground = tools::short_number(at.x) + ", " + tools::short_number(at.y);
  return "[" + (mesh.flat() ? ground : ground + ", " + tools::short_number(at.z)) + "]";
}

std::string starter_actors(const nav::Mesh& mesh) {
  constexpr float head_start = 12;
  const tools::RankedIslands islands = tools::find_islands(mesh);
  std::vector<std::uint32_t> polygons;
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    if (islands.of_polygons[polygon] == 0) polygons.push_back(polygon);
  }
  if (polygons.empty()) return {};
  const std::uint32_t largest = *std::max_element(
      polygons.begin(), polygons.end(), [&](std::uint32_t a, std::uint32_t b) { return mesh.size(a) < mesh.size(b); });
  const Point player = mesh.locate(largest, middle_of_polygon(mesh, largest)).point;

  const auto miss = [&](Point at) { return std::fabs(length(at.ground() - player.ground()) - head_start); };
  Point guards = player;
  for (const std::uint32_t polygon : polygons) {
    const Vec2 middle = middle_of_polygon(mesh, polygon);
    for (std::uint32_t i = 0; i < mesh.corner_count(polygon); ++i) {
      const Point place = mesh.locate(polygon, (middle + mesh.corner(polygon, i).ground()) * 0.5F).point;
      if (miss(place) < miss(guards)) guards = place;
    }
  }
  return fmt::format(
      "\nactors:\n  - {{name: player, kind: player, at: {}}}\n  - {{kind: guard, at: {}, count: 3, scatter: 4}}\n",
      written_place(mesh, player), written_place(mesh, guards));
}

}  // namespace

StarterScene starter_scene(const std::string& path, const std::string& level_file) {
  tools::Json quoted;
  quoted.text(level_file);
  std::string text = fmt::format("skulk: 1\nlevel: {{file: {}}}\n{}", quoted.str(), starter_kinds);
  const scene::Loaded loaded = scene::load_text(text, path);
  if (loaded.pack) text += starter_actors(Internals::level(*loaded.pack)->ground.meshes.at(0));
  return {text, loaded.kept_level};
}

}  // namespace skulk::server
