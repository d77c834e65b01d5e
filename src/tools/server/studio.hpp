// One open scene, recording or game, and the answers to the page's questions about it. Safe to call from any thread.
#pragma once

#include <chrono>
#include <memory>
#include <mutex>
#include <optional>

#include "tools/server/playback.hpp"
#include "tools/server/recorded.hpp"
#include "tools/server/request.hpp"
#include "tools/server/scene_files.hpp"
#include "tools/server/test_runs.hpp"

namespace skulk::server {

/// Give a scene, a recording, or a game's folder with or without its scene.
struct StudioDef {
  std::string title;
  std::string scene;
  std::string recording;
  std::string game_folder;
  std::uint64_t seed = 1;
};

class Studio {
 public:
  /// A scene with mistakes opens too, to be mended there.
  static Result<std::unique_ptr<Studio>> open(const StudioDef& def);
  explicit Studio(StudioDef def) : def_(std::move(def)) {}

  Reply answer(const Request& request);

  /// Call a few times a second: reloads a scene that has changed on disk, and keeps up with a game.
  void look_around();
  /// Whether a page has said that it is closing, and none has asked anything since.
  bool is_deserted() const;

 private:
  using Stopwatch = std::chrono::steady_clock;

  Playback* shown() { return visit_ ? &*visit_ : main_ ? &*main_ : nullptr; }
  bool is_attached() const { return !def_.game_folder.empty(); }
  void follow_game();
  void send_to_game();
  void read_games_reply();
  void load_scene();
  void apply_scene();
  void restart_scene();
  void announce(std::string text, bool is_fault = false);

  // studio.cpp: the scene and its files.
  Reply status();
  Reply read(const Request& request);
  Reply save(const Request& request);
  Reply check(const Request& request);
  Reply test_runs(const Request& request);
  Reply visit(const Request& request);
  Reply restart();

  // studio_world.cpp: the world that is shown.
  Reply answer_of_world(Playback& playback, const Request& request);
  Reply frame(const Request& request);
  void write_time(tools::Json& json, Playback& playback);

  const StudioDef def_;
  mutable std::mutex mutex_;
  std::optional<SceneFiles> files_;
  std::vector<scene::Diagnostic> diagnostics_;
  std::optional<Pack> pack_;  ///< The last that had no mistake.
  std::shared_ptr<const level::Geometry> geometry_;
  std::optional<Follower> follower_;
  std::optional<std::uint64_t> sent_pack_;  ///< The hash of one that the game has yet to reply to.

  std::optional<Playback> main_;
  std::optional<Playback> visit_;  ///< A test or a finding, while it is being looked at.
  TestRun visited_;
  TestRuns test_runs_;

  // The page fetches a thing again when its number changes.
  std::uint32_t status_number_ = 1;
  std::uint32_t stage_number_ = 0;
  std::optional<Pack> staged_;

  std::string notice_;
  bool notice_is_fault_ = false;
  std::uint32_t notice_number_ = 0;
  Stopwatch::time_point framed_at_;
  std::optional<Stopwatch::time_point> left_at_;
  Stopwatch::time_point game_heard_at_;
};

}  // namespace skulk::server
