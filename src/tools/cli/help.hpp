// The text of `--help`.
#pragma once

#include <string>

#include "tools/cli/commands.hpp"

namespace skulk::cli {

std::string program_help(const Commands& commands);
std::string command_help(const Help& help, const Options& options);
/// One line: the command with its arguments and required options.
std::string usage_line(const Help& help, const Options& options);

}  // namespace skulk::cli
