// Whole files: the samples' levels, and real ones from ../shared/corpus where that is present.
#include <filesystem>

#include "author/files/encoding.hpp"
#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

Geometry from_disk(const std::string& path, const ReadOptions& options = {}) {
  auto geometry = read_level(path, options);
  EXPECT_TRUE(geometry) << geometry.error().message;
  return geometry ? *geometry : Geometry{};
}

/// Counts the cells whose middle no obstacle's box covers, which is exact for upright rectangles.
int free_cells(const Geometry& geometry) {
  std::vector<Tile> tiles = geometry.grid.tiles;
  for (const Obstacle& obstacle : geometry.obstacles) {
    const auto box = box_of(obstacle.points);
    for (auto y = static_cast<std::size_t>(box[1]); y < static_cast<std::size_t>(box[3]); ++y) {
      for (auto x = static_cast<std::size_t>(box[0]); x < static_cast<std::size_t>(box[2]); ++x) {
        tiles.at(y * geometry.grid.width + x) = Tile::wall;
      }
    }
  }
  return static_cast<int>(std::count(tiles.begin(), tiles.end(), Tile::floor));
}

TEST(SampleLevels, ReadAlikeHoweverTheyAreSaved) {
  for (const std::string path :
       {"samples/overworld/overworld.tmx", "samples/mansion/mansion.gltf", "samples/aliens/farm.obj"}) {
    const Geometry clean = from_disk(path);
    const std::string text = *read_text(path, 1 << 20);
    for (const std::string& variant :
         {"\xef\xbb\xbf" + text, replaced(text, "\n", " \t\r\n"), replaced(text, "\n", "\r")}) {
      EXPECT_TRUE(same_level(parsed(path, variant), clean)) << path;
    }
  }
}

TEST(SampleLevels, EveryTruncationOfTheMapIsRefused) {
  const std::string text(trimmed(*read_text("samples/overworld/overworld.tmx", 1 << 20)));
  for (std::size_t size = 0; size < text.size(); ++size) {
    ASSERT_THAT(failure("a.tmx", text.substr(0, size)), StartsWith("a.tmx:")) << size;
  }
}

class CorpusLevels : public testing::Test {
 protected:
  void SetUp() override {
    if (!std::filesystem::exists(corpus)) GTEST_SKIP() << corpus << " is absent";
  }

  const std::string corpus = "../shared/corpus/";
};

TEST_F(CorpusLevels, FreeCellsAreThoseOfTheFiles) {
  EXPECT_EQ(free_cells(from_disk(corpus + "tiled/games/themanaworld/maps/011-3.tmx")), 385);
  EXPECT_EQ(free_cells(from_disk(corpus + "tiled/games/tosios/gigantic.json")), 1050);
  EXPECT_EQ(free_cells(from_disk(corpus + "tiled/games/tuxemon/maps/route1.tmx")), 1292);
  EXPECT_EQ(free_cells(from_disk(corpus + "ldtk/Typical_TopDown_example.ldtk")), 312);
}

TEST_F(CorpusLevels, OneMapInFiveEncodingsIsOneLevel) {
  const ReadOptions options{.solid = {"Tile Layer 1", "Object group"}};
  const Geometry csv = from_disk(corpus + "tiled/rs-tiled/tiled_csv.tmx", options);
  EXPECT_EQ(csv.obstacles.size(), 4U);
  for (const char* name : {"base64", "base64_gzip", "base64_zlib", "base64_zstandard"}) {
    EXPECT_TRUE(same_level(from_disk(corpus + "tiled/rs-tiled/tiled_" + name + ".tmx", options), csv)) << name;
  }
}

TEST_F(CorpusLevels, EachIsReadOrAsksWhatIsSolid) {
  int levels = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus)) {
    const std::string path = entry.path().generic_string();
    if (std::string(" .tmx .tmj .json .ldtk .ldtkl .gltf .glb .obj .map ").find(" " + extension_of(path) + " ") ==
        std::string::npos)
      continue;
    const auto geometry = read_level(path, {});
    if (!geometry && geometry.error().message.find("give the map") != std::string::npos) continue;
    ++levels;
    if (geometry) continue;
    EXPECT_THAT(geometry.error().message, StartsWith(path + ": cannot tell what is solid"));
    EXPECT_TRUE(read_level(path, {.solid = {"none"}})) << path;
  }
  EXPECT_GT(levels, 70);
}

}  // namespace
}  // namespace skulk::level::read_tests
