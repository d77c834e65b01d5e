// The last few things that one actor saw, heard, suffered or failed at.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "runtime/state/tick.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

class RecentEvents {
 public:
  struct Entry {
    Tick tick = 0;     ///< Of the last time.
    std::string text;  ///< Such as "saw thief".
    bool is_of_health = false;
    std::uint32_t times = 1;  ///< In a row.
  };

  /// Call after each step.
  void observe(const World& world, ActorId actor);
  /// Oldest first. Hits and healing have places of their own, so that nothing else pushes them out.
  const std::vector<Entry>& entries() const { return entries_; }

 private:
  void add(Entry entry);

  std::vector<Entry> entries_;
};

}  // namespace skulk::tools
