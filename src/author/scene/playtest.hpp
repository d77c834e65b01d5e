// A scene's `playtest` as the scene compiler leaves it, for inspect/playtest to run.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "author/scene/scenario.hpp"

namespace skulk::scene {

/// In the order of `finding_words`. The numbers are in shard files.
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
inline constexpr std::string_view finding_words =
    "stuck flapping jitter out_of_level keeps_failing endless_wave starved rule never_reached safe_spot blocked "
    "path_wait dead_brain";

/// The others are warnings.
constexpr bool is_error(FindingKind kind) {
  return kind != FindingKind::never_reached && kind != FindingKind::safe_spot && kind != FindingKind::blocked &&
         kind != FindingKind::path_wait;
}

/// In the order of `bot_words`.
enum class BotStyle : std::uint8_t { explore, charge, hide, circle, doorway, corner, press };
inline constexpr std::string_view bot_words = "explore charge hide circle doorway corner press";

/// Findings that the scene's author has seen and means to keep.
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
