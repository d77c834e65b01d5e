#include "runtime/pack/pack_data.hpp"
#include "tools/common/islands.hpp"
#include "tools/picture/floors.hpp"
#include "tools/server/views.hpp"

namespace skulk::server {
namespace {

/// Beyond this, a level is drawn from its mesh alone.
constexpr std::size_t most_corners = 600000;

void write_mesh(tools::Json& json, const nav::Mesh& mesh) {
  json.key("radius").number(mesh.radius()).key("mesh").begin_array();
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    json.begin_array();
    for (std::uint32_t i = 0; i < mesh.corner_count(polygon); ++i) write_point(json, mesh.corner(polygon, i));
    json.end_array();
  }
  json.end_array();
}

void write_floors(tools::Json& json, const nav::Mesh& mesh) {
  // Small islands, such as the tops of walls and tables, make no floor.
  const tools::RankedIslands islands = tools::find_islands(mesh);
  std::vector<bool> shown;
  shown.reserve(islands.of_polygons.size());
  for (const std::uint32_t island : islands.of_polygons) shown.push_back(islands.areas[island] * 4 > islands.areas[0]);
  json.key("floors").begin_array();
  for (const tools::Floor& floor : tools::find_floors(mesh, shown)) {
    json.begin_array().number(floor.bottom).number(floor.top).end_array();
  }
  json.end_array();
}

void write_occluders(tools::Json& json, const perception::Occluders& occluders) {
  json.key("walls").begin_array();
  const auto ends = occluders.segments();
  for (std::size_t i = 0; i < ends.size() && ends.size() <= most_corners; ++i) {
    if (occluders.segment_gate(i / 2) == none) json.number(ends[i].x, 2).number(ends[i].y, 2);
  }
  json.end_array().key("triangles").begin_array();
  const auto corners = occluders.triangles();
  for (std::size_t i = 0; i < corners.size() && corners.size() <= most_corners; ++i) {
    if (occluders.triangle_gate(i / 3) == none) write_point(json, corners[i]);
  }
  json.end_array();
}

void write_tiles(tools::Json& json, const level::Geometry* geometry) {
  if (geometry == nullptr || geometry->grid.tiles.empty() || !geometry->obstacles.empty()) {
    json.key("tiles").null();
    return;
  }
  const level::TileGrid& grid = geometry->grid;
  std::string cells;
  for (const level::Tile tile : grid.tiles) cells += ".#~"[static_cast<std::size_t>(tile)];
  json.key("tiles").begin_object().key("x").number(grid.origin.x).key("y").number(grid.origin.y);
  json.key("width").whole(grid.width).key("cells").text(cells).end_object();
}

void write_cast(tools::Json& json, const PackData& data) {
  json.key("kinds").begin_array();
  for (const Kind& kind : data.setup.kinds) {
    json.begin_object().key("name").text(kind.name).key("team").text(kind.team);
    json.key("range").number(kind.sight.range).key("fov").number(kind.sight.fov).end_object();
  }
  json.end_array().key("marks").begin_array();
  for (const MarkDef& mark : data.scene.marks) {
    write_point(json.begin_object().key("name").text(mark.name).key("at").begin_array(), mark.at);
    json.end_array().end_object();
  }
  json.end_array().key("files").begin_array();
  for (const std::string& file : data.scene.files) json.text(file);
  json.end_array();
}

}  // namespace

void write_level(tools::Json& json, const Pack& pack, const level::Geometry* geometry) {
  const PackData& data = Internals::data(pack);
  const nav::Ground& ground = data.level->ground;
  json.begin_object().key("is_3d").boolean(pack.is_3d()).key("tick_rate").whole(pack.tick_rate());
  write_point(json.key("low").begin_array(), ground.low).end_array();
  write_point(json.key("high").begin_array(), ground.high).end_array();
  write_mesh(json, ground.meshes[0]);
  write_floors(json, ground.meshes[0]);
  write_occluders(json, data.level->occluders);
  write_tiles(json, geometry);
  write_cast(json, data);
  json.end_object();
}

}  // namespace skulk::server
