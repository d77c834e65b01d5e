// The part of Expressions that records which of the scene's names an expression uses.
#include "author/scene/brain/expressions.hpp"

namespace skulk::scene {

ScopedValue Expressions::follow(ScopedValue value) {
  while (const ScopedValue* given =
             value.node && value.node->is_scalar() ? find_param(value.params, value.node->text) : nullptr) {
    report_.symbols().add(use_of(SymbolType::parameter, value.params->owner), value.node);
    value = *given;
  }
  return value;
}

void Expressions::note(Part part, const Mention& mention) {
  if (report_.symbols().is_enabled()) report_.symbols().add(mention, part.syntax.text, place(part));
}

/// The text is in quotes, or is the value of a parameter.
void Expressions::note_compared_text(Part part, const Mention& mention) {
  if (part.syntax.form == Syntax::Form::text) return note(part, mention);
  const ScopedValue* given = find_param(part.scalar.params, part.syntax.text);
  const Node* node = given ? resolve(*given).node : nullptr;
  if (!node) return;
  std::string_view text = node->text;
  if (text.size() > 2 && text.starts_with('\'')) text = text.substr(1, text.size() - 2);
  report_.symbols().add(mention, text, node->place);
}

void Expressions::note_variable(std::string_view name, Place place) {
  const MaybeExpr plain = find_variable(name);
  const MaybeExpr found = plain ? plain : find_per_actor(name);
  if (found && found->form == brain::Expr::Form::squad) {
    const Place whole = report_.document().name_within(place, name);
    const auto skipped = static_cast<std::uint32_t>(whole.size > 0 ? squad_prefix.size() : 0);
    return report_.symbols().add(use_of(SymbolType::variable, {ScopeType::squads}), found->text,
                                 {whole.file, whole.offset + skipped, whole.size - skipped});
  }
  const bool is_global =
      found && (found->form == brain::Expr::Form::global || found->form == brain::Expr::Form::global_entry);
  report_.symbols().add(is_global ? use_of(SymbolType::variable) : use_in_scope(SymbolType::variable), name, place);
}

void Expressions::note_members(Part names) {
  const std::string_view all = names.syntax.text;
  for (std::size_t at = 0; at < all.size() && report_.symbols().is_enabled();) {
    const Syntax name = name_syntax(first_member(all.substr(at)), names.syntax.offset + at);
    if (!names_.members.contains(name.text) && !find_member(name.text)) return;
    if (names_.members.contains(name.text)) note({name, names.scalar}, loose_use_of(SymbolType::variable));
    at += name.text.size() + 1;
  }
}

void Expressions::note_names(Part part) {
  if (!report_.symbols().is_enabled()) return;
  const Syntax& syntax = part.syntax;
  const std::string_view name = syntax.text;
  for (std::size_t i = 0; i < syntax.operands.size(); ++i) note_names(part[i]);
  if (syntax.form == Syntax::Form::member) note_members({name_syntax(name, syntax.end - name.size()), part.scalar});
  if (syntax.form != Syntax::Form::name || (name == "it" && it_)) return;
  if (find_param(part.scalar.params, name)) return note(part, use_of(SymbolType::parameter, part.scalar.params->owner));
  const bool is_variable = find_variable(name) || find_per_actor(name);
  if (!is_variable && names_.actors.contains(name)) return note(part, use_of(SymbolType::actor));
  if (!is_variable && names_.marks.contains(name)) return note(part, use_of(SymbolType::mark));
  note_variable(name, place(part));
  if (is_known(name, part.scalar.params) || name.find('.') == std::string_view::npos) return;
  const std::string_view known = known_owner(name, part.scalar.params);
  const std::size_t dot = known.empty() ? name.find('.') : known.size();
  note_names({name_syntax(name.substr(0, dot), syntax.offset), part.scalar});
  note_members({name_syntax(name.substr(dot + 1), syntax.offset + dot + 1), part.scalar});
}

void Expressions::note_names(ScopedValue value) {
  if (!report_.symbols().is_enabled()) return;
  for (const Node* item : value.node->items) note_names(value[item]);
  const auto parsed = parse_expression(value.node->text);
  if (const auto* syntax = std::get_if<Syntax>(&parsed)) note_names(Part{*syntax, value});
}

}  // namespace skulk::scene
