// Finds the tick in which a breakpoint is hit.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/brain/tracer.hpp"
#include "tools/server/breakpoints.hpp"

namespace skulk::server {

struct NamedActor {
  ActorId id;
  std::string name;
  SKULK_MESSAGE(NamedActor, id, name)
};

struct BreakpointHit {
  std::uint32_t number = 0;  ///< It differs from that of the hit before.
  std::string label;
  std::vector<NamedActor> actors;  ///< The first few who have hit it in that tick.
  SKULK_MESSAGE(BreakpointHit, number, label, actors)
};

/// It is the world's tracer for one tick, until it is destroyed.
class BreakpointTracer final : public brain::Tracer {
 public:
  BreakpointTracer(const World& world, Breakpoints& breakpoints);
  BreakpointTracer(const BreakpointTracer&) = delete;
  BreakpointTracer& operator=(const BreakpointTracer&) = delete;
  ~BreakpointTracer() override;

  /// Call after the tick, while the world has its events. Of several breakpoints, the first counts.
  std::optional<BreakpointHit> hit() const;

 private:
  struct Watch {
    const Breakpoint* breakpoint = nullptr;
    const void* definition = nullptr;  ///< A `NodeDef` or a `StateDef`; null for an event.
    std::vector<ActorId> actors;
  };

  void on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) override;

  const World& world_;
  std::vector<Watch> watches_;
};

}  // namespace skulk::server
