// glTF 2.0 and its binary form: https://registry.khronos.org/glTF/specs/2.0/glTF-2.0.html
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/level/binary_data.hpp"
#include "author/level/gltf/buffers.hpp"
#include "author/level/gltf/pose.hpp"
#include "author/level/gltf/roles.hpp"
#include "author/level/gltf/transform.hpp"

namespace skulk::level {
namespace gltf {
namespace {

constexpr std::size_t triangle_list = 4;
constexpr std::size_t triangle_strip = 5;
constexpr std::size_t triangle_fan = 6;

void check_version_and_extensions(Item root) {
  const Item version = root["asset"]["version"];
  if (!version.as_string().starts_with('2')) {
    version.refuse(fmt::format("skulk reads glTF 2, not version {}; export it again", in_quotes(version.as_string())));
  }
  for (const Item required : root["extensionsRequired"].children()) {
    const std::string_view name = required.text();
    if (name == "KHR_draco_mesh_compression") {
      required.refuse(
          "the geometry is compressed with Draco (KHR_draco_mesh_compression), which skulk cannot read; "
          "export it without compression, or with meshopt");
    }
    constexpr std::array<std::string_view, 10> harmless{"_texture",
                                                        "_material",
                                                        "_light",
                                                        "_image",
                                                        "_techniques",
                                                        "_animation",
                                                        "_node_visibility",
                                                        "_mesh_quantization",
                                                        "_meshopt_compression",
                                                        "_mesh_gpu_instancing"};
    if (std::none_of(harmless.begin(), harmless.end(), [&](auto part) { return name.find(part) != name.npos; })) {
      required.refuse(fmt::format("the file requires the extension {}, which skulk cannot read", in_quotes(name)));
    }
  }
}

template <std::size_t size>
std::array<double, size> numbers_or(Item list, std::array<double, size> values) {
  if (list) std::copy_n(list.numbers(size).begin(), size, values.begin());
  return values;
}

template <std::size_t size>
std::array<double, size> element_or(const Accessor* accessor, std::size_t element, std::array<double, size> values) {
  for (std::size_t i = 0; accessor != nullptr && i < size; ++i) values[i] = accessor->at(element, i);
  return values;
}

Transform transform_of(Item node) {
  if (!node["matrix"]) {
    return Transform::of(numbers_or<3>(node["translation"], {}), numbers_or<4>(node["rotation"], {0, 0, 0, 1}),
                         numbers_or<3>(node["scale"], {1, 1, 1}));
  }
  const auto matrix = node["matrix"].numbers(16);
  Transform made;
  for (std::size_t i = 0; i < 4; ++i) made.columns[i] = {matrix[4 * i], matrix[4 * i + 1], matrix[4 * i + 2]};
  return made;
}

class SceneReader {
 public:
  SceneReader(ReadContext& context, Item root, ByteView binary_chunk)
      : context_(context),
        root_(root),
        nodes_(root, "nodes"),
        meshes_(root, "meshes"),
        buffers_(context, root, binary_chunk),
        pose_(context, root, nodes_, buffers_),
        roles_(context),
        visited_(nodes_.items().size()) {}

  void read() {
    visit_scenes();
    roles_.check_all_found();
    if (nodes_.items().empty()) {
      for (std::size_t mesh = 0; mesh < meshes_.items().size(); ++mesh) uses_[mesh].emplace_back();
    }
    check_size();
    for (const auto& [mesh, uses] : uses_) {
      for (const Item primitive : surfaces_of(mesh)) add_primitive(meshes_.items()[mesh], primitive, uses);
    }
    context_.geometry.walkable = has_navmesh_;
  }

 private:
  struct Use {
    Item node;
    Transform transform;
    std::size_t copies = 1;
    Item instances;  ///< The attributes of EXT_mesh_gpu_instancing, if it has them.
    Role role = Role::solid;
  };

  Item chosen_scene(const IndexedList& scenes) {
    const std::string& wanted = context_.options.name;
    context_.has_chosen_level = true;
    if (wanted.empty()) return root_["scene"] ? scenes[root_["scene"]] : scenes.items()[0];
    std::vector<std::string> names;
    for (const Item scene : scenes.items()) {
      if (lower_case(scene["name"].text()) == lower_case(wanted)) return scene;
      if (names.size() < 20) names.push_back(in_quotes(scene["name"].text()));
    }
    refuse(context_.path,
           fmt::format("there is no scene {}; the file has {}", in_quotes(wanted), fmt::join(names, ", ")));
  }

