// What the movement actions share.
#pragma once

#include "runtime/actions/services.hpp"

namespace skulk::actions {

// `go` and `walking` find these two by their roles.
inline constexpr Param speed_param{
    .name = "speed",
    .help = "How fast to go. Without it, the body's own speed.",
    .unit = "m/s",
    .most = limits::speed,
    .role = ParamRole::speed,
};
inline constexpr Param look_param{
    .name = "look",
    .type = ParamType::place,
    .help = "Where to face on the way: `ahead`, `fixed` (do not turn) or a place.",
    .fallback = "ahead",
    .keywords = "ahead fixed",
    .role = ParamRole::look,
};

/// Where a body can go to be at a place.
struct Destination {
  Location goal;  ///< None if no whole path leads there.
  ActorId follow;
  float stop_at = 0;
  float overrun = 0;  ///< As in `Order`.
};

/// For an actor, `stop_at` is at least where the bodies touch.
Destination destination(const Context& context, const Place& place, float stop_at);

/// A uniformly random place within `radius` of `centre` that the actor can reach.
Location random_place(const Context& context, Point centre, float radius, Random& random);

/// Puts the action's `speed` and `look` in an order. True if either can change.
bool apply_speed_and_look(const Context& context, Order& order);

/// Gives the body an order, with the action's `speed` and `look`.
void go(const Context& context, Order::Mode mode, const Destination& destination, std::uint8_t flags = 0);

/// Moves the goal of the order that the action has given.
void go_on(const Context& context, const Destination& destination, bool in_the_open);

/// How the order stands. While it is going, this keeps a computed `speed` and `look` up to date, and asks for the next
/// update: within a tenth of a second if `watchful`.
Progress walking(const Context& context, bool watchful = false);

/// `go_on` and `walking`, towards a place that may move or need only be come near. Where nothing hides it, `stop_at`
/// counts in a straight line.
Progress close_in(const Context& context, const Destination& destination, const Place& place);

}  // namespace skulk::actions
