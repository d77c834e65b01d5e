#include "tools/cli/options.hpp"

#include <fmt/format.h>

#include <charconv>

#include "author/files/text.hpp"
#include "tools/cli/command.hpp"
#include "tools/common/json.hpp"

namespace skulk::cli {
namespace {

const std::string& not_empty(const std::string& name, const std::string& given) {
  if (given.empty()) wrong_usage(name + " is empty");
  return given;
}

}  // namespace

Option& Options::argument(std::string name, std::string help, std::string& into) {
  Option& option = text(std::move(name), "", std::move(help), into);
  option.required = true;
  return option;
}

Option& Options::arguments(std::string name, std::string help, std::vector<std::string>& into) {
  Option& option = texts(std::move(name), "", std::move(help), into);
  option.required = true;
  return option;
}

Option& Options::flag(std::string name, std::string help, bool& into) {
  Option& option = add({std::move(name), "", std::move(help)});
  option.take = [&into, called = option.long_name()](const std::string& given) {
    if (given != "true") wrong_usage(called + " takes no value");
    into = true;
  };
  return option;
}

Option& Options::text(std::string name, std::string value, std::string help, std::string& into) {
  Option& option = add({std::move(name), std::move(value), std::move(help)});
  option.take = [&into, called = option.long_name()](const std::string& given) { into = not_empty(called, given); };
  return option;
}

Option& Options::texts(std::string name, std::string value, std::string help, std::vector<std::string>& into) {
  Option& option = add({std::move(name), std::move(value), std::move(help)});
  option.take = [&into, called = option.long_name()](const std::string& given) {
    into.push_back(not_empty(called, given));
  };
  option.repeats = true;
  return option;
}

double Options::read_number(const std::string& name, const std::string& given, double least, double most) {
  const std::optional<double> number = parse_number(given);
  if (!number) wrong_usage(name + ": " + why_not_a_number(given));
  if (*number < least || *number > most) {
    wrong_usage(fmt::format("{} must be from {} to {}, not {}", name, tools::short_number(least, 9),
                            tools::short_number(most, 9), in_quotes(given)));
  }
  return *number;
}

std::uint64_t Options::read_whole(const std::string& name, const std::string& given, std::uint64_t least,
                                  std::uint64_t most) {
  const std::string_view digits = trimmed(given);
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (fault != std::errc() || end != digits.data() + digits.size() || number < least || number > most) {
    wrong_usage(fmt::format("{} must be a whole number from {} to {}, not {}", name, least, most, in_quotes(given)));
  }
  return number;
}

}  // namespace skulk::cli
