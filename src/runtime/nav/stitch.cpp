// Joins polygons that were made apart: loose triangles, or the tiles of a large mesh.
#include <algorithm>
#include <bit>
#include <string>
#include <tuple>
#include <utility>

#include "runtime/base/cell_grid.hpp"
#include "runtime/base/random.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/nav/pieces.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/relief.hpp"

namespace skulk::nav {
namespace {

// For each vertex, the first one that it nearly coincides with.
Vector<std::uint32_t> weld(const Vector<Point>& vertices, float gap, float step) {
  const auto cell = [&](float coordinate) {
    return static_cast<std::uint64_t>((static_cast<double>(coordinate) + 2 * max_coordinate) / (8.0 * gap));
  };
  const auto storey = [&](float height) {
    return static_cast<std::uint64_t>((static_cast<double>(height) + 2 * max_coordinate) / (16.0 * step + 1));
  };
  // A hash table of cells, each with a chain of the vertices that stay.
  Vector<std::uint32_t> firsts(std::bit_ceil(2 * vertices.size() + 1), none);
  Vector<std::uint32_t> nexts(vertices.size());
  const auto first_in = [&](std::uint64_t x, std::uint64_t y, std::uint64_t h) -> std::uint32_t& {
    return firsts[mix((h << 48) + (y << 24) + x) & (firsts.size() - 1)];
  };
  Vector<std::uint32_t> welded(vertices.size(), none);
  for (std::uint32_t vertex = 0; vertex < vertices.size(); ++vertex) {
    const Point point = vertices[vertex];
    const auto try_chain = [&](std::uint32_t other) {
      for (; other != none; other = nexts[other]) {
        const bool near = distance(point.ground(), vertices[other].ground()) <= gap;
        if (near && std::fabs(point.h - vertices[other].h) <= step) welded[vertex] = std::min(welded[vertex], other);
      }
    };
    for (std::uint64_t h = storey(point.h - step - 0.01F); h <= storey(point.h + step + 0.01F); ++h) {
      for (std::uint64_t y = cell(point.y - gap); y <= cell(point.y + gap); ++y) {
        for (std::uint64_t x = cell(point.x - gap); x <= cell(point.x + gap); ++x) try_chain(first_in(x, y, h));
      }
    }
    if (welded[vertex] != none) continue;
    welded[vertex] = vertex;
    nexts[vertex] = std::exchange(first_in(cell(point.x), cell(point.y), storey(point.h)), vertex);
  }
  return welded;
}

std::span<const Point> relief_of(const MeshData& data, std::size_t polygon) {
  if (data.relief_spans.empty()) return {};
  return std::span(data.relief)
      .subspan(std::size_t{3} * data.relief_spans[2 * polygon], std::size_t{3} * data.relief_spans[2 * polygon + 1]);
}

// A wall, a share of the way along it, and the end of another wall that lies there.
using Junction = std::tuple<std::uint32_t, float, std::uint32_t>;

Vector<Junction> find_junctions(const MeshData& data, float gap, float step) {
  const Vector<std::uint32_t> twins = find_twins(data);
  Vector<std::uint32_t> ends;
  for (std::size_t edge = 0; edge < twins.size(); ++edge) {
    if (twins[edge] == none) ends.push_back(data.corners[edge]);
  }
  std::sort(ends.begin(), ends.end());
  ends.erase(std::unique(ends.begin(), ends.end()), ends.end());
  Vector<Box> boxes(ends.size());
  for (std::size_t i = 0; i < ends.size(); ++i) boxes[i].add(data.vertices[ends[i]].ground());
  const CellGrid grid(boxes, 1);

  Vector<Junction> junctions;
  std::uint32_t first = 0;
  for (std::size_t polygon = 0; polygon < data.sizes.size(); first += data.sizes[polygon++]) {
    const std::span<const std::uint32_t> ring(&data.corners[first], data.sizes[polygon]);
    for (std::uint32_t i = 0; i < ring.size(); ++i) {
      if (twins[first + i] != none) continue;
      const Point a = data.vertices[ring[i]];
      const Point b = data.vertices[ring[(i + 1) % ring.size()]];
      Box box{a.ground(), a.ground()};
      box.add(b.ground());
      grid.each_touching(box.grown(gap), boxes, [&](std::uint32_t end) {
        const Point point = data.vertices[ends[end]];
        if (point.ground() == a.ground() || point.ground() == b.ground()) return;
        const float share = nearest_share(a.ground(), b.ground(), point.ground());
        const Point foot = between(a, b, share);
        if (!(share > 0 && share < 1 && distance(foot.ground(), point.ground()) <= gap)) return;
        // A long edge that runs over a hill may pass near another floor, far from its own.
        const float off_floor = std::fabs(on_relief(relief_of(data, polygon), foot).h - point.h);
        const bool is_level = off_floor <= step || (std::fabs(foot.h - point.h) <= step && off_floor < 2 * step);
        if (is_level && std::find(ring.begin(), ring.end(), ends[end]) == ring.end())
          junctions.emplace_back(first + i, share, ends[end]);
      });
    }
  }
  std::sort(junctions.begin(), junctions.end());
  return junctions;
}

// Puts the ends of walls into the other walls that they lie on.
void mend_junctions(MeshData& data, float gap, float step) {
  const Vector<Junction> junctions = find_junctions(data, gap, step);
  if (junctions.empty()) return;
  Vector<Piece> pieces = take_pieces(data);
  auto junction = junctions.begin();
  std::uint32_t edge = 0;
  for (Piece& piece : pieces) {
    for (const std::uint32_t vertex : std::exchange(piece.ring, {})) {
      piece.ring.push_back(vertex);
      for (; junction != junctions.end() && std::get<0>(*junction) == edge; ++junction)
        piece.ring.push_back(std::get<2>(*junction));
      ++edge;
    }
  }
  put_pieces(data, std::move(pieces));
}

// Drops the corners that welding has made one, and the polygons that it has left without size or has turned over.
void drop_collapsed(MeshData& data) {
  std::size_t polygons = 0;
  auto from = data.corners.begin();
  auto to = from;
  std::vector<Vec2> outline;
  for (std::size_t polygon = 0; polygon < data.sizes.size(); ++polygon) {
    const auto first = std::exchange(from, from + data.sizes[polygon]);
    outline.clear();
    for (auto corner = first; corner != from; ++corner) outline.push_back(data.vertices[*corner].ground());
    auto end = std::unique(first, from);
    if (*first == *(end - 1)) --end;
    if (end - first < 3 || !(signed_area(outline) > 0)) continue;
    for (auto corner = first; corner != end; ++corner) *to++ = *corner;
    for (std::size_t i = 0; i < 2 && !data.relief_spans.empty(); ++i)
      data.relief_spans[2 * polygons + i] = data.relief_spans[2 * polygon + i];
    data.sizes[polygons++] = static_cast<std::uint32_t>(end - first);
  }
  data.corners.erase(to, data.corners.end());
  data.sizes.resize(polygons);
  if (!data.relief_spans.empty()) data.relief_spans.resize(2 * polygons);
}

}  // namespace

void stitch(MeshData& data, float gap, float step) {
  const Vector<std::uint32_t> welded = weld(data.vertices, gap, step);
  for (std::uint32_t& vertex : data.corners) vertex = welded[vertex];
  drop_collapsed(data);
  // This splits the polygons that welding has dented, which a triangle never is.
  if (data.corners.size() > 3 * data.sizes.size()) put_pieces(data, take_pieces(data));
  mend_junctions(data, gap, step);
}

Status check_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles) {
  if (triangles.size() % 3 != 0) return Error{ErrorCode::invalid_argument, "a triangle needs three indices"};
  for (std::size_t i = 0; i < triangles.size(); ++i) {
    if (triangles[i] < vertices.size()) continue;
    return Error{ErrorCode::invalid_argument, "triangle " + std::to_string(i / 3) + " uses vertex " +
                                                  std::to_string(triangles[i]) + ", but there are only " +
                                                  std::to_string(vertices.size())};
  }
  for (std::size_t i = 0; i < vertices.size(); ++i) {
    if (in_bounds(vertices[i])) continue;
    return Error{ErrorCode::limit, "vertex " + std::to_string(i) +
                                       " is not a number or lies more than 16384 m out: move or scale the level"};
  }
  return {};
}

