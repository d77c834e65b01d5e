#include "author/scene/brain/nodes.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "runtime/actions/catalogue.hpp"
#include "runtime/base/assert.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {
namespace {

using brain::NodeDef;
using brain::NodeType;

}  // namespace

NodeDef BrainCompiler::compile(const Node& root) {
  NodeDef def = node({&root});
  SKULK_ASSERT(depth_ == 0 && expanding_.empty() && instant_.empty());
  if (nodes_ > limits::nodes) return def;
  for (const StateUse& use : expressions_.state_uses()) {
    if (states_.contains(use.name) || use.name.empty()) continue;
    report_.unknown(use.place, "this brain has no state " + in_quotes(use.name), use.name,
                    Words(states_.begin(), states_.end()), use.in_reusable ? Severity::warning : Severity::error);
  }
  return def;
}

void BrainCompiler::check_definition(const Node& definition, const Table& table, Scope scope) {
  const Fields fields(report_, &definition, table);
  expressions_.set_scope(scope);
  Params params{scope};
  for (const Entry& entry : fields.entries("params"))
    params.values[read_name(report_, *entry.key, definition_of(SymbolType::parameter, scope))] = {};
  if (table.find("body")) fields.boolean("body");
  NodeDef unused;
  expand(unused, definition, {fields.get(table.find("do") ? "do" : "stand_in"), &params});
}

NodeDef BrainCompiler::compile_link_call(const std::string& name, const Node& definition) {
  const Fields declared(report_, &definition, tables::game_action);
  Params params{{ScopeType::action, name}};
  for (const Entry& entry : declared.entries("params")) params.values[entry.key->text] = {entry.value};
  for (const auto& [param, fact] : {std::pair("from", "self"), std::pair("to", "link_end")}) {
    params.values[param] = {&report_.document().scalar(fact, definition.place)};
    report_.symbols().add(use_of(SymbolType::parameter, params.owner), param);
  }
  NodeDef def{.type = NodeType::call, .what = name, .source = report_.source(definition)};
  expand(def, definition, {declared.get("stand_in"), &params});
  return def;
}

NodeDef BrainCompiler::node(ScopedValue value, const brain::Composite* parent) {
  NodeDef def;
  value = expressions_.follow(value);
  if (!value.node || nodes_ > limits::nodes) return def;
  const Place place = value.node->place;
  def.source = report_.source(*value.node);
  if (++nodes_ > limits::nodes) {
    report_.error(place,
                  fmt::format("with every `use` expanded, this brain passes the limit of {} nodes", limits::nodes));
  } else if (depth_ + 1 >= limits::node_depth) {
    report_.error(place, fmt::format("nodes are nested deeper than the limit of {}", limits::node_depth));
  } else if (report_.spend(place, Report::cost_of_node)) {
    ++depth_;
    fill(def, value, parent);
    --depth_;
  }
  return def;
}

void BrainCompiler::fill(NodeDef& def, ScopedValue value, const brain::Composite* parent) {
  if (value.node->is_null()) return report_.error(value.node->place, "a node is needed here, such as `idle`");
  if (value.node->is_scalar()) return bare_word(def, value);
  if (value.node->is_list()) return composite(def, NodeType::sequence, value, value.node->place);
  const Fields fields(report_, value.node, tables::node());
  modifiers(def, value, fields, parent);
  if (const Key* key = fields.main()) {
    fields.only_with("with", "use call");
    content(def, *key, value[fields.get(key->name)], fields);
  }
}

void BrainCompiler::bare_word(NodeDef& def, ScopedValue value) {
  const Node& word = *value.node;
  const Key* key = tables::node().find(word.text);
  if (key && actions::find_action(word.text)) {
    return action(def, *key, {&report_.document().make(Node::Form::null, word.place)}, word.place);
  }
  if (key) return report_.error(word.place, fmt::format("`{0}` needs a value, as in {{{0}: ...}}", word.text));
  if (names_.brains.contains(word.text) || names_.actions.contains(word.text)) {
    return report_.error(word.place, fmt::format("write {{{}: {}}} here",
                                                 names_.brains.contains(word.text) ? "use" : "call", word.text));
  }
  Words words = value.params ? keys_of(value.params->values) : Words();
  for (const Key& candidate : tables::node().keys) {
    if (actions::find_action(candidate.name)) words.push_back(candidate.name);
  }
  report_.unknown(word.place, "unknown action " + describe(word), word.text, words);
}

