#include "tools/picture/picture.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <pugixml.hpp>
#include <stdexcept>

#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STB_IMAGE_STATIC
#define STB_IMAGE_IMPLEMENTATION
#include <stb_image.h>

#include "author/scene/load.hpp"
#include "tools/picture/canvas/palette.hpp"
#include "tools/picture/style.hpp"
#include "tools/picture/view_cones.hpp"

namespace skulk::tools {
namespace {

using testing::Contains;
using testing::IsSupersetOf;

struct Watched {
  explicit Watched(const std::string& text, std::size_t budget = 1'000'000)
      : loaded(scene::load_text("skulk: 1\n" + text, "watched.yaml")), world(created(loaded)), trails(budget) {
    trails.observe(world);
  }

  static World created(const scene::Loaded& from) {
    if (!from.pack) throw std::runtime_error(scene::to_text(from.diagnostics));
    return *World::create(*from.pack);
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) {
      ASSERT_TRUE(world.step());
      trails.observe(world);
    }
  }

  /// The texts of the picture, as an XML parser finds them.
  std::vector<std::string> texts(PictureDef def = {}) const {
    def.trails = &trails;
    pugi::xml_document document;
    EXPECT_TRUE(document.load_string(render_picture(PictureFormat::svg, world, def)->c_str()));
    std::vector<std::string> found;
    for (const pugi::xml_node text : document.child("svg").children("text")) found.emplace_back(text.child_value());
    return found;
  }

  scene::Loaded loaded;
  World world;
  Trails trails;
};

const char* const runner_scene = R"(
level: {grid: "..........\n..#####...\n..#####~~.\n.........."}
kinds:
  runner:
    brain: {machine: {states: {stand: {do: {wait: 0.2}, next: flee}, flee: {do: {sequence: [{move_to: [9, 0.5]}, despawn]}}}}}
actors: [{name: "<b>&Zoë", kind: runner, at: [0.5, 0.5]}]
)";

TEST(Picture, NamesStayText) {
  Watched watched(runner_scene);
  watched.run(60);
  EXPECT_THAT(watched.texts({.title = "</svg>", .caption = "a\x01\xff"}),
              IsSupersetOf({"</svg>", "a \xef\xbf\xbd", "<b>&Zoë", "runner", "flee", "2 m"}));
}

TEST(Picture, PngShowsWallsGapsAndTheTrailInItsStatesColour) {
  Watched watched(runner_scene);
  watched.run(120);
  const std::string png = *render_picture(PictureFormat::png, watched.world,
                                          {.geometry = watched.loaded.geometry.get(), .trails = &watched.trails});
  int width = 0;
  int height = 0;
  stbi_uc* pixels = stbi_load_from_memory(reinterpret_cast<const stbi_uc*>(png.data()), static_cast<int>(png.size()),
                                          &width, &height, nullptr, 3);
  ASSERT_NE(pixels, nullptr);
  const auto count = [&](Color color) {
    int found = 0;
    for (const stbi_uc* pixel = pixels; pixel < pixels + width * height * 3; pixel += 3) {
      found += std::abs(pixel[0] - color.r) + std::abs(pixel[1] - color.g) + std::abs(pixel[2] - color.b) < 6 ? 1 : 0;
    }
    return found;
  };
  EXPECT_GT(count(style::gap), 5000);
  EXPECT_GT(count(style::wall), 5 * count(style::gap));
  EXPECT_GT(count(style::palette[style::orange]), 500);
  stbi_image_free(pixels);
}

TEST(Picture, AHighlightedActorIsNamedAfterItIsGone) {
  Watched watched(runner_scene);
  const ActorId runner = watched.world.poses()[0].actor;
  watched.run(300);
  ASSERT_TRUE(watched.world.poses().empty());
  EXPECT_THAT(watched.texts({.highlighted = {runner}, .spots = {{{8, 3.5F}, "here"}}}),
              IsSupersetOf({"<b>&Zoë", "gone", "here"}));
}

TEST(Picture, HeatHasALegend) {
  const Watched watched(runner_scene);
  EXPECT_THAT(watched.texts({.heat = {"Seconds spent", 1, {{{1, 1}, 2}, {{2, 0}, 7.5F}}}, .actors = false}),
              IsSupersetOf({"Seconds spent", "7.5"}));
}

