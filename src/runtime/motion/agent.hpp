// One body as it is moved through one tick.
#pragma once

#include "runtime/motion/crowd.hpp"
#include "runtime/motion/navigator.hpp"
#include "runtime/state/actor_rows.hpp"
#include "runtime/state/outbox.hpp"

namespace skulk::motion {

inline constexpr float diagonal = 0.70710678F;
inline constexpr Vec2 eight_ways[] = {{1, 0},  {diagonal, diagonal},   {0, 1},  {-diagonal, diagonal},
                                      {-1, 0}, {-diagonal, -diagonal}, {0, -1}, {diagonal, -diagonal}};

/// What a body would do if it were alone.
struct Intent {
  Vec2 heading;  ///< A unit vector, or zero.
  float speed = 0;
  float left = infinity;  ///< Metres to where it will stop.
  float free_run = 0;     ///< Metres for which this intent holds as it is.
};

/// What the bodies of one run share. All but the outbox is read-only.
struct MoveContext {
  MoveContext(const Navigator& navigator, const Crowd& crowd);

  const Proxy& proxy_of(ActorId actor) const { return crowd.of(state.body_index_of(actor)); }
  /// For an order that follows an actor: where that is now.
  Vec2 goal_of(const Order& order) const;

  const Navigator& navigator;
  const Crowd& crowd;
  const State& state;
  const Setup& setup;
  const float dt;
  const float per_dt;
  /// A body updates its avoidance when its slot plus the tick has none of these bits: 15 times a second.
  const Tick avoidance_mask;
  const float avoidance_interval;
  Outbox* outbox = nullptr;
};

/// Bodies move in parallel. Each writes its own rows alone, and sees the others' bodies through the `Crowd`.
class Agent {
 public:
  Agent(const MoveContext& context, State& state, BodyIndex index)
      : context(context),
        index(index),
        body(state.bodies[index]),
        travel(state.travels[index]),
        order(state.orders[index]),
        writable_(state) {}

  const MoveContext& context;
  const BodyIndex index;
  Body& body;
  Travel& travel;
  const Order& order;

  Slot slot() const { return state().body_slots[index]; }
  ActorRows own() const { return {writable_, slot()}; }
  Route& route() const { return own().route(); }
  const Kind& kind() const { return setup().kinds[body.kind]; }
  Vec2 goal() const { return context.goal_of(order); }
  nav::Terrain terrain() const { return navigator().terrain(body); }
  Location footing() const { return navigator().footing(slot()); }
  /// Whether it could go there in a straight line, other bodies aside.
  bool is_walkable(Vec2 to) const;

  /// Whether this is a tick of its regular avoidance update.
  bool is_due() const { return ((slot() + now()) & context.avoidance_mask) == 0; }
  /// Progress is checked at every eighth of those.
  bool is_progress_due() const { return ((slot() + now()) & (8 * context.avoidance_mask + 7)) == 0; }

  void request(const Request& request) const { context.outbox->requests.push_back(request); }

  const State& state() const { return writable_; }
  const Setup& setup() const { return context.setup; }
  const Crowd& crowd() const { return context.crowd; }
  const Navigator& navigator() const { return context.navigator; }
  Tick now() const { return state().now(); }
  float dt() const { return context.dt; }
  float per_dt() const { return context.per_dt; }

 private:
  State& writable_;
};

}  // namespace skulk::motion
