// A running scene: all of its changing state, and the calls by which a game steps, reads and changes it.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "skulk/draw.hpp"
#include "skulk/export.h"
#include "skulk/jobs.hpp"
#include "skulk/pack.hpp"
#include "skulk/result.hpp"
#include "skulk/types.hpp"

namespace skulk {

/// The settings of a new world.
struct WorldDef {
  std::uint64_t seed = 1;             ///< Of all random choices. The same seed and input give the same run.
  std::uint32_t threads = 1;          ///< 1 to 256, the caller's included. Results never depend on it.
  JobSystem* jobs = nullptr;          ///< The game's threads, which must outlive the world. Null: skulk starts its own.
  bool stand_ins = false;             ///< Run the scene's stand-ins for the game's actions, where there is no game.
  std::uint32_t reserve = 0;          ///< Make room for this many actors now, so that spawning them allocates nothing.
  std::uint32_t path_budget = 20000;  ///< Steps of path search for each tick and 10,000 actors. At least 1.
  /// Get the level ready now for obstacles, tiles, chunks and links. Otherwise the first change takes the time for
  /// that.
  bool level_changes = false;
};

/// An upright obstacle with a convex outline.
struct ObstacleDef {
  /// From 3 to 32 corners round `position`, within 100 m of it and in either winding. Their heights do not count.
  std::span<const Vec3> outline;
  Vec3 position;            ///< Of its base.
  float facing = 0;         ///< In degrees, by which the outline is turned.
  float height = 2;         ///< It blocks the floors that it reaches. A 2D level takes no heed of it.
  bool stops_eyes = false;  ///< Whether it stops sight, projectiles, flyers and jumps too.
  ActorId owner;            ///< If set, it goes when this actor dies, and those who pass the actor's kind pass it.
};

/// A way between two distant points.
struct LinkDef {
  Vec3 from;              ///< One end.
  Vec3 to;                ///< The other end.
  bool both_ways = true;  ///< Whether it also leads back.
  float cost = 0;         ///< In metres, on top of its length.
  std::string_view call;  ///< The entry of `actions` that crosses it, or empty.
  std::string_view like;  ///< The name of a link of the level, whose `for` and `call` it takes; or empty.
};

/// An actor to spawn.
struct SpawnDef {
  std::string_view kind;  ///< The name of one of the scene's kinds.
  Vec3 position;          ///< Of its feet.
  float facing = 0;       ///< In degrees.
  /// Above 0, and at most 100. It scales the body's radius and height. The first body of a size that the level was not
  /// baked for takes long to spawn, as a mesh is made for it.
  float scale = 1;
  /// Start values, in place of the kind's. They are copied, and set before it first thinks.
  std::span<const NamedValue> vars{};
  /// That of one of the scene's `actors` who is gone, to bring that one back. It then has that entry's kind, brain,
  /// start values and squad, and `kind` may be left out.
  std::string_view name{};
};

/// What an actor is, knows and does.
struct ActorInfo {
  Pose pose;                ///< After the last tick, not interpolated.
  std::string_view kind;    ///< The name of its kind.
  std::string_view team;    ///< The name of its team.
  std::string_view state;   ///< The innermost state that it is in; empty if none.
  std::string_view action;  ///< The newest running action; empty if none.
  float radius = 0;         ///< Of its body, in metres, with its scale; 0 if it has none.
  float height = 0;         ///< Likewise.
  float health = 0;         ///< Infinite for a kind without health.
  float max_health = 0;     ///< Likewise.
  ActorId target;           ///< Null if it has no living target.
  Vec3 last_known;          ///< Where the target, or a noise, was last known to be.
  float visibility = 0;     ///< How much of its target's body it sees, from 0 to 1.
  bool sees = false;        ///< Whether it sees its target now.
  bool hears = false;       ///< Whether it has heard a noise in the last half second.
  bool watched = false;     ///< Whether a hostile actor sees it.
};

/// Seconds of wall time that the parts of the last tick took, for a game's profiler.
struct StepTimes {
  float sense = 0;      ///< Level of detail, hearing and sight.
  float think = 0;      ///< Brains.
  float arbitrate = 0;  ///< Damage, signals, attack tokens and spawns.
  float plan = 0;       ///< Pathfinding.
  float move = 0;       ///< Steering, avoidance and contact.
  float report = 0;     ///< Gathering the events.
};

/// How well a state was carried over by a load or a reload.
struct LoadReport {
  bool exact = false;               ///< The world goes on bit for bit. Otherwise its actions have restarted.
  std::vector<std::string> losses;  ///< What no longer fits the pack, a sentence each.
};

/// A world's state in memory, for rollback. It fits only worlds of the pack that it was taken from.
class SKULK_API Snapshot {
 public:
  /// An empty one, for `World::snapshot` to fill.
  Snapshot();
  Snapshot(Snapshot&&) noexcept;
  Snapshot& operator=(Snapshot&&) noexcept;
  ~Snapshot();

