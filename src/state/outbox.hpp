// What actors leave behind while they run in parallel. Each run of actors has an outbox of its own, and the outboxes
// are emptied in order, so the result does not depend on which thread ran what.
#pragma once

#include <vector>

#include "state/state.hpp"

namespace skulk {

/// A wish to change something that is not the actor's own.
struct Request {
  enum class Type : std::uint8_t {
    remove,  ///< `word` is the reason.
    hit,     ///< `other` for `amount`.
    signal,  ///< `word` with `amount`, to the `audience` within `range`.
    noise,   ///< With `range`.
    gate,    ///< Set gate `word` to `amount`.
    claim,   ///< `point`.
    ring,    ///< A slot on the ring around `other`, where it stands `amount` degrees along its `range` degrees.
    path,
    contacts,  ///< Room for `word` contacts, which wait in the outbox.
  };
  enum class Audience : std::uint8_t { allies, seen, one };

  Type type = Type::remove;
  Audience audience = Audience::one;
  bool share_target = false;
  Slot slot = 0;
  ActorId other;
  std::uint32_t word = 0;
  float amount = 0;
  float range = 0;
  Point point;
};

struct alignas(64) Outbox {
  std::vector<Note> notes;
  std::vector<NoteArgument> arguments;
  std::vector<Request> requests;
  std::vector<Contact> contacts;
  bool stirred = false;  ///< Whether one of its bodies was awake.
};

}  // namespace skulk
