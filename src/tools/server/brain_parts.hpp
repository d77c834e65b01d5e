// Numbers the nodes and states of a brain as it was written, so that the page and the server can name them.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "runtime/pack/pack_data.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

/// A node or a state of one pack.
struct BrainPart {
  std::uint32_t brain = 0;  ///< An index into the pack's brains.
  std::uint32_t part = 0;   ///< As `BrainParts` numbers them.
  SKULK_MESSAGE(BrainPart, brain, part)

  friend bool operator==(const BrainPart&, const BrainPart&) = default;
};

class BrainParts {
 public:
  /// One of `node` and `state` is set.
  struct Part {
    const brain::NodeDef* node = nullptr;
    const brain::StateDef* state = nullptr;
    std::uint32_t parent = none;
    std::string_view role;  ///< Its key in a rule or a state, such as `else` or `enter`.
    std::vector<std::uint32_t> children;
  };

  /// Empty if the pack has no such brain.
  BrainParts(const PackData& pack, std::uint32_t brain);

  /// Each comes before those inside it.
  const std::vector<Part>& all() const { return parts_; }
  /// Of a `NodeDef` or a `StateDef` of this brain.
  std::uint32_t number(const void* part) const { return numbers_.at(part); }
  /// These parts and all that they lie in, in order. A `use` or a `do` has no running node of its own.
  std::vector<std::uint32_t> with_ancestors(const std::vector<std::uint32_t>& parts) const;
  /// Such as "state flee", "node chase" or "node use melee".
  std::string label(std::uint32_t part) const;

 private:
  std::uint32_t add(const void* definition, Part part);
  void add_node(const brain::NodeDef& node, std::uint32_t parent, std::string_view role);
  void add_nodes(const std::vector<brain::NodeDef>& nodes, std::uint32_t parent, std::string_view role);

  std::vector<Part> parts_;
  std::map<const void*, std::uint32_t> numbers_;
};

/// The definition of one of a pack's `brains`; null for an actor that has none.
const brain::NodeDef* root_of(const PackData& pack, std::uint32_t brain);
/// Whose brain it is: a kind's name; or that of an actor with a brain of its own, or else "a KIND".
std::string owner_of(const PackData& pack, std::uint32_t brain);
/// The node that does the work of a `do` or a `use`; else the node itself.
const brain::NodeDef& innermost(const brain::NodeDef& node);

}  // namespace skulk::server
