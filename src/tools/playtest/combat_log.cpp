#include "tools/playtest/combat_log.hpp"

#include <string>

namespace skulk::tools {
namespace {

constexpr std::string_view assumed_strike = "the assumed weapon";

}  // namespace

void CombatLog::add(const CombatKey& key, double amount) {
  if (key.kind == none) return;
  Sum& sum = sums_[key];
  sum.total += amount;
  ++sum.count;
}

void CombatLog::note_harm(ActorId attacker, ActorId victim, std::string_view strike, float damage) {
  const std::uint32_t kind = log_.kind_of(attacker);
  const std::uint32_t victim_kind = log_.kind_of(victim);
  if (victim_kind == none) return;
  add({Measure::damage_dealt, kind, std::string(strike)}, damage);
  add({Measure::damage_to, kind, std::string(strike), victim_kind}, damage);
  add({Measure::damage_taken, victim_kind}, damage);
  Wounds& wounds = wounds_[victim];
  if (wounds.first_at == never && damage > 0) wounds.first_at = log_.now();
  wounds.last_from = attacker;
}

void CombatLog::note_death(const Event& event) {
  const std::uint32_t kind = log_.kind_of(event.actor);
  const Wounds& wounds = wounds_[event.actor];
  add({Measure::deaths, kind}, 1);
  if (wounds.first_at != never)
    add({Measure::time_to_kill, kind}, log_.sim.setup.seconds(log_.now() - wounds.first_at));
  // One whose health the game keeps has no killer.
  const bool is_hosted = kind != none && log_.sim.setup.kinds[kind].health.by_host;
  const std::uint32_t killer = log_.kind_of(is_hosted ? wounds.last_from : event.other);
  if (killer != none && kind != none && log_.plan.is_player(killer) && !log_.plan.is_player(kind) &&
      !is_obstacle(log_.sim.setup.kinds[kind]))
    ++kills_;
}

/// The hits of an impact follow it.
bool CombatLog::has_hit_an_enemy(std::span<const Event> from_impact) const {
  const Event& impact = from_impact[0];
  for (const Event& event : from_impact.subspan(1)) {
    if (event.type == EventType::impact) break;
    if (event.type != EventType::hit || event.actor != impact.actor || event.name != impact.name) continue;
    const std::uint32_t kind = log_.kind_of(event.actor);
    const std::uint32_t victim = log_.kind_of(event.other);
    if (kind != none && victim != none && log_.sim.setup.kinds[kind].team != log_.sim.setup.kinds[victim].team)
      return true;
  }
  return false;
}

void CombatLog::observe(std::span<const AssumedBlow> assumed_blows) {
  for (const AssumedBlow& blow : assumed_blows) note_harm(blow.attacker, blow.victim, assumed_strike, blow.damage);
  const std::span<const Event> events = log_.world.events();
  for (std::size_t i = 0; i < events.size(); ++i) {
    const Event& event = events[i];
    if (event.type == EventType::hit) {
      note_harm(event.actor, event.other, event.name, event.amount);
    } else if (event.type == EventType::impact) {
      add({Measure::accuracy, log_.kind_of(event.actor), std::string(event.name)},
          has_hit_an_enemy(events.subspan(i)) ? 100 : 0);
    } else if (event.type == EventType::healed) {
      add({Measure::healing, log_.kind_of(event.actor)}, event.amount);
    } else if (event.type == EventType::died) {
      note_death(event);
    }
  }
}

void CombatLog::finish() {
  for (const auto& [key, sum] : sums_) {
    log_.stats.combat.push_back({key, {}});
    log_.stats.combat.back().values.add(is_mean(key.measure) ? sum.total / sum.count : sum.total);
  }
}

}  // namespace skulk::tools
