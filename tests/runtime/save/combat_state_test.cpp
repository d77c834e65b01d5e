// Projectiles, pushes, dashes, plans, spawns, waves, squads and computed numbers: in saves, recordings and after an
// edit.
#include <functional>

#include "runtime/save/save_symbols.hpp"
#include "support/allocations.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

const char* const skirmish = R"(level: {size: [80, 80]}
globals: {level: 1}
squads: {alpha: {vars: {losses: 0, motto: onward}}, bravo: {vars: {rally: 5}}}
kinds:
  hero:
    team: players
    health: 1000
    strikes:
      bolt: {damage: 3, range: 60, projectile: {speed: 10}}
      arrow: {range: 60, projectile: {speed: 10, by: host}}
  ogre:
    health: 100 * level + random(0, 50)
    sight: {range: 10 * level, notice: 1}
    brain: {priority: [{while: threatened, do: {wait: 1}}, idle]}
  boar:
    strikes: {gore: {damage: 2}}
    brain: [{dash: {to: [40, 10], speed: 8, strike: gore}}, idle]
  goblin:
    vars: {wood: false, warm: false}
    brain:
      - plan:
          goal: warm
          steps:
            - {name: burn, if: wood, do: {emit: fire}, gives: {warm: true}}
            - {name: chop, do: {move_to: [9, 30]}, gives: {wood: true}}
      - idle
  rat: {vars: {rank: 0, cry: none}, body: {radius: 0.1}, pool: 400}
  imp: {health: 1}
  fate:
    body: none
    brain: [{wait: 0.5}, {spawn: {kind: rat, at: [60, 60], count: 400, scatter: 15, vars: {rank: 7, cry: squeak}, squad: bravo}}, idle]
actors:
  - {name: hero, kind: hero, at: [10, 10]}
  - {name: ogre, kind: ogre, at: [10, 22], squad: alpha}
  - {name: boar, kind: boar, at: [7, 10]}
  - {name: goblin, kind: goblin, at: [5, 30], squad: alpha}
  - {name: fate, kind: fate}
spawners:
  - {name: pit, at: [70, 10], interval: 0.1, waves: [{kinds: {imp: 2}, at: 0}, {kinds: {imp: 1}, at: 0.3}, {kinds: {imp: 1}, at: 2}]}
)";

using Edits = std::vector<std::pair<std::string, std::string>>;

Pack edited_skirmish(const Edits& edits) {
  std::string yaml = skirmish;
  for (const auto& [from, to] : edits) {
    EXPECT_THAT(yaml, HasSubstr(from));
    for (std::size_t at = yaml.find(from); at != std::string::npos; at = yaml.find(from, at + to.size()))
      yaml.replace(at, from.size(), to);
  }
  return pack_of(yaml);
}

/// The skirmish at a moment when all of it is under way.
class Skirmish {
 protected:
  Skirmish() {
    must(world.strike(hero, "bolt", ogre));
    while (state().spawns.empty() && world.tick() < 60) play.step();
    must(world.damage(ogre, 10));
    must(world.push(play.id("goblin"), {0, 2}));
    must(world.strike(hero, "arrow"));
    must(world.strike(hero, "arrow"));
    must(world.impact(world.projectiles().back().ticket, {10, 22}, ogre));
    must(world.set_squad_var(alpha, "losses", 4));
    must(world.set_squad_var(alpha, "motto", "a text of the game's"));
    own_squad = must(world.add_squad("bravo"));
    must(world.set_squad(hero, own_squad));
  }

  State& state() { return Internals::simulation(world).state; }

  Play play{skirmish, {}};
  World& world = play.world;
  ActorId hero = play.id("hero");
  ActorId ogre = play.id("ogre");
  SquadId alpha = must(world.find_squad("alpha"));
  SquadId own_squad;
};

class CombatState : public Skirmish, public testing::Test {
 protected:
  using Damage = std::function<void(State&)>;

