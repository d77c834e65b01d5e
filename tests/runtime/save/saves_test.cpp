#include "runtime/pack/file_format.hpp"
#include "runtime/save/save.hpp"
#include "support/allocations.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

TEST(Saves, AFailedLoadLeavesTheWorldAsItWas) {
  World world = busy_world();
  World twin = busy_world();
  Bytes flipped = must(world.save());
  flipped[flipped.size() / 2] ^= 1;
  play_on(world, 30);
  Internals::simulation(twin).state.body(0).position.x = 1e9F;
  const std::pair<Bytes, const char*> faults[] = {
      {{}, "not a skulk save"},
      {must(world.pack().save()), "a skulk pack, not a save"},
      {flipped, "checksum"},
      {wrap(FileType::save, Bytes{4, 9}), "records cannot be read"},
      {wrap(FileType::save, {}), "tables cannot be read"},
      {must(twin.save()), "actor 0 is out of range"},
  };
  for (const auto& [bytes, words] : faults) {
    const auto report = world.load(bytes);
    ASSERT_FALSE(report) << words;
    EXPECT_EQ(report.error().code, ErrorCode::bad_data);
    EXPECT_THAT(report.error().message, HasSubstr(words));
  }
  twin = busy_world();
  EXPECT_EQ(play_on(world, 30), play_on(twin, 60));
}

TEST(Saves, OneWhoseRunningPartDoesNotFitStillOpensAndSaysSo) {
  World world = busy_world();
  play_on(world, 30);
  Internals::simulation(world).state.body(0).polygon = 9999;
  const LoadReport report = must(world.load(must(world.save())));
  EXPECT_FALSE(report.exact);
  EXPECT_THAT(report.losses, ElementsAre(HasSubstr("all actions start anew")));
  EXPECT_EQ(world.tick(), 30U);
}

TEST(Saves, OneMadeWithStandInsRestartsItsActionsInAGame) {
  const Pack pack = pack_of(
      "level: {size: [9, 9]}\nactions: {dig: {stand_in: idle}}\nkinds: {a: {brain: {call: dig}}}\n"
      "actors: [{kind: a, at: [1, 1]}]");
  Play game(pack, {});
  EXPECT_FALSE(must(game.world.load(must(Play(pack).run(1).world.save()))).exact);
  EXPECT_EQ(game.run(0.1).count("call dig"), 1);
}

TEST(Saves, ATicketHoldsInTheWorldThatLoadsIt) {
  const Pack pack = pack_of(
      "level: {size: [9, 9]}\nactions: {dig: {}}\nkinds: {a: {brain: {call: dig}}}\nactors: [{kind: a, at: [1, 1]}]");
  Play before(pack, {});
  before.step();
  const Ticket ticket = before.world.events().back().ticket;
  Play after(pack, {});
  must(after.world.load(must(before.world.save())));
  must(after.world.finish(ticket));
  EXPECT_EQ(after.run(0.1).count("done dig success"), 1);
}

TEST(Saves, OneThatClaimsAMillionActorsIsRefusedWithLittleMemory) {
  World world = busy_world();
  const Bytes save = must(world.save());
  StoredSave stored;
  ASSERT_TRUE(from_bytes(must(unwrap(FileType::save, save)), stored));
  for (StoredTable& table : stored.tables) table.rows = table.rows == 1 ? 1 : 1000000;
  const Bytes claim = wrap(FileType::save, to_bytes(stored));
  const std::size_t for_the_true_save = allocated_by([&] { must(world.load(save)); }).bytes;
  EXPECT_LE(allocated_by([&] { EXPECT_FALSE(world.load(claim)); }).bytes, for_the_true_save);
}

TEST(Saves, AFileBeyondTheLimitIsRefusedUnread) {
  const Folder folder;
  const std::string path = folder.write("huge", "SKULKPAK");
  std::filesystem::resize_file(path, limits::file_bytes + 1);
  const auto refuse = [&] {
    EXPECT_THAT(Pack::load_file(path).error().message, HasSubstr("limit of 1024 MiB"));
    EXPECT_THAT(Replay::load_file(path).error().message, HasSubstr("limit of 1024 MiB"));
  };
  EXPECT_LT(allocated_by(refuse).bytes, 1U << 20);
}

TEST(Snapshots, FitOnlyWorldsOfTheirPack) {
  World world = busy_world();
  Snapshot snapshot;
  EXPECT_THAT(world.restore(snapshot).error().message, HasSubstr("empty"));
  must(world.snapshot(snapshot));
  EXPECT_TRUE(busy_world().restore(snapshot));
  must(world.reload(fixture_scene("storeys")));
  EXPECT_THAT(world.restore(snapshot).error().message, HasSubstr("another pack"));
}

}  // namespace
}  // namespace skulk::test
