#include "skulk/author.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>

#include "author/level/limits.hpp"
#include "author/level/read.hpp"
#include "author/scene/compiler.hpp"
#include "author/scene/shared_levels.hpp"
#include "runtime/api/guarded.hpp"

namespace skulk {
namespace {

template <class Work>
auto without_exceptions(Work work) -> decltype(work()) {
  try {
    return work();
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::limit, "out of memory"};
  } catch (const std::exception& exception) {
    return Error{ErrorCode::bad_data, exception.what()};
  }
}

/// Runs `work` on a game's files. If the game throws, that is the error, whatever `work` made of the missing file.
template <class Work>
auto with_game_files(const FileProvider& game, Work work) -> decltype(work(game)) {
  return without_exceptions([&]() -> decltype(work(game)) {
    const GameFiles files(game);
    auto result = work(files);
    try {
      if (files.thrown()) std::rethrow_exception(files.thrown());
    } catch (...) {
      return thrown_by("the file provider");
    }
    return result;
  });
}

bool is_tile(Tile tile) { return tile == Tile::floor || tile == Tile::wall || tile == Tile::gap; }

Result<CheckReport> report_on(const FileProvider& files, const std::string& path) {
  CheckReport report{.ok = true};
  for (const scene::Diagnostic& found : scene::check_file(path, {.tests = true, .provider = &files}).diagnostics) {
    const bool is_error = found.severity == scene::Severity::error;
    const std::string hint = found.suggestion.empty() ? "" : fmt::format("; did you mean '{}'?", found.suggestion);
    report.diagnostics.push_back(
        {is_error ? Severity::error : Severity::warning, found.file, found.line, found.column, found.message + hint});
    report.ok = report.ok && !is_error;
  }
  return report;
}

Result<Pack> pack_of(scene::Loaded loaded, std::string* warnings) {
  std::string messages = scene::to_text(loaded.diagnostics);
  if (warnings) *warnings = loaded.pack ? messages : std::string();
  if (loaded.pack) return *std::move(loaded.pack);
  messages.pop_back();
  return Error{ErrorCode::bad_data, std::move(messages)};
}

Error wrong_argument(std::string message) { return {ErrorCode::invalid_argument, std::move(message)}; }

Result<std::vector<Point>> checked_points(std::span<const Vec3> given, bool flat) {
  std::vector<Point> points;
  for (const Vec3 point : given) {
    points.push_back(from_level_form(point, flat));
    if (in_bounds(points.back())) continue;
    return wrong_argument(fmt::format("point {} is not a number, or lies beyond the limit of {} m from the origin",
                                      points.size() - 1, max_coordinate));
  }
  return points;
}

Result<Pack> on_geometry(const Pack& pack, const level::Geometry& geometry, float max_step = 0.45F,
                         float max_slope = 45, float bake_radius = nav::usual_bake_radius) {
  if (!(max_step >= 0 && max_step <= 100) || !(max_slope >= 0 && max_slope <= 89)) {
    return wrong_argument("max_step must be from 0 to 100 m, and max_slope from 0 to 89 degrees");
  }
  SceneDef def = Internals::scene(pack);
  scene::ByName<MarkDef> marks;
  for (const level::Mark& mark : geometry.marks) marks.emplace(mark.name, MarkDef{mark.name, mark.at, mark.radius});
  for (const MarkDef& mark : def.marks) marks.emplace(mark.name, mark);
  def.marks.clear();
  for (const auto& mark : marks) def.marks.push_back(mark.second);
  Result<std::shared_ptr<const LevelData>> level =
      scene::bake_for(def, geometry, {{}, {}, max_step, max_slope, {}, bake_radius});
  if (!level) return level.error();
  return Internals::make_pack(std::move(def), *std::move(level));
}

Result<Pack> on_level_file(const Pack& pack, const FileLevelDef& level, const FileProvider& files) {
  if (!(level.scale > 0 && level.scale < infinity)) return wrong_argument("scale must be above 0");
  const Result<std::shared_ptr<const level::Geometry>> geometry = scene::read_shared(
      level.path,
      {level.solid, level.gaps, level.name, level.walkable, level.scale, level.z_up, level.navmesh, level.scenery},
      files);
  if (!geometry) return geometry.error();
  Result<Pack> made = on_geometry(pack, **geometry, level.max_step, level.max_slope, level.bake_radius);
  if (made) scene::keep_geometry(*Internals::level(*made), *geometry);
  return made;
}

}  // namespace

Result<Pack> load_scene(const std::string& path, std::string* warnings) {
  return without_exceptions([&] { return pack_of(scene::load_file(path), warnings); });
}

Result<Pack> load_scene_text(std::string_view text, const std::string& path, std::string* warnings) {
  return without_exceptions([&] { return pack_of(scene::load_text(text, path), warnings); });
}