void BrainCompiler::content(NodeDef& def, const Key& key, ScopedValue value, const Fields& fields) {
  const Place place = fields.key_place(key.name);
  if (const auto type = brain::find_composite(key.name))
    return composite(def, *type, expressions_.follow(value), place);
  if (key.name == "use") return use(def, value, fields);
  if (key.name == "do") {
    def.type = NodeType::wrap;
    def.children.push_back(node(value));
    return;
  }
  if (actions::find_action(key.name)) return action(def, key, value, place);
  refuse_if_instant(key.name, place);
  call(def, value, fields);
}

void BrainCompiler::modifiers(NodeDef& def, ScopedValue at, const Fields& fields, const brain::Composite* parent) {
  const auto read = [&](std::string_view name) {
    return expressions_.argument(at[fields.get(name)], fields.key(name));
  };
  def.name = expressions_.name(at[fields.get("name")], definition_of(SymbolType::node, expressions_.scope()));
  def.start_if = read("if");
  def.run_while = read("while");
  def.cooldown = read("cooldown");
  def.at_most = read("at_most");
  const auto source_of = [&](std::string_view name) {
    return fields.get(name) ? std::optional(report_.document().source(fields.key_place(name))) : std::nullopt;
  };
  def.if_source = source_of("if");
  def.while_source = source_of("while");
  def.cooldown_source = source_of("cooldown");
  def.at_most_source = source_of("at_most");
  def.token = expressions_.name(at[fields.get("token")], definition_of(SymbolType::token));
  fields.only_with("token", "at_most");
  def.timeout = read("timeout");
  def.repeat = read("repeat");
  if (def.repeat && def.repeat->type == ValueType::text) {
    def.repeat = number_literal(infinity);
    refuse_if_instant("repeat: forever", fields.key_place("repeat"));
  }
  if (fields.get("gives") && (parent == nullptr || parent->content != brain::Composite::Content::steps)) {
    report_.error(fields.key_place("gives"), "`gives` is only for a child of `plan`");
  } else {
    gives(def, expressions_.follow(at[fields.get("gives")]));
  }
  static const std::vector<NodeType> types = brain::composite_types();
  for (const NodeType type : types) {
    const brain::Composite& owner = *brain::composite_of(type);
    const std::string_view name = owner.weight.name;
    if (name.empty() || !fields.get(name)) continue;
    def.weight = read(name);
    if (parent == nullptr || parent->weight.name != name)
      report_.error(fields.key_place(name), fmt::format("`{}` is only for a child of `{}`", name, owner.name));
  }
}

void BrainCompiler::composite(NodeDef& def, NodeType type, ScopedValue value, Place place) {
  const brain::Composite& own = *brain::composite_of(type);
  def.type = type;
  if (own.never_ends || own.has_events) refuse_if_instant(own.name, place);
  switch (own.content) {
    case brain::Composite::Content::children: return children(def, own, value);
    case brain::Composite::Content::rules: return rules(def, value);
    case brain::Composite::Content::states: return machine(def, value);
    case brain::Composite::Content::steps: return plan(def, value);
  }
}

void BrainCompiler::children(NodeDef& def, const brain::Composite& parent, ScopedValue value) {
  if (!value.node) return;
  if (value.node->items.empty()) {
    return report_.error(value.node->place,
                         fmt::format("`{}` needs a list of at least one node, as in [{{wait: 1}}, idle]", parent.name));
  }
  for (const Node* item : value.node->items) {
    if (nodes_ > limits::nodes || report_.exhausted()) return;
    def.children.push_back(node(value[item], &parent));
  }
}

