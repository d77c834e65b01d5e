#include "author/level/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <new>
#include <set>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/level/markup/document.hpp"
#include "author/level/read_context.hpp"

namespace skulk::level {
namespace {

constexpr std::string_view known_formats =
    "skulk reads Tiled (.tmx, .tmj, .json), LDtk (.ldtk), glTF (.gltf, .glb), OBJ (.obj) and Moving AI (.map)";

/// Tells the format from the content, as Tiled, LDtk and glTF files all may end in .json.
void read_document(ReadContext& context, Item root) {
  const std::string_view type = root.in_xml() ? root.key() : root["type"].text();
  if (type == "tileset" || type == "template" || (root["tilecount"] && !root["layers"])) {
    refuse(context.path, "this is a Tiled tileset or template; give the map that uses it");
  }
  if (type == "map" || (root["layers"] && root["tilewidth"])) return read_tiled(context, root);
  if (!root.in_xml()) {
    if (root["levels"] || root["worlds"] || root["layerInstances"]) return read_ldtk(context, root);
    if (root["asset"]) return read_gltf(context, root);
    if (root["maps"] || root["patterns"]) refuse(context.path, "this is a Tiled world; give one of its maps");
  }
  refuse(context.path, fmt::format("this is {}, but not a level; {}", root.in_xml() ? "XML" : "JSON", known_formats));
}

void read_by_format(ReadContext& context) {
  const std::string extension = extension_of(context.path);
  if (extension == ".obj") return read_obj(context);
  if (extension == ".map") return read_moving_ai(context);
  constexpr std::string_view others = " .tmx .tmj .xml .json .tsx .tsj .tx .tj .world .ldtk .ldtkl .gltf .glb ";
  if (others.find(" " + extension + " ") == std::string_view::npos) {
    const bool model =
        std::string_view(" .fbx .blend .dae .usd .usdz .3ds .stl .ply ").find(" " + extension + " ") != others.npos;
    refuse(context.path, fmt::format("{} is not a kind of level that can be read{}; {}",
                                     extension.empty() ? "a file without an extension" : in_quotes(extension),
                                     model ? ", so export it as glTF" : "", known_formats));
  }
  Bytes bytes = context.bytes(context.path, extension == ".glb" ? max_level_bytes : max_markup_bytes);
  constexpr std::string_view magic = "glTF";
  if (bytes.size() >= 4 && std::equal(magic.begin(), magic.end(), bytes.begin())) return read_glb(context, bytes);
  TextFile file = decoded_markup(context.path, bytes);
  bytes = Bytes();
  const Document document(std::move(file));
  read_document(context, document.root());
}

/// The first of a name keeps it; the others become NAME_2, NAME_3 and so on, skipping names that are taken.
void number_duplicate_marks(ReadContext& context) {
  std::set<std::string> taken;
  for (const Mark& mark : context.geometry.marks) taken.insert(mark.name);
  std::map<std::string, int> last_number;
  std::string example;
  for (Mark& mark : context.geometry.marks) {
    int& number = last_number[mark.name];
    if (++number == 1) continue;
    while (!taken.insert(fmt::format("{}_{}", mark.name, number)).second) ++number;
    mark.name = fmt::format("{}_{}", mark.name, number);
    if (example.empty()) example = mark.name;
  }
  if (!example.empty())
    context.note("marks that share a name are numbered after the first, as in " + in_quotes(example));
}

void note_ignored_options(ReadContext& context, bool had_choice) {
  const ReadOptions& options = context.options;
  if (context.geometry.flat && (options.walkable || options.z_up || options.scale != 1)) {
    context.note("`walkable`, `scale` and `up` apply to 3D levels only");
  }
  const bool uses_solid = context.has_nodes || !context.geometry.edge_stops_eyes;
  if (!had_choice && !((options.solid.empty() || uses_solid) && options.gaps.empty())) {
    context.note("`solid` and `gaps` apply to Tiled and LDtk levels only, and `solid` to the nodes of glTF files");
  }
  if (!context.has_nodes && !options.navmesh.empty()) context.note("`navmesh` applies to glTF files only");
  if (!context.has_chosen_level && !options.name.empty())
    context.note("`name` applies to LDtk projects only, and to the scenes of glTF files");
}

/// Adds the faces of the `scenery` file, except those of a navigation mesh in it.
void add_scenery(ReadContext& context) {
  Geometry& geometry = context.geometry;
  if (!geometry.walkable) refuse(context.path, "`scenery` is for a level that already is a navigation mesh");
  const ReadOptions options{.scale = context.options.scale, .z_up = context.options.z_up};
  ReadContext second(context.options.scenery, options, context.files);
  read_by_format(second);
  const Geometry& scenery = second.geometry;
  const std::vector<Point>& vertices = scenery.walkable ? scenery.scenery_vertices : scenery.vertices;
  const std::vector<std::uint32_t>& triangles = scenery.walkable ? scenery.scenery_triangles : scenery.triangles;
  if (triangles.empty())
    refuse(second.path, "`scenery` needs a glTF or OBJ file with faces that are no navigation mesh");
  const auto first = static_cast<std::uint32_t>(geometry.scenery_vertices.size());
  geometry.scenery_vertices.insert(geometry.scenery_vertices.end(), vertices.begin(), vertices.end());
  for (const std::uint32_t index : triangles) geometry.scenery_triangles.push_back(first + index);
  geometry.files.insert(geometry.files.end(), scenery.files.begin(), scenery.files.end());
}

}  // namespace

Result<Geometry> read_level(const std::string& path, const ReadOptions& options, const FileProvider& files) {
  try {
    if (!(options.scale > 0 && options.scale < infinity)) {
      refuse(path, "`scale` must be a number above 0", ErrorCode::invalid_argument);
    }
    ReadContext context(path, options, files);
    read_by_format(context);
    Geometry& geometry = context.geometry;
    if (!geometry.flat && geometry.triangles.empty()) refuse(path, "there are no faces in this file");
    geometry.walkable = !geometry.flat && (geometry.walkable || options.walkable);
    if (!options.scenery.empty()) add_scenery(context);
    if (geometry.walkable && options.solid.size() == 1 && lower_case(options.solid[0]) == "none") {
      geometry.scenery_vertices.clear();
      geometry.scenery_triangles.clear();
      geometry.edge_stops_eyes = false;
    }
    number_duplicate_marks(context);
    note_ignored_options(context, geometry.flat && extension_of(path) != ".map");
    return std::move(geometry);
  } catch (const Refusal& refusal) {
    return refusal.error;
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::limit, path + ": not enough memory to read it"};
  }
}

}  // namespace skulk::level
