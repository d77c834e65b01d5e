// Most of a large level is open ground: unbroken, gentle, and with nothing on it. That is floor as it stands, so a tile
// is quartered until only the parts near walls, edges and steep slopes are left for voxels.
#include "author/level/bake/blocks.hpp"

#include <bit>
#include <cmath>
#include <iterator>
#include <optional>
#include <tuple>

#include "author/level/bake/recast_bake.hpp"
#include "runtime/base/random.hpp"

namespace skulk::level {

Facet::Facet(const Geometry& geometry, std::uint32_t triangle) : count_(3) {
  for (std::size_t i = 0; i < 3; ++i) points_[i] = geometry.vertices[geometry.triangles[3 * std::size_t{triangle} + i]];
}

Facet Facet::within(const Box& box) const {
  const Box own = this->box();
  if (box.touches({own.low, own.low}) && box.touches({own.high, own.high})) return *this;
  Facet part = *this;
  const auto keep = [&part](Vec2 through, Vec2 inwards) {
    const Facet whole = part;
    part.count_ = 0;
    const auto add = [&part](Point point) {
      if (part.count_ < part.points_.size()) part.points_[part.count_++] = point;
    };
    for (std::size_t i = 0; i < whole.count_; ++i) {
      const Point from = whole.points_[i];
      const Point to = whole.points_[i + 1 < whole.count_ ? i + 1 : 0];
      const float a = dot(from.ground() - through, inwards);
      const float b = dot(to.ground() - through, inwards);
      if (a > 0) add(from);
      if ((a > 0) != (b > 0)) add(between(from, to, a / (a - b)));
    }
  };
  for (const Vec2 axis : {Vec2{1, 0}, Vec2{0, 1}}) {
    keep(box.low, axis);
    keep(box.high, -axis);
  }
  return part;
}

Box Facet::box() const {
  Box box;
  for (const Point point : points()) box.add(point.ground());
  return box;
}

Heights Facet::heights() const {
  Heights heights;
  for (const Point point : points()) heights.add({point.h, point.h});
  return heights;
}

float Facet::area() const {
  float twice = 0;
  for (std::size_t i = 2; i < count_; ++i)
    twice += cross(points_[i - 1].ground() - points_[0].ground(), points_[i].ground() - points_[0].ground());
  return twice / 2;
}

Vec2 Facet::sideways() const {
  const Point a = points_[0];
  return (points_[1].ground() - a.ground()) * (points_[2].h - a.h) -
         (points_[2].ground() - a.ground()) * (points_[1].h - a.h);
}

bool Facet::is_walkable(const Cells& cells) const {
  const float up = std::fabs(2 * area());
  return up > cells.least_rise * std::sqrt(square(up) + length_squared(sideways()));
}

void append_floor(nav::MeshData& whole, const nav::MeshData& part) {
  const auto first_vertex = static_cast<std::uint32_t>(whole.vertices.size());
  const auto first_triangle = static_cast<std::uint32_t>(whole.relief.size() / 3);
  whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
  whole.sizes.insert(whole.sizes.end(), part.sizes.begin(), part.sizes.end());
  whole.relief.insert(whole.relief.end(), part.relief.begin(), part.relief.end());
  for (const std::uint32_t corner : part.corners) whole.corners.push_back(first_vertex + corner);
  for (std::size_t i = 0; i < part.relief_spans.size(); i += 2)
    whole.relief_spans.insert(whole.relief_spans.end(),
                              {first_triangle + part.relief_spans[i], part.relief_spans[i + 1]});
}

namespace {

class TilePlanner {
 public:
  TilePlanner(const Geometry& geometry, const Cells& cells, std::span<const std::uint32_t> triangles, bool keep_whole)
      : geometry_(geometry), cells_(cells), keep_whole_(keep_whole) {
    for (const std::uint32_t triangle : triangles) {
      const Facet whole(geometry, triangle);
      const bool is_walkable = whole.is_walkable(cells);
      // With room for rounding to layers, voxels would find no ledge on it.
      const bool is_gentle =
          length(whole.sideways()) * 2 * cells.size <= (cells.highest_step() - 0.05F) * std::fabs(2 * whole.area());
      faces_.push_back({triangle, whole.box(), is_walkable, is_walkable && is_gentle});
    }
    find_loose_edges();
  }

