// Runs a scene from text, and keeps what happened.
#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cmath>
#include <stdexcept>
#include <string>
#include <vector>

#include "author/scene/load.hpp"
#include "author/scene/tables/test_keys.hpp"
#include "skulk/skulk.hpp"
#include "support/must.hpp"

namespace skulk::test {

inline Pack pack_from(const scene::Loaded& loaded) {
  if (loaded.pack) return *loaded.pack;
  std::string faults;
  for (const scene::Diagnostic& fault : loaded.diagnostics)
    faults += std::to_string(fault.line) + ": " + fault.message + "\n";
  throw std::runtime_error(faults);
}

/// The text leaves out the line `skulk: 1`.
inline Pack pack_of(const std::string& yaml) { return pack_from(scene::load_text("skulk: 1\n" + yaml, "test.yaml")); }

/// The key `level` for rows of a grid.
inline std::string grid_of(const std::vector<std::string>& rows) {
  std::string yaml = "level:\n  grid: |\n";
  for (const std::string& row : rows) yaml += "    " + row + "\n";
  return yaml;
}

inline float apart(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }

struct Happening {
  std::uint32_t tick = 0;
  std::string actor;
  std::string what;  ///< Such as "emit hello", "state flee" or "done wait interrupted".
};

inline std::string words_for(const World& world, const Event& event) {
  static const char* const outcomes[] = {"", " success", " failure", " interrupted"};
  std::string text(scene::tables::event_row(event.type).name);
  if (!event.name.empty()) text += " " + std::string(event.name);
  text += outcomes[static_cast<int>(event.outcome)];
  if (!event.detail.empty() && event.type != EventType::state) text += " " + std::string(event.detail);
  if (event.name.empty() && event.other) text += " " + world.name(event.other);
  return text;
}

class Play {
 public:
  explicit Play(const Pack& pack, const WorldDef& def = {.stand_ins = true}) : world(must(World::create(pack, def))) {}
  explicit Play(const std::string& yaml, const WorldDef& def = {.stand_ins = true}) : Play(pack_of(yaml), def) {}

  World world;
  std::vector<Happening> log;

  void step() {
    must(world.step());
    for (const Event& event : world.events())
      log.push_back({event.tick, world.name(event.actor), words_for(world, event)});
  }

  /// Calls `each` after every tick.
  template <class Each>
  Play& run(double seconds, const Each& each) {
    for (long tick = 0; tick < std::lround(seconds * world.pack().tick_rate()) && !testing::Test::HasFatalFailure();
         ++tick) {
      step();
      each();
    }
    return *this;
  }
  Play& run(double seconds) {
    return run(seconds, [] {});
  }

  ActorId id(const std::string& name) const { return must(world.find(name)); }
  ActorInfo info(const std::string& name) const { return must(world.info(id(name))); }
  Vec3 at(const std::string& name) const { return info(name).pose.position; }
  float number(const std::string& name, const std::string& var) const { return must(world.var(id(name), var)).number; }

  /// What happened that begins with `start`, to that actor or to any.
  std::vector<std::string> all(const std::string& start, const std::string& actor = "") const {
    std::vector<std::string> found;
    for (const Happening& each : log) {
      if (matches(each, start, actor)) found.push_back(each.what);
    }
    return found;
  }
  std::vector<std::uint32_t> ticks(const std::string& start, const std::string& actor = "") const {
    std::vector<std::uint32_t> found;
    for (const Happening& each : log) {
      if (matches(each, start, actor)) found.push_back(each.tick);
    }
    return found;
  }
  int count(const std::string& start, const std::string& actor = "") const {
    return static_cast<int>(all(start, actor).size());
  }

 private:
  static bool matches(const Happening& each, const std::string& start, const std::string& actor) {
    return each.what.starts_with(start) && (actor.empty() || each.actor == actor);
  }
};

/// One actor, `it`, with this brain in an open field, and a hostile `player` 3 m in front of it.
inline std::string duel(const std::string& brain, const std::string& kind_keys = "") {
  return "level: {size: [40, 40]}\nkinds:\n  player: {team: players}\n  enemy: {" + kind_keys +
         (kind_keys.empty() ? "" : ", ") + "brain: " + brain +
         "}\nactors:\n  - {name: it, kind: enemy, at: [20, 20]}\n  - {name: player, kind: player, at: [23, 20]}\n";
}

}  // namespace skulk::test
