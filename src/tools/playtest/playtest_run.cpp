#include "tools/playtest/playtest_run.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/common/host_physics.hpp"
#include "tools/common/world_access.hpp"
#include "tools/scenario/script.hpp"

namespace skulk::tools {

Result<World> PlaytestRun::create_world(const PlaytestPlan& plan, std::uint64_t seed, std::uint32_t run) {
  WorldDef def;
  def.seed = mix(mix(seed) + run);
  def.stand_ins = true;
  return World::create(*plan.playtest.scenario.pack, def);
}

PlaytestRun::PlaytestRun(const PlaytestPlan& plan, World& world, std::uint32_t run, std::uint64_t seed)
    : plan_(plan), world_(world), sim_(simulation_of(world)), next_style_(run), random_(Random::stream(seed, run)) {}

Status PlaytestRun::step() {
  const scene::Scenario& scenario = plan_.playtest.scenario;
  if (const std::optional<Unmet> broken = run_script(scenario.script, world_)) {
    return Error{ErrorCode::bad_data, fmt::format("{}:{}:{}: this step of the playtest's script went wrong: {}",
                                                  scenario.files[broken->source.file], broken->source.line,
                                                  broken->source.column, broken->instead)};
  }
  if (world_.tick() % sim_.setup.tick_rate == 0) add_bots();
  for (Bot& bot : bots_) {
    if (sim_.state.is_alive(bot.actor())) bot.act();
  }
  return step_as_host(world_);
}

void PlaytestRun::add_bots() {
  const std::vector<scene::BotStyle>& styles = plan_.playtest.bots;
  std::erase_if(bots_, [&](const Bot& bot) { return !sim_.state.is_alive(bot.actor()); });
  for (const Slot slot : sim_.state.living) {
    const ActorId actor = sim_.state.id(slot);
    if (styles.empty() || !plan_.is_player(sim_.state.identities[slot].kind) || !sim_.state.is_alive(actor)) continue;
    if (std::any_of(bots_.begin(), bots_.end(), [&](const Bot& bot) { return bot.actor() == actor; })) continue;
    bots_.emplace_back(plan_, world_, search_, actor, styles[next_style_++ % styles.size()],
                       Random::stream(random_.next(), slot));
  }
}

}  // namespace skulk::tools
