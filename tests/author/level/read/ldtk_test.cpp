#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

std::string ldtk_layer(const std::string& name, const std::string& type, const std::string& content) {
  return R"({"__identifier": ")" + name + R"(", "__type": ")" + type + R"(", )" + content +
         R"(, "__gridSize": 16, "__cWid": 3, "__cHei": 2, "layerDefUid": 1})";
}

std::string int_grid(const std::string& name, const std::string& csv) {
  return ldtk_layer(name, "IntGrid", R"("intGridCsv": [)" + csv + "]");
}

std::string ldtk_level(const std::string& layers, const std::string& name = "One") {
  return R"({"identifier": ")" + name + R"(", "pxWid": 48, "pxHei": 32, "layerInstances": [)" + layers + "]}";
}

std::string ldtk_project(const std::string& levels, const std::string& more = "") {
  return R"({"defs": {"layers": [{"uid": 1, "intGridValues": [{"identifier": "walls"}, {"identifier": "water"},
             {"identifier": "grass"}, {"identifier": null}]}],
             "tilesets": [{"uid": 2, "enumTags": [{"enumValueId": "Solid", "tileIds": [7]},
                                                  {"enumValueId": "Furniture", "tileIds": [7, 8]}]}]},
             "levels": [)" +
         levels + "]" + more + "}";
}

std::string ldtk_drawn(const std::string& layers, const ReadOptions& options = {}) {
  return drawn(parsed("a.ldtk", ldtk_project(ldtk_level(layers)), options));
}

TEST(Ldtk, ValuesSayWhichCellsAreSolid) {
  EXPECT_EQ(ldtk_drawn(int_grid("Terrain", "1,2,3,4,0,1")), "#../..#");
  EXPECT_EQ(ldtk_drawn(int_grid("Collisions", "1,2,3,4,0,1")), "#~./#.#");
  EXPECT_EQ(ldtk_drawn(int_grid("Terrain", "1,2,3,4,0,1"), {.solid = {"Terrain"}, .gaps = {"grass"}}), "##~/#.#");
  EXPECT_EQ(ldtk_drawn(int_grid("Terrain", "1,2,3,4,0,1"), {.solid = {"3", "Terrain/4"}}), "..#/#..");
  EXPECT_THAT(failure("a.ldtk", ldtk_project(ldtk_level(int_grid("Terrain", "4,0,0,0,0,0")))),
              HasSubstr("solid: Terrain/4"));
}

TEST(Ldtk, OldSparseGridsAndTaggedTilesAreRead) {
  EXPECT_EQ(ldtk_drawn(ldtk_layer("G", "IntGrid", R"("intGrid": [{"coordId": 4, "v": 0}, {"coordId": 0, "v": 2}])")),
            ".../.#.");
  EXPECT_EQ(ldtk_drawn(ldtk_layer("T", "Tiles", R"("__tilesetDefUid": 2, "__pxTotalOffsetY": 16,
                                  "gridTiles": [{"px": [32, 0], "t": 7}, {"px": [0, 0], "t": 6}])")),
            ".../..#");
}

TEST(Ldtk, AValueGoesByTheNameOfItsGroupToo) {
  const std::string project =
      replaced(replaced(ldtk_project(ldtk_level(int_grid("Terrain", "1,2,3,4,0,0"))), R"("walls"})",
                        R"("stone", "groupUid": 5})"),
               R"(null}])", R"(null, "groupUid": 5}], "intGridValuesGroups": [{"uid": 5, "identifier": "Walls"}])");
  EXPECT_EQ(drawn(parsed("a.ldtk", project)), "#../#..");
  EXPECT_EQ(drawn(parsed("a.ldtk", project, {.solid = {"stone"}})), "#../...");
  EXPECT_EQ(drawn(parsed("a.ldtk", project, {.solid = {"Terrain/Walls", "grass"}})), "#.#/#..");
}

TEST(Ldtk, TilesThatRulesDrawAreRead) {
  const std::string tiles = R"("__tilesetDefUid": 2, "autoLayerTiles": [
      {"px": [16, 0], "src": [32, 16], "f": 0, "t": 6, "d": [1, 1]}, {"t": 7, "d": [2], "px": [30, 17]}])";
  const std::string untagged = replaced(tiles, R"("t": 7)", R"("t": 6)");
  EXPECT_EQ(ldtk_drawn(ldtk_layer("Walls", "AutoLayer", untagged)), ".#./..#");
  EXPECT_EQ(ldtk_drawn(ldtk_layer("Art", "AutoLayer", tiles)), ".../..#");
  EXPECT_EQ(ldtk_drawn(ldtk_layer("Terrain", "IntGrid", R"("intGridCsv": [3,3,3,3,3,3], )" + tiles)), ".../..#");
  // Beside an IntGrid that says where the walls are, such a layer is only their picture.
  EXPECT_EQ(ldtk_drawn(ldtk_layer("Walls", "AutoLayer", untagged) + "," + int_grid("Terrain", "1,0,0,0,0,0")),
            "#../...");
}

