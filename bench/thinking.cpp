// One think of a reactive brain of 15 nodes, beside the same logic written by hand. Both get the same facts, which
// change now and then, and their actions do nothing.
#include <fmt/format.h>

#include "comparisons.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/sim/simulation.hpp"
#include "scenes.hpp"
#include "table.hpp"

namespace skulk::bench {
namespace {

constexpr std::uint32_t thinkers = 1000;
constexpr std::uint32_t rounds = 600;

const char* const brain_scene = R"(
skulk: 1
level: {size: [100, 100]}
kinds:
  guard:
    rate: 60
    health: 100
    brain:
      priority:
        - while: health < 20
          fallback: [{do: idle, while: watched}, idle]
        - while: sees
          priority:
            - {do: idle, while: visibility > 0.8, cooldown: 1}
            - {do: idle, while: visibility > 0.4}
            - idle
        - if: hears
          sequence: [{wait: 1}, {wait: 2}]
        - sequence: [{wait: 3}, idle]
actors:
  - {kind: guard, at: [50, 50], count: 1000, scatter: 50}
)";

/// The facts of one actor in thirty change in each round.
void stir(State& state, Random& random) {
  const Tick now = ++state.world().tick;
  for (std::uint32_t i = 0; i < thinkers / 30; ++i) {
    const Slot slot = random.below(thinkers);
    state.identities[slot].health = random.between(10, 100);
    state.perceptions[slot].visibility = greater(random.between(-2, 1), 0);
    state.perceptions[slot].watchers = random.below(2);
    state.perceptions[slot].hears_until = now + 30 * (random.below(4) / 3);
  }
}

struct HandBrain {
  enum Doing : std::uint32_t { rest, stand, hide, cower, attack, chase, peer, listen, look } doing = rest;
  Tick until = 0;
  Tick ready_at = 0;

  void think(const Identity& identity, const Perception& perception, Tick now, Vector<PendingEvent>& pending_events) {
    const Doing next = choose(identity, perception, now);
    if (next == doing) return;
    if (doing == attack) ready_at = now + 60;
    until = now + (next == listen ? 60 : next == look ? 120 : 180);
    pending_events.push_back({.type = EventType::done, .name = doing});
    pending_events.push_back({.type = EventType::start, .name = next});
    doing = next;
  }

  Doing choose(const Identity& identity, const Perception& perception, Tick now) const {
    if (identity.health < 20) return perception.watchers > 0 && doing != cower ? hide : cower;
    if (perception.visibility > 0.8F && (doing == attack || ready_at <= now)) return attack;
    if (perception.visibility > 0) return perception.visibility > 0.4F ? chase : peer;
    switch (doing) {
      case listen: return now < until ? listen : look;
      case look:
        if (now < until) return look;
        break;
      default: break;
    }
    if (perception.hears_until > now) return listen;
    return doing == stand || (doing == rest && now >= until) ? stand : rest;
  }
};

}  // namespace

void compare_thinking() {
  const Pack pack = compile(brain_scene);
  World own = start(pack);
  World peer = start(pack);
  Simulation& sim = Internals::simulation(own);
  State& facts = Internals::simulation(peer).state;
  Random own_random = Random::stream(1, 0);
  Random peer_random = own_random;
  std::vector<HandBrain> input(thinkers);
  Outbox outbox;

  const auto interpret = [&] {
    for (std::uint32_t round = 0; round < rounds; ++round) {
      stir(sim.state, own_random);
      outbox.pending_events.clear();
      for (Slot first = 0; first < thinkers; first += run_length)
        brain::think(sim.environment(outbox), first, std::min(first + run_length, thinkers));
    }
  };
  const auto by_hand = [&] {
    for (std::uint32_t round = 0; round < rounds; ++round) {
      stir(facts, peer_random);
      outbox.pending_events.clear();
      for (Slot slot = 0; slot < thinkers; ++slot)
        input[slot].think(facts.identities[slot], facts.perceptions[slot], facts.now(), outbox.pending_events);
    }
  };
  print_cost_row("One think of a 15-node brain", "a hand-written switch",
                 race(7, thinkers * rounds, interpret, by_hand), "at most 10");
  fmt::print("| That brain's state in one actor | | {} B | | | at most 128 B |\n", 4 * sim.data.brains[0].words);
}

}  // namespace skulk::bench
