#include "runtime/encounter/formations.hpp"

#include <algorithm>
#include <tuple>

namespace skulk::encounter {
namespace {

/// `members` are sorted by their present places.
void rank_formation(State& state, std::span<Request> members) {
  const auto ranks = static_cast<std::uint16_t>(std::min<std::size_t>(members.size(), 0xffff));
  std::uint16_t rank = 0;
  if (std::ranges::all_of(members.first(ranks),
                          [&](const Request& each) { return each.serial == packed_place(rank++, ranks); }))
    return;
  std::ranges::sort(members, {}, [](const Request& each) { return std::tuple(each.amount, each.slot); });
  for (rank = 0; rank < ranks; ++rank) {
    Order& order = state.order(members[rank].slot);
    order.rank = rank;
    order.ranks = ranks;
  }
}

}  // namespace

void rank_followers(State& state, Vector<Request>& members) {
  const auto formation_of = [](const Request& each) { return std::uint64_t{each.other.index} << 32 | each.word; };
  std::ranges::sort(members, {},
                    [&](const Request& each) { return std::tuple(formation_of(each), each.serial, each.slot); });
  for (std::size_t first = 0, last = 0; first < members.size(); first = last) {
    while (last < members.size() && formation_of(members[last]) == formation_of(members[first])) ++last;
    rank_formation(state, std::span(members).subspan(first, last - first));
  }
  members.clear();
}

}  // namespace skulk::encounter
