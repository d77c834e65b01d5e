#include "runtime/encounter/rings.hpp"

#include <algorithm>
#include <span>
#include <tuple>

namespace skulk::encounter {
namespace {

void space_ring(State& state, std::span<const Request> ring) {
  const float span = ring[0].range;
  const float spacing = span / static_cast<float>(ring.size());
  float phase = 0;
  for (std::size_t i = 0; i < ring.size(); ++i) phase += ring[i].amount - spacing * static_cast<float>(i);
  // A whole ring may be turned any way, but an arc has ends.
  phase = span < 360 ? spacing / 2 : phase / static_cast<float>(ring.size());
  for (std::size_t i = 0; i < ring.size(); ++i) {
    state.order(ring[i].slot).ring_offset = phase + spacing * static_cast<float>(i) - ring[i].amount;
  }
}

}  // namespace

void space_rings(State& state, Vector<Request>& members) {
  // Those who circle one target at radii more than a metre apart are on different rings, as are those on two arcs.
  const auto ring_of = [](const Request& member) {
    return std::tuple(member.other.index, member.other.generation, member.word);
  };
  std::sort(members.begin(), members.end(), [&](const Request& a, const Request& b) {
    return std::tuple(ring_of(a), a.amount, a.slot) < std::tuple(ring_of(b), b.amount, b.slot);
  });
  for (std::size_t first = 0, last = 0; first < members.size(); first = last) {
    while (last < members.size() && ring_of(members[last]) == ring_of(members[first])) ++last;
    space_ring(state, std::span(members).subspan(first, last - first));
  }
  members.clear();
}

}  // namespace skulk::encounter