TEST(Picture, ZoomsInOnAFewActorsInAVastLevel) {
  const Watched watched("level: {size: [2000, 2000]}\nkinds: {ant: {}}\nactors: [{kind: ant, at: [900, 900]}]");
  EXPECT_THAT(watched.texts(), Contains("Only part of it is shown"));
}

TEST(Picture, WallsCutAViewAndGapsDoNot) {
  const auto reach = [](const std::string& row, const std::string& through_walls) {
    const Watched watched("level: {grid: '" + row + "'}\nkinds: {owl: {sight: {range: 6, fov: 2, through_walls: " +
                          through_walls + "}}}\nactors: [{kind: owl, at: [0.5, 0.5]}]");
    Rect bounds;
    const std::vector<ViewCone> views = find_view_cones(watched.world, std::array{watched.world.poses()[0].actor});
    for (const Vec2 point : views.at(0).outline) bounds.take(point);
    return bounds.high.x;
  };
  EXPECT_NEAR(reach("...#....", "false"), 3, 0.01);
  EXPECT_NEAR(reach("...~....", "false"), 6.5, 0.01);
  EXPECT_NEAR(reach("...#....", "true"), 6.5, 0.01);
}

TEST(Picture, ShowsEveryConeAndAwareness) {
  Watched watched(R"(level: {size: [30, 20]}
kinds:
  thief: {team: players}
  guard: {sight: {cones: [{range: 3, fov: 180}, {range: 12, fov: 30}], notice: 4}}
actors: [{kind: guard, at: [5, 10]}, {kind: thief, at: [14, 10]}])");
  EXPECT_THAT(watched.texts(), testing::Not(Contains("bar: awareness")));
  watched.run(60);
  EXPECT_THAT(watched.texts(), Contains("bar: awareness"));
  std::vector<float> reaches;
  for (const ViewCone& view : find_view_cones(watched.world, std::array{watched.world.poses()[0].actor}))
    reaches.push_back(distance(view.outline.back(), view.feet.ground()));
  EXPECT_THAT(reaches, testing::ElementsAre(testing::FloatNear(3, 0.01F), testing::FloatNear(12, 0.01F)));
}

TEST(Trails, ATeleportLeavesNoLine) {
  Watched watched(runner_scene);
  watched.run(3);
  ASSERT_TRUE(watched.world.teleport(watched.world.poses()[0].actor, {9, 3.5F}));
  watched.run(3);
  EXPECT_THAT(watched.trails.all().at(0).points, Contains(testing::Field(&TrailPoint::jumped, true)).Times(1));
}

TEST(Trails, KeepTheNewestWithinTheirBudget) {
  Watched watched(
      "level: {size: [30, 30]}\nkinds: {ant: {brain: {roam: {radius: 9}}}}\nactors: [{kind: ant, at: [9, 9]}]", 50);
  watched.run(1200);
  const std::vector<TrailPoint>& points = watched.trails.all().at(0).points;
  EXPECT_LE(points.size(), 50U);
  EXPECT_GE(points.size(), 10U);
  EXPECT_EQ(points.back().tick, 1200U);
  EXPECT_THAT(watched.texts(), Contains(testing::StartsWith("Trails show the last")));
}

const char* const gunner_scene = R"(
level: {size: [400, 400]}
kinds:
  boss: {body: none}
  gunner:
    vars: {level: 2}
    sight: {range: 3 * level, fov: 90}
    strikes: {shell: {range: 10, recover: 0.7, projectile: {speed: 10, blast: 2}}}
    brain: {strike: {name: shell, at: [390, 380]}}
actors: [{name: gunner, kind: gunner, at: [370, 380]}]
)";

TEST(Picture, ShowsProjectilesInFlightAndWhereTheyEnded) {
  Watched watched(gunner_scene);
  watched.run(90);
  const Flight& first = watched.trails.flights().all().front();
  EXPECT_TRUE(first.has_ended);
  EXPECT_NEAR(first.to.x, 380, 0.7);
  EXPECT_THAT(watched.texts(), IsSupersetOf({"in flight", "met none", "blast"}));
}

