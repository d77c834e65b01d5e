// Projectiles, strikes and pushes, as a game meets them.
#include <tuple>

#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

const std::string range_scene = R"(
level: {size: [40, 20], gates: {screen: {box: [[30, 0], [31, 20]]}}}
actions: {pray: {}}
kinds:
  hero:
    team: players
    health: 10
    vars: {power: 1}
    body: {speed: 2 * power}
    strikes:
      bolt: {damage: 3 * power, range: 35, projectile: {speed: 30, radius: 0.2}}
      arrow: {damage: 4, range: 20, push: 1, projectile: {speed: 30, by: host}}
      bomb: {damage: 5, range: 20, projectile: {speed: 10, gravity: 10, blast: 2}}
      flask: {range: 20, projectile: {speed: 10, gravity: 10, blast: 2, by: host}}
      jab: {damage: 2, range: 2, arc: 90, windup: 5}
  orc: {health: 100}
  crate: {health: 100, body: {by: host}}
  priest: {team: players, strikes: {dart: {range: 20, projectile: {speed: 1, by: host}}}, brain: [{call: pray}, idle]}
  fate: {body: none}
actors:
  - {name: hero, kind: hero, at: [5, 10]}
  - {name: orc, kind: orc, at: [15, 10]}
  - {name: fate, kind: fate}
)";

class Combat : public testing::Test {
 protected:
  float health(ActorId actor) const { return must(world.info(actor)).health; }

  Event shoot(std::string_view strike) {
    must(world.strike(hero, strike, orc));
    return run_until(world, 1, EventType::shot).value();
  }

  World world = world_of(range_scene);
  ActorId hero = must(world.find("hero"));
  ActorId orc = must(world.find("orc"));
  ActorId fate = must(world.find("fate"));
};

Value argument_of(const Event& event, std::string_view name) {
  const auto found = std::ranges::find(event.arguments, name, &Argument::name);
  if (found == event.arguments.end()) throw std::runtime_error("no argument " + std::string(name));
  return found->value;
}

TEST_F(Combat, AProjectileIsListedFromItsShotToItsImpact) {
  must(world.set_var(hero, "power", 2));
  must(world.strike(hero, "bolt", orc));
  ASSERT_EQ(world.projectiles().size(), 1U);
  const ProjectilePose first = world.projectiles()[0];
  EXPECT_THAT(first, testing::FieldsAre(testing::Field(&Ticket::actor, hero), 0U, 0U, Vec3{5, 10}, Vec3{30, 0}, 0.2F, 0,
                                        0, false));
  EXPECT_EQ(run_until(world, 1, EventType::shot).value().ticket, first.ticket);
  EXPECT_NEAR(world.projectiles()[0].position.x, 5.5F, 1e-4F);
  const Event impact = run_until(world, 30, EventType::impact).value();
  EXPECT_EQ(std::tie(impact.ticket, impact.other, impact.detail), std::tuple(first.ticket, orc, "body"));
  EXPECT_TRUE(world.projectiles().empty());
  EXPECT_EQ(health(orc), 94);
}

TEST(Projectiles, MoveEvenlyAtAnyFrameRateAndAreNeverBehindTheMuzzle) {
  World world = world_of(R"(
level: {size: [40, 20]}
kinds: {gun: {strikes: {bolt: {range: 30, projectile: {speed: 30}}}, brain: [{wait: 0.1}, {strike: {name: bolt, at: [39, 10]}}, idle]}}
actors: [{kind: gun, at: [5, 10]}]
)");
  float last = 5;
  int even_frames = 0;
  for (int frame = 0; frame < 150; ++frame) {
    must(world.advance(1.0F / 250));
    for (const ProjectilePose& projectile : world.projectiles()) {
      EXPECT_GE(projectile.position.x, last);
      if (last > 5) {
        EXPECT_NEAR(projectile.position.x - last, 30.0F / 250, 1e-3F);
        ++even_frames;
      }
      last = projectile.position.x;
    }
  }
  EXPECT_GT(even_frames, 80);
}

