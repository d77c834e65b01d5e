// The runtime's structs as Dictionaries.
#pragma once

#include "runtime/convert.hpp"

namespace skulk::godot {

// Generated from bindings/api.yaml: structs.

template <>
inline skulk_navmesh_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(
      value, name,
      {"is_3d", "vertices", "triangles", "bake_radius", "edge_stops_eyes", "scenery_vertices", "scenery_triangles"});
  skulk_navmesh_def to = skulk_default_navmesh_def();
  read_field(call, value, "is_3d", to.is_3d);
  read_field(call, value, "vertices", to.vertices, to.vertex_count);
  read_field(call, value, "triangles", to.triangles, to.index_count);
  read_field(call, value, "bake_radius", to.bake_radius);
  read_field(call, value, "edge_stops_eyes", to.edge_stops_eyes);
  read_field(call, value, "scenery_vertices", to.scenery_vertices, to.scenery_vertex_count);
  read_field(call, value, "scenery_triangles", to.scenery_triangles, to.scenery_index_count);
  return to;
}

template <>
inline skulk_world_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"threads", "reserve", "path_budget", "stand_ins", "seed", "level_changes"});
  skulk_world_def to = skulk_default_world_def();
  read_field(call, value, "threads", to.threads);
  read_field(call, value, "reserve", to.reserve);
  read_field(call, value, "path_budget", to.path_budget);
  read_field(call, value, "stand_ins", to.stand_ins);
  read_field(call, value, "seed", to.seed);
  read_field(call, value, "level_changes", to.level_changes);
  return to;
}

template <>
inline skulk_obstacle_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"position", "facing", "height", "stops_eyes", "owner", "outline"});
  skulk_obstacle_def to = skulk_default_obstacle_def();
  read_field(call, value, "position", to.position);
  read_field(call, value, "facing", to.facing);
  read_field(call, value, "height", to.height);
  read_field(call, value, "stops_eyes", to.stops_eyes);
  read_field(call, value, "owner", to.owner);
  read_field(call, value, "outline", to.outline, to.corner_count);
  return to;
}

template <>
inline skulk_link_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"from", "to", "both_ways", "cost", "call", "like"});
  skulk_link_def to = skulk_default_link_def();
  read_field(call, value, "from", to.from);
  read_field(call, value, "to", to.to);
  read_field(call, value, "both_ways", to.both_ways);
  read_field(call, value, "cost", to.cost);
  read_field(call, value, "call", to.call);
  read_field(call, value, "like", to.like);
  return to;
}

template <>
inline skulk_spawn_def read(Call& call, const Variant& value, const char* name) {
  expect_keys(value, name, {"position", "facing", "scale", "kind", "vars", "name"});
  skulk_spawn_def to = skulk_default_spawn_def();
  read_field(call, value, "position", to.position);
  read_field(call, value, "facing", to.facing);
  read_field(call, value, "scale", to.scale);
  read_field(call, value, "kind", to.kind);
  read_field(call, value, "vars", to.vars, to.var_count);
  read_field(call, value, "name", to.name);
  return to;
}

template <>
inline Variant to_variant(const skulk_event& value) {
  return dictionary({{"type", to_variant(value.type)},
                     {"outcome", to_variant(value.outcome)},
                     {"tick", to_variant(value.tick)},
                     {"amount", to_variant(value.amount)},
                     {"actor", to_variant(value.actor)},
                     {"other", to_variant(value.other)},
                     {"position", to_variant(value.position)},
                     {"ticket", to_variant(value.ticket)},
                     {"name", to_variant(value.name)},
                     {"detail", to_variant(value.detail)},
                     {"arguments", to_list(value.arguments, value.argument_count)}});
}

