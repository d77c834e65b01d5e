#include "senses/sight.hpp"

#include <algorithm>

#include "base/prefetch.hpp"
#include "base/trig.hpp"
#include "senses/memory.hpp"

namespace skulk::senses {
namespace {

constexpr float eye_level = 0.92F;

float kept_range(float range) { return range + 0.15F + range * 0.02F; }

float height_of(const State& state, const Setup& setup, Slot slot) {
  return setup.flat ? 0 : setup.kinds[state.body(slot).kind].body.height * state.identities[slot].scale;
}

/// Calls `visit` with the middle and sides of a body and, on a 3D level, its head and shins, until it returns false.
template <class Visit>
void for_body_points(bool flat, Point eye, Point feet, float radius, float height, Visit&& visit) {
  const Vec2 middle = feet.ground();
  const Vec2 side = perpendicular(unit_or(middle - eye.ground(), {1, 0})) * (0.75F * radius);
  const float chest = feet.h + 0.6F * height;
  const Point points[] = {lifted(middle, chest), lifted(middle + side, chest), lifted(middle - side, chest),
                          lifted(middle, feet.h + 0.95F * height), lifted(middle, feet.h + 0.25F * height)};
  for (const Point point : std::span(points).first(flat ? 3 : 5)) {
    if (!visit(point)) return;
  }
}

bool is_seen(const State& state, Slot observer, Slot other) {
  const Extent extent = state.senses[observer].contacts;
  const Contact* first = state.contacts.data() + extent.begin;
  const Contact* found = std::partition_point(first, first + extent.count,
                                              [other](const Contact& contact) { return contact.other.index < other; });
  return found != first + extent.count && found->other.index == other && found->visibility > 0;
}

void glimpse_all(const State& state, const Setup& setup, const TeamIndex& teams, Slot slot, Looks& looks) {
  const Kind& kind = setup.kinds[state.body(slot).kind];
  const std::size_t first = looks.glimpses.size();
  const auto consider = [&](Slot other) {
    if (other == slot) return;
    const View view = view_of(state, setup, slot, state.body(other).position, height_of(state, setup, other),
                              is_seen(state, slot, other));
    if (view == View::inside) looks.glimpses.push_back({slot, other});
  };
  teams.near(kind.hostile_teams, state.body(slot).position.ground(), kept_range(kind.sight.range), consider);
  const Senses& senses = state.senses[slot];
  if (senses.by_hand != 0 && state.is_alive(senses.target) && !is_hostile(state, setup, slot, senses.target.index)) {
    consider(senses.target.index);
  }
  if (looks.glimpses.size() == first) return;

  const std::span<Glimpse> own = std::span(looks.glimpses).subspan(first);
  std::sort(own.begin(), own.end(), [](const Glimpse& a, const Glimpse& b) { return a.other < b.other; });
  if (kind.sight.through_walls) return;
  const Point eye = eye_of(state, setup, slot);
  for (Glimpse& glimpse : own) {
    const Body& body = state.body(glimpse.other);
    for_body_points(setup.flat, eye, body.position, body.radius, height_of(state, setup, glimpse.other), [&](Point to) {
      looks.rays.push_back({eye, to});
      ++glimpse.rays;
      return true;
    });
  }
}

/// Merges what one observer sees now into what it knew.
class Recollection {
 public:
  Recollection(State& state, const Setup& setup, Slot slot, std::vector<Contact>& merged, Outbox& outbox)
      : state_(state), setup_(setup), slot_(slot), known_(state.contacts_of(slot)), merged_(merged), outbox_(outbox) {
    merged_.clear();
  }

  /// To be called in the order of the others' slots.
  void see(Slot other, float visibility) {
    pass_over_those_before(other);
    Contact contact{.other = state_.id(other)};
    if (!known_.empty() && known_.front().other.index == other) {
      if (known_.front().other == contact.other) contact = known_.front();
      known_ = known_.subspan(1);
    }
    if (contact.visibility <= 0) report(EventType::seen, contact.other);
    contact.at = state_.body(other).position;
    contact.sensed_at = state_.now();
    contact.visibility = visibility;
    merged_.push_back(contact);
  }

  void finish() {
    pass_over_those_before(none);
    choose_target(state_, setup_, slot_, merged_);
    Extent& extent = state_.senses[slot_].contacts;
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
      const bool remembered = state_.now() < later(contact.sensed_at, kind.memory_ticks);
      if (remembered || contact.heard_until >= state_.now()) merged_.push_back(contact);
    }
  }

