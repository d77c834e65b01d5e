// The files of tests/fixtures/version-1 stand for those that users have. If one of these tests fails, mend the reader.
#include "runtime/pack/file_format.hpp"
#include "runtime/save/recording.hpp"
#include "runtime/save/save.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

Bytes frozen(const std::string& name) { return bytes_of("tests/fixtures/version-1/" + name); }
Pack frozen_pack() { return must(Pack::load(frozen("everything.pack"))); }

/// The save as a version with other behaviour sees it.
Bytes as_of_another_simulation(ByteView save) {
  StoredSave stored;
  EXPECT_TRUE(from_bytes(must(unwrap(FileType::save, save)), stored));
  stored.simulation = 0;
  return wrap(FileType::save, to_bytes(stored));
}

Bytes recording_of_another_simulation() {
  const Bytes original = frozen("game.recording");
  ByteView rest = original;
  must(take_header(FileType::recording, rest));
  Bytes bytes(original.data(), rest.data());
  while (const auto block = take_block(rest)) {
    recording::Keyframe keyframe;
    if (block->type == recording::keyframe && from_bytes(block->payload, keyframe)) {
      keyframe.save = as_of_another_simulation(keyframe.save);
      keyframe.is_jump = false;
      append_block(bytes, block->type, to_bytes(keyframe));
    } else {
      append_block(bytes, block->type, block->payload);
    }
    if (block->type == recording::input) append_block(bytes, 99, Bytes{1, 2, 3});
  }
  return bytes;
}

/// What tools/busy_game.hpp has done by the time of the save.
void expect_the_games_doings(const World& world) {
  const ActorId keeper = must(world.find("keeper"));
  const ActorInfo info = must(world.info(keeper));
  EXPECT_EQ(info.health, 55);
  EXPECT_EQ(info.pose.position, (Vec3{0.5F, 2.5F}));
  EXPECT_EQ(info.pose.facing, 90);
  EXPECT_EQ(info.pose.scale, 0.625F);
  EXPECT_EQ(info.state, "haggling");
  EXPECT_EQ(must(world.var(keeper, "gold")).number, 12.5F);
  EXPECT_TRUE(must(world.var(keeper, "armed")).boolean);
  EXPECT_EQ(must(world.var(keeper, "mood")).text, "merry");
  EXPECT_EQ(must(world.var(keeper, "spot")).point, (Vec3{3, 4}));
  const std::span<const Vec3> way = must(world.var(keeper, "way")).points;
  EXPECT_THAT(std::vector(way.begin(), way.end()), testing::ElementsAreArray(BusyGame::way));
  EXPECT_TRUE(must(world.var(keeper, "friend")).actor);
  EXPECT_EQ(must(world.info(must(world.find("wisp#8")))).pose.scale, 0.5F);
  const State& state = Internals::view(world).state;
  EXPECT_EQ(state.world().seed, 7U);
  EXPECT_EQ(state.gates_open[1], 1U);
  EXPECT_EQ(state.discs.at(0).id, 7U);
  EXPECT_GT(state.waves[0].cleared + state.waves[0].released, 0U);
}

TEST(Version1, ThePacksOpenAndRun) {
  Play flat(frozen_pack());
  flat.run(30);
  for (const char* what : {"cleared den", "hit club", "done patrol success", "done swing success", "start flee"}) {
    EXPECT_GT(flat.count(what), 0) << what;
  }
  EXPECT_EQ(must(flat.world.mark("well")), (Vec3{9, 1}));
  Play storeys(must(Pack::load(frozen("storeys.pack"))));
  float highest = 0;
  storeys.run(12, [&] { highest = std::max(highest, storeys.at("climber").y); });
  EXPECT_NEAR(highest, 3, 0.1);
  EXPECT_GT(storeys.count("emit down"), 0);
}

TEST(Version1, TheSaveOpensWithNoLossWhateverTheSimulationHasBecome) {
  for (const Bytes& save : {frozen("game.save"), as_of_another_simulation(frozen("game.save"))}) {
    World world = must(World::create(frozen_pack()));
    EXPECT_THAT(must(world.load(save)).losses, ElementsAre());
    EXPECT_EQ(world.tick(), 255U);
    must(world.step());
    expect_the_games_doings(world);
    BusyGame game(world);
    play_on(game, world, 200);
  }
}

TEST(Version1, TheSaveKeepsWhatNodesRememberThoughItDoesNotDescribeThem) {
  Play play(frozen_pack(), {});
  must(play.world.load(frozen("game.save")));
  // The scouts were on patrol, the first child of their `alternate`.
  play.step();
  for (const char* scout : {"scout#1", "scout#2", "scout#3"})
    EXPECT_THAT(play.all("start", scout), testing::Contains("start move_to")) << scout;
}

