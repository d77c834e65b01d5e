#include "tools/scenario/observer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "author/scene/tables/test_keys.hpp"
#include "runtime/state/stats.hpp"
#include "tools/common/json.hpp"
#include "tools/common/trace.hpp"
#include "tools/common/wording.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::tools {
namespace {

constexpr std::size_t events_kept = 5;

}  // namespace

ObservedActor& Observer::observed(ActorId actor) {
  const auto [entry, fresh] = actors_.try_emplace(key_of(actor));
  if (fresh) entry->second.name = world_.name(actor);
  return entry->second;
}

void Observer::see_poses() {
  for (const Pose& pose : world_.poses()) {
    ObservedActor& actor = observed(pose.actor);
    actor.earlier_position = actor.pose.actor ? actor.pose.position : pose.position;
    actor.pose = pose;
  }
  const Simulation& sim = simulation_of(world_);
  for (const Slot slot : sim.state.living) {
    if (!is_bodiless(sim.state, sim.setup, slot)) continue;
    const Identity& identity = sim.state.identities[slot];
    ObservedActor& actor = observed(sim.state.id(slot));
    actor.pose = {.actor = sim.state.id(slot), .kind = identity.kind, .dead = identity.life == Life::dead};
    actor.has_body = false;
  }
}

void Observer::see(const Event& event) {
  if (!event.actor || event.type == EventType::call || event.type == EventType::cancel) return;
  ObservedActor& actor = observed(event.actor);
  if (event.type == EventType::spawned) {
    // It may have come and gone within one tick, without a pose.
    const std::span<const std::string> kinds = world_.pack().kinds();
    if (!actor.pose.actor)
      actor.pose = {event.actor,
                    static_cast<std::uint32_t>(std::find(kinds.begin(), kinds.end(), event.name) - kinds.begin()),
                    event.position};
    actor.earlier_position = event.position;
    actor.latest = {{}, world_.tick(), event.position};
  } else if (event.type == EventType::despawned) {
    actor.gone = true;
    actor.pose.position = event.position;
  } else if (event.type == EventType::start) {
    actor.latest = actor.running.emplace_back(StartedAction{event.name, world_.tick(), actor.earlier_position});
  } else if (event.type == EventType::done) {
    const auto ended = std::find_if(actor.running.begin(), actor.running.end(),
                                    [&](const StartedAction& action) { return action.name == event.name; });
    if (ended != actor.running.end()) {
      actor.latest = *ended;
      actor.running.erase(ended);
    }
  }
  actor.recent.push_back(event);
  actor.recent.back().tick = world_.tick();
  if (actor.recent.size() > events_kept) actor.recent.pop_front();
}

const ObservedActor* Observer::find(ActorId actor) const {
  const auto found = actors_.find(key_of(actor));
  return found == actors_.end() ? nullptr : &found->second;
}

bool Observer::is_selected(const scene::Selector& selector, ActorId actor) const {
  if (selector.name.empty()) return true;
  const ObservedActor* found = find(actor);
  return found && (selector.whole_kind ? found->pose.kind == selector.kind : found->name == selector.name);
}

std::vector<ActorId> Observer::selected(const scene::Selector& selector) const {
  std::vector<ActorId> actors;
  const State& state = simulation_of(world_).state;
  for (const Slot slot : state.living) {
    if (selector.name.empty() ||
        (state.identities[slot].kind == selector.kind && is_selected(selector, state.id(slot))))
      actors.push_back(state.id(slot));
  }
  return actors;
}

std::vector<ActorId> Observer::gone(const scene::Selector& selector) const {
  std::vector<ActorId> actors;
  for (const auto& entry : actors_) {
    if (entry.second.gone && is_selected(selector, entry.second.pose.actor)) actors.push_back(entry.second.pose.actor);
  }
  return actors;
}

std::string Observer::name(ActorId actor) const {
  const ObservedActor* found = find(actor);
  return found ? found->name : "nobody";
}

std::string Observer::moment(std::uint32_t tick) const { return seconds_text(tick, world_.pack()); }

std::string Observer::describe(const Event& event) const {
  const bool is_sense = scene::tables::event_row(event.type).subject == scene::EventRow::Subject::other;
  const std::string subject = is_sense             ? name(event.other)
                              : event.name.empty() ? name(event.actor)
                                                   : std::string(event.name);
  std::string text = fmt::format("{{{}: {}", name_of(event.type), subject);
  if (event.type == EventType::done) text += fmt::format(", result: {}", name_of(event.outcome));
  if (!event.detail.empty())
    text += fmt::format(", {}: {}", event.type == EventType::state ? "from" : "reason", event.detail);
  if (event.other && !is_sense) text += ", other: " + name(event.other);
  if (event.type == EventType::hit) text += ", damage: " + short_number(event.amount);
  if (scene::tables::event_row(event.type).takes("number")) text += ", number: " + short_number(event.amount);
  return text + "}";
}

std::vector<std::string> Observer::details(ActorId actor) const {
  const ObservedActor* found = find(actor);
  if (!found) return {};
  const Vec3 at = found->pose.position;
  std::string line =
      fmt::format("{} {} at [{}, {}{}]", found->name,
                  found->gone        ? "is gone, and was last"
                  : found->pose.dead ? "lies dead"
                                     : "is",
                  short_number(at.x), short_number(at.y), world_.pack().is_3d() ? ", " + short_number(at.z) : "");
  if (!found->has_body) line = found->name + (found->gone ? " is gone" : " has no body");
  if (const Result<ActorInfo> info = world_.info(actor)) {
    if (!info->state.empty()) line += fmt::format(", in the state {}", info->state);
    if (!info->action.empty()) line += fmt::format(", running {}", info->action);
    line += info->target ? fmt::format(", and {} {}", info->sees ? "sees" : "remembers", name(info->target))
                         : ", without a target";
  }
  std::vector<std::string> lines{line + "; its last events:"};
  for (const Event& event : found->recent)
    lines.push_back(fmt::format("{:>9}  {}", moment(event.tick), describe(event)));
  return lines;
}

}  // namespace skulk::tools
