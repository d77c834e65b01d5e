// For the commands that read recordings.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "skulk/replay.hpp"
#include "tools/cli/options.hpp"

namespace skulk::cli {

/// Warns if the recording was cut off, or may not replay as it was played.
Replay open_recording(const std::string& path);

/// Such as "from 0 s to 3 s (ticks 0 to 180)".
std::string span_text(const Replay& replay);

/// `--at SECONDS` or `--tick N`.
class MomentInput {
 public:
  void declare(Options& options);

  /// Fails as wrong usage if both are given.
  void check() const;
  bool is_given() const { return at_ || tick_; }
  /// The recording's end unless one is given. Fails if the recording, read from `path`, does not hold it.
  std::uint32_t tick_in(const Replay& replay, const std::string& path) const;

 private:
  std::optional<double> at_;
  std::optional<std::uint32_t> tick_;
};

}  // namespace skulk::cli
