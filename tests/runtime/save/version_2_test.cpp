// tests/fixtures/version-2 has what version 2 of the formats added. If this fails, mend the reader.
#include "support/world.hpp"

namespace skulk::test {
namespace {

TEST(Version2, TheRecordingRollsBackAndHasTheGamesTextAndFrames) {
  Replay replay = must(Replay::load_file("tests/fixtures/version-2/game.recording"));
  EXPECT_TRUE(replay.is_whole());
  must(replay.seek(275));
  EXPECT_EQ(replay.world().tick(), 270U);
  must(replay.step());
  EXPECT_EQ(replay.world().tick(), 266U);
  must(replay.seek(280));
  const World& world = replay.world();
  EXPECT_EQ(must(world.var(must(world.find("keeper")), "mood")).text, "of the game's own");
  EXPECT_NEAR(must(world.info(must(world.find("player")))).pose.speed, 3, 0.01);
  must(replay.seek(replay.last_tick()));
  EXPECT_TRUE(replay.world().pack().is_3d());
}

TEST(Version2, ThePackHasItsGlobalsSensesAndChoices) {
  Play play(must(Pack::load_file("tests/fixtures/version-2/reading.pack")));
  play.run(5);
  EXPECT_GT(must(play.world.global("deaths")).number, 0);
  for (const char* what : {"noticed", "done pick success", "done find success", "start sweep"})
    EXPECT_GT(play.count(what), 0) << what;
}

}  // namespace
}  // namespace skulk::test
