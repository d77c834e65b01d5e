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

void Expressions::note_names(Part part) {
  if (!report_.symbols().is_enabled()) return;
  for (std::size_t i = 0; i < part.syntax.operands.size(); ++i) note_names(part[i]);
  if (part.syntax.form != Syntax::Form::name) return;
  if (find_param(part.scalar.params, part.syntax.text)) {
    note(part, use_of(SymbolType::parameter, part.scalar.params->owner));
  } else if (find_variable(part.syntax.text)) {
    note(part, use_in_scope(SymbolType::variable));
  } else if (names_.actors.contains(part.syntax.text)) {
    note(part, use_of(SymbolType::actor));
  } else {
    note(part, names_.marks.contains(part.syntax.text) ? use_of(SymbolType::mark) : use_in_scope(SymbolType::variable));
  }
}

void Expressions::note_names(ScopedValue value) {
  if (!report_.symbols().is_enabled()) return;
  for (const Node* item : value.node->items) note_names(value[item]);
  const auto parsed = parse_expression(value.node->text);
  if (const auto* syntax = std::get_if<Syntax>(&parsed)) note_names(Part{*syntax, value});
}

}  // namespace skulk::scene
