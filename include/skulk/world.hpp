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

struct WorldDef {
  std::uint64_t seed = 1;
  std::uint32_t threads = 1;          ///< 1 to 256, the caller's included. Results never depend on it.
  JobSystem* jobs = nullptr;          ///< The game's threads, which must outlive the world. Null: skulk starts its own.
  bool stand_ins = false;             ///< Run the scene's stand-ins for the game's actions, where there is no game.
  std::uint32_t reserve = 0;          ///< Make room for this many actors now, so that spawning them allocates nothing.
  std::uint32_t path_budget = 20000;  ///< Steps of path search for each tick and 10,000 actors. At least 1.
};

struct SpawnDef {
  std::string_view kind;
  Vec3 position;
  float facing = 0;
  /// Above 0. It scales the body's radius and height. The first body of a size that the level was not baked for takes
  /// long to spawn, as a mesh is made for it.
  float scale = 1;
};

/// What an actor is, knows and does.
struct ActorInfo {
  Pose pose;
  std::string_view kind;
  std::string_view team;
  std::string_view state;   ///< The innermost state that it is in; empty if none.
  std::string_view action;  ///< The newest running action; empty if none.
  float radius = 0;
  float height = 0;
  float health = 0;  ///< Infinite for a kind without health.
  float max_health = 0;
  ActorId target;
  Vec3 last_known;  ///< Where the target, or a noise, was last known to be.
  float visibility = 0;
  bool sees = false;
  bool hears = false;
  bool watched = false;
};

/// Seconds of wall time that the parts of the last tick took, for a game's profiler.
struct StepTimes {
  float sense = 0;
  float think = 0;
  float arbitrate = 0;
  float plan = 0;
  float move = 0;
  float report = 0;
};

struct LoadReport {
  bool exact = false;               ///< The world goes on bit for bit. Otherwise its actions have restarted.
  std::vector<std::string> losses;  ///< What no longer fits the pack, a sentence each.
};

/// A world's state in memory, for rollback. It fits only worlds of the pack that it was taken from.
class SKULK_API Snapshot {
 public:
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

/// Use a world from one thread at a time. Spans that it returns are valid until its next non-const call, except that
/// `events` stays valid through host calls.
class SKULK_API World {
 public:
  static Result<World> create(const Pack& pack, const WorldDef& def = {});
  World(World&&) noexcept;
  World& operator=(World&&) noexcept;
  ~World();

  // Time.

  /// Runs one tick.
  Status step();
  /// Runs the ticks that a frame of this length makes due; `events` then holds them all. To pause or slow the world,
  /// pass less time.
  Status advance(float seconds);
  /// Like `advance`, but only returns how many ticks are due, for the caller to run. A frame counts for at most 0.25 s.
  Result<std::uint32_t> add_time(float seconds);
  /// The first half of a tick in which the game tests the lines of sight. No host call is allowed until `end_step`.
  Result<std::span<const Ray>> begin_step();
  /// The second half: a non-zero byte for each ray that met nothing.
  Status end_step(std::span<const std::uint8_t> clear);
  /// How many ticks have run.
  std::uint32_t tick() const;

  // Reading.

  const Pack& pack() const;
  /// What happened in the last step, in order, beginning with the effects of the host calls before it.
  std::span<const Event> events() const noexcept;
  /// Every actor. After `advance` or `add_time`, positions and facings lie between the last two ticks.
  std::span<const Pose> poses() const noexcept;
  Result<ActorInfo> info(ActorId actor) const;
  Result<Value> var(ActorId actor, std::string_view name) const;
  /// The scene's name for the actor, or `KIND#N`. Known for every actor in `events`, gone or not. Empty for any
  /// other, or if there is no memory for the text.
  std::string name(ActorId actor) const noexcept;
  Result<ActorId> find(std::string_view name) const;
  Result<Vec3> mark(std::string_view name) const;
  /// The nearest point at which a body of this kind can stand.
  Result<Vec3> nearest(std::string_view kind, Vec3 point) const;
  /// The start, corners and end of the best path for a body of this kind; empty if there is none. The search runs to
  /// its end, outside `path_budget`.
  Result<std::span<const Vec3>> path(std::string_view kind, Vec3 from, Vec3 to) const;
  /// `only` limits the overlays that belong to actors to one of them.
  void draw(DebugDraw& draw, Overlay overlays = Overlay::all, ActorId only = {}) const;
  StepTimes times() const;
  /// Equal for equal states, on every machine.
  std::uint64_t hash() const;

