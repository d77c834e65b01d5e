// A built brain: flat, read-only arrays that all actors of a kind share.
//
// An actor's own block of memory holds, in order: its variables; a bit for each running node; a task for each action
// that can run at once; what nodes keep between runs (cooldowns, tokens, states); and what running nodes need. Nodes
// that cannot run together share the last part and their tasks, so the block stays small however large the brain.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "runtime/brain/action.hpp"
#include "runtime/brain/blackboard.hpp"
#include "runtime/brain/code.hpp"
#include "runtime/brain/definition.hpp"
#include "runtime/brain/plan.hpp"
#include "runtime/state/limits.hpp"
#include "runtime/state/setup.hpp"
#include "runtime/state/token.hpp"

namespace skulk::brain {

using NodeId = std::uint32_t;

/// Each node of a scene becomes at most two.
inline constexpr std::uint32_t max_built_nodes = 2 * limits::nodes;

struct Node {
  /// A node of the scene that has modifiers becomes a `decorator` with the bare node as its child.
  enum class Type : std::uint8_t { decorator, action, call, composite };

  Type type = Type::action;
  bool conditional = false;  ///< It has an `if` or a `while`.
  NodeId children = 0;       ///< The first; they lie together.
  std::uint32_t child_count = 0;
  std::uint32_t detail = 0;  ///< Its index among the decorators, leaves, machines or plans; or its first rule.
  std::uint32_t kept = 0;
  std::uint32_t scratch = 0;
  CodeId weight = none;
  const Composite* composite = nullptr;  ///< Set if that is its type.

  bool is(const Composite& other) const { return composite == &other; }
};

struct Decorator {
  CodeId start_if = none;
  CodeId run_while = none;
  CodeId cooldown = none;
  CodeId at_most = none;
  CodeId timeout = none;
  CodeId repeat = none;
  std::uint32_t token = 0;  ///< Where its `Token` is kept.
};

struct BoundArgument {
  CodeId code = none;
  /// The index of a keyword, strike, gate, squad or record; the variable assigned to; or a call's name for it.
  std::uint32_t word = none;
};

/// One entry of a record. An argument's `word` is the index of its record.
struct Field {
  CodeId code = none;
  std::uint32_t kind = none;             ///< In a record of kinds.
  std::vector<const Variable*> by_kind;  ///< In one of variables. Null for a kind that lacks it.
};

/// An expression in place of one of its kind's numbers.
struct Stat {
  const void* number = nullptr;  ///< In the `Kind`.
  CodeId code = none;
  float least = 0;
  float most = infinity;
};

struct Leaf {
  const Action* action = nullptr;  ///< Null for a call.
  TextId name = word::empty;
  bool uses_body = false;
  std::uint32_t task = 0;
  std::uint32_t arguments = 0;
  std::uint32_t argument_count = 0;
  /// Of an action: the index of the argument with each role, or else of the absent one that follows its arguments.
  Roles roles;
};

struct Rule {
  CodeId condition = none;
  NodeId then = none;
  NodeId otherwise = none;
};

struct Transition {
  std::uint32_t to = 0;
  CodeId condition = none;
  const TransitionDef* origin = nullptr;
};

struct MachineState {
  TextId name = word::empty;
  NodeId run = none;
  NodeId enter = none;
  NodeId exit = none;
  std::uint32_t next = none;
  std::uint32_t on_fail = none;
  std::vector<Transition> go;  ///< The machine's own that apply here, then the state's.
};

struct Machine {
  NodeId node = 0;
  std::uint32_t start = 0;
  bool resume = false;
  std::vector<MachineState> states;
};

/// What a machine keeps.
struct Standing {
  std::uint32_t state;  ///< Its index plus one; 0 before the first.
  Tick entered_at;
  std::uint32_t restored;  ///< It was in that state before a reload, and goes on there without entering it again.
};

/// A running action.
struct Task {
  std::uint32_t node;     ///< Plus one; 0 if the task is empty.
  std::uint16_t outcome;  ///< Of one that has ended since the last think.
  std::uint16_t body;     ///< `waiting`, `regained` or `paused`, else 0.
  std::uint32_t serial;
  Tick started_at;  ///< Moved on by the time that it has waited for the body. While it waits: its age.
  Tick wake_at;

  /// A paused action has let go of the body while its child runs.
  enum : std::uint16_t { waiting = 1, regained = 2, paused = 3 };
};

template <class T>
inline constexpr std::uint32_t words_of = (sizeof(T) + 3) / 4;

struct TokenSite {
  std::uint32_t key = 0;     ///< Equal for nodes that share their tokens.
  std::uint32_t offset = 0;  ///< Within the kept part.
};

/// A variable that brains read of other actors.
struct SharedVariable {
  std::string name;
  std::uint32_t offset = 0;              ///< Among an actor's frozen words.
  std::vector<const Variable*> by_kind;  ///< Null for a kind that lacks it.
};

/// All that the brains of one pack read of each other.
struct SharedFacts {
  std::vector<SharedVariable> variables;
  std::uint32_t words = 0;
  bool is_used = false;
};

struct Brain {
  std::uint32_t kind = 0;
  std::vector<Node> nodes;         ///< The root first. Empty for an actor without a brain.
  std::uint32_t own_nodes = 0;     ///< Those after so many are in `link_calls`.
  std::vector<NodeId> link_calls;  ///< Further roots: the actions that cross links, for their stand-ins.
  std::vector<const NodeDef*> origins;
  std::vector<Decorator> decorators;
  std::vector<Leaf> leaves;
  std::vector<BoundArgument> arguments;
  std::vector<Rule> rules;
  std::vector<Machine> machines;  ///< Outer ones before those inside them.
  std::vector<TokenSite> tokens;
  std::vector<Plan> plans;
  std::vector<std::vector<Field>> records;
  std::vector<Stat> stats;
  Expressions expressions;
  // Its kind's expressions about `it`.
  CodeId sight_gain = none;
  CodeId target_where = none;
  CodeId target_score = none;
  bool prefers_highest = false;
  bool has_targeting = false;

  std::uint32_t task_count = 0;
  // Where the parts of an actor's block begin, and its size, in words.
  std::uint32_t bits_at = 0;
  std::uint32_t tasks_at = 0;
  std::uint32_t kept_at = 0;
  std::uint32_t scratch_at = 0;
  std::uint32_t words = 0;
};

inline bool has_bit(const std::uint32_t* bits, NodeId node) { return (bits[node / 32] >> (node % 32) & 1) != 0; }

}  // namespace skulk::brain
