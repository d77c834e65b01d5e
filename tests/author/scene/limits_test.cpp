#include <fmt/format.h>

#include "author/scene/support.hpp"

namespace skulk::scene {
namespace {

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int i = 0; i < times; ++i) all += text;
  return all;
}

/// `line` for each number from 1 on, with {0} for that number and {1} for the one before.
std::string numbered(std::string_view line, int count) {
  std::string all;
  for (int i = 1; i <= count; ++i) all += fmt::format(fmt::runtime(line), i, i - 1);
  return all;
}

void expect_refusal(const std::string& text, const std::string& words) {
  const Loaded loaded = load(text);
  EXPECT_FALSE(loaded.pack);
  EXPECT_THAT(complaints(loaded), HasSubstr(words));
}

TEST(Limits, OfAFile) {
  expect_refusal(std::string((16 << 20) + 1, ' '), "limit of 16 MiB");
  expect_refusal(repeated("[", 100000), "limit of 300 levels");
  expect_refusal(repeated("- ", 100000), "limit of 300 levels");
  expect_refusal("[" + repeated("1,", 1000001), "limit of 1000000 values");
  expect_refusal("[" + repeated("\"\"", 1000001), "limit of 1000000 values");
  expect_refusal("a0: &a0 x\n" + numbered("a{0}: &a{0} [*a{1}, *a{1}, *a{1}]\n", 30), "limit of 1000000 values");
  expect_refusal("a0: &a0 x\n" + numbered("a{0}: &a{0} [*a{1}]\n", 400), "limit of 300 levels");
  expect_refusal("a: &a [*a]", "inside the value that it names");
  expect_refusal(on_field(numbered("key{}: 1\n", 600)), "stopping after 500 errors");
}

TEST(Limits, OfBrains) {
  const std::string doubling =
      "brains:\n  b0: {do: idle}\n" + numbered("  b{0}: {{do: [{{use: b{1}}}, {{use: b{1}}}]}}\n", 20);
  expect_refusal(with_brain("{use: b20}", doubling), "limit of 16384 nodes");
  expect_refusal(on_field(doubling + "kinds:\n" + numbered("  k{}: {{brain: {{use: b11}}}}\n", 100)),
                 "100000 nodes in all");
  expect_refusal(with_brain("{use: b}", "brains: {b: {do: [{use: b}, {use: b}]}}"), "uses itself");
  expect_refusal(with_brain(repeated("{do: ", 70) + "idle" + repeated("}", 70)), "limit of 64");
  expect_refusal(with_brain("{wait: " + repeated("(", 70) + "1" + repeated(")", 70) + "}"), "limit of 64");
  expect_refusal(with_brain("{wait: " + repeated("n + ", 70) + "1}"), "limit of 64");
  expect_refusal(with_brain("{wait: " + repeated("n + ", 2000) + "1}"), "limit of 4096 bytes");
  expect_refusal(
      with_brain("{use: b25}",
                 "brains:\n  b0: {params: {p: n}, do: {wait: p}}\n" +
                     numbered("  b{0}: {{params: {{p: n}}, do: {{use: b{1}, with: {{p: p + p + p}}}}}}\n", 25)),
      "100000 nodes in all");
}

TEST(Limits, OfKindsAndActors) {
  expect_refusal("skulk: 1\nkinds:\n" + numbered("  k{}: {{}}\n", 4097), "limit of 4096 kinds");
  expect_refusal("skulk: 1\nkinds:\n" + numbered("  k{0}: {{team: t{0}}}\n", 33), "limit of 32 teams");
  expect_refusal("skulk: 1\nkinds:\n  k0: {}\n" + numbered("  k{0}: {{extends: k{1}}}\n", 40), "limit of 32");
  expect_refusal(on_field("kinds: {a: {}}\nactors: [&a {kind: a, at: [1, 1], count: 600000}, *a]"),
                 "limit of 1000000 actors");
  expect_refusal(on_field("marks: {far: [1e9, 1]}"), "limit of 16384 m");
  expect_refusal(on_field("kinds: {" + repeated("a", 201) + ": {}}"), "limit of 200 bytes");
}

TEST(Limits, OfTheStateOfAllActors) {
  // 1,024 numbers are 4 KiB, so a quarter of a million such actors fill 1 GiB.
  const auto with_spawner_of = [](int initial) {
    return on_field("kinds:\n  a:\n    vars:\n" + numbered("      v{}: 0\n", 1024) +
                    "actors: [{kind: a, at: [1, 1], count: 200000}]\n" +
                    fmt::format("spawners: [{{kind: a, at: [1, 1], initial: {}}}]\n", initial));
  };
  EXPECT_TRUE(load(with_spawner_of(62144)).pack);
  expect_refusal(with_spawner_of(62145), "takes 4096 bytes, so there is room for 62144 more, not 62145");
  EXPECT_EQ(load(with_spawner_of(62145)).diagnostics.back().line, 1031U);
}

TEST(Limits, OfARouteFromALevelFile) {
  const Folder folder;
  const auto said = [&](int points, const std::string& kind) {
    folder.write("a.tmx",
                 "<map width='9' height='9' tilewidth='16' tileheight='16'><objectgroup><object name='way'>"
                 "<polyline points='" +
                     repeated("16,16 32,32 ", points / 2) + "'/></object></objectgroup></map>");
    return complaints(
        load_file(folder.write("a.yaml", "skulk: 1\nlevel: {file: a.tmx, solid: none}\nkinds: {a: " + kind + "}")));
  };
  for (const char* kind : {"{brain: {patrol: {points: way}}}", "{vars: {route: way}}"}) {
    EXPECT_EQ(said(1024, kind), "");
    EXPECT_THAT(said(1026, kind), HasSubstr("the mark 'way' passes the limit of 1024 points"));
  }
}

TEST(Limits, OfIncludes) {
  const Folder folder;
  folder.write("b.yaml", "include: ./a.yaml");
  EXPECT_THAT(complaints(load_file(folder.write("a.yaml", "skulk: 1\ninclude: b.yaml"))), HasSubstr("cycle"));
  for (int i = 0; i < 20; ++i) folder.write(fmt::format("{}.yaml", i), fmt::format("include: {}.yaml", i + 1));
  EXPECT_THAT(complaints(load_file(folder.write("deep.yaml", "skulk: 1\ninclude: 0.yaml"))), HasSubstr("limit of 16"));
  folder.write("c.yaml", "kinds: {}");
  EXPECT_THAT(
      complaints(load_file(folder.write("wide.yaml", "skulk: 1\ninclude: [" + repeated("c.yaml, ", 300) + "]"))),
      HasSubstr("limit of 256 includes"));
}

}  // namespace
}  // namespace skulk::scene
