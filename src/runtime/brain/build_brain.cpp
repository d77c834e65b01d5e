#include <algorithm>
#include <utility>

#include "runtime/brain/bind_arguments.hpp"
#include "runtime/brain/builder.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::brain {
namespace {

/// The first scratch word and task that are free.
struct Space {
  std::uint32_t scratch = 0;
  std::uint32_t task = 0;
};

Space larger(Space a, Space b) { return {std::max(a.scratch, b.scratch), std::max(a.task, b.task)}; }

bool has_modifiers(const NodeDef& def) {
  return def.start_if || def.run_while || def.cooldown || def.at_most || def.timeout || def.repeat;
}

class BrainBuilder {
 public:
  BrainBuilder(BuildContext& build, const Traits& traits, std::span<const Variable> variables, Brain& brain)
      : build_(build), traits_(traits), brain_(brain), expressions_(build, variables, brain.expressions) {}

  NodeId reserve(std::size_t count) {
    const auto first = static_cast<NodeId>(brain_.nodes.size());
    brain_.nodes.resize(first + count);
    brain_.origins.resize(first + count);
    build_.expect(brain_.nodes.size() <= max_built_nodes, "too many nodes in the brain of", traits_.name);
    return first;
  }

  /// Fills in a reserved node, and returns the space that is free beside it.
  Space build_node(NodeId id, const NodeDef& def, Space space) {
    build_.expect(depth_ < 2 * limits::node_depth, "nodes are nested too deeply in the brain of", traits_.name);
    if (!build_.fault.empty()) return space;
    ++depth_;
    space = has_modifiers(def) ? build_decorator(id, def, space) : build_bare(id, def, space);
    --depth_;
    if (def.weight) brain_.nodes[id].weight = expressions_.compile(*def.weight, ValueType::number);
    return space;
  }

  std::uint32_t kept_words() const { return kept_; }

 private:
  std::uint32_t keep(std::size_t words) { return std::exchange(kept_, kept_ + static_cast<std::uint32_t>(words)); }

  void store(NodeId id, const Node& node, const NodeDef& def) {
    brain_.nodes[id] = node;
    brain_.origins[id] = &def;
  }

  Space build_decorator(NodeId id, const NodeDef& def, Space space) {
    Decorator decorator;
    decorator.start_if = expressions_.compile(def.start_if, ValueType::boolean);
    decorator.run_while = expressions_.compile(def.run_while, ValueType::boolean);
    decorator.cooldown = expressions_.compile(def.cooldown, ValueType::number);
    decorator.at_most = expressions_.compile(def.at_most, ValueType::number);
    decorator.timeout = expressions_.compile(def.timeout, ValueType::number);
    decorator.repeat = expressions_.compile(def.repeat, ValueType::number);
    Node node{.type = Node::Type::decorator, .children = reserve(1), .child_count = 1, .scratch = space.scratch};
    node.kept = keep(def.cooldown ? 1 : 0);
    if (def.at_most) {
      decorator.token = keep(words_of<Token>);
      const auto next_key = static_cast<std::uint32_t>(build_.token_keys.size());
      const auto site =
          build_.token_keys.emplace(std::tuple(def.source.file, def.source.line, def.source.column), next_key);
      brain_.tokens.push_back({site.first->second, decorator.token});
    }
    node.detail = static_cast<std::uint32_t>(brain_.decorators.size());
    brain_.decorators.push_back(decorator);
    if (def.timeout || def.repeat) space.scratch += 2;
    space = build_bare(node.children, def, space);
    node.conditional = def.start_if || def.run_while || brain_.nodes[node.children].conditional;
    store(id, node, def);
    return space;
  }

  Space build_bare(NodeId id, const NodeDef& def, Space space) {
    switch (def.type) {
      case NodeType::action:
      case NodeType::call: return build_leaf(id, def, space);
      case NodeType::sequence: return build_composite(id, def, Node::Type::sequence, space);
      case NodeType::fallback: return build_composite(id, def, Node::Type::fallback, space);
      case NodeType::priority: return build_composite(id, def, Node::Type::priority, space);
      case NodeType::parallel: return build_composite(id, def, Node::Type::parallel, space);
      case NodeType::random: return build_composite(id, def, Node::Type::random, space);
      case NodeType::alternate: return build_composite(id, def, Node::Type::alternate, space);
      case NodeType::utility: return build_composite(id, def, Node::Type::utility, space);
      case NodeType::rules: return build_rules(id, def, space);
      case NodeType::machine: return build_machine(id, def, space);
      case NodeType::wrap:
        if (def.children.size() == 1) return build_node(id, def.children[0], space);
        break;
    }
    build_.expect(false, "an unknown type of node in the brain of", traits_.name);
    return space;
  }

  Space build_leaf(NodeId id, const NodeDef& def, Space space) {
    const bool is_call = def.type == NodeType::call;
    Leaf leaf{is_call ? nullptr : build_.find_action(def.what), build_.texts.add(def.what), def.uses_body, space.task};
    build_.expect(is_call || leaf.action != nullptr, "unknown action", def.what);
    Node node{.type = is_call ? Node::Type::call : Node::Type::action, .scratch = space.scratch};
    if (leaf.action != nullptr) {
      bind_arguments(build_, expressions_, traits_, def, leaf, brain_.arguments);
      leaf.uses_body = leaf.action->uses_body;
      space.scratch += leaf.action->words;
      node.kept = keep(leaf.action->kept_words);
    } else {
      leaf.arguments = static_cast<std::uint32_t>(brain_.arguments.size());
      leaf.argument_count = static_cast<std::uint32_t>(def.arguments.size());
      for (const Binding& argument : def.arguments) {
        const CodeId code = expressions_.compile(argument.value, argument.value.type);
        brain_.arguments.push_back({code, build_.texts.add(argument.name)});
      }
    }
    // A link's stand-in leaves out what would move the body, but not a whole call.
    if (is_call && brain_.own_nodes > 0) leaf.uses_body = false;
    if (leaf.action == nullptr || !leaf.action->instant) ++space.task;
    node.detail = static_cast<std::uint32_t>(brain_.leaves.size());
    brain_.leaves.push_back(leaf);
    if (is_call && !def.children.empty()) {
      node.children = reserve(1);
      node.child_count = 1;
      space = build_node(node.children, def.children[0], space);
    }
    store(id, node, def);
    return space;
  }

