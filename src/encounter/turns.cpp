#include "encounter/turns.hpp"

#include <algorithm>
#include <tuple>

namespace skulk::encounter {

void TurnKeeper::add(const State& state, Slot slot, std::uint32_t key, Turn& turn) {
  if (turn.status == Turn::idle) return;
  // The winner thinks on the tick after a grant, so one that is still there was not used: back to the end of the line.
  if (turn.status == Turn::granted) {
    turn.status = Turn::waiting;
    turn.since = state.now();
  }
  if (turn.status != Turn::held && turn.asked_at != state.minds[slot].last_think) {
    return turn.give_up();
  }
  (turn.status == Turn::held ? holders_ : waiters_)
      .push_back({key, {turn.target_index, turn.target_generation}, turn.since, slot, &turn});
}

void TurnKeeper::grant(State& state) {
  const auto by_group = [](const Entry& a, const Entry& b) {
    return std::tuple(a.key, a.target.index, a.target.generation) <
           std::tuple(b.key, b.target.index, b.target.generation);
  };
  const auto held = [&](const Entry& entry) {
    const auto [first, last] = std::equal_range(holders_.begin(), holders_.end(), entry, by_group);
    return static_cast<std::uint32_t>(last - first);
  };
  std::sort(holders_.begin(), holders_.end(), by_group);
  std::erase_if(waiters_, [&](const Entry& entry) { return held(entry) >= entry.turn->limit; });
  std::sort(waiters_.begin(), waiters_.end(), [&](const Entry& a, const Entry& b) {
    if (by_group(a, b) || by_group(b, a)) return by_group(a, b);
    return std::tuple(a.since, a.turn->served, a.slot, a.turn) < std::tuple(b.since, b.turn->served, b.slot, b.turn);
  });

  std::uint32_t taken = 0;
  for (std::size_t i = 0; i < waiters_.size(); ++i) {
    if (i == 0 || by_group(waiters_[i - 1], waiters_[i])) taken = held(waiters_[i]);
    if (taken >= waiters_[i].turn->limit) continue;
    ++taken;
    waiters_[i].turn->status = Turn::granted;
    state.clocks[waiters_[i].slot].think_by(state.now() + 1);
  }
  holders_.clear();
  waiters_.clear();
}

}  // namespace skulk::encounter
