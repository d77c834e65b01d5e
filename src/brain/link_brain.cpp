#include <algorithm>
#include <utility>

#include "brain/link.hpp"
#include "brain/link_arguments.hpp"
#include "state/limits.hpp"

namespace skulk::brain {
namespace {

/// The first scratch word and lane that are free.
struct Space {
  std::uint32_t scratch = 0;
  std::uint32_t lane = 0;
};

Space larger(Space a, Space b) { return {std::max(a.scratch, b.scratch), std::max(a.lane, b.lane)}; }

bool has_modifiers(const NodeDef& def) {
  return def.start_if || def.run_while || def.cooldown || def.at_most || def.timeout || def.repeat;
}

class BrainLinker {
 public:
  BrainLinker(Linkage& linkage, const Traits& traits, std::span<const Variable> variables, Brain& brain)
      : linkage_(linkage), traits_(traits), brain_(brain), expressions_(linkage, variables, brain.expressions) {}

  NodeId reserve(std::size_t count) {
    const auto first = static_cast<NodeId>(brain_.nodes.size());
    brain_.nodes.resize(first + count);
    brain_.origins.resize(first + count);
    linkage_.expect(brain_.nodes.size() <= max_linked_nodes, "too many nodes in the brain of", traits_.name);
    return first;
  }

  /// Fills in a reserved node, and returns the space that is free beside it.
  Space link(NodeId id, const NodeDef& def, Space space) {
    linkage_.expect(depth_ < 2 * limits::node_depth, "nodes are nested too deeply in the brain of", traits_.name);
    if (!linkage_.fault.empty()) return space;
    ++depth_;
    space = has_modifiers(def) ? link_guard(id, def, space) : link_bare(id, def, space);
    --depth_;
    if (def.weight) brain_.nodes[id].weight = expressions_.link(*def.weight, ValueType::number);
    return space;
  }

  std::uint32_t kept_words() const { return kept_; }

 private:
  std::uint32_t keep(std::size_t words) { return std::exchange(kept_, kept_ + static_cast<std::uint32_t>(words)); }

  void store(NodeId id, const Node& node, const NodeDef& def) {
    brain_.nodes[id] = node;
    brain_.origins[id] = &def;
  }

  Space link_guard(NodeId id, const NodeDef& def, Space space) {
    Guard guard;
    guard.start_if = expressions_.link(def.start_if, ValueType::boolean);
    guard.run_while = expressions_.link(def.run_while, ValueType::boolean);
    guard.cooldown = expressions_.link(def.cooldown, ValueType::number);
    guard.at_most = expressions_.link(def.at_most, ValueType::number);
    guard.timeout = expressions_.link(def.timeout, ValueType::number);
    guard.repeat = expressions_.link(def.repeat, ValueType::number);
    Node node{.type = Node::Type::guard, .children = reserve(1), .child_count = 1, .scratch = space.scratch};
    node.kept = keep(def.cooldown ? 1 : 0);
    if (def.at_most) {
      guard.turn = keep(words_of<Turn>);
      const auto next_key = static_cast<std::uint32_t>(linkage_.turn_keys.size());
      const auto site =
          linkage_.turn_keys.emplace(std::tuple(def.source.file, def.source.line, def.source.column), next_key);
      brain_.turns.push_back({site.first->second, guard.turn});
    }
    node.detail = static_cast<std::uint32_t>(brain_.guards.size());
    brain_.guards.push_back(guard);
    if (def.timeout || def.repeat) space.scratch += 2;
    space = link_bare(node.children, def, space);
    node.conditional = def.start_if || def.run_while || brain_.nodes[node.children].conditional;
    store(id, node, def);
    return space;
  }

