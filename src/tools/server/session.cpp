#include "tools/server/session.hpp"

#include <filesystem>
#include <utility>

#include "runtime/api/inspection.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/base/path.hpp"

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
    Result<Replay> replay = Replay::load_file(def.recording);
    if (!replay) return replay.error();
    Playback& playback = main_.emplace(std::make_unique<Recorded>(*std::move(replay)));
    if (Status played = scan_and_seek(playback, playback.timeline().first_tick()); !played) return played;
  }
  if (!def.scene.empty()) {
    files.emplace(def.scene);
    load_scene();
    if (!is_attached()) restart_scene();
  }
  if (is_attached()) follower_.emplace(def.game_folder);
  return {};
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
  return scan_and_seek(result_playback_.emplace(std::make_unique<Recorded>(*std::move(replay))), result_.tick);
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
    main_.emplace(std::move(begun)).playing = true;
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
  if (!loaded.pack) return;
  pack_ = std::move(loaded.pack);
  geometry_ = std::move(loaded.geometry);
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
    return restart_scene();
  }
  const Result<LoadReport> report = main_->reload(*pack_);
  announce(report ? with_losses("Reloaded.", report->losses) : report.error().message, !report);
}

void Session::restart_scene() {
  if (!pack_) return;
  Result<std::unique_ptr<Sandbox>> sandbox = Sandbox::create(*pack_, def.seed);
  if (!sandbox) return announce(sandbox.error().message, true);
  Playback fresh(*std::move(sandbox));
  if (main_) {
    fresh.playing = main_->playing;
    fresh.speed = main_->speed;
  }
  main_ = std::move(fresh);
}

std::uint32_t Session::level_version(const Pack& shown_pack) {
  if (!pack_of_level_version_ || &Internals::data(*pack_of_level_version_) != &Internals::data(shown_pack)) {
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
