#include "author/level/bake/ledges.hpp"

#include <Recast.h>

#include <algorithm>
#include <array>

namespace skulk::level {
namespace {

// The air between two solids of a column.
struct AirGap {
  int floor = 0;
  const rcSpan* above = nullptr;

  int ceiling() const { return above != nullptr ? static_cast<int>(above->smin) : 0xffff; }
  AirGap next() const { return {static_cast<int>(above->smax), above->next}; }
};

// `beside` holds a gap of each neighbouring column, and moves up with the calls for one column.
bool is_ledge(AirGap own, std::array<AirGap, 4>& beside, int head_room, int step) {
  int lowest = own.floor;
  int highest = own.floor;
  for (AirGap& first : beside) {
    while (first.above != nullptr && first.ceiling() <= own.floor) first = first.next();
    for (AirGap gap = first; gap.floor <= own.floor + step; gap = gap.next()) {
      if (std::min(own.ceiling(), gap.ceiling()) - std::max(own.floor, gap.floor) > head_room) {
        lowest = std::min(lowest, gap.floor);
        highest = std::max(highest, gap.floor);
      }
      if (gap.above == nullptr) break;
    }
  }
  return highest - lowest > step;
}

}  // namespace

void remove_ledges(rcHeightfield& solid, int head_room, int step) {
  const auto lowest_gap = [&](int x, int y) {
    const bool is_inside = x >= 0 && y >= 0 && x < solid.width && y < solid.height;
    return AirGap{-step - 1, is_inside ? solid.spans[x + y * solid.width] : nullptr};
  };
  for (int y = 0; y < solid.height; ++y) {
    for (int x = 0; x < solid.width; ++x) {
      std::array beside{lowest_gap(x - 1, y), lowest_gap(x + 1, y), lowest_gap(x, y - 1), lowest_gap(x, y + 1)};
      for (rcSpan* span = solid.spans[x + y * solid.width]; span != nullptr; span = span->next) {
        if (span->area != RC_NULL_AREA && is_ledge({static_cast<int>(span->smax), span->next}, beside, head_room, step))
          span->area = RC_NULL_AREA;
      }
    }
  }
}

}  // namespace skulk::level
