/* The author library in C99: <skulk/author.hpp>, by the rules at the top of <skulk/skulk.h>. */
#ifndef SKULK_AUTHOR_H
#define SKULK_AUTHOR_H

#include "skulk/skulk.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-nullptr): C has none. */

/* Generated from bindings/api.yaml: types. */

/* What a part of a 2D level is. */
enum {
  SKULK_TILE_FLOOR = 0, /* Can be walked on. */
  SKULK_TILE_WALL = 1,  /* Blocks movement and sight. */
  SKULK_TILE_GAP = 2,   /* Blocks movement only. */
};

/* A 2D level. Column c of row r covers c..c+1 by r..r+1, and outside is wall. */
typedef struct skulk_tile_level_def {
  uint32_t size;        /* Set by its `skulk_default_` function. */
  uint32_t width;       /* The number of columns. */
  uint32_t height;      /* The number of rows. */
  const uint8_t* tiles; /* `width` times `height`, row by row. SKULK_TILE_... */
} skulk_tile_level_def;

static inline skulk_tile_level_def skulk_default_tile_level_def(void) {
  const skulk_tile_level_def def = {sizeof(skulk_tile_level_def), 0, 0, NULL};
  return def;
}

/* One polygon of a 2D level. */
typedef struct skulk_outline {
  const skulk_vec3* corners; /* At least three, in either winding. A wall of two is a thin one. */
  size_t corner_count;
  uint8_t tile; /* What its inside is. SKULK_TILE_... */
} skulk_outline;

/* A 2D level: all the floors, less the walls and gaps. Outside is wall. */
typedef struct skulk_polygon_level_def {
  uint32_t size;                 /* Set by its `skulk_default_` function. */
  const skulk_outline* polygons; /* At least one must be floor. */
  size_t polygon_count;
} skulk_polygon_level_def;

static inline skulk_polygon_level_def skulk_default_polygon_level_def(void) {
  const skulk_polygon_level_def def = {sizeof(skulk_polygon_level_def), NULL, 0};
  return def;
}

/* A 3D level, with y up. */
typedef struct skulk_triangle_level_def {
  uint32_t size;              /* Set by its `skulk_default_` function. */
  float max_step;             /* The highest step that a body climbs, in metres. */
  float max_slope;            /* The steepest floor, in degrees. */
  const skulk_vec3* vertices; /* The corners of the triangles. */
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
  uint32_t size;            /* Set by its `skulk_default_` function. */
  float scale;              /* Metres to a unit of a 3D file. Above 0. */
  float max_step;           /* The highest step that a body climbs, in metres. */
  float max_slope;          /* The steepest floor, in degrees. */
  bool walkable;            /* The file already is a navigation mesh. */
  bool z_up;                /* A 3D file's up axis is z, as with `up: z`. */
  const char* path;         /* Its extension says what format it has. */
  const char* name;         /* Which level of an LDtk project, or scene of a glTF file. Null for the first. */
  const char* const* solid; /* The names of what blocks movement and sight. None for the usual names. */
  size_t solid_count;
  const char* const* gaps; /* The names of what blocks movement only. */
  size_t gap_count;
  const char* const* navmesh; /* The glTF nodes or scenes that are a navigation mesh. None for the usual names. */
  size_t navmesh_count;
  const char* scenery; /* The path of a 3D file that blocks sight on a navigation mesh. May be null. */
  float bake_radius;   /* How far the edge of a navigation mesh is from the walls, in metres. */
} skulk_file_level_def;

static inline skulk_file_level_def skulk_default_file_level_def(void) {
  const skulk_file_level_def def = {
      sizeof(skulk_file_level_def), 1, 0.45F, 45, false, false, NULL, NULL, NULL, 0, NULL, 0, NULL, 0, NULL, 0.5F};
  return def;
}

/* What is at a path. */
enum {
  SKULK_PATH_MISSING = 0, /* Nothing. */
  SKULK_PATH_FILE = 1,    /* An ordinary file. */
  SKULK_PATH_OTHER = 2,   /* A folder, or anything else that must not be read. */
};

/* Gives a whole file to `write(context, bytes, size)`, in one call or several, and stops if that fails. Returns
 * null for success, or the reason for a failure as a text that is still valid just after the call. */
