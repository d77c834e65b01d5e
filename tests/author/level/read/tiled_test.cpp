#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

// The ids 1, 0, 2 flipped across, 0, 0, 1.
const std::vector<std::pair<std::string, std::string>> packed_ids{
    {"", "AQAAAAAAAAACAACAAAAAAAAAAAABAAAA"},
    {"zlib", "eJxjZIAAJgaGBiiTgRGIAQbUAIU="},
    {"gzip", "H4sIAAAAAAACA2NkgAAmBoYGKJOBEYgBFsiSvRgAAAA="},
    {"zstd", "KLUv/SAYwQAAAQAAAAAAAAACAACAAAAAAAAAAAABAAAA"}};

std::string packed_layer(const std::string& compression, const std::string& data,
                         const std::string& size = "width='3' height='2'") {
  return "<layer name='Collision' " + size + "><data encoding='base64' compression='" + compression + "'>\n " + data +
         "\n</data></layer>";
}

std::string tmj(const std::string& layers, const std::string& tilesets = "") {
  return R"({"width": 3, "height": 2, "tilewidth": 16, "tileheight": 16, "tilesets": [)" + tilesets +
         R"(], "layers": [)" + layers + "]}";
}

std::vector<Vec2> only_obstacle(const std::string& content, const std::string& attributes = "") {
  const Geometry geometry = parsed("a.tmx", tmx(content, attributes));
  EXPECT_EQ(geometry.obstacles.size(), 1U);
  return geometry.obstacles.empty() ? std::vector<Vec2>{} : geometry.obstacles[0].points;
}

/// A bar along the left half of the tile's upper edge.
const std::string barred_tile = "<tile id='0'><objectgroup><object width='8' height='4'/></objectgroup></tile>";

TEST(Tiled, EveryEncodingGivesTheSameGrid) {
  const std::string json_head = R"({"type": "tilelayer", "name": "Collision", "width": 3, "height": 2, )";
  std::vector<std::string> maps{
      tmx(csv_layer("Collision", "\n1,0,2147483650,\n0,0,1\n", "visible='0'")),
      tmx("<layer name='Collision' width='3' height='2'><data><tile gid='1'/><tile/><tile gid='2147483650'/>"
          "<tile/><tile gid='0'/><tile gid='1'/></data></layer>"),
      tmj(json_head + R"("data": [1, 0, 2147483650, 0, 0, 1]})")};
  for (const auto& [compression, data] : packed_ids) {
    maps.push_back(tmx(packed_layer(compression, data)));
    const std::string form = R"("encoding": "base64", "compression": "HOW", "data": "WHAT"})";
    maps.push_back(tmj(json_head + replaced(replaced(form, "HOW", compression), "WHAT", data)));
  }
  for (const std::string& map : maps) EXPECT_EQ(drawn(parsed("a.json", map)), "#.#/..#") << map;
}

TEST(Tiled, AnInfiniteMapReachesAsFarAsItsTiles) {
  const Geometry geometry =
      parsed("a.tmx", tmx("<layer name='Walls'><data encoding='csv'><chunk x='-2' y='-2' width='2' "
                          "height='2'>0,0,0,1</chunk></data></layer>"
                          "<layer name='Empty' width='9' height='9'><data encoding='csv'/></layer>"
                          "<layer name='Grass'><data encoding='csv'><chunk x='0' y='0' width='2' "
                          "height='2'>1,1,0,0</chunk></data></layer>",
                          "infinite='1'"));
  EXPECT_EQ(geometry.grid.origin, (Vec2{-1, -1}));
  EXPECT_EQ(drawn(geometry), "#../...");
}

TEST(Tiled, OffsetsOfGroupsAddUp) {
  const std::string layer = csv_layer("a", "1,1,0,0,0,0", "offsetx='8'");
  EXPECT_EQ(drawn(parsed("a.tmx", tmx("<group name='Walls' offsetx='8' offsety='16'>" + layer + "</group>"))),
            ".../.##");
  EXPECT_THAT(box_of(only_obstacle("<group name='Walls'>" + layer + "</group>")), ElementsAre(0.5, 0, 2.5, 1));
}

