#include "tools/playtest/playtest_run.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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
    : plan_(plan),
      world_(world),
      sim_(simulation_of(world)),
      next_style_(run),
      random_(Random::stream(seed, run)),
      bots_by_brain_(plan.maps.size()) {}

Status PlaytestRun::step() {
  const scene::Scenario& scenario = plan_.playtest.scenario;
  if (const std::optional<Unmet> broken = run_script(scenario.script, world_)) {
    return Error{ErrorCode::bad_data, fmt::format("{}:{}:{}: this step of the playtest's script went wrong: {}",
                                                  scenario.files[broken->source.file], broken->source.line,
                                                  broken->source.column, broken->instead)};
  }
  keep_hosted_health();
  if (world_.tick() % sim_.setup.tick_rate == 0) add_bots();
  assumed_blows_.clear();
  for (Bot& bot : bots_) {
    const std::optional<AssumedBlow> blow = sim_.state.is_alive(bot.actor()) ? bot.act() : std::nullopt;
    if (!blow) continue;
    assumed_blows_.push_back(*blow);
    change_hosted_health(blow->victim, -blow->damage);
  }
  return step_as_host(world_);
}

void PlaytestRun::change_hosted_health(ActorId actor, float change) {
  if (!sim_.state.is_alive(actor)) return;
  const Identity& identity = sim_.state.identities[actor.index];
  if (sim_.setup.kinds[identity.kind].health.by_host)
    static_cast<void>(world_.set_health(actor, identity.health + change));
}

/// Does what a game does for `health: {by: host}`.
void PlaytestRun::keep_hosted_health() {
  // A host call may move the list of events.
  std::vector<std::pair<ActorId, float>> changes;
  for (const Event& event : world_.events()) {
    if (event.type == EventType::hit) changes.emplace_back(event.other, -event.amount);
    if (event.type == EventType::healed) changes.emplace_back(event.other, event.amount);
  }
  for (const auto& [actor, change] : changes) change_hosted_health(actor, change);
}

void PlaytestRun::add_bots() {
  const std::vector<scene::BotStyle>& styles = plan_.playtest.bots;
  std::erase_if(bots_, [&](const Bot& bot) { return !sim_.state.is_alive(bot.actor()); });
  for (const Slot slot : sim_.state.living) {
    const ActorId actor = sim_.state.id(slot);
    if (styles.empty() || !plan_.is_player(sim_.state.identities[slot].kind) || !sim_.state.is_alive(actor)) continue;
    if (std::any_of(bots_.begin(), bots_.end(), [&](const Bot& bot) { return bot.actor() == actor; })) continue;
    ++bots_by_brain_[sim_.state.brain_states[slot].brain];
    bots_.emplace_back(plan_, world_, search_, actor, styles[next_style_++ % styles.size()],
                       Random::stream(random_.next(), slot));
  }
}

}  // namespace skulk::tools