typedef const char* (*skulk_read_file)(void* user, const char* path, skulk_write_bytes write, void* context);

/* Says what is at a path. It returns SKULK_PATH_MISSING, SKULK_PATH_FILE or SKULK_PATH_OTHER. */
typedef uint32_t (*skulk_get_path_type)(void* user, const char* path);

/* Takes a copy of one name. */
typedef void (*skulk_add_name)(void* context, const char* name);

/* Calls `add(context, name)` for each file and folder in a folder, in any order. */
typedef void (*skulk_list_folder)(void* user, const char* folder, skulk_add_name add, void* context);

/* The game's own files, in place of the disk. Its functions run on the calling thread, and only during the call
 * that was given them. Paths have `/` between their parts, and `..` only at their start; the top folder is `.`.
 * For a root such as Godot's `res://`, give skulk paths below it, and add the prefix in these functions. */
typedef struct skulk_file_provider {
  uint32_t size;               /* Set by its `skulk_default_` function. */
  skulk_read_file read;        /* Must not be null. */
  skulk_get_path_type type_of; /* Must not be null. */
  /* May be null. A name must then be written in the right case, and Tiled projects are not found. */
  skulk_list_folder list;
  void* user; /* Passed to each of them. */
} skulk_file_provider;

static inline skulk_file_provider skulk_default_file_provider(void) {
  const skulk_file_provider def = {sizeof(skulk_file_provider), NULL, NULL, NULL, NULL};
  return def;
}

/* How serious a diagnostic is. */
enum {
  SKULK_SEVERITY_ERROR = 0,   /* It must be fixed. */
  SKULK_SEVERITY_WARNING = 1, /* It is allowed, but is probably a mistake. */
};

/* One mistake in a scene, with its place. */
typedef struct skulk_diagnostic {
  uint32_t severity;   /* An error or a warning. SKULK_SEVERITY_... */
  const char* file;    /* The path of the scene, or of the included file that has the mistake. */
  uint32_t line;       /* From 1; 0 if it is about the whole file. */
  uint32_t column;     /* From 1, in characters; 0 if it is about the whole file. */
  const char* message; /* What is wrong and what to change, without the place. */
} skulk_diagnostic;

/* What a check of a scene found. */
typedef struct skulk_check_report {
  bool ok;                                    /* True if no diagnostic is an error. */
  const skulk_diagnostic* const* diagnostics; /* In the order of the files and their lines. */
  size_t diagnostic_count;
} skulk_check_report;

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

/* As skulk_author_load_scene, but the scene, its includes and its level files all come from `files`. The disk is
 * not touched. Fails with SKULK_ERROR_CALLBACK if the provider throws. */
SKULK_API const skulk_error* skulk_author_load_scene_from(const skulk_file_provider* files, const char* path,
                                                          const char** warnings, skulk_pack** pack);

/* Finds the mistakes in a scene and its `tests`, without baking the level, and so quickly enough for an editor. It
 * misses only what a bake shows: a level with no room for a body, places that are off the floor, and passages that
 * are too tight. A mistake or an unreadable file is a diagnostic, and does not make the call fail. */
SKULK_API const skulk_error* skulk_author_check_scene(const char* path, skulk_check_report** report);

/* The same, with every file from `files`, which may hold an editor's unsaved text. Fails with SKULK_ERROR_CALLBACK
 * if the provider throws. */
SKULK_API const skulk_error* skulk_author_check_scene_from(const skulk_file_provider* files, const char* path,
                                                           skulk_check_report** report);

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

/* The same, with that file and those that it names from `files`. Fails with SKULK_ERROR_CALLBACK if the provider
 * throws. */
SKULK_API const skulk_error* skulk_author_with_file_level_from(const skulk_pack* pack,
                                                               const skulk_file_level_def* level,
                                                               const skulk_file_provider* files, skulk_pack** result);

/* Destroys it with all that it points to. Does nothing for null. */
SKULK_API void skulk_check_report_destroy(skulk_check_report* check_report);

/* End of generated code. */

/* NOLINTEND(modernize-use-nullptr) */
#ifdef __cplusplus
}
#endif

#endif
