#include "tools/cli/options.hpp"

#include <fmt/format.h>

#include <charconv>

#include "author/files/text.hpp"
#include "tools/cli/command.hpp"
#include "tools/common/json.hpp"

namespace skulk::cli {

double read_number(const std::string& name, const std::string& given, double least, double most) {
  const std::optional<double> number = parse_number(given);
  if (!number) wrong_usage(name + ": " + why_not_a_number(given));
  if (*number < least || *number > most) {
    wrong_usage(fmt::format("{} must be from {} to {}, not {}", name, tools::short_number(least, 9),
                            tools::short_number(most, 9), in_quotes(given)));
  }
  return *number;
}

std::uint64_t read_whole(const std::string& name, const std::string& given, std::uint64_t least, std::uint64_t most) {
  const std::string_view digits = trimmed(given);
  std::uint64_t number = 0;
  const auto [end, fault] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
  if (fault != std::errc() || end != digits.data() + digits.size() || number < least || number > most) {
    wrong_usage(fmt::format("{} must be a whole number from {} to {}, not {}", name, least, most, in_quotes(given)));
  }
  return number;
}

}  // namespace skulk::cli
