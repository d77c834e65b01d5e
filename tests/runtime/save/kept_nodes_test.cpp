// What nodes remember between their runs meets an edited scene.
#include "support/world.hpp"

namespace skulk::test {
namespace {

const char* const belfry = R"(level: {size: [30, 30]}
kinds:
  ringer:
    vars: {keen: true}
    brain:
      priority:
        - {emit: toll, cooldown: 600}
        - {if: keen, cooldown: 5, do: [{emit: chime}, {wait: 0.1}]}
        - idle
  singer:
    brain: [{alternate: [{emit: do}, {emit: re}, {emit: mi}]}, {wait: 0.7}]
  diner:
    brain: {priority: [{while: true, at_most: 1, do: [{emit: eats}, {wait: 0.8}]}, idle]}
actors:
  - {name: ringer, kind: ringer, at: [5, 5]}
  - {name: singer, kind: singer, at: [9, 5]}
  - {kind: diner, at: [20, 20], count: 3, scatter: 3}
)";

/// The belfry after a second of play. The parameter says whether an edit arrives by `reload`, or by a save.
class KeptNodes : public testing::TestWithParam<bool> {
 protected:
  KeptNodes() { play.run(1); }

  LoadReport edit(const std::vector<std::pair<std::string, std::string>>& edits) {
    std::string yaml = belfry;
    for (const auto& [from, to] : edits) yaml.replace(yaml.find(from), from.size(), to);
    const Pack pack = pack_of(yaml);
    if (GetParam()) return must(play.world.reload(pack));
    const Bytes save = must(play.world.save());
    play.world = must(World::create(pack));
    return must(play.world.load(save));
  }

