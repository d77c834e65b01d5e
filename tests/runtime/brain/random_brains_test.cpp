// Whatever a designer writes, every started action ends exactly once, and entries and exits stay paired.
#include <map>

#include "runtime/base/random.hpp"
#include "support/play.hpp"

namespace skulk::test {
namespace {

class BrainWriter {
 public:
  explicit BrainWriter(std::uint64_t seed) : random_(Random::stream(seed, 0)) {}

  std::string node(int depth, const std::string& extra = "") {
    std::string text = "{" + extra;
    text += depth == 0 || chance(4) ? action() : composite(depth - 1);
    if (chance(4)) text += ", if: " + condition();
    if (chance(4)) text += ", while: " + condition();
    if (chance(6)) text += ", cooldown: [0, 0.5]";
    if (chance(8)) text += ", at_most: 1";
    if (chance(6)) text += ", timeout: [0, 1]";
    if (chance(8)) text += ", repeat: " + pick({"2", "forever"});
    return text + "}";
  }

 private:
  bool chance(std::uint32_t one_in) { return random_.below(one_in) == 0; }
  std::string pick(const std::vector<std::string>& choices) {
    return choices[random_.below(static_cast<std::uint32_t>(choices.size()))];
  }
  std::string condition() {
    return pick({"flag", "not flag", "sees", "got(hurt)", "random() < 0.7", "distance < 3", "true"});
  }

  std::string action() {
    return pick({"do: idle",
                 "wait: [0, 0.4]",
                 "wait: 0",
                 "emit: x",
                 "set: {flag: not flag}",
                 "roam: {radius: 2}",
                 "do: chase",
                 "face: player",
                 "strike: jab",
                 "flee: {distance: 4}",
                 "do: wander",
                 "circle: {radius: 3}",
                 "call: swing",
                 "do: forget",
                 "search: {count: 2}",
                 "find: {into: spot, claim: true}",
                 "do: ram",
                 "do: beeline",
                 "move_to: spot",
                 "do: {do: despawn, if: random() < 0.05}"});
  }

  std::string composite(int depth) {
    const std::string type =
        pick({"sequence", "fallback", "priority", "parallel", "random", "alternate", "utility", "rules", "machine"});
    if (type == "machine") return machine(depth);
    std::string text = type + ": [";
    for (std::uint32_t left = 2 + random_.below(2); left > 0; --left) {
      if (type == "rules") {
        text += "{if: " + condition();
        text += ", then: " + node(depth);
        text += (chance(2) ? ", else: " + node(depth) : "") + "}";
      } else {
        text += node(depth, type == "utility" ? "score: random(), " : "");
      }
      text += left > 1 ? ", " : "]";
    }
    return text;
  }

  std::string machine(int depth) {
    const std::string name = "m" + std::to_string(++machines_);
    std::string text = "machine: {resume: " + pick({"true", "false"}) + ", go: [{to: a, if: ";
    text += condition() + "}], states: {";
    for (const char* state : {"a", "b"}) {
      text.append(state)
          .append(": {enter: {emit: in_")
          .append(name)
          .append(state)
          .append("}, exit: {emit: out_")
          .append(name)
          .append(state);
      text += "}, go: [{to: b, if: " + condition() + "}]" + (chance(2) ? ", next: b" : "");
      text += ", do: " + node(depth) + "}, ";
    }
    return text + "}}";
  }

  Random random_;
  int machines_ = 0;
};

std::string scene_around(const std::string& brain) {
  return R"(
level: {size: [12, 12]}
actions: {swing: {body: true, stand_in: {wait: 0.2}}}
kinds:
  player: {team: players, brain: roam}
  enemy:
    sight: {range: 5, fov: 200}
    health: 30
    vars: {flag: true, spot: {type: point}}
    strikes: {jab: {damage: 1, range: 2, windup: 0.1, recover: 0.1}}
    brain: )" +
         brain + R"(
actors:
  - {name: player, kind: player, at: [6, 6]}
  - {kind: enemy, at: [4, 4], count: 3, scatter: 3}
)";
}

void expect_all_paired(const std::vector<Happening>& log) {
  std::map<std::string, int> open;
  for (const Happening& each : log) {
    const std::string& what = each.what;
    if (what.starts_with("start ")) ++open[each.actor + what.substr(5)];
    if (what.starts_with("done ")) {
      ASSERT_GE(--open[each.actor + what.substr(4, what.find(' ', 5) - 4)], 0) << what << " at " << each.tick;
    }
    // One count for each machine, and one for each state.
    const int change = what.starts_with("emit in_") ? 1 : what.starts_with("emit out_") ? -1 : 0;
    if (change == 0) continue;
    const std::string state = each.actor + what.substr(what.find('_'));
    for (const std::string& key : {state, state.substr(0, state.size() - 1)}) {
      ASSERT_EQ(open[key] += change, change > 0 ? 1 : 0) << what << " at " << each.tick;
    }
  }
  for (const auto& [key, count] : open) EXPECT_EQ(count, 0) << key;
}

}  // namespace

TEST(RandomBrains, EveryStartedActionEndsOnceAndEntriesAndExitsStayPaired) {
  int started = 0;
  for (std::uint64_t seed = 1; seed <= 150; ++seed) {
    const std::string brain = BrainWriter(seed).node(3);
    SCOPED_TRACE(brain);
    Play play(scene_around(brain), {.seed = seed, .stand_ins = seed % 4 != 0});
    Random host = Random::stream(seed, 1);
    play.run(5, [&] {
      const auto poses = play.world.poses();
      if (host.below(20) == 0)
        static_cast<void>(play.world.damage(poses[host.below(static_cast<std::uint32_t>(poses.size()))].actor, 6));
    });
    while (!play.world.poses().empty()) must(play.world.despawn(play.world.poses()[0].actor));
    play.step();
    expect_all_paired(play.log);
    started += play.count("start");
  }
  EXPECT_GT(started, 5000);
}

}  // namespace skulk::test
