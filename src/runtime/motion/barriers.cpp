#include "runtime/motion/barriers.hpp"

#include "runtime/motion/route.hpp"
#include "runtime/state/obstacles.hpp"

namespace skulk::motion {

bool is_before_at_barrier(const Agent& agent, const Proxy& other) {
  const State& state = agent.state();
  const Slot slot = agent.slot();
  if (other.is_disc() || !is_on_a_path(state, slot) || barrier_ahead(state, slot) == none) return false;
  const float radii = agent.body.radius + other.radius;
  return other.is(Body::waiting) || distance(other.at, route_ahead(state, slot).end()[-2].at) < 3 * radii;
}

bool queues_at_barrier(const Agent& agent) {
  const State& state = agent.state();
  const Slot slot = agent.slot();
  return barrier_of(state, slot) != none ||
         (agent.body.is(Body::waiting) && is_on_a_path(state, slot) && barrier_ahead(state, slot) != none);
}

bool stop_at_barrier(const Agent& agent, std::uint32_t barrier) {
  if (!is_closed(agent.state(), barrier)) return false;
  Route& route = agent.route();
  route.barrier = barrier;
  route.barrier_generation =
      barrier >= ObstacleTag::flag ? agent.state().obstacles[ObstacleTag::row(barrier)].generation : 0;
  route.stopped_at = agent.body.position.ground();
  end_order(agent.own(), Order::State::blocked);
  agent.own().clock().think_by(agent.now() + 1);
  return true;
}

void touch_barrier(const Agent& agent, std::uint32_t polygon) {
  constexpr float near = 3;
  if (!is_on_a_path(agent.state(), agent.slot()) || !nears_barrier(agent.state(), agent.slot()) ||
      distance(agent.travel.aim, agent.body.position.ground()) > near)
    return;
  const nav::Barrier barrier = agent.terrain().barrier(agent.body.polygon, polygon);
  if (barrier.gate != none && barrier.toll < infinity) stop_at_barrier(agent, barrier.gate);
}

}  // namespace skulk::motion
