#include "world/strides.hpp"

namespace skulk {

void Strides::plan(const State& state) {
  for (const Slot slot : state.living) {
    const Body& body = state.body(slot);
    if (!body.is(Body::by_host) || body.is(Body::outside)) continue;
    if (body.position != state.routes[slot].last_position)
      strides_.push_back({state.id(slot), body.position, body.position});
  }
}

}  // namespace skulk
