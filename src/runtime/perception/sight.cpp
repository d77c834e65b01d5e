#include "runtime/perception/sight.hpp"

#include <algorithm>
#include <bit>

#include "runtime/base/assert.hpp"
#include "runtime/base/prefetch.hpp"
#include "runtime/base/trig.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/state/relations.hpp"

namespace skulk::perception {
namespace {

constexpr float eye_level = 0.92F;

float kept_range(float range) { return range + 0.15F + range * 0.02F; }

View view_in(const Cone& cone, const State& state, const Setup& setup, Slot observer, Point feet, float height,
             bool already_seen) {
  const Body& body = state.body(observer);
  const float range = already_seen ? kept_range(cone.range) : cone.range;
  if (distance_squared(body.position, feet) > range * range) return View::out_of_range;

  const float cosine = already_seen ? cone.kept_cosine : cone.cosine;
  if (cosine <= -1) return View::inside;
  const Vec2 offset = feet.ground() - body.position.ground();
  const float ahead = dot(offset, body.facing);
  const Perception& perception = state.perceptions[observer];
  if (perception.cone == 0 || setup.flat) return ahead >= cosine * length(offset) ? View::inside : View::outside_arc;

  const Vec2 tilt = direction_of(perception.pitch);
  const float eye = eye_of(state, setup, observer).h;
  for (const float level : {0.1F, 0.5F, 0.95F}) {
    const float rise = feet.h + level * height - eye;
    if (ahead * tilt.x + rise * tilt.y >= cosine * std::sqrt(length_squared(offset) + rise * rise)) return View::inside;
  }
  return View::outside_arc;
}

void aim_rays(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot, SightBatch& batch) {
  const Kind& kind = setup.kinds[state.body(slot).kind];
  const std::size_t first = batch.candidates.size();
  find_sight_candidates(state, setup, teams, slot, batch.candidates);
  const std::size_t hostile = batch.candidates.size() - first;
  if (!kind.noticed_sets.empty()) find_things_to_notice(state, setup, teams, slot, batch.candidates);
  if (batch.candidates.size() == first) return;

  const std::span<SightCandidate> own = std::span(batch.candidates).subspan(first);
  std::ranges::sort(own.first(hostile), {}, &SightCandidate::other);
  if (kind.sight.through_walls) return;
  const Point eye = eye_of(state, setup, slot);
  const bool is_crowd = hostile > attention_of(state, kind, slot);
  for (SightCandidate& each : own) {
    if (each.is_trusted) continue;
    for_body_points(setup.flat, eye, silhouette_of(state, setup, each.other), [&](Point to) {
      batch.rays.push_back({eye, to});
      ++each.rays;
      // One of a crowd is seen by its middle.
      return !is_crowd || each.rank < 0;
    });
  }
}

/// For the observers after the first of `due`. Their contacts say whose rows they will read, and so must come first.
void fetch_ahead(const State& state, std::span<const Slot> due) {
  const auto contacts_of = [&](std::size_t ahead) {
    const Extent extent = ahead < due.size() ? state.perceptions[due[ahead]].contacts : Extent{};
    return std::span(state.contacts).subspan(extent.begin, extent.count);
  };
  for (const Contact& contact : contacts_of(2)) prefetch(&contact);
  for (const Contact& contact : contacts_of(1)) {
    const BodyIndex other = state.body_index_of(contact.other);
    if (other == no_body) continue;
    prefetch(&state.identities[contact.other.index]);
    prefetch(&state.bodies[other]);
  }
}

/// A key that sorts by rank, and then by slot.
std::uint64_t order_of(const SightCandidate& candidate) {
  return std::uint64_t{std::bit_cast<std::uint32_t>(candidate.rank)} << 32 | candidate.other;
}

/// The key beyond which so many come before.
std::uint64_t cut_off(Vector<std::uint64_t>& keys, std::size_t kept) {
  if (keys.size() <= kept) return ~std::uint64_t{0};
  std::nth_element(keys.begin(), keys.begin() + static_cast<std::ptrdiff_t>(kept), keys.end());
  return keys[kept];
}

/// Merges what one observer sees now into what it knew.
class MemoryMerge {
 public:
  MemoryMerge(State& state, const Setup& setup, Slot slot, Vector<Contact>& merged, Outbox& outbox)
      : state_(state), setup_(setup), slot_(slot), known_(state.contacts_of(slot)), merged_(merged), outbox_(outbox) {
    merged_.clear();
  }

