// Saves and running worlds meet an edited scene.
#include "skulk/author.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

const char* const camp = R"(level:
  size: [30, 30]
  gates: {door: {box: [[20, 0], [21, 2]]}, hatch: {box: [[20, 5], [21, 6]]}}
actions: {dig: {}}
kinds:
  goat: {}
  guard:
    health: 10
    vars: {gold: 0, mood: calm, post: {type: point}, pet: {type: actor}, spare: 1}
    brain:
      machine:
        states:
          sleep: {do: idle, go: [{to: work, if: got(wake)}]}
          work: {enter: {emit: grumpy}, do: {call: dig}, go: [{to: rest, if: time_in_state >= 2}]}
          rest: idle
  rat: {health: 1}
actors:
  - {name: anna, kind: guard, at: [5, 5]}
  - {name: billy, kind: goat, at: [25, 25]}
spawners: [{name: hole, kind: rat, at: [9, 9], waves: [2, 1], interval: 0.1}]
)";

using namespace std::string_literals;
using Edits = std::vector<std::pair<std::string, std::string>>;

Pack edited_camp(const Edits& edits) {
  std::string yaml = camp;
  for (const auto& [from, to] : edits) {
    EXPECT_THAT(yaml, HasSubstr(from));
    for (std::size_t at = yaml.find(from); at != std::string::npos; at = yaml.find(from, at + to.size())) {
      yaml.replace(at, from.size(), to);
    }
  }
  return pack_of(yaml);
}

/// The camp after a second of play. The parameter says whether an edit arrives by `reload`, or by a save.
class Migration : public testing::TestWithParam<bool> {
 protected:
  Migration() {
    must(world.set_var(anna, "gold", 42));
    must(world.set_var(anna, "mood", "grumpy"));
    must(world.set_var(anna, "post", Vec3{7, 8}));
    must(world.set_var(anna, "pet", play.id("billy")));
    must(world.damage(anna, 3));
    must(world.set_gate("door", false));
    play.step();
    must(world.signal(anna, "wake"));
    play.run(1).log.clear();
  }

  std::vector<std::string> edit(const Edits& edits) {
    const Pack pack = edited_camp(edits);
    const Bytes save = must(world.save());
    if (!GetParam()) world = must(World::create(pack));
    const LoadReport report = must(GetParam() ? world.reload(pack) : world.load(save));
    EXPECT_FALSE(report.exact);
    // What a migration leaves must itself be a sound state.
    World other = must(World::create(pack));
    EXPECT_TRUE(must(other.load(must(world.save()))).exact);
    return report.losses;
  }

  Play play{camp, {}};
  World& world = play.world;
  ActorId anna = play.id("anna");
};

INSTANTIATE_TEST_SUITE_P(World, Migration, testing::Bool(),
                         [](const auto& each) { return each.param ? "ByReload" : "BySave"; });

TEST_P(Migration, KeepsAllThatIsDurableWhenEverythingIsRenumbered) {
  EXPECT_THAT(edit({{"kinds:\n", "kinds:\n  ant: {brain: {emit: first}}\n"},
                    {"vars: {", "vars: {extra: 5, "},
                    {"states:\n", "start: sleep\n        states:\n          dance: idle\n"},
                    {"gates: {", "gates: {flap: {box: [[1, 1], [2, 2]]}, "},
                    {"actors:\n", "actors:\n  - {name: carl, kind: guard, at: [3, 9]}\n"}}),
              ElementsAre());
  EXPECT_EQ(world.tick(), 61U);
  EXPECT_EQ(play.id("anna"), anna);
  EXPECT_EQ(play.at("anna"), (Vec3{5, 5}));
  EXPECT_EQ(play.info("anna").health, 7);
  EXPECT_EQ(play.number("anna", "gold"), 42);
  EXPECT_EQ(play.number("anna", "extra"), 5);
  EXPECT_EQ(must(world.var(anna, "mood")).text, "grumpy");
  EXPECT_EQ(must(world.var(anna, "post")).point, (Vec3{7, 8}));
  EXPECT_EQ(must(world.var(anna, "pet")).actor, play.id("billy"));
  EXPECT_THAT(Internals::view(world).state.gates_open, ElementsAre(1, 0, 1));
  EXPECT_EQ(play.info("rat#2").kind, "rat");

  play.run(2);
  EXPECT_THAT(play.all("spawned"), ElementsAre("spawned guard"));
  EXPECT_EQ(play.count("call dig", "anna"), 1) << "its action starts again";
  EXPECT_EQ(play.count("emit grumpy"), 0) << "but its state is not entered again";
  EXPECT_NEAR(play.ticks("state rest", "anna").at(0), 125, 4) << "and the time in it counts on";
}

TEST_P(Migration, AWaveGoesOn) {
  edit({{"health: 1}", "health: 2}"}});
  for (const char* rat : {"rat#1", "rat#2"}) must(world.despawn(play.id(rat)));
  play.run(1);
  EXPECT_EQ(play.count("cleared hole"), 1);
  EXPECT_THAT(play.all("spawned", "rat#3"), ElementsAre("spawned rat"));
}

