// Each of these prints its rows of the table, and is listed in main.cpp.
#pragma once

namespace skulk::bench {

void compare_crowd();
void compare_scale();
void compare_detail();
void compare_spikes();
void compare_chase();
void compare_standing();
void compare_quality();
void compare_thinking();
void compare_saving();
void compare_paths();
void compare_baking();
void compare_large_levels();
// Each of these prints a table of its own, and so they come last.
void compare_fights();
void compare_reading();
void compare_combat();
void compare_changes();

}  // namespace skulk::bench
