#include "tools/why/brain_map.hpp"

#include <algorithm>

#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/scope.hpp"

namespace skulk::tools {
namespace {

std::string node_word(const brain::NodeDef& def) {
  if (const brain::Composite* composite = brain::composite_of(def.type)) return std::string(composite->name);
  return def.type == brain::NodeType::call ? "call" : def.what;
}

/// What distinguishes nodes of the same action: the name of the cue, strike, signal or game's action.
std::string subject_of(const brain::NodeDef& def, const brain::Leaf* leaf) {
  if (leaf == nullptr) return {};
  if (leaf->action == nullptr) return def.what;
  using enum brain::ParamType;
  for (const brain::ParamType type : {label, signal, strike, gate}) {
    if (const brain::Expr* name = actions::argument_of(def, type)) return name->text;
  }
  return {};
}

}  // namespace

BrainMap::BrainMap(const PackData& pack, std::uint32_t index)
    : brain_(&pack.brains[index]), part_of_(brain_->nodes.size()) {
  const KindDef& kind = pack.scene.kinds[index < pack.scene.kinds.size() ? index : brain_->kind];
  const brain::NodeDef* root = kind.brain ? &*kind.brain : nullptr;
  owner_ = kind.traits.name;
  for (std::size_t i = 0; i < pack.actors.size(); ++i) {
    const ActorDef& actor = pack.scene.actors[i];
    if (pack.actors[i].brain != index || !actor.brain) continue;
    root = &*actor.brain;
    if (!actor.name.empty()) owner_ = actor.name;
  }
  if (root != nullptr && !brain_->nodes.empty()) add_node(*root, 0, none, Part::Role::root, 0);
}

std::uint32_t BrainMap::add(Part part) {
  const auto index = static_cast<std::uint32_t>(parts_.size());
  if (part.parent != none) {
    part.depth = parts_[part.parent].depth + 1;
    parts_[part.parent].children.push_back(index);
  }
  parts_.push_back(std::move(part));
  return index;
}

void BrainMap::add_node(const brain::NodeDef& outer, brain::NodeId node, std::uint32_t parent, Part::Role role,
                        std::uint32_t index) {
  if (node == none) return;
  const std::uint32_t self = add({role, parent, index, 0, node, node});
  Part& part = parts_[self];
  part.definition = &outer;
  for (; brain_->nodes[part.bare].type == brain::Node::Type::decorator; part.bare = brain_->nodes[part.bare].children) {
    part_of_[part.bare] = self;
  }
  part_of_[part.bare] = self;

  const brain::NodeDef* def = &outer;
  for (;; def = def->children.data()) {
    part.sources.push_back(def->source);
    if (!def->name.empty()) part.names.push_back(def->name);
    if (def->type != brain::NodeType::wrap) break;
    if (!def->what.empty()) part.names.push_back(def->what);
  }
  const std::string subject = subject_of(*def, leaf_of(self));
  part.label = node_word(*def) + (subject.empty() ? "" : " " + subject);
  if (!part.names.empty()) part.label += " '" + part.names.front() + "'";
  part.names.push_back(node_word(*def));
  if (!subject.empty()) part.names.push_back(subject);

  const brain::Composite* composite = composite_of(self);
  if (composite == nullptr)
    return add_children(*def, self, def->type == brain::NodeType::call ? Part::Role::stand_in : Part::Role::pause);
  switch (composite->content) {
    case brain::Composite::Content::children:
    case brain::Composite::Content::steps: return add_children(*def, self, Part::Role::child);
    case brain::Composite::Content::rules: return add_rules(*def, self);
    case brain::Composite::Content::states: return add_states(*def, self);
  }
}

void BrainMap::add_children(const brain::NodeDef& def, std::uint32_t parent, Part::Role role) {
  const brain::Node& node = brain_->nodes[parts_[parent].bare];
  for (std::uint32_t i = 0; i < node.child_count; ++i) add_node(def.children[i], node.children + i, parent, role, i);
}

void BrainMap::add_rules(const brain::NodeDef& def, std::uint32_t parent) {
  const brain::Node& node = brain_->nodes[parts_[parent].bare];
  for (std::uint32_t i = 0; i < node.child_count; ++i) {
    const brain::Rule& rule = brain_->rules[node.detail + i];
    if (rule.then != none) add_node(def.rules[i].then[0], rule.then, parent, Part::Role::then, i);
    if (rule.otherwise != none) add_node(def.rules[i].otherwise[0], rule.otherwise, parent, Part::Role::otherwise, i);
  }
}

void BrainMap::add_states(const brain::NodeDef& def, std::uint32_t machine) {
  const brain::NodeId node = parts_[machine].bare;
  for (std::uint32_t i = 0; i < def.states.size(); ++i) {
    const brain::StateDef& source = def.states[i];
    const std::uint32_t part =
        add({Part::Role::state, machine, i, 0, node, node, "state " + source.name, {source.name}, {source.source}});
    parts_[part].state = &source;
    const brain::MachineState& state = state_of(part);
    if (state.enter != none) add_node(source.enter[0], state.enter, part, Part::Role::enter, 0);
    if (state.run != none) add_node(source.run[0], state.run, part, Part::Role::run, 0);
    if (state.exit != none) add_node(source.exit[0], state.exit, part, Part::Role::exit, 0);
  }
}

const brain::Leaf* BrainMap::leaf_of(std::uint32_t part) const {
  const brain::Node& node = brain_->nodes[parts_[part].bare];
  const bool is_leaf = node.type == brain::Node::Type::action || node.type == brain::Node::Type::call;
  return is_leaf ? &brain_->leaves[node.detail] : nullptr;
}

bool BrainMap::makes_choice(std::uint32_t part) const {
  const brain::Leaf* leaf = leaf_of(part);
  return leaf != nullptr && leaf->action != nullptr &&
         std::ranges::any_of(leaf->action->params, [](const brain::Param& param) { return param.it.has_value(); });
}

const brain::MachineState& BrainMap::state_of(std::uint32_t state) const {
  return brain_->machines[brain_->nodes[parts_[state].bare].detail].states[parts_[state].index];
}

bool BrainMap::is_running(std::uint32_t part, const std::uint32_t* memory) const {
  if (!parts_[part].is_state()) return brain::has_bit(memory + brain_->bits_at, parts_[part].node);
  return brain::state_of(*brain_, memory, brain_->machines[brain_->nodes[parts_[part].bare].detail]) == &state_of(part);
}

}  // namespace skulk::tools
