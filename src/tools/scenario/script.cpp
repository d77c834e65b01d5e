#include "tools/scenario/script.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/pack/internals.hpp"
#include "tools/common/world_access.hpp"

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
    const State& state = simulation_of(world).state;
    for (const Slot slot : state.living) {
      if (state.identities[slot].kind == selector.kind) actors.push_back(state.id(slot));
    }
  } else if (const Result<ActorId> actor = world.find(selector.name)) {
    actors.push_back(*actor);
  }
  return actors;
}

Error nobody_there(const scene::Selector& selector) {
  return {ErrorCode::stale_id, "no '" + selector.name + "' is there"};
}

/// A list of points is kept in `points`.
Result<Value> api_value(const World& world, const brain::Expr& given, std::vector<Vec3>& points) {
  for (const Point point : given.points) points.push_back(to_level_form(point, !world.pack().is_3d()));
  switch (given.type) {
    case ValueType::number: return Value(given.number);
    case ValueType::boolean: return Value(given.number != 0);
    case ValueType::text: return Value(std::string_view(given.text));
    case ValueType::points: return Value(std::span<const Vec3>(points));
    case ValueType::point:
      if (points.empty()) return Error{ErrorCode::invalid_argument, "a game cannot unset a point"};
      return Value(points[0]);
    case ValueType::actor: break;
  }
  const Result<ActorId> other = given.text.empty() ? ActorId{} : world.find(given.text);
  if (!other) return other.error();
  return Value(*other);
}

template <class T>
Status status_of(const Result<T>& result) {
  return result ? Status() : result.error();
}

/// A step for one actor, with its values as the API takes them. A method's parameter is one of the step's keys.
struct Step {
  const HostCall& call;
  World& world;
  ActorId actor;
  ActorId other;

  float number(std::string_view key) const { return call.values.at(key).number; }
  std::uint32_t count(std::string_view key) const { return static_cast<std::uint32_t>(std::min(number(key), 4e9F)); }
  bool boolean(std::string_view key) const { return number(key) != 0; }
  std::string_view name(std::string_view key) const { return call.values.at(key).name; }
  Vec3 point(std::string_view key) const { return optional_point(key).value_or(Vec3{}); }
  std::optional<Vec3> optional_point(std::string_view key) const {
    const std::optional<Point>& given = call.values.at(key).point;
    return given ? std::optional(to_level_form(*given, !world.pack().is_3d())) : std::nullopt;
  }
  /// One, or none for a keyword.
  std::vector<Vec3> points(std::string_view key) const {
    return optional_point(key) ? std::vector{point(key)} : std::vector<Vec3>();
  }
};

/// Calls `use` with the step's variables and their values.
template <class Use>
Status with_values(const Step& step, const Use& use) {
  std::vector<std::vector<Vec3>> lists(step.call.vars.size());
  std::vector<NamedValue> values;
  for (const brain::Binding& binding : step.call.vars) {
    const Result<Value> value = api_value(step.world, binding.value, lists[values.size()]);
    if (!value) return value.error();
    values.push_back({binding.name, *value});
  }
  return use(values);
}

template <class Set>
Status set_each(const Step& step, const Set& set) {
  return with_values(step, [&set](std::span<const NamedValue> values) {
    for (const NamedValue& each : values) {
      if (Status status = set(each); !status) return status;
    }
    return Status();
  });
}

Status set_var_by_hand(const Step& step) {
  return set_each(step,
                  [&step](const NamedValue& each) { return step.world.set_var(step.actor, each.name, each.value); });
}

Status set_global_by_hand(const Step& step) {
  return set_each(step, [&step](const NamedValue& each) { return step.world.set_global(each.name, each.value); });
}

Status spawn_by_hand(const Step& step) {
  return with_values(step, [&step](std::span<const NamedValue> values) {
    SpawnDef def;
    def.position = step.point("at");
    def.facing = step.number("facing");
    def.scale = step.number("scale");
    def.kind = step.name("spawn");
    def.vars = values;
    return status_of(step.world.spawn(def));
  });
}

Status set_squad_by_hand(const Step& step) {
  const Result<SquadId> squad = step.name("join").empty() ? SquadId{} : step.world.find_squad(step.name("join"));
  return squad ? step.world.set_squad(step.actor, *squad) : squad.error();
}

Status run_step(const Step& step) {
  switch (step.call.form) {
    // Generated from bindings/api.yaml: calls.
    case HostCall::Form::spawn: return spawn_by_hand(step);
    case HostCall::Form::despawn: return step.world.despawn(step.actor);
    case HostCall::Form::teleport: return step.world.teleport(step.actor, step.point("teleport"));
    case HostCall::Form::view: return step.world.set_view(step.actor, step.number("view"), step.number("pitch"));
    case HostCall::Form::steer: return step.world.steer(step.actor, step.optional_point("steer"));
    case HostCall::Form::set: return set_var_by_hand(step);
    case HostCall::Form::target: return step.world.set_target(step.actor, step.other);
    case HostCall::Form::signal:
      return step.world.signal(step.actor, step.name("signal"), step.other, step.number("amount"));
    case HostCall::Form::noise: return step.world.noise(step.point("noise"), step.number("range"), step.other);
    case HostCall::Form::damage: return step.world.damage(step.actor, step.number("damage"), step.other);
    case HostCall::Form::health: return step.world.set_health(step.actor, step.number("health"));
    case HostCall::Form::open: return step.world.set_gate(step.name("open"), true);
    case HostCall::Form::close: return step.world.set_gate(step.name("close"), false);
    case HostCall::Form::disc: return status_of(step.world.add_disc(step.point("disc"), step.number("radius")));
    case HostCall::Form::focus: return step.world.set_focus(step.points("focus"));
    case HostCall::Form::set_global: return set_global_by_hand(step);
    case HostCall::Form::strike:
      return step.world.strike(step.actor, step.name("strike"), step.other, step.optional_point("at"));
    case HostCall::Form::push: return step.world.push(step.actor, step.point("push"));
    case HostCall::Form::join: return set_squad_by_hand(step);
    case HostCall::Form::tiles:
      return step.world.set_tiles(step.point("at"), step.name("tiles"));
      // End of generated code.
  }
  return Error{ErrorCode::invalid_argument, "there is no such step"};
}

Status make_call(const HostCall& call, World& world) {
  const std::vector<ActorId> nobody{ActorId{}};
  const std::vector<ActorId> actors = call.actor.name.empty() ? nobody : actors_of(call.actor, world);
  const std::vector<ActorId> others = call.other.name.empty() ? nobody : actors_of(call.other, world);
  if (actors.empty() || others.empty())
    return call.every > 0 ? Status() : nobody_there(actors.empty() ? call.actor : call.other);
  for (const ActorId actor : actors) {
    if (Status status = run_step({call, world, actor, others[0]}); !status) return status;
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
