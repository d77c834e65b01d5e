/* The runtime in C99. Each call does what its namesake in the C++ headers does.
 *
 * - A call that can fail returns null for success, or an error that lasts until the thread's next failing call.
 *   Any of them fails with SKULK_ERROR_LIMIT if memory runs out. Units are metres, seconds and degrees.
 * - Texts are UTF-8 and end in a zero byte. A null pointer is an error, unless it is said to be allowed or its count is
 *   0. Calls that cannot fail give 0 for a null handle.
 * - Whatever comes back through a pointer to a handle is the caller's to destroy. Arrays and texts are lent.
 *   A struct that has a `_destroy` function is the caller's too. Its lists hold pointers, so that later versions can
 * add fields to their items.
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

/* Generated from bindings/api.yaml: definitions. */

/* Triangles that already are a navigation mesh, such as an engine's own. */
typedef struct skulk_navmesh_def {
  uint32_t size;              /* Set by its `skulk_default_` function. */
  bool is_3d;                 /* Whether points are (x, y, z) with y up, and not (x, y). */
  const skulk_vec3* vertices; /* The corners of the triangles. */
  size_t vertex_count;
  const uint32_t* triangles; /* Three indices each, in either winding. */
  size_t index_count;
  float bake_radius;                  /* How far its edge is from the walls, from 0 to 100 m. */
  bool edge_stops_eyes;               /* Whether walls at its edge stop sight, where there is no scenery. */
  const skulk_vec3* scenery_vertices; /* Triangles that stop sight. */
  size_t scenery_vertex_count;
  const uint32_t* scenery_triangles; /* Three indices into `scenery_vertices` each. */
  size_t scenery_index_count;
} skulk_navmesh_def;

static inline skulk_navmesh_def skulk_default_navmesh_def(void) {
  const skulk_navmesh_def def = {sizeof(skulk_navmesh_def), true, NULL, 0, NULL, 0, 0.5F, true, NULL, 0, NULL, 0};
  return def;
}

/* The settings of a new world. */
typedef struct skulk_world_def {
  uint32_t size;           /* Set by its `skulk_default_` function. */
  uint32_t threads;        /* 1 to 256, the caller's included. */
  uint32_t reserve;        /* Make room for this many actors now. */
  uint32_t path_budget;    /* Steps of path search for each tick and 10,000 actors. 0 for the default. */
  bool stand_ins;          /* Run the scene's stand-ins for the game's actions. */
  skulk_run_jobs run_jobs; /* Null: skulk starts its own threads. */
  void* jobs_user;         /* Passed to `run_jobs`. */
  uint64_t seed;           /* Of all random choices. The same seed and input give the same run. */
  /* Get the level ready now for obstacles, tiles, chunks and links, and not at the first change. */
  bool level_changes;
} skulk_world_def;

static inline skulk_world_def skulk_default_world_def(void) {
  const skulk_world_def def = {sizeof(skulk_world_def), 1, 0, 0, false, NULL, NULL, 1, false};
  return def;
}

/* An upright obstacle with a convex outline. */
typedef struct skulk_obstacle_def {
  uint32_t size;        /* Set by its `skulk_default_` function. */
  skulk_vec3 position;  /* Of its base. */
  float facing;         /* In degrees, by which the outline is turned. */
  float height;         /* It blocks the floors that it reaches. A 2D level takes no heed of it. */
  bool stops_eyes;      /* Whether it stops sight, projectiles, flyers and jumps too. */
  skulk_actor_id owner; /* If set, it goes when this actor dies, and those who pass the actor's kind pass it. */
  /* From 3 to 32 corners round `position`, within 100 m of it and in either winding. Their heights do not count. */
  const skulk_vec3* outline;
  size_t corner_count;
} skulk_obstacle_def;

static inline skulk_obstacle_def skulk_default_obstacle_def(void) {
  const skulk_obstacle_def def = {sizeof(skulk_obstacle_def), {0, 0, 0}, 0, 2, false, {0, 0}, NULL, 0};
  return def;
}

/* A way between two distant points. */
typedef struct skulk_link_def {
  uint32_t size;    /* Set by its `skulk_default_` function. */
  skulk_vec3 from;  /* One end. */
  skulk_vec3 to;    /* The other end. */
  bool both_ways;   /* Whether it also leads back. */
  float cost;       /* In metres, on top of its length. */
  const char* call; /* The entry of `actions` that crosses it, or empty. */
  const char* like; /* The name of a link of the level, whose `for` and `call` it takes; or empty. */
} skulk_link_def;

static inline skulk_link_def skulk_default_link_def(void) {
  const skulk_link_def def = {sizeof(skulk_link_def), {0, 0, 0}, {0, 0, 0}, true, 0, NULL, NULL};
  return def;
}

