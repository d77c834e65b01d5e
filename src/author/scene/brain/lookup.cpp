// The part of Expressions that looks up a name.
#include <fmt/format.h>

#include <algorithm>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "runtime/state/limits.hpp"

namespace skulk::scene {

using brain::Expr;

const TestFact* find_test_fact(std::string_view name) {
  for (const TestFact& fact : tables::test_facts()) {
    if (fact.name == name) return &fact;
  }
  return nullptr;
}

MaybeExpr Expressions::find_variable(std::string_view name) const {
  const auto find_in = [name](const std::vector<brain::Binding>& vars, Expr::Form form) {
    const auto found = std::ranges::find(vars, name, &brain::Binding::name);
    return found != vars.end() ? Expr{form, found->value.type, 0, found->name} : MaybeExpr();
  };
  if (MaybeExpr own = kind_ ? find_in(kind_->vars, Expr::Form::variable) : std::nullopt) return own;
  if (MaybeExpr global = find_in(names_.globals.plain, Expr::Form::global)) return global;
  return find_squad_variable(name);
}

MaybeExpr Expressions::find_squad_variable(std::string_view name) const {
  if (!name.starts_with(squad_prefix) || is_place(foresee_name("squad", nullptr))) return std::nullopt;
  const auto found = std::ranges::find(names_.squad_variables, name.substr(squad_prefix.size()), &brain::Binding::name);
  return found != names_.squad_variables.end() ? Expr{Expr::Form::squad, found->value.type, 0, found->name}
                                               : MaybeExpr();
}

bool Expressions::refuse_unknown_squad_variable(std::string_view name, Place place) {
  if (!name.starts_with(squad_prefix) || is_known("squad", nullptr)) return false;
  name.remove_prefix(squad_prefix.size());
  report_.unknown(place, fmt::format("no squad has {} under `vars`", in_quotes(name)), name,
                  names_of(names_.squad_variables));
  return true;
}

MaybeExpr Expressions::find_per_actor(std::string_view name) const {
  const auto is_in = [name](const std::vector<std::string>& all) { return std::ranges::find(all, name) != all.end(); };
  const bool is_own = kind_ && is_in(kind_->per_actor);
  if (!is_own && !is_in(names_.globals.per_actor)) return std::nullopt;
  return Expr{is_own ? Expr::Form::entry : Expr::Form::global_entry, ValueType::number, 0, std::string(name)};
}

Words Expressions::variable_names() const {
  Words words = kind_ ? names_of(kind_->vars) : Words();
  if (kind_) words.insert(words.end(), kind_->per_actor.begin(), kind_->per_actor.end());
  for (const brain::Binding& global : names_.globals.plain) words.emplace_back(global.name);
  words.insert(words.end(), names_.globals.per_actor.begin(), names_.globals.per_actor.end());
  return words;
}

bool Expressions::is_known(std::string_view name, const Params* params) const {
  return find_param(params, name) || find_per_actor(name) || foresee_name(name, params);
}

MaybeExpr Expressions::scene_place(std::string_view name, Want want) {
  const level::Mark* mark = find_named(names_.marks, name);
  const bool* present = find_named(names_.actors, name);
  if (present && !(mark && want == ValueType::points)) {
    return *present ? Expr{Expr::Form::actor, ValueType::actor, 0, std::string(name)}
                    : Expr{Expr::Form::literal, ValueType::actor};
  }
  if (!mark) return std::nullopt;
  Expr expr{Expr::Form::literal, ValueType::point, 0, mark->name, {mark->at}};
  if (want == ValueType::points || (!want && mark->points.size() > 1)) {
    expr.type = ValueType::points;
    // One more than the limit is enough for `check_type` to refuse it.
    const std::size_t size = std::min<std::size_t>(mark->points.size(), limits::points + 1);
    if (size > 0) expr.points.assign(mark->points.data(), mark->points.data() + size);
    report_.spend({}, size / 8);
  }
  return expr;
}

MaybeExpr Expressions::named_place(Part part, Want want) {
  MaybeExpr expr = scene_place(part.syntax.text, want);
  if (expr) note(part, use_of(expr->type == ValueType::actor ? SymbolType::actor : SymbolType::mark));
  return expr;
}

bool Expressions::needs_actor(Part part) {
  if (mode_ != Mode::spawner || in_aggregate_) return true;
  fail(place(part),
       fmt::format("`{}` is about one actor, so a spawner must ask it inside any(...), all(...) or count(...)",
                   part.syntax.text));
  return false;
}

MaybeExpr Expressions::lookup(Part part, Want want) {
  const std::string_view name = part.syntax.text;
  if (const ScopedValue* given = find_param(part.scalar.params, name)) {
    note(part, use_of(SymbolType::parameter, part.scalar.params->owner));
    return compile(*given, want);
  }
  if (name == "true" || name == "false")
    return Expr{Expr::Form::literal, ValueType::boolean, name == "true" ? 1.0F : 0.0F};
  if (name == "it" && it_) return Expr{Expr::Form::it, *it_, 0, "it"};
  if (MaybeExpr found = find_variable(name)) {
    note_names(part);
    if (found->form != Expr::Form::global && !needs_actor(part)) return std::nullopt;
    if (found->form != Expr::Form::variable || !reads_as_members_) return found;
    return others_variable(builtin_expr("self", ValueType::actor), part, *find_named(names_.members, name));
  }
  if (find_per_actor(name)) {
    note_names(part);
    return fail(place(part), fmt::format("'{0}' holds a number for each actor; write {0}[ACTOR]", name));
  }
  const brain::Builtin* builtin = brain::find_builtin(name);
  const TestFact* output = mode_ == Mode::test ? find_test_fact(name) : nullptr;
  const bool is_fact = output || (builtin && builtin->is_fact());
  // In `health < 5` the fact wins, even if the level has an object called `health`.
  if (!is_fact || !want || is_place_type(want)) {
    if (MaybeExpr named = named_place(part, want)) return named;
  }
  if (is_fact && !check_body(part)) return std::nullopt;
  if (output) return builtin_expr(test_prefix + std::string(name), output->type);
  if (is_fact) return fact(part);
  if (kind_ && builtin && builtin->is_function())
    return fail(place(part), fmt::format("`{0}` is a function: write {0}(...)", name));
  const std::string_view owner = known_owner(name, part.scalar.params);
  if (owner.empty()) return unknown_name(part, want);
  const std::size_t start = part.syntax.offset;
  return members({name_syntax(owner, start), part.scalar},
                 {name_syntax(name.substr(owner.size() + 1), start + owner.size() + 1), part.scalar});
}

MaybeExpr Expressions::fact(Part part) {
  const brain::Builtin& builtin = *brain::find_builtin(part.syntax.text);
  // It may be a variable of a kind that comes to use the brain.
  if (!kind_ && is_newer_fact(builtin.name)) return unknown_name(part, std::nullopt);
  if (builtin.needs_actor && !needs_actor(part)) return std::nullopt;
  const brain::NeededKey& key = builtin.needed_key;
  if (kind_ && key.is_given != nullptr) check_sense(place(part), builtin.name, key.name, key.is_given(kind_->traits));
  return builtin_expr(builtin.name, builtin.result);
}

void Expressions::check_sense(Place place, std::string_view word, std::string_view key, bool is_given) {
  if (is_given || !checks_senses_) return;
  report_.warning(place,
                  fmt::format("`{}` never changes, as the kind '{}' has no `{}`", word, kind_->traits.name, key));
}

Words Expressions::value_names(const Params* params, bool with_places) const {
  Words words = params ? keys_of(params->values) : Words();
  const Words variables = variable_names();
  words.insert(words.end(), variables.begin(), variables.end());
  for (const brain::Builtin& builtin : brain::builtins()) {
    if (builtin.is_fact()) words.push_back(builtin.name);
  }
  words.insert(words.end(), {"true", "false"});
  if (it_) words.emplace_back("it");
  if (mode_ == Mode::test) {
    for (const TestFact& output : tables::test_facts()) {
      if (!output.name.ends_with(')')) words.push_back(output.name);
    }
  }
  if (with_places) {
    for (const auto& actor : names_.actors) words.emplace_back(actor.first);
    for (const auto& mark : names_.marks) words.emplace_back(mark.first);
  }
  return words;
}

std::nullopt_t Expressions::unknown_name(Part part, Want want) {
  if (!kind_) note_names(part);
  std::string_view name = part.syntax.text;
  const std::string_view head = name.substr(0, name.find('.'));
  const bool may_be_place = !want || is_place_type(want) || head != name;
  if (!kind_ || (names_.level_failed && may_be_place) || refuse_unknown_squad_variable(name, place(part)))
    return std::nullopt;
  if (name == "squad")
    return fail(place(part), "`squad` is a set of actors; write squad.NAME for a variable, or `leader` for an actor");
  if (head == "it") {
    return fail(place(part),
                "`it` has no meaning here; it has in the `where` and score of `pick`, `find` and `targeting`, in "
                "`sight.gain`, and in count(SET, RADIUS, CONDITION)");
  }
  if (want == ValueType::text && head == name)
    return fail(place(part), fmt::format("unknown name {0}; text needs quotes: {0}", in_quotes(name)));
  if (mode_ != Mode::test && find_test_fact(name) != nullptr) {
    const bool is_coordinate = name.size() == 1;
    return fail(place(part),
                fmt::format("`{}` is known only to tests; a brain can use {}", name,
                            is_coordinate ? fmt::format("position.{}", name) : "`distance_to`, or a variable"));
  }
  if (want == ValueType::boolean && (name == "yes" || name == "on" || name == "no" || name == "off")) {
    return fail(place(part), "unknown name " + in_quotes(name), name == "yes" || name == "on" ? "true" : "false");
  }
  const Words candidates = value_names(part.scalar.params, may_be_place);
  if (nearest_name(name, candidates).empty()) name = head;
  // Start values are read with a blank kind, as they cannot name variables.
  const std::string& kind = kind_->traits.name;
  report_.unknown(place({name_syntax(name, part.syntax.offset), part.scalar}),
                  kind.empty() ? in_quotes(name) + " is no actor or mark, and a start value must be a constant"
                               : fmt::format("{} is no variable of the kind '{}', nor a fact, an actor or a mark",
                                             in_quotes(name), kind),
                  name, candidates);
  return std::nullopt;
}

}  // namespace skulk::scene
