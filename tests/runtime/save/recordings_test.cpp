#include "support/full_disk.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

class Recordings : public testing::Test {
 protected:
  Recordings() {
    must(world.record(path));
    hashes.push_back(world.hash());
  }

  void play(int ticks) {
    while (ticks-- > 0) hashes.push_back(play_on(game, world, 1));
  }
  Replay replay() {
    must(world.stop_recording());
    return must(Replay::load_file(path));
  }

  Folder folder;
  std::string path = folder.path("bug.recording");
  World world = busy_world();
  BusyGame game{world};
  std::vector<std::uint64_t> hashes;  ///< After each tick.
};

TEST_F(Recordings, SeekToAnyTickInAnyOrder) {
  play(1900);
  Replay played = replay();
  EXPECT_TRUE(played.is_whole() && played.is_exact());
  EXPECT_EQ(played.last_tick(), 1900U);
  for (const std::uint32_t tick : {1900, 1801, 1800, 1850, 1850, 77, 0, 1, 300}) {
    must(played.seek(tick));
    EXPECT_EQ(played.tick(), tick);
    EXPECT_EQ(played.world().hash(), hashes[tick]) << tick;
  }
  EXPECT_THAT(played.seek(1901).error().message, HasSubstr("ticks 0 to 1900"));
  EXPECT_FALSE(must(played.verify()));
  EXPECT_THAT(played.step().error().message, HasSubstr("ends at tick 1900"));
  EXPECT_LT(bytes_of(path).size(), 130000U);
}

TEST_F(Recordings, FollowRollbacksLoadsAndReloads) {
  Snapshot snapshot;
  play(20);
  must(world.snapshot(snapshot));
  const Bytes save = must(world.save());
  play(20);
  must(world.restore(snapshot));
  play(15);
  must(world.load(save));
  play(15);
  must(world.reload(fixture_scene("storeys")));
  play(10);
  Replay played = replay();
  EXPECT_FALSE(must(played.verify()));
  for (std::uint32_t tick = 80; tick > 0; --tick) {
    must(played.seek(tick));
    ASSERT_EQ(played.world().hash(), hashes[tick]) << tick;
  }
}

TEST_F(Recordings, HoldARollbackInAFewBytesAndSeekAmongThem) {
  // As a networked game does: a ring of snapshots, and on every frame a few ticks again.
  std::array<Snapshot, 8> ring;
  const auto tick = [&] {
    must(world.snapshot(ring[world.tick() % ring.size()]));
    play(1);
  };
  while (world.tick() < ring.size()) tick();
  for (std::uint32_t frame = 0; frame < 500; ++frame) {
    const std::uint32_t goal = world.tick() + 1;
    must(world.restore(ring[(world.tick() - 1 - frame * 5 % 7) % ring.size()]));
    while (world.tick() < goal) tick();
  }
  Replay played = replay();
  ASSERT_EQ(played.last_tick(), hashes.size() - 1);
  ASSERT_GT(played.last_tick(), 2400U);
  EXPECT_LT(bytes_of(path).size(), 200000U) << "500 saves take 3 MB";
  EXPECT_FALSE(must(played.verify()));
  for (const std::uint32_t at : {2400, 1790, 1741, 1742, 1743, 1750, 1801, 1810, 9, 300}) {
    must(played.seek(at));
    EXPECT_EQ(played.world().hash(), hashes[at]) << at;
  }
}

TEST_F(Recordings, FollowARollbackToASnapshotThatTheyNeverSawTaken) {
  World other = busy_world();
  Snapshot foreign;
  Snapshot own;
  play_on(other, 33);
  must(other.snapshot(foreign));
  play(10);
  must(world.snapshot(own));
  for (int round = 0; round < 20; ++round) {
    must(world.restore(round % 2 == 0 ? foreign : own));
    play(3);
  }
  Replay played = replay();
  EXPECT_LT(bytes_of(path).size(), must(world.pack().save()).size() + 4 * must(world.save()).size());
  EXPECT_FALSE(must(played.verify()));
  for (std::uint32_t tick = 70; tick > 0; --tick) {
    must(played.seek(tick));
    ASSERT_EQ(played.world().hash(), hashes[tick]) << tick;
  }
}

