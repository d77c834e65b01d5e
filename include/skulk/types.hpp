// The plain values that cross between skulk and a game. Units are metres, seconds and degrees.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace skulk {

/// A point or a velocity in the level's own form: {x, y} with z = 0 on a 2D level, {x, y, z} with y up on a 3D one.
/// A facing of 0 is +x, and 90 is +y in 2D and +z in 3D.
struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;

  friend constexpr bool operator==(Vec3, Vec3) = default;
};

/// Names one actor for its whole life, and no later one. `World::restore` says what going back in time does to it. The
/// default is null.
struct ActorId {
  std::uint32_t index = 0;       ///< Small and reused: good for indexing the game's own arrays.
  std::uint32_t generation = 0;  ///< 0 in the null id.

  /// False for the null id. True does not mean that the actor is still there.
  explicit constexpr operator bool() const { return generation != 0; }
  friend constexpr bool operator==(ActorId, ActorId) = default;
};

/// Names one run of one of the game's own actions, or one projectile.
struct Ticket {
  ActorId actor;             ///< Whose it is.
  std::uint32_t serial = 0;  ///< Tells that actor's runs and projectiles apart.

  friend constexpr bool operator==(Ticket, Ticket) = default;
};

/// Names a round obstacle of `World::add_disc`.
enum class DiscId : std::uint32_t {};

/// Names an obstacle of `World::add_obstacle`.
enum class ObstacleId : std::uint32_t {};

/// Names a piece of navigation mesh of `World::add_chunk`.
enum class ChunkId : std::uint32_t {};

/// Names a link of `World::add_link` or `World::find_link`.
enum class LinkId : std::uint32_t {};

/// Names one squad until it is removed, and no later one. The default is null.
struct SquadId {
  std::uint32_t index = 0;       ///< Small and reused.
  std::uint32_t generation = 0;  ///< 0 in the null id.

  /// False for the null id. True does not mean that the squad is still there.
  explicit constexpr operator bool() const { return generation != 0; }
  friend constexpr bool operator==(SquadId, SquadId) = default;
};

// Generated from bindings/api.yaml: ValueType.
/// The type of a variable or an argument.
enum class ValueType : std::uint32_t {
  number = 0,   ///< A 32-bit float.
  boolean = 1,  ///< True or false.
  text = 2,     ///< UTF-8, of up to 4096 bytes.
  point = 3,    ///< A place in the level.
  points = 4,   ///< A list of places.
  actor = 5,    ///< An actor's id, which may be null.
};
// End of generated code.

/// A variable's value, or an argument of one of the game's actions. Only the member that `type` names is meaningful.
struct Value {
  Value() = default;
  Value(float value) : number(value) {}
  Value(double value) : number(static_cast<float>(value)) {}
  Value(int value) : number(static_cast<float>(value)) {}
  Value(bool value) : type(ValueType::boolean), boolean(value) {}
  Value(std::string_view value) : type(ValueType::text), text(value) {}
  Value(const char* value) : type(ValueType::text), text(value) {}
  Value(Vec3 value) : type(ValueType::point), point(value) {}
  Value(std::span<const Vec3> value) : type(ValueType::points), points(value) {}
  Value(ActorId value) : type(ValueType::actor), actor(value) {}

  ValueType type = ValueType::number;  ///< Which member holds it.
  float number = 0;                    ///< Of a number.
  bool boolean = false;                ///< Of a boolean.
  std::string_view text;               ///< Of a text. It is not a copy.
  Vec3 point;                          ///< Of a point.
  std::span<const Vec3> points;        ///< Of a list of points. It is not a copy.
  ActorId actor;                       ///< Of an actor; null for nobody.
};

/// One argument of a `EventType::call` or `EventType::shot` event.
struct Argument {
  std::string_view name;  ///< That of the action's parameter.
  Value value;            ///< As it was when the action started.
};

/// A start value for one of a new actor's variables.
struct NamedValue {
  std::string_view name;  ///< That of the variable.
  Value value;            ///< Of the variable's type.
};

