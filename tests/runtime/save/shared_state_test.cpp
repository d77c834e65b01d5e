// Globals, relations and the maps of sweeps, in saves and after an edit.
#include <functional>
#include <set>

#include "runtime/state/relations.hpp"
#include "support/world.hpp"

namespace skulk::test {
namespace {

const char* const vault = R"(level: {size: [30, 30]}
globals: {alarm: 0, password: none, chief: {type: actor}, beat: {type: points}, blame: {type: per_actor}}
kinds:
  thief: {team: players}
  guard:
    team: watch
    health: 100
    sight: {range: 8, notice: 2}
    vars: {grudge: {type: per_actor}}
    brain: {rules: [{if: got(hurt), then: {add: {"grudge[sender]": 3, "blame[sender]": 5}}}]}
teams: {watch: {hostile: [players]}, players: {hostile: [watch]}}
actors:
  - {name: anna, kind: guard, at: [5, 5]}
  - {name: robin, kind: thief, at: [9, 5]}
)";

using Replacements = std::vector<std::pair<std::string, std::string>>;

Pack edited_vault(const Replacements& edits) {
  std::string yaml = vault;
  for (const auto& [from, to] : edits) {
    EXPECT_THAT(yaml, HasSubstr(from));
    for (std::size_t at = yaml.find(from); at != std::string::npos; at = yaml.find(from, at + to.size()))
      yaml.replace(at, from.size(), to);
  }
  return pack_of(yaml);
}

/// The vault after a second, with one map of a sweep.
class Vault {
 protected:
  Vault() {
    must(world.set_global("alarm", 4));
    must(world.set_global("password", "swordfish"));
    must(world.set_global("chief", anna));
    must(world.set_global("beat", std::span<const Vec3>(beat)));
    must(world.damage(anna, 1, robin));
    play.run(1);
    state().sweep_maps.push_back({.team = team("watch"),
                                  .target = robin,
                                  .origin = {9, 5},
                                  .used_at = world.tick(),
                                  .speed = 2,
                                  .cell_count = 1});
    state().sweep_cells.resize(SweepMap::max_cells);
    state().sweep_cells[0] = {.at = {10, 5}, .metres = 1};
  }

  State& state() { return Internals::simulation(world).state; }
  std::uint32_t team(const char* name) const { return index_by_name(Internals::view(world).data.scene.teams, name); }
  float about_robin(Slot owner, const char* name) {
    return relation_value(state(), owner, Internals::view(world).setup.texts.find(name), robin);
  }

