// Sends what the event log holds: past events, and a heat map of where actors have been.
#include <algorithm>
#include <array>
#include <cmath>

#include "author/scene/words.hpp"
#include "tools/common/trace.hpp"
#include "tools/server/event_words.hpp"
#include "tools/server/lanes.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_recent_events = 40;

struct EventsRequest {
  ActorId actor;
  SKULK_MESSAGE(EventsRequest, actor)
};

/// `who`, `verb` and `rest` make a sentence.
struct LoggedEvent {
  std::uint32_t tick = 0;
  Named<EventType, tools::name_of> type;
  ActorId actor;
  std::string name;
  std::string who;
  std::string verb;
  std::string rest;
  SKULK_MESSAGE(LoggedEvent, tick, type, actor, name, who, verb, rest)
};

/// Both lists have the oldest first.
struct EventLists {
  std::vector<LoggedEvent> recent;  ///< The last events up to the shown tick that a game would show.
  /// Around the shown tick: the actor's own events that no band tells of, and the hits and healing that it took.
  std::vector<LoggedEvent> of_actor;
  Lanes lanes;
  SKULK_MESSAGE(EventLists, recent, of_actor, lanes)
};

/// A projectile shows on the map, and its `strike` and `hit` tell the rest.
bool matters_to_game(const EventLog::Entry& entry) {
  if (entry.type == EventType::shot || entry.type == EventType::impact) return false;
  if (entry.type == EventType::despawned) return entry.detail != "died";
  return entry.type != EventType::start && entry.type != EventType::done && entry.type != EventType::state &&
         (entry.type != EventType::spawned || entry.tick > 1);
}

/// A band cannot show why an action has failed, and has no length if it did so at once.
bool is_told_by_band(const EventLog::Entry& entry) {
  if (entry.type != EventType::done) return entry.type == EventType::state || entry.type == EventType::start;
  return entry.outcome == Outcome::interrupted || (entry.outcome == Outcome::success && !is_of_plan(entry));
}

LoggedEvent told(const EventLog::Entry& entry) {
  auto [who, verb, rest] = words_of(entry);
  return {entry.tick, entry.type, entry.actor, entry.name, std::move(who), std::move(verb), std::move(rest)};
}

/// Up to the shown tick, with the oldest first.
template <class Filter>
std::vector<LoggedEvent> last_events(Playback& playback, std::size_t most, const Filter& is_wanted) {
  const auto& all = playback.event_log().entries();
  auto end = std::ranges::upper_bound(all, playback.timeline().tick(), {}, &EventLog::Entry::tick);
  std::vector<LoggedEvent> events;
  while (end != all.begin() && events.size() < most) {
    if (is_wanted(*--end)) events.push_back(told(*end));
  }
  std::ranges::reverse(events);
  return events;
}

/// Cuts a list that is in order of time down to those around a tick.
template <class Row, class TickOf>
void keep_around(std::vector<Row>& rows, std::uint32_t tick, const TickOf& tick_of) {
  constexpr std::ptrdiff_t most = 1500;
  if (std::ssize(rows) <= most) return;
  const std::ptrdiff_t now = std::ranges::upper_bound(rows, tick, {}, tick_of) - rows.begin();
  rows.erase(rows.begin(), rows.begin() + std::clamp<std::ptrdiff_t>(now - most / 2, 0, std::ssize(rows) - most));
  rows.resize(most);
}

void add_events_of_actor(Playback& playback, ActorId actor, EventLists& lists) {
  const auto& all = playback.event_log().entries();
  std::vector<const EventLog::Entry*> own;
  std::vector<const EventLog::Entry*> marked;
  for (const EventLog::Entry& entry : all) {
    if (entry.actor == actor) own.push_back(&entry);
    const bool is_taken = entry.other == actor && (entry.type == EventType::hit || entry.type == EventType::healed);
    if (is_taken || (entry.actor == actor && !is_told_by_band(entry))) marked.push_back(&entry);
  }
  const std::uint32_t tick = playback.timeline().tick();
  keep_around(marked, tick, &EventLog::Entry::tick);
  for (const EventLog::Entry* entry : marked) lists.of_actor.push_back(told(*entry));

  const Result<ActorInfo> info = playback.world().info(actor);
  const bool is_logged = info && tick <= playback.event_log().last_tick();
  lists.lanes = lanes_of(own, std::max(playback.event_log().first_tick(), playback.timeline().first_tick()),
                         is_logged ? Activity{tick, info->state, info->action} : Activity());
  for (std::vector<Band>* lane : {&lists.lanes.states, &lists.lanes.actions, &lists.lanes.plans})
    keep_around(*lane, tick, &Band::from);
}

Result<EventLists> get_events(Session& session, const EventsRequest& request) {
  if (session.shown() == nullptr) return no_world();
  EventLists lists{last_events(*session.shown(), most_recent_events, matters_to_game)};
  if (request.actor) add_events_of_actor(*session.shown(), request.actor, lists);
  return lists;
}

struct EventSearch {
  std::string words;  ///< Each must be part of the event's type, of its name, or of an actor's name.
  SKULK_MESSAGE(EventSearch, words)
};

/// The last events of any type up to the shown tick.
Result<std::vector<LoggedEvent>> search_events(Session& session, const EventSearch& request) {
  constexpr std::size_t most_found = 200;
  if (session.shown() == nullptr) return no_world();
  const scene::Words words = scene::split_words(request.words);
  return last_events(*session.shown(), most_found, [&words](const EventLog::Entry& entry) {
    const std::array<std::string_view, 4> fields{tools::name_of(entry.type), entry.name, entry.who, entry.whom};
    return std::ranges::all_of(words, [&fields](std::string_view word) {
      return std::ranges::any_of(fields, [word](std::string_view field) { return field.find(word) != field.npos; });
    });
  });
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

std::vector<Route> history_routes() {
  return {route("events", get_events), route("search_events", search_events), route("heat", get_heat)};
}

}  // namespace skulk::server
