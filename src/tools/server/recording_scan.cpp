#include "tools/server/recording_scan.hpp"

namespace skulk::server {

EventLog RecordingScan::read_on(std::chrono::milliseconds time) {
  const auto deadline = std::chrono::steady_clock::now() + time;
  const std::uint32_t from = replay_.tick();
  while (!is_done()) {
    status_ = replay_.step();
    if (status_) log_.observe(replay_.world(), replay_.tick());
    if (std::chrono::steady_clock::now() >= deadline) break;
  }
  return log_.cut_after(from);
}

}  // namespace skulk::server