template <>
inline Variant to_variant(const skulk_pose& value) {
  return dictionary({{"actor", to_variant(value.actor)},
                     {"kind", to_variant(value.kind)},
                     {"position", to_variant(value.position)},
                     {"velocity", to_variant(value.velocity)},
                     {"facing", to_variant(value.facing)},
                     {"art_rotation", to_variant(value.art_rotation)},
                     {"speed", to_variant(value.speed)},
                     {"scale", to_variant(value.scale)},
                     {"direction4", to_variant(value.direction4)},
                     {"direction8", to_variant(value.direction8)},
                     {"moving", to_variant(value.moving)},
                     {"dead", to_variant(value.dead)}});
}

template <>
inline Variant to_variant(const skulk_projectile_pose& value) {
  return dictionary({{"ticket", to_variant(value.ticket)},
                     {"kind", to_variant(value.kind)},
                     {"strike", to_variant(value.strike)},
                     {"position", to_variant(value.position)},
                     {"velocity", to_variant(value.velocity)},
                     {"radius", to_variant(value.radius)},
                     {"height", to_variant(value.height)},
                     {"climb", to_variant(value.climb)},
                     {"by_host", to_variant(value.by_host)}});
}

template <>
inline Variant to_variant(const skulk_ray& value) {
  return dictionary({{"actor", to_variant(value.actor)},
                     {"other", to_variant(value.other)},
                     {"from", to_variant(value.from)},
                     {"to", to_variant(value.to)}});
}

template <>
inline Variant to_variant(const skulk_ray_hit& value) {
  return dictionary({{"position", to_variant(value.position)},
                     {"distance", to_variant(value.distance)},
                     {"hit", to_variant(value.hit)}});
}

template <>
inline Variant to_variant(const skulk_actor_info& value) {
  return dictionary({{"pose", to_variant(value.pose)},
                     {"radius", to_variant(value.radius)},
                     {"height", to_variant(value.height)},
                     {"health", to_variant(value.health)},
                     {"max_health", to_variant(value.max_health)},
                     {"target", to_variant(value.target)},
                     {"last_known", to_variant(value.last_known)},
                     {"visibility", to_variant(value.visibility)},
                     {"sees", to_variant(value.sees)},
                     {"hears", to_variant(value.hears)},
                     {"watched", to_variant(value.watched)},
                     {"kind", to_variant(value.kind)},
                     {"team", to_variant(value.team)},
                     {"state", to_variant(value.state)},
                     {"action", to_variant(value.action)}});
}

template <>
inline Variant to_variant(const skulk_step_times& value) {
  return dictionary({{"sense", to_variant(value.sense)},
                     {"think", to_variant(value.think)},
                     {"arbitrate", to_variant(value.arbitrate)},
                     {"plan", to_variant(value.plan)},
                     {"move", to_variant(value.move)},
                     {"report", to_variant(value.report)}});
}

template <>
inline Variant to_variant(const skulk_load_report& value) {
  return dictionary({{"exact", to_variant(value.exact)}, {"losses", to_list(value.losses, value.loss_count)}});
}

template <>
inline Variant to_variant(const skulk_divergence& value) {
  return dictionary({{"found", to_variant(value.found)},
                     {"tick", to_variant(value.tick)},
                     {"actor", to_variant(value.actor)},
                     {"field", to_variant(value.field)}});
}

template <>
inline Variant to_variant(const skulk_variable_info& value) {
  return dictionary({{"name", to_variant(value.name)},
                     {"type", to_variant(value.type)},
                     {"number", to_variant(value.number)},
                     {"boolean", to_variant(value.boolean)},
                     {"text", to_variant(value.text)},
                     {"points", to_list(value.points, value.point_count)}});
}

template <>
inline Variant to_variant(const skulk_strike_info& value) {
  return dictionary({{"name", to_variant(value.name)},
                     {"damage", to_variant(value.damage)},
                     {"range", to_variant(value.range)},
                     {"windup", to_variant(value.windup)},
                     {"recover", to_variant(value.recover)},
                     {"arc", to_variant(value.arc)},
                     {"hits_all", to_variant(value.hits_all)},
                     {"push", to_variant(value.push)},
                     {"signal", to_variant(value.signal)},
                     {"friendly_fire", to_variant(value.friendly_fire)},
                     {"speed", to_variant(value.speed)},
                     {"radius", to_variant(value.radius)},
                     {"lead", to_variant(value.lead)},
                     {"spread", to_variant(value.spread)},
                     {"count", to_variant(value.count)},
                     {"gravity", to_variant(value.gravity)},
                     {"blast", to_variant(value.blast)},
                     {"by_host", to_variant(value.by_host)},
                     {"computed", to_list(value.computed, value.computed_count)}});
}

