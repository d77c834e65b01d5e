// Each of these prints its rows of the table, and is listed in main.cpp.
#pragma once

#include <string>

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

/// No comparison: writes the reference crowd's pack, and prints its level. Then, for each byte of input, runs a second
/// of it and prints the CPU time and the hash.
void serve_crowd(const std::string& pack_path);

}  // namespace skulk::bench
