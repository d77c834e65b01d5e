// What a game tells the world between ticks, and what it draws of it.
#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

constexpr const char* keep = R"(
level: {size: [30, 10], gates: {door: {box: [[14, 0], [15, 10]], open: false}}}
kinds:
  player: {team: players, body: {by: host}}
  guard:
    pool: 2
    health: {max: 50, by: host}
    hearing: {range: 10}
    vars: {march: false, post: {type: point}, pain: 0}
    brain:
      rules:
        - {if: got(hurt), then: {set: {pain: pain + signal.amount}}}
        - {if: got(salute), then: {sequence: [{target: sender}, {emit: saluted}]}}
        - {if: march, then: {move_to: post}}
actors: [{name: player, kind: player, at: [2, 2]}, {name: guard, kind: guard, at: [8, 5]}]
)";

class HostCalls : public testing::Test {
 protected:
  void march_to(Vec3 post) {
    must(world.set_var(guard, "post", post));
    must(world.set_var(guard, "march", true));
  }

  World world = world_of(keep);
  ActorId player = must(world.find("player"));
  ActorId guard = must(world.find("guard"));
};

TEST_F(HostCalls, TheGameKeepsHealthAndDecidesDeath) {
  must(world.damage(guard, 80, player));
  run(world, 2);
  EXPECT_EQ(must(world.var(guard, "pain")).number, 80);
  EXPECT_EQ(must(world.info(guard)).health, 50);
  must(world.set_health(guard, 20));
  EXPECT_EQ(must(world.info(guard)).health, 20);
  must(world.set_health(guard, 0));
  EXPECT_EQ(run_until(world, 1, EventType::died).value().actor, guard);
}

TEST_F(HostCalls, ASignalCarriesItsSender) {
  must(world.signal(guard, "salute", player));
  EXPECT_EQ(run_until(world, 1, EventType::emit, "saluted").value().other, player);
}

TEST_F(HostCalls, ASignalThatNoBrainAsksForIsTakenAndPassesForNoOther) {
  must(world.signal(guard, "stunned", player, 3));
  EXPECT_FALSE(run_until(world, 30, EventType::emit));
  EXPECT_EQ(must(world.var(guard, "pain")).number, 0);
}

TEST(HostSignals, TheAmountAndSenderAreOfTheSignalJustFoundOrElseOfTheLatest) {
  World world = world_of(R"(
level: {size: [9, 9]}
kinds:
  ear:
    vars: {latest: 0, from: {type: actor}, pings: 0}
    brain:
      rules:
        - {then: {set: {latest: signal.amount, from: sender}}}
        - {if: got(ping), then: {set: {pings: pings * 10 + signal.amount}}}
        - {if: got(pong), then: {emit: ponged}}
actors: [{name: ear, kind: ear, at: [4, 4]}]
)");
  const ActorId ear = must(world.find("ear"));
  must(world.signal(ear, "ping", {}, 1));
  must(world.signal(ear, "pong", ear, 2));
  must(world.step());
  EXPECT_EQ(must(world.var(ear, "latest")).number, 2);
  EXPECT_EQ(must(world.var(ear, "from")).actor, ear);
  EXPECT_EQ(must(world.var(ear, "pings")).number, 1);

  for (const float amount : {3.0F, 4.0F}) must(world.signal(ear, "ping", {}, amount));
  run(world, 2);
  EXPECT_EQ(must(world.var(ear, "pings")).number, 134);
  EXPECT_EQ(must(world.var(ear, "latest")).number, 4);
}

TEST_F(HostCalls, IdsGoBackInTimeWithARestore) {
  Snapshot before;
  must(world.snapshot(before));
  const ActorId later = must(world.spawn({"guard", {4, 8}}));
  must(world.despawn(guard));
  must(world.step());
  must(world.restore(before));
  EXPECT_EQ(position(world, guard), (Vec3{8, 5}));
  EXPECT_EQ(world.info(later).error().code, ErrorCode::stale_id);
  EXPECT_EQ(must(world.spawn({"guard", {6, 2}})), later);
}

TEST_F(HostCalls, ANoiseIsHeardOnlyInRange) {
  must(world.noise({2, 2}, 3, player));
  EXPECT_FALSE(run_until(world, 12, EventType::heard));
  must(world.noise({2, 2}, 9, player));
  const Event heard = run_until(world, 12, EventType::heard).value();
  EXPECT_EQ(heard.actor, guard);
  EXPECT_EQ(heard.other, player);
}

TEST_F(HostCalls, AGateStopsAnActorUntilItOpens) {
  march_to({25, 5});
  EXPECT_EQ(run_until(world, 30, EventType::done).value().detail, "unreachable");
  must(world.set_gate("door", true));
  run(world, 480);
  EXPECT_LT(apart(position(world, guard), {25, 5}), 0.25F);
}

