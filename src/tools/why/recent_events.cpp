#include "tools/why/recent_events.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "runtime/actions/catalogue.hpp"
#include "runtime/brain/stats.hpp"
#include "runtime/state/obstacles.hpp"
#include "tools/common/json.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"

namespace skulk::tools {
namespace {

bool has_pushed(const World& world, const Event& hit) {
  const Simulation& sim = simulation_of(world);
  const Identity* attacker =
      sim.state.life(hit.actor) != Life::free ? &sim.state.identities[hit.actor.index] : sim.report.departed(hit.actor);
  if (attacker == nullptr) return false;
  const std::vector<StrikeDef>& strikes = sim.setup.kinds[attacker->kind].strikes;
  const auto strike = std::ranges::find(strikes, hit.name, &StrikeDef::name);
  if (strike == strikes.end()) return false;
  const bool may_push = strike->push > 0 || brain::find_stat(sim.data.brains[attacker->kind], &strike->push) != nullptr;
  return may_push && std::ranges::count(sim.state.pushes, hit.other, &Push::actor) > 0;
}

/// Empty unless the action that has failed was a movement, and a barrier stopped it.
std::string stopper_words(const World& world, const Event& failure) {
  const State& state = simulation_of(world).state;
  const brain::Action* action = actions::find_action(failure.name);
  if (failure.detail != "blocked" || action == nullptr || action->attacks || !state.is_alive(failure.actor)) return {};
  const std::uint32_t barrier = barrier_of(state, failure.actor.index);
  return barrier != none ? " by " + barrier_words(world, barrier) : "";
}

/// Empty for an event that is not worth telling.
std::string event_words(const World& world, const Event& event, ActorId actor) {
  const std::string amount = short_number(event.amount);
  if (event.type == EventType::hit && event.other == actor) {
    return fmt::format("was hit by {} for {}, with `{}`{}", actor_text(world, event.actor), amount, event.name,
                       has_pushed(world, event) ? ", and thrown back" : "");
  }
  if (event.type == EventType::healed && event.other == actor) {
    return event.actor == actor ? "healed itself by " + amount
                                : fmt::format("was healed by {} for {}", actor_text(world, event.actor), amount);
  }
  if (event.actor != actor) return {};
  const std::string other = actor_text(world, event.other);
  switch (event.type) {
    case EventType::seen: return "saw " + other;
    case EventType::lost: return "lost sight of " + other;
    case EventType::noticed: return "noticed " + other;
    case EventType::heard: return event.other ? "heard " + other : "heard a noise";
    case EventType::died: return event.other ? "was killed by " + other : "died";
    case EventType::despawned: return fmt::format("was despawned ({})", event.detail);
    case EventType::jump: return "jumped " + jump_words(event, !world.pack().is_3d());
    case EventType::recovered: return "was brought back into the level";
    case EventType::done:
      if (event.outcome != Outcome::failure) return {};
      return fmt::format("failed at {}{}{}{}", event.name, event.detail.empty() ? "" : ": ", event.detail,
                         stopper_words(world, event));
    case EventType::refused: {
      const bool flat = !world.pack().is_3d();
      if (event.detail != "spawn")
        return fmt::format("could not shoot {} of `{}`, as {} projectiles were in flight", amount, event.name,
                           limits::projectiles);
      return fmt::format("found no room for {} of {} at {}: the floor there or its pool was full", amount, event.name,
                         point_text(from_level_form(event.position, flat), flat));
    }
    case EventType::spawned:
    case EventType::state:
    case EventType::start:
    case EventType::emit:
    case EventType::cue:
    case EventType::strike:
    case EventType::hit:
    case EventType::call:
    case EventType::cancel:
    case EventType::wave:
    case EventType::cleared:
    case EventType::shot:
    case EventType::impact:
    case EventType::healed:
    case EventType::recording_ended: break;
  }
  return {};
}

}  // namespace

void RecentEvents::add(Entry entry) {
  constexpr std::ptrdiff_t most_of_a_sort = 4;
  if (!entries_.empty() && entries_.back().text == entry.text) {
    entry.times += entries_.back().times;
    entries_.pop_back();
  }
  if (std::ranges::count(entries_, entry.is_of_health, &Entry::is_of_health) == most_of_a_sort)
    entries_.erase(std::ranges::find(entries_, entry.is_of_health, &Entry::is_of_health));
  entries_.push_back(std::move(entry));
}

void RecentEvents::observe(const World& world, ActorId actor) {
  for (const Event& event : world.events()) {
    if (event.actor != actor && event.other != actor) continue;
    std::string words = event_words(world, event, actor);
    const bool is_of_health = event.type == EventType::hit || event.type == EventType::healed;
    if (!words.empty()) add({world.tick(), std::move(words), is_of_health});
  }
}

}  // namespace skulk::tools
