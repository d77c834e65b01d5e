// The events of the last step, and their public form.
#pragma once

#include <string>

#include "runtime/base/memory.hpp"
#include "runtime/state/state.hpp"
#include "skulk/result.hpp"

namespace skulk {

/// Events in their public form, with the arrays that they point into.
struct EventList {
  Vector<Event> events;
  Vector<Argument> arguments;
  Vector<Vec3> points;
  TextTable texts;

  /// `rows` are the notes' arguments, in order, and `row_texts` holds the game's texts among those.
  void assign(const Setup& setup, std::span<const PendingEvent> pending_events, std::span<const PendingArgument> rows,
              const TextTable& row_texts);
};

class EventQueue {
 public:
  void reserve(std::uint32_t actors, std::size_t arguments);
  void clear();
  /// Takes the state's notes, as those of its present tick.
  void take(State& state);
  /// Ends the events with a `recording_ended`, unless they have one for this `call` of the game's, a literal.
  void note_ended_recording(const char* call, const Error& error, Tick tick);
  void note_departure(ActorId actor, const Identity& identity) { departed_.emplace_back(actor, identity); }

  /// Those of the last tick that was taken.
  std::span<const PendingEvent> newest_notes() const { return std::span(pending_).subspan(newest_pending_); }
  std::span<const PendingArgument> newest_arguments() const { return std::span(arguments_).subspan(newest_arguments_); }
  const TextTable& argument_texts() const { return texts_; }
  /// Made when first asked for, in memory that is already there: a game that reads no events pays nothing for them.
  std::span<const Event> events(const Setup& setup) noexcept;
  /// Of an actor that has gone back to the pool in these ticks; null for any other.
  const Identity* departed(ActorId actor) const;

 private:
  struct EndedRecording {
    std::string_view call;
    std::string reason;
    Tick tick = 0;
  };

  /// For so many more notes, arguments and words of texts than it has.
  void make_room_in_list(std::size_t pending_events, std::size_t arguments, std::size_t words);

  Vector<PendingEvent> pending_;
  Vector<PendingArgument> arguments_;
  TextTable texts_;  ///< Copies, as a host call may drop those of the state.
  Vector<EndedRecording> ended_;
  Vector<std::pair<Tick, std::size_t>> tick_ends_;
  Vector<std::pair<ActorId, Identity>> departed_;
  std::size_t newest_pending_ = 0;
  std::size_t newest_arguments_ = 0;
  EventList list_;
  bool is_listed_ = false;
};

}  // namespace skulk
