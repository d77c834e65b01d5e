/* The author library in C99: <skulk/author.hpp>, by the rules at the top of <skulk/skulk.h>. */
#ifndef SKULK_AUTHOR_H
#define SKULK_AUTHOR_H

#include "skulk/skulk.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-nullptr): C has none. */

/* An error's message lists the scene's mistakes as `skulk check` prints them. `warnings` may be null; its text is lent
 * for the life of this handle to the pack. */
SKULK_API const skulk_error* skulk_author_load_scene(const char* path, const char** warnings, skulk_pack** pack);
/* `path`, which may be null, names the scene in messages, and its files are looked for beside that. */
SKULK_API const skulk_error* skulk_author_load_scene_text(const char* text, const char* path, const char** warnings,
                                                          skulk_pack** pack);

enum { SKULK_TILE_FLOOR = 0, SKULK_TILE_WALL = 1, SKULK_TILE_GAP = 2 };

typedef struct skulk_tile_level_def {
  uint32_t size;
  uint32_t width;
  uint32_t height;
  const uint8_t* tiles; /* `width` times `height` of SKULK_TILE_..., row by row. */
} skulk_tile_level_def;

static inline skulk_tile_level_def skulk_default_tile_level_def(void) {
  const skulk_tile_level_def def = {sizeof(skulk_tile_level_def), 0, 0, NULL};
  return def;
}

typedef struct skulk_outline {
  const skulk_vec3* corners;
  size_t corner_count;
  uint8_t tile; /* SKULK_TILE_... */
} skulk_outline;

typedef struct skulk_polygon_level_def {
  uint32_t size;
  const skulk_outline* polygons;
  size_t polygon_count;
} skulk_polygon_level_def;

static inline skulk_polygon_level_def skulk_default_polygon_level_def(void) {
  const skulk_polygon_level_def def = {sizeof(skulk_polygon_level_def), NULL, 0};
  return def;
}

typedef struct skulk_triangle_level_def {
  uint32_t size;
  float max_step;  /* In metres. */
  float max_slope; /* In degrees. */
  const skulk_vec3* vertices;
  size_t vertex_count;
  const uint32_t* triangles; /* Three indices each, anticlockwise seen from outside. */
  size_t index_count;
} skulk_triangle_level_def;

static inline skulk_triangle_level_def skulk_default_triangle_level_def(void) {
  const skulk_triangle_level_def def = {sizeof(skulk_triangle_level_def), 0.45F, 45, NULL, 0, NULL, 0};
  return def;
}

/* The settings that a scene's `level` has under the same names. */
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
} skulk_file_level_def;

static inline skulk_file_level_def skulk_default_file_level_def(void) {
  const skulk_file_level_def def = {
      sizeof(skulk_file_level_def), 1, 0.45F, 45, false, false, NULL, NULL, NULL, 0, NULL, 0};
  return def;
}

/* The same scene on another level. Baking takes time, but touches no world, and so may run on any thread. */
SKULK_API const skulk_error* skulk_author_with_tile_level(const skulk_pack* pack, const skulk_tile_level_def* def,
                                                          skulk_pack** result);
SKULK_API const skulk_error* skulk_author_with_polygon_level(const skulk_pack* pack, const skulk_polygon_level_def* def,
                                                             skulk_pack** result);
SKULK_API const skulk_error* skulk_author_with_triangle_level(const skulk_pack* pack,
                                                              const skulk_triangle_level_def* def, skulk_pack** result);
SKULK_API const skulk_error* skulk_author_with_file_level(const skulk_pack* pack, const skulk_file_level_def* def,
                                                          skulk_pack** result);

/* NOLINTEND(modernize-use-nullptr) */
#ifdef __cplusplus
}
#endif

#endif
