// The events of the last step, and their public form.
#pragma once

#include <vector>

#include "state/state.hpp"

namespace skulk {

/// Events in their public form, with the arrays that they point into.
struct EventList {
  std::vector<Event> events;
  std::vector<Argument> arguments;
  std::vector<Vec3> points;

  /// `rows` are the notes' arguments, in order.
  void assign(const Setup& setup, std::span<const Note> notes, std::span<const NoteArgument> rows);
};

class Report {
 public:
  void reserve(std::uint32_t actors);
  void clear();
  /// Takes the state's notes, as those of its present tick.
  void take(State& state);
  void note_departure(ActorId actor, const Identity& identity) { departed_.emplace_back(actor, identity); }

  /// Those of the last tick that was taken.
  std::span<const Note> newest_notes() const { return std::span(notes_).subspan(newest_notes_); }
  std::span<const NoteArgument> newest_arguments() const { return std::span(arguments_).subspan(newest_arguments_); }
  /// Made when first asked for: a game that reads no events pays nothing for them.
  std::span<const Event> events(const Setup& setup);
  /// Of an actor that has gone back to the pool in these ticks; null for any other.
  const Identity* departed(ActorId actor) const;

 private:
  std::vector<Note> notes_;
  std::vector<NoteArgument> arguments_;
  std::vector<std::pair<Tick, std::size_t>> tick_ends_;
  std::vector<std::pair<ActorId, Identity>> departed_;
  std::size_t newest_notes_ = 0;
  std::size_t newest_arguments_ = 0;
  EventList list_;
  bool is_listed_ = false;
};

}  // namespace skulk
