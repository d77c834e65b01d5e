// The values that an expression reads, in words. Each `scope` must only peek.
#pragma once

#include <string>

#include "runtime/brain/scope.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// As it was written, in backticks.
std::string code_text(const brain::Scope& scope, brain::CodeId code);
/// Such as " (sees was true, distance was 2.4)". Empty if that would tell no more than its own value does.
std::string readings_text(const World& world, const brain::Scope& scope, brain::CodeId code);
/// Such as "`distance < 2` did not hold (distance was 2.4)".
std::string condition_text(const World& world, const brain::Scope& scope, brain::CodeId code, bool holds);

}  // namespace skulk::tools
