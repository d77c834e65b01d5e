#include "tools/server/session.hpp"

#include <filesystem>
#include <utility>

#include "runtime/api/inspection.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/base/path.hpp"
#include "tools/common/recording_warnings.hpp"

namespace skulk::server {
namespace {

/// Plays a whole recording once, so that the event log holds all its events, and then goes to `tick`.
Status scan_and_seek(Playback& playback, std::uint32_t tick) {
  const Status played = playback.seek(playback.timeline().last_tick());
  return played ? playback.seek(tick) : played;
}

std::string with_losses(std::string text, const std::vector<std::string>& losses) {
  for (std::size_t i = 0; i < losses.size(); ++i) text += (i == 0 ? " Lost: " : "; ") + losses[i];
  return losses.empty() ? text : text + ".";
}

}  // namespace

Status Session::open() {
  if (!def.recording.empty()) {
    if (Status opened = open_recording(); !opened) return opened;
  }
  if (!def.scene.empty()) {
    files.emplace(def.scene);
    load_scene();
    if (!is_attached()) restart_scene();
  }
  if (is_attached()) follower_.emplace(def.game_folder);
  return {};
}

Status Session::open_recording() {
  Result<Replay> replay = Replay::load_file(def.recording);
  if (!replay) return replay.error();
  Result<Replay> second = Replay::load_file(def.recording);
  if (!second) return second.error();
  warnings_ = tools::recording_warnings(*replay, def.title);
  main_.emplace(std::make_unique<Recorded>(*std::move(replay)), breakpoints).hand_over_event_log();
  scan_.emplace(*std::move(second));
  return {};
}

bool Session::scan_recording() {
  constexpr std::chrono::milliseconds piece{50};
  const std::lock_guard scanning(scan_mutex_);
  if (!scan_) return false;
  EventLog events = scan_->read_on(piece);
  const std::lock_guard lock(mutex);
  main_->hand_over_event_log().append(std::move(events));
  if (!scan_->status()) {
    warnings_.push_back(def.title + " cannot be played to its end: " + scan_->status().error().message);
    ++status_version_;
  }
  if (scan_->is_done()) scan_.reset();
  return scan_.has_value();
}

const level::Geometry* Session::shown_geometry() {
  if (result_playback_) return result_.geometry.get();
  const bool is_of_scene = pack_ && main_ && Internals::level(*pack_) == Internals::level(main_->world().pack());
  return is_of_scene ? geometry_.get() : nullptr;
}

Status Session::show_result(std::size_t index) {
  hide_result();
  std::optional<TestRun> test_run = test_runs.find(index);
  if (!test_run) return Error{ErrorCode::unknown_name, "there is no such result"};
  Result<Replay> replay = replay_of(*test_run);
  if (!replay) return replay.error();
  result_ = *std::move(test_run);
  if (main_) main_->let_go();
  return scan_and_seek(result_playback_.emplace(std::make_unique<Recorded>(*std::move(replay)), breakpoints),
                       result_.tick);
}

void Session::hide_result() {
  ++status_version_;
  result_playback_.reset();
}

void Session::follow_game() {
  if (!follower_) return;
  const std::uint32_t had = main_ ? main_->timeline().last_tick() : 0;
  if (auto begun = follower_->follow(main_ ? dynamic_cast<Recorded*>(&main_->timeline()) : nullptr)) {
    announce(main_ && follower_->is_from_the_start() ? "The game has started again." : "Attached to the game.");
    main_.emplace(std::move(begun), breakpoints).playing = true;
  } else if (main_ && main_->timeline().last_tick() != had) {
    game_wrote_at_ = Clock::now();
  }
  if (sent_pack_) read_games_reply();
}

void Session::send_to_game() {
  std::error_code absent;
  std::filesystem::remove(native_path(def.game_folder + Inspection::reply_name), absent);
  const Result<Bytes> bytes = pack_->save();
  const Status written = bytes ? write_file(def.game_folder + Inspection::pack_name, *bytes) : bytes.error();
  sent_pack_ = written ? std::optional(hash_bytes(bytes->data(), bytes->size())) : std::nullopt;
  announce(written ? "Waiting for the game to take the scene." : written.error().message, !written);
}

void Session::read_games_reply() {
  const Result<Bytes> bytes = read_file(def.game_folder + Inspection::reply_name, limits::file_bytes);
  ReloadReply reply;
  // A pack that the game could not even read has no hash.
  if (!bytes || !from_bytes(*bytes, reply) || (reply.pack != sent_pack_ && reply.pack != 0)) return;
  sent_pack_.reset();
  if (reply.refusal.empty()) return announce(with_losses("Reloaded in the game.", reply.losses));
  announce("The game has refused the scene, and runs on as it was: " + reply.refusal, true);
}

void Session::announce(std::string text, bool is_fault) {
  notice_ = {notice_.number + 1, std::move(text), is_fault};
  ++status_version_;
}

void Session::load_scene() {
  scene::Loaded loaded = files->load();
  diagnostics_ = std::move(loaded.diagnostics);
  ++status_version_;
  if (loaded.pack) take_scene(loaded);
}

void Session::take_scene(const scene::Loaded& loaded) {
  pack_ = loaded.pack;
  geometry_ = loaded.geometry;
  breakpoints.follow_edit(*pack_);
}

void Session::reload_scene() {
  load_scene();
  for (const scene::Diagnostic& diagnostic : diagnostics_) {
    if (diagnostic.severity != scene::Severity::error) continue;
    return announce(main_ ? "The scene has a mistake, so the world runs on as it was." : "The scene has a mistake.",
                    true);
  }
  if (!pack_) return;
  if (is_attached()) return send_to_game();
  if (!main_ || main_->timeline().tick() == 0) {
    announce("Reloaded.");
    return restart_scene(BranchCause::save);
  }
  const Result<LoadReport> report = main_->reload(*pack_);
  announce(report ? with_losses("Reloaded.", report->losses) : report.error().message, !report);
}

void Session::run_unsaved(const scene::Loaded& loaded) {
  take_scene(loaded);
  restart_scene(BranchCause::save);
  // Each draft has a run of its own, and the way back to one is the undo of the text.
  if (main_) main_->forget_branches();
}

void Session::restart_scene(BranchCause cause) {
  if (!pack_) return;
  if (main_) {
    if (const Status restarted = main_->restart(*pack_, cause); !restarted) announce(restarted.error().message, true);
    return;
  }
  Result<std::unique_ptr<Sandbox>> sandbox = Sandbox::create(*pack_, def.seed);
  if (!sandbox) return announce(sandbox.error().message, true);
  main_.emplace(*std::move(sandbox), breakpoints);
}

std::uint32_t Session::level_version(const Pack& shown_pack) {
  if (!pack_of_level_version_ || !is_same_pack(*pack_of_level_version_, shown_pack)) {
    pack_of_level_version_ = shown_pack;
    ++level_version_;
  }
  return level_version_;
}

double Session::take_frame_time() {
  const Clock::time_point now = Clock::now();
  return std::chrono::duration<double>(now - std::exchange(last_frame_at_, now)).count();
}

}  // namespace skulk::server
