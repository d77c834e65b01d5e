#include "tools/cli/parser/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace skulk::cli {

SortedWords sort_words(const std::vector<Option>& options, const std::vector<std::string>& words) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.allow_windows_style_options(false);
  std::vector<const CLI::Option*> declared;
  for (const Option& option : options) {
    const bool is_flag = !option.is_argument() && option.value.empty();
    CLI::Option* added = is_flag ? app.add_flag(option.name) : app.add_option(option.name);
    if (option.is_argument() && option.repeats) added->expected(1, -1)->allow_extra_args();
    if (!option.is_argument()) added->take_all()->type_name(option.value);
    declared.push_back(added);
  }

  SortedWords sorted;
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend()));
  } catch (const CLI::Error& error) {
    sorted.fault = error.what();
  }
  for (const CLI::Option* option : declared) sorted.values.push_back(option->results());
  for (const std::string& word : app.remaining()) {
    if (word != "--") sorted.unknown.push_back(word);
  }
  return sorted;
}

}  // namespace skulk::cli
