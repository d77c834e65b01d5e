// All built-in actions.
#pragma once

#include <span>
#include <string_view>

#include "runtime/brain/action.hpp"

namespace skulk::actions {

struct Family {
  std::string_view title;
  std::span<const brain::Action> actions;
};

std::span<const Family> families();
const brain::Action* find_action(std::string_view name);

}  // namespace skulk::actions
