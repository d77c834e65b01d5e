#include "tools/playtest/wave_monitor.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>

namespace skulk::tools {
namespace {

constexpr std::uint32_t out_of_reach_seconds = 10;
/// The assumed weapon range of a player that has no strikes.
constexpr float shooting_range = 30;

/// Whether another wave cannot begin until the one of that number has ended. A later timed wave overtakes it.
bool is_waited_for(const BuiltSpawner& spawner, std::uint32_t number) {
  if (spawner.loop) return true;
  const auto rest = std::span(spawner.waves).subspan(std::min<std::size_t>(number, spawner.waves.size()));
  return !rest.empty() && std::ranges::all_of(rest, [](const encounter::Wave& wave) { return wave.at == never; });
}

}  // namespace

bool WaveMonitor::is_immortal(Slot slot) const {
  const State& state = log_.sim.state;
  return state.identities[slot].health == infinity &&
         !log_.plan.uses(state.brain_states[slot].brain, &brain::Action::despawns);
}

bool WaveMonitor::stays_out_of_reach(Slot slot) {
  const PlaytestPlan& plan = log_.plan;
  const State& state = log_.sim.state;
  MemberRow& row = rows_[state.id(slot)];
  if (row.was_in_reach || !plan.player_start || plan.uses(state.brain_states[slot].brain, &brain::Action::despawns))
    return false;
  const float reach = plan.player_reach > 0 ? plan.player_reach : shooting_range;
  const std::uint32_t kind = state.identities[slot].kind;
  const Point here = state.body(slot).position;
  if (has_other_ways(state) && !changed_level_) changed_level_.emplace(log_.sim);
  const OpenLevel& level = changed_level_ ? *changed_level_ : plan.level;
  const Location start = changed_level_ ? level.footing(plan.player_kind, plan.player_start.point) : plan.player_start;
  row.was_in_reach = level.can_get_at(plan.player_kind, start, here, reach, random_) ||
                     level.can_get_at(kind, level.footing(kind, here), plan.player_start.point, reach, random_);
  return !row.was_in_reach && ++row.seconds_out_of_reach >= out_of_reach_seconds;
}

void WaveMonitor::note(std::uint32_t spawner, std::uint32_t wave, ActorId actor, std::string cause,
                       const std::string& words) {
  const SpawnerDef& def = log_.sim.data.scene.spawners[spawner];
  Occurrence occurrence{FindingKind::endless_wave, none, spawner, std::move(cause)};
  occurrence.actor = actor;
  occurrence.at = actor ? log_.sim.state.body(actor.index).position : def.at;
  occurrence.source = def.source;
  occurrence.message = fmt::format("wave {} of {} can never end: {}", wave, def.name, words);
  log_.note(std::move(occurrence), {def.name});
}

void WaveMonitor::check_member(Slot slot) {
  const State& state = log_.sim.state;
  const std::uint32_t spawner = state.identities[slot].spawner;
  const std::uint32_t wave = state.identities[slot].in_wave;
  const ActorId actor = state.id(slot);
  if (is_immortal(slot)) {
    // A last wave that never ends is no fault: scenes use it to populate a level.
    if (!is_waited_for(log_.sim.data.spawners[spawner], wave)) return;
    note(spawner, wave, actor, "immortal",
         log_.world.name(actor) + " has no `health` and never despawns, and the next wave waits for it");
  } else if (stays_out_of_reach(slot)) {
    note(spawner, wave, actor, "out of reach", log_.world.name(actor) + " is shut in where no player can get at it");
  }
}

void WaveMonitor::check_pool(std::uint32_t spawner, const Waves& waves) {
  const State& state = log_.sim.state;
  const encounter::Wave* wave = log_.sim.data.spawners[spawner].wave(waves);
  const std::uint32_t next = wave != nullptr ? wave->kind_of(waves.released) : none;
  if (next == none) return;
  const Kind& kind = log_.sim.setup.kinds[next];
  if (state.pools[next].in_use < kind.pool) return;
  const auto stays = [&](Slot slot) { return state.identities[slot].kind == next && is_immortal(slot); };
  if (std::count_if(state.living.begin(), state.living.end(), stays) < static_cast<std::int64_t>(kind.pool)) return;
  note(spawner, waves.cleared + 1, {}, "pool",
       fmt::format("the `pool` of {} is full of actors that can neither die nor despawn", kind.name));
}

void WaveMonitor::observe() {
  const State& state = log_.sim.state;
  for (const Event& event : log_.world.events()) {
    if (event.type == EventType::wave) ++log_.stats.waves[index_by_name(log_.sim.data.scene.spawners, event.name)];
  }
  if (log_.now() % log_.sim.setup.tick_rate != 0) return;
  for (const Slot slot : state.living) {
    if (state.identities[slot].life == Life::alive && state.identities[slot].in_wave != 0) check_member(slot);
  }
  changed_level_.reset();
  for (std::uint32_t spawner = 0; spawner < state.waves.size(); ++spawner) check_pool(spawner, state.waves[spawner]);
  for (const Waves& overtaken : state.overtaken_waves) check_pool(overtaken.spawner, overtaken);
}

}  // namespace skulk::tools
