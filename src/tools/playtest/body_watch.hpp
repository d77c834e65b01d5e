// Watches bodies move: whether they get stuck, wait for paths, jitter or leave the level, and whether a player has
// found a refuge.
#pragma once

#include "tools/playtest/finding_log.hpp"

namespace skulk::tools {

class BodyWatch {
 public:
  explicit BodyWatch(FindingLog& log) : log_(log) {}

  /// After each step.
  void observe();

 private:
  /// Counts how often in a row a point has turned back soon after it last did.
  struct Swing {
    Vec2 furthest;
    Vec2 way;
    Tick turned_at = 0;
    std::uint32_t turns = 0;

    /// Moves of less than `least` are not seen.
    void follow(Vec2 at, float least, Tick now, Tick quick);
  };
  struct BodyRow {
    Point anchor;  ///< Where it has been while it tried to go somewhere.
    Tick tried = 0;
    Tick tried_at = 0;
    std::uint32_t trying = none;  ///< The action that it ran halfway through that time.
    Suspect hindrance;            ///< Who was in its way then.
    Tick waited = 0;              ///< For a path.
    Swing position;
    Swing facing;
  };

  std::uint32_t moving_part(Slot slot, std::string_view action = {}) const;
  std::string doing(Slot slot, std::uint32_t part) const;
  ActorId who_is_in_the_way(Slot slot) const;
  void note_stuck(Slot slot, std::uint32_t part, std::string_view how);
  void judge_event(const Event& event);
  void check_progress(Slot slot, BodyRow& row);
  void judge_path_wait(Slot slot, BodyRow& row);
  void judge_jitter(Slot slot, BodyRow& row);
  void judge_bounds(Slot slot);
  void judge_safety(Slot slot);

  FindingLog& log_;
  ByActor<BodyRow> rows_;
};

}  // namespace skulk::tools