/* An actor to spawn. */
typedef struct skulk_spawn_def {
  uint32_t size;                 /* Set by its `skulk_default_` function. */
  skulk_vec3 position;           /* Of its feet. */
  float facing;                  /* In degrees. */
  float scale;                   /* Of the body's radius and height. Above 0, and at most 100. */
  const char* kind;              /* The name of one of the scene's kinds. */
  const skulk_named_value* vars; /* Start values, in place of the kind's. They are set before it first thinks. */
  size_t var_count;
  /* That of one of the scene's `actors` who is gone, to bring that one back; or empty. It then has that entry's
   * kind, brain, start values and squad, and `kind` may be left out. */
  const char* name;
} skulk_spawn_def;

static inline skulk_spawn_def skulk_default_spawn_def(void) {
  const skulk_spawn_def def = {sizeof(skulk_spawn_def), {0, 0, 0}, 0, 1, NULL, NULL, 0, NULL};
  return def;
}

/* End of generated code. */

/* Generated from bindings/api.yaml: functions. */

/* The library's version, such as "1.2.3". */
SKULK_API const char* skulk_version(void);

/* From now on, all that grows with a world's actors or its level comes from the game's allocator, on any of the
 * world's threads. Names, brains and files still use the standard heap. A block goes back to the allocator that it
 * came from, which must last until then. Give neither function to go back to the standard heap. Call it while no
 * other thread is in skulk. Fails with SKULK_ERROR_INVALID_ARGUMENT if only one function is given. */
SKULK_API const skulk_error* skulk_set_allocator(skulk_allocate_memory allocate, skulk_free_memory free, void* user);

/* Bytes. */

/* The first byte. It is lent until they are destroyed. */
SKULK_API const uint8_t* skulk_bytes_data(const skulk_bytes* bytes);

/* How many bytes there are. */
SKULK_API size_t skulk_bytes_size(const skulk_bytes* bytes);

/* Does nothing for null. */
SKULK_API void skulk_bytes_destroy(skulk_bytes* bytes);

/* Packs. One may be destroyed while worlds still run it. */

/* Opens what `skulk cook` or skulk_pack_save wrote, in this version or any earlier one. The bytes are not needed
 * afterwards. Fails with SKULK_ERROR_BAD_DATA or SKULK_ERROR_NEWER_VERSION. */
SKULK_API const skulk_error* skulk_pack_load(const uint8_t* bytes, size_t size, skulk_pack** pack);

/* As skulk_pack_load, from a file. Fails with SKULK_ERROR_IO if that cannot be read. */
SKULK_API const skulk_error* skulk_pack_load_file(const char* path, skulk_pack** pack);

/* The scene and its baked level, as `skulk cook` writes them. */
SKULK_API const skulk_error* skulk_pack_save(const skulk_pack* pack, skulk_bytes** bytes);

/* The same scene on another level. It touches no world, and so may run on any thread. Give the result to
 * skulk_world_create or skulk_world_reload. If the triangles make no mesh, the error says why. */
SKULK_API const skulk_error* skulk_pack_with_navmesh(const skulk_pack* pack, const skulk_navmesh_def* navmesh,
                                                     skulk_pack** result);

/* The same scene on a 2D level of tiles, each 1 m square, whose lowest x and y are those of `corner`. Rows go
 * towards +y, and are written as for skulk_world_set_tiles, which can change them later. A space, and all outside
 * the rows, is wall. It may run on any thread. Fails with SKULK_ERROR_INVALID_ARGUMENT for another letter, with
 * SKULK_ERROR_BAD_DATA if a body has no room, and with SKULK_ERROR_LIMIT past 2048 tiles a side. */
SKULK_API const skulk_error* skulk_pack_with_tiles(const skulk_pack* pack, skulk_vec3 corner, const char* rows,
                                                   skulk_pack** result);

/* The same scene with an area on the triangles of `floor`, for a game whose own editor paints them. If the scene
 * has an area of that name, it moves there and keeps its costs. Otherwise a metre there counts as `cost` metres,
 * at least 1. The result has no level, so give it one last. Fails with SKULK_ERROR_INVALID_ARGUMENT for an empty
 * name or a lower cost, and as skulk_pack_with_navmesh does. */
SKULK_API const skulk_error* skulk_pack_with_area(const skulk_pack* pack, const char* name, float cost,
                                                  const skulk_navmesh_def* floor, skulk_pack** result);

/* The same scene with one of its marks elsewhere, for a game whose own editor places them. Give one point, or up
 * to 1024 for a route, which begins at the mark's place. Brains, start values, actors and spawners that name the
 * mark follow it. Gates, areas and links are part of the level, and stay. Fails with SKULK_ERROR_UNKNOWN_NAME, and
 * with SKULK_ERROR_INVALID_ARGUMENT if the pack has no level, or for points that are out of range, too few or too
 * many. */
