// A brain as a tree that refers to everything by name. It is what scenes compile to and what packs store; builder.hpp
// turns it into the flat program that runs. The numbers of the enumerators are stored, and never change.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runtime/base/vec.hpp"
#include "runtime/brain/node_type.hpp"
#include "skulk/types.hpp"

namespace skulk::brain {

/// A place in a scene file. Lines and columns count from 1.
struct Source {
  std::uint32_t file = 0;  ///< An index into the scene's `files`.
  std::uint32_t line = 0;
  std::uint32_t column = 0;

  friend bool operator==(const Source&, const Source&) = default;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, file);
    archive.field(2, line);
    archive.field(3, column);
  }
};

struct Expr {
  enum class Form : std::uint8_t {
    literal = 0,   ///< `number` (0 or 1 for a boolean), `text` or `points`, by type. An actor literal is nobody.
    variable = 1,  ///< `text` names it.
    actor = 2,     ///< `text` is the name that the scene gave it.
    builtin = 3,   ///< `text` names an operator, function or fact of builtins.hpp, applied to `operands`.
    list = 4,      ///< Of type `points`: each of `operands` is a place.
    global = 5,    ///< `text` names it.
    entry = 6,     ///< Of the `per_actor` variable `text`, for the actor that its operand gives.
    global_entry = 7,
    member = 8,  ///< The variable `text` of the actor that its operand gives.
    it = 9,
    squad = 10,   ///< `text` names a variable of the actor's squad.
    record = 11,  ///< An argument that is a mapping: each of `operands` is a `field`.
    field = 12,   ///< `text` is its key, and its operand the value.
  };

  Form form = Form::literal;
  ValueType type = ValueType::number;
  float number = 0;
  std::string text;           ///< On a literal point or points: the mark that it came from, if any.
  std::vector<Point> points;  ///< One for a point; none for a point that is not set.
  std::vector<Expr> operands;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, form);
    archive.field(2, type);
    archive.field(3, number);
    archive.field(4, text);
    archive.field(5, points);
    archive.field(6, operands);
  }
};

/// An argument of an action, or a variable with its start value (a literal, or a named actor).
struct Binding {
  std::string name;
  Expr value;
  std::optional<Expr> target;  ///< Of an assignment to anything but a plain variable of the actor.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, value);
    archive.field(3, target);
  }
};

/// How a kind chooses its target. Both are about `it`.
struct TargetingDef {
  std::optional<Expr> where;
  std::optional<Expr> score;
  bool prefers_highest = false;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, where);
    archive.field(2, score);
    archive.field(3, prefers_highest);
  }
};

/// The expressions of a kind's senses.
struct SensingDef {
  std::optional<Expr> gain;  ///< Of its sight, about `it`.
  std::optional<TargetingDef> targeting;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, gain);
    archive.field(2, targeting);
  }
};

/// An expression in place of one of a kind's numbers.
struct StatDef {
  enum class Part : std::uint8_t { body = 0, sight = 1, cone = 2, hearing = 3, health = 4, strike = 5, projectile = 6 };

  Part part = Part::body;
  std::uint32_t index = 0;  ///< Of the cone or strike.
  std::string key;          ///< As in a scene. Empty for `hearing`.
  Expr value;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, part);
    archive.field(2, index);
    archive.field(3, key);
    archive.field(4, value);
  }
};

struct NodeDef;

struct TransitionDef {
  std::string to;
  std::optional<Expr> condition;  ///< Without one it always holds.
  std::vector<std::string> from;  ///< Only on a machine's own `go`. Empty: every state.
  Source source;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, to);
    archive.field(2, condition);
    archive.field(3, from);
    archive.field(4, source);
  }
};

struct StateDef {
  std::string name;
  std::vector<NodeDef> run;  ///< `do`. This, `enter` and `exit` each hold one node or none.
  std::vector<NodeDef> enter;
  std::vector<NodeDef> exit;
  std::vector<TransitionDef> go;
  std::string next;
  std::string on_fail;
  Source source;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, name);
    archive.field(2, run);
    archive.field(3, enter);
    archive.field(4, exit);
    archive.field(5, go);
    archive.field(6, next);
    archive.field(7, on_fail);
    archive.field(8, source);
  }
};

struct RuleDef {
  std::optional<Expr> condition;   ///< Without one it always holds.
  std::vector<NodeDef> then;       ///< One node.
  std::vector<NodeDef> otherwise;  ///< `else`: one node or none.
  Source source;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, condition);
    archive.field(2, then);
    archive.field(3, otherwise);
    archive.field(4, source);
  }
};

struct NodeDef {
  NodeType type = NodeType::action;
  std::string what;
  std::vector<Binding> arguments;
  std::vector<NodeDef> children;
  std::vector<RuleDef> rules;
  std::vector<StateDef> states;
  std::vector<TransitionDef> go;
  std::string start;       ///< Of a machine. Empty: the first state.
  bool resume = false;     ///< Of a machine.
  bool uses_body = false;  ///< Of a call.

  std::string name;
  std::optional<Expr> start_if;   ///< `if`
  std::optional<Expr> run_while;  ///< `while`
  std::optional<Expr> cooldown;   ///< A duration [min, max] is random(min, max).
  std::optional<Expr> at_most;    ///< Nodes that have the same `source` share their tokens.
  std::optional<Expr> timeout;
  std::optional<Expr> repeat;  ///< Infinite for `forever`.
  std::optional<Expr> weight;  ///< `weight` under `random`, `score` under `utility`, `cost` under `plan`.
  std::string token;           ///< Nodes that give the same one share their `at_most` instead.
  std::optional<Expr> goal;    ///< Of a plan, whose `children` are its steps.
  std::vector<Binding> gives;  ///< Of such a step: plain variables of the actor.
  Source source;
  /// Where the modifiers that can refuse it are written. Older packs have none.
  std::optional<Source> if_source, while_source, cooldown_source, at_most_source;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, type);
    archive.field(2, what);
    archive.field(3, arguments);
    archive.field(4, children);
    archive.field(5, rules);
    archive.field(6, states);
    archive.field(7, go);
    archive.field(8, start);
    archive.field(9, resume);
    archive.field(10, uses_body);
    archive.field(11, name);
    archive.field(12, start_if);
    archive.field(13, run_while);
    archive.field(14, cooldown);
    archive.field(15, at_most);
    archive.field(16, timeout);
    archive.field(17, repeat);
    archive.field(18, weight);
    archive.field(19, source);
    archive.field(20, token);
    archive.field(21, goal);
    archive.field(22, gives);
    archive.field(23, if_source);
    archive.field(24, while_source);
    archive.field(25, cooldown_source);
    archive.field(26, at_most_source);
  }
};

/// Calls `visit` with a node and all the nodes below it.
template <class Visit>
void each_node(const NodeDef& node, const Visit& visit) {
  const auto each = [&visit](const std::vector<NodeDef>& nodes) {
    for (const NodeDef& below : nodes) each_node(below, visit);
  };
  visit(node);
  each(node.children);
  for (const RuleDef& rule : node.rules) {
    each(rule.then);
    each(rule.otherwise);
  }
  for (const StateDef& state : node.states) {
    each(state.enter);
    each(state.run);
    each(state.exit);
  }
}

}  // namespace skulk::brain
