// Checks that bodies are put where they can stand.
#pragma once

#include "author/scene/parts/draft.hpp"

namespace skulk::scene {

/// As a scene would write it, to the centimetre.
std::string rounded_point(Point point, bool flat);

/// Where an action looks for a path to. Null for any other node, and for a dash, which goes straight until it is
/// stopped.
const brain::Expr* path_goal_of(const brain::NodeDef& node);

void check_placements(Report& report, const Draft& draft, const nav::Ground& ground);

}  // namespace skulk::scene
