// The functions of <skulk/author.h>.
#include "author/api/c/by_hand.hpp"
#include "runtime/api/c/owned.hpp"

using namespace skulk;
using namespace skulk::c;

namespace {

// Generated from bindings/api.yaml: conversions.

skulk_diagnostic convert_diagnostic(const Diagnostic& from, Arena& /*arena*/) {
  return {static_cast<uint32_t>(from.severity), from.file.c_str(), from.line, from.column, from.message.c_str()};
}

skulk_check_report convert_check_report(const CheckReport& from, Arena& arena) {
  return {from.ok, arena.list(from.diagnostics, convert_diagnostic), from.diagnostics.size()};
}

// End of generated code.

}  // namespace

// Generated from bindings/api.yaml: functions.

const skulk_error* skulk_author_load_scene(const char* path, const char** warnings, skulk_pack** pack) {
  return attempt(__func__, {path, pack}, [&]() -> Status { return by_hand::author_load_scene(path, warnings, pack); });
}

const skulk_error* skulk_author_load_scene_text(const char* text, const char* path, const char** warnings,
                                                skulk_pack** pack) {
  return attempt(__func__, {text, pack},
                 [&]() -> Status { return by_hand::author_load_scene_text(text, path, warnings, pack); });
}

const skulk_error* skulk_author_load_scene_from(const skulk_file_provider* files, const char* path,
                                                const char** warnings, skulk_pack** pack) {
  return attempt(__func__, {files, path, pack},
                 [&]() -> Status { return by_hand::author_load_scene_from(files, path, warnings, pack); });
}

const skulk_error* skulk_author_check_scene(const char* path, skulk_check_report** report) {
  return attempt(__func__, {path, report}, [&]() -> Status {
    return with(check_scene(path), [&](auto given) { *report = own(std::move(given), convert_check_report); });
  });
}

const skulk_error* skulk_author_check_scene_from(const skulk_file_provider* files, const char* path,
                                                 skulk_check_report** report) {
  return attempt(__func__, {files, path, report}, [&]() -> Status {
    const auto read_files = from_c(files);
    if (!read_files) return read_files.error();
    return with(check_scene_from(*read_files, path),
                [&](auto given) { *report = own(std::move(given), convert_check_report); });
  });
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

const skulk_error* skulk_author_with_file_level_from(const skulk_pack* pack, const skulk_file_level_def* level,
                                                     const skulk_file_provider* files, skulk_pack** result) {
  return attempt(__func__, {pack, level, files, result}, [&]() -> Status {
    const auto read_level = from_c(level);
    if (!read_level) return read_level.error();
    const auto read_files = from_c(files);
    if (!read_files) return read_files.error();
    return with(with_level(to_cpp(*pack), *read_level, *read_files),
                [&](auto given) { *result = to_c(std::move(given)); });
  });
}

void skulk_check_report_destroy(skulk_check_report* check_report) {
  delete static_cast<Owned<skulk_check_report>*>(check_report);
}

// End of generated code.