 private:
  friend class World;
  struct Data;
  std::unique_ptr<Data> data_;
};

class World;

/// One of the game's actions as C++ code. It is given the `call` event at the start of every tick until it returns
/// something other than `Outcome::none`, and a `cancel` event if the brain gives it up first. It runs on the stepping
/// thread, and may read the world and make any host call. If it throws, its action fails and the step runs to its end,
/// and then returns `ErrorCode::callback`.
using ActionHandler = std::function<Outcome(World& world, const Event& event)>;

/// Takes the next bytes of a stream, which are lent only for the call. To fail, return an error whose message is the
/// reason: the game then gets it with the code `ErrorCode::io`. If it throws, the code is `ErrorCode::callback`.
using ByteSink = std::function<Status(std::span<const std::uint8_t> bytes)>;

/// Use a world from one thread at a time. Spans that it returns are valid until its next non-const call, except that
/// `events` stays valid through host calls. Any call that can fail does so with `limit` if memory runs out.
class SKULK_API World {
 public:
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  // Generated from bindings/api.yaml: calls.

  /// A world at tick 0, with the scene's actors in place. The first step reports them as spawned. Fails with
  /// `invalid_argument` if the pack has no level, a setting is out of range, or an actor has no floor to stand on.
  static Result<World> create(const Pack& pack, const WorldDef& def = {});

  // Time. These fail with `wrong_time` in an action's handler, and, but for `end_step`, in the middle of a tick.

  /// Runs one tick. If the game's own code throws, the tick still runs to its end, and then fails with `callback`.
  Status step();

  /// Runs the ticks that a frame of this length makes due; `events` then holds them all. To pause or slow the world,
  /// pass less time. A frame counts for at most 0.25 s. Fails with `invalid_argument` if the time is negative or not
  /// finite, and otherwise as `step` does.
  Status advance(float seconds);

  /// Like `advance`, but only gives the number of ticks that are due, for the caller to run.
  Result<std::uint32_t> add_time(float seconds);

  /// The first half of a tick in which the game tests the lines of sight. No host call is allowed until `end_step`. The
  /// last rays are the steps of those `projectiles` that are not `by_host`, which only walls should stop.
  Result<std::span<const Ray>> begin_step();

  /// The second half: a non-zero byte for each ray that met nothing, in their order. Fails with `wrong_time` if no tick
  /// has begun, and with `invalid_argument` if the count is not that of the rays: the tick then still waits.
  Status end_step(std::span<const std::uint8_t> clear);

  /// How many ticks have run.
  std::uint32_t tick() const;

  // Reading. Nothing here changes the world's state.

  /// The pack that the world now runs.
  const Pack& pack() const;

  /// What happened in the last step, in order, beginning with the effects of the host calls before it.
  std::span<const Event> events() const noexcept;

  /// Every actor that has a body. After `advance` or `add_time`, positions and facings lie between the last two ticks.
  std::span<const Pose> poses() const noexcept;

  /// Every projectile in flight, the oldest first. Positions lie between the last two ticks as those of `poses` do, but
  /// never behind the place from which it was shot.
  std::span<const ProjectilePose> projectiles() const noexcept;

  /// Every actor, also those without a body. They last until the next call of this or of `squad_members`.
  Result<std::span<const ActorId>> actors() const;

  /// What an actor is, knows and does now. Its pose is not interpolated. Fails with `stale_id`.
  Result<ActorInfo> info(ActorId actor) const;

  /// What its kind's `body.speed` comes to for an actor now, in metres a second. Fails with `stale_id`.
  Result<float> top_speed(ActorId actor) const;

  /// One of an actor's variables. A list of points lasts until the next call of this, of `global` or of `path`. Fails
  /// with `stale_id` or `unknown_name`, and with `invalid_argument` for a variable of the type `per_actor`.
  Result<Value> var(ActorId actor, std::string_view name) const;

  /// One of the scene's `globals`. A list of points lasts as one of `var` does. Fails with `unknown_name`, and with
  /// `invalid_argument` for a global of the type `per_actor`.
  Result<Value> global(std::string_view name) const;

