/* The author library in C99: <skulk/author.hpp>, by the rules at the top of <skulk/skulk.h>. */
#ifndef SKULK_AUTHOR_H
#define SKULK_AUTHOR_H

#include "skulk/skulk.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-nullptr): C has none. */

/* Generated from bindings/api.yaml: types. */

enum {
  SKULK_TILE_FLOOR = 0,
  SKULK_TILE_WALL = 1, /* Stops feet and eyes. */
  SKULK_TILE_GAP = 2,  /* Stops feet only. */
};

/* A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall. */
typedef struct skulk_tile_level_def {
  uint32_t size;
  uint32_t width;
  uint32_t height;
  const uint8_t* tiles; /* `width` times `height`, row by row. SKULK_TILE_... */
} skulk_tile_level_def;

static inline skulk_tile_level_def skulk_default_tile_level_def(void) {
  const skulk_tile_level_def def = {sizeof(skulk_tile_level_def), 0, 0, NULL};
  return def;
}

typedef struct skulk_outline {
  const skulk_vec3* corners; /* At least three, in either winding. A wall of two is a thin one. */
  size_t corner_count;
  uint8_t tile; /* SKULK_TILE_... */
} skulk_outline;

/* A 2D level: all the floors, less the walls and gaps. Outside is wall. */
typedef struct skulk_polygon_level_def {
  uint32_t size;
  const skulk_outline* polygons;
  size_t polygon_count;
} skulk_polygon_level_def;

static inline skulk_polygon_level_def skulk_default_polygon_level_def(void) {
  const skulk_polygon_level_def def = {sizeof(skulk_polygon_level_def), NULL, 0};
  return def;
}

/* A 3D level, with y up. */
typedef struct skulk_triangle_level_def {
  uint32_t size;
  float max_step;  /* The highest step that a body climbs, in metres. */
  float max_slope; /* The steepest floor, in degrees. */
  const skulk_vec3* vertices;
  size_t vertex_count;
  const uint32_t* triangles; /* Three indices each, anticlockwise seen from outside. */
  size_t index_count;
} skulk_triangle_level_def;

static inline skulk_triangle_level_def skulk_default_triangle_level_def(void) {
  const skulk_triangle_level_def def = {sizeof(skulk_triangle_level_def), 0.45F, 45, NULL, 0, NULL, 0};
  return def;
}

/* A level file, with the settings that a scene's `level` has under the same names. */
typedef struct skulk_file_level_def {
  uint32_t size;
  float scale;
  float max_step;
  float max_slope;
  bool walkable;
  bool z_up; /* As `up: z`. */
  const char* path;
  const char* name; /* May be null. */
  const char* const* solid;
  size_t solid_count;
  const char* const* gaps;
  size_t gap_count;
  const char* const* navmesh;
  size_t navmesh_count;
  const char* scenery; /* May be null. */
  float bake_radius;
} skulk_file_level_def;

static inline skulk_file_level_def skulk_default_file_level_def(void) {
  const skulk_file_level_def def = {
      sizeof(skulk_file_level_def), 1, 0.45F, 45, false, false, NULL, NULL, NULL, 0, NULL, 0, NULL, 0, NULL, 0.5F};
  return def;
}

/* End of generated code. */

/* Generated from bindings/api.yaml: functions. */

/* Compiles a scene and bakes its level. The scene's `tests` are not read. Fails with SKULK_ERROR_BAD_DATA, whose
 * message lists every mistake as `skulk check` prints them. `warnings`, which may be null, gets the warnings of a
 * scene that loads in the same form. That text is lent for the life of this handle to the pack. */
SKULK_API const skulk_error* skulk_author_load_scene(const char* path, const char** warnings, skulk_pack** pack);

/* The same from text. `path` names it in messages, and the files that it names are looked for beside that. It may
 * be null. */
SKULK_API const skulk_error* skulk_author_load_scene_text(const char* text, const char* path, const char** warnings,
                                                          skulk_pack** pack);

/* The same scene on another level, baked for its bodies, with its gates, areas and links. Brains keep the places
 * that they were compiled with. Give the result to skulk_world_reload or skulk_world_create. Baking takes time,
 * but touches no world, and so may run on any thread. Each fails with SKULK_ERROR_LIMIT for a level that is too
 * large. */

/* From tiles. Fails with SKULK_ERROR_INVALID_ARGUMENT if there are none, or their count or a value is wrong. */
SKULK_API const skulk_error* skulk_author_with_tile_level(const skulk_pack* pack, const skulk_tile_level_def* level,
                                                          skulk_pack** result);

/* From polygons. Fails with SKULK_ERROR_INVALID_ARGUMENT if none is floor, or one has too few corners. */
SKULK_API const skulk_error* skulk_author_with_polygon_level(const skulk_pack* pack,
                                                             const skulk_polygon_level_def* level, skulk_pack** result);

/* From triangles. Fails with SKULK_ERROR_INVALID_ARGUMENT if there are none, or an index names no vertex. */
SKULK_API const skulk_error* skulk_author_with_triangle_level(const skulk_pack* pack,
                                                              const skulk_triangle_level_def* level,
                                                              skulk_pack** result);

/* From a file, whose marks are added for skulk_world_mark. If it cannot be read, the error says where and why. */
SKULK_API const skulk_error* skulk_author_with_file_level(const skulk_pack* pack, const skulk_file_level_def* level,
                                                          skulk_pack** result);

/* End of generated code. */

/* NOLINTEND(modernize-use-nullptr) */
#ifdef __cplusplus
}
#endif

#endif
