// Finds the tick in which a chosen node starts, or a chosen event happens.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/brain/tracer.hpp"
#include "skulk/world.hpp"

namespace skulk::server {

struct Breakpoint {
  std::string event;  ///< As traces name it; empty for a node.
  std::string name;   ///< Of the event, such as the new state; empty for any.
  std::uint32_t brain = 0;
  std::uint32_t part = 0;
  ActorId actor;  ///< Null for any.
};

struct BreakHit {
  std::size_t breakpoint = 0;
  ActorId actor;
};

/// Traces the world's brains for as long as it lives.
class BreakWatch final : public brain::Tracer {
 public:
  BreakWatch(const World& world, const std::vector<Breakpoint>& breakpoints);
  BreakWatch(const BreakWatch&) = delete;
  BreakWatch& operator=(const BreakWatch&) = delete;
  ~BreakWatch() override;

  /// Call after each tick.
  std::optional<BreakHit> hit() const;

 private:
  void on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) override;

  const World& world_;
  const std::vector<Breakpoint>& breakpoints_;
  std::vector<const brain::NodeDef*> nodes_;  ///< For each breakpoint; null for an event.
  std::optional<BreakHit> node_hit_;
};

}  // namespace skulk::server
