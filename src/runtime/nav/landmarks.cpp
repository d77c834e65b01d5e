#include "runtime/nav/landmarks.hpp"

#include <algorithm>

#include "runtime/nav/coarse_mesh.hpp"
#include "runtime/nav/polyanya.hpp"

namespace skulk::nav {
namespace {

// For each vertex, a polygon that has it and the part of the mesh that it is joined to in either direction.
struct Parts {
  Vector<std::uint32_t> polygon;
  Vector<std::uint32_t> part;
  std::uint32_t count = 0;
};

Parts find_parts(const Mesh& mesh) {
  Parts parts;
  parts.polygon.assign(mesh.data().vertices.size(), none);
  parts.part = parts.polygon;
  Vector<bool> seen(mesh.polygon_count());
  Vector<std::uint32_t> open;
  for (std::uint32_t seed = 0; seed < mesh.polygon_count(); ++seed) {
    if (seen[seed]) continue;
    for (open.push_back(seed); !open.empty();) {
      const std::uint32_t polygon = open.back();
      open.pop_back();
      if (polygon == none || seen[polygon]) continue;
      seen[polygon] = true;
      for (const Jump& jump : mesh.jumps_from(polygon)) open.push_back(jump.to.polygon);
      for (const Edge& edge : mesh.edges_of(polygon)) {
        open.push_back(edge.neighbour);
        parts.polygon[edge.vertex] = polygon;
        parts.part[edge.vertex] = parts.count;
      }
    }
    ++parts.count;
  }
  return parts;
}

Vector<Location> best_of_each_part(const Mesh& mesh, const Parts& parts, const Vector<double>& scores) {
  Vector<Location> places(parts.count);
  Vector<double> best(parts.count, -1);
  for (std::uint32_t vertex = 0; vertex < scores.size(); ++vertex) {
    const std::uint32_t part = parts.part[vertex];
    if (part == none || scores[vertex] <= best[part]) continue;
    best[part] = scores[vertex];
    places[part] = {mesh.data().vertices[vertex], parts.polygon[vertex]};
  }
  return places;
}

// Gives a distance to any vertex that rounding hid from the flood.
void relax(const Mesh& mesh, Vector<float>& distances) {
  for (bool changed = std::find(distances.begin(), distances.end(), infinity) != distances.end(); changed;) {
    changed = false;
    for (std::uint32_t index = 0; index < mesh.data().corners.size(); ++index) {
      const Edge& a = mesh.edge(index);
      const Edge& b = mesh.edge(a.next);
      if ((distances[a.vertex] < infinity) == (distances[b.vertex] < infinity)) continue;
      const float known = lesser(distances[a.vertex], distances[b.vertex]);
      distances[distances[a.vertex] < infinity ? b.vertex : a.vertex] = known + distance(a.at, b.at);
      changed = true;
    }
  }
}

// The vertices that the coarse mesh lacks get their distances from the cones that pass over them.
void flood_coarsely(Polyanya& polyanya, const CoarseMesh& coarse, std::span<const Location> sources,
                    Vector<float>& distances) {
  constexpr std::size_t lanes = CoarseMesh::Dropped::count;
  Vector<float> found(lanes * coarse.dropped.size(), infinity);
  const Polyanya::Lit lit = [&](std::uint32_t polygon, Vec2 from, float cost, Cone cone) {
    const auto slack = [&](Vec2 side) { return coarse.mesh.tolerance() * (std::fabs(side.x) + std::fabs(side.y)); };
    const float right_slack = slack(cone.right);
    const float left_slack = slack(cone.left);
    for (std::size_t index = coarse.starts[polygon]; index < coarse.starts[polygon + 1]; ++index) {
      // Compilers turn these loops into vector code.
      float costs[lanes];
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        const Vec2 way{coarse.dropped[index].x[lane] - from.x, coarse.dropped[index].y[lane] - from.y};
        const float inside = lesser(cross(cone.right, way) + right_slack, cross(way, cone.left) + left_slack);
        const float barred = inside >= 0 ? 0 : infinity;
        costs[lane] = cost + length(way) + barred;
      }
      float* best = &found[lanes * index];
      for (std::size_t lane = 0; lane < lanes; ++lane) best[lane] = lesser(best[lane], costs[lane]);
    }
  };
  polyanya.flood(coarse.mesh, sources, &lit);
  for (std::size_t vertex = 0; vertex < distances.size(); ++vertex)
    distances[vertex] = coarse.vertices[vertex] != none ? polyanya.cost_to(coarse.vertices[vertex]) : infinity;
  for (std::size_t i = 0; i < found.size(); ++i) distances[coarse.dropped[i / lanes].vertices[i % lanes]] = found[i];
}

}  // namespace

// Each landmark lies far from the nearest of those before it, and from all together, which puts it on the rim. No path
// leaves its part, so the parts share the columns.
Vector<float> measure_landmarks(const Mesh& mesh, const std::function<void(float done)>& progress) {
  Parts parts = find_parts(mesh);
  const std::optional<CoarseMesh> coarse = coarsen(mesh);
  if (coarse) parts.polygon = coarse->polygons;
  const std::size_t vertex_count = parts.part.size();
  Vector<float> table(vertex_count * landmark_count);
  Vector<float> to_nearest(vertex_count, infinity);
  Vector<float> distances(vertex_count);
  Vector<double> sums(vertex_count);
  Vector<double> scores(vertex_count);
  Polyanya polyanya;
  for (std::uint32_t column = 0; column < landmark_count; ++column) {
    const Vector<Location> sources = best_of_each_part(mesh, parts, scores);
    if (coarse) {
      flood_coarsely(polyanya, *coarse, sources, distances);
    } else {
      polyanya.flood(mesh, sources);
      for (std::uint32_t vertex = 0; vertex < vertex_count; ++vertex) distances[vertex] = polyanya.cost_to(vertex);
    }
    relax(mesh, distances);
    for (std::size_t vertex = 0; vertex < vertex_count; ++vertex) {
      table[vertex * landmark_count + column] = distances[vertex] < infinity ? distances[vertex] : 0;
      to_nearest[vertex] = lesser(to_nearest[vertex], distances[vertex]);
      const double sum = sums[vertex] += table[vertex * landmark_count + column];
      scores[vertex] = distances[vertex] < infinity ? to_nearest[vertex] * (sum * sum) * (sum * sum) : 0;
    }
    if (progress) progress(static_cast<float>(column + 1) / landmark_count);
  }
  return table;
}

}  // namespace skulk::nav
