#include "tools/server/event_log.hpp"

#include <algorithm>
#include <iterator>

#include "runtime/sim/stats.hpp"
#include "tools/common/level_now.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/world_access.hpp"
#include "tools/server/player.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_entries = 400000;
constexpr std::size_t most_positions = 1000000;
constexpr float effect_seconds = 0.5F;

bool ends_life(const Event& event) {
  return event.type == EventType::died || (event.type == EventType::despawned && event.detail != "died");
}

}  // namespace

template <class Visit>
void EventLog::each_list(EventLog& other, const Visit& visit) {
  visit(entries_, other.entries_);
  visit(player_losses_, other.player_losses_);
  visit(positions_, other.positions_);
  visit(impacts_, other.impacts_);
  visit(effects_, other.effects_);
}

std::map<std::uint32_t, std::string> EventLog::names_of_removed(const World& world) const {
  std::map<std::uint32_t, ActorId> wanted;
  for (const Event& event : world.events()) {
    if (event.type == EventType::despawned && world.name(event.actor).empty()) wanted[event.actor.index] = event.actor;
  }
  std::map<std::uint32_t, std::string> names;
  for (auto entry = entries_.rbegin(); entry != entries_.rend() && names.size() < wanted.size(); ++entry) {
    const auto found = wanted.find(entry->actor.index);
    if (found != wanted.end() && found->second == entry->actor) names.try_emplace(found->first, entry->who);
  }
  return names;
}

void EventLog::observe(const World& world, std::uint32_t tick) {
  if (tick <= last_tick_) return;
  last_tick_ = tick;

  const Simulation& sim = tools::simulation_of(world);
  const std::map<std::uint32_t, std::string> removed = names_of_removed(world);
  for (const Event& event : world.events()) {
    const auto known = removed.find(event.actor.index);
    entries_.push_back(
        {tick, event.type, event.actor, event.other, event.outcome, event.amount,
         known != removed.end() ? known->second : world.name(event.actor), world.name(event.other),
         std::string(event.name),
         event.type == EventType::jump ? tools::jump_words(event, sim.setup.flat) : std::string(event.detail)});
    if (ends_life(event) && was_the_player(sim, event.actor)) player_losses_.push_back(entries_.back());
    if (event.type == EventType::impact)
      impacts_.push_back({tick, from_level_form(event.position, sim.setup.flat), event.amount});
    add_effect(world, event, tick);
  }
  for (const Noise& noise : sim.state.noises)
    effects_.push_back({tick, EffectType::noise, noise.source, noise.at, effect_seconds, noise.range});
  sample_positions(world, tick);
  drop_oldest();
}

void EventLog::add_effect(const World& world, const Event& event, std::uint32_t tick) {
  const Simulation& sim = tools::simulation_of(world);
  if ((event.type == EventType::hit || event.type == EventType::healed) && sim.state.exists(event.other)) {
    const Body& body = sim.state.body(event.other.index);
    const EffectType type = event.type == EventType::hit ? EffectType::hit : EffectType::heal;
    effects_.push_back({tick, type, event.actor, body.position, effect_seconds, body.radius});
  }
  if (event.type != EventType::strike || !sim.state.is_alive(event.actor)) return;
  const Slot slot = event.actor.index;
  const std::vector<StrikeDef>& strikes = sim.setup.kinds[sim.state.identities[slot].kind].strikes;
  const auto strike = std::ranges::find(strikes, event.name, &StrikeDef::name);
  if (strike == strikes.end() || strike->projectile.speed > 0) return;
  constexpr float least_seconds = 0.1F;
  effects_.push_back({tick, EffectType::strike, event.actor, sim.state.body(slot).position,
                      greater(stat_of(sim, slot, strike->windup), least_seconds), stat_of(sim, slot, strike->range),
                      stat_of(sim, slot, strike->arc)});
}

void EventLog::sample_positions(const World& world, std::uint32_t tick) {
  const Simulation& sim = tools::simulation_of(world);
  const std::uint32_t interval = sim.setup.poll_interval * (sim.state.living.size() > 200 ? 10 : 1);
  if (tick % std::max(interval, 1U) != 0) return;
  for (const Slot slot : sim.state.living) {
    const Kind& kind = sim.setup.kinds[sim.state.identities[slot].kind];
    if (!tools::is_character(kind)) continue;
    positions_.push_back({tick, sim.state.body(slot).position, sim.setup.seconds(interval), is_player_kind(kind)});
  }
}

void EventLog::drop_oldest() {
  if (entries_.size() > most_entries) first_tick_ = entries_[entries_.size() - most_entries - 1].tick;
  each_list(*this, []<class Row>(std::deque<Row>& list, const std::deque<Row>& /*same*/) {
    while (list.size() > (std::is_same_v<Row, PositionSample> ? most_positions : most_entries)) list.pop_front();
  });
}

EventLog EventLog::cut_after(std::uint32_t tick) {
  EventLog later(last_tick_);
  later.first_tick_ = std::max(first_tick_, tick);
  first_tick_ = std::min(first_tick_, tick);
  last_tick_ = std::min(last_tick_, tick);
  each_list(later, [tick]<class Row>(std::deque<Row>& list, std::deque<Row>& cut) {
    const auto first = std::ranges::upper_bound(list, tick, {}, &Row::tick);
    cut.assign(std::make_move_iterator(first), std::make_move_iterator(list.end()));
    list.erase(first, list.end());
  });
  return later;
}

void EventLog::append(EventLog later) {
  if (later.first_tick_ > last_tick_) first_tick_ = later.first_tick_;
  last_tick_ = std::max(last_tick_, later.last_tick_);
  each_list(later, [](auto& list, auto& more) { std::ranges::move(more, std::back_inserter(list)); });
  drop_oldest();
}

}  // namespace skulk::server