TEST(Tiled, ObjectsKeepTheirShapes) {
  const auto shape = [](const std::string& object) { return only_obstacle(object_layer("Walls", object)); };
  EXPECT_THAT(box_of(shape("<object x='16' y='0' width='32' height='8' rotation='90'/>")), ElementsAre(0.5, 0, 1, 2));
  EXPECT_NEAR(area_within(shape("<object width='32' height='16'><ellipse/></object>")), 3.1416 / 2, 0.02);
  EXPECT_NEAR(area_within(shape("<object width='32' height='16'><capsule/></object>")), 1 + 3.1416 / 4, 0.01);
  EXPECT_THAT(shape("<object x='16' y='8'><polygon points='0,0 16,0 0,-8'/></object>"),
              ElementsAre(Vec2{1, 0.5}, Vec2{2, 0.5}, Vec2{1, 0}));
  EXPECT_THAT(box_of(shape("<object gid='1' x='16' y='32' width='32' height='8'/>")), ElementsAre(1, 1.5, 3, 2));
}

TEST(Tiled, PolylinesAndFlatRectanglesAreThinWalls) {
  const Geometry geometry = parsed("a.tmx", tmx(object_layer("Walls",
                                                             "<object><polyline points='0,0 16,0 16,16'/></object>"
                                                             "<object width='32'/><object x='3'><point/></object>")));
  ASSERT_EQ(geometry.obstacles.size(), 2U);
  EXPECT_FALSE(geometry.obstacles[0].closed || geometry.obstacles[1].closed);
}

TEST(Tiled, ShapesFlipWithTheirTile) {
  const auto box = [](std::uint32_t flips) {
    return box_of(only_obstacle(tileset(barred_tile) + csv_layer("a", std::to_string(flips << 29 | 1) + ",0,0,0,0,0")));
  };
  EXPECT_THAT(box(0b000), ElementsAre(0, 0, 0.5, 0.25));
  EXPECT_THAT(box(0b100), ElementsAre(0.5, 0, 1, 0.25));
  EXPECT_THAT(box(0b010), ElementsAre(0, 0.75, 0.5, 1));
  EXPECT_THAT(box(0b001), ElementsAre(0, 0, 0.25, 0.5));
  EXPECT_THAT(box(0b101), ElementsAre(0.75, 0, 1, 0.5));
}

TEST(Tiled, ATallTileStandsOnItsCell) {
  const std::string set =
      "<tileset firstgid='1' tilewidth='16' tileheight='32'><tileoffset x='4'/>" + barred_tile + "</tileset>";
  EXPECT_THAT(box_of(only_obstacle(set + csv_layer("a", "0,0,0,0,1,0"))), ElementsAre(1.25, 0, 1.75, 0.25));
}

TEST(Tiled, ATemplateBringsItsOwnTilesetAndYieldsToTheObject) {
  const FileContents others{
      {"sets/s.tsj", R"({"tilewidth": 16, "tileheight": 16, "objectalignment": "topleft", "tiles": [{"id": 4}]})"},
      {"kit/crate.tx",
       "<template><tileset firstgid='1' source='../sets/s.tsj'/><object name='crate' gid='5' width='32' "
       "height='8'>" +
           property("solid", "true") + "</object></template>"}};
  const std::string objects =
      "<object template='kit/crate.tx' x='16' y='16'/><object template='kit/crate.tx' name='ghost'>" +
      property("solid", "false") + "</object>";
  const Geometry geometry = parsed("a.tmx", tmx(object_layer("Things", objects)), {}, others);
  ASSERT_EQ(geometry.obstacles.size(), 1U);
  EXPECT_THAT(box_of(geometry.obstacles[0].points), ElementsAre(1, 1, 3, 1.5));
  EXPECT_THAT(geometry.marks, ElementsAre(Mark{"crate", {2, 1.25}, 0.25}, Mark{"ghost", {1, 0.25}, 0.25}));
  EXPECT_THAT(geometry.files, ElementsAre("a.tmx", "kit/crate.tx", "sets/s.tsj"));
}

TEST(Tiled, ATilesShapeMayComeFromATemplate) {
  const FileContents others{{"sets/s.tsx", tileset("<tile id='0'><objectgroup><object template='box.tx' x='4'/>"
                                                   "</objectgroup></tile>")},
                            {"sets/box.tx", "<template><object width='8' height='4'/></template>"},
                            {"box.tx", "<template><object name='other' width='16' height='16'/></template>"}};
  const std::string content = "<tileset firstgid='1' source='sets/s.tsx'/>" + csv_layer("a", "1,0,0,0,0,0") +
                              object_layer("b", "<object template='box.tx'/>");
  const Geometry geometry = parsed("a.tmx", tmx(content), {}, others);
  EXPECT_THAT(box_of(geometry.obstacles.at(0).points), ElementsAre(0.25, 0, 0.75, 0.25));
  EXPECT_THAT(geometry.marks, ElementsAre(Mark{"other", {0.5, 0.5}, 0.5}));
}

