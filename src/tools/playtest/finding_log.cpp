#include "tools/playtest/finding_log.hpp"
#include "tools/common/world_access.hpp"

#include <algorithm>

namespace skulk::tools {
namespace {

std::uint64_t key_of(ActorId actor) { return std::uint64_t{actor.generation} << 32U | actor.index; }

}  // namespace

FindingLog::FindingLog(const PlaytestPlan& of_plan, const World& of_world, std::uint32_t run)
    : plan(of_plan), world(of_world), sim(simulation_of(of_world)), run_(run) {
  stats.runs = 1;
  stats.parts.resize(plan.first_part.back());
  stats.waves.resize(plan.data.spawners.size());
}

void FindingLog::observe() {
  for (const Event& event : world.events()) {
    if (event.type != EventType::spawned) continue;
    // Each kind's brain has the kind's own number.
    brains_[key_of(event.actor)] = sim.state.life(event.actor) != Life::free
                                       ? sim.state.brain_states[event.actor.index].brain
                                       : index_by_name(sim.setup.kinds, event.name);
  }
}

std::uint32_t FindingLog::brain_of(ActorId actor) const {
  if (sim.state.life(actor) != Life::free) return sim.state.brain_states[actor.index].brain;
  const auto known = brains_.find(key_of(actor));
  return known != brains_.end() ? known->second : none;
}

std::uint32_t FindingLog::kind_of(ActorId actor) const {
  const std::uint32_t brain = brain_of(actor);
  return brain != none ? plan.data.brains[brain].kind : none;
}

ActorRef FindingLog::actor_ref(ActorId actor) const { return {world.name(actor), kind_of(actor)}; }

void FindingLog::note_actor(Occurrence occurrence, Slot slot, std::uint32_t part, const std::string& words,
                            ActorRef behind) {
  const BrainMap& map = map_of(slot);
  const Identity& identity = sim.state.identities[slot];
  occurrence.brain = sim.state.brain_states[slot].brain;
  occurrence.part = part;
  occurrence.actor = sim.state.id(slot);
  occurrence.at = sim.state.body(slot).position;
  occurrence.message = world.name(occurrence.actor) + " " + words;
  if (!map.parts().empty()) {
    occurrence.source = map[part != none ? part : 0].sources.back();
  } else if (identity.spawner != none) {
    occurrence.source = sim.data.scene.spawners[identity.spawner].source;
  } else if (identity.named != none) {
    occurrence.source = sim.data.scene.actors[identity.named].source;
  }
  note(std::move(occurrence), names_around(map, part), std::move(behind));
}

void FindingLog::note(Occurrence occurrence, const std::vector<std::string>& names, ActorRef behind) {
  const ActorId actor = occurrence.actor;
  if (!noted_
           .emplace(occurrence.kind, occurrence.part, occurrence.detail, occurrence.is_handled, actor.index,
                    actor.generation)
           .second)
    return;
  occurrence.run = run_;
  occurrence.tick = now();
  occurrence.actor_name = world.name(actor);
  const ActorRef who = actor_ref(actor);
  occurrence.has_place = who.kind == none || !sim.setup.kinds[who.kind].is_bodiless;
  const std::optional<Point> at = occurrence.has_place ? std::optional(occurrence.at) : std::nullopt;
  occurrence.acceptance = acceptance_of(plan.playtest, occurrence.kind, {who, names, std::move(behind), at});
  stats.add(occurrence);
  for (Occurrence& known : stats.occurrences) known.runs = 1;
}

std::vector<std::string> names_around(const BrainMap& map, std::uint32_t part) {
  std::vector<std::string> names;
  for (; part != none; part = map[part].parent)
    names.insert(names.end(), map[part].names.begin(), map[part].names.end());
  return names;
}

std::uint32_t acceptance_of(const scene::Playtest& playtest, FindingKind kind, const FindingContext& found) {
  const auto selects = [](const scene::Selector& who, const ActorRef& actor_ref) {
    return who.name.empty() || (who.whole_kind ? who.kind == actor_ref.kind : who.name == actor_ref.name);
  };
  for (std::uint32_t i = 0; i < playtest.accepted.size(); ++i) {
    const scene::Acceptance& entry = playtest.accepted[i];
    const bool is_inside =
        entry.inside.empty() || std::find(found.names.begin(), found.names.end(), entry.inside) != found.names.end();
    const bool is_near = !entry.near || (found.at && distance(*entry.near, *found.at) <= entry.radius);
    if (entry.kind == kind && selects(entry.actor, found.actor) && selects(entry.behind, found.behind) && is_inside &&
        is_near)
      return i;
  }
  return none;
}

}  // namespace skulk::tools
