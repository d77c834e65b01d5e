#include <algorithm>

#include "author/scene/support.hpp"

namespace skulk::scene {
namespace {

void in_brain(const std::string& brain, int column, const std::string& words) {
  expect_one(with_brain(brain), "7:" + std::to_string(column), words);
}

TEST(Mistakes, ArePrintedWithTheLineACaretAndTheNearestName) {
  EXPECT_EQ(to_text(load(on_field("kinds:\n  gärd: {sight: {rnage: 5}}\n")).diagnostics),
            "scene.yaml:4:18: error: unknown key 'rnage' in `sight`; did you mean 'range'?\n"
            "    4 |   gärd: {sight: {rnage: 5}}\n"
            "      |                  ^\n");
}

TEST(Mistakes, AreAllReportedInOrderAndOnce) {
  const Loaded loaded =
      load(on_field("actors: [{kind: a, at: [50, 1]}]\nbrains: {b: {do: wiat}}\n"
                    "kinds: {a: {rate: 0, brain: [{use: b}, {use: b}]}, c: {extends: a}}"));
  std::vector<std::uint32_t> lines;
  for (const Diagnostic& found : loaded.diagnostics) lines.push_back(found.line);
  EXPECT_THAT(lines, ElementsAre(3, 4, 5)) << complaints(loaded);
}

TEST(Mistakes, ThatOnlyFollowFromAnotherAreLeftOut) {
  expect_one(on_field("kinds: {a: {}}\nspawners: [{name: nw, kind: [a, a], at: [1, 1], waves: [3]}]\n"
                      "tests: {t: {expect: [{eventually: {wave: nw}}]}}"),
             "4:29", "the name of one kind, not a list");
  in_brain("{if: x > 5, wait: 1}", 6, "`x` is known only to tests");
}

TEST(Mistakes, ABranchThatEndsBesideAnEndlessOneIsDoubted) {
  in_brain("{parallel: [idle, [chase, {strike: jab}]]}", 19, "the actor stands for good");
  in_brain("{parallel: [{machine: {states: {a: {do: {roam: 3}}}}}, {priority: [{if: sees, wait: 1}, idle]}]}", 56,
           "it does not run again, as the branch on line 7");
  for (const char* sound : {"{parallel: [idle, {cue: hello}]}", "{parallel: [idle, {do: chase, repeat: forever}]}",
                            "{parallel: [idle, [chase, idle]]}", "{parallel: [{wait: 9}, chase]}",
                            "{parallel: [idle, chase], while: sees}"})
    EXPECT_EQ(complaints(load(with_brain(sound))), "") << sound;
}

TEST(Mistakes, SendingHurtIsDoubted) { in_brain("{send: hurt}", 1, "takes no health"); }

TEST(Mistakes, AKindThatCannotRunALinksStandInIsNamed) {
  expect_one(
      "skulk: 1\nlevel: {size: [9, 9], links: [{from: [1, 1], to: [5, 5], call: leap}]}\n"
      "actions: {leap: {stand_in: {wait: agility}}}\nkinds: {a: {vars: {agility: 1}, brain: idle}, b: {brain: idle}}",
      "3:28", "the kind 'b' crosses links without this stand-in");
}

TEST(Mistakes, InNodes) {
  in_brain("{wiat: 2}", 2, "(wait)");
  in_brain("idel", 1, "(idle)");
  in_brain("wait", 1, "`wait` needs `seconds`");
  in_brain("{wait: -1}", 8, "must be at least 0");
  in_brain("{wait: [3, 1]}", 8, "smaller number first");
  in_brain("{wait: 1, cue: x}", 11, "cannot be both");
  in_brain("{chase: {}, speed: 5}", 13, "belongs inside `chase`");
  in_brain("{if: sees}", 1, "needs one of");
  in_brain("{sequence: []}", 12, "at least one node");
  in_brain("{strike: jabb}", 10, "(jab)");
  in_brain("{open: door}", 8, "no gate 'door'");
  in_brain("{find: {into: n}}", 15, "{type: point}");
  in_brain("{set: {m: 1}}", 8, "no 'm' under `vars`");
  in_brain("{send: {signal: s, to: alies}}", 24, "(allies)");
  in_brain("{do: idle, weight: 2}", 12, "only for a child of `random`");
  in_brain("{machine: {states: {a: {next: b}}}}", 31, "no state 'b'");
  in_brain("{machine: {states: {a: {enter: {wait: 1}}}}}", 33, "`enter` must end at once");
  in_brain("{machine: {states: {a: idle, b: idle}}}", 30, "warning: nothing leads to the state 'b'");
  in_brain("{use: nothing}", 7, "under `brains`");
  expect_one(with_brain("{use: b}", "brains: {b: {params: {p: null}, do: {wait: p}}}"), "7:1", "parameter 'p'");
  expect_one(with_brain("{use: b, with: {rech: 1}}", "brains: {b: {params: {reach: null}, do: idle}}"), "7:17",
             "(reach)");
  expect_one(with_brain("idle", "brains: {unused: {do: {wiat: x}}}"), "8:24", "(wait)");
}

TEST(Mistakes, ThatOtherToolsTeach) {
  in_brain("{selector: [idle]}", 2, "write `fallback`");
  in_brain("{do: idle, until: sees}", 12, "while: not");
  in_brain("attack", 1, "{strike: NAME}");
  in_brain("{wait: 500ms}", 8, "has a unit");
  in_brain("{flee: hero}", 8, "write flee: {from: hero}");
  in_brain("{move_to: '(1, 2)'}", 12, "square brackets");
  in_brain("{do: idle, if: hurt}", 16, "got(hurt)");
  in_brain("{do: idle, if: sees AND knows}", 21, "small letters");
  in_brain("{do: idle, if: t == ‘calm’}", 21, "straight quotes");
  in_brain("{do: idle, if: distance(well) < 1}", 16, "(distance_to)");
  in_brain("{machine: {states: {a: {wait: 1}}}}", 25, "belongs inside `do`");
  expect_one(on_field("kinds: {a: {body: {speed: 3 m/s}}}"), "3:27", "has a unit");
  expect_one("skulk: 1\nlevel:\n  grid:\n    ...\n    .#.\n", "4:5", "write `grid: |`");
  expect_one("skulk: 1\nlevel:\n  grid:\n    ###\n    #.#\n", "3:3", "write `grid: |`");
}

TEST(Warnings, OfWhatCanNeverHappen) {
  in_brain("[{cue: é}, {do: idle, timeout: 1}, chase]", 36, "warning: this never runs");
  in_brain("{priority: [idle, {do: chase, if: sees}]}", 19, "warning: this never runs");
  in_brain("{utility: [chase, idle]}", 1, "warning: no child");
  in_brain("{machine: {states: {a: {do: idle, next: b}, b: idle}}}", 21, "warning: `next` never comes");
  in_brain("{machine: {states: {a: {go: [{to: a, if: sees}]}}}}", 30, "warning: a `go` to the current state");
  in_brain("{patrol: [[1, 1], [50, 1]]}", 1, "warning: [50, 1] is outside the level");
  in_brain("[{send: help}, {do: idle, if: got(halp)}]", 16,
           "warning: nothing in the scene sends the signal 'halp' (help)");
  in_brain("{do: idle, if: got(hrut)}", 1, "(hurt)");
}

TEST(Warnings, SpareWhatIsMeant) {
  for (const char* brain : {"{fallback: [{do: idle, timeout: 1}, chase]}", "{priority: [{do: idle, if: sees}, chase]}",
                            "{machine: {states: {a: {do: {do: idle, while: sees}, next: b}, b: idle}}}",
                            "{move_to: {to: [11, 1], stop_at: 2}}", "{do: idle, if: got(hunt)}",
                            "[{send: wave1}, {do: idle, if: got(wave1) or got(wave2)}]"}) {
    EXPECT_EQ(complaints(load(with_brain(brain))), "") << brain;
  }
}

TEST(Mistakes, InsideExpressions) {
  in_brain("{do: idle, if: sees and distnace < 3}", 25, "(distance)");
  in_brain("{do: idle, if: 'n > 1 and t == ''a'' + 1'}", 32, "a number is needed here, but this is text");
  in_brain("{do: idle, if: n}", 16, "compare it");
  in_brain("{do: idle, if: t == calm}", 21, "text needs quotes");
  in_brain("{do: idle, if: n = 1}", 18, "write `==`");
  in_brain("{do: idle, if: 1 < n < 3}", 22, "do not chain");
  in_brain("{do: idle, if: n <}", 19, "ends where a value is needed");
  in_brain("{do: idle, if: any(sees)}", 16, "only in a spawner's");
  in_brain("{do: idle, if: state == 'hunt'}", 25, "no state 'hunt'");
  in_brain("{do: idle, if: hears}", 16, "warning: `hears` never changes");
  in_brain("{wait: clamp(n)}", 8, "takes 3 values");
  in_brain("{move_to: [1, 2, 3]}", 11, "on a 2D level");
  in_brain("{move_to: [true, 2]}", 12, "a number is needed");
  expect_one(on_field("kinds:\n  a:\n    brain:\n      do: idle\n      if: >\n        knows and\n        wached\n"),
             "9:9", "(watched)");
  expect_one(on_field("kinds: {a: {}}\nspawners: [{kind: a, at: [1, 1], waves: 1, while: knows}]"), "4:51",
             "inside any");
}

TEST(Mistakes, ThatYamlInvites) {
  in_brain("{wait: min(n, 2)}", 8, "put it in quotes: \"min(n, 2)\"");
  in_brain("{wait: 1,5}", 10, "decimal comma");
  in_brain("{wait: '1,5'}", 10, "decimal comma");
  in_brain("{move_to: [1,5, 2]}", 11, "decimal comma");
  in_brain("{wait:\u00a02}", 7, "no-break space");
  expect_one("```yaml\nskulk: 1\n", "1:1", "Markdown fence");
  in_brain("{wait:2}", 7, "space after the colon");
  in_brain("{do: idle, if: yes}", 16, "(true)");
  in_brain("{emit: no}", 8, "warning: 'no' is a name here");
  in_brain("{do: idle, if: distance_to([1, 2]) < 1}", 28, "needs quotes");
  expect_one(on_field("kinds:\n\ta: {}"), "4:1", "tab");
  expect_one(on_field("kinds:\n  a:\n    rate: 2,5"), "5:11", "decimal comma");
  expect_one(on_field("kinds: {a: {body: {ghost: on}}}"), "3:27", "(true)");
  expect_one(on_field("kinds:\n  a:\n    brain:\n      if: !knows\n      do: idle"), "6:11", "write `not`");
  expect_one(on_field("kinds: {}\nkinds: {}"), "4:1", "already on line 3");
  expect_one(on_field("---\nkinds: {}"), "4:1", "has ended");
}

TEST(Mistakes, InTheScene) {
  expect_one("", "1:1", "skulk: 1");
  expect_one("kinds: {}", "1:1", "add `skulk: 1`");
  expect_one("skulk: 2\nnovelty: 1", "1:8", "needs a newer skulk");
  expect_one("skulk: 1\nlevel: {file: missing.tmx}\nkinds: {a: {}}\nactors: [{kind: a, at: door}]", "2:15",
             "missing.tmx");
  expect_one("skulk: 1\nlevel:\n  grid: |\n    ...\n    .x.\n", "5:6", "'x'");
  expect_one("skulk: 1\nlevel: {size: [5, 5], gates: {g: {box: [[1, 1], [1, 4]]}}}", "2:40", "covers no ground");
  expect_one(on_field("include: missing.yaml"), "3:10", "missing.yaml");
  expect_one(on_field("kinds: {a: {rate: .nan}}"), "3:19", "needs a number");
  expect_one(on_field("kinds: {a: {pool: 1.5}}"), "3:19", "whole number");
  expect_one(on_field("kinds: {a: {extends: a}}"), "3:22", "cycle");
  expect_one(on_field("kinds: {a: {costs: {mud: 2}}}"), "3:21", "no area 'mud'");
  expect_one(on_field("kinds: {a: {vars: {way: {type: point, value: wel}}}}\nmarks: {well: [1, 1]}"), "3:46",
             "'wel' is no actor or mark");
  expect_one(on_field("kinds: {a: {}}\nteams: {enemies: {hostile: [players]}}"), "4:29", "unknown team");
  expect_one(on_field("kinds: {a: {pool: 2}}\nactors: [{kind: a, at: [1, 1], count: 3}]"), "4:32", "`pool` holds 2");
  expect_one(on_field("kinds: {a: {}}\nactors: [{kind: a, at: [1, 1], name: x}, {kind: a, at: [2, 2], name: x}]"),
             "4:70", "already called");
}

TEST(Mistakes, InTests) {
  const auto test = [](const std::string& body) { return with_brain("{emit: boo}", "tests: {t:\n" + body + "}"); };
  expect_one(test("{seconds: 1}"), "8:9", "expects nothing");
  expect_one(test("{expect: {never: {emit: bo}}}"), "9:25", "(boo)");
  expect_one(test("{expect: {never: died, actor: herro}}"), "9:31", "(hero)");
  expect_one(test("{expect: {always: movng}}"), "9:19", "(moving)");
  expect_one(test("{expect: {never: {emit: boo, result: failure}}}"), "9:30", "only with done");
  expect_one(test("{expect: {never: died, after: 11}}"), "9:24", "ends at 10 s");
  expect_one(test("{expect: {never: {done: any, reason: stuk}}}"), "9:38", "(stuck)");
  expect_one(test("{script: {signal: go, actor: hero}, expect: {never: died}}"), "9:19",
             "no `got` for the signal 'go'");
  expect_one(test("{script: {damage: 1}, expect: {never: died}}"), "9:10", "needs `actor`");
  expect_one(test("{script: {noise: [1, 1], pitch: 3}, expect: {never: died}}"), "9:26", "`pitch` goes only with view");
  expect_one(test("{expect: {never: {died: any, reason: host}}}"), "9:30",
             "`reason` goes only with despawned, done or impact");
  expect_one(test("{change: {kinds.ork.rate: 1}, expect: {never: died}}"), "9:11", "(orc)");
  expect_one(test("{expect: {never: died, actor: orc#l}}"), "9:31", "no actor or kind 'orc#l'");
  expect_one(test("{expect: {never: {died: orc, actor: hero}}}"), "9:30", "`died` already says who");
  expect_one(test("{expect: {never: {seen: orc, other: hero}}}"), "9:30", "`seen` already says who");
  expect_one(test("{expect: {always: 'distance_to([x, 1]) < 1'}}"), "9:19", "what only tests can ask");
}

TEST(Placement, ABodyMustStandOnFloorButMayBeNearAWall) {
  const auto placed = [](const std::string& kind, const std::string& at) {
    return complaints(
        load("skulk: 1\nlevel: {grid: \"....\\n.#~.\\n....\"}\nkinds: {a: {}, ghost: {body: {ghost: true}}, "
             "giant: {body: {radius: 0.45}}}\nactors: [{kind: " +
             kind + ", at: " + at + "}]"));
  };
  EXPECT_EQ(placed("a", "[0.01, 0.01]"), "");
  EXPECT_EQ(placed("giant", "[1, 1]"), "");
  EXPECT_EQ(placed("ghost", "[1.5, 1.5]"), "");
  EXPECT_THAT(placed("a", "[1.05, 1.5]"), HasSubstr("is in a wall; the nearest place for the kind 'a' is [0.6, 1.5]"));
  EXPECT_THAT(placed("a", "[2.5, 1.5]"), HasSubstr("is in a gap"));
  EXPECT_THAT(placed("a", "[-0.1, 1]"), HasSubstr("is outside the level"));
}

TEST(Placement, AMarkWhoseOwnObjectIsSolidSaysHowToFreeIt) {
  const Folder folder;
  folder.write("a.tmx", R"(<map width="6" height="3" tilewidth="1" tileheight="1"><objectgroup name="Obstacles">
      <object name="wall" x="4" width="1" height="3"/><object name="hero" x="1" y="1" width="1" height="1"/>
      </objectgroup></map>)");
  const auto with = [&](const std::string& keys) {
    return load_text("skulk: 1\nlevel: {file: a.tmx, " + keys + "}\nkinds: {a: {}}\nactors: [{kind: a, at: hero}]",
                     folder.path("scene.yaml"));
  };
  const Loaded walled = with("");
  EXPECT_THAT(complaints(walled), testing::AllOf(HasSubstr("'hero' was itself taken as solid, by layer 'Obstacles'"),
                                                 HasSubstr("`solid: object:wall`")));
  ASSERT_TRUE(walled.geometry);
  EXPECT_THAT(walled.geometry->notes, testing::Contains("named objects that are solid: 'wall', 'hero'"));
  EXPECT_EQ(complaints(with("solid: object:wall")), "");
}

}  // namespace
}  // namespace skulk::scene
