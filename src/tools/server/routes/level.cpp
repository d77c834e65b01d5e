// Sends what does not change while a pack runs: the level, the kinds and the marks.
#include "runtime/pack/pack_data.hpp"
#include "tools/common/islands.hpp"
#include "tools/picture/floors.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

/// A level with more corners than this is drawn from its navigation mesh alone.
constexpr std::size_t most_corners = 600000;

/// The heights of a storey. The lowest has no bottom, and the highest no top.
struct FloorRange {
  std::optional<Rounded<4>> bottom;
  std::optional<Rounded<4>> top;
  SKULK_MESSAGE(FloorRange, bottom, top)
};

struct Wall {
  Rounded<2> x, y, end_x, end_y;
  SKULK_MESSAGE(Wall, x, y, end_x, end_y)
};

struct Tiles {
  Rounded<4> x, y;
  std::uint32_t width = 0;
  std::string cells;  ///< Row by row, as `letter_of` writes them.
  SKULK_MESSAGE(Tiles, x, y, width, cells)
};

struct KindInfo {
  std::string name;
  std::string team;
  SKULK_MESSAGE(KindInfo, name, team)
};

struct MarkInfo {
  std::string name;
  Point at;
  SKULK_MESSAGE(MarkInfo, name, at)
};

struct Level {
  bool is_3d = false;
  std::uint32_t tick_rate = 0;
  Point low, high;                       ///< Its bounding box.
  Rounded<4> radius;                     ///< Of the body that `mesh` was baked for.
  std::vector<std::vector<Point>> mesh;  ///< The corners of each polygon.
  std::vector<FloorRange> floors;
  Columns<Wall> walls;
  std::vector<Point> triangles;  ///< Three corners each.
  std::optional<Tiles> tiles;
  std::vector<KindInfo> kinds;
  std::vector<MarkInfo> marks;
  std::vector<std::string> files;
  SKULK_MESSAGE(Level, is_3d, tick_rate, low, high, radius, mesh, floors, walls, triangles, tiles, kinds, marks, files)
};

std::vector<std::vector<Point>> polygons_of(const nav::Mesh& mesh) {
  std::vector<std::vector<Point>> polygons(mesh.polygon_count());
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    for (std::uint32_t i = 0; i < mesh.corner_count(polygon); ++i) polygons[polygon].push_back(mesh.corner(polygon, i));
  }
  return polygons;
}

std::vector<FloorRange> floors_of(const nav::Mesh& mesh) {
  // Small islands, such as the tops of walls and tables, do not count as floors.
  const tools::RankedIslands islands = tools::find_islands(mesh);
  std::vector<bool> shown;
  shown.reserve(islands.of_polygons.size());
  for (const std::uint32_t island : islands.of_polygons) shown.push_back(islands.areas[island] * 4 > islands.areas[0]);
  std::vector<FloorRange> floors;
  for (const tools::Floor& floor : tools::find_floors(mesh, shown)) {
    floors.push_back({if_finite<4>(floor.bottom), if_finite<4>(floor.top)});
  }
  return floors;
}

/// Gates are left out, as they can open.
void add_occluders(Level& shown, const perception::Occluders& occluders) {
  const auto ends = occluders.segments();
  for (std::size_t i = 0; i < ends.size() && ends.size() <= most_corners; i += 2) {
    if (occluders.segment_gate(i / 2) != none) continue;
    shown.walls.rows.push_back({ends[i].x, ends[i].y, ends[i + 1].x, ends[i + 1].y});
  }
  const auto corners = occluders.triangles();
  for (std::size_t i = 0; i < corners.size() && corners.size() <= most_corners; ++i) {
    if (occluders.triangle_gate(i / 3) == none) shown.triangles.push_back(corners[i]);
  }
}

char letter_of(level::Tile tile) {
  switch (tile) {
    case level::Tile::wall: return '#';
    case level::Tile::gap: return '~';
    case level::Tile::floor: break;
  }
  return '.';
}

std::optional<Tiles> tiles_of(const level::Geometry* geometry) {
  if (geometry == nullptr || geometry->grid.tiles.empty() || !geometry->obstacles.empty()) return std::nullopt;
  const level::TileGrid& grid = geometry->grid;
  Tiles tiles{grid.origin.x, grid.origin.y, grid.width};
  for (const level::Tile tile : grid.tiles) tiles.cells += letter_of(tile);
  return tiles;
}

Result<Level> get_level(Session& session, const Empty& /*request*/) {
  if (session.shown() == nullptr) return no_world();
  const Pack pack = session.shown()->world().pack();
  const PackData& data = Internals::data(pack);
  const nav::Ground& ground = data.level->ground;
  Level shown{.is_3d = pack.is_3d(),
              .tick_rate = pack.tick_rate(),
              .low = ground.low,
              .high = ground.high,
              .radius = ground.meshes[0].radius(),
              .mesh = polygons_of(ground.meshes[0]),
              .floors = floors_of(ground.meshes[0]),
              .tiles = tiles_of(session.shown_geometry()),
              .files = data.scene.files};
  add_occluders(shown, data.level->occluders);
  for (const Kind& kind : data.setup.kinds) shown.kinds.push_back({kind.name, kind.team});
  for (const MarkDef& mark : data.scene.marks) shown.marks.push_back({mark.name, mark.at});
  return shown;
}

}  // namespace

std::vector<Route> level_routes() { return {route("level", get_level)}; }

}  // namespace skulk::server