TEST(Picture, ADirectorChangesNothing) {
  std::string directed = gunner_scene;
  directed.insert(directed.rfind(']'), ", {name: boss, kind: boss}");
  Watched with(directed);
  Watched without(gunner_scene);
  with.run(30);
  without.run(30);
  EXPECT_EQ(*render_picture(PictureFormat::svg, with.world, {.trails = &with.trails}),
            *render_picture(PictureFormat::svg, without.world, {.trails = &without.trails}));
}

TEST(Picture, ShowsTheLevelAsItIsNow) {
  Watched watched(R"(
level: {size: [20, 8], links: [{name: vine, from: [1, 7], to: [5, 7]}]}
kinds: {frog: {body: {jump: 2}}, crate: {obstacle: [1, 3]}}
actors: [{kind: crate, at: [4, 3]}]
)");
  EXPECT_THAT(watched.texts(), Contains("see-through obstacle"));
  EXPECT_THAT(watched.texts(), testing::Not(Contains("changed tile")));
  const std::vector<Vec3> wedge{{0, 0}, {2, 0}, {0, 2}};
  ASSERT_TRUE(watched.world.add_obstacle({wedge, {15, 2}, 0, 2, true}));
  ASSERT_TRUE(watched.world.set_tiles({10, 0}, "~/~/~/~/~/~/#/#"));
  ASSERT_TRUE(watched.world.set_link(*watched.world.find_link("vine"), false));
  EXPECT_THAT(watched.texts(), IsSupersetOf({"obstacle", "changed tile", "link that is off"}));
  EXPECT_THAT(watched.texts(), testing::Not(Contains("drop or jump")));
  EXPECT_THAT(watched.texts({.mesh = true}), IsSupersetOf({"drop or jump", "other islands"}));
}

TEST(Picture, GrowsWithAChunk) {
  const std::vector<std::uint32_t> triangles{0, 1, 2, 0, 2, 3};
  const std::vector<Vec3> first{{0, 0, 0}, {9, 0, 0}, {9, 0, 9}, {0, 0, 9}};
  const std::vector<Vec3> second{{9, 0, 0}, {40, 3, 0}, {40, 3, 9}, {9, 0, 9}};
  const scene::Loaded loaded = scene::load_text("{skulk: 1, kinds: {walker: {}}}", "brains.yaml");
  World world = *World::create(*loaded.pack->with_navmesh({first, triangles}));
  const auto shows_height = [&] {
    return render_picture(PictureFormat::svg, world, {})->find(">3 m<") != std::string::npos;
  };
  EXPECT_FALSE(shows_height());
  ASSERT_TRUE(world.add_chunk({second, triangles}));
  EXPECT_TRUE(shows_height());
}

TEST(Picture, AViewConeIsTheActorsOwn) {
  Watched watched(gunner_scene);
  watched.run(30);
  const ActorId gunner = *watched.world.find("gunner");
  const std::vector<ViewCone> views = find_view_cones(watched.world, {&gunner, 1});
  ASSERT_EQ(views.size(), 1);
  EXPECT_NEAR(distance(views[0].outline.back(), views[0].feet.ground()), 6, 0.01);
}

TEST(Palette, KeepsSurfacesExactAndEveryColourNear) {
  std::vector<std::uint8_t> pixels;
  for (int i = 0; i < 300; ++i) pixels.insert(pixels.end(), {200, 30, 40});
  for (int grey = 0; grey < 256; ++grey) pixels.insert(pixels.end(), 3, static_cast<std::uint8_t>(grey));
  Palette palette;
  const std::vector<std::uint8_t> numbers = palette.numbers_of(pixels);
  for (std::size_t i = 0; i < pixels.size(); ++i) {
    ASSERT_GT(numbers[i / 3], 0);
    EXPECT_NEAR(palette.colors().at(std::size_t{3} * numbers[i / 3] + i % 3), pixels[i], i < 900 ? 0 : 12);
  }
  EXPECT_EQ(palette.numbers_of(pixels), numbers);
}

}  // namespace
}  // namespace skulk::tools
