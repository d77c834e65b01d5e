// What a game may pass by mistake: each is an error that says so, and changes nothing.
#include <limits>

#include "support/world.hpp"

namespace skulk::test {
namespace {

class Arguments : public testing::Test {
 protected:
  template <class Attempt>
  void refused(const Attempt& attempt, ErrorCode code, const std::string& words) {
    ASSERT_FALSE(attempt) << words;
    EXPECT_EQ(attempt.error().code, code) << attempt.error().message;
    EXPECT_THAT(attempt.error().message, HasSubstr(words));
    EXPECT_EQ(world.hash(), hash) << words;
  }
  template <class Attempt>
  void invalid(const Attempt& attempt, const std::string& words) {
    refused(attempt, ErrorCode::invalid_argument, words);
  }

  World world = busy_world();
  ActorId keeper = must(world.find("keeper"));
  ActorId player = must(world.find("player"));
  std::uint64_t hash = world.hash();
};

TEST_F(Arguments, NaNAndInfinity) {
  for (const float bad : {std::numeric_limits<float>::quiet_NaN(), infinity, -infinity}) {
    const Vec3 nowhere[] = {{1, bad}};
    invalid(world.spawn({"cart", nowhere[0]}), "NaN");
    invalid(world.spawn({"cart", {1, 1}, bad}), "NaN");
    invalid(world.spawn({"cart", {1, 1}, 0, bad}), "NaN");
    invalid(world.teleport(keeper, nowhere[0]), "NaN");
    invalid(world.set_position(player, nowhere[0]), "NaN");
    invalid(world.set_view(player, bad), "NaN");
    invalid(world.set_view(player, 0, bad), "NaN");
    invalid(world.steer(keeper, nowhere[0]), "NaN");
    invalid(world.set_var(keeper, "gold", bad), "NaN");
    invalid(world.set_var(keeper, "spot", nowhere[0]), "NaN");
    invalid(world.set_var(keeper, "way", std::span<const Vec3>(nowhere)), "NaN");
    invalid(world.signal(keeper, "knock", {}, bad), "NaN");
    invalid(world.noise(nowhere[0], 1), "NaN");
    invalid(world.noise({1, 1}, bad), "NaN");
    invalid(world.damage(keeper, bad), "NaN");
    invalid(world.set_health(keeper, bad), "NaN");
    invalid(world.add_disc(nowhere[0], 1), "NaN");
    invalid(world.add_disc({1, 1}, bad), "NaN");
    invalid(world.nearest("cart", nowhere[0]), "NaN");
    invalid(world.path("cart", {1, 1}, nowhere[0]), "NaN");
    invalid(world.advance(bad), "finite");
  }
}

TEST_F(Arguments, NegativeOrOutOfRange) {
  invalid(world.spawn({"cart", {1, 1}, 0, -1}), "above 0");
  invalid(world.spawn({"cart", {1, 1}, 0, 101}), "at most 100");
  invalid(world.spawn({"cart", {100, 1}}), "no floor near");
  invalid(world.teleport(keeper, {20000, 0}), "limit of 16384 m");
  invalid(world.set_view(player, 0, 91), "-90 to 90");
  invalid(world.steer(keeper, Vec3{1001, 0}), "limit of 1000 m/s");
  invalid(world.noise({1, 1}, -1), "negative");
  invalid(world.damage(keeper, -1), "negative");
  invalid(world.add_disc({1, 1}, 0), "above 0");
  invalid(world.advance(-1), "at least 0");
  invalid(world.set_var(keeper, "mood", std::string_view("a\0b", 3)), "zero byte");
  refused(world.set_var(keeper, "mood", std::string_view(std::string(4097, 'a'))), ErrorCode::limit, "4096 bytes");
  invalid(World::create(world.pack(), {.threads = 0}), "1 to 256");
  invalid(World::create(world.pack(), {.threads = 257}), "1 to 256");
  invalid(World::create(world.pack(), {.reserve = 1000001}), "limit of 1000000");
  invalid(World::create(world.pack(), {.path_budget = 0}), "at least 1");
}

TEST_F(Arguments, OfTheWrongSort) {
  invalid(world.set_var(keeper, "gold", "much"), "holds a number, not a text");
  invalid(world.set_position(keeper, {1, 1}), "by: host");
  invalid(world.set_health(player, 1), "no `health`");
  invalid(world.set_target(player, player), "its own target");
}

TEST_F(Arguments, UnknownNames) {
  const auto unknown = [&](const auto& attempt) { refused(attempt, ErrorCode::unknown_name, "'yeti'"); };
  unknown(world.spawn({"yeti", {1, 1}}));
  unknown(world.set_var(keeper, "yeti", 1));
  unknown(world.var(keeper, "yeti"));
  unknown(world.set_gate("yeti", true));
  unknown(world.set_handler("yeti", {}));
  unknown(world.find("yeti"));
  unknown(world.mark("yeti"));
  unknown(world.nearest("yeti", {}));
  unknown(world.path("yeti", {}, {}));
}

TEST_F(Arguments, StaleIdsNeverNameTheActorThatTookTheSlot) {
  const ActorId gone = must(world.spawn({"cart", {1, 5}}));
  must(world.despawn(gone));
  must(world.step());
  ASSERT_EQ(must(world.spawn({"cart", {1, 5}})).index, gone.index);
  hash = world.hash();
  const auto stale = [&](const auto& attempt) { refused(attempt, ErrorCode::stale_id, "actor"); };
  for (const ActorId id : {gone, ActorId{}, ActorId{4000000000, 1}}) {
    stale(world.info(id));
    stale(world.var(id, "gold"));
    stale(world.despawn(id));
    stale(world.teleport(id, {1, 1}));
    stale(world.set_position(id, {1, 1}));
    stale(world.set_view(id, 0));
    stale(world.steer(id, Vec3{}));
    stale(world.set_var(id, "gold", 1));
    stale(world.set_target(id, player));
    stale(world.signal(id, "knock"));
    stale(world.damage(id, 1));
    stale(world.set_health(id, 1));
    EXPECT_TRUE(world.finish({id, 1}));
  }
  stale(world.set_target(keeper, gone));
  stale(world.set_var(keeper, "friend", gone));
  stale(world.noise({1, 1}, 1, gone));
  refused(world.remove_disc(DiscId{9}), ErrorCode::stale_id, "disc 9");
}

TEST_F(Arguments, BetweenTheHalvesOfATick) {
  refused(world.end_step({}), ErrorCode::wrong_time, "begin_step");
  const Bytes save = must(world.save());
  Bytes answers(must(world.begin_step()).size() + 1);
  hash = world.hash();
  Snapshot snapshot;
  const auto early = [&](const auto& attempt) { refused(attempt, ErrorCode::wrong_time, "end_step"); };
  early(world.step());
  early(world.despawn(keeper));
  early(world.save());
  early(world.load(save));
  early(world.snapshot(snapshot));
  early(world.reload(world.pack()));
  invalid(world.end_step(answers), "answers were given");
  answers.pop_back();
  EXPECT_TRUE(world.end_step(answers));
}

TEST_F(Arguments, BeyondALimitOfTheWorld) {
  for (int i = 0; i < 4096; ++i) must(world.add_disc({100, 100}, 1));
  for (int i = 0; i < 4; ++i) must(world.spawn({"brute", {1, 5}}));
  Internals::simulation(world).state.world().tick = never - 2;
  hash = world.hash();
  refused(world.add_disc({1, 1}, 1), ErrorCode::limit, "4096 discs");
  refused(world.spawn({"brute", {1, 5}}), ErrorCode::pool_empty, "raise its `pool`");
  const std::vector<Vec3> many(17);
  refused(world.set_var(keeper, "way", std::span(many)), ErrorCode::limit, "at most 16 points");
  refused(world.step(), ErrorCode::limit, "limit of 4294967293 ticks");
}

}  // namespace
}  // namespace skulk::test
