#include "runtime/encounter/tokens.hpp"

#include <algorithm>
#include <tuple>

#include <functional>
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
  const auto by_actor = [&](const Entry& a, const Entry& b) {
    return by_group(a, b) || (!by_group(b, a) && a.slot < b.slot);
  };
  const auto give = [&state](const Entry& entry) {
    SKULK_ASSERT(entry.token->status != Token::held);
    entry.token->status = Token::granted;
    state.clocks[entry.slot].think_by(state.now() + 1);
  };
  // An actor counts once, and may take its turn along to another node that has the same token.
  std::sort(holders_.begin(), holders_.end(), by_actor);
  holders_.erase(std::unique(holders_.begin(), holders_.end(), std::not_fn(by_actor)), holders_.end());
  std::erase_if(waiters_, [&](const Entry& entry) {
    const auto [first, last] = std::equal_range(holders_.begin(), holders_.end(), entry, by_group);
    const bool holds_one = std::binary_search(first, last, entry, by_actor);
    const auto others = static_cast<std::uint32_t>(last - first) - (holds_one ? 1 : 0);
    if (holds_one && others < entry.token->limit) give(entry);
    return holds_one || others >= entry.token->limit;
  });
  std::sort(waiters_.begin(), waiters_.end(), [&](const Entry& a, const Entry& b) {
    if (by_group(a, b) || by_group(b, a)) return by_group(a, b);
    return std::tuple(a.since, a.token->served, a.slot, a.token) <
           std::tuple(b.since, b.token->served, b.slot, b.token);
  });
  std::uint32_t taken = 0;
  Slot last_given = none;
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    const Entry& entry = waiters_[i];
    if (i == 0 || by_group(waiters_[i - 1], entry)) {
      const auto [first, last] = std::equal_range(holders_.begin(), holders_.end(), entry, by_group);
      taken = static_cast<std::uint32_t>(last - first);
      last_given = none;
    }
    const std::uint32_t others = taken - (entry.slot == last_given ? 1 : 0);
    if (others >= entry.token->limit) continue;
    taken = others + 1;
    last_given = entry.slot;
    give(entry);
  }
  holders_.clear();
  waiters_.clear();
}

}  // namespace skulk::encounter
