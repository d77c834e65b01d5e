// A host call as data: the one form in which it is checked, applied and recorded.
#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "runtime/base/archive.hpp"
#include "skulk/types.hpp"

namespace skulk {

struct Command {
  /// The numbers are in recordings, and never change.
  enum class Type : std::uint8_t {
    spawn = 1,  ///< Kind `index` at `point`, facing `first`, scale `second`.
    despawn = 2,
    teleport = 3,
    set_position = 4,  ///< At `point`, after a move that took `first` ticks; 0 for one tick.
    set_view = 5,      ///< Facing `first`, pitch `second`.
    steer = 6,         ///< At the velocity `point` if `index`, else no longer.
    set_var = 7,       ///< Variable `index` to `first`, `text`, `point`, `points` or `other`, by its type.
    set_target = 8,
    signal = 9,  ///< `text` from `other`, with the amount `first`.
    noise = 10,  ///< At `point` with range `first`, by `other`.
    damage = 11,
    set_health = 12,
    finish = 13,    ///< The ticket `index`, successfully if `first`.
    set_gate = 14,  ///< Gate `index`, open if `first`.
    add_disc = 15,
    remove_disc = 16,
    set_focus = 17,
  };

  Type type = Type::spawn;
  ActorId actor;
  ActorId other;
  std::uint32_t index = 0;
  float first = 0;
  float second = 0;
  Point point;
  std::string_view text;
  std::span<const Point> points;
};

void append_command(Bytes& bytes, const Command& command);

/// Takes a command off the front of `bytes`. It refers to them, and to `points`.
std::optional<Command> take_command(ByteView& bytes, std::vector<Point>& points);

}  // namespace skulk
