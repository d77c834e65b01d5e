#include "runtime/api/c/conversions.hpp"

#include <cstddef>

namespace skulk::c {

/// Reads only the member that the type names: C callers may leave the others unset.
Result<Value> from_c(const skulk_value* value) {
  switch (value->type) {
    case SKULK_VALUE_NUMBER: return Value(value->number);
    case SKULK_VALUE_BOOLEAN: return Value(value->boolean);
    case SKULK_VALUE_POINT: return Value(to_cpp(value->point));
    case SKULK_VALUE_ACTOR: return Value(to_cpp(value->actor));
    case SKULK_VALUE_TEXT:
      if (!value->text) return missing("text");
      return Value(value->text);
    case SKULK_VALUE_POINTS:
      if (!array(value->points, value->point_count)) return missing("points");
      return Value(view_as<Vec3>(value->points, value->point_count));
    default: return Error{ErrorCode::invalid_argument, "a value's `type` must be one of SKULK_VALUE_..."};
  }
}

Result<SpawnDef> from_c(const skulk_spawn_def* def, std::vector<NamedValue>& vars) {
  skulk_spawn_def spawn = skulk_default_spawn_def();
  if (Status read = read_def(def, spawn, offsetof(skulk_spawn_def, vars)); !read) return read.error();
  if (!spawn.kind && !spawn.name) return missing("kind");
  if (!array(spawn.vars, spawn.var_count)) return missing("vars");
  vars.clear();
  for (const skulk_named_value& each : std::span(spawn.vars, spawn.var_count)) {
    if (!each.name) return missing("name");
    const Result<Value> value = from_c(&each.value);
    if (!value) return value.error();
    vars.push_back({each.name, *value});
  }
  return SpawnDef{spawn.kind ? spawn.kind : "", to_cpp(spawn.position), spawn.facing, spawn.scale, vars,
                  spawn.name ? spawn.name : ""};
}

Result<NavMeshDef> from_c(const skulk_navmesh_def* def) {
  skulk_navmesh_def mesh = skulk_default_navmesh_def();
  if (Status read = read_def(def, mesh, offsetof(skulk_navmesh_def, bake_radius)); !read) return read.error();
  if (!array(mesh.vertices, mesh.vertex_count)) return missing("vertices");
  if (!array(mesh.triangles, mesh.index_count)) return missing("triangles");
  if (!array(mesh.scenery_vertices, mesh.scenery_vertex_count)) return missing("scenery_vertices");
  if (!array(mesh.scenery_triangles, mesh.scenery_index_count)) return missing("scenery_triangles");
  return NavMeshDef{.vertices = view_as<Vec3>(mesh.vertices, mesh.vertex_count),
                    .triangles = {mesh.triangles, mesh.index_count},
                    .is_3d = mesh.is_3d,
                    .bake_radius = mesh.bake_radius,
                    .scenery_vertices = view_as<Vec3>(mesh.scenery_vertices, mesh.scenery_vertex_count),
                    .scenery_triangles = {mesh.scenery_triangles, mesh.scenery_index_count},
                    .edge_stops_eyes = mesh.edge_stops_eyes};
}

Result<ObstacleDef> from_c(const skulk_obstacle_def* def) {
  skulk_obstacle_def given = skulk_default_obstacle_def();
  if (Status read = read_def(def, given); !read) return read.error();
  if (!array(given.outline, given.corner_count)) return missing("outline");
  return ObstacleDef{view_as<Vec3>(given.outline, given.corner_count),
                     to_cpp(given.position),
                     given.facing,
                     given.height,
                     given.stops_eyes,
                     to_cpp(given.owner)};
}

Result<LinkDef> from_c(const skulk_link_def* def) {
  skulk_link_def given = skulk_default_link_def();
  if (Status read = read_def(def, given); !read) return read.error();
  return LinkDef{to_cpp(given.from),
                 to_cpp(given.to),
                 given.both_ways,
                 given.cost,
                 given.call != nullptr ? given.call : "",
                 given.like != nullptr ? given.like : ""};
}

skulk_actor_info to_c(const ActorInfo& info) {
  return {.pose = std::bit_cast<skulk_pose>(info.pose),
          .radius = info.radius,
          .height = info.height,
          .health = info.health,
          .max_health = info.max_health,
          .target = to_c(info.target),
          .last_known = to_c(info.last_known),
          .visibility = info.visibility,
          .sees = info.sees,
          .hears = info.hears,
          .watched = info.watched,
          .kind = to_c(info.kind),
          .team = to_c(info.team),
          .state = to_c(info.state),
          .action = to_c(info.action)};
}

skulk_value to_c(const Value& value) {
  const auto points = view_as<skulk_vec3>(value.points.data(), value.points.size());
  return {static_cast<std::uint32_t>(value.type),
          value.number,
          value.boolean,
          to_c(value.point),
          to_c(value.actor),
          to_c(value.text),
          points.data(),
          points.size()};
}

std::span<const skulk_event> EventBuffer::assign(std::span<const Event> events) {
  // Events point into the arguments, so those are all made first.
  arguments_.clear();
  for (const Event& event : events) {
    for (const Argument& argument : event.arguments) arguments_.push_back({to_c(argument.name), to_c(argument.value)});
  }
  events_.clear();
  const skulk_argument* arguments = arguments_.data();
  for (const Event& event : events) {
    events_.push_back({static_cast<std::uint32_t>(event.type), static_cast<std::uint32_t>(event.outcome), event.tick,
                       event.amount, to_c(event.actor), to_c(event.other), to_c(event.position),
                       std::bit_cast<skulk_ticket>(event.ticket), to_c(event.name), to_c(event.detail), arguments,
                       event.arguments.size()});
    arguments += event.arguments.size();
  }
  return events_;
}

void keep(const skulk_world& world, std::span<const Event> events, const skulk_event** first, size_t* count) {
  lend(world.events.assign(events), first, count);
}

void keep(const skulk_world& world, std::string text, const char** lent) {
  world.name = std::move(text);
  *lent = world.name.c_str();
}

void keep(skulk_world& world, LoadReport report, skulk_load_report* lent) {
  if (!lent) return;
  world.report = std::move(report);
  world.losses.clear();
  for (const std::string& loss : world.report.losses) world.losses.push_back(loss.c_str());
  *lent = {world.report.exact, world.losses.data(), world.losses.size()};
}

void keep(skulk_replay& replay, std::optional<Divergence> divergence, skulk_divergence* lent) {
  const bool found = divergence.has_value();
  const Divergence& kept = replay.divergence = std::move(divergence).value_or(Divergence{});
  *lent = {found, kept.tick, kept.actor.c_str(), kept.field.c_str()};
}

}  // namespace skulk::c