  /// How aware an actor is of `other`, from 0 to 1; or, if that is null, of the one that it is most aware of. It is 0
  /// for the dead, and of the dead. Fails with `stale_id` if either is gone.
  Result<float> awareness(ActorId actor, ActorId other = {}) const;

  /// The scene's name for the actor, or `KIND#N`. Known for every actor in `events`, gone or not. Empty for any other
  /// that is gone, or if there is no memory for the text.
  std::string name(ActorId actor) const noexcept;

  /// The actor that has this name in the scene, or this `KIND#N`. Fails with `unknown_name`, also if it is gone.
  Result<ActorId> find(std::string_view name) const;

  /// One of the level's `links`. Fails with `unknown_name`.
  Result<LinkId> find_link(std::string_view name) const;

  /// One of the scene's `squads`. Fails with `unknown_name`.
  Result<SquadId> find_squad(std::string_view name) const;

  /// Null if the actor is in no squad, as the dead are. Fails with `stale_id`.
  Result<SquadId> squad_of(ActorId actor) const;

  /// In the order in which they joined, and so with the leader first. They last until the next call of this or of
  /// `actors`. Fails with `stale_id`.
  Result<std::span<const ActorId>> squad_members(SquadId squad) const;

  /// The living member that joined first; null if there is none. Fails with `stale_id`.
  Result<ActorId> squad_leader(SquadId squad) const;

  /// A variable that the members read as `squad.NAME`. A list of points lasts as one of `var` does. Fails with
  /// `stale_id` or `unknown_name`.
  Result<Value> squad_var(SquadId squad, std::string_view name) const;

  /// The place of one of the scene's or the level's marks. Fails with `unknown_name`.
  Result<Vec3> mark(std::string_view name) const;

  /// The nearest point at which a body of this kind can stand. Fails with `unknown_name`, or with `invalid_argument` if
  /// the point is out of range or the body fits nowhere.
  Result<Vec3> nearest(std::string_view kind, Vec3 point) const;

  /// The start, corners and end of the best path for a body of this kind; empty if there is none. They last until the
  /// next call of this, of `var` or of `global`. The search runs to its end, outside `path_budget`. Fails with
  /// `unknown_name`, or with `invalid_argument` if a point is out of range.
  Result<std::span<const Vec3>> path(std::string_view kind, Vec3 from, Vec3 to) const;

  /// Follows a line up to the first wall, scenery or closed gate that stops sight. Bodies and discs do not stop it.
  /// Fails with `invalid_argument` if a point is out of range.
  Result<RayHit> raycast(Vec3 from, Vec3 to) const;

  /// Draws the overlays at once, on this thread. `only`, unless it is null, limits those that belong to actors to one
  /// of them.
  void draw(DebugDraw& draw, Overlay overlays = Overlay::all, ActorId only = {}) const;

  /// Seconds of wall time that the parts of the last tick took.
  StepTimes times() const;

  /// A hash of the whole state. Equal for equal states, on every machine.
  std::uint64_t hash() const;

  // Host calls. Each takes effect at once, and the next step reports its events. Each fails with `wrong_time` between
  // `begin_step` and `end_step`, with `stale_id` if an actor or squad that it names is gone, and with
  // `invalid_argument` for a number that is not finite or a coordinate beyond 16384 m.

  /// Makes an actor. A body that walks is put on the nearest floor, up to about 2 m away. Fails with `unknown_name`,
  /// with `pool_empty`, with `invalid_argument` if no floor is near or the name is in use, and with `limit` past a
  /// million actors. A start value is refused as by `set_var`, and no actor is then made.
  Result<ActorId> spawn(const SpawnDef& def);

  /// Removes an actor, alive or dead. Its id is stale from then on.
  Status despawn(ActorId actor);

  /// Puts an actor somewhere else, at rest. One put outside the level is brought back, with a `EventType::recovered`
  /// event.
  Status teleport(ActorId actor, Vec3 position);

  /// Says where the game's own physics has taken a body that has `by: host`. Call it once a frame or once a tick. Fails
  /// with `invalid_argument` for any other body.
  Status set_position(ActorId actor, Vec3 position);

  /// Turns an actor at once, in degrees. A `pitch` other than 0, from -90 (down) to 90, makes its view a cone about
  /// that direction until the next call. At 0 it sees every height within its arc.
  Status set_view(ActorId actor, float facing, float pitch = 0);

  /// Drives a body by hand, in place of its brain's movement, until the next call. The velocity is in metres a second,
  /// at most 1000. Give none to hand the body back to its brain. The dead ignore it.
  Status steer(ActorId actor, std::optional<Vec3> velocity);

