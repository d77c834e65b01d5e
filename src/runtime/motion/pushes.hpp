// Bodies that are thrown back. For as long as that lasts, it takes the place of their own steps.
#pragma once

#include "runtime/motion/crowd.hpp"
#include "runtime/motion/navigator.hpp"

namespace skulk::motion {

/// Adds to the way that a living actor has yet to be thrown. One that dashes, or crosses a link, is not moved.
void push(State& state, const Setup& setup, Slot slot, Vec2 way);

/// Before and after the bodies move. `end_push_step` is true if it has moved one.
void begin_push_step(State& state);
bool end_push_step(State& state, const Navigator& navigator, const Crowd& crowd);

/// For a body that the game moves: how it wishes to travel.
Vec2 wished_velocity(const State& state, Slot slot);

/// A straight step that walls, edges and discs stop, but no body does.
nav::Walk charge(const nav::Terrain& terrain, const Crowd& crowd, Location from, Vec2 step);

}  // namespace skulk::motion
