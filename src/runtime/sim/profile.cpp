#include "runtime/sim/profile.hpp"

#include <array>

#include "runtime/sim/simulation.hpp"

namespace skulk {
namespace {

constexpr std::array timed_parts{&StepTimes::sense, &StepTimes::think, &StepTimes::arbitrate,
                                 &StepTimes::plan,  &StepTimes::move,  &StepTimes::report};

std::unique_ptr<Simulation> copy_to_profile(const Pack& pack, const State& state) {
  auto copy = std::make_unique<Simulation>(pack, Workers());
  copy->state = state;
  copy->rebuild();
  copy->reserve(state.slot_count());
  // The first tick builds what a running world has kept, such as the scratch memory of searches.
  copy->step();
  return copy;
}

void divide_times(StepTimes& times, std::uint32_t ticks) {
  for (const auto part : timed_parts) times.*part /= static_cast<float>(ticks);
}

}  // namespace

TickProfile profile_ticks(const Pack& pack, const State& state, std::uint32_t ticks, float most_seconds) {
  const FloatMode mode;
  TickProfile profile;
  std::unique_ptr<Simulation> copy = copy_to_profile(pack, state);
  for (float spent = 0; profile.ticks == 0 || (profile.ticks < ticks && spent < most_seconds); ++profile.ticks) {
    copy->step();
    float whole = 0;
    for (const auto part : timed_parts) {
      profile.parts.*part += copy->times.*part;
      whole += copy->times.*part;
    }
    profile.slowest = greater(profile.slowest, whole);
    spent += whole;
  }

  copy = copy_to_profile(pack, state);
  profile.kinds.resize(copy->setup.kinds.size());
  copy->kind_times = profile.kinds;
  for (std::uint32_t i = 0; i < profile.ticks; ++i) copy->step();

  divide_times(profile.parts, profile.ticks);
  for (StepTimes& kind : profile.kinds) divide_times(kind, profile.ticks);
  return profile;
}

}  // namespace skulk