TEST_P(Migration, ReportsVariablesAndStatesThatNoLongerFit) {
  EXPECT_THAT(edit({{", spare: 1", ""}, {"gold: 0", "gold: false"}, {"grumpy", "glad"}, {"work", "toil"}}),
              ElementsAre("the state 'work' of 'guard' is gone; its machine starts anew",
                          "the variable 'gold' of 'guard' has another type, and starts anew",
                          "the variable 'spare' of 'guard' is gone"));
  EXPECT_EQ(play.run(0.1).info("anna").state, "sleep");
  EXPECT_EQ(must(world.var(anna, "mood")).text, "grumpy") << "though the scene no longer has that text";
}

TEST_P(Migration, ReportsKindsActorsGatesAndSpawnersThatAreGone) {
  const ActorId billy = play.id("billy");
  EXPECT_THAT(edit({{"goat", "sheep"},
                    {"name: anna, kind: guard, at: [5, 5]", "name: bea, kind: guard, at: [6, 6]"},
                    {"hatch", "lid"},
                    {"hole", "nest"}}),
              ElementsAre("the actor 'anna' is no longer in the scene, and "s +
                              (GetParam() ? "is removed" : "goes on as guard#1"),
                          "the gate 'hatch' is gone", "the kind 'goat' is gone, and so are its actors",
                          "the spawner 'hole' is gone; its actors stay"));
  EXPECT_EQ(world.info(billy).error().code, ErrorCode::stale_id);
  EXPECT_EQ(play.info("billy").kind, "sheep");
  EXPECT_EQ(play.run(0.1).count("despawned reload"), GetParam() ? 2 : 1);
}

TEST_P(Migration, MovesThoseWhoseFloorIsGoneAndLowersHealthToItsNewMost) {
  must(world.teleport(play.id("billy"), {25, 22}));
  EXPECT_THAT(edit({{"size: [30, 30]", "size: [30, 15]"}, {"[25, 25]", "[25, 5]"}, {"health: 10", "health: 5"}}),
              ElementsAre(HasSubstr("'goat' stood where there is no floor now"), HasSubstr("'guard' had more health")));
  EXPECT_LT(play.at("billy").y, 15);
  EXPECT_EQ(play.info("anna").health, 5);
  EXPECT_EQ(play.run(0.1).count("recovered", "billy"), 1);
}

TEST_P(Migration, TheDeadStayDeadAndTheGoneAreNotPlacedAgain) {
  must(world.damage(anna, 100));
  must(world.despawn(play.id("billy")));
  edit({{"health: 1}", "health: 2}"}});
  EXPECT_EQ(play.run(0.1).count("died"), 1);
  EXPECT_EQ(world.poses().size(), 2U);
}

TEST_P(Migration, KeepsTheGamesSteeringAndReportsASignalThatIsNoLongerAskedFor) {
  must(world.steer(play.id("billy"), Vec3{-1, 0}));
  must(world.signal(anna, "wake"));
  EXPECT_THAT(edit({{"got(wake)", "got(rise)"}}), ElementsAre(HasSubstr("the signal 'wake' was on its way")));
  EXPECT_NEAR(play.run(2).at("billy").x, 23, 0.1);
}

TEST(Reload, CancelsTheGamesRunningActionsAndKeepsItsSteering) {
  Play play(camp, {});
  must(play.world.signal(play.id("anna"), "wake"));
  must(play.world.steer(play.id("billy"), Vec3{-1, 0}));
  play.run(1).log.clear();
  must(play.world.reload(edited_camp({{"health: 10", "health: 11"}})));
  play.run(0.9);
  EXPECT_THAT(play.all("", "anna"), ElementsAre("cancel dig", "done dig interrupted reload", "start dig", "call dig"));
  EXPECT_NEAR(play.at("billy").x, 23.1, 0.1);
}

TEST(Reload, OfTheSameSceneChangesNothing) {
  Play play(camp, {});
  const std::uint64_t hash = play.run(1).world.hash();
  EXPECT_TRUE(must(play.world.reload(pack_of(camp))).exact);
  EXPECT_EQ(play.world.hash(), hash);
}

TEST(Reload, OfABrokenSceneReportsItsMistakesAndTheOldOneRunsOn) {
  Play play(camp, {});
  const std::uint64_t hash = play.run(1).world.hash();
  EXPECT_THAT(load_scene_text("skulk: 1\nkinds: {a: {brain: chse}}").error().message, HasSubstr("2:20: error"));
  EXPECT_THAT(play.world.reload(pack_of("kinds: {a: {}}")).error().message, HasSubstr("no level"));
  EXPECT_THAT(play.world.reload(pack_of("level: {size: [5, 5]}")).error().message, HasSubstr("no kinds"));
  EXPECT_EQ(play.world.hash(), hash);
  EXPECT_TRUE(play.world.step());
}

TEST(Reload, AtAnyTickBetweenUnlikeScenesLeavesASoundState) {
  const Pack packs[] = {fixture_scene("everything"), fixture_scene("storeys")};
  World world = must(World::create(packs[0], {.stand_ins = true}));
  for (std::uint32_t round = 1; round <= 30; ++round) {
    play_on(world, 7 * round);
    must(world.reload(packs[round % 2]));
    const LoadReport report = must(world.load(must(world.save())));
    ASSERT_TRUE(report.exact) << round << testing::PrintToString(report.losses);
  }
}

}  // namespace
}  // namespace skulk::test
