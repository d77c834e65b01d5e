// Random ordinary games. SKULK_SOAK is the number of rounds, and SKULK_SOAK_FROM the first: see scripts/soak.
#include <fmt/format.h>

#include <cstdlib>
#include <deque>

#include "runtime/encounter/queries.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/save/save.hpp"
#include "runtime/sim/simulation.hpp"
#include "runtime/state/signals.hpp"
#include "soak/site.hpp"

namespace skulk::test {
namespace {

constexpr std::uint32_t short_rounds = 6;
constexpr float longest_wait_seconds = 5;

std::uint32_t setting(const char* name, std::uint32_t otherwise) {
  const char* text = std::getenv(name);
  return text != nullptr ? static_cast<std::uint32_t>(std::strtoul(text, nullptr, 10)) : otherwise;
}

bool is_long_run() { return setting("SKULK_SOAK", 0) > 0; }

/// Every third round is on a real level, if there are any. Calls `play(site, radius, random)`.
template <class Round>
void play_round(std::uint32_t round, const Round& play) {
  SCOPED_TRACE(testing::Message() << "round " << round);
  const std::vector<std::string> real = Site::real_levels();
  Random random = Random::stream(round, 0);
  const Folder folder;
  const float radius = random.between(0.2F, 0.5F);
  const bool is_real = round % 3 == 2 && !real.empty();
  play(is_real ? Site(real[round / 3 % real.size()], radius, random)
               : Site::generated(round - round / 3, radius, random, folder),
       radius, random);
}

template <class Round>
void each_round(const Round& play) {
  const std::uint32_t first = setting("SKULK_SOAK_FROM", 0);
  for (std::uint32_t round = first; round < first + setting("SKULK_SOAK", short_rounds); ++round)
    play_round(round, play);
}

/// What a game does to its level: gates swing, and discs come and go.
class Upheaval {
 public:
  Upheaval(const Site& site, int gates, std::uint32_t most_discs, Random random)
      : site_(site), gates_(gates), most_discs_(most_discs), random_(random), rate_(square(random_.unit())) {}

  void apply(World& world) {
    if (gates_ > 0 && random_.unit() < 0.1F * rate_) {
      const std::string gate = fmt::format("gate{}", random_.below(gates_));
      must(world.set_gate(gate, random_.below(2) == 0));
    }
    if (!discs_.empty() && random_.unit() < rate_) {
      must(world.remove_disc(discs_.front()));
      discs_.pop_front();
    }
    while (discs_.size() < most_discs_) {
      Point at = from_level_form(site_.place(random_), !world.pack().is_3d());
      at.x += random_.between(-6, 6);
      at.y += random_.between(-6, 6);
      const float radius = random_.below(20) == 0 ? 2.5F : random_.between(0.2F, 0.9F);
      discs_.push_back(must(world.add_disc(to_level_form(at, !world.pack().is_3d()), radius)));
    }
  }

