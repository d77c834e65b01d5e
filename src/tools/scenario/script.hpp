// Makes a test's host calls.
#pragma once

#include "tools/scenario/run.hpp"

namespace skulk::tools {

/// To the nearest tick.
std::uint32_t ticks_in(float seconds, const Pack& pack);

/// Makes the calls that are due before the next step, and stops at one that does not go as the test says.
std::optional<Unmet> run_script(std::span<const scene::HostCall> script, World& world);

}  // namespace skulk::tools