TEST(Tiled, ATileThatKeepsItsAspectIsScaledEvenlyAboutItsMiddle) {
  const auto box = [](const std::string& fill, const std::string& use) {
    return box_of(only_obstacle("<tileset firstgid='1' tilewidth='8' tileheight='32' tilerendersize='grid' fillmode='" +
                                fill + "'><tile id='0'><objectgroup><object width='8' height='32'/></objectgroup>" +
                                "</tile></tileset>" + use));
  };
  EXPECT_THAT(box("preserve-aspect-fit", csv_layer("a", "1,0,0,0,0,0")), ElementsAre(0.375, 0, 0.625, 1));
  const std::string object = object_layer("a", "<object gid='1' y='32' width='24' height='32'/>");
  EXPECT_THAT(box("preserve-aspect-fit", object), ElementsAre(0.5, 0, 1, 2));
  EXPECT_THAT(box("stretch", object), ElementsAre(0, 0, 1.5, 2));
}

TEST(Tiled, OnAnObliqueMapAnOffsetIsInPixelsOfTheScreen) {
  const auto mark = [](const std::string& skew) {
    const std::string layer = "<objectgroup offsetx='16' offsety='16'><object name='m' x='8' y='8'/></objectgroup>";
    return parsed("a.tmx", tmx(layer, "orientation='oblique' " + skew), {.solid = {"none"}}).marks.at(0).at;
  };
  EXPECT_EQ(mark(""), (Point{1.5, 1.5}));
  EXPECT_EQ(mark("skewx='16'"), (Point{0.5, 1.5}));
  EXPECT_EQ(mark("skewy='8'"), (Point{1.5, 1}));
  EXPECT_THAT(failure("a.tmx", tmx("", "orientation='oblique' skewx='16' skewy='16'")), HasSubstr("no area"));
}

TEST(Tiled, JsonFromBeforeVersion12IsRead) {
  EXPECT_EQ(
      drawn(parsed("a.json",
                   tmj(R"({"type": "tilelayer", "name": "a", "width": 3, "height": 2, "data": [1,2,1,1,1,3]})",
                       R"({"firstgid": 1, "tileproperties": {"1": {"collides": true}, "2": {"collides": false}}})"))),
      ".#./...");
}

TEST(Tiled, AnIsometricMapIsItsGridSeenFromAbove) {
  const std::string isometric = "orientation='isometric' tilewidth='32'";
  EXPECT_EQ(drawn(parsed("a.tmx", tmx(csv_layer("Walls", "1,0,0,0,0,0", "offsetx='16' offsety='8'"), isometric))),
            ".#./...");
  EXPECT_THAT(box_of(only_obstacle(object_layer("Walls", "<object x='16' width='32' height='8'/>"), isometric)),
              ElementsAre(1, 0, 3, 0.5));
  // The same diamond, drawn on the tile's image and on an isometric grid.
  const std::string on_image = "<tile id='0'><objectgroup><object><polygon points='16,16 32,24 16,32 0,24'/></object>";
  const std::string on_grid =
      "<grid orientation='isometric' width='32' height='16'/><tile id='0'><objectgroup><object width='16' "
      "height='16'/>";
  for (const std::string& tile : {on_image, on_grid}) {
    const std::string set =
        "<tileset firstgid='1' tilewidth='32' tileheight='32'>" + tile + "</objectgroup></tile></tileset>";
    EXPECT_EQ(drawn(parsed("a.tmx", tmx(set + csv_layer("a", "0,0,0,0,0,1"), isometric))), ".../..#");
  }
}

TEST(Tiled, StaggeredAndHexagonalCellsTileTheirFloorAtOneSquareMetreEach) {
  for (const std::string kind :
       {"orientation='staggered' tilewidth='32'", "orientation='hexagonal' hexsidelength='7'"}) {
    for (const char* stagger :
         {" staggeraxis='x'", " staggeraxis='y'", " staggeraxis='x' staggerindex='even'", " staggerindex='even'"}) {
      const Geometry geometry = parsed("a.tmx", tmx(csv_layer("Walls", "1,1,1,1,1,1"), kind + stagger));
      ASSERT_EQ(geometry.obstacles.size(), 6U);
      EXPECT_NEAR(area_within(geometry.floors.at(0)), 6, 0.01);
      std::vector<Vec2> corners;
      for (const Obstacle& cell : geometry.obstacles) {
        EXPECT_NEAR(area_within(cell.points), 1, 0.001);
        corners.insert(corners.end(), cell.points.begin(), cell.points.end());
      }
      EXPECT_THAT(geometry.floors[0], testing::Each(testing::AnyOfArray(corners)));
    }
  }
}

