// `why`, `playtest` and `heatmap`.
#include <nlohmann/json.hpp>

#include "tools/cli/program.hpp"

namespace skulk::cli {
namespace {

using testing::AllOf;
using testing::HasSubstr;

class Inspecting : public Program {
 protected:
  std::vector<std::string> playtest(std::vector<std::string> words) const {
    words.insert(words.begin(), {"playtest", scene, "-o", path("out")});
    return words;
  }

  const std::string scene = write("scene.yaml", R"(skulk: 1
level: {size: [12, 8]}
kinds:
  player: {team: players}
  guard:
    sight: {range: 20}
    brain:
      machine:
        states:
          calm: {do: idle, go: [{to: wary, if: sees}]}
          wary: {do: idle, go: [{to: calm, if: distance > 3}]}
          asleep: {do: idle}
actors:
  - {name: player, kind: player, at: [2, 2]}
  - {name: guard, kind: guard, at: [10, 6]}
tests:
  sleeps: {seconds: 1, expect: [{eventually: {state: asleep}, actor: guard}]}
)");
};

TEST_F(Inspecting, AFindingComesWithEvidenceThatWhyExplains) {
  const Ran ran = skulk(playtest({"--runs", "3", "--seconds", "5", "--json"}));
  EXPECT_EQ(ran.status, 1);
  const nlohmann::json findings = nlohmann::json::parse(ran.out)["findings"];
  ASSERT_EQ(findings.size(), 2U);
  EXPECT_EQ(findings[0]["kind"], "flapping");
  EXPECT_EQ(findings[1]["kind"], "never_reached");
  EXPECT_EQ(findings[1]["line"], 12);
  EXPECT_TRUE(read("out/1-flapping.png").starts_with("\x89PNG"));
  EXPECT_THAT(read("out/report.html"),
              AllOf(HasSubstr("data:image/png;base64,iVBORw0KGgo"), HasSubstr("time to be seen")));

  const std::string recording = findings[0]["recording"];
  EXPECT_EQ(nlohmann::json::parse(output({"replay", recording, "--json"}))["matches"], true);
  const nlohmann::json why = nlohmann::json::parse(output({"why", recording, "--actor", "guard", "--json"}));
  EXPECT_EQ(why["tick"], findings[0]["tick"]);
  EXPECT_EQ(why["remarks"][2]["topic"], "cause");
}

TEST_F(Inspecting, VariantsAreComparedAndShardsMerge) {
  const std::vector<std::string> compare{"--set", "kinds.guard.sight.range=2,20", "--set", "actors.player.at=[2,3]",
                                         "--json"};
  const auto with = [&](std::vector<std::string> words) {
    words.insert(words.end(), compare.begin(), compare.end());
    return skulk(playtest(words));
  };
  const Ran whole = with({"--runs", "5", "--seconds", "3"});
  const nlohmann::json variants = nlohmann::json::parse(whole.out)["variants"];
  ASSERT_EQ(variants.size(), 2U);
  EXPECT_EQ(variants[1]["variant"], "kinds.guard.sight.range=20");
  EXPECT_NE(variants[0]["balance"], variants[1]["balance"]);

  EXPECT_EQ(with({"--runs", "5", "--seconds", "3", "--shard", "2/2"}).status, 0);
  EXPECT_THAT(with({"--merge"}).err, HasSubstr("shard 1/2 is missing"));
  EXPECT_EQ(with({"--runs", "5", "--seconds", "3", "--shard", "1/2"}).status, 0);
  EXPECT_THAT(skulk(playtest({"--merge"})).err, HasSubstr("another scene, --set or build"));
  const Ran merged = with({"--merge"});
  EXPECT_EQ(merged.status, 1);
  EXPECT_EQ(merged.out, whole.out);
}

const std::string battle = R"(skulk: 1
level: {size: [24, 16]}
globals: {difficulty: 1}
kinds:
  player:
    team: players
    health: 500
    strikes: {bow: {damage: 5, range: 20, recover: 0.5, projectile: {speed: 40}}}
  imp:
    health: 20 * difficulty
    sight: 40
    strikes: {spit: {damage: 2 * difficulty, range: 40, recover: 0.5, projectile: {speed: 200}}}
    brain: {strike: spit}
  director:
    body: none
    brain:
      machine:
        states:
          open: {do: [{spawn: {kind: imp, at: [14, 8]}}, {heal: {who: player}}, {wait: 5}], next: ebb}
          ebb: {do: idle, go: [{to: flow}]}
          flow: {do: idle, go: [{to: ebb}]}
actors: [{name: player, kind: player, at: [4, 8]}, {name: director, kind: director}]
playtest: {bots: [charge, circle]}
)";

TEST_F(Inspecting, DifficultiesAreComparedAndAFightReplays) {
  const Ran ran = skulk({"playtest", write("battle.yaml", battle), "-o", path("out"), "--runs", "2", "--seconds", "10",
                         "--set", "globals.difficulty=1,3", "--json"});
  const nlohmann::json report = nlohmann::json::parse(ran.out);
  const auto mean_of = [&](int variant, const std::string& name) {
    for (const nlohmann::json& figure : report["variants"][variant]["balance"]) {
      if (figure["name"] == name) return figure["mean"].get<double>();
    }
    return 0.0;
  };
  EXPECT_NEAR(mean_of(0, "time to kill imp"), 1.5, 0.3);
  EXPECT_NEAR(mean_of(1, "time to kill imp"), 5.5, 0.3);
  EXPECT_GT(mean_of(1, "damage taken by player"), 6 * mean_of(0, "damage taken by player"));

  const nlohmann::json& finding = report["findings"][0];
  EXPECT_EQ(finding["actor"], "director");
  EXPECT_EQ(nlohmann::json::parse(output({"replay", finding["recording"], "--json"}))["matches"], true);
  EXPECT_THAT(output({"why", finding["recording"], "--actor", "director"}), HasSubstr("director is in state"));
}

TEST_F(Inspecting, EveryCommandCopesWithADirectorAndShots) {
  const std::string recording = path("battle.recording");
  EXPECT_THAT(
      output({"run", write("battle.yaml", battle), "--seconds", "3", "--record", recording, "--trace",
              path("battle.jsonl"), "--poses", "60", "--picture", path("battle.svg")}),
      AllOf(HasSubstr("imp#1 shoots 'spit' at player"), HasSubstr("'spit' meets player"), HasSubstr("director: 1")));
  EXPECT_THAT(read("battle.jsonl"), AllOf(HasSubstr(R"("event":"shot")"), HasSubstr(R"("event":"impact")"),
                                          testing::Not(HasSubstr(R"("event":"pose","actor":"director")"))));
  EXPECT_THAT(output({"replay", recording}), HasSubstr("Every hash matches"));
  EXPECT_THAT(output({"heatmap", recording, "--team", "enemies", "-o", path("heat")}),
              HasSubstr("3 s of the team 'enemies'"));
  EXPECT_THAT(skulk({"why", recording, "--actor", "directr"}).err, HasSubstr("did you mean 'director'"));
}

TEST_F(Inspecting, AFailedTestExplainsItselfAndKeepsItsRecording) {
  const Ran ran = skulk({"test", scene, "-o", path("failures")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("guard is not in state asleep: no transition leads there"));
  EXPECT_THAT(output({"why", path("failures/files-scene-sleeps.recording"), "--actor", "guard"}),
              HasSubstr("At 1 s, guard is in state"));
}

TEST_F(Inspecting, MistakesAreNamed) {
  const std::string recording = path("run.recording");
  output({"run", scene, "--seconds", "1", "--record", recording});
  const std::tuple<std::vector<std::string>, int, std::string> cases[] = {
      {{"why", recording, "--actor", "gard"}, 1, "did you mean 'guard'?"},
      {{"why", recording, "--actor", "guard", "--at", "2"}, 1, "it goes from 0 s to 1 s"},
      {{"why", recording, "--actor", "guard", "--not", "calm", "--sees", "player"}, 2, "either --not or --sees"},
      {{"why", scene, "--actor", "guard"}, 1, "recording"},
      {{"heatmap", recording, "--team", "heroes", "-o", path("out")}, 1, "no team 'heroes'"},
      {{"playtest", recording}, 1, "give the scene"},
      {{"playtest", scene, "-o", scene}, 1, "cannot make the folder"},
      {playtest({"--shard", "3/2"}), 2, "--shard takes I/N"},
      {playtest({"--shard", "1/"}), 2, "--shard takes I/N"},
      {playtest({"--shard", "1/99999999999"}), 2, "N up to 100000"},
      {playtest({"--merge", "--runs", "5"}), 2, "from the shards"},
      {playtest({"--merge"}), 1, "no shard to merge"},
      {playtest({"--set", "kinds.guard.sight.range=1,,2"}), 2, "empty value"},
      {playtest({"--set", "kinds.guard.sight.range=1,far"}), 1, "far"},
      {playtest({"--set", "playtest.script={damage: 1, actor: guard, refused: true}"}), 1, "the playtest's script"},
  };
  for (const auto& [words, status, message] : cases) {
    const Ran ran = skulk(words);
    EXPECT_EQ(ran.status, status) << message;
    EXPECT_THAT(ran.err, HasSubstr(message));
  }
}

}  // namespace
}  // namespace skulk::cli
