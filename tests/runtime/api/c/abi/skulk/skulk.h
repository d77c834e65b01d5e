/* The runtime in C99. Each call does what its namesake in the C++ headers does.
 *
 * - A call that can fail returns null for success, or an error that lasts until the thread's next failing call.
 * - Texts are UTF-8 and end in a zero byte. A null pointer is an error, unless it is said to be allowed or its count is
 *   0. Calls that cannot fail give 0 for a null handle.
 * - Whatever comes back through a pointer to a handle is the caller's to destroy. Arrays and texts are lent.
 * - Start every `_def` from its `skulk_default_` function. That sets `size`, by which later versions know the fields
 *   that the caller has. */
#ifndef SKULK_SKULK_H
#define SKULK_SKULK_H

#include "skulk/c_types.h"
#include "skulk/export.h"

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(modernize-use-nullptr): C has none. */

typedef struct skulk_bytes skulk_bytes;
typedef struct skulk_pack skulk_pack;
typedef struct skulk_world skulk_world;
typedef struct skulk_snapshot skulk_snapshot;
typedef struct skulk_replay skulk_replay;

/* Such as "1.2.3". */
SKULK_API const char* skulk_version(void);

SKULK_API const uint8_t* skulk_bytes_data(const skulk_bytes* bytes);
SKULK_API size_t skulk_bytes_size(const skulk_bytes* bytes);
SKULK_API void skulk_bytes_destroy(skulk_bytes* bytes);

/* Packs. One may be shared between threads, and destroyed while worlds still run it. */

typedef struct skulk_navmesh_def {
  uint32_t size;
  bool is_3d;
  const skulk_vec3* vertices;
  size_t vertex_count;
  const uint32_t* triangles; /* Three indices each, in either winding. */
  size_t index_count;
} skulk_navmesh_def;

static inline skulk_navmesh_def skulk_default_navmesh_def(void) {
  const skulk_navmesh_def def = {sizeof(skulk_navmesh_def), true, NULL, 0, NULL, 0};
  return def;
}

SKULK_API const skulk_error* skulk_pack_load(const uint8_t* bytes, size_t size, skulk_pack** pack);
SKULK_API const skulk_error* skulk_pack_load_file(const char* path, skulk_pack** pack);
SKULK_API const skulk_error* skulk_pack_save(const skulk_pack* pack, skulk_bytes** bytes);
SKULK_API const skulk_error* skulk_pack_with_navmesh(const skulk_pack* pack, const skulk_navmesh_def* def,
                                                     skulk_pack** result);
SKULK_API bool skulk_pack_has_level(const skulk_pack* pack);
SKULK_API bool skulk_pack_is_3d(const skulk_pack* pack);
SKULK_API uint32_t skulk_pack_tick_rate(const skulk_pack* pack);
SKULK_API uint32_t skulk_pack_kind_count(const skulk_pack* pack);
/* Null past the last. */
SKULK_API const char* skulk_pack_kind(const skulk_pack* pack, uint32_t index);
SKULK_API void skulk_pack_destroy(skulk_pack* pack);

/* Worlds. Use one from one thread at a time. */

typedef void (*skulk_job)(void* context, uint32_t index);
/* Calls `job(context, i)` once for each i under `count`, on any threads, and returns when all have ended. */
typedef void (*skulk_run_jobs)(void* user, uint32_t count, skulk_job job, void* context);

typedef struct skulk_world_def {
  uint32_t size;
  uint32_t threads; /* 1 to 256, the caller's included. */
  uint32_t reserve;
  uint32_t path_budget; /* 0 for the default. */
  bool stand_ins;
  skulk_run_jobs run_jobs; /* Null: skulk starts its own threads. */
  void* jobs_user;
  uint64_t seed;
} skulk_world_def;

static inline skulk_world_def skulk_default_world_def(void) {
  const skulk_world_def def = {sizeof(skulk_world_def), 1, 0, 0, false, NULL, NULL, 1};
  return def;
}

/* `def` may be null. */
SKULK_API const skulk_error* skulk_world_create(const skulk_pack* pack, const skulk_world_def* def,
                                                skulk_world** world);
SKULK_API void skulk_world_destroy(skulk_world* world);