  Result<TilePlan> run(Block tile) const {
    Faces all;
    for (const Face& face : faces_) all.push_back(&face);
    TilePlan plan;
    for (const Part& part : divide(tile, all).parts) {
      for (const Faces& sheet : part.sheets) add_open_floor(part.block, sheet, plan.open_floor);
      if (part.storeys.empty()) continue;
      if (const Status status = add_blocks(part.block, part.storeys, part.faces, plan); !status) return status.error();
    }
    return plan;
  }

 private:
  static constexpr int smallest_block = 64;
  // Recast's time grows with the square of the floors above one another, so more layers than this are baked apart.
  static constexpr float few_layers = 4;

  struct Face {
    std::uint32_t triangle = 0;
    Box box;
    bool is_walkable = false;
    bool is_smooth = false;
    std::array<bool, 3> is_loose{};  // For each edge: no smooth face goes on beyond it.
  };
  using Faces = std::vector<const Face*>;

  struct Storey {
    Heights heights;
    float layers = 0;
  };

  // Either open, with the faces of each of its floors, or for voxels.
  struct Part {
    Block block;
    std::vector<Faces> sheets;
    std::vector<Storey> storeys;
    Faces faces;
  };

  struct Division {
    std::vector<Part> parts;
    int cells = 0;  // That need voxels, with their borders.
    bool is_deep = false;
    std::size_t most_storeys = 0;
  };

  Facet facet(const Face& face) const { return {geometry_, face.triangle}; }
  Box reach_of(Block block) const { return cells_.box_of(block.grown(cells_.border())); }

  // Edges are matched by their ends' places, as files repeat vertices.
  void find_loose_edges() {
    const auto key_of = [](Point point) {
      const auto bits = [](float number) { return std::uint64_t{std::bit_cast<std::uint32_t>(number + 0.0F)}; };
      return mix(mix(bits(point.x) << 32 | bits(point.y)) + bits(point.h));
    };
    struct Side {
      std::uint64_t key;
      int turn;  // 1 or -1, by the side of the edge on which its face lies.
      bool* is_loose;
    };
    std::vector<Side> sides;
    for (Face& face : faces_) {
      if (!face.is_smooth) continue;
      const Facet whole = facet(face);
      for (std::size_t i = 0; i < 3; ++i) {
        const std::uint64_t from = key_of(whole.points()[i]);
        const std::uint64_t to = key_of(whole.points()[(i + 1) % 3]);
        sides.push_back({from + to, (from < to) == (whole.area() > 0) ? 1 : -1, &face.is_loose[i]});
      }
    }
    std::sort(sides.begin(), sides.end(), [](const Side& a, const Side& b) { return a.key < b.key; });
    for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
      int sum = 0;
      for (; end < sides.size() && sides[end].key == sides[first].key; ++end) sum += sides[end].turn;
      for (std::size_t i = first; i < end; ++i) *sides[i].is_loose = sum != 0;
    }
  }

  bool breaks_ground(const Face& face, const Box& box) const {
    if (!face.is_smooth) return !facet(face).within(box).points().empty();
    for (std::size_t i = 0; i < 3; ++i) {
      if (!face.is_loose[i]) continue;
      const Facet whole = facet(face);
      if (!Facet{whole.points()[i], whole.points()[(i + 1) % 3]}.within(box).points().empty()) return true;
    }
    return false;
  }

  // Edges included.
  static bool covers(const Facet& triangle, Vec2 at) {
    int sides[2] = {0, 0};
    for (std::size_t i = 0; i < 3; ++i) {
      const Point a = triangle.points()[i];
      const Point b = triangle.points()[(i + 1) % 3];
      const double side = (double{a.x} - at.x) * (double{b.y} - at.y) - (double{a.y} - at.y) * (double{b.x} - at.x);
      if (side != 0) ++sides[side > 0 ? 1 : 0];
    }
    return sides[0] == 0 || sides[1] == 0;
  }

