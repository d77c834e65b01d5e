// The rows that hold an actor, one table for each concern. state.hpp says what `describe` is for.
#pragma once

#include <array>
#include <cstdint>

#include "runtime/base/keep.hpp"
#include "runtime/base/random.hpp"
#include "runtime/base/shapes.hpp"
#include "runtime/state/body_index.hpp"
#include "runtime/state/setup.hpp"
#include "skulk/types.hpp"

namespace skulk {

/// An actor's part of a table that all actors share. It stays with the slot, and is replaced by a larger one when full.
struct Extent {
  std::uint32_t begin = 0;
  std::uint32_t count = 0;
  std::uint32_t capacity = 0;
};

enum class Life : std::uint32_t {
  free = 0,  ///< In the pool.
  alive = 1,
  dead = 2,  ///< Lingering.
  gone = 3,  ///< Despawned, but others have yet to forget it.
};

struct Identity {
  std::uint32_t generation = 0;
  Life life = Life::free;
  std::uint32_t kind = 0;
  std::uint32_t named = none;  ///< Its entry among the scene's actors, if it has one.
  std::uint32_t serial = 0;    ///< The N of `KIND#N`; 0 if it has a name.
  std::uint32_t spawner = none;
  std::uint32_t in_wave = 0;        ///< The number of its spawner's wave, from 1, or else 0. Old saves have 1 for any.
  std::uint32_t list_entry = none;  ///< Its index in `living`; while it is free, the next free slot.
  Point home;
  float scale = 1;
  float health = infinity;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "generation", generation, Keep::durable);
    field(2, "life", life, Keep::durable);
    field(3, "kind", kind, Keep::durable);
    field(4, "named", named, Keep::durable);
    field(5, "serial", serial, Keep::durable);
    field(6, "spawner", spawner, Keep::durable);
    field(7, "in_wave", in_wave, Keep::durable);
    field(8, "list_entry", list_entry, Keep::transient);
    field(9, "home", home, Keep::durable);
    field(10, "scale", scale, Keep::durable);
    field(11, "health", health, Keep::durable);
  }
};

/// When an actor is next due for each thing. Kept small, as every tick scans it.
struct Clock {
  Tick update_at = never;  ///< The next regular update of its sight and brain; 0 before the first.
  std::uint32_t update_fraction = 0;
  Tick think_at = never;
  Tick act_at = never;  ///< An action wants an update; or a dead actor goes.

  void think_by(Tick tick) { think_at = tick < think_at ? tick : think_at; }
  void act_by(Tick tick) { act_at = tick < act_at ? tick : act_at; }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "update_at", update_at, Keep::transient);
    field(2, "update_fraction", update_fraction, Keep::transient);
    field(3, "think_at", think_at, Keep::transient);
    field(4, "act_at", act_at, Keep::transient);
  }
};

/// This and `Travel` are one line of the cache each.
struct alignas(64) Body {
  enum Flag : std::uint16_t {
    solid = 1,  ///< Others avoid it.
    awake = 2,  ///< It may move or turn this tick.
    ghost = 4,
    by_host = 8,
    steered = 16,   ///< Driven by hand.
    view_set = 32,  ///< The game has turned it for this tick.
    driven = 64,    ///< It is going somewhere, and so does its share of giving way.
    moving = 128,
    outside = 256,  ///< The game has moved it out of the level.
    settled = 512,  ///< It stands at its goal, or as near as the crowd there allows.
    cruising =
        1024,  ///< Nothing about its order can change before its next avoidance update: it keeps to `wish`, or waits.
    waiting = 2048,   ///< Its order goes on, but it stands in a queue.
    yielding = 4096,  ///< It makes way for walkers, who may push it.
    busy = 8192,      ///< It has had an order since it last began to idle; or it waits behind one that has.
    movable = 16384,  ///< It can be asked to make way.
    in_line = 32768,  ///< It walks in line, as for a doorway, and lets those who are nearer go first.
  };
  /// Its level of detail.
  enum class Detail : std::uint8_t { near, far, asleep };

  Point position;
  std::uint32_t polygon = none;  ///< `none` for a ghost and for a body that the game moves.
  Vec2 velocity;                 ///< As really travelled.
  float climb = 0;
  float radius = 0;
  Vec2 facing{1, 0};
  Vec2 last_facing{1, 0};
  float room = 0;           ///< How far it can still go without leaving its polygon.
  std::uint16_t flags = 0;  ///< Its own brain writes these and `jam`, so other brains must read them from the `Crowd`.
  std::uint8_t heading8 = 0;  ///< The way that it wants to go, in eighths of a turn.
  Detail detail = Detail::near;
  std::uint16_t kind = 0;
  std::uint16_t mesh = 0;
  std::uint8_t direction4 = 0;
  std::uint8_t direction8 = 0;
  std::uint8_t jam = 0;  ///< For how many half seconds it has not been able to go where it wants.
  std::uint8_t avoidance_mask =
      0;  ///< While it cruises, it updates its avoidance when its slot plus the tick has none of these bits.

