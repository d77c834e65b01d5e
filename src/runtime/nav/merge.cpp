// Mends a mesh that cutting has left in many small pieces.
#include <utility>

#include "runtime/nav/pieces.hpp"
#include "runtime/nav/plane.hpp"

namespace skulk::nav {
namespace {

class PieceMerger {
 public:
  explicit PieceMerger(MeshData& data) : data_(data), pieces_(take_pieces(data)), twins_(find_twins(data)) {
    for (std::uint32_t piece = 0; piece < data.sizes.size(); ++piece) {
      const auto first = static_cast<std::uint32_t>(next_.size());
      const std::uint32_t size = data.sizes[piece];
      for (std::uint32_t i = 0; i < size; ++i) {
        next_.push_back(first + (i + 1) % size);
        previous_.push_back(first + (i + size - 1) % size);
        piece_of_.push_back(piece);
      }
    }
  }

  void run() {
    for (bool changed = true; changed;) {
      changed = false;
      for (std::uint32_t edge = 0; edge < next_.size(); ++edge) {
        if (next_[edge] != none && (lengthen(edge) || take_out(edge))) changed = true;
      }
    }
    Vector<Piece> merged;
    for (std::uint32_t first = 0; first < next_.size(); ++first) {
      if (next_[first] == none) continue;
      Piece& piece = merged.emplace_back(pieces_[piece_of_[first]]);
      piece.ring.clear();
      for (std::uint32_t edge = first; next_[edge] != none; edge = std::exchange(next_[edge], none))
        piece.ring.push_back(data_.corners[edge]);
    }
    put_pieces(data_, std::move(merged));
  }

 private:
  // A body's step is tested against every side of its polygon.
  static constexpr std::uint32_t most_sides = 8;

  Vec2 at(std::uint32_t edge) const { return data_.vertices[data_.corners[edge]].ground(); }

  // How far a point may lie beside a line that it was computed to be on.
  static float rounding(Vec2 point) { return greater((std::fabs(point.x) + std::fabs(point.y)) * 0x1p-22F, 2e-4F); }

  std::uint32_t sides(std::uint32_t first) const {
    std::uint32_t count = 1;
    for (std::uint32_t edge = next_[first]; edge != first; edge = next_[edge]) ++count;
    return count;
  }

  void join(std::uint32_t before, std::uint32_t after) {
    next_[before] = after;
    previous_[after] = before;
  }

  bool is_straight(std::uint32_t before, std::uint32_t after) const {
    return segment_distance_squared(at(before), at(next_[after]), at(after)) <= square(rounding(at(after)));
  }

  // Makes one edge of it and the next, if they continue one another and no third starts between them.
  bool lengthen(std::uint32_t edge) {
    const std::uint32_t next = next_[edge];
    const std::uint32_t twin = twins_[edge];
    const std::uint32_t back = twins_[next];
    if ((back == none ? none : next_[back]) != twin || !is_straight(edge, next)) return false;
    if (sides(edge) == 3 || (twin != none && sides(twin) == 3)) return false;
    join(edge, std::exchange(next_[next], none));
    if (twin == none) return true;
    join(back, std::exchange(next_[twin], none));
    twins_[edge] = back;
    twins_[back] = edge;
    return true;
  }

  // At the start of `edge`, once it is gone.
  bool stays_convex(std::uint32_t edge, std::uint32_t twin) const {
    const std::uint32_t before = previous_[edge];
    const std::uint32_t after = next_[twin];
    return side_of(at(before), at(after), at(next_[after])) > 0 || is_straight(before, after);
  }

  bool take_out(std::uint32_t edge) {
    const std::uint32_t twin = twins_[edge];
    if (twin == none || pieces_[piece_of_[edge]].relief_first != pieces_[piece_of_[twin]].relief_first) return false;
    if (twins_[previous_[edge]] == next_[twin] || twins_[previous_[twin]] == next_[edge]) return false;
    if (!stays_convex(edge, twin) || !stays_convex(twin, edge) || sides(edge) + sides(twin) - 2 > most_sides)
      return false;
    join(previous_[edge], next_[twin]);
    join(previous_[twin], next_[edge]);
    next_[edge] = next_[twin] = none;
    return true;
  }

  MeshData& data_;
  Vector<Piece> pieces_;
  Vector<std::uint32_t> twins_;
  Vector<std::uint32_t> next_;  // Round a polygon; `none` for an edge that is gone.
  Vector<std::uint32_t> previous_;
  Vector<std::uint32_t> piece_of_;
};

}  // namespace

void merge_pieces(MeshData& data) { PieceMerger(data).run(); }

}  // namespace skulk::nav
