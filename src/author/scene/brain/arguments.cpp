// The part of Expressions that reads the value of a key by its shape.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "author/files/text.hpp"
#include "author/scene/brain/expressions.hpp"
#include "author/scene/fields.hpp"
#include "runtime/base/assert.hpp"

namespace skulk::scene {

using brain::Expr;

namespace {

bool differs_by_candidate(const Expr& expr) {
  return expr.form == Expr::Form::it || brain::is_builtin(expr, brain::Op::random) ||
         std::ranges::any_of(expr.operands, differs_by_candidate);
}

}  // namespace

MaybeExpr Expressions::argument(ScopedValue value, const Key& key) {
  if (key.shape == Shape::strike) return strike(value);
  if (key.shape == Shape::gate) return gate(value);
  const ScopedValue given = follow(value);
  if (!given.node) return std::nullopt;
  const std::string& text = given.node->text;
  // The keyword `squad` is newer than scenes that have an actor of that name.
  const bool is_hidden = text == "squad" && foresee_name(text, nullptr) == ValueType::actor;
  if (has_keyword(key, text) && !is_hidden) return text_literal(text);
  const std::string_view near = nearest_name(text, split_words(key.keywords));
  const bool may_be_keyword = !near.empty() || (key.shape == Shape::places && !key.keywords.empty() && !text.empty() &&
                                                text.find_first_of(".[ ") == std::string::npos);
  if (key.shape == Shape::keyword || (may_be_keyword && !is_known(text, nullptr) && kind_)) {
    report_.unknown(given.node->place, fmt::format("`{}` cannot be {}", key.name, describe(*given.node)), text,
                    split_words(key.keywords));
    return std::nullopt;
  }
  const Want outer = std::exchange(it_, key.it);
  MaybeExpr expr = shaped(given, key);
  it_ = outer;
  const bool is_score = key.it && key.shape == Shape::amount && key.name != "gain";
  if (is_score && expr && expr->form != Expr::Form::literal && !differs_by_candidate(*expr)) {
    report_.warning(
        given.node->place,
        fmt::format("`{}` is the same for all, as it does not speak of `it`, the one being scored", key.name));
  }
  return expr;
}

MaybeExpr Expressions::shaped(ScopedValue value, const Key& key) {
  switch (key.shape) {
    case Shape::condition: return compile(value, ValueType::boolean);
    case Shape::amount: return ranged(value, key);
    case Shape::duration: return duration(value, key);
    case Shape::place:
      return with_a_place(key.takes_number ? direction(value) : compile(value, ValueType::point), value.node->place);
    case Shape::places: return compile(value, ValueType::points);
    case Shape::actor: return compile(value, ValueType::actor);
    case Shape::variable: return variable_for(value, key);
    case Shape::number:
    case Shape::count:
    case Shape::counts:
    case Shape::range:
    case Shape::boolean:
    case Shape::keyword:
    case Shape::name:
    case Shape::names:
    case Shape::text:
    case Shape::texts:
    case Shape::size:
    case Shape::point:
    case Shape::points:
    case Shape::outline:
    case Shape::label:
    case Shape::strike:
    case Shape::gate:
    case Shape::node:
    case Shape::nodes:
    case Shape::values:
    case Shape::costs:
    case Shape::table:
    case Shape::list:
    case Shape::map:
    case Shape::watch:
    case Shape::watches: break;
  }
  SKULK_ASSERT(!"the key is an expression or a name");
  return std::nullopt;
}

MaybeExpr Expressions::ranged(ScopedValue value, const Key& key) {
  MaybeExpr expr = compile(value, ValueType::number);
  const bool is_constant = expr && expr->form == Expr::Form::literal;
  if (is_constant && !check_range(report_, key, expr->number, resolve(value).node->place)) return std::nullopt;
  return expr;
}

MaybeExpr Expressions::duration(ScopedValue value, const Key& key) {
  const Node& node = *value.node;
  if (!node.is_list()) return ranged(value, key);
  if (node.items.size() != 2) return fail(node.place, "a duration is a number of seconds, or [min, max]");
  MaybeExpr least = ranged(value[node.items[0]], key);
  MaybeExpr most = ranged(value[node.items[1]], key);
  if (!least || !most) return std::nullopt;
  if (least->form == Expr::Form::literal && most->form == Expr::Form::literal && least->number > most->number) {
    return fail(node.place, "a duration is [min, max], with the smaller number first");
  }
  return builtin_expr("random", ValueType::number, {*std::move(least), *std::move(most)});
}

MaybeExpr Expressions::direction(ScopedValue value) {
  const std::string& text = value.node->text;
  const bool names_place = !find_variable(text) && scene_place(text, ValueType::point);
  return compile(value, !names_place && foresee(value) == ValueType::number ? ValueType::number : ValueType::point);
}

MaybeExpr Expressions::strike(ScopedValue value) {
  MaybeExpr named = label(value, use_in_scope(SymbolType::strike));
  if (!named || !kind_) return named;
  const Words strikes = names_of(kind_->traits.strikes);
  if (is_among(strikes, named->text)) return named;
  report_.unknown(resolve(value).node->place,
                  fmt::format("the kind '{}' has no {} under `strikes`", kind_->traits.name, in_quotes(named->text)),
                  named->text, strikes);
  return std::nullopt;
}

MaybeExpr Expressions::level_feature(ScopedValue value, SymbolType type, std::string_view noun, const NameSet& known) {
  MaybeExpr named = label(value, use_of(type));
  if (!named || known.contains(named->text)) return named;
  report_.unknown(resolve(value).node->place, fmt::format("the level has no {} {}", noun, in_quotes(named->text)),
                  named->text, Words(known.begin(), known.end()));
  return std::nullopt;
}

MaybeExpr Expressions::actor_set(ScopedValue value) {
  const Node* node = follow(value).node;
  const std::string text = node ? read_name(report_, *node) : std::string();
  if (text.empty() || !check_set(report_, names_, text, node->place)) return std::nullopt;
  if (kind_ && is_built_in_set(names_, text)) {
    const SightDef& sight = kind_->traits.sight;
    if (text == "seen") check_sense(node->place, text, "sight", sight.range != 0);
    if (text == "noticed") check_sense(node->place, text, "sight.notices", !sight.notices.empty());
  }
  return text_literal(text);
}

MaybeExpr Expressions::variable_for(ScopedValue value, const Key& key) {
  MaybeExpr found = destination(value);
  if (!found || found->type == key.holds) return found;
  return fail(value.node->place,
              fmt::format("`{}` needs a variable of {{type: {}}}, but '{}' holds {}", key.name,
                          key.holds == ValueType::actor ? "actor" : "point", found->text, type_name(found->type)));
}

MaybeExpr Expressions::destination(ScopedValue value) {
  const Node* given = resolve(value).node;
  if (given && given->text.find('[') != std::string::npos) {
    MaybeExpr entry = compile(value, std::nullopt);
    if (!entry || entry->form == Expr::Form::entry || entry->form == Expr::Form::global_entry) return entry;
    return fail(given->place, "only a variable of {type: per_actor} can be set in part; set the whole variable");
  }
  const std::string text = name(value, use_in_scope(SymbolType::variable));
  if (text.empty()) return std::nullopt;
  if (MaybeExpr found = find_variable(text)) {
    note_variable(text, given->place);
    return found;
  }
  if (find_per_actor(text))
    return fail(value.node->place, fmt::format("'{0}' holds a number for each actor; write \"{0}[ACTOR]\"", text));
  if (!kind_) return std::nullopt;
  if (known_owner(text, value.params).empty() && refuse_unknown_squad_variable(text, value.node->place))
    return std::nullopt;
  if (!known_owner(text, value.params).empty())
    return fail(value.node->place,
                "only its own variables, its squad's and the globals can be set, each as a whole; to change another "
                "actor, `send` it a signal");
  report_.unknown(value.node->place,
                  fmt::format("the kind '{}' has no {} under `vars`", kind_->traits.name, in_quotes(text)), text,
                  variable_names());
  return std::nullopt;
}

std::string Expressions::name(ScopedValue value, const Mention& mention) {
  const Node* given = resolve(value).node;
  // In `cue: speed`, the name is `speed` itself if the parameter `speed` holds a number.
  const bool is_value = given && (!given->is_scalar() || given->number() || given->boolean() ||
                                  given->text.find_first_of("+*<>=") != std::string::npos);
  const Node* node = is_value ? value.node : follow(value).node;
  return node ? read_name(report_, *node, mention) : std::string();
}

MaybeExpr Expressions::label(ScopedValue value, const Mention& mention) {
  std::string text = name(value, mention);
  return text.empty() ? MaybeExpr() : text_literal(std::move(text));
}

}  // namespace skulk::scene
