#include <array>

#include "runtime/base/file.hpp"
#include "support.hpp"

namespace skulk::level::read_tests {
namespace {

// The corners (0,0,0) (0,0,1) (1,0,0) (1,0,1) as floats, then the indices 0 1 2 2 1 3 as shorts.
const std::string square_uri =
    "data:application/octet-stream;base64,"
    "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAIA/AACAPwAAAAAAAAAAAACAPwAAAAAAAIA/AAABAAIAAgABAAMA";

/// A square metre of floor as mesh 0.
std::string gltf_square(const std::string& nodes = R"({"mesh": 0})", const std::string& more = "") {
  return R"({"asset": {"version": "2.0"}, )" + more + R"("nodes": [)" + nodes + R"(],
    "meshes": [{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}],
    "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3"},
                  {"bufferView": 1, "componentType": 5123, "count": 6, "type": "SCALAR"}],
    "bufferViews": [{"buffer": 0, "byteLength": 48}, {"buffer": 0, "byteOffset": 48, "byteLength": 12}],
    "buffers": [{"uri": ")" +
         square_uri + R"("}]})";
}

TEST(Gltf, NodesScaleThenTurnThenMoveWithinTheirParents) {
  const Geometry geometry = parsed("a.gltf", gltf_square(R"(
      {"matrix": [1,0,0,0, 0,1,0,0, 0,0,1,0, 0,5,0,1], "children": [1, 2]},
      {"mesh": 0, "translation": [10, 0, 0], "rotation": [0, 0.70710678, 0, 0.70710678], "scale": [2, 1, 3]},
      {"name": "door", "translation": [1, 2, 3]})"));
  EXPECT_LT(distance(geometry.vertices.at(3), {13, -2, 5}), 1e-5);
  EXPECT_NEAR(upward_area(geometry), 6, 1e-5);
  EXPECT_THAT(geometry.marks, ElementsAre(Mark{"door", {1, 3, 7}}));
}

TEST(Gltf, AMirroredFloorStillFacesUp) {
  EXPECT_EQ(upward_area(parsed("a.gltf", gltf_square(R"({"mesh": 0, "scale": [-1, 1, 1]})"))), 1);
}

TEST(Gltf, ASkinnedMeshFollowsItsJointsAndNotItsNode) {
  const std::string nodes = R"({"mesh": 0, "skin": 0, "scale": [9, 9, 9]}, {"scale": [4, 1, 6], "children": [2]},
                               {"name": "bone", "translation": [0, 5, 0]})";
  std::string file = gltf_square(nodes, R"("skins": [{"joints": [2], "inverseBindMatrices": 4}], )");
  file = replaced(file, R"("POSITION": 0)", R"("POSITION": 0, "JOINTS_0": 2, "WEIGHTS_0": 3)");
  file = replaced(file, R"("SCALAR"})", R"("SCALAR"},
      {"bufferView": 2, "componentType": 5121, "count": 4, "type": "VEC4"},
      {"bufferView": 2, "byteOffset": 16, "componentType": 5121, "normalized": true, "count": 4, "type": "VEC4"},
      {"bufferView": 2, "byteOffset": 32, "componentType": 5126, "count": 1, "type": "MAT4"})");
  file = replaced(file, R"("byteLength": 12})", R"("byteLength": 12}, {"buffer": 1, "byteLength": 96})");
  file = replaced(file, square_uri, square_uri + R"("}, {"uri": "skin.bin)");
  const std::array<float, 16> halve_x{0.5F, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1};
  std::string skin = std::string(16, '\0') + repeated(std::string("\xff\0\0\0", 4), 4);
  skin.append(reinterpret_cast<const char*>(halve_x.data()), sizeof halve_x);
  const Geometry geometry = parsed("a.gltf", file, {}, {{"skin.bin", skin}});
  EXPECT_EQ(geometry.vertices.at(3), (Point{2, 6, 5}));
  EXPECT_EQ(upward_area(geometry), 12);
  EXPECT_TRUE(geometry.marks.empty());
  skin[0] = 1;
  EXPECT_THAT(failure("a.gltf", file, {}, {{"skin.bin", skin}}), HasSubstr("uses joint 1, but its skin has 1"));
  EXPECT_EQ(upward_area(parsed("a.gltf", gltf_square(nodes, R"("skins": [{"joints": [2]}], )"))), 1);
}

TEST(Gltf, MorphTargetsHaveTheWeightsOfTheNodeOrElseOfTheMesh) {
  const auto area = [](const std::string& node) {
    return upward_area(parsed("a.gltf", replaced(gltf_square(node), R"("indices": 1}])",
                                                 R"("indices": 1, "targets": [{"POSITION": 0}]}], "weights": [1])")));
  };
  EXPECT_EQ(area(R"({"mesh": 0})"), 4);
  EXPECT_EQ(area(R"({"mesh": 0, "weights": [2]})"), 9);
}

