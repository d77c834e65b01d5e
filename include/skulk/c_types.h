/* The plain values of the C API. Include <skulk/skulk.h>. The fields mean what they do in <skulk/types.hpp>.
 * These structs never change: a later version that needs more adds a call. */
#ifndef SKULK_C_TYPES_H
#define SKULK_C_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Generated from bindings/api.yaml: types. */

/* Why a call failed. */
enum {
  SKULK_ERROR_INVALID_ARGUMENT = 1, /* NaN, a negative size, a value of the wrong type, a place outside the level. */
  SKULK_ERROR_UNKNOWN_NAME = 2,     /* No kind, variable, gate or the like has that name. */
  SKULK_ERROR_STALE_ID = 3,         /* What an id named is gone. */
  SKULK_ERROR_POOL_EMPTY = 4,       /* As many actors of the kind are alive as its `pool` allows. */
  SKULK_ERROR_BAD_DATA = 5,         /* A scene, level, pack, save or recording is wrong or damaged. */
  SKULK_ERROR_NEWER_VERSION = 6,    /* The data, or the binding, is of a later version of skulk. */
  SKULK_ERROR_LIMIT = 7,            /* A stated limit was passed, or memory ran out. */
  SKULK_ERROR_IO = 8,               /* A file or a sink could not be read or written. */
  SKULK_ERROR_WRONG_TIME = 9,       /* The call is not allowed now, such as in the middle of a tick. */
  SKULK_ERROR_CALLBACK = 10,        /* The game's own native code, such as an action's handler, threw an exception. */
};

