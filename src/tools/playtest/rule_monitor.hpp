// Checks the scene's own `rules` during a run.
#pragma once

#include "tools/playtest/finding_log.hpp"
#include "tools/scenario/expectation_checker.hpp"

namespace skulk::tools {

class RuleMonitor {
 public:
  explicit RuleMonitor(FindingLog& log) : log_(log), observer_(log.world) {
    const std::vector<scene::Expectation>& rules = log.plan.playtest.scenario.expectations;
    checkers_.reserve(rules.size());
    for (const scene::Expectation& rule : rules) checkers_.emplace_back(rule, observer_);
  }

  /// After each step.
  void observe();

 private:
  FindingLog& log_;
  Observer observer_;
  std::vector<ExpectationChecker> checkers_;
};

}  // namespace skulk::tools
