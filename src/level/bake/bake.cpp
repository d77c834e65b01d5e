#include "level/bake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <clipper.hpp>
#include <new>

#include "level/bake/convex.hpp"
#include "level/bake/voxels.hpp"
#include "level/bake/walls.hpp"
#include "nav/build.hpp"
#include "nav/outline.hpp"

namespace skulk::level {
namespace {

using Progress = std::function<void(float)>;

constexpr float max_body_size = 100;

Progress part_of(const Progress& whole, float from, float to) {
  if (!whole) return {};
  return [=](float done) { whole(from + (to - from) * done); };
}

Status check_geometry(const Geometry& geometry) {
  if (!geometry.flat || geometry.walkable) {
    if (geometry.triangles.empty()) return Error{ErrorCode::bad_data, "the level has no triangles"};
    return nav::check_triangles(geometry.vertices, geometry.triangles);
  }
  const TileGrid& grid = geometry.grid;
  if (grid.tiles.size() != std::uint64_t{grid.width} * grid.height) {
    return Error{ErrorCode::invalid_argument,
                 fmt::format("a grid of {} by {} cannot have {} tiles", grid.width, grid.height, grid.tiles.size())};
  }
  const auto is_near = [](const std::vector<Vec2>& points) {
    return std::all_of(points.begin(), points.end(), [](Vec2 point) { return in_bounds(lifted(point, 0)); });
  };
  const auto obstacle_is_near = [&](const Obstacle& obstacle) { return is_near(obstacle.points); };
  if (!is_near({grid.origin, grid.origin + Vec2{static_cast<float>(grid.width), static_cast<float>(grid.height)}}) ||
      !std::all_of(geometry.floors.begin(), geometry.floors.end(), is_near) ||
      !std::all_of(geometry.obstacles.begin(), geometry.obstacles.end(), obstacle_is_near)) {
    return Error{ErrorCode::limit, "a part of the level lies more than 16384 m from the origin: move or scale it"};
  }
  const Box bounds = floor_bounds(geometry);
  if (!(bounds.low.x < bounds.high.x)) return Error{ErrorCode::bad_data, "the level has no floor"};
  return {};
}

Status check_options(const BakeOptions& options) {
  for (const BodySize& body : options.bodies) {
    if (body.radius >= 0 && body.radius <= max_body_size && body.height >= 0 && body.height <= max_body_size) continue;
    return Error{ErrorCode::invalid_argument, "a body's radius and height must be from 0 to 100 m"};
  }
  if (!(options.max_step >= 0 && options.max_step <= max_body_size)) {
    return Error{ErrorCode::invalid_argument, "the highest step must be from 0 to 100 m"};
  }
  if (!(options.max_slope >= 0 && options.max_slope < 90)) {
    return Error{ErrorCode::invalid_argument, "the steepest slope must be at least 0 and under 90 degrees"};
  }
  return nav::check_features(options.features);
}

// By rising radius, the tallest of each.
std::vector<BodySize> distinct_bodies(std::vector<BodySize> bodies) {
  if (bodies.empty()) bodies.emplace_back();
  std::sort(bodies.begin(), bodies.end(), [](BodySize a, BodySize b) {
    return a.radius < b.radius || (a.radius == b.radius && a.height > b.height);
  });
  const auto alike = [](BodySize a, BodySize b) { return a.radius == b.radius; };
  bodies.erase(std::unique(bodies.begin(), bodies.end(), alike), bodies.end());
  return bodies;
}

Result<nav::MeshData> floor_for(const Geometry& geometry, BodySize body, const BakeOptions& options,
                                const Progress& progress) {
  if (!geometry.flat) return voxel_mesh(geometry, body, options, progress);
  return convex_polygons(find_walls(geometry, body.radius, false, progress));
}

Status bake_ground(const Geometry& geometry, const BakeOptions& options, nav::Ground& ground) {
  if (geometry.walkable) {
    auto ready = nav::ground_from_triangles(geometry.vertices, geometry.triangles, geometry.flat, options.features);
    if (!ready) return ready.error();
    ground = *std::move(ready);
    return {};
  }
  ground.flat = geometry.flat;
  ground.features = options.features;
  if (geometry.flat) {
    const Box bounds = floor_bounds(geometry);
    ground.low = lifted(bounds.low, 0);
    ground.high = lifted(bounds.high, 0);
  } else {
    ground.enclose(geometry.vertices);
  }
  const std::vector<BodySize> bodies = distinct_bodies(options.bodies);
  const float share = 0.9F / static_cast<float>(bodies.size());
  for (const BodySize body : bodies) {
    const float start = share * static_cast<float>(ground.meshes.size());
    const Progress progress = part_of(options.progress, start, start + share);
    Result<nav::MeshData> data = floor_for(geometry, body, options, part_of(progress, 0, 0.5F));
    if (!data) return data.error();
    if (data->sizes.empty()) {
      return Error{ErrorCode::bad_data,
                   fmt::format("the level has no floor with room for a body of radius {}: {}", body.radius,
                               geometry.flat ? "check what is solid" : "check its scale and up axis")};
    }
    data->radius = body.radius;
    if (Status status = nav::add_mesh(ground, *std::move(data), part_of(progress, 0.5F, 1)); !status) return status;
  }
  return {};
}

void add_gate(const nav::Ground& ground, std::uint32_t gate, senses::Occluders& occluders) {
  const nav::Region& region = ground.features.gates[gate].region;
  constexpr float sky = 100;  // How far a gate without heights reaches beyond the level.
  const float bottom = clamp(greater(region.bottom, ground.low.h - sky), -max_coordinate, max_coordinate);
  const float top = clamp(lesser(region.top, ground.high.h + sky), -max_coordinate, max_coordinate);
  for (std::size_t i = 0; i < region.outline.size(); ++i) {
    const Vec2 a = region.outline[i];
    const Vec2 b = region.outline[(i + 1) % region.outline.size()];
    if (ground.flat) {
      occluders.add_segment(a, b, gate);
    } else {
      occluders.add_triangle(lifted(a, bottom), lifted(b, bottom), lifted(b, top), gate);
      occluders.add_triangle(lifted(a, bottom), lifted(b, top), lifted(a, top), gate);
    }
  }
  if (ground.flat) return;
  for (const std::vector<Vec2>& lid : nav::convex_shapes(region.outline, 0)) {
    for (std::size_t i = 2; i < lid.size(); ++i) {
      occluders.add_triangle(lifted(lid[0], top), lifted(lid[i - 1], top), lifted(lid[i], top), gate);
    }
  }
}

Status bake_occluders(const Geometry& geometry, const nav::Ground& ground, senses::Occluders& occluders) {
  if (!geometry.flat) {
    const auto corner = [&](std::size_t i) { return geometry.vertices[geometry.triangles[i]]; };
    for (std::size_t i = 0; i < geometry.triangles.size(); i += 3) {
      occluders.add_triangle(corner(i), corner(i + 1), corner(i + 2), none);
    }
  } else if (!geometry.walkable) {
    for (const Wall& wall : find_walls(geometry, 0, true, {})) {
      occluders.add_segment(to_metres(wall.from), to_metres(wall.to), none);
    }
  }
  for (std::uint32_t gate = 0; gate < ground.features.gates.size(); ++gate) {
    if (ground.features.gates[gate].stops_eyes) add_gate(ground, gate, occluders);
  }
  return occluders.restore(ground.features.gates.size());
}

}  // namespace

Result<Baked> bake(const Geometry& geometry, const BakeOptions& options) try {
  Baked baked;
  Status status = check_geometry(geometry);
  if (status) status = check_options(options);
  if (status) status = bake_ground(geometry, options, baked.ground);
  if (status) status = bake_occluders(geometry, baked.ground, baked.occluders);
  if (!status) return status.error();
  if (options.progress) options.progress(1);
  return baked;
} catch (const std::bad_alloc&) {
  return Error{ErrorCode::limit, "there is not enough memory to bake the level"};
} catch (const ClipperLib::clipperException& fault) {
  return Error{ErrorCode::bad_data, fmt::format("the level cannot be baked: {}", fault.what())};
}

}  // namespace skulk::level
