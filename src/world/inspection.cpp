#include "world/inspection.hpp"

#include <filesystem>
#include <utility>

#include "base/path.hpp"
#include "world/guarded.hpp"
#include "world/world_data.hpp"

namespace skulk {
namespace {

constexpr std::chrono::milliseconds attend_interval{50};

}  // namespace

Result<std::unique_ptr<Inspection>> Inspection::open(const std::string& folder, const Simulation& sim) {
  // Where these fail, so does the recorder, which says why.
  std::error_code ignored;
  std::filesystem::create_directories(native_path(folder), ignored);
  std::filesystem::remove(native_path(folder + pack_name), ignored);
  auto recorder = Recorder::open(folder + recording_name, sim);
  if (!recorder) return recorder.error();
  return std::make_unique<Inspection>(folder, std::move(*recorder));
}

std::optional<Pack> Inspection::take_pack(const Pack& current) const {
  // Renamed first, so that a newer pack that arrives meanwhile is not removed unread.
  const std::string taken = folder_ + pack_name + ".taken";
  std::error_code absent;
  std::filesystem::rename(native_path(folder_ + pack_name), native_path(taken), absent);
  if (absent) return std::nullopt;
  Result<Pack> pack = Pack::load_file(taken);
  std::filesystem::remove(native_path(taken), absent);
  if (pack && !pack->has_level()) pack = Internals::make_pack(Internals::scene(*pack), Internals::level(current));
  return pack ? std::optional(*pack) : std::nullopt;
}

void Inspection::attend(World& world) {
  const auto now = std::chrono::steady_clock::now();
  if (now < due_) return;
  due_ = now + attend_interval;
  recorder_->flush();
  // A pack that does not fit leaves the world as it was, which the studio sees in the recording.
  if (const std::optional<Pack> pack = take_pack(world.pack())) static_cast<void>(world.reload(*pack));
}

Status World::inspect(const std::string& folder) {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready) return ready;
    if (folder.empty()) return Error{ErrorCode::invalid_argument, "inspect needs a folder, such as \".skulk\""};
    auto inspection = Inspection::open(folder, *data_->sim);
    if (!inspection) return inspection.error();
    data_->inspection = std::move(*inspection);
    return {};
  });
}

Status World::stop_inspecting() {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready || data_->inspection == nullptr) return ready;
    return std::exchange(data_->inspection, nullptr)->recorder().close();
  });
}

}  // namespace skulk
