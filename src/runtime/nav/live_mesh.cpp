#include "runtime/nav/live_mesh.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <utility>

namespace skulk::nav {
namespace {

std::uint64_t next_mesh_version() {
  static std::atomic<std::uint64_t> count;
  return ++count;
}

}  // namespace

LiveMesh::LiveMesh(const Mesh& baked, std::uint32_t index, const Alterations& alterations, const Sight& sight,
                   Vector<PolygonRange>& ranges)
    : baked_(baked),
      index_(index),
      alterations_(alterations),
      sight_(sight),
      rows_(ranges),
      mesh_({.radius = baked.radius(),
             .gate_lists = baked.data().gate_lists,
             .height = baked.data().height,
             .way = baked.data().way}),
      baker_(baked, alterations, mesh_.data_.gate_lists) {
  const Ground& ground = alterations.ground;
  mesh_.version_ = next_mesh_version();
  mesh_.way_ = baked.way();
  mesh_.flat_ = ground.flat || (baked.flat() && !ground.bake_radius);
  graph_.tile_area = square(alterations.tiling.size);
  islands_.use(graph_);
  make_speck();
  baker_.split([this](TileKey key, TileFloor floor) {
    const std::uint32_t made = make_tile(key);
    tiles_[made].home = std::exchange(home_count_, home_count_ + static_cast<std::uint32_t>(floor.faces.size()));
    tiles_[made].baked = std::move(floor);
    note_stale(made);
  });
  for (const Alterations::Chunk& chunk : alterations.chunks) note_floor(chunk.box);
  for (const TileBlock& block : alterations.tile_map ? alterations.tile_map->blocks() : std::span<const TileBlock>()) {
    const auto corner = [&](std::int32_t past) {
      return alterations.tile_map->square((block.x + past) * TileBlock::side, (block.y + past) * TileBlock::side).low;
    };
    note_floor({corner(0), corner(1)});
  }
  note_ranges();
}

std::uint32_t LiveMesh::find_tile(TileKey key) const {
  const auto found = by_key_.find(key);
  return found != by_key_.end() ? found->second : none;
}

std::uint32_t LiveMesh::make_tile(TileKey key) {
  const auto [found, is_new] = by_key_.try_emplace(key, static_cast<std::uint32_t>(tiles_.size()));
  const std::uint32_t index = found->second;
  if (!is_new) return index;
  tiles_.emplace_back().key = key;
  const TileKey keys[] = {key - Tiling::row_step, key + 1, key + Tiling::row_step, key - 1};
  for (std::size_t border = 0; border < 4; ++border) {
    const std::uint32_t other = tiles_[index].beside[border] = find_tile(keys[border]);
    if (other != none) tiles_[other].beside[(border + 2) % 4] = index;
  }
  in_order_.insert(
      std::ranges::lower_bound(in_order_, key, {}, [this](std::uint32_t each) { return tiles_[each].key; }), index);
  return index;
}

void LiveMesh::note_stale(std::uint32_t tile) {
  if (tile != none && !std::exchange(tiles_[tile].is_stale, true)) stale_.push_back(tile);
}

void LiveMesh::note_obstacle(const Box& box) {
  alterations_.tiling.each_key(box.grown(reach()), [this](TileKey key) { note_stale(find_tile(key)); });
}

void LiveMesh::note_floor(const Box& box) {
  const Box bounds = alterations_.bounds();
  // A tile that is outside the level has no floor, unless it is left over from a chunk.
  Box known = bounds;
  if (!tiles_.empty() && mesh_.polygon_count() > 0) known.add(mesh_.grid_.bounds());
  const Box wanted = box.grown(reach());
  if (!wanted.touches(known)) return;
  alterations_.tiling.each_key({known.nearest(wanted.low), known.nearest(wanted.high)}, [&](TileKey key) {
    const std::uint32_t tile = alterations_.tiling.box(key).touches(bounds) ? make_tile(key) : find_tile(key);
    note_stale(tile);
    if (tile != none) tiles_[tile].must_bake = true;
  });
}

void LiveMesh::note_ranges() {
  Vector<Range>& wanted = spare_ranges_;
  wanted.clear();
  std::uint32_t first = home_count_;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (rows_[row].mesh == index_)
      wanted.push_back({row, rows_[row].tile, std::exchange(first, first + rows_[row].capacity), rows_[row].capacity});
  }
  const auto is_same = [&](std::size_t i) {
    return i < wanted.size() && i < ranges_.size() && wanted[i].tile == ranges_[i].tile &&
           wanted[i].first == ranges_[i].first && wanted[i].capacity == ranges_[i].capacity;
  };
  for (std::size_t i = 0; i < ranges_.size(); ++i) {
    if (is_same(i) || ranges_[i].tile == none) continue;
    const std::uint32_t tile = make_tile(ranges_[i].tile);
    if (tiles_[tile].range == i) tiles_[tile].range = none;
    note_stale(tile);
  }
  free_ranges_.clear();
  for (std::uint32_t i = 0; i < wanted.size(); ++i) {
    if (wanted[i].tile == none) free_ranges_.push_back(i);
    if (is_same(i) || wanted[i].tile == none) continue;
    const std::uint32_t tile = make_tile(wanted[i].tile);
    tiles_[tile].range = i;
    note_stale(tile);
  }
  ranges_.swap(wanted);
}

