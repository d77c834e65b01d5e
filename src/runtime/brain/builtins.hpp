// The operators, functions and facts of expressions.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "skulk/types.hpp"

namespace skulk::brain {

enum class Op : std::uint8_t {
  // Made by the linker.
  number,
  text,
  point,
  coordinates,
  points,
  list,
  named_actor,
  nobody,
  number_var,
  text_var,
  point_var,
  points_var,
  actor_var,
  same_text,
  same_actor,
  same_place,
  in_state,
  // Named in the table.
  add,
  subtract,
  multiply,
  divide,
  negate,
  less,
  at_most,
  greater,
  at_least,
  equal,
  unequal,
  both,
  either,
  opposite,
  min,
  max,
  clamp,
  abs,
  random,
  distance_to,
  got,
  is_open,
  is_set,
  any,
  all,
  count,
  sees,
  hears,
  knows,
  visibility,
  watched,
  distance,
  health,
  max_health,
  state,
  time_in_state,
  dt,
  signal_amount,
  patrol_radius,
  speed,
  self,
  target,
  sender,
  last_known,
  home,
  link_end,
};

struct Builtin {
  std::string_view name;
  Op op;
  ValueType result;
  /// A letter an operand: n number, b boolean, p place (a point or an actor), s a signal's name, g a gate's name (both
  /// as literal text), = any type but points, and the same for both. Empty for a fact.
  std::string_view operands;
  std::string_view help;
};

/// Unary minus is named "negate". `any`, `all` and `count` are only for a spawner's `while`.
std::span<const Builtin> builtins();
const Builtin* find_builtin(std::string_view name);

}  // namespace skulk::brain
