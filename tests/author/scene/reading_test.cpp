// Other actors, points, sets, globals and senses: what they compile to, and their mistakes.
#include "author/scene/support.hpp"

namespace skulk::scene {
namespace {

/// `brain` starts in column 1 of line 11. `more` are further keys of the guard, on line 9.
std::string with_guard(const std::string& brain, const std::string& more = "sight: 9") {
  return "skulk: 1\nlevel: {size: [10, 10], areas: {shade: {box: [[0, 0], [2, 2]]}}}\n"
         "marks: {well: [2, 3], beat: {points: [[1, 1], [4, 1]]}}\n"
         "globals: {alarm: 0, boss: {type: actor}, fame: {type: per_actor}}\n"
         "actors: [{name: hero, kind: thief, at: [1, 1]}]\n"
         "kinds: {thief: {team: players, vars: {crouching: false, radius: wide, mood: 1}},\n"
         "  guard: {vars: {n: 1, t: calm, mood: calm, p: {type: point}, a: {type: actor}, threat: {type: per_actor}},\n"
         "  health: 9,\n  " +
         more + ",\n  brain:\n" + brain + "}}\n";
}

KindDef guard_of(const std::string& brain, const std::string& more = "sight: 9") {
  return compiled(load(with_guard(brain, more))).kinds[1];
}

std::string assigned(const std::string& variable, const std::string& text) {
  return spelled(guard_of("{set: {" + variable + ": \"" + text + "\"}}").brain->arguments.at(0).value);
}

void in_guard(const std::string& brain, int column, const std::string& words) {
  expect_one(with_guard(brain), "11:" + std::to_string(column), words);
}

/// `column` counts from the start of the expression.
void in_number(const std::string& text, int column, const std::string& words) {
  in_guard("{wait: \"" + text + "\"}", 8 + column, words);
}

void in_kind(const std::string& more, int column, const std::string& words) {
  expect_one(with_guard("idle", more), "9:" + std::to_string(2 + column), words);
}

TEST(Reading, AChoiceBindsLoosestAndAMemberTightest) {
  EXPECT_EQ(assigned("n", "n % 2 if sees or knows else -a.health"),
            "(if (or sees knows) (% $n 2) (negate (.health $a)))");
  EXPECT_EQ(assigned("n", "1 if sees else 2 if knows else 7 % 4"), "(if sees 1 (if knows 2 3))");
  EXPECT_EQ(assigned("n", "(a if sees else well).x"), "(.x (if sees $a well[2 3]))");
  EXPECT_EQ(assigned("n", "beat[n].y"), "(.y ([] beat[1 1][4 1] $n))");
}

TEST(Reading, ANameWithDotsIsItsLongestKnownStartAndMembers) {
  EXPECT_EQ(assigned("n", "signal.amount + target.target.position.x"),
            "(+ signal.amount (.x (.position (.target target))))");
  EXPECT_EQ(assigned("n", "'hero'.n"), "(.$n @hero)");
}

TEST(Reading, AVariableOfAnyKindHidesAMember) { EXPECT_EQ(assigned("t", "a.radius"), "(.$radius $a)"); }

TEST(Reading, OperatorsTakePointsToo) {
  EXPECT_EQ(assigned("p", "hero + 2 * (position - well) / n"), "(+ @hero (/ (* 2 (- position well[2 3])) $n))");
  EXPECT_EQ(assigned("p", "-[1, 2] * 3"), "(* (negate [1 2]) 3)");
  EXPECT_EQ(assigned("p", "'well' * 2"), "(* well[2 3] 2)");
  EXPECT_EQ(assigned("n", "length(p - home)"), "(length (- $p home))");
}

TEST(Reading, TextMayBeComputed) {
  EXPECT_EQ(assigned("t", "target.kind"), "(.kind target)");
  EXPECT_EQ(assigned("t", "t if sees else 'calm'"), "(if sees $t 'calm')");
  EXPECT_EQ(assigned("t", "home.png"), "'home.png'");
}

TEST(Reading, ASetIsGoneThroughAsIt) {
  EXPECT_EQ(assigned("n", "count(players, 5)"), "(count 'players' 5 1)");
  EXPECT_EQ(assigned("n", "count(thief, n, it.crouching)"), "(count 'thief' $n (.$crouching it))");
}

TEST(Reading, AssignmentsWriteVariablesGlobalsAndEntries) {
  std::vector<std::string> targets;
  const KindDef guard = guard_of(R"({add: {n: 1, alarm: 1, "threat[sender]": 1, "fame[boss]": 1}})");
  targets.reserve(guard.brain->arguments.size());
  for (const brain::Binding& each : guard.brain->arguments)
    targets.push_back(each.target ? spelled(*each.target) : each.name);
  EXPECT_THAT(targets, ElementsAre("n", "^alarm", "(threat sender)", "(^fame ^boss)"));
  EXPECT_THAT(guard.per_actor, ElementsAre("threat"));
}

TEST(Reading, ParametersFollowTheirDescriptors) {
  EXPECT_EQ(spelled(guard_of("{face: facing + 90}").brain->arguments.at(0).value), "(+ facing 90)");
  EXPECT_EQ(spelled(guard_of("{face: well}").brain->arguments.at(0).value), "well[2 3]");
  const KindDef patroller = guard_of("{patrol: {points: beat, at_each: {wait: 1}}}");
  EXPECT_EQ(patroller.brain->arguments.size(), 1U);
  EXPECT_EQ(patroller.brain->children.at(0).what, "wait");
}

TEST(Reading, ConesGiveTheLargestRangeAndArc) {
  const KindDef guard = guard_of(
      "idle",
      "sight: {cones: [{range: 5, fov: 160}, {range: 16, fov: 40}], gain: it.n}, targeting: {highest: it.health}");
  EXPECT_EQ(std::pair(guard.traits.sight.range, guard.traits.sight.fov), std::pair(16.0F, 160.0F));
  EXPECT_EQ(spelled(guard.sensing.gain.value()), "(.$n it)");
  EXPECT_TRUE(guard.sensing.targeting.value().prefers_highest);
}

TEST(Reading, AChildsKeyReplacesItsParentsAlternative) {
  const SceneDef def = compiled(load(on_field(R"(kinds:
  a: {sight: {range: 9, fov: 30, memory: 1}, targeting: {highest: it.health}}
  b: {extends: a, sight: {cones: {range: 4}}, targeting: {lowest: it.health}}
  c: {extends: b, sight: 7}
)")));
  EXPECT_EQ(std::pair(def.kinds[1].traits.sight.range, def.kinds[1].traits.sight.memory), std::pair(4.0F, 1.0F));
  EXPECT_FALSE(def.kinds[1].sensing.targeting.value().prefers_highest);
  EXPECT_TRUE(def.kinds[2].traits.sight.cones.empty());
}

TEST(Reading, GlobalsOfIncludedFilesAreMerged) {
  const MemoryFiles files(FileContents{{"scene.yaml", on_field("include: more.yaml\nglobals: {a: 1}")},
                                       {"more.yaml", "globals: {a: 2, b: 3}"}});
  const SceneDef def = compiled(load_file("scene.yaml", {.provider = &files}));
  ASSERT_EQ(def.globals.size(), 2U);
  EXPECT_EQ(def.globals[0].value.number, 1);
}

TEST(Reading, AScenesOwnNamesKeepTheirMeaning) {
  const SceneDef def = compiled(load(on_field(R"(marks: {facing: [4, 4], position: [5, 5]}
actors: [{name: it, kind: a, at: [1, 1]}, {name: nobody, kind: a, at: [2, 2]}]
actions: {say: {params: {word: floor, other: velocity high}}}
kinds:
  a:
    vars: {time: 2, length: 1, if: 3, t: velocity, a.b: 4, who: {type: actor}}
    brain:
      - wait: time + length + if + a.b
      - face: facing
      - move_to: position
      - move_to: it
      - move_to: nobody
      - set: {t: awareness}
      - call: say
      - pick: {into: who, among: a, within: 5, lowest: it.health}
)")));
  std::vector<std::string> values;
  for (const brain::NodeDef& step : def.kinds[0].brain->children)
    values.push_back(spelled(step.arguments.back().value));
  EXPECT_THAT(values, ElementsAre("(+ (+ (+ $time $length) $if) $a.b)", "facing[4 4]", "position[5 5]", "@it",
                                  "@nobody", "'awareness'", "'velocity high'", "(.health it)"));
  expect_one(with_brain("{call: say}", "actions: {say: {params: {word: time}}}"), "8:32", "write (time) for the fact");
}

TEST(ReadingMistakes, InMembers) {
  in_number("target.helth", 8, "no kind has it under `vars` (health)");
  in_number("targt.health", 1, "(target)");
  in_number("signal.amont", 1, "(signal.amount)");
  in_number("p.health", 3, "a point has no 'health'");
  in_number("n.x", 1, "a place is needed here, but this is a number");
  in_number("a.health.x", 10, "`.x` follows an actor or a point");
  in_number("a.", 3, "a name is needed after the dot");
  in_number("a.mood", 3, "a number in the kind 'thief', but text in 'guard'");
  in_number("a.threat[self]", 3, "put it under `globals`");
  in_guard("{if: a.kind == 'theif', wait: 1}", 16, "unknown kind 'theif' (thief)");
  in_guard("{if: a.state == 'gone', wait: 1}", 1, "warning: no brain has the state 'gone'");
}

TEST(ReadingMistakes, InOperators) {
  in_number("1 if sees", 10, "`else` is needed");
  in_number("sees ? 1 : 2", 6, "`A if CONDITION else B`");
  in_number("1 if sees else well", 16, "a number is needed here, but this is a point");
  in_number("length(p + 1)", 12, "a place is needed here, but this is a number");
  in_number("length(p * p)", 12, "a number is needed here, but this is a point");
  in_number("beat[-1].x", 6, "counts from 0");
  in_number("50%", 1, "from 0 to 1");
  in_guard("{if: \"in_area(shad, self)\", wait: 1}", 15, "no area 'shad' (shade)");
}

TEST(ReadingMistakes, InSets) {
  in_number("it.health", 1, "`it` has no meaning here");
  in_number("count(alies, 5)", 7, "no set of actors, nor a kind or a team (allies)");
  in_number("count(allies)", 1, "count(SET, RADIUS, CONDITION)");
  in_number("count(allies, 5, any(dead, 2))", 18, "inside an expression about `it`");
  in_number("count(noticed, 5)", 7, "warning: `noticed` never changes");
  in_guard("{pick: {into: p, among: allies, within: 5}}", 15, "{type: actor}, but 'p' holds a point");
  in_guard("{pick: {into: a, among: allies, within: 5, lowest: 1, highest: 2}}", 55, "not both");
  in_guard("{pick: {into: a, among: allies, within: it.n}}", 41, "`it` has no meaning here");
  in_guard("{find: {into: p, within: 5, score: it.health}}", 39, "a point has no 'health'");
}

TEST(ReadingMistakes, InVariables) {
  in_number("threat", 1, "write threat[ACTOR]");
  in_number("threat[1]", 8, "an actor is needed here");
  in_number("n[target]", 1, "declare n: {type: per_actor}");
  in_guard("{set: {threat: 1}}", 8, "write \"threat[ACTOR]\"");
  in_guard("{set: {\"beat[0]\": home}}", 8, "set the whole variable");
  in_guard("{set: {target.n: 1}}", 8, "`send` it a signal");
  in_guard("{add: {t: 1}}", 8, "`add` works on numbers, but 't' holds text");
  in_guard("{add: {alram: 1}}", 8, "(alarm)");
  expect_one(on_field("globals: {n: 1}\nkinds: {a: {vars: {n: 2}}}"), "4:20", "also under `globals`");
  expect_one(on_field("globals: {n: {type: per_actor, value: 1}}"), "3:32", "leave out `value`");
  expect_one(on_field("globals: {n: {type: number, value: time}}"), "3:14", "must be a constant");
  EXPECT_THAT(complaints(load(with_guard("{wait: threat[target]}"))), HasSubstr("square bracket needs quotes"));
}

TEST(ReadingMistakes, InSenses) {
  in_kind("sight: {fov: 90}", 8, "`sight` needs `range` or `cones`");
  in_kind("sight: {range: 5, cones: [{range: 3}]}", 19, "give `range` or `cones`, not both");
  in_kind("sight: {cones: []}", 9, "from 1 to 16 cones");
  in_kind("sight: {cones: [{fov: 3}]}", 17, "a cone needs `range`");
  in_kind("sight: {range: 5, gain: it.crouching}", 25, "a number is needed here");
  in_kind("sight: {range: 5, notices: thief}", 28, "give it a team of its own");
  in_kind("sight: {range: 5, notices: hostiles}", 28, "cannot be noticed");
  in_kind("targeting: {lowest: 1, highest: 2}", 24, "not both");
}

TEST(ReadingMistakes, ThatCanNeverMatterAreWarnedOf) {
  const auto said_of = [](const std::string& brain) { return complaints(load(with_guard(brain))); };
  EXPECT_THAT(said_of("{pick: {into: a, among: allies, lowest: health}}"), HasSubstr("does not speak of `it`"));
  EXPECT_THAT(said_of("{pick: {into: a, among: dead}}"), HasSubstr("`dead` is always empty"));
  EXPECT_THAT(said_of("{patrol: {points: beat, at_each: idle}}"), HasSubstr("stays at its first point"));
}

TEST(ReadingMistakes, InSpawnersAndTests) {
  const auto spawner = [](const std::string& condition) {
    return with_guard("idle") + "spawners: [{kind: guard, at: [5, 5], waves: 1, while: \"" + condition + "\"}]";
  };
  EXPECT_EQ(
      complaints(load(spawner("alarm > fame[hero] and time > 3 and hero.crouching and any(count(allies, 2) > 1)"))),
      "");
  expect_one(spawner("threat[hero] > 1"), "12:56", "about one actor");
  expect_one(spawner("any(allies, 5)"), "12:56", "about one actor");
  const auto test = [](const std::string& keys) {
    return with_guard("idle") + "tests: {t: {" + keys + ", expect: [{always: alarm < 9}]}}";
  };
  expect_one(test("script: [{set_global: {alram: 1}}]"), "12:36", "under `globals` (alarm)");
  expect_one(test("script: [{set: {alarm: 1}}]"), "12:22", "for globals, write `set_global`");
  expect_one(test("script: [{spawn: guard, at: well, vars: {threat: 1}}]"), "12:54", "only a brain can set that");
  expect_one(test("change: {globals.alram: 1}"), "12:22", "(alarm)");
}

}  // namespace
}  // namespace skulk::scene