  Result<LoadReport> load_damaged(const Damage& damage) {
    const State sound = state();
    damage(state());
    const Bytes save = must(world.save());
    state() = sound;
    World other = must(World::create(world.pack()));
    Result<LoadReport> report = other.load(save);
    play_on(other, 5);
    return report;
  }
};

TEST_F(CombatState, GoesOnExactlyFromASaveOrASnapshotOfAnyTick) {
  for (const std::size_t rows : {state().projectiles.size(), state().impacts.size(), state().pushes.size(),
                                 state().dash_hits.size(), state().spawn_values.size(), state().overtaken_waves.size()})
    ASSERT_GT(rows, 0U);
  ASSERT_EQ(play.count("start plan") - play.count("done plan"), 1);
  World loaded = must(World::create(world.pack()));
  World restored = must(World::create(world.pack()));
  Snapshot snapshot;
  for (int round = 0; round < 40; ++round) {
    ASSERT_TRUE(must(loaded.load(must(world.save()))).exact) << world.tick();
    must(world.snapshot(snapshot));
    must(restored.restore(snapshot));
    const std::uint64_t hash = play_on(world, 5);
    ASSERT_EQ(play_on(loaded, 5), hash) << world.tick();
    ASSERT_EQ(play_on(restored, 5), hash) << world.tick();
  }
}

TEST_F(CombatState, ARecordingHoldsTheGamesCallsAndAnswers) {
  Bytes bytes;
  must(world.record_to([&bytes](ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
    return Status();
  }));
  must(world.strike(hero, "bolt", {}, Vec3{30, 30}));
  must(world.impact(world.projectiles()[1].ticket, {10, 22}, ogre));
  must(world.push(ogre, {1, 0}));
  const SquadId squad = must(world.add_squad());
  must(world.set_squad(ogre, squad));
  must(world.set_squad_var(squad, "motto", "hold"));
  must(world.remove_squad(own_squad));
  for (int tick = 0; tick < 20; ++tick)
    must(world.end_step(std::vector<std::uint8_t>(must(world.begin_step()).size(), tick < 15 ? 1 : 0)));
  must(world.stop_recording());
  Replay replay = must(Replay::load(bytes));
  EXPECT_FALSE(must(replay.verify()).has_value());
  EXPECT_EQ(replay.world().hash(), world.hash());
  EXPECT_EQ(must(replay.world().squad_var(squad, "motto")).text, "hold");
}

TEST(CombatRecordings, NameAFieldOfTheLastTablesWhereTheyDiffer) {
  Play play(duel("idle"));
  Bytes bytes;
  must(play.world.record_to([&bytes](ByteView more) {
    bytes.insert(bytes.end(), more.begin(), more.end());
    return Status();
  }));
  Internals::simulation(play.world).state.bookings.resize(4);
  must(play.run(1).world.stop_recording());
  EXPECT_EQ(must(must(Replay::load(bytes)).verify()).value().field, "bookings.tick");
}

TEST_F(CombatState, ASteadyFrameWithShotsAllocatesNothing) {
  std::size_t listed = 0;
  const auto frames = [&] {
    for (int frame = 0; frame < 100; ++frame) {
      must(world.strike(hero, "bolt", {}, Vec3{0, 0}));
      must(world.advance(0.02F));
      listed += world.projectiles().size() + must(world.squad_members(alpha)).size();
    }
  };
  frames();
  frames();
  EXPECT_EQ(allocated_by(frames).times, 0U);
  EXPECT_GT(listed, 10000U);
}

