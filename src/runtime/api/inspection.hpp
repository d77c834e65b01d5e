// A world's side of the studio's Attach. The two meet in a folder, so that the runtime needs no socket.
#pragma once

#include <chrono>

#include "runtime/save/recorder.hpp"

namespace skulk {

/// What became of a pack that the studio has sent.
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
  /// The world writes this one, and the studio follows it.
  static constexpr const char* recording_name = "/live.rec";
  /// What was that one until it grew large. The new one goes on from its last tick.
  static constexpr const char* previous_name = "/previous.rec";
  /// The studio puts this one in place by rename, and the world takes it away.
  static constexpr const char* pack_name = "/reload.pack";
  /// The world then puts a `ReloadReply` here.
  static constexpr const char* reply_name = "/reload.reply";

  static Result<std::unique_ptr<Inspection>> open(const std::string& folder, const Simulation& sim);
  Inspection(std::string folder, std::unique_ptr<Recorder> recorder)
      : folder_(std::move(folder)), recorder_(std::move(recorder)) {}

  Recorder& recorder() { return *recorder_; }
  /// Call between ticks. Now and then it shows the studio the latest ticks, and reloads a pack that has arrived.
  void attend(World& world);

 private:
  void take_pack(World& world) const;

  std::string folder_;
  std::unique_ptr<Recorder> recorder_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace skulk