  bool is(std::uint32_t any_of) const { return (flags & any_of) != 0; }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "position", position, Keep::durable);
    field(2, "polygon", polygon, Keep::transient);
    field(3, "velocity", velocity, Keep::durable);
    field(4, "climb", climb, Keep::transient);
    field(5, "radius", radius, Keep::transient);
    field(6, "facing", facing, Keep::durable);
    field(7, "last_facing", last_facing, Keep::durable);
    field(8, "room", room, Keep::transient);
    field(9, "flags", flags, Keep::transient);
    field(10, "kind", kind, Keep::transient);
    field(11, "mesh", mesh, Keep::transient);
    field(12, "direction4", direction4, Keep::durable);
    field(13, "direction8", direction8, Keep::durable);
    field(14, "jam", jam, Keep::transient);
    field(15, "heading8", heading8, Keep::transient);
    field(16, "detail", detail, Keep::transient);
    field(17, "avoidance_mask", avoidance_mask, Keep::transient);
  }
};

/// What an action has told the body to do. Motion changes only `status`.
struct Order {
  enum class Mode : std::uint8_t { rest, path, straight, ram, leg, turn, dash };
  enum class State : std::uint8_t { going, arrived, crowded, bumped, unreachable, stuck, shut_out, blocked };
  enum class Look : std::uint8_t { ahead, fixed, at };
  enum Flag : std::uint8_t {
    in_the_open = 1,  ///< Nothing hides the goal, so `stop_at` counts in a straight line.
    moving_goal = 2,
    endless = 4,  ///< Reaching the goal does not end it.
  };

  Mode mode = Mode::rest;
  State status = State::going;
  Look look = Look::ahead;
  std::uint8_t flags = 0;
  float speed = 0;
  float stop_at = 0;
  Location goal;
  ActorId follow;  ///< If set, the goal is wherever this actor is now.
  Vec2 look_at;    ///< Of a dash: its direction.
  ActorId look_actor;
  float ring_offset = 0;   ///< Degrees from where it stands on a ring to its slot.
  float overrun = 0;       ///< If another order follows: how far beyond the goal it must be able to stop.
  std::uint16_t rank = 0;  ///< News of its place in a formation of `ranks` followers.
  std::uint16_t ranks = 0;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "mode", mode, Keep::transient);
    field(2, "status", status, Keep::transient);
    field(3, "look", look, Keep::transient);
    field(4, "flags", flags, Keep::transient);
    field(5, "speed", speed, Keep::transient);
    field(6, "stop_at", stop_at, Keep::transient);
    field(7, "goal", goal, Keep::transient);
    field(8, "follow", follow, Keep::transient);
    field(9, "look_at", look_at, Keep::transient);
    field(10, "look_actor", look_actor, Keep::transient);
    field(11, "ring_offset", ring_offset, Keep::transient);
    field(12, "overrun", overrun, Keep::transient);
    field(13, "rank", rank, Keep::transient);
    field(14, "ranks", ranks, Keep::transient);
  }
};

/// How a body is getting on with its order: what motion reads on every tick.
struct alignas(64) Travel {
  static constexpr std::uint32_t max_touches = 5;
  enum Flag : std::uint8_t {
    whole = 1,             ///< The route ends at the goal.
    queued = 2,            ///< It waits for a path.
    must_check_route = 4,  ///< It has met a wall, or been pushed, since it last checked its route.
    hindered = 8,          ///< Something has been in its way since progress was last judged.
    at_link = 16,          ///< A link begins at the next waypoint.
    crossing = 32,
    must_avoid = 64,       ///< It needs an avoidance update before it moves, as when it has just woken.
    has_neighbours = 128,  ///< Others are near, so it keeps to its own side at corners.
  };

  Vec2 aim;                 ///< The next waypoint.
  Vec2 onward;              ///< The way on from there, or zero. For a right turn: times minus the width of its swing.
  float slack = 0;          ///< How far beyond `aim` it must be able to stop.
  Vec2 swerve{1, 0};        ///< Turns and scales the wished velocity into the one that avoids others.
  float metres_gained = 0;  ///< Metres made good since progress was last judged.
  std::uint8_t next = 0;
  std::uint8_t count = 0;
  std::uint8_t flags = 0;
  std::uint8_t touch_count = 0;
  std::array<BodyIndex, max_touches> touches{};  ///< Those near enough to touch before its next avoidance update.
  Vec2 wish;  ///< The velocity that it cruises at, that the game steers it at, or that it asks the game for.

