#include "runtime/sim/host_calls.hpp"

#include <cmath>

#include "runtime/base/trig.hpp"
#include "runtime/brain/think.hpp"
#include "runtime/motion/body_control.hpp"
#include "runtime/perception/hearing.hpp"
#include "runtime/perception/memory.hpp"
#include "runtime/sim/harm.hpp"
#include "runtime/sim/host_values.hpp"
#include "runtime/sim/population.hpp"
#include "runtime/sim/requests.hpp"
#include "runtime/sim/stats.hpp"
#include "runtime/state/signals.hpp"

namespace skulk::host {
namespace {

/// How far from any floor a game may spawn an actor, and how far beyond the level's box a body counts as outside it.
constexpr float host_reach = 2;

Error invalid(std::string message) { return {ErrorCode::invalid_argument, std::move(message)}; }

void plan_again(Simulation& sim, Slot slot) {
  if (motion::restart_order(sim.navigator, {sim.state, slot})) sim.state.path_queue.push_back(slot);
}

/// A body that the game moves is never clamped: the game is told, once, where it could put it back.
void watch_bounds(Simulation& sim, Slot slot) {
  const Body& body = sim.state.body(slot);
  const nav::Ground& ground = sim.navigator.ground;
  const Point at = body.position;
  const bool has_chunks = !sim.state.chunks.empty();
  const Box level =
      has_chunks ? sim.live_level->alterations().bounds() : Box{ground.low.ground(), ground.high.ground()};
  float lowest = ground.low.h;
  for (std::size_t i = 0; has_chunks && at.h < lowest && i < sim.state.chunks.size(); ++i)
    lowest = lesser(sim.live_level->alterations().chunks[i].lowest, lowest);
  const bool is_outside = !level.grown(host_reach).holds(at.ground()) || at.h < lowest - host_reach;
  if (motion::set_outside({sim.state, slot}, is_outside)) {
    const Location floor = nav::nearest(sim.navigator.terrain(body), at, infinity);
    sim.state.pending_events.push_back({.type = EventType::recovered, .actor = sim.state.id(slot), .at = floor.point});
  }
}

}  // namespace

Result<ActorId> spawn(Simulation& sim, std::uint32_t source, Point position, float facing, float scale,
                      std::string_view vars) {
  const auto kinds = static_cast<std::uint32_t>(sim.data.kinds.size());
  if (source >= kinds + sim.data.actors.size()) return Error{ErrorCode::unknown_name, "there is no such kind"};
  const std::uint32_t entry = source < kinds ? none : source - kinds;
  if (entry != none && sim.state.exists(sim.state.named[entry]))
    return invalid("'" + sim.data.scene.actors[entry].name + "' is still there, alive or dead: despawn it first");
  const SpawnTemplate& spawn_template = entry == none ? sim.data.kinds[source] : sim.data.actors[entry];
  const std::uint32_t kind = spawn_template.kind;
  if (scale <= 0 || scale > limits::body_size) return invalid("`scale` must be above 0 and at most 100");
  const float reach = host_reach + 1.42F * scale * sim.setup.kinds[kind].body.radius;
  const ByteView values(reinterpret_cast<const std::uint8_t*>(vars.data()), vars.size());
  if (const Status checked = check_start_values(sim, kind, values); !checked) return checked.error();
  Result<ActorId> actor = skulk::spawn(sim, {spawn_template, position, facing, scale, entry, none, reach});
  if (!actor) return actor;
  if (const Status stored = store_start_values(sim, actor->index, values); !stored) return stored.error();
  work_out_stats(sim, actor->index);
  return actor;
}

Status despawn(Simulation& sim, Slot slot) {
  remove(sim, slot, word::host);
  return {};
}

Status teleport(Simulation& sim, Slot slot, Point position) {
  Body& body = sim.state.body(slot);
  leave_link(sim.state, slot);
  put_body(sim, slot, position);
  body.velocity = {};
  body.climb = 0;
  if (body.is(Body::by_host)) watch_bounds(sim, slot);
  plan_again(sim, slot);
  return {};
}

Status set_position(Simulation& sim, Slot slot, Point position, float ticks) {
  Body& body = sim.state.body(slot);
  if (!body.is(Body::by_host)) {
    return invalid("skulk moves the kind '" + sim.setup.kinds[body.kind].name +
                   "'; give it `body: {by: host}`, or use teleport");
  }
  body.position = position;
  sim.state.routes[slot].move_ticks = ticks > 0 ? ticks : 1;
  watch_bounds(sim, slot);
  sim.note_movement();
  return {};
}

Status set_view(Simulation& sim, Slot slot, float facing, float pitch) {
  if (std::fabs(pitch) > 90) return invalid("`pitch` must be from -90 to 90");
  motion::set_facing({sim.state, slot}, direction_of(facing));
  sim.state.perceptions[slot].pitch = pitch;
  sim.state.perceptions[slot].cone = pitch != 0 ? 1 : 0;
  return {};
}

Status steer(Simulation& sim, Slot slot, std::uint32_t by_hand, Point velocity) {
  const Vec2 wish = velocity.ground();
  if (length(wish) > limits::speed) return invalid("a velocity is beyond the limit of 1000 m/s");
  const bool is_released = sim.state.body(slot).is(Body::steered) && by_hand == 0;
  motion::set_steering({sim.state, slot}, by_hand != 0, wish);
  if (is_released) plan_again(sim, slot);
  sim.note_movement();
  return {};
}

Status set_var(Simulation& sim, Slot slot, std::uint32_t variable, float number, std::string_view text, Point point,
               std::span<const Point> points, ActorId other) {
  return store_value(sim, brain::Blackboard(ActorRows(sim.state, slot).memory()),
                     sim.data.variables[sim.state.identities[slot].kind],
                     commands::set_var({}, variable, number, text, point, points, other));
}

Status set_target(Simulation& sim, Slot slot, ActorId target) {
  State& state = sim.state;
  if (target == state.id(slot)) return invalid("an actor cannot be its own target");
  if (state.is_alive(target)) {
    perception::take_target({state, slot}, target);
  } else {
    perception::forget_target({state, slot});
  }
  state.clocks[slot].think_by(state.now() + 1);
  return {};
}

Status signal(Simulation& sim, Slot slot, std::string_view name, ActorId sender, float amount) {
  // No `got` asks for a name that the scene lacks, so all of those are alike.
  const TextId id = sim.setup.texts.find(name);
  post_signal(sim.state, slot, {id != none ? id : TextId{word::empty}, sender, amount});
  return {};
}

Status noise(Simulation& sim, Point position, float range, ActorId source) {
  if (range < 0) return invalid("a noise's range cannot be negative");
  sim.state.noises.push_back(perception::noise_of(sim.state, sim.setup, source, position, range));
  return {};
}

Status damage(Simulation& sim, Slot slot, float amount, ActorId source) {
  if (amount < 0) return invalid("damage cannot be negative; to heal, use set_health");
  hurt(sim, slot, amount, source);
  return {};
}

Status set_health(Simulation& sim, Slot slot, float health) {
  Identity& identity = sim.state.identities[slot];
  const Kind& kind = sim.setup.kinds[identity.kind];
  if (kind.health.max == infinity) return invalid("the kind '" + kind.name + "' has no `health`");
  identity.health = clamp(health, 0, max_health_of(sim.state, sim.setup, slot));
  if (health <= 0) kill(sim, slot, {});
  return {};
}

Status finish(Simulation& sim, Ticket ticket, bool success) {
  State& state = sim.state;
  if (!state.is_alive(ticket.actor)) return {};
  const Slot slot = ticket.actor.index;
  if (state.travel(slot).is(Travel::crossing) && state.routes[slot].ticket == ticket.serial && ticket.serial != 0) {
    end_crossing(sim, slot, success);
  } else {
    brain::finish_call(sim.environment(sim.own_outbox), slot, ticket.serial, success);
  }
  return {};
}

Status set_gate(Simulation& sim, std::uint32_t gate, bool open) {
  if (gate >= sim.state.gates_open.size()) return Error{ErrorCode::unknown_name, "there is no such gate"};
  skulk::set_gate(sim, gate, open);
  return {};
}

Result<DiscId> add_disc(Simulation& sim, Point centre, float radius) {
  State& state = sim.state;
  if (radius <= 0 || radius > limits::body_size) return invalid("a disc's radius must be above 0 and at most 100");
  if (state.discs.size() >= limits::discs) return Error{ErrorCode::limit, "a world holds at most 4096 discs"};
  state.discs.push_back({centre, radius, ++state.world().disc_count});
  sim.navigator.note_discs();
  motion::note_disc_change(state, false);
  sim.note_movement();
  return DiscId{state.world().disc_count};
}

Status remove_disc(Simulation& sim, DiscId disc) {
  const auto id = static_cast<std::uint32_t>(disc);
  if (std::erase_if(sim.state.discs, [id](const Disc& each) { return each.id == id; }) == 0) {
    return Error{ErrorCode::stale_id, "there is no disc " + std::to_string(id)};
  }
  sim.navigator.note_discs();
  motion::note_disc_change(sim.state, true);
  sim.note_movement();
  return {};
}

Status set_focus(Simulation& sim, std::span<const Point> places) {
  if (places.size() > limits::focus_points) return Error{ErrorCode::limit, "a focus has at most 256 places"};
  sim.state.focus.assign(places.begin(), places.end());
  return {};
}

Status set_global(Simulation& sim, std::uint32_t variable, float number, std::string_view text, Point point,
                  std::span<const Point> points, ActorId other) {
  return store_value(sim, brain::Blackboard(sim.state.globals.data()), sim.data.globals,
                     commands::set_var({}, variable, number, text, point, points, other));
}

}  // namespace skulk::host
