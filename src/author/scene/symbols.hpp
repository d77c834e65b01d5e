// The names in a scene, with where each is defined and used: what an editor needs to rename, complete and go to them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "skulk/types.hpp"

namespace skulk::scene {

/// Lines and columns count from 1, and columns count characters. The end is just after the last character.
struct TextRange {
  std::string file;  ///< As diagnostics name it.
  std::uint32_t line = 0;
  std::uint32_t column = 0;
  std::uint32_t end_line = 0;
  std::uint32_t end_column = 0;

  friend bool operator==(const TextRange&, const TextRange&) = default;
};

enum class SymbolType : std::uint8_t {
  kind,
  team,
  actor,
  spawner,
  mark,
  gate,
  area,
  link,
  brain,   ///< An entry of `brains`.
  action,  ///< An entry of `actions`.
  parameter,
  variable,
  strike,
  state,
  node,    ///< A node's `name`.
  signal,  ///< `send` or a strike defines it. One that only the game sends has no definition.
  event,   ///< The name that an `emit` or a `cue` gives to the game.
  test,
  squad,
  token,  ///< Each node that names it defines it.
};

/// What a name belongs to. The same name in two scopes is two symbols.
enum class ScopeType : std::uint8_t {
  scene,
  kind,            ///< Of variables, strikes, states and nodes, also those that come by `extends` or `use`.
  brain,           ///< Of parameters; and of states and nodes, if no kind uses the brain.
  action,          ///< The same, for an entry of `actions`.
  builtin_action,  ///< Of events: `emit` or `cue`.
  squads,          ///< Of the variables of squads. A name is one symbol in all of them.
};

struct Symbol {
  SymbolType type = SymbolType::kind;
  std::string name;
  ScopeType scope_type = ScopeType::scene;
  std::string scope;  ///< The name of the kind, brain or action; empty for the scene.
  /// Each range covers the name alone, without quotes. Both lists are in the order of the files and their lines. Text
  /// that is never compiled is in neither, such as a parameter's default that every `use` replaces.
  std::vector<TextRange> definitions;
  std::vector<TextRange> uses;
  /// The name also comes from outside the scene's text, so it cannot be renamed there: a mark of the level file, a team
  /// that is a default, the signal `hurt`.
  bool is_fixed = false;
  std::optional<ValueType> holds;  ///< Of a variable. One that is `per_actor` has none.
};

/// All that must be replaced to rename `symbol`, in no special order; none if it cannot be renamed. This includes the
/// symbols that share text with it, such as the variables of two kinds that one reusable brain reads.
std::optional<std::vector<TextRange>> ranges_to_rename(std::span<const Symbol> symbols, const Symbol& symbol);

}  // namespace skulk::scene
