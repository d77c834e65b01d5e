// The game moves bodies, answers rays and brings its own navigation mesh.
#include <numbers>

#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

/// Physics of the game's own: a body that takes a tenth of a second to follow the wished velocity.
struct HeavyBody {
  void follow(World& world, ActorId actor) {
    const Vec3 wish = must(world.info(actor)).pose.velocity;
    velocity = {velocity.x + (wish.x - velocity.x) / 6, velocity.y + (wish.y - velocity.y) / 6};
    at = {at.x + velocity.x / 60, at.y + velocity.y / 60};
    must(world.set_position(actor, at));
  }

  Vec3 at;
  Vec3 velocity;
};

TEST(HostPhysics, ABodyThatFollowsTheWishedVelocityArrivesRoundAWall) {
  World world = world_of(R"(
level:
  grid: |
    .....#.....
    .....#.....
    .....#.....
    ...........
    ...........
kinds: {knight: {body: {by: host}, brain: {sequence: [{move_to: [9, 1]}, idle]}}}
actors: [{name: knight, kind: knight, at: [2, 1]}]
)");
  const ActorId knight = must(world.find("knight"));
  HeavyBody body{{2, 1}};
  std::optional<Event> done;
  while (!done && world.tick() < 600) {
    must(world.step());
    ASSERT_EQ(position(world, knight), body.at);
    ASSERT_FALSE(body.at.x > 5 && body.at.x < 6 && body.at.y < 3);
    done = event_in(world, EventType::done);
    body.follow(world, knight);
  }
  ASSERT_TRUE(done);
  EXPECT_EQ(done->outcome, Outcome::success);
  EXPECT_LT(apart(body.at, {9, 1}), 0.4F);
}

constexpr const char* corridor = R"(
level: {size: [20, 6]}
kinds:
  player: {team: players, body: {by: host}}
  walker: {brain: {sequence: [{move_to: [18, 3]}, idle]}}
  stuck: {body: {by: host}, brain: {move_to: [2, 5]}}
actors: [{name: player, kind: player, at: [10, 3]}, {name: walker, kind: walker, at: [2, 3]}]
)";

TEST(HostPhysics, ItsBodyIsAvoidedAndNeverPushed) {
  World world = world_of(corridor);
  const ActorId player = must(world.find("player")), walker = must(world.find("walker"));
  for (int tick = 0; tick < 480; ++tick) {
    must(world.step());
    ASSERT_EQ(position(world, player), (Vec3{10, 3}));
    ASSERT_GT(apart(position(world, walker), {10, 3}), 0.7F);
  }
  EXPECT_LT(apart(position(world, walker), {18, 3}), 0.25F);
}

TEST(HostPhysics, ABodyReportedOnceAFrameMovesEvenlyThroughTheFramesTicks) {
  World world = world_of(corridor);
  const ActorId player = must(world.find("player"));
  for (int frame = 1; frame <= 10; ++frame) {
    const Vec3 at{10 + 0.15F * static_cast<float>(frame), 3};
    must(world.set_position(player, at));
    must(world.advance(1.0F / 20));
    const Pose pose = must(world.info(player)).pose;
    EXPECT_EQ(pose.position, at);
    EXPECT_NEAR(pose.speed, 3, 0.01);
    EXPECT_TRUE(pose.moving);
  }
}

TEST(HostPhysics, AReportBetweenTheTicksOfAFrameHasTheLastWord) {
  World world = world_of(corridor);
  const ActorId player = must(world.find("player"));
  must(world.set_position(player, {11, 3}));
  ASSERT_EQ(must(world.add_time(1.0F / 20)), 3U);
  must(world.step());
  must(world.set_position(player, {9, 2}));
  run(world, 2);
  EXPECT_EQ(position(world, player), (Vec3{9, 2}));
}

TEST(HostPhysics, ItsBodyIsNeverClampedButTheGameIsTold) {
  World world = world_of(corridor);
  const ActorId player = must(world.find("player"));
  must(world.set_position(player, {-30, 3}));
  const auto told = run_until(world, 1, EventType::recovered);
  ASSERT_TRUE(told);
  EXPECT_NEAR(told->position.x, 0.4, 0.05);
  EXPECT_EQ(position(world, player), (Vec3{-30, 3}));
  EXPECT_THAT(world.set_position(must(world.find("walker")), {3, 3}).error().message, testing::HasSubstr("by: host"));
}