  // The floors of a block that is open. Faces without a loose edge cover all of it equally often, so one point tells
  // whether those of one range of height are a single sheet.
  std::optional<std::vector<Faces>> open_sheets(Block block, const Faces& faces) const {
    const Box box = reach_of(block);
    if (std::any_of(faces.begin(), faces.end(), [&](const Face* face) { return breaks_ground(*face, box); }))
      return std::nullopt;
    const Vec2 probe = box.low + Vec2{(box.high.x - box.low.x) * 0.4142F, (box.high.y - box.low.y) * 0.5772F};
    std::vector<Heights> ranges;
    std::vector<Faces> sheets;
    std::vector<int> covering;
    for (const auto& [heights, area, face] : by_height(faces, box)) {
      if (ranges.empty() || heights.bottom > ranges.back().top + 0.01F) {
        ranges.emplace_back();
        sheets.emplace_back();
        covering.push_back(0);
      }
      ranges.back().add(heights);
      sheets.back().push_back(face);
      covering.back() += covers(facet(*face), probe) ? 1 : 0;
    }
    std::vector<Faces> floors;
    for (std::size_t i = 0; i < sheets.size(); ++i) {
      constexpr float doubt = 0.1F;
      if (covering[i] != 1) return std::nullopt;
      if (i + 1 == sheets.size() || ranges[i + 1].bottom - ranges[i].top > cells_.body_height + doubt) {
        floors.push_back(std::move(sheets[i]));
      } else if (ranges[i + 1].top - ranges[i].bottom > cells_.body_height - doubt) {
        return std::nullopt;
      }
    }
    return floors;
  }

  struct Inside {
    Heights heights;
    float area = 0;
    const Face* face = nullptr;
  };

  // The parts of walkable faces that are inside the box, lowest first.
  std::vector<Inside> by_height(const Faces& faces, const Box& box) const {
    std::vector<Inside> parts;
    for (const Face* face : faces) {
      if (!face->is_walkable) continue;
      const Facet part = facet(*face).within(box);
      if (!part.points().empty()) parts.push_back({part.heights(), std::fabs(part.area()), face});
    }
    std::sort(parts.begin(), parts.end(), [](const Inside& a, const Inside& b) {
      return std::tie(a.heights.bottom, a.face) < std::tie(b.heights.bottom, b.face);
    });
    return parts;
  }

  std::vector<Storey> storeys_of(Block block, const Faces& faces) const {
    const Box box = reach_of(block);
    std::vector<Storey> storeys;
    for (const Inside& floor : by_height(faces, box)) {
      if (storeys.empty() || floor.heights.bottom > storeys.back().heights.top + 2 * cells_.highest_step() + 0.25F)
        storeys.emplace_back();
      storeys.back().heights.add(floor.heights);
      storeys.back().layers += floor.area / ((box.high.x - box.low.x) * (box.high.y - box.low.y));
    }
    return storeys;
  }

  // Thick floors have two faces and furniture has more, so no more are counted than the height has room for.
  static float layers_of(std::span<const Storey> storeys) {
    float layers = 0;
    for (const Storey& storey : storeys) layers += storey.layers;
    constexpr float usual_storey = 3;
    return lesser(layers, 1 + (storeys.back().heights.top - storeys.front().heights.bottom) / usual_storey);
  }

  Division divide(Block block, const Faces& near) const {
    const Box box = reach_of(block);
    Faces faces;
    std::copy_if(near.begin(), near.end(), std::back_inserter(faces),
                 [&](const Face* face) { return face->box.touches(box); });
    if (auto sheets = open_sheets(block, faces)) return {{{block, *std::move(sheets)}}};
    const std::vector<Storey> storeys = storeys_of(block, faces);
    if (storeys.empty()) return {};
    const Block outer = block.grown(cells_.border());
    const int own_cells = outer.width * outer.height;
    const auto whole = [&](bool is_deep) {
      return Division{{{block, {}, storeys, faces}}, own_cells, is_deep, storeys.size()};
    };
    const int side = std::max(block.width, block.height);
    if (side <= std::max(smallest_block, 4 * cells_.border())) return whole(layers_of(storeys) > few_layers);

    const int half = static_cast<int>(std::bit_ceil(static_cast<unsigned>(side))) / 2;
    Division quarters;
    for (int y = 0; y < block.height; y += half) {
      for (int x = 0; x < block.width; x += half) {
        Division quarter = divide(
            {block.x + x, block.y + y, std::min(half, block.width - x), std::min(half, block.height - y)}, faces);
        std::move(quarter.parts.begin(), quarter.parts.end(), std::back_inserter(quarters.parts));
        quarters.cells += quarter.cells;
        quarters.is_deep = quarters.is_deep || quarter.is_deep;
        quarters.most_storeys = std::max(quarters.most_storeys, quarter.most_storeys);
      }
    }
    // Small blocks keep apart the storeys that stairs join elsewhere. Otherwise, seams must save much to be worth their
    // polygons.
    if (quarters.is_deep && (side > 2 * smallest_block || quarters.most_storeys > storeys.size())) return quarters;
    if (quarters.cells < own_cells / 5 * 4 && (quarters.is_deep || !keep_whole_)) return quarters;
    return whole(quarters.is_deep);
  }