void BrainCompiler::refuse_if_instant(std::string_view what, Place place) {
  if (instant_.empty()) return;
  report_.error(place, fmt::format("`{}` takes time, but `{}` must end at once; move it to `do`", what, instant_));
}

bool BrainCompiler::refuse_place_as_number(const Key& action, ScopedValue value) {
  const Table& table = *action.table;
  if (!value.node || table.shorthand.empty() || table.find(table.shorthand)->shape != Shape::amount) return false;
  const std::string& text = value.node->text;
  const bool is_variable = kind_ && std::any_of(kind_->vars.begin(), kind_->vars.end(),
                                                [&](const brain::Binding& var) { return var.name == text; });
  if (is_variable || is_among(names_of(names_.globals.plain), text) ||
      (text != "target" && text != "home" && !names_.actors.contains(text)))
    return false;
  for (const Key& param : table.keys) {
    if (param.shape != Shape::place && param.shape != Shape::actor) continue;
    report_.error(value.node->place, fmt::format("a plain value gives `{}`; write {}: {{{}: {}}}", table.shorthand,
                                                 action.name, param.name, text));
    return true;
  }
  return false;
}

void BrainCompiler::action(NodeDef& def, const Key& key, ScopedValue value, Place place) {
  const brain::Action& spec = *actions::find_action(key.name);
  def.what = key.name;
  if (!spec.instant && !spec.can_end_at_once) refuse_if_instant(key.name, place);
  if (spec.assigns) return assignments(def, spec, expressions_.follow(value));
  if (const ScopedValue given = resolve(value); given.node && given.node->is_map()) value = expressions_.follow(value);
  if (refuse_place_as_number(key, resolve(value))) return;
  const Fields fields(report_, value.node, *key.table);
  check_body(spec, fields, place);
  for (const Key& param : key.table->keys) {
    if (param.shape == Shape::node) {
      def.children = optional_node(value[fields.get(param.name)]);
    } else if (MaybeExpr argument = action_argument(def, spec, param, value[fields.get(param.name)])) {
      const bool may_hold = argument->form != brain::Expr::Form::literal || argument->number != 0;
      if (may_hold && spec.find_param(param.name)->takes_time)
        refuse_if_instant(param.name, fields.key_place(param.name));
      def.arguments.push_back({std::string(param.name), *std::move(argument)});
    }
  }
}

MaybeExpr BrainCompiler::action_argument(const NodeDef& def, const brain::Action& spec, const Key& param,
                                         ScopedValue value) {
  const brain::ParamType type = spec.find_param(param.name)->type;
  if (type == brain::ParamType::kinds) return spawned_kinds(param, value);
  if (type == brain::ParamType::variables)
    return spawned_variables(actions::argument_of(def, brain::ParamType::kinds), value);
  if (type == brain::ParamType::squad) return joined_squad(value);
  if (param.shape != Shape::label) return expressions_.argument(value, param);
  if (type == brain::ParamType::set) return expressions_.actor_set(value);
  const bool is_signal = type == brain::ParamType::signal;
  return expressions_.label(value, is_signal
                                       ? definition_of(SymbolType::signal)
                                       : definition_of(SymbolType::event, {ScopeType::builtin_action, spec.name}));
}

void BrainCompiler::assignments(NodeDef& def, const brain::Action& spec, ScopedValue value) {
  if (!value.node) return;
  if (value.node->entries.empty()) {
    return report_.error(
        value.node->place,
        spec.adds
            ? fmt::format("`{0}` needs variables and amounts, as in {0}: {{alarm: 1}}", def.what)
            : fmt::format("`{0}` needs variables and their new values, as in {0}: {{lives: lives + 1}}", def.what));
  }
  for (const Entry& entry : value.node->entries) {
    MaybeExpr target = expressions_.destination(value[entry.key]);
    if (target && spec.adds && target->type != ValueType::number) {
      report_.error(entry.key->place, fmt::format("`{}` works on numbers, but '{}' holds {}; use `set`", def.what,
                                                  target->text, type_name(target->type)));
      target.reset();
    }
    if (!target) {
      expressions_.note_names(value[entry.value]);
    } else if (MaybeExpr expr = expressions_.compile(value[entry.value], target->type)) {
      def.arguments.push_back({target->text, *std::move(expr)});
      if (target->form != brain::Expr::Form::variable) def.arguments.back().target = std::move(target);
    }
  }
}

