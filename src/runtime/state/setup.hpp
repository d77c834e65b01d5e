// What the systems read from a pack, worked out once.
#pragma once

#include <cstdint>
#include <vector>

#include <string_view>
#include <utility>
#include "runtime/state/kind.hpp"
#include "runtime/state/texts.hpp"

namespace skulk {

using Tick = std::uint32_t;
inline constexpr Tick never = 0xffffffffU;

constexpr Tick later(Tick now, Tick ticks) { return ticks < never - now ? now + ticks : never; }

/// Whom `pick`, `count` and `notices` go through.
struct ActorSet {
  enum class Type : std::uint16_t { allies, hostiles, seen, noticed, dead, kind, team };

  Type type = Type::allies;
  std::uint16_t index = 0;  ///< Of the kind or team.
};

/// The sets that every scene has.
inline constexpr std::pair<std::string_view, ActorSet::Type> set_words[] = {{"allies", ActorSet::Type::allies},
                                                                            {"hostiles", ActorSet::Type::hostiles},
                                                                            {"seen", ActorSet::Type::seen},
                                                                            {"noticed", ActorSet::Type::noticed},
                                                                            {"dead", ActorSet::Type::dead}};

struct Cone {
  float range = 0;
  float cosine = -1;  ///< As a kind's `arc_cosine` and `kept_arc_cosine`.
  float kept_cosine = -1;
  float gain = 1;
};

struct Kind : Traits {
  TextId text = word::empty;
  std::vector<TextId> strike_texts;
  std::uint32_t team_index = 0;
  std::uint32_t hostile_teams = 0;  ///< A bit for each team that it is hostile to.
  float arc_cosine = -1;            ///< Of half the field of view.
  float kept_arc_cosine = -1;       ///< The same for the slightly wider arc in which a seen actor stays seen.
  Vec2 turn_step{1, 0};             ///< The most that it turns in a tick, as {cos, sin}.
  Tick memory_ticks = 0;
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
  bool has_relations = false;
  bool lists_dead = false;  ///< Some set holds the dead.
  Texts texts;

  /// Rounded to the nearest tick; `never` for an infinite or enormous time.
  Tick ticks(float seconds) const {
    const double count = double{clamp(seconds, 0, 1e10F)} * tick_rate + 0.5;
    return count < never ? static_cast<Tick>(count) : never;
  }
  float seconds(Tick ticks) const { return static_cast<float>(static_cast<double>(ticks) / tick_rate); }
};

}  // namespace skulk
