// Every command, in the order of `skulk --help`.
#pragma once

#include <memory>
#include <vector>

#include "tools/cli/command.hpp"

namespace skulk::cli {

using Commands = std::vector<std::unique_ptr<Command>>;

// Writing scenes
std::unique_ptr<Command> new_command();
std::unique_ptr<Command> studio_command();
std::unique_ptr<Command> check_command();
std::unique_ptr<Command> test_command();
std::unique_ptr<Command> schema_command();

// Running them
std::unique_ptr<Command> run_command();
std::unique_ptr<Command> cook_command();
std::unique_ptr<Command> replay_command();

// Inspecting
std::unique_ptr<Command> why_command();
std::unique_ptr<Command> playtest_command();
std::unique_ptr<Command> heatmap_command();

// Levels
std::unique_ptr<Command> bake_command();
std::unique_ptr<Command> path_command();

inline Commands all_commands() {
  Commands commands;
  // Writing scenes
  commands.push_back(new_command());
  commands.push_back(studio_command());
  commands.push_back(check_command());
  commands.push_back(test_command());
  commands.push_back(schema_command());

  // Running them
  commands.push_back(run_command());
  commands.push_back(cook_command());
  commands.push_back(replay_command());

  // Inspecting
  commands.push_back(why_command());
  commands.push_back(playtest_command());
  commands.push_back(heatmap_command());

  // Levels
  commands.push_back(bake_command());
  commands.push_back(path_command());

  return commands;
}

}  // namespace skulk::cli
