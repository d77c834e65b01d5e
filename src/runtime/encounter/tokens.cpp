#include "runtime/encounter/tokens.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/base/assert.hpp"

namespace skulk::encounter {

void TokenArbiter::add(const State& state, Slot slot, std::uint32_t key, Token& token) {
  if (token.status == Token::idle) return;
  // The winner thinks on the tick after a grant, so one that is still there was not used: back to the end of the line.
  if (token.status == Token::granted) {
    token.status = Token::waiting;
    token.since = state.now();
  }
  if (token.status != Token::held && token.asked_at != state.brain_states[slot].last_think) {
    return token.give_up();
  }
  (token.status == Token::held ? holders_ : waiters_)
      .push_back({key, {token.target_index, token.target_generation}, token.since, slot, &token});
}

void TokenArbiter::grant(State& state) {
  const auto by_group = [](const Entry& a, const Entry& b) {
    return std::tuple(a.key, a.target.index, a.target.generation) <
           std::tuple(b.key, b.target.index, b.target.generation);
  };
  const auto held = [&](const Entry& entry) {
    const auto [first, last] = std::equal_range(holders_.begin(), holders_.end(), entry, by_group);
    return static_cast<std::uint32_t>(last - first);
  };
  std::sort(holders_.begin(), holders_.end(), by_group);
  std::erase_if(waiters_, [&](const Entry& entry) { return held(entry) >= entry.token->limit; });
  std::sort(waiters_.begin(), waiters_.end(), [&](const Entry& a, const Entry& b) {
    if (by_group(a, b) || by_group(b, a)) return by_group(a, b);
    return std::tuple(a.since, a.token->served, a.slot, a.token) <
           std::tuple(b.since, b.token->served, b.slot, b.token);
  });

  std::uint32_t taken = 0;
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (i == 0 || by_group(waiters_[i - 1], waiters_[i])) taken = held(waiters_[i]);
    if (taken >= waiters_[i].token->limit) continue;
    ++taken;
    SKULK_ASSERT(waiters_[i].token->status != Token::held);
    waiters_[i].token->status = Token::granted;
    state.clocks[waiters_[i].slot].think_by(state.now() + 1);
  }
  holders_.clear();
  waiters_.clear();
}

}  // namespace skulk::encounter
