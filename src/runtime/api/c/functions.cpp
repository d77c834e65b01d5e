// The functions of <skulk/skulk.h>.
#include "runtime/api/c/by_hand.hpp"
#include "runtime/api/c/conversions.hpp"
#include "runtime/api/c/owned.hpp"

using namespace skulk;
using namespace skulk::c;

namespace {

// Generated from bindings/api.yaml: conversions.

skulk_variable_info convert_variable_info(const VariableInfo& from, Arena& /*arena*/) {
  return {from.name.c_str(), static_cast<uint32_t>(from.type),
          from.number,       from.boolean,
          from.text.c_str(), view_as<skulk_vec3>(from.points.data(), from.points.size()).data(),
          from.points.size()};
}

skulk_strike_info convert_strike_info(const StrikeInfo& from, Arena& arena) {
  return {from.name.c_str(),
          from.damage,
          from.range,
          from.windup,
          from.recover,
          from.arc,
          from.hits_all,
          from.push,
          from.signal.c_str(),
          from.friendly_fire,
          from.speed,
          from.radius,
          from.lead,
          from.spread,
          from.count,
          from.gravity,
          from.blast,
          from.by_host,
          arena.texts(from.computed),
          from.computed.size()};
}

skulk_cone_info convert_cone_info(const ConeInfo& from, Arena& /*arena*/) { return {from.range, from.fov}; }

skulk_kind_info convert_kind_info(const KindInfo& from, Arena& arena) {
  return {from.name.c_str(),
          from.team.c_str(),
          arena.list(from.variables, convert_variable_info),
          from.variables.size(),
          arena.list(from.strikes, convert_strike_info),
          from.strikes.size(),
          arena.texts(from.states),
          from.states.size(),
          arena.texts(from.signals),
          from.signals.size(),
          arena.texts(from.cues),
          from.cues.size(),
          arena.texts(from.emits),
          from.emits.size(),
          from.bodiless,
          arena.texts(from.computed),
          from.computed.size(),
          from.radius,
          from.height,
          from.by_host,
          arena.list(from.cones, convert_cone_info),
          from.cones.size()};
}

skulk_action_parameter convert_action_parameter(const ActionParameter& from, Arena& /*arena*/) {
  return {from.name.c_str(), static_cast<uint32_t>(from.type)};
}

skulk_action_info convert_action_info(const ActionInfo& from, Arena& arena) {
  return {from.name.c_str(), arena.list(from.parameters, convert_action_parameter), from.parameters.size()};
}

skulk_named_actor_info convert_named_actor_info(const NamedActorInfo& from, Arena& /*arena*/) {
  return {from.name.c_str(), from.kind, std::bit_cast<skulk_vec3>(from.position), from.squad.c_str()};
}

skulk_mark_info convert_mark_info(const MarkInfo& from, Arena& /*arena*/) {
  return {from.name.c_str(), std::bit_cast<skulk_vec3>(from.position), from.radius};
}

skulk_gate_info convert_gate_info(const GateInfo& from, Arena& /*arena*/) { return {from.name.c_str(), from.open}; }

skulk_spawner_info convert_spawner_info(const SpawnerInfo& from, Arena& /*arena*/) {
  return {from.name.c_str(), from.kind,         std::bit_cast<skulk_vec3>(from.position),
          from.kinds.data(), from.kinds.size(), from.squad.c_str()};
}

skulk_squad_info convert_squad_info(const SquadInfo& from, Arena& arena) {
  return {from.name.c_str(), arena.list(from.variables, convert_variable_info), from.variables.size()};
}

skulk_scene_info convert_scene_info(const SceneInfo& from, Arena& arena) {
  return {arena.list(from.kinds, convert_kind_info),
          from.kinds.size(),
          arena.list(from.actions, convert_action_info),
          from.actions.size(),
          arena.texts(from.signals),
          from.signals.size(),
          arena.texts(from.cues),
          from.cues.size(),
          arena.texts(from.emits),
          from.emits.size(),
          arena.list(from.actors, convert_named_actor_info),
          from.actors.size(),
          arena.list(from.marks, convert_mark_info),
          from.marks.size(),
          arena.list(from.gates, convert_gate_info),
          from.gates.size(),
          arena.list(from.spawners, convert_spawner_info),
          from.spawners.size(),
          arena.list(from.globals, convert_variable_info),
          from.globals.size(),
          arena.list(from.squads, convert_squad_info),
          from.squads.size()};
}

// End of generated code.

}  // namespace

