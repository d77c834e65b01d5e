#include "tools/scenario/run.hpp"

#include <algorithm>

#include "tools/common/host_physics.hpp"
#include "tools/scenario/expectation_checker.hpp"
#include "tools/scenario/script.hpp"

namespace skulk::tools {
namespace {

Result<World> create_world(const scene::Scenario& scenario, std::uint64_t seed) {
  WorldDef def;
  def.seed = seed;
  def.stand_ins = true;
  return World::create(*scenario.pack, def);
}

Unmet not_running(const scene::Scenario& scenario, std::uint32_t tick, const Error& error) {
  return {scenario.source, tick, "the scene runs", error.message};
}

std::vector<Unmet> run_seed(const scene::Scenario& scenario, std::uint64_t seed,
                            const std::function<void(double)>& progress) {
  Result<World> world = create_world(scenario, seed);
  if (!world) return {not_running(scenario, 0, world.error())};
  Observer observer(*world);
  std::vector<ExpectationChecker> checkers;
  checkers.reserve(scenario.expectations.size());
  for (const scene::Expectation& expectation : scenario.expectations) checkers.emplace_back(expectation, observer);
  const std::uint32_t ticks = std::max(1U, ticks_in(scenario.seconds, *scenario.pack));
  std::optional<Unmet> broken;
  while (world->tick() < ticks && !broken) {
    broken = run_script(scenario.script, *world);
    if (broken) break;
    if (const Status status = step_as_host(*world); !status)
      broken = not_running(scenario, world->tick(), status.error());
    check_step(observer, checkers);
    progress(static_cast<double>(world->tick()) / ticks);
  }
  std::vector<Unmet> unmet;
  for (ExpectationChecker& checker : checkers) {
    if (!broken) checker.on_end();
    if (checker.unmet()) unmet.push_back(*checker.unmet());
  }
  if (broken) unmet.push_back(*broken);
  std::stable_sort(unmet.begin(), unmet.end(), [](const Unmet& a, const Unmet& b) { return a.tick < b.tick; });
  return unmet;
}

}  // namespace

Verdict run_scenario(const scene::Scenario& scenario, const ScenarioOptions& options) {
  Verdict verdict;
  verdict.seeds = options.seeds.value_or(options.seed ? 1 : scenario.seeds);
  for (std::uint32_t i = 0; i < verdict.seeds; ++i) {
    const std::uint64_t seed = options.seed.value_or(scenario.first_seed) + i;
    std::vector<Unmet> unmet = run_seed(scenario, seed, [&](double done) {
      if (options.progress) options.progress((i + done) / verdict.seeds);
    });
    if (unmet.empty()) continue;
    if (verdict.passed()) verdict.unmet = std::move(unmet);
    verdict.failed_seeds.push_back(seed);
  }
  return verdict;
}

Result<World> replay_scenario(const scene::Scenario& scenario, std::uint64_t seed, std::uint32_t ticks,
                              const std::function<void(World&)>& watch) {
  Result<World> world = create_world(scenario, seed);
  if (!world) return world;
  watch(*world);
  while (world->tick() < ticks && !run_script(scenario.script, *world)) {
    if (const Status status = step_as_host(*world); !status) return status.error();
    watch(*world);
  }
  return world;
}

}  // namespace skulk::tools
