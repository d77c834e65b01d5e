// Whole ticks of large crowds.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <chrono>

#include "comparisons.hpp"
#include "detour_crowd.hpp"
#include "runtime/sim/simulation.hpp"
#include "scenes.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

constexpr std::uint32_t crowd_size = 10000;

double wall_seconds() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

/// Seconds a tick, over one simulated second.
template <class Tick>
double time_a_second(double (*clock)(), const Tick& tick) {
  const double began = clock();
  for (int i = 0; i < 60; ++i) tick();
  return (clock() - began) / 60;
}

double time_a_second(World& world, double (*clock)() = cpu_seconds) {
  return time_a_second(clock, [&world] { must(world.step()); });
}

std::vector<Vec2> positions_in(const World& world) {
  std::vector<Vec2> all;
  for (const Pose& pose : world.poses()) all.push_back({pose.position.x, pose.position.y});
  return all;
}

/// Judged from one picture a second.
struct Quality {
  double overlap = 0;  ///< The share of bodies that are more than a tenth of their width inside another.
  double covered = 0;  ///< Metres from the last picture.
  int pictures = 0;
  std::vector<Vec2> last;

  void add(std::vector<Vec2> now) {
    const std::vector<Vec2> before = std::exchange(last, now);
    if (before.empty()) return;
    const auto count = static_cast<double>(now.size());
    for (std::size_t i = 0; i < now.size(); ++i) covered += distance(before[i], now[i]) / count;
    std::sort(now.begin(), now.end(), [](Vec2 a, Vec2 b) { return a.x < b.x; });
    std::vector<int> overlaps(now.size());
    for (std::size_t i = 0; i < now.size(); ++i) {
      for (std::size_t j = i + 1; j < now.size() && now[j].x - now[i].x < 0.72F; ++j) {
        if (distance(now[i], now[j]) < 0.72F) overlaps[i] = overlaps[j] = 1;
      }
    }
    overlap += static_cast<double>(std::count(overlaps.begin(), overlaps.end(), 1)) / count;
    ++pictures;
  }
};

/// The mean tick of each over five seconds.
Times time_in_turns(World& own, World& peer) {
  Times times;
  for (int second = 0; second < 5; ++second) {
    times.skulk += time_a_second(own) / 5;
    times.peer += time_a_second(peer) / 5;
  }
  return times;
}

std::size_t bytes_an_actor(const World& world) {
  const Simulation& sim = Internals::view(world);
  std::size_t bytes = 0;
  State::describe([&](std::uint32_t /*tag*/, const char* /*name*/, auto table, bool /*per_actor*/) {
    bytes += (sim.state.*table).size() * sizeof(sim.state.*table).front();
  });
  const std::size_t crowd = sizeof(motion::Proxy) + sizeof(Slot);
  const std::size_t seating = 3 * sizeof(BodyIndex) + 1;
  return bytes / sim.state.living.size() + crowd + seating;
}

}  // namespace

void compare_crowd() {
  const Scene scene = horde(crowd_size);
  World one = start(scene.pack);
  World two = start(scene.pack, 2);
  DetourHorde detour(scene.geometry, one.poses());
  Times on_one;
  Times on_two;
  for (int second = 0; second < 10; ++second) {
    const double share = second >= 5 ? 0.2 : 0;
    on_one.skulk += share * time_a_second(one);
    on_two.skulk += share * time_a_second(two, wall_seconds);
    on_one.peer += share * time_a_second(cpu_seconds, [&detour] { detour.roam(); });
  }
  on_two.peer = on_one.peer;
  print_row("A tick of 10,000 roaming actors, one thread", "DetourCrowd", on_one, "at least 50");
  print_row("The same on two threads", "DetourCrowd", on_two, "at least 35");
}

void compare_quality() {
  const Scene scene = horde(crowd_size);
  World world = start(scene.pack);
  DetourHorde detour(scene.geometry, world.poses());
  Quality own;
  Quality peer;
  for (int second = 1; second <= 60; ++second) {
    run(world, 1);
    for (int i = 0; i < 60; ++i) detour.roam();
    if (second < 30) continue;
    own.add(positions_in(world));
    peer.add(detour.positions());
  }
  fmt::print("| Bodies overlapping, seconds 30-60 | DetourCrowd | {:.3f}% | {:.3f}% | | fewer |\n",
             100 * own.overlap / own.pictures, 100 * peer.overlap / peer.pictures);
  fmt::print("| Ground covered a second, seconds 30-60 | DetourCrowd | {:.2f} m | {:.2f} m | | more |\n",
             own.covered / own.pictures, peer.covered / peer.pictures);
}

