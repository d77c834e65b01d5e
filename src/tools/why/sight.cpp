// Says whether one actor sees another, or what prevents it.
#include "runtime/perception/sight.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "runtime/base/trig.hpp"
#include "runtime/perception/memory.hpp"
#include "tools/common/world_access.hpp"
#include "tools/why/expression.hpp"
#include "tools/why/why.hpp"

namespace skulk::tools {
namespace {

/// Such as "the closed gate 'door'".
std::string occluder_words(const Simulation& sim, Point eye, Point chest) {
  const perception::Occluders& occluders = sim.services.occluders;
  Vector<std::uint32_t> gates = sim.state.gates_open;
  const float hit = occluders.first_hit(eye, chest, gates);
  for (std::size_t gate = 0; gate < gates.size(); ++gate) {
    if (gates[gate] != 0) continue;
    gates[gate] = 1;
    if (occluders.first_hit(eye, chest, gates) > hit)
      return "the closed gate '" + sim.data.scene.features.gates[gate].name + "'";
    gates[gate] = 0;
  }
  return sim.setup.flat ? "a wall" : "the level";
}

/// What prevents the actor from seeing `other`.
std::string why_not_seen(const Simulation& sim, Slot slot, Slot other, Explanation& explanation) {
  const State& state = sim.state;
  const Body& body = state.body(slot);
  const Body& wanted = state.body(other);
  const Kind& kind = sim.setup.kinds[body.kind];
  const float height = sim.setup.flat ? 0 : sim.setup.kinds[wanted.kind].body.height * state.identities[other].scale;
  if (slot == other) return "no actor sees itself";
  if (state.identities[slot].life != Life::alive || state.identities[other].life != Life::alive)
    return "the dead neither see nor are seen";
  const perception::View view = perception::view_of(state, sim.setup, slot, wanted.position, height, false);
  if (view == perception::View::blind) return fmt::format("the kind {} has no `sight`", kind.name);
  if (!perception::is_hostile(state, sim.setup, slot, other) && state.perceptions[slot].target != state.id(other)) {
    return fmt::format("it looks only for hostile actors, and its team {} is not hostile to {}", kind.team,
                       sim.setup.kinds[wanted.kind].team);
  }
  if (view == perception::View::out_of_range) {
    return fmt::format("out of range, {} m away where its sight reaches {} m",
                       short_number(distance(body.position, wanted.position)), short_number(kind.sight.range));
  }
  if (view == perception::View::outside_arc) {
    const Vec2 offset = wanted.position.ground() - body.position.ground();
    const float aside = degrees_of({dot(offset, body.facing), std::fabs(cross(body.facing, offset))});
    if (aside <= kind.sight.fov / 2)
      return fmt::format("outside its view cone, which is pitched by {} degrees",
                         short_number(state.perceptions[slot].pitch, 0));
    return fmt::format("outside its arc, {} degrees to the side where it sees {} either way", short_number(aside, 0),
                       short_number(kind.sight.fov / 2, 0));
  }
  if (body.detail == Body::Detail::asleep) return "it sleeps, far from every player";
  const Point eye = perception::eye_of(state, sim.setup, slot);
  const Extent known = state.perceptions[slot].contacts;
  const auto is_seen = [](const Contact& contact) { return contact.visibility > 0; };
  const auto seen =
      std::count_if(state.contacts.begin() + known.begin, state.contacts.begin() + known.begin + known.count, is_seen);
  if (!kind.sight.through_walls && state.world().host_sight != 0)
    return "it is in range and in the arc, but the game did not report a clear line of sight at its last look";
  if (kind.sight.through_walls || perception::is_in_the_open(state, sim.setup, sim.services.occluders, eye,
                                                             {wanted.position, wanted.radius, height})) {
    if (seen >= perception::attention_of(kind) && !always_attended(state, sim.setup, other))
      return fmt::format("it is in plain view, but its `attention` is taken up by {} others", seen);
    return fmt::format("it is in plain view, but has come into it since the last look; the next is at {}",
                       time_text(std::max(state.clocks[slot].update_at, state.now() + 1), sim.setup));
  }
  const Point chest = lifted(wanted.position.ground(), wanted.position.h + 0.6F * height);
  const Point hit = between(eye, chest, sim.services.occluders.first_hit(eye, chest, state.gates_open));
  explanation.blocked_at = to_level_form(hit, sim.setup.flat);
  return fmt::format("hidden by {} at {}, {} m from its eyes", occluder_words(sim, eye, chest),
                     point_text(hit, sim.setup.flat), short_number(distance(eye, hit), 1));
}

}  // namespace

Explanation explain_sight(const World& world, ActorId actor, ActorId other) {
  const Simulation& sim = simulation_of(world);
  Explanation explanation{world.name(actor), sim.state.now()};
  const std::string name = world.name(other);
  const std::span<const Contact> contacts = contacts_of(world, actor.index);
  const auto contact =
      std::find_if(contacts.begin(), contacts.end(), [&](const Contact& known) { return known.other == other; });
  const Body& body = sim.state.body(actor.index);
  const Point there = sim.state.body(other.index).position;
  const bool is_seen = contact != contacts.end() && contact->visibility > 0;
  const std::string verdict =
      is_seen ? fmt::format("sees {}, {} m away and {}% in the open", name,
                            short_number(distance(body.position, there), 1), short_number(100 * contact->visibility, 0))
              : fmt::format("does not see {}: {}", name, why_not_seen(sim, actor.index, other.index, explanation));
  explanation.answer = fmt::format("At {}, {} {}.", time_text(sim.state.now(), sim.setup), explanation.actor, verdict);
  explanation.remarks.push_back(
      {Remark::Topic::values, 0,
       fmt::format("{} is at {}, facing {} degrees; {} is at {}.", explanation.actor,
                   point_text(body.position, sim.setup.flat), short_number(degrees_of(body.facing), 0), name,
                   point_text(there, sim.setup.flat))});
  if (!is_seen && contact != contacts.end()) {
    explanation.remarks.push_back(
        {Remark::Topic::sense,
         0,
         fmt::format("It remembers {} at {}, from {}.", name, point_text(contact->at, sim.setup.flat),
                     time_text(contact->sensed_at, sim.setup)),
         {},
         contact->sensed_at});
  }
  return explanation;
}

}  // namespace skulk::tools
