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

}  // namespace

class ScenarioRun::Seed {
 public:
  Seed(const scene::Scenario& scenario, World world)
      : scenario_(scenario),
        world_(std::move(world)),
        observer_(world_),
        ticks_(std::max(1U, ticks_in(scenario.seconds, *scenario.pack))) {
    checkers_.reserve(scenario.expectations.size());
    for (const scene::Expectation& expectation : scenario.expectations) checkers_.emplace_back(expectation, observer_);
  }

  bool is_over() const { return world_.tick() >= ticks_ || broken_; }
  double progress() const { return static_cast<double>(world_.tick()) / ticks_; }

  void step() {
    broken_ = run_script(scenario_.script, world_);
    if (broken_) return;
    if (const Status status = step_as_host(world_); !status)
      broken_ = not_running(scenario_, world_.tick(), status.error());
    check_step(observer_, checkers_);
  }

  std::vector<Unmet> finish() {
    std::vector<Unmet> unmet;
    for (ExpectationChecker& checker : checkers_) {
      if (!broken_) checker.on_end();
      if (checker.unmet()) unmet.push_back(*checker.unmet());
    }
    if (broken_) unmet.push_back(*broken_);
    std::stable_sort(unmet.begin(), unmet.end(), [](const Unmet& a, const Unmet& b) { return a.tick < b.tick; });
    return unmet;
  }

 private:
  const scene::Scenario& scenario_;
  World world_;
  Observer observer_;
  std::uint32_t ticks_;
  std::vector<ExpectationChecker> checkers_;
  std::optional<Unmet> broken_;
};

ScenarioRun::ScenarioRun(const scene::Scenario& scenario, const ScenarioOptions& options)
    : scenario_(scenario), first_seed_(options.seed.value_or(scenario.first_seed)) {
  verdict_.seeds = options.seeds.value_or(options.seed ? 1 : scenario.seeds);
}

ScenarioRun::~ScenarioRun() = default;

bool ScenarioRun::step() {
  if (seeds_done_ == verdict_.seeds) return false;
  if (seed_) {
    seed_->step();
    if (seed_->is_over()) end_seed(seed_->finish());
  } else if (Result<World> world = create_world(scenario_, first_seed_ + seeds_done_)) {
    seed_ = std::make_unique<Seed>(scenario_, *std::move(world));
  } else {
    end_seed({not_running(scenario_, 0, world.error())});
  }
  return true;
}

double ScenarioRun::progress() const { return (seeds_done_ + (seed_ ? seed_->progress() : 0)) / verdict_.seeds; }

void ScenarioRun::end_seed(std::vector<Unmet> unmet) {
  const std::uint64_t seed = first_seed_ + seeds_done_++;
  seed_.reset();
  if (unmet.empty()) return;
  if (verdict_.passed()) verdict_.unmet = std::move(unmet);
  verdict_.failed_seeds.push_back(seed);
}

Verdict run_scenario(const scene::Scenario& scenario, const ScenarioOptions& options) {
  ScenarioRun run(scenario, options);
  while (run.step()) {
    if (options.progress) options.progress(run.progress());
  }
  return run.verdict();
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
