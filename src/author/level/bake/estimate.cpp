#include "author/level/bake/estimate.hpp"

#include <fmt/format.h>

#include <cmath>

#include "author/level/bake/parallel.hpp"
#include "author/level/bake/squares.hpp"
#include "runtime/base/random.hpp"

namespace skulk::level {
namespace {

double polygons_centred_in(const nav::MeshData& floor, const Box& box) {
  double count = 0;
  auto corner = floor.corners.begin();
  for (const std::uint32_t size : floor.sizes) {
    Vec2 sum;
    for (std::uint32_t i = 0; i < size; ++i) sum += floor.vertices[*corner++].ground();
    const Vec2 middle = sum * (1 / static_cast<float>(size));
    if (box.touches({middle, middle})) ++count;
  }
  return count;
}

}  // namespace

// Each sample lies at random in its own part of the level. Its rim is not counted, as the cut adds polygons there.
PolygonEstimate estimate_polygons(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                  std::size_t across, float share) {
  const Box bounds = ground_bounds(geometry);
  const Vec2 part = (bounds.high - bounds.low) * (1 / static_cast<float>(across));
  const float side = greater(std::sqrt(part.x * part.y) * share, 1);
  const float counted = 0.75F * side;
  const FloorOfSquare floor_of = floors_of_squares(geometry, body, options, Fit::usual);
  std::vector<double> counts(across * across);
  const auto sample = [&](std::size_t index) {
    Random random = Random::stream(1, index);
    const std::size_t row = index / across;
    const float x = (static_cast<float>(index % across) + random.unit()) * part.x;
    const Vec2 middle = bounds.low + Vec2{x, (static_cast<float>(row) + random.unit()) * part.y};
    if (const Result<nav::MeshData> floor = floor_of(middle - Vec2{side, side} * 0.5F, side))
      counts[index] =
          polygons_centred_in(*floor, Box{middle, middle}.grown(counted / 2)) * part.x * part.y / square(counted);
    return Status{};
  };
  (void)in_parallel(counts.size(), options.threads, sample, [](std::size_t) {});

  // The spread is taken between neighbours, so that a level with a dense half and an empty one is still judged well.
  PolygonEstimate estimate;
  double variance = 0;
  for (std::size_t i = 0; i < counts.size(); ++i) {
    estimate.count += counts[i];
    variance += std::pow(counts[i] - counts[i ^ 1], 2) / 2;
  }
  estimate.error = std::sqrt(variance);
  return estimate;
}

Status check_estimate(const Geometry& geometry, BodySize body, const BakeOptions& options) {
  constexpr std::size_t most_for_a_corner = 4;
  std::size_t corners = geometry.flat ? geometry.grid.tiles.size() : geometry.triangles.size();
  for (const std::vector<Vec2>& floor : geometry.floors) corners += floor.size();
  for (const Obstacle& obstacle : geometry.obstacles) corners += obstacle.points.size();
  if (most_for_a_corner * corners <= nav::max_polygons) return {};
  // Voxels are slow, so a 3D level gets a 1,024th of itself sampled, and a 2D one a 64th. The rims of the samples add
  // some polygons, and more to small ones.
  const PolygonEstimate estimate = geometry.flat ? estimate_polygons(geometry, body, options, 16, 1.0F / 8)
                                                 : estimate_polygons(geometry, body, options, 8, 1.0F / 32);
  const double least_share = geometry.flat ? 0.97 : 0.85;
  if (least_share * estimate.count - 3 * estimate.error <= nav::max_polygons) return {};
  return Error{ErrorCode::limit,
               fmt::format("the level needs about {:.1f} million polygons, and the limit is {}: simplify or split it",
                           estimate.count / 1e6, nav::max_polygons)};
}

}  // namespace skulk::level
