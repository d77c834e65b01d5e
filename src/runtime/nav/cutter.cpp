#include "runtime/nav/cutter.hpp"

#include <algorithm>

#include "runtime/nav/plane.hpp"
#include "runtime/nav/relief.hpp"

namespace skulk::nav {
namespace {

std::uint64_t edge_key(std::uint32_t a, std::uint32_t b) {
  return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
}

Vector<Point> clipped(Vector<Point> outline, std::span<const CutLine> shape, float margin) {
  for (const CutLine line : shape) {
    const auto depth = [&](Point point) { return line.side(point.ground()) - margin; };
    if (std::any_of(outline.begin(), outline.end(), [&](Point point) { return !(depth(point) > 0); }))
      outline = part_where(outline, depth);
  }
  return outline;
}

}  // namespace

Vector<CutLine> sides_of(std::span<const Vec2> outline) {
  Vector<CutLine> sides;
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 along = unit_or(outline[(i + 1) % outline.size()] - outline[i], {});
    if (along != Vec2{}) sides.push_back({outline[i], along});
  }
  return sides;
}

Cutter::Cutter(MeshData& data) : data_(data), pieces_(take_pieces(data)), siblings_(pieces_.size(), none) {}

void Cutter::remove(std::uint32_t polygon, std::span<const CutLine> shape) {
  Vector<CutLine> needed;
  for (std::uint32_t piece = polygon, next = none; piece != none; piece = next) {
    next = siblings_[piece];
    const Vector<Point> part = part_inside(pieces_[piece], shape);
    if (part.empty()) continue;
    // The other sides would only splinter what stays.
    needed.clear();
    for (const CutLine line : shape) {
      const auto is_on = [&](Point point) { return line.side(point.ground()) < 2 * on_line; };
      if (std::any_of(part.begin(), part.end(), is_on)) needed.push_back(line);
    }
    if (cut_down(piece, needed)) pieces_[piece].ring.clear();
  }
}

void Cutter::finish() {
  for (Piece& piece : pieces_) catch_up(piece.ring);
  put_pieces(data_, std::move(pieces_));
}

Vector<Point> Cutter::part_inside(const Piece& piece, std::span<const CutLine> shape) const {
  for (const CutLine line : shape) {
    const auto is_outside = [&](std::uint32_t vertex) { return line.side(at(vertex)) <= on_line; };
    if (std::all_of(piece.ring.begin(), piece.ring.end(), is_outside)) return {};
  }
  Vector<Point> outline;
  for (const std::uint32_t vertex : piece.ring) outline.push_back(data_.vertices[vertex]);
  return clipped(std::move(outline), shape, on_line);
}

bool Cutter::has_floor_in(const Piece& piece, std::span<const CutLine> shape, float bottom, float top) const {
  const Vector<Point> part = part_inside(piece, shape);
  const std::span<const Point> relief = piece.relief(data_);
  float lowest = infinity;
  float highest = -infinity;
  const auto add = [&](Point point) {
    lowest = lesser(lowest, point.h);
    highest = greater(highest, point.h);
  };
  // On rolling ground, the corners of a polygon say nothing of the heights between them.
  std::vector<Vec2> outline;
  for (const Point point : part) {
    add(on_relief(relief, point));
    outline.push_back(point.ground());
  }
  const Vector<CutLine> sides = sides_of(outline);
  for (std::size_t i = 0; i < relief.size() && sides.size() >= 3; i += 3) {
    for (const Point point : clipped({relief[i], relief[i + 1], relief[i + 2]}, sides, 0)) add(point);
  }
  return !part.empty() && highest >= bottom && lowest <= top;
}

// Leaves the part inside the shape in the piece's place, and puts the parts outside after it.
bool Cutter::cut_down(std::uint32_t piece, std::span<const CutLine> shape) {
  catch_up(pieces_[piece].ring);
  return std::all_of(shape.begin(), shape.end(), [&](CutLine line) { return cut_off(piece, line); });
}

// Splits off what lies to the right of a line. False if that is everything.
bool Cutter::cut_off(std::uint32_t piece, CutLine line) {
  const Vector<std::uint32_t> ring = pieces_[piece].ring;
  Vector<float> sides;
  for (const std::uint32_t vertex : ring) {
    const float side = line.side(at(vertex));
    sides.push_back(std::fabs(side) <= on_line ? 0 : side);
  }
  if (*std::max_element(sides.begin(), sides.end()) <= 0) return false;
  if (*std::min_element(sides.begin(), sides.end()) >= 0) return true;

  // The part to the right runs from the vertex before its first to the one after its last.
  const std::size_t count = ring.size();
  auto first = static_cast<std::size_t>(std::min_element(sides.begin(), sides.end()) - sides.begin()) + count;
  std::size_t last = first;
  while (sides[(first - 1) % count] < 0) --first;
  while (sides[(last + 1) % count] < 0) ++last;
  const auto crossing = [&](std::size_t out, std::size_t in) {
    out %= count;
    in %= count;
    if (sides[in] == 0) return ring[in];
    return split_edge(pieces_[piece], ring[out], ring[in], sides[out] / (sides[out] - sides[in]));
  };
  const std::uint32_t entry = crossing(first, first - 1);
  const std::uint32_t exit = crossing(last, last + 1);

  Piece outside = pieces_[piece];
  outside.ring = {entry};
  for (std::size_t i = first; i <= last; ++i) outside.ring.push_back(ring[i % count]);
  outside.ring.push_back(exit);
  Vector<std::uint32_t>& inside = pieces_[piece].ring = {exit};
  for (std::size_t i = last + 1; i < first + count; ++i) inside.push_back(ring[i % count]);
  inside.push_back(entry);
  inside.erase(std::unique(inside.begin(), inside.end()), inside.end());

  siblings_.push_back(siblings_[piece]);
  siblings_[piece] = static_cast<std::uint32_t>(pieces_.size());
  pieces_.push_back(std::move(outside));
  return true;
}

std::uint32_t Cutter::split_edge(const Piece& piece, std::uint32_t a, std::uint32_t b, float share) {
  data_.vertices.push_back(on_relief(piece.relief(data_), between(data_.vertices[a], data_.vertices[b], share)));
  return splits_[edge_key(a, b)] = static_cast<std::uint32_t>(data_.vertices.size() - 1);
}

// Adds the vertices at which neighbours have split the ring's edges.
void Cutter::catch_up(Vector<std::uint32_t>& ring) const {
  for (std::size_t i = 0; i < ring.size();) {
    const auto split = splits_.find(edge_key(ring[i], ring[(i + 1) % ring.size()]));
    if (split == splits_.end()) {
      ++i;
    } else {
      ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(i) + 1, split->second);
    }
  }
}

}  // namespace skulk::nav
