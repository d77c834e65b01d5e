#include "tools/playtest/limit_monitor.hpp"

#include <fmt/format.h>

#include <utility>

#include "runtime/state/limits.hpp"
#include "tools/common/wording.hpp"

namespace skulk::tools {

/// The event's actor may be gone.
void LimitMonitor::note(const Event& event, std::uint32_t part, std::string limit, const std::string& words) {
  const std::uint32_t brain = log_.brain_of(event.actor);
  const BrainMap& map = log_.plan.maps[brain];
  const bool exists = log_.sim.state.exists(event.actor);
  Occurrence occurrence{FindingKind::keeps_failing, brain, part, std::move(limit)};
  occurrence.actor = event.actor;
  occurrence.at =
      exists ? log_.sim.state.body(event.actor.index).position : from_level_form(event.position, log_.sim.setup.flat);
  if (part != none) occurrence.source = map[part].sources.back();
  occurrence.message = (exists ? log_.world.name(event.actor) : map.owner()) + " " + words;
  log_.note(std::move(occurrence), names_around(map, part));
}

void LimitMonitor::check_pools(const Event& event, const BrainMap& map) {
  for (std::uint32_t part = 0; part < map.parts().size(); ++part) {
    for (const std::uint32_t index : kinds_spawned_by(map, part)) {
      const Kind& kind = log_.sim.setup.kinds[index];
      if (kind.pool != none || room_to_spawn(log_.sim.state, log_.sim.setup, index) > 0) continue;
      return note(event, part, "pool",
                  fmt::format("has no room to spawn another {}: brains make at most {} of a kind that has no `pool`",
                              kind.name, with_commas(limits::default_pool)));
    }
  }
}

void LimitMonitor::check_shot(const Event& event, const BrainMap& map) {
  const Kind& kind = log_.sim.setup.kinds[map.brain().kind];
  const auto is_meant = [&](std::uint32_t part) {
    const std::uint32_t strike = strike_made_by(map, part);
    return strike != none && kind.strikes[strike].flies() &&
           (event.type != EventType::refused || kind.strikes[strike].name == event.name);
  };
  std::uint32_t part = 0;
  while (part < map.parts().size() && !is_meant(part)) ++part;
  note(event, part < map.parts().size() ? part : none, "projectiles",
       fmt::format("has no room to shoot: at most {} projectiles fly at once", with_commas(limits::projectiles)));
}

void LimitMonitor::observe() {
  for (const Event& event : log_.world.events()) {
    const bool is_refusal = event.type == EventType::refused;
    if (!is_refusal && (event.outcome != Outcome::failure || event.detail != "no_room")) continue;
    const std::uint32_t brain = log_.brain_of(event.actor);
    if (brain == none) continue;
    if ((is_refusal ? event.detail : event.name) == "spawn") {
      check_pools(event, log_.plan.maps[brain]);
    } else {
      check_shot(event, log_.plan.maps[brain]);
    }
  }
}

}  // namespace skulk::tools
