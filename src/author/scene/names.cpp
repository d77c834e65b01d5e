#include "author/scene/names.hpp"

#include <fmt/format.h>

#include "author/files/text.hpp"
#include "runtime/state/limits.hpp"
#include "runtime/state/setup.hpp"

namespace skulk::scene {
namespace {

/// Whether a list mixes `1,5` and `, `, as one with decimal commas does.
bool mixes_commas(const Document& document, Place place) {
  std::string_view text = std::string_view(document.files()[place.file].text).substr(place.offset, 100);
  text = text.substr(0, text.find(']'));
  bool tight = false;
  for (std::size_t i = 1; i + 1 < text.size(); ++i) {
    tight = tight || (text[i] == ',' && is_digit(text[i - 1]) && is_digit(text[i + 1]));
  }
  return tight && text.find(", ") != std::string_view::npos;
}

const level::Mark* read_mark(Report& report, const Names& names, const Node& node) {
  const level::Mark* mark = find_mark(report, names, node);
  if (mark) return mark;
  if (!node.is_scalar() || node.text.find(',') != std::string::npos || node.number()) {
    report.error(node.place, fmt::format("a point such as {}, or a mark, is needed here, not {}",
                                         names.flat.value_or(true) ? "[4, 2]" : "[4, 0, 2]", describe(node)));
  } else if (!names.level_failed) {
    report.unknown(node.place, "unknown mark " + describe(node), node.text, keys_of(names.marks));
  }
  return nullptr;
}

}  // namespace

bool check_set(Report& report, const Names& names, std::string_view name, Place place) {
  if (!is_built_in_set(names, name)) {
    report.symbols().add(use_of(names.kinds.contains(name) ? SymbolType::kind : SymbolType::team), name, place);
    return true;
  }
  if (name == "dead" && names.nobody_lingers)
    report.warning(place,
                   "`dead` is always empty, as no kind stays after its death; give one `health: {linger: SECONDS}`");
  Words sets = keys_of(set_words);
  if (is_among(sets, name)) return true;
  sets.insert(sets.end(), names.kinds.begin(), names.kinds.end());
  sets.insert(sets.end(), names.teams.begin(), names.teams.end());
  report.unknown(place, in_quotes(name) + " is no set of actors, nor a kind or a team", name, sets);
  return false;
}

const level::Mark* find_mark(Report& report, const Names& names, const Node& node) {
  const level::Mark* mark = find_named(names.marks, node.text);
  if (mark) report.symbols().add(use_of(SymbolType::mark), &node);
  return mark;
}

std::optional<Point> make_point(Report& report, const Names& names, std::span<const double> numbers, Place place) {
  const std::size_t size = numbers.size();
  if (names.flat ? size != (*names.flat ? 2 : 3) : size != 2 && size != 3) {
    const char* form = !names.flat   ? "is [x, y] or [x, y, z]"
                       : *names.flat ? "on a 2D level is [x, y]"
                                     : "on a 3D level is [x, y, z], with y up";
    report.error(place,
                 fmt::format("a point {}, but this has {} number{}{}", form, size, size == 1 ? "" : "s",
                             mixes_commas(report.document(), place) ? "; write a decimal comma as a point" : ""));
    return std::nullopt;
  }
  for (const double number : numbers) {
    if (!(std::fabs(number) <= max_coordinate)) {
      report.error(place, fmt::format("this point lies beyond the limit of {} m from the origin", max_coordinate));
      return std::nullopt;
    }
  }
  const auto at = [&](std::size_t index) { return static_cast<float>(numbers[index]); };
  return size == 2 ? Point{at(0), at(1), 0} : Point{at(0), at(2), at(1)};
}

std::optional<Point> read_point(Report& report, const Names& names, const Node& node) {
  if (!node.is_list()) {
    const level::Mark* mark = read_mark(report, names, node);
    return mark ? std::optional(mark->at) : std::nullopt;
  }
  std::vector<double> numbers;
  for (const Node* item : node.items) {
    const std::optional<double> number = item->number();
    if (!number) {
      report.error(item->place, item->is_scalar() ? why_not_a_number(item->text)
                                                  : "a number is needed here, not " + describe(*item));
      return std::nullopt;
    }
    numbers.push_back(*number);
  }
  return make_point(report, names, numbers, node.place);
}

std::optional<std::vector<Point>> read_points(Report& report, const Names& names, const Node& node) {
  if (!node.is_list()) {
    const level::Mark* mark = read_mark(report, names, node);
    if (!mark || !report.spend(node.place, mark->points.size() / 8)) return std::nullopt;
    return mark->points.empty() ? std::vector{mark->at} : mark->points;
  }
  if (node.items.size() > limits::points) {
    report.error(node.place, fmt::format("this list passes the limit of {} points", limits::points));
    return std::nullopt;
  }
  if (!node.items.empty() && node.items[0]->number()) {
    report.error(node.place, "a list of points is needed here, such as [[1, 2], [3, 4]]");
    return std::nullopt;
  }
  std::vector<Point> points;
  for (const Node* item : node.items) {
    if (const std::optional<Point> point = read_point(report, names, *item)) points.push_back(*point);
  }
  if (points.size() != node.items.size() || !report.spend(node.place, points.size())) return std::nullopt;
  return points;
}

}  // namespace skulk::scene
