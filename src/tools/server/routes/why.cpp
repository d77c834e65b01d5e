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

/// What an actor that is dead or gone was running when its brain stopped.
struct LastSteps {
  std::uint32_t brain = 0;
  std::vector<std::uint32_t> parts;  ///< As `BrainParts` numbers them.
  SKULK_MESSAGE(LastSteps, brain, parts)
};

struct Explanation {
  std::string answer;
  std::vector<Remark> remarks;
  std::optional<LastSteps> last_steps;
  SKULK_MESSAGE(Explanation, answer, remarks, last_steps)
};

Error nobody_there() { return {ErrorCode::stale_id, "that actor is not there at this moment"}; }

/// How many ticks to replay. Fewer in a large world, so that the answer comes quickly.
std::uint32_t look_back_of(const Simulation& sim, std::uint32_t most_seconds) {
  const auto actors = static_cast<std::uint32_t>(std::max<std::size_t>(sim.state.living.size(), 1));
  return std::clamp(400000 / actors, 2 * sim.setup.tick_rate, most_seconds * sim.setup.tick_rate);
}

/// Which of the pack's brains the history is of; `none` if its actor has not been there since the last reload.
std::uint32_t brain_in(const PackData& pack, const tools::History& history) {
  for (std::uint32_t brain = 0; history.map() != nullptr && brain < pack.brains.size(); ++brain) {
    if (&pack.brains[brain] == &history.map()->brain()) return brain;
  }
  return none;
}

/// Replays the recent ticks into `history`. The timeline ends at the tick where it was.
Status replay_recent(Timeline& timeline, tools::History& history, std::uint32_t most_seconds) {
  const std::uint32_t now = timeline.tick();
  const std::uint32_t span =
      std::min(now - timeline.first_tick(), look_back_of(tools::simulation_of(timeline.world()), most_seconds));
  Status status = timeline.seek(now - span);
  history.attach(timeline.world());
  while (status && timeline.tick() < now) status = timeline.replay_tick([&] { history.observe(timeline.world()); });
  // After a reload at this very tick, the history must follow to the new brain.
  const Simulation& sim = tools::simulation_of(timeline.world());
  if (brain_in(sim.data, history) == none) history.observe(timeline.world());
  tools::History::detach(timeline.world());
  return status;
}

Explanation reply_with(const tools::Explanation& explanation, const Timeline& timeline) {
  const std::vector<std::string>& files = Internals::scene(timeline.world().pack()).files;
  Explanation reply{explanation.answer};
  for (const tools::Remark& remark : explanation.remarks) {
    Remark& sent = reply.remarks.emplace_back(Remark{remark.topic, remark.depth, remark.text});
    // The timeline's count differs from the world's once a game has loaded a save.
    if (remark.tick) sent.tick = timeline.tick() - std::min(timeline.world().tick() - *remark.tick, timeline.tick());
    if (!remark.source || remark.source->file >= files.size()) continue;
    sent.file = files[remark.source->file];
    sent.line = remark.source->line;
  }
  return reply;
}

/// The part of the map that holds that node or state; `none` if there is none.
std::uint32_t map_part_of(const tools::BrainMap& map, const BrainParts::Part& wanted) {
  const auto found = std::ranges::find_if(map.parts(), [&](const tools::Part& part) {
    if (wanted.state != nullptr || part.state != nullptr) return part.state == wanted.state;
    return &innermost(*part.definition) == &innermost(*wanted.node);
  });
  return found != map.parts().end() ? static_cast<std::uint32_t>(found - map.parts().begin()) : none;
}

LastSteps last_steps_of(const PackData& pack, std::uint32_t brain, const tools::History& history) {
  const BrainParts parts(pack, brain);
  std::vector<std::uint32_t> numbers;
  for (const std::uint32_t index : history.last_parts()) {
    const tools::Part& part = (*history.map())[index];
    numbers.push_back(part.state != nullptr ? parts.number(part.state) : parts.number(&innermost(*part.definition)));
  }
  return {brain, parts.with_ancestors(numbers)};
}

Result<Explanation> explain_moment(Playback& playback, ActorId actor, std::optional<std::uint32_t> part) {
  Timeline& timeline = playback.timeline();
  tools::History history(actor);
  const std::uint32_t seconds = playback.playing ? 15 : 120;
  if (const Status replayed = replay_recent(timeline, history, seconds); !replayed) return replayed.error();
  const World& world = timeline.world();
  const Simulation& sim = tools::simulation_of(world);
  const std::uint32_t brain = brain_in(sim.data, history);
  if (brain == none) return nobody_there();
  if (!part || !sim.state.is_alive(actor)) {
    Explanation reply = reply_with(tools::explain(world, history), timeline);
    if (!sim.state.is_alive(actor)) reply.last_steps = last_steps_of(sim.data, brain, history);
    return reply;
  }
  const BrainParts parts(sim.data, brain);
  const std::uint32_t asked = *part < parts.all().size() ? map_part_of(*history.map(), parts.all()[*part]) : none;
  if (asked == none) return Error{ErrorCode::unknown_name, "its brain has no such node"};
  return reply_with(tools::explain_part(world, history, asked), timeline);
}

Result<Explanation> get_why(Session& session, const WhyRequest& request) {
  Playback* const playback = session.shown();
  if (playback == nullptr) return no_world();
  if (!request.other) return explain_moment(*playback, request.actor, request.part);
  const World& world = playback->world();
  if (!world.info(request.actor) || !world.info(*request.other)) return nobody_there();
  return reply_with(tools::explain_sight(world, request.actor, *request.other), playback->timeline());
}

}  // namespace

std::vector<Route> why_routes() { return {route("why", get_why)}; }

}  // namespace skulk::server
