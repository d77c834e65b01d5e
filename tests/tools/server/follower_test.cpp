// A game that is watched for a long time.
#include "runtime/api/inspection.hpp"
#include "support/folder.hpp"
#include "support/play.hpp"
#include "tools/server/recorded.hpp"

namespace skulk::server {
namespace {

using test::must;

class LongGame : public testing::Test {
 protected:
  LongGame() { must(game.inspect(folder.path("live"))); }

  /// Each second adds about 1 MB to the recording.
  void play_second() {
    const std::string line(4000, static_cast<char>('a' + game.tick() / 10 % 26));
    for (int tick = 0; tick < 10; ++tick) {
      for (int i = 0; i < 25; ++i) must(game.set_var(talker, "line", std::string_view(line)));
      must(game.step());
      hashes.push_back(game.hash());
    }
  }

  test::Folder folder;
  World game = must(World::create(test::pack_of(R"(tick_rate: 10
level: {size: [20, 20]}
kinds: {talker: {vars: {line: hi}, brain: roam}}
actors: [{name: talker, kind: talker, at: [9, 9]}]
)")));
  ActorId talker = must(game.find("talker"));
  std::vector<std::uint64_t> hashes{game.hash()};
  Follower follower{folder.path("live")};
};

TEST_F(LongGame, FillsNoDiskAndIsFollowedFromFileToFile) {
  const std::unique_ptr<Recorded> watched = follower.follow(nullptr);
  ASSERT_NE(watched, nullptr);
  for (int second = 0; second < 55; ++second) {
    play_second();
    ASSERT_EQ(follower.follow(watched.get()), nullptr) << second;
    ASSERT_GE(watched->last_tick() + 10, game.tick());
  }
  must(game.stop_inspecting());
  ASSERT_EQ(follower.follow(watched.get()), nullptr);
  std::uintmax_t on_disk = 0;
  for (const auto& file : std::filesystem::directory_iterator(folder.path("live"))) on_disk += file.file_size();
  EXPECT_LT(on_disk, 35U << 20);
  EXPECT_FALSE(must(watched->replay().verify()));
  EXPECT_EQ(watched->replay().world().hash(), game.hash());

  must(watched->seek(5));
  must(Internals::forget_oldest(watched->replay(), 30 << 20));
  EXPECT_GT(watched->first_tick(), 250U);
  EXPECT_EQ(watched->tick(), watched->first_tick());
  must(watched->seek(540));
  EXPECT_EQ(watched->replay().world().hash(), hashes[540]);
}

TEST_F(LongGame, IsJoinedAgainByAStudioThatHasMissedAWholeFile) {
  const std::unique_ptr<Recorded> early = follower.follow(nullptr);
  for (int second = 0; second < 40; ++second) play_second();
  must(game.stop_inspecting());
  const std::unique_ptr<Recorded> late = follower.follow(early.get());
  ASSERT_NE(late, nullptr);
  EXPECT_FALSE(follower.is_from_the_start());
  must(late->seek(400));
  EXPECT_EQ(late->replay().world().hash(), game.hash());
}

}  // namespace
}  // namespace skulk::server
