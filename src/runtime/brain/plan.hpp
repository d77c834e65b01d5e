// A built `plan` node. The variables that its steps give are numbered, so that the planner judges most conditions and
// effects by masks of bits, and runs no expression for them.
#pragma once

#include <cstdint>
#include <vector>

#include "runtime/brain/blackboard.hpp"
#include "runtime/brain/code.hpp"

namespace skulk::brain {

/// A bit for each of a plan's variables, or for each of its steps.
using Mask = std::uint64_t;

/// Split at each `and`.
struct PlanCondition {
  struct Term {
    CodeId code = none;
    Mask reads = 0;
    Mask writers = 0;  ///< The steps that give what it reads.
  };

  Mask needs_true = 0;
  Mask needs_false = 0;
  std::vector<CodeId> fixed;  ///< No step changes what these read.
  std::vector<Term> computed;
  std::vector<CodeId> terms;  ///< All of them.
};

struct PlanStep {
  struct Effect {
    const Variable* variable = nullptr;
    CodeId value = none;
  };

  PlanCondition condition;
  std::vector<Effect> gives;
  Mask may_set = 0;  ///< A variable that gets a computed value is in both.
  Mask may_clear = 0;
  Mask reads = 0;   ///< In its computed terms, its values and its cost.
  Mask rivals = 0;  ///< The steps with which it matters which comes first.
  CodeId cost = none;
  bool has_fixed_cost = true;

  bool gives_constants() const { return (may_set & may_clear) == 0; }
};

struct Plan {
  std::uint32_t node = 0;
  PlanCondition goal;
  std::vector<PlanStep> steps;
  std::vector<const Variable*> variables;
  std::vector<std::uint32_t> offsets;  ///< Of the words of those that are not booleans.
  std::vector<Mask> setters;           ///< For each variable.
  std::vector<Mask> clearers;
};

/// What a running plan has in its scratch words.
struct PlanProgress {
  /// A longer plan is made again once so many steps are done.
  static constexpr std::uint32_t most_steps = 28;

  std::uint8_t count;
  std::uint8_t current;
  std::uint8_t lane;  ///< In which it waits to search.
  std::uint8_t spare;
  std::uint8_t steps[most_steps];
};

class BrainBuilder;
struct NodeDef;

/// All but its `node` and its steps' `cost`, which the nodes hold.
Plan build_plan(BrainBuilder& builder, const NodeDef& def);

}  // namespace skulk::brain