TEST_F(CombatState, ADamagedDurableTableIsRefused) {
  const Damage damages[] = {
      [](State& state) { state.projectiles[0].at.x = 1e9F; },
      [](State& state) { state.projectiles[0].way.x = 1e9F; },
      [](State& state) { state.projectiles[0].speed = 0; },
      [](State& state) { state.projectiles[0].climb = infinity; },
      [](State& state) { state.projectiles[0].radius = 1e9F; },
      [](State& state) { state.projectiles[0].left = -1; },
      [](State& state) { state.projectiles[0].damage = -1; },
      [](State& state) { state.projectiles[0].id = state.projectiles[1].id; },
      [](State& state) { state.world().projectile_count = 0; },
      [](State& state) { state.impacts[0].projectile.blast = infinity; },
      [](State& state) { state.impacts[0].cause = word::empty; },
      [](State& state) { state.pushes[0].left.x = infinity; },
      [](State& state) { state.pushes[0].ticks = never; },
      [](State& state) { state.pushes.push_back({}); },
      [](State& state) { state.spawns[0].size = 0; },
      [](State& state) { state.spawns[0].scatter = infinity; },
      [](State& state) { state.spawns[0].facing = infinity; },
      [](State& state) { state.spawn_values.pop_back(); },
      [](State& state) { state.squads[0].generation = 0; },
      [](State& state) { state.squad_members[0].squad = 99; },
      [](State& state) { state.squad_members[0].actor.index = 1U << 30; },
      [](State& state) { state.squad_members[0] = state.squad_members[1]; },
  };
  for (const Damage& damage : damages) {
    const Result<LoadReport> report = load_damaged(damage);
    ASSERT_FALSE(report) << &damage - damages;
    EXPECT_THAT(report.error().message, HasSubstr("is out of range"));
  }
}

TEST_F(CombatState, WhatDoesNotFitThePackStartsAnew) {
  const Damage damages[] = {
      [](State& state) { state.projectiles[0].kind = 99; },
      [](State& state) { state.projectiles[0].strike = 2; },
      [](State& state) { state.impacts[0].projectile.named = 99; },
      [](State& state) { state.max_healths.clear(); },
      [](State& state) { state.max_healths[1] = -1; },
      [](State& state) { state.senses.pop_back(); },
      [](State& state) { state.senses[1].notice = 0; },
      [](State& state) { state.senses[1].view.range = infinity; },
      [](State& state) { state.cones.pop_back(); },
      [](State& state) { state.threats.pop_back(); },
      [](State& state) { state.threats[1].danger.x = infinity; },
      [](State& state) { state.dash_hits[0].slot = 1U << 30; },
      [](State& state) { state.order(2).look_at.x = infinity; },
      [](State& state) { state.spawns[0].kind = 99; },
      [](State& state) { state.spawns[0].squad = 2; },
      [](State& state) { state.spawn_values[0].offset = 2; },
      [](State& state) { ++state.pools[0].pending; },
      [](State& state) { state.overtaken_waves[0].spawner = 1; },
      [](State& state) { state.overtaken_waves.resize(9, Waves{.spawner = 0}); },
      [](State& state) { state.bookings.resize(1); },
      [](State& state) { state.squad_memory.pop_back(); },
      [](State& state) { state.named_squads[0] = 99; },
      [](State& state) { state.squads[2].named = 0; },
      [](State& state) { state.squads[0].named = none; },
  };
  for (const Damage& damage : damages)
    EXPECT_THAT(must(load_damaged(damage)).losses, testing::Contains(HasSubstr("all actions start anew")))
        << &damage - damages;
}

TEST(Saves, OneOfTheFirstVersionStillFitsASceneWhoseTextsHaveBecomeBuiltIn) {
  const Pack pack =
      pack_of("level: {size: [9, 9]}\nkinds: {a: {brain: [{emit: blocked}, {emit: hello, cooldown: 5}]}}");
  SaveSymbols then = symbols_of(Internals::data(pack));
  then.texts[word::blocked].clear();
  then.texts.insert(then.texts.begin() + word::room, "blocked");
  EXPECT_TRUE(add_missing_nodes(then, Internals::data(pack)));
  then.texts[word::room] = "another";
  EXPECT_FALSE(add_missing_nodes(then, Internals::data(pack)));
}

