#include "editor/editor.hpp"

namespace skulk::godot {

// Generated from bindings/api.yaml: structs.

template <>
inline skulk_tile_level_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"width", "height", "tiles"});
  skulk_tile_level_def to = skulk_default_tile_level_def();
  read_field(call, value, "width", to.width);
  read_field(call, value, "height", to.height);
  std::size_t count = 0;
  read_field(call, value, "tiles", to.tiles, count);
  if (count != std::size_t{to.width} * to.height) refuse("`tiles` has the wrong length");
  return to;
}

template <>
inline skulk_outline read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"corners", "tile"});
  skulk_outline to{};
  read_field(call, value, "corners", to.corners, to.corner_count);
  read_field(call, value, "tile", to.tile);
  return to;
}

template <>
inline skulk_polygon_level_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"polygons"});
  skulk_polygon_level_def to = skulk_default_polygon_level_def();
  read_field(call, value, "polygons", to.polygons, to.polygon_count);
  return to;
}

template <>
inline skulk_triangle_level_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"max_step", "max_slope", "vertices", "triangles"});
  skulk_triangle_level_def to = skulk_default_triangle_level_def();
  read_field(call, value, "max_step", to.max_step);
  read_field(call, value, "max_slope", to.max_slope);
  read_field(call, value, "vertices", to.vertices, to.vertex_count);
  read_field(call, value, "triangles", to.triangles, to.index_count);
  return to;
}

template <>
inline skulk_file_level_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name,
              {"scale", "max_step", "max_slope", "walkable", "z_up", "path", "name", "solid", "gaps", "navmesh",
               "scenery", "bake_radius"});
  skulk_file_level_def to = skulk_default_file_level_def();
  read_field(call, value, "scale", to.scale);
  read_field(call, value, "max_step", to.max_step);
  read_field(call, value, "max_slope", to.max_slope);
  read_field(call, value, "walkable", to.walkable);
  read_field(call, value, "z_up", to.z_up);
  read_field(call, value, "path", to.path);
  read_field(call, value, "name", to.name);
  read_field(call, value, "solid", to.solid, to.solid_count);
  read_field(call, value, "gaps", to.gaps, to.gap_count);
  read_field(call, value, "navmesh", to.navmesh, to.navmesh_count);
  read_field(call, value, "scenery", to.scenery);
  read_field(call, value, "bake_radius", to.bake_radius);
  return to;
}

template <>
inline Variant to_variant(const skulk_diagnostic& value) {
  return dictionary({{"severity", to_variant(value.severity)},
                     {"file", to_variant(value.file)},
                     {"line", to_variant(value.line)},
                     {"column", to_variant(value.column)},
                     {"message", to_variant(value.message)}});
}

template <>
inline Variant to_variant(const skulk_check_report& value) {
  return dictionary(
      {{"ok", to_variant(value.ok)}, {"diagnostics", to_list(value.diagnostics, value.diagnostic_count)}});
}

// End of generated code.

// Generated from bindings/api.yaml: classes.

