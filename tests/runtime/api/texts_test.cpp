// Texts of the game's own, which the scene never mentions.
#include "runtime/api/support.hpp"

namespace skulk::test {
namespace {

constexpr const char* gatekeeper = R"(
level: {size: [9, 9]}
actions: {say: {params: {what: hello}}}
kinds:
  keeper:
    vars: {password: none, heard: nothing, kept: nothing}
    brain:
      rules:
        - {if: heard == password, then: {emit: welcome}}
        - {if: got(keep), then: {set: {kept: heard}}}
        - {if: got(speak), then: {call: say, with: {what: kept}}}
actors: [{name: keeper, kind: keeper, at: [4, 4]}]
)";

class HostTexts : public testing::Test {
 protected:
  void set(const char* name, const std::string& text) { must(world.set_var(keeper, name, std::string_view(text))); }
  std::string get(const char* name) const { return std::string(must(world.var(keeper, name)).text); }
  void chatter(int lines) {
    for (int line = 0; line < lines; ++line) set("heard", "line number " + std::to_string(line));
  }

  World world = world_of(gatekeeper);
  ActorId keeper = must(world.find("keeper"));
};

TEST_F(HostTexts, AreReadBackAndComparedLikeThoseOfTheScene) {
  set("password", "swordfish");
  set("heard", "marlin");
  EXPECT_EQ(get("heard"), "marlin");
  EXPECT_FALSE(run_until(world, 20, EventType::emit));
  chatter(2000);
  set("heard", "swordfish");
  EXPECT_TRUE(run_until(world, 20, EventType::emit, "welcome"));
}

TEST_F(HostTexts, ReachTheGamesActionsAndOutlastLaterCalls) {
  set("heard", "olé");
  must(world.signal(keeper, "keep"));
  must(world.signal(keeper, "speak"));
  const Event call = run_until(world, 3, EventType::call).value();
  set("kept", "other");
  chatter(2000);
  EXPECT_EQ(call.arguments[0].value.text, "olé");
}

TEST_F(HostTexts, MayBeCopiedFromOneVariableToAnother) {
  for (int round = 0; round < 500; ++round) {
    set("heard", "line number " + std::to_string(round));
    const std::string_view lent = must(world.var(keeper, "heard")).text;
    must(world.set_var(keeper, "kept", lent.substr(5)));
    ASSERT_EQ(get("kept"), "number " + std::to_string(round));
  }
}

TEST_F(HostTexts, AreInSavesAndSnapshotsAndSurviveAnEdit) {
  set("password", "swordfish");
  Snapshot snapshot;
  must(world.snapshot(snapshot));
  const std::vector<std::uint8_t> save = must(world.save());
  set("password", "changed");
  chatter(2000);
  must(world.restore(snapshot));
  EXPECT_EQ(get("password"), "swordfish");
  world = world_of(gatekeeper);
  EXPECT_TRUE(must(world.load(save)).exact);
  EXPECT_EQ(get("password"), "swordfish");

  std::string edited = gatekeeper;
  edited.replace(edited.find("heard: nothing"), 14, "heard: swordfish");
  EXPECT_THAT(must(world.reload(pack_of(edited))).losses, testing::IsEmpty());
  set("heard", "swordfish");
  EXPECT_TRUE(run_until(world, 20, EventType::emit, "welcome")) << "it is now a text of the scene, and still equal";
}

TEST_F(HostTexts, ThatAreOutOfUseTakeNoRoom) {
  const std::size_t empty = must(world.save()).size();
  chatter(50000);
  EXPECT_LT(must(world.save()).size(), empty + 8000);
}

}  // namespace
}  // namespace skulk::test
