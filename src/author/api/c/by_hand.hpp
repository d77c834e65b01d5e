// What the generated functions of <skulk/author.h> call. They have checked their own pointers.
#pragma once

#include "author/api/c/lent_files.hpp"
#include "runtime/api/c/boundary.hpp"
#include "skulk/author.h"
#include "skulk/author.hpp"

namespace skulk::c {

Result<TileLevelDef> from_c(const skulk_tile_level_def* def);
Result<TriangleLevelDef> from_c(const skulk_triangle_level_def* def);
Result<FileLevelDef> from_c(const skulk_file_level_def* def);

namespace by_hand {

Status author_load_scene(const char* path, const char** warnings, skulk_pack** pack);
Status author_load_scene_text(const char* text, const char* path, const char** warnings, skulk_pack** pack);
Status author_load_scene_from(const skulk_file_provider* files, const char* path, const char** warnings,
                              skulk_pack** pack);
Status author_with_polygon_level(const skulk_pack* pack, const skulk_polygon_level_def* def, skulk_pack** result);

}  // namespace by_hand
}  // namespace skulk::c
