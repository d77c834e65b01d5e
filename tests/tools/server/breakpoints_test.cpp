#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

class Breaking : public StudioFixture {
 protected:
  Json run_to_break() {
    control({{"playing", true}, {"speed", 64}});
    const auto has_stopped = [](auto& frame) { return !frame["world"].value("playing", true); };
    return await("frame", Json::object(), has_stopped)["world"];
  }

  Json break_on(const std::string& type, const std::string& name) {
    return ask("break_on_event", {{"type", type}, {"name", name}});
  }
  void break_at(int brain, const Json& written) { ask("break_on_node", {{"brain", brain}, {"part", written["$id"]}}); }
  Json brain(int index) { return ask("brain", {{"brain", index}}); }
  Json listed() { return world()["breakpoints"]; }

  static std::string imp_with(const std::string& brain) {
    return "skulk: 1\nlevel: {size: [9, 9]}\nkinds: {imp: {brain: " + brain + "}}\nactors: [{kind: imp, at: [4, 4]}]\n";
  }
};

TEST_F(Breaking, ItPausesInTheTickOfAStateOrANode) {
  open();
  break_on("state", "walk");
  const Json walking = run_to_break();
  EXPECT_EQ(walking["hit"]["actors"][0]["name"], "guard");
  EXPECT_EQ(walking["labels"][1]["activity"], "walk");
  EXPECT_EQ(control({{"move", -1}})["labels"][1]["activity"], "watch");

  const Json walk = brain(1)["machine"]["states"]["walk"];
  for (const auto& [part, label] :
       {std::pair(walk, "state walk in guard"), std::pair(walk["do"], "node roam in guard")}) {
    ask("remove_breakpoint", {{"id", listed()[0]["id"]}});
    break_at(1, part);
    control({{"seek", 1}});
    const Json stopped = run_to_break();
    EXPECT_EQ(stopped["tick"], walking["tick"]);
    EXPECT_EQ(stopped["hit"]["label"], label);
  }
}

TEST_F(Breaking, EachStopHasItsOwnNumberAndAllItsActors) {
  open(guarded_yard + "  - {name: twin, kind: guard, at: [20, 2]}\n");
  break_on("state", "walk");
  const Json first = run_to_break()["hit"];
  EXPECT_EQ(first["actors"].size(), 2U);
  const Json second = run_to_break()["hit"];
  EXPECT_NE(second["number"], first["number"]);
  EXPECT_EQ(world({{"selected", second["actors"][0]["id"]}})["selected"]["state"], "walk");
}

TEST_F(Breaking, TheListChangesOnlyAsAsked) {
  open();
  break_on("seen", "");
  break_on("state", "walk");
  break_on("state", " walk ");
  for (int i = 0; i < 2; ++i) break_at(1, brain(1)["machine"]["states"]["hunt"]);
  ASSERT_EQ(listed().size(), 3U);
  run_to_break();
  control({{"playing", false}});
  for (int i = 0; i < 2; ++i) {
    ask("remove_breakpoint", {{"id", listed()[0]["id"]}});
    EXPECT_EQ(world()["hit"]["label"], "state walk");
  }
  ask("restart");
  EXPECT_EQ(listed()[0]["label"], "state hunt in guard");
}

TEST_F(Breaking, ANameThatCannotComeIsRefused) {
  open();
  EXPECT_EQ(break_on("state", "wlak")["error"], "this scene has no state 'wlak'; did you mean 'walk'?");
  EXPECT_EQ(break_on("seen", "playr")["error"], "this scene has no actor or kind 'playr'; did you mean 'player'?");
  EXPECT_EQ(break_on("start", "flee")["error"], "this scene has no lasting action 'flee'; it has chase, roam and wait");
  EXPECT_EQ(break_on("sneezed", "")["error"], "there is no event 'sneezed'");
  EXPECT_TRUE(listed().empty());

  break_on("died", "guard#3");
  break_on("state", "hunt");
  save_scene(replaced(replaced(guarded_yard, "to: hunt", "to: rush"), "hunt:", "rush:"));
  EXPECT_EQ(listed()[0]["problem"], "");
  EXPECT_THAT(listed()[1]["problem"], testing::HasSubstr("no state 'hunt'"));
}