// Generated from bindings/api.yaml: functions.

const char* skulk_version(void) { return version(); }

const skulk_error* skulk_set_allocator(skulk_allocate_memory allocate, skulk_free_memory free, void* user) {
  return attempt(__func__, {}, [&]() -> Status { return by_hand::library_set_allocator(allocate, free, user); });
}

const uint8_t* skulk_bytes_data(const skulk_bytes* bytes) { return bytes ? by_hand::bytes_data(bytes) : nullptr; }

size_t skulk_bytes_size(const skulk_bytes* bytes) { return bytes ? by_hand::bytes_size(bytes) : 0; }

const skulk_error* skulk_pack_load(const uint8_t* bytes, size_t size, skulk_pack** pack) {
  return attempt(__func__, {array(bytes, size), pack}, [&]() -> Status {
    return with(Pack::load(view_as<std::uint8_t>(bytes, size)), [&](auto given) { *pack = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_pack_load_file(const char* path, skulk_pack** pack) {
  return attempt(__func__, {path, pack}, [&]() -> Status {
    return with(Pack::load_file(path), [&](auto given) { *pack = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_pack_save(const skulk_pack* pack, skulk_bytes** bytes) {
  return attempt(__func__, {pack, bytes}, [&]() -> Status {
    return with(to_cpp(*pack).save(), [&](auto given) { *bytes = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_pack_with_navmesh(const skulk_pack* pack, const skulk_navmesh_def* navmesh,
                                           skulk_pack** result) {
  return attempt(__func__, {pack, navmesh, result}, [&]() -> Status {
    const auto read_navmesh = from_c(navmesh);
    if (!read_navmesh) return read_navmesh.error();
    return with(to_cpp(*pack).with_navmesh(*read_navmesh), [&](auto given) { *result = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_pack_with_tiles(const skulk_pack* pack, skulk_vec3 corner, const char* rows,
                                         skulk_pack** result) {
  return attempt(__func__, {pack, rows, result}, [&]() -> Status {
    return with(to_cpp(*pack).with_tiles(to_cpp(corner), rows), [&](auto given) { *result = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_pack_with_area(const skulk_pack* pack, const char* name, float cost,
                                        const skulk_navmesh_def* floor, skulk_pack** result) {
  return attempt(__func__, {pack, name, floor, result}, [&]() -> Status {
    const auto read_floor = from_c(floor);
    if (!read_floor) return read_floor.error();
    return with(to_cpp(*pack).with_area(name, cost, *read_floor),
                [&](auto given) { *result = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_pack_with_mark(const skulk_pack* pack, const char* name, const skulk_vec3* points,
                                        size_t count, skulk_pack** result) {
  return attempt(__func__, {pack, name, array(points, count), result}, [&]() -> Status {
    return with(to_cpp(*pack).with_mark(name, view_as<Vec3>(points, count)),
                [&](auto given) { *result = to_c(std::move(given)); });
  });
}

bool skulk_pack_has_level(const skulk_pack* pack) { return pack && to_cpp(*pack).has_level(); }

bool skulk_pack_is_3d(const skulk_pack* pack) { return pack && to_cpp(*pack).is_3d(); }

uint32_t skulk_pack_tick_rate(const skulk_pack* pack) { return pack ? to_cpp(*pack).tick_rate() : 0; }

const skulk_error* skulk_pack_info(const skulk_pack* pack, skulk_scene_info** info) {
  return attempt(__func__, {pack, info}, [&]() -> Status {
    return with(to_cpp(*pack).info(), [&](auto given) { *info = own(std::move(given), convert_scene_info); });
  });
}

uint32_t skulk_pack_kind_count(const skulk_pack* pack) { return pack ? by_hand::pack_kind_count(pack) : 0; }

const char* skulk_pack_kind(const skulk_pack* pack, uint32_t index) {
  return pack ? by_hand::pack_kind(pack, index) : nullptr;
}

const skulk_error* skulk_snapshot_create(skulk_snapshot** snapshot) {
  return attempt(__func__, {snapshot}, [&]() -> Status { return by_hand::snapshot_create(snapshot); });
}

const skulk_error* skulk_world_create(const skulk_pack* pack, const skulk_world_def* def, skulk_world** world) {
  return attempt(__func__, {pack, world}, [&]() -> Status { return by_hand::world_create(pack, def, world); });
}

const skulk_error* skulk_world_step(skulk_world* world) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).step(); });
}

const skulk_error* skulk_world_advance(skulk_world* world, float seconds) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).advance(seconds); });
}

const skulk_error* skulk_world_add_time(skulk_world* world, float seconds, uint32_t* due_ticks) {
  return attempt(__func__, {world, due_ticks}, [&]() -> Status {
    return with(to_cpp(*world).add_time(seconds), [&](auto given) { *due_ticks = given; });
  });
}

const skulk_error* skulk_world_begin_step(skulk_world* world, const skulk_ray** rays, size_t* count) {
  return attempt(__func__, {world, rays, count}, [&]() -> Status {
    return with(to_cpp(*world).begin_step(), [&](auto given) { lend(given, rays, count); });
  });
}

const skulk_error* skulk_world_end_step(skulk_world* world, const uint8_t* clear, size_t count) {
  return attempt(__func__, {world, array(clear, count)},
                 [&]() -> Status { return to_cpp(*world).end_step(view_as<std::uint8_t>(clear, count)); });
}

uint32_t skulk_world_tick(const skulk_world* world) { return world ? to_cpp(*world).tick() : 0; }

const skulk_error* skulk_world_pack(const skulk_world* world, skulk_pack** pack) {
  return attempt(__func__, {world, pack}, [&]() -> Status {
    return with(to_cpp(*world).pack(), [&](auto given) { *pack = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_world_events(const skulk_world* world, const skulk_event** events, size_t* count) {
  return attempt(__func__, {world, events, count}, [&]() -> Status {
    return with(to_cpp(*world).events(), [&](auto given) { keep(*world, given, events, count); });
  });
}

const skulk_error* skulk_world_poses(const skulk_world* world, const skulk_pose** poses, size_t* count) {
  return attempt(__func__, {world, poses, count}, [&]() -> Status {
    return with(to_cpp(*world).poses(), [&](auto given) { lend(given, poses, count); });
  });
}

const skulk_error* skulk_world_projectiles(const skulk_world* world, const skulk_projectile_pose** projectiles,
                                           size_t* count) {
  return attempt(__func__, {world, projectiles, count}, [&]() -> Status {
    return with(to_cpp(*world).projectiles(), [&](auto given) { lend(given, projectiles, count); });
  });
}

const skulk_error* skulk_world_actors(const skulk_world* world, const skulk_actor_id** actors, size_t* count) {
  return attempt(__func__, {world, actors, count}, [&]() -> Status {
    return with(to_cpp(*world).actors(), [&](auto given) { lend(given, actors, count); });
  });
}

const skulk_error* skulk_world_info(const skulk_world* world, skulk_actor_id actor, skulk_actor_info* info) {
  return attempt(__func__, {world, info}, [&]() -> Status {
    return with(to_cpp(*world).info(to_cpp(actor)), [&](auto given) { *info = to_c(given); });
  });
}

const skulk_error* skulk_world_top_speed(const skulk_world* world, skulk_actor_id actor, float* speed) {
  return attempt(__func__, {world, speed}, [&]() -> Status {
    return with(to_cpp(*world).top_speed(to_cpp(actor)), [&](auto given) { *speed = given; });
  });
}

const skulk_error* skulk_world_var(const skulk_world* world, skulk_actor_id actor, const char* name,
                                   skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&]() -> Status {
    return with(to_cpp(*world).var(to_cpp(actor), name), [&](auto given) { *value = to_c(given); });
  });
}

const skulk_error* skulk_world_global(const skulk_world* world, const char* name, skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&]() -> Status {
    return with(to_cpp(*world).global(name), [&](auto given) { *value = to_c(given); });
  });
}

const skulk_error* skulk_world_awareness(const skulk_world* world, skulk_actor_id actor, skulk_actor_id other,
                                         float* awareness) {
  return attempt(__func__, {world, awareness}, [&]() -> Status {
    return with(to_cpp(*world).awareness(to_cpp(actor), to_cpp(other)), [&](auto given) { *awareness = given; });
  });
}

const skulk_error* skulk_world_name(const skulk_world* world, skulk_actor_id actor, const char** name) {
  return attempt(__func__, {world, name}, [&]() -> Status {
    return with(to_cpp(*world).name(to_cpp(actor)), [&](auto given) { keep(*world, std::move(given), name); });
  });
}

const skulk_error* skulk_world_find(const skulk_world* world, const char* name, skulk_actor_id* actor) {
  return attempt(__func__, {world, name, actor}, [&]() -> Status {
    return with(to_cpp(*world).find(name), [&](auto given) { *actor = to_c(given); });
  });
}

const skulk_error* skulk_world_find_link(const skulk_world* world, const char* name, skulk_link_id* link) {
  return attempt(__func__, {world, name, link}, [&]() -> Status {
    return with(to_cpp(*world).find_link(name), [&](auto given) { *link = static_cast<skulk_link_id>(given); });
  });
}

const skulk_error* skulk_world_find_squad(const skulk_world* world, const char* name, skulk_squad_id* squad) {
  return attempt(__func__, {world, name, squad}, [&]() -> Status {
    return with(to_cpp(*world).find_squad(name), [&](auto given) { *squad = to_c(given); });
  });
}

const skulk_error* skulk_world_squad_of(const skulk_world* world, skulk_actor_id actor, skulk_squad_id* squad) {
  return attempt(__func__, {world, squad}, [&]() -> Status {
    return with(to_cpp(*world).squad_of(to_cpp(actor)), [&](auto given) { *squad = to_c(given); });
  });
}

const skulk_error* skulk_world_squad_members(const skulk_world* world, skulk_squad_id squad,
                                             const skulk_actor_id** members, size_t* count) {
  return attempt(__func__, {world, members, count}, [&]() -> Status {
    return with(to_cpp(*world).squad_members(to_cpp(squad)), [&](auto given) { lend(given, members, count); });
  });
}

const skulk_error* skulk_world_squad_leader(const skulk_world* world, skulk_squad_id squad, skulk_actor_id* leader) {
  return attempt(__func__, {world, leader}, [&]() -> Status {
    return with(to_cpp(*world).squad_leader(to_cpp(squad)), [&](auto given) { *leader = to_c(given); });
  });
}

const skulk_error* skulk_world_squad_var(const skulk_world* world, skulk_squad_id squad, const char* name,
                                         skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&]() -> Status {
    return with(to_cpp(*world).squad_var(to_cpp(squad), name), [&](auto given) { *value = to_c(given); });
  });
}

const skulk_error* skulk_world_mark(const skulk_world* world, const char* name, skulk_vec3* position) {
  return attempt(__func__, {world, name, position}, [&]() -> Status {
    return with(to_cpp(*world).mark(name), [&](auto given) { *position = to_c(given); });
  });
}

const skulk_error* skulk_world_nearest(const skulk_world* world, const char* kind, skulk_vec3 point,
                                       skulk_vec3* nearest) {
  return attempt(__func__, {world, kind, nearest}, [&]() -> Status {
    return with(to_cpp(*world).nearest(kind, to_cpp(point)), [&](auto given) { *nearest = to_c(given); });
  });
}

const skulk_error* skulk_world_path(const skulk_world* world, const char* kind, skulk_vec3 from, skulk_vec3 to,
                                    const skulk_vec3** points, size_t* count) {
  return attempt(__func__, {world, kind, points, count}, [&]() -> Status {
    return with(to_cpp(*world).path(kind, to_cpp(from), to_cpp(to)), [&](auto given) { lend(given, points, count); });
  });
}

const skulk_error* skulk_world_raycast(const skulk_world* world, skulk_vec3 from, skulk_vec3 to, skulk_ray_hit* hit) {
  return attempt(__func__, {world, hit}, [&]() -> Status {
    return with(to_cpp(*world).raycast(to_cpp(from), to_cpp(to)), [&](auto given) { *hit = to_c(given); });
  });
}

const skulk_error* skulk_world_draw(const skulk_world* world, const skulk_debug_draw* draw, uint32_t overlays,
                                    skulk_actor_id only) {
  return attempt(__func__, {world, draw}, [&]() -> Status { return by_hand::world_draw(world, draw, overlays, only); });
}

const skulk_error* skulk_world_times(const skulk_world* world, skulk_step_times* times) {
  return attempt(__func__, {world, times},
                 [&]() -> Status { return with(to_cpp(*world).times(), [&](auto given) { *times = to_c(given); }); });
}

const skulk_error* skulk_world_hash(const skulk_world* world, uint64_t* hash) {
  return attempt(__func__, {world, hash},
                 [&]() -> Status { return with(to_cpp(*world).hash(), [&](auto given) { *hash = given; }); });
}

const skulk_error* skulk_world_spawn(skulk_world* world, const skulk_spawn_def* def, skulk_actor_id* actor) {
  return attempt(__func__, {world, def, actor}, [&]() -> Status { return by_hand::world_spawn(world, def, actor); });
}

const skulk_error* skulk_world_despawn(skulk_world* world, skulk_actor_id actor) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).despawn(to_cpp(actor)); });
}

const skulk_error* skulk_world_teleport(skulk_world* world, skulk_actor_id actor, skulk_vec3 position) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).teleport(to_cpp(actor), to_cpp(position)); });
}

const skulk_error* skulk_world_set_position(skulk_world* world, skulk_actor_id actor, skulk_vec3 position) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).set_position(to_cpp(actor), to_cpp(position)); });
}

const skulk_error* skulk_world_set_view(skulk_world* world, skulk_actor_id actor, float facing, float pitch) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).set_view(to_cpp(actor), facing, pitch); });
}

const skulk_error* skulk_world_steer(skulk_world* world, skulk_actor_id actor, const skulk_vec3* velocity) {
  return attempt(__func__, {world}, [&]() -> Status {
    return to_cpp(*world).steer(to_cpp(actor), velocity ? std::optional(to_cpp(*velocity)) : std::nullopt);
  });
}

const skulk_error* skulk_world_set_var(skulk_world* world, skulk_actor_id actor, const char* name,
                                       const skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&]() -> Status {
    const auto read_value = from_c(value);
    if (!read_value) return read_value.error();
    return to_cpp(*world).set_var(to_cpp(actor), name, *read_value);
  });
}

const skulk_error* skulk_world_set_target(skulk_world* world, skulk_actor_id actor, skulk_actor_id target) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).set_target(to_cpp(actor), to_cpp(target)); });
}

