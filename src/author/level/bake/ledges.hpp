// Finds the voxels at which a body would fall or slide.
#pragma once

struct rcHeightfield;

namespace skulk::level {

/// Takes the floor from each voxel beside a drop of more than `step`, or between neighbours that differ by more. It
/// does the job of `rcFilterLedgeSpans`, whose time grows with the square of the floors. Heights are in layers.
void remove_ledges(rcHeightfield& solid, int head_room, int step);

}  // namespace skulk::level
