// The files of one scene: the only ones that the page may read or write.
#pragma once

#include <cstdint>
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
  std::uint32_t end_line = 0;  ///< With `end_column`: just after the text that it is about.
  std::uint32_t end_column = 0;
  std::string message;
  std::string suggestion;  ///< A word to put at that place; may be empty.
  SKULK_MESSAGE(Diagnostic, is_error, file, line, column, end_line, end_column, message, suggestion)
};

/// The texts that the designer has changed, by the names of their files.
using UnsavedTexts = Dictionary<std::string>;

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
  Result<std::string> path_of(const std::string& name) const;

  /// The disk, with these texts in place of the scene's files of the same names.
  Result<EditedFiles> with_unsaved(const UnsavedTexts& texts) const;
  /// Changes when those texts or a level file do, and not when a text is merely saved.
  std::uint64_t fingerprint(const UnsavedTexts& texts) const;
  /// Whether a world should start from these texts: no `load` has given a pack, and the last preview was of others.
  bool begin_preview(const UnsavedTexts& texts);

  Result<SceneText> read(const std::string& name) const;
  /// Writes none, and refuses with `ErrorCode::wrong_time`, unless each file is still at its `version`. Returns the new
  /// versions. A file is saved as UTF-8, and keeps its line ends and its byte order mark. Its old and new texts must be
  /// valid Unicode.
  Result<std::vector<FileVersion>> write(const Dictionary<SceneText>& texts) const;

 private:
  struct Stamp {
    std::int64_t time = 0;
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
  Result<std::string> bytes_to_write(const std::string& name, const SceneText& text) const;

  std::string path_;
  std::vector<Watched> watched_;
  std::vector<Text> texts_;
  std::shared_ptr<const void> kept_level_;  // So that mending a mistake does not bake it again.
  bool has_had_pack_ = false;
  std::uint64_t previewed_ = 0;
};

}  // namespace skulk::server
