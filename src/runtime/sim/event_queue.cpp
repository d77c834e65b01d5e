#include "runtime/sim/event_queue.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"
#include "runtime/state/debug_draw.hpp"

namespace skulk {
namespace {

/// One of `record`, and one of `inspect`.
constexpr std::size_t most_recordings = 2;

bool has_game_text(const PendingArgument& row) { return row.type == ValueType::text && row.word >= game_text; }

std::size_t game_text_words(std::span<const PendingArgument> rows, const TextTable& table) {
  std::size_t words = 0;
  for (const PendingArgument& row : rows) words += has_game_text(row) ? words_for_text(text_in(table, row.word)) : 0;
  return words;
}

template <class Item>
void reserve_doubling(Vector<Item>& items, std::size_t count) {
  if (count > items.capacity()) items.reserve(std::max(count, 2 * items.capacity()));
}

}  // namespace

void EventList::assign(const Setup& setup, std::span<const PendingEvent> pending_events,
                       std::span<const PendingArgument> rows, const TextTable& row_texts) {
  events.clear();
  arguments.clear();
  points.clear();
  texts.clear();
  // Events point into these, so they must not grow while they are filled.
  arguments.reserve(rows.size());
  points.reserve(rows.size());
  texts.reserve(game_text_words(rows, row_texts));
  for (const PendingEvent& pending : pending_events) {
    const std::size_t first = arguments.size();
    std::span<const PendingArgument> own = rows.first(std::min<std::size_t>(pending.arguments, rows.size()));
    rows = rows.subspan(own.size());
    while (!own.empty()) {
      const PendingArgument& row = own.front();
      Value value;
      value.type = row.type;
      value.number = row.number;
      value.boolean = row.number != 0;
      value.text = setup.texts[row.type == ValueType::text ? row.word : word::empty];
      if (has_game_text(row)) value.text = text_in(texts, append_text(texts, text_in(row_texts, row.word)));
      value.point = to_level_form(row.point, setup.flat);
      value.actor = row.actor;
      const std::size_t count = row.type == ValueType::points ? std::min<std::size_t>(row.word, own.size()) : 0;
      for (const PendingArgument& item : own.first(count)) points.push_back(to_level_form(item.point, setup.flat));
      value.points = std::span(points).last(count);
      arguments.push_back({setup.texts[row.name], value});
      own = own.subspan(std::max<std::size_t>(count, 1));
    }
    events.push_back({pending.type, pending.outcome, 0, pending.actor, pending.other, setup.texts[pending.name],
                      setup.texts[pending.detail], pending.amount, to_level_form(pending.at, setup.flat),
                      pending.ticket != 0 ? Ticket{pending.actor, pending.ticket} : Ticket{},
                      std::span(arguments).subspan(first)});
  }
}

void EventQueue::reserve(std::uint32_t actors, std::size_t arguments) {
  pending_.reserve(actors / 4 + 64);
  arguments_.reserve(arguments);
  make_room_in_list(pending_.capacity(), arguments, 0);
  tick_ends_.reserve(64);
  departed_.reserve(actors / 16 + 64);
}

void EventQueue::make_room_in_list(std::size_t pending_events, std::size_t arguments, std::size_t words) {
  is_listed_ = false;
  reserve_doubling(list_.events, pending_.size() + pending_events + most_recordings);
  reserve_doubling(list_.arguments, arguments_.size() + arguments);
  reserve_doubling(list_.points, arguments_.size() + arguments);
  reserve_doubling(list_.texts, texts_.size() + words);
}

void EventQueue::clear() {
  pending_.clear();
  arguments_.clear();
  texts_.clear();
  ended_.clear();
  tick_ends_.clear();
  departed_.clear();
  newest_pending_ = newest_arguments_ = 0;
  is_listed_ = false;
}

void EventQueue::take(State& state) {
  const std::size_t words = game_text_words(state.arguments, state.texts);
  make_room_in_list(state.pending_events.size(), state.arguments.size(), words);
  reserve_doubling(texts_, texts_.size() + words);
  newest_pending_ = pending_.size();
  newest_arguments_ = arguments_.size();
  pending_.insert(pending_.end(), state.pending_events.begin(), state.pending_events.end());
  arguments_.insert(arguments_.end(), state.arguments.begin(), state.arguments.end());
  for (PendingArgument& row : std::span(arguments_).subspan(newest_arguments_)) {
    if (has_game_text(row)) row.word = append_text(texts_, text_in(state.texts, row.word));
  }
  tick_ends_.emplace_back(state.now(), pending_.size());
  state.pending_events.clear();
  state.arguments.clear();
}

void EventQueue::note_ended_recording(const char* call, const Error& error, Tick tick) {
  if (std::any_of(ended_.begin(), ended_.end(), [call](const EndedRecording& each) { return each.call == call; }))
    return;
  ended_.push_back({call, error.message, tick});
  is_listed_ = false;
}

std::span<const Event> EventQueue::events(const Setup& setup) noexcept {
  if (is_listed_) return list_.events;
  SKULK_ASSERT(list_.events.capacity() >= pending_.size() + ended_.size());
  list_.assign(setup, pending_, arguments_, texts_);
  std::size_t next = 0;
  for (const auto& [tick, end] : tick_ends_) {
    for (; next < end; ++next) list_.events[next].tick = tick;
  }
  for (const EndedRecording& each : ended_) {
    list_.events.push_back(
        {.type = EventType::recording_ended, .tick = each.tick, .name = each.call, .detail = each.reason});
  }
  is_listed_ = true;
  return list_.events;
}

const Identity* EventQueue::departed(ActorId actor) const {
  const auto found =
      std::find_if(departed_.begin(), departed_.end(), [actor](const auto& entry) { return entry.first == actor; });
  return found != departed_.end() ? &found->second : nullptr;
}

}  // namespace skulk
