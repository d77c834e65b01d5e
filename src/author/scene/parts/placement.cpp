#include "author/scene/parts/placement.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/actions/catalogue.hpp"
#include "runtime/nav/plane.hpp"
#include "runtime/nav/terrain.hpp"

namespace skulk::scene {
namespace {

/// Why a point of a 2D level is not walkable; empty if it is.
std::string_view obstruction_at(const level::Geometry& geometry, Vec2 point) {
  const level::TileGrid& grid = geometry.grid;
  const Vec2 local = point - grid.origin;
  bool inside = local.x >= 0 && local.y >= 0 && local.x < static_cast<float>(grid.width) &&
                local.y < static_cast<float>(grid.height);
  if (inside && !grid.tiles.empty()) {
    const level::Tile tile =
        grid.tiles[static_cast<std::size_t>(local.y) * grid.width + static_cast<std::size_t>(local.x)];
    if (tile != level::Tile::floor) return tile == level::Tile::wall ? "in a wall" : "in a gap";
  }
  for (const std::vector<Vec2>& floor : geometry.floors) inside = inside || nav::encloses(floor, point);
  if (!inside) return "outside the level";
  for (const level::Obstacle& obstacle : geometry.obstacles) {
    if (obstacle.closed && nav::encloses(obstacle.points, point)) return obstacle.stops_eyes ? "in a wall" : "in a gap";
  }
  return {};
}

/// A point on the very edge of the floor is on it.
std::string_view obstruction_around(const level::Geometry& geometry, Vec2 point, float slack = 0.002F) {
  for (const Vec2 offset : {Vec2{slack, slack}, {slack, -slack}, {-slack, slack}, {-slack, -slack}}) {
    if (obstruction_at(geometry, point + offset).empty()) return {};
  }
  return obstruction_at(geometry, point);
}

/// The end of a message, if a mark is at this point and its own object is solid.
std::string solid_mark_at(const level::Geometry& geometry, Point point) {
  for (const auto& [mark, why] : geometry.solid_marks) {
    if (geometry.marks[mark].at == point) return ": " + why;
  }
  return "";
}

void warn_of_goal(Report& report, const level::Geometry& geometry, const brain::NodeDef& node) {
  // A body gets near enough to a goal that is only just inside a wall.
  constexpr float slack = 0.3F;
  const brain::Expr* goal = path_goal_of(node);
  if (goal == nullptr || actions::argument_of(node, brain::ParamRole::stop_at) != nullptr) return;
  for (const Point point : goal->points) {
    const std::string_view obstruction = obstruction_around(geometry, point.ground(), slack);
    if (obstruction.empty()) continue;
    report.warning(report.document().place_of(node.source),
                   fmt::format("{} is {}, so this fails as `unreachable`{}", rounded_point(point, true), obstruction,
                               solid_mark_at(geometry, point)));
  }
}

void warn_of_goals(Report& report, const Draft& draft) {
  const auto stays_on_floor = [](const Traits& kind) { return !kind.body.ghost && !kind.body.flies; };
  const auto visit = [&](const brain::NodeDef& node) { warn_of_goal(report, *draft.geometry, node); };
  for (const KindDef& kind : draft.def.kinds) {
    if (kind.brain && stays_on_floor(kind.traits)) each_node(*kind.brain, visit);
  }
  for (const ActorDef& actor : draft.def.actors) {
    if (actor.brain && stays_on_floor(draft.def.kinds[draft.kinds.at(actor.kind)].traits))
      each_node(*actor.brain, visit);
  }
}

}  // namespace

std::string rounded_point(Point point, bool flat) {
  const auto round = [](float value) { return std::round(value * 100) / 100 + 0.0F; };
  return flat ? fmt::format("[{}, {}]", round(point.x), round(point.y))
              : fmt::format("[{}, {}, {}]", round(point.x), round(point.h), round(point.y));
}

const brain::Expr* path_goal_of(const brain::NodeDef& node) {
  const brain::Action* action = actions::action_of(node);
  return action != nullptr && !action->hits_in_passing ? actions::argument_of(node, brain::ParamRole::goal) : nullptr;
}

void check_placements(Report& report, const Draft& draft, const nav::Ground& ground) {
  const std::vector<std::uint32_t> gates_open(ground.features.gates.size(), 1);
  const std::vector<float> costs(ground.features.areas.size(), 1);
  std::map<std::uint32_t, nav::Islands> islands;
  const bool has_tiles = draft.geometry->flat && !draft.geometry->walkable;
  if (has_tiles && !draft.original && report.errors() == 0) warn_of_goals(report, draft);
  for (const Placement& placement : draft.placements) {
    const Traits& traits = draft.def.kinds[placement.kind].traits;
    if (traits.body.ghost || report.exhausted()) continue;
    const float radius = traits.body.radius * placement.scale;
    const std::uint32_t mesh = ground.mesh_for(radius, traits.body.height * placement.scale, traits.way);
    const auto [entry, fresh] = islands.try_emplace(mesh);
    if (fresh) entry->second.update(ground.meshes[mesh], gates_open);
    const nav::Terrain terrain{&ground.meshes[mesh], &entry->second, gates_open, costs, {}};
    // In a corner the nearest place is 1.41 radii away, and a baked 3D mesh keeps a little further from walls.
    const float sideways = 1.5F * radius + (has_tiles ? 0.5F : 0.3F);
    const Location near = nav::nearest(terrain, placement.at, sideways + (ground.flat ? 0.0F : 2.0F));
    const float off = near ? distance(near.point.ground(), placement.at.ground()) : infinity;
    if (off < 0.001F) continue;
    const std::string_view obstruction = has_tiles ? obstruction_around(*draft.geometry, placement.at.ground()) : "";
    if (obstruction.empty() && off <= sideways) continue;
    std::string message = obstruction.empty() ? fmt::format("has no floor with room for a body of radius {}", radius)
                                              : fmt::format("is {}", obstruction);
    message += solid_mark_at(*draft.geometry, placement.at);
    if (const Location best = nav::nearest(terrain, placement.at, 4 * max_coordinate)) {
      message += fmt::format("; the nearest place for the kind '{}' is {}", traits.name,
                             rounded_point(best.point, ground.flat));
    }
    report.error(placement.place, rounded_point(placement.at, ground.flat) + " " + message);
  }
}

}  // namespace skulk::scene
