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

std::string_view type_name(ValueType type) {
  switch (type) {
    case ValueType::number: return "a number";
    case ValueType::boolean: return "true or false";
    case ValueType::text: return "text";
    case ValueType::point: return "a point";
    case ValueType::points: return "a list of points";
    case ValueType::actor: return "an actor";
  }
  return {};
}

bool check_kind(Report& report, const Names& names, std::string_view name, Place place) {
  report.symbols().add(use_of(SymbolType::kind), name, place);
  if (names.kinds.contains(name)) return true;
  report.unknown(place, "unknown kind " + in_quotes(name), name, Words(names.kinds.begin(), names.kinds.end()));
  return false;
}

bool check_squad(Report& report, const Names& names, std::string_view name, Place place) {
  report.symbols().add(use_of(SymbolType::squad), name, place);
  if (names.squads.contains(name)) return true;
  report.unknown(place, fmt::format("there is no {} under `squads`", in_quotes(name)), name,
                 Words(names.squads.begin(), names.squads.end()));
  return false;
}

std::optional<ValueType> start_value_type(Report& report, const Names& names, const Words& kinds, const Node& name) {
  std::optional<Holder> first;
  Words known;
  for (const std::string_view kind : kinds) {
    const auto* own = find_named(names.kind_variables, kind);
    if (!own) continue;
    const auto& variables = *own;
    if (!report.spend(name.place, 1 + variables.size() / 8)) return std::nullopt;
    for (const auto& variable : variables) known.emplace_back(variable.first);
    const std::optional<ValueType>* type = find_named(variables, name.text);
    if (!type) continue;
    report.symbols().add(use_of(SymbolType::variable, {ScopeType::kind, kind}), &name);
    if (!*type) {
      report.error(name.place, describe(name) + " is `per_actor`, and only its own actor's brain can set that");
      return std::nullopt;
    }
    if (!first) first = {std::string(kind), *type};
    if (first->type == *type) continue;
    report.error(name.place,
                 fmt::format("{} holds {} in the kind '{}', but {} in '{}'; give it one type, or rename one",
                             describe(name), type_name(*first->type), first->kind, type_name(**type), kind));
    return std::nullopt;
  }
  if (first) return first->type;
  report.unknown(name.place,
                 kinds.size() == 1 ? fmt::format("the kind '{}' has no {} under `vars`", kinds[0], describe(name))
                                   : fmt::format("none of these kinds has {} under `vars`", describe(name)),
                 name.text, known);
  return std::nullopt;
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
