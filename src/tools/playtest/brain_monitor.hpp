// Finds faults of brains: flapping, repeated failures, dead brains and starvation. Also measures their coverage.
#pragma once

#include <map>
#include <set>

#include "runtime/brain/tracer.hpp"
#include "tools/common/world_access.hpp"
#include "tools/playtest/barrier_watch.hpp"
#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

/// It is the world's tracer until it is destroyed.
class BrainMonitor : public brain::Tracer {
 public:
  explicit BrainMonitor(FindingLog& log);
  BrainMonitor(const BrainMonitor&) = delete;
  BrainMonitor& operator=(const BrainMonitor&) = delete;
  ~BrainMonitor() override { set_tracer(log_.world, nullptr); }

  void on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) override;
  /// After each step.
  void observe();
  void finish();

 private:
  struct PartRow {
    Tick started_at = never;
    // Of an action.
    std::uint32_t failures = 0;  ///< In a row.
    std::uint32_t futile = 0;    ///< The last of those, during which the actor got nothing else done.
    Tick futile_since = 0;
    // Of a strike whose shots are held.
    BarrierStop stop;         ///< The last that ended it as `blocked`.
    std::uint32_t stops = 0;  ///< In a row, at barriers that did not give way.
    Tick stopped_since = 0;
    Tick held_since = never;
    Tick held_at = 0;
    Point held_place;
    // Of a node that chooses among its children.
    std::uint64_t chosen = 0;  ///< A bit for each child that runs.
    Tick chosen_at = 0;
    std::uint32_t switches = 0;  ///< Quick ones in a row.
    Tick switching_since = 0;
    // Of a node with `at_most`.
    Tick waiting_since = never;
    Tick asked_at = 0;
  };
  struct BrainRow {
    std::vector<PartRow> parts;
    Tick achieved_at = 0;
    ActorId in_line_of_fire;                               ///< The ally for whom it last held a shot.
    std::pair<std::uint32_t, Tick> spent{none, 0};         ///< The one of `last_branches_` that has ended, and when.
    std::map<std::string_view, std::string_view> reasons;  ///< Why each action last failed.
  };
  struct Failure {
    ActorId actor;
    std::uint32_t part = 0;
  };

  BrainRow& row_of(Slot slot);
  PartStats& stats_of(Slot slot, std::uint32_t part);
  std::uint32_t token_key(const BrainMap& map, brain::NodeId node) const;
  void note_work(Slot slot, std::uint32_t part, bool succeeded);
  void note_wait(Slot slot, brain::NodeId node);
  void note_no_plan(Slot slot, std::uint32_t part, bool met_limit);
  void check_held_shot(Slot slot, std::uint32_t part);
  void check_barrier(Slot slot, std::uint32_t part);
  void check_failure(Slot slot, std::uint32_t part);
  void check_choice(Slot slot, std::uint32_t part);
  void check_spent_branch(Slot slot);
  void sample_time();

  FindingLog& log_;
  BarrierWatch barriers_{log_};
  ByActor<BrainRow> rows_;
  std::vector<Failure> failures_;                  ///< Of this tick.
  std::vector<ActorId> changed_;                   ///< Who has started something in this tick.
  std::map<std::uint32_t, Tick> token_taken_at_;   ///< By `TokenSite::key`.
  std::set<const brain::NodeDef*> last_branches_;  ///< After these, their actors do nothing more.
  std::vector<std::uint32_t> brain_samples_;
  std::vector<std::uint32_t> part_samples_;
};

}  // namespace skulk::tools
