// What `why` says of brains that read the world, choose, and have graded sight.
#include "tools/why/asked.hpp"

namespace skulk::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string ward(const std::string& brain) {
  return R"(level: {size: [40, 20]}
globals: {alarm: 2, grudge: {type: per_actor}}
kinds:
  grunt: {health: 10, vars: {wounds: 0}}
  medic:
    vars: {patient: {type: actor}, spot: {type: point}, route: [[1, 1], [2, 2]], owed: {type: per_actor}}
    brain: )" +
         brain + R"(
actors:
  - {name: it, kind: medic, at: [10, 10]}
  - {name: ann, kind: grunt, at: [12, 10], vars: {wounds: 1}}
  - {name: bob, kind: grunt, at: [10, 17], vars: {wounds: 3}}
  - {name: cy, kind: grunt, at: [7, 10]}
)";
}

std::string refusal_of(const std::string& condition) {
  return Asked(ward("{priority: [{name: x, wait: 9, if: \"" + condition + "\"}, idle]}"), 0.5).why_not("x");
}

TEST(Readings, ExpressionsArePrintedAsTheyWereWritten) {
  for (const std::string condition :
       {"(ann.position - position).x > 9", "route[alarm - 1].y > 9", "-ann.wounds % 2 > 9", "(1 if sees else 2) > 9",
        "(1 if alarm > 1 else 2 if alarm > 0 else 3) > 9", "count(allies, 5) > 9", "owed[ann] + grudge[bob] > 9",
        "(ann if alarm > 1 else bob).wounds > 9", "length(rotate(velocity, 90) * 2) > 9", "patient != nobody"}) {
    EXPECT_THAT(refusal_of(condition), HasSubstr("`" + condition + "` did not hold"));
  }
}

TEST(Readings, ValuesAreGiven) {
  const std::pair<std::string, std::string> cases[] = {
      {"ann.health < bob.wounds + alarm", "(ann.health was 10, bob.wounds was 3, alarm was 2)"},
      {"owed[ann] > 0", "(owed[ann] was 0)"},
      {"(ann.wounds if alarm > 1 else bob.wounds) > 5", "(alarm was 2, ann.wounds was 1)"},
      {"count(allies, 20, it.wounds > 0) > 2", "(count(allies, 20, it.wounds > 0) was 2 for ann and bob)"},
      {"all(allies, 20, it.wounds > 0)", "did not hold (for cy)"},
      {"patient != nobody", "(patient was nobody)"},
  };
  for (const auto& [condition, values] : cases) EXPECT_THAT(refusal_of(condition), HasSubstr(values));
}

TEST(Readings, GlobalsAndEntriesAreListed) {
  EXPECT_THAT(Asked(ward(R"([{add: {"owed[bob]": 4, "grudge[ann]": 5}}, idle])"), 0.5).why(),
              AllOf(HasSubstr("owed[bob] = 4"), HasSubstr("The globals: alarm = 2, grudge[ann] = 5.")));
}

TEST(Choices, PickGivesTheWinnerTheRunnersUpAndWhoWasRuledOut) {
  const std::string scene =
      ward("[{pick: {into: patient, among: allies, within: 15, where: it.wounds > 0, highest: it.wounds * 2}}, idle]");
  const Asked asked(scene, 1);
  for (const std::string& answer : {asked.why(), asked.why_not("pick")}) {
    EXPECT_THAT(answer,
                AllOf(HasSubstr("pick chose bob, of 2 by `it.wounds * 2`"),
                      HasSubstr("cy was ruled out by `where`: `it.wounds > 0` did not hold (it.wounds was 0)")));
    EXPECT_LT(answer.find("bob scored 6 (it.wounds was 3)"), answer.find("ann scored 2 (it.wounds was 1)"));
  }
  EXPECT_EQ(asked.play.world.hash(), Play(scene).run(1).world.hash());
}

TEST(Choices, ARandomScoreIsTheOneThatWasDrawn) {
  for (const std::string key : {"highest", "lowest"}) {
    const std::string answer =
        Asked(ward("[{pick: {into: patient, among: allies, " + key + ": random()}}, idle]"), 1).why();
    std::vector<float> scores;
    for (std::size_t at = answer.find("scored "); at != std::string::npos; at = answer.find("scored ", at + 1))
      scores.push_back(std::stof(answer.substr(at + 7)) * (key == "lowest" ? 1.0F : -1.0F));
    ASSERT_GE(scores.size(), 3U) << answer;
    EXPECT_TRUE(std::ranges::is_sorted(scores) && scores.front() < scores.back()) << answer;
  }
}

TEST(Choices, PickSaysWhenItFoundNobody) {
  const auto why = [](const std::string& keys) {
    return Asked(ward("{fallback: [{pick: {into: patient, among: allies, " + keys + "}}, idle]}"), 1).why();
  };
  EXPECT_THAT(why("within: 1"), HasSubstr("pick had nothing to choose from"));
  EXPECT_THAT(why("within: 9, where: it.wounds > 5"),
              AllOf(HasSubstr("pick chose none"), HasSubstr("bob was ruled out")));
  EXPECT_THAT(why("within: 9"), AllOf(HasSubstr("pick chose ann"), HasSubstr("cy was 3 m away")));
}

