#include <gtest/gtest.h>

#include "author/scene/load.hpp"
#include "runtime/pack/internals.hpp"
#include "skulk/skulk.hpp"

namespace skulk::scene {
namespace {

constexpr const char* two_floors_obj =
    "v 0 0 0\nv 9 0 0\nv 9 0 9\nv 0 0 9\nf 1 4 3 2\nv 12 0 0\nv 15 0 0\nv 15 0 5\nf 5 7 6\n";

struct CountedLoad {
  Loaded loaded;
  int bakes = 0;

  explicit CountedLoad(const std::string& guard, const std::string& obj = two_floors_obj,
                       const std::string& level = "") {
    const std::string text = "skulk: 1\nlevel: {file: yard.obj" + level + "}\nkinds: {guard: {" + guard +
                             "}}\nactors: [{kind: guard, at: [2, 0, 2]}, {kind: guard, at: [14.3, 0, 1]}]";
    const MemoryFiles files(FileContents{{"scene.yaml", text}, {"yard.obj", obj}});
    loaded = load_file("scene.yaml", {.progress = [&](float done) { bakes += done == 1 ? 1 : 0; }, .provider = &files});
  }

  const LevelData* level() const { return Internals::level(loaded.pack.value()).get(); }
};

TEST(SharedLevels, AnEditToABrainNeitherParsesNorBakes) {
  std::optional<CountedLoad> first(std::in_place, "brain: idle");
  ASSERT_TRUE(first->loaded.pack) << to_text(first->loaded.diagnostics);
  EXPECT_EQ(first->bakes, 2);  // The second looks for passages that are too tight.
  const Pack pack = first->loaded.pack.value();
  const std::weak_ptr<const level::Geometry> geometry = first->loaded.geometry;
  first.reset();

  const CountedLoad second("brain: roam");
  EXPECT_EQ(second.bakes, 0);
  EXPECT_EQ(second.level(), Internals::level(pack).get());
  EXPECT_EQ(second.loaded.geometry, geometry.lock());
  EXPECT_EQ(second.loaded.files.size(), 2U);
}

TEST(SharedLevels, AnyOtherFileSettingOrBodyGivesAnotherLevel) {
  const CountedLoad first("brain: idle");
  const std::string wider = std::string(two_floors_obj) + "v 30 0 30\nv 39 0 30\nv 39 0 39\nf 8 10 9\n";
  EXPECT_NE(CountedLoad("brain: idle", wider).level(), first.level());
  EXPECT_NE(CountedLoad("brain: idle", two_floors_obj, ", scale: 1.02").level(), first.level());
  EXPECT_NE(CountedLoad("brain: idle", two_floors_obj, ", max_step: 0.2").level(), first.level());
  EXPECT_NE(CountedLoad("brain: idle, body: {radius: 0.3}").level(), first.level());
  EXPECT_EQ(CountedLoad("brain: idle", std::string(two_floors_obj) + "# A comment\n").level(), first.level());
}

TEST(SharedLevels, AMistakeKeepsTheLevelAndTheLastUserFreesIt) {
  std::weak_ptr<const void> level;
  std::weak_ptr<const level::Geometry> geometry;
  {
    const CountedLoad wrong("brain: idel");
    EXPECT_FALSE(wrong.loaded.pack);
    const CountedLoad mended("brain: idle");
    EXPECT_EQ(mended.level(), wrong.loaded.kept_level.get());
    level = mended.loaded.kept_level;
    geometry = mended.loaded.geometry;
  }
  EXPECT_TRUE(level.expired());
  EXPECT_TRUE(geometry.expired());
}

}  // namespace
}  // namespace skulk::scene
