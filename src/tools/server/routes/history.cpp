// Sends what the event log holds: past events, and a heat map of where actors have been.
#include <algorithm>
#include <array>
#include <cmath>

#include "tools/common/trace.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_recent_events = 40;
constexpr std::size_t most_events_of_actor = 3000;

struct EventsRequest {
  ActorId actor;
  SKULK_MESSAGE(EventsRequest, actor)
};

struct LoggedEvent {
  std::uint32_t tick = 0;
  Named<EventType, tools::name_of> type;
  ActorId actor;
  std::string who;  ///< The actor's name.
  std::string name;
  std::string detail;
  SKULK_MESSAGE(LoggedEvent, tick, type, actor, who, name, detail)
};

/// Both lists have the oldest first.
struct EventLists {
  std::vector<LoggedEvent> recent;    ///< The last events up to the shown tick that a game would show.
  std::vector<LoggedEvent> of_actor;  ///< The actor's own events, and the hits and healing that it took.
  SKULK_MESSAGE(EventLists, recent, of_actor)
};

/// A projectile shows on the map, and its `strike` and `hit` tell the rest.
bool matters_to_game(const EventLog::Entry& entry) {
  if (entry.type == EventType::shot || entry.type == EventType::impact) return false;
  return entry.type != EventType::start && entry.type != EventType::done && entry.type != EventType::state &&
         (entry.type != EventType::spawned || entry.tick > 1);
}

template <class Iterator, class Filter>
std::vector<LoggedEvent> last_events(Iterator begin, Iterator end, std::size_t most, const Filter& is_wanted) {
  std::vector<LoggedEvent> events;
  while (end != begin && events.size() < most) {
    const EventLog::Entry& entry = *--end;
    if (is_wanted(entry)) events.push_back({entry.tick, entry.type, entry.actor, entry.who, entry.name, entry.detail});
  }
  std::reverse(events.begin(), events.end());
  return events;
}

Result<EventLists> get_events(Session& session, const EventsRequest& request) {
  if (session.shown() == nullptr) return no_world();
  const auto& all = session.shown()->event_log().entries();
  const std::uint32_t tick = session.shown()->timeline().tick();
  const auto now = std::partition_point(all.begin(), all.end(), [&](const auto& entry) { return entry.tick <= tick; });
  EventLists lists{last_events(all.begin(), now, most_recent_events, matters_to_game)};
  const auto is_of_actor = [&](const EventLog::Entry& entry) {
    return entry.actor == request.actor ||
           (entry.other == request.actor && (entry.type == EventType::hit || entry.type == EventType::healed));
  };
  if (request.actor) lists.of_actor = last_events(all.begin(), all.end(), most_events_of_actor, is_of_actor);
  return lists;
}

struct HeatRequest {
  bool of_players = false;  ///< If false, of all other actors.
  SKULK_MESSAGE(HeatRequest, of_players)
};

/// The time spent in one square metre, up to the shown tick.
struct HeatCell {
  Rounded<0> x, y, h;
  Rounded<2> seconds;
  SKULK_MESSAGE(HeatCell, x, y, h, seconds)
};

Result<Columns<HeatCell>> get_heat(Session& session, const HeatRequest& request) {
  if (session.shown() == nullptr) return no_world();
  const std::uint32_t tick = session.shown()->timeline().tick();
  std::map<std::array<float, 3>, float> sums;
  for (const EventLog::PositionSample& sample : session.shown()->event_log().positions()) {
    if (sample.tick > tick) break;
    if (sample.is_player != request.of_players) continue;
    sums[{std::floor(sample.at.x), std::floor(sample.at.y), std::round(sample.at.h)}] += sample.seconds;
  }
  Columns<HeatCell> cells;
  for (const auto& [at, seconds] : sums) cells.rows.push_back({at[0], at[1], at[2], seconds});
  return cells;
}

}  // namespace

std::vector<Route> history_routes() { return {route("events", get_events), route("heat", get_heat)}; }

}  // namespace skulk::server
