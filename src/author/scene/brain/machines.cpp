// The part of BrainCompiler for state machines and rule lists.
#include <fmt/format.h>

#include <utility>

#include "author/files/text.hpp"
#include "author/scene/brain/nodes.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

NameSet reachable_states(const brain::NodeDef& machine) {
  std::multimap<std::string_view, std::string_view> leads_to;
  Words open{machine.start.empty() ? machine.states[0].name : machine.start};
  for (const brain::TransitionDef& go : machine.go) {
    if (go.from.empty()) open.emplace_back(go.to);
    for (const std::string& from : go.from) leads_to.emplace(from, go.to);
  }
  for (const brain::StateDef& state : machine.states) {
    leads_to.emplace(state.name, state.next);
    leads_to.emplace(state.name, state.on_fail);
    for (const brain::TransitionDef& go : state.go) leads_to.emplace(state.name, go.to);
  }
  NameSet reached;
  while (!open.empty()) {
    const std::string_view name = open.back();
    open.pop_back();
    if (!reached.emplace(name).second) continue;
    for (auto [way, end] = leads_to.equal_range(name); way != end; ++way) open.push_back(way->second);
  }
  return reached;
}

}  // namespace

std::vector<brain::NodeDef> BrainCompiler::optional_node(ScopedValue value) {
  std::vector<brain::NodeDef> nodes;
  if (value.node) nodes.push_back(node(value));
  return nodes;
}

void BrainCompiler::rules(brain::NodeDef& def, ScopedValue value) {
  const std::vector<const Node*> items = items_of(value.node);
  if (value.node && items.empty())
    report_.error(value.node->place, "`rules` needs a list of at least one {if, then, else}");
  for (const Node* item : items) {
    if (nodes_ > limits::nodes || report_.exhausted()) return;
    const Fields fields(report_, item, tables::rule);
    brain::RuleDef& rule = def.rules.emplace_back();
    rule.condition = expressions_.compile(value[fields.get("if")], ValueType::boolean);
    rule.then = optional_node(value[fields.get("then")]);
    rule.otherwise = optional_node(value[fields.get("else")]);
    rule.source = report_.source(*item);
  }
}

std::string BrainCompiler::state_name(ScopedValue value, const NameSet& known) {
  if (!value.node) return {};
  const Mention use = use_of(SymbolType::state, expressions_.scope());
  // A state hides a parameter of the same name.
  if (known.contains(value.node->text)) {
    report_.symbols().add(use, value.node);
    return value.node->text;
  }
  std::string name = expressions_.name(value, use);
  if (!name.empty() && !known.contains(name)) {
    report_.unknown(resolve(value).node->place, "this machine has no state " + in_quotes(name), name,
                    Words(known.begin(), known.end()));
  }
  return name;
}

std::vector<brain::TransitionDef> BrainCompiler::transitions(const Fields& owner, ScopedValue at,
                                                             const NameSet& known) {
  std::vector<brain::TransitionDef> all;
  for (const Node* item : owner.items("go")) {
    if (!report_.spend(item->place, 2)) break;
    const Fields fields(report_, item, *owner.key("go").table);
    brain::TransitionDef& go = all.emplace_back();
    go.to = state_name(at[fields.get("to")], known);
    go.condition = expressions_.compile(at[fields.get("if")], ValueType::boolean);
    for (const Node* from : fields.items("from")) {
      if (report_.spend(from->place, 1)) go.from.push_back(state_name(at[from], known));
    }
    go.source = report_.source(*item);
  }
  return all;
}

brain::StateDef BrainCompiler::state(const Entry& entry, ScopedValue at, const NameSet& known) {
  const Fields fields(report_, entry.value, tables::state);
  brain::StateDef def;
  def.name = entry.key->text;
  def.source = report_.source(*entry.key);
  def.run = optional_node(at[fields.get("do")]);
  const std::string_view outer = std::exchange(instant_, "enter");
  def.enter = optional_node(at[fields.get("enter")]);
  instant_ = "exit";
  def.exit = optional_node(at[fields.get("exit")]);
  instant_ = outer;
  def.go = transitions(fields, at, known);
  def.next = state_name(at[fields.get("next")], known);
  def.on_fail = state_name(at[fields.get("on_fail")], known);
  return def;
}

void BrainCompiler::machine(brain::NodeDef& def, ScopedValue value) {
  const std::size_t errors = report_.errors();
  const Fields fields(report_, value.node, tables::machine);
  const std::span<const Entry> entries = fields.entries("states");
  if (entries.empty()) {
    if (value.node && report_.errors() == errors)
      report_.error(fields.key_place("states"), "a machine needs at least one state");
    return;
  }
  NameSet known;
  for (const Entry& entry : entries)
    known.insert(read_name(report_, *entry.key, definition_of(SymbolType::state, expressions_.scope())));
  states_.insert(known.begin(), known.end());
  def.start = state_name(value[fields.get("start")], known);
  def.resume = fields.boolean("resume");
  def.go = transitions(fields, value, known);
  for (const Entry& entry : entries) {
    if (nodes_ > limits::nodes || !report_.spend(entry.key->place, 2)) return;
    def.states.push_back(state(entry, value, known));
  }
  if (report_.errors() != errors || !kind_) return;
  SKULK_ASSERT(def.states.size() == entries.size());
  const NameSet reached = reachable_states(def);
  for (const Entry& entry : entries) {
    if (reached.contains(entry.key->text)) continue;
    report_.warning(entry.key->place,
                    fmt::format("nothing leads to the state {}; add a `go` or a `next`", describe(*entry.key)));
  }
}

}  // namespace skulk::scene
