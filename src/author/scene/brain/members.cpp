// The part of Expressions for what follows a value: `.member` and `[index]`.
#include <fmt/format.h>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "author/scene/limits.hpp"

namespace skulk::scene {

using brain::Expr;

namespace {

bool has_member(ValueType owner, const brain::Builtin& member) {
  return member.is_member() && (owner == ValueType::actor || member.operands == "p");
}

/// No name of the scene's is longer than the limit, so no longer start of a text need be looked up.
std::size_t last_dot_in_name(std::string_view text) { return text.rfind('.', limit::name_bytes); }

std::string_view held_type(const Holder& holder) {
  return holder.type ? type_name(*holder.type) : "a number for each actor";
}

}  // namespace

const brain::Builtin* find_member(std::string_view name) { return brain::find_builtin("." + std::string(name)); }

std::string_view Expressions::known_owner(std::string_view name, const Params* params) const {
  for (std::size_t dot = last_dot_in_name(name); dot != std::string_view::npos; dot = name.rfind('.')) {
    name = name.substr(0, dot);
    if (is_known(name, params)) return name;
  }
  return {};
}

std::string_view Expressions::first_member(std::string_view names) const {
  while (!names_.members.contains(names) && last_dot_in_name(names) != std::string_view::npos)
    names = names.substr(0, last_dot_in_name(names));
  return names;
}

MaybeExpr Expressions::members(Part owner, Part names) {
  MaybeExpr expr = term(owner, ValueType::point);
  if (!expr) note_members(names);
  const std::string_view all = names.syntax.text;
  const std::size_t outer = depth_;
  for (std::size_t at = 0; expr && at <= all.size(); ++depth_) {
    const Syntax name = name_syntax(first_member(all.substr(at)), names.syntax.offset + at);
    expr = enter(place(names), 1) ? member(*std::move(expr), {name, names.scalar}) : std::nullopt;
    at += name.text.size() + 1;
  }
  depth_ = outer;
  return expr;
}

MaybeExpr Expressions::member(Expr owner, Part name) {
  const std::string_view text = name.syntax.text;
  if (text.empty()) return fail(place(name), "a name is needed after the dot");
  if (!is_place(owner.type)) {
    return fail(place(name),
                fmt::format("`.{}` follows an actor or a point, but this is {}", text, type_name(owner.type)));
  }
  const bool is_actor = owner.type == ValueType::actor;
  if (const std::vector<Holder>* holders = is_actor ? find_named(names_.members, text) : nullptr)
    return others_variable(std::move(owner), name, *holders);
  const brain::Builtin* builtin = find_member(text);
  if (builtin && has_member(owner.type, *builtin)) {
    if (!check_own_member(owner, name)) return std::nullopt;
    Expr expr = builtin_expr(builtin->name, builtin->result);
    expr.operands.push_back(std::move(owner));
    return expr;
  }
  // A kind that has it may come with the scene that uses this brain.
  if (!kind_ && is_actor) return std::nullopt;
  Words candidates = is_actor ? keys_of(names_.members) : Words();
  for (const brain::Builtin& each : brain::builtins()) {
    if (has_member(owner.type, each)) candidates.push_back(each.name.substr(1));
  }
  report_.unknown(place(name),
                  is_actor ? in_quotes(text) + " is no fact of an actor, and no kind has it under `vars`"
                           : "a point has no " + in_quotes(text),
                  text, candidates);
  return std::nullopt;
}

MaybeExpr Expressions::others_variable(Expr owner, Part name, const std::vector<Holder>& holders) {
  note(name, loose_use_of(SymbolType::variable));
  const std::string_view text = name.syntax.text;
  if (holders.size() > 1) {
    return fail(place(name),
                fmt::format("'{}' holds {} in the kind '{}', but {} in '{}'; give it one type, or rename one", text,
                            held_type(holders[0]), holders[0].kind, held_type(holders[1]), holders[1].kind));
  }
  const Want type = holders[0].type;
  if (!type) {
    return fail(place(name), fmt::format("'{0}' is `per_actor`, which only its own actor can read, as {0}[ACTOR]; to "
                                         "share it, put it under `globals`",
                                         text));
  }
  Expr expr{Expr::Form::member, *type, 0, std::string(text)};
  expr.operands.push_back(std::move(owner));
  return expr;
}

MaybeExpr Expressions::indexed(Part part) {
  const Syntax& owner = part.syntax.operands[0];
  const ScopedValue* given = owner.form == Syntax::Form::name ? find_param(part.scalar.params, owner.text) : nullptr;
  const Node* passed = given ? follow(*given).node : nullptr;
  MaybeExpr entry =
      owner.form == Syntax::Form::name ? find_per_actor(passed ? passed->text : owner.text) : std::nullopt;
  if (entry && (passed || !given)) {
    note_names(part[0]);
    if (passed) note_variable(passed->text, passed->place);
    if (entry->form == Expr::Form::entry && !needs_actor(part[0])) return std::nullopt;
    MaybeExpr actor = term(part[1], ValueType::actor);
    if (!actor) return std::nullopt;
    entry->operands.push_back(*std::move(actor));
    return entry;
  }
  const MaybeExpr variable = owner.form == Syntax::Form::name && !given ? find_variable(owner.text) : std::nullopt;
  if (variable && variable->type == ValueType::number) {
    note_names(part);
    return fail(
        place(part[0]),
        fmt::format("'{0}' is one number; for one for each actor, declare {0}: {{type: per_actor}}", owner.text));
  }
  MaybeExpr list = term(part[0], ValueType::points);
  if (!list) {
    note_names(part[1]);
    return std::nullopt;
  }
  MaybeExpr index = term(part[1], ValueType::number);
  if (!index) return std::nullopt;
  if (index->form == Expr::Form::literal && index->number < 0)
    return fail(place(part[1]), "a list counts from 0, so this is never in it");
  return builtin_expr(part.syntax.text, ValueType::point, {*std::move(list), *std::move(index)});
}

}  // namespace skulk::scene