TEST(HostPhysics, ABodyThatTheGameHoldsStillGivesUp) {
  World world = world_of(corridor);
  const ActorId held = must(world.spawn({"stuck", {14, 5}}));
  must(world.despawn(must(world.find("walker"))));
  must(world.step());
  const auto done = run_until(world, 1200, EventType::done);
  ASSERT_TRUE(done);
  EXPECT_EQ(done->actor, held);
  EXPECT_EQ(done->detail, "stuck");
}

constexpr const char* lookout = R"(
kinds:
  player: {team: players, body: {by: host}}
  guard: {sight: {range: 30, fov: 120}}
  runner: {brain: {sequence: [{move_to: [18, 2, 8]}, idle]}}
)";

/// A floor, a ramp and a landing, with vertices repeated for each piece as in Unity's triangulation.
Pack on_ramp(const Pack& brains) {
  const Vec3 vertices[] = {{0, 0, 0},  {10, 0, 0}, {10, 0, 10}, {0, 0, 10}, {10, 0, 0},  {14, 2, 0},
                           {14, 2, 3}, {10, 0, 3}, {14, 2, 0},  {20, 2, 0}, {20, 2, 10}, {14, 2, 10}};
  const std::uint32_t triangles[] = {0, 1, 2, 0, 2, 3, 4, 6, 5, 4, 7, 6, 8, 9, 10, 8, 10, 11};
  return must(brains.with_navmesh({vertices, triangles}));
}

TEST(HostNavMesh, APackOfBrainsRunsOnTheGamesTriangles) {
  const Pack brains = must(Pack::load(must(pack_of(lookout).save())));
  EXPECT_FALSE(brains.has_level());
  EXPECT_THAT(World::create(brains).error().message, testing::HasSubstr("with_navmesh"));

  World world = must(World::create(on_ramp(brains)));
  const ActorId runner = must(world.spawn({"runner", {2, 0, 8}}));
  const auto done = run_until(world, 900, EventType::done);
  ASSERT_TRUE(done);
  EXPECT_EQ(done->outcome, Outcome::success);
  EXPECT_LT(apart(position(world, runner), {18, 2, 8}), 0.25F);
}

TEST(HostNavMesh, TakesTheScenesGatesEachOnItsOwnFloor) {
  const auto with_door = [](const std::string& box) {
    return pack_of(lookout + ("level: {by: host, gates: {door: {box: " + box + "}}}"));
  };
  EXPECT_THAT([&] { on_ramp(with_door("[[11, 9, -1], [12, 9, 4]]")); },
              testing::ThrowsMessage<std::runtime_error>(testing::HasSubstr("touches no floor")));
  const Pack brains = with_door("[[11, 0, -1], [12, 1, 4]]");
  EXPECT_FALSE(brains.has_level());
  World world = must(World::create(on_ramp(brains)));
  EXPECT_FALSE(must(world.path("runner", {2, 0, 8}, {18, 2, 8})).empty());
  must(world.set_gate("door", false));
  EXPECT_TRUE(must(world.path("runner", {2, 0, 8}, {18, 2, 8})).empty());
}

/// A yard with a square hole of 2 m round (10, 10), as a bake leaves round a capsule.
World yard_with_hole(bool is_3d) {
  std::vector<Vec3> vertices;
  for (const float half : {10.0F, 1.0F}) {
    for (const auto& [x, y] : {std::pair(-half, -half), {half, -half}, {half, half}, {-half, half}})
      vertices.push_back(is_3d ? Vec3{10 + x, 0, 10 + y} : Vec3{10 + x, 10 + y});
  }
  const std::uint32_t triangles[] = {0, 1, 5, 0, 5, 4, 1, 2, 6, 1, 6, 5, 2, 3, 7, 2, 7, 6, 3, 0, 4, 3, 4, 7};
  const Pack brains = pack_of(R"(
kinds:
  player: {team: players, body: {by: host}, strikes: {kick: {range: 1.5, arc: 360}}}
  guard:
    health: 1
    sight: {range: 20, fov: 90}
    strikes: {punch: {range: 1.5}}
    brain: {priority: [{while: sees, do: [{chase: {stop_at: 0.9}}, {strike: punch}]}, idle]}
)");
  return must(World::create(must(brains.with_navmesh({.vertices = vertices, .triangles = triangles, .is_3d = is_3d}))));
}