  /// Sets one of an actor's variables, to a copy of the value. A text may be any of up to 4096 bytes, whether the scene
  /// mentions it or not. Fails with `unknown_name`, with `invalid_argument` for a value of another type, and with
  /// `limit` for a longer text or list than the variable holds.
  Status set_var(ActorId actor, std::string_view name, const Value& value);

  /// As the action `target` does; a null or dead target as `forget` does. Fails with `invalid_argument` if the target
  /// is the actor itself. The dead ignore it.
  Status set_target(ActorId actor, ActorId target);

  /// Sends a signal, which the brain reads with `got` when it next thinks. Any name will do, whether a brain asks for
  /// it or not. The dead ignore it.
  Status signal(ActorId actor, std::string_view name, ActorId sender = {}, float amount = 0);

  /// Makes a noise that carries `range` metres, at least 0. It is heard in the next tick by actors that are hostile to
  /// `source`, or by all if that is null.
  Status noise(Vec3 position, float range, ActorId source = {});

  /// Sends `hurt`, and subtracts health unless it has `by: host`. A `source` that is gone counts as null. Fails with
  /// `invalid_argument` for a negative amount. The dead ignore it.
  Status damage(ActorId actor, float amount, ActorId source = {});

  /// Sets an actor's health, up to its `max_health`. At 0 or below, it dies. Fails with `invalid_argument` for a kind
  /// without `health`. The dead ignore it.
  Status set_health(ActorId actor, float health);

  /// Ends one of the game's actions. A late or repeated call is harmless, even if the actor is gone.
  Status finish(Ticket ticket, bool success = true);

  /// Opens or shuts one of the level's gates. Fails with `unknown_name`.
  Status set_gate(std::string_view name, bool open);

  /// Puts down a round obstacle that paths and bodies go around. Its radius is above 0 and at most 100 m. Fails with
  /// `limit` past 4096 discs.
  Result<DiscId> add_disc(Vec3 centre, float radius);

  /// Takes a disc away. Its id is stale from then on.
  Status remove_disc(DiscId disc);

  /// Names places, such as a camera's, that count as players for kinds with `lod`. They replace the last. Fails with
  /// `limit` past 256.
  Status set_focus(std::span<const Vec3> places);

  /// Sets one of the scene's `globals`, to a copy of the value. It fails as `set_var` does.
  Status set_global(std::string_view name, const Value& value);

  /// Makes one of an actor's strikes, against `target`, at a place on the floor, or else straight ahead. There is no
  /// windup or recovery, the actor does not turn, and allies in the way do not hold it back. Without a target, a blow
  /// for one victim goes to the nearest in its range and arc. Fails with `unknown_name`, and with `invalid_argument` if
  /// both are given, the target is the actor itself, or one of them has no body. The dead ignore it.
  Status strike(ActorId actor, std::string_view name, ActorId target = {}, std::optional<Vec3> at = {});

  /// Ends a projectile there, on a body or else on a wall. The next tick deals its damage, push and blast. Its owner
  /// may be gone, and a `body` that is gone counts as null. A late or repeated call is harmless. Fails with
  /// `invalid_argument` for an actor that has no body.
  Status impact(Ticket ticket, Vec3 position, ActorId body = {});

  /// Throws an actor so many metres along the ground, as a strike's `push` does, and at most 100. One that dashes or
  /// crosses a link is not moved. Fails with `invalid_argument` for an actor that has no body. The dead ignore it.
  Status push(ActorId actor, Vec3 way);

  /// Makes an empty squad. Its variables start as those of the scene's squad `like` do, or as zeros if that is empty.
  /// Fails with `unknown_name`, and with `limit` past 65535 squads.
  Result<SquadId> add_squad(std::string_view like = "");

  /// Removes a squad of `add_squad`. Its members are then in none, and its id is stale. Fails with `invalid_argument`
  /// for one of the scene's own.
  Status remove_squad(SquadId squad);

  /// Moves an actor to a squad, as its newest member; or, for the null id, out of its squad. It keeps its place in a
  /// squad that it is already in. The dead ignore it.
  Status set_squad(ActorId actor, SquadId squad);

  /// Sets one of a squad's variables, to a copy of the value. It fails as `set_var` does.
  Status set_squad_var(SquadId squad, std::string_view name, const Value& value);

  /// Puts down an obstacle. Bodies inside it step out as the next tick begins. Fails with `invalid_argument` if the
  /// outline is not convex, and with `limit` past 8192 obstacles.
  Result<ObstacleId> add_obstacle(const ObstacleDef& def);

