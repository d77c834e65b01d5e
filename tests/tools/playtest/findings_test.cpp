// For every kind of finding, a scene with that fault planted is caught, and its mended twin is clean.
#include <algorithm>
#include <sstream>

#include "tools/playtest/support.hpp"

namespace skulk::test {
namespace {

using tools::FindingKind;

struct Twins {
  std::string name;
  FindingKind kind;
  std::string scene;  ///< `@` stands for the fault or its mend.
  std::string fault;
  std::string mend;
  std::string message;
  std::string line;  ///< Part of the line that the finding must point at.

  friend std::ostream& operator<<(std::ostream& out, const Twins& twins) { return out << twins.name; }
};

const std::string open_field = "level: {size: [14, 12]}\n";
const std::string two_rooms =
    grid_of({"...........", ".....#.....", ".....#.....", ".....#.....", ".....#.....", "..........."});

/// A player at [2.5, 2.5], and enemies of the kind `guard`.
std::string cast(
    const std::string& guard,
    const std::string& rest = "actors: [{name: player, kind: player, at: [2.5, 2.5]}, {kind: guard, at: [8.5, 2.5]}]") {
  return "kinds:\n  player: {team: players}\n  guard:\n    " + guard + "\n" + rest + "\n";
}

std::string waves(const std::string& spawner) {
  return "actors: [{name: player, kind: player, at: [2.5, 2.5]}]\nspawners:\n  - {name: nest, kind: guard, at: [8.5, "
         "2.5], " +
         spawner + "}";
}

const Twins planted[] = {
    {"dead_after_one_branch_ends", FindingKind::dead_brain,
     open_field + cast("brain: {parallel: [{rules: [{then: {cue: hum}}]}, {do: [{roam: 2}, {wait: 0.5}]@}]}"), "",
     ", repeat: forever", "guard#1 will never act again", "parallel"},
    {"wave_of_mixed_kinds_with_an_immortal", FindingKind::endless_wave,
     open_field +
         cast("health: 5\n  statue: {}", waves("waves: [{kinds: {guard: 1, statue: 1}}, {kinds: {guard: 1}@}]")),
     "", ", at: 10", "wave 1 of nest can never end: statue#1 has no `health`", "nest"},
    {"overtaken_wave_holds_up_the_next_round", FindingKind::endless_wave,
     open_field +
         cast("health: 5\n  statue: {}", waves("loop: @, waves: [{kinds: {statue: 1}}, {kinds: {guard: 1}, at: 0.5}]")),
     "true", "false", "wave 1 of nest can never end: statue#1", "nest"},
    {"plan_is_never_found", FindingKind::keeps_failing, open_field + cast(R"(vars: {fed: false, armed: false}
    brain:
      - set: {fed: false}
      - plan: {goal: fed, steps: [{if: time > @, do: {wait: 1}, gives: {fed: true}}]})"),
     "99", "5", "finds no plan at plan, and none was found in any run", "plan"},
    {"plan_meets_its_limit", FindingKind::keeps_failing, open_field + cast(R"(vars: {a: 0, b: 0, c: 0}
    brain:
      - fallback:
          - plan:
              goal: a + b + c == 3 and a * b * c == @
              steps:
                - {do: {wait: 1}, gives: {a: a + 1}}
                - {do: {wait: 1}, gives: {b: b + 1}}
                - {do: {wait: 1}, gives: {c: c + 1}}
      - idle)"),
     "2", "1", "as its search meets the limit", "plan"},
    {"step_is_never_planned", FindingKind::never_reached, open_field + cast(R"(vars: {fed: false}
    brain:
      - set: {fed: false}
      - plan:
          goal: fed
          steps:
            - {name: hunt, do: {wait: 1}, gives: {fed: true}, cost: 5}
            - {name: beg, do: {wait: 1}, gives: {fed: true}, cost: @})"),
     "9", "20 - time", "no guard ever reached wait 'beg'", "beg"},
    {"safe_from_all_that_is_spawned", FindingKind::safe_spot,
     grid_of({".....#.....", ".....#.....", ".....#.....", ".....#....."}) +
         cast("{brain: [{wait: 1}, {target: player}, {chase: {stop_at: 1}}]}\n"
              "  director: {body: none, brain: [{spawn: {kind: guard, at: [@, 1]}}, idle]}",
              "actors: [{name: player, kind: player, at: [2.5, 2.5]}, {kind: director}]"),
     "9", "4", "no enemy can get at a player", "name: player"},
    {"stuck_at_a_wall", FindingKind::stuck,
     two_rooms +
         cast("brain: [{@: post}, idle]",
              "actors: [{name: post, kind: guard, at: [2.5, 2.5], brain: idle}, {kind: guard, at: [8.5, 2.5]}]"),
     "beeline", "chase", "guard#1 is stuck in beeline", "beeline"},
    {"stuck_and_always_starting_anew", FindingKind::stuck,
     two_rooms +
         cast("brain: [{fallback: [{@: post, timeout: 3}], repeat: forever}]",
              "actors: [{name: post, kind: guard, at: [2.5, 2.5], brain: idle}, {kind: guard, at: [8.5, 2.5]}]"),
     "beeline", "chase", "it has got nowhere in 8 s", "beeline"},
    {"flapping_states", FindingKind::flapping, open_field + cast(R"(sight: {range: 6}
    brain:
      machine:
        states:
          calm: {do: idle, go: [{to: wary, if: sees}]}
          wary: {do: idle, go: [{to: calm, if: @}]})"),
     "distance > 3", "not knows", "flaps between state calm and state wary", "machine"},
    {"flapping_branches", FindingKind::flapping, open_field + cast(R"(vars: {heat: 0}
    brain:
      priority:
        - {name: cool, while: heat > 0, do: [{wait: @}, {set: {heat: 0}}, idle]}
        - {name: work, do: [{wait: 0}, {set: {heat: 1}}, idle]})"),
     "0", "2", "flaps between sequence 'cool' and sequence 'work'", "priority"},
    {"jitter_of_position", FindingKind::jitter,
     open_field + cast("brain: {patrol: {points: [[8.5, 2.5], [8.5, @]], look: fixed}}"), "2.9", "9",
     "it moved to and fro", "patrol"},
    {"jitter_of_facing", FindingKind::jitter, open_field + cast("brain: [{face: [12, 1]}, {face: [12, 4]}, {wait: @}]"),
     "0", "2", "it turned to and fro", "face"},
    {"ghost_out_of_level", FindingKind::out_of_level,
     open_field + cast("body: {ghost: true}\n    brain: [{move_to: [@, 5]}, idle]"), "30", "12",
     "is outside the level in move_to", "move_to"},
    {"put_out_of_level", FindingKind::out_of_level,
     open_field + cast("brain: idle") + "playtest: {script: [{time: 1, teleport: [@, 5], actor: guard}]}\n", "30", "12",
     "was brought back", "idle"},
    {"failing_with_nothing_else_to_do", FindingKind::keeps_failing,
     grid_of({".....@.....", ".....#.....", ".....#.....", ".....#....."}) +
         cast("brain: [{move_to: [1, 1]}, idle]", "actors: [{kind: guard, at: [8.5, 2.5]}]"),
     "#", ".", "keeps failing at move_to, as `unreachable`", "move_to"},
    {"failing_under_a_fallback", FindingKind::keeps_failing,
     grid_of({".....@.....", ".....#.....", ".....#.....", ".....#....."}) +
         cast("brain: {parallel: [{wait: 2}, [{wait: 1}, {move_to: [1, 1]}]]}",
              "actors: [{kind: guard, at: [8.5, 2.5]}]"),
     "#", ".", "it never worked in any run", "move_to"},
    {"wave_of_immortals", FindingKind::endless_wave, open_field + cast("brain: idle\n    @", waves("waves: [1, 1]")),
     "rate: 10", "health: 5", "wave 1 of nest can never end: guard#1 has no `health`", "nest"},
    {"wave_larger_than_its_pool", FindingKind::endless_wave, open_field + cast("pool: @", waves("waves: [3]")), "2",
     "3", "the `pool` of guard is full", "nest"},
    {"wave_shut_in", FindingKind::endless_wave,
     grid_of({".....@.....", ".....#.....", ".....#.....", ".....#....."}) + cast("health: 5", waves("waves: [1]")),
     "#", ".", "guard#1 is shut in", "nest"},
    {"starved", FindingKind::starved,
     open_field + cast("brain: {@, at_most: 1}", "actors: [{kind: guard, at: [8, 6], count: 20, scatter: 5}]"),
     "do: idle", "wait: 2", "never gets its turn at idle", "at_most"},
    {"rule_always", FindingKind::rule,
     open_field + cast("body: {speed: @}\n    brain: {roam: {radius: 9}}") +
         "playtest:\n  rules:\n    - {always: speed < 4, actor: guard}\n",
     "6", "3", "{always: speed < 4, actor: guard} is broken: it did not hold for guard#1", "always"},
    {"rule_never", FindingKind::rule,
     open_field + cast("sight: {range: @}\n    brain: idle") +
         "playtest:\n  rules:\n    - never: {seen: player, if: distance > 4}\n",
     "9", "3", "guard#1 had {seen: player}", "never"},
    {"state_never_reached", FindingKind::never_reached, open_field + cast(R"(sight: {range: 6}
    brain:
      machine:
        states:
          calm: {do: idle, go: [{to: wary, if: sees and distance @ 7}]}
          wary: {do: [{cue: growl}, idle]})"),
     ">", "<", "no guard ever reached state wary", "wary: {do"},
    {"spawner_never_reached", FindingKind::never_reached,
     open_field + cast("health: 5", waves("waves: [1], trigger_radius: @")), "0.001", "8", "nest never began a wave",
     "nest"},
    {"safe_spot", FindingKind::safe_spot,
     grid_of({".....#.....", ".....#.....", "...........", ".....#.....", ".....#....."}) +
         cast("body: {radius: @}\n    sight: {range: 20}\n    brain: [{wait: 10}, {chase: {stop_at: 3}}]"),
     "0.7", "0.4", "no enemy can get at a player in about", "name: player"},
    {"blocked_doorway", FindingKind::blocked,
     grid_of({"....#......", "....@......", "...........", "....@......", "....#......"}) +
         cast("brain: {patrol: [[1.5, 1.5], [8.5, 1.5]]}") + "playtest: {bots: doorway}\n",
     "#", ".", "guard#1 cannot get past player in patrol", "patrol"},
};

class Planted : public testing::TestWithParam<Twins> {
 protected:
  static std::string scene_with(const std::string& text) {
    std::string scene = GetParam().scene;
    for (std::size_t at = scene.find('@'); at != std::string::npos; at = scene.find('@')) scene.replace(at, 1, text);
    return scene;
  }
};

TEST_P(Planted, TheFaultIsCaught) {
  const std::string scene = scene_with(GetParam().fault);
  const tools::PlaytestReport report = report_on(scene);
  const auto found = std::find_if(report.findings.begin(), report.findings.end(), [](const tools::Finding& finding) {
    return finding.kind == GetParam().kind && finding.message.find(GetParam().message) != std::string::npos;
  });
  ASSERT_NE(found, report.findings.end()) << testing::PrintToString(complaints(report));
  EXPECT_TRUE(!found->is_error() || report.errors() > 0);

  std::istringstream lines(scene);
  std::string line;
  for (std::uint32_t number = 2; number <= found->source.line; ++number) std::getline(lines, line);
  EXPECT_THAT(line, testing::HasSubstr(GetParam().line));
}

TEST_P(Planted, TheMendedTwinIsClean) {
  EXPECT_THAT(complaints(report_on(scene_with(GetParam().mend))), testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Findings, Planted, testing::ValuesIn(planted),
                         [](const auto& twins) { return twins.param.name; });

TEST(Findings, EveryKindIsPlanted) {
  for (int kind = 0; kind <= static_cast<int>(FindingKind::blocked); ++kind) {
    EXPECT_TRUE(std::any_of(std::begin(planted), std::end(planted), [&](const Twins& twins) {
      return static_cast<int>(twins.kind) == kind;
    })) << tools::finding_name(static_cast<FindingKind>(kind));
  }
}

TEST(Findings, QuickWorkIsNoFlapping) {
  EXPECT_THAT(complaints(report_on(open_field + cast(R"(brain:
      machine:
        states:
          aim: {do: {wait: 0.1}, next: fire}
          fire: {do: {emit: shot}, next: aim})"),
                                   1)),
              testing::IsEmpty());
}

TEST(Findings, AskingForATargetByFailingIsNoFault) {
  EXPECT_THAT(complaints(report_on(open_field + cast("sight: {range: 3}\n    brain: {fallback: [chase, {wait: 1}]}",
                                                     "actors: [{kind: guard, at: [8, 2]}]"),
                                   1)),
              testing::IsEmpty());
}

TEST(Playtest, AHordeThatWaitsItsTurnIsClean) {
  const std::string zombie =
      "{sight: 30, strikes: {jab: {windup: 0.3, recover: 0.5}}, brain: [{chase: {stop_at: 1.2}}, {strike: jab}]}";
  const std::string actors = "actors: [{kind: player, at: [7, 6]}, {kind: guard, at: [3, 3], count: 12, scatter: 5}]";
  EXPECT_THAT(complaints(report_on(open_field + cast(zombie, actors), 14)), testing::IsEmpty());
}

TEST(Playtest, ReportsALongWaitForAPath) {
  // Only a search of half the level shows that the lava cuts the goal off, and all of them ask at once.
  std::vector<std::string> rows(150, std::string(400, '.'));
  for (int y = 12; y < 149; y += 2) {
    for (int x = 2 + y % 4 / 2; x < 399; x += 3) rows[y][x] = '#';
  }
  const std::string actors =
      "actors: [{kind: player, at: [0.5, 0.5]}, {kind: guard, at: [197, 3], count: 80, scatter: 4}]";
  const std::string yaml =
      grid_of(rows) + "  areas: {lava: {box: [[200, -1], [203, 151]]}}\n" +
      cast("{costs: {lava: never}, brain: [{fallback: [{move_to: [399.5, 0.5]}, idle]}, idle]}", actors);
  EXPECT_THAT(complaints(report_on(yaml, 1, 6)),
              testing::Contains(testing::AllOf(testing::StartsWith("path_wait: "), testing::HasSubstr("a long one"))));
}

}  // namespace
}  // namespace skulk::test
