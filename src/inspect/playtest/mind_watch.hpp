// Watches brains think: what they reach, and whether they flap, keep failing, go dead or never get their turn.
#pragma once

#include <map>
#include <set>

#include "brain/tracer.hpp"
#include "inspect/playtest/logbook.hpp"

namespace skulk::inspect {

/// It is the world's tracer while it lives.
class MindWatch : public brain::Tracer {
 public:
  explicit MindWatch(Logbook& log);
  MindWatch(const MindWatch&) = delete;
  MindWatch& operator=(const MindWatch&) = delete;
  ~MindWatch() override { log_.sim.tracer = nullptr; }

  void note(const brain::Scope& scope, const brain::Brain& brain, const brain::Thought& thought) override;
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
    // Of a node that chooses among its children.
    std::uint64_t chosen = 0;  ///< A bit for each child that runs.
    Tick chosen_at = 0;
    std::uint32_t switches = 0;  ///< Quick ones in a row.
    Tick switching_since = 0;
    // Of a node with `at_most`.
    Tick waiting_since = never;
    Tick asked_at = 0;
  };
  struct MindRow {
    std::vector<PartRow> parts;
    Tick achieved_at = 0;
    std::pair<std::uint32_t, Tick> spent{none, 0};         ///< The one of `last_branches_` that has ended, and when.
    std::map<std::string_view, std::string_view> reasons;  ///< Why each action last failed.
  };
  struct Failure {
    ActorId actor;
    std::uint32_t part = 0;
  };

  MindRow& row_of(Slot slot);
  PartTally& tally_of(Slot slot, std::uint32_t part);
  std::uint32_t turn_key(const BrainMap& map, brain::NodeId node) const;
  void note_work(Slot slot, std::uint32_t part, bool succeeded);
  void note_wait(Slot slot, brain::NodeId node);
  void judge_failure(Slot slot, std::uint32_t part);
  void judge_choice(Slot slot, std::uint32_t part);
  void judge_spent_branch(Slot slot);
  void sample_time();

  Logbook& log_;
  ByActor<MindRow> rows_;
  std::vector<Failure> failures_;                  ///< Of this tick.
  std::vector<ActorId> changed_;                   ///< Who has started something in this tick.
  std::map<std::uint32_t, Tick> turn_taken_at_;    ///< By `TurnSite::key`.
  std::set<const brain::NodeDef*> last_branches_;  ///< After these, their actors do nothing more.
  std::vector<std::uint32_t> brain_samples_;
  std::vector<std::uint32_t> part_samples_;
};

}  // namespace skulk::inspect
