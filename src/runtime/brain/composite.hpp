// What a composite node is: to the builder and the interpreter, and to the checks, reference and tools that derive from
// it. node_type.hpp lists them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/brain/program.hpp"

namespace skulk::brain {

class BrainBuilder;
class Interpreter;

/// A node that cannot start yet (it has started once in this think, or waits for the answer about a token) also counts
/// as `running` to its parent, which simply ticks it again on the next think.
enum class Run : std::uint8_t {
  running,
  success,
  failure,
  refused,  ///< A failure without having started.
  lapsed,   ///< A failure because its `while` no longer holds.
};

/// A parent passes on only whether it is running, has succeeded or has failed.
constexpr Run plain(Run result) { return result == Run::running || result == Run::success ? result : Run::failure; }

/// The first scratch word and task that are free.
struct Space {
  std::uint32_t scratch = 0;
  std::uint32_t task = 0;
};

/// A child that is not running while one of its siblings is.
struct IdleChild {
  std::string sibling;  ///< The label of the one that runs.
  bool sibling_is_earlier = false;
  bool is_conditional = false;  ///< It has an `if` or a `while`.
  bool was_refused = false;     ///< By its own modifiers, in the last think.
  std::string weight;           ///< As last worked out.
  std::string sibling_weight;
};

/// Builds a list of children, with the memory that the composite's traits call for.
Space build_children(BrainBuilder& builder, NodeId id, const NodeDef& def, Space space);
void interrupt_children(Interpreter& interpreter, NodeId id);

struct Composite {
  /// Which part of a `NodeDef` holds what is inside it. `steps` are its `children`, and come with a `goal`.
  enum class Content : std::uint8_t { children, rules, states, steps };
  /// How a child must end for the next one to run.
  enum class Advances : std::uint8_t { never, on_success, on_failure };
  /// What it keeps from one run to the next.
  enum class Keeps : std::uint8_t {
    nothing,
    rests,       ///< For each child that has failed, the tick until which it is ignored.
    next_child,  ///< One index, which a reload carries over.
  };

  std::string_view name;  ///< Its key in a scene.
  std::string_view help;
  Content content = Content::children;
  /// The key by which its children give their `NodeDef::weight`, if any. If it is `required`, one child should give it.
  Param weight;

  // Traits. The scene's checks, saves and the tools go by these, and never by the type.
  Advances advances = Advances::never;
  Keeps keeps = Keeps::nothing;
  bool runs_all_at_once = false;  ///< Its children run side by side. Otherwise they share their memory.
  bool needs_all = false;         ///< It succeeds only when every child has.
  bool reconsiders = false;       ///< On any think, it may interrupt a running child for another.
  bool never_ends = false;
  bool has_events = false;  ///< It sends `start` and `done` under its name, as an action does.

  /// Fills in the reserved node `id`, and returns the space that is free beside it.
  Space (&build)(BrainBuilder&, NodeId id, const NodeDef&, Space) = build_children;
  /// `fresh` is true when the node has just started.
  Run (&run)(Interpreter&, const Node&, NodeId id, bool fresh);
  void (&interrupt)(Interpreter&, NodeId id) = interrupt_children;
  /// Why it does not run that child. Empty if only the child's own modifiers can be the cause.
  std::string (&explain_idle)(const IdleChild&);
  /// Why it started a child of that weight, if there is more to say than what stopped the others.
  std::string (*explain_start)(const std::string& weight) = nullptr;
};

/// For a composite whose content is not `children`: the tools explain rules and states themselves.
inline std::string no_explanation(const IdleChild& /*child*/) { return {}; }

/// The types that are composites, in the order of their numbers.
std::vector<NodeType> composite_types();
/// No value if no composite has that name.
std::optional<NodeType> find_composite(std::string_view name);

}  // namespace skulk::brain