SKULK_API const skulk_error* skulk_pack_with_mark(const skulk_pack* pack, const char* name, const skulk_vec3* points,
                                                  size_t count, skulk_pack** result);

/* False for a scene without `level`, which needs one before a world can run it. */
SKULK_API bool skulk_pack_has_level(const skulk_pack* pack);

/* Whether points are (x, y, z) with y up, and not (x, y). False without a level. */
SKULK_API bool skulk_pack_is_3d(const skulk_pack* pack);

/* Ticks in a second. */
SKULK_API uint32_t skulk_pack_tick_rate(const skulk_pack* pack);

/* Lists the scene's kinds, variables, signals, actions and the like. The result is a copy, which may outlive the
 * pack. It fails only with SKULK_ERROR_LIMIT, if memory runs out. */
SKULK_API const skulk_error* skulk_pack_info(const skulk_pack* pack, skulk_scene_info** info);

/* How many kinds the scene has. */
SKULK_API uint32_t skulk_pack_kind_count(const skulk_pack* pack);

/* A kind's name, lent for the life of this handle. Null past the last. */
SKULK_API const char* skulk_pack_kind(const skulk_pack* pack, uint32_t index);

/* Does nothing for null. */
SKULK_API void skulk_pack_destroy(skulk_pack* pack);

/* Snapshots. */

/* An empty one, for skulk_world_snapshot to fill. */
SKULK_API const skulk_error* skulk_snapshot_create(skulk_snapshot** snapshot);

/* Does nothing for null. */
SKULK_API void skulk_snapshot_destroy(skulk_snapshot* snapshot);

/* Worlds. */

/* A world at tick 0, with the scene's actors in place. The first step reports them as spawned. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT if the pack has no level, a setting is out of range, or an actor has no floor to
 * stand on. `def` may be null. */
SKULK_API const skulk_error* skulk_world_create(const skulk_pack* pack, const skulk_world_def* def,
                                                skulk_world** world);

/* Time. These fail with SKULK_ERROR_WRONG_TIME in an action's handler, and, but for skulk_world_end_step, in the
 * middle of a tick. */

/* Runs one tick. If the game's own code throws, the tick still runs to its end, and then fails with
 * SKULK_ERROR_CALLBACK. */
SKULK_API const skulk_error* skulk_world_step(skulk_world* world);

/* Runs the ticks that a frame of this length makes due; skulk_world_events then holds them all. To pause or slow
 * the world, pass less time. A frame counts for at most 0.25 s. Fails with SKULK_ERROR_INVALID_ARGUMENT if the
 * time is negative or not finite, and otherwise as skulk_world_step does. */
SKULK_API const skulk_error* skulk_world_advance(skulk_world* world, float seconds);

/* Like skulk_world_advance, but only gives the number of ticks that are due, for the caller to run. */
SKULK_API const skulk_error* skulk_world_add_time(skulk_world* world, float seconds, uint32_t* due_ticks);

/* The first half of a tick in which the game tests the lines of sight. No host call is allowed until
 * skulk_world_end_step. The last rays are the steps of those skulk_world_projectiles that are not `by_host`, which
 * only walls should stop. */
SKULK_API const skulk_error* skulk_world_begin_step(skulk_world* world, const skulk_ray** rays, size_t* count);

/* The second half: a non-zero byte for each ray that met nothing, in their order. Fails with
 * SKULK_ERROR_WRONG_TIME if no tick has begun, and with SKULK_ERROR_INVALID_ARGUMENT if the count is not that of
 * the rays: the tick then still waits. */
SKULK_API const skulk_error* skulk_world_end_step(skulk_world* world, const uint8_t* clear, size_t count);

/* How many ticks have run. */
SKULK_API uint32_t skulk_world_tick(const skulk_world* world);

/* Reading. Nothing here changes the world's state. Events last until the world next steps or loads; anything else
 * that is lent, until the next call on it. */

/* The pack that the world now runs. */
SKULK_API const skulk_error* skulk_world_pack(const skulk_world* world, skulk_pack** pack);

/* What happened in the last step, in order, beginning with the effects of the host calls before it. */
SKULK_API const skulk_error* skulk_world_events(const skulk_world* world, const skulk_event** events, size_t* count);

/* Every actor that has a body. After skulk_world_advance or skulk_world_add_time, positions and facings lie
 * between the last two ticks. */
SKULK_API const skulk_error* skulk_world_poses(const skulk_world* world, const skulk_pose** poses, size_t* count);

/* Every projectile in flight, the oldest first. Positions lie between the last two ticks as those of
 * skulk_world_poses do, but never behind the place from which it was shot. */
SKULK_API const skulk_error* skulk_world_projectiles(const skulk_world* world,
                                                     const skulk_projectile_pose** projectiles, size_t* count);

