// The messages about the keys of fighting.
#include <algorithm>
#include <string>

#include "author/scene/support.hpp"

namespace skulk::scene {
namespace {

std::string fighters(const std::string& keys) {
  return "globals: {g: 0}\nsquads: {alpha: {vars: {losses: 0}}}\nkinds:\n"
         "  zombie: {vars: {rage: 0, mood: calm, grudge: {type: per_actor}}}\n  runner: {vars: {mood: 1}}\n"
         "  a: {vars: {n: 1, fed: false, way: {type: points}, hate: {type: per_actor}}, " +
         keys + "}\n";
}

void in_kind(const std::string& keys, const std::string& words) { at_caret(fighters(keys), words); }
void in_node(const std::string& node, const std::string& words) { in_kind("brain: " + node, words); }
void in_spawner(const std::string& spawner, const std::string& words) {
  at_caret(fighters("rate: 5") + "spawners: [" + spawner + "]", words);
}
void in_step(const std::string& step, const std::string& words) {
  in_node("{plan: {goal: fed, steps: [{wait: 1, gives: {fed: true}}, " + step + "]}}", words);
}

TEST(FightingMistakes, InStats) {
  in_kind("health: 100 * ^m", "'m' is no variable of the kind 'a'");
  in_kind("health: ^fed", "a number is needed here");
  in_kind("health: ^0", "`max` must be at least 0.001, not 0");
  in_kind("health: ^2 - 3", "`max` must be at least 0.001, not -1");
  in_kind("health: ^max_health + 1", "cannot depend on its own health");
  in_kind("sight: ^5 m", "`range` needs a number: '5 m' has a unit");
  in_kind("sight: {range: 5, attention: ^2.5}", "needs a whole number");
  in_kind("sight: {range: 5, attention: ^5 / 2}", "needs a whole number, not 2.5");
  in_kind("sight: {range: 5, memory: ^forver}", "(forever)");
  in_kind("hearing: ^9 if got(x) else 1", "only a brain can ask `got`");
  in_kind("body: {radius: ^n}", "`radius` needs a number");
}

TEST(FightingMistakes, InStrikes) {
  in_kind("strikes: {x: {projectile: ^{lead: 1}}}", "`projectile` needs `speed`");
  in_kind("strikes: {x: {projectile: {speed: 5, lead: ^2}}}", "from 0 to 1");
  in_kind("strikes: {x: {^blast: 2}}", "it belongs inside `projectile`");
  in_kind("strikes: {x: {^knockback: 2}}", "write `push`");
  in_kind("strikes: {x: {hits: ^many}}", "`hits` cannot be 'many'");
  in_kind("strikes: {x: {^arc: 90, projectile: 5}}", "warning: `arc` does nothing in a strike with a `projectile`");
  in_kind("strikes: {x: {^hits: all, projectile: n}}", "warning: `hits` does nothing");
  in_kind("strikes: {x: {signal: stunned}}, brain: ^{if: got(stuned), wait: 1}", "sends the signal 'stuned' (stunned)");
  in_node("{dash: {strike: ^gore}}", "has no 'gore' under `strikes`");
  in_node("{heal: ^target}", "write heal: {who: target}");
}

TEST(FightingMistakes, InSpawn) {
  in_node("{spawn: ^zombi}", "unknown kind 'zombi' (zombie)");
  in_node("{spawn: {kind: {zombie: 1, ^runer: 2}, vars: {rage: 1}}}", "(runner)");
  in_node("{spawn: {kind: ^[zombie, runner]}}", "needs a kind, or kinds with weights");
  in_node("{spawn: {kind: {zombie: ^-1}}}", "must be at least 0");
  in_node("{spawn: {kind: ^{zombie: 0}}}", "every weight is 0");
  in_node("{spawn: {kind: zombie, vars: ^5}}", "`vars` needs a mapping");
  in_node("{spawn: {kind: zombie, vars: {^rag: 1}}}", "the kind 'zombie' has no 'rag' under `vars` (rage)");
  in_node("{spawn: {kind: {zombie: 1, runner: 1}, vars: {^n: 1}}}", "none of these kinds has 'n'");
  in_node("{spawn: {kind: {zombie: 1, runner: 1}, vars: {^mood: 1}}}",
          "holds text in the kind 'zombie', but a number in 'runner'");
  in_node("{spawn: {kind: zombie, vars: {^grudge: 1}}}", "is `per_actor`");
  in_node("{spawn: {kind: zombie, vars: {rage: ^fed}}}", "a number is needed here");
  in_node("{spawn: {kind: zombie, squad: ^alpa}}", "there is no 'alpa' under `squads` (alpha)");
  EXPECT_EQ(complaints(load(on_field("brains: {b: {do: {spawn: {kind: later, squad: too, vars: {n: 1}}}}}"))), "");
}

TEST(FightingMistakes, OfAKindWithoutABody) {
  const auto refused = [](const std::string& keys, const std::string& what) {
    in_kind("body: none, " + keys, what + " needs a body, but the kind 'a' has `body: none`");
  };
  refused("^sight: 5", "`sight`");
  refused("^hearing: 5", "`hearing`");
  refused("^strikes: {x: {}}", "`strikes`");
  refused("^lod: 5", "`lod`");
  refused("brain: ^chase", "`chase`");
  refused("brain: {^spawn: zombie}", "`spawn` without `at`");
  refused("brain: {^noise: 5}", "`noise` without `at`");
  refused("brain: {spawn: {kind: zombie, at: ^self}}", "`self` as a place");
  refused("brain: {wait: ^distance_to(target)}", "`distance_to`");
  refused("brain: {wait: ^position.x}", "`position`");
  refused("brain: {wait: self.^speed}", "`speed`");
  refused("brain: {wait: length(^self)}", "`self` as a place");
  at_caret("kinds: {a: {body: none, vars: {p: {type: point}}, brain: {^find: {into: p}}}}", "`find` without `around`");
  at_caret("actions: {leap: {body: true}}\nkinds: {a: {body: none, brain: {call: ^leap}}}",
           "the action 'leap' needs a body");
  at_caret("kinds: {a: {body: none}}\nactors: [{kind: a}]\ntests: {t: {expect: [{always: ^moving}]}}",
           "`moving` needs a body");
  at_caret("kinds: {a: {}}\nactors: [^{kind: a}]", "an actor needs `at`");
}

TEST(FightingMistakes, InWaves) {
  in_spawner("^{at: [1, 1], waves: [3]}", "a spawner needs `kind`");
  in_spawner("^{at: [1, 1], waves: [3, {kinds: {a: 1}}]}", "needs `kind` for the waves that give no `kinds`");
  in_spawner("^{at: [1, 1], initial: 1, waves: [{kinds: {a: 1}}]}", "needs `kind` for its `initial` actors");
  in_spawner("{kind: a, at: [1, 1], waves: [^{at: 1}]}", "a wave needs `count` or `kinds`");
  in_spawner("{kind: a, at: [1, 1], waves: [{count: 1, ^kinds: {a: 1}}]}", "not both");
  in_spawner("{at: [1, 1], waves: [{kinds: {^zombi: 1}}]}", "(zombie)");
  in_spawner("{at: [1, 1], waves: [{kinds: {a: ^1.5}}]}", "needs a whole number");
  in_spawner("{at: [1, 1], waves: [{^kinds: {a: 0}}]}", "from 1 to 1000000 actors, not 0");
  in_spawner("{at: [1, 1], waves: [{^kinds: {a: 1000000, runner: 1}}]}", "not 1000001");
  in_spawner("{kind: a, at: [1, 1], waves: [{count: 1, at: 9}, 2, {count: 1, ^at: 3}]}", "begins later, at 9 s");
  in_spawner("{at: [1, 1], waves: [{kinds: {a: 1, runner: 1}}], vars: {^rage: 1}}", "none of these kinds has 'rage'");
  in_spawner("{at: [1, 1], waves: [{kinds: {zombie: 1, runner: 1}}], while: any(^mood == 'calm')}", "give it one type");
  in_spawner("{at: [1, 1], waves: [{kinds: {a: 1, runner: 1}}], while: any(state == ^'x')}",
             "none of the spawner's kinds has the state 'x'");
  in_spawner("{kind: a, at: [1, 1], waves: 1, while: ^squad.losses < 1}", "is about one actor");
  at_caret("kinds: {a: {body: {ghost: true}}, b: {}}\nspawners: [{at: ^[15, 5], waves: [{kinds: {a: 1, b: 1}}]}]",
           "outside the level");
}

TEST(FightingMistakes, TimedWavesCountTogetherAgainstTheStateLimit) {
  std::string kind = "kinds: {a: {vars: {";
  for (int i = 0; i < 100; ++i) kind += fmt::format("p{}: {{type: point}}, ", i);
  kind += "}}}\n";
  at_caret(kind + "spawners: [^{kind: a, at: [1, 1], waves: [400000, {count: 400000, at: 5}]}]", "the limit of 1 GiB");
  EXPECT_EQ(complaints(load(on_field(kind + "spawners: [{kind: a, at: [1, 1], waves: [400000, 400000]}]"))), "");
}

TEST(FightingMistakes, InSquads) {
  at_caret("squads: {s: {vars: {n: 1}}, t: {vars: {^n: calm}}}", "holds text here, but a number in the squad 's'");
  at_caret("squads: {s: {vars: {^n: {type: per_actor}}}}", "a squad's variable cannot be `per_actor`");
  at_caret("kinds: {a: {}}\nactors: [{kind: a, at: [1, 1], squad: ^s}]", "there is no 's' under `squads`");
  in_spawner("{kind: a, at: [1, 1], waves: 1, squad: ^alfa}", "there is no 'alfa' under `squads`");
  in_node("{wait: ^squad.loses}", "no squad has 'loses' under `vars` (losses)");
  in_node("{add: {^squad.loses: 1}}", "no squad has 'loses' under `vars` (losses)");
  in_node("{move_to: ^squad}", "`squad` is a set of actors");
  in_node("{follow: {formation: ^vee}}", "`formation` cannot be 'vee'");
  in_node("{follow: {formation: [^[1, 0, 1]]}}", "on a 2D level is [x, y]");
  in_node("{wait: 1, ^token: k}", "`token` goes only with at_most");
  std::string many = "squads: {s: {vars: {";
  for (int i = 0; i < 1024; ++i) many += fmt::format("v{}: 0, ", i);
  at_caret(many + "}},\n t: {vars: {v1: 1, ^more: 1}}}", "the limit of 1024 variables in all squads");
}

TEST(FightingMistakes, InPlans) {
  in_node("{plan: ^{steps: [{wait: 1, gives: {n: 1}}]}}", "a plan needs `goal`");
  in_node("{plan: {goal: fed, steps: ^[]}}", "`steps` needs a list of at least one");
  in_node("{wait: 1, ^gives: {n: 1}}", "`gives` is only for a child of `plan`");
  in_node("{wait: 1, ^cost: 1}", "`cost` is only for a child of `plan`");
  in_node("{machine: {states: {s: {do: idle, enter: {^plan: {goal: fed, steps: [{cue: x, gives: {fed: true}}]}}}}}}",
          "`plan` takes time");
  in_step("{wait: 1, gives: ^fed}", "`gives` needs variables and their new values");
  in_step("{wait: 1, gives: {^fe: true}}", "has no 'fe' under `vars`");
  in_step("{wait: 1, gives: {fed: ^5}}", "a condition is needed here");
  in_step("{wait: 1, gives: {^g: 1}}", "'g' is a global");
  in_step("{wait: 1, gives: {^squad.losses: 1}}", "'losses' is the squad's");
  in_step("{wait: 1, gives: {^way: [[1, 1]]}}", "'way' is a list");
  in_step("{wait: 1, gives: {^'hate[self]': 1}}", "'hate' is `per_actor`");
  in_step("{wait: 1, gives: {n: 2}, cost: ^-1}", "`cost` must be at least 0");
  in_step("{wait: 1, ^effects: {n: 2}}", "write `gives`");
  in_step("^{wait: 1}", "warning: this step gives nothing");
}

TEST(FightingMistakes, AGoalThatNothingBringsAboutIsDoubted) {
  const auto plan = [](const std::string& goal) {
    return "{plan: {goal: " + goal + ", steps: [{wait: 1, gives: {n: 2}}]}}";
  };
  in_node("^" + plan("n > 1 and fed"), "warning: the goal reads 'fed', which no step gives");
  EXPECT_EQ(complaints(load(on_field(fighters("brain: [{set: {fed: true}}, " + plan("n > 1 and fed") + "]")))), "");
  EXPECT_EQ(complaints(load(on_field("kinds: {a: {vars: {n: 0, wanted: 2}, brain: " + plan("n >= wanted") + "}}"))),
            "");
}

TEST(FightingMistakes, PlansHaveLimits) {
  const auto scene = [](int count, const std::string& value, int steps) {
    std::string vars;
    std::string text;
    for (int i = 0; i < count; ++i) vars += fmt::format("v{}: {}, ", i, value);
    for (int i = 1; i < steps; ++i) text += fmt::format("{{wait: 1, gives: {{v0: {}}}}}, ", value);
    return "kinds: {a: {vars: {" + vars + "}, brain: {plan: {goal: time > 1, steps: [" + text +
           "\n ^{wait: 1, gives: {" + vars + "}}]}}}}";
  };
  at_caret(scene(1, "true", 65), "the limit of 64 steps");
  at_caret(scene(65, "true", 2), "the limit of 64 variables");
  at_caret(scene(9, "[1, 1]", 2), "the limit of 32 numbers and texts");
  for (std::string largest : {scene(64, "true", 64), scene(8, "[1, 1]", 1)})
    EXPECT_EQ(complaints(load(on_field(largest.erase(largest.find('^'), 1)))), "");
}

TEST(FightingMistakes, InTests) {
  const auto scene = [](const std::string& brain, const std::string& event) {
    return fighters("strikes: {bolt: {projectile: 5}}, brain: " + brain) +
           "actors: [{kind: a, at: [1, 1]}]\ntests: {t: {expect: [{never: " + event + "}]}}";
  };
  at_caret(scene("idle", "{hit: ^damage}"), "the scene has no strike 'damage'");
  at_caret(scene("{damage: 1}", "{shot: ^damage}"), "the scene has no strike 'damage'");
  for (const char* event :
       {"{hit: damage}", "{start: plan}", "{done: plan, reason: no_plan}", "{done: spawn, reason: no_room}",
        "{done: strike, reason: blocked}", "{impact: bolt, reason: wall}", "{impact: bolt, reason: body}",
        "{impact: bolt, reason: spent}", "{healed: a}", "squad.losses > 0 and leader == self",
        "'drawn(projectiles) > 0'"})
    EXPECT_EQ(complaints(load(on_field(scene("{damage: 1}", event)))), "") << event;
}

}  // namespace
}  // namespace skulk::scene
