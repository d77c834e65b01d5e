// What `Pack::info` tells of a scene.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "skulk/types.hpp"

namespace skulk {

// Generated from bindings/api.yaml: structs.

/// A global or one of a kind's or squad's variables, with its start value. An entry of `actors` or a spawner may give
/// another value.
struct VariableInfo {
  std::string name;          ///< For `World::var` and `World::set_var`, or for `World::global` and `World::set_global`.
  ValueType type{};          ///< Says which of the fields below holds the start value.
  float number = 0;          ///< Of a number.
  bool boolean = false;      ///< Of a boolean.
  std::string text;          ///< Of a text. Of an actor, its name in the scene, or empty for nobody.
  std::vector<Vec3> points;  ///< Of a list of points. A point has one here, or none if it is not set.
};

/// One of a kind's attacks. A number that is `computed` has only a typical value here.
struct StrikeInfo {
  std::string name;            ///< As in the events `EventType::strike` and `EventType::hit`.
  float damage = 0;            ///< The health that a hit takes.
  float range = 0;             ///< Between the centres of the bodies, in metres.
  float windup = 0;            ///< Seconds before the blow.
  float recover = 0;           ///< Seconds after the blow.
  float arc = 0;               ///< The full angle ahead in which it hits, in degrees.
  bool hits_all = false;       ///< It hits all in its range and arc, and not only its target.
  float push = 0;              ///< How far it throws the victim back, in metres.
  std::string signal;          ///< Sent to the victim beside `hurt`; empty if none.
  bool friendly_fire = false;  ///< It also hurts those who are not hostile.
  /// Of its projectile, in metres a second. If it is 0, there is none, and the next seven mean nothing.
  float speed = 0;
  float radius = 0;         ///< Of the projectile, in metres.
  float lead = 0;           ///< From 0, to aim at where a target is, to 1, to aim at where it will be.
  float spread = 0;         ///< The full angle in which projectiles stray or fan out, in degrees.
  std::uint32_t count = 0;  ///< How many fly at once.
  float gravity = 0;        ///< In metres a second squared; 0 unless it is lobbed.
  float blast = 0;          ///< The radius in which it hits where it ends, in metres.
  bool by_host = false;     ///< The game flies it, and calls `World::impact`.
  /// The keys that are expressions, such as `damage` or `projectile.speed`. Sorted.
  std::vector<std::string> computed;
};

/// One of a kind's views. A number that is `computed` has only a typical value here.
struct ConeInfo {
  float range = 0;  ///< How far it reaches, in metres.
  float fov = 0;    ///< Its full angle, in degrees.
};

/// A kind. Its lists of names are sorted, and also cover those of its actors that have a brain of their own.
struct KindInfo {
  std::string name;                     ///< For `World::spawn`.
  std::string team;                     ///< The name of its team.
  std::vector<VariableInfo> variables;  ///< In the scene's order, without those of the type `per_actor`.
  std::vector<StrikeInfo> strikes;      ///< In the scene's order.
  std::vector<std::string> states;      ///< The states of all its state machines.
  std::vector<std::string> signals;     ///< The signals that it reads with `got`.
  std::vector<std::string> cues;        ///< The names that its `EventType::cue` events can have.
  std::vector<std::string> emits;       ///< The names that its `EventType::emit` events can have.
  bool bodiless = false;                ///< It has `body: none`: its actors have no pose, and there is nothing to show.
  /// The keys outside its strikes that are expressions, such as `health.max`, `body.speed`, `hearing` or
  /// `sight.cones.0.fov`.
  std::vector<std::string> computed;
  float radius = 0;             ///< Of its body, in metres.
  float height = 0;             ///< Likewise.
  bool by_host = false;         ///< The game moves its body, and calls `World::set_position`.
  std::vector<ConeInfo> cones;  ///< What it can see. Empty for a kind without sight.
};

/// An argument that the `EventType::call` events of an action bring.
struct ActionParameter {
  std::string name;  ///< As under the action's `params`. A link's action gets the points `from` and `to`.
  ValueType type{};  ///< If it has no default, calls may give it different types. This is then that of the first.
};

/// One of the actions that the scene leaves to the game.
struct ActionInfo {
  std::string name;                         ///< For `World::set_handler`.
  std::vector<ActionParameter> parameters;  ///< Empty if no brain calls the action and no link uses it.
};

/// An actor that the scene places and names.
struct NamedActorInfo {
  std::string name;        ///< For `World::find`.
  std::uint32_t kind = 0;  ///< An index into the scene's kinds.
  Vec3 position;           ///< Where the scene places it.
  std::string squad;       ///< The squad in which it begins; empty if none.
};

/// A named place, from the scene or from its level file.
struct MarkInfo {
  std::string name;  ///< For `World::mark`.
  Vec3 position;     ///< Its centre.
  float radius = 0;  ///< In metres; 0 for a single point.
};

/// A part of the level that can be opened and closed.
struct GateInfo {
  std::string name;   ///< For `World::set_gate`.
  bool open = false;  ///< Whether it is open in a new world.
};

/// A source of waves of actors.
struct SpawnerInfo {
  std::string name;                  ///< As in the events `EventType::wave` and `EventType::cleared`.
  std::uint32_t kind = 0;            ///< An index into the scene's kinds.
  Vec3 position;                     ///< Where its actors appear.
  std::vector<std::uint32_t> kinds;  ///< Those of all its waves, with `kind` first.
  std::string squad;                 ///< The squad that its actors join; empty if none.
};

/// One of the scene's squads.
struct SquadInfo {
  std::string name;                     ///< For `World::find_squad` and `World::add_squad`.
  std::vector<VariableInfo> variables;  ///< In the scene's order. It also has those of other squads, as zeros.
};

/// What a pack's scene declares and uses, for an engine's inspector or for generating typed wrappers. Points have the
/// form of the pack's level, or the 2D form if it has none yet.
struct SceneInfo {
  std::vector<KindInfo> kinds;         ///< A pose's `kind` is an index into them.
  std::vector<ActionInfo> actions;     ///< In the scene's order.
  std::vector<std::string> signals;    ///< All that the scene sends or reads with `got`, sorted.
  std::vector<std::string> cues;       ///< Those of all kinds, sorted.
  std::vector<std::string> emits;      ///< Those of all kinds, sorted.
  std::vector<NamedActorInfo> actors;  ///< In the scene's order.
  std::vector<MarkInfo> marks;         ///< Sorted by name.
  std::vector<GateInfo> gates;         ///< In the scene's order.
  std::vector<SpawnerInfo> spawners;   ///< In the scene's order.
  std::vector<VariableInfo> globals;   ///< In the scene's order, without those of the type `per_actor`.
  std::vector<SquadInfo> squads;       ///< In the scene's order.
};

// End of generated code.

}  // namespace skulk
