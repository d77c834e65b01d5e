// Squads, as a game makes and changes them.
#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;

class Squads : public testing::Test {
 protected:
  World world = world_of(R"(
level: {size: [20, 20]}
squads: {alpha: {vars: {losses: 2, motto: onward}}, bravo: {vars: {route: [[1, 2], [3, 4]]}}}
kinds:
  soldier:
    health: {max: 10, linger: 5}
    vars: {known: 0}
    brain: {rules: [{then: {set: {known: squad.losses}}}]}
actors:
  - {name: sarge, kind: soldier, at: [5, 5], squad: alpha}
  - {name: second, kind: soldier, at: [8, 5], squad: alpha}
  - {name: loner, kind: soldier, at: [11, 5]}
)");
  ActorId sarge = must(world.find("sarge"));
  ActorId second = must(world.find("second"));
  ActorId loner = must(world.find("loner"));
  SquadId alpha = must(world.find_squad("alpha"));
};

TEST_F(Squads, TheLeaderIsTheLivingMemberThatJoinedFirst) {
  EXPECT_FALSE(must(world.squad_of(loner)));
  must(world.set_squad(loner, alpha));
  must(world.set_squad(sarge, alpha));
  EXPECT_EQ(must(world.squad_of(loner)), alpha);
  EXPECT_THAT(must(world.squad_members(alpha)), ElementsAre(sarge, second, loner));
  must(world.set_health(sarge, 0));
  must(world.set_squad(sarge, alpha));
  EXPECT_FALSE(must(world.squad_of(sarge)));
  EXPECT_EQ(must(world.squad_leader(alpha)), second);
  must(world.set_squad(second, {}));
  EXPECT_THAT(must(world.squad_members(alpha)), ElementsAre(loner));
  EXPECT_FALSE(must(world.squad_leader(must(world.find_squad("bravo")))));
}

TEST_F(Squads, ANewOneStartsAsTheScenesDoesAndHasItsOwnVariables) {
  must(world.set_squad_var(alpha, "losses", 7));
  const SquadId copy = must(world.add_squad("alpha"));
  EXPECT_EQ(must(world.squad_var(copy, "motto")).text, "onward");
  EXPECT_EQ(must(world.squad_var(must(world.add_squad()), "losses")).number, 0);
  EXPECT_THAT(must(world.squad_var(must(world.add_squad("bravo")), "route")).points,
              ElementsAre(Vec3{1, 2}, Vec3{3, 4}));
  must(world.set_squad_var(copy, "motto", "a text of the game's"));
  must(world.set_squad(second, copy));
  run(world, 10);
  EXPECT_EQ(must(world.var(sarge, "known")).number, 7);
  EXPECT_EQ(must(world.var(second, "known")).number, 2);
  EXPECT_EQ(must(world.squad_var(copy, "motto")).text, "a text of the game's");
}

TEST_F(Squads, TheIdOfARemovedOneNeverNamesAnother) {
  const SquadId old = must(world.add_squad());
  must(world.set_squad(loner, old));
  must(world.remove_squad(old));
  EXPECT_FALSE(must(world.squad_of(loner)));
  EXPECT_EQ(world.squad_leader(old).error().code, ErrorCode::stale_id);
  EXPECT_EQ(must(world.add_squad()).index, old.index);
  for (const SquadId stale : {old, SquadId{999, 1}}) {
    for (const Error& error :
         {world.squad_members(stale).error(), world.squad_leader(stale).error(),
          world.squad_var(stale, "losses").error(), world.set_squad_var(stale, "losses", 1).error(),
          world.set_squad(loner, stale).error(), world.remove_squad(stale).error()})
      EXPECT_EQ(error.code, ErrorCode::stale_id) << error.message;
  }
}

TEST_F(Squads, WrongCallsSayWhy) {
  EXPECT_EQ(world.find_squad("delta").error().message, "there is no squad 'delta'");
  EXPECT_EQ(world.add_squad("delta").error().message, "there is no squad 'delta'");
  EXPECT_EQ(world.squad_var(alpha, "gold").error().message, "there is no squad variable 'gold'");
  EXPECT_EQ(world.set_squad_var(alpha, "losses", "many").error().message,
            "the squad variable 'losses' holds a number, not a text");
  EXPECT_EQ(world.set_squad_var({}, "losses", 1).error().message, "the squad's id is null");
  EXPECT_EQ(world.remove_squad({}).error().message, "the squad's id is null");
  EXPECT_EQ(world.remove_squad(alpha).error().message, "the squad 'alpha' is the scene's own, and cannot be removed");
}

TEST_F(Squads, GoBackInTimeWithTheWorld) {
  Snapshot snapshot;
  must(world.snapshot(snapshot));
  const SquadId later = must(world.add_squad());
  must(world.set_squad(sarge, later));
  EXPECT_EQ(must(world.squad_leader(alpha)), second);
  must(world.restore(snapshot));
  EXPECT_EQ(must(world.squad_leader(alpha)), sarge);
  EXPECT_EQ(world.squad_leader(later).error().code, ErrorCode::stale_id);
}

}  // namespace
}  // namespace skulk::test
