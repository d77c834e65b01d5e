// Cuts a mesh along the outlines of gates and areas.
#include <algorithm>
#include <map>
#include <unordered_map>

#include "base/cell_grid.hpp"
#include "nav/build.hpp"
#include "nav/outline.hpp"
#include "nav/pieces.hpp"
#include "nav/plane.hpp"

namespace skulk::nav {
namespace {

constexpr float on_line = 0.004F;           // A vertex this near to a cut counts as on it, in metres.
constexpr float thinnest_gate = 0.02F;      // Half its thickness.
constexpr float floor_below_region = 0.3F;  // A region that stands on a floor covers it, however roughly it was baked.

class Cutter {
 public:
  Cutter(MeshData& data, bool flat) : data_(data), flat_(flat), pieces_(take_pieces(data)), boxes_(pieces_.size()) {
    for (std::size_t i = 0; i < pieces_.size(); ++i) {
      for (const std::uint32_t vertex : pieces_[i].ring) boxes_[i].add(at(vertex));
    }
    grid_ = CellGrid(boxes_, 1);
    siblings_.assign(pieces_.size(), none);
  }

  /// Calls `tag` for each piece inside the region, once for each of its shapes that holds it.
  template <class Tag>
  void cut(const Region& region, float margin, Tag tag) {
    for (const std::vector<Vec2>& shape : convex_shapes(region.outline, margin)) {
      Box box;
      for (const Vec2 point : shape) box.add(point);
      grid_.each_touching(box, boxes_, [&](std::uint32_t whole) {
        for (std::uint32_t piece = whole; piece != none;) {
          const std::uint32_t next = siblings_[piece];
          if (overlaps(pieces_[piece], shape, region) && cut_down(piece, shape)) tag(pieces_[piece]);
          piece = next;
        }
      });
    }
  }

  void finish() {
    for (Piece& piece : pieces_) catch_up(piece.ring);
    put_pieces(data_, std::move(pieces_));
  }

 private:
  static std::uint64_t edge_key(std::uint32_t a, std::uint32_t b) {
    return std::uint64_t{std::min(a, b)} << 32 | std::max(a, b);
  }
  Vec2 at(std::uint32_t vertex) const { return data_.vertices[vertex].ground(); }

  bool overlaps(const Piece& piece, const std::vector<Vec2>& shape, const Region& region) const {
    std::vector<Point> part;
    for (const std::uint32_t vertex : piece.ring) part.push_back(data_.vertices[vertex]);
    for (std::size_t i = 0; i < shape.size() && !part.empty(); ++i) {
      const Vec2 along = unit_or(shape[(i + 1) % shape.size()] - shape[i], {});
      std::vector<Point> kept;
      for (std::size_t k = 0; k < part.size(); ++k) {
        const Point next = part[(k + 1) % part.size()];
        const float a = cross(along, part[k].ground() - shape[i]) - on_line;
        const float b = cross(along, next.ground() - shape[i]) - on_line;
        if (a > 0) kept.push_back(part[k]);
        if ((a > 0) != (b > 0)) kept.push_back(between(part[k], next, a / (a - b)));
      }
      part = std::move(kept);
    }
    const auto not_under = [&](Point point) { return flat_ || point.h >= region.bottom - floor_below_region; };
    const auto not_over = [&](Point point) { return flat_ || point.h <= region.top + floor_below_region; };
    return std::any_of(part.begin(), part.end(), not_under) && std::any_of(part.begin(), part.end(), not_over);
  }

  // Leaves the part inside the shape in the piece's place, and puts the parts outside after it.
  bool cut_down(std::uint32_t piece, const std::vector<Vec2>& shape) {
    catch_up(pieces_[piece].ring);
    for (std::size_t i = 0; i < shape.size(); ++i) {
      if (!cut_off(piece, shape[i], unit_or(shape[(i + 1) % shape.size()] - shape[i], {}))) return false;
    }
    return true;
  }

  // Splits off what lies to the right of a line. False if that is everything.
  bool cut_off(std::uint32_t piece, Vec2 through, Vec2 along) {
    const std::vector<std::uint32_t> ring = pieces_[piece].ring;
    std::vector<float> sides;
    for (const std::uint32_t vertex : ring) {
      const float side = cross(along, at(vertex) - through);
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
      return sides[in] == 0 ? ring[in] : split_edge(ring[out], ring[in], sides[out] / (sides[out] - sides[in]));
    };
    const std::uint32_t entry = crossing(first, first - 1);
    const std::uint32_t exit = crossing(last, last + 1);

    Piece outside = pieces_[piece];
    outside.ring = {entry};
    for (std::size_t i = first; i <= last; ++i) outside.ring.push_back(ring[i % count]);
    outside.ring.push_back(exit);
    std::vector<std::uint32_t>& inside = pieces_[piece].ring = {exit};
    for (std::size_t i = last + 1; i < first + count; ++i) inside.push_back(ring[i % count]);
    inside.push_back(entry);
    inside.erase(std::unique(inside.begin(), inside.end()), inside.end());

    siblings_.push_back(siblings_[piece]);
    siblings_[piece] = static_cast<std::uint32_t>(pieces_.size());
    pieces_.push_back(std::move(outside));
    return true;
  }

  std::uint32_t split_edge(std::uint32_t a, std::uint32_t b, float share) {
    data_.vertices.push_back(between(data_.vertices[a], data_.vertices[b], share));
    return splits_[edge_key(a, b)] = static_cast<std::uint32_t>(data_.vertices.size() - 1);
  }

  // Adds the vertices at which neighbours have split the ring's edges.
  void catch_up(std::vector<std::uint32_t>& ring) const {
    for (std::size_t i = 0; i < ring.size();) {
      const auto split = splits_.find(edge_key(ring[i], ring[(i + 1) % ring.size()]));
      if (split == splits_.end()) {
        ++i;
      } else {
        ring.insert(ring.begin() + static_cast<std::ptrdiff_t>(i) + 1, split->second);
      }
    }
  }

  MeshData& data_;
  bool flat_;
  std::vector<Piece> pieces_;
  std::vector<std::uint32_t> siblings_;  // Chains the pieces of each polygon.
  std::vector<Box> boxes_;               // Of the polygons as they were.
  CellGrid grid_;
  std::unordered_map<std::uint64_t, std::uint32_t> splits_;
};

}  // namespace

void cut_features(MeshData& data, const Features& features, bool flat) {
  if (features.gates.empty() && features.areas.empty()) return;
  Cutter cutter(data, flat);
  for (std::uint32_t area = 0; area < features.areas.size(); ++area) {
    for (const Region& region : features.areas[area].regions) {
      cutter.cut(region, 0, [&](Piece& piece) { piece.area = area; });
    }
  }
  for (std::uint32_t gate = 0; gate < features.gates.size(); ++gate) {
    std::map<std::uint32_t, std::uint32_t> extended;  // From a list of gates to the same with this one.
    cutter.cut(features.gates[gate].region, greater(data.radius, thinnest_gate), [&](Piece& piece) {
      if (piece.gates != none && data.gate_lists[2 * piece.gates] == gate) return;
      const auto [list, is_new] =
          extended.try_emplace(piece.gates, static_cast<std::uint32_t>(data.gate_lists.size() / 2));
      if (is_new) data.gate_lists.insert(data.gate_lists.end(), {gate, piece.gates});
      piece.gates = list->second;
    });
  }
  cutter.finish();
}

}  // namespace skulk::nav
