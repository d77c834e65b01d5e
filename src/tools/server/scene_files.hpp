// The files of one scene: the only ones that the page may read or write.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "author/scene/load.hpp"
#include "tools/server/messages/message.hpp"

namespace skulk::server {

struct SceneText {
  std::string text;
  std::string version;  ///< A hash of the bytes on disk.
  SKULK_MESSAGE(SceneText, text, version)
};

struct FileVersion {
  std::string name;  ///< Relative to the scene's folder.
  std::string version;
  SKULK_MESSAGE(FileVersion, name, version)
};

struct Diagnostic {
  bool is_error = false;
  std::string file;        ///< A `FileVersion::name`.
  std::uint32_t line = 0;  ///< From 1; 0 if it is not known.
  std::uint32_t column = 0;
  std::string message;
  std::string suggestion;  ///< A word to put at that place; may be empty.
  SKULK_MESSAGE(Diagnostic, is_error, file, line, column, message, suggestion)
};

class SceneFiles {
 public:
  explicit SceneFiles(std::string path) : path_(std::move(path)) {}

  /// Absolute, with symbolic links resolved.
  std::string real_path() const;
  /// Compiles the scene as it is on disk, and remembers which files it has.
  scene::Loaded load();
  /// Whether a file that the last `load` opened, or could not find, has changed since.
  bool has_changed() const;

  /// The scene's own file comes first.
  std::vector<FileVersion> list() const;
  std::vector<Diagnostic> for_page(const std::vector<scene::Diagnostic>& diagnostics) const;
  /// Empty for a path that is not one of the scene's texts.
  std::string name_of(const std::string& path) const;

  /// The disk, with these texts in place of the scene's files of the same names.
  Result<EditedFiles> with_unsaved(const FileContents& texts) const;
  Result<SceneText> read(const std::string& name) const;
  /// Refuses with `ErrorCode::wrong_time` unless the file is still at `version`. Returns the new version. The file
  /// is saved as UTF-8, and keeps its line ends and its byte order mark. Both texts must be valid Unicode.
  Result<std::string> write(const std::string& name, const SceneText& text) const;

 private:
  struct Stamp {
    std::filesystem::file_time_type time;
    std::uintmax_t size = 0;

    friend bool operator==(const Stamp&, const Stamp&) = default;
  };

  struct Watched {
    std::string path;
    Stamp stamp;
  };

  struct Text {
    std::string name;
    std::string path;
    std::string version;
  };

  static Stamp stamp_of(const std::string& path);
  void add_text(const std::string& path, bool has_loaded);
  Result<std::string> path_of(const std::string& name) const;

  std::string path_;
  std::vector<Watched> watched_;
  std::vector<Text> texts_;
  std::shared_ptr<const void> kept_level_;  // So that mending a mistake does not bake it again.
};

}  // namespace skulk::server
