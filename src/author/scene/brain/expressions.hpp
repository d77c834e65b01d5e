// Compiles values and expressions, and checks their types.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "author/scene/brain/syntax.hpp"
#include "author/scene/names.hpp"
#include "author/scene/tables/keys.hpp"
#include "runtime/brain/builtins.hpp"
#include "runtime/pack/scene_def.hpp"

namespace skulk::scene {

struct Params;

/// A YAML value, with the parameters of `use` or `call` that are in scope where it is written.
struct ScopedValue {
  const Node* node = nullptr;  ///< Null for a parameter whose value is not known.
  const Params* params = nullptr;

  ScopedValue operator[](const Node* other) const { return {other, params}; }
};

/// The parameters of one `use` or `call`, with their values.
struct Params {
  Scope owner;
  ByName<ScopedValue> values;
};

/// Null if there is no such parameter in scope.
const ScopedValue* find_param(const Params* params, std::string_view name);

/// Follows a value that is just a parameter's name to what was given for it.
ScopedValue resolve(ScopedValue value);

/// The type that a value must have; none for any type. An actor is accepted as a point.
using Want = std::optional<ValueType>;
using MaybeExpr = std::optional<brain::Expr>;

brain::Expr number_literal(float value);
brain::Expr text_literal(std::string text);
brain::Expr builtin_expr(std::string_view name, ValueType type, std::vector<brain::Expr> operands = {});
/// Whether a mark or a named actor can be a value of that type.
inline bool is_place_type(Want type) {
  return type == ValueType::point || type == ValueType::points || type == ValueType::actor;
}
inline bool is_place(Want type) { return type == ValueType::point || type == ValueType::actor; }
inline bool is_numeric(ValueType type) { return type == ValueType::number || type == ValueType::boolean; }

/// The prefix, in a compiled expression, of a fact or function that only tests have.
inline constexpr char test_prefix = '@';

/// What a variable of the actor's squad is written with.
inline constexpr std::string_view squad_prefix = "squad.";

/// Null if tests have no such fact.
const TestFact* find_test_fact(std::string_view name);
/// Whether the first release lacked this fact, so that a scene may use the word as bare text.
bool is_newer_fact(std::string_view name);
/// The built-in `.NAME`, or null.
const brain::Builtin* find_member(std::string_view name);

inline bool is_action_fact(const brain::Expr& expr) {
  return expr.form == brain::Expr::Form::builtin && expr.text == std::string{test_prefix} + "action";
}

/// A state that an expression names, which can be checked only once the whole brain is known.
struct StateUse {
  std::string name;
  Place place;
  bool in_reusable = false;
};

/// Every method reports what is wrong, and then returns none.
class Expressions {
 public:
  enum class Mode : std::uint8_t { brain, spawner, test };

  /// `kind` is null for a brain that nothing uses. An unknown name then gives none, but no error: it may be a variable.
  Expressions(Report& report, const Names& names, const KindDef* kind, Mode mode = Mode::brain)
      : report_(report),
        names_(names),
        kind_(kind),
        mode_(mode),
        scope_(kind ? Scope{ScopeType::kind, kind->traits.name} : Scope{}) {}

  MaybeExpr compile(ScopedValue value, Want want);
  /// The value of a key whose shape is an expression or a name.
  MaybeExpr argument(ScopedValue value, const Key& key);
  /// A name, which a parameter may give. Empty on failure.
  std::string name(ScopedValue value, const Mention& mention);
  /// The same, as a text literal.
  MaybeExpr label(ScopedValue value, const Mention& mention);
  /// The name of a set of actors, as a text literal.
  MaybeExpr actor_set(ScopedValue value);
  /// `resolve`, which also records the uses of the parameters on the way.
  ScopedValue follow(ScopedValue value);
  /// Records the names in a value that cannot be compiled, as its type is not known.
  void note_names(ScopedValue value);
  /// A use of one of the kind's own names. Without a kind, it may be that of any kind.
  Mention use_in_scope(SymbolType type) const { return kind_ ? use_of(type, scope_) : loose_use_of(type, scope_); }
  Scope scope() const { return scope_; }
  void set_scope(Scope scope) { scope_ = scope; }
  /// A start value: a literal or a named actor.
  MaybeExpr constant(const Node& node, Want want);
  /// What a key of `set` or the like writes to: a variable, a global, or an entry of a `per_actor` one.
  MaybeExpr destination(ScopedValue value);

  const std::vector<StateUse>& state_uses() const { return state_uses_; }
  /// Turns off the warnings about missing senses, which a kind that extends this one may add.
  void skip_sense_checks() { checks_senses_ = false; }
  /// For actors of several kinds, whose variables lie in different places: each is then read as `self.NAME`.
  void read_variables_as_members() { reads_as_members_ = true; }
  /// False, with an error that names `what`, for a kind with `body: none`.
  bool needs_body(Place place, std::string_view what, std::string_view advice = {});

 private:
  /// A part of the expression in a scalar.
  struct Part {
    const Syntax& syntax;
    ScopedValue scalar;