bool LiveMesh::update(std::span<const std::uint32_t> gates_open) {
  const bool has_changed = !stale_.empty() || has_new_links_;
  const bool has_landmarks = !alterations_.has_openings() && leap_reach(mesh_, alterations_.ground.flat) == 0;
  mesh_.borrowed_landmarks_ = has_landmarks ? baked_.landmarks() : std::span<const float>();
  const bool has_new_floor = std::ranges::any_of(stale_, [this](std::uint32_t tile) { return tiles_[tile].must_bake; });
  if (has_changed) mesh_.version_ = next_mesh_version();
  std::ranges::sort(stale_, {}, [this](std::uint32_t tile) { return tiles_[tile].key; });
  for (const std::uint32_t index : stale_) {
    Tile& tile = tiles_[index];
    for (std::uint32_t polygon = tile.first; polygon < tile.first + tile.count; ++polygon) {
      retire(polygon);
      graph_.region_of[polygon] = 0;
    }
    bake(tile);
    number(tile);
  }
  resize();
  fit_grid();
  for (const std::uint32_t index : stale_) enter_in_grid(tiles_[index]);

  list_faces();
  for (const Face face : faces_) write_edges(face);
  for (const Face face : faces_) find_twins(tiles_[face.tile].first + face.face);
  for (const Face face : faces_) {
    const std::uint32_t polygon = tiles_[face.tile].first + face.face;
    const Polygon& own = mesh_.polygons_[polygon];
    for (std::uint32_t edge = own.first; edge < own.first + own.count; ++edge) {
      if (mesh_.edges_[edge].vertex == none) make_vertex({edge, polygon});
    }
  }

  const bool has_new_jumps = update_jumps(has_new_floor);
  const bool is_new = update_regions() || has_new_jumps;
  if (is_new && (has_new_jumps || !mend_islands(gates_open))) islands_.update(mesh_, gates_open);
  for (const std::uint32_t index : stale_) tiles_[index].is_stale = false;
  stale_.clear();
  return is_new;
}

void LiveMesh::bake(Tile& tile) {
  if (std::exchange(tile.must_bake, false)) {
    tile.is_rebaked = baker_.bake(tile.key, tile.rebaked, tile.heights);
    if (!tile.is_rebaked) tile.rebaked = {};
  }
  tile.is_cut = baker_.cut_obstacles(tile.key, tile.uncut(), heights_of(tile), tile.cut);
  const TileFloor& floor = tile.floor();
  tile.seams.clear();
  for (std::uint32_t face = 0; face < floor.faces.size(); ++face) {
    const std::span<const TileFloor::Corner> corners = floor.corners_of(floor.faces[face]);
    for (std::size_t i = 0; i < corners.size(); ++i) {
      const Border border = corners[i].border;
      if (border == Border::inside) continue;
      const auto along = [&](std::size_t k) {
        const Point at = corners[k < corners.size() ? k : 0].vertex.at;
        return border == Border::low_y || border == Border::high_y ? at.x : at.y;
      };
      tile.seams.push_back({border, lesser(along(i), along(i + 1)), greater(along(i), along(i + 1)), face});
    }
  }
}