namespace {

Class author_class() {
  Class made{"SkulkAuthor", "Compiles scenes and bakes levels. An exported game does not have this class."};
  made.methods.push_back({"load_scene",
                          "Compiles a scene and bakes its level. The scene's [code]tests[/code] are not read. Fails "
                          "with [constant SkulkLibrary.ERROR_BAD_DATA], whose message lists every mistake as "
                          "[code]skulk check[/code] prints them. [code]warnings[/code], which may be null, gets the "
                          "warnings of a scene that loads in the same form. It gives [code]warnings[/code] and "
                          "[code]pack[/code].",
                          true,
                          {type::dictionary},
                          {{type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto path_in = read<const char*>(call, call.arguments[0], "path");
                            const char* warnings_out{};
                            skulk_pack* pack_out{};
                            check(skulk_author_load_scene(path_in, &warnings_out, &pack_out));
                            return dictionary({{"warnings", to_variant(warnings_out)},
                                               {"pack", make_object("SkulkPack", {pack_out, skulk_pack_destroy})}});
                          }});
  made.methods.push_back(
      {"load_scene_text",
       "The same from text. [code]path[/code] names it in messages, and the files that it names "
       "are looked for beside that. It gives [code]warnings[/code] and [code]pack[/code].",
       true,
       {type::dictionary},
       {{type::string, "text"}, {type::string, "path", "", [] { return Variant::empty(type::string); }}},
       [](Call& call) -> Variant {
         const auto text_in = read<const char*>(call, call.arguments[0], "text");
         const auto path_in = read<const char*>(call, call.arguments[1], "path");
         const char* warnings_out{};
         skulk_pack* pack_out{};
         check(skulk_author_load_scene_text(text_in, path_in, &warnings_out, &pack_out));
         return dictionary({{"warnings", to_variant(warnings_out)},
                            {"pack", make_object("SkulkPack", {pack_out, skulk_pack_destroy})}});
       }});
  made.methods.push_back({"load_scene_from",
                          "As [method SkulkAuthor.load_scene], but the scene, its includes and its level files all "
                          "come from [code]files[/code]. The disk is not touched. Fails with [constant "
                          "SkulkLibrary.ERROR_CALLBACK] if the provider throws. It gives [code]warnings[/code] and "
                          "[code]pack[/code].",
                          true,
                          {type::dictionary},
                          {{type::object, "files"}, {type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto files_in = read<skulk_file_provider>(call, call.arguments[0], "files");
                            const auto path_in = read<const char*>(call, call.arguments[1], "path");
                            const char* warnings_out{};
                            skulk_pack* pack_out{};
                            check(skulk_author_load_scene_from(&files_in, path_in, &warnings_out, &pack_out));
                            return dictionary({{"warnings", to_variant(warnings_out)},
                                               {"pack", make_object("SkulkPack", {pack_out, skulk_pack_destroy})}});
                          }});
  made.methods.push_back({"check_scene",
                          "Finds the mistakes in a scene and its [code]tests[/code], without baking the level, and "
                          "so quickly enough for an editor. It misses only what a bake shows: a level with no room "
                          "for a body, places that are off the floor, and passages that are too tight. A mistake or "
                          "an unreadable file is a diagnostic, and does not make the call fail. The keys of "
                          "[code]report[/code] are [code]ok[/code], [code]diagnostics[/code].",
                          true,
                          {type::dictionary},
                          {{type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto path_in = read<const char*>(call, call.arguments[0], "path");
                            skulk_check_report* report_out{};
                            check(skulk_author_check_scene(path_in, &report_out));
                            return to_variant(
                                *std::shared_ptr<skulk_check_report>(report_out, skulk_check_report_destroy));
                          }});
  made.methods.push_back({"check_scene_from",
                          "The same, with every file from [code]files[/code], which may hold an editor's unsaved "
                          "text. Fails with [constant SkulkLibrary.ERROR_CALLBACK] if the provider throws. The keys "
                          "of [code]report[/code] are [code]ok[/code], [code]diagnostics[/code].",
                          true,
                          {type::dictionary},
                          {{type::object, "files"}, {type::string, "path"}},
                          [](Call& call) -> Variant {
                            const auto files_in = read<skulk_file_provider>(call, call.arguments[0], "files");
                            const auto path_in = read<const char*>(call, call.arguments[1], "path");
                            skulk_check_report* report_out{};
                            check(skulk_author_check_scene_from(&files_in, path_in, &report_out));
                            return to_variant(
                                *std::shared_ptr<skulk_check_report>(report_out, skulk_check_report_destroy));
                          }});
  made.methods.push_back({"with_tile_level",
                          "From tiles. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if there are none, "
                          "or their count or a value is wrong. The keys of [code]level[/code] are "
                          "[code]width[/code], [code]height[/code], [code]tiles[/code].",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::object, "pack", "SkulkPack"}, {type::dictionary, "level"}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            const auto level_in = read<skulk_tile_level_def>(call, call.arguments[1], "level");
                            skulk_pack* result_out{};
                            check(skulk_author_with_tile_level(pack_in, &level_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"with_polygon_level",
                          "From polygons. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if none is "
                          "floor, or one has too few corners. The keys of [code]level[/code] are "
                          "[code]polygons[/code].",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::object, "pack", "SkulkPack"}, {type::dictionary, "level"}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            const auto level_in = read<skulk_polygon_level_def>(call, call.arguments[1], "level");
                            skulk_pack* result_out{};
                            check(skulk_author_with_polygon_level(pack_in, &level_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"with_triangle_level",
                          "From triangles. Fails with [constant SkulkLibrary.ERROR_INVALID_ARGUMENT] if there are "
                          "none, or an index names no vertex. The keys of [code]level[/code] are "
                          "[code]max_step[/code], [code]max_slope[/code], [code]vertices[/code], "
                          "[code]triangles[/code].",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::object, "pack", "SkulkPack"}, {type::dictionary, "level"}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            const auto level_in = read<skulk_triangle_level_def>(call, call.arguments[1], "level");
                            skulk_pack* result_out{};
                            check(skulk_author_with_triangle_level(pack_in, &level_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"with_file_level",
                          "From a file, whose marks are added for [method SkulkSimulation.mark]. If it cannot be "
                          "read, the error says where and why. The keys of [code]level[/code] are "
                          "[code]scale[/code], [code]max_step[/code], [code]max_slope[/code], "
                          "[code]walkable[/code], [code]z_up[/code], [code]path[/code], [code]name[/code], "
                          "[code]solid[/code], [code]gaps[/code], [code]navmesh[/code], [code]scenery[/code], "
                          "[code]bake_radius[/code].",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::object, "pack", "SkulkPack"}, {type::dictionary, "level"}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            const auto level_in = read<skulk_file_level_def>(call, call.arguments[1], "level");
                            skulk_pack* result_out{};
                            check(skulk_author_with_file_level(pack_in, &level_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  made.methods.push_back({"with_file_level_from",
                          "The same, with that file and those that it names from [code]files[/code]. Fails with "
                          "[constant SkulkLibrary.ERROR_CALLBACK] if the provider throws. The keys of "
                          "[code]level[/code] are [code]scale[/code], [code]max_step[/code], "
                          "[code]max_slope[/code], [code]walkable[/code], [code]z_up[/code], [code]path[/code], "
                          "[code]name[/code], [code]solid[/code], [code]gaps[/code], [code]navmesh[/code], "
                          "[code]scenery[/code], [code]bake_radius[/code].",
                          true,
                          {type::object, "", "SkulkPack"},
                          {{type::object, "pack", "SkulkPack"}, {type::dictionary, "level"}, {type::object, "files"}},
                          [](Call& call) -> Variant {
                            const auto pack_in = static_cast<const skulk_pack*>(
                                instance_of(call.arguments[0], "SkulkPack").handle.get());
                            const auto level_in = read<skulk_file_level_def>(call, call.arguments[1], "level");
                            const auto files_in = read<skulk_file_provider>(call, call.arguments[2], "files");
                            skulk_pack* result_out{};
                            check(skulk_author_with_file_level_from(pack_in, &level_in, &files_in, &result_out));
                            return make_object("SkulkPack", {result_out, skulk_pack_destroy});
                          }});
  return made;
}

}  // namespace

std::vector<Class> author_classes() { return {author_class()}; }

// End of generated code.

}  // namespace skulk::godot
