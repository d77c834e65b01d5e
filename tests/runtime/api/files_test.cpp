// Scenes and levels from the game's own files, and checking a scene without baking it.
#include <map>
#include <tuple>

#include "runtime/api/support.hpp"
#include "support/folder.hpp"

namespace skulk::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// The least that a game must write. It knows a file under one spelling only, and ignores the size limit.
class Archive : public FileProvider {
 public:
  Result<std::vector<std::uint8_t>> read(const std::string& path, std::size_t /*max_bytes*/) const override {
    if (path == throws_at) throw std::runtime_error("the archive is damaged");
    const auto found = files.find(path);
    if (found == files.end()) return Error{ErrorCode::io, "res://" + path + " is not in the archive"};
    return std::vector<std::uint8_t>(found->second.begin(), found->second.end());
  }
  PathType type_of(const std::string& path) const override {
    return files.contains(path) ? PathType::file : PathType::missing;
  }

  std::map<std::string, std::string> files{
      {"mod/scene.yaml", "skulk: 1\ninclude: ./parts/kinds.yaml\nactors: [{name: grub, kind: orc, at: [1.5, 0.5]}]"},
      {"mod/parts/kinds.yaml", "level: {file: ../maps/yard.map}\nkinds: {orc: {body: {radius: 0.25}}}"},
      {"mod/maps/yard.map", "type octile\nheight 1\nwidth 4\nmap\n@...\n"},
      {"mod/maps/hall.map", "type octile\nheight 1\nwidth 9\nmap\n.........\n"}};
  std::string throws_at;
};

float east_edge(const Pack& pack) { return must(must(World::create(pack)).nearest("orc", {50, 0.5F})).x; }

TEST(GameFiles, GiveASceneItsIncludesAndItsLevel) {
  const Pack pack = must(load_scene_from(Archive(), "mod/scene.yaml"));
  EXPECT_THAT(pack.kinds(), ElementsAre("orc"));
  EXPECT_NEAR(east_edge(pack), 3.75F, 0.01F);
}

TEST(GameFiles, GiveAnotherLevel) {
  const Archive archive;
  const Pack pack = must(load_scene_from(archive, "mod/scene.yaml"));
  EXPECT_NEAR(east_edge(must(with_level(pack, FileLevelDef{"mod/maps/hall.map"}, archive))), 8.75F, 0.01F);
  const Error error = with_level(pack, FileLevelDef{"none.map"}, archive).error();
  EXPECT_EQ(error.code, ErrorCode::io);
  EXPECT_THAT(error.message, HasSubstr("cannot be read: res://none.map is not in the archive"));
}

TEST(GameFiles, AreNeverBypassedForTheDisk) {
  const std::string path = "samples/aliens/scene.yaml";
  ASSERT_TRUE(must(check_scene(path)).ok);
  EXPECT_THAT(load_scene_from(Archive(), path).error().message, HasSubstr("cannot read " + path + ": res://"));
  const Pack pack = pack_of("kinds: {orc: {}}");
  EXPECT_EQ(with_level(pack, FileLevelDef{"samples/aliens/farm.obj"}, Archive()).error().code, ErrorCode::io);
}

TEST(GameFiles, AFileAboveTheTopFolderIsNotTheOneInIt) {
  Archive archive;
  archive.files = {{"scene.yaml", "skulk: 1\ninclude: [part.yaml, ../part.yaml]"},
                   {"part.yaml", "kinds: {inner: {}}"},
                   {"../part.yaml", "kinds: {outer: {}}"}};
  EXPECT_THAT(must(load_scene_from(archive, "scene.yaml")).kinds(), testing::UnorderedElementsAre("inner", "outer"));
}

TEST(GameFiles, AreHeldToTheSizeLimit) {
  Archive archive;
  archive.files["mod/scene.yaml"].append(16 << 20, ' ');
  EXPECT_THAT(load_scene_from(archive, "mod/scene.yaml").error().message, HasSubstr("larger than the limit"));
}

TEST(GameFiles, AnExceptionIsTheErrorCallback) {
  Archive archive;
  const Pack pack = must(load_scene_from(archive, "mod/scene.yaml"));
  archive.throws_at = "mod/maps/yard.map";
  for (const Error& error :
       {load_scene_from(archive, "mod/scene.yaml").error(), check_scene_from(archive, "mod/scene.yaml").error(),
        with_level(pack, FileLevelDef{archive.throws_at}, archive).error()}) {
    EXPECT_EQ(error.code, ErrorCode::callback);
    EXPECT_EQ(error.message, "the file provider threw an exception: the archive is damaged");
  }
}

TEST(CheckScene, GivesEachMistakeItsFileLineAndColumn) {
  Archive archive;
  archive.files["mod/parts/kinds.yaml"] = "level: {size: [9, 9]}\nkinds:\n  orc: {sigth: {range: 3}}";
  const CheckReport report = must(check_scene_from(archive, "mod/scene.yaml"));
  EXPECT_FALSE(report.ok);
  ASSERT_EQ(report.diagnostics.size(), 1U);
  const Diagnostic& found = report.diagnostics[0];
  EXPECT_EQ(found.severity, Severity::error);
  EXPECT_EQ(std::tuple(found.file, found.line, found.column), std::tuple("mod/parts/kinds.yaml", 3U, 9U));
  EXPECT_EQ(found.message, "unknown key 'sigth' in a kind; did you mean 'sight'?");
}

TEST(CheckScene, AWarningLeavesItOk) {
  const Folder folder;
  const std::string path = folder.write("scene.yaml", "skulk: 1\nkinds: {orc: {brain: [idle, {emit: late}]}}");
  const CheckReport report = must(check_scene(path));
  EXPECT_TRUE(report.ok);
  ASSERT_EQ(report.diagnostics.size(), 1U);
  EXPECT_EQ(report.diagnostics[0].severity, Severity::warning);
}

TEST(CheckScene, ReadsTheTestsAndBakesNothing) {
  Archive archive;
  archive.files["mod/scene.yaml"] = "skulk: 1\ninclude: parts/kinds.yaml\nactors: [{kind: orc, at: [90, 90]}]";
  EXPECT_FALSE(load_scene_from(archive, "mod/scene.yaml"));
  EXPECT_TRUE(must(check_scene_from(archive, "mod/scene.yaml")).ok);
  archive.files["mod/scene.yaml"] += "\ntests: {t: {expect: {never: {state: asleep}}}}";
  EXPECT_FALSE(must(check_scene_from(archive, "mod/scene.yaml")).ok);
}

TEST(CheckScene, AMissingFileIsADiagnostic) {
  const CheckReport report = must(check_scene("no/such/scene.yaml"));
  EXPECT_FALSE(report.ok);
  ASSERT_EQ(report.diagnostics.size(), 1U);
  EXPECT_EQ(report.diagnostics[0].line, 0U);
  EXPECT_THAT(report.diagnostics[0].message, HasSubstr("cannot read"));
}

}  // namespace
}  // namespace skulk::test