/* What a call that failed returns. */
typedef struct skulk_error {
  uint32_t code;       /* For a program to test. SKULK_ERROR_... */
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

/* A point or a velocity: {x, y, 0} on a 2D level; {x, y, z} with y up on a 3D one. A facing of 0 is +x, and 90 is
 * +y in 2D and +z in 3D. */
typedef struct skulk_vec3 {
  float x;
  float y;
  float z;
} skulk_vec3;

/* Names one actor for its whole life. All zero is the null id. `index` is small and reused: good for indexing the
 * game's own arrays. */
typedef struct skulk_actor_id {
  uint32_t index;
  uint32_t generation;
} skulk_actor_id;

/* Names one run of one of the game's own actions, or one projectile. */
typedef struct skulk_ticket {
  skulk_actor_id actor;
  uint32_t serial;
} skulk_ticket;

/* Names a round obstacle. */
typedef uint32_t skulk_disc_id;

/* Names an obstacle that the game has added. */
typedef uint32_t skulk_obstacle_id;

/* Names a piece of navigation mesh that the game has added. */
typedef uint32_t skulk_chunk_id;

/* Names a link: one of the level's, or one that the game has added. */
typedef uint32_t skulk_link_id;

/* Names one squad until it is removed, and no later one. All zero is the null id. */
typedef struct skulk_squad_id {
  uint32_t index;
  uint32_t generation;
} skulk_squad_id;

/* The type of a variable or an argument. */
enum {
  SKULK_VALUE_NUMBER = 0,  /* A 32-bit float. */
  SKULK_VALUE_BOOLEAN = 1, /* True or false. */
  SKULK_VALUE_TEXT = 2,    /* UTF-8, of up to 4096 bytes. */
  SKULK_VALUE_POINT = 3,   /* A place in the level. */
  SKULK_VALUE_POINTS = 4,  /* A list of places. */
  SKULK_VALUE_ACTOR = 5,   /* An actor's id, which may be null. */
};

/* A variable's value, or an argument of one of the game's actions. Only the member that `type` names is
 * meaningful. */
typedef struct skulk_value {
  uint32_t type;            /* Which member holds it. SKULK_VALUE_... */
  float number;             /* Of a number. */
  bool boolean;             /* Of a boolean. */
  skulk_vec3 point;         /* Of a point. */
  skulk_actor_id actor;     /* Of an actor; null for nobody. */
  const char* text;         /* Of a text. */
  const skulk_vec3* points; /* Of a list of points. */
  size_t point_count;
} skulk_value;

/* One argument of a SKULK_EVENT_CALL or SKULK_EVENT_SHOT event. */
typedef struct skulk_argument {
  const char* name;  /* That of the action's parameter. */
  skulk_value value; /* As it was when the action started. */
} skulk_argument;

/* A start value for one of a new actor's variables. */
typedef struct skulk_named_value {
  const char* name;  /* That of the variable. */
  skulk_value value; /* Of the variable's type. */
} skulk_named_value;

/* What an event reports. Later versions may add types: ignore those that you do not know. */
enum {
  SKULK_EVENT_SPAWNED = 0,    /* An actor of the kind `name` appeared at `position`. */
  SKULK_EVENT_DESPAWNED = 1,  /* An actor of the kind `name` was removed at `position`. `detail` is the reason. */
  SKULK_EVENT_STATE = 2,      /* It entered the state `name`. `detail` is the old one, empty at first. */
  SKULK_EVENT_SEEN = 3,       /* It began to see the hostile actor `other`. */
  SKULK_EVENT_LOST = 4,       /* It no longer sees `other`. */
  SKULK_EVENT_HEARD = 5,      /* It heard a noise at `position`, made by `other` (null if by nobody). */
  SKULK_EVENT_START = 6,      /* The action `name` started. Not sent for actions that end at once. */
  SKULK_EVENT_DONE = 7,       /* The action `name` ended with `outcome`. `detail` is the reason, if any. */
  SKULK_EVENT_EMIT = 8,       /* Its brain sent the event `name`. `other` is the target, if any. */
  SKULK_EVENT_CUE = 9,        /* Its brain sent the animation cue `name`. `other` is the target, if any. */
  SKULK_EVENT_STRIKE = 10,    /* The strike `name` is being wound up against `other`. */
  SKULK_EVENT_HIT = 11,       /* The strike `name` hit `other` for `amount`. */
  SKULK_EVENT_DIED = 12,      /* It died. `other` dealt the last blow, if anyone did. */
  SKULK_EVENT_CALL = 13,      /* Start the game's action `name`, with `arguments`. Finish it by its `ticket`. */
  SKULK_EVENT_CANCEL = 14,    /* Stop the game's action that has this `ticket`. */
  SKULK_EVENT_RECOVERED = 15, /* The actor was found outside the level, and put at `position`. */
  SKULK_EVENT_WAVE = 16,      /* The spawner `name` began wave number `amount`, counted from 1. No actor. */
  SKULK_EVENT_CLEARED = 17,   /* The last actor of the spawner `name`'s wave number `amount` is gone. No actor. */
  /* A recording could not be written, or is full. `name` is `inspect` if it is that call's, and otherwise `record`.
   * `detail` says why. No actor. */
  SKULK_EVENT_RECORDING_ENDED = 18,
  SKULK_EVENT_NOTICED = 19, /* It noticed `other` at `position`, who is of a set that its sight `notices`. */
  /* A projectile of the strike `name` left from `position` for `other`, if anyone. `amount` is its damage, and
   * `ticket` names it. The `arguments` are its `velocity` and, if the game flies it, its `gravity`, `radius` and
   * `range`; on a 2D level one that is lobbed also has `height` and `climb`. */
  SKULK_EVENT_SHOT = 20,
  /* The projectile `ticket` of the strike `name` ended at `position`. `detail` is `wall`, `body` (that of `other`)
   * or `spent`, and `amount` the radius of its blast. The actor may be gone by now, as for its hits. */
  SKULK_EVENT_IMPACT = 21,
  SKULK_EVENT_HEALED = 22, /* It healed `other` by `amount`. */
  /* There was no room for `amount` actors of the kind `name` that it has spawned, or projectiles of the strike
   * `name`. `detail` is `spawn` or `no_room`, in that order. */
  SKULK_EVENT_REFUSED = 23,
  /* It left `position` on a drop or a jump that it has found, and lands in `amount` seconds. The `arguments` are
   * `from`, `to`, `seconds`, and the `height` of the arc's middle over the straight line. With `jump_by` set to
   * `host` it has a `ticket`, and waits until the game finishes that. */
  SKULK_EVENT_JUMP = 24,
};

/* How an action ended. */
enum {
  SKULK_OUTCOME_NONE = 0,        /* It has not ended, or the event is not about the end of an action. */
  SKULK_OUTCOME_SUCCESS = 1,     /* It did what it was to do. */
  SKULK_OUTCOME_FAILURE = 2,     /* It could not go on. */
  SKULK_OUTCOME_INTERRUPTED = 3, /* Something else stopped it, such as a change of state. */
};

/* Something that happened in a step. Its type says which other fields are used; the rest are zero or empty. Its
 * texts are never null. Those of the scene live as long as the world's pack, and others as long as the event. */
typedef struct skulk_event {
  uint32_t type;                   /* What happened. SKULK_EVENT_... */
  uint32_t outcome;                /* How an action ended. SKULK_OUTCOME_... */
  uint32_t tick;                   /* The world's tick count after the tick that reported it. */
  float amount;                    /* The damage of a hit, or the number of a wave. */
  skulk_actor_id actor;            /* Whose event it is. It may be gone by now. */
  skulk_actor_id other;            /* A second actor, or null. */
  skulk_vec3 position;             /* Where it happened. */
  skulk_ticket ticket;             /* Names the run of one of the game's actions, or a projectile. */
  const char* name;                /* Such as that of a kind, a state or an action. */
  const char* detail;              /* A reason, or the state that was left. */
  const skulk_argument* arguments; /* Of one of the game's actions, or of a shot. */
  size_t argument_count;
} skulk_event;

/* All that a game needs to show an actor. */
typedef struct skulk_pose {
  skulk_actor_id actor; /* Whose pose it is. */
  uint32_t kind;        /* For skulk_pack_kind. */
  skulk_vec3 position;  /* Of the feet. */
  skulk_vec3 velocity;  /* In metres a second. For a body that the game moves: as the actor wishes to travel. */
  float facing;         /* In degrees, at least 0 and under 360. */
  float art_rotation;   /* `facing` less the kind's `art_angle`: what to turn the sprite or model by. */
  float speed;          /* In metres a second, as really travelled. */
  float scale;          /* What it was spawned with. */
  uint8_t direction4;   /* The way of travel in quarter turns from +x, 0 to 3. It does not flicker. */
  uint8_t direction8;   /* The same in eighths, 0 to 7. */
  bool moving;          /* Whether to play a walk. It does not flicker. */
  bool dead;            /* It has died, and its body is still there. */
} skulk_pose;

/* All that a game needs to show a projectile. */
typedef struct skulk_projectile_pose {
  /* As in its SKULK_EVENT_SHOT and SKULK_EVENT_IMPACT. Its actor is the owner, who may be gone. */
  skulk_ticket ticket;
  uint32_t kind;       /* The owner's, for skulk_pack_kind. */
  uint32_t strike;     /* An index into that kind's strikes. */
  skulk_vec3 position; /* Of its centre. */
  skulk_vec3 velocity; /* In metres a second. */
  float radius;        /* In metres. */
  float height;        /* Of one that is lobbed on a 2D level: metres above the floor. Otherwise 0. */
  float climb;         /* How fast that height grows, in metres a second. */
  bool by_host;        /* The game flies it, and this is only where it is expected to be. */
} skulk_projectile_pose;

/* A line for the game's own physics to test. It should ignore the bodies of both actors. */
typedef struct skulk_ray {
  skulk_actor_id actor; /* For whom it is tested. The owner of a projectile may be gone. */
  skulk_actor_id other; /* The second actor; `actor` again if there is none. */
  skulk_vec3 from;      /* The start of the line. */
  skulk_vec3 to;        /* Its end. */
} skulk_ray;

/* How far a line gets through the level. */
typedef struct skulk_ray_hit {
  skulk_vec3 position; /* Where it was stopped, or else its end. */
  float distance;      /* From its start to there, in metres. */
  bool hit;            /* Whether something stopped it. */
} skulk_ray_hit;

/* What an actor is, knows and does. */
typedef struct skulk_actor_info {
  skulk_pose pose;       /* After the last tick, not interpolated. */
  float radius;          /* Of its body, in metres, with its scale; 0 if it has none. */
  float height;          /* Likewise. */
  float health;          /* Infinite for a kind without health. */
  float max_health;      /* Likewise. */
  skulk_actor_id target; /* Null if it has no living target. */
  skulk_vec3 last_known; /* Where the target, or a noise, was last known to be. */
  float visibility;      /* How much of its target's body it sees, from 0 to 1. */
  bool sees;             /* Whether it sees its target now. */
  bool hears;            /* Whether it has heard a noise in the last half second. */
  bool watched;          /* Whether a hostile actor sees it. */
  const char* kind;      /* The name of its kind. */
  const char* team;      /* The name of its team. */
  const char* state;     /* The innermost state that it is in; empty if none. */
  const char* action;    /* The newest running action; empty if none. */
} skulk_actor_info;

/* Seconds of wall time that the parts of the last tick took, for a game's profiler. */
typedef struct skulk_step_times {
  float sense;     /* Level of detail, hearing and sight. */
  float think;     /* Brains. */
  float arbitrate; /* Damage, signals, attack tokens and spawns. */
  float plan;      /* Pathfinding. */
  float move;      /* Steering, avoidance and contact. */
  float report;    /* Gathering the events. */
} skulk_step_times;

/* How well a state was carried over by a load or a reload. */
typedef struct skulk_load_report {
  bool exact;                /* The world goes on bit for bit. Otherwise its actions have restarted. */
  const char* const* losses; /* What no longer fits the pack, a sentence each. */
  size_t loss_count;
} skulk_load_report;

/* Where a replay first stopped matching what was recorded. */
typedef struct skulk_divergence {
  bool found;        /* False if every hash matches. */
  uint32_t tick;     /* The first tick that differs. */
  const char* actor; /* Its name. Empty if the field belongs to no actor, or is not known. */
  const char* field; /* The part of the state that differs. Empty if not known. */
} skulk_divergence;

/* Red, green, blue and opacity, each from 0 to 255. */
typedef struct skulk_color {
  uint8_t r;
  uint8_t g;
  uint8_t b;
  uint8_t a;
} skulk_color;

/* What to draw. Combine with `|`. */
enum {
  SKULK_OVERLAY_MESH = 1,          /* The walkable polygons. */
  SKULK_OVERLAY_FEATURES = 2,      /* Gates, areas, links, obstacles and discs. */
  SKULK_OVERLAY_BODIES = 4,        /* Each body's outline and facing. */
  SKULK_OVERLAY_SIGHT = 8,         /* View arcs: red while they hold the target, else yellow. */
  SKULK_OVERLAY_PATHS = 16,        /* The way that each actor is going. */
  SKULK_OVERLAY_ACTIONS = 32,      /* What running actions work with: search points, ring slots, patrol routes. */
  SKULK_OVERLAY_SPAWNERS = 64,     /* Each spawner's point, patrol radius and trigger radius. */
  SKULK_OVERLAY_LABELS = 128,      /* Each actor's name and state. */
  SKULK_OVERLAY_PROJECTILES = 256, /* Projectiles in flight, and the reach of their blasts. */
};
#define SKULK_OVERLAY_ALL 0xffffffffU

/* Draws a line. */
typedef void (*skulk_draw_line)(void* user, skulk_vec3 from, skulk_vec3 to, skulk_color color);

/* Draws a filled triangle. */
typedef void (*skulk_draw_triangle)(void* user, skulk_vec3 a, skulk_vec3 b, skulk_vec3 c, skulk_color color);

/* Draws a label. The text is lent only for the call. */
typedef void (*skulk_draw_text)(void* user, skulk_vec3 at, const char* text, skulk_color color);

/* The game's functions for debug drawing. Points are in the level's coordinates. */
typedef struct skulk_debug_draw {
  skulk_draw_line line;         /* May be null. */
  skulk_draw_triangle triangle; /* May be null. */
  skulk_draw_text text;         /* May be null. */
  void* user;                   /* Passed to each of them. */
} skulk_debug_draw;

/* One piece of skulk's work, for the game's threads to run. */
typedef void (*skulk_job)(void* context, uint32_t index);

/* Calls `job(context, i)` once for each i under `count`, on any threads, and returns when all have ended. */
typedef void (*skulk_run_jobs)(void* user, uint32_t count, skulk_job job, void* context);

/* Gives `size` bytes at a multiple of `alignment`, which is 16, 32 or 64; or null if there is no room. */
typedef void* (*skulk_allocate_memory)(void* user, size_t size, size_t alignment);

/* Takes back a block, with the size that it was asked for. */
typedef void (*skulk_free_memory)(void* user, void* memory, size_t size);

/* Gets the SKULK_EVENT_CALL event at the start of every tick until it returns other than SKULK_OUTCOME_NONE, or a
 * SKULK_EVENT_CANCEL if the brain gives it up first. It may read the world and make any host call. */
typedef uint32_t (*skulk_action_handler)(void* user, skulk_world* world, const skulk_event* event);

/* Takes the next bytes of a stream, which are lent only for the call. Returns null for success, or the reason for
 * a failure as a text that is still valid just after the call. */
typedef const char* (*skulk_write_bytes)(void* user, const uint8_t* bytes, size_t size);

/* A global or one of a kind's or squad's variables, with its start value. An entry of `actors` or a spawner may
 * give another value. */
typedef struct skulk_variable_info {
  /* For skulk_world_var and skulk_world_set_var, or for skulk_world_global and skulk_world_set_global. */
  const char* name;
  uint32_t type;            /* Says which of the fields below holds the start value. SKULK_VALUE_... */
  float number;             /* Of a number. */
  bool boolean;             /* Of a boolean. */
  const char* text;         /* Of a text. Of an actor, its name in the scene, or empty for nobody. */
  const skulk_vec3* points; /* Of a list of points. A point has one here, or none if it is not set. */
  size_t point_count;
} skulk_variable_info;

/* One of a kind's attacks. A number that is `computed` has only a typical value here. */
typedef struct skulk_strike_info {
  const char* name;   /* As in the events SKULK_EVENT_STRIKE and SKULK_EVENT_HIT. */
  float damage;       /* The health that a hit takes. */
  float range;        /* Between the centres of the bodies, in metres. */
  float windup;       /* Seconds before the blow. */
  float recover;      /* Seconds after the blow. */
  float arc;          /* The full angle ahead in which it hits, in degrees. */
  bool hits_all;      /* It hits all in its range and arc, and not only its target. */
  float push;         /* How far it throws the victim back, in metres. */
  const char* signal; /* Sent to the victim beside `hurt`; empty if none. */
  bool friendly_fire; /* It also hurts those who are not hostile. */
  /* Of its projectile, in metres a second. If it is 0, there is none, and the next seven mean nothing. */
  float speed;
  float radius;                /* Of the projectile, in metres. */
  float lead;                  /* From 0, to aim at where a target is, to 1, to aim at where it will be. */
  float spread;                /* The full angle in which projectiles stray or fan out, in degrees. */
  uint32_t count;              /* How many fly at once. */
  float gravity;               /* In metres a second squared; 0 unless it is lobbed. */
  float blast;                 /* The radius in which it hits where it ends, in metres. */
  bool by_host;                /* The game flies it, and calls skulk_world_impact. */
  const char* const* computed; /* The keys that are expressions, such as `damage` or `projectile.speed`. Sorted. */
  size_t computed_count;
} skulk_strike_info;

/* One of a kind's views. A number that is `computed` has only a typical value here. */
typedef struct skulk_cone_info {
  float range; /* How far it reaches, in metres. */
  float fov;   /* Its full angle, in degrees. */
} skulk_cone_info;

/* A kind. Its lists of names are sorted, and also cover those of its actors that have a brain of their own. */
typedef struct skulk_kind_info {
  const char* name;                            /* For skulk_world_spawn. */
  const char* team;                            /* The name of its team. */
  const skulk_variable_info* const* variables; /* In the scene's order, without those of the type `per_actor`. */
  size_t variable_count;
  const skulk_strike_info* const* strikes; /* In the scene's order. */
  size_t strike_count;
  const char* const* states; /* The states of all its state machines. */
  size_t state_count;
  const char* const* signals; /* The signals that it reads with `got`. */
  size_t signal_count;
  const char* const* cues; /* The names that its SKULK_EVENT_CUE events can have. */
  size_t cue_count;
  const char* const* emits; /* The names that its SKULK_EVENT_EMIT events can have. */
  size_t emit_count;
  bool bodiless; /* It has `body: none`: its actors have no pose, and there is nothing to show. */
  /* The keys outside its strikes that are expressions, such as `health.max`, `body.speed`, `hearing` or
   * `sight.cones.0.fov`. */
  const char* const* computed;
  size_t computed_count;
  float radius;                        /* Of its body, in metres. */
  float height;                        /* Likewise. */
  bool by_host;                        /* The game moves its body, and calls skulk_world_set_position. */
  const skulk_cone_info* const* cones; /* What it can see. Empty for a kind without sight. */
  size_t cone_count;
} skulk_kind_info;

/* An argument that the SKULK_EVENT_CALL events of an action bring. */
typedef struct skulk_action_parameter {
  const char* name; /* As under the action's `params`. A link's action gets the points `from` and `to`. */
  /* If it has no default, calls may give it different types. This is then that of the first. SKULK_VALUE_... */
  uint32_t type;
} skulk_action_parameter;

/* One of the actions that the scene leaves to the game. */
typedef struct skulk_action_info {
  const char* name;                                /* For skulk_world_set_handler. */
  const skulk_action_parameter* const* parameters; /* Empty if no brain calls the action and no link uses it. */
  size_t parameter_count;
} skulk_action_info;

/* An actor that the scene places and names. */
typedef struct skulk_named_actor_info {
  const char* name;    /* For skulk_world_find. */
  uint32_t kind;       /* An index into the scene's kinds. */
  skulk_vec3 position; /* Where the scene places it. */
  const char* squad;   /* The squad in which it begins; empty if none. */
} skulk_named_actor_info;

/* A named place, from the scene or from its level file. */
typedef struct skulk_mark_info {
  const char* name;    /* For skulk_world_mark. */
  skulk_vec3 position; /* Its centre. */
  float radius;        /* In metres; 0 for a single point. */
} skulk_mark_info;

/* A part of the level that can be opened and closed. */
typedef struct skulk_gate_info {
  const char* name; /* For skulk_world_set_gate. */
  bool open;        /* Whether it is open in a new world. */
} skulk_gate_info;

/* A source of waves of actors. */
typedef struct skulk_spawner_info {
  const char* name;      /* As in the events SKULK_EVENT_WAVE and SKULK_EVENT_CLEARED. */
  uint32_t kind;         /* An index into the scene's kinds. */
  skulk_vec3 position;   /* Where its actors appear. */
  const uint32_t* kinds; /* Those of all its waves, with `kind` first. */
  size_t kind_count;
  const char* squad; /* The squad that its actors join; empty if none. */
} skulk_spawner_info;

/* One of the scene's squads. */
typedef struct skulk_squad_info {
  const char* name; /* For skulk_world_find_squad and skulk_world_add_squad. */
  /* In the scene's order. It also has those of other squads, as zeros. */
  const skulk_variable_info* const* variables;
  size_t variable_count;
} skulk_squad_info;

/* What a pack's scene declares and uses, for an engine's inspector or for generating typed wrappers. Points have
 * the form of the pack's level, or the 2D form if it has none yet. */
typedef struct skulk_scene_info {
  const skulk_kind_info* const* kinds; /* A pose's `kind` is an index into them. */
  size_t kind_count;
  const skulk_action_info* const* actions; /* In the scene's order. */
  size_t action_count;
  const char* const* signals; /* All that the scene sends or reads with `got`, sorted. */
  size_t signal_count;
  const char* const* cues; /* Those of all kinds, sorted. */
  size_t cue_count;
  const char* const* emits; /* Those of all kinds, sorted. */
  size_t emit_count;
  const skulk_named_actor_info* const* actors; /* In the scene's order. */
  size_t actor_count;
  const skulk_mark_info* const* marks; /* Sorted by name. */
  size_t mark_count;
  const skulk_gate_info* const* gates; /* In the scene's order. */
  size_t gate_count;
  const skulk_spawner_info* const* spawners; /* In the scene's order. */
  size_t spawner_count;
  const skulk_variable_info* const* globals; /* In the scene's order, without those of the type `per_actor`. */
  size_t global_count;
  const skulk_squad_info* const* squads; /* In the scene's order. */
  size_t squad_count;
} skulk_scene_info;

/* End of generated code. */

#endif
