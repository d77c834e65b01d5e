// Writes a recording as the world runs. Each block is whole when it is written, so a crash loses a second at most.
#pragma once

#include "runtime/base/file.hpp"
#include "runtime/save/recording.hpp"
#include "runtime/sim/command.hpp"
#include "runtime/sim/simulation.hpp"
#include "skulk/world.hpp"

namespace skulk {

/// Writes to a file or to a sink. After an error it writes no more, and `status` says why.
class Recorder {
 public:
  /// With a `previous_path` the file is rotated: when it has grown large it is moved there, and a new one is started.
  static Result<std::unique_ptr<Recorder>> open(const std::string& path, const Simulation& sim,
                                                const std::string& previous_path = {});
  static Result<std::unique_ptr<Recorder>> open(ByteSink sink, const Simulation& sim);
  explicit Recorder(const Simulation& sim);
  Recorder(const Recorder&) = delete;
  Recorder& operator=(const Recorder&) = delete;
  ~Recorder();

  void note_command(const Command& command);
  /// `answers` are the game's results for the tick's rays, or null.
  void note_tick(const Simulation& sim, const std::span<const std::uint8_t>* answers);
  /// After a load or a reload.
  void note_jump(const Simulation& sim);
  /// Each snapshot gets a new serial number above 0. `replaced` is the number of the snapshot that it overwrites.
  void note_snapshot(std::uint64_t serial, std::uint64_t replaced);
  void note_rollback(std::uint64_t serial);
  void flush();
  Status close();
  const Status& status() const { return status_; }

 private:
  /// A snapshot that the game took. A replay takes it too, so a rollback only needs to name it.
  struct Mark {
    std::uint64_t serial = 0;
    std::uint64_t used_at = 0;
  };

  template <class Work>
  void attempt(const Work& work);
  /// Writes the header, the pack and the first keyframe.
  Status begin(bool is_jump);
  Status create_file();
  Status append_to_file();
  void rotate_file();
  void write_out();
  void add_block(recording::BlockType type, ByteView payload);
  void add_keyframe(bool is_jump, bool keeps_marks = false);
  void add_mark(std::uint64_t serial, std::uint64_t replaced);
  std::uint32_t keyframe_interval() const;

  ByteSink sink_;     ///< Empty when writing to a file, and once closed.
  std::string path_;  ///< Empty when writing to a sink.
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
