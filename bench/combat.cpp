// Projectiles, plans, formations and their limits.
#include <fmt/format.h>

#include <algorithm>

#include "boxes_level.hpp"
#include "comparisons.hpp"
#include "fight_table.hpp"
#include "runtime/sim/simulation.hpp"
#include "scenes.hpp"

namespace skulk::bench {
namespace {

constexpr std::uint32_t roamers = 10000;

/// The game fires volleys from 400 traps in turn, so that this many are always in flight.
Fight barrage(const std::string& work, const std::string& projectile, std::size_t in_flight) {
  const Extras traps{.kinds = fmt::format("trap: {{team: traps, body: {{ghost: true}}, strikes: {{dart: {{range: 30, "
                                          "projectile: {{count: 16, spread: 360, {}}}}}}}}}",
                                          projectile),
                     .actors = "- {kind: trap, at: [1, 1], count: 400, scatter: 999}",
                     .top = "teams: {traps: {hostile: [enemies]}, enemies: {hostile: [players]}}"};
  const auto host = [in_flight] {
    return [in_flight, shooters = std::vector<ActorId>(), turn = std::size_t{0}](World& world) mutable {
      for (const Pose& pose : shooters.empty() ? world.poses() : std::span<const Pose>()) {
        if (world.pack().kinds()[pose.kind] == "trap") shooters.push_back(pose.actor);
      }
      const std::size_t flying = Internals::view(world).state.projectiles.size();
      for (std::size_t count = flying; count < std::min(in_flight, flying + 1024); count += 16)
        must(world.strike(shooters[turn++ % shooters.size()], "dart"));
    };
  };
  return {work, horde_with(roamers, traps).pack, 10, host};
}

/// Two ways to a meal, of which the cheaper depends on where it stands. Its plans have five to seven steps.
Fight planners() {
  const std::string nothing =
      "axe: false, wood: false, fire: false, bow: false, meat: false, coins: false, pot: false, "
      "water: false, herbs: false, fed: false";
  const std::string plan = R"(plan: {goal: fed, steps: [
      {do: {wait: 9}, gives: {axe: true}, cost: "distance_to([50, 50]) / 40"},
      {if: axe, do: {wait: 9}, gives: {wood: true}, cost: 2},
      {do: {wait: 9}, gives: {wood: true}, cost: 5},
      {if: wood, do: {wait: 9}, gives: {fire: true, wood: false}},
      {if: wood and axe, do: {wait: 9}, gives: {bow: true, wood: false}, cost: 2},
      {if: bow, do: {wait: 9}, gives: {meat: true}, cost: 3},
      {do: {wait: 9}, gives: {coins: true}, cost: "distance_to([150, 150]) / 20"},
      {if: coins, do: {wait: 9}, gives: {meat: true, coins: false}},
      {if: coins, do: {wait: 9}, gives: {pot: true, coins: false}},
      {if: pot, do: {wait: 9}, gives: {water: true}},
      {if: fire and water, do: {wait: 9}, gives: {fed: true}, cost: 4},
      {if: fire and meat, do: {wait: 9}, gives: {fed: true, meat: false}}]})";
  return {
      "10,000 roam, and each plans over 12 steps once a second",
      horde_with(roamers, {.keys = "vars: {" + nothing + "}", .beside = "{timeout: [0.8, 1.2], " + plan + "}"}).pack};
}

Fight hopeless_planners() {
  const std::string plan = "{plan: {goal: coins < 0, steps: [{do: {wait: 9}, gives: {coins: coins + 1}}]}}";
  return {"The same, but each counts without end for a goal that it cannot reach",
          horde_with(roamers, {.keys = "vars: {coins: 0}", .beside = plan}).pack};
}

Fight squads() {
  const std::uint32_t side = horde_side(roamers);
  std::string names;
  std::string actors;
  for (std::uint32_t i = 0; i < 1000; ++i) {
    names += fmt::format("s{}: {{}}, ", i);
    actors += fmt::format("{{kind: soldier, at: [{}, {}], count: 5, scatter: 2, squad: s{}}}, ", 1 + i % 59 * 3.5,
                          1 + i / 59 * 12, i);
  }
  return {"1,000 squads of five roam in wedges", scene_on(boxes_level(side), fmt::format(R"(
squads: {{{}}}
kinds:
  soldier:
    sight: {{range: 10, fov: 120}}
    brain: {{priority: [{{while: leader == self, roam: {{radius: 999, speed: 2.5}}}}, follow]}}
actors: [{}]
)",
                                                                                         names, actors))
                                                     .pack};
}

Fight endless_spawning() {
  return {"Each slime spawns two more in every think", scene_on(boxes_level(horde_side(roamers)), R"(
kinds: {slime: {brain: {rules: [{then: {spawn: {kind: slime, count: 2, scatter: 4}}}, {then: {roam: 999}}]}}}
actors: [{kind: slime, at: [1, 1], count: 100, scatter: 999}]
)")
                                                           .pack};
}

}  // namespace

void compare_combat() {
  print_fights(
      {barrage("10,000 roam, under 10,000 lobbed projectiles that fly for 3 s", "speed: 10, gravity: 2", 10000),
       barrage("The same, among 10,000 that drift at 2 m/s until they hit", "speed: 2", 10000),
       barrage("The same at the limit of 32,768 and 20 m/s, lobbed, with blasts of 2 m",
               "speed: 20, gravity: 9, blast: 2", 32768),
       planners(), hopeless_planners(), squads(), endless_spawning()});
}

}  // namespace skulk::bench
