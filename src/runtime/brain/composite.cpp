#include "runtime/brain/composite.hpp"

#include <limits>

#include "runtime/brain/brain_builder.hpp"
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {

Space build_children(BrainBuilder& builder, NodeId id, const NodeDef& def, Space space) {
  const Composite& composite = *composite_of(def.type);
  const auto count = static_cast<std::uint32_t>(def.children.size());
  Node node{.children = builder.reserve(count), .child_count = count, .scratch = space.scratch};
  node.kept = builder.keep(composite.keeps == Composite::Keeps::rests        ? count
                           : composite.keeps == Composite::Keeps::next_child ? 1
                                                                             : 0);
  // A bit for each child, or the index of the current one.
  space.scratch += composite.runs_all_at_once ? (count + 31) / 32 : 1;
  Space end = space;
  for (std::uint32_t i = 0; i < count; ++i)
    end = larger(end, builder.build_node(node.children + i, def.children[i], composite.runs_all_at_once ? end : space));
  builder.store_composite(id, node, def);
  return end;
}

void interrupt_children(Interpreter& interpreter, NodeId id) {
  const Node& node = interpreter.brain().nodes[id];
  for (std::uint32_t i = 0; i < node.child_count; ++i) interpreter.interrupt(node.children + i);
}

std::vector<NodeType> composite_types() {
  std::vector<NodeType> types;
  for (int number = 0; number <= std::numeric_limits<std::underlying_type_t<NodeType>>::max(); ++number) {
    if (const auto type = static_cast<NodeType>(number); composite_of(type) != nullptr) types.push_back(type);
  }
  return types;
}

std::optional<NodeType> find_composite(std::string_view name) {
  static const std::vector<NodeType> types = composite_types();
  for (const NodeType type : types) {
    if (composite_of(type)->name == name) return type;
  }
  return std::nullopt;
}

}  // namespace skulk::brain