/* Every actor, also those without a body. They last until the next call of this or of skulk_world_squad_members. */
SKULK_API const skulk_error* skulk_world_actors(const skulk_world* world, const skulk_actor_id** actors, size_t* count);

/* What an actor is, knows and does now. Its pose is not interpolated. Fails with SKULK_ERROR_STALE_ID. */
SKULK_API const skulk_error* skulk_world_info(const skulk_world* world, skulk_actor_id actor, skulk_actor_info* info);

/* What its kind's `body.speed` comes to for an actor now, in metres a second. Fails with SKULK_ERROR_STALE_ID. */
SKULK_API const skulk_error* skulk_world_top_speed(const skulk_world* world, skulk_actor_id actor, float* speed);

/* One of an actor's variables. A list of points lasts until the next call of this, of skulk_world_global or of
 * skulk_world_path. Fails with SKULK_ERROR_STALE_ID or SKULK_ERROR_UNKNOWN_NAME, and with
 * SKULK_ERROR_INVALID_ARGUMENT for a variable of the type `per_actor`. */
SKULK_API const skulk_error* skulk_world_var(const skulk_world* world, skulk_actor_id actor, const char* name,
                                             skulk_value* value);

/* One of the scene's `globals`. A list of points lasts as one of skulk_world_var does. Fails with
 * SKULK_ERROR_UNKNOWN_NAME, and with SKULK_ERROR_INVALID_ARGUMENT for a global of the type `per_actor`. */
SKULK_API const skulk_error* skulk_world_global(const skulk_world* world, const char* name, skulk_value* value);

/* How aware an actor is of `other`, from 0 to 1; or, if that is null, of the one that it is most aware of. It is 0
 * for the dead, and of the dead. Fails with SKULK_ERROR_STALE_ID if either is gone. */
SKULK_API const skulk_error* skulk_world_awareness(const skulk_world* world, skulk_actor_id actor, skulk_actor_id other,
                                                   float* awareness);

/* The scene's name for the actor, or `KIND#N`. Known for every actor in skulk_world_events, gone or not. Empty for
 * any other that is gone, or if there is no memory for the text. */
SKULK_API const skulk_error* skulk_world_name(const skulk_world* world, skulk_actor_id actor, const char** name);

/* The actor that has this name in the scene, or this `KIND#N`. Fails with SKULK_ERROR_UNKNOWN_NAME, also if it is
 * gone. */
SKULK_API const skulk_error* skulk_world_find(const skulk_world* world, const char* name, skulk_actor_id* actor);

/* One of the level's `links`. Fails with SKULK_ERROR_UNKNOWN_NAME. */
SKULK_API const skulk_error* skulk_world_find_link(const skulk_world* world, const char* name, skulk_link_id* link);

/* One of the scene's `squads`. Fails with SKULK_ERROR_UNKNOWN_NAME. */
SKULK_API const skulk_error* skulk_world_find_squad(const skulk_world* world, const char* name, skulk_squad_id* squad);

/* Null if the actor is in no squad, as the dead are. Fails with SKULK_ERROR_STALE_ID. */
SKULK_API const skulk_error* skulk_world_squad_of(const skulk_world* world, skulk_actor_id actor,
                                                  skulk_squad_id* squad);

/* In the order in which they joined, and so with the leader first. They last until the next call of this or of
 * skulk_world_actors. Fails with SKULK_ERROR_STALE_ID. */
SKULK_API const skulk_error* skulk_world_squad_members(const skulk_world* world, skulk_squad_id squad,
                                                       const skulk_actor_id** members, size_t* count);

/* The living member that joined first; null if there is none. Fails with SKULK_ERROR_STALE_ID. */
SKULK_API const skulk_error* skulk_world_squad_leader(const skulk_world* world, skulk_squad_id squad,
                                                      skulk_actor_id* leader);

/* A variable that the members read as `squad.NAME`. A list of points lasts as one of skulk_world_var does. Fails
 * with SKULK_ERROR_STALE_ID or SKULK_ERROR_UNKNOWN_NAME. */
SKULK_API const skulk_error* skulk_world_squad_var(const skulk_world* world, skulk_squad_id squad, const char* name,
                                                   skulk_value* value);

/* The place of one of the scene's or the level's marks. Fails with SKULK_ERROR_UNKNOWN_NAME. */
SKULK_API const skulk_error* skulk_world_mark(const skulk_world* world, const char* name, skulk_vec3* position);

/* The nearest point at which a body of this kind can stand. Fails with SKULK_ERROR_UNKNOWN_NAME, or with
 * SKULK_ERROR_INVALID_ARGUMENT if the point is out of range or the body fits nowhere. */
SKULK_API const skulk_error* skulk_world_nearest(const skulk_world* world, const char* kind, skulk_vec3 point,
                                                 skulk_vec3* nearest);

