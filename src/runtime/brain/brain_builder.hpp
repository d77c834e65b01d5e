// Lays out the nodes of one brain, and the memory that an actor needs for them. A composite's `build` works through it.
#pragma once

#include <algorithm>
#include <utility>

#include "runtime/brain/builder.hpp"
#include "runtime/brain/composite.hpp"

namespace skulk::brain {

inline Space larger(Space a, Space b) { return {std::max(a.scratch, b.scratch), std::max(a.task, b.task)}; }

class BrainBuilder {
 public:
  BrainBuilder(BuildContext& build, const Traits& kind, std::span<const Variable> variables, Brain& out)
      : context(build), traits(kind), brain(out), expressions(build, variables, out.expressions) {}

  /// Makes room for so many nodes in a row, and returns the first.
  NodeId reserve(std::size_t count);
  /// Fills in a reserved node, and returns the space that is free beside it.
  Space build_node(NodeId id, const NodeDef& def, Space space);
  /// Builds the node in `defs`, if there is one, and raises `end` to cover it.
  NodeId build_optional(const std::vector<NodeDef>& defs, Space space, Space& end);
  /// Sets words aside that last from one run of a node to the next, and returns the first.
  std::uint32_t keep(std::size_t words) { return std::exchange(kept_, kept_ + static_cast<std::uint32_t>(words)); }
  std::uint32_t kept_words() const { return kept_; }
  void store_composite(NodeId id, Node node, const NodeDef& def);

  BuildContext& context;
  const Traits& traits;
  Brain& brain;
  ExpressionBuilder expressions;

 private:
  void store(NodeId id, const Node& node, const NodeDef& def);
  Space build_decorator(NodeId id, const NodeDef& def, Space space);
  Space build_bare(NodeId id, const NodeDef& def, Space space);
  Space build_leaf(NodeId id, const NodeDef& def, Space space);

  std::uint32_t kept_ = 0;
  std::uint32_t depth_ = 0;
};

}  // namespace skulk::brain
