// Globals, and the start values of a spawn.
#include <limits>
#include <vector>

#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

constexpr const char* fort = R"(
level: {size: [20, 20]}
globals:
  alarm: 2
  night: true
  password: none
  muster: {type: point}
  beat: [[1, 2], [3, 4]]
  chief: {type: actor}
  blame: {type: per_actor}
kinds:
  guard:
    vars:
      rank: 1
      keen: false
      motto: none
      post: {type: point}
      round: {type: points}
      mate: {type: actor}
      grudge: {type: per_actor}
    brain:
      rules:
        - {if: rank == 1, then: {emit: lowly}}
        - {if: rank == 7, then: {emit: lofty}}
        - {if: alarm > 5, then: {emit: alarmed}}
        - {if: got(ring), then: {add: {alarm: 1}}}
actors: [{name: anna, kind: guard, at: [4, 4], vars: {rank: 2}}]
)";

class HostVariables : public testing::Test {
 protected:
  Result<ActorId> spawn_with(const std::vector<NamedValue>& vars) {
    return world.spawn({.kind = "guard", .position = {9, 9}, .vars = vars});
  }

  World world = world_of(fort);
  ActorId anna = must(world.find("anna"));
  std::vector<Vec3> line{{5, 6}, {7, 8}, {9, 10}};
};

TEST_F(HostVariables, GlobalsOfEveryTypeGoThereAndBack) {
  EXPECT_EQ(must(world.global("alarm")).number, 2);
  EXPECT_TRUE(must(world.global("night")).boolean);
  EXPECT_THAT(must(world.global("beat")).points, testing::ElementsAre(Vec3{1, 2}, Vec3{3, 4}));
  must(world.set_global("alarm", 4));
  must(world.set_global("night", false));
  must(world.set_global("password", "swordfish"));
  must(world.set_global("muster", Vec3{3, 5}));
  must(world.set_global("beat", std::span<const Vec3>(line)));
  must(world.set_global("chief", anna));
  EXPECT_EQ(must(world.global("alarm")).number, 4);
  EXPECT_FALSE(must(world.global("night")).boolean);
  EXPECT_EQ(must(world.global("password")).text, "swordfish");
  EXPECT_EQ(must(world.global("muster")).point, (Vec3{3, 5}));
  EXPECT_THAT(must(world.global("beat")).points, testing::ElementsAreArray(line));
  EXPECT_EQ(must(world.global("chief")).actor, anna);
}

TEST_F(HostVariables, BrainsAndTheGameShareTheGlobals) {
  must(world.set_global("alarm", 5));
  EXPECT_FALSE(run_until(world, 20, EventType::emit));
  must(world.signal(anna, "ring"));
  EXPECT_TRUE(run_until(world, 30, EventType::emit, "alarmed"));
  EXPECT_EQ(must(world.global("alarm")).number, 6);
}

TEST_F(HostVariables, TheTextOfAGlobalOutlastsOthers) {
  must(world.set_var(anna, "motto", "the first of many"));
  must(world.set_global("password", "swordfish"));
  for (int i = 0; i < 2000; ++i) must(world.set_var(anna, "motto", std::string_view("motto " + std::to_string(i))));
  EXPECT_EQ(must(world.global("password")).text, "swordfish");
}

TEST_F(HostVariables, ABadGlobalIsRefusedAndChangesNothing) {
  const std::uint64_t before = world.hash();
  EXPECT_EQ(world.global("alram").error().message, "there is no global 'alram'");
  EXPECT_EQ(world.set_global("rank", 1).error().code, ErrorCode::unknown_name);
  EXPECT_EQ(world.set_global("alarm", true).error().message, "the global 'alarm' holds a number, not a boolean");
  EXPECT_EQ(world.set_global("alarm", std::numeric_limits<float>::quiet_NaN()).error().code,
            ErrorCode::invalid_argument);
  EXPECT_EQ(world.set_global("chief", ActorId{5, 5}).error().code, ErrorCode::stale_id);
  line.resize(17);
  EXPECT_EQ(world.set_global("beat", std::span<const Vec3>(line)).error().code, ErrorCode::limit);
  EXPECT_EQ(world.hash(), before);
}

