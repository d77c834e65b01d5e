// Where the centre of a body of one radius may be, as convex polygons.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "runtime/base/assert.hpp"
#include "runtime/base/cell_grid.hpp"
#include "runtime/base/level_rows.hpp"
#include "runtime/base/memory.hpp"
#include "runtime/base/shapes.hpp"
#include "runtime/nav/mesh_data.hpp"
#include "runtime/nav/way.hpp"
#include "skulk/result.hpp"

namespace skulk::nav {

struct Features;

/// One side of a polygon, which lies to its left.
struct Edge {
  Vec2 at;      ///< Where it starts.
  Vec2 normal;  ///< A unit vector into the polygon.
  std::uint32_t vertex = none;
  std::uint32_t next = none;
  std::uint32_t twin = none;       ///< The same edge in the neighbour.
  std::uint32_t neighbour = none;  ///< `none` at a wall.
};

struct Polygon {
  std::uint32_t first = 0;  ///< Its edges follow one another from here.
  std::uint16_t count = 0;
  std::uint16_t jump_count = 0;
  std::uint32_t first_jump = 0;
  std::uint32_t gates = none;
  std::uint32_t area = none;

  // A pocket is a part of the mesh with no loops, no links and one way in. Polygons are ranked so that the ranks in
  // each pocket follow one another.
  std::uint32_t pocket_mouth = none;  ///< The edge that is the way in, if a pocket starts with this polygon.
  std::uint32_t pocket_first = none;  ///< Its rank, the lowest of that pocket.
  std::uint32_t pocket_count = 0;
};

/// A vertex as one polygon has it.
struct Corner {
  std::uint32_t edge = none;  ///< The edge that starts at the vertex.
  std::uint32_t polygon = none;
};

enum class Bend : std::uint32_t {
  never,
  round_wall,  ///< A wall juts out here.
  any_way,     ///< It may bend any way, or that depends on gates and areas.
};

/// How shortest paths can bend at a vertex.
struct Pivot {
  Vec2 ahead;    ///< Along the wall that starts here.
  Vec2 behind;   ///< Back along the wall that ends here.
  Corner first;  ///< At the wall ahead. The others follow anticlockwise.
  Corner last;
  Bend bend = Bend::never;
};

/// One direction of a link.
struct Jump {
  Location from;
  Location to;
  std::uint32_t link = none;
  float cost = 0;  ///< With its length.
  bool one_way = false;
  bool allowed = true;  ///< False against a one-way link.
};

/// A polygon passed to a member must be one of the mesh's.
class Mesh {
 public:
  Mesh() = default;
  /// Of no use until `restore` has succeeded.
  explicit Mesh(MeshData data) : data_(std::move(data)) {}
  /// Checks the stored data, and derives all else from it.
  Status restore(const Features& features);
  void set_landmarks(Vector<float> table) { data_.landmarks = std::move(table); }

  float radius() const { return data_.radius; }
  const Way& way() const { return way_; }
  /// Whether it is that of a `LiveMesh`, whose `data` holds only its size, vertices and lists of gates.
  bool is_live() const { return version_ != 0; }
  /// Of a live mesh: differs after each change.
  std::uint64_t version() const { return version_; }
  /// A live mesh has numbers that no polygon has now. Each stands for a speck that leads nowhere.
  bool has(std::uint32_t polygon) const {
    return polygon < polygons_.size() && (!is_live() || polygons_[polygon].first != 0);
  }
  std::size_t edge_count() const { return edges_.size(); }
  /// `landmark_count` for each vertex that is an anchor; or none at all.
  std::span<const float> landmarks() const { return is_live() ? borrowed_landmarks_ : data_.landmarks; }
  Anchor anchor(std::uint32_t vertex) const { return is_live() ? anchors_[vertex] : Anchor{vertex, 0}; }
  /// Whether the ceilings are high enough for a body.
  bool has_head_room(float height) const { return data_.height == 0 || data_.height >= height - same_size; }
  std::uint32_t polygon_count() const { return static_cast<std::uint32_t>(polygons_.size()); }
  std::uint32_t corner_count(std::uint32_t polygon) const { return polygons_[polygon].count; }
  Point corner(std::uint32_t polygon, std::uint32_t index) const {
    return data_.vertices[edges_[polygons_[polygon].first + index].vertex];
  }
  /// The gate that closes this polygon, or `none`. Where gates overlap, it is one of them: ask `is_open`.
  std::uint32_t gate(std::uint32_t polygon) const {
    return polygons_[polygon].gates == none ? none : data_.gate_lists[2 * polygons_[polygon].gates];
  }
  /// Whether `holds` for each gate or `ObstacleTag` that closes the polygon.
  template <class Holds>
  bool all_closed(std::uint32_t polygon, std::span<const std::uint32_t> gates_open, Holds holds) const {
    for (std::uint32_t pair = polygons_[polygon].gates; pair != none; pair = data_.gate_lists[2 * pair + 1]) {
      const std::uint32_t gate = data_.gate_lists[2 * pair];
      if ((gate < gates_open.size() ? gates_open[gate] == 0 : gate >= ObstacleTag::flag) && !holds(gate)) return false;
    }
    return true;
  }
  bool is_open(std::uint32_t polygon, std::span<const std::uint32_t> gates_open) const {
    return all_closed(polygon, gates_open, [](std::uint32_t /*gate*/) { return false; });
  }
  /// Whether paths may lead through it.
  bool is_passable(std::uint32_t polygon, std::span<const std::uint32_t> gates_open) const {
    return all_closed(polygon, gates_open,
                      [this](std::uint32_t gate) { return gate >= ObstacleTag::flag || way_.passes_gate(gate); });
  }
  float height(std::uint32_t polygon, Vec2 at) const { return flat_ ? 0 : surface_height(polygon, at); }
  Location locate(std::uint32_t polygon, Vec2 at) const { return {lifted(at, height(polygon, at)), polygon}; }
  /// How far `at` can move in any direction and stay inside the polygon.
  float room(std::uint32_t polygon, Vec2 at) const { return greater(depth(polygon, at), 0); }
  /// Like `room`, but negative outside.
  float depth(std::uint32_t polygon, Vec2 at) const {
    float least = 1e10F - length_squared(at);  // Never positive for a point that is not a number, or infinite.
    for (const Edge& edge : edges_of(polygon)) least = lesser(dot(at - edge.at, edge.normal), least);
    return least;
  }
  /// Edges included.
  bool holds(std::uint32_t polygon, Vec2 at) const;
  /// The nearest point that the polygon holds.
  Vec2 clamped(std::uint32_t polygon, Vec2 at) const;
  /// Seen from above, in square metres.
  float size(std::uint32_t polygon) const;

