// Adds up, for one run, who hurt, healed and killed whom.
#pragma once

#include <map>
#include <span>
#include <string_view>

#include "tools/playtest/bot_attack.hpp"
#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

class CombatLog {
 public:
  explicit CombatLog(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe(std::span<const AssumedBlow> assumed_blows);
  void finish();

  /// Of enemies, by players.
  std::uint32_t kills() const { return kills_; }

 private:
  struct Sum {
    double total = 0;
    std::uint32_t count = 0;
  };
  struct Wounds {
    Tick first_at = never;
    ActorId last_from;
  };

  void add(const CombatKey& key, double amount);
  void note_harm(ActorId attacker, ActorId victim, std::string_view strike, float damage);
  void note_death(const Event& event);
  bool has_hit_an_enemy(std::span<const Event> from_impact) const;

  FindingLog& log_;
  std::map<CombatKey, Sum> sums_;
  ByActor<Wounds> wounds_;
  std::uint32_t kills_ = 0;
};

/// Whether a run gives the mean of what it has measured, and not the sum. Such a figure has no value in a run without.
constexpr bool is_mean(Measure measure) { return measure == Measure::time_to_kill || measure == Measure::accuracy; }

}  // namespace skulk::tools
