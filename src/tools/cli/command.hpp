// What a command is. Each has a file of its own, and a line in commands.hpp.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "skulk/result.hpp"
#include "tools/cli/options.hpp"

namespace skulk::cli {

enum class Exit {
  done = 0,
  fault = 1,  ///< The input or a test is at fault.
  usage = 2,
  interrupted = 130,
};

/// Thrown to end the program. `main` prints the message as an error, unless it is empty.
struct Failure {
  Exit status = Exit::fault;
  std::string message;
};

[[noreturn]] inline void fail(std::string message) { throw Failure{Exit::fault, std::move(message)}; }
[[noreturn]] inline void wrong_usage(std::string message) { throw Failure{Exit::usage, std::move(message)}; }

inline void must(const Status& status) {
  if (!status) fail(status.error().message);
}

template <class T>
T must(Result<T> result) {
  if (!result) fail(result.error().message);
  return *std::move(result);
}

struct Help {
  std::string_view name;
  std::string_view summary;                ///< One line, without a full stop, for the list of commands.
  std::string_view details;                ///< Paragraphs, split by `\n`. They are wrapped when printed.
  std::vector<std::string_view> examples;  ///< Whole command lines.
};

class Command {
 public:
  virtual ~Command() = default;

  virtual Help help() const = 0;
  /// Binds the arguments and options to the command's own members.
  virtual void declare(Options& options) = 0;
  virtual Exit run() = 0;
};

}  // namespace skulk::cli
