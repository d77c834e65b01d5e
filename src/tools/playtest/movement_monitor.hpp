// Finds faults of movement: bodies that get stuck, wait for paths, jitter or leave the level, and players that
// stand where no enemy can reach them.
#pragma once

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

class MovementMonitor {
 public:
  explicit MovementMonitor(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe();

 private:
  /// Counts how many times in a row a point has quickly reversed its direction.
  struct Oscillation {
    Vec2 furthest;
    Vec2 way;
    Tick reversed_at = 0;
    std::uint32_t reversals = 0;

    /// Moves shorter than `least` are ignored.
    void follow(Vec2 at, float least, Tick now, Tick quick);
    /// It is there by no choice of its own, so neither that move nor the next is a reversal.
    void carry_to(Vec2 at) {
      furthest = at;
      way = {};
    }
  };
  struct BodyRow {
    Point anchor;  ///< Where it has been while it tried to go somewhere.
    Tick tried = 0;
    Tick tried_at = 0;
    std::uint32_t trying = none;  ///< The action that it ran halfway through that time.
    ActorRef blocker;             ///< Who was in its way then.
    Tick waited = 0;              ///< For a path.
    Oscillation position;
    Oscillation facing;
    Tick carried_until = 0;  ///< By a push or a dash.
  };

  std::uint32_t moving_part(Slot slot, std::string_view action = {}) const;
  std::string doing(Slot slot, std::uint32_t part) const;
  ActorId who_is_in_the_way(Slot slot) const;
  void note_stuck(Slot slot, std::uint32_t part, std::string_view how);
  void check_event(const Event& event);
  void check_progress(Slot slot, BodyRow& row);
  void check_path_wait(Slot slot, BodyRow& row);
  void check_jitter(Slot slot, BodyRow& row);
  void check_bounds(Slot slot);
  void check_safety(Slot slot);

  FindingLog& log_;
  ByActor<BodyRow> rows_;
};

}  // namespace skulk::tools
