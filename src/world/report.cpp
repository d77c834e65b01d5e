#include "world/report.hpp"

#include <algorithm>

#include "state/sketch.hpp"

namespace skulk {

void EventList::assign(const Setup& setup, std::span<const Note> notes, std::span<const NoteArgument> rows) {
  events.clear();
  arguments.clear();
  points.clear();
  // Events point into these, so they must not grow while they are filled.
  arguments.reserve(rows.size());
  points.reserve(rows.size());
  for (const Note& note : notes) {
    const std::size_t first = arguments.size();
    std::span<const NoteArgument> own = rows.first(std::min<std::size_t>(note.arguments, rows.size()));
    rows = rows.subspan(own.size());
    while (!own.empty()) {
      const NoteArgument& row = own.front();
      Value value;
      value.type = row.type;
      value.number = row.number;
      value.boolean = row.number != 0;
      value.text = setup.texts[row.type == ValueType::text ? row.word : word::empty];
      value.point = to_level_form(row.point, setup.flat);
      value.actor = row.actor;
      const std::size_t count = row.type == ValueType::points ? std::min<std::size_t>(row.word, own.size()) : 0;
      for (const NoteArgument& item : own.first(count)) points.push_back(to_level_form(item.point, setup.flat));
      value.points = std::span(points).last(count);
      arguments.push_back({setup.texts[row.name], value});
      own = own.subspan(std::max<std::size_t>(count, 1));
    }
    events.push_back({note.type, note.outcome, 0, note.actor, note.other, setup.texts[note.name],
                      setup.texts[note.detail], note.amount, to_level_form(note.at, setup.flat),
                      note.ticket != 0 ? Ticket{note.actor, note.ticket} : Ticket{},
                      std::span(arguments).subspan(first)});
  }
}

void Report::reserve(std::uint32_t actors) {
  notes_.reserve(actors / 4 + 64);
  arguments_.reserve(64);
  list_.arguments.reserve(64);
  list_.points.reserve(64);
  tick_ends_.reserve(64);
  departed_.reserve(actors / 16 + 64);
}

void Report::clear() {
  notes_.clear();
  arguments_.clear();
  tick_ends_.clear();
  departed_.clear();
  newest_notes_ = newest_arguments_ = 0;
  is_listed_ = false;
}

void Report::take(State& state) {
  newest_notes_ = notes_.size();
  newest_arguments_ = arguments_.size();
  notes_.insert(notes_.end(), state.notes.begin(), state.notes.end());
  arguments_.insert(arguments_.end(), state.arguments.begin(), state.arguments.end());
  tick_ends_.emplace_back(state.now(), notes_.size());
  state.notes.clear();
  state.arguments.clear();
  is_listed_ = false;
}

std::span<const Event> Report::events(const Setup& setup) {
  if (is_listed_) return list_.events;
  list_.events.reserve(notes_.capacity());
  list_.assign(setup, notes_, arguments_);
  std::size_t next = 0;
  for (const auto& [tick, end] : tick_ends_) {
    for (; next < end; ++next) list_.events[next].tick = tick;
  }
  is_listed_ = true;
  return list_.events;
}

const Identity* Report::departed(ActorId actor) const {
  const auto found =
      std::find_if(departed_.begin(), departed_.end(), [actor](const auto& entry) { return entry.first == actor; });
  return found != departed_.end() ? &found->second : nullptr;
}

}  // namespace skulk
