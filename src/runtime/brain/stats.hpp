// A kind's numbers, where a scene may give expressions for them.
#pragma once

#include "runtime/brain/builder.hpp"
#include "runtime/brain/scope.hpp"

namespace skulk::brain {

/// `kind` must stay where it is for as long as the brain does.
void build_stats(BuildContext& build, ExpressionBuilder& expressions, const Traits& kind, std::span<const StatDef> defs,
                 Brain& brain);

/// Null if the scene gives a plain number. `number` is a member of the brain's `Kind`, and not a copy of one.
inline const Stat* find_stat(const Brain& brain, const void* number) {
  for (const Stat& stat : brain.stats) {
    if (stat.number == number) return &stat;
  }
  return nullptr;
}

/// What that member of the actor's kind comes to now. `scope` is of the actor's brain.
template <class Number>
Number stat(const Scope& scope, const Number& number) {
  const Stat* found = find_stat(scope.brain(), &number);
  return found != nullptr ? static_cast<Number>(clamp(scope.number(found->code), found->least, found->most)) : number;
}

}  // namespace skulk::brain
