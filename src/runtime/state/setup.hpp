// What the systems read from a pack, worked out once.
#pragma once

#include <cstdint>
#include <vector>

#include <string_view>
#include <utility>
#include "runtime/state/kind.hpp"
#include "runtime/state/senses.hpp"
#include "runtime/state/texts.hpp"
#include "runtime/state/tick.hpp"

namespace skulk {

/// Whom `pick`, `count` and `notices` go through.
struct ActorSet {
  enum class Type : std::uint16_t { allies, hostiles, seen, noticed, dead, kind, team, squad };

  Type type = Type::allies;
  std::uint16_t index = 0;  ///< Of the kind or team.
};

/// The sets that every scene has.
inline constexpr std::pair<std::string_view, ActorSet::Type> set_words[] = {
    {"allies", ActorSet::Type::allies},   {"hostiles", ActorSet::Type::hostiles}, {"seen", ActorSet::Type::seen},
    {"noticed", ActorSet::Type::noticed}, {"dead", ActorSet::Type::dead},         {"squad", ActorSet::Type::squad}};

struct Kind : Traits {
  TextId text = word::empty;
  std::vector<TextId> strike_texts;
  std::vector<TextId> strike_signals;
  std::uint32_t team_index = 0;
  std::uint32_t hostile_teams = 0;    ///< A bit for each team that it is hostile to.
  Vec2 turn_step{1, 0};               ///< The most that it turns in a tick, as {cos, sin}.
  Senses senses;                      ///< These and `cones` hold unless it `has_computed_senses`: see `senses_of`.
  std::uint64_t update_interval = 0;  ///< Ticks from one regular think to the next, in 65536ths.
  std::uint32_t player_teams = 0;     ///< The bit of the team that keeps it in full detail; 0 if there is no such team.
  std::uint32_t watcher_teams = 0;    ///< The teams that can see it, and how far at most.
  float watcher_range = 0;
  bool reads_watched = false;  ///< So everyone who can see it must.
  bool sends_to_seen = false;  ///< So it must see everyone whom it can.
  TextId team_text = word::empty;
  std::vector<Cone> cones;
  std::vector<ActorSet> noticed_sets;
  std::uint32_t noticed_teams = 0;  ///< Those that these sets hold.
  bool is_graded = false;           ///< What is in its view is not simply seen: it has `notice`, `gain` or `cones`.
  bool has_targeting = false;
  bool has_computed_senses = false;
  bool has_computed_hearing = false;
  bool has_computed_health = false;
  bool reads_threats = false;
  bool may_own_obstacle = false;  ///< It is one, or some kind passes those that it owns.

  bool has_lod() const { return lod.near < infinity || lod.sleep < infinity; }
};

struct Setup {
  std::uint32_t tick_rate = 60;
  float dt = 1.0F / 60;
  Tick poll_interval = 6;  ///< A tenth of a second: how often actions and spawners check on what moves.
  bool flat = true;
  std::vector<Kind> kinds;
  std::uint32_t team_count = 0;
  std::vector<float> patrol_radii;   ///< One for each spawner.
  std::vector<TextId> link_actions;  ///< One for each link of the level; empty for one that is crossed directly.
  bool has_link_actions = false;
  std::vector<TextId> gate_texts;  ///< In a scene in which some kind passes gates.
  bool has_obstacle_kinds = false;
  bool has_relations = false;
  bool lists_dead = false;  ///< Some set holds the dead.
  bool has_computed_senses = false;
  bool has_computed_health = false;
  std::uint32_t cones_an_actor = 0;    ///< Rows of `State::cones`.
  std::uint32_t threatened_teams = 0;  ///< Those with a kind that `reads_threats`.
  std::uint32_t unsolid_teams = 0;     ///< Those with bodies that the crowd leaves out: ghosts and sleepers.
  std::uint32_t squad_words = 0;       ///< Of each squad's variables.
  Texts texts;

  /// Rounded to the nearest tick; `never` for an infinite or enormous time.
  Tick ticks(float seconds) const {
    const double count = double{clamp(seconds, 0, 1e10F)} * tick_rate + 0.5;
    return count < never ? static_cast<Tick>(count) : never;
  }
  float seconds(Tick ticks) const { return static_cast<float>(static_cast<double>(ticks) / tick_rate); }
};

}  // namespace skulk