/// The parameter says whether an edit arrives by `reload`, or by a save.
class CombatMigration : public Skirmish, public testing::TestWithParam<bool> {
 protected:
  std::vector<std::string> edit(Edits edits) {
    edits.emplace_back("globals: {", "globals: {edited: true, ");
    const Pack pack = edited_skirmish(edits);
    const Bytes save = must(world.save());
    if (!GetParam()) world = must(World::create(pack));
    const LoadReport report = must(GetParam() ? world.reload(pack) : world.load(save));
    EXPECT_FALSE(report.exact);
    World other = must(World::create(pack));
    EXPECT_TRUE(must(other.load(must(world.save()))).exact);
    play_on(other, 10);
    play.log.clear();
    return report.losses;
  }

  void kill_imps() {
    for (const char* name : {"imp#1", "imp#2", "imp#3"}) must(world.set_health(play.id(name), 0));
    play.step();
  }
};

INSTANTIATE_TEST_SUITE_P(World, CombatMigration, testing::Bool(),
                         [](const auto& each) { return each.param ? "ByReload" : "BySave"; });

TEST_P(CombatMigration, KeepsAllWhenEverythingIsRenumbered) {
  const ActorInfo before = play.info("ogre");
  must(world.despawn(hero));
  EXPECT_THAT(edit({{"kinds:\n", "kinds:\n  ant: {brain: {emit: first}}\n"},
                    {"      bolt:", "      jab: {}\n      bolt:"},
                    {"squads: {", "squads: {zulu: {vars: {fear: 9}}, "},
                    {"rat: {vars: {", "rat: {vars: {age: 3, "},
                    {"actors:\n", "actors:\n  - {name: ant, kind: ant, at: [2, 70]}\n"},
                    {"spawners:\n", "spawners:\n  - {kind: ant, at: [2, 60], waves: [1]}\n"}}),
              ElementsAre());
  EXPECT_EQ(play.info("ogre").max_health, before.max_health);
  EXPECT_EQ(play.info("ogre").health, before.health);
  EXPECT_EQ(must(world.find_squad("alpha")), alpha);
  EXPECT_THAT(must(world.squad_members(alpha)), ElementsAre(ogre, play.id("goblin")));
  EXPECT_EQ(must(world.squad_var(alpha, "losses")).number, 4);
  EXPECT_EQ(must(world.squad_var(alpha, "motto")).text, "a text of the game's");
  EXPECT_EQ(must(world.squad_var(own_squad, "rally")).number, 5);
  EXPECT_EQ(must(world.squad_var(must(world.find_squad("zulu")), "fear")).number, 9);

  play.step();
  const auto shot = std::ranges::find(world.events(), EventType::shot, &Event::type);
  ASSERT_NE(shot, world.events().end());
  EXPECT_EQ(shot->arguments.size(), 4U);
  play.run(0.3);
  EXPECT_NEAR(play.at("goblin").y, 32, 0.2F);
  play.run(0.9);
  EXPECT_THAT(play.all("hit", "hero"), ElementsAre("hit arrow", "hit bolt"));
  EXPECT_EQ(must(world.squad_members(must(world.find_squad("bravo")))).size(), 400U);
  EXPECT_EQ(std::pair(play.number("rat#400", "rank"), play.number("rat#400", "age")), std::pair(7.0F, 3.0F));
  EXPECT_EQ(must(world.var(play.id("rat#400"), "cry")).text, "squeak");
  kill_imps();
  EXPECT_EQ(play.count("cleared pit"), 2);
  EXPECT_THAT(play.run(1).ticks("wave pit"), ElementsAre(121U));
}

TEST_P(CombatMigration, ListsWhatIsGone) {
  EXPECT_THAT(edit({{"bolt:", "spear:"},
                    {"losses: 0", "losses: none"},
                    {"bravo", "delta"},
                    {"cry", "call"},
                    {"pool: 400", "pool: 200"}}),
              ElementsAre("actors of the kind 'rat' were about to appear, and its pool has too little room now",
                          "actors of the kind 'rat' were about to appear, and their squad is gone",
                          "the squad 'bravo' is no longer in the scene, and goes on without a name",
                          "the squad variable 'losses' has another type, and starts anew",
                          "the strike 'bolt' of 'hero' is gone, and so are its projectiles",
                          "the variable 'cry' of 'rat' is gone"));
  EXPECT_EQ(world.projectiles().size(), 1U);
  EXPECT_EQ(play.run(0.2).count("spawned rat"), 200 - 128);
}

