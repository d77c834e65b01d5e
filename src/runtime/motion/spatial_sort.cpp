#include "runtime/motion/spatial_sort.hpp"

#include <algorithm>

#include "runtime/base/assert.hpp"
#include "runtime/base/prefetch.hpp"

namespace skulk::motion {

void SpatialSort::reserve(std::uint32_t actors) {
  moves_to_.reserve(actors);
  is_planned_.reserve(actors);
  exchanges_.reserve(actors);
}

void SpatialSort::sort(State& state, const Crowd& crowd, const Workers& workers) {
  const std::uint32_t body_indices = state.slot_count();
  moves_to_.resize(body_indices);
  std::uint32_t taken = 0;
  for (const Proxy& proxy : std::span(crowd.proxies(), crowd.size())) {
    if (!proxy.is_disc()) moves_to_[proxy.who] = BodyIndex{taken++};
  }
  SKULK_ASSERT(taken == body_indices);
  plan_exchanges();
  workers.for_each(2, [&](std::uint32_t half, std::uint32_t /*worker*/) {
    if (half == 0) {
      exchange(state.bodies);
      exchange(state.orders);
      return;
    }
    exchange(state.travels);
    exchange(state.body_slots);
    for (BodyIndex& body_index : state.body_indices) body_index = moves_to_[body_index];
    for (Travel& travel : state.travels) {
      for (BodyIndex& other : std::span(travel.touches).first(travel.touch_count)) {
        if (index_of(other) < body_indices) other = moves_to_[other];
      }
    }
  });
}

void SpatialSort::plan_exchanges() {
  exchanges_.clear();
  exchanges_.reserve(moves_to_.capacity());
  is_planned_.assign(moves_to_.size(), 0);
  for (std::uint32_t index = 0; index < moves_to_.size(); ++index) {
    const BodyIndex first{index};
    if (is_planned_[first] != 0) continue;
    for (BodyIndex next = moves_to_[first]; next != first; next = moves_to_[next]) {
      exchanges_.emplace_back(first, next);
      is_planned_[next] = 1;
    }
  }
}

template <class Row>
void SpatialSort::exchange(BodyTable<Row>& table) const {
  for (std::size_t i = 0; i < exchanges_.size(); ++i) {
    const Row* soon = &table[exchanges_[std::min(i + 12, exchanges_.size() - 1)].second];
    prefetch(soon);
    prefetch(reinterpret_cast<const char*>(soon + 1) - 1);
    std::swap(table[exchanges_[i].first], table[exchanges_[i].second]);
  }
}

}  // namespace skulk::motion
