// Divides the floor of a stairwell into regions.
#pragma once

class rcContext;
struct rcCompactHeightfield;

namespace skulk::level {

/// `rcBuildRegions`, whose time grows with the cube of the floors above one another, for a few floors at a time. It
/// keeps even the smallest islands, as one may be the end of a stair that goes on in the next floors.
bool build_regions_by_height(rcContext& context, rcCompactHeightfield& field, int border, int smallest_region);

}  // namespace skulk::level