/* The start, corners and end of the best path for a body of this kind; empty if there is none. They last until the
 * next call of this, of skulk_world_var or of skulk_world_global. The search runs to its end, outside
 * `path_budget`. Fails with SKULK_ERROR_UNKNOWN_NAME, or with SKULK_ERROR_INVALID_ARGUMENT if a point is out of
 * range. */
SKULK_API const skulk_error* skulk_world_path(const skulk_world* world, const char* kind, skulk_vec3 from,
                                              skulk_vec3 to, const skulk_vec3** points, size_t* count);

/* Follows a line up to the first wall, scenery or closed gate that stops sight. Bodies and discs do not stop it.
 * Fails with SKULK_ERROR_INVALID_ARGUMENT if a point is out of range. */
SKULK_API const skulk_error* skulk_world_raycast(const skulk_world* world, skulk_vec3 from, skulk_vec3 to,
                                                 skulk_ray_hit* hit);

/* Draws the overlays at once, on this thread. `only`, unless it is null, limits those that belong to actors to one
 * of them. */
SKULK_API const skulk_error* skulk_world_draw(const skulk_world* world, const skulk_debug_draw* draw, uint32_t overlays,
                                              skulk_actor_id only);

/* Seconds of wall time that the parts of the last tick took. */
SKULK_API const skulk_error* skulk_world_times(const skulk_world* world, skulk_step_times* times);

/* A hash of the whole state. Equal for equal states, on every machine. */
SKULK_API const skulk_error* skulk_world_hash(const skulk_world* world, uint64_t* hash);

/* Host calls. Each takes effect at once, and the next step reports its events. Each fails with
 * SKULK_ERROR_WRONG_TIME between skulk_world_begin_step and skulk_world_end_step, with SKULK_ERROR_STALE_ID if an
 * actor or squad that it names is gone, and with SKULK_ERROR_INVALID_ARGUMENT for a number that is not finite or a
 * coordinate beyond 16384 m. */

/* Makes an actor. A body that walks is put on the nearest floor, up to about 2 m away. Fails with
 * SKULK_ERROR_UNKNOWN_NAME, with SKULK_ERROR_POOL_EMPTY, with SKULK_ERROR_INVALID_ARGUMENT if no floor is near or
 * the name is in use, and with SKULK_ERROR_LIMIT past a million actors. A start value is refused as by
 * skulk_world_set_var, and no actor is then made. */
SKULK_API const skulk_error* skulk_world_spawn(skulk_world* world, const skulk_spawn_def* def, skulk_actor_id* actor);

/* Removes an actor, alive or dead. Its id is stale from then on. */
SKULK_API const skulk_error* skulk_world_despawn(skulk_world* world, skulk_actor_id actor);

/* Puts an actor somewhere else, at rest. One put outside the level is brought back, with a SKULK_EVENT_RECOVERED
 * event. */
SKULK_API const skulk_error* skulk_world_teleport(skulk_world* world, skulk_actor_id actor, skulk_vec3 position);

/* Says where the game's own physics has taken a body that has `by: host`. Call it once a frame or once a tick.
 * Fails with SKULK_ERROR_INVALID_ARGUMENT for any other body. */
SKULK_API const skulk_error* skulk_world_set_position(skulk_world* world, skulk_actor_id actor, skulk_vec3 position);

/* Turns an actor at once, in degrees. A `pitch` other than 0, from -90 (down) to 90, makes its view a cone about
 * that direction until the next call. At 0 it sees every height within its arc. */
SKULK_API const skulk_error* skulk_world_set_view(skulk_world* world, skulk_actor_id actor, float facing, float pitch);

/* Drives a body by hand, in place of its brain's movement, until the next call. The velocity is in metres a
 * second, at most 1000. Give none to hand the body back to its brain. The dead ignore it. */
SKULK_API const skulk_error* skulk_world_steer(skulk_world* world, skulk_actor_id actor, const skulk_vec3* velocity);

/* Sets one of an actor's variables, to a copy of the value. A text may be any of up to 4096 bytes, whether the
 * scene mentions it or not. Fails with SKULK_ERROR_UNKNOWN_NAME, with SKULK_ERROR_INVALID_ARGUMENT for a value of
 * another type, and with SKULK_ERROR_LIMIT for a longer text or list than the variable holds. */
SKULK_API const skulk_error* skulk_world_set_var(skulk_world* world, skulk_actor_id actor, const char* name,
                                                 const skulk_value* value);

/* As the action `target` does; a null or dead target as `forget` does. Fails with SKULK_ERROR_INVALID_ARGUMENT if
 * the target is the actor itself. The dead ignore it. */
SKULK_API const skulk_error* skulk_world_set_target(skulk_world* world, skulk_actor_id actor, skulk_actor_id target);

/* Sends a signal, which the brain reads with `got` when it next thinks. Any name will do, whether a brain asks for
 * it or not. The dead ignore it. */
