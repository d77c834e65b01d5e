// The whole runtime. To load scenes or bake levels in a running game, also include <skulk/author.hpp>.
#pragma once

#include "skulk/replay.hpp"
#include "skulk/world.hpp"

namespace skulk {

// Generated from bindings/api.yaml: calls.
/// The library's version, such as "1.2.3".
SKULK_API const char* version();
// End of generated code.

}  // namespace skulk
