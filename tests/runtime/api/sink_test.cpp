// Recording to the game's own function.
#include <fstream>
#include <iterator>

#include "runtime/api/support.hpp"
#include "support/folder.hpp"

namespace skulk::test {
namespace {

class Sink : public testing::Test {
 protected:
  static World open() { return world_of("level: {size: [9, 9]}\nkinds: {orc: {brain: wander}}"); }
  static void play(World& played) {
    must(played.spawn({"orc", {4, 4}}));
    run(played, 130);
  }

  World world = open();
  std::vector<std::uint8_t> bytes;
  Status answer;
  int calls = 0;
  const ByteSink sink = [this](std::span<const std::uint8_t> more) {
    ++calls;
    if (answer) bytes.insert(bytes.end(), more.begin(), more.end());
    return answer;
  };
};

TEST_F(Sink, GetsTheBytesThatAFileWould) {
  must(world.record_to(sink));
  play(world);
  EXPECT_FALSE(must(Replay::load(bytes)).is_whole());
  must(world.stop_recording());
  Replay replay = must(Replay::load(bytes));
  EXPECT_TRUE(replay.is_whole());
  EXPECT_FALSE(must(replay.verify()));
  EXPECT_EQ(replay.world().hash(), world.hash());

  const Folder folder;
  World twin = open();
  must(twin.record(folder.path("twin.rec")));
  play(twin);
  must(twin.stop_recording());
  std::ifstream file(folder.path("twin.rec"), std::ios::binary);
  EXPECT_EQ(bytes, std::vector<std::uint8_t>(std::istreambuf_iterator<char>(file), {}));
}

TEST_F(Sink, GetsTheEndWhenTheWorldIsDestroyed) {
  must(world.record_to(sink));
  play(world);
  world = open();
  EXPECT_TRUE(must(Replay::load(bytes)).is_whole());
}

TEST_F(Sink, ThatFailsIsReportedAsAFileIsAndNotCalledAgain) {
  must(world.record_to(sink));
  answer = Error{ErrorCode::limit, "the quota is used up"};
  const Event ended = run_until(world, 60, EventType::recording_ended).value();
  EXPECT_EQ(ended.name, "record");
  EXPECT_EQ(ended.detail, "cannot write the recording: the quota is used up");
  run(world, 130);
  EXPECT_TRUE(event_in(world, EventType::recording_ended));
  EXPECT_EQ(world.stop_recording().error().code, ErrorCode::io);
  EXPECT_EQ(calls, 2);
}

TEST_F(Sink, ThatFailsAtOnceFailsTheCall) {
  EXPECT_EQ(world.record_to({}).error().code, ErrorCode::invalid_argument);
  answer = Error{ErrorCode::io, "offline"};
  EXPECT_EQ(world.record_to(sink).error().message, "cannot write the recording: offline");
  EXPECT_FALSE(run_until(world, 70, EventType::recording_ended));
  EXPECT_EQ(calls, 1);
  answer = {};
  must(world.record_to(sink));
  EXPECT_EQ(world.record_to(sink).error().code, ErrorCode::wrong_time);
  must(world.stop_recording());
}

TEST_F(Sink, ThatThrowsEndsTheRecordingAndNotTheStep) {
  must(world.record_to([this](std::span<const std::uint8_t>) -> Status {
    if (++calls > 1) throw std::runtime_error("gone");
    return {};
  }));
  EXPECT_EQ(run_until(world, 60, EventType::recording_ended).value().detail,
            "the recording's sink threw an exception: gone");
  EXPECT_EQ(world.stop_recording().error().code, ErrorCode::callback);
}

}  // namespace
}  // namespace skulk::test
