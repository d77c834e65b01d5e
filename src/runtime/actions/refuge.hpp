// Where to flee to.
#pragma once

#include "runtime/actions/services.hpp"

namespace skulk::actions {

/// A place `far` from the threat, on a way that leads as little as it can towards other hostile actors; or none. One
/// that `needs_room` has found its refuge taken, and looks close by first.
Location find_refuge(const Context& context, const Place& threat, float far, bool needs_room);

/// None, unless the way to `present` leads close by a hostile actor and a clearly better one lies open.
Location safer_refuge(const Context& context, const Place& threat, float far, Point present);

}  // namespace skulk::actions
