#include "tools/server/breakpoint_tracer.hpp"

#include <algorithm>

#include "tools/common/world_access.hpp"

namespace skulk::server {

BreakpointTracer::BreakpointTracer(const World& world, Breakpoints& breakpoints) : world_(world) {
  for (const Breakpoint& breakpoint : breakpoints.in(world.pack())) {
    if (!breakpoint.problem.empty()) continue;
    Watch& watch = watches_.emplace_back(Watch{&breakpoint});
    if (!breakpoint.node) continue;
    const BrainParts parts(Internals::data(world.pack()), breakpoint.node->brain);
    const BrainParts::Part& part = parts.all()[breakpoint.node->part];
    watch.definition = part.state != nullptr ? static_cast<const void*>(part.state) : &innermost(*part.node);
    tools::set_tracer(world, this);
  }
}

BreakpointTracer::~BreakpointTracer() { tools::set_tracer(world_, nullptr); }

void BreakpointTracer::on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) {
  const void* begun = nullptr;
  if (event.type == brain::TraceEvent::Type::entered) {
    begun = &brain.origins[event.node]->states[event.index];
  } else if (event.type == brain::TraceEvent::Type::started &&
             brain.nodes[event.node].type != brain::Node::Type::decorator) {
    begun = brain.origins[event.node];
  } else {
    return;
  }
  for (Watch& watch : watches_) {
    if (watch.definition == begun) watch.actors.push_back(scope.state.id(scope.slot));
  }
}

std::optional<BreakpointHit> BreakpointTracer::hit() const {
  constexpr std::size_t most_actors = 100;
  for (const Watch& watch : watches_) {
    const std::optional<EventFilter>& event = watch.breakpoint->event;
    const std::vector<ActorId> actors = event ? actors_matching(*event, world_) : watch.actors;
    if (actors.empty()) continue;
    BreakpointHit hit{.label = watch.breakpoint->label};
    for (const ActorId actor : actors) {
      if (actor && hit.actors.size() < most_actors && std::ranges::count(hit.actors, actor, &NamedActor::id) == 0)
        hit.actors.push_back({actor, world_.name(actor)});
    }
    return hit;
  }
  return std::nullopt;
}

}  // namespace skulk::server
