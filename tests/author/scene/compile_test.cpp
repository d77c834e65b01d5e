#include <algorithm>

#include "author/files/encoding.hpp"
#include "author/scene/support.hpp"
#include "support/wide_text.hpp"

namespace skulk::scene {
namespace {

constexpr const char* everything = "tests/author/scene/data/everything.yaml";

TEST(Compile, EveryPartOfTheLanguage) {
  const Loaded loaded = load_file(everything, {.tests = true});
  EXPECT_EQ(complaints(loaded), "");
  const SceneDef def = compiled(loaded);
  const Traits& orc = def.kinds.at(2).traits;
  EXPECT_EQ(orc.sight.memory, infinity);
  EXPECT_THAT(orc.area_costs, ElementsAre(infinity));
  EXPECT_FALSE(def.features.gates.at(0).open);
  EXPECT_EQ(def.features.links.at(0).action, "jump");
  EXPECT_EQ(def.actors.at(1).at, (Point{2, 2}));
  EXPECT_TRUE(def.spawners.at(0).loop);
  std::vector<ValueType> types;
  for (const brain::Binding& var : def.kinds[2].vars) types.push_back(var.value.type);
  EXPECT_THAT(types, ElementsAre(ValueType::number, ValueType::text, ValueType::boolean, ValueType::point,
                                 ValueType::actor, ValueType::points));
  std::vector<float> radii;
  for (const nav::Mesh& mesh : Internals::level(*loaded.pack)->ground.meshes) radii.push_back(mesh.radius());
  EXPECT_THAT(radii, ElementsAre(0.3F, 0.3F * 1.2F, 0.4F));
}

TEST(Compile, DefaultsAreThoseOfTheRuntime) {
  SceneDef def = compiled(load("skulk: 1\nkinds: {a: {strikes: {s: }}}"));
  Traits expected{.name = "a"};
  expected.strikes.emplace_back().name = "s";
  Bytes compiled_bytes;
  Bytes expected_bytes;
  ArchiveWriter(compiled_bytes).field(1, def.kinds[0].traits);
  ArchiveWriter(expected_bytes).field(1, expected);
  EXPECT_EQ(compiled_bytes, expected_bytes);
}

TEST(Compile, ASceneWithoutALevelHoldsOnlyBrains) {
  const Loaded loaded = load("skulk: 1\nkinds: {a: {brain: {move_to: [1, 2, 3]}}}");
  EXPECT_EQ(compiled(loaded).kinds[0].brain->arguments[0].value.points[0], (Point{1, 3, 2}));
  EXPECT_FALSE(loaded.pack->has_level());
}

TEST(Compile, ExtendsMergesKeysButReplacesTheBrain) {
  const SceneDef def = compiled(load(on_field(R"(kinds:
  boss: {extends: grunt, health: 50, sight: {fov: 90}, strikes: {jab: {damage: 7}}, brain: {fallback: [idle]}}
  grunt: {health: {max: 5, by: host}, sight: 8, strikes: {jab: {range: 3}}, brain: {sequence: [idle], repeat: 2}}
)")));
  const Traits& boss = def.kinds[0].traits;
  EXPECT_EQ(std::tuple(boss.health.max, boss.health.by_host, boss.sight.range, boss.sight.fov),
            std::tuple(50, true, 8, 90));
  EXPECT_EQ(std::pair(boss.strikes[0].damage, boss.strikes[0].range), std::pair(7.0F, 3.0F));
  EXPECT_EQ(def.kinds[0].brain->type, brain::NodeType::fallback);
  EXPECT_FALSE(def.kinds[0].brain->repeat);
}

TEST(Compile, AnHeirsLingerWinsWhereverEitherIsWritten) {
  const SceneDef def = compiled(load(on_field(R"(kinds:
  a: {health: 5, linger: 1}
  b: {extends: a, health: {linger: 2}}
  c: {extends: b, linger: 3}
  d: {extends: c, health: 9}
)")));
  std::vector<float> lingers;
  lingers.reserve(def.kinds.size());
  for (const KindDef& kind : def.kinds) lingers.push_back(kind.traits.health.linger);
  EXPECT_THAT(lingers, ElementsAre(1, 2, 3, 3));
}

TEST(Compile, TeamsAreHostileToAllButThePeaceful) {
  const SceneDef def =
      compiled(load("skulk: 1\nkinds: {a: {}, b: {team: players}, c: {team: props}}\nteams: {props: {hostile: []}}"));
  EXPECT_THAT(def.teams.at(0).hostile, ElementsAre("players"));
  EXPECT_THAT(def.teams.at(1).hostile, ElementsAre("enemies"));
  EXPECT_THAT(def.teams.at(2).hostile, ElementsAre());
}

TEST(Compile, UnnamedSpawnersGetNamesOfTheirOwn) {
  const SceneDef def = compiled(load(
      on_field("kinds: {a: {}}\nspawners: [&s {kind: a, at: [1, 1], waves: 1}, *s, {<<: *s, name: a spawner 2}]")));
  EXPECT_THAT((std::vector{def.spawners[0].name, def.spawners[1].name}), ElementsAre("a spawner", "a spawner 3"));
}

TEST(Compile, APassageThatVoxelsCloseIsNamed) {
  const auto check = [](float width) {
    std::string floors;
    const auto add = [&](float x0, float z0, float x1, float z1) {
      for (const Vec2 corner : {Vec2{x0, z0}, {x0, z1}, {x1, z1}, {x1, z0}})
        floors += "v " + std::to_string(corner.x) + " 0 " + std::to_string(corner.y) + "\n";
      floors += "f -4 -3 -2 -1\n";
    };
    add(0, 0, 5, 5);
    add(5, 2, 8, 2 + width);
    add(8, 0, 13, 5);
    const Folder folder;
    folder.write("rooms.obj", floors);
    return complaints(load_file(folder.write("scene.yaml", R"(skulk: 1
level: {file: rooms.obj}
kinds: {orc: {body: {radius: 0.5}, brain: {move_to: [11, 0, 2]}}}
actors: [{kind: orc, at: [2, 0, 2]}])")));
  };
  EXPECT_THAT(check(1), HasSubstr("4:26 warning: the way from here to [11, 0, 2] is too tight for the kind 'orc'"));
  EXPECT_EQ(check(1.5F), "");
  EXPECT_EQ(check(0.3F), "");
}

TEST(Compile, AFileInThePlaceOfTheGameKeepsItsGatesAreasAndLinks) {
  const Folder folder;
  folder.write("game.yaml", R"(
level:
  by: host
  gates: {door: {box: [[4, 0], [5, 9]]}}
  areas: {mud: {by: host, cost: 4}}
  links: [{name: hop, from: [1, 1], to: [8, 1]}, {from: [1, 2], to: [8, 2]}]
kinds: {a: {}})");
  const SceneDef def = compiled(load_file(folder.write("scene.yaml", R"(skulk: 1
include: [game.yaml]
level:
  size: [9, 9]
  areas: {mud: {box: [[0, 0], [2, 2]], cost: 2}}
  links: [{name: hop, from: [1, 3], to: [8, 3]}])")));
  EXPECT_EQ(def.features.gates.size(), 1U);
  EXPECT_EQ(std::pair(def.features.areas.at(0).cost, def.features.areas.at(0).regions.size()),
            std::pair(4.0F, std::size_t{1}));
  ASSERT_EQ(def.features.links.size(), 2U);
  EXPECT_EQ(def.features.links[1].from.y, 3);
}

TEST(Compile, IncludesAreMergedOnceWithTheirOwnFolders) {
  const Folder folder;
  folder.write("parts/Floor.obj", "v 0 0 0\nv 0 0 9\nv 9 0 9\nv 9 0 0\nf 1 2 3 4\n");
  folder.write("parts/base.yaml",
               "level: {file: floor.obj, gates: {g: {box: [[4, 0, 0], [5, 0, 9]]}}}\nkinds: {a: {rate: 5, pool: "
               "3}}\nactors: [{kind: a, at: [2, 0, 3]}]");
  folder.write("parts/more.yaml", "include: ../parts/base.yaml");
  const Loaded loaded = load_file(
      folder.write("scene.yaml", "skulk: 1\ninclude: ['parts\\base.yaml', parts/more.yaml]\nkinds: {a: {rate: 7}}"));
  const SceneDef def = compiled(loaded);
  EXPECT_THAT(def.files, ElementsAre("scene.yaml", "parts/base.yaml", "parts/more.yaml"));
  EXPECT_EQ(loaded.files.size(), 4U);
  EXPECT_EQ(std::pair(def.kinds[0].traits.rate, def.kinds[0].traits.pool), std::pair(7.0F, 3U));
  ASSERT_EQ(def.actors.size(), 1U);
  EXPECT_EQ(def.actors[0].source, (brain::Source{1, 3, 10}));
  const nav::Region& gate = def.features.gates.at(0).region;
  EXPECT_EQ(std::pair(gate.bottom, gate.top), std::pair(-0.5F, 2.0F));
}

TEST(Compile, OverridesReplaceSingleValues) {
  const std::string text =
      on_field("kinds: {a: {sight: 4}}\nactors: [{kind: a, at: [1, 1]}, {name: b, kind: a, at: [1, 1]}]");
  const SceneDef def = compiled(
      load_text(text, "s.yaml", {{{"kinds.a.sight.fov", "90"}, {"actors.0.count", "3"}, {"actors.b.at", "[5, 6]"}}}));
  EXPECT_EQ(std::pair(def.kinds[0].traits.sight.range, def.kinds[0].traits.sight.fov), std::pair(4.0F, 90.0F));
  EXPECT_EQ(def.actors[0].count, 3U);
  EXPECT_EQ(def.actors[1].at, (Point{5, 6}));
  EXPECT_THAT(to_text(load_text(text, "s.yaml", {{{"kinds.a.rat", "1"}}}).diagnostics),
              HasSubstr("--set kinds.a.rat:1:1: error: unknown key 'rat'"));
  EXPECT_THAT(complaints(load_text(text, "s.yaml", {{{"actors.2.at", "1"}}})), HasSubstr("neither an index"));
}

TEST(Compile, FilesAsPeopleSaveThemGiveTheSamePack) {
  const std::string clean = *read_text(everything, 1 << 20);
  const auto with_line_ends = [&](const std::string& end) {
    std::string text;
    for (const char byte : clean) text += byte == '\n' ? end : std::string{byte};
    return text;
  };
  std::string wide = "\xff\xfe";
  for (const char byte : with_line_ends("\r\n")) wide += {byte, '\0'};
  const auto saved = [](const std::string& text) {
    const Loaded loaded = load(text);
    EXPECT_EQ(complaints(loaded), "");
    return loaded.pack ? *loaded.pack->save() : Bytes();
  };
  const Bytes expected = saved(clean);
  for (const std::string& text :
       {"\xef\xbb\xbf" + clean, with_line_ends("\r"), with_line_ends("  \n"), with_line_ends("\t\n"), wide}) {
    EXPECT_TRUE(saved(text) == expected);
  }
}

TEST(Compile, ASceneIsReadInEachEncodingOfYaml) {
  const auto kind = [](const std::string& bytes) { return compiled(load(bytes)).kinds.at(0).traits.name; };
  const std::u16string utf16 = u"\ufeffskulk: 1\nkinds: {\u0436\U0001F47B: {}}\n";
  const std::u32string utf32 = U"\ufeffskulk: 1\nkinds: {\u0436\U0001F47B: {}}\n";
  for (const std::endian order : {std::endian::little, std::endian::big}) {
    for (const std::size_t first : {0, 1}) {
      EXPECT_EQ(kind(test::wide_bytes(utf16.substr(first), order)), "\xd0\xb6\xf0\x9f\x91\xbb");
      EXPECT_EQ(kind(test::wide_bytes(utf32.substr(first), order)), "\xd0\xb6\xf0\x9f\x91\xbb");
    }
  }
}

TEST(Compile, AnyOtherEncodingIsRefusedAtItsLine) {
  const std::string message = "the text here is not UTF-8; save as UTF-8\n";
  EXPECT_EQ(complaints(load(on_field("kinds: {\xe6\xf3\xea: {}}"))), "3:9 " + message);
  EXPECT_EQ(complaints(load(on_field("# g\xc3\xa4rd\n# caf\xe9\n"))), "4:6 " + message);
  const Folder folder;
  folder.write("part.yaml", "marks: {}\n# \xe6\xf3\xea\n");
  EXPECT_THAT(to_text(load_text(on_field("include: [part.yaml]"), folder.path("scene.yaml")).diagnostics),
              HasSubstr("part.yaml:2:3: error: " + message));
}

TEST(Compile, JsonIsReadWithTabsAndEscapes) {
  const SceneDef def =
      compiled(load("{\n\t\"skulk\":1,\n\t\"kinds\":{\n\t\t\"g\\u00e4rd \\ud83d\\udc7b\":{\"rate\":2\n\t\t}\n\t}\n}"));
  EXPECT_EQ(def.kinds.at(0).traits.name, "gärd \xf0\x9f\x91\xbb");
}

TEST(Compile, EveryTruncationCompilesOrSaysWhy) {
  const std::string text = *read_text(everything, 1 << 20);
  for (std::size_t size = 0; size < text.size(); size += 7) {
    const Loaded loaded = load(text.substr(0, size));
    EXPECT_TRUE(loaded.pack || !loaded.diagnostics.empty()) << size;
    EXPECT_THAT(complaints(loaded), testing::Not(HasSubstr(refused_by_runtime))) << size;
  }
}

}  // namespace
}  // namespace skulk::scene
