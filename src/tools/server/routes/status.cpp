// Tells the page what is open, and tells the studio when the page closes.
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

enum class WorldSource : std::uint8_t { scene, recording, game };

std::string_view name_of_source(WorldSource source) {
  switch (source) {
    case WorldSource::scene: return "scene";
    case WorldSource::recording: return "recording";
    case WorldSource::game: return "game";
  }
  return {};
}

struct StudioStatus {
  std::string title;
  std::string path;  ///< Of the scene; may be empty.
  Named<WorldSource, name_of_source> source;
  std::string folder;                      ///< Of the attached game; may be empty.
  std::optional<std::string> open_result;  ///< The title of the test or finding that is shown in place of the scene.
  Notice notice;
  std::vector<std::string> warnings;  ///< What is wrong with the recording.
  std::vector<FileVersion> files;
  std::vector<Diagnostic> diagnostics;
  SKULK_MESSAGE(StudioStatus, title, path, source, folder, open_result, notice, warnings, files, diagnostics)
};

Result<StudioStatus> get_status(Session& session, const Empty& /*request*/) {
  StudioStatus status{.title = session.def.title,
                      .source = WorldSource::recording,
                      .folder = session.def.game_folder,
                      .notice = session.notice(),
                      .warnings = session.warnings()};
  if (session.files) {
    status.path = session.files->real_path();
    status.source = WorldSource::scene;
    status.files = session.files->list();
    status.diagnostics = session.files->for_page(session.diagnostics());
  }
  if (session.is_attached()) status.source = WorldSource::game;
  if (const TestRun* result = session.shown_result()) status.open_result = result->title;
  return status;
}

Result<Empty> note_page_closed(Session& session, const Empty& /*request*/) {
  session.page_closed_at = Session::Clock::now();
  if (session.shown() != nullptr) session.shown()->let_go();
  return Empty();
}

}  // namespace

std::vector<Route> status_routes() { return {route("status", get_status), route("leave", note_page_closed)}; }

}  // namespace skulk::server
