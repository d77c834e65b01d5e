// Writes the polygons of changed tiles into a live mesh, and joins them to their neighbours.
#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/nav/fan.hpp"
#include "runtime/nav/live_mesh.hpp"

namespace skulk::nav {
namespace {

/// Floors on the two sides of a border are one if their heights differ by less.
constexpr float same_storey = 0.6F;

Border opposite_of(Border border) { return static_cast<Border>((static_cast<unsigned>(border) + 2) % 4); }

}  // namespace

// The first three edges and vertices, for the numbers that no polygon has.
void LiveMesh::make_speck() {
  constexpr float far = -max_coordinate;
  const Vec2 corners[] = {{far, far}, {far + 0.125F, far}, {far, far + 0.125F}};
  for (std::uint32_t i = 0; i < 3; ++i) {
    mesh_.edges_.push_back({corners[i], perpendicular(unit_or(corners[(i + 1) % 3] - corners[i], {})), i, (i + 1) % 3});
    mesh_.data_.vertices.push_back(lifted(corners[i], 0));
  }
  mesh_.pivots_.resize(3);
  mesh_.anchors_.resize(3);
  vertex_is_free_.resize(3);
  edge_anchors_.resize(3);
}

// Its vertices go too. Each that another polygon shares is made anew, as that one borders on one that is written.
void LiveMesh::retire(std::uint32_t polygon) {
  Polygon& own = mesh_.polygons_[polygon];
  if (own.first == 0) return;
  for (const Edge& edge : mesh_.edges_of(polygon)) {
    if (std::exchange(vertex_is_free_[edge.vertex], 1) == 0) free_vertices_.push_back(edge.vertex);
  }
  if (free_edges_.size() <= own.count) free_edges_.resize(own.count + 1U, none);
  mesh_.edges_[own.first].next = std::exchange(free_edges_[own.count], own.first);
  own = {.count = 3, .jump_count = own.jump_count, .first_jump = own.first_jump};
}

// All those of stale tiles, and those of other tiles that lie on the borders of these.
void LiveMesh::list_faces() {
  faces_.clear();
  for (const std::uint32_t index : stale_) {
    for (std::uint32_t face = 0; face < tiles_[index].count; ++face) faces_.push_back({index, face});
    for (std::size_t border = 0; border < 4; ++border) {
      const std::uint32_t other = tiles_[index].beside[border];
      if (other == none || tiles_[other].is_stale) continue;
      for (const Seam& seam : tiles_[other].seams) {
        const std::uint32_t polygon = tiles_[other].first + seam.face;
        if (seam.border != opposite_of(static_cast<Border>(border)) || !mesh_.has(polygon)) continue;
        retire(polygon);
        faces_.push_back({other, seam.face});
      }
    }
  }
}

void LiveMesh::write_edges(Face face) {
  const Tile& tile = tiles_[face.tile];
  const TileFloor::Face& own = tile.floor().faces[face.face];
  const std::span<const TileFloor::Corner> corners = tile.floor().corners_of(own);
  ring_.clear();
  ring_anchors_.clear();
  Box box;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const TileFloor::Corner& corner = corners[i];
    const Vec2 at = corner.vertex.at.ground();
    const Vec2 end = corners[i + 1 < corners.size() ? i + 1 : 0].vertex.at.ground();
    box.add(at);
    if (corner.border != Border::inside) {
      add_seam_edges(tile, own, corner, end);
    } else if (at != end) {
      ring_.push_back({.at = at,
                       .normal = perpendicular(unit_or(end - at, {})),
                       .neighbour = corner.neighbour != none ? tile.first + corner.neighbour : none});
      ring_anchors_.push_back(corner.vertex.anchor);
    }
  }
  const auto count = static_cast<std::uint32_t>(ring_.size());
  std::uint32_t first = count < free_edges_.size() ? free_edges_[count] : none;
  if (first != none) {
    free_edges_[count] = mesh_.edges_[first].next;
  } else {
    first = static_cast<std::uint32_t>(mesh_.edges_.size());
    mesh_.edges_.resize(first + count);
    edge_anchors_.resize(first + count);
  }
  for (std::uint32_t i = 0; i < count; ++i) {
    mesh_.edges_[first + i] = ring_[i];
    mesh_.edges_[first + i].next = i + 1 < count ? first + i + 1 : first;
    edge_anchors_[first + i] = ring_anchors_[i];
  }
  const std::uint32_t polygon = tile.first + face.face;
  Polygon& written = mesh_.polygons_[polygon];
  written.first = first;
  written.count = static_cast<std::uint16_t>(count);
  written.gates = own.tags.gates;
  written.area = own.tags.area;
  if (!mesh_.flat_) mesh_.surfaces_[polygon] = {heights_of(tile), own.tags.origin};
  // The grid takes its far borders for the next tile's, and lists each polygon in one cell only.
  const Box cell = alterations_.tiling.box(tile.key);
  const Box inner{cell.low, cell.high - Vec2{1, 1} * (1.0F / 128)};
  mesh_.boxes_[polygon] = {inner.nearest(box.low), inner.nearest(box.high)};
}

