#include "runtime/save/kept_nodes.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <tuple>

#include "runtime/brain/action.hpp"
#include "runtime/brain/composite.hpp"
#include "runtime/pack/definition_hash.hpp"

namespace skulk {
namespace {

constexpr std::size_t most_node_words = 32;
/// Nodes that have changed are compared pair by pair, unless there are more pairs than this.
constexpr std::size_t most_node_pairs = 1 << 20;

/// Calls `visit(child, state, rule)` for each node right under `def`. `state` and `rule` are null where it is in none.
template <class Visit>
void for_each_child(const brain::NodeDef& def, const Visit& visit) {
  for (const brain::NodeDef& child : def.children) visit(child, nullptr, nullptr);
  for (const brain::RuleDef& rule : def.rules) {
    for (const auto* branch : {&rule.then, &rule.otherwise}) {
      for (const brain::NodeDef& child : *branch) visit(child, nullptr, &rule);
    }
  }
  for (const brain::StateDef& state : def.states) {
    for (const auto* part : {&state.enter, &state.run, &state.exit}) {
      for (const brain::NodeDef& child : *part) visit(child, &state, nullptr);
    }
  }
}

bool is_literal_text(const brain::Binding& argument) {
  return argument.value.form == brain::Expr::Form::literal && argument.value.type == ValueType::text;
}

void gather_words(const brain::NodeDef& def, std::vector<std::uint64_t>& words) {
  if (!def.what.empty()) words.push_back(DefinitionHash::of(def.what));
  for (const brain::Binding& argument : def.arguments) {
    if (is_literal_text(argument)) words.push_back(DefinitionHash::of(def.what, argument.value.text));
  }
  for_each_child(def, [&words](const brain::NodeDef& child, const brain::StateDef* /*state*/,
                               const brain::RuleDef* /*rule*/) { gather_words(child, words); });
}

/// Its name; or else that of the first action in it, with that action's text.
std::string kept_label(const brain::NodeDef& def) {
  if (!def.name.empty()) return def.name;
  const auto text = std::find_if(def.arguments.begin(), def.arguments.end(), is_literal_text);
  std::string label = text != def.arguments.end() ? def.what + " " + text->value.text : def.what;
  for_each_child(
      def, [&label](const brain::NodeDef& child, const brain::StateDef* /*state*/, const brain::RuleDef* /*rule*/) {
        if (label.empty()) label = kept_label(child);
      });
  return label;
}

std::uint64_t bare_hash(const brain::NodeDef& def) {
  return DefinitionHash::of(def.type, def.what, def.arguments, def.children, def.rules, def.states, def.go);
}

class KeptNodeLister {
 public:
  explicit KeptNodeLister(const brain::Brain& brain) : brain_(brain) {}

  std::vector<KeptNode> list() {
    for (brain::NodeId id = 0; id < brain_.nodes.size(); ++id) {
      const brain::Node& node = brain_.nodes[id];
      if (node.composite != nullptr && node.composite->keeps == brain::Composite::Keeps::next_child)
        expect(id, KeptNode::Keeps::next_child, node.kept);
      if (node.type == brain::Node::Type::action) {
        const std::uint32_t size = brain_.leaves[node.detail].action->kept_words;
        if (size > 0) expect(id, KeptNode::Keeps::progress, node.kept).size = size;
      }
      if (node.type != brain::Node::Type::decorator) continue;
      const brain::Decorator& decorator = brain_.decorators[node.detail];
      if (decorator.cooldown != none) expect(id, KeptNode::Keeps::cooldown, node.kept);
      if (decorator.at_most != none) expect(id, KeptNode::Keeps::token, decorator.token);
    }
    for (brain::NodeId id = 0; id < brain_.nodes.size() && !expected_.empty(); ++id) walk(*brain_.origins[id], 0, 0);
    return std::move(found_);
  }

 private:
  KeptNode& expect(brain::NodeId id, KeptNode::Keeps keeps, std::uint32_t kept) {
    const KeptNode node{
        .keeps = keeps, .offset = brain_.kept_at + kept, .running_bit = 32 * brain_.bits_at + id, .node = id};
    return expected_.emplace(brain_.origins[id], node)->second;
  }

  void walk(const brain::NodeDef& def, std::uint64_t place, std::uint64_t states) {
    const auto [first, last] = expected_.equal_range(&def);
    for (auto entry = first; entry != last; ++entry) add(std::move(entry->second), def, place, states);
    expected_.erase(first, last);
    // A plain composite tells nothing apart, and an edit may well put one round a node.
    if (!def.name.empty() || !def.what.empty() || def.start_if || def.run_while)
      place = DefinitionHash::of(place, def.name, def.what, def.start_if, def.run_while);
    for_each_child(def, [&](const brain::NodeDef& child, const brain::StateDef* state, const brain::RuleDef* rule) {
      if (state != nullptr)
        return walk(child, DefinitionHash::of(place, state->name), DefinitionHash::of(states, state->name));
      walk(child, rule != nullptr ? DefinitionHash::of(place, rule->condition) : place, states);
    });
  }

