// Ordinary moments of a game.
#include <fmt/format.h>

#include <deque>

#include "boxes_level.hpp"
#include "comparisons.hpp"
#include "fight_table.hpp"
#include "runtime/base/random.hpp"
#include "runtime/base/trig.hpp"
#include "scenes.hpp"

namespace skulk::bench {
namespace {

constexpr std::uint32_t fight_size = 10000;
constexpr const char* jab = "strikes: {jab: {windup: 0.3, recover: 0.5}}";
constexpr const char* fight = "[{chase: {stop_at: 1.2}}, {strike: jab}]";
constexpr const char* roamer = "brain: {roam: 999}";

/// The roaming crowd's level, with a player standing in the middle.
Pack among_boxes(const std::string& kind, std::uint32_t count = fight_size, const std::string& level_keys = "") {
  const std::uint32_t side = horde_side(fight_size);
  return scene_on(boxes_level(side),
                  fmt::format(R"({0}
kinds: {{player: {{team: players}}, enemy: {{{1}}}}}
actors: [{{name: player, kind: player, at: [{2}, {2}]}}, {{kind: enemy, at: [1, 1], count: {3}, scatter: 999}}]
)",
                              level_keys, kind, static_cast<double>(side - side % 24) / 2 + 0.5, count))
      .pack;
}

std::string mud_patches() {
  Random random;
  std::string boxes;
  for (int i = 0; i < 200; ++i) {
    const float x = random.between(0, 204);
    const float y = random.between(0, 204);
    boxes += fmt::format("[[{}, {}], [{}, {}]], ", x, y, x + 6, y + 6);
  }
  return "  areas: {mud: {cost: 3, box: [" + boxes + "]}}";
}

std::function<Host()> crates(std::size_t count, int moved) {
  return [=] {
    return [=, random = Random(), discs = std::deque<DiscId>()](World& world) mutable {
      for (int i = 0; i < moved && !discs.empty(); ++i) {
        must(world.remove_disc(discs.front()));
        discs.pop_front();
      }
      while (discs.size() < count) {
        const float x = random.between(0, 212);
        discs.push_back(*world.add_disc({x, random.between(0, 212)}, 0.5F));
      }
    };
  };
}

/// 512 tiles a side, of which a tenth are walls, with a clearing in the middle.
level::Geometry rubble() {
  constexpr std::uint32_t side = 512;
  level::Geometry geometry;
  geometry.grid = {side, side, {}, std::vector<level::Tile>(std::size_t{side} * side)};
  Random random;
  for (std::uint32_t i = 0; i < side * side; ++i) {
    const bool is_clearing = i % side - 252 < 8 && i / side - 252 < 8;
    if (random.below(10) == 0 && !is_clearing) geometry.grid.tiles[i] = level::Tile::wall;
  }
  return geometry;
}

Fight surrounded() {
  return {"15 fight a standing player on a 512 by 512 map, and 50 stroll", scene_on(rubble(), fmt::format(R"(
kinds:
  player: {{team: players}}
  stroller: {{brain: {{roam: 10}}}}
  enemy: {{sight: {{range: 15, through_walls: true}}, {}, brain: {}}}
actors:
  - {{kind: player, at: [256, 256]}}
  - {{kind: enemy, at: [256, 256], count: 15, scatter: 8}}
  - {{kind: stroller, at: [256, 256], count: 50, scatter: 999}}
)",
                                                                                                          jab, fight))
                                                                               .pack};
}

Fight shut_goal() {
  const auto ring = [](World& world) {
    for (float degrees = 0; degrees < 360 && world.tick() == 0; degrees += 30)
      static_cast<void>(world.add_disc({256 + 2 * direction_of(degrees).x, 256 + 2 * direction_of(degrees).y}, 0.6F));
  };
  return {"There, one keeps trying for a goal that discs shut in, and 200 stroll",
          scene_on(rubble(), R"(
kinds: {stroller: {brain: {roam: 15}}, one: {brain: [{wait: 1}, {move_to: [256, 256]}]}}
actors: [{kind: one, at: [256, 256], scatter: 999}, {kind: stroller, at: [256, 256], count: 200, scatter: 999}]
)")
              .pack,
          10, [=] { return ring; }};
}

Fight giant() {
  const std::uint32_t side = horde_side(fight_size);
  const level::TileGrid boxes = boxes_level(side).grid;
  level::Geometry geometry;
  geometry.grid = {side + 61, side};
  for (std::uint32_t row = 0; row < side; ++row) {
    const auto first = boxes.tiles.begin() + static_cast<std::ptrdiff_t>(row) * side;
    geometry.grid.tiles.insert(geometry.grid.tiles.end(), first, first + side);
    geometry.grid.tiles.push_back(level::Tile::wall);
    geometry.grid.tiles.insert(geometry.grid.tiles.end(), 60, level::Tile::floor);
  }
  return {"10,000 roam, with a body of radius 20 m in a yard of its own",
          scene_on(geometry, fmt::format(R"(
kinds: {{enemy: {{{}}}, giant: {{body: {{radius: 20}}}}}}
actors: [{{kind: enemy, at: [1, 1], count: 10000, scatter: 999}}, {{kind: giant, at: [{}, 30]}}]
)",
                                         roamer, side + 31))
              .pack};
}

