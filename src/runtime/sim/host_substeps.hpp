// A game reports its bodies once a frame, and frames are no ticks. Taken as it comes, such a body would leap in the
// first tick of a long frame and stand in the others; and among short frames, a tick would see now two frames' way, now
// three.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runtime/base/memory.hpp"
#include "runtime/sim/command.hpp"
#include "runtime/state/state.hpp"

namespace skulk {

/// Shares out the way that each of the game's bodies has come among the ticks of a frame, and says how long each share
/// took. It does so by host calls, so that a recording holds the result. Times are in ticks.
class HostSubsteps {
 public:
  /// `ticks_left` are those of the present frame that have yet to run.
  void note_report(ActorId actor, std::uint32_t ticks_left);
  void begin_frame(double length);

  /// The calls to make before a tick. `ticks_left` counts it, and is 0 for one that no frame has made due.
  std::span<const Command> take(const State& state, std::uint32_t ticks_left);
  /// The calls that put bodies where the game has reported them, if it has not run all the ticks of a frame.
  std::span<const Command> finish(const State& state) { return share_out(state, 1); }

 private:
  /// What a game may go by when it moves a body. Its calls are the same for each, and only the moves tell them apart.
  enum Timer : std::uint8_t {
    this_frame,  ///< It moves the body by a frame's time, and then passes that time.
    last_frame,  ///< It passes the time first, as where skulk's update runs before the scripts of an engine.
    whole_ticks,
    timer_count,
  };
  using Times = std::array<float, timer_count>;

  /// How the game moves one body.
  struct Track {
    ActorId actor;
    std::uint32_t frame = 0;   ///< Of its last report.
    bool is_reported = false;  ///< Since the last tick.
    bool each_tick = false;    ///< It is reported before each tick, and needs no help.
    Timer timer = this_frame;
    Times speed{};      ///< Its last, by each timer.
    Times roughness{};  ///< How much those have changed lately.

    /// The time that this move took, by the timer that makes the body's speed the steadiest.
    float time_of(float way, const Times& times);
  };

  struct Substep {
    ActorId actor;
    Point at;
    Point goal;
    float time = 0;  ///< Of each share; 0 for one tick.
  };

  void plan(const State& state, std::uint32_t ticks);
  std::span<const Command> share_out(const State& state, std::uint32_t ticks_left);

  Vector<Track> tracks_;  ///< By slot.
  Vector<Slot> reported_;
  Vector<Substep> substeps_;
  Vector<Command> commands_;
  std::uint32_t frame_ = 0;
  bool has_ticked_ = false;  ///< In this frame.
  double frame_length_ = 0;
  double passed_ = 0;         ///< Since the last frame that had a tick.
  double passed_before_ = 0;  ///< The same, a frame earlier at both ends.
};

}  // namespace skulk
