// Traces one actor's brain, and keeps the latest thing that happened to each of its parts.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runtime/brain/tracer.hpp"
#include "skulk/replay.hpp"
#include "tools/why/brain_map.hpp"
#include "tools/why/choice.hpp"
#include "tools/why/history_entry.hpp"
#include "tools/why/plan_record.hpp"
#include "tools/why/recent_events.hpp"

namespace skulk::tools {

/// Make it the tracer of a world with `attach`, and call `observe` after each step. It is reset when the world's
/// pack is replaced or its time goes back.
class History : public brain::Tracer {
 public:
  /// What an action that is over in a moment did or could not do, and what led to it.
  struct Deed {
    Tick tick = 0;
    std::string text;  ///< It goes on from the part's label, as in "held its fire".
    std::vector<HistoryEntry> causes;
  };
  struct PartRecord {
    std::uint32_t starts = 0;
    Tick started_at = never;
    Tick ended_at = never;
    std::string ending;                   ///< Such as "succeeded".
    std::vector<HistoryEntry> causes;     ///< Of its last start.
    std::optional<HistoryEntry> refusal;  ///< The latest since then.
    bool lacks_token = false;             ///< That refusal was by `at_most`.
    std::optional<float> score;
    std::optional<Choice> choice;   ///< The latest.
    bool is_yet_to_choose = false;  ///< It has started, and considered no candidate since.
    std::string failure;            ///< Why its last run failed, if more is known than that it did.
    std::optional<Deed> deed;       ///< The latest.
    std::optional<PlanRecord> plan;

    std::string failure_text() const { return failure.empty() ? "failed" : "failed, as " + failure; }
  };
  struct ConditionResult {
    Tick tick = 0;
    bool holds = false;
    std::string text;
  };

  explicit History(ActorId actor) : actor_(actor) {}

  /// The history must stay where it is until `detach`.
  void attach(const World& world);
  static void detach(const World& world);
  void on_event(const brain::Scope& scope, const brain::Brain& brain, const brain::TraceEvent& event) override;
  void observe(const World& world);

  ActorId actor() const { return actor_; }
  const std::string& name() const { return name_; }
  /// The tick at which it began to trace.
  Tick since() const { return since_; }
  /// Null if the actor has not been there.
  const BrainMap* map() const { return map_ ? &*map_ : nullptr; }
  const PartRecord& record(std::uint32_t part) const { return records_[part]; }
  /// For an actor that is dead or gone: what it was running when its brain stopped, each before those inside it.
  std::vector<std::uint32_t> last_parts() const;
  /// The last time that a condition was evaluated; null if never.
  const ConditionResult* condition_result(brain::CodeId code) const;
  const std::vector<RecentEvents::Entry>& events() const { return events_.entries(); }

 private:
  void follow(const Simulation& sim);
  void note_condition(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part);
  void note_choice(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part);
  void note_start(std::uint32_t part, Tick now);
  void add_earlier_refusals(std::uint32_t part, Tick now);
  void note_entry(const brain::TraceEvent& event, Tick now);
  void note_end(std::uint32_t part, Tick now, std::string ending);
  void note_failure(std::uint32_t part);
  void add_cause(std::uint32_t part, brain::CodeId code, const std::string& prefix, brain::Source source);

  // In history_deeds.cpp.
  void note_deed(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part);
  void add_deed(std::uint32_t part, std::string text);
  void note_spawn(const brain::Scope& scope, std::uint32_t part, bool has_failed);
  PlanRecord& plan_of(std::uint32_t part);
  void note_plan(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part);
  void note_plan_step(const brain::Scope& scope, const brain::TraceEvent& event, std::uint32_t part);

  ActorId actor_;
  std::string name_;
  const World* world_ = nullptr;
  std::optional<Pack> pack_;  ///< Keeps alive what `map_` points into.
  std::optional<BrainMap> map_;
  Tick since_ = 0;
  Tick now_ = 0;
  std::vector<PartRecord> records_;
  std::map<brain::CodeId, ConditionResult> condition_results_;
  RecentEvents events_;
  std::size_t spawns_before_ = 0;  ///< How many the actor had asked for in this tick when a spawn started.
};

/// Plays a recording from `look_back` ticks before `tick` up to it, and leaves it there. `progress` gets 0 to 1, and
/// may throw to stop the work. A tracer that the replay's world had is put back afterwards.
Result<History> read_history(Replay& replay, ActorId actor, std::uint32_t tick, std::uint32_t look_back = never,
                             const std::function<void(double)>& progress = {});

}  // namespace skulk::tools
