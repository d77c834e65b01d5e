// Holds a run to the scene's own `rules`.
#pragma once

#include "tools/playtest/finding_log.hpp"
#include "tools/scenario/judge.hpp"

namespace skulk::tools {

class RuleWatch {
 public:
  explicit RuleWatch(FindingLog& log) : log_(log), observer_(log.world) {
    const std::vector<scene::Expectation>& rules = log.plan.playtest.scenario.expectations;
    judges_.reserve(rules.size());
    for (const scene::Expectation& rule : rules) judges_.emplace_back(rule, observer_);
  }

  /// After each step.
  void observe();

 private:
  FindingLog& log_;
  Observer observer_;
  std::vector<Judge> judges_;
};

}  // namespace skulk::tools