  void add(KeptNode node, const brain::NodeDef& def, std::uint64_t place, std::uint64_t states) {
    node.label = kept_label(def);
    node.name = def.name;
    node.bare = bare_hash(def);
    node.whole =
        DefinitionHash::of(node.bare, def.start_if, def.run_while, def.cooldown, def.at_most, def.timeout, def.repeat);
    node.place = place;
    node.states = states;
    gather_words(def, node.words);
    std::sort(node.words.begin(), node.words.end());
    node.words.erase(std::unique(node.words.begin(), node.words.end()), node.words.end());
    node.words.resize(std::min(node.words.size(), most_node_words));
    if (node.keeps == KeptNode::Keeps::next_child)
      std::transform(def.children.begin(), def.children.end(), std::back_inserter(node.children), bare_hash);
    found_.push_back(std::move(node));
  }

  const brain::Brain& brain_;
  std::multimap<const brain::NodeDef*, KeptNode> expected_;
  std::vector<KeptNode> found_;
};

/// From 0 to 1; or 0 if they are too unlike to be one node before and after an edit.
float likeness(const KeptNode& a, const KeptNode& b) {
  if (a.keeps != b.keeps || a.words.size() > most_node_words) return 0;
  const auto is_shared = [&b](std::uint64_t word) { return std::binary_search(b.words.begin(), b.words.end(), word); };
  const auto shared = static_cast<std::size_t>(std::count_if(a.words.begin(), a.words.end(), is_shared));
  const std::size_t total = a.words.size() + b.words.size();
  const bool has_only_grown_or_shrunk = a.states == b.states && shared == std::min(a.words.size(), b.words.size());
  if (shared == 0 || (4 * shared <= total && !has_only_grown_or_shrunk)) return 0;
  return static_cast<float>(2 * shared) / static_cast<float>(total);
}

/// Pairs nodes off, from the surest signs to the weakest. Among equals, the order of the text decides.
class KeptNodeMatcher {
 public:
  KeptNodeMatcher(std::span<const KeptNode> old, std::span<const KeptNode> present)
      : old_(old), present_(present), matches_(old.size(), none), is_taken_(present.size()) {}

  std::vector<std::uint32_t> match() {
    const auto by_name = [](const KeptNode& node) { return node.name.empty() ? 0 : DefinitionHash::of(node.name); };
    pair_equals(by_name, &KeptNode::place);
    pair_equals(by_name, nullptr);
    const auto whole = [](const KeptNode& node) { return node.whole; };
    const auto bare = [](const KeptNode& node) { return node.bare; };
    for (const Where where : {&KeptNode::place, &KeptNode::states, Where{}}) {
      pair_equals(whole, where);
      pair_equals(bare, where);
    }
    pair_likes();
    return std::move(matches_);
  }

 private:
  using Where = std::uint64_t KeptNode::*;

  void pair(std::uint32_t old, std::uint32_t present) {
    matches_[old] = present;
    is_taken_[present] = true;
  }

  /// A `what` of 0 equals nothing.
  template <class What>
  void pair_equals(const What& what, Where where) {
    const auto key = [&](const KeptNode& node) {
      return std::tuple(node.keeps, what(node), where != nullptr ? node.*where : 0);
    };
    std::multimap<std::tuple<KeptNode::Keeps, std::uint64_t, std::uint64_t>, std::uint32_t> free;
    for (std::uint32_t i = 0; i < present_.size(); ++i) {
      if (!is_taken_[i] && what(present_[i]) != 0) free.emplace(key(present_[i]), i);
    }
    for (std::uint32_t i = 0; i < old_.size(); ++i) {
      const auto found = free.lower_bound(key(old_[i]));
      if (matches_[i] != none || found == free.end() || found->first != key(old_[i])) continue;
      pair(i, found->second);
      free.erase(found);
    }
  }

  void pair_likes() {
    std::vector<std::uint32_t> left;
    for (std::uint32_t i = 0; i < present_.size(); ++i) {
      if (!is_taken_[i]) left.push_back(i);
    }
    if (left.size() * static_cast<std::size_t>(std::count(matches_.begin(), matches_.end(), none)) > most_node_pairs)
      return;
    std::vector<std::tuple<float, bool, bool, std::uint32_t, std::uint32_t>> pairs;
    for (std::uint32_t i = 0; i < old_.size(); ++i) {
      if (matches_[i] != none) continue;
      for (const std::uint32_t other : left) {
        const KeptNode& node = present_[other];
        if (const float like = likeness(old_[i], node); like > 0)
          pairs.emplace_back(-like, old_[i].place != node.place, old_[i].states != node.states, i, other);
      }
    }
    std::sort(pairs.begin(), pairs.end());
    for (const auto& [like, other_place, other_states, old, present] : pairs) {
      if (matches_[old] == none && !is_taken_[present]) pair(old, present);
    }
  }

  std::span<const KeptNode> old_;
  std::span<const KeptNode> present_;
  std::vector<std::uint32_t> matches_;
  std::vector<bool> is_taken_;
};

}  // namespace

std::vector<KeptNode> kept_nodes_of(const brain::Brain& brain) { return KeptNodeLister(brain).list(); }

std::vector<std::uint32_t> match_kept_nodes(std::span<const KeptNode> old, std::span<const KeptNode> present) {
  return KeptNodeMatcher(old, present).match();
}

}  // namespace skulk