const Node* BrainCompiler::definition(NodeDef& def, ScopedValue name, const ByName<const Node*>& among,
                                      std::string_view section, SymbolType type) {
  def.what = expressions_.name(name, use_of(type));
  const Node* const* found = find_named(among, def.what);
  if (!found && !def.what.empty()) {
    report_.unknown(resolve(name).node->place, fmt::format("there is no {} under `{}`", in_quotes(def.what), section),
                    def.what, keys_of(among));
  }
  if (found && kind_) used_.insert(*found);
  return found ? *found : nullptr;
}

Params BrainCompiler::bind(const Fields& definition, const Fields& caller, ScopedValue at, Scope owner) {
  const std::string_view name = owner.name;
  ByName<ScopedValue> params;
  for (const Entry& entry : definition.entries("params"))
    params[read_name(report_, *entry.key, definition_of(SymbolType::parameter, owner))] = {entry.value};
  for (const Entry& entry : caller.entries("with")) {
    if (const auto found = params.find(entry.key->text); found != params.end()) {
      report_.symbols().add(use_of(SymbolType::parameter, owner), entry.key);
      found->second = at[entry.value];
      continue;
    }
    const std::string_view near =
        report_.unknown(entry.key->place, fmt::format("'{}' has no parameter {}", name, describe(*entry.key)),
                        entry.key->text, keys_of(params));
    if (!near.empty()) params.find(near)->second = {};
  }
  for (auto& [param, value] : params) {
    if (!value.node || !value.node->is_null()) continue;
    report_.error(caller.place(),
                  fmt::format("'{0}' needs a value for its parameter '{1}', as in with: {{{1}: ...}}", name, param));
    value = {};
  }
  return {owner, std::move(params)};
}

void BrainCompiler::expand(NodeDef& def, const Node& site, ScopedValue body) {
  if (!body.node) return;
  // A brain may be passed to itself as a parameter, so only a `use` that is nested in itself many times is a cycle.
  if (std::count(expanding_.begin(), expanding_.end(), &site) > 3) {
    nodes_ = limits::nodes + 1;
    return report_.error(site.place, fmt::format("'{}' uses itself, which would never end", def.what));
  }
  expanding_.push_back(&site);
  def.children.push_back(node(body));
  expanding_.pop_back();
}

void BrainCompiler::use(NodeDef& def, ScopedValue value, const Fields& fields) {
  def.type = NodeType::wrap;
  const Node* found = definition(def, value, names_.brains, "brains", SymbolType::brain);
  if (!found) return;
  const Fields reusable(report_, found, tables::reusable);
  const Params params = bind(reusable, fields, value, {ScopeType::brain, def.what});
  expand(def, *value.node, {reusable.get("do"), &params});
}

void BrainCompiler::call(NodeDef& def, ScopedValue value, const Fields& fields) {
  def.type = NodeType::call;
  const Node* found = definition(def, value, names_.actions, "actions", SymbolType::action);
  if (!found) return;
  const Fields declared(report_, found, tables::game_action);
  def.uses_body = declared.boolean("body");
  if (def.uses_body) expressions_.needs_body(value.node->place, "the action " + in_quotes(def.what));
  const Params params = bind(declared, fields, value, {ScopeType::action, def.what});
  for (const Entry& entry : declared.entries("params")) {
    const MaybeExpr fallback =
        entry.value->is_null() ? std::nullopt : expressions_.compile({entry.value}, std::nullopt);
    const ScopedValue* given = find_param(&params, entry.key->text);
    if (MaybeExpr argument =
            given ? expressions_.compile(*given, fallback ? Want(fallback->type) : std::nullopt) : std::nullopt) {
      def.arguments.push_back({entry.key->text, *std::move(argument)});
    }
  }
  expand(def, *value.node, {declared.get("stand_in"), &params});
}

}  // namespace skulk::scene
