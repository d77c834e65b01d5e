#include "author/api/c/by_hand.hpp"

#include <cstddef>
#include <vector>

namespace skulk::c {
namespace {

template <class Load>
Status give_scene(Load load, const char** warnings, skulk_pack** handle) {
  std::string text;
  return with(load(&text), [&](Pack pack) {
    *handle = new skulk_pack{std::move(pack), std::move(text)};
    if (warnings) *warnings = (*handle)->warnings.c_str();
  });
}

bool copy_names(const char* const* names, size_t count, std::vector<std::string>& copies) {
  if (!array(names, count) || std::find(names, names + count, nullptr) != names + count) return false;
  copies.assign(names, names + count);
  return true;
}

}  // namespace

Result<TileLevelDef> from_c(const skulk_tile_level_def* def) {
  skulk_tile_level_def level = skulk_default_tile_level_def();
  if (Status read = read_def(def, level); !read) return read.error();
  const size_t count = size_t{level.width} * level.height;
  if (!array(level.tiles, count)) return missing("tiles");
  return TileLevelDef{level.width, level.height, view_as<Tile>(level.tiles, count)};
}

Result<TriangleLevelDef> from_c(const skulk_triangle_level_def* def) {
  skulk_triangle_level_def level = skulk_default_triangle_level_def();
  if (Status read = read_def(def, level); !read) return read.error();
  if (!array(level.vertices, level.vertex_count)) return missing("vertices");
  if (!array(level.triangles, level.index_count)) return missing("triangles");
  return TriangleLevelDef{view_as<Vec3>(level.vertices, level.vertex_count),
                          {level.triangles, level.index_count},
                          level.max_step,
                          level.max_slope};
}

Result<FileLevelDef> from_c(const skulk_file_level_def* def) {
  skulk_file_level_def level = skulk_default_file_level_def();
  if (Status read = read_def(def, level, offsetof(skulk_file_level_def, navmesh)); !read) return read.error();
  if (!level.path) return missing("path");
  FileLevelDef file{.path = level.path,
                    .name = level.name ? level.name : "",
                    .walkable = level.walkable,
                    .scale = level.scale,
                    .z_up = level.z_up,
                    .max_step = level.max_step,
                    .max_slope = level.max_slope,
                    .scenery = level.scenery ? level.scenery : "",
                    .bake_radius = level.bake_radius};
  if (!copy_names(level.navmesh, level.navmesh_count, file.navmesh)) return missing("navmesh");
  if (!copy_names(level.solid, level.solid_count, file.solid)) return missing("solid");
  if (!copy_names(level.gaps, level.gap_count, file.gaps)) return missing("gaps");
  return file;
}

Status by_hand::author_load_scene(const char* path, const char** warnings, skulk_pack** pack) {
  return give_scene([&](std::string* notes) { return load_scene(path, notes); }, warnings, pack);
}

Status by_hand::author_load_scene_text(const char* text, const char* path, const char** warnings, skulk_pack** pack) {
  return give_scene([&](std::string* notes) { return load_scene_text(text, path ? path : "scene.yaml", notes); },
                    warnings, pack);
}

Status by_hand::author_load_scene_from(const skulk_file_provider* files, const char* path, const char** warnings,
                                       skulk_pack** pack) {
  const Result<LentFiles> lent = from_c(files);
  if (!lent) return lent.error();
  return give_scene([&](std::string* notes) { return load_scene_from(*lent, path, notes); }, warnings, pack);
}

Status by_hand::author_with_polygon_level(const skulk_pack* pack, const skulk_polygon_level_def* def,
                                          skulk_pack** result) {
  skulk_polygon_level_def level = skulk_default_polygon_level_def();
  if (Status read = read_def(def, level); !read) return read;
  if (!array(level.polygons, level.polygon_count)) return missing("polygons");
  std::vector<Outline> polygons;
  for (const skulk_outline& outline : std::span(level.polygons, level.polygon_count)) {
    if (!array(outline.corners, outline.corner_count)) return missing("corners");
    polygons.push_back({view_as<Vec3>(outline.corners, outline.corner_count), static_cast<Tile>(outline.tile)});
  }
  return with(with_level(pack->pack, PolygonLevelDef{polygons}), [&](Pack baked) { *result = to_c(std::move(baked)); });
}

}  // namespace skulk::c
