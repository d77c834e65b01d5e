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

  explicit constexpr operator bool() const { return generation != 0; }
  friend constexpr bool operator==(ActorId, ActorId) = default;
};

/// Names one run of one of the game's own actions.
struct Ticket {
  ActorId actor;
  std::uint32_t serial = 0;

  friend constexpr bool operator==(Ticket, Ticket) = default;
};

enum class DiscId : std::uint32_t {};

// Generated from bindings/api.yaml: ValueType.
enum class ValueType : std::uint32_t {
  number = 0,
  boolean = 1,
  text = 2,
  point = 3,
  points = 4,
  actor = 5,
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

  ValueType type = ValueType::number;
  float number = 0;
  bool boolean = false;
  std::string_view text;
  Vec3 point;
  std::span<const Vec3> points;
  ActorId actor;
};

struct Argument {
  std::string_view name;
  Value value;
};

// Generated from bindings/api.yaml: EventType.
/// Later versions may add types: pass over those that you do not know.
enum class EventType : std::uint32_t {
  spawned = 0,     ///< `name` is the kind. `position`.
  despawned = 1,   ///< `name` is the kind, `detail` the reason. `position`.
  state = 2,       ///< `name` is the new state, `detail` the old one (empty at first).
  seen = 3,        ///< Sight of the hostile actor `other` began.
  lost = 4,        ///< Sight of `other` ended.
  heard = 5,       ///< A noise at `position`, made by `other` (null if by nobody).
  start = 6,       ///< `name` is the action. Not sent for actions that end at once.
  done = 7,        ///< `name` is the action, `detail` the reason. `outcome`.
  emit = 8,        ///< `name`. `other` is the target, if any.
  cue = 9,         ///< `name`. `other` is the target, if any.
  strike = 10,     ///< The strike `name` is being wound up against `other`.
  hit = 11,        ///< The strike `name` hit `other` for `amount`.
  died = 12,       ///< `other` dealt the last blow, if anyone did.
  call = 13,       ///< Start the game's action `name`, with `arguments`. Finish it by its `ticket`.
  cancel = 14,     ///< Stop the game's action that has this `ticket`.
  recovered = 15,  ///< The actor was found outside the level, and put at `position`.
  wave = 16,       ///< The spawner `name` began wave number `amount`, counted from 1. No actor.
  cleared = 17,    ///< The last actor of the spawner `name`'s wave number `amount` is gone. No actor.
  /// The file of `record` or `inspect`, as `name` says, could not be written or is full. `detail` says why. No actor.
  recording_ended = 18,
};
// End of generated code.

// Generated from bindings/api.yaml: Outcome.
enum class Outcome : std::uint32_t {
  none = 0,
  success = 1,
  failure = 2,
  interrupted = 3,
};
// End of generated code.

/// Its texts end in a zero byte. Those of the scene live as long as the world's pack, and others as long as the event.
struct Event {
  EventType type = EventType::spawned;
  Outcome outcome = Outcome::none;
  std::uint32_t tick = 0;
  ActorId actor;
  ActorId other;
  std::string_view name;
  std::string_view detail;
  float amount = 0;
  Vec3 position;
  Ticket ticket;
  std::span<const Argument> arguments;
};

/// All that a game needs to show an actor.
struct Pose {
  ActorId actor;
  std::uint32_t kind = 0;  ///< An index into `Pack::kinds`.
  Vec3 position;           ///< Of the feet.
  Vec3 velocity;           ///< As really travelled. For a body that the game moves: as the actor wishes to travel.
  float facing = 0;        ///< At least 0 and under 360.
  float art_rotation = 0;  ///< `facing` less the kind's `art_angle`: what to turn the sprite or model by.
  float speed = 0;         ///< As really travelled.
  float scale = 1;
  std::uint8_t direction4 = 0;  ///< The way of travel in quarter turns from +x, 0 to 3. It does not flicker.
  std::uint8_t direction8 = 0;  ///< The same in eighths, 0 to 7.
  bool moving = false;          ///< Whether to play a walk. It does not flicker.
  bool dead = false;
};

/// A line for the game's own physics to test, for sight, hearing, a strike or cover. It should ignore the bodies of
/// both actors, which are the same if only one is concerned.
struct Ray {
  ActorId actor;
  ActorId other;
  Vec3 from;
  Vec3 to;
};

}  // namespace skulk
