// These tests play the part of a game, and use the public API alone.
#pragma once

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <stdexcept>
#include <string>

#include "skulk/author.hpp"
#include "skulk/skulk.hpp"

namespace skulk::test {

template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

inline void must(const Status& status) {
  if (!status) throw std::runtime_error(status.error().message);
}

inline Pack pack_of(const std::string& scene) { return must(load_scene_text("skulk: 1\n" + scene)); }
inline World world_of(const std::string& scene) { return must(World::create(pack_of(scene))); }

inline float apart(Vec3 a, Vec3 b) { return std::hypot(a.x - b.x, a.y - b.y, a.z - b.z); }
inline Vec3 position(const World& world, ActorId actor) { return must(world.info(actor)).pose.position; }

inline std::optional<Event> event_in(const World& world, EventType type, std::string_view name = {}) {
  for (const Event& event : world.events()) {
    if (event.type == type && (name.empty() || event.name == name)) return event;
  }
  return std::nullopt;
}

/// Steps until such an event comes, for at most `ticks`.
inline std::optional<Event> run_until(World& world, int ticks, EventType type, std::string_view name = {}) {
  for (int i = 0; i < ticks; ++i) {
    must(world.step());
    if (auto event = event_in(world, type, name)) return event;
  }
  return std::nullopt;
}

inline void run(World& world, int ticks) {
  for (int i = 0; i < ticks; ++i) must(world.step());
}

}  // namespace skulk::test
