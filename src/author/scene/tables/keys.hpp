// Every key of the scene language. The checks, the JSON Schema and the reference are all derived from these tables.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <optional>
#include <span>
#include <string_view>

#include "author/scene/symbols.hpp"
#include "runtime/base/vec.hpp"
#include "skulk/types.hpp"

namespace skulk::scene {

enum class Shape : std::uint8_t {
  // Constants.
  number,
  count,
  counts,
  range,  ///< A number, or [min, max].
  boolean,
  keyword,
  name,
  names,  ///< One, or a list.
  text,
  texts,  ///< One, or a list.
  size,
  point,  ///< Or a mark.
  points,
  outline,
  // Expressions.
  condition,
  amount,
  duration,
  place,
  places,
  actor,
  // Names that a brain's parameters may give.
  label,
  strike,
  gate,
  variable,
  // Structures.
  node,
  nodes,
  values,  ///< Any values, by name.
  costs,
  table,
  list,   ///< Of `table`; or just one.
  map,    ///< Of `table`, by name.
  watch,  ///< An expression or an event.
  watches,
};

/// A set of the types of a scene's names.
class NameTypes {
 public:
  constexpr NameTypes() = default;
  constexpr NameTypes(std::initializer_list<SymbolType> types) {
    for (const SymbolType type : types) bits_ |= 1U << static_cast<unsigned>(type);
  }

  constexpr bool has(SymbolType type) const { return (bits_ >> static_cast<unsigned>(type) & 1U) != 0; }

 private:
  std::uint32_t bits_ = 0;
};

struct Table;

struct Key {
  std::string_view name;
  Shape shape = Shape::number;
  std::string_view help;
  std::string_view unit;
  std::string_view fallback;  ///< The default, as a user would write it.
  std::string_view keywords;  ///< Words that it also takes, split by spaces. For a number, they mean infinity.
  float least = 0;
  float most = infinity;
  bool required = false;
  bool is_main = false;  ///< Exactly one of a table's main keys must be given.
  const Table* table = nullptr;
  std::string_view excludes;           ///< Keys that cannot be given with it, split by spaces.
  std::optional<ValueType> it;         ///< If set, its expression is about an `it` of this type.
  ValueType holds = ValueType::point;  ///< Of a `variable`.
  bool takes_number = false;           ///< A `place` that may also be a number.
  bool takes_weights = false;          ///< A `label` that may also be a mapping of names to weights.
  bool is_whole = false;               ///< An `amount` that, as a constant, is a whole number.
  NameTypes names;                     ///< See `names_taken`.

  // clang 14 needs this to be defined before it is used.
  template <class T>
  constexpr Key with(T Key::*member, T value) const {
    Key key = *this;
    key.*member = value;
    return key;
  }

  constexpr Key in(std::string_view value) const { return with(&Key::unit, value); }
  constexpr Key otherwise(std::string_view value) const { return with(&Key::fallback, value); }
  constexpr Key also(std::string_view value) const { return with(&Key::keywords, value); }
  constexpr Key from(float low, float high = infinity) const { return with(&Key::least, low).with(&Key::most, high); }
  constexpr Key needed() const { return with(&Key::required, true); }
  constexpr Key main() const { return with(&Key::is_main, true); }
  constexpr Key instead_of(std::string_view value) const { return with(&Key::excludes, value); }
  constexpr Key about(ValueType type) const { return with(&Key::it, std::optional(type)); }
  constexpr Key naming(NameTypes types) const { return with(&Key::names, types); }
  constexpr Key of(const Table& value) const { return with(&Key::table, &value); }
};

struct Table {
  std::string_view id;    ///< Unique: its heading in the reference and its name in the schema.
  std::string_view noun;  ///< How messages call it.
  std::span<const Key> keys;
  std::string_view shorthand;  ///< The key that a plain value fills, if any.

  const Key* find(std::string_view name) const;
};

/// Whether the two cannot be given together.
bool are_rivals(const Key& a, const Key& b);

/// The scene's names that an editor should offer for a key. For `values` and `costs` they are the mapping's own keys,
/// and there are none if it declares them.
NameTypes names_taken(const Table& table, const Key& key);

/// What a test's expressions can ask beyond those of a brain.
struct TestFact {
  std::string_view name;
  ValueType type;
  std::string_view help;
};

namespace tables {

extern const Table scene, level_section, link, gate, area, kind, variable, actor, spawner, reusable, game_action, team,
    mark, squad, strike, wave, obstacle;
extern const Table machine, state, transition, machine_transition, rule, plan;
extern const Table test, host_call, expectation, event, playtest;

/// The nodes, then every action of the catalogue, then the modifiers.
const Table& node();
std::span<const TestFact> test_facts();

}  // namespace tables
}  // namespace skulk::scene
