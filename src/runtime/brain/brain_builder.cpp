#include "runtime/brain/brain_builder.hpp"

#include "runtime/brain/bind_arguments.hpp"
#include "runtime/brain/stats.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::brain {
namespace {

bool has_modifiers(const NodeDef& def) {
  return def.start_if || def.run_while || def.cooldown || def.at_most || def.timeout || def.repeat;
}

}  // namespace

NodeId BrainBuilder::reserve(std::size_t count) {
  const auto first = static_cast<NodeId>(brain.nodes.size());
  brain.nodes.resize(first + count);
  brain.origins.resize(first + count);
  context.expect(brain.nodes.size() <= max_built_nodes, "too many nodes in the brain of", traits.name);
  return first;
}

Space BrainBuilder::build_node(NodeId id, const NodeDef& def, Space space) {
  context.expect(depth_ < 2 * limits::node_depth, "nodes are nested too deeply in the brain of", traits.name);
  if (!context.fault.empty()) return space;
  ++depth_;
  space = has_modifiers(def) ? build_decorator(id, def, space) : build_bare(id, def, space);
  --depth_;
  if (def.weight) brain.nodes[id].weight = expressions.compile(*def.weight, ValueType::number);
  return space;
}

void BrainBuilder::store_composite(NodeId id, Node node, const NodeDef& def) {
  node.type = Node::Type::composite;
  node.composite = composite_of(def.type);
  store(id, node, def);
}

void BrainBuilder::store(NodeId id, const Node& node, const NodeDef& def) {
  brain.nodes[id] = node;
  brain.origins[id] = &def;
}

Space BrainBuilder::build_decorator(NodeId id, const NodeDef& def, Space space) {
  Decorator decorator;
  decorator.start_if = expressions.compile(def.start_if, ValueType::boolean);
  decorator.run_while = expressions.compile(def.run_while, ValueType::boolean);
  decorator.cooldown = expressions.compile(def.cooldown, ValueType::number);
  decorator.at_most = expressions.compile(def.at_most, ValueType::number);
  decorator.timeout = expressions.compile(def.timeout, ValueType::number);
  decorator.repeat = expressions.compile(def.repeat, ValueType::number);
  Node node{.type = Node::Type::decorator, .children = reserve(1), .child_count = 1, .scratch = space.scratch};
  node.kept = keep(def.cooldown ? 1 : 0);
  if (def.at_most) {
    decorator.token = keep(words_of<Token>);
    const auto next_key = static_cast<std::uint32_t>(context.token_keys.size());
    const auto site =
        context.token_keys.emplace(def.token.empty() ? std::tuple(def.source.file, def.source.line, def.source.column)
                                                     : std::tuple(none, none, context.texts.add(def.token)),
                                   next_key);
    brain.tokens.push_back({site.first->second, decorator.token});
  }
  node.detail = static_cast<std::uint32_t>(brain.decorators.size());
  brain.decorators.push_back(decorator);
  if (def.timeout || def.repeat) space.scratch += 2;
  space = build_bare(node.children, def, space);
  node.conditional = def.start_if || def.run_while || brain.nodes[node.children].conditional;
  store(id, node, def);
  return space;
}

Space BrainBuilder::build_bare(NodeId id, const NodeDef& def, Space space) {
  if (const Composite* composite = composite_of(def.type)) return composite->build(*this, id, def, space);
  if (def.type == NodeType::action || def.type == NodeType::call) return build_leaf(id, def, space);
  if (def.type == NodeType::wrap && def.children.size() == 1) return build_node(id, def.children[0], space);
  context.expect(false, "an unknown type of node in the brain of", traits.name);
  return space;
}

Space BrainBuilder::build_leaf(NodeId id, const NodeDef& def, Space space) {
  const bool is_call = def.type == NodeType::call;
  Leaf leaf{is_call ? nullptr : context.find_action(def.what), context.texts.add(def.what), def.uses_body, space.task};
  context.expect(is_call || leaf.action != nullptr, "unknown action", def.what);
  Node node{.type = is_call ? Node::Type::call : Node::Type::action, .scratch = space.scratch};
  if (leaf.action != nullptr) {
    const std::uint32_t more_words = bind_arguments(context, expressions, traits, def, leaf, brain);
    leaf.uses_body = leaf.action->uses_body;
    space.scratch += leaf.action->words;
    node.kept = keep(leaf.action->kept_words + more_words);
  } else {
    leaf.arguments = static_cast<std::uint32_t>(brain.arguments.size());
    leaf.argument_count = static_cast<std::uint32_t>(def.arguments.size());
    for (const Binding& argument : def.arguments) {
      const CodeId code = expressions.compile(argument.value, argument.value.type);
      brain.arguments.push_back({code, context.texts.add(argument.name)});
    }
  }
  // A link's stand-in leaves out what would move the body, but not a whole call.
  if (is_call && brain.own_nodes > 0) leaf.uses_body = false;
  if (leaf.action == nullptr || !leaf.action->instant) ++space.task;
  node.detail = static_cast<std::uint32_t>(brain.leaves.size());
  brain.leaves.push_back(leaf);
  if (!def.children.empty()) {
    node.children = reserve(1);
    node.child_count = 1;
    space = build_node(node.children, def.children[0], space);
  }
  store(id, node, def);
  return space;
}

NodeId BrainBuilder::build_optional(const std::vector<NodeDef>& defs, Space space, Space& end) {
  if (defs.empty()) return none;
  const NodeId id = reserve(1);
  end = larger(end, build_node(id, defs[0], space));
  return id;
}

Brain build_brain(BuildContext& build, const Traits& traits, std::span<const Variable> variables, const NodeDef* root,
                  std::span<const NodeDef> link_calls, const SensingDef& sensing, std::span<const StatDef> stats) {
  Brain brain;
  BrainBuilder builder(build, traits, variables, brain);
  brain.sight_gain = builder.expressions.build_about_it(sensing.gain, ValueType::number);
  if (sensing.targeting) {
    brain.has_targeting = true;
    brain.target_where = builder.expressions.build_about_it(sensing.targeting->where, ValueType::boolean);
    brain.target_score = builder.expressions.build_about_it(sensing.targeting->score, ValueType::number);
    brain.prefers_highest = sensing.targeting->prefers_highest;
  }
  build_stats(build, builder.expressions, traits, stats, brain);
  const Space own = root != nullptr ? builder.build_node(builder.reserve(1), *root, {}) : Space{};
  brain.own_nodes = static_cast<std::uint32_t>(brain.nodes.size());
  Space space = own;
  for (const NodeDef& call : link_calls.first(root != nullptr ? link_calls.size() : 0)) {
    build.expect(call.type == NodeType::call && !has_modifiers(call), "a link's action is no call in", traits.name);
    brain.link_calls.push_back(builder.reserve(1));
    space = larger(space, builder.build_node(brain.link_calls.back(), call, own));
  }
  brain.task_count = space.task;
  brain.bits_at = blackboard_words(variables);
  brain.tasks_at = brain.bits_at + static_cast<std::uint32_t>((brain.nodes.size() + 31) / 32);
  brain.kept_at = brain.tasks_at + brain.task_count * words_of<Task>;
  brain.scratch_at = brain.kept_at + builder.kept_words();
  brain.words = brain.scratch_at + space.scratch;
  return brain;
}

}  // namespace skulk::brain
