// Measures where the tick's time goes, over the second that follows the shown moment.
#include "runtime/sim/profile.hpp"

#include "tools/common/world_access.hpp"
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

/// Times are in microseconds a tick.
struct PartTimes {
  Rounded<2> sense, think, arbitrate, plan, move, report;
  SKULK_MESSAGE(PartTimes, sense, think, arbitrate, plan, move, report)
};

struct KindProfile {
  std::uint32_t kind = 0;
  std::uint32_t actors = 0;  ///< At the shown moment.
  PartTimes times;
  SKULK_MESSAGE(KindProfile, kind, actors, times)
};

/// See `TickProfile`.
struct Profile {
  std::uint32_t tick = 0;  ///< Where it begins.
  std::uint32_t ticks = 0;
  PartTimes parts;
  Rounded<2> slowest;
  std::vector<KindProfile> kinds;  ///< Those that have actors, or have taken time.
  SKULK_MESSAGE(Profile, tick, ticks, parts, slowest, kinds)
};

constexpr float microseconds = 1e6F;

PartTimes in_microseconds(const StepTimes& times) {
  return {times.sense * microseconds, times.think * microseconds, times.arbitrate * microseconds,
          times.plan * microseconds,  times.move * microseconds,  times.report * microseconds};
}

Result<Profile> get_profile(Session& session, const Empty& /*request*/) {
  constexpr float most_seconds = 0.25F;
  if (session.shown() == nullptr) return no_world();
  const Pack pack = session.shown()->world().pack();
  const State state = tools::simulation_of(session.shown()->world()).state;
  const std::uint32_t tick = session.shown()->timeline().tick();

  const Unlocked unlocked(session);
  const TickProfile measured = profile_ticks(pack, state, pack.tick_rate(), most_seconds);
  Profile profile{tick, measured.ticks, in_microseconds(measured.parts), measured.slowest * microseconds};
  std::vector<std::uint32_t> counts(measured.kinds.size());
  for (const Slot slot : state.living) ++counts[state.identities[slot].kind];
  for (std::uint32_t kind = 0; kind < counts.size(); ++kind) {
    if (counts[kind] > 0 || measured.kinds[kind].think > 0)
      profile.kinds.push_back({kind, counts[kind], in_microseconds(measured.kinds[kind])});
  }
  return profile;
}

}  // namespace

std::vector<Route> profile_routes() { return {route("profile", get_profile)}; }

}  // namespace skulk::server
