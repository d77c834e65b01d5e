// The job system that a world uses when the game lends it none.
#pragma once

#include <cstdint>
#include <memory>

#include "skulk/jobs.hpp"

namespace skulk {

/// `threads` counts the caller of `run`, who works too.
std::unique_ptr<JobSystem> make_thread_pool(std::uint32_t threads);

}  // namespace skulk