TEST(Version1, TheSaveListsWhatNodesLoseInAnEditedScene) {
  const Bytes bytes = bytes_of("tests/fixtures/scenes/everything.yaml");
  std::string yaml(bytes.begin(), bytes.end());
  const auto losses = [&] {
    World world = must(World::create(pack_from(scene::load_text(yaml, "everything.yaml"))));
    return must(world.load(frozen("game.save"))).losses;
  };
  yaml.insert(0, "# A comment.\n");
  EXPECT_THAT(losses(), ElementsAre());
  yaml.replace(yaml.find("jump: {}"), 8, "jump: {stand_in: [{cue: hop}, {wait: 0.2}]}");
  EXPECT_THAT(losses(), ElementsAre()) << "a link's stand-in was then no part of a brain";
  yaml.replace(yaml.find("cue: tired"), 10, "cue: weary");
  EXPECT_THAT(losses(), testing::Contains(HasSubstr("the cooldowns and turns of 'brute' start anew")));
}

TEST(Version1, TheRecordingOpensAndPlaysToItsEnd) {
  Replay replay = must(Replay::load(frozen("game.recording")));
  EXPECT_TRUE(replay.is_whole());
  EXPECT_EQ(replay.first_tick(), 200U);
  EXPECT_EQ(replay.last_tick(), 280U);
  must(replay.seek(255));
  EXPECT_EQ(must(replay.world().info(must(replay.world().find("player")))).pose.position, (Vec3{9, 4.4375F}));
  must(replay.seek(261));
  expect_the_games_doings(replay.world());
  must(replay.seek(280));
  EXPECT_TRUE(replay.world().pack().is_3d());
}

TEST(Version1, TheRecordingSaysThatItIsOfAnotherSimulationAndStillGivesEachTickItsInput) {
  Replay replay = must(Replay::load(frozen("game.recording")));
  EXPECT_FALSE(replay.is_exact());
  while (replay.tick() < 270) {
    must(replay.step());
    const World& world = replay.world();
    ASSERT_EQ(world.tick(), replay.tick() - (replay.tick() > 260 ? 5 : 0)) << "the game loads a save after tick 260";
    const auto phase = static_cast<float>((world.tick() - 1) % BusyGame::round);
    ASSERT_EQ(must(world.info(must(world.find("player")))).pose.position, (Vec3{9, 4 + 0.03125F * phase}));
  }
  EXPECT_TRUE(must(replay.verify()).has_value()) << "its actions start anew, and a check must find that";
}

TEST(Version1, ARecordingOfAnotherSimulationPlaysOnFromEachOfItsSnapshots) {
  Replay replay = must(Replay::load(recording_of_another_simulation()));
  EXPECT_FALSE(replay.is_exact());
  while (replay.tick() < 261) must(replay.step());
  EXPECT_EQ(replay.world().tick(), 256U);
  expect_the_games_doings(replay.world());
  EXPECT_EQ(must(replay.verify()).value().field, "");
}

TEST(Version1, ANewerVersionIsRefusedByName) {
  const auto newer = [](const char* name) {
    Bytes bytes = frozen(name);
    bytes[8] = 200;
    return bytes;
  };
  for (const Error& error :
       {Pack::load(newer("everything.pack")).error(), busy_world().load(newer("game.save")).error(),
        Replay::load(newer("game.recording")).error()}) {
    EXPECT_EQ(error.code, ErrorCode::newer_version);
    EXPECT_THAT(error.message, AllOf(HasSubstr("format version 200"), HasSubstr(std::string("skulk ") + version())));
  }
}

TEST(Version1, EveryTruncationOfAPackOrTheSaveIsRefused) {
  for (const Bytes& pack : {frozen("everything.pack"), frozen("storeys.pack")}) {
    for (std::size_t size = 0; size < pack.size(); ++size) {
      ASSERT_EQ(Pack::load({pack.data(), size}).error().code, ErrorCode::bad_data) << size;
    }
  }
  World world = must(World::create(frozen_pack()));
  const std::uint64_t hash = world.hash();
  const Bytes save = frozen("game.save");
  for (std::size_t size = 0; size < save.size(); ++size) {
    ASSERT_EQ(world.load({save.data(), size}).error().code, ErrorCode::bad_data) << size;
  }
  EXPECT_EQ(world.hash(), hash);
}

TEST(Version1, EveryTruncationOfTheRecordingOpensUpToItsLastWholeBlock) {
  const Bytes bytes = frozen("game.recording");
  std::uint32_t reached = 0;
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    // A replay sees only whole blocks, and to open one takes a while: do so only for a cut near the end of a block.
    ByteView rest = ByteView(bytes).first(size).subspan(std::min(size, file_header(FileType::recording).size()));
    ByteView uncut(rest.data(), bytes.data() + bytes.size());
    while (take_block(rest)) take_block(uncut);
    take_block(uncut);
    ASSERT_GE(uncut.data(), bytes.data() + size) << size;
    if (rest.size() > 8 && uncut.data() - (bytes.data() + size) > 10) continue;
    auto replay = Replay::load({bytes.data(), size});
    if (!replay) {
      ASSERT_EQ(reached, 0U) << size;
      ASSERT_EQ(replay.error().code, ErrorCode::bad_data);
      continue;
    }
    ASSERT_FALSE(replay->is_whole());
    ASSERT_GE(replay->last_tick(), reached);
    if (replay->last_tick() > reached) must(replay->seek(reached = replay->last_tick()));
  }
  EXPECT_EQ(reached, 280U);
}

}  // namespace
}  // namespace skulk::test
