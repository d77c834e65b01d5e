// Where a projectile meets a body.
#pragma once

#include <optional>

#include "runtime/motion/crowd.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/state/combat_rows.hpp"

namespace skulk::actions {

/// Whether a strike of that kind harms an actor at whom it was not aimed.
inline bool harms(const Kind& attacker, const StrikeDef& strike, const Kind& victim) {
  return strike.friendly_fire || (attacker.hostile_teams >> victim.team_index & 1) != 0;
}

inline bool harms(const State& state, const Setup& setup, const Projectile& projectile, Slot slot) {
  const Kind& kind = setup.kinds[projectile.kind];
  return state.id(slot) != projectile.owner &&
         (state.id(slot) == projectile.aimed_at ||
          harms(kind, kind.strikes[projectile.strike], setup.kinds[state.identities[slot].kind]));
}

/// Whether a projectile is neither over nor under a body, somewhere between so many metres on.
inline bool is_level_with(const State& state, const Setup& setup, const Projectile& projectile, Slot slot, float feet,
                          float near, float far) {
  if (setup.flat && projectile.gravity == 0) return true;
  const Identity& identity = state.identities[slot];
  const float head = feet + setup.kinds[identity.kind].body.height * identity.scale;
  const float first = projectile.after(near).h;
  const float last = projectile.after(far).h;
  return lesser(first, last) <= head + projectile.radius && greater(first, last) >= feet - projectile.radius;
}

struct Meeting {
  Slot slot = none;
  float metres = 0;
};

/// Makes `meeting` that with this body, if the projectile gets there first and `counts(slot, is_ahead)`.
template <class GetSlot, class Counts>
void meet(const State& state, const Setup& setup, const Projectile& projectile, Point feet, float radius,
          const GetSlot& get_slot, const Counts& counts, Meeting& meeting) {
  const Vec2 offset = feet.ground() - projectile.at.ground();
  const float depth = square(radius + projectile.radius) - square(cross(offset, projectile.way));
  if (depth <= 0) return;
  const float ahead = dot(offset, projectile.way);
  const float half_chord = std::sqrt(depth);
  const float near = greater(ahead - half_chord, 0);
  if (ahead + half_chord < 0 || near > meeting.metres) return;
  const Slot slot = get_slot();
  if ((near == meeting.metres && slot > meeting.slot) || state.id(slot) == projectile.owner) return;
  if (is_level_with(state, setup, projectile, slot, feet.h, near, lesser(ahead + half_chord, meeting.metres)) &&
      counts(slot, ahead > 0))
    meeting = {slot, near};
}

/// The first solid body within `metres` for which `counts(slot, is_ahead)`, its owner aside.
template <class Counts>
Meeting first_body(const State& state, const Setup& setup, const motion::Crowd& crowd, const Projectile& projectile,
                   float metres, const Counts& counts) {
  Meeting meeting{none, metres};
  // A long way is searched in pieces, which keeps each box of cells narrow.
  const float piece = greater(4, metres / 64);
  for (int i = 0; i == 0 || static_cast<float>(i) * piece < meeting.metres; ++i) {
    const float begin = static_cast<float>(i) * piece;
    const float half = 0.5F * lesser(piece, meeting.metres - begin);
    const Vec2 middle = projectile.at.ground() + projectile.way * (begin + half);
    const float reach = half + projectile.radius + 0.01F;
    crowd.runs(middle, reach, [&](std::uint32_t first, std::uint32_t end) {
      for (const motion::Proxy& proxy : std::span(crowd.proxies() + first, end - first)) {
        if (length_squared(proxy.at - middle) > square(reach + proxy.radius) || proxy.is_disc()) continue;
        meet(
            state, setup, projectile, lifted(proxy.at, proxy.h), proxy.radius,
            [&] { return state.body_slots[proxy.who]; }, counts, meeting);
      }
    });
  }
  return meeting;
}

}  // namespace skulk::actions
