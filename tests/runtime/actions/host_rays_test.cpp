// In a game that casts the rays, its walls count, and not the level's.
#include "support/play.hpp"

namespace skulk::test {
namespace {

/// An open field, on which only the game knows of a wall along x = 10, from y = 3 to 7.
class WalledPlay : public Play {
 public:
  explicit WalledPlay(const std::string& yaml) : Play("level: {size: [20, 10]}\n" + yaml, {}) {}

  static bool is_clear(Vec3 from, Vec3 to) {
    if ((from.x < 10) == (to.x < 10)) return true;
    const float y = from.y + (to.y - from.y) * (10 - from.x) / (to.x - from.x);
    return y < 3 || y > 7;
  }

  void cast(int ticks) {
    for (int tick = 0; tick < ticks; ++tick) {
      std::vector<std::uint8_t> clear;
      for (const Ray& ray : must(world.begin_step())) {
        EXPECT_TRUE(ray.actor && ray.other);
        clear.push_back(is_clear(ray.from, ray.to) ? 1 : 0);
      }
      most_rays = std::max(most_rays, clear.size());
      must(world.end_step(clear));
      for (const Event& event : world.events())
        log.push_back({event.tick, world.name(event.actor), words_for(world, event)});
    }
  }

  std::size_t most_rays = 0;
};

std::string seekers(const std::string& conditions, const std::string& more = "") {
  return "kinds:\n  hero: {team: players}\n  imp: {vars: {c: {type: point}}, brain: [{find: {into: c, within: 8, " +
         conditions + "}}, idle]}\nactors: [{name: hero, kind: hero, at: [4, 5]}, {name: imp, kind: imp, at: [12, 9]}" +
         more + "]";
}

}  // namespace

TEST(HostRays, FindTakesCoverBehindTheGamesWall) {
  for (const std::string conditions :
       {"hidden_from: hero", "hidden_from: hero, claim: true", "hidden_from: hero, visible_from: [18, 1]",
        "hidden_from: [4, 5], distance: 8"}) {
    WalledPlay play(seekers(conditions));
    play.cast(30);
    ASSERT_EQ(play.count("done find success"), 1) << conditions;
    EXPECT_FALSE(WalledPlay::is_clear({4, 5}, must(play.world.var(play.id("imp"), "c")).point)) << conditions;
  }
}

TEST(HostRays, FindEndsWhereNoPointSuits) {
  WalledPlay play(seekers("hidden_from: hero, visible_from: hero"));
  play.cast(30);
  EXPECT_GE(play.count("done find failure no_point"), 1);
  EXPECT_EQ(play.count("done find success"), 0);
}

TEST(HostRays, ManyWhoSeekCoverTakeTurns) {
  WalledPlay play(seekers("hidden_from: hero", ", {kind: imp, at: [14, 5], count: 100, scatter: 6}"));
  play.cast(120);
  EXPECT_EQ(play.count("done find success"), 101);
  EXPECT_LE(play.most_rays, 48U * 8 * 3);
}

TEST(HostRays, AQuestionSurvivesASave) {
  WalledPlay first(seekers("hidden_from: hero"));
  first.cast(1);
  WalledPlay second(seekers("hidden_from: hero"));
  must(second.world.load(must(first.world.save())));
  first.cast(20);
  second.cast(20);
  EXPECT_EQ(second.count("done find success"), 1);
  EXPECT_EQ(first.world.hash(), second.world.hash());
}

TEST(HostRays, AWallMufflesANoise) {
  const auto hears = [](Vec3 noise) {
    WalledPlay play("kinds: {guard: {hearing: 8, brain: idle}}\nactors: [{kind: guard, at: [12, 5]}]");
    must(play.world.noise(noise, 8));
    play.cast(2);
    return play.count("heard") == 1;
  };
  EXPECT_TRUE(hears({18, 5}));
  EXPECT_TRUE(hears({9, 5}));
  EXPECT_FALSE(hears({6, 5}));
}

TEST(HostRays, AWallStopsAStrikeAndAnOpenOneIsOnTime) {
  for (const std::string windup : {"0", "0.5"}) {
    for (const int x : {9, 13}) {
      WalledPlay play("kinds:\n  hero: {team: players}\n  ogre: {strikes: {jab: {range: 3, windup: " + windup +
                      "}}, brain: [{target: hero}, {strike: jab}, idle]}\nactors: [{name: hero, kind: hero, at: [" +
                      std::to_string(x) + ", 5]}, {kind: ogre, at: [11, 5]}]");
      play.cast(60);
      if (x == 9) {
        EXPECT_EQ(play.count("done strike success missed"), 1);
      } else {
        EXPECT_THAT(play.ticks("hit"), testing::ElementsAre(windup == "0" ? 2 : 31));
      }
    }
  }
}

}  // namespace skulk::test
