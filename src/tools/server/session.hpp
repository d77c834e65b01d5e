// The state of a studio, which the routes read and change: the scene, the world that is shown, and an attached game.
#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>

#include "tools/server/messages/message.hpp"
#include "tools/server/playback.hpp"
#include "tools/server/recorded.hpp"
#include "tools/server/recording_scan.hpp"
#include "tools/server/scene_files.hpp"
#include "tools/server/studio.hpp"
#include "tools/server/test_runs.hpp"

namespace skulk::server {

/// A text that the page shows once, when `number` changes.
struct Notice {
  std::uint32_t number = 0;
  std::string text;
  bool is_fault = false;
  SKULK_MESSAGE(Notice, number, text, is_fault)
};

class Session {
 public:
  using Clock = std::chrono::steady_clock;

  explicit Session(StudioDef of_studio) : def(std::move(of_studio)), test_runs(def.has_threads) {}
  Status open();

  const StudioDef def;
  std::mutex mutex;  ///< Guards the other members.
  std::optional<SceneFiles> files;
  TestRuns test_runs;
  Breakpoints breakpoints;
  std::optional<Clock::time_point> page_closed_at;

  /// Null if no world is running.
  Playback* shown() { return result_playback_ ? &*result_playback_ : main_ ? &*main_ : nullptr; }
  /// The source of the shown world's level; null if it is not known.
  const level::Geometry* shown_geometry();
  /// The test or finding that is shown in place of the scene; null if none is.
  const TestRun* shown_result() const { return result_playback_ ? &result_ : nullptr; }
  /// Replays an entry of `test_runs`, and stops at the moment of its failure.
  Status show_result(std::size_t index);
  void hide_result();

  /// What is wrong with the recording that was opened.
  const std::vector<std::string>& warnings() const { return warnings_; }
  /// Reads more of its events. Call without the lock, which is taken only to add them. False once there are no more.
  bool scan_recording();

  bool is_attached() const { return !def.game_folder.empty(); }
  bool shows_game() const { return is_attached() && !result_playback_; }
  /// Whether the attached game has written a tick in the last second.
  bool game_runs() const { return Clock::now() - game_wrote_at_ < std::chrono::seconds(1); }
  /// Reads what the attached game has written since the last call.
  void follow_game();

  /// Compiles the scene from disk, and gives it to the running world or to the game.
  void reload_scene();
  void restart_scene(BranchCause cause = BranchCause::restart);
  /// Starts a world from a scene that has a pack, and is not the one on disk.
  void run_unsaved(const scene::Loaded& loaded);
  const std::vector<scene::Diagnostic>& diagnostics() const { return diagnostics_; }

  void announce(std::string text, bool is_fault = false);
  const Notice& notice() const { return notice_; }

  // The page fetches the status or the level again when its version changes.
  std::uint32_t status_version() const { return status_version_; }
  std::uint32_t level_version(const Pack& shown_pack);

  /// Real seconds since the last call.
  double take_frame_time();

 private:
  Status open_recording();
  void send_to_game();
  void read_games_reply();
  void load_scene();
  /// It must have a pack.
  void take_scene(const scene::Loaded& loaded);

  std::vector<scene::Diagnostic> diagnostics_;
  std::optional<Pack> pack_;  ///< The last that had no mistake.
  std::shared_ptr<const level::Geometry> geometry_;
  std::optional<Follower> follower_;
  std::optional<std::uint64_t> sent_pack_;  ///< The hash of a pack that the game has not replied to yet.

  std::vector<std::string> warnings_;
  std::mutex scan_mutex_;  ///< Guards `scan_`, in place of `mutex`.
  std::optional<RecordingScan> scan_;

  std::optional<Playback> main_;
  std::optional<Playback> result_playback_;
  TestRun result_;

  std::uint32_t status_version_ = 1;
  std::uint32_t level_version_ = 0;
  std::optional<Pack> pack_of_level_version_;

  Notice notice_;
  Clock::time_point last_frame_at_;
  Clock::time_point game_wrote_at_;
};

}  // namespace skulk::server
