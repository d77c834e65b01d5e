#include "runtime/api/inspection.hpp"

#include <algorithm>
#include <filesystem>
#include <utility>

#include "runtime/api/guarded.hpp"
#include "runtime/api/world_data.hpp"
#include "runtime/base/file_system.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/base/path.hpp"

namespace skulk {
namespace {

constexpr std::chrono::milliseconds poll_interval{50};

Result<LoadReport> reload_from(World& world, ByteView bytes) {
  const Result<Pack> pack = Pack::load(bytes);
  if (!pack) return pack.error();
  if (pack->has_level()) return world.reload(*pack);

  SceneDef scene = Internals::scene(*pack);
  const SceneDef& running = Internals::scene(world.pack());
  for (const nav::Area& area : running.features.areas) {
    if (std::ranges::count(running.game_areas, area.name) > 0) scene.place_area(area);
  }
  const bool has_same_features = to_bytes(scene.features) == to_bytes(running.features);
  const Result<Pack> on_level = Internals::make_pack(scene, Internals::level(world.pack()));
  Result<LoadReport> report = on_level ? world.reload(*on_level) : on_level.error();
  if (report && !has_same_features) {
    report->losses.emplace_back("gates, areas and links lie where they did, until the game gives its level again");
  }
  return report;
}

}  // namespace

Result<std::unique_ptr<Inspection>> Inspection::open(const std::string& folder, const Simulation& sim) {
  // Where these fail, so does the recorder, which says why.
  std::error_code ignored;
  std::filesystem::create_directories(native_path(folder), ignored);
  for (const char* name : {pack_name, reply_name, previous_name})
    std::filesystem::remove(native_path(folder + name), ignored);
  auto recorder = Recorder::open(folder + recording_name, sim, folder + previous_name);
  if (!recorder) return recorder.error();
  return std::make_unique<Inspection>(folder, std::move(*recorder));
}

void Inspection::take_pack(World& world) const {
  // Renamed first, so that a newer pack that arrives meanwhile is not removed unread.
  const std::string taken = folder_ + pack_name + ".taken";
  std::error_code absent = file_system::move(folder_ + pack_name, taken, file_system::IfLocked::fail);
  if (absent) return;
  const Result<Bytes> bytes = read_file(taken, limits::file_bytes);
  std::filesystem::remove(native_path(taken), absent);
  const Result<LoadReport> report = bytes ? reload_from(world, *bytes) : bytes.error();
  const ReloadReply reply{bytes ? hash_bytes(bytes->data(), bytes->size()) : 0, report ? "" : report.error().message,
                          report ? report->losses : std::vector<std::string>()};
  // If this fails, so will the recorder, and the game is told.
  static_cast<void>(write_file(folder_ + reply_name, to_bytes(reply)));
}

void Inspection::poll(World& world) {
  const auto now = std::chrono::steady_clock::now();
  if (now < due_) return;
  due_ = now + poll_interval;
  recorder_->flush();
  take_pack(world);
}

Status World::inspect(const std::string& folder) {
  return guarded([&]() -> Status {
    if (Status ready = data_->check_between_ticks(); !ready) return ready;
    if (folder.empty()) return Error{ErrorCode::invalid_argument, "inspect needs a folder, such as \".skulk\""};
    data_->inspection.reset();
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