  /// Whether every height is 0.
  bool flat() const { return flat_; }
  /// A few times the error of rounding a coordinate.
  float tolerance() const { return tolerance_; }
  const MeshData& data() const { return data_; }
  const Polygon& polygon(std::uint32_t index) const {
    SKULK_ASSERT(index < polygons_.size());
    return polygons_[index];
  }
  const Edge& edge(std::uint32_t index) const {
    SKULK_ASSERT(index < edges_.size());
    return edges_[index];
  }
  std::span<const Edge> edges_of(std::uint32_t polygon) const {
    SKULK_ASSERT(polygon < polygons_.size());
    return {edges_.data() + polygons_[polygon].first, polygons_[polygon].count};
  }
  const Pivot& pivot(std::uint32_t vertex) const { return pivots_[vertex]; }
  std::span<const Box> boxes() const { return boxes_; }
  const CellGrid& grid() const { return grid_; }
  std::span<const Jump> jumps() const { return jumps_; }
  std::span<const Jump> jumps_from(std::uint32_t polygon) const {
    return {jumps_.data() + polygons_[polygon].first_jump, polygons_[polygon].jump_count};
  }

  /// The edge that ends at a corner.
  std::uint32_t edge_before(Corner corner) const {
    const Polygon& polygon = polygons_[corner.polygon];
    return corner.edge == polygon.first ? corner.edge + polygon.count - 1 : corner.edge - 1;
  }
  /// The same vertex in the next polygon round it, whose index is `none` at a wall.
  Corner anticlockwise(Corner corner) const {
    const Edge& edge = edges_[edge_before(corner)];
    return {edge.twin, edge.neighbour};
  }
  Corner clockwise(Corner corner) const {
    const Edge& edge = edges_[corner.edge];
    return edge.twin == none ? Corner{} : Corner{edges_[edge.twin].next, edge.neighbour};
  }
  /// The wall that starts where this one ends.
  Corner wall_after(Corner wall) const;

  template <class Archive>
  void describe(Archive& archive) {
    data_.describe(archive);
  }

 private:
  friend class LiveMesh;

  /// The polygon of another mesh that gives one of a live mesh its heights.
  struct Surface {
    const Mesh* mesh = nullptr;
    std::uint32_t polygon = none;
  };

  float surface_height(std::uint32_t polygon, Vec2 at) const;
  void derive_polygons();
  void derive_pockets();
  void derive_heights();
  void derive_pivots();
  void derive_tolerance();
  void derive_jumps(const Features& features);
  void add_jumps(Location from, Location to, std::uint32_t link, float cost, bool both_ways);
  void add_leap(Location from, Location to);
  void index_jumps();

  MeshData data_;
  bool flat_ = true;
  Way way_;
  float tolerance_ = 0;
  Vector<Polygon> polygons_;
  Vector<Edge> edges_;
  Vector<Pivot> pivots_;
  Vector<Vec2> slopes_;  // Of each polygon's plane, unless the mesh is flat.
  Vector<Box> boxes_;
  Vector<Jump> jumps_;  // By the polygon that they start from.
  CellGrid grid_;
  CellGrid relief_grid_;

  // Of a live mesh.
  std::uint64_t version_ = 0;
  std::span<const float> borrowed_landmarks_;
  Vector<Anchor> anchors_;
  Vector<Surface> surfaces_;
};

}  // namespace skulk::nav
