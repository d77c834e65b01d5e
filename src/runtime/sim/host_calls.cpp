#include "runtime/sim/host_calls.hpp"

#include <algorithm>

#include "runtime/base/trig.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/perception/hearing.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/requests.hpp"
#include "runtime/state/signals.hpp"

namespace skulk {
namespace {

using Type = Command::Type;

/// How far from any floor a game may spawn an actor, and how far beyond the level's box a body counts as outside it.
constexpr float host_reach = 2;

Error invalid(std::string message) { return {ErrorCode::invalid_argument, std::move(message)}; }

Status check_command(const State& state, const Command& command) {
  if (!(std::fabs(command.first) <= 1e30F && std::fabs(command.second) <= 1e30F))
    return invalid("a number is NaN or infinite");
  const auto fits = [](Point point) { return in_bounds(point); };
  if (!fits(command.point) || !std::all_of(command.points.begin(), command.points.end(), fits)) {
    return invalid("a coordinate is NaN, infinite or beyond the limit of 16384 m");
  }
  const bool needs_actor = command.type != Type::spawn && command.type != Type::noise && command.type < Type::finish;
  if (needs_actor && !state.exists(command.actor)) return stale(command.actor);
  if (command.other && !state.exists(command.other)) return stale(command.other);
  return {};
}

Result<ActorId> spawn_for_host(Simulation& sim, const Command& command) {
  if (command.index >= sim.data.kinds.size()) return Error{ErrorCode::unknown_name, "there is no such kind"};
  if (command.second <= 0 || command.second > limits::body_size)
    return invalid("`scale` must be above 0 and at most 100");
  const float reach = host_reach + 1.42F * command.second * sim.setup.kinds[command.index].body.radius;
  return spawn(sim, {sim.data.kinds[command.index], command.point, command.first, command.second, none, none, reach});
}

void plan_again(Simulation& sim, Slot slot) {
  Travel& travel = sim.state.travel(slot);
  const Order order = sim.state.order(slot);
  if (order.mode == Order::Mode::rest || order.status != Order::State::going) return;
  if (order.mode == Order::Mode::leg) return motion::end_order(sim.state, slot, Order::State::bumped);
  travel.set(Travel::scraped, false);
  if (motion::give_order(sim.navigator, slot, order)) sim.state.path_queue.push_back(slot);
}

/// A body that the game moves is never clamped: the game is told, once, where it could put it back.
void watch_bounds(Simulation& sim, Slot slot) {
  Body& body = sim.state.body(slot);
  const nav::Ground& ground = sim.navigator.ground;
  const Point at = body.position;
  const bool is_outside = at.x < ground.low.x - host_reach || at.x > ground.high.x + host_reach ||
                          at.y < ground.low.y - host_reach || at.y > ground.high.y + host_reach ||
                          at.h < ground.low.h - host_reach;
  if (is_outside && !body.is(Body::outside)) {
    sim.state.routes[slot].outside_since = sim.state.now();
    const Location floor = nav::nearest(sim.navigator.terrain(body), at, infinity);
    sim.state.pending_events.push_back({.type = EventType::recovered, .actor = sim.state.id(slot), .at = floor.point});
  }
  body.set(Body::outside, is_outside);
}

void teleport(Simulation& sim, Slot slot, Point to) {
  Body& body = sim.state.body(slot);
  leave_link(sim.state, slot);
  put_body(sim, slot, to);
  body.velocity = {};
  body.climb = 0;
  if (body.is(Body::by_host)) watch_bounds(sim, slot);
  plan_again(sim, slot);
}

Status set_position(Simulation& sim, Slot slot, Point to, float ticks) {
  Body& body = sim.state.body(slot);
  if (!body.is(Body::by_host)) {
    return invalid("skulk moves the kind '" + sim.setup.kinds[body.kind].name +
                   "'; give it `body: {by: host}`, or use teleport");
  }
  body.position = to;
  sim.state.routes[slot].move_ticks = ticks > 0 ? ticks : 1;
  watch_bounds(sim, slot);
  sim.note_movement();
  return {};
}

Status set_view(Simulation& sim, Slot slot, float facing, float pitch) {
  if (std::fabs(pitch) > 90) return invalid("`pitch` must be from -90 to 90");
  Body& body = sim.state.body(slot);
  body.facing = body.last_facing = direction_of(facing);
  body.set(Body::view_set, body.is(Body::awake));
  body.set(Body::cruising, false);
  if (!body.is(Body::moving)) motion::show_direction(body, body.facing);
  sim.state.perceptions[slot].pitch = pitch;
  sim.state.perceptions[slot].cone = pitch != 0 ? 1 : 0;
  return {};
}

Status steer(Simulation& sim, Slot slot, bool by_hand, Vec2 velocity) {
  if (length(velocity) > limits::speed) return invalid("a velocity is beyond the limit of 1000 m/s");
  Body& body = sim.state.body(slot);
  const bool is_released = body.is(Body::steered) && !by_hand;
  body.set(Body::steered, by_hand);
  body.set(Body::waiting, false);
  body.set(Body::yielding, false);
  sim.state.travel(slot).wish = velocity;
  sim.state.travel(slot).swerve = {1, 0};
  if (velocity != Vec2{} || is_released || body.is(Body::awake)) motion::wake(sim.state, slot);
  if (is_released) plan_again(sim, slot);
  sim.note_movement();
  return {};
}

Status set_var(Simulation& sim, Slot slot, const Command& command) {
  const std::vector<brain::Variable>& variables = sim.data.variables[sim.state.identities[slot].kind];
  if (command.index >= variables.size()) return Error{ErrorCode::unknown_name, "there is no such variable"};
  const brain::Variable& variable = variables[command.index];
  const brain::Blackboard blackboard = sim.scope(slot).blackboard();
  switch (variable.type) {
    case ValueType::number:
    case ValueType::boolean: blackboard.set_number(variable.offset, command.first); break;
    case ValueType::point: blackboard.set_point(variable.offset, command.point); break;
    case ValueType::actor: blackboard.set_actor(variable.offset, command.other); break;
    case ValueType::text: {
      const Result<TextId> text = sim.game_texts.id_of(command.text);
      if (!text) return text.error();
      blackboard.set_text(variable.offset, *text);
      break;
    }
    case ValueType::points:
      if (command.points.size() > variable.capacity) {
        return Error{ErrorCode::limit, "the variable '" + variable.name + "' holds at most " +
                                           std::to_string(variable.capacity) +
                                           " points; a longer start value in the scene raises that"};
      }
      blackboard.set_list_size(variable.offset, static_cast<std::uint32_t>(command.points.size()));
      for (std::uint32_t i = 0; i < command.points.size(); ++i)
        blackboard.set_list_item(variable.offset, i, command.points[i]);
  }
  return {};
}

void finish(Simulation& sim, ActorId actor, std::uint32_t serial, bool succeeded) {
  State& state = sim.state;
  if (!state.is_alive(actor)) return;
  const Slot slot = actor.index;
  const Route& route = state.routes[slot];
  if (!state.travel(slot).is(Travel::crossing) || route.ticket != serial || serial == 0) {
    return brain::finish_call(sim.environment(sim.own_outbox), slot, serial, succeeded);
  }
  end_crossing(sim, slot, succeeded);
}

Result<ActorId> add_disc(Simulation& sim, Point centre, float radius) {
  State& state = sim.state;
  if (radius <= 0 || radius > limits::body_size) return invalid("a disc's radius must be above 0 and at most 100");
  if (state.discs.size() >= limits::discs) return Error{ErrorCode::limit, "a world holds at most 4096 discs"};
  state.discs.push_back({centre, radius, ++state.world().disc_count});
  sim.navigator.note_discs();
  motion::note_disc_change(state, false);
  sim.note_movement();
  return ActorId{state.world().disc_count};
}

Status remove_disc(Simulation& sim, std::uint32_t id) {
  if (std::erase_if(sim.state.discs, [id](const Disc& disc) { return disc.id == id; }) == 0) {
    return Error{ErrorCode::stale_id, "there is no disc " + std::to_string(id)};
  }
  sim.navigator.note_discs();
  motion::note_disc_change(sim.state, true);
  sim.note_movement();
  return {};
}

/// Calls that mean something only to the living; the lingering dead ignore them.
Status apply_to_living(Simulation& sim, Slot slot, const Command& command) {
  State& state = sim.state;
  switch (command.type) {
    case Type::steer: return steer(sim, slot, command.index != 0, command.point.ground());
    case Type::set_target:
      if (command.other == command.actor) return invalid("an actor cannot be its own target");
      if (state.is_alive(command.other)) {
        perception::take_target(state, slot, command.other);
      } else {
        perception::forget_target(state, slot);
      }
      state.clocks[slot].think_by(state.now() + 1);
      return {};
    case Type::signal: {
      // No `got` asks for a name that the scene lacks, so all of those are alike.
      const TextId name = sim.setup.texts.find(command.text);
      post_signal(state, slot, {name != none ? name : TextId{word::empty}, command.other, command.first});
      return {};
    }
    case Type::damage:
      if (command.first < 0) return invalid("damage cannot be negative; to heal, use set_health");
      hurt(sim, slot, command.first, command.other);
      return {};
    case Type::set_health: {
      const Kind& kind = sim.setup.kinds[state.identities[slot].kind];
      if (kind.health.max == infinity) return invalid("the kind '" + kind.name + "' has no `health`");
      state.identities[slot].health = clamp(command.first, 0, kind.health.max);
      if (command.first <= 0) kill(sim, slot, {});
      return {};
    }
    default: return invalid("there is no such host call");
  }
}

Status apply_checked(Simulation& sim, const Command& command) {
  State& state = sim.state;
  const Slot slot = command.actor.index;
  switch (command.type) {
    case Type::despawn: remove(sim, slot, word::host); return {};
    case Type::teleport: teleport(sim, slot, command.point); return {};
    case Type::set_position: return set_position(sim, slot, command.point, command.first);
    case Type::set_view: return set_view(sim, slot, command.first, command.second);
    case Type::set_var: return set_var(sim, slot, command);
    case Type::noise:
      if (command.first < 0) return invalid("a noise's range cannot be negative");
      state.noises.push_back(perception::noise_of(state, sim.setup, command.other, command.point, command.first));
      return {};
    case Type::finish: finish(sim, command.actor, command.index, command.first != 0); return {};
    case Type::set_gate:
      if (command.index >= state.gates_open.size()) return Error{ErrorCode::unknown_name, "there is no such gate"};
      set_gate(sim, command.index, command.first != 0);
      return {};
    case Type::remove_disc: return remove_disc(sim, command.index);
    case Type::set_focus:
      if (command.points.size() > limits::focus_points)
        return Error{ErrorCode::limit, "a focus has at most 256 places"};
      state.focus.assign(command.points.begin(), command.points.end());
      return {};
    default: return state.is_alive(command.actor) ? apply_to_living(sim, slot, command) : Status{};
  }
}

}  // namespace

Error stale(ActorId actor) {
  if (!actor) return {ErrorCode::stale_id, "the actor's id is null"};
  return {ErrorCode::stale_id,
          "actor " + std::to_string(actor.index) + "." + std::to_string(actor.generation) + " is gone"};
}

Result<ActorId> apply(Simulation& sim, const Command& command) {
  if (const Status checked = check_command(sim.state, command); !checked) return checked.error();
  if (command.type == Type::spawn) return spawn_for_host(sim, command);
  if (command.type == Type::add_disc) return add_disc(sim, command.point, command.first);
  if (const Status applied = apply_checked(sim, command); !applied) return applied.error();
  settle(sim, {});
  return ActorId{};
}

}  // namespace skulk
