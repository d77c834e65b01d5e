#include "author/level/bake/footing.hpp"

#include "author/level/bake/blocks.hpp"
#include "author/level/bake/parallel.hpp"
#include "author/level/bake/squares.hpp"
#include "runtime/nav/build.hpp"

namespace skulk::level {
namespace {

struct Surroundings {
  Vec2 low;
  float side = 0;
};

std::vector<Surroundings> surroundings_of(const nav::Features& features, float radius) {
  std::vector<Surroundings> squares;
  const auto add = [&](Box box) {
    box = box.grown(1.5F * radius + nav::link_reach + 1);
    squares.push_back({box.low, greater(box.high.x - box.low.x, box.high.y - box.low.y)});
  };
  for (const nav::Gate& gate : features.gates) {
    Box box;
    for (const Vec2 point : gate.region.outline) box.add(point);
    add(box);
  }
  for (const nav::Link& link : features.links) {
    for (const Point end : {link.from, link.to}) add({end.ground(), end.ground()});
  }
  return squares;
}

}  // namespace

Status check_footing(const Geometry& geometry, BodySize body, const BakeOptions& options) {
  constexpr float least_area = 100 * 100;
  constexpr float most_share = 1.0F / 16;
  constexpr float longest_side = 100;
  const std::vector<Surroundings> squares = surroundings_of(options.features, body.radius);
  if (squares.empty()) return {};
  const Box bounds = ground_bounds(geometry);
  const float area = (bounds.high.x - bounds.low.x) * (bounds.high.y - bounds.low.y);
  float covered = 0;
  for (const Surroundings& each : squares) covered += each.side <= longest_side ? square(each.side) : infinity;
  if (area < least_area || covered > most_share * area) return {};

  const FloorOfSquare floor_of = floors_of_squares(geometry, body, options, Fit::generous);
  std::vector<nav::MeshData> floors(squares.size());
  const auto bake_square = [&](std::size_t index) -> Status {
    Result<nav::MeshData> floor = floor_of(squares[index].low, squares[index].side);
    if (!floor) return floor.error();
    floors[index] = *std::move(floor);
    return {};
  };
  if (!in_parallel(squares.size(), options.threads, bake_square, [](std::size_t) {})) return {};

  nav::MeshData near{.radius = body.radius};
  for (const nav::MeshData& floor : floors) append_floor(near, floor);
  const Result<nav::Mesh> mesh =
      nav::finish_mesh({.flat = geometry.flat, .features = options.features}, std::move(near), {});
  return mesh ? Status{} : mesh.error();
}

}  // namespace skulk::level
