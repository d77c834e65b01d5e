#include "tools/server/reasons.hpp"

#include <algorithm>

#include "runtime/sim/simulation.hpp"
#include "tools/server/brain_parts.hpp"
#include "tools/why/why.hpp"

namespace skulk::server {
namespace {

Error nobody_there() { return {ErrorCode::stale_id, "that actor is not there at this moment"}; }

/// Less in a large world, so that the answer comes at once.
std::uint32_t look_back_of(const Simulation& sim, std::uint32_t most_seconds) {
  const auto actors = static_cast<std::uint32_t>(std::max<std::size_t>(sim.state.living.size(), 1));
  return std::clamp(400000 / actors, 2 * sim.setup.tick_rate, most_seconds * sim.setup.tick_rate);
}

/// Runs the last stretch again while the history watches, and so ends where it began.
Status retrace(Timeline& timeline, tools::History& history, std::uint32_t most_seconds) {
  const std::uint32_t now = timeline.tick();
  const std::uint32_t span =
      std::min(now - timeline.first_tick(), look_back_of(Internals::simulation(timeline.world()), most_seconds));
  Status status = timeline.seek(now - span);
  history.attach(timeline.world());
  while (status && timeline.tick() < now) {
    status = timeline.replay_tick();
    history.observe(timeline.world());
  }
  tools::History::detach(timeline.world());
  return status;
}

Reply reply_with(const tools::Explanation& explanation, const World& world) {
  tools::Json json;
  tools::write_json(json, explanation, world.pack());
  return json.str();
}

}  // namespace

Reply explain_moment(Playback& playback, ActorId actor, std::optional<std::uint32_t> part) {
  Timeline& timeline = playback.timeline();
  if (!timeline.world().info(actor)) return nobody_there();
  tools::History history(actor);
  const std::uint32_t seconds = playback.playing ? 15 : 120;
  if (const Status retraced = retrace(timeline, history, seconds); !retraced) return retraced.error();
  const World& world = timeline.world();
  if (!part) return reply_with(tools::explain(world, history), world);

  const Simulation& sim = Internals::simulation(world);
  if (!sim.state.exists(actor)) return nobody_there();
  const BrainParts parts(root_of(sim.data, sim.state.brain_states[actor.index].brain));
  if (*part >= parts.all().size()) return Error{ErrorCode::unknown_name, "its brain has no such node"};
  const BrainParts::Part& asked = parts.all()[*part];
  const auto explanation =
      tools::explain_node(world, history, asked.node != nullptr ? asked.node->source : asked.state->source);
  return explanation ? reply_with(*explanation, world) : explanation.error();
}

Reply explain_seeing(const World& world, ActorId actor, ActorId other) {
  if (!world.info(actor) || !world.info(other)) return nobody_there();
  return reply_with(tools::explain_sight(world, actor, other), world);
}

}  // namespace skulk::server