const skulk_error* skulk_world_signal(skulk_world* world, skulk_actor_id actor, const char* name, skulk_actor_id sender,
                                      float amount) {
  return attempt(__func__, {world, name},
                 [&]() -> Status { return to_cpp(*world).signal(to_cpp(actor), name, to_cpp(sender), amount); });
}

const skulk_error* skulk_world_noise(skulk_world* world, skulk_vec3 position, float range, skulk_actor_id source) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).noise(to_cpp(position), range, to_cpp(source)); });
}

const skulk_error* skulk_world_damage(skulk_world* world, skulk_actor_id actor, float amount, skulk_actor_id source) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).damage(to_cpp(actor), amount, to_cpp(source)); });
}

const skulk_error* skulk_world_set_health(skulk_world* world, skulk_actor_id actor, float health) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).set_health(to_cpp(actor), health); });
}

const skulk_error* skulk_world_finish(skulk_world* world, skulk_ticket ticket, bool success) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).finish(to_cpp(ticket), success); });
}

const skulk_error* skulk_world_set_gate(skulk_world* world, const char* name, bool open) {
  return attempt(__func__, {world, name}, [&]() -> Status { return to_cpp(*world).set_gate(name, open); });
}

const skulk_error* skulk_world_add_disc(skulk_world* world, skulk_vec3 centre, float radius, skulk_disc_id* disc) {
  return attempt(__func__, {world, disc}, [&]() -> Status {
    return with(to_cpp(*world).add_disc(to_cpp(centre), radius),
                [&](auto given) { *disc = static_cast<skulk_disc_id>(given); });
  });
}

