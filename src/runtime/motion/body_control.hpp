// What the rest of a world may do to a body between two moves.
#pragma once

#include "runtime/motion/navigator.hpp"
#include "runtime/state/actor_rows.hpp"

namespace skulk::motion {

/// For a slot that is used again. It keeps only its place in the path queue.
void reset_body(ActorRows own);
/// Sets the flags that follow from its kind.
void apply_body_def(ActorRows own, const BodyDef& def, bool has_brain);
/// For an actor that has died or gone: it stands still, and others walk through it.
void disable_body(ActorRows own);

/// After its position was set from outside.
void note_placed(ActorRows own);
/// For a body that the game moves. True if it has only just left the level.
bool set_outside(ActorRows own, bool is_outside);
/// It keeps this facing for the next tick.
void set_facing(ActorRows own, Vec2 facing);
/// Hands the body to the game, which drives it at that velocity, or takes it back.
void set_steering(ActorRows own, bool by_hand, Vec2 velocity);
/// After its `detail` has become `asleep`, or has stopped being so.
void note_sleep_change(ActorRows own);

/// Begins its order anew from where it is now. True if it needs a path: the caller then puts it in the path queue.
[[nodiscard]] bool restart_order(const Navigator& navigator, ActorRows own);

}  // namespace skulk::motion
