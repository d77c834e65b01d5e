// What a running world takes from edits to start values and to the scene's `actors`.
#include "support/world.hpp"

namespace skulk::test {
namespace {

std::string with_actors(const std::string& actors) {
  return "level: {size: [30, 30]}\nkinds: {guard: {health: {max: 5}}, goat: {}}\nactors: [" + actors + "]";
}

std::vector<std::string> names_in(const World& world) {
  std::vector<std::string> names;
  for (const ActorId actor : must(world.actors())) names.push_back(world.name(actor));
  std::ranges::sort(names);
  return names;
}

const char* const first_starts = R"(level: {size: [30, 30]}
globals: {alarm: 3, toll: 3}
squads: {alpha: {vars: {nerve: 3}}}
kinds:
  guard: {vars: {pace: 3, own: 3, mood: calm, post: [3, 1], route: [[1, 1], [2, 3]], pal: {type: actor, value: anna}}}
actors:
  - {name: anna, kind: guard, at: [5, 5], squad: alpha, vars: {own: 13}}
  - {name: bert, kind: guard, at: [9, 5]}
spawners: [{name: hut, kind: guard, at: [20, 20], initial: 1, vars: {own: 23}}]
)";

const char* const edited_starts = R"(level: {size: [30, 30]}
globals: {alarm: 4, toll: 4}
squads: {alpha: {vars: {nerve: 4}}}
kinds:
  guard: {vars: {pace: 4, own: 4, mood: glad, post: [4, 1], route: [[1, 1], [2, 4]], pal: {type: actor, value: carl}}}
actors:
  - {name: anna, kind: guard, at: [5, 5], squad: alpha, vars: {own: 14}}
  - {name: bert, kind: guard, at: [9, 5]}
  - {name: carl, kind: guard, at: [9, 9]}
spawners: [{name: hut, kind: guard, at: [20, 20], initial: 1, vars: {own: 24}}]
)";

TEST(EditedStarts, AreTakenByVariablesThatStillHaveTheOldOnes) {
  for (const bool by_reload : {true, false}) {
    Play play(first_starts, {});
    World& world = play.run(0.1).world;
    const ActorId anna = play.id("anna");
    const ActorId bert = play.id("bert");
    must(world.set_global("toll", 9));
    must(world.set_var(bert, "pace", 7));
    must(world.set_var(bert, "mood", "sour"));
    must(world.set_var(bert, "post", Vec3{8, 8}));
    must(world.set_var(bert, "pal", bert));
    const Bytes save = must(world.save());
    const Pack edited = pack_of(edited_starts);
    if (!by_reload) world = must(World::create(edited));
    EXPECT_THAT(must(by_reload ? world.reload(edited) : world.load(save)).losses, ElementsAre());

    EXPECT_EQ(must(world.global("alarm")).number, 4);
    EXPECT_EQ(play.number("anna", "pace"), 4);
    EXPECT_EQ(play.number("anna", "own"), 14);
    EXPECT_EQ(play.number("guard#1", "own"), 24);
    EXPECT_EQ(must(world.var(anna, "mood")).text, "glad");
    EXPECT_EQ(must(world.var(anna, "post")).point, (Vec3{4, 1}));
    EXPECT_EQ(must(world.var(anna, "route")).points[1], (Vec3{2, 4}));
    EXPECT_EQ(must(world.var(anna, "pal")).actor, play.id("carl"));
    EXPECT_EQ(must(world.squad_var(must(world.find_squad("alpha")), "nerve")).number, 4);

    EXPECT_EQ(must(world.global("toll")).number, 9);
    EXPECT_EQ(play.number("bert", "pace"), 7);
    EXPECT_EQ(must(world.var(bert, "mood")).text, "sour");
    EXPECT_EQ(must(world.var(bert, "post")).point, (Vec3{8, 8}));
    EXPECT_EQ(must(world.var(bert, "pal")).actor, bert);
  }
}

