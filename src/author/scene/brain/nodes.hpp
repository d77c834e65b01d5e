// Compiles a brain: its nodes, with every `use` expanded.
#pragma once

#include "author/scene/brain/expressions.hpp"
#include "author/scene/fields.hpp"
#include "runtime/brain/composite.hpp"

namespace skulk::scene {

/// Compiles one brain. After an error the result is incomplete, but checking goes on.
class BrainCompiler {
 public:
  /// Adds to `used` each entry of `brains` and `actions` that the brain uses.
  BrainCompiler(Report& report, const Names& names, const KindDef* kind, std::set<const Node*>& used)
      : report_(report), names_(names), kind_(kind), used_(used), expressions_(report, names, kind) {}

  brain::NodeDef compile(const Node& root);
  /// Checks, as far as that can be done without a kind, an entry of `brains` or `actions`.
  void check_definition(const Node& definition, const Table& table, Scope scope);
  /// A call of an entry of `actions` as a link makes it, with `from` and `to`.
  brain::NodeDef compile_link_call(const std::string& name, const Node& definition);

  Expressions& expressions() { return expressions_; }

 private:
  /// `parent` is the composite that lists it as a child, if any.
  brain::NodeDef node(ScopedValue value, const brain::Composite* parent = nullptr);
  void fill(brain::NodeDef& def, ScopedValue value, const brain::Composite* parent);
  void bare_word(brain::NodeDef& def, ScopedValue value);
  void content(brain::NodeDef& def, const Key& key, ScopedValue value, const Fields& fields);
  void modifiers(brain::NodeDef& def, ScopedValue at, const Fields& fields, const brain::Composite* parent);
  void composite(brain::NodeDef& def, brain::NodeType type, ScopedValue value, Place place);
  void children(brain::NodeDef& def, const brain::Composite& parent, ScopedValue value);
  void action(brain::NodeDef& def, const Key& key, ScopedValue value, Place place);
  /// Reports a mistake such as `flee: player`, where the short form takes a number. True if it did.
  bool refuse_place_as_number(const Key& action, ScopedValue value);
  /// `def` holds the arguments before this one.
  MaybeExpr action_argument(const brain::NodeDef& def, const brain::Action& spec, const Key& param, ScopedValue value);
  /// Reports an action that a kind with `body: none` cannot do.
  void check_body(const brain::Action& spec, const Fields& fields, Place place);
  void assignments(brain::NodeDef& def, const brain::Action& spec, ScopedValue value);
  const Node* definition(brain::NodeDef& def, ScopedValue name, const ByName<const Node*>& among,
                         std::string_view section, SymbolType type);
  Params bind(const Fields& definition, const Fields& caller, ScopedValue at, Scope owner);
  void use(brain::NodeDef& def, ScopedValue value, const Fields& fields);
  void call(brain::NodeDef& def, ScopedValue value, const Fields& fields);
  /// `site` is the value of the `use` or `call` that asks for `body`.
  void expand(brain::NodeDef& def, const Node& site, ScopedValue body);
  void refuse_if_instant(std::string_view what, Place place);

  void rules(brain::NodeDef& def, ScopedValue value);
  void machine(brain::NodeDef& def, ScopedValue value);
  brain::StateDef state(const Entry& entry, ScopedValue at, const NameSet& known);
  std::vector<brain::TransitionDef> transitions(const Fields& owner, ScopedValue at, const NameSet& known);
  std::string state_name(ScopedValue value, const NameSet& known);
  std::vector<brain::NodeDef> optional_node(ScopedValue value);

  // plans.cpp
  void plan(brain::NodeDef& def, ScopedValue value);
  void gives(brain::NodeDef& step, ScopedValue value);

  // spawns.cpp
  MaybeExpr spawned_kinds(const Key& param, ScopedValue value);
  /// `kinds` is null if those had a mistake.
  MaybeExpr spawned_variables(const brain::Expr* kinds, ScopedValue value);
  MaybeExpr joined_squad(ScopedValue value);

  Report& report_;
  const Names& names_;
  const KindDef* kind_;
  std::set<const Node*>& used_;
  Expressions expressions_;
  NameSet states_;
  std::vector<const Node*> expanding_;
  std::string_view instant_;  ///< `enter` or `exit` while compiling one; otherwise empty.
  std::size_t nodes_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace skulk::scene