const skulk_error* skulk_world_remove_disc(skulk_world* world, skulk_disc_id disc) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).remove_disc(static_cast<DiscId>(disc)); });
}

const skulk_error* skulk_world_set_focus(skulk_world* world, const skulk_vec3* places, size_t count) {
  return attempt(__func__, {world, array(places, count)},
                 [&]() -> Status { return to_cpp(*world).set_focus(view_as<Vec3>(places, count)); });
}

const skulk_error* skulk_world_set_global(skulk_world* world, const char* name, const skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&]() -> Status {
    const auto read_value = from_c(value);
    if (!read_value) return read_value.error();
    return to_cpp(*world).set_global(name, *read_value);
  });
}

const skulk_error* skulk_world_strike(skulk_world* world, skulk_actor_id actor, const char* name, skulk_actor_id target,
                                      const skulk_vec3* at) {
  return attempt(__func__, {world, name}, [&]() -> Status {
    return to_cpp(*world).strike(to_cpp(actor), name, to_cpp(target), at ? std::optional(to_cpp(*at)) : std::nullopt);
  });
}

const skulk_error* skulk_world_impact(skulk_world* world, skulk_ticket ticket, skulk_vec3 position,
                                      skulk_actor_id body) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).impact(to_cpp(ticket), to_cpp(position), to_cpp(body)); });
}

