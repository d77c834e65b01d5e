// Collects what the monitors of one run find.
#pragma once

#include <set>
#include <unordered_map>

#include "tools/playtest/playtest_plan.hpp"
#include "tools/playtest/run_stats.hpp"

namespace skulk::tools {

/// An actor as `accept` can name it. It stays valid when the actor is gone.
struct ActorRef {
  std::string name;
  std::uint32_t kind = none;
};

/// What `accept` may ask about a finding.
struct FindingContext {
  ActorRef actor;
  std::vector<std::string> names;  ///< For `in`.
  ActorRef behind;
  std::optional<Point> at;
};

class FindingLog {
 public:
  FindingLog(const PlaytestPlan& of_plan, const World& of_world, std::uint32_t run);

  /// About an actor that exists. `part` is of its brain, or `none`. The message is the actor's name and `words`.
  void note_actor(Occurrence occurrence, Slot slot, std::uint32_t part, const std::string& words, ActorRef behind = {});
  /// Fills in the run, the tick, the actor's name and whether the scene accepts it.
  void note(Occurrence occurrence, const std::vector<std::string>& names = {}, ActorRef behind = {});
  ActorRef actor_ref(ActorId actor) const;

  /// After each step, before the monitors.
  void observe();
  /// Both also for an actor that is long gone. `none` for a null one.
  std::uint32_t brain_of(ActorId actor) const;
  std::uint32_t kind_of(ActorId actor) const;

  const BrainMap& map_of(Slot slot) const { return plan.maps[sim.state.brain_states[slot].brain]; }
  bool is_player(Slot slot) const { return plan.is_player(sim.state.identities[slot].kind); }
  Tick now() const { return sim.state.now(); }
  bool has_passed(float seconds, Tick since) const { return now() - since >= sim.setup.ticks(seconds); }

  const PlaytestPlan& plan;
  const World& world;
  const Simulation& sim;
  RunStats stats;

 private:
  std::uint32_t run_;
  std::unordered_map<std::uint64_t, std::uint32_t> brains_;  ///< Of all the actors that there have been.
  std::set<std::tuple<FindingKind, std::uint32_t, std::string, bool, std::uint32_t, std::uint32_t>> noted_;
};

/// The names of a part and of all that it lies in. `part` may be `none`.
std::vector<std::string> names_around(const BrainMap& map, std::uint32_t part);

/// The first entry of `accept` that covers a finding, or `none`.
std::uint32_t acceptance_of(const scene::Playtest& playtest, FindingKind kind, const FindingContext& found);

/// What a monitor keeps for each actor. It is reset when another actor takes the slot.
template <class Row>
class ByActor {
 public:
  Row& operator[](ActorId actor) {
    if (actor.index >= rows_.size()) rows_.resize(actor.index + 1);
    auto& [generation, row] = rows_[actor.index];
    if (generation != actor.generation) row = Row{};
    generation = actor.generation;
    return row;
  }

 private:
  std::vector<std::pair<std::uint32_t, Row>> rows_;
};

}  // namespace skulk::tools
