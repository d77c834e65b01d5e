#include "tools/cli/parser/parse.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include "author/files/text.hpp"
#include "author/scene/report.hpp"
#include "tools/cli/console.hpp"

namespace skulk::cli {
namespace {

constexpr std::size_t help_width = 80;
constexpr std::size_t command_column = 12;
constexpr std::size_t option_column = 24;

/// CLI11 2.1 does not break long lines.
std::string wrapped(std::string_view paragraph, std::size_t indent) {
  std::string text(take_word(paragraph));
  std::size_t column = indent + text.size();
  for (std::string_view word = take_word(paragraph); !word.empty(); word = take_word(paragraph)) {
    const bool fits = column + 1 + word.size() <= help_width;
    column = (fits ? column + 1 : indent) + word.size();
    text.append(fits ? " " : "\n").append(word);
  }
  return text;
}

/// CLI11 accepts an empty value, and takes the next option as a value. It reports a repeated option, a flag with a
/// value and a missing value as one type of error, in words that do not say what to change.
CLI::Option* add_checked(CLI::App& app, const std::string& name, const std::string& help, Options::Take take,
                         bool repeats) {
  CLI::Option* option = app.add_option(name)->description(wrapped(help, option_column))->take_all();
  return option->each([option, repeats, take = std::move(take)](const std::string& given) {
    const std::string called = option->get_name();
    if (given.empty()) wrong_usage(called + " is empty");
    if (option->nonpositional() && given.starts_with("--"))
      wrong_usage(called + " needs its " + option->get_type_name() + " before " + in_quotes(given));
    if (option->count() > 1 && !repeats) wrong_usage(called + " is given more than once");
    take(given);
  });
}

[[noreturn]] void refuse_unknown(const std::string& what, std::string_view word,
                                 const std::vector<std::string>& known) {
  const std::string_view nearest = scene::nearest_name(word.substr(0, word.find('=')), {known.begin(), known.end()});
  wrong_usage("unknown " + what + ' ' + in_quotes(word) +
              (nearest.empty() ? "" : "; did you mean " + in_quotes(nearest) + '?'));
}

void refuse_unknown_options(const CLI::App& app) {
  std::vector<std::string> names;
  for (const CLI::Option* option : app.get_options()) {
    if (option->nonpositional()) names.push_back(option->get_name());
  }
  for (const std::string& word : app.remaining()) {
    if (word.size() > 1 && word[0] == '-' && word != "--") refuse_unknown("option", word, names);
  }
}

std::string program_help(const Commands& commands) {
  CLI::App app("skulk tries, tests and cooks the enemy AI of a game.", "skulk");
  app.set_help_flag("-h,--help", "Print this help, or after a command its own");
  app.set_version_flag("--version", SKULK_VERSION_TEXT)->description("Print the version");
  for (const auto& command : commands) {
    const Help help = command->help();
    app.add_subcommand(std::string(help.name), wrapped(help.summary, command_column))->group("Commands");
  }
  app.require_subcommand(1);
  app.footer(
      "A first enemy:\n  skulk new guard\n  skulk run guard/scene.yaml --seconds 20 --picture guard.png\n\n"
      "Exit status: 0 done, 1 the input or a test is at fault, 2 wrong usage.");
  app.get_formatter()->column_width(command_column);
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  return app.help();
}

void describe(CLI::App& app, const Help& help) {
  std::string description = wrapped(std::string(help.summary) + '.', 0) + '\n';
  for (std::string_view rest = help.details; !rest.empty();) description += '\n' + wrapped(take_line(rest), 0) + '\n';
  std::string examples = "Examples:";
  for (const std::string_view example : help.examples) examples.append("\n  ").append(example);
  app.description(description)->footer(examples)->set_help_flag("-h,--help", "Print this help");
  app.get_formatter()->column_width(option_column);
}

/// A command is not parsed as a subcommand of CLI11, as `--` would then end it, and not only its options.
Command* parse_options(Command& command, const std::vector<std::string>& words, std::string& advice) {
  CLI::App app("", "skulk " + words[0]);
  app.allow_windows_style_options(false);
  describe(app, command.help());
  Options options(app);
  command.declare(options);
  advice = std::string(trimmed(CLI::Formatter().make_usage(&app, app.get_name()))) + "\n'" + app.get_name() +
           " --help' says more.\n";
  try {
    app.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
    return &command;
  } catch (const CLI::CallForHelp&) {
    print(app.help());
    return nullptr;
  } catch (const CLI::ArgumentMismatch&) {
    wrong_usage(words.back() + " needs a value");
  } catch (const CLI::ParseError& error) {
    refuse_unknown_options(app);
    wrong_usage(error.what());
  }
}

}  // namespace

void Options::argument(const std::string& name, const std::string& help, std::string& into, bool is_required) {
  const auto take = [&into](const std::string& given) { into = given; };
  add_checked(app_, name, help, take, false)->required(is_required);
}

void Options::arguments(const std::string& name, const std::string& help, std::vector<std::string>& into) {
  const auto take = [&into](const std::string& given) { into.push_back(given); };
  add_checked(app_, name, help, take, true)->expected(1, -1)->allow_extra_args()->required();
}

void Options::flag(const std::string& name, const std::string& help, bool& into) {
  const auto take = [name, &into](const std::string& given) {
    if (given != "true") wrong_usage(name + " takes no value");
    into = true;
  };
  add_checked(app_, name, help, take, false)->expected(0);
}

void Options::add(const std::string& name, const std::string& value, const std::string& help, Take take, bool repeats) {
  add_checked(app_, name, help, std::move(take), repeats)->type_name(value);
}

void Options::require(const std::string& name) { app_.get_option(name)->required(); }

Command* parse_command_line(const Commands& commands, std::vector<std::string> words, std::string& advice) {
  if (words.empty()) {
    advice = program_help(commands);
    wrong_usage("");
  }
  const bool asks_for_help = words[0] == "help" || words[0] == "--help" || words[0] == "-h";
  if (words[0] == "--version" || (asks_for_help && words.size() == 1)) {
    print(asks_for_help ? program_help(commands) : "skulk " SKULK_VERSION_TEXT "\n");
    return nullptr;
  }
  if (asks_for_help) words = {words[1], "--help"};
  std::vector<std::string> names;
  for (const auto& command : commands) {
    if (names.emplace_back(command->help().name) == words[0]) return parse_options(*command, words, advice);
  }
  advice = "'skulk --help' lists the commands.\n";
  refuse_unknown("command", words[0], names);
}

}  // namespace skulk::cli
