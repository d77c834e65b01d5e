// Sends what seldom changes while a pack runs: the level as it is now, the kinds and the marks.
#include "runtime/pack/pack_data.hpp"
#include "tools/common/islands.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/world_access.hpp"
#include "tools/picture/floors.hpp"
#include "tools/server/routes/map_contents.hpp"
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

/// It lies over all else of the level.
struct TileChange {
  Rounded<4> x, y;
  std::string cell;  ///< As in `Tiles`.
  SKULK_MESSAGE(TileChange, x, y, cell)
};

/// A drop or a jump that was found for some kind.
struct FoundJump {
  Rounded<2> x, y, h, end_x, end_y, end_h;
  SKULK_MESSAGE(FoundJump, x, y, h, end_x, end_y, end_h)
};

struct LevelRequest {
  std::optional<bool> with_mesh;  ///< The page shows the mesh: cut the obstacles out of it, and send the jumps.
  SKULK_MESSAGE(LevelRequest, with_mesh)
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
  Columns<TileChange> changed_tiles;
  Columns<FoundJump> jumps;
  std::vector<KindInfo> kinds;
  std::vector<MarkInfo> marks;
  std::vector<std::string> files;
  SKULK_MESSAGE(Level, is_3d, tick_rate, low, high, radius, mesh, floors, walls, triangles, tiles, changed_tiles, jumps,
                kinds, marks, files)
};

std::vector<std::vector<Point>> polygons_of(const nav::Mesh& mesh) {
  std::vector<std::vector<Point>> polygons;
  for (std::uint32_t polygon = 0; polygon < mesh.polygon_count(); ++polygon) {
    if (!mesh.has(polygon)) continue;
    std::vector<Point>& corners = polygons.emplace_back();
    for (std::uint32_t i = 0; i < mesh.corner_count(polygon); ++i) corners.push_back(mesh.corner(polygon, i));
  }
  return polygons;
}

std::vector<FloorRange> floors_of(const nav::Mesh& mesh) {
  // Small islands, such as the tops of walls and tables, do not count as floors.
  const tools::RankedIslands islands = tools::find_islands(mesh);
  std::vector<bool> shown;
  shown.reserve(islands.of_polygons.size());
  for (const std::uint32_t island : islands.of_polygons)
    shown.push_back(island != none && islands.areas[island] * 4 > islands.areas[0]);
  std::vector<FloorRange> floors;
  for (const tools::Floor& floor : tools::find_floors(mesh, shown)) {
    floors.push_back({if_finite<4>(floor.bottom), if_finite<4>(floor.top)});
  }
  return floors;
}

void add_scenery(Level& shown, tools::Scenery scenery) {
  const std::vector<Vec2>& ends = scenery.segments;
  for (std::size_t i = 0; i < ends.size() && ends.size() <= most_corners; i += 2)
    shown.walls.rows.push_back({ends[i].x, ends[i].y, ends[i + 1].x, ends[i + 1].y});
  if (scenery.triangles.size() <= most_corners) shown.triangles = std::move(scenery.triangles);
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

void add_changed_tiles(Level& shown, const Simulation& sim) {
  for (const auto& [square, type] : tools::changed_tiles(sim)) {
    const char* letter = type == TileType::wall ? "#" : type == TileType::gap ? "~" : ".";
    shown.changed_tiles.rows.push_back({square.low.x, square.low.y, letter});
  }
}

Result<Level> get_level(Session& session, const LevelRequest& request) {
  if (session.shown() == nullptr) return no_world();
  const World& world = session.shown()->world();
  const Simulation& sim = tools::simulation_of(world);
  const PackData& data = sim.data;
  const nav::Ground& ground = data.level->ground;
  const bool with_mesh = request.with_mesh.value_or(false);
  const nav::Mesh& mesh = floor_version_of(world, with_mesh) != 0 ? sim.navigator.mesh(0) : ground.meshes[0];
  const Box box = tools::level_box(sim);
  Level shown{.is_3d = !ground.flat,
              .tick_rate = data.setup.tick_rate,
              .low = lifted(box.low, ground.low.h),
              .high = lifted(box.high, ground.high.h),
              .radius = mesh.radius(),
              .mesh = polygons_of(mesh),
              .floors = floors_of(sim.state.chunks.empty() ? ground.meshes[0] : mesh),
              .tiles = tiles_of(session.shown_geometry()),
              .files = data.scene.files};
  add_scenery(shown, tools::scenery_of(sim));
  add_changed_tiles(shown, sim);
  for (const auto& [from, to] : with_mesh ? tools::found_jumps(ground, &sim) : std::vector<tools::Crossing>())
    shown.jumps.rows.push_back({from.x, from.y, from.h, to.x, to.y, to.h});
  for (const Kind& kind : data.setup.kinds) shown.kinds.push_back({kind.name, kind.team});
  for (const MarkDef& mark : data.scene.marks) shown.marks.push_back({mark.name, mark.at});
  return shown;
}

}  // namespace

std::vector<Route> level_routes() { return {route("level", get_level)}; }

}  // namespace skulk::server
