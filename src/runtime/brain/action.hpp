// What an action is to the interpreter, and to the checks, schema and reference that are derived from it.
#pragma once

#include <cstdint>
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
  point_variable,  ///< A variable of type point, to write to.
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
};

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
  bool instant = false;        ///< It ends at once: allowed in `enter` and `exit`, and has no start and done events.
  bool uses_body = false;
  bool assigns = false;          ///< It has no `params`: each argument names a variable and gives its new value.
  std::uint32_t words = 0;       ///< The size of its own state, in 32-bit words.
  std::uint32_t kept_words = 0;  ///< The same for what it keeps from one run to the next, which starts as zeros.

  Progress (*start)(Context&) = nullptr;
  /// Called when the time that it asked for has come, when its body's order ends, and when it gets the body back.
  Progress (*update)(Context&) = nullptr;
  void (*draw)(Context&, DebugShapes&) = nullptr;
  /// Whether, with these arguments, it acts on all that its actor sees, who must then attend to every one.
  bool (*needs_all_seen)(std::span<const BoundArgument>) = nullptr;
};

}  // namespace skulk::brain
