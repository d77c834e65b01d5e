#include "tools/server/breakpoints.hpp"

#include "author/files/text.hpp"
#include "tools/common/trace.hpp"
#include "tools/common/world_access.hpp"
#include "tools/server/brain_parts.hpp"

namespace skulk::server {
namespace {

const brain::NodeDef* node_of(const PackData& pack, const Breakpoint& breakpoint) {
  if (!breakpoint.node) return nullptr;
  const auto [brain_index, part] = *breakpoint.node;
  const BrainParts parts(root_of(pack, brain_index));
  const brain::NodeDef* node = part < parts.all().size() ? parts.all()[part].node : nullptr;
  // `do` and `use` start when their child does.
  while (node != nullptr && node->type == brain::NodeType::wrap) node = node->children.data();
  return node;
}

}  // namespace

BreakpointTracer::BreakpointTracer(const World& world, const std::vector<Breakpoint>& breakpoints)
    : world_(world), breakpoints_(breakpoints) {
  for (const Breakpoint& breakpoint : breakpoints) {
    nodes_.push_back(node_of(Internals::data(world.pack()), breakpoint));
    if (nodes_.back() != nullptr) tools::set_tracer(world, this);
  }
}

BreakpointTracer::~BreakpointTracer() { tools::set_tracer(world_, nullptr); }

void BreakpointTracer::on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) {
  if (node_hit_ || event.type != brain::TraceEvent::Type::started) return;
  if (brain.nodes[event.node].type == brain::Node::Type::decorator) return;
  const ActorId actor = scope.state.id(scope.slot);
  for (std::uint32_t i = 0; i < nodes_.size(); ++i) {
    const ActorId only = breakpoints_[i].actor;
    if (nodes_[i] == brain.origins[event.node] && (!only || only == actor)) node_hit_ = BreakpointHit{i, actor};
  }
}

std::optional<BreakpointHit> BreakpointTracer::hit() const {
  if (node_hit_) return node_hit_;
  for (std::uint32_t i = 0; i < breakpoints_.size(); ++i) {
    const Breakpoint& wanted = breakpoints_[i];
    if (!wanted.event) continue;
    const std::string_view name = trimmed(wanted.event->name);
    for (const Event& event : world_.events()) {
      if (wanted.event->type == tools::name_of(event.type) && (name.empty() || name == event.name) &&
          (!wanted.actor || wanted.actor == event.actor)) {
        return BreakpointHit{i, event.actor};
      }
    }
  }
  return std::nullopt;
}

}  // namespace skulk::server