/* Time. */

SKULK_API const skulk_error* skulk_world_step(skulk_world* world);
SKULK_API const skulk_error* skulk_world_advance(skulk_world* world, float seconds);
SKULK_API const skulk_error* skulk_world_add_time(skulk_world* world, float seconds, uint32_t* due_ticks);
SKULK_API const skulk_error* skulk_world_begin_step(skulk_world* world, const skulk_ray** rays, size_t* count);
/* A non-zero byte for each ray that met nothing. */
SKULK_API const skulk_error* skulk_world_end_step(skulk_world* world, const uint8_t* clear, size_t count);
SKULK_API uint32_t skulk_world_tick(const skulk_world* world);

/* Reading. Events last until the world next steps or loads; anything else that is lent, until the next call on it. */

SKULK_API const skulk_error* skulk_world_pack(const skulk_world* world, skulk_pack** pack);
SKULK_API const skulk_error* skulk_world_events(const skulk_world* world, const skulk_event** events, size_t* count);
SKULK_API const skulk_error* skulk_world_poses(const skulk_world* world, const skulk_pose** poses, size_t* count);
SKULK_API const skulk_error* skulk_world_info(const skulk_world* world, skulk_actor_id actor, skulk_actor_info* info);
SKULK_API const skulk_error* skulk_world_var(const skulk_world* world, skulk_actor_id actor, const char* name,
                                             skulk_value* value);
SKULK_API const skulk_error* skulk_world_name(const skulk_world* world, skulk_actor_id actor, const char** name);
SKULK_API const skulk_error* skulk_world_find(const skulk_world* world, const char* name, skulk_actor_id* actor);
SKULK_API const skulk_error* skulk_world_mark(const skulk_world* world, const char* name, skulk_vec3* position);
SKULK_API const skulk_error* skulk_world_nearest(const skulk_world* world, const char* kind, skulk_vec3 point,
                                                 skulk_vec3* nearest);
/* `count` is 0 if there is no path. */
SKULK_API const skulk_error* skulk_world_path(const skulk_world* world, const char* kind, skulk_vec3 from,
                                              skulk_vec3 to, const skulk_vec3** points, size_t* count);
/* `overlays` combines SKULK_OVERLAY_...; `only` is the null id for all actors. */
SKULK_API const skulk_error* skulk_world_draw(const skulk_world* world, const skulk_debug_draw* draw, uint32_t overlays,
                                              skulk_actor_id only);
SKULK_API const skulk_error* skulk_world_times(const skulk_world* world, skulk_step_times* times);
SKULK_API const skulk_error* skulk_world_hash(const skulk_world* world, uint64_t* hash);

/* Host calls. Each takes effect at once, and the next step reports its events. */

typedef struct skulk_spawn_def {
  uint32_t size;
  skulk_vec3 position;
  float facing;
  float scale;
  const char* kind;
} skulk_spawn_def;

static inline skulk_spawn_def skulk_default_spawn_def(void) {
  const skulk_spawn_def def = {sizeof(skulk_spawn_def), {0, 0, 0}, 0, 1, NULL};
  return def;
}

SKULK_API const skulk_error* skulk_world_spawn(skulk_world* world, const skulk_spawn_def* def, skulk_actor_id* actor);
SKULK_API const skulk_error* skulk_world_despawn(skulk_world* world, skulk_actor_id actor);
SKULK_API const skulk_error* skulk_world_teleport(skulk_world* world, skulk_actor_id actor, skulk_vec3 position);
SKULK_API const skulk_error* skulk_world_set_position(skulk_world* world, skulk_actor_id actor, skulk_vec3 position);
SKULK_API const skulk_error* skulk_world_set_view(skulk_world* world, skulk_actor_id actor, float facing, float pitch);
/* A null `velocity` gives the body back to its brain. */
SKULK_API const skulk_error* skulk_world_steer(skulk_world* world, skulk_actor_id actor, const skulk_vec3* velocity);
SKULK_API const skulk_error* skulk_world_set_var(skulk_world* world, skulk_actor_id actor, const char* name,
                                                 const skulk_value* value);
