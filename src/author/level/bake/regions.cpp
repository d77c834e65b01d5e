#include "author/level/bake/regions.hpp"

#include <Recast.h>
#include <RecastAlloc.h>

#include <algorithm>
#include <memory>
#include <new>
#include <vector>

namespace skulk::level {
namespace {

// The layers at which slices end. Each is about four storeys high, and ends where there is least floor: on the stairs.
std::vector<int> slice_tops(const rcCompactHeightfield& field) {
  std::vector<int> spans_at(RC_SPAN_MAX_HEIGHT + 2);
  int highest = 0;
  for (int i = 0; i < field.spanCount; ++i) {
    highest = std::max<int>(highest, field.spans[i].y);
    ++spans_at[field.spans[i].y];
    ++spans_at[field.spans[i].y + 1];
  }
  const int least = std::max(static_cast<int>(9 / field.ch), 1);
  std::vector<int> tops;
  for (int top = 0; top + 2 * least <= highest;) {
    const auto first = spans_at.begin() + top + least;
    top = static_cast<int>(std::min_element(first, first + least / 2 + 1) - spans_at.begin());
    tops.push_back(top);
  }
  tops.push_back(highest + 1);
  return tops;
}

template <class T>
T* recast_array(int count) {
  void* memory = rcAlloc(sizeof(T) * std::max(count, 1), RC_ALLOC_PERM);
  if (memory == nullptr) throw std::bad_alloc();
  return static_cast<T*>(memory);
}

// Fills `slice` with the spans from `firsts` to `ends` of each column.
void copy_slice(const rcCompactHeightfield& field, const std::vector<int>& firsts, const std::vector<int>& ends,
                rcCompactHeightfield& slice) {
  const int columns = field.width * field.height;
  slice.width = field.width;
  slice.height = field.height;
  slice.maxDistance = field.maxDistance;
  slice.spanCount = 0;
  for (int column = 0; column < columns; ++column) slice.spanCount += ends[column] - firsts[column];
  slice.cells = recast_array<rcCompactCell>(columns);
  slice.spans = recast_array<rcCompactSpan>(slice.spanCount);
  slice.dist = recast_array<unsigned short>(slice.spanCount);
  slice.areas = recast_array<unsigned char>(slice.spanCount);
  for (int column = 0, to = 0; column < columns; ++column) {
    slice.cells[column].index = to;
    slice.cells[column].count = ends[column] - firsts[column];
    for (int from = firsts[column]; from < ends[column]; ++from, ++to) {
      slice.spans[to] = field.spans[from];
      slice.dist[to] = field.dist[from];
      slice.areas[to] = field.areas[from];
      for (int side = 0; side < 4; ++side) {
        if (rcGetCon(field.spans[from], side) == RC_NOT_CONNECTED) continue;
        const int beside = column + rcGetDirOffsetX(side) + rcGetDirOffsetY(side) * field.width;
        const int other = static_cast<int>(field.cells[beside].index) + rcGetCon(field.spans[from], side);
        const bool is_in_slice = other >= firsts[beside] && other < ends[beside];
        rcSetCon(slice.spans[to], side, is_in_slice ? other - firsts[beside] : RC_NOT_CONNECTED);
      }
    }
  }
}

}  // namespace

bool build_regions_by_height(rcContext& context, rcCompactHeightfield& field, int border, int smallest_region) {
  const int columns = field.width * field.height;
  std::vector<int> ends(columns);
  for (int column = 0; column < columns; ++column) ends[column] = field.cells[column].index;
  int regions = 0;
  for (const int top : slice_tops(field)) {
    const std::vector<int> firsts = ends;
    for (int column = 0; column < columns; ++column) {
      const int last = field.cells[column].index + field.cells[column].count;
      while (ends[column] < last && field.spans[ends[column]].y < top) ++ends[column];
    }
    const std::unique_ptr<rcCompactHeightfield, void (*)(rcCompactHeightfield*)> slice(rcAllocCompactHeightfield(),
                                                                                       rcFreeCompactHeightfield);
    if (!slice) return false;
    copy_slice(field, firsts, ends, *slice);
    if (slice->spanCount == 0) continue;
    if (!rcBuildRegions(&context, *slice, border, 0, smallest_region) || regions + slice->maxRegions >= RC_BORDER_REG)
      return false;
    for (int column = 0, from = 0; column < columns; ++column) {
      for (int to = firsts[column]; to < ends[column]; ++to, ++from) {
        const int region = slice->spans[from].reg;
        field.spans[to].reg =
            static_cast<unsigned short>(region == 0 || (region & RC_BORDER_REG) != 0 ? region : regions + region);
      }
    }
    regions += slice->maxRegions;
  }
  field.maxRegions = static_cast<unsigned short>(regions);
  field.borderSize = border;
  return true;
}

}  // namespace skulk::level
