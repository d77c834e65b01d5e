#include "detour_crowd.hpp"

namespace skulk::bench {

DetourHorde::DetourHorde(const level::Geometry& geometry, std::span<const Pose> poses)
    : level_(DetourLevel::build(geometry, {}).value()), side_(static_cast<float>(geometry.grid.width)) {
  crowd_->init(static_cast<int>(poses.size()), 0.4F, level_.mesh());
  // RecastDemo's "low" setting.
  dtObstacleAvoidanceParams avoidance = *crowd_->getObstacleAvoidanceParams(0);
  avoidance.velBias = 0.5F;
  avoidance.adaptiveDivs = 5;
  avoidance.adaptiveRings = 2;
  avoidance.adaptiveDepth = 1;
  crowd_->setObstacleAvoidanceParams(0, &avoidance);

  dtCrowdAgentParams agent{};
  agent.radius = 0.4F;
  agent.height = 1.8F;
  agent.maxAcceleration = 20;
  agent.maxSpeed = 3.5F;
  agent.collisionQueryRange = 12 * agent.radius;
  agent.pathOptimizationRange = 30 * agent.radius;
  agent.updateFlags =
      DT_CROWD_ANTICIPATE_TURNS | DT_CROWD_OPTIMIZE_VIS | DT_CROWD_OPTIMIZE_TOPO | DT_CROWD_OBSTACLE_AVOIDANCE;
  for (const Pose& pose : poses) {
    if (crowd_->addAgent(level_.nearest({pose.position.x, pose.position.y, 0}, 2).at, &agent) >= 0) ++count_;
  }
}

void DetourHorde::send(int agent, const DetourLevel::Place& place) {
  if (place.polygon != 0) crowd_->requestMoveTarget(agent, place.polygon, place.at);
}

void DetourHorde::roam() {
  for (int i = 0; i < count_; ++i) {
    const dtCrowdAgent& agent = *crowd_->getAgent(i);
    const bool has_no_way =
        agent.targetState == DT_CROWDAGENT_TARGET_NONE || agent.targetState == DT_CROWDAGENT_TARGET_FAILED;
    const bool has_arrived =
        agent.targetState == DT_CROWDAGENT_TARGET_VALID &&
        length_squared(Vec2{agent.npos[0] - agent.targetPos[0], agent.npos[2] - agent.targetPos[2]}) < 0.25F;
    if (!has_no_way && !has_arrived) continue;
    const float x = random_.between(0, side_);
    send(i, level_.nearest({x, random_.between(0, side_), 0}, 4));
  }
  crowd_->update(1.0F / 60, nullptr);
}

void DetourHorde::chase(Point target) {
  const DetourLevel::Place place = level_.nearest(target, 4);
  for (int i = tick_++ % 60; i < count_; i += 60) send(i, place);
  crowd_->update(1.0F / 60, nullptr);
}

std::vector<Vec2> DetourHorde::positions() const {
  std::vector<Vec2> all;
  all.reserve(static_cast<std::size_t>(count_));
  for (int i = 0; i < count_; ++i) all.push_back({crowd_->getAgent(i)->npos[0], crowd_->getAgent(i)->npos[2]});
  return all;
}

}  // namespace skulk::bench