template <>
inline Variant to_variant(const skulk_cone_info& value) {
  return dictionary({{"range", to_variant(value.range)}, {"fov", to_variant(value.fov)}});
}

template <>
inline Variant to_variant(const skulk_kind_info& value) {
  return dictionary({{"name", to_variant(value.name)},
                     {"team", to_variant(value.team)},
                     {"variables", to_list(value.variables, value.variable_count)},
                     {"strikes", to_list(value.strikes, value.strike_count)},
                     {"states", to_list(value.states, value.state_count)},
                     {"signals", to_list(value.signals, value.signal_count)},
                     {"cues", to_list(value.cues, value.cue_count)},
                     {"emits", to_list(value.emits, value.emit_count)},
                     {"bodiless", to_variant(value.bodiless)},
                     {"computed", to_list(value.computed, value.computed_count)},
                     {"radius", to_variant(value.radius)},
                     {"height", to_variant(value.height)},
                     {"by_host", to_variant(value.by_host)},
                     {"cones", to_list(value.cones, value.cone_count)}});
}

template <>
inline Variant to_variant(const skulk_action_parameter& value) {
  return dictionary({{"name", to_variant(value.name)}, {"type", to_variant(value.type)}});
}

template <>
inline Variant to_variant(const skulk_action_info& value) {
  return dictionary(
      {{"name", to_variant(value.name)}, {"parameters", to_list(value.parameters, value.parameter_count)}});
}

template <>
inline Variant to_variant(const skulk_named_actor_info& value) {
  return dictionary({{"name", to_variant(value.name)},
                     {"kind", to_variant(value.kind)},
                     {"position", to_variant(value.position)},
                     {"squad", to_variant(value.squad)}});
}

template <>
inline Variant to_variant(const skulk_mark_info& value) {
  return dictionary({{"name", to_variant(value.name)},
                     {"position", to_variant(value.position)},
                     {"radius", to_variant(value.radius)}});
}

template <>
inline Variant to_variant(const skulk_gate_info& value) {
  return dictionary({{"name", to_variant(value.name)}, {"open", to_variant(value.open)}});
}

template <>
inline Variant to_variant(const skulk_spawner_info& value) {
  return dictionary({{"name", to_variant(value.name)},
                     {"kind", to_variant(value.kind)},
                     {"position", to_variant(value.position)},
                     {"kinds", to_list(value.kinds, value.kind_count)},
                     {"squad", to_variant(value.squad)}});
}

template <>
inline Variant to_variant(const skulk_squad_info& value) {
  return dictionary({{"name", to_variant(value.name)}, {"variables", to_list(value.variables, value.variable_count)}});
}

template <>
inline Variant to_variant(const skulk_scene_info& value) {
  return dictionary({{"kinds", to_list(value.kinds, value.kind_count)},
                     {"actions", to_list(value.actions, value.action_count)},
                     {"signals", to_list(value.signals, value.signal_count)},
                     {"cues", to_list(value.cues, value.cue_count)},
                     {"emits", to_list(value.emits, value.emit_count)},
                     {"actors", to_list(value.actors, value.actor_count)},
                     {"marks", to_list(value.marks, value.mark_count)},
                     {"gates", to_list(value.gates, value.gate_count)},
                     {"spawners", to_list(value.spawners, value.spawner_count)},
                     {"globals", to_list(value.globals, value.global_count)},
                     {"squads", to_list(value.squads, value.squad_count)}});
}

// End of generated code.

}  // namespace skulk::godot
