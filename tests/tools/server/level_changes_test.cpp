// What the page is told of a level that changes.
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

class ChangingLevel : public StudioFixture {
 protected:
  void SetUp() override {
    open(R"(skulk: 1
level: {grid: "......~~....\n......~~....\n......~~....\n......~~...."}
kinds:
  fence: {team: players, obstacle: {size: [1, 2], stops_eyes: true}, brain: [{wait: 0.2}, despawn]}
  frog: {team: players, body: {jump: 2.5}}
actors: [{kind: fence, at: [3, 2]}, {name: frog, kind: frog, at: [1, 1]}]
)");
    control({{"playing", false}});
  }
};

TEST_F(ChangingLevel, AnObstacleHasItsOutlineIsNoPlayerAndFollowsARewind) {
  const Json first = world();
  ASSERT_EQ(first["obstacles"].size(), 1);
  EXPECT_EQ(first["obstacles"][0]["owner"], actor(0));
  EXPECT_THAT(first["obstacles"][0]["corners"].get<std::vector<double>>(),
              testing::UnorderedElementsAre(2.5, 2.5, 3.5, 3.5, 1, 1, 3, 3));
  EXPECT_EQ(first["player"]["name"], "frog");
  EXPECT_EQ(step(30)["obstacles"].size(), 0);
  EXPECT_EQ(control({{"seek", 2}})["obstacles"], first["obstacles"]);
}

TEST_F(ChangingLevel, ObstaclesAndJumpsAreInTheLevelOnlyWithTheMesh) {
  const Json with_mesh{{"with_mesh", true}};
  const Json version = world(with_mesh)["floor_version"];
  EXPECT_NE(version, 0);
  EXPECT_EQ(world()["floor_version"], 0);
  EXPECT_GT(ask("level", with_mesh)["mesh"].size(), ask("level")["mesh"].size());
  EXPECT_GT(ask("level", with_mesh)["jumps"]["x"].size(), 0);
  EXPECT_EQ(ask("level")["jumps"]["x"].size(), 0);
  step(30);
  EXPECT_EQ(world(with_mesh)["floor_version"], 0);
  control({{"seek", 2}});
  EXPECT_EQ(world(with_mesh)["floor_version"], version);
}

}  // namespace
}  // namespace skulk::server
