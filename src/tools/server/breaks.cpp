#include "tools/server/breaks.hpp"

#include "runtime/sim/simulation.hpp"
#include "tools/common/trace.hpp"
#include "tools/server/brain_parts.hpp"

namespace skulk::server {
namespace {

const brain::NodeDef* node_of(const PackData& pack, const Breakpoint& breakpoint) {
  if (!breakpoint.event.empty()) return nullptr;
  const BrainParts parts(root_of(pack, breakpoint.brain));
  const brain::NodeDef* node = breakpoint.part < parts.all().size() ? parts.all()[breakpoint.part].node : nullptr;
  // `do` and `use` start when their child does.
  while (node != nullptr && node->type == brain::NodeType::wrap) node = node->children.data();
  return node;
}

}  // namespace

BreakWatch::BreakWatch(const World& world, const std::vector<Breakpoint>& breakpoints)
    : world_(world), breakpoints_(breakpoints) {
  Simulation& sim = Internals::simulation(world);
  for (const Breakpoint& breakpoint : breakpoints) {
    nodes_.push_back(node_of(sim.data, breakpoint));
    if (nodes_.back() != nullptr) sim.tracer = this;
  }
}

BreakWatch::~BreakWatch() { Internals::simulation(world_).tracer = nullptr; }

void BreakWatch::on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) {
  if (node_hit_ || event.type != brain::TraceEvent::Type::started) return;
  if (brain.nodes[event.node].type == brain::Node::Type::decorator) return;
  const ActorId actor = scope.state.id(scope.slot);
  for (std::size_t i = 0; i < nodes_.size(); ++i) {
    const ActorId only = breakpoints_[i].actor;
    if (nodes_[i] == brain.origins[event.node] && (!only || only == actor)) node_hit_ = BreakHit{i, actor};
  }
}

std::optional<BreakHit> BreakWatch::hit() const {
  if (node_hit_) return node_hit_;
  for (std::size_t i = 0; i < breakpoints_.size(); ++i) {
    const Breakpoint& wanted = breakpoints_[i];
    for (const Event& event : world_.events()) {
      if (wanted.event == tools::name_of(event.type) && (wanted.name.empty() || wanted.name == event.name) &&
          (!wanted.actor || wanted.actor == event.actor)) {
        return BreakHit{i, event.actor};
      }
    }
  }
  return std::nullopt;
}

}  // namespace skulk::server
