// The files of one scene: the only ones that the page may read or write.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "author/scene/load.hpp"
#include "tools/common/json.hpp"

namespace skulk::server {

struct SceneText {
  std::string text;
  std::string version;  ///< Of the bytes on disk.
};

class SceneFiles {
 public:
  explicit SceneFiles(std::string path) : path_(std::move(path)) {}

  /// From the root, without links.
  std::string real_path() const;
  /// Compiles the scene as it is on disk, and takes note of its files.
  scene::Loaded load();
  /// Whether a file that the last `load` opened, or missed, has changed since.
  bool has_changed() const;

  /// Each file's name, relative to the scene's folder, and version. The scene's own comes first.
  void write_list(tools::Json& json) const;
  void write_diagnostics(tools::Json& json, const std::vector<scene::Diagnostic>& diagnostics) const;
  /// Empty for a path that is not one of the scene's texts.
  std::string name_of(const std::string& path) const;

  /// The disk, with these texts in place of the scene's files of the same names.
  Result<EditedFiles> with_unsaved(const FileContents& texts) const;
  Result<SceneText> read(const std::string& name) const;
  /// Refuses with `ErrorCode::wrong_time` unless the file is still at `version`. Returns the new version. The file
  /// is saved as UTF-8, and keeps its line ends and its UTF-8 mark. Neither text may be one that does not decode.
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
  void add_text(const std::string& path, bool is_proven);
  Result<std::string> path_of(const std::string& name) const;

  std::string path_;
  std::vector<Watched> watched_;
  std::vector<Text> texts_;
};

}  // namespace skulk::server
