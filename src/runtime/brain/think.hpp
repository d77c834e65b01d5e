// Runs brains.
#pragma once

#include "runtime/brain/context.hpp"

namespace skulk::brain {

/// Thinks, and updates running actions, for those in [begin, end) who are due. They are one run at most.
void think(const Environment& environment, Slot begin, Slot end);

/// Interrupts all that an actor is doing, with every `exit` run.
void stop(const Environment& environment, Slot slot);

/// Ends the game's action that has this serial, if it is still running.
void finish_call(const Environment& environment, Slot slot, std::uint32_t serial, bool succeeded);

/// Reports an actor's running actions as interrupted, and runs nothing: for when its brain is replaced.
void abandon_actions(const Environment& environment, Slot slot);

/// Puts the `call` event of each of the game's actions that is running in the outbox again, and changes nothing.
void repeat_calls(const Environment& environment, Slot slot);

void draw_actions(const Environment& environment, Slot slot, DebugShapes& shapes, bool with_previews);

/// The name of the newest running action.
TextId newest_action(const State& state, const Brain& brain, Slot slot);

}  // namespace skulk::brain
