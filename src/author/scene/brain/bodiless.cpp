// What a kind with `body: none` cannot ask or do.
#include <fmt/format.h>

#include <utility>

#include "author/scene/brain/nodes.hpp"

namespace skulk::scene {
namespace {

/// The facts, functions and members, of brains and of tests, that have no meaning without a body.
constexpr std::string_view body_words =
    "position velocity facing speed radius x y z home link_end distance distance_to path_distance_to angle_to can_see "
    "watched threatened danger art_rotation scale moving direction4 direction8 moved spacing";

/// Actions that do not use the body, but happen at its place unless this parameter gives another.
constexpr std::pair<std::string_view, std::string_view> place_params[] = {
    {"spawn", "at"}, {"find", "around"}, {"noise", "at"}};

bool is_self(const brain::Expr& expr) { return expr.form == brain::Expr::Form::builtin && expr.text == "self"; }

}  // namespace

bool Expressions::needs_body(Place place, std::string_view what, std::string_view advice) {
  if (!kind_ || !kind_->traits.is_bodiless) return true;
  fail(place, fmt::format("{} needs a body, but the kind '{}' has `body: none`{}{}", what, kind_->traits.name,
                          advice.empty() ? "" : "; ", advice));
  return false;
}

bool Expressions::check_body(Part part) {
  if (!kind_ || !kind_->traits.is_bodiless) return true;
  const std::string_view name = part.syntax.text;
  if (!is_among(split_words(body_words), name)) return true;
  return needs_body(place(part), fmt::format("`{}`", name),
                    name.starts_with("distance") ? "use distance_between(A, B)" : "");
}

MaybeExpr Expressions::with_a_place(MaybeExpr expr, Place place) {
  return expr && is_self(*expr) && !needs_body(place, "`self` as a place") ? MaybeExpr() : std::move(expr);
}

bool Expressions::check_own_member(const brain::Expr& owner, Part name) { return !is_self(owner) || check_body(name); }

void BrainCompiler::check_body(const brain::Action& spec, const Fields& fields, Place place) {
  if (spec.uses_body) expressions_.needs_body(place, fmt::format("`{}`", spec.name));
  for (const auto& [action, param] : place_params) {
    if (action == spec.name && !fields.get(param))
      expressions_.needs_body(place, fmt::format("`{}` without `{}`", action, param));
  }
}

}  // namespace skulk::scene
