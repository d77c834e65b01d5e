#include "runtime/state/signals.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"

namespace skulk {
namespace {

/// Beyond this many waiting signals of one name, further ones add their amount to the newest.
constexpr std::ptrdiff_t max_signals_of_a_name = 64;
constexpr std::uint16_t max_held_over = 4;

bool is_in_view(std::span<const Signal> waiting, std::size_t index) {
  const auto same_name = [&](const Signal& older) { return older.name == waiting[index].name; };
  return std::none_of(waiting.begin(), waiting.begin() + static_cast<std::ptrdiff_t>(index), same_name);
}

}  // namespace

void post_signal(State& state, Slot slot, const Signal& signal) {
  SKULK_ASSERT(state.identities[slot].life != Life::free);
  state.clocks[slot].think_by(state.now() + 1);
  const std::span<Signal> waiting = state.signals_of(slot);
  const auto same_name = [&signal](const Signal& other) { return other.name == signal.name; };
  if (std::count_if(waiting.begin(), waiting.end(), same_name) >= max_signals_of_a_name) {
    Signal& newest = *std::find_if(waiting.rbegin(), waiting.rend(), same_name);
    newest.amount = clamp(newest.amount + signal.amount, -1e30F, 1e30F);
    newest.sender = signal.sender;
    return;
  }
  Extent& extent = state.brain_states[slot].signals;
  make_room(state.signals, extent, extent.count + 1);
  state.signals[extent.begin + extent.count++] = signal;
}

void show_latest_signal(ActorRows own) {
  SKULK_ASSERT(!own.signals().empty());
  const std::span<Signal> waiting = own.signals();
  std::size_t latest = waiting.size() - 1;
  while (!is_in_view(waiting, latest)) --latest;
  own.brain_state().sender = waiting[latest].sender;
  own.brain_state().amount = waiting[latest].amount;
}

bool notice_signal(ActorRows own, TextId name) {
  for (Signal& signal : own.signals()) {
    if (signal.name != name) continue;
    signal.noticed = 1;
    own.brain_state().sender = signal.sender;
    own.brain_state().amount = signal.amount;
    return true;
  }
  return false;
}

void consume_signals(ActorRows own, bool changed_state) {
  const std::span<Signal> waiting = own.signals();
  // Backwards, so that a signal is judged before the older ones of its name are touched.
  std::uint32_t count = 0;
  for (std::size_t i = waiting.size(); i-- > 0;) {
    Signal signal = waiting[i];
    if (is_in_view(waiting, i) && (signal.noticed != 0 || !changed_state || signal.kept++ >= max_held_over)) continue;
    waiting[waiting.size() - ++count] = signal;
  }
  if (count < waiting.size()) std::copy(waiting.end() - count, waiting.end(), waiting.begin());
  own.brain_state().signals.count = count;
  if (count > 0) own.clock().think_by(own.state().now() + 1);
}

}  // namespace skulk
