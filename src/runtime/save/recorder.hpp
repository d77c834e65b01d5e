// Writes a recording as the world runs. Each block is whole when it reaches the file, so a crash loses a second at
// most.
#pragma once

#include "runtime/base/file.hpp"
#include "runtime/save/recording.hpp"
#include "runtime/sim/command.hpp"
#include "runtime/sim/simulation.hpp"

namespace skulk {

/// After a fault it writes no more, and `status` says why.
class Recorder {
 public:
  /// With a `previous_path` it never fills up: a file that has grown large is moved there, and a new one goes on from
  /// it.
  static Result<std::unique_ptr<Recorder>> open(const std::string& path, const Simulation& sim,
                                                const std::string& previous_path = {});
  Recorder(std::string path, std::string previous_path, const Simulation& sim);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  void note_command(const Command& command);
  /// `answers` are those of the game to the tick's rays, or null.
  void note_tick(const Simulation& sim, const std::span<const std::uint8_t>* answers);
  /// After a load or a reload.
  void note_jump(const Simulation& sim);
  /// Each taking of a snapshot has a serial number above 0. `replaced` is that of the one that it overwrites.
  void note_snapshot(std::uint64_t serial, std::uint64_t replaced);
  void note_rollback(std::uint64_t serial);
  void flush();
  Status close();
  const Status& status() const { return status_; }

 private:
  /// A snapshot of the game's that a replay will have too.
  struct Mark {
    std::uint64_t serial = 0;
    std::uint64_t used_at = 0;
  };

  template <class Work>
  void attempt(const Work& work);
  Status begin_file(bool is_jump);
  void go_on_in_new_file();
  void write_out();
  void add_block(recording::BlockType type, ByteView payload);
  void add_keyframe(bool is_jump, bool keeps_marks = false);
  void add_mark(std::uint64_t serial, std::uint64_t replaced);
  std::uint32_t keyframe_interval() const;

  std::string path_;
  std::string previous_path_;
  const Simulation* sim_;
  std::optional<Pack> pack_;  ///< The last one written.
  File file_;
  Status status_;
  Bytes input_;
  Bytes blocks_;
  std::vector<Mark> marks_;  ///< Since the last keyframe at which a replay can start.
  std::uint64_t mark_uses_ = 0;
  std::uint64_t size_ = 0;
  std::uint64_t full_size_ = 0;  ///< At which the file is moved to `previous_path_`.
  std::uint32_t tick_;
  Tick world_tick_;  ///< The world's own count after its last whole tick.
  std::uint32_t since_keyframe_ = 0;
  std::uint32_t since_digest_ = 0;
  std::uint32_t since_flush_ = 0;
};

}  // namespace skulk