TEST_F(Recordings, HoldTheGamesOwnTextsAndTheTimesOfItsFrames) {
  const ActorId player = must(world.find("player"));
  for (int frame = 0; frame < 400; ++frame) {
    must(world.set_position(player, {9, 2 + 0.01F * static_cast<float>(frame)}));
    must(world.set_var(must(world.find("keeper")), "mood", std::string_view("mood number " + std::to_string(frame))));
    must(world.advance(frame % 50 == 0 ? 0.06F : 1.0F / 144));
  }
  must(world.step());
  Replay played = replay();
  EXPECT_FALSE(must(played.verify()));
  EXPECT_EQ(played.world().hash(), world.hash());
}

TEST_F(Recordings, ThatFailSaySoInThatStepAndEachAfterUntilTheyAreStopped) {
  if (!FullDisk::is_possible) GTEST_SKIP();
  const auto has_ended = [&] {
    return !world.events().empty() && world.events().back().type == EventType::recording_ended;
  };
  {
    const FullDisk full(bytes_of(path).size());
    play(59);
    EXPECT_FALSE(has_ended());
    play(1);
  }
  ASSERT_TRUE(has_ended());
  EXPECT_EQ(world.events().back().name, "record");
  EXPECT_THAT(world.events().back().detail, HasSubstr("cannot write " + path));
  must(world.advance(0.1F));
  EXPECT_EQ(std::ranges::count(world.events(), EventType::recording_ended, &Event::type), 1);
  EXPECT_EQ(world.stop_recording().error().code, ErrorCode::io);
  play(1);
  EXPECT_FALSE(has_ended());
}

TEST_F(Recordings, NameADifferenceThatMovesNobodyAtTheNextHash) {
  play(70);
  Internals::simulation(world).state.identities[must(world.find("cart")).index].home.x += 1;
  play(50);
  const Divergence divergence = must(replay().verify()).value();
  EXPECT_EQ(divergence.tick, 90U);
  EXPECT_EQ(divergence.actor, "cart");
  EXPECT_EQ(divergence.field, "identity.home");
}

TEST_F(Recordings, OfAGameThatCrashesHoldAllButTheLastSecond) {
  play(150);
  Replay played = must(Replay::load_file(path));
  EXPECT_FALSE(played.is_whole());
  EXPECT_EQ(played.last_tick(), 120U);
  EXPECT_FALSE(must(played.verify()));
}

TEST_F(Recordings, OfAWorldDestroyedInTheMiddleOfATickMatch) {
  play(10);
  must(world.begin_step());
  world = busy_world();
  Replay played = must(Replay::load_file(path));
  EXPECT_TRUE(played.is_whole());
  EXPECT_FALSE(must(played.verify()));
}

TEST_F(Recordings, AFullDiskIsReportedAndHarmsNeitherTheWorldNorWhatWasWritten) {
  if (!FullDisk::is_possible) GTEST_SKIP();
  play(60);
  {
    const FullDisk full(bytes_of(path).size() + 10);
    play(130);
  }
  EXPECT_THAT(world.stop_recording().error().message, HasSubstr("cannot write " + path));
  const Bytes written = bytes_of(path);
  const Status again = (FullDisk(100), world.record(path));
  EXPECT_EQ(again.error().code, ErrorCode::io);
  EXPECT_TRUE(bytes_of(path) == written);
  Replay played = must(Replay::load(written));
  EXPECT_EQ(played.last_tick(), 60U);
  EXPECT_FALSE(must(played.verify()));
}

TEST_F(Recordings, RefuseASecondFileAndAnUnwritablePath) {
  EXPECT_EQ(world.record(folder.path("other")).error().code, ErrorCode::wrong_time);
  must(world.stop_recording());
  EXPECT_THAT(world.record(folder.path("no/file")).error().message, AllOf(HasSubstr("no/file"), HasSubstr("No such")));
  EXPECT_EQ(folder.file_count(), 1);
}

TEST(Replays, NameTheFirstTickActorAndFieldThatDiffer) {
  const Folder folder;
  Play play(duel("idle"));
  must(play.world.record(folder.path("r")));
  play.run(1.2);
  // A change behind the recorder's back, as a stray write in a game would be.
  Internals::simulation(play.world).state.body(play.id("player").index).position.y += 0.01F;
  must(play.run(1).world.stop_recording());
  const Divergence divergence = must(must(Replay::load_file(folder.path("r"))).verify()).value();
  EXPECT_EQ(divergence.tick, 73U);
  EXPECT_EQ(divergence.actor, "player");
  EXPECT_EQ(divergence.field, "body.position");
}

}  // namespace
}  // namespace skulk::test
