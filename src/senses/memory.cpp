#include "senses/memory.hpp"

#include <algorithm>

#include "state/tracking.hpp"

namespace skulk::senses {
namespace {

/// A rival must be this much nearer to take the present target's place.
constexpr float target_margin = 0.8F;

constexpr float unreachable_seconds = 5;

int preference(const Contact& contact, Tick now) {
  const int clarity = contact.visibility > 0 ? 2 : contact.heard_until >= now ? 1 : 0;
  return 2 * clarity + (contact.unreachable_until > now ? 0 : 1);
}

void drop_target(Senses& senses) {
  senses.target = {};
  senses.visibility = 0;
  senses.by_hand = 0;
  senses.tracks = 0;
}

void keep_target_set_by_hand(State& state, Senses& senses, std::span<const Contact> contacts) {
  senses.visibility = 0;
  for (const Contact& contact : contacts) {
    if (contact.other == senses.target) senses.visibility = contact.visibility;
  }
  senses.last_known = state.body(senses.target.index).position;
}

void report_loss_of_sight(State& state, const Setup& setup, Slot slot, const Contact& contact) {
  if (contact.visibility <= 0 || state.life(contact.other) == Life::free) return;
  if (!is_hostile(state, setup, slot, contact.other.index)) return;
  state.notes.push_back({.type = EventType::lost, .actor = state.id(slot), .other = contact.other});
  count_watcher(state, state.notes.back(), state.now() + 1);
}

}  // namespace

void choose_target(State& state, const Setup& setup, Slot slot, std::span<const Contact> contacts) {
  Senses& senses = state.senses[slot];
  if (senses.by_hand != 0 && state.is_alive(senses.target)) return keep_target_set_by_hand(state, senses, contacts);

  const Body& body = state.body(slot);
  const Contact* best = nullptr;
  float best_distance = infinity;
  for (const Contact& contact : contacts) {
    if (!state.is_alive(contact.other) || !is_hostile(state, setup, slot, contact.other.index)) continue;
    const float margin = contact.other == senses.target ? square(target_margin) : 1;
    const float away = distance_squared(body.position, contact.at) * margin;
    const int lead = best == nullptr ? 1 : preference(contact, state.now()) - preference(*best, state.now());
    if (lead > 0 || (lead == 0 && away < best_distance)) {
      best = &contact;
      best_distance = away;
    }
  }
  drop_target(senses);
  if (best == nullptr) return;
  senses.target = best->other;
  senses.visibility = best->visibility;
  senses.tracks = best->visibility > 0 || setup.kinds[body.kind].sight.track ? 1 : 0;
  // A noise that nobody made stays the place of interest for as long as it is heard.
  if (senses.tracks != 0 || senses.hears_until <= best->heard_until || senses.hears_until < best->sensed_at ||
      senses.has_last_known == 0) {
    senses.last_known = best->at;
  }
  senses.has_last_known = 1;
}

bool pass_over_target(State& state, const Setup& setup, Slot slot) {
  const ActorId target = state.senses[slot].target;
  for (Contact& contact : state.contacts_of(slot)) {
    if (contact.other == target) contact.unreachable_until = later(state.now(), setup.ticks(unreachable_seconds));
  }
  choose_target(state, setup, slot, state.contacts_of(slot));
  return state.senses[slot].target != target;
}

Contact& remember(State& state, Slot slot, ActorId other, Point at) {
  Extent& extent = state.senses[slot].contacts;
  std::uint32_t index = 0;
  while (index < extent.count && state.contacts[extent.begin + index].other.index < other.index) ++index;
  if (index == extent.count || state.contacts[extent.begin + index].other != other) {
    make_room(state.contacts, extent, extent.count + 1);
    Contact* first = state.contacts.data() + extent.begin;
    std::copy_backward(first + index, first + extent.count, first + extent.count + 1);
    first[index] = {.other = other};
    ++extent.count;
  }
  Contact& contact = state.contacts[extent.begin + index];
  if (contact.visibility <= 0) contact.at = at;
  contact.sensed_at = state.now();
  return contact;
}

void take_target(State& state, Slot slot, ActorId target) {
  Senses& senses = state.senses[slot];
  senses.target = target;
  senses.by_hand = 1;
  senses.tracks = 1;
  senses.has_last_known = 1;
  keep_target_set_by_hand(state, senses, state.contacts_of(slot));
}

void forget_target(State& state, Slot slot) {
  Senses& senses = state.senses[slot];
  // One that is still in sight stays a contact, so that `seen` and `lost` stay paired.
  const std::span<Contact> contacts = state.contacts_of(slot);
  const auto end = std::remove_if(contacts.begin(), contacts.end(), [&senses](const Contact& contact) {
    return contact.other == senses.target && contact.visibility <= 0;
  });
  senses.contacts.count = static_cast<std::uint32_t>(end - contacts.begin());
  senses.has_last_known = 0;
  senses.hears_until = 0;
  drop_target(senses);
}

Tip tip_of(const State& state, const Setup& setup, Slot speaker) {
  const Senses& known = state.senses[speaker];
  if (!state.is_alive(known.target)) return {{}, known.last_known, known.has_last_known};
  return {known.target,
          follows_target(state, setup, speaker) ? state.body(known.target.index).position : known.last_known, 1};
}

void take_tip(State& state, const Setup& setup, Slot listener, const Tip& tip) {
  Senses& senses = state.senses[listener];
  if (state.is_alive(tip.target) && tip.target.index != listener) {
    remember(state, listener, tip.target, tip.at);
    choose_target(state, setup, listener, state.contacts_of(listener));
  } else if (tip.has_place != 0 && !senses.target) {
    senses.last_known = tip.at;
    senses.has_last_known = 1;
  }
}

void go_blank(State& state, const Setup& setup, Slot slot) {
  for (const Contact& contact : state.contacts_of(slot)) report_loss_of_sight(state, setup, slot, contact);
  state.senses[slot].contacts.count = 0;
  drop_target(state.senses[slot]);
}

void forget_the_lost(State& state, const Setup& setup) {
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    Senses& senses = state.senses[slot];
    if (senses.contacts.count == 0 && !senses.target) continue;
    const std::span<Contact> contacts = state.contacts_of(slot);
    senses.contacts.count = 0;
    for (const Contact& contact : contacts) {
      if (state.is_alive(contact.other)) {
        contacts[senses.contacts.count++] = contact;
      } else {
        report_loss_of_sight(state, setup, slot, contact);
      }
    }
    if (!senses.target || state.is_alive(senses.target)) continue;
    choose_target(state, setup, slot, state.contacts_of(slot));
    state.clocks[slot].think_by(state.now() + 1);
  }
}

void count_watcher(State& state, const Note& note, Tick think_at) {
  if (note.type != EventType::seen && note.type != EventType::lost) return;
  std::uint32_t& watchers = state.senses[note.other.index].watchers;
  const bool was_watched = watchers > 0;
  watchers = note.type == EventType::seen ? watchers + 1 : watchers - (was_watched ? 1 : 0);
  if (was_watched != (watchers > 0) && state.is_alive(note.other)) state.clocks[note.other.index].think_by(think_at);
}

}  // namespace skulk::senses
