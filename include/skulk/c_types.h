/* The plain values of the C API. Include <skulk/skulk.h>. The fields mean what they do in <skulk/types.hpp>.
 * These structs never change: a later version that needs more adds a call. */
#ifndef SKULK_C_TYPES_H
#define SKULK_C_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Generated from bindings/api.yaml: types. */

enum {
  SKULK_ERROR_INVALID_ARGUMENT = 1, /* NaN, a negative size, a value of the wrong type, a place outside the level. */
  SKULK_ERROR_UNKNOWN_NAME = 2,     /* No kind, variable, gate or the like has that name. */
  SKULK_ERROR_STALE_ID = 3,         /* The actor is gone. */
  SKULK_ERROR_POOL_EMPTY = 4,       /* As many actors of the kind are alive as its `pool` allows. */
  SKULK_ERROR_BAD_DATA = 5,         /* A scene, level, pack, save or recording is wrong or damaged. */
  SKULK_ERROR_NEWER_VERSION = 6,    /* The data, or the binding, is of a later version of skulk. */
  SKULK_ERROR_LIMIT = 7,            /* A stated limit was passed, or memory ran out. */
  SKULK_ERROR_IO = 8,               /* A file could not be read or written. */
  SKULK_ERROR_WRONG_TIME = 9,       /* The call is not allowed now, such as in the middle of a tick. */
  SKULK_ERROR_CALLBACK = 10,        /* The game's own native code, such as an action's handler, threw an exception. */
};

typedef struct skulk_error {
  uint32_t code;       /* SKULK_ERROR_... */
  const char* message; /* What is wrong and what to change. Never empty; cut short at 16 KB. */
} skulk_error;

/* A saved pack or world. */
typedef struct skulk_bytes skulk_bytes;

/* A scene, compiled and baked. Read-only, and safe to share between worlds and threads. */
typedef struct skulk_pack skulk_pack;

/* A running scene. Use it from one thread at a time. */
typedef struct skulk_world skulk_world;

/* A world's state in memory, for rollback. */
typedef struct skulk_snapshot skulk_snapshot;

/* Plays a recording back. */
typedef struct skulk_replay skulk_replay;

/* {x, y, 0} on a 2D level; {x, y, z} with y up on a 3D one. */
typedef struct skulk_vec3 {
  float x;
  float y;
  float z;
} skulk_vec3;

/* All zero is the null id. `index` is small and reused: good for indexing the game's own arrays. */
typedef struct skulk_actor_id {
  uint32_t index;
  uint32_t generation;
} skulk_actor_id;

/* Names one run of one of the game's own actions. */
typedef struct skulk_ticket {
  skulk_actor_id actor;
  uint32_t serial;
} skulk_ticket;

/* Names a round obstacle. */
typedef uint32_t skulk_disc_id;

enum {
  SKULK_VALUE_NUMBER = 0,
  SKULK_VALUE_BOOLEAN = 1,
  SKULK_VALUE_TEXT = 2,
  SKULK_VALUE_POINT = 3,
  SKULK_VALUE_POINTS = 4,
  SKULK_VALUE_ACTOR = 5,
};

/* Only the member that `type` names is meaningful. */
typedef struct skulk_value {
  uint32_t type; /* SKULK_VALUE_... */
  float number;
  bool boolean;
  skulk_vec3 point;
  skulk_actor_id actor;
  const char* text;
  const skulk_vec3* points;
  size_t point_count;
} skulk_value;

typedef struct skulk_argument {
  const char* name;
  skulk_value value;
} skulk_argument;

/* Later versions may add types: pass over those that you do not know. */
enum {
  SKULK_EVENT_SPAWNED = 0,    /* `name` is the kind. `position`. */
  SKULK_EVENT_DESPAWNED = 1,  /* `name` is the kind, `detail` the reason. `position`. */
  SKULK_EVENT_STATE = 2,      /* `name` is the new state, `detail` the old one (empty at first). */
  SKULK_EVENT_SEEN = 3,       /* Sight of the hostile actor `other` began. */
  SKULK_EVENT_LOST = 4,       /* Sight of `other` ended. */
  SKULK_EVENT_HEARD = 5,      /* A noise at `position`, made by `other` (null if by nobody). */
  SKULK_EVENT_START = 6,      /* `name` is the action. Not sent for actions that end at once. */
  SKULK_EVENT_DONE = 7,       /* `name` is the action, `detail` the reason. `outcome`. */
  SKULK_EVENT_EMIT = 8,       /* `name`. `other` is the target, if any. */
  SKULK_EVENT_CUE = 9,        /* `name`. `other` is the target, if any. */
  SKULK_EVENT_STRIKE = 10,    /* The strike `name` is being wound up against `other`. */
  SKULK_EVENT_HIT = 11,       /* The strike `name` hit `other` for `amount`. */
  SKULK_EVENT_DIED = 12,      /* `other` dealt the last blow, if anyone did. */
  SKULK_EVENT_CALL = 13,      /* Start the game's action `name`, with `arguments`. Finish it by its `ticket`. */
  SKULK_EVENT_CANCEL = 14,    /* Stop the game's action that has this `ticket`. */
  SKULK_EVENT_RECOVERED = 15, /* The actor was found outside the level, and put at `position`. */
  SKULK_EVENT_WAVE = 16,      /* The spawner `name` began wave number `amount`, counted from 1. No actor. */
  SKULK_EVENT_CLEARED = 17,   /* The last actor of the spawner `name`'s wave number `amount` is gone. No actor. */
  /* The file of `record` or `inspect`, as `name` says, could not be written or is full. `detail` says why. No actor. */
  SKULK_EVENT_RECORDING_ENDED = 18,
};

