// What the keys of fighting compile to.
#include <string>

#include "author/scene/support.hpp"
#include "runtime/actions/catalogue.hpp"

namespace skulk::scene {
namespace {

SceneDef scene_without_doubts(const std::string& text) {
  const Loaded loaded = load(on_field(text));
  EXPECT_EQ(complaints(loaded), "");
  return compiled(loaded);
}

/// Each as "KEY=EXPRESSION".
std::vector<std::string> stats_of(const KindDef& kind) {
  std::vector<std::string> stats;
  stats.reserve(kind.stats.size());
  for (const brain::StatDef& stat : kind.stats) stats.push_back(stat.key + "=" + spelled(stat.value));
  return stats;
}

TEST(SceneStats, KeepTheirExpressionsAndATypicalValue) {
  const KindDef kind =
      scene_without_doubts(
          "globals: {hard: 2}\nkinds: {a: {vars: {n: 3}, body: {speed: n}, health: 100 * n, hearing: hard + n,\n"
          " sight: {cones: [{range: 2}, {range: n * 4, fov: n * 500}]},\n"
          " strikes: {x: {}, y: {damage: 'random(2, 4)', projectile: {speed: 5, count: n / 2}}}}}")
          .kinds[0];
  EXPECT_THAT(stats_of(kind), ElementsAre("speed=$n", "range=(* $n 4)", "fov=(* $n 500)", "=(+ ^hard $n)",
                                          "max=(* 100 $n)", "damage=(random 2 4)", "count=(/ $n 2)"));
  EXPECT_EQ(kind.stats[1].index, 1U);
  EXPECT_EQ(kind.stats[6].part, brain::StatDef::Part::projectile);
  EXPECT_EQ(kind.stats[6].index, 1U);
  const Traits& traits = kind.traits;
  EXPECT_THAT((std::vector{traits.body.speed, traits.health.max, traits.hearing, traits.sight.range,
                           traits.sight.cones[1].fov, traits.strikes[1].damage}),
              ElementsAre(3, 300, 5, 12, 360, 3));
  EXPECT_EQ(traits.strikes[1].projectile.count, 1U);
}

TEST(SceneStats, ThatStartAtZeroStillSayThatTheKindHasTheThing) {
  const Traits traits = scene_without_doubts(
                            "kinds: {a: {vars: {n: 0}, body: {speed: n}, health: n, linger: n, hearing: n, sight: "
                            "{range: n, notice: n},\n"
                            " strikes: {x: {damage: n, range: distance, projectile: n}},\n"
                            " brain: {if: 'sees and hears and health > 1 and any(dead, 5)', wait: 1}}}")
                            .kinds[0]
                            .traits;
  EXPECT_THAT((std::vector{traits.body.speed, traits.health.max, traits.health.linger, traits.hearing,
                           traits.sight.range, traits.sight.notice, traits.strikes[0].projectile.speed}),
              testing::Each(testing::Gt(0)));
  EXPECT_EQ(traits.strikes[0].damage, 0);
  EXPECT_EQ(traits.strikes[0].range, 1.5F);
}

TEST(SceneStats, ThatAreConstantArePlainNumbers) {
  const KindDef kind =
      scene_without_doubts(
          "kinds: {a: {vars: {n: 1}, health: {max: 4 * 5, linger: n}, linger: 2, sight: {range: 3, memory: forever}}}")
          .kinds[0];
  EXPECT_THAT(stats_of(kind), ElementsAre());
  EXPECT_EQ(kind.traits.health.max, 20);
  EXPECT_EQ(kind.traits.health.linger, 2);
  EXPECT_EQ(kind.traits.sight.memory, infinity);
}

TEST(SceneStats, AreInheritedAndChangedKeyByKey) {
  const Loaded loaded =
      load(on_field("kinds: {a: {vars: {n: 2}, health: 9 * n, strikes: {x: {projectile: 5 * n}}},\n"
                    " b: {extends: a, vars: {n: 3}, strikes: {x: {projectile: {lead: 1}}}}, c: {extends: a, health: 4, "
                    "strikes: {x: {projectile: }}}}\n"
                    "actors: [{kind: a, at: [1, 1]}]\n"
                    "tests: {t: {change: {kinds.a.strikes.x.projectile.blast: n}, expect: [{never: died}]}}"));
  const SceneDef scene = compiled(loaded);
  EXPECT_THAT(stats_of(scene.kinds[1]), ElementsAre("max=(* 9 $n)", "speed=(* 5 $n)"));
  EXPECT_EQ(scene.kinds[1].traits.health.max, 27);
  EXPECT_EQ(scene.kinds[1].traits.strikes[0].projectile.lead, 1);
  EXPECT_THAT(stats_of(scene.kinds[2]), ElementsAre());
  EXPECT_FALSE(scene.kinds[2].traits.strikes[0].flies());
  EXPECT_THAT(stats_of(Internals::scene(*loaded.tests.at(0).pack).kinds[0]),
              ElementsAre("max=(* 9 $n)", "speed=(* 5 $n)", "blast=$n"));
}

TEST(SceneSpawn, TakesKindsStartValuesAndASquad) {
  const brain::NodeDef root = *scene_without_doubts(
                                   "squads: {s: }\nkinds: {a: {vars: {n: 1}, brain: [{spawn: b}, {spawn: {kind: {a: n, "
                                   "b: 2}, vars: {foe: self}, squad: s}}]},\n"
                                   " b: {vars: {foe: {type: actor}}}}")
                                   .kinds[0]
                                   .brain;
  EXPECT_EQ(spelled(root.children[0].arguments.at(0).value), "( (b 1))");
  const brain::NodeDef& mixed = root.children[1];
  EXPECT_EQ(spelled(*actions::argument_of(mixed, brain::ParamType::kinds)), "( (a $n) (b 2))");
  EXPECT_EQ(spelled(*actions::argument_of(mixed, brain::ParamType::variables)), "( (foe self))");
  EXPECT_EQ(actions::argument_of(mixed, brain::ParamType::variables)->operands[0].type, ValueType::actor);
  EXPECT_EQ(spelled(*actions::argument_of(mixed, brain::ParamType::squad)), "'s'");
}

TEST(SceneSpawn, GivesATestTheBrainsOfAllKindsThatCanAppear) {
  const Loaded loaded = load(on_field(
      "kinds: {a: {}, b: {brain: {spawn: c}}, c: {vars: {n: 1}, health: n, brain: idle}, d: {brain: idle}, e: {brain: "
      "idle}}\n"
      "actors: [{kind: a, at: [1, 1], brain: {spawn: b}}]\nspawners: [{at: [2, 2], waves: [{kinds: {d: 1}}]}]\n"
      "tests: {t: {expect: [{eventually: n == 1}]}}"));
  ASSERT_EQ(complaints(loaded), "");
  std::string with_brains;
  const SceneDef& scene = Internals::scene(*loaded.tests.at(0).pack);
  for (const KindDef& kind : scene.kinds) with_brains += kind.brain ? kind.traits.name : "";
  EXPECT_EQ(with_brains, "bcd");
  EXPECT_THAT(stats_of(scene.kinds[2]), ElementsAre("max=$n"));
}

TEST(SceneDirectors, NeedNoPlaceAndMayHaveHeirsWithBodies) {
  const SceneDef scene = scene_without_doubts(
      "kinds: {a: {body: none, brain: {noise: {at: [1, 1]}}}, b: {extends: a, body: {radius: 1}, sight: 5},\n"
      " c: {extends: b, body: none, sight: }}\nactors: [{kind: a}, {kind: c, at: [90, 90]}]");
  EXPECT_TRUE(scene.kinds[0].traits.is_bodiless && scene.kinds[0].traits.body.ghost);
  EXPECT_FALSE(scene.kinds[1].traits.is_bodiless || scene.kinds[1].traits.body.ghost);
  EXPECT_TRUE(scene.kinds[2].traits.is_bodiless);
}

TEST(SceneDirectors, AreLeftOutOfWhatATestAsksOfEveryBody) {
  const Loaded loaded =
      load(on_field("kinds: {a: {body: none}, b: {}}\nactors: [{kind: a}, {kind: b, at: [5, 5]}]\n"
                    "tests: {t: {expect: [{always: x > 1}, {always: alive}]}}"));
  ASSERT_EQ(complaints(loaded), "");
  EXPECT_THAT(loaded.tests[0].expectations[0].steps[0].terms, ElementsAre(testing::Key(1)));
  EXPECT_EQ(loaded.tests[0].expectations[1].steps[0].terms.size(), 2U);
}

TEST(SceneWaves, MayBeMixedAndTimed) {
  const SceneDef scene = scene_without_doubts(
      "kinds: {a: {vars: {m: 0, n: 1}}, b: {vars: {n: 1, own: 1}}}\nspawners:\n"
      "- {at: [1, 1], waves: [{kinds: {b: 8, a: 2}, at: 30}], vars: {m: 2}, while: any(n > m)}\n"
      "- {kind: a, at: [1, 1], waves: [3, {count: 5, at: 10}], while: any(n > 1)}\n"
      "- {kind: a, at: [1, 1], waves: [3, {count: 4}]}");
  const SpawnerDef& mixed = scene.spawners[0];
  EXPECT_EQ(mixed.name, "b spawner");
  EXPECT_THAT(mixed.waves, ElementsAre(10));
  EXPECT_EQ(mixed.wave_details.at(0).at, 30);
  EXPECT_EQ(mixed.wave_details.at(0).kinds.at(1).count, 2U);
  EXPECT_EQ(mixed.vars.at(0).name, "m");
  EXPECT_EQ(spelled(*mixed.run_while), "(any (> (.$n self) (.$m self)))");
  EXPECT_THAT(scene.spawners[1].waves, ElementsAre(3, 5));
  EXPECT_EQ(scene.spawners[1].wave_details.at(0).at, infinity);
  EXPECT_EQ(spelled(*scene.spawners[1].run_while), "(any (> $n 1))");
  EXPECT_TRUE(scene.spawners[2].wave_details.empty());
}

TEST(SceneSquads, AreMergedOverIncludes) {
  const MemoryFiles files(
      FileContents{{"scene.yaml", on_field("include: more.yaml\nglobals: {m: 0}\nsquads: {s: {vars: {n: 5}}, t: }")},
                   {"more.yaml", "squads: {s: {vars: {m: 1, n: 2}}, t: {vars: {n: 3}}}"}});
  const SceneDef scene = compiled(load_file("scene.yaml", {.provider = &files}));
  std::string text;
  for (const SquadDef& squad : scene.squads) {
    for (const brain::Binding& var : squad.vars) text += squad.name + "." + var.name + "=" + spelled(var.value) + " ";
  }
  EXPECT_EQ(text, "s.m=1 s.n=5 t.n=3 ");
}

TEST(SceneSquads, HaveVariablesToReadAndWrite) {
  const brain::NodeDef root = brain_of("[{set: {squad.n: squad.at.x}}, {find: {into: squad.at}}]",
                                       "squads: {s: {vars: {n: 0, at: {type: point}}}}");
  const brain::Binding& assigned = root.children[0].arguments.at(0);
  EXPECT_EQ(assigned.target.value().form, brain::Expr::Form::squad);
  EXPECT_EQ(assigned.value.operands.at(0).form, brain::Expr::Form::squad);
  EXPECT_EQ(root.children[1].arguments.at(0).value.form, brain::Expr::Form::squad);
}

TEST(SceneSquads, HaveWordsThatASceneMayUseForItself) {
  const auto arguments_of = [](const std::string& actors) {
    const brain::NodeDef root = *scene_without_doubts(actors +
                                                      "kinds: {a: {vars: {t: calm}, brain: [{send: {signal: s, to: "
                                                      "squad}}, {move_to: leader}, {set: {t: danger}}]}}")
                                     .kinds[0]
                                     .brain;
    std::string text;
    for (const brain::NodeDef& child : root.children) text += spelled(child.arguments.back().value) + " ";
    return text;
  };
  EXPECT_EQ(arguments_of(""), "'squad' leader 'danger' ");
  EXPECT_EQ(arguments_of("actors: [{name: squad, kind: a, at: [1, 1]}, {name: leader, kind: a, at: [3, 3]}]\n"),
            "@squad @leader 'danger' ");
}

TEST(SceneFormations, AreOffsetsInTheLevelsFormAndNoPlacesInIt) {
  const Loaded flat = load(with_brain("[{dash: [-5, 2]}, {follow: {formation: [[-2, 1], [-2, -1]]}}]"));
  EXPECT_EQ(complaints(flat), "");
  EXPECT_EQ(spelled(compiled(flat).kinds[0].brain->children[1].arguments.at(0).value), "[-2 1][-2 -1]");
  const SceneDef spatial = compiled(load("skulk: 1\nkinds: {a: {brain: {follow: {formation: [[-2, 0, 1]]}}}}"));
  EXPECT_EQ(spelled(spatial.kinds[0].brain->arguments.at(0).value), "[-2 1]");
}

TEST(ScenePlans, HaveTheirStepsAsChildren) {
  const Loaded loaded =
      load(with_brain("{plan: {goal: n >= 3, steps: [{name: up, if: n < 9, do: {wait: 1}, gives: {n: n + 1, t: glad}, "
                      "cost: 2}]}, at_most: 1, token: k}"));
  EXPECT_EQ(complaints(loaded), "");
  const brain::NodeDef plan = *compiled(loaded).kinds[0].brain;
  EXPECT_EQ(spelled(*plan.goal), "(>= $n 3)");
  EXPECT_EQ(plan.token, "k");
  const brain::NodeDef& step = plan.children.at(0);
  EXPECT_EQ(spelled(*step.start_if), "(< $n 9)");
  EXPECT_EQ(spelled(*step.weight), "2");
  EXPECT_EQ(spelled(step.gives.at(0).value), "(+ $n 1)");
  EXPECT_EQ(spelled(step.gives.at(1).value), "'glad'");
}

}  // namespace
}  // namespace skulk::scene