  // Host calls. Each takes effect at once, and the next step reports its events.

  Result<ActorId> spawn(const SpawnDef& def);
  Status despawn(ActorId actor);
  /// Puts an actor somewhere else, at rest. One put outside the level is brought back, with a `recovered` event.
  Status teleport(ActorId actor, Vec3 position);
  /// Says where the game's own physics has taken a body that has `by: host`. Call it once a frame or once a tick.
  Status set_position(ActorId actor, Vec3 position);
  /// Turns an actor at once. A `pitch` other than 0, from -90 (down) to 90, makes its view a cone about that direction
  /// until the next call. At 0 it sees every height within its arc.
  Status set_view(ActorId actor, float facing, float pitch = 0);
  /// Drives a body by hand, in place of its brain's movement, until the next call; no value gives it back to the brain.
  Status steer(ActorId actor, std::optional<Vec3> velocity);
  /// A text may be any of up to 4096 bytes, whether the scene mentions it or not.
  Status set_var(ActorId actor, std::string_view name, const Value& value);
  /// As the action `target` does; a null target as `forget` does.
  Status set_target(ActorId actor, ActorId target);
  /// Any name will do, whether a brain asks for it or not.
  Status signal(ActorId actor, std::string_view name, ActorId sender = {}, float amount = 0);
  /// Heard by actors that are hostile to `source`, or by all if it is null.
  Status noise(Vec3 position, float range, ActorId source = {});
  /// Sends `hurt`, and subtracts health unless it has `by: host`.
  Status damage(ActorId actor, float amount, ActorId source = {});
  /// At 0 or below, the actor dies.
  Status set_health(ActorId actor, float health);
  /// Ends one of the game's actions. A late or repeated call is harmless.
  Status finish(Ticket ticket, bool success = true);
  Status set_gate(std::string_view name, bool open);
  /// Puts down a round obstacle that paths and bodies go around.
  Result<DiscId> add_disc(Vec3 centre, float radius);
  Status remove_disc(DiscId disc);
  /// Names up to 256 places, such as a camera's, that count as players for kinds with `lod`. They replace the last.
  Status set_focus(std::span<const Vec3> places);
  /// Runs one of the scene's `actions` through `handler`; an empty handler ends that.
  Status set_handler(std::string_view action, ActionHandler handler);

  // Saving. A call that fails leaves the world as it was.

  Result<std::vector<std::uint8_t>> save() const;
  /// Opens a save of this version or any earlier one, also after the scene was edited.
  Result<LoadReport> load(std::span<const std::uint8_t> bytes);
  /// Goes on with another pack: an edited scene, or another level. Ids stay valid.
  Result<LoadReport> reload(const Pack& pack);
  /// Neither allocates once `snapshot` has held a world as large.
  Status snapshot(Snapshot& snapshot) const;
  /// Ids go back in time with the world, here and in `load`. Those of the snapshot's actors are valid again, even if
  /// they have gone since. Those given out since are stale, and will be given out again, perhaps to other actors: drop
  /// them. So it is with tickets and discs. No event tells of this, and `poses` lists who is there.
  Status restore(const Snapshot& snapshot);

  /// Writes the pack, the state and all input from now on to a file that `Replay` opens. If the file fills up or
  /// cannot be written, the world runs on, and every step reports `EventType::recording_ended` until `stop_recording`.
  Status record(const std::string& path);
  /// Returns the error that ended the recording, if one did. Destroying the world also ends the recording.
  Status stop_recording();

  /// For development builds: lets `skulk studio SCENE --attach FOLDER` watch this world and reload it. A step may then
  /// begin with a `reload`, which changes `pack`.
  Status inspect(const std::string& folder);
  /// Returns the error that ended it, if one did.
  Status stop_inspecting();

 private:
  friend struct Internals;
  struct Data;
  explicit World(std::unique_ptr<Data> data);

  std::unique_ptr<Data> data_;
};

}  // namespace skulk
