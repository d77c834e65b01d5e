// A world's side of the studio's Attach. The two meet in a folder, so that the runtime needs no socket.
#pragma once

#include <chrono>
#include <optional>

#include "world/recorder.hpp"

namespace skulk {

class Inspection {
 public:
  /// The world writes this one, and the studio follows it.
  static constexpr const char* recording_name = "/live.rec";
  /// The studio puts this one in place by rename, and the world takes it away.
  static constexpr const char* pack_name = "/reload.pack";

  static Result<std::unique_ptr<Inspection>> open(const std::string& folder, const Simulation& sim);
  Inspection(std::string folder, std::unique_ptr<Recorder> recorder)
      : folder_(std::move(folder)), recorder_(std::move(recorder)) {}

  Recorder& recorder() { return *recorder_; }
  /// Call between ticks. Now and then it shows the studio the latest ticks, and reloads a pack that has arrived.
  void attend(World& world);

 private:
  std::optional<Pack> take_pack(const Pack& current) const;

  std::string folder_;
  std::unique_ptr<Recorder> recorder_;
  std::chrono::steady_clock::time_point due_;
};

}  // namespace skulk
