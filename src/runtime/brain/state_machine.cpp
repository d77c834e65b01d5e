// The state machine node.
#include <utility>

#include "runtime/brain/interpreter.hpp"

namespace skulk::brain {

Run Interpreter::run_machine(NodeId id, bool fresh) {
  const Node& node = brain_.nodes[id];
  const Machine& machine = brain_.machines[node.detail];
  Standing& standing = kept<Standing>(node.kept);
  // Where `do` ended in a think that had already taken its transition.
  std::uint32_t& pending = scratch_[node.scratch];
  const bool has_state = standing.state - 1 < machine.states.size();
  bool moved = false;
  const auto move = [&](std::uint32_t to, CodeId cause) {
    enter_state(id, to, leave_state(id), cause);
    moved = true;
  };

  if (fresh) pending = none;
  const bool restored = std::exchange(standing.restored, 0) != 0;
  if (!has_state || (fresh && !restored)) {
    enter_state(id, machine.resume && has_state ? standing.state - 1 : machine.start, word::empty, none);
    moved = true;
  } else {
    for (const Transition& go : machine.states[standing.state - 1].go) {
      if (go.to == standing.state - 1 || !judge(id, go.condition)) continue;
      move(go.to, go.condition);
      break;
    }
    if (!moved && pending < machine.states.size()) move(pending, none);
  }

  while (pending >= machine.states.size() && !leaving_) {
    const MachineState& state = machine.states[standing.state - 1];
    const bool was_running = is_running(state.run);
    const Run result = state.run != none ? tick(state.run) : Run::success;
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

void Interpreter::enter_state(NodeId id, std::uint32_t index, TextId from, CodeId cause) {
  const Node& node = brain_.nodes[id];
  const MachineState& state = brain_.machines[node.detail].states[index];
  trace({TraceEvent::Type::entered, id, cause, 0, index});
  kept<Standing>(node.kept) = {index + 1, now_, 0};
  scratch_[node.scratch] = none;
  changed_state_ = true;
  environment_.outbox.pending_events.push_back(
      {.type = EventType::state, .actor = environment_.state.id(slot_), .name = state.name, .detail = from});
  run_at_once(state.enter);
}

TextId Interpreter::leave_state(NodeId id) {
  const MachineState* state = state_of(brain_, scope_.memory(), brain_.machines[brain_.nodes[id].detail]);
  if (state == nullptr) return word::empty;
  interrupt(state->run);
  run_at_once(state->exit);
  return state->name;
}

void Interpreter::run_at_once(NodeId id) {
  if (id == none) return;
  const bool outer = std::exchange(at_once_, true);
  tick(id);
  interrupt(id);
  at_once_ = outer;
}

}  // namespace skulk::brain
