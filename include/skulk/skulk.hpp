// The whole runtime. To load scenes or bake levels in a running game, also include <skulk/author.hpp>.
#pragma once

#include "skulk/allocator.hpp"
#include "skulk/replay.hpp"
#include "skulk/world.hpp"

namespace skulk {

// Generated from bindings/api.yaml: calls.

/// The library's version, such as "1.2.3".
SKULK_API const char* version();

/// From now on, all that grows with a world's actors or its level comes from the game's allocator, on any of the
/// world's threads. Names, brains and files still use the standard heap. A block goes back to the allocator that it
/// came from, which must last until then. Give neither function to go back to the standard heap. Call it while no
/// other thread is in skulk. Fails with `invalid_argument` if only one function is given.
SKULK_API Status set_allocator(const Allocator& allocator);

// End of generated code.

}  // namespace skulk
