// A scene's `playtest` as the scene compiler leaves it, for tools/playtest to run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "author/scene/enum_words.hpp"
#include "author/scene/scenario.hpp"

namespace skulk::scene {

/// The numbers are in shard files.
enum class FindingKind : std::uint8_t {
  stuck,
  flapping,
  jitter,
  out_of_level,
  keeps_failing,
  endless_wave,
  starved,
  rule,
  never_reached,
  safe_spot,
  blocked,
  path_wait,
  dead_brain,
};
constexpr std::string_view word_of(FindingKind kind) {
  switch (kind) {
    case FindingKind::stuck: return "stuck";
    case FindingKind::flapping: return "flapping";
    case FindingKind::jitter: return "jitter";
    case FindingKind::out_of_level: return "out_of_level";
    case FindingKind::keeps_failing: return "keeps_failing";
    case FindingKind::endless_wave: return "endless_wave";
    case FindingKind::starved: return "starved";
    case FindingKind::rule: return "rule";
    case FindingKind::never_reached: return "never_reached";
    case FindingKind::safe_spot: return "safe_spot";
    case FindingKind::blocked: return "blocked";
    case FindingKind::path_wait: return "path_wait";
    case FindingKind::dead_brain: return "dead_brain";
  }
  return {};
}

inline constexpr std::string_view finding_words =
    "stuck flapping jitter out_of_level keeps_failing endless_wave starved rule never_reached safe_spot blocked "
    "path_wait dead_brain";
static_assert(lists_every_value<FindingKind>(finding_words));

/// The others are warnings.
constexpr bool is_error(FindingKind kind) {
  switch (kind) {
    case FindingKind::never_reached:
    case FindingKind::safe_spot:
    case FindingKind::blocked:
    case FindingKind::path_wait: return false;
    case FindingKind::stuck:
    case FindingKind::flapping:
    case FindingKind::jitter:
    case FindingKind::out_of_level:
    case FindingKind::keeps_failing:
    case FindingKind::endless_wave:
    case FindingKind::starved:
    case FindingKind::rule:
    case FindingKind::dead_brain: break;
  }
  return true;
}

enum class BotStyle : std::uint8_t { explore, charge, hide, circle, doorway, corner, press };

constexpr std::string_view word_of(BotStyle style) {
  switch (style) {
    case BotStyle::explore: return "explore";
    case BotStyle::charge: return "charge";
    case BotStyle::hide: return "hide";
    case BotStyle::circle: return "circle";
    case BotStyle::doorway: return "doorway";
    case BotStyle::corner: return "corner";
    case BotStyle::press: return "press";
  }
  return {};
}

inline constexpr std::string_view bot_words = "explore charge hide circle doorway corner press";
static_assert(lists_every_value<BotStyle>(bot_words));

/// Findings that the scene's author accepts as intended.
struct Acceptance {
  FindingKind kind = FindingKind::stuck;
  Selector actor;
  Selector behind;
  std::string inside;  ///< A state, node or spawner; empty for any.
  std::optional<Point> near;
  float radius = 0;
  std::string reason;
  brain::Source source;
};

struct Playtest {
  Scenario scenario;  ///< Its expectations are the rules.
  std::string team;
  std::vector<BotStyle> bots;
  std::vector<Acceptance> accepted;
};

}  // namespace skulk::scene
