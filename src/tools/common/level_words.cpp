#include "tools/common/level_words.hpp"

#include <algorithm>

#include "tools/common/json.hpp"
#include "tools/common/world_access.hpp"

namespace skulk::tools {

std::string obstacle_words(const World& world, const ObstacleRow& obstacle) {
  if (!obstacle.owner) return "an obstacle of the game's";
  return (obstacle.is_body != 0 ? "the obstacle " : "an obstacle of ") + world.name(obstacle.owner);
}

std::string barrier_words(const World& world, std::uint32_t barrier) {
  const Simulation& sim = simulation_of(world);
  const std::vector<nav::Gate>& gates = sim.data.scene.features.gates;
  if (barrier < gates.size()) return "the closed gate '" + gates[barrier].name + "'";
  const std::uint32_t row = ObstacleTag::row(barrier);
  const bool is_there = row < sim.state.obstacles.size() && sim.state.obstacles[row].count > 0;
  return is_there ? obstacle_words(world, sim.state.obstacles[row]) : "an obstacle that is gone";
}

std::string jump_words(const Event& jump, bool flat) {
  constexpr float least_drop = 0.25F;
  const auto landing = std::ranges::find(jump.arguments, std::string_view("to"), &Argument::name);
  const Point from = from_level_form(jump.position, flat);
  const Point to = landing != jump.arguments.end() ? from_level_form(landing->value.point, flat) : from;
  const std::string across = short_number(distance(from.ground(), to.ground()), 1) + " m across";
  return from.h - to.h < least_drop ? across : across + " and " + short_number(from.h - to.h, 1) + " m down";
}

}  // namespace skulk::tools
