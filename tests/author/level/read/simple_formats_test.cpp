#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

TEST(Grid, ReadsRowsAndFillsShortOnesWithWall) {
  EXPECT_EQ(drawn(*read_grid("\n#.~  \r\n...\n\n")), "#.~/...");
  const auto ragged = read_grid("...\n.");
  EXPECT_EQ(drawn(*ragged), ".../.##");
  EXPECT_THAT(ragged->notes, ElementsAre(HasSubstr("row 2")));
}

TEST(Grid, MistakesHaveARowAndColumn) {
  EXPECT_THAT(read_grid("...\n.\xc3\xa9.").error().message, StartsWith("2:2: '\xc3\xa9' is not a tile"));
  EXPECT_THAT(read_grid(" \n").error().message, StartsWith("1:1: the grid is empty"));
  EXPECT_EQ(read_grid(std::string(20000, '.')).error().code, ErrorCode::limit);
}

TEST(OpenField, HasExactlyItsSize) {
  EXPECT_EQ(area_within(open_field(2.5F, 4)->floors.at(0)), 10);
  for (const float bad : {0.0F, -1.0F, infinity, std::nanf(""), 1e5F}) EXPECT_FALSE(open_field(bad, 1)) << bad;
}

TEST(MovingAi, ReadsEveryKindOfCell) {
  EXPECT_EQ(drawn(parsed("a.MAP", "type octile\r\nheight 2\r\nwidth 4\r\nmap\r\n.GSW \r\n@OT.")), "...~/###.");
}

TEST(MovingAi, SaysWhichOptionsDoNotApply) {
  const ReadOptions options{.solid = {"walls"}, .name = "cellar", .scale = 2};
  EXPECT_THAT(parsed("a.map", "type octile\nheight 1\nwidth 1\nmap\n.", options).notes,
              ElementsAre(HasSubstr("`scale`"), HasSubstr("`solid`"), HasSubstr("`name`")));
}

TEST(MovingAi, RefusesRowsThatDisagreeWithTheHeader) {
  const std::string head = "type octile\nheight 2\nwidth 2\nmap\n";
  EXPECT_THAT(failure("a.map", head + "..\n"), HasSubstr("ends after 1 of its 2 rows"));
  EXPECT_THAT(failure("a.map", head + "..\n.\n"), StartsWith("a.map:6:1: this row has 1"));
  EXPECT_THAT(failure("a.map", head + "..\n..\n..\n"), StartsWith("a.map:7:1: the map has more rows"));
  EXPECT_THAT(failure("a.map", head + "..\n.x\n"), StartsWith("a.map:6:2: 'x'"));
  EXPECT_THAT(failure("a.map", "height 99999\nwidth 99999\nmap\n"), HasSubstr("past the limit"));
  EXPECT_THAT(failure("a.map", "height -1\nwidth 2\nmap\n"), HasSubstr("at least 1"));
}

TEST(MovingAi, AQuakeMapIsNamedAsSuch) {
  const std::string entity = "{\n\"classname\" \"worldspawn\"\n\"message\" \"caf\xe9\"\n}\n";
  for (const std::string& map : {"// Game: Generic\n// Format: Valve\n" + entity, entity}) {
    EXPECT_THAT(failure("a.map", map), AllOf(HasSubstr("TrenchBroom"), HasSubstr("export it as OBJ")));
  }
}

const std::string obj_corners = "v 0 1 0\nv 0 1 2\nv 4 1 0\n";

TEST(Obj, ReadsEveryFormOfIndex) {
  const Geometry geometry = parsed("a.obj", "mtllib absent.mtl\n" + obj_corners + "f 1/1/1 2//1 \\\n -1/2 # top\n");
  EXPECT_FALSE(geometry.flat);
  EXPECT_THAT(geometry.vertices, ElementsAre(Point{0, 0, 1}, Point{0, 2, 1}, Point{4, 0, 1}));
  EXPECT_THAT(geometry.triangles, ElementsAre(0, 1, 2));
  EXPECT_EQ(upward_area(geometry), 4);
}