// A tile keeps the numbers that it was baked with while those are enough.
void LiveMesh::number(Tile& tile) {
  tile.count = static_cast<std::uint32_t>(tile.floor().faces.size());
  const bool fits_home = tile.count <= tile.baked.faces.size();
  if (tile.range != none && (fits_home || tile.count > ranges_[tile.range].capacity)) {
    Range& range = ranges_[tile.range];
    range.tile = rows_[range.row].tile = none;
    free_ranges_.insert(std::ranges::lower_bound(free_ranges_, tile.range), tile.range);
    tile.range = none;
  }
  if (!fits_home && tile.range == none) {
    const std::uint32_t capacity = std::bit_ceil(std::max(tile.count, 16U));
    const auto found =
        std::ranges::find(free_ranges_, capacity, [this](std::uint32_t each) { return ranges_[each].capacity; });
    if (found != free_ranges_.end()) {
      tile.range = *found;
      free_ranges_.erase(found);
    } else {
      tile.range = static_cast<std::uint32_t>(ranges_.size());
      ranges_.push_back({rows_.size(), none,
                         ranges_.empty() ? home_count_ : ranges_.back().first + ranges_.back().capacity, capacity});
      rows_.push_back({index_, none, capacity});
    }
    ranges_[tile.range].tile = rows_[ranges_[tile.range].row].tile = tile.key;
  }
  tile.first = fits_home ? tile.home : ranges_[tile.range].first;
}

void LiveMesh::resize() {
  const std::uint32_t count = ranges_.empty() ? home_count_ : ranges_.back().first + ranges_.back().capacity;
  // So that the first changes do not move tables of the size of the level.
  const std::size_t room = mesh_.polygons_.empty() ? count + count / 2 + 1024 : 0;
  const auto fit = [&](auto& table, const auto& blank) {
    table.reserve(room);
    table.resize(count, blank);
  };
  fit(mesh_.polygons_, Polygon{.count = 3});
  fit(mesh_.boxes_, Box{});
  fit(graph_.region_of, 0U);
  if (!mesh_.flat_) fit(mesh_.surfaces_, Mesh::Surface{});
  mesh_.edges_.reserve(5 * room);
  edge_anchors_.reserve(5 * room);
  mesh_.data_.vertices.reserve(3 * room);
  mesh_.pivots_.reserve(3 * room);
  mesh_.anchors_.reserve(3 * room);
}

void LiveMesh::fit_grid() {
  const Tiling& tiling = alterations_.tiling;
  const Box bounds = tiling.cover(alterations_.bounds());
  if (mesh_.grid_.bounds().low == bounds.low && mesh_.grid_.bounds().high == bounds.high) return;
  const Vec2 cells = (bounds.high - bounds.low) * (1 / tiling.size);
  mesh_.grid_ = CellGrid(bounds.low, static_cast<int>(cells.x), static_cast<int>(cells.y), tiling.size);
  mesh_.derive_tolerance();
  for (const Tile& tile : tiles_) enter_in_grid(tile);
}

void LiveMesh::enter_in_grid(const Tile& tile) {
  const Box box = alterations_.tiling.box(tile.key);
  const Vec2 middle = (box.low + box.high) * 0.5F;
  CellGrid& grid = mesh_.grid_;
  if (grid.bounds().holds(middle)) grid.set_run(grid.row(middle.y), grid.column(middle.x), tile.first, tile.count);
}

}  // namespace skulk::nav