void compare_scale() {
  World small = start(horde(crowd_size).pack);
  const Pack pack = horde(10 * crowd_size).pack;
  World large = start(pack);
  run(small, 5);
  do {
    run(large, 1);
  } while (Internals::view(large).state.path_queue.size() > 100);
  const Times times = time_in_turns(large, small);
  print_cost_row("A tick of 100,000, once all are under way", "skulk at 10,000", times, "at most 12");
  World on_two = start(pack, 2);
  Snapshot snapshot;
  if (large.snapshot(snapshot) && on_two.restore(snapshot)) {
    time_a_second(on_two);
    Times frame{.peer = 1.0 / 60};
    for (int second = 0; second < 5; ++second) frame.skulk += time_a_second(on_two, wall_seconds) / 5;
    print_cost_row("The same on two threads", "a frame at 60 Hz", frame, "at most 1");
  }
  fmt::print("| State of one of them, its path included | | {} B | | | under 1 KB |\n", bytes_an_actor(large));
}

void compare_detail() {
  const auto compare = [](const std::string& work, std::uint32_t count, const std::string& lod, const char* target) {
    World small = start(horde(crowd_size).pack);
    World large = start(horde(count, lod).pack);
    run(small, 5);
    run(large, 5);
    const Times times = time_in_turns(large, small);
    const BodyTable<Body>& bodies = Internals::view(large).state.bodies;
    const auto awake = std::count_if(bodies.begin(), bodies.end(),
                                     [](const Body& body) { return body.detail != Body::Detail::asleep; });
    print_cost_row(fmt::format("{} with `lod: {}`, {}% of them awake", work, lod, 100 * awake / count),
                   "skulk at 10,000", times, target);
  };
  compare("100,000", 10 * crowd_size, "{near: 30, sleep: 80}", "at most 4");
  compare("100,000", 10 * crowd_size, "{near: 30}", "");
  compare("1,000,000", 100 * crowd_size - 4, "{near: 30, sleep: 80}", "");
}

void compare_spikes() {
  // Every run does the same work in the same tick, so a tick's median leaves out the machine's own hitches.
  const Scene scene = horde(crowd_size);
  std::vector<std::array<double, 5>> runs(600);
  for (std::size_t run = 0; run < runs[0].size(); ++run) {
    World world = start(scene.pack);
    for (auto& tick : runs) {
      const double began = cpu_seconds();
      must(world.step());
      tick[run] = cpu_seconds() - began;
    }
  }
  std::vector<double> ticks;
  for (auto& tick : runs) {
    std::sort(tick.begin(), tick.end());
    ticks.push_back(tick[tick.size() / 2]);
  }
  std::sort(ticks.begin(), ticks.end());
  double slowest = 0;
  for (const double tick : std::span(ticks).last(6)) slowest += tick / 6;
  print_cost_row("Mean of the slowest 1% of the first 600 ticks", "the median tick", {slowest, ticks[300]},
                 "at most 2.5");
}

void compare_chase() {
  const Scene scene = chase(5000);
  World world = start(scene.pack);
  DetourHorde detour(scene.geometry, world.poses().subspan(1));
  Times times;
  for (int second = 0; second < 10; ++second) {
    const double share = second >= 5 ? 0.2 : 0;
    times.skulk += share * time_a_second(world);
    const Vec3 player = world.poses()[0].position;
    times.peer += share * time_a_second(cpu_seconds, [&] { detour.chase({player.x, player.y, 0}); });
  }
  print_row("A tick of 5,000 chasing one player through rooms", "DetourCrowd", times, "at least 20");
}

void compare_standing() {
  World moving = start(horde(crowd_size).pack);
  World standing = start(standing_horde(crowd_size).pack);
  run(moving, 5);
  run(standing, 5);
  const Times times = time_in_turns(standing, moving);
  print_row("A tick of 10,000 standing actors", "the roaming crowd", times, "at least 5");
}

}  // namespace skulk::bench