  Space link_bare(NodeId id, const NodeDef& def, Space space) {
    switch (def.type) {
      case NodeType::action:
      case NodeType::call: return link_leaf(id, def, space);
      case NodeType::sequence: return link_composite(id, def, Node::Type::sequence, space);
      case NodeType::fallback: return link_composite(id, def, Node::Type::fallback, space);
      case NodeType::priority: return link_composite(id, def, Node::Type::priority, space);
      case NodeType::parallel: return link_composite(id, def, Node::Type::parallel, space);
      case NodeType::random: return link_composite(id, def, Node::Type::random, space);
      case NodeType::alternate: return link_composite(id, def, Node::Type::alternate, space);
      case NodeType::utility: return link_composite(id, def, Node::Type::utility, space);
      case NodeType::rules: return link_rules(id, def, space);
      case NodeType::machine: return link_machine(id, def, space);
      case NodeType::wrap:
        if (def.children.size() == 1) return link(id, def.children[0], space);
        break;
    }
    linkage_.expect(false, "an unknown type of node in the brain of", traits_.name);
    return space;
  }

  Space link_leaf(NodeId id, const NodeDef& def, Space space) {
    const bool is_call = def.type == NodeType::call;
    Leaf leaf{is_call ? nullptr : linkage_.find_action(def.what), linkage_.texts.add(def.what), def.uses_body,
              space.lane};
    linkage_.expect(is_call || leaf.action != nullptr, "unknown action", def.what);
    Node node{.type = is_call ? Node::Type::call : Node::Type::action, .scratch = space.scratch};
    leaf.arguments = static_cast<std::uint32_t>(brain_.arguments.size());
    if (leaf.action != nullptr) {
      link_arguments(linkage_, expressions_, traits_, *leaf.action, def, brain_.arguments);
      leaf.uses_body = leaf.action->uses_body;
      space.scratch += leaf.action->words;
      node.kept = keep(leaf.action->kept_words);
    } else {
      for (const Binding& argument : def.arguments) {
        const CodeId code = expressions_.link(argument.value, argument.value.type);
        brain_.arguments.push_back({code, linkage_.texts.add(argument.name)});
      }
    }
    // A link's stand-in leaves out what would move the body, but not a whole call.
    if (is_call && brain_.own_nodes > 0) leaf.uses_body = false;
    leaf.argument_count = static_cast<std::uint32_t>(brain_.arguments.size()) - leaf.arguments;
    if (leaf.action == nullptr || !leaf.action->instant) ++space.lane;
    node.detail = static_cast<std::uint32_t>(brain_.leaves.size());
    brain_.leaves.push_back(leaf);
    if (is_call && !def.children.empty()) {
      node.children = reserve(1);
      node.child_count = 1;
      space = link(node.children, def.children[0], space);
    }
    store(id, node, def);
    return space;
  }

  Space link_composite(NodeId id, const NodeDef& def, Node::Type type, Space space) {
    const auto count = static_cast<std::uint32_t>(def.children.size());
    Node node{.type = type, .children = reserve(count), .child_count = count, .scratch = space.scratch};
    const bool rests = type == Node::Type::priority || type == Node::Type::utility;
    node.kept = keep(rests ? count : type == Node::Type::alternate ? 1 : 0);
    space.scratch += type == Node::Type::parallel ? (count + 31) / 32 : 1;
    Space end = space;
    for (std::uint32_t i = 0; i < count; ++i) {
      end = larger(end, link(node.children + i, def.children[i], type == Node::Type::parallel ? end : space));
    }
    store(id, node, def);
    return end;
  }

  /// Links the node in `defs`, if there is one, and raises `end` to cover it.
  NodeId link_optional(const std::vector<NodeDef>& defs, Space space, Space& end) {
    if (defs.empty()) return none;
    const NodeId id = reserve(1);
    end = larger(end, link(id, defs[0], space));
    return id;
  }