  Space build_composite(NodeId id, const NodeDef& def, Node::Type type, Space space) {
    const auto count = static_cast<std::uint32_t>(def.children.size());
    Node node{.type = type, .children = reserve(count), .child_count = count, .scratch = space.scratch};
    const bool rests = type == Node::Type::priority || type == Node::Type::utility;
    node.kept = keep(rests ? count : type == Node::Type::alternate ? 1 : 0);
    space.scratch += type == Node::Type::parallel ? (count + 31) / 32 : 1;
    Space end = space;
    for (std::uint32_t i = 0; i < count; ++i) {
      end = larger(end, build_node(node.children + i, def.children[i], type == Node::Type::parallel ? end : space));
    }
    store(id, node, def);
    return end;
  }

  /// Links the node in `defs`, if there is one, and raises `end` to cover it.
  NodeId build_optional(const std::vector<NodeDef>& defs, Space space, Space& end) {
    if (defs.empty()) return none;
    const NodeId id = reserve(1);
    end = larger(end, build_node(id, defs[0], space));
    return id;
  }

  Space build_rules(NodeId id, const NodeDef& def, Space end) {
    const auto first = static_cast<std::uint32_t>(brain_.rules.size());
    const auto count = static_cast<std::uint32_t>(def.rules.size());
    brain_.rules.resize(first + count);
    for (std::uint32_t i = 0; i < count; ++i) {
      const Space space = end;
      Rule rule{expressions_.compile(def.rules[i].condition, ValueType::boolean)};
      rule.then = build_optional(def.rules[i].then, space, end);
      rule.otherwise = build_optional(def.rules[i].otherwise, space, end);
      build_.expect(rule.then != none, "a rule without `then` in the brain of", traits_.name);
      brain_.rules[first + i] = rule;
    }
    store(id, {.type = Node::Type::rules, .child_count = count, .detail = first}, def);
    return end;
  }

  Space build_machine(NodeId id, const NodeDef& def, Space space) {
    std::map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t i = 0; i < def.states.size(); ++i) indices.emplace(def.states[i].name, i);
    const auto index_of = [&](const std::string& name) {
      const auto found = indices.find(name);
      build_.expect(found != indices.end() || name.empty(), "unknown state", name);
      return found != indices.end() ? found->second : none;
    };
    const auto transition = [&](const TransitionDef& go) {
      build_.expect(!go.to.empty(), "a transition to nowhere in the brain of", traits_.name);
      return Transition{index_of(go.to), expressions_.compile(go.condition, ValueType::boolean), &go};
    };
    build_.expect(!def.states.empty() && def.states.size() * (def.go.size() + 1) <= 64 * limits::nodes,
                  "a machine with no states, or too many, in the brain of", traits_.name);
    if (!build_.fault.empty()) return space;

    const auto index = static_cast<std::uint32_t>(brain_.machines.size());
    brain_.machines.emplace_back();
    const std::uint32_t outer = std::exchange(expressions_.machine, index);
    store(id,
          {.type = Node::Type::machine, .detail = index, .kept = keep(words_of<Standing>), .scratch = space.scratch++},
          def);
    Machine machine{id, def.start.empty() ? 0 : index_of(def.start), def.resume};
    std::vector<Transition> shared(def.go.size());
    std::transform(def.go.begin(), def.go.end(), shared.begin(), transition);
    Space end = space;
    for (const StateDef& source : def.states) {
      MachineState& state = machine.states.emplace_back();
      state.name = build_.texts.add(source.name);
      state.next = index_of(source.next);
      state.on_fail = index_of(source.on_fail);
      for (const Transition& go : shared) {
        const std::vector<std::string>& from = go.origin->from;
        if (from.empty() || std::find(from.begin(), from.end(), source.name) != from.end()) state.go.push_back(go);
      }
      for (const TransitionDef& go : source.go) state.go.push_back(transition(go));
      state.run = build_optional(source.run, space, end);
      const std::size_t machines = brain_.machines.size();
      state.enter = build_optional(source.enter, space, end);
      state.exit = build_optional(source.exit, space, end);
      build_.expect(brain_.machines.size() == machines, "a machine in the `enter` or `exit` of", source.name);
    }
    expressions_.machine = outer;
    brain_.machines[index] = std::move(machine);
    return end;
  }

  BuildContext& build_;
  const Traits& traits_;
  Brain& brain_;
  ExpressionBuilder expressions_;
  std::uint32_t kept_ = 0;
  std::uint32_t depth_ = 0;
};

}  // namespace

Brain build_brain(BuildContext& build, const Traits& traits, std::span<const Variable> variables, const NodeDef* root,
                  std::span<const NodeDef> link_calls) {
  Brain brain;
  BrainBuilder builder(build, traits, variables, brain);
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
