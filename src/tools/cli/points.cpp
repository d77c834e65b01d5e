#include "tools/cli/points.hpp"

#include <fmt/format.h>

#include "author/files/encoding.hpp"
#include "author/files/text.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/cli/command.hpp"
#include "tools/common/json.hpp"

namespace skulk::cli {
namespace {

Result<float> read_coordinate(std::string_view word) {
  const std::optional<double> number = parse_number(word);
  if (!number) return Error{ErrorCode::invalid_argument, why_not_a_number(word)};
  if (std::fabs(*number) > max_coordinate) {
    return Error{ErrorCode::limit, fmt::format("{} is past the limit of {:.0f} m", in_quotes(word), max_coordinate)};
  }
  return static_cast<float>(*number);
}

Point point_at(const float* coordinates, bool flat) {
  return from_level_form({coordinates[0], coordinates[1], flat ? 0 : coordinates[2]}, flat);
}

}  // namespace

std::vector<float> read_coordinates(const std::string& option, std::string_view given) {
  std::vector<float> coordinates;
  for (std::string_view rest = given;;) {
    const std::size_t comma = rest.find(',');
    const Result<float> number = read_coordinate(rest.substr(0, comma));
    if (!number) wrong_usage(option + ": " + number.error().message);
    coordinates.push_back(*number);
    if (comma == std::string_view::npos) break;
    rest.remove_prefix(comma + 1);
  }
  if (coordinates.size() < 2 || coordinates.size() > 3) {
    wrong_usage(fmt::format("{} must be X,Y or X,Y,Z, not {}{}", option, in_quotes(given),
                            coordinates.size() > 3 ? "; write a decimal point, not a decimal comma" : ""));
  }
  return coordinates;
}

Point to_point(const std::string& option, const std::vector<float>& coordinates, bool flat) {
  if (coordinates.size() != (flat ? 2U : 3U)) {
    wrong_usage(option + (flat ? " must be X,Y on this 2D level; write a decimal point, not a decimal comma"
                               : " must be X,Y,Z on this 3D level, with y up"));
  }
  return point_at(coordinates.data(), flat);
}

std::vector<Query> read_queries(const std::string& path, bool flat) {
  const std::string text = must(read_text(path, std::size_t{256} << 20));
  const std::size_t axes = flat ? 2 : 3;
  std::vector<Query> queries;
  std::vector<float> numbers;
  std::string_view rest = text;
  for (std::size_t line_number = 1; !rest.empty(); ++line_number) {
    const std::string_view line = take_line(rest);
    std::string_view words = line.substr(0, line.find('#'));
    numbers.clear();
    for (auto word = take_word(words); !word.empty(); word = take_word(words)) {
      const Result<float> number = read_coordinate(word);
      if (!number) {
        fail(fmt::format("{}:{}:{}: {}{}", path, line_number, word.data() - line.data() + 1, number.error().message,
                         word.find(',') == std::string_view::npos ? "" : " (spaces split the numbers of a query)"));
      }
      numbers.push_back(*number);
    }
    if (numbers.empty()) continue;
    if (numbers.size() != 2 * axes) {
      fail(fmt::format("{}:{}:1: a query on this level is {} numbers ({}), not {}", path, line_number, 2 * axes,
                       flat ? "X Y X Y" : "X Y Z X Y Z", numbers.size()));
    }
    queries.push_back({point_at(numbers.data(), flat), point_at(numbers.data() + axes, flat)});
  }
  return queries;
}

std::string point_text(Point point, bool flat) {
  const Vec3 shown = to_level_form(point, flat);
  const std::string ground = tools::short_number(shown.x) + ',' + tools::short_number(shown.y);
  return flat ? ground : ground + ',' + tools::short_number(shown.z);
}

}  // namespace skulk::cli