  /// To be called in the order of the others' slots.
  void see(Slot other, float visibility) {
    SKULK_ASSERT(merged_.empty() || merged_.back().other.index <= other);
    pass_over_those_before(other);
    const ActorId id = state_.id(other);
    Contact& contact = merged_.emplace_back();
    if (!known_.empty() && known_.front().other.index == other) {
      if (known_.front().other == id) contact = known_.front();
      known_ = known_.subspan(1);
    }
    contact.other = id;
    if (contact.visibility <= 0) report(EventType::seen, contact.other);
    contact.at = state_.body(other).position;
    contact.sensed_at = state_.now();
    contact.visibility = visibility;
  }

  /// `room` is for how many more its attention has room, of those that it only remembers.
  void finish(std::size_t room, Vector<std::uint64_t>& keys) {
    pass_over_those_before(none);
    if (merged_.size() > room) forget_oldest(room, keys);
    choose_target({state_, slot_}, setup_, merged_);
    Extent& extent = state_.perceptions[slot_].contacts;
    const auto count = static_cast<std::uint32_t>(merged_.size());
    if (count <= extent.capacity) {
      std::copy(merged_.begin(), merged_.end(), state_.contacts.begin() + extent.begin);
      extent.count = count;
    } else {
      outbox_.contacts.insert(outbox_.contacts.end(), merged_.begin(), merged_.end());
      outbox_.requests.push_back({.type = Request::Type::contacts, .slot = slot_, .word = count});
    }
  }

 private:
  void forget_oldest(std::size_t room, Vector<std::uint64_t>& keys) {
    const auto key_of = [this](const Contact& contact) {
      const bool stays = contact.visibility > 0 || contact.other == state_.perceptions[slot_].target ||
                         always_attended(state_, setup_, contact.other.index);
      return stays ? 0 : std::uint64_t{never - contact.sensed_at} << 32 | contact.other.index;
    };
    keys.clear();
    for (const Contact& contact : merged_) {
      if (const std::uint64_t key = key_of(contact); key != 0) keys.push_back(key);
    }
    if (keys.size() <= room) return;
    std::erase_if(merged_, [&, end = cut_off(keys, room)](const Contact& contact) { return key_of(contact) >= end; });
  }

  void pass_over_those_before(Slot other) {
    const Kind& kind = setup_.kinds[state_.body(slot_).kind];
    for (; !known_.empty() && known_.front().other.index < other; known_ = known_.subspan(1)) {
      Contact contact = known_.front();
      if (!state_.is_alive(contact.other)) continue;
      if (contact.visibility > 0) {
        report(EventType::lost, contact.other);
        contact.visibility = 0;
        contact.sensed_at = state_.now();
      }
      if (kind.sight.track) contact.at = state_.body(contact.other.index).position;
      const bool remembered = state_.now() < later(contact.sensed_at, senses_of(state_, kind, slot_).memory_ticks);
      if (remembered || contact.heard_until >= state_.now()) merged_.push_back(contact);
    }
  }

  void report(EventType type, ActorId other) {
    if (!is_hostile(state_, setup_, slot_, other.index)) return;
    outbox_.pending_events.push_back({.type = type, .actor = state_.id(slot_), .other = other});
  }

