// Bodies that are wider or taller than others, or than their mesh was baked for.
#include "runtime/pack/pack_data.hpp"
#include "support/folder.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

/// A wall at x 6 to 7, with a door of 1 m at y 1 and one of 4 m at y 5.
const std::string two_doors =
    grid_of({"......#......", ".............", "......#......", "......#......", "......#......", ".............",
             ".............", ".............", "............."}) +
    "kinds: {ogre: {brain: [{move_to: [10.5, 1.5]}, idle]}}";

/// The y at which the actor crosses the wall.
float crossing_of(Play& play, ActorId actor) {
  float y = -1;
  play.run(10, [&] {
    const Vec3 at = must(play.world.info(actor)).pose.position;
    if (at.x < 6.5F) y = play.world.pack().is_3d() ? at.z : at.y;
  });
  EXPECT_EQ(play.count("done move_to success"), 1);
  return y;
}

TEST(BodySizes, ABodySpawnedWithAnyScaleTakesADoorThatItFits) {
  const Pack pack = pack_of(two_doors);
  for (const float scale : {0.5F, 1.0F, 1.07F, 1.25F, 1.27F, 2.0F, 3.3F}) {
    Play play(pack);
    const float y = crossing_of(play, must(play.world.spawn({"ogre", {2.5F, 1.5F}, 0, scale})));
    if (scale <= 1.25F) {
      EXPECT_NEAR(y, 1.5, 0.2) << scale;
    } else {
      EXPECT_GT(y, 5 + 0.4F * scale - 0.02F) << scale;
    }
  }
  EXPECT_THAT(Play(pack).world.spawn({"ogre", {2.5F, 1.5F}, 0, 100}).error().message, HasSubstr("no floor"));
}

TEST(BodySizes, ASaveGoesOnAlikeWhateverScalesItsPackHasMet) {
  Play play(pack_of(two_doors));
  must(play.world.spawn({"ogre", {2.5F, 1.5F}, 0, 2.2F}));
  const Bytes save = must(play.run(1).world.save());
  Play other(must(Pack::load(must(play.world.pack().save()))));
  must(other.world.spawn({"ogre", {2.5F, 1.5F}, 0, 1.5F}));
  EXPECT_TRUE(must(other.world.load(save)).exact);
  EXPECT_EQ(must(other.run(3).world.save()), must(play.run(3).world.save()));
}

TEST(BodySizes, ATallKindDoesNotShutALowDoorForAShortOneOfItsRadius) {
  const Folder folder;
  const std::string file = folder.write("low.obj", R"(v 0 0 0
v 12 0 0
v 12 0 4
v 0 0 4
v 5 2.2 0
v 7 2.2 0
v 7 2.2 4
v 5 2.2 4
f 1 2 3 4
f 5 6 7 8)");
  Play play("level: {file: " + file + R"(}
kinds: {short: {brain: [{move_to: [10, 0, 2]}, idle]}, tall: {extends: short, body: {height: 2.5}}})");
  must(play.world.spawn({"short", {2, 0, 1}}));
  must(play.world.spawn({"short", {1, 0, 3}, 0, 1.1F}));
  must(play.world.spawn({"short", {3, 0, 3}, 0, 1.4F}));
  must(play.world.spawn({"tall", {1, 0, 1}}));
  play.run(6);
  for (const char* name : {"short#1", "short#2"}) EXPECT_GT(play.at(name).x, 8) << name;
  for (const char* name : {"short#3", "tall#1"}) EXPECT_LT(play.at(name).x, 5) << name;
}

/// That level, as an engine bakes it for a radius of 0.4.
Pack on_two_doors(const Pack& brains, NavMeshDef def) {
  std::vector<Vec3> vertices;
  std::vector<std::uint32_t> triangles;
  const auto add = [&](float left, float low, float right, float high) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    for (const auto& [x, y] : {std::pair{left, low}, {right, low}, {right, high}, {left, high}})
      vertices.push_back(def.is_3d ? Vec3{x, 0, y} : Vec3{x, y});
    triangles.insert(triangles.end(), {first, first + 1, first + 2, first, first + 2, first + 3});
  };
  add(0.4F, 0.4F, 5.6F, 8.6F);
  add(7.4F, 0.4F, 12.6F, 8.6F);
  add(5.6F, 1.4F, 7.4F, 1.6F);
  add(5.6F, 5.4F, 7.4F, 8.6F);
  def.vertices = vertices;
  def.triangles = triangles;
  return must(brains.with_navmesh(def));
}

TEST(BodySizes, OnAReadyMeshWiderBodiesKeepOutOfNarrowGaps) {
  const Pack brains = pack_of(R"(kinds:
  man: {brain: [{move_to: [10.5, 0, 1.5]}, idle]}
  stout: {extends: man, body: {radius: 0.55}}
  ogre: {extends: man, body: {radius: 1}}
  whale: {body: {radius: 30}})");
  const auto takes_narrow_door = [&](const char* kind, float scale, const NavMeshDef& def) {
    Play play(must(Pack::load(must(on_two_doors(brains, def).save()))));
    return crossing_of(play, must(play.world.spawn({kind, {2.5F, 0, 1.5F}, 0, scale}))) < 2;
  };
  EXPECT_TRUE(takes_narrow_door("man", 1, {}));
  EXPECT_FALSE(takes_narrow_door("man", 2, {}));
  EXPECT_FALSE(takes_narrow_door("ogre", 1, {}));
  EXPECT_TRUE(takes_narrow_door("ogre", 1, {.bake_radius = 1}));
  EXPECT_FALSE(takes_narrow_door("stout", 1, {.bake_radius = 0.4F}));
}

TEST(ReadyLevels, SightIsStoppedByTheSceneryOrElseByTheEdge) {
  const Pack brains =
      pack_of("kinds: {player: {team: players, body: {by: host}}, guard: {sight: {range: 20, fov: 360}}}");
  const auto sees = [](const Pack& pack, Vec3 place) {
    Play play(pack);
    must(play.world.spawn({"guard", {3, 3.5F}}));
    must(play.world.spawn({"player", place}));
    return play.run(1).count("seen") > 0;
  };
  const Vec3 behind_wall{7.2F, 3.5F};
  const Vec3 in_corner{0.15F, 8.85F};
  const Pack bare = on_two_doors(brains, {.is_3d = false});
  EXPECT_FALSE(sees(bare, behind_wall));
  EXPECT_TRUE(sees(bare, in_corner));
  EXPECT_TRUE(sees(on_two_doors(brains, {.is_3d = false, .edge_stops_eyes = false}), behind_wall));
  const Vec3 screen[] = {{0, 6}, {4, 6}, {4, 7}};
  const std::uint32_t corners[] = {0, 1, 2};
  const Pack furnished =
      on_two_doors(brains, {.is_3d = false, .scenery_vertices = screen, .scenery_triangles = corners});
  EXPECT_TRUE(sees(furnished, behind_wall));
  EXPECT_FALSE(sees(furnished, in_corner));
}

TEST(ReadyLevels, APackWithABareMeshGetsItsWallsAndWiderMeshesWhenItOpens) {
  const Pack pack = must(Pack::load_file("tests/fixtures/bare-navmesh.pack"));
  for (const Pack& each : {pack, must(Pack::load(must(pack.save())))}) {
    Play play(each);
    EXPECT_EQ(play.run(0.5).count("seen"), 0);
    EXPECT_GT(crossing_of(play, play.id("ogre")), 5);
    EXPECT_EQ(Internals::data(each).fingerprint(), Internals::data(pack).fingerprint());
  }
}

}  // namespace
}  // namespace skulk::test
