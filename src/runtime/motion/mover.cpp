#include "runtime/motion/mover.hpp"

#include "runtime/base/prefetch.hpp"
#include "runtime/motion/advance.hpp"
#include "runtime/motion/off_mesh_links.hpp"
#include "runtime/motion/route_check.hpp"
#include "runtime/motion/steering.hpp"
#include "runtime/motion/stuck.hpp"

namespace skulk::motion {

void Mover::move(std::uint32_t begin, std::uint32_t end, const Kernel& kernel, Outbox& outbox) {
  SKULK_ASSERT(end - begin <= run_length);
  context_.outbox = &outbox;
  active_.collect(begin, end);
  if (active_.steerers().empty() && active_.cruisers().empty()) return;
  outbox.has_moved_bodies = true;
  steer_all(active_.steerers(), kernel);
  cruise(context_, state_, active_.cruisers());
}

void Mover::steer_all(std::span<const BodyIndex> body_indices, const Kernel& kernel) {
  std::uint32_t count = 0;
  for (std::uint32_t i = 0; i < body_indices.size(); ++i) {
    active_.fetch_ahead(i);
    const Agent agent(context_, state_, body_indices[i]);
    if (agent.travel.is(Travel::crossing)) {
      cross_link(agent);
      continue;
    }
    if (agent.is_progress_due()) prefetch(&agent.route());
    const bool avoids = agent.travel.is(Travel::must_avoid) || is_avoidance_due(agent);
    if (avoids && agent.travel.is(Travel::must_check_route)) check_route(agent);
    const Steered& steered = steered_[count++] = {agent.index, steer(agent)};
    if (avoids) avoidance_.avoid_neighbours(agent, steered.intent);
  }
  avoidance_.avoid(state_, kernel);
  for (const auto& [body_index, intent] : std::span(steered_).first(count)) {
    const Agent agent(context_, state_, body_index);
    advance(agent, intent);
    if (agent.is_progress_due()) check_progress(agent, intent);
  }
}

}  // namespace skulk::motion
