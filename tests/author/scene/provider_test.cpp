// Scenes from somewhere other than the disk, and checking without baking.
#include "support.hpp"

namespace skulk::scene {
namespace {

const FileContents castle_files{
    {"mod/scene.yaml",
     "skulk: 1\ninclude: ['Parts\\KINDS.yaml', parts/../parts/kinds.yaml]\n"
     "actors: [{kind: orc, at: [1.5, 0.5]}]"},
    {"mod/parts/kinds.yaml", "level: {file: ../maps/yard.tmx}\nkinds: {orc: {}}"},
    {"mod/maps/yard.tmx",
     "<map width='3' height='1' tilewidth='16' tileheight='16'><tileset firstgid='1' source='rocks.tsx'/>"
     "<layer name='a' width='3' height='1'><data encoding='csv'>1,0,0</data></layer></map>"},
    {"mod/maps/rocks.tsx", "<tileset tilewidth='16' tileheight='16'><tile id='0' type='Rock'/></tileset>"},
    {"mod/game.tiled-project", R"({"folders": ["maps"], "propertyTypes": [
       {"name": "Rock", "type": "class", "members": [{"name": "solid", "value": true}]}]})"}};

TEST(Provider, GivesEveryFileOfAScene) {
  const MemoryFiles files(castle_files);
  const Loaded loaded = load_file("mod/scene.yaml", {.provider = &files});
  ASSERT_EQ(complaints(loaded), "");
  EXPECT_THAT(loaded.geometry->grid.tiles, ElementsAre(level::Tile::wall, level::Tile::floor, level::Tile::floor));
  EXPECT_THAT(loaded.files, ElementsAre("mod/scene.yaml", "mod/parts/kinds.yaml", "mod/maps/yard.tmx",
                                        "mod/maps/rocks.tsx", "mod/game.tiled-project"));
}

TEST(Provider, IsNeverBypassedForTheDisk) {
  const Folder folder;
  const MemoryFiles none(FileContents{});
  const std::string include = "include: '" + folder.write("part.yaml", "kinds: {}") + "'";
  const std::string level = "level: {file: samples/aliens/farm.obj}";
  for (const std::string& key : {include, level}) {
    const std::string text = "skulk: 1\n" + key;
    EXPECT_THAT(complaints(load_text(text, "scene.yaml", {.provider = &none})), HasSubstr("no such file"));
  }
  EXPECT_THAT(complaints(load_file("samples/aliens/scene.yaml", {.provider = &none})), HasSubstr("no such file"));
}

TEST(Provider, ACycleOfIncludesIsFoundHoweverItIsSpelt) {
  const MemoryFiles files({{"a.yaml", "skulk: 1\ninclude: b/c.yaml"}, {"b/c.yaml", "include: ../A.yaml"}});
  EXPECT_THAT(complaints(load_file("./a.yaml", {.provider = &files})), HasSubstr("cycle"));
}

TEST(Provider, AnUnsavedTextReplacesItsFileUnderEveryName) {
  const Folder folder;
  const std::string scene = folder.write("sub/scene.yaml", "skulk: 1\ninclude: ../part.yaml");
  folder.write("part.yaml", "tick_rate: 20");
  EditedFiles files;
  files.set_text(folder.path("sub/../part.yaml"), "tick_rate: 30");
  EXPECT_EQ(compiled(load_file(scene, {.provider = &files})).tick_rate, 30U);
}

TEST(CheckWithoutBaking, FindsNoMistakeInTheSamples) {
  int scenes = 0;
  bool has_baked = false;
  for (const auto& entry : std::filesystem::recursive_directory_iterator("samples")) {
    if (entry.path().filename() != "scene.yaml" && entry.path().parent_path().filename() != "recipes") continue;
    if (entry.path().extension() != ".yaml") continue;
    const LoadOptions options{.tests = true, .progress = [&](float) { has_baked = true; }};
    EXPECT_EQ(to_text(check_file(entry.path().generic_string(), options).diagnostics), "");
    ++scenes;
  }
  EXPECT_GT(scenes, 3);
  EXPECT_FALSE(has_baked);
}

TEST(CheckWithoutBaking, SaysWhatALoadSays) {
  for (const std::string& text :
       {with_brain("chace"), with_brain("{move_to: wel}"), with_brain("idle", "tests: {t: {seconds: 1}}"),
        on_field("kinds: {a: {sigth: 3}}"), std::string("skulk: 1\nlevel: {file: none.tmx}")}) {
    const MemoryFiles files(FileContents{{"scene.yaml", text}});
    const LoadOptions options{.tests = true, .provider = &files};
    const std::string found = to_text(check_file("scene.yaml", options).diagnostics);
    EXPECT_THAT(found, HasSubstr("error"));
    EXPECT_EQ(found, to_text(load_file("scene.yaml", options).diagnostics));
  }
}

}  // namespace
}  // namespace skulk::scene
