#include "runtime/api/c/handles.hpp"

namespace skulk::c {

skulk_value to_c(const Value& value) {
  const auto points = view_as<skulk_vec3>(value.points.data(), value.points.size());
  return {static_cast<std::uint32_t>(value.type),
          value.number,
          value.boolean,
          to_c(value.point),
          to_c(value.actor),
          to_c(value.text),
          points.data(),
          points.size()};
}

std::span<const skulk_event> EventBuffer::assign(std::span<const Event> events) {
  // Events point into the arguments, so those are all made first.
  arguments_.clear();
  for (const Event& event : events) {
    for (const Argument& argument : event.arguments) arguments_.push_back({to_c(argument.name), to_c(argument.value)});
  }
  events_.clear();
  const skulk_argument* arguments = arguments_.data();
  for (const Event& event : events) {
    events_.push_back({static_cast<std::uint32_t>(event.type), static_cast<std::uint32_t>(event.outcome), event.tick,
                       event.amount, to_c(event.actor), to_c(event.other), to_c(event.position),
                       std::bit_cast<skulk_ticket>(event.ticket), to_c(event.name), to_c(event.detail), arguments,
                       event.arguments.size()});
    arguments += event.arguments.size();
  }
  return events_;
}

}  // namespace skulk::c