SKULK_API const skulk_error* skulk_world_signal(skulk_world* world, skulk_actor_id actor, const char* name,
                                                skulk_actor_id sender, float amount);

/* Makes a noise that carries `range` metres, at least 0. It is heard in the next tick by actors that are hostile
 * to `source`, or by all if that is null. */
SKULK_API const skulk_error* skulk_world_noise(skulk_world* world, skulk_vec3 position, float range,
                                               skulk_actor_id source);

/* Sends `hurt`, and subtracts health unless it has `by: host`. A `source` that is gone counts as null. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT for a negative amount. The dead ignore it. */
SKULK_API const skulk_error* skulk_world_damage(skulk_world* world, skulk_actor_id actor, float amount,
                                                skulk_actor_id source);

/* Sets an actor's health, up to its `max_health`. At 0 or below, it dies. Fails with SKULK_ERROR_INVALID_ARGUMENT
 * for a kind without `health`. The dead ignore it. */
SKULK_API const skulk_error* skulk_world_set_health(skulk_world* world, skulk_actor_id actor, float health);

/* Ends one of the game's actions. A late or repeated call is harmless, even if the actor is gone. */
SKULK_API const skulk_error* skulk_world_finish(skulk_world* world, skulk_ticket ticket, bool success);

/* Opens or shuts one of the level's gates. Fails with SKULK_ERROR_UNKNOWN_NAME. */
SKULK_API const skulk_error* skulk_world_set_gate(skulk_world* world, const char* name, bool open);

/* Puts down a round obstacle that paths and bodies go around. Its radius is above 0 and at most 100 m. Fails with
 * SKULK_ERROR_LIMIT past 4096 discs. */
SKULK_API const skulk_error* skulk_world_add_disc(skulk_world* world, skulk_vec3 centre, float radius,
                                                  skulk_disc_id* disc);

/* Takes a disc away. Its id is stale from then on. */
SKULK_API const skulk_error* skulk_world_remove_disc(skulk_world* world, skulk_disc_id disc);

/* Names places, such as a camera's, that count as players for kinds with `lod`. They replace the last. Fails with
 * SKULK_ERROR_LIMIT past 256. */
SKULK_API const skulk_error* skulk_world_set_focus(skulk_world* world, const skulk_vec3* places, size_t count);

/* Sets one of the scene's `globals`, to a copy of the value. It fails as skulk_world_set_var does. */
SKULK_API const skulk_error* skulk_world_set_global(skulk_world* world, const char* name, const skulk_value* value);

/* Makes one of an actor's strikes, against `target`, at a place on the floor, or else straight ahead. There is no
 * windup or recovery, the actor does not turn, and allies in the way do not hold it back. Without a target, a blow
 * for one victim goes to the nearest in its range and arc. Fails with SKULK_ERROR_UNKNOWN_NAME, and with
 * SKULK_ERROR_INVALID_ARGUMENT if both are given, the target is the actor itself, or one of them has no body. The
 * dead ignore it. */
SKULK_API const skulk_error* skulk_world_strike(skulk_world* world, skulk_actor_id actor, const char* name,
                                                skulk_actor_id target, const skulk_vec3* at);

/* Ends a projectile there, on a body or else on a wall. The next tick deals its damage, push and blast. Its owner
 * may be gone, and a `body` that is gone counts as null. A late or repeated call is harmless. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT for an actor that has no body. */
SKULK_API const skulk_error* skulk_world_impact(skulk_world* world, skulk_ticket ticket, skulk_vec3 position,
                                                skulk_actor_id body);

/* Throws an actor so many metres along the ground, as a strike's `push` does, and at most 100. One that dashes or
 * crosses a link is not moved. Fails with SKULK_ERROR_INVALID_ARGUMENT for an actor that has no body. The dead
 * ignore it. */
SKULK_API const skulk_error* skulk_world_push(skulk_world* world, skulk_actor_id actor, skulk_vec3 way);

/* Makes an empty squad. Its variables start as those of the scene's squad `like` do, or as zeros if that is empty.
 * Fails with SKULK_ERROR_UNKNOWN_NAME, and with SKULK_ERROR_LIMIT past 65535 squads. */
SKULK_API const skulk_error* skulk_world_add_squad(skulk_world* world, const char* like, skulk_squad_id* squad);

/* Removes a squad of skulk_world_add_squad. Its members are then in none, and its id is stale. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT for one of the scene's own. */
SKULK_API const skulk_error* skulk_world_remove_squad(skulk_world* world, skulk_squad_id squad);

/* Moves an actor to a squad, as its newest member; or, for the null id, out of its squad. It keeps its place in a
 * squad that it is already in. The dead ignore it. */
SKULK_API const skulk_error* skulk_world_set_squad(skulk_world* world, skulk_actor_id actor, skulk_squad_id squad);