TEST_P(CombatMigration, DropsTheSpawnsOfAKindThatIsGone) {
  EXPECT_THAT(edit({{"rat", "mouse"}}),
              testing::Contains("actors of the kind 'rat' were about to appear, and the kind is gone"));
  EXPECT_EQ(play.run(0.2).count("spawned"), 0);
}

TEST_P(CombatMigration, AnActorFollowsAnEditOfItsSquad) {
  edit({{"[10, 22], squad: alpha", "[10, 22]"},
        {"at: [7, 10]", "at: [7, 10], squad: alpha"},
        {"name: pit,", "name: pit, squad: alpha,"}});
  EXPECT_THAT(must(world.squad_members(alpha)),
              ElementsAre(play.id("goblin"), play.id("boar"), play.id("imp#1"), play.id("imp#2"), play.id("imp#3")));
  EXPECT_EQ(must(world.squad_of(hero)), own_squad);
}

TEST_P(CombatMigration, ASquadGetsTheStartValueOfAVariableThatItGains) {
  edit({{"losses: 0", "losses: 0, rally: 8"}});
  EXPECT_EQ(must(world.squad_var(alpha, "rally")).number, 8);
}

TEST_P(CombatMigration, WorksHealthOutAgainButNeverRefillsIt) {
  const float health = play.info("ogre").health;
  must(world.set_global("level", 3));
  edit({{"100 * level + random(0, 50)", "200 * level"}});
  EXPECT_EQ(std::pair(play.info("ogre").health, play.info("ogre").max_health), std::pair(health, 600.0F));
  EXPECT_EQ(state().senses[ogre.index].view.range, 30);
  EXPECT_THAT(edit({{"100 * level + random(0, 50)", "10 * level"}}), ElementsAre(HasSubstr("had more health")));
  EXPECT_EQ(play.info("ogre").health, 30);
  edit({{"100 * level + random(0, 50)", "50"}, {"10 * level", "10"}});
  EXPECT_EQ(std::pair(play.info("ogre").health, play.info("ogre").max_health), std::pair(30.0F, 50.0F));
}

TEST_P(CombatMigration, EndsOvertakenWavesWhenNoneIsTimed) {
  EXPECT_THAT(edit({{", at: 0}", "}"}, {", at: 0.3}", "}"}, {", at: 2}", "}"}}),
              ElementsAre(HasSubstr("had overtaken ends")));
  must(world.set_health(play.id("imp#3"), 0));
  EXPECT_EQ(play.run(0.2).count("cleared pit"), 1);
}

TEST_P(CombatMigration, KeepsTimesAtAnotherTickRate) {
  const std::uint32_t tick = world.tick();
  edit({{"level: {size", "tick_rate: 30\nlevel: {size"}});
  const std::vector<std::uint32_t> waves = play.run(2).ticks("wave pit");
  ASSERT_EQ(waves.size(), 1U);
  EXPECT_NEAR(waves[0], tick + (121 - tick) / 2.0, 1);
  EXPECT_EQ(play.count("hit bolt"), 1);
}

TEST_P(CombatMigration, CountsTheActorsOfAnOlderSaveIntoTheirWave) {
  kill_imps();
  play.run(2);
  state().identities[play.id("imp#4").index].in_wave = 1;
  edit({});
  EXPECT_EQ(state().identities[play.id("imp#4").index].in_wave, 3U);
  EXPECT_EQ(state().waves[0].standing, 1U);
}

TEST_F(CombatState, SkulkTakesOverTheGamesProjectilesWhereStandInsRun) {
  World alone = must(World::create(world.pack(), {.stand_ins = true}));
  must(alone.load(must(world.save())));
  ASSERT_EQ(alone.projectiles().size(), 2U);
  EXPECT_FALSE(alone.projectiles()[1].by_host);
}

}  // namespace
}  // namespace skulk::test
