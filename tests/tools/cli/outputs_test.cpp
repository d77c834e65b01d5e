#include "support/wide_text.hpp"
#include "tools/cli/program.hpp"

namespace skulk::cli {
namespace {

class Outputs : public Program {
 protected:
  /// Each option that names a file to write, with that file.
  std::vector<std::vector<std::string>> commands(const std::string& file) const {
    return {{"test", "--junit", file, scene_},
            {"cook", scene_, "-o", file},
            {"schema", "-o", file},
            {"schema", "--markdown", "-o", file},
            {"run", scene_, "--seconds", "1", "--trace", file},
            {"run", scene_, "--seconds", "1", "--save", file},
            {"run", scene_, "--seconds", "1", "--record", file},
            {"replay", recording_, "--trace", file},
            {"replay", recording_, "--save", file}};
  }

  void expect_kept(const std::vector<std::string>& command, const std::string& name) const {
    const std::string before = read(name);
    const Ran ran = skulk(command);
    EXPECT_EQ(ran.status, 2) << command[0] << ' ' << name;
    EXPECT_THAT(ran.err, testing::HasSubstr("name another file to write"));
    EXPECT_EQ(read(name), before);
  }

  void SetUp() override { output({"run", scene_, "--seconds", "1", "--record", recording_}); }

  std::string map_ = write("yard.tmx", R"(<map width="4" height="4" tilewidth="1" tileheight="1">
      <tileset firstgid="1" tilewidth="1" tileheight="1"><image source="tiles.png"/></tileset></map>)");
  std::string scene_ = write("yard.yaml", R"(skulk: 1
level: {file: yard.tmx, solid: none}
kinds: {hen: {team: players, brain: {roam: {radius: 1}}}}
actors: [{kind: hen, at: [2, 2]}]
tests: {lives: {seconds: 1, expect: {never: died}}}
)");
  std::string recording_ = path("yard.recording");
};

TEST_F(Outputs, NoOptionReplacesASceneOrALevel) {
  write("other.yaml", read("yard.yaml"));
  for (const std::string name : {"other.yaml", "yard.tmx"}) {
    for (const auto& command : commands(path(name))) expect_kept(command, name);
  }
}

TEST_F(Outputs, TheyAreToldByNameOrByContent) {
  const std::vector<std::pair<std::string, std::string>> sources{
      {"BROKEN.YML", "half a thought"},
      {"floor.obj", "v 0 0 0\n"},
      {"floor.bin", "\x01\x02"},
      {"map.xml", "<?xml version='1.0'?>\n<map/>"},
      {"map.json", "\xef\xbb\xbf{\n \"layers\": []}"},
      {"part.inc", "# caf\xe9\n---\n\"kinds\": {}"},
      {"wide.txt", test::wide_bytes(std::u16string(u"\ufeffskulk: 1\n"))}};
  for (const auto& [name, text] : sources) expect_kept({"test", "--junit", write(name, text), scene_}, name);
  std::filesystem::create_symlink(path("floor.obj"), path("link"));
  expect_kept({"schema", "-o", path("link")}, "floor.obj");
}

TEST_F(Outputs, NoPictureReplacesAnImageOfTheLevel) {
  const std::string image = write("tiles.png", "art");
  expect_kept({"bake", map_, "--solid", "none", "--picture", image}, "tiles.png");
  expect_kept({"run", scene_, "--seconds", "1", "--picture", image}, "tiles.png");
}

TEST_F(Outputs, AnEarlierOutputIsReplacedWhateverItsName) {
  // Each finds what the one before it wrote.
  for (const auto& command : commands(write("out", "old"))) output(command);
  for (const auto& command : commands(path("out.bin"))) {
    if (command[1] != "--markdown") output(command);
  }
  for (int round = 0; round < 2; ++round) {
    output({"bake", scene_, "--picture", path("yard.svg")});
    output({"playtest", scene_, "--runs", "1", "--seconds", "1", "-o", path("playtest")});
    output({"heatmap", recording_, "-o", path("heat")});
  }
}

}  // namespace
}  // namespace skulk::cli
