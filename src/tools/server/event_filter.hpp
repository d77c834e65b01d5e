// Picks events by their type and by the name that a test would give with it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "skulk/world.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

struct EventFilter {
  std::string type;  ///< As traces name it.
  /// Such as the new state, the one who is seen or the kind that dies. Empty for any.
  std::string name;
  std::optional<std::string> actor;  ///< The name of the only one whose events count.
  SKULK_MESSAGE(EventFilter, type, name, actor)

  friend bool operator==(const EventFilter&, const EventFilter&) = default;
};

/// The names that go with that type in this scene, sorted.
std::vector<std::string> event_names(const Pack& pack, std::string_view type);
/// Why it can never match in this scene, with the nearest name that could; empty if it can.
std::string problem_of(const EventFilter& filter, const Pack& pack);
/// The actors of the last tick's events that match. The id is null for an event of a spawner.
std::vector<ActorId> actors_matching(const EventFilter& filter, const World& world);

}  // namespace skulk::server