TEST_F(HostCalls, ADiscIsWalkedRound) {
  const DiscId disc = must(world.add_disc({5, 5}, 1));
  march_to({2, 5});
  for (int tick = 0; tick < 240; ++tick) {
    must(world.step());
    ASSERT_GT(apart(position(world, guard), {5, 5}), 1.3F);
  }
  EXPECT_LT(apart(position(world, guard), {2, 5}), 0.25F);
  must(world.remove_disc(disc));
  EXPECT_EQ(world.remove_disc(disc).error().code, ErrorCode::stale_id);
}

TEST_F(HostCalls, ATeleportedActorGoesOnFromWhereItLands) {
  march_to({12, 8});
  run(world, 20);
  must(world.teleport(guard, {3, 8}));
  EXPECT_EQ(world.poses()[1].position, (Vec3{3, 8}));
  run(world, 240);
  EXPECT_LT(apart(position(world, guard), {12, 8}), 0.25F);
}

TEST_F(HostCalls, SpawningKeepsToThePoolAndIdsAreNeverReused) {
  const ActorId second = must(world.spawn({"guard", {4, 8}}));
  EXPECT_EQ(world.spawn({"guard", {6, 8}}).error().code, ErrorCode::pool_empty);
  must(world.despawn(second));
  EXPECT_NE(must(world.spawn({"guard", {6, 8}})), second);
  EXPECT_EQ(world.teleport(second, {1, 1}).error().code, ErrorCode::stale_id);
}

TEST_F(HostCalls, ARefusedCallChangesNothing) {
  const std::uint64_t hash = world.hash();
  EXPECT_FALSE(world.teleport(guard, {NAN, 1}));
  EXPECT_FALSE(world.set_var(guard, "pain", true));
  EXPECT_FALSE(world.set_var(guard, "pian", 1));
  EXPECT_FALSE(world.spawn({"guard", {500, 500}}));
  EXPECT_FALSE(world.damage(guard, -1));
  EXPECT_EQ(world.hash(), hash);
}

TEST(Spawn, BringsBackANamedActorOfTheScene) {
  World world = world_of(R"(
level: {size: [30, 30]}
kinds: {man: {vars: {coins: 0}}, dog: {brain: [{chase: hero}, {wait: 0.1}]}}
actors: [{name: hero, kind: man, at: [2, 2], vars: {coins: 7}}, {name: rex, kind: dog, at: [4, 2]}]
)");
  const SpawnDef hero{.position = {20, 20}, .name = "hero"};
  EXPECT_THAT(world.spawn(hero).error().message, testing::HasSubstr("'hero' is still there"));
  EXPECT_EQ(world.spawn({.name = "villain"}).error().code, ErrorCode::unknown_name);
  must(world.despawn(must(world.find("hero"))));
  run(world, 10);
  EXPECT_THAT(world.spawn({.kind = "dog", .name = "hero"}).error().message, testing::HasSubstr("the kind 'man'"));

  const ActorId back = must(world.spawn(hero));
  const std::vector<std::uint8_t> saved = must(world.save());
  EXPECT_TRUE(must(world.load(saved)).exact);
  run(world, 600);
  EXPECT_EQ(must(world.find("hero")), back);
  EXPECT_EQ(must(world.var(back, "coins")).number, 7);
  EXPECT_LT(apart(position(world, must(world.find("rex"))), {20, 20}), 2);
}

struct Canvas final : DebugDraw {
  void line(Vec3, Vec3 to, Color) override { ends.push_back(to); }
  void triangle(Vec3, Vec3, Vec3, Color) override {}
  void text(Vec3, std::string_view text, Color) override { words += text; }

  std::vector<Vec3> ends;
  std::string words;
};

TEST_F(HostCalls, DrawingShowsWhatIsAskedForAndChangesNothing) {
  march_to({12, 8});
  run(world, 10);
  const std::uint64_t hash = world.hash();
  Canvas paths, labels;
  world.draw(paths, Overlay::paths);
  world.draw(labels, Overlay::labels, guard);
  EXPECT_TRUE(std::any_of(paths.ends.begin(), paths.ends.end(), [](Vec3 end) { return apart(end, {12, 8}) < 0.01F; }));
  EXPECT_EQ(paths.words, "");
  EXPECT_THAT(labels.words, testing::AllOf(testing::HasSubstr("guard"), testing::Not(testing::HasSubstr("player"))));
  EXPECT_EQ(world.hash(), hash);
}

}  // namespace
}  // namespace skulk::test