TEST_F(HostVariables, ThoseWithANumberForEachActorSaySo) {
  for (const Error& error :
       {world.global("blame").error(), world.set_global("blame", 1).error(), world.var(anna, "grudge").error(),
        world.set_var(anna, "grudge", 1).error(), spawn_with({{"grudge", 1}}).error()}) {
    EXPECT_EQ(error.code, ErrorCode::invalid_argument);
    EXPECT_THAT(error.message, testing::HasSubstr("is `per_actor`"));
  }
}

TEST_F(HostVariables, ThePackListsItsGlobals) {
  const std::vector<VariableInfo> globals = must(world.pack().info()).globals;
  ASSERT_EQ(globals.size(), 6U);
  EXPECT_EQ(globals[0].name, "alarm");
  EXPECT_EQ(globals[0].number, 2);
  EXPECT_EQ(globals[4].type, ValueType::points);
}

TEST_F(HostVariables, StartValuesAreInPlaceBeforeTheFirstThink) {
  const ActorId made = must(spawn_with({{"rank", 7},
                                        {"keen", true},
                                        {"motto", "ever onward"},
                                        {"post", Vec3{1, 2}},
                                        {"round", std::span<const Vec3>(line)},
                                        {"mate", anna}}));
  EXPECT_TRUE(must(world.var(made, "keen")).boolean);
  EXPECT_EQ(must(world.var(made, "motto")).text, "ever onward");
  EXPECT_EQ(must(world.var(made, "post")).point, (Vec3{1, 2}));
  EXPECT_THAT(must(world.var(made, "round")).points, testing::ElementsAreArray(line));
  EXPECT_EQ(must(world.var(made, "mate")).actor, anna);
  EXPECT_EQ(run_until(world, 20, EventType::emit).value().name, "lofty");
  EXPECT_EQ(must(world.var(must(spawn_with({})), "rank")).number, 1);
}

TEST_F(HostVariables, ASpawnWithABadStartValueChangesNothing) {
  const std::string long_text(4097, 'a');
  line.resize(17);
  const std::pair<NamedValue, ErrorCode> faults[] = {
      {{"rnak", 1}, ErrorCode::unknown_name},
      {{"rank", "high"}, ErrorCode::invalid_argument},
      {{"rank", std::numeric_limits<float>::infinity()}, ErrorCode::invalid_argument},
      {{"post", Vec3{1e6F, 0}}, ErrorCode::invalid_argument},
      {{"motto", std::string_view("a\0b", 3)}, ErrorCode::invalid_argument},
      {{"motto", std::string_view(long_text)}, ErrorCode::limit},
      {{"round", std::span<const Vec3>(line)}, ErrorCode::limit},
      {{"mate", ActorId{5, 5}}, ErrorCode::stale_id},
  };
  const std::uint64_t before = world.hash();
  for (const auto& [value, code] : faults) {
    const Result<ActorId> made = spawn_with({{"motto", "a new text"}, value});
    ASSERT_FALSE(made) << value.name;
    EXPECT_EQ(made.error().code, code) << made.error().message;
    EXPECT_EQ(world.hash(), before) << made.error().message;
  }
}

TEST_F(HostVariables, AreRecordedAndReplayed) {
  std::vector<std::uint8_t> bytes;
  must(world.record_to([&bytes](std::span<const std::uint8_t> more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
    return Status{};
  }));
  run(world, 5);
  must(world.set_global("password", "swordfish"));
  must(world.set_global("beat", std::span<const Vec3>(line)));
  must(spawn_with({{"rank", 7}, {"motto", must(world.global("password"))}, {"round", must(world.global("beat"))}}));
  run(world, 40);
  must(world.stop_recording());
  Replay replay = must(Replay::load(bytes));
  EXPECT_FALSE(must(replay.verify()));
  EXPECT_EQ(replay.world().hash(), world.hash());
  EXPECT_EQ(must(replay.world().var(must(replay.world().find("guard#1")), "motto")).text, "swordfish");
}

}  // namespace
}  // namespace skulk::test