  // One polygon, whose relief is the level's own triangles.
  void add_open_floor(Block block, const Faces& sheet, nav::MeshData& floor) const {
    const Box box = cells_.box_of(block);
    const std::size_t first = floor.relief.size();
    for (const Face* face : sheet) {
      const Facet part = facet(*face).within(box);
      const std::span<const Point> points = part.points();
      for (std::size_t i = 2; i < points.size(); ++i) {
        const float area = Facet{points[0], points[i - 1], points[i]}.area();
        if (area > 0) floor.relief.insert(floor.relief.end(), {points[0], points[i - 1], points[i]});
        if (area < 0) floor.relief.insert(floor.relief.end(), {points[0], points[i], points[i - 1]});
      }
    }
    const std::span<const Point> relief = std::span(floor.relief).subspan(first);
    if (relief.empty()) return;
    for (const Vec2 corner : {box.low, Vec2{box.high.x, box.low.y}, box.high, Vec2{box.low.x, box.high.y}}) {
      const auto is_nearer = [&](Point a, Point b) {
        return length_squared(a.ground() - corner) < length_squared(b.ground() - corner);
      };
      floor.corners.push_back(static_cast<std::uint32_t>(floor.vertices.size()));
      floor.vertices.push_back(lifted(corner, std::min_element(relief.begin(), relief.end(), is_nearer)->h));
    }
    floor.sizes.push_back(4);
    floor.relief_spans.insert(floor.relief_spans.end(),
                              {static_cast<std::uint32_t>(first / 3), static_cast<std::uint32_t>(relief.size() / 3)});
  }

  // The storeys together if they are few and fit Recast's heights, and otherwise in two halves.
  Status add_blocks(Block block, std::span<const Storey> storeys, const Faces& near, TilePlan& plan) const {
    const Heights heights{storeys.front().heights.bottom, storeys.back().heights.top + cells_.room_above()};
    Faces faces;
    std::copy_if(near.begin(), near.end(), std::back_inserter(faces), [&](const Face* face) {
      const Heights own = facet(*face).heights();
      const float margin = 3 * layer_for(cells_, heights);
      return own.top >= heights.bottom - margin && own.bottom <= heights.top + margin;
    });
    const float layers = layers_of(storeys);
    if (storeys.size() > 1 && (layers > few_layers || !fits_thinnest_layers(heights))) {
      const Status lower = add_blocks(block, storeys.first(storeys.size() / 2), faces, plan);
      return lower ? add_blocks(block, storeys.subspan(storeys.size() / 2), faces, plan) : lower;
    }
    if (Status status = check_heights(cells_, block, heights); !status) return status;
    VoxelBlock& added = plan.blocks.emplace_back(VoxelBlock{.block = block, .layers = layers});
    for (const Storey& storey : storeys) added.storeys.push_back(storey.heights);
    // Recast looks for a voxel's place in its column from below, which is quick if the highest come first.
    if (layers > few_layers) {
      std::stable_sort(faces.begin(), faces.end(),
                       [&](const Face* a, const Face* b) { return facet(*a).heights().top > facet(*b).heights().top; });
    }
    for (const Face* face : faces) added.triangles.push_back(face->triangle);
    return {};
  }

  const Geometry& geometry_;
  const Cells& cells_;
  bool keep_whole_;
  std::vector<Face> faces_;
};

}  // namespace

Result<TilePlan> plan_tile(const Geometry& geometry, const Cells& cells, Block tile,
                           std::span<const std::uint32_t> triangles, bool keep_whole) {
  return TilePlanner(geometry, cells, triangles, keep_whole).run(tile);
}

}  // namespace skulk::level
