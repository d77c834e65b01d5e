// Prints expressions, points, times and actors.
#pragma once

#include <string>

#include "runtime/brain/scope.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// As it would be written in a scene.
std::string expression_text(const brain::Expr& expr, bool flat);

/// To three decimals, or "infinite".
std::string amount_text(float number);
/// "[1, 2]" or "[1, 0, 2]".
std::string point_text(Point point, bool flat);
/// Such as "2.25 s".
std::string time_text(Tick ticks, const Setup& setup);
/// An actor's name; "nobody" for the null id.
std::string actor_text(const World& world, ActorId actor);

}  // namespace skulk::tools
