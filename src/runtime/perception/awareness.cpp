#include "runtime/perception/awareness.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/perception/memory.hpp"
#include "runtime/perception/sight.hpp"
#include "runtime/state/actor_set.hpp"
#include "runtime/state/stats.hpp"

namespace skulk::perception {
namespace {

float seconds_a_look(const Setup& setup, const Body& body) {
  const Kind& kind = setup.kinds[body.kind];
  const std::uint64_t slower = kind.has_lod() && body.detail == Body::Detail::far ? kind.lod.slower : 1;
  return static_cast<float>(kind.update_interval * slower) * setup.dt / 65536;
}

float cone_gain(const State& state, const Setup& setup, Slot slot, Slot other) {
  for (const bool with_margin : {false, true}) {
    const std::uint32_t cone =
        best_cone(state, setup, slot, state.body(other).position, height_of(state, setup, other), with_margin);
    if (cone != none) return cones_of(state, setup, slot)[cone].gain;
  }
  return 0;
}

const Relation* most_aware(const State& state, Slot slot) {
  const Relation* best = nullptr;
  for (const Relation& row : relations_of(state, slot)) {
    if (row.key == Relation::awareness && state.is_alive(row.other) && (best == nullptr || row.value > best->value))
      best = &row;
  }
  return best;
}

}  // namespace

void find_things_to_notice(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot,
                           Vector<SightCandidate>& candidates) {
  const Kind& kind = setup.kinds[state.body(slot).kind];
  const auto first = static_cast<std::ptrdiff_t>(candidates.size());
  for (const ActorSet set : kind.noticed_sets) {
    each_in_set(state, setup, teams, slot, set, senses_of(state, kind, slot).view.range, [&](Slot other, float away) {
      if (state.is_alive(state.id(other)) && is_hostile(state, setup, slot, other)) return;
      if (view_of(state, setup, slot, state.body(other).position, height_of(state, setup, other), false) ==
          View::inside)
        candidates.push_back({.observer = slot, .other = other, .rank = away, .is_to_notice = true});
    });
  }
  const auto key = [](const SightCandidate& each) { return std::tuple(each.rank, each.other); };
  std::sort(candidates.begin() + first, candidates.end(),
            [&](const auto& a, const auto& b) { return key(a) < key(b); });
  candidates.erase(std::unique(candidates.begin() + first, candidates.end(),
                               [](const auto& a, const auto& b) { return a.other == b.other; }),
                   candidates.end());

  const std::span<SightCandidate> found = std::span(candidates).subspan(static_cast<std::size_t>(first));
  const std::size_t most = senses_of(state, kind, slot).attention;
  if (found.size() <= 2 * most) return;
  const std::span<SightCandidate> rest = found.subspan(most);
  std::rotate(rest.begin(),
              rest.begin() + static_cast<std::ptrdiff_t>(mix(std::uint64_t{state.now()} << 32 | slot) % rest.size()),
              rest.end());
  candidates.resize(static_cast<std::size_t>(first) + 2 * most);
}

void update_awareness(ActorRows own, const Setup& setup, const SightGain& gain, std::span<SightCandidate> candidates,
                      Outbox& outbox) {
  const State& state = own.state();
  const Slot slot = own.slot();
  const Senses& senses = senses_of(state, setup, slot);
  const float seconds = seconds_a_look(setup, own.body());
  for (SightCandidate& each : candidates) {
    if (each.visibility <= 0) continue;
    const ActorId other = state.id(each.other);
    const float speed = cone_gain(state, setup, slot, each.other) * gain.gain(slot, each.other);
    if (!(speed > 0)) {
      each.visibility = 0;
    } else if (each.is_to_notice) {
      if (relation_value(state, slot, Relation::noticed, other) <= 0)
        outbox.pending_events.push_back({.type = EventType::noticed,
                                         .actor = state.id(slot),
                                         .other = other,
                                         .at = state.body(each.other).position});
      set_relation(own, outbox, Relation::noticed, other, greater(senses.memory, setup.dt));
    } else if (senses.notice > 0 && is_hostile(state, setup, slot, each.other)) {
      float level =
          relation_value(state, slot, Relation::awareness, other) + speed * each.visibility * seconds / senses.notice;
      // Ten tenths must make a whole.
      level = level < 0.9999F ? level : 1;
      set_relation(own, outbox, Relation::awareness, other, level);
      if (level < 1) each.visibility = 0;
    }
  }
  if (!setup.has_relations) return;
  drain_relations(own, Relation::awareness, seconds / greater(senses.fade, setup.dt));
  drain_relations(own, Relation::noticed, seconds);
}

void follow_glimpse(ActorRows own, const Setup& setup) {
  const State& state = own.state();
  Perception& perception = own.perception();
  const Relation* row = setup.kinds[own.body().kind].sight.notice > 0 ? most_aware(state, own.slot()) : nullptr;
  if (row == nullptr || row->set_at != state.now() || perception.tracks != 0) return;
  perception.last_known = state.body(row->other.index).position;
  perception.has_last_known = 1;
  for (Contact& contact : own.contacts()) {
    if (contact.other != row->other) continue;
    contact.at = perception.last_known;
    contact.sensed_at = state.now();
  }
}

bool has_glimpse(const State& state, const Setup& setup, Slot slot) {
  const Relation* row = most_aware(state, slot);
  return row != nullptr && setup.seconds(state.now() - row->set_at) <= 1.5F * seconds_a_look(setup, state.body(slot));
}

}  // namespace skulk::perception