    Part operator[](std::size_t index) const { return {syntax.operands[index], scalar}; }
  };

  // references.cpp
  void note(Part part, const Mention& mention);
  void note_names(Part part);
  void note_members(Part names);
  void note_compared_text(Part part, const Mention& mention);
  void note_variable(std::string_view name, Place place);

  // values.cpp
  std::nullopt_t fail(Place place, std::string message, std::string_view suggestion = {});
  bool enter(Place place, std::size_t terms);
  MaybeExpr value_of(ScopedValue value, Want want);
  MaybeExpr scalar_of(ScopedValue value, Want want);
  MaybeExpr declared(ScopedValue value);
  MaybeExpr list_of(std::vector<MaybeExpr> items, Want want, Place place);
  MaybeExpr check_type(MaybeExpr expr, Want want, Place place);

  // arguments.cpp
  MaybeExpr shaped(ScopedValue value, const Key& key);
  MaybeExpr ranged(ScopedValue value, const Key& key);
  MaybeExpr duration(ScopedValue value, const Key& key);
  MaybeExpr direction(ScopedValue value);
  MaybeExpr strike(ScopedValue value);
  MaybeExpr gate(ScopedValue value) { return level_feature(value, SymbolType::gate, "gate", names_.gates); }
  MaybeExpr level_feature(ScopedValue value, SymbolType type, std::string_view noun, const NameSet& known);
  MaybeExpr variable_for(ScopedValue value, const Key& key);

  // foresight.cpp
  /// The type that it will have, if that can be told without compiling it.
  Want foresee(ScopedValue value);
  Want foresee(Part part);
  Want foresee_operation(Part part);
  Want foresee_name(std::string_view name, const Params* params) const;
  Want foresee_members(std::string_view names) const;
  bool is_plain_text(ScopedValue value, Want want);
  bool computes_text(ScopedValue value) const;

  // terms.cpp
  Place place(Part part) const;
  MaybeExpr term(Part part, Want want);
  MaybeExpr unchecked_term(Part part, Want want);
  MaybeExpr operation(Part part, Want want);
  const brain::Builtin& overload(Part part, Want want);
  MaybeExpr apply(Part part, const brain::Builtin& builtin);
  MaybeExpr operand(Part part, char letter);
  MaybeExpr choice(Part part, Want want);
  MaybeExpr equality(Part part);
  bool check_compared_text(const brain::Expr& subject, const std::string& text, Part part);

  // lookup.cpp
  MaybeExpr lookup(Part part, Want want);
  /// A variable of the kind or the squads, or a global, that is not `per_actor`.
  MaybeExpr find_variable(std::string_view name) const;
  MaybeExpr find_squad_variable(std::string_view name) const;
  /// Reports `squad.NAME` where no squad has NAME. True if it did.
  bool refuse_unknown_squad_variable(std::string_view name, Place place);
  /// A `per_actor` one, still without its operand.
  MaybeExpr find_per_actor(std::string_view name) const;
  Words variable_names() const;
  /// Whether the name, as a whole, means a value here.
  bool is_known(std::string_view name, const Params* params) const;
  MaybeExpr scene_place(std::string_view name, Want want);
  /// `scene_place` for a name or a text, which also records its use.
  MaybeExpr named_place(Part part, Want want);
  MaybeExpr fact(Part part);
  void check_sense(Place place, std::string_view word, std::string_view key, bool is_given);
  Words value_names(const Params* params, bool with_places) const;
  std::nullopt_t unknown_name(Part part, Want want);
  bool needs_actor(Part part);

  // bodiless.cpp
  /// False, with an error, if the fact or function is about a body and the kind has none.
  bool check_body(Part part);
  /// Refuses the place of an actor that has none.
  MaybeExpr with_a_place(MaybeExpr expr, Place place);
  /// The same for a member such as `self.position`.
  bool check_own_member(const brain::Expr& owner, Part name);

  // members.cpp
  /// The longest start of a name, up to a dot, that is known. Empty if there is none.
  std::string_view known_owner(std::string_view name, const Params* params) const;
  /// The first member of `a.b.c`, which has dots itself if a variable's name does.
  std::string_view first_member(std::string_view names) const;
  MaybeExpr members(Part owner, Part names);
  MaybeExpr member(brain::Expr owner, Part name);
  MaybeExpr others_variable(brain::Expr owner, Part name, const std::vector<Holder>& holders);
  MaybeExpr indexed(Part part);

  // calls.cpp
  MaybeExpr call(Part part);
  MaybeExpr previous(Part part);
  MaybeExpr drawn(Part part);
  MaybeExpr over_set(Part part, const brain::Builtin& builtin);
  MaybeExpr word(Part part, char letter);

  Report& report_;
  const Names& names_;
  const KindDef* kind_;
  Mode mode_;
  Scope scope_;
  bool checks_senses_ = true;
  bool reads_as_members_ = false;
  bool in_aggregate_ = false;
  Want it_;  ///< The type of `it`, where that has a meaning.
  std::size_t depth_ = 0;
  std::vector<StateUse> state_uses_;
};

}  // namespace skulk::scene