  Play play{vault, {}};
  World& world = play.world;
  ActorId anna = play.id("anna");
  ActorId robin = play.id("robin");
  std::vector<Vec3> beat{{1, 2}, {3, 4}};
};

class SharedState : public Vault, public testing::Test {
 protected:
  /// Loads a save of the state as `damage` leaves it.
  Result<LoadReport> load_damaged(const std::function<void(State&)>& damage) {
    const State sound = state();
    damage(state());
    const Bytes save = must(world.save());
    state() = sound;
    return must(World::create(world.pack())).load(save);
  }
};

TEST_F(SharedState, GoesOnExactlyFromASave) {
  World other = must(World::create(world.pack()));
  EXPECT_TRUE(must(other.load(must(world.save()))).exact);
  EXPECT_EQ(play_on(other, 120), play_on(world, 120));
}

TEST_F(SharedState, ADamagedDurableTableIsRefused) {
  const std::function<void(State&)> damages[] = {
      [](State& state) { state.relation_extents.pop_back(); },
      [](State& state) { state.relation_extents[1].begin = 1U << 30; },
      [](State& state) { state.relation_extents[1].count = 1U << 30; },
      [](State& state) {
        state.relation_extents[1] = {0, 0, static_cast<std::uint32_t>(state.relations.size())};
      },
      [](State& state) { state.sweep_cells.pop_back(); },
      [](State& state) { state.sweep_maps[0].cell_count = SweepMap::max_cells + 1; },
      [](State& state) { state.sweep_maps[0].origin.x = 1e9F; },
      [](State& state) { state.sweep_cells[0].at.y = 1e9F; },
  };
  for (const auto& damage : damages) {
    const Result<LoadReport> report = load_damaged(damage);
    ASSERT_FALSE(report) << &damage - damages;
    EXPECT_THAT(report.error().message, HasSubstr("is out of range"));
  }
}

TEST_F(SharedState, WhatDoesNotFitThePackStartsAnew) {
  const std::function<void(State&)> damages[] = {
      [](State& state) { state.globals.pop_back(); },
      [](State& state) { state.relation_extents.clear(); },
      [](State& state) { state.sweep_maps[0].team = 31; },
      [](State& state) { state.sweep_cells[0].bound_by = 2; },
      [](State& state) { state.sweepers = {{.slot = 2}}; },
      [](State& state) { state.sweepers = {{.slot = 1}, {.slot = 0}}; },
      [](State& state) { state.sweepers = {{.map = 1}}; },
      [](State& state) { state.sweepers = {{.map = 0, .cell = 1}}; },
      [](State& state) { state.sweepers = {{.cell = 0}}; },
  };
  for (const auto& damage : damages) {
    EXPECT_THAT(must(load_damaged(damage)).losses, ElementsAre(HasSubstr("all actions start anew")))
        << &damage - damages;
  }
}

TEST(Fingerprints, CoverGlobalsAndSenses) {
  const auto of = [](const Replacements& edits) { return Internals::data(edited_vault(edits)).fingerprint(); };
  const auto with = [&](const std::string& sight, const std::string& keys = "") {
    return of({{"{range: 8, notice: 2}", "{" + sight + "}\n    " + keys}});
  };
  const std::set<std::uint64_t> all{of({}),
                                    of({{"alarm: 0", "alarm: 1"}}),
                                    of({{"globals: {", "globals: {more: {type: per_actor}, "}}),
                                    of({{"vars: {", "vars: {more: {type: per_actor}, "}}),
                                    with("range: 8"),
                                    with("range: 8, fade: 1"),
                                    with("range: 8, gain: 0.5"),
                                    with("range: 8, gain: 0.25"),
                                    with("range: 8, notices: [dead]"),
                                    with("cones: [{range: 8, gain: 2}]"),
                                    with("cones: [{range: 8, gain: 3}]"),
                                    with("range: 8", "targeting: {lowest: it.health}"),
                                    with("range: 8", "targeting: {highest: it.health}")};
  EXPECT_EQ(all.size(), 13U);
  EXPECT_EQ(with("range: 8", "targeting: {lowest: it.health}"),
            with("range: 8", "\n    targeting:  {lowest: it.health}"));
}

/// The parameter says whether an edit arrives by `reload`, or by a save.
class SharedMigration : public Vault, public testing::TestWithParam<bool> {
 protected:
  std::vector<std::string> edit(const Replacements& edits) {
    const Pack pack = edited_vault(edits);
    const Bytes save = must(world.save());
    if (!GetParam()) world = must(World::create(pack));
    const LoadReport report = must(GetParam() ? world.reload(pack) : world.load(save));
    EXPECT_FALSE(report.exact);
    World other = must(World::create(pack));
    EXPECT_TRUE(must(other.load(must(world.save()))).exact);
    play_on(other, 30);
    return report.losses;
  }
};

INSTANTIATE_TEST_SUITE_P(World, SharedMigration, testing::Bool(),
                         [](const auto& each) { return each.param ? "ByReload" : "BySave"; });

TEST_P(SharedMigration, KeepsAllWhenEverythingIsRenumbered) {
  const float awareness = must(world.awareness(anna, robin));
  ASSERT_GT(awareness, 0);
  EXPECT_THAT(edit({{"globals: {", "globals: {motto: onward, debt: {type: per_actor}, "},
                    {"kinds:\n", "kinds:\n  ant: {team: ants, brain: {emit: first}}\n"},
                    {"teams: {", "teams: {ants: {}, "}}),
              ElementsAre());
  EXPECT_EQ(must(world.global("motto")).text, "onward");
  EXPECT_EQ(must(world.global("alarm")).number, 4);
  EXPECT_EQ(must(world.global("password")).text, "swordfish");
  EXPECT_EQ(must(world.global("chief")).actor, anna);
  EXPECT_THAT(must(world.global("beat")).points, testing::ElementsAreArray(beat));
  EXPECT_EQ(about_robin(anna.index, "grudge"), 3);
  EXPECT_EQ(about_robin(none, "blame"), 5);
  EXPECT_EQ(must(world.awareness(anna, robin)), awareness);
  ASSERT_EQ(state().sweep_maps.size(), 1U);
  EXPECT_EQ(state().sweep_maps[0].team, team("watch"));
  EXPECT_EQ(state().cells_of(0)[0].metres, 1);
}

TEST_P(SharedMigration, ListsWhatIsGoneOrHasAnotherType) {
  EXPECT_THAT(edit({{"alarm: 0", "alarm: {type: per_actor}"},
                    {"password: none", "password: 7"},
                    {"chief", "boss"},
                    {"blame", "guilt"},
                    {"grudge: {type: per_actor}", "grudge: 1"},
                    {"\"grudge[sender]\"", "grudge"}}),
              ElementsAre("the global 'alarm' has another type, and starts anew", "the global 'blame' is gone",
                          "the global 'chief' is gone", "the global 'password' has another type, and starts anew",
                          "the variable 'grudge' of 'guard' has another type, and starts anew"));
  EXPECT_EQ(must(world.global("password")).number, 7);
  EXPECT_EQ(about_robin(none, "guilt"), 0);
}

TEST_P(SharedMigration, DropsTheMapOfATeamThatIsGone) {
  edit({{"watch", "police"}});
  EXPECT_TRUE(state().sweep_maps.empty() && state().sweep_cells.empty());
}

TEST_P(SharedMigration, MakesRelationsOnlyWhereTheSceneHasThem) {
  edit({{", notice: 2", ""}, {"{type: per_actor}", "0"}, {"[sender]", ""}});
  EXPECT_TRUE(state().relation_extents.empty() && state().relations.empty());
  play.run(0.5);
  ASSERT_TRUE(play.info("anna").sees);
  edit({});
  EXPECT_EQ(state().relation_extents.size(), 3U);
  play.run(0.5, [&] { ASSERT_TRUE(play.info("anna").sees); });
}

TEST_P(SharedMigration, KeepsGlobalsInASceneThatPlacesNobody) {
  edit({{"actors:\n", ""}, {"  - {name", "# {name"}});
  EXPECT_EQ(must(world.global("alarm")).number, 4);
}

}  // namespace
}  // namespace skulk::test
