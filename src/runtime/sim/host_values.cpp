#include "runtime/sim/host_values.hpp"

#include "runtime/sim/dispatch.hpp"

namespace skulk {
namespace {

Status check_value(std::span<const brain::Variable> variables, const Command& value) {
  if (value.index >= variables.size()) return Error{ErrorCode::unknown_name, "there is no such variable"};
  const brain::Variable& held = variables[value.index];
  if (held.type == ValueType::points && value.points.size() > held.capacity) {
    return Error{ErrorCode::limit, "the variable '" + held.name + "' holds at most " + std::to_string(held.capacity) +
                                       " points; a longer start value in the scene raises that"};
  }
  return {};
}

/// Stops at the first for which `visit` fails.
template <class Visit>
Status for_start_values(ByteView values, const Visit& visit) {
  std::vector<Point> points;
  while (!values.empty()) {
    const std::optional<Command> value = take_command(values, points);
    if (!value) return Error{ErrorCode::invalid_argument, "a start value is cut off"};
    if (Status visited = visit(*value); !visited) return visited;
  }
  return {};
}

}  // namespace

Status store_value(Simulation& sim, brain::Blackboard blackboard, std::span<const brain::Variable> variables,
                   const Command& value) {
  if (Status checked = check_value(variables, value); !checked) return checked;
  const brain::Variable& held = variables[value.index];
  switch (held.type) {
    case ValueType::number:
    case ValueType::boolean: blackboard.set_number(held.offset, value.first); break;
    case ValueType::point: blackboard.set_point(held.offset, value.point); break;
    case ValueType::actor: blackboard.set_actor(held.offset, value.other); break;
    case ValueType::text: {
      const Result<TextId> id = sim.game_texts.id_of(value.text);
      if (!id) return id.error();
      blackboard.set_text(held.offset, *id);
      break;
    }
    case ValueType::points:
      blackboard.set_list_size(held.offset, static_cast<std::uint32_t>(value.points.size()));
      for (std::uint32_t i = 0; i < value.points.size(); ++i) blackboard.set_list_item(held.offset, i, value.points[i]);
  }
  return {};
}

Status check_start_values(Simulation& sim, std::uint32_t kind, ByteView values) {
  std::size_t text_words = 0;
  return for_start_values(values, [&](const Command& value) -> Status {
    if (Status checked = check_arguments(sim.state, value); !checked) return checked;
    if (Status checked = check_value(sim.data.variables[kind], value); !checked) return checked;
    Status fits = sim.game_texts.check(value.text, text_words);
    text_words += words_for_text(value.text);
    return fits;
  });
}

Status store_start_values(Simulation& sim, Slot slot, ByteView values) {
  const brain::Blackboard blackboard(ActorRows(sim.state, slot).memory());
  return for_start_values(values, [&](const Command& value) {
    return store_value(sim, blackboard, sim.data.variables[sim.state.identities[slot].kind], value);
  });
}

}  // namespace skulk
