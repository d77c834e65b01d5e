#include "tools/server/lanes.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "runtime/brain/composite.hpp"

namespace skulk::server {
namespace {

using ActorEvents = std::span<const EventLog::Entry* const>;
using RunningNames = std::vector<std::string_view>;

/// Ends the last band, and begins one for whatever runs now.
void change_band(std::vector<Band>& bands, std::uint32_t tick, const RunningNames& running, bool failed = false) {
  if (!bands.empty() && !bands.back().to) {
    bands.back().to = tick;
    bands.back().failed = failed;
    if (bands.back().from == tick) bands.pop_back();
  }
  if (!running.empty()) bands.push_back({fmt::format("{}", fmt::join(running, " + ")), tick});
}

bool is_last_event(const EventLog::Entry& event) {
  return event.type == EventType::died || event.type == EventType::despawned;
}

/// False if it was not running.
bool end_running(RunningNames& running, std::string_view name) {
  const auto found = std::ranges::find(running, name);
  if (found == running.end()) return false;
  running.erase(found);
  return true;
}

std::vector<Band> state_bands(ActorEvents events, std::uint32_t first_tick, std::string_view present) {
  const auto first = std::ranges::find(events, EventType::state, &EventLog::Entry::type);
  const std::string_view initial = first != events.end() ? std::string_view((*first)->detail) : present;
  std::vector<Band> bands;
  if (!initial.empty()) change_band(bands, first_tick, {initial});
  for (const EventLog::Entry* event : events) {
    if (event->type == EventType::state) change_band(bands, event->tick, {event->name});
    if (is_last_event(*event)) change_band(bands, event->tick, {});
  }
  return bands;
}

/// Those that end without a start, and `present` if no event speaks of it.
RunningNames running_at_first(ActorEvents events, const Activity& present) {
  RunningNames initial;
  RunningNames running;
  bool has_started = false;
  for (const EventLog::Entry* event : events) {
    if (event->type == EventType::start) running.emplace_back(event->name);
    if (event->type == EventType::done && !end_running(running, event->name)) initial.emplace_back(event->name);
    has_started = has_started || (event->tick <= present.tick && event->name == present.action);
  }
  if (!present.action.empty() && !has_started && std::ranges::count(initial, present.action) == 0)
    initial.push_back(present.action);
  return initial;
}

std::vector<Band> action_bands(ActorEvents events, std::uint32_t first_tick, const Activity& present) {
  RunningNames running = running_at_first(events, present);
  std::vector<Band> bands;
  change_band(bands, first_tick, running);
  for (const EventLog::Entry* event : events) {
    if (event->type == EventType::start) running.emplace_back(event->name);
    if (event->type == EventType::done) end_running(running, event->name);
    if (is_last_event(*event)) running.clear();
    change_band(bands, event->tick, running, event->outcome == Outcome::failure);
  }
  return bands;
}

}  // namespace

bool is_of_plan(const EventLog::Entry& event) {
  return (event.type == EventType::start || event.type == EventType::done) &&
         event.name == brain::composites::plan.name;
}

Lanes lanes_of(ActorEvents events, std::uint32_t first_tick, const Activity& activity) {
  std::vector<const EventLog::Entry*> of_actions;
  std::vector<const EventLog::Entry*> of_plans;
  for (const EventLog::Entry* event : events) {
    if (event->type == EventType::spawned) first_tick = event->tick;
    const bool is_of_node = event->type == EventType::start || event->type == EventType::done;
    if (is_last_event(*event) || is_of_plan(*event)) of_plans.push_back(event);
    if (is_last_event(*event) || (is_of_node && !is_of_plan(*event))) of_actions.push_back(event);
  }
  const bool has_plan = activity.action == brain::composites::plan.name;
  return {state_bands(events, first_tick, activity.state),
          action_bands(of_actions, first_tick, has_plan ? Activity() : activity),
          action_bands(of_plans, first_tick, {})};
}

}  // namespace skulk::server
