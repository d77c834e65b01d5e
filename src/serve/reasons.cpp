#include "serve/reasons.hpp"

#include <algorithm>

#include "inspect/why/why.hpp"
#include "serve/brain_parts.hpp"
#include "world/simulation.hpp"

namespace skulk::serve {
namespace {

Error nobody_there() { return {ErrorCode::stale_id, "that actor is not there at this moment"}; }

/// Less in a large world, so that the answer comes at once.
std::uint32_t look_back_of(const Simulation& sim, std::uint32_t most_seconds) {
  const auto actors = static_cast<std::uint32_t>(std::max<std::size_t>(sim.state.living.size(), 1));
  return std::clamp(400000 / actors, 2 * sim.setup.tick_rate, most_seconds * sim.setup.tick_rate);
}

/// Runs the last stretch again while the diary watches, and so ends where it began.
Status retrace(Timeline& timeline, inspect::Diary& diary, std::uint32_t most_seconds) {
  const std::uint32_t now = timeline.tick();
  const std::uint32_t span =
      std::min(now - timeline.first_tick(), look_back_of(Internals::simulation(timeline.world()), most_seconds));
  Status status = timeline.seek(now - span);
  diary.attach(timeline.world());
  while (status && timeline.tick() < now) {
    status = timeline.replay_tick();
    diary.observe(timeline.world());
  }
  inspect::Diary::detach(timeline.world());
  return status;
}

Reply reply_with(const inspect::Explanation& explanation, const World& world) {
  inspect::Json json;
  inspect::write_json(json, explanation, world.pack());
  return json.str();
}

}  // namespace

Reply explain_moment(Playback& playback, ActorId actor, std::optional<std::uint32_t> part) {
  Timeline& timeline = playback.timeline();
  if (!timeline.world().info(actor)) return nobody_there();
  inspect::Diary diary(actor);
  const std::uint32_t seconds = playback.playing ? 15 : 120;
  if (const Status retraced = retrace(timeline, diary, seconds); !retraced) return retraced.error();
  const World& world = timeline.world();
  if (!part) return reply_with(inspect::explain(world, diary), world);

  const Simulation& sim = Internals::simulation(world);
  if (!sim.state.exists(actor)) return nobody_there();
  const BrainParts parts(root_of(sim.data, sim.state.minds[actor.index].brain));
  if (*part >= parts.all().size()) return Error{ErrorCode::unknown_name, "its brain has no such node"};
  const BrainParts::Part& asked = parts.all()[*part];
  const auto explanation =
      inspect::explain_node(world, diary, asked.node != nullptr ? asked.node->source : asked.state->source);
  return explanation ? reply_with(*explanation, world) : explanation.error();
}

Reply explain_seeing(const World& world, ActorId actor, ActorId other) {
  if (!world.info(actor) || !world.info(other)) return nobody_there();
  return reply_with(inspect::explain_sight(world, actor, other), world);
}

}  // namespace skulk::serve
