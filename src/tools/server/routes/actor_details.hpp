// The part of a frame that describes the selected actor, the player, the directors and the globals.
#pragma once

#include "skulk/world.hpp"
#include "tools/server/breakpoint_tracer.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

enum class Sense : std::uint8_t { sees, hears, remembers, suspects, notices };
std::string_view name_of_sense(Sense sense);

/// Another actor that this one knows of.
struct ContactInfo {
  ActorId actor;
  std::string name;
  Named<Sense, name_of_sense> how;
  bool is_target = false;
  Rounded<1> distance;
  std::optional<Rounded<2>> awareness;  ///< While it is neither empty nor full.
  SKULK_MESSAGE(ContactInfo, actor, name, how, is_target, distance, awareness)
};

struct VariableText {
  std::string name;
  std::string value;
  SKULK_MESSAGE(VariableText, name, value)
};

/// A number for which its kind gives an expression.
struct StatInfo {
  std::string name;
  std::string expression;
  std::string value;
  SKULK_MESSAGE(StatInfo, name, expression, value)
};

struct SquadInfo {
  std::string name;  ///< Empty for one that the game has made.
  std::uint32_t size = 0;
  std::vector<NamedActor> members;  ///< The first few, from the leader on.
  std::vector<VariableText> vars;
  SKULK_MESSAGE(SquadInfo, name, size, members, vars)
};

/// A plan that is under way.
struct PlanInfo {
  std::vector<std::uint32_t> steps;  ///< In their order, as `BrainParts` numbers them.
  std::uint32_t current = 0;         ///< An index into `steps`.
  SKULK_MESSAGE(PlanInfo, steps, current)
};

struct ActorDetails {
  ActorId id;
  std::string name;
  std::uint32_t kind = 0;
  std::string state;
  std::string action;
  Point at;
  Rounded<1> speed;
  bool dead = false;
  std::optional<Rounded<1>> health;  ///< None for an actor that cannot die.
  std::optional<Rounded<1>> max_health;
  std::vector<VariableText> vars;
  std::vector<StatInfo> stats;
  std::optional<SquadInfo> squad;
  bool is_director = false;  ///< It has no body, and `at` means nothing.
  std::string threat;        ///< Empty unless it is `threatened`.
  /// What its body is busy with or kept from, and the tokens that it holds, such as "making way".
  std::vector<std::string> conditions;
  bool watched = false;
  bool hears = false;
  std::optional<Point> last_known;
  std::vector<ContactInfo> contacts;
  std::uint32_t brain = 0;             ///< An index into the pack's brains.
  std::vector<std::uint32_t> running;  ///< The parts of its brain that run, as `BrainParts` numbers them.
  std::vector<PlanInfo> plans;
  SKULK_MESSAGE(ActorDetails, id, name, kind, state, action, at, speed, dead, health, max_health, vars, stats, squad,
                is_director, threat, conditions, watched, hears, last_known, contacts, brain, running, plans)
};

std::vector<VariableText> globals_of(const World& world);
std::vector<NamedActor> directors_of(const World& world);

/// None for an actor that is gone.
std::optional<ActorDetails> details_of(const World& world, ActorId actor);

}  // namespace skulk::server
