#include "author/scene/load.hpp"
#include "runtime/pack/internals.hpp"
#include "runtime/sim/simulation.hpp"
#include "tools/cli/json_lines.hpp"
#include "tools/cli/program.hpp"

namespace skulk::cli {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class RunCommands : public Program {
 protected:
  json summary(std::vector<std::string> words) const {
    words.emplace_back("--json");
    return json::parse(output(words));
  }

  std::vector<json> traced(const std::string& event) const {
    std::vector<json> lines = json_lines(read("trace.jsonl"));
    std::erase_if(lines, [&](const json& line) { return line["event"] != event; });
    return lines;
  }

  static constexpr std::string_view pasture = R"(skulk: 1
tick_rate: 30
level: {size: [20, 10]}
kinds:
  sheep:
    brain:
      machine:
        states:
          graze: {do: {wait: 0.5}, next: stroll}
          stroll: {do: {sequence: [{emit: baa}, {roam: {radius: 5}}]}, next: graze}
actors:
  - {name: 'Dolly "é"', kind: sheep, at: [3, 4]}
  - {kind: sheep, at: [15, 5]}
)";
  std::string scene_ = write("pasture.yaml", pasture);
};

TEST_F(RunCommands, RunsTheNearestWholeNumberOfTicks) {
  const json ran = summary({"run", scene_, "--seconds", "1.02"});
  EXPECT_EQ(ran["ticks"], 31);
  EXPECT_EQ(ran["actors"], 2);
  EXPECT_EQ(ran["hash"].get<std::string>().size(), 16U);
  EXPECT_EQ(ran["kinds"]["sheep"]["spawned"], 2);
  EXPECT_EQ(summary({"run", scene_, "--seconds", "0"})["ticks"], 0);
}

TEST_F(RunCommands, AnAnimationHasFifteenFramesASecond) {
  output({"run", scene_, "--seconds", "1", "--animation", path("sheep.png")});
  const std::string file = read("sheep.png");
  const auto number_at = [&](std::size_t at, std::size_t size) {
    std::uint32_t number = 0;
    for (const char byte : file.substr(at, size)) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
  };
  ASSERT_TRUE(file.starts_with("\x89PNG"));
  std::map<std::string, int> chunks;
  for (std::size_t at = 8; at < file.size(); at += 12 + number_at(at, 4)) {
    const std::string type = file.substr(at + 4, 4);
    ++chunks[type];
    EXPECT_TRUE(type != "acTL" || number_at(at + 8, 4) == 16);
    EXPECT_TRUE(type != "fcTL" || 15 * number_at(at + 28, 2) == number_at(at + 30, 2));
  }
  using testing::Pair;
  EXPECT_THAT(chunks, ElementsAre(Pair("IDAT", 1), Pair("IEND", 1), Pair("IHDR", 1), Pair("PLTE", 1), Pair("acTL", 1),
                                  Pair("fcTL", 16), Pair("fdAT", 15), Pair("tRNS", 1)));
  EXPECT_THAT(skulk({"run", scene_, "--seconds", "1", "--animation", path("a.gif")}).err, HasSubstr("end in .png"));
}

TEST_F(RunCommands, TheSeedMattersAndThreadsDoNot) {
  const json one = summary({"run", scene_, "--seconds", "3"});
  EXPECT_EQ(summary({"run", scene_, "--seconds", "3", "--seed", "1", "--threads", "3"}), one);
  EXPECT_NE(summary({"run", scene_, "--seconds", "3", "--seed", "2"})["hash"], one["hash"]);
}

TEST_F(RunCommands, TellsWhatHappened) {
  const std::string text = output({"run", scene_, "--seconds", "0.7"});
  EXPECT_THAT(text, HasSubstr("2  Dolly \"é\" goes from 'graze' to 'stroll'"));
  EXPECT_THAT(text, HasSubstr("sheep: 2 (stroll)"));
  EXPECT_THAT(text, testing::ContainsRegex("a tick took [0-9.]+ ms, and the worst [0-9.]+ ms, at [0-9.]+ s"));
}

TEST_F(RunCommands, TracesEventsAndPoses) {
  output({"run", scene_, "--seconds", "1", "--trace", path("trace.jsonl"), "--poses", "12"});
  const json spawned = traced("spawned").at(0);
  EXPECT_EQ(spawned["actor"], "Dolly \"é\"");
  EXPECT_EQ(spawned["kind"], "sheep");
  EXPECT_EQ(spawned["pos"], json::parse("[3,4]"));
  EXPECT_EQ(traced("state").at(0).at("from"), nullptr);
  EXPECT_EQ(traced("state").at(2).at("from"), "graze");
  EXPECT_EQ(traced("done").at(0).at("result"), "success");
  EXPECT_EQ(traced("emit").at(0).at("other"), nullptr);
  std::vector<double> times;
  for (const json& pose : traced("pose")) times.push_back(pose["time"]);
  EXPECT_THAT(times, ElementsAre(0.4, 0.4, 0.8, 0.8));
  EXPECT_GT(traced("pose").back()["speed"], 0);
}

TEST_F(RunCommands, APackRunsLikeItsSceneWhateverItsName) {
  output({"cook", scene_, "-o", path("cooked.yaml")});
  EXPECT_EQ(summary({"run", path("cooked.yaml"), "--seconds", "2", "--picture", path("pack.png")}),
            summary({"run", scene_, "--seconds", "2"}));
  EXPECT_THAT(read("pack.png"), testing::StartsWith("\x89PNG"));
}

