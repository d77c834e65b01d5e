#include "runtime/perception/memory.hpp"

#include <algorithm>

#include <tuple>
#include "runtime/base/assert.hpp"
#include "runtime/state/tracking.hpp"

namespace skulk::perception {
namespace {

/// A rival must be this much nearer to take the present target's place.
constexpr float target_margin = 0.8F;
/// With `targeting`, its score must be better by this share of the present target's.
constexpr float score_margin = 0.1F;

constexpr float unreachable_seconds = 5;

int preference(const Contact& contact, Tick now) {
  const int clarity = contact.visibility > 0 ? 2 : contact.heard_until >= now ? 1 : 0;
  return 2 * clarity + (contact.unreachable_until > now ? 0 : 1);
}

void drop_target(Perception& perception) {
  perception.target = {};
  perception.visibility = 0;
  perception.by_hand = 0;
  perception.tracks = 0;
}

void keep_target_set_by_hand(const State& state, Perception& perception, std::span<const Contact> contacts) {
  perception.visibility = 0;
  for (const Contact& contact : contacts) {
    if (contact.other == perception.target) perception.visibility = contact.visibility;
  }
  perception.last_known = state.body(perception.target.index).position;
}

void report_loss_of_sight(State& state, const Setup& setup, Slot slot, const Contact& contact) {
  if (contact.visibility <= 0 || state.life(contact.other) == Life::free) return;
  if (!is_hostile(state, setup, slot, contact.other.index)) return;
  state.pending_events.push_back({.type = EventType::lost, .actor = state.id(slot), .other = contact.other});
  count_watcher(state, state.pending_events.back(), state.now() + 1);
}

/// `cost_of` gives a contact's cost, or no value if it is ruled out.
template <class CostOf>
void choose_cheapest(ActorRows own, const Setup& setup, std::span<const Contact> contacts, CostOf cost_of) {
  Perception& perception = own.perception();
  if (perception.by_hand != 0 && own.state().is_alive(perception.target))
    return keep_target_set_by_hand(own.state(), perception, contacts);

  const Body& body = own.body();
  const Contact* best = nullptr;
  std::tuple<float, int, float> best_rank;
  for (const Contact& contact : contacts) {
    if (!own.state().is_alive(contact.other) || !is_hostile(own.state(), setup, own.slot(), contact.other.index))
      continue;
    const std::optional<float> cost = cost_of(contact);
    if (!cost) continue;
    const float margin = contact.other == perception.target ? square(target_margin) : 1;
    const std::tuple rank(*cost, -preference(contact, own.state().now()),
                          distance_squared(body.position, contact.at) * margin);
    if (best == nullptr || rank < best_rank) {
      best = &contact;
      best_rank = rank;
    }
  }
  drop_target(perception);
  if (best == nullptr) return;
  perception.target = best->other;
  perception.visibility = best->visibility;
  perception.tracks = best->visibility > 0 || setup.kinds[body.kind].sight.track ? 1 : 0;
  // A noise that nobody made stays the place of interest for as long as it is heard.
  if (perception.tracks != 0 || perception.hears_until <= best->heard_until ||
      perception.hears_until < best->sensed_at || perception.has_last_known == 0) {
    perception.last_known = best->at;
  }
  perception.has_last_known = 1;
}

}  // namespace

void choose_target(ActorRows own, const Setup& setup, std::span<const Contact> contacts) {
  const bool only_keeps = setup.kinds[own.body().kind].has_targeting;
  const ActorId present = own.perception().target;
  choose_cheapest(own, setup, contacts, [=](const Contact& contact) {
    return only_keeps && contact.other != present ? std::nullopt : std::optional(0.0F);
  });
}

void choose_target(ActorRows own, const Setup& setup, const Targeting& targeting) {
  const ActorId present = own.perception().target;
  choose_cheapest(own, setup, own.contacts(), [&](const Contact& contact) -> std::optional<float> {
    const std::optional<float> given = targeting.cost(contact);
    if (!given) return std::nullopt;
    if (contact.unreachable_until > own.state().now()) return infinity;
    const float cost = clamp(*given, -1e30F, 1e30F);
    return contact.other == present ? cost - score_margin * std::fabs(cost) : cost;
  });
}

void note_unreachable_target(ActorRows own, const Setup& setup) {
  const ActorId target = own.perception().target;
  for (Contact& contact : own.contacts()) {
    if (contact.other == target) contact.unreachable_until = later(own.state().now(), setup.ticks(unreachable_seconds));
  }
}

Contact& remember(State& state, Slot slot, ActorId other, Point at) {
  Extent& extent = state.perceptions[slot].contacts;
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

void take_target(ActorRows own, ActorId target) {
  SKULK_ASSERT(own.state().is_alive(target) && target.index != own.slot());
  Perception& perception = own.perception();
  perception.target = target;
  perception.by_hand = 1;
  perception.tracks = 1;
  perception.has_last_known = 1;
  keep_target_set_by_hand(own.state(), perception, own.contacts());
}

void forget_target(ActorRows own) {
  Perception& perception = own.perception();
  // One that is still in sight stays a contact, so that `seen` and `lost` stay paired.
  const std::span<Contact> contacts = own.contacts();
  const auto end = std::remove_if(contacts.begin(), contacts.end(), [&perception](const Contact& contact) {
    return contact.other == perception.target && contact.visibility <= 0;
  });
  perception.contacts.count = static_cast<std::uint32_t>(end - contacts.begin());
  perception.has_last_known = 0;
  perception.hears_until = 0;
  drop_target(perception);
}

TargetReport target_report_of(const State& state, const Setup& setup, Slot speaker) {
  const Perception& known = state.perceptions[speaker];
  if (!state.is_alive(known.target)) return {{}, known.last_known, known.has_last_known};
  return {known.target,
          follows_target(state, setup, speaker) ? state.body(known.target.index).position : known.last_known, 1};
}

void take_target_report(State& state, const Setup& setup, Slot listener, const TargetReport& report) {
  Perception& perception = state.perceptions[listener];
  if (state.is_alive(report.target) && report.target.index != listener) {
    remember(state, listener, report.target, report.at);
    choose_target({state, listener}, setup, state.contacts_of(listener));
  } else if (report.has_place != 0 && !perception.target) {
    perception.last_known = report.at;
    perception.has_last_known = 1;
  }
}

void clear_perception(State& state, const Setup& setup, Slot slot) {
  for (const Contact& contact : state.contacts_of(slot)) report_loss_of_sight(state, setup, slot, contact);
  state.perceptions[slot].contacts.count = 0;
  drop_target(state.perceptions[slot]);
  if (setup.has_relations) drop_relations({state, slot}, Relation::awareness);
}

void forget_departed(State& state, const Setup& setup) {
  for (Slot slot = 0; slot < state.slot_count(); ++slot) {
    Perception& perception = state.perceptions[slot];
    if (perception.contacts.count == 0 && !perception.target) continue;
    const std::span<Contact> contacts = state.contacts_of(slot);
    perception.contacts.count = 0;
    for (const Contact& contact : contacts) {
      if (state.is_alive(contact.other)) {
        contacts[perception.contacts.count++] = contact;
      } else {
        report_loss_of_sight(state, setup, slot, contact);
      }
    }
    if (!perception.target || state.is_alive(perception.target)) continue;
    choose_target({state, slot}, setup, state.contacts_of(slot));
    state.clocks[slot].think_by(state.now() + 1);
  }
}

void count_watcher(State& state, const PendingEvent& pending, Tick think_at) {
  if (pending.type != EventType::seen && pending.type != EventType::lost) return;
  std::uint32_t& watchers = state.perceptions[pending.other.index].watchers;
  const bool was_watched = watchers > 0;
  watchers = pending.type == EventType::seen ? watchers + 1 : watchers - (was_watched ? 1 : 0);
  if (was_watched != (watchers > 0) && state.is_alive(pending.other))
    state.clocks[pending.other.index].think_by(think_at);
}

}  // namespace skulk::perception
