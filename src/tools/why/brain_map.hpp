// A built brain as its author wrote it: states and nodes, with their names, places and parents.
#pragma once

#include <string>
#include <vector>

#include "runtime/brain/composite.hpp"
#include "runtime/pack/pack_data.hpp"

namespace skulk::tools {

/// A state, or a node together with its modifiers and any `do` and `use` around it.
struct Part {
  enum class Role : std::uint8_t { root, child, then, otherwise, state, run, enter, exit, stand_in, pause };

  Role role = Role::root;
  std::uint32_t parent = none;
  std::uint32_t index = 0;  ///< Among the parent's children, rules or states.
  std::uint32_t depth = 0;
  brain::NodeId node = none;  ///< The outermost. For a state, this and `bare` are its machine.
  brain::NodeId bare = none;  ///< Under all modifiers.
  std::string label;          ///< Such as "state flee", "chase" or "sequence 'attack'".
  std::vector<std::string> names;
  std::vector<brain::Source> sources;  ///< Never empty; the outermost first.
  std::vector<std::uint32_t> children;
  const brain::NodeDef* definition = nullptr;  ///< The outermost; null for a state.
  const brain::StateDef* state = nullptr;      ///< Null for a node.

  bool is_state() const { return role == Role::state; }
};

class BrainMap {
 public:
  /// `index` is that of one of the pack's brains. The pack must outlive the map.
  BrainMap(const PackData& pack, std::uint32_t index);

  const brain::Brain& brain() const { return *brain_; }
  /// The kind, or the actor whose own brain it is.
  const std::string& owner() const { return owner_; }
  /// Each before those inside it. Empty for an actor without a brain.
  const std::vector<Part>& parts() const { return parts_; }
  const Part& operator[](std::uint32_t part) const { return parts_[part]; }
  std::uint32_t part_of(brain::NodeId node) const { return part_of_[node]; }
  std::uint32_t state_part(brain::NodeId machine, std::uint32_t state) const {
    return parts_[part_of_[machine]].children[state];
  }
  /// Null unless the part is a composite node.
  const brain::Composite* composite_of(std::uint32_t part) const {
    return parts_[part].is_state() ? nullptr : brain_->nodes[parts_[part].bare].composite;
  }
  /// False for `none`.
  bool is_plan(std::uint32_t part) const { return part != none && composite_of(part) == &brain::composites::plan; }
  /// Null unless the part is an action or a call.
  const brain::Leaf* leaf_of(std::uint32_t part) const;
  /// Whether it is an action that chooses among actors or points.
  bool makes_choice(std::uint32_t part) const;
  const brain::MachineState& state_of(std::uint32_t state) const;
  /// `memory` is an actor's block.
  bool is_running(std::uint32_t part, const std::uint32_t* memory) const;

 private:
  std::uint32_t add(Part part);
  void add_node(const brain::NodeDef& outer, brain::NodeId node, std::uint32_t parent, Part::Role role,
                std::uint32_t index);
  void add_children(const brain::NodeDef& def, std::uint32_t parent, Part::Role role);
  void add_rules(const brain::NodeDef& def, std::uint32_t parent);
  void add_states(const brain::NodeDef& def, std::uint32_t machine);

  const brain::Brain* brain_;
  std::string owner_;
  std::vector<Part> parts_;
  std::vector<std::uint32_t> part_of_;
};

}  // namespace skulk::tools
