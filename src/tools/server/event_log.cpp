#include "tools/server/event_log.hpp"

#include <algorithm>

#include "runtime/state/stats.hpp"
#include "tools/common/json.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/trace.hpp"
#include "tools/common/world_access.hpp"
#include "tools/server/player.hpp"

namespace skulk::server {
namespace {

constexpr std::size_t most_entries = 400000;
constexpr std::size_t most_positions = 1000000;

std::string impact_text(const Event& event, const std::string& body) {
  const std::string place = !body.empty()            ? "on " + body
                            : event.detail == "wall" ? "on a wall"
                                                     : "at the end of its flight";
  return event.amount > 0 ? place + ", with a blast of " + tools::short_number(event.amount) + " m" : place;
}

std::string detail_of(const Event& event, const std::string& other, bool flat) {
  switch (event.type) {
    case EventType::done:
      return std::string(tools::name_of(event.outcome)) + (event.detail.empty() ? "" : ": ") +
             std::string(event.detail);
    case EventType::state: return event.detail.empty() ? "" : "from " + std::string(event.detail);
    case EventType::hit:
    case EventType::healed: return other + " for " + tools::short_number(event.amount);
    case EventType::shot: return other.empty() ? "" : "at " + other;
    case EventType::impact: return impact_text(event, other);
    case EventType::refused: return "(no room for " + tools::short_number(event.amount) + ")";
    case EventType::jump: return tools::jump_words(event, flat);
    case EventType::wave:
    case EventType::cleared: return tools::short_number(event.amount);
    case EventType::spawned:
    case EventType::despawned:
    case EventType::seen:
    case EventType::lost:
    case EventType::heard:
    case EventType::noticed:
    case EventType::start:
    case EventType::emit:
    case EventType::cue:
    case EventType::strike:
    case EventType::died:
    case EventType::call:
    case EventType::cancel:
    case EventType::recovered:
    case EventType::recording_ended: break;
  }
  return event.detail.empty() ? other : std::string(event.detail);
}

}  // namespace

void EventLog::observe(const World& world, std::uint32_t tick) {
  if (tick <= last_tick_) return;
  last_tick_ = tick;

  for (const Event& event : world.events()) {
    entries_.push_back({tick, event.type, event.actor, event.other, world.name(event.actor), std::string(event.name),
                        detail_of(event, world.name(event.other), !world.pack().is_3d())});
    if (event.type == EventType::impact)
      impacts_.push_back({tick, from_level_form(event.position, !world.pack().is_3d()), event.amount});
  }
  sample_positions(world, tick);
  while (entries_.size() > most_entries) entries_.pop_front();
  while (impacts_.size() > most_entries) impacts_.pop_front();
  while (positions_.size() > most_positions) positions_.pop_front();
}

void EventLog::sample_positions(const World& world, std::uint32_t tick) {
  const Simulation& sim = tools::simulation_of(world);
  const std::uint32_t interval = sim.setup.poll_interval * (sim.state.living.size() > 200 ? 10 : 1);
  if (tick % std::max(interval, 1U) != 0) return;
  for (const Slot slot : sim.state.living) {
    if (!tools::is_character(sim.setup.kinds[sim.state.identities[slot].kind])) continue;
    positions_.push_back({tick, sim.state.body(slot).position, sim.setup.seconds(interval), is_player(sim, slot)});
  }
}

void EventLog::forget_after(std::uint32_t tick) {
  last_tick_ = std::min(last_tick_, tick);
  while (!entries_.empty() && entries_.back().tick > tick) entries_.pop_back();
  while (!impacts_.empty() && impacts_.back().tick > tick) impacts_.pop_back();
  while (!positions_.empty() && positions_.back().tick > tick) positions_.pop_back();
}

}  // namespace skulk::server
