// The functions of <skulk/author.h>.
#include "author/api/c/by_hand.hpp"

using namespace skulk;
using namespace skulk::c;

// Generated from bindings/api.yaml: functions.

const skulk_error* skulk_author_load_scene(const char* path, const char** warnings, skulk_pack** pack) {
  return attempt(__func__, {path, pack}, [&]() -> Status { return by_hand::author_load_scene(path, warnings, pack); });
}

const skulk_error* skulk_author_load_scene_text(const char* text, const char* path, const char** warnings,
                                                skulk_pack** pack) {
  return attempt(__func__, {text, pack},
                 [&]() -> Status { return by_hand::author_load_scene_text(text, path, warnings, pack); });
}

const skulk_error* skulk_author_with_tile_level(const skulk_pack* pack, const skulk_tile_level_def* level,
                                                skulk_pack** result) {
  return attempt(__func__, {pack, level, result}, [&]() -> Status {
    const auto read_level = from_c(level);
    if (!read_level) return read_level.error();
    return with(with_level(to_cpp(*pack), *read_level), [&](auto given) { *result = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_author_with_polygon_level(const skulk_pack* pack, const skulk_polygon_level_def* level,
                                                   skulk_pack** result) {
  return attempt(__func__, {pack, level, result},
                 [&]() -> Status { return by_hand::author_with_polygon_level(pack, level, result); });
}

const skulk_error* skulk_author_with_triangle_level(const skulk_pack* pack, const skulk_triangle_level_def* level,
                                                    skulk_pack** result) {
  return attempt(__func__, {pack, level, result}, [&]() -> Status {
    const auto read_level = from_c(level);
    if (!read_level) return read_level.error();
    return with(with_level(to_cpp(*pack), *read_level), [&](auto given) { *result = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_author_with_file_level(const skulk_pack* pack, const skulk_file_level_def* level,
                                                skulk_pack** result) {
  return attempt(__func__, {pack, level, result}, [&]() -> Status {
    const auto read_level = from_c(level);
    if (!read_level) return read_level.error();
    return with(with_level(to_cpp(*pack), *read_level), [&](auto given) { *result = to_c(std::move(given)); });
  });
}

// End of generated code.
