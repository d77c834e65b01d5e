#include "tools/server/studio.hpp"

#include <filesystem>

#include "author/level/markup/document.hpp"
#include "runtime/api/inspection.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/base/path.hpp"
#include "tools/server/actors.hpp"
#include "tools/server/views.hpp"

namespace skulk::server {
namespace {

/// A page that is reloaded is back within this time.
constexpr std::chrono::seconds page_patience{1};

Error no_scene() { return {ErrorCode::invalid_argument, "no scene is open"}; }

/// `json` is an object with a text for each file's name.
Result<FileContents> unsaved_texts(const std::string& json) try {
  const level::Document document(level::TextFile{"the request", json});
  FileContents texts;
  for (const level::Item file : document.root().children()) texts.emplace(file.key(), file.text());
  return texts;
} catch (const level::Refusal& refusal) {
  return refusal.error;
}

std::string with_losses(std::string text, const std::vector<std::string>& losses) {
  for (std::size_t i = 0; i < losses.size(); ++i) text += (i == 0 ? " Lost: " : "; ") + losses[i];
  return losses.empty() ? text : text + ".";
}

}  // namespace

Result<std::unique_ptr<Studio>> Studio::open(const StudioDef& def) {
  auto studio = std::make_unique<Studio>(def);
  if (!def.recording.empty()) {
    Result<Replay> replay = Replay::load_file(def.recording);
    if (!replay) return replay.error();
    Playback& playback = studio->main_.emplace(std::make_unique<Recorded>(*std::move(replay)));
    // Once through, so that the timeline shows all of its events.
    Status played = playback.seek(playback.timeline().last_tick());
    if (played) played = playback.seek(playback.timeline().first_tick());
    if (!played) return played.error();
  }
  if (!def.scene.empty()) {
    studio->files_.emplace(def.scene);
    studio->load_scene();
    if (!studio->is_attached()) studio->restart_scene();
  }
  if (studio->is_attached()) studio->follower_.emplace(def.game_folder);
  return studio;
}

Reply Studio::answer(const Request& request) {
  if (request.route == "check") return check(request);
  const std::lock_guard lock(mutex_);
  left_at_ = request.route == "leave" ? std::optional(Stopwatch::now()) : std::nullopt;
  if (left_at_) return std::string("null");
  if (request.route == "frame") return frame(request);
  if (request.route == "status") return status();
  if (request.route == "read") return read(request);
  if (request.route == "save") return save(request);
  if (request.route == "trials") return test_runs(request);
  if (request.route == "visit") return visit(request);
  if (request.route == "restart") return restart();
  if (request.route == "language") {
    tools::Json json;
    write_language(json);
    return json.str();
  }
  if (shown() == nullptr) return Error{ErrorCode::wrong_time, "no world is running"};
  return answer_of_world(*shown(), request);
}

bool Studio::is_deserted() const {
  const std::lock_guard lock(mutex_);
  return left_at_ && Stopwatch::now() - *left_at_ > page_patience;
}

void Studio::look_around() {
  const std::lock_guard lock(mutex_);
  follow_game();
  if (!files_ || !files_->has_changed()) return;
  load_scene();
  apply_scene();
}

void Studio::follow_game() {
  if (!follower_) return;
  const std::uint32_t had = main_ ? main_->timeline().last_tick() : 0;
  if (auto begun = follower_->follow(main_ ? dynamic_cast<Recorded*>(&main_->timeline()) : nullptr)) {
    announce(main_ && follower_->is_from_the_start() ? "The game has started again." : "Attached to the game.");
    main_.emplace(std::move(begun)).playing = true;
  } else if (main_ && main_->timeline().last_tick() != had) {
    game_heard_at_ = Stopwatch::now();
  }
  if (sent_pack_) read_games_reply();
}

void Studio::send_to_game() {
  std::error_code absent;
  std::filesystem::remove(native_path(def_.game_folder + Inspection::reply_name), absent);
  const Result<Bytes> bytes = pack_->save();
  const Status written = bytes ? write_file(def_.game_folder + Inspection::pack_name, *bytes) : bytes.error();
  sent_pack_ = written ? std::optional(hash_bytes(bytes->data(), bytes->size())) : std::nullopt;
  announce(written ? "Waiting for the game to take the scene." : written.error().message, !written);
}

void Studio::read_games_reply() {
  const Result<Bytes> bytes = read_file(def_.game_folder + Inspection::reply_name, limits::file_bytes);
  ReloadReply reply;
  // A pack that the game could not even read has no hash.
  if (!bytes || !from_bytes(*bytes, reply) || (reply.pack != sent_pack_ && reply.pack != 0)) return;
  sent_pack_.reset();
  if (reply.refusal.empty()) return announce(with_losses("Reloaded in the game.", reply.losses));
  announce("The game has refused the scene, and runs on as it was: " + reply.refusal, true);
}

void Studio::announce(std::string text, bool is_fault) {
  notice_ = std::move(text);
  notice_is_fault_ = is_fault;
  ++notice_number_;
  ++status_number_;
}

void Studio::load_scene() {
  scene::Loaded loaded = files_->load();
  diagnostics_ = std::move(loaded.diagnostics);
  ++status_number_;
  if (!loaded.pack) return;
  pack_ = std::move(loaded.pack);
  geometry_ = std::move(loaded.geometry);
}

void Studio::apply_scene() {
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

void Studio::restart_scene() {
  if (!pack_) return;
  Result<std::unique_ptr<Sandbox>> sandbox = Sandbox::create(*pack_, def_.seed);
  if (!sandbox) return announce(sandbox.error().message, true);
  Playback fresh(*std::move(sandbox));
  if (main_) {
    fresh.playing = main_->playing;
    fresh.speed = main_->speed;
  }
  main_ = std::move(fresh);
}

Reply Studio::restart() {
  if (shown() == nullptr || shown()->sandbox() != nullptr) {
    restart_scene();
  } else if (const Status sought = shown()->seek(0); !sought) {
    return sought.error();
  }
  return status();
}

Reply Studio::status() {
  tools::Json json;
  json.begin_object().key("title").text(def_.title).key("path").text(files_ ? files_->real_path() : "");
  json.key("source").text(is_attached() ? "game" : files_ ? "scene" : "recording").key("folder").text(def_.game_folder);
  json.key("visiting").text_or_null(visit_ ? visited_.title : "");
  json.key("notice").begin_object().key("number").whole(notice_number_).key("text").text(notice_);
  json.key("is_fault").boolean(notice_is_fault_).end_object();
  if (files_) {
    files_->write_list(json.key("files"));
    files_->write_diagnostics(json.key("diagnostics"), diagnostics_);
  } else {
    json.key("files").raw("[]").key("diagnostics").raw("[]");
  }
  return json.end_object().str();
}

Reply Studio::read(const Request& request) {
  const Result<SceneText> file = files_ ? files_->read(request.text("file")) : no_scene();
  if (!file) return file.error();
  tools::Json json;
  return json.begin_object().key("text").text(file->text).key("version").text(file->version).end_object().str();
}

Reply Studio::save(const Request& request) {
  const Result<std::string> version =
      files_ ? files_->write(request.text("file"), {request.body, request.text("version")}) : no_scene();
  if (!version) return version.error();
  load_scene();
  apply_scene();
  tools::Json json;
  return json.begin_object().key("version").text(*version).end_object().str();
}

Reply Studio::check(const Request& request) {
  const Result<FileContents> texts = unsaved_texts(request.body);
  if (!texts) return texts.error();
  std::unique_lock lock(mutex_);
  const Result<EditedFiles> edited = files_ ? files_->with_unsaved(*texts) : no_scene();
  if (!edited) return edited.error();
  // The world runs on meanwhile.
  lock.unlock();
  const scene::LoadOptions options{.tests = true, .provider = &*edited};
  const std::vector<scene::Diagnostic> diagnostics = request.has("bake")
                                                         ? scene::load_file(def_.scene, options).diagnostics
                                                         : scene::check_file(def_.scene, options).diagnostics;
  lock.lock();
  tools::Json json;
  files_->write_diagnostics(json, diagnostics);
  return json.str();
}

Reply Studio::test_runs(const Request& request) {
  if (!files_) return no_scene();
  const std::string wish = request.text("do");
  if (wish == "tests") test_runs_.start_tests(def_.scene);
  if (wish == "playtest") test_runs_.start_playtest(def_.scene);
  if (wish == "stop") test_runs_.stop();
  tools::Json json;
  test_runs_.write(json);
  return json.str();
}

Reply Studio::visit(const Request& request) {
  ++status_number_;
  visit_.reset();
  tools::Json json;
  if (!request.has("trial")) return json.whole(0).str();
  std::optional<TestRun> test_run = test_runs_.find(request.count("trial"));
  if (!test_run) return Error{ErrorCode::unknown_name, "there is no such result"};
  Result<Replay> replay = replay_of(*test_run);
  if (!replay) return replay.error();
  visited_ = *std::move(test_run);
  Playback& playback = visit_.emplace(std::make_unique<Recorded>(*std::move(replay)));
  Status played = playback.seek(playback.timeline().last_tick());
  if (played) played = playback.seek(visited_.tick);
  if (!played) return played.error();
  return json.whole(number_of(visited_.actor)).str();
}

}  // namespace skulk::server
