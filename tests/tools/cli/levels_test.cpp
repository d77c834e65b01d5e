#include <cmath>

#include "tools/cli/json_lines.hpp"
#include "tools/cli/program.hpp"

namespace skulk::cli {
namespace {

using testing::HasSubstr;

class LevelCommands : public Program {
 protected:
  json route(const std::string& radius, const std::string& from, const std::string& to) const {
    return json::parse(output({"path", rooms_, "--radius", radius, "--from", from, "--to", to, "--json"}));
  }

  /// A room of 22 m2 with a wall in it, and a closed one of 5 m2.
  std::string rooms_ = write("rooms.map",
                             "type octile\nheight 5\nwidth 7\nmap\n"
                             "..@..@.\n"
                             "..@..@.\n"
                             "..@..@.\n"
                             ".....@.\n"
                             ".....@.\n");
  std::string slab_ = write("slab.obj", "v -5 2 -5\nv -5 2 5\nv 5 2 5\nv 5 2 -5\nf 1 2 3 4\n");
};

TEST_F(LevelCommands, BakeSumsAllIslands) {
  const json baked = json::parse(output({"bake", rooms_, "--radius", "0", "--json"}));
  EXPECT_EQ(baked["area"], 27);
  EXPECT_EQ(baked["islands"], 2);
  EXPECT_EQ(baked["largest_island"], 22);
  EXPECT_EQ(baked["bounds"], json::parse("[[0,0],[7,5]]"));
  EXPECT_THAT(output({"bake", rooms_, "--radius", "0"}), HasSubstr("2 islands"));
}

TEST_F(LevelCommands, BakeScalesA3DFile) {
  EXPECT_EQ(json::parse(output({"bake", slab_, "--walkable", "--scale", "2", "--json"}))["area"], 400);
}

TEST_F(LevelCommands, BakeTakesTheStepAndSlopeThatABodyClimbs) {
  const auto baked = [this](const std::string& file, const char* option, const char* value) {
    return json::parse(output({"bake", file, option, value, "--json"}));
  };
  const std::string floor = "v 0 0 0\nv 0 0 6\nv 6 0 6\nv 6 0 0\nf 1 2 3 4\n";
  const std::string step = write("step.obj", floor + "v 6 .7 0\nv 6 .7 6\nv 12 .7 6\nv 12 .7 0\nf 5 6 7 8\n");
  EXPECT_EQ(baked(step, "--max-step", "0.45")["islands"], 2);
  EXPECT_EQ(baked(step, "--max-step", "1")["islands"], 1);
  const std::string ramp = write("ramp.obj", floor + "v 12 3 6\nv 12 3 0\nf 4 3 5 6\n");
  EXPECT_GT(baked(ramp, "--max-slope", "45")["area"], 50);
  EXPECT_LT(baked(ramp, "--max-slope", "20")["area"], 36);
}

TEST_F(LevelCommands, PathGoesRoundTheWall) {
  const json found = route("0", "1,1", "4,1");
  EXPECT_EQ(found["status"], "complete");
  EXPECT_EQ(found["points"], json::parse("[[1,1],[2,3],[3,3],[4,1]]"));
  EXPECT_NEAR(found["length"].get<double>(), 1 + 2 * std::sqrt(5), 1e-3);
}

TEST_F(LevelCommands, PathToItsOwnStartHasBothEnds) {
  EXPECT_EQ(route("0.4", "1,1", "1,1")["points"], json::parse("[[1,1],[1,1]]"));
}

TEST_F(LevelCommands, AnEndBesideAWallMovesToWhereTheBodyFits) {
  const json start = route("0.4", "0,0", "1,4")["points"][0];
  EXPECT_NEAR(start[0].get<double>(), 0.4, 0.02);
  EXPECT_NEAR(start[1].get<double>(), 0.4, 0.02);
}

TEST_F(LevelCommands, WallsOtherIslandsAndTheOutsideAreUnreachable) {
  for (const char* radius : {"0", "0.4", "0.9"}) {
    for (const char* goal : {"2.5,1.5", "6.5,2", "-3,1"}) {
      const json found = route(radius, "1,4", goal);
      EXPECT_EQ(found["status"], "unreachable") << radius << ' ' << goal;
      EXPECT_EQ(found["points"], json::array());
    }
  }
}

TEST_F(LevelCommands, PointsOfA3DLevelHaveYUp) {
  const json found =
      json::parse(output({"path", slab_, "--walkable", "--from", "-3,2.5,0", "--to", "0,2,4", "--json"}));
  EXPECT_EQ(found["points"], json::parse("[[-3,2,0],[0,2,4]]"));
  EXPECT_EQ(found["length"], 5);
  const Ran ran = skulk({"path", slab_, "--from", "0,0", "--to", "1,1"});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("X,Y,Z"));
}

TEST_F(LevelCommands, QueriesReadAsPeopleSaveThem) {
  const std::string clean = output({"path", rooms_, "--queries", write("clean.txt", "1 1 4 1\n1 1 6.5 1\n"), "--json"});
  ASSERT_EQ(json_lines(clean).size(), 2U);
  const std::string messy = write("messy.txt", "\xef\xbb\xbf# pairs\r\n1\t1  4 1 \r\n\r\n1 1 6.5 1");
  EXPECT_EQ(output({"path", rooms_, "--queries", messy, "--json"}), clean);
}

TEST_F(LevelCommands, ABadQueryIsShownInPlace) {
  const Ran ran = skulk({"path", rooms_, "--queries", write("pairs.txt", "1 1 4 1\n1 1,5 4 1\n"), "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("pairs.txt:2:3: error: '1,5' has a decimal comma"));
  EXPECT_THAT(ran.err, HasSubstr("\n  1 1,5 4 1\n    ^\n"));
}

TEST_F(LevelCommands, ASceneInJsonIsNoTiledMap) {
  const std::string scene = write("field.json", R"({"skulk": 1, "level": {"size": [10, 6]},
      "kinds": {"ogre": {"body": {"radius": 1}}}, "actors": [{"kind": "ogre", "at": [3, 3]}]})");
  EXPECT_NEAR(json::parse(output({"bake", scene, "--radius", "1", "--json"}))["area"].get<double>(), 32, 0.2);
}

TEST_F(LevelCommands, ASceneOfTheUnityPackageIsAScene) {
  const std::string scene =
      write("field.skulk", "skulk: 1\nlevel: {size: [10, 6]}\nkinds: {ogre: {body: {radius: 1}}}");
  EXPECT_NEAR(json::parse(output({"bake", scene, "--radius", "1", "--json"}))["area"].get<double>(), 32, 0.2);
}

TEST_F(LevelCommands, AMissingLevelIsTheInputsFault) {
  const Ran ran = skulk({"bake", path("absent.map")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("absent.map"));
}

TEST_F(LevelCommands, StackedFloorsGetAPanelEach) {
  const std::string two = write("two.obj", read("slab.obj") + "v -5 6 -5\nv -5 6 5\nv 5 6 5\nv 5 6 -5\nf 5 6 7 8\n");
  output({"bake", two, "--walkable", "--picture", path("two.SVG")});
  EXPECT_THAT(read("two.SVG"), testing::AllOf(HasSubstr(">Below 5.5 m<"), HasSubstr(">Above 5.5 m<")));
  output({"bake", slab_, "--walkable", "--picture", path("one.svg")});
  EXPECT_THAT(read("one.svg"), testing::Not(HasSubstr(">Below")));
}

}  // namespace
}  // namespace skulk::cli
