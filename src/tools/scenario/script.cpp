#include "tools/scenario/script.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/pack/internals.hpp"

namespace skulk::tools {
namespace {

using scene::HostCall;

bool is_due(const HostCall& call, const World& world) {
  const std::uint32_t first = ticks_in(call.time, world.pack());
  if (world.tick() < first || call.every == 0) return world.tick() == first;
  return (world.tick() - first) % std::max(1U, ticks_in(call.every, world.pack())) == 0;
}

std::vector<ActorId> actors_of(const scene::Selector& selector, const World& world) {
  std::vector<ActorId> actors;
  if (selector.whole_kind) {
    for (const Pose& pose : world.poses()) {
      if (pose.kind == selector.kind) actors.push_back(pose.actor);
    }
  } else if (const Result<ActorId> actor = world.find(selector.name)) {
    actors.push_back(*actor);
  }
  return actors;
}

Error nobody_there(const scene::Selector& selector) {
  return {ErrorCode::stale_id, "no '" + selector.name + "' is there"};
}

Status set_variable(World& world, ActorId actor, const brain::Binding& binding) {
  const brain::Expr& given = binding.value;
  std::vector<Vec3> points;
  for (const Point point : given.points) points.push_back(to_level_form(point, !world.pack().is_3d()));
  switch (given.type) {
    case ValueType::number: return world.set_var(actor, binding.name, given.number);
    case ValueType::boolean: return world.set_var(actor, binding.name, given.number != 0);
    case ValueType::text: return world.set_var(actor, binding.name, std::string_view(given.text));
    case ValueType::points: return world.set_var(actor, binding.name, std::span<const Vec3>(points));
    case ValueType::point:
      if (points.empty()) return Error{ErrorCode::invalid_argument, "a game cannot unset a point"};
      return world.set_var(actor, binding.name, points[0]);
    case ValueType::actor: break;
  }
  const Result<ActorId> other = given.text.empty() ? ActorId{} : world.find(given.text);
  return other ? world.set_var(actor, binding.name, *other) : other.error();
}

template <class T>
Status status_of(const Result<T>& result) {
  return result ? Status() : result.error();
}

Status call_once(const HostCall& call, World& world, ActorId actor, ActorId other) {
  const Vec3 point = to_level_form(call.point.value_or(Point{}), !world.pack().is_3d());
  switch (call.form) {
    case HostCall::Form::signal: return world.signal(actor, call.name, other, call.amount);
    case HostCall::Form::damage: return world.damage(actor, call.amount, other);
    case HostCall::Form::health: return world.set_health(actor, call.amount);
    case HostCall::Form::teleport: return world.teleport(actor, point);
    case HostCall::Form::view: return world.set_view(actor, call.facing, call.pitch);
    case HostCall::Form::target: return world.set_target(actor, other);
    case HostCall::Form::steer: return world.steer(actor, call.point ? std::optional(point) : std::nullopt);
    case HostCall::Form::noise: return world.noise(point, call.amount, other);
    case HostCall::Form::open: return world.set_gate(call.name, true);
    case HostCall::Form::close: return world.set_gate(call.name, false);
    case HostCall::Form::spawn: return status_of(world.spawn({call.name, point, call.facing, call.scale}));
    case HostCall::Form::despawn: return world.despawn(actor);
    case HostCall::Form::disc: return status_of(world.add_disc(point, call.amount));
    case HostCall::Form::focus: return world.set_focus(std::span(&point, call.point ? 1 : 0));
    case HostCall::Form::set: break;
  }
  for (const brain::Binding& binding : call.vars) {
    if (Status status = set_variable(world, actor, binding); !status) return status;
  }
  return {};
}

Status make_call(const HostCall& call, World& world) {
  const std::vector<ActorId> nobody{ActorId{}};
  const std::vector<ActorId> actors = call.actor.name.empty() ? nobody : actors_of(call.actor, world);
  const std::vector<ActorId> others = call.other.name.empty() ? nobody : actors_of(call.other, world);
  if (actors.empty() || others.empty())
    return call.every > 0 ? Status() : nobody_there(actors.empty() ? call.actor : call.other);
  for (const ActorId actor : actors) {
    if (Status status = call_once(call, world, actor, others[0]); !status) return status;
  }
  return {};
}

}  // namespace

std::uint32_t ticks_in(float seconds, const Pack& pack) {
  return static_cast<std::uint32_t>(std::llround(std::min(static_cast<double>(seconds) * pack.tick_rate(), 4e9)));
}

std::optional<Unmet> run_script(std::span<const HostCall> script, World& world) {
  for (const HostCall& call : script) {
    if (!is_due(call, world)) continue;
    const Status status = make_call(call, world);
    if (call.refused == !status) continue;
    return Unmet{call.source, world.tick(), call.text,
                 status ? "it was not refused" : "it was refused: " + status.error().message};
  }
  return std::nullopt;
}

}  // namespace skulk::tools
