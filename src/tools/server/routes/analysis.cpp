// Asks the compiler about the scene as the designer has it, saved or not: its mistakes, its names, and how to rename
// one.
#include "author/scene/rename.hpp"
#include "tools/server/routes/route.hpp"
#include "tools/server/symbol_names.hpp"

namespace skulk::server {
namespace {

template <class Work>
auto compile_unlocked(Session& session, const Work& work) {
  const Unlocked unlocked(session);
  return work();
}

struct CheckRequest {
  UnsavedTexts texts;
  SKULK_MESSAGE(CheckRequest, texts)
};

/// See `scene::Symbol`.
struct SceneName {
  NamedSymbolType type;
  std::string name;
  NamedScopeType scope_type;
  std::string scope;
  std::optional<NamedValueType> holds;
  SKULK_MESSAGE(SceneName, type, name, scope_type, scope, holds)
};

/// See `scene::Setting`.
struct KindSetting {
  std::vector<std::string> keys;
  std::string value;
  SKULK_MESSAGE(KindSetting, keys, value)
};

struct SceneAnalysis {
  std::vector<std::string> files;  ///< Those that the scene has now. The values of an earlier one win.
  std::vector<SceneName> names;
  Dictionary<std::vector<KindSetting>> kinds;  ///< With all that they inherit.
  SKULK_MESSAGE(SceneAnalysis, files, names, kinds)
};

struct CheckReply {
  std::vector<Diagnostic> diagnostics;
  std::optional<SceneAnalysis> analysis;  ///< None if a file is not valid YAML, or is one that the page must not read.
  SKULK_MESSAGE(CheckReply, diagnostics, analysis)
};

std::optional<SceneAnalysis> analysis_for_page(const SceneFiles& files, const scene::Analysis& found) {
  if (found.sources.empty()) return std::nullopt;
  SceneAnalysis analysis;
  for (const std::string& path : found.sources) {
    analysis.files.push_back(files.name_of(path));
    if (analysis.files.back().empty()) return std::nullopt;
  }
  for (const scene::Symbol& symbol : found.symbols) {
    analysis.names.push_back({symbol.type, symbol.name, symbol.scope_type, symbol.scope});
    if (symbol.holds) analysis.names.back().holds = *symbol.holds;
  }
  for (const scene::KindSettings& kind : found.kinds) {
    std::vector<KindSetting>& settings = analysis.kinds[kind.kind];
    for (const scene::Setting& setting : kind.settings) settings.push_back({setting.keys, setting.value});
  }
  return analysis;
}

Result<CheckReply> check_scene(Session& session, const CheckRequest& request) {
  if (!session.files) return no_scene();
  const SceneFiles& files = *session.files;
  const Result<EditedFiles> edited = files.with_unsaved(request.texts);
  if (!edited) return edited.error();
  const scene::Analysis found = compile_unlocked(
      session, [&] { return scene::check_file(session.def.scene, {.provider = &*edited, .symbols = true}); });
  return CheckReply{files.for_page(found.diagnostics), analysis_for_page(files, found)};
}

/// Slower than `check`, and finds more. Until the files on disk have given a world, it also starts one from these
/// texts.
Result<std::vector<Diagnostic>> bake_scene(Session& session, const CheckRequest& request) {
  if (!session.files) return no_scene();
  SceneFiles& files = *session.files;
  const Result<EditedFiles> edited = files.with_unsaved(request.texts);
  if (!edited) return edited.error();
  const scene::Loaded loaded = compile_unlocked(
      session, [&] { return scene::load_file(session.def.scene, {.tests = true, .provider = &*edited}); });
  if (loaded.pack && !session.is_attached() && files.begin_preview(request.texts)) session.run_unsaved(loaded);
  return files.for_page(loaded.diagnostics);
}

struct RenameRequest {
  UnsavedTexts texts;
  std::string file;
  std::uint32_t line = 0;  ///< With `column`, as in a `Diagnostic`: a place in the name.
  std::uint32_t column = 0;
  std::string name;
  SKULK_MESSAGE(RenameRequest, texts, file, line, column, name)
};

/// Returns the new texts of the files that change; none if no name is at that place.
Result<UnsavedTexts> rename_in_scene(Session& session, const RenameRequest& request) {
  if (!session.files) return no_scene();
  const SceneFiles& files = *session.files;
  const Result<EditedFiles> edited = files.with_unsaved(request.texts);
  const Result<std::string> path = edited ? files.path_of(request.file) : edited.error();
  if (!path) return path.error();
  const scene::Analysis found =
      compile_unlocked(session, [&] { return scene::check_file(session.def.scene, {.provider = &*edited}); });
  if (!found.sources.empty() && !analysis_for_page(files, found))
    return Error{ErrorCode::wrong_time, "the scene includes a file that is not open yet; save it, and then rename"};
  const Result<FileContents> renamed = compile_unlocked(session, [&] {
    return scene::rename_symbol(session.def.scene, *edited, {*path, request.line, request.column, request.name});
  });
  if (!renamed) return renamed.error();
  UnsavedTexts texts;
  for (const auto& [changed, text] : *renamed) texts[files.name_of(changed)] = text;
  return texts;
}

}  // namespace

std::vector<Route> analysis_routes() {
  return {route("check", check_scene), route("bake", bake_scene), route("rename", rename_in_scene)};
}

}  // namespace skulk::server
