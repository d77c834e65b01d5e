#include "runtime/perception/ready_level.hpp"

#include <utility>

#include "runtime/nav/build.hpp"
#include "runtime/nav/relief.hpp"
#include "runtime/perception/occluders_build.hpp"

namespace skulk::perception {
namespace {

// The height of the first surface on the way from `from` to `to` above a point.
std::optional<float> surface_between(const Occluders& scenery, Point point, float from, float to) {
  const float share =
      scenery.first_hit(lifted(point.ground(), point.h + from), lifted(point.ground(), point.h + to), {});
  if (share >= 1) return std::nullopt;
  return clamp(point.h + from + (to - from) * share, -max_coordinate, max_coordinate);
}

std::optional<float> nearest_surface(const Occluders& scenery, Point point) {
  constexpr float reach = 1.2F;
  const std::optional<float> below = surface_between(scenery, point, nav::relief_error, -reach);
  if (below && point.h - *below <= nav::relief_error) return below;
  const std::optional<float> above = surface_between(scenery, point, 0, reach);
  return above && (!below || *above - point.h < point.h - *below) ? above : below;
}

// The height at which a walk over the scenery ends, unless it meets a hole or a ledge.
std::optional<float> walked_height(const Occluders& scenery, Point from, Vec2 to) {
  constexpr float stride = 0.25F;
  constexpr float most_rise = 0.7F;
  const int substeps = static_cast<int>(distance(from.ground(), to) / stride) + 1;
  std::optional<float> height = from.h;
  for (int i = 1; height && i <= substeps; ++i) {
    const Point next = between(from, lifted(to, 0), static_cast<float>(i) / static_cast<float>(substeps));
    height = surface_between(scenery, lifted(next.ground(), *height), most_rise, -most_rise);
  }
  return height;
}

// Engines export a mesh without its finer heights: its corners are on the ground, and between them it may be metres
// off. So feet follow the surface that leads on from the corners.
void lay_on_scenery(nav::MeshData& floor, const Occluders& scenery) {
  constexpr float spacing = 0.5F;
  const nav::Surface surface = [&](Point point, Point corner) {
    const std::optional<float> nearest = nearest_surface(scenery, point);
    if (nearest && std::fabs(*nearest - point.h) <= nav::relief_error) return nearest;
    const std::optional<float> walked = walked_height(scenery, corner, point.ground());
    return walked ? walked : nearest;
  };
  const Vector<Point> given = std::exchange(floor.relief, {});
  Vector<std::uint32_t> starts{0};
  for (std::size_t i = 0; i < given.size(); i += 3) {
    std::array triangle{given[i], given[i + 1], given[i + 2]};
    for (Point& corner : triangle) {
      const float height = nearest_surface(scenery, corner).value_or(corner.h);
      if (std::fabs(height - corner.h) > nav::relief_error) corner.h = height;
    }
    nav::add_relief(floor.relief, triangle, spacing, surface);
    starts.push_back(static_cast<std::uint32_t>(floor.relief.size() / 3));
  }
  for (std::size_t i = 0; i < floor.relief_spans.size(); i += 2) {
    const std::uint32_t first = floor.relief_spans[i];
    floor.relief_spans[i] = starts[first];
    floor.relief_spans[i + 1] = starts[first + floor.relief_spans[i + 1]] - starts[first];
  }
}

// `restored` is the floor as a working mesh, or null.
Status add_mesh_itself(const ReadyLevel& level, const nav::Mesh* restored, Occluders& occluders) {
  const Vector<Point>& relief = level.floor.relief;
  const auto sunk = [&](std::size_t i) {
    return lifted(relief[i].ground(), greater(relief[i].h - floor_depth, -max_coordinate));
  };
  for (std::size_t i = 0; i + 2 < relief.size(); i += 3)
    occluders.add_triangle(sunk(i), sunk(i + 1), sunk(i + 2), none);
  if (!level.edge_stops_eyes) return {};
  nav::Mesh own;
  if (restored == nullptr) {
    own = nav::Mesh(level.floor);
    if (Status status = own.restore({}); !status) return status;
  }
  add_mesh_edge(restored != nullptr ? *restored : own, level.flat, level.bake_radius, occluders);
  occluders.note_guesses();
  return {};
}

Status take_scenery(ReadyLevel& level, Occluders& occluders) {
  if (!(level.bake_radius >= 0 && level.bake_radius <= 100))
    return Error{ErrorCode::invalid_argument, "`bake_radius` must be from 0 to 100 m"};
  if (const Status status = nav::check_triangles(level.scenery_vertices, level.scenery_triangles); !status)
    return Error{status.error().code, "in the scenery, " + status.error().message};
  occluders = {};
  add_triangles(level.scenery_vertices, level.scenery_triangles, level.flat, occluders);
  if (Status status = occluders.restore(0); !status) return status;
  if (!level.flat && !level.scenery_triangles.empty()) lay_on_scenery(level.floor, occluders);
  return {};
}

Status add_walls_and_gates(const ReadyLevel& level, const nav::Mesh* restored, const nav::Features& features,
                           Occluders& occluders) {
  if (level.scenery_triangles.empty()) {
    if (Status status = add_mesh_itself(level, restored, occluders); !status) return status;
  } else if (features.gates.empty()) {
    return {};
  }
  nav::Ground outline{.flat = level.flat, .features = {features.gates}};
  outline.enclose(level.floor.vertices);
  add_gates(outline, occluders);
  return occluders.restore(features.gates.size());
}

}  // namespace

Status find_ready_occluders(ReadyLevel& level, Occluders& occluders) {
  const Status status = take_scenery(level, occluders);
  return status ? add_walls_and_gates(level, nullptr, {}, occluders) : status;
}

Status build_ready_level(ReadyLevel level, std::span<const nav::BodySize> bodies, const nav::Features& features,
                         nav::Ground& ground, Occluders& occluders) {
  Status status = nav::check_features(features);
  if (status) status = take_scenery(level, occluders);
  // The walls are found from the first mesh, unless leaps need them before that, or features have cut it.
  const bool is_plain = features.ways.empty() && features.gates.empty() && features.areas.empty();
  if (status && !is_plain) status = add_walls_and_gates(level, nullptr, features, occluders);
  if (!status) return status;
  Result<nav::Ground> ready = nav::ready_ground(level.floor, level.flat, level.bake_radius, bodies, features,
                                                sight_through(occluders, features.gates.size()));
  if (!ready) return ready.error();
  ground = *std::move(ready);
  return is_plain ? add_walls_and_gates(level, &ground.meshes.front(), features, occluders) : status;
}

}  // namespace skulk::perception
