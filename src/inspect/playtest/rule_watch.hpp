// Holds a run to the scene's own `rules`.
#pragma once

#include "inspect/playtest/logbook.hpp"
#include "inspect/scenario/judge.hpp"

namespace skulk::inspect {

class RuleWatch {
 public:
  explicit RuleWatch(Logbook& log) : log_(log), witness_(log.world) {
    const std::vector<scene::Expectation>& rules = log.survey.playtest.scenario.expectations;
    judges_.reserve(rules.size());
    for (const scene::Expectation& rule : rules) judges_.emplace_back(rule, witness_);
  }

  /// After each step.
  void observe();

 private:
  Logbook& log_;
  Witness witness_;
  std::vector<Judge> judges_;
};

}  // namespace skulk::inspect
