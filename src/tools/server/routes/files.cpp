// Reads, saves and checks the scene's files for the editor.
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
  std::string file;
  std::string version;  ///< The version that the text was made from. The save fails if the disk has another.
  std::string text;
  SKULK_MESSAGE(SaveRequest, file, version, text)
};

Result<FileVersion> save_scene_file(Session& session, const SaveRequest& request) {
  if (!session.files) return no_scene();
  const Result<std::string> version = session.files->write(request.file, {request.text, request.version});
  if (!version) return version.error();
  session.reload_scene();
  return FileVersion{request.file, *version};
}

struct CheckRequest {
  Dictionary<std::string> texts;  ///< The unsaved texts, by the names of their files.
  bool bake = false;              ///< Also bake the level, which is slower and finds more.
  SKULK_MESSAGE(CheckRequest, texts, bake)
};

/// Releases the session's lock meanwhile, so that the world keeps running.
std::vector<scene::Diagnostic> compile_unlocked(Session& session, const EditedFiles& files, bool bake) {
  struct Relock {
    std::mutex& mutex;
    ~Relock() { mutex.lock(); }
  };
  session.mutex.unlock();
  const Relock relock{session.mutex};
  const scene::LoadOptions options{.tests = true, .provider = &files};
  return bake ? scene::load_file(session.def.scene, options).diagnostics
              : scene::check_file(session.def.scene, options).diagnostics;
}

Result<std::vector<Diagnostic>> check_scene(Session& session, const CheckRequest& request) {
  if (!session.files) return no_scene();
  const SceneFiles& files = *session.files;
  const Result<EditedFiles> edited = files.with_unsaved({request.texts.begin(), request.texts.end()});
  if (!edited) return edited.error();
  return files.for_page(compile_unlocked(session, *edited, request.bake));
}

}  // namespace

std::vector<Route> file_routes() {
  return {route("read", read_scene_file), route("save", save_scene_file), route("check", check_scene)};
}

}  // namespace skulk::server