TEST(Gltf, ANodeNamedLikeANavigationMeshIsTheFloorAndTheRestIsScenery) {
  const auto with = [](const std::string& name, const ReadOptions& options = {}) {
    const std::string nodes = R"({"name": "Walls", "mesh": 0}, {"name": "Bush", "mesh": 0},
        {"name": "NAME", "children": [3]}, {"mesh": 0, "scale": [5, 1, 1]})";
    return parsed("a.gltf", gltf_square(replaced(nodes, "NAME", name)), options);
  };
  for (const char* name : {"NavMesh", "nav_mesh.001", "Cave-navmesh", "Navigation Mesh", "NAV"}) {
    const Geometry geometry = with(name);
    EXPECT_TRUE(geometry.walkable) << name;
    EXPECT_EQ(upward_area(geometry), 5) << name;
    EXPECT_EQ(geometry.scenery_triangles.size(), 12U) << name;
    EXPECT_THAT(geometry.notes, ElementsAre(HasSubstr(name)));
  }
  for (const char* name : {"Nave", "NavMeshObstacle", "no_navmesh", "NavigationRegion3D"})
    EXPECT_FALSE(with(name).walkable) << name;
  EXPECT_EQ(upward_area(with("NavMesh", {.navmesh = {"none"}})), 7);
  EXPECT_EQ(upward_area(with("NavMesh", {.navmesh = {"walls", "Bush"}})), 2);
  EXPECT_EQ(with("NavMesh", {.solid = {"Walls"}}).scenery_triangles.size(), 6U);
  EXPECT_EQ(upward_area(with("Floor", {.solid = {"Walls", "Floor"}})), 6);
  const Geometry open = with("NavMesh", {.solid = {"none"}});
  EXPECT_TRUE(open.scenery_triangles.empty() && !open.edge_stops_eyes);
}

TEST(Gltf, KeysPickScenes) {
  const std::string file =
      gltf_square(R"({"mesh": 0}, {"mesh": 0, "scale": [3, 1, 1]})",
                  R"("scenes": [{"name": "Day", "nodes": [0, 1]}, {"name": "Paths", "nodes": [1]}], )");
  EXPECT_EQ(upward_area(parsed("a.gltf", file, {.name = "paths"})), 3);
  const Geometry geometry = parsed("a.gltf", file, {.navmesh = {"Paths"}});
  EXPECT_EQ(upward_area(geometry), 3);
  EXPECT_EQ(geometry.scenery_triangles.size(), 6U);
  EXPECT_THAT(failure("a.gltf", file, {.name = "Night"}), HasSubstr("no scene 'Night'; the file has 'Day', 'Paths'"));
  EXPECT_THAT(failure("a.gltf", file, {.navmesh = {"pahts"}}), HasSubstr("`navmesh` names 'pahts'"));
}

TEST(Gltf, SceneryMayComeFromASecondFile) {
  const FileContents others{{"b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3"}};
  const Geometry geometry = parsed("a.gltf", gltf_square(), {.walkable = true, .scale = 2, .scenery = "b.obj"}, others);
  EXPECT_THAT(geometry.scenery_vertices, Contains(Point{0, 0, 2}));
  EXPECT_THAT(geometry.files, ElementsAre("a.gltf", "b.obj"));
  EXPECT_THAT(failure("a.gltf", gltf_square(), {.scenery = "b.obj"}, others), HasSubstr("already is a navigation"));
}

TEST(Gltf, OnlyTheChosenSceneIsRead) {
  const std::string scenes = R"("scene": 1, "scenes": [{"nodes": [0]}, {"nodes": [1]}], )";
  EXPECT_EQ(upward_area(parsed("a.gltf", gltf_square(R"({"mesh": 0}, {"mesh": 0, "scale": [3, 1, 1]})", scenes))), 3);
}

TEST(Gltf, StripsFansAndInstancesBecomeTriangles) {
  EXPECT_EQ(upward_area(parsed("a.gltf", replaced(gltf_square(), R"("indices": 1)", R"("mode": 5)"))), 1);
  EXPECT_THAT(parsed("a.gltf", replaced(gltf_square(), R"("indices": 1)", R"("mode": 6)")).triangles,
              ElementsAre(0, 1, 2, 0, 2, 3));
  const Geometry four = parsed(
      "a.gltf",
      gltf_square(R"({"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}})"));
  EXPECT_EQ(upward_area(four), 4);
  EXPECT_EQ(four.vertices.back(), (Point{2, 2, 0}));
}

