// The operators, functions and facts of expressions. Each is one row of a table in a file `builtins_FAMILY.cpp`, from
// which its checks, the reference and the studio's list of words all follow.
#pragma once

#include <span>
#include <string_view>

#include "runtime/brain/code.hpp"
#include "runtime/state/kind.hpp"
#include "runtime/state/texts.hpp"

namespace skulk::brain {

class Scope;

struct Place {
  Point point;
  ActorId actor;  ///< Who is there right now, if the place is an actor whose position is known.
  bool known = false;
};

/// The ways to read a builtin. Those that its type allows are set: a boolean is also a number, and an actor a place.
struct Evaluator {
  bool (*boolean)(const Scope&, const Code&) = nullptr;
  float (*number)(const Scope&, const Code&) = nullptr;
  TextId (*text)(const Scope&, const Code&) = nullptr;
  ActorId (*actor)(const Scope&, const Code&) = nullptr;
  Place (*place)(const Scope&, const Code&) = nullptr;
};

/// A key of a kind, without which a fact never changes.
struct NeededKey {
  std::string_view name;
  bool (*is_given)(const Traits&) = nullptr;
};

struct Builtin {
  Evaluator evaluate;
  std::string_view name;
  ValueType result = ValueType::number;
  /// A letter an operand: n number, b boolean, p place (a point or an actor), a actor, l list of points, = any type,
  /// and the same for both. Names are literal text: s a signal, g a gate, r an area, e a set of actors. Empty for a
  /// fact. At most three. Rows may share a name if their operands differ.
  std::string_view operands;
  std::string_view help;
  Op op = Op::builtin;
  /// Set if it depends on its operands alone, so that tools can work it out without a world. A boolean is 0 or 1.
  float (*calculate)(float, float, float) = nullptr;
  int precedence = 0;         ///< Of an operator: the higher binds more tightly. 0 for a function or fact.
  bool needs_actor = true;    ///< It has no meaning in a spawner's `while`, outside an aggregate.
  bool is_aggregate = false;  ///< Its operand is judged for each of a spawner's actors.
  bool is_variadic = false;   ///< A scene may give it more operands, which are then taken in pairs.
  bool reads_frozen = false;  ///< It reads what another actor may be changing: see frozen_facts.hpp.
  NeededKey needed_key;

  bool is_fact() const { return operands.empty(); }
  bool is_operator() const { return precedence > 0; }
  /// Such as `.health`, which follows its operand.
  bool is_member() const { return name.starts_with('.'); }
  /// Its last operand is about `it`, which is each actor of a set in turn.
  bool ranges_over_set() const { return operands.starts_with('e'); }
  bool is_function() const { return !is_fact() && !is_operator(); }
};

/// In the order of the reference. Unary minus is named "negate".
std::span<const Builtin> builtins();
/// The first of that name, or null.
const Builtin* find_builtin(std::string_view name);
/// The one of that name that has these letters, or null.
const Builtin* find_builtin(std::string_view name, std::string_view operands);
/// Null unless the expression is an operator, function or fact.
const Builtin* builtin_of(const Expr& expr);
inline bool is_builtin(const Expr& expr, Op op) {
  const Builtin* builtin = builtin_of(expr);
  return builtin != nullptr && builtin->op == op;
}

}  // namespace skulk::brain