const skulk_error* skulk_world_push(skulk_world* world, skulk_actor_id actor, skulk_vec3 way) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).push(to_cpp(actor), to_cpp(way)); });
}

const skulk_error* skulk_world_add_squad(skulk_world* world, const char* like, skulk_squad_id* squad) {
  return attempt(__func__, {world, like, squad}, [&]() -> Status {
    return with(to_cpp(*world).add_squad(like), [&](auto given) { *squad = to_c(given); });
  });
}

const skulk_error* skulk_world_remove_squad(skulk_world* world, skulk_squad_id squad) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).remove_squad(to_cpp(squad)); });
}

const skulk_error* skulk_world_set_squad(skulk_world* world, skulk_actor_id actor, skulk_squad_id squad) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).set_squad(to_cpp(actor), to_cpp(squad)); });
}

const skulk_error* skulk_world_set_squad_var(skulk_world* world, skulk_squad_id squad, const char* name,
                                             const skulk_value* value) {
  return attempt(__func__, {world, name, value}, [&]() -> Status {
    const auto read_value = from_c(value);
    if (!read_value) return read_value.error();
    return to_cpp(*world).set_squad_var(to_cpp(squad), name, *read_value);
  });
}

const skulk_error* skulk_world_add_obstacle(skulk_world* world, const skulk_obstacle_def* def,
                                            skulk_obstacle_id* obstacle) {
  return attempt(__func__, {world, def, obstacle}, [&]() -> Status {
    const auto read_def = from_c(def);
    if (!read_def) return read_def.error();
    return with(to_cpp(*world).add_obstacle(*read_def),
                [&](auto given) { *obstacle = static_cast<skulk_obstacle_id>(given); });
  });
}

