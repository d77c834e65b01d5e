#include "runtime/actions/catalogue.hpp"

#include "runtime/actions/families.hpp"

namespace skulk::actions {

std::span<const Family> families() {
  static const Family all[] = {
      {"Basics", basic_actions()},           {"Signals and targets", social_actions()},
      {"Going to places", travel_actions()}, {"Pursuit", pursuit_actions()},
      {"Combat", combat_actions()},
  };
  return all;
}

const brain::Action* find_action(std::string_view name) {
  for (const Family& family : families()) {
    for (const brain::Action& action : family.actions) {
      if (action.name == name) return &action;
    }
  }
  return nullptr;
}

}  // namespace skulk::actions