TEST(Tiled, AnObjectLiesInTheHexagonWhereTheEditorShowsIt) {
  // Row 1 is shifted by half a tile, so its first cell has its middle at 16, 20 pixels.
  const Geometry geometry =
      parsed("a.tmx", tmx(csv_layer("Walls", "0,0,0,1,0,0") + object_layer("b", "<object name='m' x='16' y='20'/>"),
                          "orientation='hexagonal' hexsidelength='8' staggeraxis='y' staggerindex='odd'"));
  const auto box = box_of(geometry.obstacles.at(0).points);
  EXPECT_NEAR(geometry.marks.at(0).at.x, (box[0] + box[2]) / 2, 0.001);
  EXPECT_NEAR(geometry.marks.at(0).at.y, (box[1] + box[3]) / 2, 0.001);
}

TEST(Tiled, NamedObjectsBecomeMarksWithDistinctNames) {
  const std::string objects =
      "<object name='a' x='8' y='8'><point/></object><object name='a' width='32' height='16'/><object/>"
      "<object name='a_2' x='16'><polyline points='0,0 0,16'/></object>";
  EXPECT_THAT(parsed("a.tmx", tmx(object_layer("b", objects)), {.solid = {"none"}}).marks,
              ElementsAre(Mark{"a", {0.5, 0.5}}, Mark{"a_3", {1, 0.5}, 0.5}, Mark{"a_2", {1, 0}, 0, {{1, 0}, {1, 1}}}));
}

TEST(Tiled, MistakesNameTheirPlaceAndCause) {
  const auto of_object = [](const std::string& object) {
    return failure("a.tmx", tmx(object_layer("Walls", "\n" + object)));
  };
  EXPECT_EQ(of_object("<object x='1,5'/>"), "a.tmx:3:9: in 'x', '1,5' has a decimal comma; write '1.5'");
  EXPECT_THAT(of_object("<object><polygon points='0,0 1,5,2'/></object>"), HasSubstr("decimal comma"));
  EXPECT_THAT(of_object("<object x='nan'/>"), HasSubstr("not a finite number"));
  EXPECT_THAT(of_object("<object width='-4'/>"), HasSubstr("cannot be negative"));
  EXPECT_THAT(of_object("<object x='1e9' width='4' height='4'/>"), HasSubstr("past the limit"));
  EXPECT_THAT(of_object("<object template='t.tx'/>"), StartsWith("a.tmx: it needs t.tx, which cannot be read"));
  EXPECT_THAT(failure("a.tmx", tmx(csv_layer("Walls", "1,1"))), HasSubstr("3 by 2 tiles, but holds only 2"));
  EXPECT_THAT(failure("a.tmx", tmx(csv_layer("Walls", "1,x"))), HasSubstr("after 1 tiles, 'x'"));
  EXPECT_THAT(failure("a.tmx", tmx(packed_layer("lzma", "AAAA"))), HasSubstr("'lzma' is not known"));
  EXPECT_THAT(failure("a.tmx", tmx("", "orientation='polar'")), HasSubstr("'polar' is not known"));
  EXPECT_THAT(failure("a.tmj", tmj("\n{\"type\": \"tilelayer\", \"height\": 2}")),
              StartsWith("a.tmj:2:1: 'width' is missing"));
}

TEST(Tiled, SizesAreJudgedBeforeAnythingIsDecompressed) {
  const std::string& data = packed_ids[1].second;
  EXPECT_THAT(failure("a.tmx", tmx(packed_layer("zlib", data, "width='1' height='1'"))),
              HasSubstr("the 4 bytes expected"));
  EXPECT_THAT(failure("a.tmx", tmx(packed_layer("zlib", data, "width='9000' height='9000'"))),
              HasSubstr("past the limit"));
  EXPECT_THAT(failure("a.tmx", tmx(repeated(packed_layer("zlib", data, "width='4096' height='4096'"), 5))),
              HasSubstr("256 MiB of decompressed data"));
}

}  // namespace
}  // namespace skulk::level::read_tests