TEST(Ldtk, ATagThatIsLeftOutIsListed) {
  const auto notes = [](const std::string& id) {
    const std::string tiles = R"("__tilesetDefUid": 2, "gridTiles": [{"px": [0, 0], "t": 7}, {"px": [16, 0], "t": )";
    return parsed("a.ldtk", ldtk_project(ldtk_level(ldtk_layer("T", "Tiles", tiles + id + "}]")))).notes;
  };
  EXPECT_THAT(notes("8"), Contains(AllOf(StartsWith("not chosen"), HasSubstr("property 'Furniture'"))));
  EXPECT_THAT(notes("7"), Not(Contains(HasSubstr("Furniture"))));
}

TEST(Ldtk, AFinerLayerGivesSmallerObstacles) {
  const std::string fine = replaced(int_grid("Fine", "0,1,1,0,0,0"), "16", "8");
  const Geometry geometry = parsed("a.ldtk", ldtk_project(ldtk_level(fine + "," + int_grid("Coarse", "0,0,0,0,0,1"))));
  EXPECT_EQ(drawn(geometry), ".../..#");
  EXPECT_THAT(box_of(geometry.obstacles.at(0).points), ElementsAre(0.5, 0, 1.5, 0.5));
}

TEST(Ldtk, TheFirstLevelIsReadUnlessOneIsNamed) {
  const std::string worlds = R"(, "worlds": [{"identifier": "Up", "levels": [)" +
                             ldtk_level(int_grid("G", "1,0,0,0,0,0")) +
                             R"(]}, {"identifier": "Down", "levels": [{"identifier": "One", "layerInstances": null,
                             "externalRelPath": "a/two.ldtkl"}]}])";
  const std::string project = ldtk_project("", worlds);
  const FileContents files{{"a/two.ldtkl", ldtk_level(int_grid("G", "0,1,0,0,0,0"))}, {"a.ldtk", project}};
  EXPECT_EQ(drawn(parsed("a.ldtk", project)), "#../...");
  EXPECT_EQ(drawn(parsed("a.ldtk", project, {.name = "down/one"}, files)), ".#./...");
  EXPECT_EQ(drawn(parsed("a/two.ldtkl", files.at("a/two.ldtkl"), {}, files)), ".#./...");
  EXPECT_THAT(failure("a.ldtk", project, {.name = "Three"}), HasSubstr("there are 'Up/One', 'Down/One'"));
  EXPECT_THAT(failure("a.ldtk", project, {.name = "Down/One"}), HasSubstr("it needs a/two.ldtkl"));
}

TEST(Ldtk, EntitiesBecomeMarksAndRoutes) {
  const std::string entities = ldtk_layer("E", "Entities", R"("entityInstances": [
      {"__identifier": "Chest", "px": [24, 32], "__pivot": [0.5, 1], "width": 16, "height": 16},
      {"__identifier": "Guard", "px": [0, 0], "fieldInstances": [{"__identifier": "Name", "__type": "String", "__value": "Bo"},
        {"__identifier": "patrol", "__type": "Array<Point>", "__value": [{"cx": 0, "cy": 1}, {"cx": 2, "cy": 1}]}]}])");
  const Geometry geometry = parsed("a.ldtk", ldtk_project(ldtk_level(entities)), {.solid = {"Chest"}});
  EXPECT_THAT(geometry.marks, ElementsAre(Mark{"Chest", {1.5, 1.5}, 0.5}, Mark{"Bo", {}, 0, {{0.5, 1.5}, {2.5, 1.5}}}));
  EXPECT_EQ(drawn(geometry), ".../.#.");
}

TEST(Ldtk, MistakesAreRefused) {
  EXPECT_THAT(failure("a.ldtk", ldtk_project("")), HasSubstr("no levels"));
  EXPECT_THAT(failure("a.ldtk", ldtk_project(ldtk_level(int_grid("G", "1,1")))),
              HasSubstr("must have 6 numbers, not 2"));
  EXPECT_THAT(failure("a.ldtk", replaced(ldtk_project(ldtk_level(int_grid("G", "1,0,0,0,0,0"))), "48", "4e9")),
              HasSubstr("past the limit"));
}

}  // namespace
}  // namespace skulk::level::read_tests
