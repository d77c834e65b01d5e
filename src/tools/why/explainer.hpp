// Puts an explanation together from a history. Its methods are in the files why*.cpp.
#pragma once

#include "runtime/sim/simulation.hpp"
#include "runtime/state/stats.hpp"
#include "tools/why/why.hpp"

namespace skulk::tools {

class Explainer {
 public:
  Explainer(const World& world, const History& history);

  /// False if the actor is not there, and the answer then says so.
  bool is_present();
  void describe_all();
  /// Why a part runs, or why not. Returns a short answer, as a clause.
  std::string describe_part(std::uint32_t part);
  /// The part itself, or its outermost ancestor that does not run.
  std::uint32_t outermost_idle(std::uint32_t part) const;
  Explanation finish(std::string answer = {});

 private:
  using Topic = Remark::Topic;

  bool runs(std::uint32_t part) const { return map().is_running(part, memory_); }
  bool is_director() const { return is_bodiless(sim_.state, sim_.setup, slot_); }
  const BrainMap& map() const { return *history_.map(); }
  std::string moment(Tick tick) const;
  void add(Topic topic, std::uint32_t depth, std::string text, std::optional<brain::Source> source = {},
           std::optional<Tick> tick = {});
  std::string doing() const;
  void describe_step(std::uint32_t part, std::uint32_t depth);
  void describe_body();
  void describe_senses();
  void describe_awareness();
  void describe_values();
  void describe_globals();
  void describe_stats();
  void describe_squad();
  void describe_events();

  void describe_way();
  void describe_leap();
  /// With what it counts as for this actor.
  std::string barrier_text(std::uint32_t barrier) const;

  void describe_choices();
  /// The latest choice of that part, if it has made one.
  void describe_choice(std::uint32_t part, std::uint32_t depth);
  void describe_targeting();
  void describe_deeds();
  void describe_deed(std::uint32_t part, std::uint32_t depth);
  /// The branches that a director has passed over, and those of anyone that wait for a token.
  void describe_refusals();

  void describe_plans();
  void describe_plan(std::uint32_t part, std::uint32_t depth);
  void describe_planned_steps(std::uint32_t part, std::uint32_t depth);
  brain::StepsPlanned steps_planned(std::uint32_t part) const;
  /// For a step of a plan that runs.
  std::vector<HistoryEntry> step_obstacles(std::uint32_t part) const;

  std::string describe_not(std::uint32_t part);
  /// For a part whose parent runs. Each returns its obstacles, the chief one first.
  std::vector<HistoryEntry> obstacles(std::uint32_t part) const;
  std::vector<HistoryEntry> state_obstacles(std::uint32_t part) const;
  std::vector<HistoryEntry> rule_obstacles(std::uint32_t part) const;
  std::vector<HistoryEntry> sibling_obstacles(std::uint32_t part) const;
  std::vector<HistoryEntry> own_obstacles(std::uint32_t part) const;
  std::vector<HistoryEntry> failing_conditions(std::uint32_t part) const;

  std::uint32_t running_child(std::uint32_t part) const;

  const World& world_;
  const History& history_;
  const Simulation& sim_;
  const Tick now_;
  const Slot slot_;
  const std::uint32_t* memory_ = nullptr;
  Explanation explanation_;
};

}  // namespace skulk::tools
