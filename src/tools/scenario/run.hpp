// Runs scenario tests.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "author/scene/scenario.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

/// An expectation that did not hold, or a step of the script that could not be done.
struct Unmet {
  brain::Source source;
  std::uint32_t tick = 0;
  std::string expected;
  std::string instead;
  std::vector<std::string> near_misses;  ///< The last events of the expected type, a line each.
  std::vector<std::string> context;      ///< What the actors were doing, a line each.
  std::vector<ActorId> actors;
};

struct Verdict {
  std::vector<std::uint64_t> failed_seeds;
  std::vector<Unmet> unmet;  ///< With the first of those seeds, earliest first.
  std::uint32_t seeds = 0;   ///< How many were run.

  bool passed() const { return failed_seeds.empty(); }
};

struct ScenarioOptions {
  std::optional<std::uint64_t> seed;     ///< In place of the test's own first seed.
  std::optional<std::uint32_t> seeds;    ///< In place of its own number of seeds.
  std::function<void(double)> progress;  ///< From 0 to 1, on every tick. May be empty, and may throw to stop the run.
};

/// A test that is run a tick at a time. The scenario must have a pack, and must outlive it.
class ScenarioRun {
 public:
  explicit ScenarioRun(const scene::Scenario& scenario, const ScenarioOptions& options = {});
  ~ScenarioRun();

  /// Does nothing, and returns false, once all its seeds have run.
  bool step();
  /// From 0 to 1.
  double progress() const;
  const Verdict& verdict() const { return verdict_; }

 private:
  class Seed;

  void end_seed(std::vector<Unmet> unmet);

  const scene::Scenario& scenario_;
  std::uint64_t first_seed_;
  std::uint32_t seeds_done_ = 0;
  std::unique_ptr<Seed> seed_;
  Verdict verdict_;
};

/// The scenario must have a pack.
Verdict run_scenario(const scene::Scenario& scenario, const ScenarioOptions& options = {});

/// Runs the script again up to a tick, such as that of a failure, without checking expectations. `watch` sees the world
/// before the first step and after each, and so can draw trails or start a recording.
Result<World> replay_scenario(const scene::Scenario& scenario, std::uint64_t seed, std::uint32_t ticks,
                              const std::function<void(World&)>& watch);

}  // namespace skulk::tools
