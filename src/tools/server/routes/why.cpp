// Explains what an actor does at the moment that is shown.
#include <algorithm>

#include "tools/common/world_access.hpp"
#include "tools/server/brain_parts.hpp"
#include "tools/server/routes/route.hpp"
#include "tools/why/why.hpp"

namespace skulk::server {
namespace {

/// Without `part` and `other`, it asks about all that the actor is doing.
struct WhyRequest {
  ActorId actor;
  std::optional<std::uint32_t> part;  ///< Why this part of its brain runs, or why not. `BrainParts` numbers them.
  std::optional<ActorId> other;       ///< Whether it sees this actor, or why not.
  SKULK_MESSAGE(WhyRequest, actor, part, other)
};

/// See `tools::Remark`.
struct Remark {
  Named<tools::Remark::Topic, tools::name_of> topic;
  std::uint32_t depth = 0;
  std::string text;
  std::optional<std::uint32_t> tick;
  std::optional<std::string> file;
  std::optional<std::uint32_t> line;
  SKULK_MESSAGE(Remark, topic, depth, text, tick, file, line)
};

struct Explanation {
  std::string answer;
  std::vector<Remark> remarks;
  SKULK_MESSAGE(Explanation, answer, remarks)
};

Error nobody_there() { return {ErrorCode::stale_id, "that actor is not there at this moment"}; }

/// How many ticks to replay. Fewer in a large world, so that the answer comes quickly.
std::uint32_t look_back_of(const Simulation& sim, std::uint32_t most_seconds) {
  const auto actors = static_cast<std::uint32_t>(std::max<std::size_t>(sim.state.living.size(), 1));
  return std::clamp(400000 / actors, 2 * sim.setup.tick_rate, most_seconds * sim.setup.tick_rate);
}

/// Replays the recent ticks into `history`. The timeline ends at the tick where it was.
Status replay_recent(Timeline& timeline, tools::History& history, std::uint32_t most_seconds) {
  const std::uint32_t now = timeline.tick();
  const std::uint32_t span =
      std::min(now - timeline.first_tick(), look_back_of(tools::simulation_of(timeline.world()), most_seconds));
  Status status = timeline.seek(now - span);
  history.attach(timeline.world());
  while (status && timeline.tick() < now) {
    status = timeline.replay_tick();
    history.observe(timeline.world());
  }
  tools::History::detach(timeline.world());
  return status;
}

Explanation reply_with(const tools::Explanation& explanation, const World& world) {
  const std::vector<std::string>& files = Internals::scene(world.pack()).files;
  Explanation reply{explanation.answer};
  for (const tools::Remark& remark : explanation.remarks) {
    reply.remarks.push_back({remark.topic, remark.depth, remark.text, remark.tick});
    if (!remark.source || remark.source->file >= files.size()) continue;
    reply.remarks.back().file = files[remark.source->file];
    reply.remarks.back().line = remark.source->line;
  }
  return reply;
}

Result<Explanation> explain_moment(Playback& playback, ActorId actor, std::optional<std::uint32_t> part) {
  Timeline& timeline = playback.timeline();
  if (!timeline.world().info(actor)) return nobody_there();
  tools::History history(actor);
  const std::uint32_t seconds = playback.playing ? 15 : 120;
  if (const Status replayed = replay_recent(timeline, history, seconds); !replayed) return replayed.error();
  const World& world = timeline.world();
  if (!part) return reply_with(tools::explain(world, history), world);

  const Simulation& sim = tools::simulation_of(world);
  if (!sim.state.exists(actor)) return nobody_there();
  const BrainParts parts(root_of(sim.data, sim.state.brain_states[actor.index].brain));
  if (*part >= parts.all().size()) return Error{ErrorCode::unknown_name, "its brain has no such node"};
  const BrainParts::Part& asked = parts.all()[*part];
  const auto explanation =
      tools::explain_node(world, history, asked.node != nullptr ? asked.node->source : asked.state->source);
  if (!explanation) return explanation.error();
  return reply_with(*explanation, world);
}

Result<Explanation> get_why(Session& session, const WhyRequest& request) {
  Playback* const playback = session.shown();
  if (playback == nullptr) return no_world();
  if (!request.other) return explain_moment(*playback, request.actor, request.part);
  const World& world = playback->world();
  if (!world.info(request.actor) || !world.info(*request.other)) return nobody_there();
  return reply_with(tools::explain_sight(world, request.actor, *request.other), world);
}

}  // namespace

std::vector<Route> why_routes() { return {route("why", get_why)}; }

}  // namespace skulk::server