Result<Pack> load_scene_from(const FileProvider& files, const std::string& path, std::string* warnings) {
  return with_game_files(files, [&](const FileProvider& wrapped) {
    return pack_of(scene::load_file(path, {.provider = &wrapped}), warnings);
  });
}

Result<CheckReport> check_scene(const std::string& path) {
  return without_exceptions([&] { return report_on(disk_files(), path); });
}

Result<CheckReport> check_scene_from(const FileProvider& files, const std::string& path) {
  return with_game_files(files, [&](const FileProvider& wrapped) { return report_on(wrapped, path); });
}

Result<Pack> with_level(const Pack& pack, const TileLevelDef& level) {
  return without_exceptions([&]() -> Result<Pack> {
    const std::uint64_t size = std::uint64_t{level.width} * level.height;
    if (size > level::max_tiles || static_cast<float>(std::max(level.width, level.height)) > max_coordinate) {
      return Error{ErrorCode::limit, fmt::format("the level passes the limit of {} tiles, or of {} on a side",
                                                 level::max_tiles, max_coordinate)};
    }
    if (size == 0 || size != level.tiles.size()) {
      return wrong_argument(fmt::format("a level of {} by {} needs that many tiles, at least one, but has {}",
                                        level.width, level.height, level.tiles.size()));
    }
    level::Geometry geometry;
    geometry.grid = {level.width, level.height};
    for (const Tile tile : level.tiles) {
      if (!is_tile(tile))
        return wrong_argument(fmt::format("tile {} is neither floor, wall nor gap", geometry.grid.tiles.size()));
      geometry.grid.tiles.push_back(static_cast<level::Tile>(tile));
    }
    return on_geometry(pack, geometry);
  });
}

Result<Pack> with_level(const Pack& pack, const PolygonLevelDef& level) {
  return without_exceptions([&]() -> Result<Pack> {
    level::Geometry geometry;
    std::size_t corners = 0;
    for (std::size_t i = 0; i < level.polygons.size(); ++i) {
      const Outline& polygon = level.polygons[i];
      corners += polygon.corners.size();
      if (corners > level::max_outline_points)
        return Error{ErrorCode::limit,
                     fmt::format("the level passes the limit of {} corners", level::max_outline_points)};
      if (!is_tile(polygon.tile) || polygon.corners.size() < (polygon.tile == Tile::floor ? 3U : 2U)) {
        return wrong_argument(fmt::format("polygon {} has too few corners, or is neither floor, wall nor gap", i));
      }
      const Result<std::vector<Point>> points = checked_points(polygon.corners, true);
      if (!points) return wrong_argument(fmt::format("in polygon {}, {}", i, points.error().message));
      std::vector<Vec2> outline;
      for (const Point point : *points) outline.push_back(point.ground());
      if (polygon.tile == Tile::floor) {
        geometry.floors.push_back(std::move(outline));
      } else {
        geometry.obstacles.push_back({std::move(outline), points->size() > 2, polygon.tile == Tile::wall});
      }
    }
    if (geometry.floors.empty()) return wrong_argument("the level needs at least one polygon of floor");
    return on_geometry(pack, geometry);
  });
}

Result<Pack> with_level(const Pack& pack, const TriangleLevelDef& level) {
  return without_exceptions([&]() -> Result<Pack> {
    if (level.vertices.size() > level::max_vertices || level.triangles.size() / 3 > level::max_triangles) {
      return Error{ErrorCode::limit, fmt::format("the level passes the limit of {} vertices or {} triangles",
                                                 level::max_vertices, level::max_triangles)};
    }
    if (level.triangles.empty() || level.triangles.size() % 3 != 0)
      return wrong_argument("the level needs at least one triangle, and three indices for each");
    const std::uint32_t highest = *std::max_element(level.triangles.begin(), level.triangles.end());
    if (highest >= level.vertices.size())
      return wrong_argument(
          fmt::format("a triangle names vertex {}, but there are {}", highest, level.vertices.size()));
    Result<std::vector<Point>> vertices = checked_points(level.vertices, false);
    if (!vertices) return vertices.error();
    level::Geometry geometry;
    geometry.flat = false;
    geometry.vertices = *std::move(vertices);
    geometry.triangles.assign(level.triangles.begin(), level.triangles.end());
    return on_geometry(pack, geometry, level.max_step, level.max_slope);
  });
}

Result<Pack> with_level(const Pack& pack, const FileLevelDef& level) {
  return without_exceptions([&] { return on_level_file(pack, level, disk_files()); });
}

Result<Pack> with_level(const Pack& pack, const FileLevelDef& level, const FileProvider& files) {
  return with_game_files(files, [&](const FileProvider& wrapped) { return on_level_file(pack, level, wrapped); });
}

}  // namespace skulk