TEST(EditedEntries, ADeletedOneTakesItsOwnActorsWithIt) {
  Play play(with_actors("{kind: guard, at: [2, 2]}, {kind: guard, at: [9, 9]}, {name: billy, kind: goat, at: [5, 5]}"),
            {});
  const ActorId spawned = must(play.world.spawn({.kind = "guard", .position = {20, 20}}));
  EXPECT_THAT(must(play.world.reload(pack_of(with_actors("{kind: guard, at: [9, 9]}")))).losses,
              ElementsAre("the actor 'billy' is no longer in the scene, and is removed"));
  EXPECT_EQ(play.run(0.1).count("despawned reload"), 2);
  EXPECT_THAT(names_in(play.world), ElementsAre("guard#2", "guard#3"));
  EXPECT_EQ(play.id("guard#3"), spawned);
}

TEST(EditedEntries, ALowerCountRemovesTheYoungestAndAHigherOneAdds) {
  const auto guards = [](const std::string& count) {
    return with_actors("{kind: guard, at: [9, 9], scatter: 5, count: " + count + "}");
  };
  Play play(guards("5"), {});
  must(play.world.despawn(play.id("guard#1")));
  must(play.world.reload(pack_of(guards("2"))));
  EXPECT_THAT(names_in(play.run(0.1).world), ElementsAre("guard#2", "guard#3"));
  must(play.world.reload(pack_of(guards("3"))));
  EXPECT_THAT(names_in(play.run(0.1).world), ElementsAre("guard#2", "guard#3", "guard#6"));
}

TEST(EditedEntries, ARenamedActorIsTheSameOne) {
  Play play(with_actors("{name: anna, kind: guard, at: [2, 2]}"), {});
  const ActorId actor = play.id("anna");
  must(play.world.damage(actor, 2));
  for (const auto& [entry, name] :
       {std::pair("name: bea,", "bea"), std::pair("", "guard#1"), std::pair("name: cleo,", "cleo")}) {
    const Pack pack = pack_of(with_actors(std::string("{") + entry + " kind: guard, at: [2, 2]}"));
    EXPECT_THAT(must(play.world.reload(pack)).losses, ElementsAre());
    EXPECT_THAT(names_in(play.run(0.1).world), ElementsAre(name));
    EXPECT_EQ(play.id(name), actor);
    EXPECT_EQ(play.info(name).health, 3);
    EXPECT_TRUE(must(play.world.load(must(play.world.save()))).exact);
  }
}

TEST(EditedEntries, MoveAndTurnOnlyActorsThatAreStillAsTheyWerePlaced) {
  Play play(with_actors("{name: anna, kind: guard, at: [2, 2]}, {name: bert, kind: guard, at: [9, 9]}"), {});
  must(play.world.teleport(play.id("bert"), {15, 15}));
  must(play.world.reload(pack_of(
      with_actors("{name: anna, kind: guard, at: [4, 20], facing: 90}, {name: bert, kind: guard, at: [20, 4]}"))));
  EXPECT_EQ(play.run(0.1).at("anna"), (Vec3{4, 20}));
  EXPECT_NEAR(play.info("anna").pose.facing, 90, 0.1);
  EXPECT_EQ(play.at("bert"), (Vec3{15, 15}));
}

TEST(EditedEntries, ASaveKeepsItsActorsAsTheyAre) {
  Play play(with_actors("{name: anna, kind: guard, at: [2, 2]}, {kind: goat, at: [9, 9], scatter: 5, count: 3}"), {});
  World world = must(World::create(pack_of(with_actors("{name: anna, kind: guard, at: [4, 20]}"))));
  must(world.load(must(play.world.save())));
  EXPECT_THAT(names_in(world), ElementsAre("anna", "goat#1", "goat#2", "goat#3"));
  EXPECT_EQ(must(world.info(play.id("anna"))).pose.position, (Vec3{2, 2}));
}

}  // namespace
}  // namespace skulk::test