TEST_F(Combat, ALobbedOneHasAHeightOnA2DLevel) {
  must(world.strike(hero, "bomb", {}, Vec3{15, 11}));
  float highest = 0;
  while (!world.projectiles().empty()) {
    EXPECT_EQ(world.projectiles()[0].position.z, 0);
    highest = std::max(highest, world.projectiles()[0].height);
    must(world.step());
  }
  EXPECT_NEAR(highest, 2.2F, 0.1F);
  EXPECT_LT(apart(event_in(world, EventType::impact).value().position, {15, 11}), 0.05F);
  EXPECT_EQ(health(orc), 95);
}

TEST_F(Combat, AShotTellsA2DGameHowToLobIt) {
  const Event shot = shoot("flask");
  const float seconds = argument_of(shot, "range").number / argument_of(shot, "velocity").point.x;
  const float rise = argument_of(shot, "climb").number - 0.5F * argument_of(shot, "gravity").number * seconds;
  EXPECT_NEAR(seconds, 1, 1e-3F);
  EXPECT_GT(argument_of(shot, "height").number, 1);
  EXPECT_NEAR(argument_of(shot, "height").number + rise * seconds, 0, 1e-3F);
}

TEST_F(Combat, TheGameFliesItsOwnAndSaysWhereTheyEnd) {
  const Ticket ticket = shoot("arrow").ticket;
  EXPECT_TRUE(world.projectiles()[0].by_host);
  EXPECT_FALSE(run_until(world, 60, EventType::impact));
  must(world.impact({orc, ticket.serial}, {14.6F, 10}, orc));
  EXPECT_EQ(world.projectiles().size(), 1U);
  must(world.impact(ticket, {14.6F, 10}, orc));
  must(world.impact(ticket, {14.6F, 10}, orc));
  EXPECT_TRUE(world.projectiles().empty());
  EXPECT_EQ(run_until(world, 1, EventType::hit, "arrow").value().other, orc);
  run(world, 60);
  EXPECT_EQ(health(orc), 96);
  EXPECT_NEAR(position(world, orc).x, 16, 0.05F);
}

TEST_F(Combat, AnImpactOnOneWhoIsGoneStillBlasts) {
  const ActorId crate = must(world.spawn({"crate", {14, 10}}));
  const Ticket ticket = shoot("flask").ticket;
  must(world.despawn(crate));
  must(world.impact(ticket, {14, 10}, crate));
  EXPECT_EQ(run_until(world, 1, EventType::impact).value().detail, "wall");
  EXPECT_EQ(health(orc), 99);
}

TEST_F(Combat, AnOwnerWhoIsLongGoneKeepsItsName) {
  const ActorId second = must(world.spawn({"hero", {5, 12}}));
  must(world.strike(second, "bolt", orc));
  run(world, 1);
  const Ticket ticket = shoot("arrow").ticket;
  must(world.despawn(hero));
  must(world.despawn(second));
  run(world, 2);
  must(world.spawn({"hero", {5, 2}}));
  EXPECT_EQ(world.name(run_until(world, 30, EventType::hit).value().actor), "hero#1");
  must(world.impact(ticket, {14.6F, 10}, orc));
  EXPECT_EQ(world.name(run_until(world, 1, EventType::hit).value().actor), "hero");
}

TEST_F(Combat, TheTicketsOfShotsAndActionsAreNeverMistaken) {
  const ActorId priest = must(world.spawn({"priest", {5, 2}}));
  const Ticket prayer = run_until(world, 2, EventType::call).value().ticket;
  must(world.strike(priest, "dart"));
  must(world.finish(world.projectiles()[0].ticket));
  must(world.impact(prayer, {6, 2}));
  EXPECT_FALSE(run_until(world, 10, EventType::done));
  EXPECT_EQ(world.projectiles().size(), 1U);
}

