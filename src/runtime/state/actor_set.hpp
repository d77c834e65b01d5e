// The actors of a set, such as `allies`, that are near one actor.
#pragma once

#include <array>
#include <utility>

#include "runtime/base/prefetch.hpp"
#include "runtime/state/relations.hpp"
#include "runtime/state/stats.hpp"
#include "runtime/state/team_index.hpp"

namespace skulk {

/// The bits of the teams that a `TeamIndex` must have prepared to list that set for an actor of that kind.
inline std::uint32_t teams_of_set(const Setup& setup, const Kind& kind, ActorSet set) {
  switch (set.type) {
    case ActorSet::Type::allies: return 1U << kind.team_index;
    case ActorSet::Type::hostiles: return kind.hostile_teams;
    case ActorSet::Type::kind: return 1U << setup.kinds[set.index].team_index;
    case ActorSet::Type::team: return 1U << set.index;
    case ActorSet::Type::seen:
    case ActorSet::Type::noticed:
    case ActorSet::Type::dead:
    case ActorSet::Type::squad: break;
  }
  return 0;
}

/// What a radius comes to for an actor. Everyone is within the reach of one that has no body.
inline float reach_of(const State& state, const Setup& setup, Slot slot, float radius) {
  constexpr float everywhere = 8 * max_coordinate;
  return is_bodiless(state, setup, slot) ? everywhere : lesser(radius, everywhere);
}

/// Calls `visit(other, squared distance)` for each other actor of the set within `radius`, in no useful order.
template <class Visit>
void each_in_set(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot, ActorSet set, float radius,
                 Visit&& visit) {
  const Point at = state.body(slot).position;
  const auto offer = [&](Slot other) {
    const float away = distance_squared(at, state.body(other).position);
    if (other != slot && away <= radius * radius) visit(other, away);
  };
  const auto offer_member = [&](const TeamIndex::Member& member) {
    if (set.type == ActorSet::Type::kind && state.identities[member.slot].kind != set.index) return;
    if (!setup.flat) return offer(member.slot);
    if (member.slot != slot) visit(member.slot, length_squared(member.at - at.ground()));
  };
  if (set.type == ActorSet::Type::seen) {
    for (const Contact& contact : state.contacts_of(slot)) {
      if (contact.visibility > 0 && state.is_alive(contact.other)) offer(contact.other.index);
    }
  } else if (set.type == ActorSet::Type::noticed) {
    for (const Relation& row : relations_of(state, slot)) {
      if (row.key == Relation::noticed && state.exists(row.other)) offer(row.other.index);
    }
  } else if (set.type == ActorSet::Type::squad) {
    for (const Slot other : teams.squads().members(teams.squads().squad_of(slot))) {
      if (!is_bodiless(state, setup, other)) offer(other);
    }
  } else if (set.type == ActorSet::Type::dead) {
    teams.near_dead(at.ground(), radius, offer_member);
  } else {
    // A batch is sifted without a branch, which would be as good as random, and its rows are fetched meanwhile.
    std::array<const TeamIndex::Member*, 64> batch;
    std::size_t count = 0;
    const auto offer_batch = [&] {
      for (const TeamIndex::Member* member : std::span(batch).first(count)) prefetch(&state.identities[member->slot]);
      for (const TeamIndex::Member* member : std::span(batch).first(std::exchange(count, 0))) offer_member(*member);
    };
    const std::uint32_t bits = teams_of_set(setup, setup.kinds[state.body(slot).kind], set);
    teams.runs_near(bits, at.ground(), radius, [&](std::span<const TeamIndex::Member> members) {
      for (const TeamIndex::Member& member : members) {
        batch[count] = &member;
        count += static_cast<std::size_t>(length_squared(member.at - at.ground()) <= radius * radius);
        if (count == batch.size()) offer_batch();
      }
    });
    offer_batch();
  }
}

}  // namespace skulk
