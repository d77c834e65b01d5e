// The list of all types of node. To add a composite, enter it here and define it in a file `node_NAME.cpp`.
#pragma once

#include <cstdint>

namespace skulk::brain {

/// Packs store these numbers, so they never change.
enum class NodeType : std::uint8_t {
  action = 0,  ///< The built-in action `what`, with `arguments`. Those left out take their defaults.
  sequence = 1,
  fallback = 2,
  priority = 3,
  parallel = 4,
  random = 5,
  alternate = 6,
  utility = 7,
  rules = 8,
  machine = 9,
  wrap = 10,  ///< `do`, or `use` of the brain `what`: its one child, with parameters already substituted.
  call = 11,  ///< The game's action `what`, with all its `arguments`. Its child, if any, is the stand-in.
  plan = 12,
};

struct Composite;

namespace composites {
extern const Composite sequence, fallback, priority, parallel, random, alternate, utility, rules, machine, plan;
}

/// Null for a node that is no composite, and for a number that is no type.
constexpr const Composite* composite_of(NodeType type) {
  switch (type) {
    case NodeType::sequence: return &composites::sequence;
    case NodeType::fallback: return &composites::fallback;
    case NodeType::priority: return &composites::priority;
    case NodeType::parallel: return &composites::parallel;
    case NodeType::random: return &composites::random;
    case NodeType::alternate: return &composites::alternate;
    case NodeType::utility: return &composites::utility;
    case NodeType::rules: return &composites::rules;
    case NodeType::machine: return &composites::machine;
    case NodeType::plan: return &composites::plan;
    case NodeType::action:
    case NodeType::wrap:
    case NodeType::call: break;
  }
  return nullptr;
}

}  // namespace skulk::brain
