// Picks the command, gives it its options, and turns whatever goes wrong into a message and an exit status.

#include <algorithm>
#include <cstdio>
#include <exception>
#include <new>

#ifdef _WIN32
#include <filesystem>
#endif

#include "author/files/text.hpp"
#include "author/scene/report.hpp"
#include "runtime/base/file.hpp"
#include "tools/cli/commands.hpp"
#include "tools/cli/console.hpp"
#include "tools/cli/help.hpp"
#include "tools/cli/parser/parse.hpp"

namespace skulk::cli {
namespace {

bool asks_for_help(const std::string& word) { return word == "--help" || word == "-h"; }

[[noreturn]] void refuse_unknown(const std::string& what, std::string_view word,
                                 const std::vector<std::string>& known) {
  const std::string_view nearest = scene::nearest_name(word.substr(0, word.find('=')), {known.begin(), known.end()});
  wrong_usage("unknown " + what + ' ' + in_quotes(word) +
              (nearest.empty() ? "" : "; did you mean " + in_quotes(nearest) + '?'));
}

Command& command_called(const Commands& commands, const std::string& name) {
  std::vector<std::string> names;
  for (const auto& command : commands) {
    if (command->help().name == name) return *command;
    names.emplace_back(command->help().name);
  }
  refuse_unknown("command", name, names);
}

void take_words(const Options& options, const std::vector<std::string>& words) {
  const SortedWords sorted = sort_words(options.all(), words);
  std::vector<std::string> names;
  for (const Option& option : options.all()) {
    if (!option.is_argument()) names.push_back(option.long_name());
  }
  for (const std::string& word : sorted.unknown) {
    if (word.size() > 1 && word[0] == '-') refuse_unknown("option", word, names);
  }
  if (!sorted.fault.empty()) {
    const bool lacks_value = std::find(names.begin(), names.end(), words.back()) != names.end();
    wrong_usage(lacks_value ? words.back() + " needs a value" : sorted.fault);
  }
  for (std::size_t i = 0; i < sorted.values.size(); ++i) {
    const Option& option = options.all()[i];
    for (const std::string& value : sorted.values[i]) {
      if (!option.value.empty() && value.starts_with("--")) {
        wrong_usage(option.long_name() + " needs its " + option.value + " before " + in_quotes(value));
      }
      option.take(value);
    }
    if (sorted.values[i].size() > 1 && !option.repeats) wrong_usage(option.long_name() + " is given more than once");
  }
  if (!sorted.unknown.empty()) wrong_usage("one word too many: " + in_quotes(sorted.unknown[0]));
  for (std::size_t i = 0; i < sorted.values.size(); ++i) {
    const Option& option = options.all()[i];
    if (option.required && sorted.values[i].empty()) wrong_usage(option.long_name() + " is missing");
  }
}

/// Sets `advice` to what should follow an error of usage.
Exit dispatch(std::vector<std::string> words, std::string& advice) {
  const Commands commands = all_commands();
  if (words.empty()) {
    print_message(program_help(commands));
    return Exit::usage;
  }
  if (words[0] == "--version") {
    print("skulk " SKULK_VERSION_TEXT "\n");
    return Exit::done;
  }
  if (words[0] == "help" || asks_for_help(words[0])) {
    if (words.size() == 1) {
      print(program_help(commands));
      return Exit::done;
    }
    words = {words[1], "--help"};
  }

  advice = "'skulk --help' lists the commands.\n";
  Command& command = command_called(commands, words[0]);
  Options options;
  command.declare(options);
  const auto options_end = std::find(words.begin(), words.end(), "--");
  if (std::any_of(words.begin(), options_end, asks_for_help)) {
    print(command_help(command.help(), options));
    return Exit::done;
  }
  advice = usage_line(command.help(), options) + "'skulk " + words[0] + " --help' says more.\n";
  take_words(options, {words.begin() + 1, words.end()});
  return command.run();
}

int run_program(std::vector<std::string> words) {
  std::string advice;
  try {
    const Exit status = dispatch(std::move(words), advice);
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
