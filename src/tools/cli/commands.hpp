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
  for (const auto make :
       {new_command, studio_command, check_command, test_command, schema_command, run_command, cook_command,
        replay_command, why_command, playtest_command, heatmap_command, bake_command, path_command}) {
    commands.push_back(make());
  }
  return commands;
}

}  // namespace skulk::cli
