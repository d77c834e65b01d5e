// One function for each file of actions. To add an action, write it in the file of its family and list it at the end of
// that file: checks, the schema and the reference all follow from its `Action`.
#pragma once

#include <span>

#include "runtime/brain/action.hpp"

namespace skulk::actions {

std::span<const brain::Action> basic_actions();
std::span<const brain::Action> social_actions();
std::span<const brain::Action> travel_actions();
std::span<const brain::Action> pursuit_actions();
std::span<const brain::Action> combat_actions();
std::span<const brain::Action> choosing_actions();
std::span<const brain::Action> hunting_actions();
std::span<const brain::Action> group_actions();

}  // namespace skulk::actions
