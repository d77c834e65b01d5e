#include "author/level/bake.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <clipper.hpp>
#include <new>

#include "author/level/bake/convex.hpp"
#include "author/level/bake/estimate.hpp"
#include "author/level/bake/footing.hpp"
#include "author/level/bake/keys.hpp"
#include "author/level/bake/plan.hpp"
#include "author/level/bake/tiles.hpp"
#include "author/level/bake/walls.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/nav/build.hpp"
#include "runtime/perception/occluders_build.hpp"
#include "runtime/perception/ready_level.hpp"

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

Result<nav::MeshData> floor_for(const Geometry& geometry, BodySize body, const BakeOptions& options, BakeKey key,
                                KeptFloors& floors, const Progress& progress) {
  if (!geometry.flat) return bake_in_tiles(geometry, body, options, floors, progress);
  std::shared_ptr<const nav::MeshData>& kept = floors[key] = find_floor(options.earlier, key);
  if (kept) return *kept;
  Result<nav::MeshData> floor = convex_polygons(
      find_walls(geometry, body.radius, options.features.way(body.way).flies, options.threads, progress));
  if (floor) kept = std::make_shared<const nav::MeshData>(*floor);
  return floor;
}

// Gates and links are checked against the first mesh alone, so no other can take its place.
bool take_earlier_mesh(const BakeOptions& options, BakeKey key, Baked& baked) {
  for (const EarlierBake& earlier : options.earlier) {
    for (std::size_t i = 0; i < earlier.parts->meshes.size(); ++i) {
      if (earlier.parts->meshes[i].key != key || (i > 0 && baked.ground.meshes.empty())) continue;
      baked.ground.meshes.push_back(earlier.ground->meshes[i]);
      baked.parts.meshes.push_back(earlier.parts->meshes[i]);
      return true;
    }
  }
  return false;
}

void begin_ground(const Geometry& geometry, const BakeOptions& options, nav::Ground& ground) {
  ground.flat = geometry.flat;
  ground.features = options.features;
  if (!geometry.flat) return ground.enclose(geometry.vertices);
  const Box bounds = floor_bounds(geometry);
  ground.low = lifted(bounds.low, 0);
  ground.high = lifted(bounds.high, 0);
  ground.plan = plan_of(geometry);
}

bool was_baked(const BakeOptions& options, BakeKey mesh) {
  return std::ranges::any_of(options.earlier, [mesh](const EarlierBake& earlier) {
    return std::ranges::count(earlier.parts->meshes, mesh, &KeptMesh::key) > 0;
  });
}

/// Finds, from small parts of the floor, most of what the whole bake would refuse.
Status check_early(const Geometry& geometry, const BakeOptions& options, const BakeKeys& keys) {
  const std::vector<BodySize> bodies = nav::distinct_sizes(options.bodies, !geometry.flat);
  for (const BodySize body : bodies) {
    if (was_baked(options, keys.mesh(body)) || find_floor(options.earlier, keys.floor(body))) continue;
    if (Status status = check_estimate(geometry, body, options); !status) return status;
  }
  return was_baked(options, keys.mesh(bodies[0])) ? Status{} : check_footing(geometry, bodies[0], options);
}

Status bake_meshes(const Geometry& geometry, const BakeOptions& options, const BakeKeys& keys, Baked& baked) {
  nav::Ground& ground = baked.ground;
  const nav::Sight sight = perception::sight_through(baked.occluders, ground.features.gates.size());
  const std::vector<BodySize> bodies = nav::distinct_sizes(options.bodies, !geometry.flat);
  SKULK_ASSERT(!bodies.empty() && ground.meshes.empty());

  const float floor_share = geometry.flat ? 0.5F : 0.9F;
  const float share = 0.9F / static_cast<float>(bodies.size());
  for (const BodySize body : bodies) {
    if (take_earlier_mesh(options, keys.mesh(body), baked)) continue;
    KeptFloors& floors = baked.parts.meshes.emplace_back(KeptMesh{keys.mesh(body)}).floors;
    const float start = share * static_cast<float>(ground.meshes.size());
    const Progress progress = part_of(options.progress, start, start + share);
    Result<nav::MeshData> data =
        floor_for(geometry, body, options, keys.floor(body), floors, part_of(progress, 0, floor_share));
    if (!data) return data.error();
    if (data->sizes.empty()) {
      return Error{ErrorCode::bad_data,
                   fmt::format("the level has no floor with room for a body of radius {}{}: {}", body.radius,
                               geometry.flat ? "" : fmt::format(" and height {}", body.height),
                               geometry.flat ? "check what is solid" : "check its scale and up axis")};
    }
    data->radius = body.radius;
    data->height = body.height;
    data->way = body.way;
    if (Status status = nav::add_mesh(ground, *std::move(data), part_of(progress, floor_share, 1), sight); !status)
      return status;
  }
  return {};
}

Status bake_occluders(const Geometry& geometry, const BakeOptions& options, BakeKey key, Baked& baked) {
  const nav::Ground& ground = baked.ground;
  perception::Occluders& occluders = baked.occluders;
  baked.parts.occluders = key;
  for (const EarlierBake& earlier : options.earlier) {
    if (earlier.parts->occluders != key) continue;
    occluders = *earlier.occluders;
    return {};
  }
  if (geometry.flat) {
    for (const Wall& wall : find_walls(geometry, 0, true, options.threads, {})) {
      occluders.add_segment(to_metres(wall.from), to_metres(wall.to), none);
    }
  } else {
    perception::add_triangles(geometry.vertices, geometry.triangles, false, occluders);
  }
  perception::add_gates(ground, occluders);
  return occluders.restore(ground.features.gates.size());
}

Status take_ready_mesh(const Geometry& geometry, const BakeOptions& options, Baked& baked) {
  Result<nav::MeshData> floor = nav::mesh_from_triangles(geometry.vertices, geometry.triangles, geometry.flat);
  if (!floor) return floor.error();
  return perception::build_ready_level(
      {*std::move(floor), geometry.flat, options.bake_radius, geometry.scenery_vertices, geometry.scenery_triangles,
       geometry.edge_stops_eyes},
      options.bodies, options.features, baked.ground, baked.occluders);
}

}  // namespace

Result<Baked> bake(const Geometry& geometry, const BakeOptions& options) try {
  Baked baked;
  Status status = check_geometry(geometry);
  if (status) status = check_options(options);
  if (status && options.progress) options.progress(0);
  if (status && geometry.walkable) status = take_ready_mesh(geometry, options, baked);
  if (status && !geometry.walkable) {
    const BakeKeys keys(geometry, options);
    status = check_early(geometry, options, keys);
    if (status) begin_ground(geometry, options, baked.ground);
    if (status) status = bake_occluders(geometry, options, keys.occluders(), baked);
    if (status) status = bake_meshes(geometry, options, keys, baked);
  }
  if (!status) return status.error();
  if (options.progress) options.progress(1);
  return baked;
} catch (const std::bad_alloc&) {
  return Error{ErrorCode::limit, "there is not enough memory to bake the level"};
} catch (const ClipperLib::clipperException& fault) {
  return Error{ErrorCode::bad_data, fmt::format("the level cannot be baked: {}", fault.what())};
}

}  // namespace skulk::level
