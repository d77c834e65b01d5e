// Follows a run, and keeps the facts about each actor that expectations and failure messages need.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

#include "author/scene/scenario.hpp"
#include "skulk/world.hpp"

namespace skulk::tools {

struct StartedAction {
  std::string_view name;
  std::uint32_t tick = 0;
  Vec3 position;
};

struct ObservedActor {
  std::string name;
  Pose pose;  ///< The last that it had, if it is gone.
  Vec3 earlier_position;
  bool gone = false;
  bool has_body = true;  ///< Without one, its pose says only who it is and whether it is dead.
  std::vector<StartedAction> running;
  StartedAction latest;  ///< The action that started or ended last.
  std::deque<Event> recent;
};

constexpr std::uint64_t key_of(ActorId actor) { return std::uint64_t{actor.generation} << 32U | actor.index; }

class Observer {
 public:
  explicit Observer(const World& world) : world_(world) { see_poses(); }

  /// After each step: first this, then `see` for each event in turn.
  void see_poses();
  void see(const Event& event);

  const World& world() const { return world_; }
  double seconds(std::uint32_t ticks) const { return static_cast<double>(ticks) / world_.pack().tick_rate(); }
  /// Null for the null id.
  const ObservedActor* find(ActorId actor) const;
  bool is_selected(const scene::Selector& selector, ActorId actor) const;
  /// Of those that are there now.
  std::vector<ActorId> selected(const scene::Selector& selector) const;
  std::vector<ActorId> gone(const scene::Selector& selector) const;

  std::string name(ActorId actor) const;
  /// Such as "1.25 s".
  std::string moment(std::uint32_t tick) const;
  /// In the words of a test: "{done: roam, result: success}".
  std::string describe(const Event& event) const;
  /// Where an actor is, what it does, and its last events.
  std::vector<std::string> details(ActorId actor) const;

 private:
  ObservedActor& observed(ActorId actor);

  const World& world_;
  std::map<std::uint64_t, ObservedActor> actors_;
};

}  // namespace skulk::tools