const skulk_error* skulk_world_move_obstacle(skulk_world* world, skulk_obstacle_id obstacle, skulk_vec3 position,
                                             float facing) {
  return attempt(__func__, {world}, [&]() -> Status {
    return to_cpp(*world).move_obstacle(static_cast<ObstacleId>(obstacle), to_cpp(position), facing);
  });
}

const skulk_error* skulk_world_remove_obstacle(skulk_world* world, skulk_obstacle_id obstacle) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).remove_obstacle(static_cast<ObstacleId>(obstacle)); });
}

const skulk_error* skulk_world_set_tiles(skulk_world* world, skulk_vec3 corner, const char* rows) {
  return attempt(__func__, {world, rows}, [&]() -> Status { return to_cpp(*world).set_tiles(to_cpp(corner), rows); });
}

const skulk_error* skulk_world_add_chunk(skulk_world* world, const skulk_navmesh_def* chunk, skulk_vec3 replaces_low,
                                         skulk_vec3 replaces_high, skulk_chunk_id* id) {
  return attempt(__func__, {world, chunk, id}, [&]() -> Status {
    const auto read_chunk = from_c(chunk);
    if (!read_chunk) return read_chunk.error();
    return with(to_cpp(*world).add_chunk(*read_chunk, to_cpp(replaces_low), to_cpp(replaces_high)),
                [&](auto given) { *id = static_cast<skulk_chunk_id>(given); });
  });
}

