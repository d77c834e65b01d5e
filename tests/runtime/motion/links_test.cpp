// Links that an action of the game crosses.
#include "support/play.hpp"

namespace skulk::test {
namespace {

const std::string ditch = "......~~......";

/// With `has_ford`, a long way round lies open.
std::string crossing(const std::string& action, bool has_ford = false, int links = 1) {
  std::vector<std::string> rows(14, ditch);
  if (has_ford) rows.emplace_back(ditch.size(), '.');
  std::string yaml = grid_of(rows) + "  links:\n";
  for (int i = 1; i <= links; ++i) {
    const std::string y = std::to_string(i);
    yaml.append("    - {from: [5.4, ").append(y).append("], to: [8.6, ").append(y).append("], call: leap}\n");
  }
  return yaml + "actions: {leap: " + action +
         "}\nkinds: {frog: {vars: {leaps: 0}, brain: [{move_to: [11, 1]}, idle]}}\n"
         "actors: [{name: frog, kind: frog, at: [4, 1]}]";
}

}  // namespace

TEST(LinkStandIns, RunWhileTheBodyWaitsAndThenItLands) {
  Play play(
      crossing("{body: true, stand_in: [{cue: hop}, {set: {leaps: leaps + 1}}, {face: to}, "
               "{wait: distance_to(to)}]}"));
  play.run(3.3);
  EXPECT_LT(play.at("frog").x, 6);
  play.run(3);
  EXPECT_EQ(play.count("cue hop"), 1);
  EXPECT_EQ(play.number("frog", "leaps"), 1);
  EXPECT_EQ(play.count("done move_to success"), 1);
  EXPECT_EQ(play.count("call"), 0);
}

TEST(LinkStandIns, ThatTakeNoTimeLeaveTheBodyToCrossByItself) {
  for (const std::string action : {"{}", "{stand_in: {cue: hop}}"}) {
    Play play(crossing(action));
    float last = 4;
    play.run(4, [&] { ASSERT_LT(play.at("frog").x - std::exchange(last, play.at("frog").x), 0.1) << action; });
    EXPECT_EQ(play.count("done move_to success"), 1);
  }
}

TEST(LinkStandIns, EndWithTheCrossingOrTheActor) {
  for (const bool dies : {false, true}) {
    Play play(crossing("{stand_in: [{wait: 3}, {cue: landed}]}"));
    play.run(1.5);
    must(dies ? play.world.despawn(play.id("frog")) : play.world.teleport(play.id("frog"), {12, 5}));
    play.run(4);
    EXPECT_EQ(play.count("done leap interrupted"), 1);
    EXPECT_EQ(play.count("cue") + play.count("cancel"), 0);
  }
}

TEST(FailingLinks, AreLeftForAWayRound) {
  for (const int links : {1, 3, 10}) {
    Play play(crossing("{stand_in: {do: idle, timeout: 0.2}}", true, links));
    EXPECT_EQ(play.run(40).count("done move_to success"), 1) << links;
    EXPECT_LE(play.count("start leap"), links + 2);
  }
}

TEST(FailingLinks, AreTriedEverMoreSeldomUntilTheyWork) {
  Play play(crossing("{}"), {});
  int tries = 0;
  play.run(70, [&] {
    const std::vector<Event> events(play.world.events().begin(), play.world.events().end());
    for (const Event& event : events) {
      if (event.type != EventType::call) continue;
      ASSERT_EQ(event.arguments.size(), 2U);
      EXPECT_EQ(event.arguments[0].name, "from");
      EXPECT_EQ(event.arguments[1].name, "to");
      must(play.world.finish(event.ticket, ++tries == 6));
    }
  });
  EXPECT_EQ(tries, 6);
  EXPECT_GT(play.ticks("call").back(), 60U * (4 + 8 + 16 + 32));
  EXPECT_EQ(play.count("done move_to success"), 1);
}

}  // namespace skulk::test