  void report(EventType type, ActorId other) {
    if (!is_hostile(state_, setup_, slot_, other.index)) return;
    outbox_.notes.push_back({.type = type, .actor = state_.id(slot_), .other = other});
  }

  State& state_;
  const Setup& setup_;
  Slot slot_;
  std::span<const Contact> known_;
  std::vector<Contact>& merged_;
  Outbox& outbox_;
};

}  // namespace

Point eye_of(const State& state, const Setup& setup, Slot slot) {
  const Point feet = state.body(slot).position;
  return lifted(feet.ground(), feet.h + eye_level * height_of(state, setup, slot));
}

bool is_in_the_open(const State& state, const Setup& setup, const Occluders& occluders, Point eye, Point feet,
                    float radius, float height) {
  bool open = false;
  for_body_points(setup.flat, eye, feet, radius, setup.flat ? 0 : height, [&](Point to) {
    open = occluders.is_clear(eye, to, state.gates_open);
    return !open;
  });
  return open;
}

View view_of(const State& state, const Setup& setup, Slot observer, Point feet, float height, bool already_seen) {
  const Body& body = state.body(observer);
  const Kind& kind = setup.kinds[body.kind];
  if (kind.sight.range <= 0) return View::blind;
  const float range = already_seen ? kept_range(kind.sight.range) : kind.sight.range;
  if (distance_squared(body.position, feet) > range * range) return View::out_of_range;

  const float cosine = already_seen ? kind.kept_arc_cosine : kind.arc_cosine;
  if (cosine <= -1) return View::inside;
  const Vec2 offset = feet.ground() - body.position.ground();
  const float ahead = dot(offset, body.facing);
  const Senses& senses = state.senses[observer];
  if (senses.cone == 0 || setup.flat) return ahead >= cosine * length(offset) ? View::inside : View::outside_arc;

  const Vec2 tilt = direction_of(senses.pitch);
  const float eye = eye_of(state, setup, observer).h;
  for (const float level : {0.1F, 0.5F, 0.95F}) {
    const float rise = feet.h + level * height - eye;
    if (ahead * tilt.x + rise * tilt.y >= cosine * std::sqrt(length_squared(offset) + rise * rise)) return View::inside;
  }
  return View::outside_arc;
}

std::uint32_t teams_looked_for(const State& state, const Setup& setup) {
  std::uint32_t teams = 0;
  for (std::size_t kind = 0; kind < setup.kinds.size(); ++kind) {
    if (setup.kinds[kind].sight.range > 0 && state.pools[kind].in_use > 0) teams |= setup.kinds[kind].hostile_teams;
  }
  return teams;
}

void begin_looks(const State& state, const Setup& setup, const TeamIndex& teams, Slot begin, Slot end, Looks& looks) {
  looks.observers.clear();
  looks.glimpses.clear();
  looks.rays.clear();
  looks.due.clear();
  const Tick now = state.now();
  for (Slot slot = begin; slot < end; ++slot) {
    if (state.clocks[slot].beat_at > now) continue;
    looks.due.push_back(slot);
    prefetch(&state.body(slot));
  }
  for (const Slot slot : looks.due) {
    const std::size_t glimpsed = looks.glimpses.size();
    if (setup.kinds[state.body(slot).kind].sight.range > 0) glimpse_all(state, setup, teams, slot, looks);
    const Senses& senses = state.senses[slot];
    if (looks.glimpses.size() > glimpsed || senses.contacts.count > 0 || senses.target) looks.observers.push_back(slot);
  }
  looks.clear.resize(looks.rays.size());
}

void answer_looks(const State& state, const Occluders& occluders, Looks& looks) {
  for (std::size_t i = 0; i < looks.rays.size(); ++i) {
    looks.clear[i] = occluders.is_clear(looks.rays[i].from, looks.rays[i].to, state.gates_open) ? 1 : 0;
  }
}

void end_looks(State& state, const Setup& setup, Looks& looks, Outbox& outbox) {
  auto glimpse = looks.glimpses.begin();
  auto answer = looks.clear.begin();
  for (const Slot slot : looks.observers) {
    Recollection recollection(state, setup, slot, looks.merged, outbox);
    for (; glimpse != looks.glimpses.end() && glimpse->observer == slot; ++glimpse) {
      const auto open = static_cast<float>(std::count(answer, answer + glimpse->rays, 1));
      answer += glimpse->rays;
      if (glimpse->rays == 0) {
        recollection.see(glimpse->other, 1);
      } else if (open > 0) {
        recollection.see(glimpse->other, open / static_cast<float>(glimpse->rays));
      }
    }
    recollection.finish();
  }
}

}  // namespace skulk::senses
