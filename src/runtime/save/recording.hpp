// The blocks of a recording, which the recorder writes and a replay reads. docs/formats.md has the bytes.
#pragma once

#include "runtime/state/fields.hpp"

namespace skulk::recording {

enum BlockType : std::uint8_t {
  pack = 1,      ///< A whole pack file, for the keyframes after it.
  keyframe = 2,  ///< A `Keyframe`.
  input = 3,     ///< Commands and ticks, in order.
  digest = 4,    ///< A `Digest` of the state at this point.
  end = 5,
};

/// In an input block, with a byte that numbers the mark: the game has taken a snapshot here.
inline constexpr std::uint8_t mark = 252;
/// Likewise: the game has gone back to where that number was last marked.
inline constexpr std::uint8_t rollback = 253;
inline constexpr std::size_t mark_count = 256;

/// In an input block, after the tick's commands, whose types are all smaller. Both end in `tick_check`, as two bytes.
inline constexpr std::uint8_t plain_tick = 254;
/// Also has the number of rays, and a bit for each answer.
inline constexpr std::uint8_t tick_with_rays = 255;

struct Keyframe {
  std::uint32_t tick = 0;
  /// The state does not follow from what came before: the start, a load, or a rollback to no mark.
  bool is_jump = false;
  bool stand_ins = false;
  Bytes save;
  bool keeps_marks = false;  ///< Later rollbacks may go back beyond it, so a replay cannot start here.

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, tick);
    archive.field(2, is_jump);
    archive.field(3, stand_ins);
    archive.field(4, save);
    archive.field(5, keeps_marks);
  }
};

/// Cheap enough for every tick: it covers where everyone is and what has happened, which most faults soon reach.
std::uint16_t tick_check(const State& state, std::span<const PendingEvent> pending_events);

}  // namespace skulk::recording
