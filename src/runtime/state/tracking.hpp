// What an actor knows of others between two sight updates.
#pragma once

#include "runtime/state/relations.hpp"
#include "runtime/state/stats.hpp"

namespace skulk {

/// A target that has moved less than this since the last update, in metres, is still taken to be in sight.
inline constexpr float unnoticed_move = 0.6F;

/// Whether it knows where its target is now. Its eyes follow one that it saw at its last update, but not through a
/// teleport.
inline bool follows_target(const State& state, const Setup& setup, Slot slot) {
  const Perception& perception = state.perceptions[slot];
  if (perception.tracks == 0) return false;
  if (perception.by_hand != 0 || perception.target.index >= state.slot_count()) return true;
  const Body& target = state.body(perception.target.index);
  const float moved = distance_squared(target.position, perception.last_known);
  if (moved <= square(unnoticed_move)) return true;
  const Body& body = state.body(slot);
  const Kind& kind = setup.kinds[body.kind];
  const float interval = setup.seconds(static_cast<Tick>(kind.update_interval >> 16) + 1) *
                         static_cast<float>(body.detail == Body::Detail::near ? 1 : kind.lod.slower);
  const float speed = greater(length(target.velocity) + std::fabs(target.climb), setup.kinds[target.kind].body.speed);
  return kind.sight.track || moved <= square(unnoticed_move + 1.5F * speed * interval);
}

/// From 0 to 1: of that actor; or, if it is null, of the one that it is most aware of.
inline float awareness_of(const State& state, const Setup& setup, Slot slot, ActorId other) {
  const Senses& senses = senses_of(state, setup, slot);
  float most = 0;
  const auto offer = [&](ActorId who, float level) {
    if ((!other || who == other) && state.is_alive(who)) most = greater(level, most);
  };
  if (senses.notice > 0) {
    for (const Relation& row : relations_of(state, slot))
      offer(row.other, row.key == Relation::awareness ? row.value : 0);
    return most;
  }
  // Without `notice` it is at once aware of all that it senses, so its memory tells.
  for (const Contact& contact : state.contacts_of(slot)) {
    const float faded = setup.seconds(state.now() - contact.sensed_at) / greater(senses.fade, setup.dt);
    offer(contact.other, contact.visibility > 0 ? 1 : 1 - faded);
  }
  return most;
}

}  // namespace skulk