TEST_F(RunCommands, CookReplacesValuesAsRunDoes) {
  output({"cook", scene_, "-o", path("slow.pack"), "--set", "tick_rate=20"});
  const json cooked = summary({"run", path("slow.pack"), "--seconds", "2"});
  EXPECT_EQ(cooked["ticks"], 40);
  EXPECT_EQ(cooked, summary({"run", scene_, "--seconds", "2", "--set", "tick_rate=20"}));
}

TEST_F(RunCommands, GoesOnFromASave) {
  output({"run", scene_, "--seconds", "1", "--seed", "7", "--save", path("world.save")});
  output({"run", scene_, "--seconds", "1", "--load", path("world.save"), "--save", path("world.save")});
  const json rest = summary({"run", scene_, "--seconds", "1", "--load", path("world.save")});
  EXPECT_EQ(rest["hash"], summary({"run", scene_, "--seconds", "3", "--seed", "7"})["hash"]);
  EXPECT_EQ(rest["ticks"], 90);
  EXPECT_EQ(rest["load"]["exact"], true);
}

TEST_F(RunCommands, ReportsWhatASaveLosesToAnEdit) {
  output({"run", scene_, "--seconds", "1", "--save", path("world.save")});
  const std::string edited = write("goats.yaml", "skulk: 1\nlevel: {size: [20, 10]}\nkinds: {goat: {}}\n");
  const Ran ran = skulk({"run", edited, "--seconds", "1", "--load", path("world.save")});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("sheep"));
}

TEST_F(RunCommands, AnUnwritableOutputStopsItBeforeItRuns) {
  write("trace.jsonl", "before");
  const Ran ran =
      skulk({"run", scene_, "--seconds", "1e7", "--trace", path("trace.jsonl"), "--save", path("no/such.save")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, HasSubstr("cannot write " + path("no/such.save")));
  EXPECT_EQ(read("trace.jsonl"), "before");
  EXPECT_THAT(files(), ElementsAre("pasture.yaml", "trace.jsonl"));
}

TEST_F(RunCommands, NeverWritesOverItsInput) {
  EXPECT_EQ(skulk({"run", scene_, "--seconds", "1", "--trace", path("./pasture.yaml")}).status, 2);
  EXPECT_EQ(skulk({"cook", scene_, "-o", scene_}).status, 2);
  EXPECT_EQ(skulk({"run", scene_, "--seconds", "1", "--trace", path("a"), "--save", path("a")}).status, 2);
  EXPECT_EQ(read("pasture.yaml"), pasture);
}

TEST_F(RunCommands, AMistakeLeavesStandardOutputEmpty) {
  const Ran ran = skulk({"run", write("bad.yaml", "skulk: 1\nlevle: {}\n"), "--seconds", "1", "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(ran.out, "");
  EXPECT_THAT(ran.err, HasSubstr("bad.yaml:2:1: error:"));
}

TEST_F(RunCommands, AReplayGivesTheSameTraceAndHash) {
  const json ran =
      summary({"run", scene_, "--seconds", "3", "--record", path("r"), "--trace", path("run"), "--poses", "5"});
  const json replayed = summary({"replay", path("r"), "--trace", path("replay"), "--poses", "5"});
  EXPECT_EQ(replayed["matches"], true);
  EXPECT_EQ(replayed["whole"], true);
  EXPECT_EQ(replayed["hash"], ran["hash"]);
  EXPECT_EQ(read("replay"), read("run"));
  EXPECT_THAT(skulk({"run", path("r"), "--seconds", "1"}).err, HasSubstr("skulk replay"));
}

TEST_F(RunCommands, AReplaySavesAnyMoment) {
  const json ran = summary({"run", scene_, "--seconds", "3", "--record", path("r")});
  EXPECT_EQ(summary({"replay", path("r"), "--at", "1", "--save", path("moment")})["ticks"], 30);
  EXPECT_EQ(summary({"run", scene_, "--seconds", "2", "--load", path("moment")})["hash"], ran["hash"]);
  const Ran late = skulk({"replay", path("r"), "--tick", "91"});
  EXPECT_EQ(late.status, 1);
  EXPECT_THAT(late.err, HasSubstr("ticks 0 to 90"));
}

TEST_F(RunCommands, NamesWhereAReplayFirstDiffers) {
  World world = *World::create(*scene::load_file(scene_).pack);
  ASSERT_TRUE(world.record(path("r")));
  for (int tick = 0; tick < 10; ++tick) {
    // A change behind the recorder's back, as a stray write in a game would be.
    if (tick == 9) Internals::simulation(world).state.body(world.find("sheep#1")->index).position.x += 0.5F;
    ASSERT_TRUE(world.step());
  }
  ASSERT_TRUE(world.stop_recording());
  const Ran ran = skulk({"replay", path("r"), "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("first differs at tick 10"), HasSubstr("sheep#1")));
  EXPECT_EQ(json::parse(ran.out)["divergence"]["actor"], "sheep#1");
}

TEST_F(RunCommands, SaysThatARecordingWasCutOff) {
  output({"run", scene_, "--seconds", "3", "--record", path("r")});
  const std::string whole = read("r");
  const Ran ran = skulk({"replay", write("cut", whole.substr(0, whole.size() - 3)), "--json"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.err, HasSubstr("cut off"));
  EXPECT_EQ(json::parse(ran.out)["whole"], false);
  EXPECT_THAT(skulk({"why", path("cut"), "--actor", "sheep#1"}).err, HasSubstr("cut off"));
}

}  // namespace
}  // namespace skulk::cli