// A side on the border is split wherever one of the next tile begins or ends. All lie exactly on that line.
void LiveMesh::add_seam_edges(const Tile& tile, const TileFloor::Face& face, const TileFloor::Corner& from, Vec2 to) {
  const bool is_along_x = from.border == Border::low_y || from.border == Border::high_y;
  const float sign = from.border == Border::low_y || from.border == Border::high_x ? 1.0F : -1.0F;
  const Vec2 origin = from.vertex.at.ground();
  const auto place = [&](float along) {
    return is_along_x ? Vec2{sign * along, origin.y} : Vec2{origin.x, sign * along};
  };
  const float start = sign * (is_along_x ? origin.x : origin.y);
  const float end = sign * (is_along_x ? to.x : to.y);
  joints_.clear();
  if (const std::uint32_t beside = tile.beside[static_cast<std::size_t>(from.border)]; beside != none) {
    const Tile& other = tiles_[beside];
    for (const Seam& seam : other.seams) {
      if (seam.border != opposite_of(from.border)) continue;
      const float low = greater(lesser(sign * seam.low, sign * seam.high), start);
      const float high = lesser(greater(sign * seam.low, sign * seam.high), end);
      if (low >= high) continue;
      const Vec2 middle = place((low + high) / 2);
      if (mesh_.flat_ ||
          std::fabs(heights_of(tile)->height(face.tags.origin, middle) -
                    heights_of(other)->height(other.floor().faces[seam.face].tags.origin, middle)) < same_storey)
        joints_.push_back({seam.border, low, high, other.first + seam.face});
    }
    std::ranges::sort(joints_, {}, [](const Seam& joint) { return std::pair(joint.low, joint.face); });
  }
  const Vec2 normal = is_along_x ? Vec2{0, sign} : Vec2{-sign, 0};
  float done = start;
  const auto add = [&](float until, std::uint32_t neighbour) {
    ring_.push_back({.at = place(done), .normal = normal, .neighbour = neighbour});
    ring_anchors_.push_back(done == start ? from.vertex.anchor : Anchor{});
    done = until;
  };
  for (const Seam& joint : joints_) {
    if (joint.low > done) add(joint.low, none);
    if (joint.low == done) add(joint.high, joint.face);
  }
  if (done < end) add(end, none);
}

void LiveMesh::find_twins(std::uint32_t polygon) {
  Vector<Edge>& edges = mesh_.edges_;
  const Polygon& own = mesh_.polygons_[polygon];
  for (std::uint32_t index = own.first; index < own.first + own.count; ++index) {
    Edge& edge = edges[index];
    if (edge.neighbour == none || edge.twin != none) continue;
    const Polygon& other = mesh_.polygons_[edge.neighbour];
    for (std::uint32_t twin = other.first; twin < other.first + other.count && edge.twin == none; ++twin) {
      if (edges[twin].neighbour != polygon || edges[twin].at != edges[edge.next].at ||
          edges[edges[twin].next].at != edge.at)
        continue;
      edge.twin = twin;
      edges[twin].twin = index;
    }
    if (edge.twin == none) edge.neighbour = none;
  }
}

// One for all the corners of a fan.
void LiveMesh::make_vertex(Corner start) {
  if (free_vertices_.empty()) {
    free_vertices_.push_back(static_cast<std::uint32_t>(vertex_is_free_.size()));
    vertex_is_free_.emplace_back();
    mesh_.data_.vertices.emplace_back();
    mesh_.pivots_.emplace_back();
    mesh_.anchors_.emplace_back();
  }
  const std::uint32_t vertex = free_vertices_.back();
  free_vertices_.pop_back();
  vertex_is_free_[vertex] = 0;
  Pivot pivot = find_fan(mesh_, start, [](std::uint32_t polygon) { return polygon != none; });
  Anchor anchor;
  bool has_features = false;
  Corner corner = pivot.first;
  do {
    mesh_.edges_[corner.edge].vertex = vertex;
    anchor.take_nearer(edge_anchors_[corner.edge]);
    has_features =
        has_features || mesh_.polygons_[corner.polygon].gates != none || mesh_.polygons_[corner.polygon].area != none;
    corner = mesh_.anticlockwise(corner);
  } while (corner.polygon != none && corner.edge != pivot.first.edge);
  if (has_features) pivot.bend = Bend::any_way;
  mesh_.data_.vertices[vertex] = mesh_.locate(pivot.first.polygon, mesh_.edges_[start.edge].at).point;
  mesh_.pivots_[vertex] = pivot;
  mesh_.anchors_[vertex] = anchor;
}

}  // namespace skulk::nav