TEST(Obj, AConcaveFaceKeepsItsNotch) {
  const Geometry geometry = parsed("a.obj", "v 0 0 2\nv 1 0 2\nv 1 0 1\nv 2 0 1\nv 2 0 0\nv 0 0 0\nf 1 2 3 4 5 6\n");
  ASSERT_EQ(geometry.triangles.size(), 12U);
  for (auto first = geometry.triangles.begin(); first != geometry.triangles.end(); first += 3) {
    EXPECT_GT(upward_area({.vertices = geometry.vertices, .triangles = {first, first + 3}}), 0);
  }
  EXPECT_EQ(upward_area(geometry), 3);
}

TEST(Obj, ScaleAndUpAxisKeepAFloorFacingUp) {
  const Geometry geometry =
      parsed("a.obj", "v 0 0 8\nv 4 0 8\nv 0 4 8\nf 1 2 3", {.walkable = true, .scale = 0.5F, .z_up = true});
  EXPECT_THAT(geometry.vertices, ElementsAre(Point{0, 0, 4}, Point{2, 0, 4}, Point{0, -2, 4}));
  EXPECT_EQ(upward_area(geometry), 2);
  EXPECT_TRUE(geometry.walkable);
}

TEST(Obj, MistakesNameTheirPlaceAndCause) {
  EXPECT_EQ(failure("a.obj", "v 0 0 0\nv 1,5 0 0"), "a.obj:2:3: '1,5' has a decimal comma; write '1.5'");
  EXPECT_EQ(failure("a.obj", "v 0 nan 0"), "a.obj:1:5: 'nan' is not a finite number");
  EXPECT_THAT(failure("a.obj", obj_corners + "f 1 2 4"), StartsWith("a.obj:4:7: '4' is none of the 3 vertices"));
  EXPECT_THAT(failure("a.obj", obj_corners + "f 1 2"), HasSubstr("at least 3 corners"));
  EXPECT_THAT(failure("a.obj", obj_corners + "f" + repeated(" 1", 2000)), HasSubstr("limit of 1024 corners"));
  EXPECT_THAT(failure("a.obj", obj_corners), HasSubstr("no faces"));
  EXPECT_THAT(failure("a.obj", "v 50000 0 0"), AllOf(HasSubstr("limit of 16384 m"), HasSubstr("`scale`")));
  EXPECT_THAT(failure("a.obj", obj_corners, {.scale = -1}), HasSubstr("`scale` must be"));
}

TEST(AnyFormat, WhatIsNoLevelIsToldApart) {
  EXPECT_THAT(failure("a.fbx", ""), HasSubstr("export it as glTF"));
  EXPECT_THAT(failure("a.tsx", tileset("")), HasSubstr("give the map"));
  EXPECT_THAT(failure("a.json", "{\"name\": 1}"), HasSubstr("JSON, but not a level"));
  EXPECT_THAT(failure("a.glb", "version https://git-lfs.github.com/spec/v1\n"), HasSubstr("Git LFS"));
  EXPECT_EQ(failure("a.tmx", " \n"), "a.tmx: the file is empty");
}

TEST(AnyFormat, BrokenMarkupNamesItsPlaceAndCause) {
  EXPECT_EQ(failure("a.json", "{\n\"x\": 1,5}"), "a.json:2:8: '1,5' has a decimal comma; write '1.5'");
  EXPECT_THAT(failure("a.json", "{\"x\": NaN}"), HasSubstr("NaN and infinity"));
  EXPECT_THAT(failure("a.json", "{\"x\": -Infinity}"), HasSubstr("NaN and infinity"));
  EXPECT_THAT(failure("a.json", "{\"x\": 1e999}"), HasSubstr("finite"));
  EXPECT_THAT(failure("a.json", "{\"x\": [1, 2"), HasSubstr("cut off"));
  EXPECT_THAT(failure("a.tmx", "<map>\n<layer></map>\n"), StartsWith("a.tmx:2:"));
}

TEST(AnyFormat, NestingAndSizeAreLimited) {
  EXPECT_THAT(failure("a.json", repeated("[", 100000)), HasSubstr("limit of 64 levels"));
  EXPECT_THAT(failure("a.tmx", tmx(repeated("<group>", 100000) + repeated("</group>", 100000))),
              HasSubstr("limit of 64 levels"));
  EXPECT_THAT(failure("a.tmx", "<a" + std::string(4000001, '=')), HasSubstr("limit of 4000000 values"));
}

}  // namespace
}  // namespace skulk::level::read_tests
