// Reads the command line with CLI11.
#pragma once

#include <string>
#include <vector>

#include "tools/cli/commands.hpp"

namespace skulk::cli {

/// The command that `words` name, with its options set. Null if they ask for help or the version, which it prints.
/// Throws a `Failure` for wrong usage. `advice` gets what to print after such an error, now or while the command runs.
Command* parse_command_line(const Commands& commands, std::vector<std::string> words, std::string& advice);

}  // namespace skulk::cli