enum {
  SKULK_OUTCOME_NONE = 0,
  SKULK_OUTCOME_SUCCESS = 1,
  SKULK_OUTCOME_FAILURE = 2,
  SKULK_OUTCOME_INTERRUPTED = 3,
};

/* Its texts are never null. Those of the scene live as long as the world's pack, and others as long as the event. */
typedef struct skulk_event {
  uint32_t type;    /* SKULK_EVENT_... */
  uint32_t outcome; /* SKULK_OUTCOME_... */
  uint32_t tick;
  float amount;
  skulk_actor_id actor;
  skulk_actor_id other;
  skulk_vec3 position;
  skulk_ticket ticket;
  const char* name;
  const char* detail;
  const skulk_argument* arguments;
  size_t argument_count;
} skulk_event;

/* All that a game needs to show an actor. */
typedef struct skulk_pose {
  skulk_actor_id actor;
  uint32_t kind; /* For skulk_pack_kind. */
  skulk_vec3 position;
  skulk_vec3 velocity; /* For a body that the game moves: as the actor wishes to travel. */
  float facing;
  float art_rotation;
  float speed;
  float scale;
  uint8_t direction4;
  uint8_t direction8;
  bool moving;
  bool dead;
} skulk_pose;

/* A line for the game's own physics to test. It should ignore the bodies of both actors. */
typedef struct skulk_ray {
  skulk_actor_id actor;
  skulk_actor_id other;
  skulk_vec3 from;
  skulk_vec3 to;
} skulk_ray;

/* What an actor is, knows and does. */
typedef struct skulk_actor_info {
  skulk_pose pose;
  float radius;
  float height;
  float health;
  float max_health;
  skulk_actor_id target;
  skulk_vec3 last_known;
  float visibility;
  bool sees;
  bool hears;
  bool watched;
  const char* kind;
  const char* team;
  const char* state;
  const char* action;
} skulk_actor_info;

/* In seconds. */
typedef struct skulk_step_times {
  float sense;
  float think;
  float arbitrate;
  float plan;
  float move;
  float report;
} skulk_step_times;

typedef struct skulk_load_report {
  bool exact;                /* The world goes on bit for bit. Otherwise its actions have restarted. */
  const char* const* losses; /* What no longer fits the pack, a sentence each. */
  size_t loss_count;
} skulk_load_report;

/* Where a replay first stopped matching what was recorded. */
typedef struct skulk_divergence {
  bool found; /* False if every hash matches. */
  uint32_t tick;
  const char* actor;
  const char* field;
} skulk_divergence;

typedef struct skulk_color {
  uint8_t r;
  uint8_t g;
  uint8_t b;
  uint8_t a;
} skulk_color;

/* What to draw. Combine with `|`. */
enum {
  SKULK_OVERLAY_MESH = 1,      /* The walkable polygons. */
  SKULK_OVERLAY_FEATURES = 2,  /* Gates, areas, links and blocking discs. */
  SKULK_OVERLAY_BODIES = 4,    /* Each body's outline and facing. */
  SKULK_OVERLAY_SIGHT = 8,     /* View arcs: red while they hold the target, else yellow. */
  SKULK_OVERLAY_PATHS = 16,    /* The way that each actor is going. */
  SKULK_OVERLAY_ACTIONS = 32,  /* What running actions work with: search points, ring slots, patrol routes. */
  SKULK_OVERLAY_SPAWNERS = 64, /* Each spawner's point, patrol radius and trigger radius. */
  SKULK_OVERLAY_LABELS = 128,  /* Each actor's name and state. */
};
#define SKULK_OVERLAY_ALL 0xffffffffU

typedef void (*skulk_draw_line)(void* user, skulk_vec3 from, skulk_vec3 to, skulk_color color);

typedef void (*skulk_draw_triangle)(void* user, skulk_vec3 a, skulk_vec3 b, skulk_vec3 c, skulk_color color);

typedef void (*skulk_draw_text)(void* user, skulk_vec3 at, const char* text, skulk_color color);

/* Any of the functions may be null. */
typedef struct skulk_debug_draw {
  skulk_draw_line line;
  skulk_draw_triangle triangle;
  skulk_draw_text text;
  void* user;
} skulk_debug_draw;

typedef void (*skulk_job)(void* context, uint32_t index);

/* Calls `job(context, i)` once for each i under `count`, on any threads, and returns when all have ended. */
typedef void (*skulk_run_jobs)(void* user, uint32_t count, skulk_job job, void* context);

/* Gets the SKULK_EVENT_CALL event at the start of every tick until it returns other than SKULK_OUTCOME_NONE, or a
 * SKULK_EVENT_CANCEL if the brain gives it up first. It may read the world and make any host call. */
typedef uint32_t (*skulk_action_handler)(void* user, skulk_world* world, const skulk_event* event);

/* End of generated code. */

#endif