Fight armies() {
  return {"Two mixed armies of 5,000 see 15 m, and fight",
          scene_on(boxes_level(horde_side(fight_size)), fmt::format(R"(
kinds:
  red: {{team: red, sight: {{range: 15, fov: 160}}, {}, brain: {{priority: [{{if: sees, do: {}}}, {{roam: 999}}]}}}}
  blue: {{extends: red, team: blue}}
actors: [{{kind: red, at: [1, 1], count: 5000, scatter: 999}}, {{kind: blue, at: [1, 1], count: 5000, scatter: 999}}]
)",
                                                                    jab, fight))
              .pack,
          4};
}

Fight door() {
  level::Geometry geometry;
  geometry.grid = {81, 40, {}, std::vector<level::Tile>(std::size_t{81} * 40)};
  for (std::size_t row = 0; row < 40; ++row)
    geometry.grid.tiles[row * 81 + 40] = row == 20 ? level::Tile::floor : level::Tile::wall;
  return {"100 a side cross through one door of 1 m",
          scene_on(geometry, R"(
kinds: {east: {brain: [{move_to: {to: [75, 20], stop_at: 3}}, despawn]}, west: {brain: [{move_to: {to: [5, 20], stop_at: 3}}, despawn]}}
actors: [{kind: east, at: [24, 20], count: 100, scatter: 13}, {kind: west, at: [57, 20], count: 100, scatter: 13}]
)")
              .pack,
          60};
}

Fight pickers(std::uint32_t count) {
  return {fmt::format("{},000 roam, and each `pick`s among allies within 10 m once a second", count / 1000),
          scene_on(boxes_level(horde_side(count)), fmt::format(R"(
kinds:
  enemy:
    health: 100
    vars: {{friend: {{type: actor}}}}
    brain:
      parallel:
        - {{roam: 999, repeat: forever}}
        - {{do: [{{wait: [0.5, 1.5]}}, {{pick: {{into: friend, among: allies, within: 10, lowest: it.health}}}}], repeat: forever}}
actors: [{{kind: enemy, at: [1, 1], count: {}, scatter: 999}}]
)",
                                                               count))
              .pack};
}

/// Each four hear a noise of their own, again every 5 s, and so begin anew.
Fight sweepers(std::uint32_t count) {
  const auto noises = [](World& world) {
    if (world.tick() % 300 != 0) return;
    const std::vector<Pose> poses(world.poses().begin(), world.poses().end());
    for (std::size_t i = 0; i < poses.size(); i += 4) must(world.noise(poses[i].position, 10));
  };
  std::string actors;
  for (std::uint32_t i = 0; i < count / 4; ++i)
    actors += fmt::format("{{kind: guard, at: [{}, {}], count: 4, scatter: 3}}, ", 16 + i % 25 * 20, 16 + i / 25 * 24);
  return {fmt::format("{} sweep a 512 by 512 map, four to a hunt", count),
          scene_on(rubble(), R"(
kinds: {guard: {sight: {range: 10, fov: 120}, hearing: 10, brain: [{sweep: 30}, {wait: 1}]}}
actors: [)" + actors + "]")
              .pack,
          10, [=] { return noises; }};
}

std::vector<Fight> all_fights() {
  const std::string alarm = R"(sight: 10, brain: {machine: {states: {
    calm: {do: {roam: 999}, go: [{to: alert, if: sees or got(alarm)}]},
    alert: {enter: {send: {signal: alarm, share: target}}, do: {roam: 999}}}}})";
  const std::string cover = R"(vars: {spot: {type: point}}, brain: [
    {fallback: [[{find: {into: spot, hidden_from: player, claim: true}}, {move_to: spot}], {wait: 0.1}]}, {wait: [1, 3]}])";
  const std::string horde = fmt::format("{}, brain: [{{target: player}}, {}]", jab, fight);
  return {surrounded(),
          shut_goal(),
          {"Each of 10,000 passes an alarm on to all", among_boxes(alarm), 2},
          {"10,000 roam among 200 costly areas", among_boxes(roamer, fight_size, mud_patches())},
          {"10,000 roam among 500 discs", among_boxes(roamer), 10, crates(500, 0)},
          {"The same among 2,000, of which 20 move in each tick", among_boxes(roamer), 10, crates(2000, 20)},
          {"10,000 keep claiming cover", among_boxes(cover), 5},
          giant(),
          armies(),
          {"100 close in on a standing player", among_boxes(horde, 100), 70},
          {"The same with 3,000", among_boxes(horde, 3000), 70},
          {"1,000 circle a standing player", among_boxes("brain: {circle: {who: player, radius: 30}}", 1000)},
          door()};
}

}  // namespace

void compare_fights() { print_fights(all_fights()); }

void compare_reading() { print_fights({pickers(1000), pickers(fight_size), sweepers(200), sweepers(2000)}); }

}  // namespace skulk::bench
