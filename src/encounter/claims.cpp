#include "encounter/claims.hpp"

#include <algorithm>

namespace skulk::encounter {

bool is_claimed(const State& state, Slot slot, Point at) {
  const float elbow_room = 2 * state.body(slot).radius + 0.7F;
  return std::any_of(state.claims.begin(), state.claims.end(), [&](const Claim& other) {
    return distance_squared(other.at, at) < elbow_room * elbow_room && other.owner.index != slot;
  });
}

bool holds_claim(const State& state, Slot slot, Point at) {
  return std::any_of(state.claims.begin(), state.claims.end(),
                     [&](const Claim& own) { return own.owner.index == slot && own.at == at; });
}

void claim(State& state, Slot slot, Point at) {
  if (is_claimed(state, slot, at)) return;
  std::erase_if(state.claims, [slot](const Claim& own) { return own.owner.index == slot; });
  state.claims.push_back({state.id(slot), at});
}

void drop_claims_of_the_lost(State& state) {
  std::erase_if(state.claims, [&state](const Claim& each) { return !state.is_alive(each.owner); });
}

}  // namespace skulk::encounter
