// Prints expressions, and the values in them.
#pragma once

#include <string>

#include "runtime/brain/scope.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// As it would be written in a scene.
std::string expression_text(const brain::Expr& expr, bool flat);

/// Such as "`distance < 2` did not hold (distance was 2.4)". `scope` must only peek.
std::string condition_text(const World& world, const brain::Scope& scope, brain::CodeId code, bool holds);

/// "[1, 2]" or "[1, 0, 2]".
std::string point_text(Point point, bool flat);
/// Such as "2.25 s".
std::string time_text(Tick ticks, const Setup& setup);
/// An actor's name; "nobody" for the null id.
std::string actor_text(const World& world, ActorId actor);

}  // namespace skulk::tools