/* Sets one of a squad's variables, to a copy of the value. It fails as skulk_world_set_var does. */
SKULK_API const skulk_error* skulk_world_set_squad_var(skulk_world* world, skulk_squad_id squad, const char* name,
                                                       const skulk_value* value);

/* Puts down an obstacle. Bodies inside it step out as the next tick begins. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT if the outline is not convex, and with SKULK_ERROR_LIMIT past 8192 obstacles. */
SKULK_API const skulk_error* skulk_world_add_obstacle(skulk_world* world, const skulk_obstacle_def* def,
                                                      skulk_obstacle_id* obstacle);

/* Moves and turns an obstacle of skulk_world_add_obstacle. */
SKULK_API const skulk_error* skulk_world_move_obstacle(skulk_world* world, skulk_obstacle_id obstacle,
                                                       skulk_vec3 position, float facing);

/* Takes an obstacle of skulk_world_add_obstacle away. Its id is stale from then on. */
SKULK_API const skulk_error* skulk_world_remove_obstacle(skulk_world* world, skulk_obstacle_id obstacle);

/* Replaces tiles of a 2D level, from the one that holds `corner` on. Rows end in a new line or `/`, and hold `#`
 * for wall, `.` for floor, `~` for a gap, or a space to leave a tile as it is. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT outside the level, and on a 3D level or a ready mesh. */
SKULK_API const skulk_error* skulk_world_set_tiles(skulk_world* world, skulk_vec3 corner, const char* rows);

/* Streams in a piece of a level that is a ready mesh, and joins it wherever their edges meet. It is taken to be
 * baked for the level's own radius. What was in the box that it replaces is gone while it is there, so one without
 * triangles streams that out. */
SKULK_API const skulk_error* skulk_world_add_chunk(skulk_world* world, const skulk_navmesh_def* chunk,
                                                   skulk_vec3 replaces_low, skulk_vec3 replaces_high,
                                                   skulk_chunk_id* id);

/* Streams a chunk out. Bodies on it are put on the nearest floor. Its id is stale from then on. */
SKULK_API const skulk_error* skulk_world_remove_chunk(skulk_world* world, skulk_chunk_id chunk);

/* Adds a link. It is used while both its ends have floor near them. Fails with SKULK_ERROR_UNKNOWN_NAME, and with
 * SKULK_ERROR_LIMIT past 4096 links. */
SKULK_API const skulk_error* skulk_world_add_link(skulk_world* world, const skulk_link_def* def, skulk_link_id* link);

/* Removes a link of skulk_world_add_link. A crossing that has begun goes on. Its id is stale from then on. */
SKULK_API const skulk_error* skulk_world_remove_link(skulk_world* world, skulk_link_id link);

/* Switches any link on or off. */
SKULK_API const skulk_error* skulk_world_set_link(skulk_world* world, skulk_link_id link, bool on);

/* Runs one of the scene's `actions` through `handler` from the next tick on, also where it has already begun. Give
 * no handler to end that. Fails with SKULK_ERROR_UNKNOWN_NAME, and with SKULK_ERROR_WRONG_TIME in a handler. */
SKULK_API const skulk_error* skulk_world_set_handler(skulk_world* world, const char* action,
                                                     skulk_action_handler handler, void* user);

/* Saving. A call that fails leaves the world as it was. Each fails with SKULK_ERROR_WRONG_TIME in an action's
 * handler or in the middle of a tick. */

/* The whole state, without the pack. */
SKULK_API const skulk_error* skulk_world_save(const skulk_world* world, skulk_bytes** bytes);

/* Replaces the state at once by a save of this version or any earlier one, also after the scene was edited. Fails
 * with SKULK_ERROR_BAD_DATA or SKULK_ERROR_NEWER_VERSION. `report` may be null. */
SKULK_API const skulk_error* skulk_world_load(skulk_world* world, const uint8_t* bytes, size_t size,
                                              skulk_load_report* report);

/* Goes on with another pack: an edited scene, or another level. Ids stay valid. Fails with
 * SKULK_ERROR_INVALID_ARGUMENT if the pack has no level. `report` may be null. */
SKULK_API const skulk_error* skulk_world_reload(skulk_world* world, const skulk_pack* pack, skulk_load_report* report);

/* Copies the state into `snapshot`. Neither this nor skulk_world_restore allocates once that has held a world as
 * large. */
SKULK_API const skulk_error* skulk_world_snapshot(const skulk_world* world, skulk_snapshot* snapshot);

/* Goes back to a snapshot at once. Fails with SKULK_ERROR_INVALID_ARGUMENT if that is empty or of another pack.
 * Ids go back in time with the world, here and in skulk_world_load. Those of the snapshot's actors are valid
 * again, even if they have gone since. Those given out since are stale, and will be given out again, perhaps to
 * other actors: drop them. So it is with tickets, discs and squads. No event tells of this, and skulk_world_actors
 * lists who is there. */
