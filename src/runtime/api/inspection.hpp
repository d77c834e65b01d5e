// A world's side of the studio's Attach. They exchange files in a folder, so that the runtime needs no socket.
#pragma once

#include <chrono>

#include "runtime/save/recorder.hpp"

namespace skulk {

/// The result of reloading a pack that the studio has sent.
struct ReloadReply {
  std::uint64_t pack = 0;  ///< The hash of its bytes.
  std::string refusal;     ///< Empty if the world has taken it.
  std::vector<std::string> losses;

  template <class Archive>
  void describe(Archive& archive) {
    archive.field(1, pack);
    archive.field(2, refusal);
    archive.field(3, losses);
  }
};

class Inspection {
 public:
  /// The world writes this recording, and the studio reads it as it grows.
  static constexpr const char* recording_name = "/live.rec";
  /// The recording is moved here when it has grown large. The new one starts at its last tick.
  static constexpr const char* previous_name = "/previous.rec";
  /// The studio renames a new pack to this. The world reads it and deletes it.
  static constexpr const char* pack_name = "/reload.pack";
  /// The world then puts a `ReloadReply` here.
  static constexpr const char* reply_name = "/reload.reply";

  static Result<std::unique_ptr<Inspection>> open(const std::string& folder, const Simulation& sim);
  Inspection(std::string folder, std::unique_ptr<Recorder> recorder)
      : folder_(std::move(folder)), recorder_(std::move(recorder)) {}

  Recorder& recorder() { return *recorder_; }
  /// Call between ticks. Every 50 ms it flushes the recording, and reloads a pack that has arrived.
  void poll(World& world);

 private:
  void take_pack(World& world) const;

  std::string folder_;
  std::unique_ptr<Recorder> recorder_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace skulk
