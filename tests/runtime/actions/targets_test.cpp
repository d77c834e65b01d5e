// Whom actions go after, hit and run from.
#include "support/play.hpp"

namespace skulk::test {

TEST(Targets, OneThatVanishesIsSoughtWhereItWasLastSeen) {
  for (const std::string action : {"chase", "beeline", "ram"}) {
    for (int delay = 0; delay < 6; ++delay) {
      Play play(grid_of({"............#...", "............#..."}) +
                "kinds: {hero: {team: players}, guard: {sight: 20, " + "brain: [{fallback: [" + action +
                ", idle]}, idle]}}\n" +
                "actors: [{name: hero, kind: hero, at: [8, 1]}, {name: guard, kind: guard, at: [1, 1]}]");
      play.run(0.5 + delay / 60.0);
      must(play.world.teleport(play.id("hero"), {14.5F, 1}));
      play.run(4);
      EXPECT_THAT(play.all("done"), testing::ElementsAre("done " + action + " failure lost")) << delay;
      EXPECT_NEAR(play.at("guard").x, 8, 0.3) << action << delay;
    }
  }
}

TEST(Targets, ASlowThinkerDoesNotFollowOneRoundACorner) {
  Play play(grid_of({"..............", "############..", "..............", ".............."}) +
            "kinds: {hero: {team: players, body: {speed: 8}, brain: [{move_to: [1, 3]}, idle]}, "
            "guard: {rate: 0.5, sight: 20, brain: [{fallback: [{chase: {speed: 1}}, idle]}, idle]}}\n"
            "actors: [{name: guard, kind: guard, at: [1, 0.5]}, {name: hero, kind: hero, at: [3, 0.5]}]");
  play.run(8);
  EXPECT_LT(play.at("guard").x, 3.5);
}

TEST(Targets, ForgettingOneInPlainSightTakesItUpAgainAtOnce) {
  Play play(
      "level: {size: [20, 10]}\nkinds: {hero: {team: players}, guard: {sight: 20, brain: [forget, chase, idle]}}\n"
      "actors: [{kind: hero, at: [5, 5]}, {kind: guard, at: [15, 5]}]");
  EXPECT_THAT(play.run(5).all("done"), testing::ElementsAre("done chase success"));
}

TEST(Targets, ThoseThatCannotBeReachedArePassedOver) {
  const std::string cast =
      "kinds:\n  hero: {team: players}\n  brute: {sight: 30, costs: {lava: never}, strikes: {jab: {windup: 0.3, "
      "recover: 0.5}}, "
      "brain: {priority: [{while: knows, do: [{chase: {stop_at: 1.2}}, {strike: jab}]}, idle]}}\n"
      "actors: [{kind: hero, at: [2, 1]}, {kind: hero, at: [1, 3]}, {name: exposed, kind: hero, at: [38, 2]}, "
      "{name: brute, kind: brute, at: [10, 2]}]";
  const std::string row = "...~~" + std::string(35, '.');
  for (const std::string& level : {grid_of({row, row, row, row}) + "  areas: {lava: {box: [[0, 0], [1, 1]]}}\n",
                                   std::string("level: {size: [40, 4], areas: {lava: {box: [[0, 0], [5, 4]]}}}\n")}) {
    Play play(level + cast);
    EXPECT_GT(play.run(14).count("hit jab"), 3) << level;
    EXPECT_LT(apart(play.at("brute"), play.at("exposed")), 1.5);
    EXPECT_EQ(play.count("done chase failure"), 0);
  }
}

TEST(Strikes, ReachWhatTheBodyTouches) {
  for (const std::string scales : {"scale: 4}, {", "}, {scale: 4, ", "scale: 3}, {scale: 3, "}) {
    Play play(
        "level: {size: [30, 14]}\nkinds:\n  hero: {team: players}\n  brute: {sight: 30, strikes: {jab: {range: 0.5, "
        "windup: 0.2}}, brain: [chase, {strike: jab}, idle]}\nactors: [{kind: hero, at: [20, 7], " +
        scales + "kind: brute, at: [5, 7]}]");
    EXPECT_EQ(play.run(8).count("hit jab"), 1) << scales;
  }
}

TEST(Strikes, MissSomeoneBehindUnlessTheBodyTurnsInTime) {
  const auto hits = [](const std::string& look, const std::string& turn_rate) {
    Play play("level: {size: [20, 10]}\nkinds:\n  hero: {team: players}\n  knight: {sight: 9, body: {turn_rate: " +
              turn_rate + "}, strikes: {cut: {range: 2, windup: 1}}, brain: [{strike: {name: cut, look: " + look +
              "}}, idle]}\nactors: [{name: hero, kind: hero, at: [11.5, 5]}, {kind: knight, at: [10, 5]}]");
    play.run(0.5);
    must(play.world.teleport(play.id("hero"), {8.5F, 5}));
    return play.run(1).count("hit") == 1;
  };
  EXPECT_FALSE(hits("fixed", "720"));
  EXPECT_FALSE(hits("target", "30"));
  EXPECT_TRUE(hits("target", "720"));
}

TEST(Strikes, OfASpriteThatNeverTurnsGoTowardsWhereTheTargetStood) {
  Play play(
      "level: {size: [20, 10]}\nkinds:\n  hero: {team: players}\n  guest: {sight: 9, strikes: {cut: {range: 2, windup: "
      "1}}, "
      "brain: [beeline, {strike: {name: cut, look: fixed}, repeat: 3}, idle]}\n"
      "actors: [{name: hero, kind: hero, at: [9, 5]}, {kind: guest, at: [10, 5]}]");
  EXPECT_EQ(play.run(2.7).count("hit"), 2);
  must(play.world.teleport(play.id("hero"), {11, 5}));
  EXPECT_EQ(play.run(1).count("done strike success missed"), 1);
}

TEST(Flight, KeepsClearOfOtherEnemiesKnownOrMetOnTheWay) {
  for (const std::string range : {"30", "7"}) {
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      Play play("level: {size: [60, 50]}\nkinds: {hunter: {team: players}, deer: {sight: " + range +
                    ", brain: [{flee: 20}, idle]}}\nactors: [{name: deer, kind: deer, at: [18, 25]}, "
                    "{name: near, kind: hunter, at: [14, 25]}, {name: far, kind: hunter, at: [29, 25]}]",
                {.seed = seed});
      play.run(12, [&] { ASSERT_GT(apart(play.at("deer"), play.at("far")), 3.5) << range; });
      EXPECT_EQ(play.count("done flee success"), 1) << range;
    }
  }
}

}  // namespace skulk::test
