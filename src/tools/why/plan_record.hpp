// What the latest search of one `plan` node came to: its steps and their costs, or why there were none.
#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "runtime/brain/tracer.hpp"
#include "skulk/world.hpp"
#include "tools/why/brain_map.hpp"
#include "tools/why/history_entry.hpp"

namespace skulk::tools {

/// Its `name`, or else what it does.
std::string step_name(const Part& step);

/// Steps are named by their index among the plan's children.
class PlanRecord {
 public:
  struct Step {
    std::uint32_t index = 0;
    float cost = 0;  ///< Up to its end.
  };

  void note_start();
  void note_planned(Tick now, std::uint32_t step, const brain::TraceEvent& event);
  void note_no_plan(Tick now, bool met_limit);
  /// `step` is `none` for a part of the goal. `scope` peeks.
  void note_unmet(const World& world, const brain::Scope& scope, const brain::NodeDef& plan, std::uint32_t step,
                  brain::CodeId term);
  /// Such as "fetch failed". The first since a step began is the reason for the next search.
  void note_setback(std::string text);
  void note_step_start() { setback_.clear(); }
  void note_step_success() { ++done_; }
  /// The search of this tick cannot use the step. `why` goes on from its name, as in "had failed".
  void note_unusable(Tick now, std::uint32_t step, std::string why);

  /// Of the search; `never` if there was none.
  Tick tick() const { return tick_; }
  /// Empty for the first search since the node started.
  const std::string& reason() const { return reason_; }
  /// Empty if it found no plan.
  const std::vector<Step>& steps() const { return steps_; }
  std::size_t steps_done() const { return done_; }
  /// `none` if none is left.
  std::uint32_t next_step() const { return is_current_ && done_ < steps_.size() ? steps_[done_].index : none; }
  bool has_run_out() const { return is_current_ && !steps_.empty() && done_ >= steps_.size(); }
  /// Whether the search was made since the node last started.
  bool is_current() const { return is_current_; }

  /// What kept a step out of the search; empty if nothing did.
  std::string unusable(std::uint32_t step) const;
  /// Why it found no plan, from the goal back to what is at the root of it. Never empty.
  std::vector<HistoryEntry> obstacles(const BrainMap& map, std::uint32_t plan) const;

 private:
  struct Need {
    std::uint32_t step = none;
    std::string text;
    bool reads_variables = false;
    std::vector<std::uint32_t> givers;
  };

  void begin_search(Tick now);

  Tick tick_ = never;
  std::string reason_;
  std::string setback_;
  std::vector<Step> steps_;
  std::size_t done_ = 0;
  bool met_limit_ = false;
  bool is_current_ = false;
  std::vector<Need> needs_;
  std::map<std::uint32_t, HistoryEntry> unusable_;
};

}  // namespace skulk::tools
