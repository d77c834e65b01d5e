// How long a field of the state lasts.
#pragma once

#include <cstdint>

namespace skulk {

/// A durable field outlives an edit of the scene and an update of skulk, so its type and meaning never change. A
/// transient one is saved too, but serves only the same pack and simulation version, and is free to change.
enum class Keep : std::uint8_t { durable, transient };

}  // namespace skulk
