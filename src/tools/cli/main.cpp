// Runs the command, and turns whatever goes wrong into a message and an exit status.

#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>

#ifdef _WIN32
#include <filesystem>
#endif

#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/parser/parse.hpp"

namespace skulk::cli {
namespace {

int run_program(std::vector<std::string> words) {
  std::string advice;
  try {
    const Commands commands = all_commands();
    Command* command = parse_command_line(commands, std::move(words), advice);
    const Exit status = command != nullptr ? command->run() : Exit::done;
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) fail(file_error("standard output", "write").message);
    return static_cast<int>(status);
  } catch (const Failure& failure) {
    if (!failure.message.empty()) print_error(failure.message);
    if (failure.status == Exit::usage) print_message(advice);
    return static_cast<int>(failure.status);
  } catch (const std::bad_alloc&) {
    print_message("skulk: error: out of memory\n");
  } catch (const std::exception& fault) {
    print_error(fault.what());
  }
  return static_cast<int>(Exit::fault);
}

}  // namespace
}  // namespace skulk::cli

#ifdef _WIN32
int wmain(int count, wchar_t** arguments) {
  std::vector<std::string> words;
  for (int i = 1; i < count; ++i) {
    const std::u8string word = std::filesystem::path(arguments[i]).u8string();
    words.emplace_back(word.begin(), word.end());
  }
  return skulk::cli::run_program(std::move(words));
}
#else
int main(int count, char** arguments) {
  return skulk::cli::run_program({arguments + std::min(count, 1), arguments + count});
}
#endif
