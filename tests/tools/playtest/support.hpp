// Playtests a scene from text.
#pragma once

#include <stdexcept>

#include "support/play.hpp"
#include "tools/playtest/playtest.hpp"

namespace skulk::test {

/// The text leaves out the line `skulk: 1`.
inline scene::Playtest playtest_of(const std::string& yaml) {
  scene::Loaded loaded = scene::load_text("skulk: 1\n" + yaml, "test.yaml", {.playtest = true});
  pack_from(loaded);
  return std::move(loaded.playtest);
}

inline tools::PlaytestReport report_on(const std::string& yaml, std::uint32_t runs = 7, float seconds = 30) {
  return must(tools::run_playtest(playtest_of(yaml), {.sweep = {runs, 1, seconds}}));
}

inline tools::Figure figure_named(const tools::PlaytestReport& report, const std::string& name) {
  for (const tools::Figure& figure : report.figures) {
    if (figure.name == name) return figure;
  }
  throw std::runtime_error("no figure " + name);
}

/// The kind and message of each finding that is not accepted.
inline std::vector<std::string> complaints(const tools::PlaytestReport& report) {
  std::vector<std::string> lines;
  for (const tools::Finding& finding : report.findings) {
    if (finding.accepted.empty())
      lines.push_back(std::string(tools::finding_name(finding.kind)) + ": " + finding.message);
  }
  return lines;
}

}  // namespace skulk::test