TEST_F(Breaking, AnEventIsNamedAsInTests) {
  open(replaced(guarded_yard, "at: [25, 5]", "at: [5, 5], facing: 180"));
  ask("break_on_event", {{"type", "state"}, {"name", ""}, {"actor", "player"}});
  break_on("seen", "guard");
  break_on("seen", "player");
  EXPECT_EQ(run_to_break()["hit"]["label"], "seen player");
}

TEST_F(Breaking, ItIsHitAgainInTheTickOfASave) {
  open();
  break_on("state", "walk");
  const Json tick = run_to_break()["tick"];
  save_scene(replaced(guarded_yard, "radius: 3", "radius: 2"));
  step(5);
  control({{"seek", 1}});
  EXPECT_EQ(run_to_break()["tick"], tick);
}

TEST_F(Breaking, ItFollowsItsNodeThroughEdits) {
  const std::string start = "[{wait: 1}, {emit: a}, {wait: 1}, {emit: b}]";
  struct Case {
    int chosen;
    const char* edited;
    const char* pointer;  ///< To the node in the edited brain; empty if it is gone.
  };
  for (const auto& [chosen, edited, pointer] : std::initializer_list<Case>{
           {2, "[{wait: 1}, {wait: 1}, {emit: a}, {wait: 1}, {emit: b}]", "/sequence/3"},
           {2, "[{emit: a}, {wait: 1}, {emit: b}]", "/sequence/1"},
           {2, "[{cue: c}, {wait: 1}, {emit: a}, {wait: 2}, {emit: b}]", "/sequence/3"},
           {2, "[{wait: 1}, {emit: a}, {emit: b}]", ""},
           {1, "[{wait: 1}, {emit: b}, {wait: 1}, {emit: a}]", "/sequence/3"},
           {1, "[{wait: 1}, {fallback: [{emit: z}, {emit: a}]}, {wait: 1}, {emit: b}]", "/sequence/1/fallback/1"},
           {1, "[{wait: 1}, {emit: c, name: call_out}, {wait: 1}, {emit: b}]", "/sequence/1"},
           {1, "[{wait: 1}, {wait: 1}, {emit: b}]", ""},
           {0, "{parallel: [{wait: 1}, {emit: a}, {wait: 1}]}", "/parallel/0"}}) {
    SCOPED_TRACE(edited);
    open(imp_with(start));
    step(1);
    const Json node = brain(0)["sequence"][chosen];
    break_at(0, node);
    save_scene(imp_with(edited));
    if (*pointer != 0) {
      EXPECT_EQ(listed()[0]["node"]["part"], brain(0)[Json::json_pointer(pointer)]["$id"]);
      continue;
    }
    EXPECT_FALSE(listed()[0].contains("node"));
    save_scene(imp_with(start));
    EXPECT_EQ(listed()[0]["node"]["part"], node["$id"]);
  }
}

TEST_F(Breaking, ItFollowsItsKindAndARewind) {
  open();
  step(10);
  break_at(1, brain(1)["machine"]["states"]["walk"]["do"]);
  save_scene(replaced(guarded_yard, "kinds:\n", "kinds:\n  cat: {brain: roam}\n"));
  EXPECT_EQ(listed()[0]["label"], "node roam in guard");
  control({{"seek", 5}});
  EXPECT_EQ(listed()[0]["node"]["brain"], 1);
  EXPECT_EQ(run_to_break()["hit"]["actors"][0]["name"], "guard");
}

TEST_F(Breaking, AnActorThatLeavesInThatTickIsExplained) {
  open(imp_with("{machine: {states: {here: {do: {wait: 0.5}, next: away}, away: {do: despawn}}}}"));
  const Json machine = brain(0);
  const Json away = machine["machine"]["states"]["away"];
  break_at(0, away);
  const Json imp = run_to_break()["hit"]["actors"][0];
  EXPECT_EQ(imp["name"], "imp#1");
  const Json why = ask("why", {{"actor", imp["id"]}});
  EXPECT_THAT(why["answer"], testing::HasSubstr("imp#1 is gone"));
  EXPECT_EQ(why["last_steps"]["parts"], Json::array({machine["$id"], away["$id"], away["do"]["$id"]}));
}

}  // namespace
}  // namespace skulk::server
