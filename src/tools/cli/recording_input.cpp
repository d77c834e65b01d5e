#include "tools/cli/recording_input.hpp"

#include <fmt/format.h>

#include <cmath>

#include "runtime/base/vec.hpp"
#include "tools/cli/command.hpp"
#include "tools/cli/console.hpp"
#include "tools/common/recording_warnings.hpp"
#include "tools/common/wording.hpp"

namespace skulk::cli {

Replay open_recording(const std::string& path) {
  Replay replay = must(Replay::load_file(path));
  for (const std::string& warning : tools::recording_warnings(replay, path)) print_warning(warning);
  return replay;
}

std::string span_text(const Replay& replay) {
  const Pack& pack = replay.world().pack();
  return fmt::format("from {} to {} (ticks {} to {})", tools::seconds_text(replay.first_tick(), pack),
                     tools::seconds_text(replay.last_tick(), pack), replay.first_tick(), replay.last_tick());
}

void MomentInput::declare(Options& options) {
  options.number("--at", "SECONDS", "The moment (the end)", at_, 0, 1e9);
  options.whole("--tick", "N", "The moment, as a tick", tick_, 0, none);
}

void MomentInput::check() const {
  if (at_ && tick_) wrong_usage("give either --at or --tick");
}

std::uint32_t MomentInput::tick_in(const Replay& replay, const std::string& path) const {
  const double tick = at_ ? std::round(*at_ * replay.world().pack().tick_rate()) : tick_.value_or(replay.last_tick());
  if (tick < replay.first_tick() || tick > replay.last_tick()) {
    fail(fmt::format("{} does not hold that moment: it goes {}", path, span_text(replay)));
  }
  return static_cast<std::uint32_t>(tick);
}

}  // namespace skulk::cli
