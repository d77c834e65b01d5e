#include "tools/server/routes/conditions.hpp"

#include <algorithm>

#include "runtime/motion/route.hpp"
#include "runtime/state/obstacles.hpp"
#include "runtime/state/stats.hpp"
#include "tools/common/level_words.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::server {
namespace {

void add_tokens(const World& world, Slot slot, std::vector<std::string>& conditions) {
  const brain::Brain& brain = tools::simulation_of(world).brain_of(slot);
  for (brain::NodeId node = 0; node < brain.own_nodes; ++node) {
    if (brain.nodes[node].type != brain::Node::Type::decorator) continue;
    if (!brain.origins[node]->at_most || !brain::has_bit(tools::memory_of(world, slot) + brain.bits_at, node)) continue;
    const std::string& name = brain.origins[node]->token;
    conditions.push_back(name.empty() ? "has a turn under at_most" : "holds the token " + name);
  }
}

}  // namespace

bool is_airborne(const Simulation& sim, Slot slot) {
  return sim.state.travel(slot).is(Travel::crossing) && sim.state.routes[slot].link == Waypoint::leap;
}

bool is_asleep(const Simulation& sim, Slot slot) { return sim.state.body(slot).detail == Body::Detail::asleep; }

bool is_attacking(const Simulation& sim, Slot slot) {
  const brain::Brain& brain = sim.brain_of(slot);
  const std::uint32_t* running = sim.scope(slot).memory() + brain.bits_at;
  for (brain::NodeId node = 0; node < brain.own_nodes; ++node) {
    const brain::Node& built = brain.nodes[node];
    if (built.type == brain::Node::Type::action && brain.leaves[built.detail].action->attacks &&
        brain::has_bit(running, node))
      return true;
  }
  return false;
}

std::vector<ActorId> actors_that(const Simulation& sim, bool (*holds)(const Simulation&, Slot)) {
  std::vector<ActorId> actors;
  for (const Slot slot : sim.state.living) {
    if (!is_bodiless(sim.state, sim.setup, slot) && holds(sim, slot)) actors.push_back(sim.state.id(slot));
  }
  return actors;
}

std::vector<std::string> conditions_of(const World& world, ActorId actor) {
  const Simulation& sim = tools::simulation_of(world);
  const State& state = sim.state;
  const Slot slot = actor.index;
  std::vector<std::string> conditions;
  if (!state.is_alive(actor)) return conditions;
  add_tokens(world, slot, conditions);
  if (is_bodiless(state, sim.setup, slot)) return conditions;
  const Body& body = state.body(slot);
  const auto add_if = [&conditions](bool holds, const char* text) {
    if (holds) conditions.emplace_back(text);
  };
  add_if(body.is(Body::steered), "steered");
  add_if(is_asleep(sim, slot), "asleep");
  add_if(body.detail == Body::Detail::far, "far, and thinking less");
  add_if(sim.setup.kinds[body.kind].body.flies, "flying");
  add_if(is_airborne(sim, slot) && !sim.setup.kinds[body.kind].body.flies, "in mid-jump");
  add_if(state.travel(slot).is(Travel::crossing) && !is_airborne(sim, slot), "crossing a link");
  add_if(std::ranges::any_of(state.pushes, [actor](const Push& push) { return push.actor == actor && push.ticks > 0; }),
         "thrown back");
  add_if(body.is(Body::waiting), "waiting its turn");
  add_if(body.is(Body::yielding), "making way");
  add_if(motion::waits_for_path(state, slot), "waiting for a path");
  if (const std::uint32_t barrier = barrier_of(state, slot); barrier != none)
    conditions.push_back("stopped by " + tools::barrier_words(world, barrier));
  return conditions;
}

}  // namespace skulk::server
