// Reads and saves the scene's files for the editor.
#include "tools/server/routes/route.hpp"

namespace skulk::server {
namespace {

struct ReadRequest {
  std::string file;
  SKULK_MESSAGE(ReadRequest, file)
};

Result<SceneText> read_scene_file(Session& session, const ReadRequest& request) {
  if (!session.files) return no_scene();
  return session.files->read(request.file);
}

struct SaveRequest {
  Dictionary<SceneText> files;  ///< By name. Each `version` is the one that the text was made from.
  SKULK_MESSAGE(SaveRequest, files)
};

/// The world is reloaded once, so it never sees half of an edit that spans several files.
Result<std::vector<FileVersion>> save_scene_files(Session& session, const SaveRequest& request) {
  if (!session.files) return no_scene();
  Result<std::vector<FileVersion>> versions = session.files->write(request.files);
  if (versions) session.reload_scene();
  return versions;
}

}  // namespace

std::vector<Route> file_routes() { return {route("read", read_scene_file), route("save", save_scene_files)}; }

}  // namespace skulk::server
