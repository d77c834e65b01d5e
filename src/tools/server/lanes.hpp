// Turns one actor's events into the stretches of time that the timeline draws.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "tools/server/event_log.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

struct Band {
  std::string name;  ///< Actions that run side by side are joined, as in "chase + wait".
  std::uint32_t from = 0;
  std::optional<std::uint32_t> to;  ///< None if it has not ended.
  bool failed = false;
  SKULK_MESSAGE(Band, name, from, to, failed)
};

/// In each, the bands are in order of time and do not overlap.
struct Lanes {
  std::vector<Band> states;
  std::vector<Band> actions;
  std::vector<Band> plans;  ///< A plan lasts through its steps' actions.
  SKULK_MESSAGE(Lanes, states, actions, plans)
};

/// What an actor is doing at one tick. It stands in for events from before the log begins.
struct Activity {
  std::uint32_t tick = 0;
  std::string_view state;
  std::string_view action;
};

/// Whether it is the start or the end of a `plan`.
bool is_of_plan(const EventLog::Entry& event);

/// `events` are the actor's own, from a log that begins at `first_tick`.
Lanes lanes_of(std::span<const EventLog::Entry* const> events, std::uint32_t first_tick, const Activity& activity);

}  // namespace skulk::server