TEST(HostNavMesh, OneWhoStandsInAHoleIsSeenReachedAndHitFromEverySideAndHitsBack) {
  for (const bool is_3d : {true, false}) {
    const auto at = [&](float x, float y) { return is_3d ? Vec3{10 + x, 0, 10 + y} : Vec3{10 + x, 10 + y}; };
    for (const float off_centre : {0.0F, 0.3F}) {
      for (int facing = 0; facing < 360; facing += 30) {
        SCOPED_TRACE(testing::Message() << is_3d << " " << off_centre << " " << facing);
        const float angle = static_cast<float>(facing) * std::numbers::pi_v<float> / 180;
        World world = yard_with_hole(is_3d);
        const ActorId player = must(world.spawn({"player", at(off_centre, 0)}));
        const ActorId guard =
            must(world.spawn({"guard", at(-8 * std::cos(angle), -8 * std::sin(angle)), static_cast<float>(facing)}));
        ASSERT_TRUE(run_until(world, 300, EventType::hit));
        must(world.strike(player, "kick", guard));
        EXPECT_TRUE(run_until(world, 2, EventType::died));
      }
    }
  }
}

TEST(HostNavMesh, AHoleStillHidesWhoeverIsBehindIt) {
  World world = yard_with_hole(true);
  must(world.spawn({"player", {11, 0, 10}}));
  must(world.spawn({"guard", {9, 0, 10}}));
  EXPECT_FALSE(run_until(world, 30, EventType::seen));
}

TEST(HostNavMesh, AGateOnTheGamesTilesStopsEyes) {
  const Pack brains = pack_of(R"(
level: {by: host, gates: {door: {box: [[4, 0], [5, 3]], open: false}}}
kinds: {giant: {body: {height: 9}, sight: 20}, ogre: {team: ogres, body: {height: 9}}}
actors: [{name: giant, kind: giant, at: [1, 1]}, {kind: ogre, at: [8, 1]}]
)");
  const std::vector<Tile> tiles(30, Tile::floor);
  World world = must(World::create(must(with_level(brains, TileLevelDef{10, 3, tiles}))));
  EXPECT_FALSE(run_until(world, 20, EventType::seen));
  must(world.set_gate("door", true));
  EXPECT_TRUE(run_until(world, 20, EventType::seen));
}

/// Steps with a screen across x = 5 that stops rays where they cross it at z under 5.
bool is_seen_past_screen(World& world, ActorId guard) {
  for (int tick = 0; tick < 12; ++tick) {
    std::vector<std::uint8_t> clear;
    for (const Ray& ray : must(world.begin_step())) {
      EXPECT_EQ(ray.actor, guard);
      EXPECT_GT(ray.from.y, 1);
      clear.push_back(ray.from.z + (ray.to.z - ray.from.z) * (5 - ray.from.x) / (ray.to.x - ray.from.x) > 5);
    }
    must(world.end_step(clear));
  }
  return must(world.info(guard)).sees;
}

TEST(HostSight, TheGamesAnswersDecideWhatIsSeen) {
  World world = must(World::create(on_ramp(pack_of(lookout))));
  const ActorId guard = must(world.spawn({"guard", {1, 0, 4}}));
  const ActorId player = must(world.spawn({"player", {9, 0, 2}}));
  EXPECT_FALSE(is_seen_past_screen(world, guard));
  must(world.set_position(player, {9, 0, 9}));
  EXPECT_TRUE(is_seen_past_screen(world, guard));
  must(world.set_view(guard, 180));
  EXPECT_FALSE(is_seen_past_screen(world, guard));
}

TEST(HostSight, AViewIsAConeOnlyWhileItHasAPitch) {
  World world = must(World::create(on_ramp(pack_of(R"(
kinds:
  guard: {sight: {range: 20, fov: 30, through_walls: true}}
  player: {team: players, body: {by: host, height: 0.5}}
)"))));
  const ActorId guard = must(world.spawn({"guard", {1, 0, 4}}));
  must(world.spawn({"player", {2.5F, 0, 4}}));
  // The player is far below its eyes.
  for (const auto& [pitch, sees] : {std::pair(0.0F, true), {1.0F, false}, {0.0F, true}, {-40.0F, true}}) {
    must(world.set_view(guard, 0, pitch));
    run(world, 30);
    EXPECT_EQ(must(world.info(guard)).sees, sees) << pitch;
  }
}

TEST(HostSight, AHalfTickTakesOnlyItsAnswers) {
  World world = world_of(corridor);
  std::vector<std::uint8_t> clear(must(world.begin_step()).size() + 1);
  EXPECT_EQ(world.step().error().code, ErrorCode::wrong_time);
  EXPECT_EQ(world.noise({1, 1}, 5).error().code, ErrorCode::wrong_time);
  EXPECT_THAT(world.end_step(clear).error().message, testing::HasSubstr("answers were given"));
  clear.pop_back();
  must(world.end_step(clear));
  EXPECT_EQ(world.tick(), 1U);
}

}  // namespace
}  // namespace skulk::test