SKULK_API const skulk_error* skulk_world_set_target(skulk_world* world, skulk_actor_id actor, skulk_actor_id target);
SKULK_API const skulk_error* skulk_world_signal(skulk_world* world, skulk_actor_id actor, const char* name,
                                                skulk_actor_id sender, float amount);
SKULK_API const skulk_error* skulk_world_noise(skulk_world* world, skulk_vec3 position, float range,
                                               skulk_actor_id source);
SKULK_API const skulk_error* skulk_world_damage(skulk_world* world, skulk_actor_id actor, float amount,
                                                skulk_actor_id source);
SKULK_API const skulk_error* skulk_world_set_health(skulk_world* world, skulk_actor_id actor, float health);
SKULK_API const skulk_error* skulk_world_finish(skulk_world* world, skulk_ticket ticket, bool success);
SKULK_API const skulk_error* skulk_world_set_gate(skulk_world* world, const char* name, bool open);
SKULK_API const skulk_error* skulk_world_add_disc(skulk_world* world, skulk_vec3 centre, float radius,
                                                  skulk_disc_id* disc);
SKULK_API const skulk_error* skulk_world_remove_disc(skulk_world* world, skulk_disc_id disc);

/* Gets the `call` event at the start of every tick until it returns other than SKULK_OUTCOME_NONE, or a `cancel`. */
typedef uint32_t (*skulk_action_handler)(void* user, skulk_world* world, const skulk_event* event);
/* A null `handler` ends the handling. */
SKULK_API const skulk_error* skulk_world_set_handler(skulk_world* world, const char* action,
                                                     skulk_action_handler handler, void* user);

/* Saving. A call that fails leaves the world as it was. `report` may be null. */

SKULK_API const skulk_error* skulk_world_save(const skulk_world* world, skulk_bytes** bytes);
SKULK_API const skulk_error* skulk_world_load(skulk_world* world, const uint8_t* bytes, size_t size,
                                              skulk_load_report* report);
SKULK_API const skulk_error* skulk_world_reload(skulk_world* world, const skulk_pack* pack, skulk_load_report* report);
SKULK_API const skulk_error* skulk_snapshot_create(skulk_snapshot** snapshot);
SKULK_API void skulk_snapshot_destroy(skulk_snapshot* snapshot);
SKULK_API const skulk_error* skulk_world_snapshot(const skulk_world* world, skulk_snapshot* snapshot);
SKULK_API const skulk_error* skulk_world_restore(skulk_world* world, const skulk_snapshot* snapshot);
SKULK_API const skulk_error* skulk_world_record(skulk_world* world, const char* path);
SKULK_API const skulk_error* skulk_world_stop_recording(skulk_world* world);
/* For development builds: lets `skulk studio SCENE --attach FOLDER` watch and reload. */
SKULK_API const skulk_error* skulk_world_inspect(skulk_world* world, const char* folder);
SKULK_API const skulk_error* skulk_world_stop_inspecting(skulk_world* world);

/* Replays. */

SKULK_API const skulk_error* skulk_replay_load(const uint8_t* bytes, size_t size, skulk_replay** replay);
SKULK_API const skulk_error* skulk_replay_load_file(const char* path, skulk_replay** replay);
SKULK_API uint32_t skulk_replay_first_tick(const skulk_replay* replay);
SKULK_API uint32_t skulk_replay_last_tick(const skulk_replay* replay);
SKULK_API uint32_t skulk_replay_tick(const skulk_replay* replay);
SKULK_API bool skulk_replay_is_whole(const skulk_replay* replay);
SKULK_API bool skulk_replay_is_exact(const skulk_replay* replay);
/* Lent for the replay's whole life. */
SKULK_API const skulk_world* skulk_replay_world(const skulk_replay* replay);
SKULK_API const skulk_error* skulk_replay_step(skulk_replay* replay);
SKULK_API const skulk_error* skulk_replay_seek(skulk_replay* replay, uint32_t tick);
SKULK_API const skulk_error* skulk_replay_verify(skulk_replay* replay, skulk_divergence* divergence);
SKULK_API void skulk_replay_destroy(skulk_replay* replay);

/* NOLINTEND(modernize-use-nullptr) */
#ifdef __cplusplus
}
#endif

#endif
