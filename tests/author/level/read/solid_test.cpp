#include "author/level/flat/usual_names.hpp"
#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

std::string chosen(const std::string& content, const ReadOptions& options = {}) {
  return drawn(parsed("a.tmx", tmx(content), options));
}

const std::string three_tiles = csv_layer("Ground", "1,2,3,0,0,0");

TEST(Solid, UsualNamesGoByWholeWords) {
  for (const char* name : {"Collision", "COLLISIONS", "collides", "isSolid", "ge_collide", "Collision Layer 2",
                           "cOLLISION", "walkable=false"}) {
    EXPECT_EQ(usual_meaning(name), Meaning::collision) << name;
  }
  for (const char* name :
       {"no_collision", "ge_collide_down", "Wall_tops", "wallpaper", "Tile Layer 1", "collides=true", ""}) {
    EXPECT_EQ(usual_meaning(name), Meaning::unknown) << name;
  }
  EXPECT_EQ(usual_meaning("Walls"), Meaning::wall);
  EXPECT_EQ(usual_meaning("WaterCollision"), Meaning::gap);
}

TEST(Solid, EachWayOfMarkingIsRecognised) {
  const std::string square = "x='16' width='16' height='16'";
  EXPECT_EQ(chosen(csv_layer("walls", "0,1,0,0,0,0")), ".#./...");
  EXPECT_EQ(chosen(object_layer("Colliders", "<object " + square + "/>")), ".#./...");
  EXPECT_EQ(chosen(object_layer("Things", "<object class='Solid' " + square + "/><object width='16' height='16'/>")),
            ".#./...");
  EXPECT_EQ(chosen(tileset("<tile id='0'>" + property("collides", "false") + "</tile><tile id='1'>" +
                           property("collides", "true") + "</tile>") +
                   three_tiles),
            ".#./...");
  EXPECT_EQ(
      chosen(tileset("<tile id='1'><objectgroup><object width='16' height='16'/></objectgroup></tile>") + three_tiles),
      ".#./...");
}

TEST(Solid, ACollisionLayerOutranksWallsAndTheNotesSaySo) {
  const Geometry geometry =
      parsed("a.tmx", tmx(csv_layer("Walls", "1,1,1,0,0,0") + csv_layer("Collision", "1,0,0,0,0,0")));
  EXPECT_EQ(drawn(geometry), "#../...");
  EXPECT_THAT(geometry.notes,
              ElementsAre("solid: layer 'Collision' (1 tile)", AllOf(StartsWith("not chosen"), HasSubstr("'Walls'"))));
}

TEST(Solid, LikelyBlockersThatAreLeftOutAreListed) {
  const std::string map = tmx(three_tiles + csv_layer("Walls", "1,0,0,0,0,0") + csv_layer("Tall trees", "0,1,0,0,0,0") +
                              csv_layer("No_collision", "0,0,1,0,0,0") +
                              object_layer("Things", "<object type='Benches' width='8' height='8'/>"));
  for (const ReadOptions& options : {ReadOptions{}, ReadOptions{.solid = {"Walls"}}}) {
    EXPECT_THAT(
        parsed("a.tmx", map, options).notes,
        ElementsAre("solid: layer 'Walls' (1 tile)",
                    "not chosen, though `solid` can name it: layer 'Tall trees' (1 tile), class 'Benches' (1 object)"));
  }
  EXPECT_THAT(parsed("a.tmx", map, {.solid = {"none"}}).notes, ElementsAre("solid: nothing"));
}

TEST(Solid, WithoutAUsualNameTheCandidatesAreListed) {
  const std::string map =
      tmx(three_tiles + csv_layer("Tall trees", "0,0,0,1,1,0") + csv_layer("Collision", "0,0,0,0,0,0"));
  EXPECT_THAT(failure("a.tmx", map),
              AllOf(StartsWith("a.tmx: cannot tell what is solid"), HasSubstr("--solid"),
                    HasSubstr("solid: \"Tall trees\""), HasSubstr("(2 tiles)"), HasSubstr("solid: none")));
  EXPECT_EQ(drawn(parsed("a.tmx", map, {.solid = {"TALL TREES"}})), ".../##.");
  EXPECT_EQ(drawn(parsed("a.tmx", map, {.solid = {"none"}})), ".../...");
  EXPECT_THAT(failure("a.tmx", map, {.solid = {"Trees"}}),
              AllOf(HasSubstr("'Trees', which is not"), HasSubstr("Tall trees")));
  EXPECT_THAT(failure("a.tmx", map, {.solid = {"Ground"}, .gaps = {"Sea"}}), HasSubstr("`gaps` names 'Sea'"));
}

TEST(Solid, APrefixTellsNamesakesApart) {
  const std::string content =
      tileset("<tile id='0' type='rock'/><tile id='1'>" + property("stuff", "ice") + "</tile>") + three_tiles +
      "<group name='Hill'>" + csv_layer("Rock", "0,0,0,0,0,3") + "</group>";
  EXPECT_EQ(chosen(content, {.solid = {"rock"}}), "#../..#");
  EXPECT_EQ(chosen(content, {.solid = {"class:rock", "stuff=ice"}}), "##./...");
  EXPECT_EQ(chosen(content, {.solid = {"Hill/Rock"}}), ".../..#");
  EXPECT_THAT(failure("a.tmx", tmx(content)), HasSubstr("solid: layer:Rock"));
}

TEST(Solid, GapsStopFeetOnlyAndWallsCoverThem) {
  const std::string walls = csv_layer("Walls", "1,0,0,0,0,0");
  EXPECT_EQ(chosen(walls + csv_layer("Pits", "1,1,0,0,0,0")), "#~./...");
  EXPECT_EQ(chosen(walls + csv_layer("Pits", "1,1,0,0,0,0"), {.gaps = {"none"}}), "#../...");
  const Geometry pond =
      parsed("a.tmx", tmx(walls + object_layer("Pond", "<object width='8' height='8'/>")), {.gaps = {"pond"}});
  EXPECT_FALSE(pond.obstacles.at(0).stops_eyes);
}

TEST(Solid, WaterIsAGapOnlyWhereItIsSolidOrNamed) {
  const std::string content = tileset("<tile id='1' type='water'/>") + csv_layer("Water", "0,0,0,3,3,3") +
                              csv_layer("Collision", "1,2,0,0,0,0");
  EXPECT_EQ(chosen(content), "#~./...");
  EXPECT_EQ(chosen(content, {.gaps = {"water"}}), "#~./~~~");
  EXPECT_EQ(chosen(content, {.solid = {"layer:Water"}}), ".../###");
}

}  // namespace
}  // namespace skulk::level::read_tests
