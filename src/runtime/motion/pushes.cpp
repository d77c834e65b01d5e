#include "runtime/motion/pushes.hpp"

#include "runtime/motion/body_control.hpp"
#include "runtime/motion/flags.hpp"

namespace skulk::motion {
namespace {

template <class Pushes>
auto place_of_push(Pushes& pushes, Slot slot) {
  return std::ranges::lower_bound(pushes, slot, {}, [](const Push& each) { return each.actor.index; });
}

bool can_be_pushed(const State& state, ActorId actor) {
  return state.is_alive(actor) && !state.travel(actor.index).is(Travel::crossing) &&
         state.order(actor.index).mode != Order::Mode::dash;
}

void throw_body(ActorRows own, const Navigator& navigator, const Crowd& crowd, Push& push) {
  Body& body = own.body();
  const Vec2 step = push.velocity * navigator.setup.dt;
  const Point beyond = lifted(push.from.point.ground() + step, push.from.point.h);
  nav::Walk walk{{in_bounds(beyond) ? beyond : push.from.point}};
  if (push.from) walk = charge(navigator.terrain(body), crowd, push.from, step);
  if (walk.blocked) push.ticks = 0;
  const auto per_dt = static_cast<float>(navigator.setup.tick_rate);
  body.position = walk.end.point;
  body.polygon = walk.end.polygon;
  body.velocity = (body.position.ground() - push.from.point.ground()) * per_dt;
  body.climb = (body.position.h - push.from.point.h) * per_dt;
  note_placed(own);
  set_flag(own.travel(), Travel::must_check_route, true);
  own.route().parting_checks = 0;
}

}  // namespace

void push(State& state, const Setup& setup, Slot slot, Vec2 way) {
  if (!can_be_pushed(state, state.id(slot))) return;
  auto row = place_of_push(state.pushes, slot);
  if (row == state.pushes.end() || row->actor.index != slot) row = state.pushes.emplace(row);
  if (row->actor != state.id(slot) || row->ticks == 0) *row = {state.id(slot)};
  row->left = limited(row->left + way, 100);
  row->ticks = std::max<Tick>(setup.ticks(lesser(0.15F + 0.05F * length(row->left), 0.5F)), 1);
}

void begin_push_step(State& state) {
  std::erase_if(state.pushes, [&state](const Push& each) { return !can_be_pushed(state, each.actor); });
  for (Push& each : state.pushes) {
    Body& body = state.body(each.actor.index);
    each.from = {body.position, body.polygon};
    // Or it would turn to face the way that it flies, and coast on after the end.
    if (!body.is(Body::by_host)) body.velocity = {};
  }
  std::erase_if(state.pushes, [](const Push& each) { return each.ticks == 0; });
}

bool end_push_step(State& state, const Navigator& navigator, const Crowd& crowd) {
  for (Push& each : state.pushes) {
    // It slows down evenly.
    const Vec2 step = each.left * (2 / (static_cast<float>(each.ticks--) + 1));
    each.left -= step;
    each.velocity = step * static_cast<float>(navigator.setup.tick_rate);
    if (!can_be_pushed(state, each.actor)) continue;
    // The ground that it loses is no lack of progress.
    state.routes[each.actor.index].best = infinity;
    if (!state.body(each.actor.index).is(Body::by_host)) throw_body({state, each.actor.index}, navigator, crowd, each);
  }
  return !state.pushes.empty();
}

Vec2 wished_velocity(const State& state, Slot slot) {
  const auto row = place_of_push(state.pushes, slot);
  return row != state.pushes.end() && row->actor == state.id(slot) ? row->velocity : state.travel(slot).wish;
}

nav::Walk charge(const nav::Terrain& terrain, const Crowd& crowd, Location from, Vec2 step) {
  const float wanted = length(step);
  const Vec2 way = unit_or(step, {});
  float free = wanted;
  crowd.each_near(from.point, wanted + terrain.body_radius, [&](const Proxy& other) {
    if (other.is_disc())
      free = way_to_contact(other.at - from.point.ground(), terrain.body_radius + other.radius, way, free);
  });
  nav::Walk walk = nav::cast(terrain, from, from.point.ground() + way * free);
  walk.blocked = walk.blocked || free < wanted;
  return walk;
}

}  // namespace skulk::motion
