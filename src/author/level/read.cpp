#include "author/level/read.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <new>
#include <set>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/level/markup/document.hpp"
#include "author/level/reading.hpp"

namespace skulk::level {
namespace {

constexpr std::string_view known_formats =
    "skulk reads Tiled (.tmx, .tmj, .json), LDtk (.ldtk), glTF (.gltf, .glb), OBJ (.obj) and Moving AI (.map)";

/// Tells the format from the content, as Tiled, LDtk and glTF files all may end in .json.
void read_document(Reading& reading, Item root) {
  const std::string_view type = root.in_xml() ? root.key() : root["type"].text();
  if (type == "tileset" || type == "template" || (root["tilecount"] && !root["layers"])) {
    refuse(reading.path, "this is a Tiled tileset or template; give the map that uses it");
  }
  if (type == "map" || (root["layers"] && root["tilewidth"])) return read_tiled(reading, root);
  if (!root.in_xml()) {
    if (root["levels"] || root["worlds"] || root["layerInstances"]) return read_ldtk(reading, root);
    if (root["asset"]) return read_gltf(reading, root);
    if (root["maps"] || root["patterns"]) refuse(reading.path, "this is a Tiled world; give one of its maps");
  }
  refuse(reading.path, fmt::format("this is {}, but not a level; {}", root.in_xml() ? "XML" : "JSON", known_formats));
}

void read_by_format(Reading& reading) {
  const std::string extension = extension_of(reading.path);
  if (extension == ".obj") return read_obj(reading);
  if (extension == ".map") return read_moving_ai(reading);
  constexpr std::string_view others = " .tmx .tmj .xml .json .tsx .tsj .tx .tj .world .ldtk .ldtkl .gltf .glb ";
  if (others.find(" " + extension + " ") == std::string_view::npos) {
    const bool model =
        std::string_view(" .fbx .blend .dae .usd .usdz .3ds .stl .ply ").find(" " + extension + " ") != others.npos;
    refuse(reading.path, fmt::format("{} is not a kind of level that can be read{}; {}",
                                     extension.empty() ? "a file without an extension" : in_quotes(extension),
                                     model ? ", so export it as glTF" : "", known_formats));
  }
  Bytes bytes = reading.bytes(reading.path, extension == ".glb" ? max_level_bytes : max_markup_bytes);
  constexpr std::string_view magic = "glTF";
  if (bytes.size() >= 4 && std::equal(magic.begin(), magic.end(), bytes.begin())) return read_glb(reading, bytes);
  TextFile file = decoded_markup(reading.path, bytes);
  bytes = Bytes();
  const Document document(std::move(file));
  read_document(reading, document.root());
}

/// The first of a name keeps it; the others become NAME_2, NAME_3 and so on, skipping names that are taken.
void number_namesakes(Reading& reading) {
  std::set<std::string> taken;
  for (const Mark& mark : reading.geometry.marks) taken.insert(mark.name);
  std::map<std::string, int> last_number;
  std::string example;
  for (Mark& mark : reading.geometry.marks) {
    int& number = last_number[mark.name];
    if (++number == 1) continue;
    while (!taken.insert(fmt::format("{}_{}", mark.name, number)).second) ++number;
    mark.name = fmt::format("{}_{}", mark.name, number);
    if (example.empty()) example = mark.name;
  }
  if (!example.empty())
    reading.note("marks that share a name are numbered after the first, as in " + in_quotes(example));
}

void note_idle_options(Reading& reading, bool had_choice) {
  const ReadOptions& options = reading.options;
  if (reading.geometry.flat && (options.walkable || options.z_up || options.scale != 1)) {
    reading.note("`walkable`, `scale` and `up` apply to 3D levels only");
  }
  const bool uses_solid = reading.has_nodes || !reading.geometry.edge_stops_eyes;
  if (!had_choice && !((options.solid.empty() || uses_solid) && options.gaps.empty())) {
    reading.note("`solid` and `gaps` apply to Tiled and LDtk levels only, and `solid` to the nodes of glTF files");
  }
  if (!reading.has_nodes && !options.navmesh.empty()) reading.note("`navmesh` applies to glTF files only");
  if (!reading.has_chosen_level && !options.name.empty())
    reading.note("`name` applies to LDtk projects only, and to the scenes of glTF files");
}

/// Adds the faces of the `scenery` file, except those of a navigation mesh in it.
void add_scenery(Reading& reading) {
  Geometry& geometry = reading.geometry;
  if (!geometry.walkable) refuse(reading.path, "`scenery` is for a level that already is a navigation mesh");
  const ReadOptions options{.scale = reading.options.scale, .z_up = reading.options.z_up};
  Reading second(reading.options.scenery, options, reading.files);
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
    Reading reading(path, options, files);
    read_by_format(reading);
    Geometry& geometry = reading.geometry;
    if (!geometry.flat && geometry.triangles.empty()) refuse(path, "there are no faces in this file");
    geometry.walkable = !geometry.flat && (geometry.walkable || options.walkable);
    if (!options.scenery.empty()) add_scenery(reading);
    if (geometry.walkable && options.solid.size() == 1 && lower_case(options.solid[0]) == "none") {
      geometry.scenery_vertices.clear();
      geometry.scenery_triangles.clear();
      geometry.edge_stops_eyes = false;
    }
    number_namesakes(reading);
    note_idle_options(reading, geometry.flat && extension_of(path) != ".map");
    return std::move(geometry);
  } catch (const Refusal& refusal) {
    return refusal.error;
  } catch (const std::bad_alloc&) {
    return Error{ErrorCode::limit, path + ": not enough memory to read it"};
  }
}

}  // namespace skulk::level