TEST(Gltf, QuantisedPositionsComeFromAFileWithAnEscapedName) {
  std::string file = replaced(gltf_square(), square_uri, "my%20data.bin");
  file = replaced(file, "5126", R"(5120, "normalized": true)");
  std::string data(
      "\0\0\0"
      "\0\0\x7f"
      "\x7f\0\0"
      "\x7f\x80\x7f",
      12);
  data += std::string(36, '\0') + std::string("\0\0\1\0\2\0\2\0\1\0\3\0", 12);
  const Geometry geometry = parsed("d/a.gltf", file, {}, {{"d/my data.bin", data}});
  EXPECT_EQ(geometry.vertices.at(3), (Point{1, 1, -1}));
  EXPECT_THAT(geometry.files, ElementsAre("d/a.gltf", "d/my data.bin"));
}

TEST(Gltf, SparseValuesReplaceTheirElements) {
  // Index 3, the last of the list, takes the second corner.
  const std::string sparse = R"("VEC3", "sparse": {"count": 1, "values": {"bufferView": 0, "byteOffset": 12},
                                "indices": {"bufferView": 1, "byteOffset": 10, "componentType": 5123}})";
  EXPECT_THAT(parsed("a.gltf", replaced(gltf_square(), R"("VEC3")", sparse)).vertices,
              ElementsAre(Point{}, Point{0, 1, 0}, Point{1, 0, 0}, Point{0, 1, 0}));
}

TEST(Gltf, MeshoptInAGlbGivesTheSameGeometryAndEveryTruncationIsRefused) {
  const auto bytes = read_file("fuzz/seeds/gltf/meshopt.glb", 1 << 20);
  ASSERT_TRUE(bytes);
  const std::string file(bytes->begin(), bytes->end());
  EXPECT_TRUE(same_level(parsed("a.GLB", file), parsed("a.gltf", gltf_square())));
  for (std::size_t size = 0; size < file.size(); ++size)
    EXPECT_THAT(failure("a.glb", file.substr(0, size)), StartsWith("a.glb:"));
}

TEST(Gltf, WhatCannotBeReadIsRefusedByName) {
  const auto requiring = [](const std::string& name) {
    return failure("a.gltf", gltf_square(R"({"mesh": 0})", R"("extensionsRequired": [")" + name + R"("], )"));
  };
  EXPECT_THAT(requiring("KHR_draco_mesh_compression"), HasSubstr("Draco"));
  EXPECT_THAT(requiring("ACME_voxels"), HasSubstr("'ACME_voxels'"));
  EXPECT_EQ(requiring("KHR_texture_basisu"), "(accepted)");
  EXPECT_THAT(failure("a.gltf", replaced(gltf_square(), "2.0", "1.0")), HasSubstr("not version '1.0'"));
  EXPECT_THAT(failure("a.gltf", replaced(gltf_square(), square_uri, "https://example.invalid/a.bin")),
              HasSubstr("fetches nothing"));
}

TEST(Gltf, DamageIsRefused) {
  const auto with = [](const char* from, const char* to) {
    return failure("a.gltf", replaced(gltf_square(), from, to));
  };
  EXPECT_THAT(with(R"("count": 4)", R"("count": 5)"), HasSubstr("do not fit"));
  EXPECT_THAT(with(R"("count": 4)", R"("count": 3)"), HasSubstr("uses vertex 3"));
  EXPECT_THAT(with(R"("byteLength": 12)", R"("byteLength": 13)"), HasSubstr("cut off"));
  EXPECT_THAT(with(R"("mesh": 0)", R"("mesh": 1)"), HasSubstr("number 1 of the meshes"));
  EXPECT_THAT(with(R"("mesh": 0)", R"("scale": [1,5, 1, 1])"), HasSubstr("decimal comma"));
  EXPECT_THAT(with("base64,AAAAAAAA", "base64,AADAfwAA"), HasSubstr("NaN"));
  EXPECT_THAT(with(R"("count": 6)", R"("count": 900000000)"), HasSubstr("limit of 8000000 triangles"));
}

TEST(Gltf, CyclesAndDeepNodesAreRefused) {
  EXPECT_THAT(failure("a.gltf", gltf_square(R"({"children": [1]}, {"children": [0]})")), HasSubstr("cycle"));
  EXPECT_THAT(failure("a.gltf", gltf_square(R"({"children": [1]}, {"children": [1]})")), HasSubstr("cycle"));
  std::string chain;
  for (int i = 1; i < 300; ++i) chain += R"({"children": [)" + std::to_string(i) + "]},";
  EXPECT_THAT(failure("a.gltf", gltf_square(chain + "{}")), HasSubstr("limit of 256 levels"));
}

}  // namespace
}  // namespace skulk::level::read_tests
