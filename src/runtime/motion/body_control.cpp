#include "runtime/motion/body_control.hpp"

#include "runtime/motion/flags.hpp"
#include "runtime/motion/route.hpp"
#include "runtime/motion/turning.hpp"

namespace skulk::motion {
namespace {

bool is_alive(ActorRows own) { return own.state().identities[own.slot()].life == Life::alive; }

}  // namespace

void reset_body(ActorRows own) {
  own.travel() = {.flags = static_cast<std::uint8_t>(own.travel().flags & Travel::queued)};
  own.body() = {};
  own.order() = {};
  own.route() = {};
}

void apply_body_def(ActorRows own, const BodyDef& def, bool has_brain) {
  Body& body = own.body();
  set_flag(body, Body::ghost, def.ghost);
  set_flag(body, Body::by_host, def.by_host);
  set_flag(body, Body::movable, has_brain && def.speed > 0 && !def.by_host);
  set_flag(body, Body::solid, !def.ghost && is_alive(own));
}

void disable_body(ActorRows own) {
  Body& body = own.body();
  body.flags &= Body::ghost | Body::by_host;
  body.velocity = {};
  body.climb = 0;
  body.last_facing = body.facing;
  own.travel().wish = {};
}

void note_placed(ActorRows own) {
  own.body().room = 0;
  if (is_alive(own)) wake(own);
  set_flag(own.travel(), Travel::must_avoid, true);
  own.route().post = own.body().position.ground();
}

bool set_outside(ActorRows own, bool is_outside) {
  SKULK_ASSERT(own.body().is(Body::by_host));
  const bool has_just_left = is_outside && !own.body().is(Body::outside);
  if (has_just_left) own.route().outside_since = own.state().now();
  set_flag(own.body(), Body::outside, is_outside);
  return has_just_left;
}

void set_facing(ActorRows own, Vec2 facing) {
  Body& body = own.body();
  body.facing = body.last_facing = facing;
  set_flag(body, Body::view_set, body.is(Body::awake));
  set_flag(body, Body::cruising, false);
  if (!body.is(Body::moving)) show_direction(body, facing);
}

void set_steering(ActorRows own, bool by_hand, Vec2 velocity) {
  Body& body = own.body();
  const bool is_released = body.is(Body::steered) && !by_hand;
  set_flag(body, Body::steered, by_hand);
  set_flag(body, Body::waiting, false);
  set_flag(body, Body::yielding, false);
  own.travel().wish = velocity;
  own.travel().swerve = {1, 0};
  if (velocity != Vec2{} || is_released || body.is(Body::awake)) wake(own);
}

void note_sleep_change(ActorRows own) {
  Body& body = own.body();
  // Walkers fall asleep at the edge of the awake region, where they would wall in the others if they stayed solid.
  set_flag(body, Body::solid, !body.is(Body::ghost) && (body.detail != Body::Detail::asleep || body.is(Body::by_host)));
  set_flag(body, Body::waiting, false);
  set_flag(body, Body::yielding, false);
  own.route().held = 0;
  own.route().best_at = own.state().now();
  wake(own);
}

bool restart_order(const Navigator& navigator, ActorRows own) {
  const Order order = own.order();
  if (order.mode == Order::Mode::rest || order.status != Order::State::going) return false;
  if (order.mode == Order::Mode::leg || order.mode == Order::Mode::dash) {
    end_order(own, Order::State::bumped);
    return false;
  }
  set_flag(own.travel(), Travel::must_check_route, false);
  return give_order(navigator, own, order);
}

}  // namespace skulk::motion
