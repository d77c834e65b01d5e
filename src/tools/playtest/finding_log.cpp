#include "tools/playtest/finding_log.hpp"

#include <algorithm>

namespace skulk::tools {

FindingLog::FindingLog(const PlaytestPlan& of_survey, const World& of_world, std::uint32_t run)
    : plan(of_survey), world(of_world), sim(Internals::simulation(of_world)), run_(run) {
  tally.runs = 1;
  tally.parts.resize(plan.first_part.back());
  tally.waves.resize(plan.data.spawners.size());
}

Suspect FindingLog::suspect(ActorId actor) const {
  return {world.name(actor), sim.state.life(actor) != Life::free ? sim.state.identities[actor.index].kind : none};
}

void FindingLog::note_actor(Sighting sighting, Slot slot, std::uint32_t part, const std::string& words,
                            Suspect behind) {
  const BrainMap& map = map_of(slot);
  const Identity& identity = sim.state.identities[slot];
  sighting.brain = sim.state.brain_states[slot].brain;
  sighting.part = part;
  sighting.actor = sim.state.id(slot);
  sighting.at = sim.state.body(slot).position;
  sighting.message = world.name(sighting.actor) + " " + words;
  if (!map.parts().empty()) {
    sighting.source = map[part != none ? part : 0].sources.back();
  } else if (identity.spawner != none) {
    sighting.source = sim.data.scene.spawners[identity.spawner].source;
  } else if (identity.named != none) {
    sighting.source = sim.data.scene.actors[identity.named].source;
  }
  note(std::move(sighting), names_around(map, part), std::move(behind));
}

void FindingLog::note(Sighting sighting, const std::vector<std::string>& names, Suspect behind) {
  const ActorId actor = sighting.actor;
  if (!noted_.emplace(sighting.kind, sighting.part, sighting.detail, sighting.is_handled, actor.index, actor.generation)
           .second)
    return;
  sighting.run = run_;
  sighting.tick = now();
  sighting.actor_name = world.name(actor);
  sighting.acceptance =
      acceptance_of(plan.playtest, sighting.kind, {suspect(actor), names, std::move(behind), sighting.at});
  tally.add(sighting);
  for (Sighting& known : tally.sightings) known.runs = 1;
}

std::vector<std::string> names_around(const BrainMap& map, std::uint32_t part) {
  std::vector<std::string> names;
  for (; part != none; part = map[part].parent)
    names.insert(names.end(), map[part].names.begin(), map[part].names.end());
  return names;
}

std::uint32_t acceptance_of(const scene::Playtest& playtest, FindingKind kind, const Circumstances& found) {
  const auto selects = [](const scene::Selector& who, const Suspect& suspect) {
    return who.name.empty() || (who.whole_kind ? who.kind == suspect.kind : who.name == suspect.name);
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
