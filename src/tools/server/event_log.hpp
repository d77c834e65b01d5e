// The events of a timeline, their marks on the map, and samples of the actors' positions. When it is full, the oldest
// are dropped.
#pragma once

#include <deque>
#include <map>
#include <string>

#include "runtime/base/vec.hpp"
#include "skulk/world.hpp"

namespace skulk::server {

enum class EffectType : std::uint8_t { strike, hit, heal, noise };

class EventLog {
 public:
  struct Entry {
    std::uint32_t tick = 0;
    EventType type = EventType::spawned;
    ActorId actor;
    ActorId other;
    Outcome outcome = Outcome::none;
    float amount = 0;
    std::string who;   ///< The actor's name.
    std::string whom;  ///< The other's.
    std::string name;
    std::string detail;
  };

  struct Impact {
    std::uint32_t tick = 0;
    Point at;
    float blast = 0;
  };

  /// Something that shows on the map for a moment.
  struct Effect {
    std::uint32_t tick = 0;
    EffectType type = EffectType::strike;
    ActorId actor;  ///< Who strikes, hits or heals.
    Point at;
    float seconds = 0;
    float radius = 0;
    float arc = 360;
  };

  struct PositionSample {
    std::uint32_t tick = 0;
    Point at;
    float seconds = 0;  ///< The time between two samples.
    bool is_player = false;
  };

  explicit EventLog(std::uint32_t first_tick = 0) : first_tick_(first_tick), last_tick_(first_tick) {}

  /// It holds all events after this tick.
  std::uint32_t first_tick() const { return first_tick_; }
  /// The last tick that it has seen.
  std::uint32_t last_tick() const { return last_tick_; }
  /// Call after each tick. It ignores a tick that it has seen before.
  void observe(const World& world, std::uint32_t tick);
  /// Removes all that came after that tick, and returns it.
  EventLog cut_after(std::uint32_t tick);
  /// `later` must begin where this one ends.
  void append(EventLog later);

  // All are in order of time.
  const std::deque<Entry>& entries() const { return entries_; }
  /// The events in which the player died or left.
  const std::deque<Entry>& player_losses() const { return player_losses_; }
  const std::deque<PositionSample>& positions() const { return positions_; }
  const std::deque<Impact>& impacts() const { return impacts_; }
  const std::deque<Effect>& effects() const { return effects_; }

 private:
  /// Calls `visit` with each list of this log, and the same list of the other.
  template <class Visit>
  void each_list(EventLog& other, const Visit& visit);
  /// By slot, the last names of those that a reload has just removed, and that the new pack cannot name.
  std::map<std::uint32_t, std::string> names_of_removed(const World& world) const;
  void add_effect(const World& world, const Event& event, std::uint32_t tick);
  void sample_positions(const World& world, std::uint32_t tick);
  void drop_oldest();

  std::uint32_t first_tick_;
  std::uint32_t last_tick_;
  std::deque<Entry> entries_;
  std::deque<Entry> player_losses_;
  std::deque<PositionSample> positions_;
  std::deque<Impact> impacts_;
  std::deque<Effect> effects_;
};

}  // namespace skulk::server
