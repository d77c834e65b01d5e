#include "motion/seating.hpp"

#include <algorithm>

#include "base/prefetch.hpp"

namespace skulk::motion {

void Seating::reserve(std::uint32_t actors) {
  moves_to_.reserve(actors);
  is_planned_.reserve(actors);
  exchanges_.reserve(actors);
}

void Seating::sort(State& state, const Crowd& crowd, const Workers& workers) {
  const std::uint32_t seats = state.slot_count();
  moves_to_.resize(seats);
  std::uint32_t taken = 0;
  for (const Blip& blip : std::span(crowd.blips(), crowd.size())) {
    if (!blip.is_disc()) moves_to_[blip.who] = Seat{taken++};
  }
  plan_exchanges();
  workers.for_each(2, [&](std::uint32_t half, std::uint32_t /*worker*/) {
    if (half == 0) {
      exchange(state.bodies);
      exchange(state.orders);
      return;
    }
    exchange(state.travels);
    exchange(state.sitters);
    for (Seat& seat : state.seats) seat = moves_to_[seat];
    for (Travel& travel : state.travels) {
      for (Seat& other : std::span(travel.touches).first(travel.touch_count)) {
        if (index_of(other) < seats) other = moves_to_[other];
      }
    }
  });
}

void Seating::plan_exchanges() {
  exchanges_.clear();
  exchanges_.reserve(moves_to_.capacity());
  is_planned_.assign(moves_to_.size(), 0);
  for (std::uint32_t index = 0; index < moves_to_.size(); ++index) {
    const Seat first{index};
    if (is_planned_[first] != 0) continue;
    for (Seat next = moves_to_[first]; next != first; next = moves_to_[next]) {
      exchanges_.emplace_back(first, next);
      is_planned_[next] = 1;
    }
  }
}

template <class Row>
void Seating::exchange(BySeat<Row>& table) const {
  for (std::size_t i = 0; i < exchanges_.size(); ++i) {
    const Row* soon = &table[exchanges_[std::min(i + 12, exchanges_.size() - 1)].second];
    prefetch(soon);
    prefetch(reinterpret_cast<const char*>(soon + 1) - 1);
    std::swap(table[exchanges_[i].first], table[exchanges_[i].second]);
  }
}

}  // namespace skulk::motion
