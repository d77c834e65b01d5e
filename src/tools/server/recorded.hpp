// A recording as a timeline, and one that a running game is still writing.
#pragma once

#include <memory>
#include <string>

#include "runtime/base/archive.hpp"
#include "skulk/replay.hpp"
#include "tools/server/timeline.hpp"

namespace skulk::server {

class Recorded final : public Timeline {
 public:
  explicit Recorded(Replay replay) : replay_(std::move(replay)) {}

  const World& world() const override { return replay_.world(); }
  std::uint32_t tick() const override { return replay_.tick(); }
  std::uint32_t first_tick() const override { return replay_.first_tick(); }
  std::uint32_t last_tick() const override { return replay_.last_tick(); }
  Status replay_tick(const std::function<void()>& observe) override;
  Status seek(std::uint32_t tick) override { return tick == replay_.tick() ? Status{} : replay_.seek(tick); }

  Replay& replay() { return replay_; }

 private:
  Replay replay_;
};

/// Reads the recording in a game's folder, from one file into the next.
class Follower {
 public:
  /// The memory limit for the game's recording. The oldest ticks are dropped first.
  static constexpr std::size_t most_bytes = 128 << 20;

  explicit Follower(std::string folder) : folder_(std::move(folder)) {}

  /// Adds what the game has written since to `current`, which may be null. If that does not continue `current`,
  /// returns it as a new recording instead.
  std::unique_ptr<Recorded> follow(Recorded* current);
  /// Whether the last new recording begins with the game's first tick. False if the studio has missed some ticks.
  bool is_from_the_start() const { return is_from_the_start_; }

 private:
  /// False unless the file is the one that was last read.
  bool read_on(const std::string& path, Replay& replay);
  std::unique_ptr<Recorded> open_next(Recorded* current);
  void keep_tail(ByteView taken);

  std::string folder_;
  std::size_t taken_ = 0;
  Bytes tail_;  ///< The last bytes read. A file that has them at the same offset is the same file.
  bool is_from_the_start_ = true;
};

}  // namespace skulk::server