  /// The chosen scene, and those that are picked by name. Scenes may share their roots.
  void visit_scenes() {
    const IndexedList scenes(root_, "scenes");
    if (scenes.items().empty()) {
      for (const std::size_t node : parentless_nodes()) visit(node, {}, 1, roles_.usual());
      return;
    }
    std::vector<Item> read = scenes.items();
    std::erase_if(read, [&](Item scene) { return !roles_.picks(scene["name"].text()); });
    read.push_back(chosen_scene(scenes));
    std::vector<bool> is_taken(nodes_.items().size());
    for (const Item scene : read) {
      const Role role = roles_.of(scene["name"].text(), roles_.usual());
      const auto listed = scene["nodes"].numbers();
      for (const double node : listed) {
        if (const std::size_t index = nodes_.checked(node, scene["nodes"]); !is_taken[index]) visit(index, {}, 1, role);
      }
      for (const double node : listed) is_taken[static_cast<std::size_t>(node)] = true;
    }
  }

  std::vector<std::size_t> parentless_nodes() const {
    std::vector<std::size_t> roots;
    std::vector<bool> is_child(nodes_.items().size());
    for (const Item node : nodes_.items()) {
      for (const double child : node["children"].numbers()) is_child[nodes_.checked(child, node["children"])] = true;
    }
    for (std::size_t node = 0; node < is_child.size(); ++node) {
      if (!is_child[node]) roots.push_back(node);
    }
    if (roots.empty() && !is_child.empty()) root_["nodes"].refuse("the nodes form a cycle");
    return roots;
  }

  void visit(std::size_t index, const Transform& parent, std::size_t depth, Role outer) {
    const Item node = nodes_.items()[index];
    if (visited_[index]) node.refuse(fmt::format("node {} is part of a cycle, or has two parents", index));
    visited_[index] = true;
    check_limit(context_.path, depth, max_node_depth, "levels of nesting among the nodes");
    const Transform transform = parent * transform_of(node);
    pose_.place(index, transform);
    const Item children = node["children"];
    const Role role = roles_.of(node["name"].text(), outer);
    if (node["mesh"]) {
      Use use{node, node["skin"] ? Transform() : transform, 1,
              node["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]};
      for (const Item attribute : use.instances.children()) use.copies = buffers_.count(attribute);
      const Role of_mesh = roles_.of(meshes_[node["mesh"]]["name"].text(), role);
      use.role = roles_.picks(node["name"].text()) ? role : of_mesh;
      has_navmesh_ = has_navmesh_ || use.role == Role::navmesh;
      if (use.role != Role::left_out) uses_[meshes_.index(node["mesh"])].push_back(use);
    } else if (children.numbers().empty() && !node["camera"] && !node["extensions"]["KHR_lights_punctual"] &&
               !pose_.is_joint(index) && !node["name"].text().empty()) {
      context_.add_mark({std::string(node["name"].text()), context_.point_3d(transform({}))});
    }
    for (const double child : children.numbers()) visit(nodes_.checked(child, children), transform, depth + 1, role);
  }

  /// Leaves out points and lines.
  std::vector<Item> surfaces_of(std::size_t mesh) const {
    std::vector<Item> primitives = meshes_.items()[mesh]["primitives"].children();
    std::erase_if(primitives, [](Item primitive) {
      return !primitive["attributes"]["POSITION"] || (primitive["mode"] && primitive["mode"].whole(0, 6) < 4);
    });
    return primitives;
  }

  /// A small file can use one mesh very often, so the totals are checked before anything is loaded.
  void check_size() const {
    double vertices = 0;
    double triangles = 0;
    for (const auto& [mesh, uses] : uses_) {
      double copies = 0;
      for (const Use& use : uses) copies += static_cast<double>(std::max<std::size_t>(use.copies, 1));
      for (const Item primitive : surfaces_of(mesh)) {
        const std::size_t positions = buffers_.count(primitive["attributes"]["POSITION"]);
        const std::size_t corners = primitive["indices"] ? buffers_.count(primitive["indices"]) : positions;
        const std::size_t faces = primitive["mode"].size_or(triangle_list) == triangle_list ? corners / 3 : corners;
        vertices += copies * static_cast<double>(std::max<std::size_t>(positions, 1));
        triangles += copies * static_cast<double>(faces);
      }
    }
    check_limit(context_.path, static_cast<std::size_t>(std::min(triangles, 1e9)), max_triangles, "triangles");
    check_limit(context_.path, static_cast<std::size_t>(std::min(vertices, 1e9)), max_vertices, "vertices");
  }

  std::vector<std::uint32_t> triangles_of(Item primitive, std::size_t vertex_count) {
    const Accessor* indices = primitive["indices"] ? &buffers_.accessor(primitive["indices"], "SCALAR") : nullptr;
    const auto vertex = [&](std::size_t corner) {
      const double index = indices != nullptr ? indices->at(corner, 0) : static_cast<double>(corner);
      if (!(index >= 0 && index < static_cast<double>(vertex_count))) {
        primitive.refuse(fmt::format("a triangle uses vertex {}, but there are {}", index, vertex_count));
      }
      return static_cast<std::uint32_t>(index);
    };
    const std::size_t corners = indices != nullptr ? indices->count : vertex_count;
    const std::size_t mode = primitive["mode"].size_or(triangle_list);
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < corners; i += mode == triangle_list ? 3 : 1) {
      const std::size_t swap = mode == triangle_strip ? i % 2 : 0;
      triangles.insert(triangles.end(),
                       {vertex(mode == triangle_fan ? 0 : i), vertex(i + 1 + swap), vertex(i + 2 - swap)});
    }
    return triangles;
  }

  const Accessor* instance_attribute(const Use& use, std::string_view name, std::string_view type) {
    if (!use.instances[name]) return nullptr;
    const Accessor& accessor = buffers_.accessor(use.instances[name], type);
    if (accessor.count != use.copies) use.instances.refuse("the attributes of these instances differ in count");
    return &accessor;
  }

  void add_primitive(Item mesh, Item primitive, const std::vector<Use>& uses) {
    const Accessor& positions = buffers_.accessor(primitive["attributes"]["POSITION"], "VEC3");
    const std::vector<std::uint32_t> triangles = triangles_of(primitive, positions.count);
    for (const Use& use : uses) {
      const Pose::Vertices posed = pose_.vertices(use.node, mesh, primitive);
      const Accessor* translations = instance_attribute(use, "TRANSLATION", "VEC3");
      const Accessor* rotations = instance_attribute(use, "ROTATION", "VEC4");
      const Accessor* scales = instance_attribute(use, "SCALE", "VEC3");
      for (std::size_t i = 0; i < use.copies; ++i) {
        const Transform own =
            Transform::of(element_or<3>(translations, i, {}), element_or<4>(rotations, i, {0, 0, 0, 1}),
                          element_or<3>(scales, i, {1, 1, 1}));
        add_copy(posed, triangles, use.transform * own, has_navmesh_ && use.role == Role::solid);
      }
    }
  }

  void add_copy(const Pose::Vertices& posed, const std::vector<std::uint32_t>& triangles, const Transform& transform,
                bool is_scenery) {
    Geometry& geometry = context_.geometry;
    std::vector<Point>& vertices = is_scenery ? geometry.scenery_vertices : geometry.vertices;
    std::vector<std::uint32_t>& indices = is_scenery ? geometry.scenery_triangles : geometry.triangles;
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const Triple& point : posed.points) vertices.push_back(context_.point_3d(transform(point)));
    const std::size_t swap = transform.mirrors() != posed.is_mirrored ? 1 : 0;
    for (std::size_t i = 0; i < triangles.size(); i += 3) {
      indices.insert(indices.end(),
                     {first + triangles[i], first + triangles[i + 1 + swap], first + triangles[i + 2 - swap]});
    }
  }

