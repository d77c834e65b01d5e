#include "support/folder.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

/// A floor, a gallery 3 m above its west end, and a ramp between them. The `player` stands on the gallery.
Pack gallery_with(const std::string& actor) {
  const Folder folder;
  const std::string level = folder.write("gallery.obj",
                                         "v 0 0 0\nv 0 0 9\nv 16 0 9\nv 16 0 0\nf 1 2 3 4\n"
                                         "v 0 3 0\nv 0 3 6\nv 6 3 6\nv 6 3 0\nf 5 6 7 8\n"
                                         "v 6 3 3\nv 11 0 3\nv 11 0 0\nf 8 9 10 11\n");
  return pack_of("level: {file: '" + level +
                 "'}\nkinds: {player: {team: players}, walker: {}, ghost: {body: {ghost: true}}}\n"
                 "actors: [{name: player, kind: player, at: [5, 3, 1.5]}, {name: it, " +
                 actor + "}]");
}

}  // namespace

TEST(Heights, AGhostRisesAllTheWayToItsGoal) {
  Play play(gallery_with("kind: ghost, at: [2, 0, 4], brain: [{move_to: [2, 3, 4]}, idle]"));
  EXPECT_LT(apart(play.run(2).at("it"), {2, 3, 4}), 0.2);
  EXPECT_EQ(play.count("done move_to success"), 1);
}

TEST(Heights, ABeelineDoesNotArriveUnderItsTarget) {
  Play play(gallery_with("kind: walker, at: [2, 0, 8], brain: [{beeline: {who: player, stop_at: 1}}, idle]"));
  EXPECT_THAT(play.run(15).all("done"), testing::ElementsAre("done beeline failure stuck"));
}

TEST(Heights, StopAtIsBetweenCentresOnASlope) {
  Play play(gallery_with("kind: walker, at: [14, 0, 1.5], brain: [{chase: {who: player, stop_at: 4}}, idle]"));
  EXPECT_NEAR(apart(play.run(4).at("it"), play.at("player")), 3.9, 0.1);
}

}  // namespace skulk::test
