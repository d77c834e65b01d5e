#include "runtime/perception/rays.hpp"

#include <algorithm>

namespace skulk::perception {

bool is_in_the_open(const State& state, const Setup& setup, const LiveOccluders& occluders, Point eye,
                    const Silhouette& body) {
  bool open = false;
  for_body_points(setup.flat, eye, body, [&](Point to) {
    open = occluders.is_clear(eye, to, state.gates_open);
    return !open;
  });
  return open;
}

ActionRays::ActionRays(const State& state, const Setup& setup, const LiveOccluders& occluders, Outbox& outbox,
                       Slot slot, std::uint32_t serial, bool must_end)
    : state_(state),
      setup_(setup),
      occluders_(occluders),
      outbox_(outbox),
      actor_(state.id(slot)),
      serial_(serial),
      is_deferred_(state.world().host_sight != 0 && !must_end) {}

std::optional<ActionRays::Answer> ActionRays::answer(std::uint32_t question) const {
  const Vector<RayQuery>& rays = state_.ray_queries;
  auto ray = std::partition_point(rays.begin(), rays.end(),
                                  [this](const RayQuery& each) { return each.actor.index < actor_.index; });
  std::optional<Answer> found;
  for (; ray != rays.end() && ray->actor.index == actor_.index; ++ray) {
    if (ray->actor == actor_ && ray->serial == serial_ && ray->question == question)
      found = Answer{ray->subject, ray->is_clear != 0 || (found && found->is_open)};
  }
  return found;
}

std::optional<bool> ActionRays::ask(std::uint32_t question, Point eye, const Silhouette& body, ActorId other) const {
  if (!is_deferred_) return is_in_the_open(state_, setup_, occluders_, eye, body);
  for_body_points(setup_.flat, eye, body, [&](Point to) {
    outbox_.ray_queries.push_back({actor_, other, serial_, question, body.feet, eye, to});
    return true;
  });
  return std::nullopt;
}

void file_ray_queries(State& state, std::span<Outbox> outboxes) {
  state.ray_queries.clear();
  for (Outbox& outbox : outboxes) {
    state.ray_queries.insert(state.ray_queries.end(), outbox.ray_queries.begin(), outbox.ray_queries.end());
    outbox.ray_queries.clear();
  }
}

void answer_ray_queries(State& state, const LiveOccluders& occluders) {
  for (RayQuery& ray : state.ray_queries) ray.is_clear = occluders.is_clear(ray.from, ray.to, state.gates_open) ? 1 : 0;
}

}  // namespace skulk::perception
