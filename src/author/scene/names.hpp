// What a scene defines, for its brains and tests to refer to.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>

#include "author/level/geometry.hpp"
#include "author/scene/report.hpp"

namespace skulk::scene {

template <class T>
using ByName = std::map<std::string, T, std::less<>>;
using NameSet = std::set<std::string, std::less<>>;

template <class T>
const T* find_named(const ByName<T>& map, std::string_view name) {
  const auto found = map.find(name);
  return found == map.end() ? nullptr : &found->second;
}

/// The `vars` of a kind, or the scene's `globals`.
struct Variables {
  std::vector<brain::Binding> plain;
  std::vector<std::string> per_actor;
};

/// The first kind that has a variable of some name and type.
struct Holder {
  std::string kind;
  std::optional<ValueType> type;  ///< None for `per_actor`.
};

struct Names {
  std::optional<bool> flat;   ///< Whether points have two numbers; none without a level.
  bool level_failed = false;  ///< The level could not be read, so an unknown mark is not reported.
  bool nobody_lingers = false;
  ByName<level::Mark> marks;
  ByName<bool> actors;  ///< False for one of the scene's that a test has left out.
  NameSet gates;
  NameSet areas;
  NameSet kinds;
  NameSet teams;
  NameSet squads;
  Variables globals;
  std::vector<brain::Binding> squad_variables;              ///< Of all squads, each name once.
  ByName<ByName<std::optional<ValueType>>> kind_variables;  ///< The types by kind and name; none for `per_actor`.
  ByName<std::vector<Holder>> members;  ///< The variables of all kinds, with a holder for each type that one has.
  ByName<const Node*> brains;
  ByName<const Node*> actions;
};

/// Records the use of a set's name: a kind, else a team, else a built-in word. False, with an error, if it is none.
bool check_set(Report& report, const Names& names, std::string_view name, Place place);
inline bool is_built_in_set(const Names& names, std::string_view name) {
  return !names.kinds.contains(name) && !names.teams.contains(name);
}

/// Records the use of a kind's name. False, with an error, if it is none.
bool check_kind(Report& report, const Names& names, std::string_view name, Place place);
/// The same for a squad.
bool check_squad(Report& report, const Names& names, std::string_view name, Place place);
/// The type of a variable that is given a start value for those of `kinds` that have it. None, with an error, unless
/// one has it, and all agree.
std::optional<ValueType> start_value_type(Report& report, const Names& names, const Words& kinds, const Node& name);
std::string_view type_name(ValueType type);

/// Null, without an error, if the node names no mark.
const level::Mark* find_mark(Report& report, const Names& names, const Node& node);
/// A point from its coordinates in the level's own form.
std::optional<Point> make_point(Report& report, const Names& names, std::span<const double> numbers, Place place);
/// A list of numbers, or a mark.
std::optional<Point> read_point(Report& report, const Names& names, const Node& node);
/// A list of points, or a mark that has them.
std::optional<std::vector<Point>> read_points(Report& report, const Names& names, const Node& node);

}  // namespace skulk::scene