  bool is(std::uint8_t any_of) const { return (flags & any_of) != 0; }

  template <class Visit>
  void describe(Visit& field) {
    field(1, "aim", aim, Keep::transient);
    field(2, "onward", onward, Keep::transient);
    field(3, "slack", slack, Keep::transient);
    field(4, "swerve", swerve, Keep::transient);
    field(5, "metres_gained", metres_gained, Keep::transient);
    field(6, "next", next, Keep::transient);
    field(7, "count", count, Keep::transient);
    field(8, "flags", flags, Keep::transient);
    field(9, "touch_count", touch_count, Keep::transient);
    field(10, "touches", touches, Keep::transient);
    field(11, "wish", wish, Keep::transient);
  }
};

/// The next stretch of a path, and what motion reads only now and then. A longer path is searched again on the way.
struct Route {
  static constexpr std::uint32_t max_waypoints = 16;
  /// Why it is in the path queue.
  enum class Need : std::uint8_t {
    path,
    rejoin,       ///< It has been pushed off its route.
    pass_disc,    ///< A disc lies just ahead.
    pass_bodies,  ///< Standing bodies have stopped it, at `blockage`.
  };
  enum class LongSearch : std::uint8_t { no, queued, running };

  float beyond = 0;       ///< Metres from the next waypoint to the goal.
  float unstored = 0;     ///< Metres from the last waypoint to the goal.
  float best = infinity;  ///< The least way left so far.
  Tick best_at = 0;
  Vec2 best_place;  ///< Where it and its goal were then.
  Vec2 best_goal;
  Need need = Need::path;
  LongSearch long_search = LongSearch::no;
  std::uint8_t blockages =
      0;  ///< How often standing bodies have stopped it, last at `blockage`. Its paths go round those.
  std::uint8_t barred = 0;      ///< It has come to discs that it could not pass, so its searches heed all near ones.
  std::uint8_t diverted = 0;    ///< Discs make its path much longer.
  std::uint8_t held = 0;        ///< It waits for its turn at a doorway.
  std::uint8_t lengthened = 0;  ///< How often a new route has been longer than what was left of the old.
  std::uint8_t careful = 0;     ///< It has lost its way alone, and so stops on each of so many more corners.
  Point blockage;
  float least_rest = infinity;  ///< The nearest to the goal that a partial path has led. The next must lead nearer.
  std::uint32_t revision = 0;   ///< `WorldRow::revision` and `disc_count` when its path was last known to be right.
  std::uint32_t disc_count = 0;
  Tick yields_until = 0;
  Vec2 post;  ///< Where it stood before it made way.
  Tick in_line_until = 0;
  Vec2 line_head;
  std::uint16_t line_walks = 0;      ///< How often it has set off along a firing line.
  std::uint16_t parting_checks = 0;  ///< For how many avoidance updates it has tried to end an overlap, at rest.
  Vec2 step;                         ///< Its velocity while it waits or makes way.
  Vec2 planned_goal;
  Location landing;          ///< The far end of the link that it is crossing.
  Point take_off;            ///< Where it began to cross.
  std::uint32_t ticket = 0;  ///< Of the game's action that takes it across; 0 if it crosses by itself.
  TextId link_action = word::empty;
  std::uint16_t link = 0;           ///< The one that it is crossing.
  std::uint16_t link_failures = 0;  ///< Crossings that have failed in a row.
  AvoidedLinks avoided_links;
  Tick avoids_links_until = 0;
  std::uint32_t barrier = none;  ///< The gate or `ObstacleTag` that last stopped it, at `stopped_at`.
  std::uint32_t barrier_generation = 0;
  Vec2 stopped_at;
  Tick outside_since = 0;
  Point last_position;   ///< Of a body that the game moves, a tick ago.
  float move_ticks = 1;  ///< How many ticks the game took to move it from there, as its frames are no ticks.
  std::array<Waypoint, max_waypoints> waypoints{};