const skulk_error* skulk_world_remove_chunk(skulk_world* world, skulk_chunk_id chunk) {
  return attempt(__func__, {world},
                 [&]() -> Status { return to_cpp(*world).remove_chunk(static_cast<ChunkId>(chunk)); });
}

const skulk_error* skulk_world_add_link(skulk_world* world, const skulk_link_def* def, skulk_link_id* link) {
  return attempt(__func__, {world, def, link}, [&]() -> Status {
    const auto read_def = from_c(def);
    if (!read_def) return read_def.error();
    return with(to_cpp(*world).add_link(*read_def), [&](auto given) { *link = static_cast<skulk_link_id>(given); });
  });
}

const skulk_error* skulk_world_remove_link(skulk_world* world, skulk_link_id link) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).remove_link(static_cast<LinkId>(link)); });
}

const skulk_error* skulk_world_set_link(skulk_world* world, skulk_link_id link, bool on) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).set_link(static_cast<LinkId>(link), on); });
}

const skulk_error* skulk_world_set_handler(skulk_world* world, const char* action, skulk_action_handler handler,
                                           void* user) {
  return attempt(__func__, {world, action},
                 [&]() -> Status { return by_hand::world_set_handler(world, action, handler, user); });
}

const skulk_error* skulk_world_save(const skulk_world* world, skulk_bytes** bytes) {
  return attempt(__func__, {world, bytes}, [&]() -> Status {
    return with(to_cpp(*world).save(), [&](auto given) { *bytes = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_world_load(skulk_world* world, const uint8_t* bytes, size_t size, skulk_load_report* report) {
  return attempt(__func__, {world, array(bytes, size)}, [&]() -> Status {
    return with(to_cpp(*world).load(view_as<std::uint8_t>(bytes, size)),
                [&](auto given) { keep(*world, std::move(given), report); });
  });
}

const skulk_error* skulk_world_reload(skulk_world* world, const skulk_pack* pack, skulk_load_report* report) {
  return attempt(__func__, {world, pack}, [&]() -> Status {
    return with(to_cpp(*world).reload(to_cpp(*pack)), [&](auto given) { keep(*world, std::move(given), report); });
  });
}

const skulk_error* skulk_world_snapshot(const skulk_world* world, skulk_snapshot* snapshot) {
  return attempt(__func__, {world, snapshot}, [&]() -> Status { return to_cpp(*world).snapshot(to_cpp(*snapshot)); });
}

const skulk_error* skulk_world_restore(skulk_world* world, const skulk_snapshot* snapshot) {
  return attempt(__func__, {world, snapshot}, [&]() -> Status { return to_cpp(*world).restore(to_cpp(*snapshot)); });
}

const skulk_error* skulk_world_record(skulk_world* world, const char* path) {
  return attempt(__func__, {world, path}, [&]() -> Status { return to_cpp(*world).record(path); });
}

const skulk_error* skulk_world_record_to(skulk_world* world, skulk_write_bytes write, void* user) {
  return attempt(__func__, {world}, [&]() -> Status { return by_hand::world_record_to(world, write, user); });
}

const skulk_error* skulk_world_stop_recording(skulk_world* world) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).stop_recording(); });
}

const skulk_error* skulk_world_inspect(skulk_world* world, const char* folder) {
  return attempt(__func__, {world, folder}, [&]() -> Status { return to_cpp(*world).inspect(folder); });
}

const skulk_error* skulk_world_stop_inspecting(skulk_world* world) {
  return attempt(__func__, {world}, [&]() -> Status { return to_cpp(*world).stop_inspecting(); });
}

const skulk_error* skulk_replay_load(const uint8_t* bytes, size_t size, skulk_replay** replay) {
  return attempt(__func__, {array(bytes, size), replay}, [&]() -> Status {
    return with(Replay::load(view_as<std::uint8_t>(bytes, size)),
                [&](auto given) { *replay = to_c(std::move(given)); });
  });
}

const skulk_error* skulk_replay_load_file(const char* path, skulk_replay** replay) {
  return attempt(__func__, {path, replay}, [&]() -> Status {
    return with(Replay::load_file(path), [&](auto given) { *replay = to_c(std::move(given)); });
  });
}

uint32_t skulk_replay_first_tick(const skulk_replay* replay) { return replay ? to_cpp(*replay).first_tick() : 0; }

uint32_t skulk_replay_last_tick(const skulk_replay* replay) { return replay ? to_cpp(*replay).last_tick() : 0; }

uint32_t skulk_replay_tick(const skulk_replay* replay) { return replay ? to_cpp(*replay).tick() : 0; }

bool skulk_replay_is_whole(const skulk_replay* replay) { return replay && to_cpp(*replay).is_whole(); }

bool skulk_replay_is_exact(const skulk_replay* replay) { return replay && to_cpp(*replay).is_exact(); }

const skulk_world* skulk_replay_world(const skulk_replay* replay) {
  return replay ? by_hand::replay_world(replay) : nullptr;
}

const skulk_error* skulk_replay_step(skulk_replay* replay) {
  return attempt(__func__, {replay}, [&]() -> Status { return to_cpp(*replay).step(); });
}

const skulk_error* skulk_replay_seek(skulk_replay* replay, uint32_t tick) {
  return attempt(__func__, {replay}, [&]() -> Status { return to_cpp(*replay).seek(tick); });
}

const skulk_error* skulk_replay_verify(skulk_replay* replay, skulk_divergence* divergence) {
  return attempt(__func__, {replay, divergence}, [&]() -> Status {
    return with(to_cpp(*replay).verify(), [&](auto given) { keep(*replay, std::move(given), divergence); });
  });
}

void skulk_bytes_destroy(skulk_bytes* bytes) { delete bytes; }

void skulk_pack_destroy(skulk_pack* pack) { delete pack; }

void skulk_world_destroy(skulk_world* world) { delete world; }

void skulk_snapshot_destroy(skulk_snapshot* snapshot) { delete snapshot; }

void skulk_replay_destroy(skulk_replay* replay) { delete replay; }

void skulk_scene_info_destroy(skulk_scene_info* scene_info) {
  delete static_cast<Owned<skulk_scene_info>*>(scene_info);
}

// End of generated code.
