// Runs the comparisons named on the command line, or all of them, and prints a Markdown table.
#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <string_view>
#include <vector>

#include "comparisons.hpp"

namespace {

struct Comparison {
  std::string_view name;
  void (*run)();
};

constexpr Comparison comparisons[] = {
    {"crowd", skulk::bench::compare_crowd},        {"scale", skulk::bench::compare_scale},
    {"spikes", skulk::bench::compare_spikes},      {"chase", skulk::bench::compare_chase},
    {"standing", skulk::bench::compare_standing},  {"quality", skulk::bench::compare_quality},
    {"thinking", skulk::bench::compare_thinking},  {"saving", skulk::bench::compare_saving},
    {"paths", skulk::bench::compare_paths},        {"baking", skulk::bench::compare_baking},
    {"detail", skulk::bench::compare_detail},      {"fights", skulk::bench::compare_fights},
    {"reading", skulk::bench::compare_reading},    {"combat", skulk::bench::compare_combat},
    {"large", skulk::bench::compare_large_levels}, {"changes", skulk::bench::compare_changes},
};

}  // namespace

int main(int count, char** arguments) {
  if (count == 3 && std::string_view(arguments[1]) == "--serve-crowd") {
    skulk::bench::serve_crowd(arguments[2]);
    return 0;
  }
  std::vector<Comparison> chosen;
  for (const std::string_view name : std::vector<std::string_view>(arguments + 1, arguments + count)) {
    const auto has_name = [&](const Comparison& comparison) { return comparison.name == name; };
    const auto* found = std::find_if(std::begin(comparisons), std::end(comparisons), has_name);
    if (found == std::end(comparisons)) {
      fmt::print(stderr, "usage: skulk_bench [NAME...], where a name is one of:\n");
      for (const Comparison& comparison : comparisons) fmt::print(stderr, "  {}\n", comparison.name);
      return 2;
    }
    chosen.push_back(*found);
  }
  if (chosen.empty()) chosen.assign(std::begin(comparisons), std::end(comparisons));
  fmt::print("| Work | Peer | skulk | Peer's time | Ratio | Target |\n|---|---|--:|--:|--:|---|\n");
  for (const Comparison& comparison : chosen) comparison.run();
  return 0;
}