  Play play{belfry, {}};
  const std::string toll = "        - {emit: toll, cooldown: 600}\n";
};

INSTANTIATE_TEST_SUITE_P(World, KeptNodes, testing::Bool(),
                         [](const auto& each) { return each.param ? "ByReload" : "BySave"; });

TEST_P(KeptNodes, CommentsAndLayoutAreNoEdit) {
  const LoadReport report = edit({{"kinds:\n", "# Who is here.\n\nkinds:  # All of them.\n"},
                                  {"{emit: toll, cooldown: 600}", "cooldown: 600.0\n          emit: 'toll'"},
                                  {"at_most: 1", "  at_most:   1"}});
  EXPECT_TRUE(report.exact);
  EXPECT_EQ(play.run(7).world.hash(), Play(belfry, {}).run(8).world.hash());
}

TEST_P(KeptNodes, CooldownsGoOnWhereverTheirNodesHaveMoved) {
  const LoadReport report =
      edit({{toll, "        - {emit: new, cooldown: 600}\n"}, {"        - idle\n", toll + "        - idle\n"}});
  EXPECT_FALSE(report.exact);
  EXPECT_THAT(report.losses, ElementsAre());
  play.run(6);
  EXPECT_EQ(play.count("emit new"), 1);
  EXPECT_EQ(play.count("emit toll"), 1);
  EXPECT_EQ(play.ticks("emit chime"), Play(belfry, {}).run(7).ticks("emit chime"));
}

TEST_P(KeptNodes, ACooldownGoesOnInANodeThatWasItselfEdited) {
  EXPECT_THAT(edit({{"{emit: toll, cooldown: 600}", "{if: keen, emit: toll, cooldown: 700}"},
                    {"{wait: 0.1}]", "{wait: 0.3}, {cue: bow}]"}})
                  .losses,
              ElementsAre());
  play.run(3);
  EXPECT_EQ(play.count("emit toll"), 1);
  EXPECT_EQ(play.count("emit chime"), 1);
}

TEST_P(KeptNodes, ACooldownIsCutToItsNewLength) {
  edit({{"cooldown: 600", "if: keen, cooldown: 2"}});
  EXPECT_THAT(play.run(3).ticks("emit toll"), ElementsAre(1, 180));
}

TEST_P(KeptNodes, ACooldownKeepsItsSecondsAtAnotherTickRate) {
  const std::uint32_t left = Play(belfry, {}).run(7).ticks("emit chime").at(1) - 60;
  edit({{"kinds:", "tick_rate: 120\nkinds:"}});
  EXPECT_EQ(play.run(6).ticks("emit chime").at(1), 60 + 2 * left);
}

TEST_P(KeptNodes, AnAlternateGoesOnAfterTheChildThatItLastTook) {
  ASSERT_THAT(play.all("emit", "singer"), ElementsAre("emit do", "emit re"));
  EXPECT_THAT(edit({{"[{emit: do}", "[{emit: ti}, {emit: do}"}}).losses, ElementsAre());
  EXPECT_THAT(play.run(1).all("emit", "singer"), ElementsAre("emit do", "emit re", "emit mi", "emit ti"));
}

TEST_P(KeptNodes, ATurnStaysWithItsHolderAndThenGoesToTheOneWhoHasHadNone) {
  ASSERT_EQ(play.count("emit eats", "diner#1"), 1);
  ASSERT_EQ(play.count("emit eats", "diner#2"), 1);
  EXPECT_THAT(edit({{"keen: true", "keen: false"}}).losses, ElementsAre());
  play.log.clear();
  play.run(1.2);
  EXPECT_EQ(play.count("emit eats"), 2);
  EXPECT_LT(play.ticks("emit eats", "diner#2").at(0), play.ticks("emit eats", "diner#3").at(0));
}

TEST_P(KeptNodes, EachThatIsGoneIsListed) {
  EXPECT_THAT(
      edit({{"emit: toll", "cue: peal"}, {"alternate", "random"}, {"at_most: 1, ", ""}}).losses,
      ElementsAre("the `alternate` of 'emit do' in 'singer' is gone", "the cooldown of 'emit toll' in 'ringer' is gone",
                  "the turn at 'emit eats' in 'diner' is gone"));
  EXPECT_EQ(play.run(1).count("cue peal"), 1);
}

TEST(KeptNodesByName, ANamedNodeIsFoundWhateverItNowDoes) {
  Play play(duel("{priority: [{name: ultimate, emit: fire, cooldown: 600}, idle]}"));
  const Pack edited =
      pack_of(duel("{priority: [{emit: fire, cooldown: 600}, {name: ultimate, cue: ice, cooldown: 600}, idle]}"));
  EXPECT_THAT(must(play.run(1).world.reload(edited)).losses, ElementsAre());
  EXPECT_EQ(play.run(1).count("emit fire"), 2);
  EXPECT_EQ(play.count("cue ice"), 0);
}

TEST(KeptNodesOfActions, APatrolGoesOnToItsNextPointOrIsListed) {
  const std::string points = "points: [[22, 20], [22, 35]]";
  Play play(duel("{patrol: {" + points + "}}"));
  const float reached = play.run(3).at("it").y;
  ASSERT_GT(reached, 23);
  EXPECT_THAT(must(play.world.reload(pack_of(duel("{patrol: {speed: 2, " + points + "}}")))).losses, ElementsAre());
  EXPECT_GT(play.run(1).at("it").y, reached + 1);
  EXPECT_THAT(must(play.world.reload(pack_of(duel("idle")))).losses,
              ElementsAre("the progress of 'patrol' in 'enemy' is gone"));
}

TEST(PackIdentity, KnowsWhetherTwoNodesShareTheirTurns) {
  const std::string start = "level: {size: [9, 9]}\nkinds:\n  a: {brain: &turn {at_most: 1, wait: 1}}\n";
  World world = must(World::create(pack_of(start + "  b: {brain: *turn}")));
  EXPECT_TRUE(must(world.reload(pack_of("# A comment.\n" + start + "  b: {brain: *turn}"))).exact);
  EXPECT_FALSE(must(world.reload(pack_of(start + "  b: {brain: {at_most: 1, wait: 1}}"))).exact);
}

}  // namespace
}  // namespace skulk::test
