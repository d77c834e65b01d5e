// What an action is to the interpreter, and to the checks, schema and reference that are derived from it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>
#include <string_view>

#include "runtime/base/vec.hpp"
#include "skulk/types.hpp"

namespace skulk {
class DebugShapes;
}

namespace skulk::brain {

enum class ParamType : std::uint8_t {
  number,
  duration,  ///< A number, or [min, max].
  boolean,
  place,   ///< An expression of type point or actor.
  places,  ///< An expression of type points.
  actor,
  keyword,         ///< One of `keywords`, and nothing else.
  label,           ///< Any name, as literal text.
  signal,          ///< A signal's name, as literal text.
  strike,          ///< One of the kind's strikes, as literal text.
  gate,            ///< One of the level's gates, as literal text.
  point_variable,  ///< A variable or global of type point, to write to.
  actor_variable,
  set,        ///< The name of a set of actors, as literal text.
  direction,  ///< A place, or a number of degrees.
  node,       ///< The action's child, which it runs by `Context::pauses`.
  kinds,      ///< A record of kinds, each with its weight.
  variables,  ///< A record of start values for the variables of those kinds.
  squad,      ///< One of the scene's squads, as literal text.
};

/// What a parameter means to code that serves several actions.
enum class ParamRole : std::uint8_t {
  goal,  ///< The place, places or actor that it goes to.
  stop_at,
  speed,
  look,
  other,
};

/// The index of the parameter that has each role.
struct Roles {
  std::uint8_t goal = 0;
  std::uint8_t stop_at = 0;
  std::uint8_t speed = 0;
  std::uint8_t look = 0;
};

struct Param {
  std::string_view name;
  ParamType type = ParamType::number;
  std::string_view help;
  std::string_view unit;  ///< "m", "s", "m/s" or empty.
  /// The default, as a user would write it: a plain decimal number, true, false, a keyword or a fact. Empty if there is
  /// none, and then `help` says what happens without the parameter.
  std::string_view fallback;
  bool required = false;
  float least = 0;  ///< The range of a number. Constants are checked at load; computed values are clamped.
  float most = infinity;
  std::string_view keywords;  ///< Words, split by spaces, that it also takes. They arrive as literal text.
  ParamRole role = ParamRole::other;
  bool takes_time = false;       ///< When true, this boolean keeps the action from ending at once.
  std::optional<ValueType> it;   ///< If set, its expression is about an `it` of this type.
  std::string_view excludes;     ///< A parameter that cannot be given with it.
  std::uint32_t kept_words = 0;  ///< That the action keeps beside its own, if this is given.

  constexpr Param as(ParamRole new_role) const {
    Param param = *this;
    param.role = new_role;
    return param;
  }

  /// The index of a word among `keywords`, or `none`.
  constexpr std::uint32_t find_keyword(std::string_view word) const {
    std::string_view rest = keywords;
    for (std::uint32_t index = 0; !rest.empty(); ++index) {
      const std::size_t end = std::min(rest.find(' '), rest.size());
      if (rest.substr(0, end) == word) return index;
      rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return none;
  }
};

/// The index by which an action reads a parameter from its `Context`. An unknown name does not compile.
consteval std::size_t param_index(std::span<const Param> params, std::string_view name) {
  for (std::size_t index = 0; index < params.size(); ++index) {
    if (params[index].name == name) return index;
  }
  std::abort();
}

/// What `Context::choice` gives for a keyword. An unknown word does not compile.
consteval std::uint32_t keyword_index(const Param& param, std::string_view word) {
  if (param.find_keyword(word) == none) std::abort();
  return param.find_keyword(word);
}

/// How an action stands after a call.
struct Progress {
  Outcome outcome = Outcome::none;  ///< `none` while it runs.
  std::uint32_t reason = 0;         ///< A `Word`.
};

class Context;
struct BoundArgument;

struct Action {
  std::string_view name;
  std::string_view help;
  std::span<const Param> params;
  std::string_view shorthand;  ///< The parameter that a plain value fills, as in `wait: 2`; empty if none.

  // Traits. The interpreter, the scene's checks and the tools go by these, and never by the name.
  bool instant = false;          ///< It ends at once: allowed in `enter` and `exit`, and has no start and done events.
  bool can_end_at_once = false;  ///< It is not instant, but obeys `Context::must_end`: allowed in `enter` and `exit`.
  bool never_ends = false;       ///< Only an interruption stops it.
  bool never_succeeds = false;   ///< It ends only by failing, or with its actor.
  bool waits = false;            ///< It only lets time pass.
  bool uses_body = false;        ///< It controls movement. Only one such action does so at a time.
  bool turns_in_place = false;   ///< It uses the body, but does not walk.
  bool goes_to_a_place = false;  ///< One that the scene chose, so that to fail as `lost` is a fault.
  bool pursues = false;          ///< It goes all the way to an actor.
  bool attacks = false;          ///< With one of the kind's strikes.
  bool hits_in_passing = false;  ///< Its strike hits all whom it touches.
  bool spawns = false;
  bool sweeps = false;  ///< It uses the maps of runtime/sim/sweeps.hpp.
  bool despawns = false;
  bool assigns = false;            ///< It has no `params`: each argument names a variable and gives its new value.
  bool adds = false;               ///< It assigns, and only to numbers.
  std::optional<EventType> sends;  ///< The event that it sends to the game, named by its `label` parameter.

  std::uint32_t words = 0;       ///< The size of its own state, in 32-bit words.
  std::uint32_t kept_words = 0;  ///< The same for what it keeps from one run to the next, which starts as zeros.

  Progress (&start)(Context&);
  /// Called when the time that it asked for has come, when its body's order ends, and when it gets the body back.
  Progress (*update)(Context&) = nullptr;
  void (*draw)(Context&, DebugShapes&) = nullptr;
  /// For one that ends at once: draws what it would do now.
  void (*draw_preview)(Context&, DebugShapes&) = nullptr;
  /// Whether, with these arguments, it acts on all that its actor sees, who must then attend to every one.
  bool (*needs_all_seen)(std::span<const BoundArgument>) = nullptr;

  bool can_succeed() const { return !never_ends && !never_succeeds; }
  /// Null if it has none of that name.
  const Param* find_param(std::string_view param_name) const {
    for (const Param& param : params) {
      if (param.name == param_name) return &param;
    }
    return nullptr;
  }
};

}  // namespace skulk::brain