  ReadContext& context_;
  Item root_;
  IndexedList nodes_;
  IndexedList meshes_;
  Buffers buffers_;
  Pose pose_;
  Roles roles_;
  bool has_navmesh_ = false;
  std::vector<bool> visited_;
  std::map<std::size_t, std::vector<Use>> uses_;  ///< By mesh.
};

}  // namespace
}  // namespace gltf

void read_gltf(ReadContext& context, Item root, ByteView binary_chunk) {
  context.geometry.flat = false;
  context.has_nodes = true;
  gltf::check_version_and_extensions(root);
  gltf::SceneReader(context, root, binary_chunk).read();
}

void read_glb(ReadContext& context, ByteView file) {
  const auto need = [&](std::size_t size) {
    if (file.size() < size) refuse(context.path, "the GLB data ends too soon; the file may have been cut off");
  };
  need(12);
  if (const std::uint32_t version = little_endian(&file[4]); version != 2) {
    refuse(context.path, fmt::format("skulk reads glTF 2, not version {}; export it again", version));
  }
  need(little_endian(&file[8]));
  file = file.first(std::max<std::size_t>(little_endian(&file[8]), 12)).subspan(12);
  const auto take_chunk = [&](std::string_view type) {
    need(8);
    const std::size_t size = little_endian(file.data());
    const bool wanted = std::equal(type.begin(), type.end(), file.begin() + 4);
    file = file.subspan(8);
    need(size);
    const ByteView chunk = file.first(size);
    file = file.subspan(size);
    return wanted ? chunk : ByteView();
  };
  const ByteView json = take_chunk("JSON");
  if (json.empty()) refuse(context.path, "the GLB data does not start with a JSON chunk");
  check_limit(context.path, json.size() >> 20, max_markup_bytes >> 20, "MiB of JSON");
  const ByteView binary = file.empty() ? ByteView() : take_chunk("BIN");
  const Document document(decoded(context.path, as_text(json)));
  read_gltf(context, document.root(), binary);
}

}  // namespace skulk::level
