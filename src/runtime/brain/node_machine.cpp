// A finite state machine.
#include <algorithm>
#include <map>
#include <utility>

#include "runtime/brain/brain_builder.hpp"
#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {
namespace {
namespace machine_node {

Space build(BrainBuilder& builder, NodeId id, const NodeDef& def, Space space) {
  std::map<std::string_view, std::uint32_t> indices;
  for (std::uint32_t i = 0; i < def.states.size(); ++i) indices.emplace(def.states[i].name, i);
  const auto index_of = [&](const std::string& name) {
    const auto found = indices.find(name);
    builder.context.expect(found != indices.end() || name.empty(), "unknown state", name);
    return found != indices.end() ? found->second : none;
  };
  const auto transition = [&](const TransitionDef& go) {
    builder.context.expect(!go.to.empty(), "a transition to nowhere in the brain of", builder.traits.name);
    return Transition{index_of(go.to), builder.expressions.compile(go.condition, ValueType::boolean), &go};
  };
  builder.context.expect(!def.states.empty() && def.states.size() * (def.go.size() + 1) <= 64 * limits::nodes,
                         "a machine with no states, or too many, in the brain of", builder.traits.name);
  if (!builder.context.fault.empty()) return space;

  const auto index = static_cast<std::uint32_t>(builder.brain.machines.size());
  builder.brain.machines.emplace_back();
  const std::uint32_t outer = std::exchange(builder.expressions.machine, index);
  builder.store_composite(id, {.detail = index, .kept = builder.keep(words_of<Standing>), .scratch = space.scratch++},
                          def);
  Machine machine{id, def.start.empty() ? 0 : index_of(def.start), def.resume};
  std::vector<Transition> shared(def.go.size());
  std::transform(def.go.begin(), def.go.end(), shared.begin(), transition);
  Space end = space;
  for (const StateDef& source : def.states) {
    MachineState& state = machine.states.emplace_back();
    state.name = builder.context.texts.add(source.name);
    state.next = index_of(source.next);
    state.on_fail = index_of(source.on_fail);
    for (const Transition& go : shared) {
      const std::vector<std::string>& from = go.origin->from;
      if (from.empty() || std::find(from.begin(), from.end(), source.name) != from.end()) state.go.push_back(go);
    }
    for (const TransitionDef& go : source.go) state.go.push_back(transition(go));
    state.run = builder.build_optional(source.run, space, end);
    const std::size_t machines = builder.brain.machines.size();
    state.enter = builder.build_optional(source.enter, space, end);
    state.exit = builder.build_optional(source.exit, space, end);
    builder.context.expect(builder.brain.machines.size() == machines, "a machine in the `enter` or `exit` of",
                           source.name);
  }
  builder.expressions.machine = outer;
  builder.brain.machines[index] = std::move(machine);
  return end;
}

void enter_state(Interpreter& interpreter, NodeId id, std::uint32_t index, TextId from, CodeId cause) {
  const Node& node = interpreter.brain().nodes[id];
  const MachineState& state = interpreter.brain().machines[node.detail].states[index];
  interpreter.trace({TraceEvent::Type::entered, id, cause, 0, index});
  interpreter.kept<Standing>(node.kept) = {index + 1, interpreter.scope().state.now(), 0};
  *interpreter.scratch(node) = none;
  interpreter.report_state(state.name, from);
  interpreter.run_at_once(state.enter);
}

/// Returns the name of the state that it has left.
TextId leave_state(Interpreter& interpreter, NodeId id) {
  const MachineState* state = state_of(interpreter.brain(), interpreter.scope().memory(),
                                       interpreter.brain().machines[interpreter.brain().nodes[id].detail]);
  if (state == nullptr) return word::empty;
  interpreter.interrupt(state->run);
  interpreter.run_at_once(state->exit);
  return state->name;
}

Run run(Interpreter& interpreter, const Node& node, NodeId id, bool fresh) {
  const Machine& machine = interpreter.brain().machines[node.detail];
  Standing& standing = interpreter.kept<Standing>(node.kept);
  // A think takes one transition at most. If `do` ends after that, this holds the state to go to in the next.
  std::uint32_t& pending = *interpreter.scratch(node);
  const bool has_state = standing.state - 1 < machine.states.size();
  bool moved = false;
  const auto move = [&](std::uint32_t to, CodeId cause) {
    enter_state(interpreter, id, to, leave_state(interpreter, id), cause);
    moved = true;
  };

  if (fresh) pending = none;
  const bool restored = std::exchange(standing.restored, 0) != 0;
  if (!has_state || (fresh && !restored)) {
    enter_state(interpreter, id, machine.resume && has_state ? standing.state - 1 : machine.start, word::empty, none);
    moved = true;
  } else {
    for (const Transition& go : machine.states[standing.state - 1].go) {
      if (go.to == standing.state - 1 || !interpreter.judge(id, go.condition)) continue;
      move(go.to, go.condition);
      break;
    }
    if (!moved && pending < machine.states.size()) move(pending, none);
  }

  while (pending >= machine.states.size() && !interpreter.is_leaving()) {
    const MachineState& state = machine.states[standing.state - 1];
    const bool was_running = interpreter.is_running(state.run);
    const Run result = state.run != none ? interpreter.tick(state.run) : Run::success;
    if (result == Run::running) break;
    const std::uint32_t to = result != Run::success && state.on_fail != none ? state.on_fail : state.next;
    if (to == none || to == standing.state - 1) {
      if (!was_running) break;
    } else if (moved) {
      pending = to;
    } else {
      move(to, none);
    }
  }
  return Run::running;
}

void interrupt(Interpreter& interpreter, NodeId id) { leave_state(interpreter, id); }

}  // namespace machine_node
}  // namespace

constinit const Composite composites::machine{
    .name = "machine",
    .help = "A state machine.",
    .content = Composite::Content::states,
    .reconsiders = true,
    .never_ends = true,
    .build = machine_node::build,
    .run = machine_node::run,
    .interrupt = machine_node::interrupt,
    .explain_idle = no_explanation,
};

}  // namespace skulk::brain
