// What the page is told of cones, awareness, globals and the nodes that read the world.
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

using Reading = StudioFixture;

const std::string gallery_scene = R"(skulk: 1
level: {size: [30, 20]}
globals: {alarm: 0}
kinds:
  thief: {team: players}
  guard:
    sight: {cones: [{range: 3, fov: 180}, {range: 20, fov: 60}], notice: 4}
    vars: {grudge: {type: per_actor}, spot: {type: point}}
    brain:
      - add: {alarm: 2, "grudge[player]": 3}
      - find: {into: spot, within: 5, score: it.x}
      - patrol: {points: [[6, 10], [9, 10]], at_each: {wait: 9}}
actors:
  - {name: player, kind: thief, at: [15, 10]}
  - {name: guard, kind: guard, at: [5, 10]}
)";

TEST_F(Reading, AFrameHasConesAwarenessAndValues) {
  open(gallery_scene);
  control({{"playing", false}});
  step(60);
  const Json frame = world({{"selected", actor(1)}});
  EXPECT_EQ(frame["view_cones"][std::to_string(actor(1))].size(), 2);
  EXPECT_NEAR(frame["actors"]["awareness"][1].get<double>(), 0.25, 0.1);
  EXPECT_EQ(frame["selected"]["contacts"][0]["how"], "suspects");
  EXPECT_EQ(frame["globals"][0], (Json{{"name", "alarm"}, {"value", "2"}}));
  EXPECT_EQ(frame["selected"]["vars"].back(), (Json{{"name", "grudge[player]"}, {"value", "3"}}));
}

TEST_F(Reading, OnlyTheChosenActorShowsScoredPoints) {
  open(gallery_scene);
  control({{"playing", false}});
  const Json overlays{{"features", false}, {"paths", false}, {"actions", true}, {"spawners", false}};
  const auto lines = [&](std::size_t index) {
    return world({{"selected", actor(index)}, {"overlays", overlays}})["lines"]["x"].size();
  };
  EXPECT_GT(lines(1), lines(0) + 20);
}

TEST_F(Reading, ABrainIsSentWithItsEntriesAndPauses) {
  open(gallery_scene);
  const Json steps = ask("brain", {{"brain", world({{"selected", actor(1)}})["selected"]["brain"]}})["sequence"];
  EXPECT_EQ(steps[0]["add"]["grudge[player]"], "3");
  EXPECT_TRUE(steps[2]["patrol"]["at_each"].contains("wait"));
}

TEST_F(Reading, EachWordAndEventIsListedOnce) {
  open();
  const Json language = ask("language");
  std::vector<std::string> words;
  for (const Json& word : language["words"]) words.push_back(word["name"]);
  for (const char* word : {"count", ".health", "awareness"}) EXPECT_THAT(words, testing::Contains(word).Times(1));
  for (const char* event : {"noticed", "impact"})
    EXPECT_THAT(language["events"].get<std::vector<std::string>>(), testing::Contains(event).Times(1));
}

}  // namespace
}  // namespace skulk::server
