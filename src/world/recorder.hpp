// Writes a recording as the world runs. Each block is whole when it reaches the file, so a crash loses a second at
// most.
#pragma once

#include "base/file.hpp"
#include "world/command.hpp"
#include "world/recording.hpp"
#include "world/simulation.hpp"

namespace skulk {

class Recorder {
 public:
  static Result<std::unique_ptr<Recorder>> open(const std::string& path, const Simulation& sim);
  Recorder(std::string path, const Simulation& sim)
      : path_(std::move(path)), sim_(&sim), tick_(sim.state.now()), world_tick_(tick_) {}
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  void note_command(const Command& command) { append_command(input_, command); }
  /// `answers` are those of the game to the tick's rays, or null.
  void note_tick(const Simulation& sim, const std::span<const std::uint8_t>* answers);
  void note_jump(const Simulation& sim);
  void flush();
  Status close();

 private:
  void add_block(recording::BlockType type, ByteView payload);
  void add_keyframe(bool is_jump);

  std::string path_;
  const Simulation* sim_;
  std::optional<Pack> pack_;  ///< The last one written.
  File file_;
  Status status_;
  Bytes input_;
  Bytes blocks_;
  std::uint64_t size_ = 0;
  std::uint32_t tick_;
  Tick world_tick_;  ///< The world's own count after its last whole tick.
  std::uint32_t since_keyframe_ = 0;
  std::uint32_t since_digest_ = 0;
};

}  // namespace skulk