  template <class Visit>
  void describe(Visit& field) {
    field(1, "beyond", beyond, Keep::transient);
    field(2, "unstored", unstored, Keep::transient);
    field(3, "best", best, Keep::transient);
    field(4, "best_at", best_at, Keep::transient);
    field(5, "planned_goal", planned_goal, Keep::transient);
    field(6, "landing", landing, Keep::transient);
    field(7, "ticket", ticket, Keep::transient);
    field(8, "outside_since", outside_since, Keep::transient);
    field(9, "last_position", last_position, Keep::transient);
    field(10, "waypoints", waypoints, Keep::transient);
    field(11, "link_action", link_action, Keep::transient);
    field(12, "best_place", best_place, Keep::transient);
    field(13, "best_goal", best_goal, Keep::transient);
    field(14, "blockages", blockages, Keep::transient);
    field(15, "blockage", blockage, Keep::transient);
    field(18, "need", need, Keep::transient);
    field(19, "long_search", long_search, Keep::transient);
    field(20, "barred", barred, Keep::transient);
    field(21, "diverted", diverted, Keep::transient);
    field(22, "held", held, Keep::transient);
    field(23, "least_rest", least_rest, Keep::transient);
    field(24, "revision", revision, Keep::transient);
    field(25, "disc_count", disc_count, Keep::transient);
    field(26, "yields_until", yields_until, Keep::transient);
    field(27, "post", post, Keep::transient);
    field(28, "step", step, Keep::transient);
    field(29, "lengthened", lengthened, Keep::transient);
    field(30, "careful", careful, Keep::transient);
    field(31, "link", link, Keep::transient);
    field(32, "link_failures", link_failures, Keep::transient);
    field(33, "avoided_links", avoided_links, Keep::transient);
    field(34, "avoids_links_until", avoids_links_until, Keep::transient);
    field(35, "in_line_until", in_line_until, Keep::transient);
    field(36, "line_head", line_head, Keep::transient);
    field(37, "line_walks", line_walks, Keep::transient);
    field(38, "parting_checks", parting_checks, Keep::transient);
    field(50, "move_ticks", move_ticks, Keep::transient);
    field(51, "take_off", take_off, Keep::transient);
    field(52, "barrier", barrier, Keep::transient);
    field(53, "barrier_generation", barrier_generation, Keep::transient);
    field(54, "stopped_at", stopped_at, Keep::transient);
  }
};

struct Perception {
  ActorId target;
  Point last_known;
  float visibility = 0;  ///< Of the target; 0 while it is not seen.
  Tick hears_until = 0;
  std::uint32_t watchers = 0;
  float pitch = 0;
  std::uint8_t has_last_known = 0;
  std::uint8_t by_hand = 0;  ///< The target was set by hand, and stays until it is forgotten or gone.
  std::uint8_t tracks = 0;   ///< It knows where the target is now.
  std::uint8_t cone = 0;     ///< `pitch` is not 0, so the view is a cone and not an upright wedge.
  Extent contacts;

  template <class Visit>
  void describe(Visit& field) {
    field(1, "target", target, Keep::durable);
    field(2, "last_known", last_known, Keep::durable);
    field(3, "visibility", visibility, Keep::durable);
    field(4, "hears_until", hears_until, Keep::durable);
    field(5, "watchers", watchers, Keep::durable);
    field(6, "pitch", pitch, Keep::durable);
    field(7, "has_last_known", has_last_known, Keep::durable);
    field(8, "by_hand", by_hand, Keep::durable);
    field(9, "tracks", tracks, Keep::durable);
    field(10, "cone", cone, Keep::durable);
    field(11, "contacts", contacts, Keep::durable);
  }
};

struct BrainState {
  std::uint32_t brain = 0;   ///< A slot keeps its brain, and with it its block of `memory`, through every reuse.
  std::uint32_t memory = 0;  ///< Where that block begins.
  Tick last_think = 0;
  std::uint32_t serial = 0;        ///< Counts the actions that it has started.
  std::uint32_t body_task = none;  ///< The running action that has the body.
  Random random;
  float distance = infinity;  ///< The fact, steadied.
  float distance_trend = 0;
  ActorId sender;
  float amount = 0;
  Extent signals;
  std::uint32_t last_leg = none;  ///< The direction of its last `wander`, in quarter turns.
  Tick query_at = 0;              ///< The tick that it has booked for a costly query.

  template <class Visit>
  void describe(Visit& field) {
    field(1, "brain", brain, Keep::durable);
    field(2, "memory", memory, Keep::durable);
    field(3, "last_think", last_think, Keep::durable);
    field(4, "serial", serial, Keep::durable);
    field(5, "body_task", body_task, Keep::transient);
    field(6, "random", random, Keep::durable);
    field(7, "distance", distance, Keep::transient);
    field(8, "distance_trend", distance_trend, Keep::transient);
    field(9, "sender", sender, Keep::durable);
    field(10, "amount", amount, Keep::durable);
    field(11, "signals", signals, Keep::durable);
    field(12, "last_leg", last_leg, Keep::durable);
    field(13, "query_at", query_at, Keep::transient);
  }
};

}  // namespace skulk
