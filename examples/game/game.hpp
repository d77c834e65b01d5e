// The rules. Box2D moves the thief and the barrels and tests lines of sight; skulk moves the guards.
#pragma once

#include <box2d/box2d.h>

#include <array>
#include <skulk/skulk.hpp>
#include <string>
#include <string_view>
#include <vector>

/// `#` is a wall, `o` a barrel and `$` a coin.
constexpr std::array<std::string_view, 17> map = {
    "##############################",  //
    "#.......#...........#........#",  //
    "#...................#.......$#",  //
    "#............###.............#",  //
    "#...o...#....#$#.............#",  //
    "#.......#...........#...##...#",  //
    "#.$.....#...........#...##...#",  //
    "####..#####....o....#........#",  //
    "#..........#######..#...o....#",  //
    "#...............$#...........#",  //
    "#................#...........#",  //
    "#.....##..o......#..#...##...#",  //
    "#.....##............#...#$...#",  //
    "#.......$...........#........#",  //
    "#................#..#........#",  //
    "#................#$.#........#",  //
    "##############################",
};

constexpr float body_radius = 0.35F;
constexpr float barrel_radius = 0.5F;

struct Barrel {
  b2Body* body = nullptr;
  skulk::DiscId disc{};  ///< What the guards walk round.
  b2Vec2 disc_centre;
};

class Game {
 public:
  /// Loads the scene, and bakes the map for its bodies.
  static skulk::Result<skulk::World> make_world(const std::string& scene);
  Game(skulk::World world, skulk::ActorId player);

  /// `push` is the way that the keys point.
  skulk::Status advance(float seconds, b2Vec2 push);
  skulk::Status whistle();

  skulk::World world;
  skulk::ActorId player;
  std::vector<Barrel> barrels;
  std::vector<b2Vec2> coins;
  int times_caught = 0;

 private:
  b2Body* add_ball(b2BodyType type, b2Vec2 at, float radius);
  void add_tile(char tile, b2Vec2 centre);
  skulk::Status step_physics(b2Vec2 push);
  skulk::Status step_guards();
  bool is_clear(const skulk::Ray& ray) const;

  b2World physics_{{0, 0}};
  std::vector<b2Body*> bodies_;  ///< By the index of the actor's id.
  b2Vec2 start_;
  std::vector<std::uint8_t> clear_;
};