  /// Moves and turns an obstacle of `add_obstacle`.
  Status move_obstacle(ObstacleId obstacle, Vec3 position, float facing = 0);

  /// Takes an obstacle of `add_obstacle` away. Its id is stale from then on.
  Status remove_obstacle(ObstacleId obstacle);

  /// Replaces tiles of a 2D level, from the one that holds `corner` on. Rows end in a new line or `/`, and hold `#` for
  /// wall, `.` for floor, `~` for a gap, or a space to leave a tile as it is. Fails with `invalid_argument` outside the
  /// level, and on a 3D level or a ready mesh.
  Status set_tiles(Vec3 corner, std::string_view rows);

  /// Streams in a piece of a level that is a ready mesh, and joins it wherever their edges meet. It is taken to be
  /// baked for the level's own radius. What was in the box that it replaces is gone while it is there, so one without
  /// triangles streams that out.
  Result<ChunkId> add_chunk(const NavMeshDef& chunk, Vec3 replaces_low = {}, Vec3 replaces_high = {});

  /// Streams a chunk out. Bodies on it are put on the nearest floor. Its id is stale from then on.
  Status remove_chunk(ChunkId chunk);

  /// Adds a link. It is used while both its ends have floor near them. Fails with `unknown_name`, and with `limit` past
  /// 4096 links.
  Result<LinkId> add_link(const LinkDef& def);

  /// Removes a link of `add_link`. A crossing that has begun goes on. Its id is stale from then on.
  Status remove_link(LinkId link);

  /// Switches any link on or off.
  Status set_link(LinkId link, bool on);

  /// Runs one of the scene's `actions` through `handler` from the next tick on, also where it has already begun. Give
  /// no handler to end that. Fails with `unknown_name`, and with `wrong_time` in a handler.
  Status set_handler(std::string_view action, ActionHandler handler);

  // Saving. A call that fails leaves the world as it was. Each fails with `wrong_time` in an action's handler or in
  // the middle of a tick.

  /// The whole state, without the pack.
  Result<std::vector<std::uint8_t>> save() const;

  /// Replaces the state at once by a save of this version or any earlier one, also after the scene was edited. Fails
  /// with `bad_data` or `newer_version`.
  Result<LoadReport> load(std::span<const std::uint8_t> bytes);

  /// Goes on with another pack: an edited scene, or another level. Ids stay valid. Fails with `invalid_argument` if the
  /// pack has no level.
  Result<LoadReport> reload(const Pack& pack);

  /// Copies the state into `snapshot`. Neither this nor `restore` allocates once that has held a world as large.
  Status snapshot(Snapshot& snapshot) const;

  /// Goes back to a snapshot at once. Fails with `invalid_argument` if that is empty or of another pack.
  /// Ids go back in time with the world, here and in `load`. Those of the snapshot's actors are valid again, even if
  /// they have gone since. Those given out since are stale, and will be given out again, perhaps to other actors: drop
  /// them. So it is with tickets, discs and squads. No event tells of this, and `actors` lists who is there.
  Status restore(const Snapshot& snapshot);

  /// Writes the pack, the state and all input from now on to a file that `Replay::load_file` opens. Fails with `io`, or
  /// with `wrong_time` if a recording is running. If the file fills up or cannot be written later, the world runs on,
  /// and every step reports `EventType::recording_ended` until `stop_recording`.
  Status record(const std::string& path);

  /// As `record`, to a function of the game's. All its bytes together are a recording that `Replay::load` opens. The
  /// function gets the start during this call, more about once a second of game time, and the end in `stop_recording`
  /// or when the world is destroyed. It runs inside calls on the world, and must not use that world. If it fails, that
  /// is reported as a failed write of a file is, and it is not called again.
  Status record_to(ByteSink sink);

  /// Closes the recording, if there is one. Fails with the error that ended it, if one did. Destroying the world also
  /// closes it.
  Status stop_recording();

  /// For development builds: lets `skulk studio SCENE --attach FOLDER` watch this world and reload it. A step may then
  /// begin with a `reload`, which changes `pack`. Fails with `io`, or with `invalid_argument` for an empty path.
  Status inspect(const std::string& folder);

  /// Ends that, if it is running. Fails with the error that ended it, if one did.
  Status stop_inspecting();

  // End of generated code.

 private:
  friend struct Internals;
  struct Data;
  explicit World(std::unique_ptr<Data> data);

  std::unique_ptr<Data> data_;
};

}  // namespace skulk
