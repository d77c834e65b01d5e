// Sorts circles by place and size, so that those near a place are a few runs of one array. Each size class has a grid
// of its own: one large circle does not widen every search among the small ones.
#pragma once

#include <array>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/base/point_grid.hpp"
#include "runtime/base/workers.hpp"

namespace skulk {

struct Circle {
  Vec2 centre;
  float radius = 0;
};

class CircleGrid {
 public:
  explicit CircleGrid(float cell_size)
      : classes_{SizeClass{PointGrid(cell_size)}, SizeClass{PointGrid(3 * cell_size)},
                 SizeClass{PointGrid(9 * cell_size)}, SizeClass{PointGrid(27 * cell_size)}} {}

  void reserve(std::uint32_t count) {
    for (SizeClass& sized : classes_) sized.grid.reserve(count);
    ranks_.reserve(count);
    large_.reserve(count);
    pieces_.reserve(pieces_for(count));
  }

  /// `circle(i)` lies in bounds, and has a negative radius for one that is never to be found. `small` is the first
  /// class's largest radius.
  template <class GetCircle>
  void sort(std::uint32_t count, float small, const Workers& workers, const GetCircle& circle) {
    PointGrid& grid = classes_[0].grid;
    grid.clear(count);
    ranks_.resize(count);
    pieces_.resize(pieces_for(count));
    // Until the grids are closed, `ranks_` holds each one's cell.
    workers.for_each(pieces_for(count), [&](std::uint32_t piece, std::uint32_t /*worker*/) {
      const auto cell = grid.cell_finder();
      const GetCircle get = circle;
      std::uint32_t* const cells = ranks_.data();
      Piece found;
      for (std::uint32_t i = piece * piece_length, end = std::min(i + piece_length, count); i < end; ++i) {
        const Circle own = get(i);
        if (own.radius > small || own.radius < 0) [[unlikely]] {
          cells[i] = own.radius < 0 ? none : large;
          ++(own.radius < 0 ? found.left_out : found.large);
          continue;
        }
        cells[i] = cell(own.centre);
        found.largest_small = greater(own.radius, found.largest_small);
      }
      pieces_[piece] = found;
    });
    Piece all;
    for (const Piece& piece : pieces_)
      all = {greater(piece.largest_small, all.largest_small), all.large + piece.large, all.left_out + piece.left_out};
    classes_[0].largest = all.largest_small;
    has_large_ = all.large > 0;
    for (const std::uint32_t cell : ranks_) {
      if (cell < large) grid.count(cell);
    }
    grid.close();
    std::uint32_t unsorted = count;
    large_.clear();
    for (std::uint32_t& rank : ranks_) {
      if (rank < large) [[likely]] {
        rank = grid.place(rank);
      } else if (rank == none) {
        rank = --unsorted;
      } else {
        large_.push_back(static_cast<std::uint32_t>(&rank - ranks_.data()));
      }
    }
    if (has_large_) sort_large(count - all.large - all.left_out, small, circle);
  }

  /// Where each circle comes in the sorted order. Those that are never found come last.
  std::span<const std::uint32_t> ranks() const { return ranks_; }

  /// Calls `visit(begin, end)` for runs of ranks that hold every circle whose edge is within `gap`, and others too.
  template <class Visit>
  void runs(Vec2 centre, float gap, Visit&& visit) const {
    classes_[0].grid.runs(centre, gap + classes_[0].largest, visit);
    if (!has_large_) return;
    for (const SizeClass& sized : std::span(classes_).subspan(1)) {
      if (sized.count > few) {
        sized.grid.runs(centre, gap + sized.largest,
                        [&](std::uint32_t begin, std::uint32_t end) { visit(sized.first + begin, sized.first + end); });
      } else if (sized.count > 0) {
        visit(sized.first, sized.first + sized.count);
      }
    }
  }

 private:
  static constexpr std::uint32_t piece_length = 2048;
  static constexpr std::uint32_t large = none - 1;
  static constexpr std::uint32_t few = 4;

  struct SizeClass {
    PointGrid grid;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    float largest = 0;
  };
  struct Piece {
    float largest_small = 0;
    std::uint32_t large = 0;
    std::uint32_t left_out = 0;
  };

  static std::uint32_t pieces_for(std::uint32_t count) { return (count + piece_length - 1) / piece_length; }

  template <class GetCircle>
  void sort_large(std::uint32_t first, float small, const GetCircle& circle) {
    const auto each = [&](auto use) {
      for (const std::uint32_t i : large_) {
        const Circle own = circle(i);
        use(classes_[own.radius <= 3 * small ? 1 : own.radius <= 9 * small ? 2 : 3], own, i);
      }
    };
    const std::span<SizeClass> classes = std::span(classes_).subspan(1);
    for (SizeClass& sized : classes) {
      sized.count = 0;
      sized.largest = 0;
    }
    each([](SizeClass& sized, Circle own, std::uint32_t /*index*/) {
      ++sized.count;
      sized.largest = greater(own.radius, sized.largest);
    });
    for (SizeClass& sized : classes) {
      sized.first = first;
      first += sized.count;
      sized.grid.clear(sized.count);
    }
    each([](SizeClass& sized, Circle own, std::uint32_t /*index*/) { sized.grid.count(sized.grid.cell(own.centre)); });
    for (SizeClass& sized : classes) sized.grid.close();
    each([this](SizeClass& sized, Circle own, std::uint32_t index) {
      ranks_[index] = sized.first + sized.grid.place(sized.grid.cell(own.centre));
    });
  }

  std::array<SizeClass, 4> classes_;
  Vector<std::uint32_t> ranks_;
  Vector<std::uint32_t> large_;
  Vector<Piece> pieces_;
  bool has_large_ = false;
};

}  // namespace skulk