// Generated from bindings/api.yaml: EventType.
/// What an event reports. Later versions may add types: ignore those that you do not know.
enum class EventType : std::uint32_t {
  spawned = 0,     ///< An actor of the kind `name` appeared at `position`.
  despawned = 1,   ///< An actor of the kind `name` was removed at `position`. `detail` is the reason.
  state = 2,       ///< It entered the state `name`. `detail` is the old one, empty at first.
  seen = 3,        ///< It began to see the hostile actor `other`.
  lost = 4,        ///< It no longer sees `other`.
  heard = 5,       ///< It heard a noise at `position`, made by `other` (null if by nobody).
  start = 6,       ///< The action `name` started. Not sent for actions that end at once.
  done = 7,        ///< The action `name` ended with `outcome`. `detail` is the reason, if any.
  emit = 8,        ///< Its brain sent the event `name`. `other` is the target, if any.
  cue = 9,         ///< Its brain sent the animation cue `name`. `other` is the target, if any.
  strike = 10,     ///< The strike `name` is being wound up against `other`.
  hit = 11,        ///< The strike `name` hit `other` for `amount`.
  died = 12,       ///< It died. `other` dealt the last blow, if anyone did.
  call = 13,       ///< Start the game's action `name`, with `arguments`. Finish it by its `ticket`.
  cancel = 14,     ///< Stop the game's action that has this `ticket`.
  recovered = 15,  ///< The actor was found outside the level, and put at `position`.
  wave = 16,       ///< The spawner `name` began wave number `amount`, counted from 1. No actor.
  cleared = 17,    ///< The last actor of the spawner `name`'s wave number `amount` is gone. No actor.
  /// A recording could not be written, or is full. `name` is `inspect` if it is that call's, and otherwise `record`.
  /// `detail` says why. No actor.
  recording_ended = 18,
  noticed = 19,  ///< It noticed `other` at `position`, who is of a set that its sight `notices`.
  /// A projectile of the strike `name` left from `position` for `other`, if anyone. `amount` is its damage, and
  /// `ticket` names it. The `arguments` are its `velocity` and, if the game flies it, its `gravity`, `radius` and
  /// `range`; on a 2D level one that is lobbed also has `height` and `climb`.
  shot = 20,
  /// The projectile `ticket` of the strike `name` ended at `position`. `detail` is `wall`, `body` (that of `other`) or
  /// `spent`, and `amount` the radius of its blast. The actor may be gone by now, as for its hits.
  impact = 21,
  healed = 22,  ///< It healed `other` by `amount`.
  /// There was no room for `amount` actors of the kind `name` that it has spawned, or projectiles of the strike `name`.
  /// `detail` is `spawn` or `no_room`, in that order.
  refused = 23,
  /// It left `position` on a drop or a jump that it has found, and lands in `amount` seconds. The `arguments` are
  /// `from`, `to`, `seconds`, and the `height` of the arc's middle over the straight line. With `jump_by` set to `host`
  /// it has a `ticket`, and waits until the game finishes that.
  jump = 24,
};
// End of generated code.

// Generated from bindings/api.yaml: Outcome.
/// How an action ended.
enum class Outcome : std::uint32_t {
  none = 0,         ///< It has not ended, or the event is not about the end of an action.
  success = 1,      ///< It did what it was to do.
  failure = 2,      ///< It could not go on.
  interrupted = 3,  ///< Something else stopped it, such as a change of state.
};
// End of generated code.

/// Something that happened in a step. Its type says which other fields are used; the rest are zero or empty. Its texts
/// end in a zero byte. Those of the scene live as long as the world's pack, and others as long as the event.
struct Event {
  EventType type = EventType::spawned;  ///< What happened.
  Outcome outcome = Outcome::none;      ///< How an action ended.
  std::uint32_t tick = 0;               ///< `World::tick` after the tick that reported it.
  ActorId actor;                        ///< Whose event it is. It may be gone by now.
  ActorId other;                        ///< A second actor, or null.
  std::string_view name;                ///< Such as that of a kind, a state or an action.
  std::string_view detail;              ///< A reason, or the state that was left.
  float amount = 0;                     ///< The damage of a hit, or the number of a wave.
  Vec3 position;                        ///< Where it happened.
  Ticket ticket;                        ///< Names the run of one of the game's actions, or a projectile.
  std::span<const Argument> arguments;  ///< Of one of the game's actions, or of a shot.
};

/// All that a game needs to show an actor.
struct Pose {
  ActorId actor;                ///< Whose pose it is.
  std::uint32_t kind = 0;       ///< An index into `Pack::kinds`.
  Vec3 position;                ///< Of the feet.
  Vec3 velocity;                ///< In metres a second. For a body that the game moves: as the actor wishes to travel.
  float facing = 0;             ///< In degrees, at least 0 and under 360.
  float art_rotation = 0;       ///< `facing` less the kind's `art_angle`: what to turn the sprite or model by.
  float speed = 0;              ///< In metres a second, as really travelled.
  float scale = 1;              ///< What it was spawned with.
  std::uint8_t direction4 = 0;  ///< The way of travel in quarter turns from +x, 0 to 3. It does not flicker.
  std::uint8_t direction8 = 0;  ///< The same in eighths, 0 to 7.
  bool moving = false;          ///< Whether to play a walk. It does not flicker.
  bool dead = false;            ///< It has died, and its body is still there.
};

/// All that a game needs to show a projectile.
struct ProjectilePose {
  Ticket ticket;             ///< As in its `shot` and `impact` events. Its actor is the owner, who may be gone.
  std::uint32_t kind = 0;    ///< The owner's: an index into `Pack::kinds`.
  std::uint32_t strike = 0;  ///< An index into that kind's strikes.
  Vec3 position;             ///< Of its centre.
  Vec3 velocity;             ///< In metres a second.
  float radius = 0;          ///< In metres.
  float height = 0;          ///< Of one that is lobbed on a 2D level: metres above the floor. Otherwise 0.
  float climb = 0;           ///< How fast that height grows, in metres a second.
  bool by_host = false;      ///< The game flies it, and this is only where it is expected to be.
};

/// A line for the game's own physics to test, for sight, hearing, a strike, a projectile or cover. It should ignore the
/// bodies of both actors.
struct Ray {
  ActorId actor;  ///< For whom it is tested. The owner of a projectile may be gone.
  ActorId other;  ///< The second actor; `actor` again if there is none.
  Vec3 from;      ///< The start of the line.
  Vec3 to;        ///< Its end.
};

/// How far a line gets through the level.
struct RayHit {
  Vec3 position;       ///< Where it was stopped, or else its end.
  float distance = 0;  ///< From its start to there, in metres.
  bool hit = false;    ///< Whether something stopped it.
};

}  // namespace skulk
