#include "tools/cli/help.hpp"

#include <algorithm>

#include "author/files/text.hpp"

namespace skulk::cli {
namespace {

constexpr std::size_t help_width = 80;

/// `text` after `start`, broken into lines that are indented as far.
std::string wrapped(const std::string& start, std::string_view text) {
  std::string lines;
  std::string line = start;
  for (std::string_view word = take_word(text); !word.empty(); word = take_word(text)) {
    if (line.size() > start.size() && line.size() + 1 + word.size() > help_width) {
      lines += line + '\n';
      line.assign(start.size(), ' ');
    }
    if (line.size() > start.size()) line += ' ';
    line += word;
  }
  return lines + line + '\n';
}

using HelpRows = std::vector<std::pair<std::string, std::string>>;

std::string help_table(const HelpRows& rows) {
  std::size_t width = 0;
  for (const auto& row : rows) width = std::max(width, row.first.size());
  std::string text;
  for (const auto& [left, right] : rows)
    text += wrapped("  " + left + std::string(width - left.size() + 2, ' '), right);
  return text;
}

std::string written_form(const Option& option) {
  std::string form = option.name;
  if (const auto comma = form.find(','); comma != std::string::npos) form.insert(comma + 1, " ");
  if (option.is_argument() && option.repeats) form += "...";
  return option.value.empty() ? form : form + ' ' + option.value;
}

}  // namespace

std::string program_help(const Commands& commands) {
  HelpRows rows;
  for (const auto& command : commands) rows.emplace_back(command->help().name, command->help().summary);
  return "skulk tries, tests and cooks the enemy AI of a game.\n\n"
         "Usage: skulk COMMAND [OPTIONS]\n"
         "       skulk COMMAND --help\n"
         "       skulk --version\n\n"
         "Commands:\n" +
         help_table(rows) +
         "\nA first enemy:\n"
         "  skulk new guard\n"
         "  skulk run guard/scene.yaml --seconds 20 --picture guard.png\n\n"
         "Exit status: 0 done, 1 the input or a test is at fault, 2 wrong usage.\n";
}

std::string usage_line(const Help& help, const Options& options) {
  std::string line = "Usage: skulk " + std::string(help.name);
  bool has_more = false;
  for (const Option& option : options.all()) {
    if (option.is_argument()) {
      line += option.required ? ' ' + written_form(option) : " [" + written_form(option) + ']';
    } else if (option.required) {
      line += ' ' + option.name.substr(0, option.name.find(',')) + ' ' + option.value;
    } else {
      has_more = true;
    }
  }
  return line + (has_more ? " [OPTIONS]\n" : "\n");
}

std::string command_help(const Help& help, const Options& options) {
  std::string text = wrapped("", std::string(help.summary) + '.') + '\n' + usage_line(help, options);
  for (std::string_view rest = help.details; !rest.empty();) text += '\n' + wrapped("", take_line(rest));
  HelpRows rows;
  for (const Option& option : options.all()) rows.emplace_back(written_form(option), option.help);
  rows.emplace_back("-h, --help", "Print this help");
  text += '\n' + help_table(rows);
  if (!help.examples.empty()) text += "\nExamples:\n";
  for (const std::string_view example : help.examples) text += "  " + std::string(example) + '\n';
  return text;
}

}  // namespace skulk::cli
