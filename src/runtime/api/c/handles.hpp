// The structs that the runtime's C handles point to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/api/c/boundary.hpp"
#include "skulk/skulk.hpp"

namespace skulk::c {

/// Events in their C form.
class EventBuffer {
 public:
  std::span<const skulk_event> assign(std::span<const Event> events);

 private:
  std::vector<skulk_event> events_;
  std::vector<skulk_argument> arguments_;
};

class LentJobs final : public JobSystem {
 public:
  void run(std::uint32_t count, Job job, void* context) override { function(user, count, job, context); }

  skulk_run_jobs function = nullptr;
  void* user = nullptr;
};

}  // namespace skulk::c

struct skulk_bytes {
  std::vector<std::uint8_t> bytes;
};

struct skulk_snapshot {
  skulk::Snapshot snapshot;
};

struct skulk_world {
  skulk::c::LentJobs jobs;  // Before the world, which it must outlive.
  std::optional<skulk::World> own;
  const skulk::Replay* replay = nullptr;
  std::vector<skulk::NamedValue> start_values;  // Of the last spawn.

  // What was last lent to the caller.
  mutable skulk::c::EventBuffer events;
  mutable std::string name;
  mutable std::string label;
  skulk::c::EventBuffer handled_event;
  skulk::LoadReport report;
  std::vector<const char*> losses;
};

struct skulk_replay {
  explicit skulk_replay(skulk::Replay opened) : replay(std::move(opened)) { world.replay = &replay; }

  skulk::Replay replay;
  skulk_world world;
  skulk::Divergence divergence;
};
