/* The plain values of the C API. Include <skulk/skulk.h>. The fields mean what they do in <skulk/types.hpp>.
 * These structs never change: a later version that needs more adds a call. */
#ifndef SKULK_C_TYPES_H
#define SKULK_C_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
  SKULK_ERROR_INVALID_ARGUMENT = 1,
  SKULK_ERROR_UNKNOWN_NAME = 2,
  SKULK_ERROR_STALE_ID = 3,
  SKULK_ERROR_POOL_EMPTY = 4,
  SKULK_ERROR_BAD_DATA = 5,
  SKULK_ERROR_NEWER_VERSION = 6,
  SKULK_ERROR_LIMIT = 7,
  SKULK_ERROR_IO = 8,
  SKULK_ERROR_WRONG_TIME = 9
};

typedef struct skulk_error {
  uint32_t code;       /* SKULK_ERROR_... */
  const char* message; /* What is wrong and what to change. Never empty; cut short at 16 KB. */
} skulk_error;

/* {x, y, 0} on a 2D level; {x, y, z} with y up on a 3D one. */
typedef struct skulk_vec3 {
  float x, y, z;
} skulk_vec3;

/* All zero is the null id. `index` is small and reused: good for indexing the game's own arrays. */
typedef struct skulk_actor_id {
  uint32_t index, generation;
} skulk_actor_id;

typedef struct skulk_ticket {
  skulk_actor_id actor;
  uint32_t serial;
} skulk_ticket;

typedef uint32_t skulk_disc_id;

enum {
  SKULK_VALUE_NUMBER = 0,
  SKULK_VALUE_BOOLEAN = 1,
  SKULK_VALUE_TEXT = 2,
  SKULK_VALUE_POINT = 3,
  SKULK_VALUE_POINTS = 4,
  SKULK_VALUE_ACTOR = 5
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
  SKULK_EVENT_SPAWNED = 0,
  SKULK_EVENT_DESPAWNED = 1,
  SKULK_EVENT_STATE = 2,
  SKULK_EVENT_SEEN = 3,
  SKULK_EVENT_LOST = 4,
  SKULK_EVENT_HEARD = 5,
  SKULK_EVENT_START = 6,
  SKULK_EVENT_DONE = 7,
  SKULK_EVENT_EMIT = 8,
  SKULK_EVENT_CUE = 9,
  SKULK_EVENT_STRIKE = 10,
  SKULK_EVENT_HIT = 11,
  SKULK_EVENT_DIED = 12,
  SKULK_EVENT_CALL = 13,
  SKULK_EVENT_CANCEL = 14,
  SKULK_EVENT_RECOVERED = 15,
  SKULK_EVENT_WAVE = 16,
  SKULK_EVENT_CLEARED = 17
};

enum { SKULK_OUTCOME_NONE = 0, SKULK_OUTCOME_SUCCESS = 1, SKULK_OUTCOME_FAILURE = 2, SKULK_OUTCOME_INTERRUPTED = 3 };

/* Its texts are never null, and live as long as the world's pack. */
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

typedef struct skulk_ray {
  skulk_actor_id actor;
  skulk_actor_id other;
  skulk_vec3 from;
  skulk_vec3 to;
} skulk_ray;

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
  float sense, think, arbitrate, plan, move, report;
} skulk_step_times;

typedef struct skulk_load_report {
  bool exact; /* The world goes on bit for bit. Otherwise its actions have restarted. */
  const char* const* losses;
  size_t loss_count;
} skulk_load_report;

typedef struct skulk_divergence {
  bool found; /* False if every hash matches. */
  uint32_t tick;
  const char* actor;
  const char* field;
} skulk_divergence;

typedef struct skulk_color {
  uint8_t r, g, b, a;
} skulk_color;

enum {
  SKULK_OVERLAY_MESH = 1,
  SKULK_OVERLAY_FEATURES = 2,
  SKULK_OVERLAY_BODIES = 4,
  SKULK_OVERLAY_SIGHT = 8,
  SKULK_OVERLAY_PATHS = 16,
  SKULK_OVERLAY_ACTIONS = 32,
  SKULK_OVERLAY_SPAWNERS = 64,
  SKULK_OVERLAY_LABELS = 128
};
#define SKULK_OVERLAY_ALL 0xffffffffU

/* Any of the functions may be null. */
typedef struct skulk_debug_draw {
  void (*line)(void* user, skulk_vec3 from, skulk_vec3 to, skulk_color color);
  void (*triangle)(void* user, skulk_vec3 a, skulk_vec3 b, skulk_vec3 c, skulk_color color);
  void (*text)(void* user, skulk_vec3 at, const char* text, skulk_color color);
  void* user;
} skulk_debug_draw;

#endif
