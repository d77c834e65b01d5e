// Expressions as they run: flat arrays of steps.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/brain/definition.hpp"
#include "runtime/state/setup.hpp"

namespace skulk::brain {

struct Builtin;

using CodeId = std::uint32_t;

/// What a step of an expression is. The order means nothing, and the numbers are not stored.
enum class Op : std::uint8_t {
  // Steps that `Scope` evaluates itself.
  number,
  text,
  point,
  coordinates,
  points,
  list,
  named_actor,
  nobody,
  variable,  ///< `a` is its offset, and `b` its capacity.
  global,    ///< Likewise.
  squad,     ///< Likewise, among its squad's.
  member,    ///< The shared variable `b` of the actor `a`.
  entry,     ///< The relation with the key `a` to the actor `b`.
  global_entry,
  it,
  choose,  ///< `b` if `a` holds, else `c`.
  same_text,
  same_actor,
  same_place,
  in_state,
  /// A row of the table in builtins.cpp, which evaluates it.
  builtin,
  // The same, for the few rows that other code must recognise.
  less,
  at_most,
  greater,
  at_least,
  equal,
  unequal,
  random,
  got,
  sees,
  visibility,
  watched,
  health,
  threatened,
  state,
  target,
};

/// One step of an expression. `a`, `b` and `c` are its operands, or indices that its `op` gives a meaning. For a fact,
/// `a` is the machine that encloses it, or `none`.
struct Code {
  Op op = Op::number;
  ValueType type = ValueType::number;
  float number = 0;
  std::uint32_t a = none;
  std::uint32_t b = none;
  std::uint32_t c = none;
  const Builtin* builtin = nullptr;
};

/// The commonest conditions ask whether one number lies in a range. These are judged without running their code.
struct RangeTest {
  enum Subject : std::uint16_t { variable, health, visibility, other };
  static constexpr std::size_t subject_count = 4;

  Subject subject = other;
  std::uint32_t offset = 0;  ///< Of the variable.
  float low = 0;
  float high = 0;
};

struct Expressions {
  std::vector<Code> codes;
  std::vector<RangeTest> tests;      ///< For each code.
  std::vector<bool> reads_sets;      ///< For each code.
  std::vector<const Expr*> origins;  ///< For each code; null for a parameter's default.
  std::vector<Point> points;
  std::vector<CodeId> items;   ///< Of lists.
  std::vector<ActorSet> sets;  ///< All that they go through.
};

}  // namespace skulk::brain
