// Tells how scenario tests went: to a person, and as JUnit XML.
#pragma once

#include "tools/scenario/run.hpp"

namespace skulk::tools {

struct TestResult {
  std::string name;
  std::string file;
  std::uint32_t line = 0;
  Verdict verdict;
  std::string details;                   ///< Of its failures; empty if it passed.
  std::vector<std::string> attachments;  ///< Files about the first failure, such as its picture.
  double wall_seconds = 0;
};

struct SceneResult {
  std::string path;
  std::string mistakes;  ///< Why its tests could not run; empty if they could.
  std::vector<TestResult> tests;
};

/// For each failure: its place, what was expected, what happened instead and when, and the seed.
std::string failure_text(const scene::Scenario& scenario, const Verdict& verdict);

/// Draws the moment of the first failure, with the way there.
[[nodiscard]] Status write_failure_picture(const std::string& path, const scene::Scenario& scenario,
                                           const Verdict& verdict);

std::string junit_xml(std::span<const SceneResult> scenes);

}  // namespace skulk::tools