Result<MeshData> mesh_from_triangles(std::span<const Point> vertices, std::span<const std::uint32_t> triangles,
                                     bool flat) {
  if (const Status status = check_triangles(vertices, triangles); !status) return status.error();
  MeshData data;
  data.vertices.reserve(vertices.size());
  data.corners.reserve(triangles.size());
  data.sizes.reserve(triangles.size() / 3);
  data.relief.reserve(flat ? 0 : triangles.size());
  data.relief_spans.reserve(flat ? 0 : triangles.size() / 3 * 2);
  for (const Point vertex : vertices) data.vertices.push_back(flat ? lifted(vertex.ground(), 0) : vertex);
  for (std::size_t i = 0; i < triangles.size(); i += 3) {
    std::uint32_t corners[3] = {triangles[i], triangles[i + 1], triangles[i + 2]};
    const Vec2 origin = vertices[corners[0]].ground();
    if (cross(vertices[corners[1]].ground() - origin, vertices[corners[2]].ground() - origin) < 0) {
      std::swap(corners[1], corners[2]);
    }
    data.corners.insert(data.corners.end(), corners, corners + 3);
    data.sizes.push_back(3);
    if (flat) continue;
    // Welding moves vertices up or down a step; the relief keeps the heights as given.
    data.relief_spans.insert(data.relief_spans.end(), {static_cast<std::uint32_t>(i / 3), 1});
    for (const std::uint32_t corner : corners) data.relief.push_back(vertices[corner]);
  }
  stitch(data, widest_seam, highest_step);
  if (data.sizes.empty()) {
    return Error{ErrorCode::bad_data, "the navigation mesh has no triangle that can be stood on: check its up axis"};
  }
  return data;
}

}  // namespace skulk::nav
