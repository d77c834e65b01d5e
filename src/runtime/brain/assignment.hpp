// Writing to a variable. An actor's own changes at once, and a global once all have thought, in the order of their ids.
#pragma once

#include "runtime/brain/context.hpp"

namespace skulk::brain {

// `target` is the code of a variable, a global, or an entry of either.
void assign(const Context& context, CodeId target, CodeId value);
void add_to(const Context& context, CodeId target, float amount);
void assign_point(const Context& context, CodeId target, Point value);
void assign_actor(const Context& context, CodeId target, ActorId value);

}  // namespace skulk::brain
