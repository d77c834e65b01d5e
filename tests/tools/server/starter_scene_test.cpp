#include "tools/server/starter_scene.hpp"

#include "author/scene/load.hpp"
#include "tools/server/studio_fixture.hpp"

namespace skulk::server {
namespace {

class Starter : public StudioFixture {
 protected:
  scene::Loaded load_on(const std::string& name, const std::string& level) {
    write(name, level);
    return scene::load_text(starter_scene(path("scene.yaml"), name).text, path("scene.yaml"));
  }
};

TEST_F(Starter, PutsEveryoneOnTheLargestFloor) {
  std::string map = "type octile\nheight 8\nwidth 30\nmap\n";
  for (int row = 0; row < 8; ++row) map += "....@.........................\n";
  const scene::Loaded loaded = load_on("a #1, {odd} name.map", map);
  ASSERT_TRUE(loaded.pack) << scene::to_text(loaded.diagnostics);
  const World world = *World::create(*loaded.pack, {});
  ASSERT_EQ(world.poses().size(), 4U);
  for (const Pose& pose : world.poses()) EXPECT_GT(pose.position.x, 5);
}

TEST_F(Starter, GivesThreeCoordinatesOnA3dLevel) {
  const scene::Loaded loaded = load_on("deck.obj", "v 0 7 0\nv 0 7 20\nv 20 7 20\nv 20 7 0\nf 1 2 3 4\n");
  ASSERT_TRUE(loaded.pack) << scene::to_text(loaded.diagnostics);
  const World world = *World::create(*loaded.pack, {});
  ASSERT_EQ(world.poses().size(), 4U);
  for (const Pose& pose : world.poses()) EXPECT_NEAR(pose.position.y, 7, 0.3);
}

TEST_F(Starter, ShowsTheMistakeOfALevel) {
  EXPECT_THAT(scene::to_text(load_on("bad.obj", "f 1 2 3\n").diagnostics), testing::HasSubstr("bad.obj:1"));
}

}  // namespace
}  // namespace skulk::server
