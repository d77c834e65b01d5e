// Signals, noises and queries that are too many for one tick.
#include "runtime/encounter/queries.hpp"
#include "runtime/state/signals.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

std::string multitude(int count, const std::string& kind) {
  return "level: {size: [110, 110]}\nkinds: {player: {team: players}, one: {" + kind +
         "}}\nactors: [{kind: one, at: [55, 55], scatter: 99, count: " + std::to_string(count) + "}]\n";
}

/// Each sends once, and adds up what it gets.
std::string gossips(int count, const std::string& within) {
  return multitude(count, "vars: {sum: 0}, brain: {parallel: [[{wait: 0.2}, {send: {signal: news, amount: 1" + within +
                              "}}, idle], {rules: [{if: got(news), then: {set: {sum: sum + signal.amount}}}]}]}");
}

TEST(Broadcasts, ReachEveryoneWithTheWholeAmountWithinTheBudget) {
  for (const float range : {infinity, 30.0F}) {
    Play play(gossips(4000, range < infinity ? ", within: 30" : ""));
    const Simulation& sim = Internals::view(play.world);
    std::size_t most_waiting = 0;
    play.run(2, [&] {
      most_waiting = std::max(most_waiting, sim.state.broadcasts.size());
      ASSERT_LE(sim.broadcaster.spent(), 2 * delivery_budget);
    });
    EXPECT_GT(most_waiting, 100U);
    const std::span<const Pose> poses = play.world.poses();
    for (std::size_t i = 0; i < poses.size(); i += 200) {
      const auto is_near = [&](const Pose& other) { return apart(other.position, poses[i].position) <= range; };
      EXPECT_EQ(must(play.world.var(poses[i].actor, "sum")).number,
                std::count_if(poses.begin(), poses.end(), is_near) - 1);
    }
  }
}

TEST(Broadcasts, ThatWaitOutliveASaveAndAnEdit) {
  Play play(gossips(4000, ""));
  while (Internals::view(play.world).state.broadcasts.empty()) {
    ASSERT_LT(play.world.tick(), 60U);
    play.step();
  }
  Play edited("teams: {players: {hostile: []}}\n" + gossips(4000, ", within: 0"));
  Play same(gossips(4000, ""));
  const Bytes save = must(play.world.save());
  EXPECT_TRUE(must(same.world.load(save)).exact);
  EXPECT_FALSE(must(edited.world.load(save)).exact);
  const std::size_t waiting = Internals::view(play.world).state.broadcasts.size();
  EXPECT_EQ(same.run(1).world.hash(), play.run(1).world.hash());
  EXPECT_GE(edited.run(1).number("one#4000", "sum"), waiting - 1);
}

TEST(Noises, AreAllHeardInTheEndAndTheirQueueIsBounded) {
  Play play(multitude(600, "hearing: 99"));
  const State& state = Internals::view(play.world).state;
  const ActorId player = must(play.world.spawn({"player", {55, 55}}));
  for (int i = 0; i < 100; ++i) must(play.world.noise({55, 55}, 99, player));
  for (int i = 0; i < 20; ++i) must(play.world.noise({55, 55}, 99));
  play.step();
  EXPECT_LT(play.count("heard"), 10 * 600);
  EXPECT_EQ(state.noises.size(), 21U);
  EXPECT_GT(play.run(0.5).count("heard"), 21 * 600);
  EXPECT_TRUE(state.noises.empty());
}

TEST(Queries, TakeTurnsAndClaimsKeepApart) {
  Play play(multitude(1200, "vars: {spot: {type: point}}, brain: [{find: {into: spot, claim: true}}, idle]"));
  const Simulation& sim = Internals::view(play.world);
  play.run(1, [&] { ASSERT_LE(sim.query_count(), 2 * encounter::queries_a_tick); });
  EXPECT_EQ(play.count("done find success"), 1200);
  Vector<Claim> claims = sim.state.claims;
  ASSERT_EQ(claims.size(), 1200U);
  std::sort(claims.begin(), claims.end(), [](const Claim& a, const Claim& b) { return a.at.x < b.at.x; });
  for (auto one = claims.begin(); one != claims.end(); ++one) {
    for (auto other = one + 1; other != claims.end() && other->at.x < one->at.x + 2; ++other)
      ASSERT_GE(distance(one->at, other->at), 1.5F);
  }
}

}  // namespace
}  // namespace skulk::test