TEST_F(Combat, AGameThatCastsTheRaysStopsProjectilesAtItsOwnWalls) {
  must(world.strike(hero, "arrow"));
  must(world.strike(hero, "bolt"));
  must(world.despawn(hero));
  std::optional<Event> impact;
  for (int tick = 0; tick < 30 && !impact; ++tick) {
    const std::span<const Ray> rays = must(world.begin_step());
    ASSERT_EQ(rays.size(), 1U);
    EXPECT_EQ(rays[0].from, world.projectiles()[1].position);
    const std::uint8_t is_clear = rays[0].to.x < 10.2F ? 1 : 0;
    must(world.end_step({&is_clear, 1}));
    impact = event_in(world, EventType::impact);
  }
  EXPECT_EQ(impact.value().detail, "wall");
  EXPECT_NEAR(impact.value().position.x, 10, 0.2F);
  EXPECT_EQ(health(orc), 100);
}

TEST_F(Combat, ABlowFallsAtOnceOnTheNearestInItsArc) {
  const ActorId behind = must(world.spawn({"orc", {4, 10}}));
  const ActorId ahead = must(world.spawn({"orc", {6.1F, 10}}));
  must(world.teleport(orc, {6.9F, 10.3F}));
  must(world.strike(hero, "jab"));
  EXPECT_EQ(std::tuple(health(behind), health(ahead), health(orc)), std::tuple(100, 98, 100));
  must(world.strike(hero, "jab", {}, Vec3{0, 10}));
  must(world.strike(hero, "jab", orc));
  EXPECT_EQ(std::tuple(health(behind), health(ahead), health(orc)), std::tuple(98, 98, 98));
}

TEST_F(Combat, APushMovesABodyOrBecomesItsWish) {
  const ActorId crate = must(world.spawn({"crate", {20, 5}}));
  must(world.push(orc, {0, 3}));
  must(world.push(crate, {-2, 0}));
  Vec3 at{20, 5};
  for (int tick = 0; tick < 60; ++tick) {
    must(world.step());
    at.x += must(world.info(crate)).pose.velocity.x / 60;
    must(world.set_position(crate, at));
  }
  EXPECT_LT(apart(position(world, orc), {15, 13}), 0.01F);
  EXPECT_NEAR(at.x, 18, 0.01F);
}

TEST_F(Combat, WrongCallsSayWhyAndChangeNothing) {
  const std::uint64_t hash = world.hash();
  const std::pair<Status, const char*> refusals[] = {
      {world.strike(hero, "kick"), "the kind 'hero' has no strike 'kick'"},
      {world.strike({}, "jab"), "id is null"},
      {world.strike(hero, "jab", {9, 9}), "is gone"},
      {world.strike(hero, "jab", orc, Vec3{1, 1}), "not both"},
      {world.strike(hero, "jab", hero), "cannot strike itself"},
      {world.strike(hero, "bolt", {}, Vec3{NAN, 1}), "NaN"},
      {world.strike(hero, "jab", fate), "'fate' has `body: none`"},

      {world.push(fate, {1, 0}), "'fate' has `body: none`"},
      {world.push(orc, {INFINITY, 0}), "infinite"},
      {world.impact({}, {1e9F, 0}), "beyond the limit"},
      {world.impact({}, {}, fate), "'fate' has `body: none`"},
  };
  for (const auto& [status, words] : refusals) {
    ASSERT_FALSE(status) << words;
    EXPECT_THAT(status.error().message, testing::HasSubstr(words));
  }
  EXPECT_EQ(world.hash(), hash);
}

TEST_F(Combat, AnActorWithoutABodyIsListedButHasNoPose) {
  EXPECT_THAT(must(world.actors()), testing::ElementsAre(hero, orc, fate));
  EXPECT_EQ(world.poses().size(), 2U);
  EXPECT_EQ(must(world.info(fate)).radius, 0);
  EXPECT_EQ(must(world.top_speed(fate)), 0);
}

TEST_F(Combat, TheTopSpeedFollowsItsExpression) {
  must(world.set_var(hero, "power", 3));
  EXPECT_EQ(must(world.top_speed(hero)), 6);
  EXPECT_EQ(must(world.top_speed(orc)), 3.5F);
  EXPECT_EQ(world.top_speed({9, 9}).error().code, ErrorCode::stale_id);
}

}  // namespace
}  // namespace skulk::test
