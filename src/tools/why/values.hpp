// An actor's variables, stats and squad, and the globals, as they are now and in words.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/brain/scope.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

struct NamedValue {
  std::string name;
  std::optional<std::string> text;  ///< None for a point that is not set.
  bool is_text = false;
};

std::vector<NamedValue> variable_values(const World& world, Slot slot);
std::vector<NamedValue> global_values(const World& world);

/// A number for which the actor's kind gives an expression.
struct StatValue {
  std::string name;  ///< Such as "strikes.bolt.damage".
  std::string expression;
  float value = 0;
  std::string readings;  ///< As `readings_text` gives them.
  bool is_from_spawning = false;
};

std::vector<StatValue> stat_values(const World& world, Slot slot);

struct SquadView {
  std::string name;              ///< Empty for one that the game has made.
  std::vector<ActorId> members;  ///< The living ones; the leader first.
  std::vector<NamedValue> values;
};

std::optional<SquadView> squad_view(const World& world, ActorId actor);

/// Such as "`bolt` from archer#1 is 0.3 s away". Empty unless it is `threatened`.
std::string threat_text(const World& world, Slot slot);

}  // namespace skulk::tools