  State& state_;
  const Setup& setup_;
  Slot slot_;
  std::span<const Contact> known_;
  Vector<Contact>& merged_;
  Outbox& outbox_;
};

}  // namespace

Point eye_of(const State& state, const Setup& setup, Slot slot) {
  const Point feet = state.body(slot).position;
  return lifted(feet.ground(), feet.h + eye_level * height_of(state, setup, slot));
}

View view_of(const State& state, const Setup& setup, Slot observer, Point feet, float height, bool already_seen) {
  const Kind& kind = setup.kinds[state.body(observer).kind];
  const Cone& whole = senses_of(state, kind, observer).view;
  if (whole.range <= 0) return View::blind;
  const View view = view_in(whole, state, setup, observer, feet, height, already_seen);
  if (view != View::inside || !kind.is_graded) return view;
  return best_cone(state, setup, observer, feet, height, already_seen) != none ? View::inside : View::outside_arc;
}

std::uint32_t best_cone(const State& state, const Setup& setup, Slot observer, Point feet, float height,
                        bool already_seen) {
  const std::span<const Cone> cones = cones_of(state, setup, observer);
  std::uint32_t best = none;
  for (std::uint32_t i = 0; i < cones.size(); ++i) {
    if (best != none && cones[i].gain <= cones[best].gain) continue;
    if (view_in(cones[i], state, setup, observer, feet, height, already_seen) == View::inside) best = i;
  }
  return best;
}

std::uint32_t teams_looked_for(const State& state, const Setup& setup) {
  std::uint32_t teams = 0;
  for (std::size_t kind = 0; kind < setup.kinds.size(); ++kind) {
    if (setup.kinds[kind].sight.range > 0 && state.pools[kind].in_use > 0)
      teams |= setup.kinds[kind].hostile_teams | setup.kinds[kind].noticed_teams;
  }
  return teams;
}

void cast_sight_rays(const State& state, const Setup& setup, const TeamIndex& teams, Slot begin, Slot end,
                     SightBatch& batch) {
  batch.observers.clear();
  batch.candidates.clear();
  batch.rays.clear();
  batch.due.clear();
  const Tick now = state.now();
  for (Slot slot = begin; slot < end; ++slot) {
    if (state.clocks[slot].update_at > now) continue;
    batch.due.push_back(slot);
    prefetch(&state.body(slot));
    prefetch(&state.perceptions[slot].contacts);
    prefetch(&state.perceptions[slot].target);
  }
  for (std::span<const Slot> due = batch.due; !due.empty(); due = due.subspan(1)) {
    const Slot slot = due.front();
    if (state.perceptions[slot].contacts.count > 0) fetch_ahead(state, due);
    const std::size_t before = batch.candidates.size();
    if (setup.kinds[state.body(slot).kind].sight.range > 0) aim_rays(state, setup, teams, slot, batch);
    const Perception& perception = state.perceptions[slot];
    if (batch.candidates.size() > before || perception.contacts.count > 0 || perception.target ||
        (setup.has_relations && state.relation_extent(slot).count > 0))
      batch.observers.push_back(slot);
  }
  batch.clear.resize(batch.rays.size());
}

void answer_sight_rays(const State& state, const LiveOccluders& occluders, SightBatch& batch) {
  for (std::size_t i = 0; i < batch.rays.size(); ++i) {
    batch.clear[i] = occluders.is_clear(batch.rays[i].from, batch.rays[i].to, state.gates_open) ? 1 : 0;
  }
}

void apply_sight(State& state, const Setup& setup, const SightGain& gain, SightBatch& batch, Outbox& outbox) {
  SKULK_ASSERT(batch.clear.size() == batch.rays.size());
  std::span<SightCandidate> candidates = batch.candidates;
  const std::uint8_t* answers = batch.clear.data();
  for (const Slot slot : batch.observers) {
    const Kind& kind = setup.kinds[state.body(slot).kind];
    std::size_t count = 0;
    for (; count < candidates.size() && candidates[count].observer == slot; ++count) {
      SightCandidate& each = candidates[count];
      const auto open = static_cast<float>(std::count(answers, answers + each.rays, 1));
      answers += each.rays;
      each.visibility = each.rays > 0 ? open / static_cast<float>(each.rays) : 1;
    }
    const std::span<SightCandidate> own = candidates.first(count);
    candidates = candidates.subspan(count);
    if (kind.is_graded || !kind.noticed_sets.empty()) update_awareness({state, slot}, setup, gain, own, outbox);

    const auto is_seen = [](const SightCandidate& each) { return each.visibility > 0 && !each.is_to_notice; };
    batch.order.clear();
    for (const SightCandidate& each : own) {
      if (is_seen(each) && each.rank >= 0) batch.order.push_back(order_of(each));
    }
    const std::size_t attention = attention_of(state, kind, slot);
    const std::size_t room = attention - std::min(batch.order.size(), attention);
    const std::uint64_t end = cut_off(batch.order, attention);
    MemoryMerge merge(state, setup, slot, batch.merged, outbox);
    for (const SightCandidate& each : own) {
      if (is_seen(each) && (each.rank < 0 || order_of(each) < end)) merge.see(each.other, each.visibility);
    }
    merge.finish(room, batch.order);
    if (kind.is_graded) follow_glimpse({state, slot}, setup);
  }
}

bool is_watched(const State& state, const Setup& setup, const LiveOccluders& occluders, TeamIndex& teams, Slot slot) {
  if (state.perceptions[slot].watchers > 0) return true;
  if (!state.is_alive(state.id(slot)) || always_attended(state, setup, slot)) return false;
  const Body& body = state.body(slot);
  const Kind& own = setup.kinds[body.kind];
  const float height = height_of(state, setup, slot);
  bool is_seen = false;
  teams.prepare_for_query(state, setup, own.watcher_teams);
  teams.near(own.watcher_teams, body.position.ground(), own.watcher_range, [&](const TeamIndex::Member& member) {
    const Kind& kind = setup.kinds[state.body(member.slot).kind];
    is_seen = is_seen ||
              (state.perceptions[member.slot].contacts.count >= attention_of(state, kind, member.slot) &&
               kind.sight.notice == 0 && is_hostile(state, setup, member.slot, slot) &&
               view_of(state, setup, member.slot, body.position, height, false) == View::inside &&
               (kind.sight.through_walls || is_in_the_open(state, setup, occluders, eye_of(state, setup, member.slot),
                                                           {body.position, body.radius, height})));
  });
  return is_seen;
}

}  // namespace skulk::perception
