// Answers why, at the moment that a timeline is at.
#pragma once

#include <optional>

#include "tools/server/playback.hpp"
#include "tools/server/request.hpp"

namespace skulk::server {

/// Of one part of the actor's brain, as brain_parts.hpp numbers them; without one, of all that it is doing.
Reply explain_moment(Playback& playback, ActorId actor, std::optional<std::uint32_t> part);

/// Whether one actor sees another, or what prevents it.
Reply explain_seeing(const World& world, ActorId actor, ActorId other);

}  // namespace skulk::server
