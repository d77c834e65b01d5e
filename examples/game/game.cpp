#include "game.hpp"

#include <skulk/author.hpp>

namespace {

b2Vec2 to_box2d(skulk::Vec3 point) { return {point.x, point.y}; }
skulk::Vec3 to_skulk(b2Vec2 point) { return {point.x, point.y}; }

/// Walls and barrels stop sight. The bodies of actors, which are those with user data, do not.
struct SightTest final : b2RayCastCallback {
  float ReportFixture(b2Fixture* fixture, const b2Vec2& /*point*/, const b2Vec2& /*normal*/, float /*at*/) override {
    if (fixture->GetBody()->GetUserData().pointer != 0) return -1;
    is_clear = false;
    return 0;
  }

  bool is_clear = true;
};

}  // namespace

skulk::Result<skulk::World> Game::make_world(const std::string& scene) {
  std::vector<skulk::Tile> tiles;
  for (const std::string_view row : map) {
    for (const char tile : row) tiles.push_back(tile == '#' ? skulk::Tile::wall : skulk::Tile::floor);
  }
  const auto brains = skulk::load_scene(scene);
  if (!brains) return brains.error();
  const auto pack = skulk::with_level(*brains, skulk::TileLevelDef{map[0].size(), map.size(), tiles});
  if (!pack) return pack.error();
  return skulk::World::create(*pack);
}

Game::Game(skulk::World made, skulk::ActorId thief) : world(std::move(made)), player(thief) {
  for (std::size_t row = 0; row < map.size(); ++row) {
    for (std::size_t column = 0; column < map[row].size(); ++column) {
      add_tile(map[row][column], {static_cast<float>(column) + 0.5F, static_cast<float>(row) + 0.5F});
    }
  }
  for (const skulk::Pose& pose : world.poses()) {
    b2Body* body =
        add_ball(pose.actor == player ? b2_dynamicBody : b2_kinematicBody, to_box2d(pose.position), body_radius);
    body->GetUserData().pointer = 1;
    if (bodies_.size() <= pose.actor.index) bodies_.resize(pose.actor.index + 1);
    bodies_[pose.actor.index] = body;
  }
  start_ = bodies_[player.index]->GetPosition();
}

b2Body* Game::add_ball(b2BodyType type, b2Vec2 at, float radius) {
  b2BodyDef def;
  def.type = type;
  def.position = at;
  def.linearDamping = 8;
  def.fixedRotation = true;
  b2CircleShape circle;
  circle.m_radius = radius;
  b2Body* body = physics_.CreateBody(&def);
  body->CreateFixture(&circle, 1)->SetFriction(0);
  return body;
}

void Game::add_tile(char tile, b2Vec2 centre) {
  if (tile == '$') coins.push_back(centre);
  if (tile == 'o') {
    const auto disc = world.add_disc(to_skulk(centre), barrel_radius);
    if (disc) barrels.push_back({add_ball(b2_dynamicBody, centre, barrel_radius), *disc, centre});
  }
  if (tile == '#') {
    b2BodyDef def;
    def.position = centre;
    b2PolygonShape box;
    box.SetAsBox(0.5F, 0.5F);
    physics_.CreateBody(&def)->CreateFixture(&box, 0);
  }
}

skulk::Status Game::advance(float seconds, b2Vec2 push) {
  const auto due = world.add_time(seconds);
  if (!due) return due.error();
  for (std::uint32_t tick = 0; tick < *due; ++tick) {
    if (skulk::Status moved = step_physics(push); !moved) return moved;
    if (skulk::Status stepped = step_guards(); !stepped) return stepped;
  }
  return {};
}

skulk::Status Game::whistle() { return world.noise(to_skulk(bodies_[player.index]->GetPosition()), 12, player); }

skulk::Status Game::step_physics(b2Vec2 push) {
  const auto rate = static_cast<float>(world.pack().tick_rate());
  for (const skulk::Pose& pose : world.poses()) {
    b2Body* body = bodies_[pose.actor.index];
    if (pose.actor != player) body->SetLinearVelocity(rate * (to_box2d(pose.position) - body->GetPosition()));
  }
  b2Body* thief = bodies_[player.index];
  push.Normalize();
  thief->ApplyForceToCenter(34 * thief->GetMass() * push, true);
  physics_.Step(1 / rate, 6, 2);

  std::erase_if(coins, [&](b2Vec2 coin) { return b2Distance(coin, thief->GetPosition()) < 0.6F; });
  for (Barrel& barrel : barrels) {
    // Each change makes the guards plan again, so a small one is let go.
    if (b2Distance(barrel.body->GetPosition(), barrel.disc_centre) < 0.2F) continue;
    barrel.disc_centre = barrel.body->GetPosition();
    if (skulk::Status removed = world.remove_disc(barrel.disc); !removed) return removed;
    const auto disc = world.add_disc(to_skulk(barrel.disc_centre), barrel_radius);
    if (!disc) return disc.error();
    barrel.disc = *disc;
  }
  return world.set_position(player, to_skulk(thief->GetPosition()));
}

skulk::Status Game::step_guards() {
  const auto rays = world.begin_step();
  if (!rays) return rays.error();
  clear_.clear();
  for (const skulk::Ray& ray : *rays) clear_.push_back(is_clear(ray) ? 1 : 0);
  if (skulk::Status ended = world.end_step(clear_); !ended) return ended;

  for (const skulk::Event& event : world.events()) {
    if (event.type != skulk::EventType::hit) continue;
    ++times_caught;
    bodies_[player.index]->SetTransform(start_, 0);
    if (skulk::Status moved = world.teleport(player, to_skulk(start_)); !moved) return moved;
  }
  return {};
}

bool Game::is_clear(const skulk::Ray& ray) const {
  SightTest test;
  // Box2D refuses a ray of no length.
  if (b2Distance(to_box2d(ray.from), to_box2d(ray.to)) > 0.01F)
    physics_.RayCast(&test, to_box2d(ray.from), to_box2d(ray.to));
  return test.is_clear;
}
