// Finds the tick in which a chosen node starts, or a chosen event happens.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runtime/brain/tracer.hpp"
#include "skulk/world.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

struct EventFilter {
  std::string type;  ///< As traces name it.
  std::string name;  ///< Such as the new state; empty for any.
  SKULK_MESSAGE(EventFilter, type, name)
};

struct BrainPart {
  std::uint32_t brain = 0;
  std::uint32_t part = 0;  ///< As `BrainParts` numbers them.
  SKULK_MESSAGE(BrainPart, brain, part)
};

/// One with neither `event` nor `node` is never hit.
struct Breakpoint {
  ActorId actor;  ///< Null for any.
  std::optional<EventFilter> event;
  std::optional<BrainPart> node;
  SKULK_MESSAGE(Breakpoint, actor, event, node)
};

struct BreakpointHit {
  std::uint32_t breakpoint = 0;  ///< An index into the list of breakpoints.
  ActorId actor;
  SKULK_MESSAGE(BreakpointHit, breakpoint, actor)
};

/// It is the world's tracer until it is destroyed.
class BreakpointTracer final : public brain::Tracer {
 public:
  BreakpointTracer(const World& world, const std::vector<Breakpoint>& breakpoints);
  BreakpointTracer(const BreakpointTracer&) = delete;
  BreakpointTracer& operator=(const BreakpointTracer&) = delete;
  ~BreakpointTracer() override;

  /// Call after each tick.
  std::optional<BreakpointHit> hit() const;

 private:
  void on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) override;

  const World& world_;
  const std::vector<Breakpoint>& breakpoints_;
  std::vector<const brain::NodeDef*> nodes_;  ///< For each breakpoint; null for an event.
  std::optional<BreakpointHit> node_hit_;
};

}  // namespace skulk::server
