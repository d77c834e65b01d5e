// A recording as a timeline, and one that a running game is still writing.
#pragma once

#include <memory>
#include <string>

#include "base/archive.hpp"
#include "serve/timeline.hpp"
#include "skulk/replay.hpp"

namespace skulk::serve {

class Recorded final : public Timeline {
 public:
  explicit Recorded(Replay replay) : replay_(std::move(replay)) {}

  const World& world() const override { return replay_.world(); }
  std::uint32_t tick() const override { return replay_.tick(); }
  std::uint32_t first_tick() const override { return replay_.first_tick(); }
  std::uint32_t last_tick() const override { return replay_.last_tick(); }
  Status replay_tick() override { return replay_.step(); }
  Status seek(std::uint32_t tick) override { return tick == replay_.tick() ? Status{} : replay_.seek(tick); }

  Replay& replay() { return replay_; }

 private:
  Replay replay_;
};

class Follower {
 public:
  explicit Follower(std::string path) : path_(std::move(path)) {}

  /// Adds what the game has written since to `current`, which may be null. If the game has begun a new recording,
  /// returns that instead.
  std::unique_ptr<Recorded> follow(Recorded* current);

 private:
  std::unique_ptr<Recorded> open();
  void keep_tail(ByteView taken);

  std::string path_;
  std::size_t taken_ = 0;
  Bytes tail_;  ///< The last bytes taken. While the file still has them there, it is the same recording.
};

}  // namespace skulk::serve
