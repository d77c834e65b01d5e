// Spreads the pieces of a bake over the cores.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "skulk/result.hpp"

namespace skulk::level {

/// Calls `work` for each piece, on up to `threads` threads, or on one for each core if that is 0. Pieces begin in
/// order, and none begins after one has failed, so the error is that of the first which fails, whatever the thread
/// count. `after` runs on the calling thread, with rising numbers, for the pieces that this thread did. Both may throw.
Status in_parallel(std::size_t pieces, std::uint32_t threads, const std::function<Status(std::size_t piece)>& work,
                   const std::function<void(std::size_t piece)>& after);

}  // namespace skulk::level