TEST(Choices, FindGivesItsBestPoints) {
  const std::string scene = ward("[{find: {into: spot, within: 6, where: it.y > 10, score: it.x}}, idle]");
  const Asked asked(scene, 1);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("find chose ["), HasSubstr("by `it.x`"), HasSubstr("more did no better"),
                                 HasSubstr("`it.y > 10` did not hold (it.y was "), HasSubstr("`where` ruled out ")));
  EXPECT_EQ(asked.play.world.hash(), Play(scene).run(1).world.hash());
}

TEST(Choices, TargetingGivesEachScore) {
  const Asked asked(R"(level: {size: [30, 20]}
kinds:
  hero: {team: players, vars: {rank: 0}}
  boss: {sight: 30, targeting: {where: it.rank > 0, highest: it.rank}, brain: idle}
actors:
  - {name: it, kind: boss, at: [15, 10]}
  - {name: page, kind: hero, at: [16, 10]}
  - {name: tank, kind: hero, at: [18, 10], vars: {rank: 1}}
  - {name: mage, kind: hero, at: [3, 10], vars: {rank: 5}}
)",
                    1);
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("Its `targeting` gives it mage, by the highest `it.rank`"),
                                 HasSubstr("mage scored 5"), HasSubstr("tank scored 1"),
                                 HasSubstr("page was ruled out by `where`"), Not(HasSubstr("keeps its target"))));
}

TEST(Choices, APauseOfAPatrolIsPartOfTheChain) {
  Asked asked(ward("{patrol: {points: [[14, 5], [20, 5]], at_each: {name: rest, wait: 30}}}"), 0.3);
  EXPECT_THAT(asked.why_not("rest"), HasSubstr("it runs only when patrol has come to a point"));
  asked.run(8);
  EXPECT_THAT(asked.why(), HasSubstr("wait 'rest', since"));
}

std::string gallery(const std::string& thief) {
  return R"(level: {size: [40, 30]}
kinds:
  thief: {team: players, vars: {light: 0.5}}
  guard:
    health: {max: 10, linger: 100}
    vars: {light: 1}
    sight: {cones: [{range: 5, fov: 160, gain: 2}, {range: 16, fov: 40}], notice: 2, gain: it.light * 1, notices: [dead]}
    brain: idle
actors:
  - {name: it, kind: guard, at: [10, 15]}
  - {name: ahead, kind: guard, at: [13, 13]}
  - {name: behind, kind: guard, at: [7, 15]}
  - {name: player, kind: thief, )" +
         thief + "}\n";
}

TEST(GradedSight, SaysHowLongUntilItIsSeen) {
  Asked asked(gallery("at: [22, 15]"), 2);
  EXPECT_THAT(asked.sight_of("player"),
              AllOf(HasSubstr("but awareness is only 0."), HasSubstr("at 0.25 a second, it is full in "),
                    HasSubstr("Its cone of 5 m and 160 degrees, with gain 2, is too short."),
                    HasSubstr("Its cone of 16 m and 40 degrees, with gain 1, counts."),
                    HasSubstr("Its `gain` `it.light * 1` is 0.5 (it.light was 0.5).")));
  EXPECT_THAT(asked.why(), HasSubstr("Its awareness of player is 0."));
  const std::string answer = asked.sight().answer;
  const double seconds = std::stod(answer.substr(answer.find("full in ") + 8));
  asked.run(seconds - 0.3);
  EXPECT_THAT(asked.sight().answer, HasSubstr("does not see"));
  asked.run(0.6);
  EXPECT_THAT(asked.sight().answer, HasSubstr("it sees player"));
}

TEST(GradedSight, NamesTheConeOrGainThatPreventsIt) {
  EXPECT_THAT(Asked(gallery("at: [16, 23]"), 1).sight().answer,
              HasSubstr("outside its cones, 53 degrees to the side where it sees 20 either way at 10 m"));
  EXPECT_THAT(Asked(gallery("at: [22, 15], vars: {light: 0}"), 1).sight().answer, HasSubstr("the gain is 0"));
}

TEST(GradedSight, AccountsForWhatItNotices) {
  Asked asked(gallery("at: [39, 29]"), 1);
  EXPECT_THAT(asked.sight_of("ahead"), HasSubstr("only for hostile actors and those of `notices` (dead)"));
  for (const char* name : {"ahead", "behind"}) must(asked.play.world.damage(asked.play.id(name), 10));
  asked.run(3);
  EXPECT_THAT(asked.sight_of("ahead"), HasSubstr("it has noticed ahead"));
  EXPECT_THAT(asked.sight_of("behind"), HasSubstr("it does not notice behind: outside its cones"));
  EXPECT_THAT(asked.why(), AllOf(HasSubstr("It has noticed ahead."), HasSubstr("it noticed ahead.")));
}

}  // namespace
}  // namespace skulk::test
