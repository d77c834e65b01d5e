#include "runtime/nav/build.hpp"

#include <algorithm>
#include <numeric>
#include <string>

#include "runtime/nav/cut.hpp"
#include "runtime/nav/landmarks.hpp"
#include "runtime/nav/leaps.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::nav {
namespace {

// Gives each fan of polygons its own vertex, so that floors which only touch at a point stay apart. This also drops
// unused vertices, and orders the rest as the polygons are.
void split_fans(MeshData& data) {
  const Vector<std::uint32_t> twins = find_twins(data);
  Vector<std::uint32_t> leader(data.corners.size());
  std::iota(leader.begin(), leader.end(), 0U);
  const auto find = [&](std::uint32_t corner) {
    while (leader[corner] != corner) corner = leader[corner] = leader[leader[corner]];
    return corner;
  };
  std::uint32_t first = 0;
  for (const std::uint32_t size : data.sizes) {
    for (std::uint32_t i = 0; i < size; ++i) {
      if (twins[first + i] == none) continue;
      const std::uint32_t a = find(twins[first + i]);
      const std::uint32_t b = find(first + (i + 1) % size);
      leader[std::max(a, b)] = std::min(a, b);
    }
    first += size;
  }
  Vector<Point> vertices;
  for (std::uint32_t corner = 0; corner < data.corners.size(); ++corner) {
    if (find(corner) == corner) {
      vertices.push_back(data.vertices[data.corners[corner]]);
      data.corners[corner] = static_cast<std::uint32_t>(vertices.size() - 1);
    } else {
      data.corners[corner] = data.corners[find(corner)];
    }
  }
  data.vertices = std::move(vertices);
}

Status attach_links(const Mesh& mesh, const Ground& ground, MeshData& data) {
  for (const Link& link : ground.features.links) {
    for (const bool is_start : {true, false}) {
      const Point end = is_start ? link.from : link.to;
      const Location place = attach_link_end(mesh, ground.flat, end);
      if (!place && ground.meshes.empty()) {
        const std::string number = std::to_string(data.link_ends.size() / 2 + 1);
        return Error{ErrorCode::bad_data,
                     (link.name.empty() ? "link number " + number : "the link '" + link.name + "'") +
                         " touches no floor at its '" + (is_start ? "from" : "to") +
                         "' end: move that end onto the floor"};
      }
      data.link_ends.push_back(place.point);
      data.link_polygons.push_back(
          mesh.way().uses(link, static_cast<std::uint32_t>(&link - ground.features.links.data())) ? place.polygon
                                                                                                  : none);
    }
  }
  return {};
}

Status check_gates_touch(const MeshData& data, const Features& features) {
  Vector<bool> touches(features.gates.size());
  for (std::size_t i = 0; i < data.gate_lists.size(); i += 2) touches[data.gate_lists[i]] = true;
  for (std::size_t gate = 0; gate < touches.size(); ++gate) {
    if (touches[gate]) continue;
    return Error{ErrorCode::bad_data, "the gate '" + features.gates[gate].name +
                                          "' touches no floor: move it across a way that bodies walk"};
  }
  return {};
}

}  // namespace

Location attach_link_end(const Mesh& mesh, bool flat, Point end) {
  return nearest({&mesh}, flat ? lifted(end.ground(), 0) : end, mesh.radius() + link_reach);
}

Result<Mesh> finish_mesh(const Ground& ground, MeshData data, const std::function<void(float done)>& progress,
                         const Sight& sight) {
  cut_features(data, ground.features, ground.flat);
  if (data.sizes.size() > max_polygons) {
    return Error{ErrorCode::limit, "the level needs " + std::to_string(data.sizes.size()) +
                                       " polygons, and the limit is " + std::to_string(max_polygons) +
                                       ": simplify or split it"};
  }
  if (ground.meshes.empty()) {
    if (Status status = check_gates_touch(data, ground.features); !status) return status.error();
  }
  split_fans(data);

  // Each stage needs a working mesh of the stages before it.
  Mesh mesh(std::move(data));
  if (Status status = mesh.restore(ground.features); !status) return status.error();
  Vector<Leap> leaps;
  find_leaps(mesh, ground, sight, 0, mesh.polygon_count(), leaps);
  if (!ground.features.links.empty() || !leaps.empty()) {
    MeshData linked = mesh.data();
    for (const Leap& leap : leaps) {
      linked.leap_ends.insert(linked.leap_ends.end(), {leap.from.point, leap.to.point});
      linked.leap_polygons.insert(linked.leap_polygons.end(), {leap.from.polygon, leap.to.polygon});
    }
    if (Status status = attach_links(mesh, ground, linked); !status) return status.error();
    mesh = Mesh(std::move(linked));
    if (Status status = mesh.restore(ground.features); !status) return status.error();
  }
  mesh.set_landmarks(measure_landmarks(mesh, progress));
  return mesh;
}

Status add_mesh(Ground& ground, MeshData data, const std::function<void(float done)>& progress, const Sight& sight) {
  Result<Mesh> mesh = finish_mesh(ground, std::move(data), progress, sight);
  if (!mesh) return mesh.error();
  ground.meshes.push_back(*std::move(mesh));
  return {};
}

}  // namespace skulk::nav
