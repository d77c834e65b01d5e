#include "runtime/perception/tile_level.hpp"

#include <algorithm>
#include <string>

#include "runtime/nav/build.hpp"
#include "runtime/nav/erode.hpp"
#include "runtime/nav/tile_letters.hpp"
#include "runtime/perception/occluders_build.hpp"

namespace skulk::perception {
namespace {

constexpr std::int32_t most_tiles_a_side = 2048;

Result<nav::FloorPlan> plan_of_rows(Vec2 origin, std::string_view rows) {
  std::int32_t width = 0;
  std::int32_t height = 0;
  Status status;
  nav::each_tile(rows, [&](std::int32_t column, std::int32_t row, char letter) {
    width = std::max(width, column + 1);
    height = row + 1;
    if (status && !nav::tile_of(letter))
      status = nav::tile_error(column, row, "is no tile: use '#' or a space for wall, '.' for floor, or '~' for a gap");
  });
  if (!status) return status.error();
  if (std::max(width, height) > most_tiles_a_side)
    return Error{ErrorCode::limit, "`with_tiles` takes at most 2048 tiles a side; the author library bakes more"};
  const Vec2 far = origin + Vec2{static_cast<float>(width), static_cast<float>(height)};
  if (!in_bounds(lifted(origin, 0)) || !in_bounds(lifted(far, 0)))
    return Error{ErrorCode::invalid_argument, "the tiles must lie within 16384 m of the origin"};

  nav::FloorPlan plan{origin, static_cast<std::uint32_t>(width), static_cast<std::uint32_t>(height)};
  constexpr unsigned wall = static_cast<unsigned>(TileType::wall);
  plan.tiles.assign((std::size_t{plan.width} * plan.height + 3) / 4, 0x55 * wall);
  nav::each_tile(rows, [&](std::int32_t column, std::int32_t row, char letter) {
    const std::size_t index = static_cast<std::size_t>(row) * plan.width + static_cast<std::size_t>(column);
    const unsigned type = static_cast<unsigned>(nav::tile_of(letter).value_or(TileType::wall));
    plan.tiles[index / 4] ^= static_cast<std::uint8_t>((wall ^ type) << (2 * (index % 4)));
  });
  return plan;
}

bool is_open(const nav::FloorPlan& plan, std::int32_t x, std::int32_t y, bool over_gaps) {
  const TileType type = plan.tile(x, y).value_or(TileType::wall);
  return type == TileType::floor || (over_gaps && type == TileType::gap);
}

Vec2 corner_at(const nav::FloorPlan& plan, std::int32_t x, std::int32_t y) {
  return plan.origin + Vec2{static_cast<float>(x), static_cast<float>(y)};
}

/// The open tiles, as rectangles that are as large as a greedy search finds them.
nav::MeshData open_rectangles(const nav::FloorPlan& plan, bool over_gaps) {
  // A polygon takes a corner from each that it touches, and a body's step is tested against all its sides.
  constexpr std::int32_t longest = 32;
  const auto width = static_cast<std::int32_t>(plan.width);
  // For each column, the first row that no rectangle has taken.
  Vector<std::int32_t> next_row(plan.width);
  const auto is_free = [&](std::int32_t x, std::int32_t y) {
    return is_open(plan, x, y, over_gaps) && next_row[static_cast<std::size_t>(x)] <= y;
  };
  nav::MeshData data;
  for (std::int32_t y = 0; y < static_cast<std::int32_t>(plan.height); ++y) {
    for (std::int32_t x = 0; x < width; ++x) {
      if (!is_free(x, y)) continue;
      std::int32_t right = x + 1;
      while (right - x < longest && is_free(right, y)) ++right;
      const auto is_row_free = [&](std::int32_t row) {
        for (std::int32_t column = x; column < right; ++column) {
          if (!is_free(column, row)) return false;
        }
        return true;
      };
      std::int32_t top = y + 1;
      while (top - y < longest && is_row_free(top)) ++top;
      std::fill(next_row.begin() + x, next_row.begin() + right, top);
      for (const auto& [column, row] : {std::pair(x, y), {right, y}, {right, top}, {x, top}}) {
        data.corners.push_back(static_cast<std::uint32_t>(data.vertices.size()));
        data.vertices.push_back(lifted(corner_at(plan, column, row), 0));
      }
      data.sizes.push_back(4);
    }
  }
  nav::stitch(data, nav::widest_seam, nav::highest_step);
  return data;
}

/// One segment for each straight run of tile sides between wall and anything else.
void add_tile_walls(const nav::FloorPlan& plan, Occluders& occluders) {
  for (const bool along_x : {true, false}) {
    const auto length = static_cast<std::int32_t>(along_x ? plan.width : plan.height);
    const auto lines = static_cast<std::int32_t>(along_x ? plan.height : plan.width);
    const auto open = [&](std::int32_t at, std::int32_t line) {
      return static_cast<int>(along_x ? is_open(plan, at, line, true) : is_open(plan, line, at, true));
    };
    for (std::int32_t line = 0; line <= lines; ++line) {
      const auto corner = [&](std::int32_t at) {
        return along_x ? corner_at(plan, at, line) : corner_at(plan, line, at);
      };
      std::int32_t start = 0;
      int open_side = 0;
      for (std::int32_t at = 0; at <= length; ++at) {
        const int side = open(at, line) - open(at, line - 1);
        if (side == open_side) continue;
        // The floor is on a wall's left.
        const bool is_forward = (open_side > 0) == along_x;
        if (open_side != 0)
          occluders.add_segment(corner(is_forward ? start : at), corner(is_forward ? at : start), none);
        start = at;
        open_side = side;
      }
    }
  }
}

}  // namespace

Status build_tile_level(Vec2 origin, std::string_view rows, std::span<const nav::BodySize> bodies,
                        const nav::Features& features, nav::Ground& ground, Occluders& occluders) {
  if (Status status = nav::check_features(features); !status) return status;
  const Result<nav::FloorPlan> plan = plan_of_rows(origin, rows);
  if (!plan) return plan.error();
  const Vec2 far = corner_at(*plan, static_cast<std::int32_t>(plan->width), static_cast<std::int32_t>(plan->height));
  ground = {.low = lifted(origin, 0), .high = lifted(far, 0), .features = features, .plan = *plan};
  add_tile_walls(*plan, occluders);
  add_gates(ground, occluders);
  if (Status status = occluders.restore(features.gates.size()); !status) return status;

  const nav::Sight sight = sight_through(occluders, features.gates.size());
  for (const nav::BodySize body : nav::distinct_sizes({bodies.begin(), bodies.end()}, false)) {
    nav::MeshData data = open_rectangles(*plan, features.way(body.way).flies);
    nav::erode(data, body.radius);
    if (data.sizes.empty() && ground.meshes.empty())
      return Error{ErrorCode::bad_data, "the tiles have no floor with room for a body: '.' is floor"};
    data.radius = body.radius;
    data.way = body.way;
    if (Status status = nav::add_mesh(ground, std::move(data), {}, sight); !status) return status;
  }
  return {};
}

}  // namespace skulk::perception
