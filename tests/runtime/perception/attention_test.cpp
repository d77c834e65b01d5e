#include <set>

#include "support/play.hpp"

namespace skulk::test {
namespace {

/// A sentry at [1, 10], and forty hostile actors in plain view, each a metre further off than the last.
Play parade(const std::string& sentry, const std::string& marcher = "", const std::string& more = "") {
  std::string yaml = "level: {size: [60, 20]}\nkinds:\n  sentry: {" + sentry + "}\n  marcher: {team: players, " +
                     marcher + "}\nactors:\n  - {name: it, kind: sentry, at: [1, 10]}\n";
  for (int i = 1; i <= 40; ++i) yaml += "  - {kind: marcher, at: [" + std::to_string(2 + i) + ", 10]}\n";
  return Play(yaml + more);
}

/// Whom the sentry sees now.
std::set<std::string> in_sight(const Play& play) {
  std::set<std::string> seen;
  for (const std::string& what : play.all("", "it")) {
    if (what.starts_with("seen ")) {
      seen.insert(what.substr(5));
    } else if (what.starts_with("lost ")) {
      seen.erase(what.substr(5));
    }
  }
  return seen;
}

TEST(Attention, GoesToTheNearestTheTargetAndTheNamed) {
  Play play = parade("sight: {range: 60, attention: 3}", "", "  - {name: king, kind: marcher, at: [55, 10]}\n");
  EXPECT_THAT(in_sight(play.run(1)), testing::ElementsAre("king", "marcher#1", "marcher#2", "marcher#3", "marcher#4"));
  must(play.world.set_target(play.id("it"), play.id("marcher#30")));
  must(play.world.teleport(play.id("marcher#40"), {1, 11}));
  EXPECT_THAT(in_sight(play.run(1)),
              testing::ElementsAre("king", "marcher#1", "marcher#2", "marcher#30", "marcher#40"));
}

TEST(Attention, LeavesWatchedExact) {
  Play asking = parade("sight: 30.5", "brain: [{if: watched, emit: shy}, idle]");
  EXPECT_EQ(asking.run(1).count("emit shy"), 29);
  Play asked = parade("sight: 30.5");
  asked.run(1);
  EXPECT_TRUE(asked.info("marcher#29").watched);
  EXPECT_FALSE(asked.info("marcher#30").watched);
  EXPECT_EQ(in_sight(asked).size(), 9U);
}

TEST(Attention, LeavesASignalToAllThatAreSeenExact) {
  Play play = parade("sight: 30.5, brain: [{wait: 0.5}, {send: {signal: halt, to: seen}}, idle]",
                     "brain: {priority: [{if: got(halt), emit: halted}, idle]}");
  EXPECT_EQ(play.run(1).count("emit halted"), 29);
}

TEST(Attention, FindsOneInTheOpenBeyondManyThatAreHidden) {
  std::vector<std::string> rows(30, std::string(60, '.'));
  rows[3] = std::string(60, '#');
  Play play(grid_of(rows) + R"(
kinds: {sentry: {sight: 55}, marcher: {team: players}}
actors:
  - {name: it, kind: sentry, at: [2, 1.5]}
  - {kind: marcher, at: [50, 1.5]}
  - {kind: marcher, at: [5, 10], count: 100, scatter: 15}
)");
  EXPECT_THAT(in_sight(play.run(10)), testing::ElementsAre("marcher#1"));
}

}  // namespace
}  // namespace skulk::test
