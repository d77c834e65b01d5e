// Gives those who follow one actor their places.
#pragma once

#include "runtime/state/outbox.hpp"
#include "runtime/state/state.hpp"

namespace skulk::encounter {

/// A `formation` request has the followed actor in `other`, the shape in `word`, where the follower stands along that
/// shape in `amount`, and its present place in `serial`.
constexpr std::uint32_t packed_place(std::uint16_t rank, std::uint16_t ranks) {
  return std::uint32_t{ranks} << 16 | rank;
}

/// Takes the `formation` requests of one tick, in which all who follow one actor ask.
///
/// Like a ring, a formation has no state of its own. Members keep their places until one joins or leaves. They are then
/// ranked by where they stand, so that none has to cross the others, and find that in their `Order`.
void rank_followers(State& state, Vector<Request>& members);

}  // namespace skulk::encounter
