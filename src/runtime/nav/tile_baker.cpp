#include "runtime/nav/tile_baker.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "runtime/nav/build.hpp"
#include "runtime/nav/erode.hpp"
#include "runtime/nav/leaps.hpp"

namespace skulk::nav {
namespace {

/// Finer than baking is, so that the two sides of a border between tiles differ less; but no finer than floats are.
float cutting_error(const Ground& ground) {
  const float far = greater(greater(-ground.low.x, ground.high.x), greater(-ground.low.y, ground.high.y));
  return clamp(far * 0x1p-21F, 0.0005F, Cutter::baking_error);
}

void set_surfaces(Cutter& cutter, const Mesh& mesh) {
  for (std::uint32_t face = 0; face < cutter.face_count(); ++face) {
    Cutter::Tags& tags = cutter.tags(face);
    if (mesh.flat() || mesh.data().relief_spans.empty()) tags.surface = mesh.flat() ? 0 : tags.origin;
  }
}

/// Appends the polygons of `mesh` that touch the window, each with vertices of its own.
void gather_polygons(const Mesh& mesh, const Box& window, bool flat, MeshData& data) {
  mesh.grid().each_touching(window, mesh.boxes(), [&](std::uint32_t polygon) {
    for (std::uint32_t i = 0; i < mesh.corner_count(polygon); ++i) {
      data.corners.push_back(static_cast<std::uint32_t>(data.vertices.size()));
      data.vertices.push_back(mesh.corner(polygon, i));
    }
    data.sizes.push_back(mesh.corner_count(polygon));
    if (flat) return;
    const auto first = static_cast<std::uint32_t>(data.relief.size() / 3);
    const std::span<const Point> relief = mesh.data().relief_of(polygon);
    for (std::size_t i = 0; i < relief.size(); i += 3) {
      Box box;
      for (const Point point : relief.subspan(i, 3)) box.add(point.ground());
      if (box.touches(window)) data.relief.insert(data.relief.end(), &relief[i], &relief[i] + 3);
    }
    data.relief_spans.insert(data.relief_spans.end(),
                             {first, static_cast<std::uint32_t>(data.relief.size() / 3) - first});
  });
}

void take_out_replaced(MeshData& data, const ChunkRow& chunk, bool flat) {
  Cutter cutter(data);
  CutShape shape;
  shape.set(chunk.replaced());
  const auto is_within = [&](const Cutter::Tags& /*tags*/, std::span<const Point> inside) {
    float sum = 0;
    for (const Point point : inside) sum += point.h;
    const float middle = sum / static_cast<float>(inside.size());
    return flat || (middle >= chunk.replaces_low.h && middle <= chunk.replaces_high.h);
  };
  for (std::uint32_t face = 0; face < cutter.added_count(); ++face)
    cutter.cut(face, shape, is_within, [&](std::uint32_t part) { cutter.drop(part); });
  cutter.finish(data);
}

}  // namespace

TileBaker::TileBaker(const Mesh& baked, const Alterations& alterations, Vector<std::uint32_t>& gate_lists)
    : baked_(baked),
      alterations_(alterations),
      flat_(alterations.ground.flat),
      on_line_(cutting_error(alterations.ground)),
      gate_lists_(gate_lists),
      features_(feature_parts(alterations.ground.features, baked.radius(), flat_)),
      cutter_(on_line_),
      solids_(on_line_) {}

void TileBaker::split(const std::function<void(TileKey key, TileFloor floor)>& take) {
  const Tiling& tiling = alterations_.tiling;
  Cutter cutter(baked_.data(), on_line_);
  set_surfaces(cutter, baked_);
  cutter.cut_along_grid(Tiling::offset, tiling.size);
  cutter.mend_dents();
  Vector<std::uint64_t> order;
  for (std::uint32_t face = 0; face < cutter.face_count(); ++face)
    order.push_back(std::uint64_t{tiling.key_at(cutter.box_of(face).low)} << 32 | face);
  std::ranges::sort(order);
  FloorPacker packer;
  TileFloor floor;
  Vector<std::uint32_t> faces;
  for (auto next = order.begin(); next != order.end();) {
    const auto key = static_cast<TileKey>(*next >> 32);
    for (faces.clear(); next != order.end() && *next >> 32 == key; ++next)
      faces.push_back(static_cast<std::uint32_t>(*next));
    packer.pack(cutter, faces, tiling.box(key), floor);
    if (!floor.faces.empty()) take(key, floor);
  }
}

bool TileBaker::bake(TileKey key, TileFloor& floor, std::unique_ptr<Mesh>& heights) {
  const Box tile = alterations_.tiling.box(key);
  const Box window = tile.grown(reach());
  const auto is_near = [&](const Alterations::Chunk& chunk) { return chunk.box.touches(window); };
  heights.reset();
  if (alterations_.tile_map && alterations_.tile_map->is_changed_near(window)) {
    bake_tiles(tile);
  } else if (std::ranges::any_of(alterations_.chunks, is_near)) {
    heights = bake_chunks(tile, window);
  } else {
    return false;
  }
  cut_features(tile, heights.get());
  finish(tile, floor);
  return true;
}

void TileBaker::bake_tiles(const Box& tile) {
  alterations_.tile_map->find_solids(tile.grown(reach()), baked_.way().flies, solids_);
  const Vec2 corners[] = {tile.low, {tile.high.x, tile.low.y}, tile.high, {tile.low.x, tile.high.y}};
  cutter_.clear();
  cutter_.add_face(corners, {}, true);
  for (std::uint32_t face = 0; face < solids_.face_count(); ++face) {
    outline_.clear();
    solids_.each_side(face, [&](std::uint32_t side) { outline_.push_back(solids_.at(side)); });
    shape_.set(outline_, wall_margin(baked_.radius()));
    if (!shape_.sides.empty()) cutter_.remove(shape_);
  }
}

// The edges of the window count as walls, but are too far out to reach the tile.
std::unique_ptr<Mesh> TileBaker::bake_chunks(const Box& tile, const Box& window) {
  const Ground& ground = alterations_.ground;
  MeshData data;
  gather_polygons(ground.meshes[0], window, flat_, data);
  for (const Alterations::Chunk& chunk : alterations_.chunks) {
    if (chunk.row.replaces() && chunk.row.replaced().touches(window)) take_out_replaced(data, chunk.row, flat_);
    if (chunk.box.touches(window)) gather_polygons(*chunk.floor, window, flat_, data);
  }
  stitch(data, widest_seam, highest_step);
  if (const float margin = baked_.radius() - ground.bake_radius.value_or(0); margin > same_size) {
    Cutter cutter(data);
    cutter.keep_within(window);
    cutter.finish(data);
    erode(data, margin);
  }
  auto heights = std::make_unique<Mesh>(data);
  if (!heights->restore({})) data = {};
  cutter_ = Cutter(data, on_line_);
  set_surfaces(cutter_, *heights);
  cutter_.keep_within(tile);
  cutter_.mend_dents();
  // Once packed, it knows which sides are seams.
  TileFloor floor;
  packer_.pack(cutter_, tile, floor);
  for (TileFloor::Corner& corner : floor.corners) corner.vertex.anchor = {};
  floor.load(cutter_);
  return heights;
}

bool TileBaker::has_floor_between(const Mesh* heights, std::uint32_t origin, std::span<const Point> outline,
                                  float bottom, float top) const {
  if (flat_ || heights == nullptr) return true;
  float lowest = infinity;
  float highest = -infinity;
  for (const Point point : outline) {
    const float height = heights->height(origin, point.ground());
    lowest = lesser(lowest, height);
    highest = greater(highest, height);
  }
  return highest >= bottom && lowest <= top;
}

void TileBaker::cut_features(const Box& tile, const Mesh* heights) {
  for (const FeaturePart& part : features_) {
    if (!part.shape.box.touches(tile)) continue;
    const auto covers = [&](const Cutter::Tags& tags, std::span<const Point> inside) {
      return has_floor_between(heights, tags.origin, inside, part.bottom, part.top);
    };
    for (std::uint32_t face = 0; face < cutter_.added_count(); ++face)
      cutter_.cut(face, part.shape, covers, [&](std::uint32_t inside) { part.tag(cutter_.tags(inside), gate_lists_); });
  }
}

bool TileBaker::cut_obstacles(TileKey key, const TileFloor& floor, const Mesh* heights, TileFloor& result) {
  const Box tile = alterations_.tiling.box(key);
  const Box window = tile.grown(reach());
  const Way& way = baked_.way();
  rows_.clear();
  alterations_.tiling.each_key(window, [&](TileKey near) {
    for (const std::uint32_t row : alterations_.obstacles_in(near)) {
      const bool is_flown_over = way.flies && is_low(alterations_.obstacles()[row], alterations_.ground.flat);
      if (!is_flown_over && alterations_.obstacle_box(row).touches(window)) rows_.push_back(row);
    }
  });
  if (rows_.empty()) return false;
  std::ranges::sort(rows_);
  rows_.erase(std::unique(rows_.begin(), rows_.end()), rows_.end());
  floor.load(cutter_);
  const float head = baked_.data().height > 0 ? baked_.data().height : BodySize().height;
  for (const std::uint32_t row : rows_) {
    const ObstacleRow& obstacle = alterations_.obstacles()[row];
    outline_.clear();
    for (std::uint32_t i = 0; i < obstacle.count; ++i) outline_.push_back(obstacle.corner(i));
    // Even a body without a radius is not to slip between two that touch.
    shape_.set(outline_, greater(wall_margin(baked_.radius()), 4 * on_line_));
    const auto covers = [&](const Cutter::Tags& tags, std::span<const Point> inside) {
      return has_floor_between(heights, tags.origin, inside, obstacle.at.h - head,
                               obstacle.at.h + 0.9F * obstacle.height);
    };
    const bool is_passed = way.passes_obstacle(obstacle.kind);
    for (std::uint32_t face = 0; face < cutter_.added_count() && !shape_.sides.empty(); ++face) {
      cutter_.cut(face, shape_, covers, [&](std::uint32_t inside) {
        if (!is_passed) return cutter_.drop(inside);
        Cutter::Tags& tags = cutter_.tags(inside);
        tags.gates = gate_lists_.with(ObstacleTag::of(obstacle.kind, row), tags.gates);
      });
    }
  }
  finish(tile, result);
  return true;
}

void TileBaker::finish(const Box& tile, TileFloor& floor) {
  cutter_.merge();
  cutter_.mend_dents();
  packer_.pack(cutter_, tile, floor);
}

}  // namespace skulk::nav