SKULK_API const skulk_error* skulk_world_restore(skulk_world* world, const skulk_snapshot* snapshot);

/* Writes the pack, the state and all input from now on to a file that skulk_replay_load_file opens. Fails with
 * SKULK_ERROR_IO, or with SKULK_ERROR_WRONG_TIME if a recording is running. If the file fills up or cannot be
 * written later, the world runs on, and every step reports SKULK_EVENT_RECORDING_ENDED until
 * skulk_world_stop_recording. */
SKULK_API const skulk_error* skulk_world_record(skulk_world* world, const char* path);

/* As skulk_world_record, to a function of the game's. All its bytes together are a recording that
 * skulk_replay_load opens. The function gets the start during this call, more about once a second of game time,
 * and the end in skulk_world_stop_recording or when the world is destroyed. It runs inside calls on the world, and
 * must not use that world. If it fails, that is reported as a failed write of a file is, and it is not called
 * again. `user` is passed to it, and must stay valid until the recording is stopped. */
SKULK_API const skulk_error* skulk_world_record_to(skulk_world* world, skulk_write_bytes write, void* user);

/* Closes the recording, if there is one. Fails with the error that ended it, if one did. Destroying the world also
 * closes it. */
SKULK_API const skulk_error* skulk_world_stop_recording(skulk_world* world);

/* For development builds: lets `skulk studio SCENE --attach FOLDER` watch this world and reload it. A step may
 * then begin with a skulk_world_reload, which changes skulk_world_pack. Fails with SKULK_ERROR_IO, or with
 * SKULK_ERROR_INVALID_ARGUMENT for an empty path. */
SKULK_API const skulk_error* skulk_world_inspect(skulk_world* world, const char* folder);

/* Ends that, if it is running. Fails with the error that ended it, if one did. */
SKULK_API const skulk_error* skulk_world_stop_inspecting(skulk_world* world);

/* Does nothing for null. */
SKULK_API void skulk_world_destroy(skulk_world* world);

/* Replays. */

/* Opens a recording at its first tick. One that a crash cut off opens up to its last whole block. Fails with
 * SKULK_ERROR_BAD_DATA or SKULK_ERROR_NEWER_VERSION. */
SKULK_API const skulk_error* skulk_replay_load(const uint8_t* bytes, size_t size, skulk_replay** replay);

/* As skulk_replay_load, from a file. Fails with SKULK_ERROR_IO if that cannot be read. */
SKULK_API const skulk_error* skulk_replay_load_file(const char* path, skulk_replay** replay);

/* Where the recording begins. Ticks are counted as they were run. They equal the world's own, unless the game
 * loaded or rolled back meanwhile. */
SKULK_API uint32_t skulk_replay_first_tick(const skulk_replay* replay);

/* Where it ends. */
SKULK_API uint32_t skulk_replay_last_tick(const skulk_replay* replay);

/* Where the replay stands. */
SKULK_API uint32_t skulk_replay_tick(const skulk_replay* replay);

/* False if the recording was cut off. */
SKULK_API bool skulk_replay_is_whole(const skulk_replay* replay);

/* False if a version of skulk that simulates differently made it. It then plays on from each of its snapshots as
 * this version would, and skulk_replay_verify is likely to find a difference. */
SKULK_API bool skulk_replay_is_exact(const skulk_replay* replay);

/* The world as it was at skulk_replay_tick, to read. It is lent for the replay's whole life. */
SKULK_API const skulk_world* skulk_replay_world(const skulk_replay* replay);

/* Runs the next tick with its recorded input. Fails with SKULK_ERROR_WRONG_TIME at the end, and with
 * SKULK_ERROR_BAD_DATA where the recording is damaged. */
SKULK_API const skulk_error* skulk_replay_step(skulk_replay* replay);

/* Goes to any tick, through the nearest snapshot before it. The world's events are then those of that tick. Fails
 * with SKULK_ERROR_INVALID_ARGUMENT for a tick that the recording does not hold. */
SKULK_API const skulk_error* skulk_replay_seek(skulk_replay* replay, uint32_t tick);

/* Runs it all from the start and checks every hash. It gives the first difference, if there is one, and leaves the
 * replay where it stopped. */
SKULK_API const skulk_error* skulk_replay_verify(skulk_replay* replay, skulk_divergence* divergence);

/* Does nothing for null. */
SKULK_API void skulk_replay_destroy(skulk_replay* replay);

/* Destroys it with all that it points to. Does nothing for null. */
SKULK_API void skulk_scene_info_destroy(skulk_scene_info* scene_info);

/* End of generated code. */

/* NOLINTEND(modernize-use-nullptr) */
#ifdef __cplusplus
}
#endif

#endif