  Space link_rules(NodeId id, const NodeDef& def, Space end) {
    const auto first = static_cast<std::uint32_t>(brain_.rules.size());
    const auto count = static_cast<std::uint32_t>(def.rules.size());
    brain_.rules.resize(first + count);
    for (std::uint32_t i = 0; i < count; ++i) {
      const Space space = end;
      Rule rule{expressions_.link(def.rules[i].condition, ValueType::boolean)};
      rule.then = link_optional(def.rules[i].then, space, end);
      rule.otherwise = link_optional(def.rules[i].otherwise, space, end);
      linkage_.expect(rule.then != none, "a rule without `then` in the brain of", traits_.name);
      brain_.rules[first + i] = rule;
    }
    store(id, {.type = Node::Type::rules, .child_count = count, .detail = first}, def);
    return end;
  }

  Space link_machine(NodeId id, const NodeDef& def, Space space) {
    std::map<std::string_view, std::uint32_t> indices;
    for (std::uint32_t i = 0; i < def.states.size(); ++i) indices.emplace(def.states[i].name, i);
    const auto index_of = [&](const std::string& name) {
      const auto found = indices.find(name);
      linkage_.expect(found != indices.end() || name.empty(), "unknown state", name);
      return found != indices.end() ? found->second : none;
    };
    const auto transition = [&](const TransitionDef& go) {
      linkage_.expect(!go.to.empty(), "a transition to nowhere in the brain of", traits_.name);
      return Transition{index_of(go.to), expressions_.link(go.condition, ValueType::boolean), &go};
    };
    linkage_.expect(!def.states.empty() && def.states.size() * (def.go.size() + 1) <= 64 * limits::nodes,
                    "a machine with no states, or too many, in the brain of", traits_.name);
    if (!linkage_.fault.empty()) return space;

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
      state.name = linkage_.texts.add(source.name);
      state.next = index_of(source.next);
      state.on_fail = index_of(source.on_fail);
      for (const Transition& go : shared) {
        const std::vector<std::string>& from = go.origin->from;
        if (from.empty() || std::find(from.begin(), from.end(), source.name) != from.end()) state.go.push_back(go);
      }
      for (const TransitionDef& go : source.go) state.go.push_back(transition(go));
      state.run = link_optional(source.run, space, end);
      const std::size_t machines = brain_.machines.size();
      state.enter = link_optional(source.enter, space, end);
      state.exit = link_optional(source.exit, space, end);
      linkage_.expect(brain_.machines.size() == machines, "a machine in the `enter` or `exit` of", source.name);
    }
    expressions_.machine = outer;
    brain_.machines[index] = std::move(machine);
    return end;
  }

  Linkage& linkage_;
  const Traits& traits_;
  Brain& brain_;
  ExpressionLinker expressions_;
  std::uint32_t kept_ = 0;
  std::uint32_t depth_ = 0;
};

}  // namespace

Brain link_brain(Linkage& linkage, const Traits& traits, std::span<const Variable> variables, const NodeDef* root,
                 std::span<const NodeDef> link_calls) {
  Brain brain;
  BrainLinker linker(linkage, traits, variables, brain);
  const Space own = root != nullptr ? linker.link(linker.reserve(1), *root, {}) : Space{};
  brain.own_nodes = static_cast<std::uint32_t>(brain.nodes.size());
  Space space = own;
  for (const NodeDef& call : link_calls.first(root != nullptr ? link_calls.size() : 0)) {
    linkage.expect(call.type == NodeType::call && !has_modifiers(call), "a link's action is no call in", traits.name);
    brain.link_calls.push_back(linker.reserve(1));
    space = larger(space, linker.link(brain.link_calls.back(), call, own));
  }
  brain.lane_count = space.lane;
  brain.bits_at = variables.empty() ? 0 : variables.back().offset + variables.back().words();
  brain.lanes_at = brain.bits_at + static_cast<std::uint32_t>((brain.nodes.size() + 31) / 32);
  brain.kept_at = brain.lanes_at + brain.lane_count * words_of<Lane>;
  brain.scratch_at = brain.kept_at + linker.kept_words();
  brain.words = brain.scratch_at + space.scratch;
  return brain;
}

}  // namespace skulk::brain