 private:
  const Site& site_;
  int gates_;
  std::uint32_t most_discs_;
  Random random_;
  float rate_;
  std::deque<DiscId> discs_;
};

std::string random_brain(const Site& site, Random& random) {
  const std::string fight = "[{chase: {stop_at: 1.2}}, {strike: jab}]";
  const std::string here = site.place_text(random);
  const std::string there = site.place_text(random);
  const std::string brains[] = {
      "{roam: 9999}",
      "[{roam: 12}, {wait: [0, 2]}]",
      "{priority: [{if: sees, do: " + fight + "}, {roam: 40}]}",
      "[{target: player}, " + fight + "]",
      "[{target: player}, {priority: [{do: " + fight + ", at_most: 3}, {circle: 4}]}]",
      "{priority: [{if: sees and distance < 5, flee: 9}, {search: {radius: 8}}]}",
      "{patrol: [" + here + ", " + there + "]}",
      "[{move_to: {to: " + here + ", stop_at: 2}}, {wait: 1}]",
      "[{find: {into: spot, hidden_from: player, claim: true}}, {move_to: spot}, {wait: [1, 3]}]",
      "{rules: [{if: sees or got(alarm), then: {send: {signal: alarm, share: target, within: 30}, cooldown: 3}}, "
      "{if: knows, then: " +
          fight + ", else: {roam: 20}}]}",
      "{parallel: [{roam: 30}, {repeat: forever, do: [{noise: 12}, {wait: 0.5}]}]}",
  };
  return "{fallback: [" + brains[random.below(std::size(brains))] + ", {wait: 0.5}]}";
}

std::string random_body(float radius, Random& random) {
  const float speed = random.between(1.5F, 8);
  return fmt::format("body: {{radius: {}, speed: {}, acceleration: {}}}", radius, speed, random.between(4, 60));
}

std::string random_game(const Site& site, float radius, int gates, Random& random) {
  const int areas = random.below(2) == 0 ? 0 : static_cast<int>(random.below(30));
  std::string yaml = site.level(gates, areas, random);
  yaml += fmt::format("kinds:\n  player: {{team: players, body: {{radius: {}}}, brain: {}}}\n", radius,
                      random.below(2) == 0 ? "idle" : "{fallback: [{roam: 9999}, {wait: 1}]}");
  std::string actors = "actors:\n  - {name: player, kind: player, at: " + site.place_text(random) + "}\n";
  const float most = lesser(site.floor_size() / 20, is_long_run() ? 2500 : 120);
  for (int kind = 0; kind < 3; ++kind) {
    const std::string body = random_body(radius, random);
    const std::string brain = random_brain(site, random);
    const char* more = random.below(4) == 0   ? ", team: rivals"
                       : random.below(4) == 0 ? ", lod: {near: 15, sleep: 40}"
                                              : "";
    if (areas > 0 && kind == 0) more = ", costs: {area0: never}";
    yaml += fmt::format(
        "  kind{}: {{{}, sight: 15, hearing: 15, strikes: {{jab: {{windup: 0.3, recover: 0.5}}}}, vars: {{spot: "
        "{{type: "
        "point}}}}, brain: {}{}}}\n",
        kind, body, brain, more);
    const auto count = 1 + static_cast<int>(most * square(random.unit()));
    actors +=
        fmt::format("  - {{kind: kind{}, at: {}, count: {}, scatter: 9999}}\n", kind, site.place_text(random), count);
  }
  return yaml + actors;
}

void expect_bounded_work(const Simulation& sim) {
  const State& state = sim.state;
  ASSERT_LE(sim.path_queue.spent(), sim.path_queue.budget() + motion::PathQueue::most_overspent);
  ASSERT_LE(sim.query_count(), 2 * state.scaled_budget(encounter::queries_a_tick));
  ASSERT_LE(sim.broadcaster.spent(), 2 * state.scaled_budget(delivery_budget) + 2 * state.slot_count());
}

void expect_a_sound_game(const Site& site, float radius, Random& random) {
  const int gates = random.below(2) == 0 ? 0 : static_cast<int>(random.below(12));
  const std::string yaml = random_game(site, radius, gates, random);
  SCOPED_TRACE(yaml.substr(yaml.find("kinds:")));
  const Pack pack = pack_of(yaml);
  World world = must(World::create(pack));
  const Simulation& sim = Internals::view(world);
  const float discs = random.below(2) == 0 ? 0 : lesser(site.floor_size() / 30, 2000) * square(random.unit());
  Upheaval upheaval(site, gates, static_cast<std::uint32_t>(discs), random);
  std::vector<Tick> last_served(sim.state.slot_count());
  for (Tick tick = 1; tick <= (is_long_run() ? 30 : 10) * 60U; ++tick) {
    upheaval.apply(world);
    must(world.step());
    ASSERT_NO_FATAL_FAILURE(expect_bounded_work(sim)) << "at tick " << tick;
    // Or a save of this tick would not load as exact.
    const Status fits = check_state(sim.state, sim.data);
    ASSERT_TRUE(fits) << fits.error().message << ", at tick " << tick;
    for (Slot slot = tick % 10; slot < sim.state.slot_count(); slot += 10) {
      if (!motion::waits_for_path(sim.state, slot)) last_served[slot] = tick;
      ASSERT_LE(sim.setup.seconds(tick - last_served[slot]), longest_wait_seconds)
          << world.name(sim.state.id(slot)) << " at tick " << tick;
    }
  }
  // All of that work is in the state: another world, on other threads, goes on alike.
  World copy = must(World::create(pack, {.threads = 2}));
  const LoadReport report = must(copy.load(must(world.save())));
  ASSERT_TRUE(report.exact) << testing::PrintToString(report.losses);
  for (int tick = 0; tick < 40; ++tick) {
    must(world.step());
    must(copy.step());
  }
  EXPECT_EQ(copy.hash(), world.hash());
}

TEST(Soak, NoTickIsPastItsBudgetAndNobodyWaitsLongForAPath) { each_round(expect_a_sound_game); }

TEST(Soak, ASaveIsExactWhileDiscsBarARoute) { play_round(79, expect_a_sound_game); }

void expect_never_stuck(const Site& site, float radius, Random& random, Tick seconds) {
  const int gates = static_cast<int>(random.below(8));
  std::string yaml = site.level(gates, static_cast<int>(random.below(8)), random);
  yaml += "kinds: {walker: {" + random_body(radius, random) + ", brain: {fallback: [{roam: 60}, {wait: 0.5}]}}}\n";
  yaml += "actors: [{name: it, kind: walker, at: " + site.place_text(random) + "}]\n";
  SCOPED_TRACE(yaml.substr(yaml.find("kinds:")));
  World world = must(World::create(pack_of(yaml)));
  const float discs = random.below(2) == 0 ? 0 : lesser(site.floor_size() / 60, 300) * random.unit();
  Upheaval upheaval(site, gates, static_cast<std::uint32_t>(discs), random);
  int walks = 0;
  for (Tick tick = 0; tick < seconds * 60; ++tick) {
    // The level rests for long enough that a walk can end.
    if (tick % (60 * 60) < 30) upheaval.apply(world);
    must(world.step());
    for (const Event& event : world.events()) {
      walks += event.type == EventType::done && event.name == "roam" ? 1 : 0;
      const Vec3 at = event.detail == "stuck" ? world.poses()[0].position : Vec3{};
      ASSERT_NE(event.detail, "stuck") << "at tick " << tick << ", at " << at.x << ", " << at.y << ", " << at.z;
    }
  }
  EXPECT_GT(walks, 2);
}

TEST(Soak, ALoneWalkerIsNeverStuck) {
  each_round([](const Site& site, float radius, Random& random) {
    expect_never_stuck(site, radius, random, is_long_run() ? 1800 : 300);
  });
}

// In 7, a line grazes a far corner. In 16 and 84, a fast and clumsy body turns a corner beside a disc. In 273, a body
// just fits between a disc and a corner, and in 178 it just does not. In 344, a ramp rises through a disc.
TEST(Soak, ALoneWalkerIsNotStuckInTheHardestRounds) {
  for (const std::uint32_t round : {7, 16, 84, 178, 273, 344}) {
    play_round(round,
               [](const Site& site, float radius, Random& random) { expect_never_stuck(site, radius, random, 1800); });
  }
}

}  // namespace
}  // namespace skulk::test
