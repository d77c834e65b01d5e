#include "tools/server/scene_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <utility>

#include "author/files/encoding.hpp"
#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "author/scene/limits.hpp"
#include "author/scene/yaml/text.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/file_system.hpp"
#include "runtime/base/hash.hpp"
#include "runtime/base/path.hpp"
#include "runtime/pack/internals.hpp"
#include "tools/common/trace.hpp"

namespace skulk::server {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

fs::path real(const std::string& path) { return native_path(disk_files().real_path(path)); }

std::string version_of(std::string_view bytes) { return tools::hash_text(hash_bytes(bytes.data(), bytes.size())); }

/// A file that is missing counts as empty, so that the designer's text can bring it back.
Result<Bytes> read_bytes(const std::string& path) {
  std::error_code ignored;
  return fs::exists(native_path(path), ignored) ? read_file(path, scene::limit::text_bytes) : Bytes();
}

std::string encoded_like(std::string_view text, std::string_view model) {
  const bool has_returns = model.find("\r\n") != std::string_view::npos;
  std::string bytes(model.starts_with(utf8_mark) ? utf8_mark : "");
  for (const char letter : text) {
    if (letter == '\n' && has_returns) bytes += '\r';
    bytes += letter;
  }
  return bytes;
}

}  // namespace

SceneFiles::Stamp SceneFiles::stamp_of(const std::string& path) {
  std::error_code ignored;
  return {file_system::write_time(path), fs::file_size(native_path(path), ignored)};
}

std::string SceneFiles::real_path() const { return disk_files().real_path(path_); }

scene::Loaded SceneFiles::load() {
  // Stamped before reading, so that a change during a long bake is noticed afterwards.
  std::vector<Watched> before = watched_;
  before.push_back({path_, {}});
  for (Watched& file : before) file.stamp = stamp_of(file.path);
  scene::Loaded loaded = scene::load_file(path_);
  if (loaded.kept_level) kept_level_ = loaded.kept_level;
  has_had_pack_ = has_had_pack_ || loaded.pack;
  watched_.clear();
  for (const std::string& path : loaded.files) {
    const auto known = std::find_if(before.begin(), before.end(), [&](const Watched& one) { return one.path == path; });
    watched_.push_back({path, known != before.end() ? known->stamp : stamp_of(path)});
  }

  add_text(path_, true);
  for (const std::string& path : loaded.files) add_text(path, false);
  if (loaded.pack) {
    for (const std::string& file : Internals::scene(*loaded.pack).files)
      add_text(resolve_path(disk_files(), path_, file), true);
  }
  for (Text& text : texts_) {
    const Result<Bytes> bytes = read_bytes(text.path);
    text.version = bytes ? version_of(as_text(*bytes)) : "";
  }
  return loaded;
}

/// Naming a file under `include` must not open any file on the machine to the page. So one counts only if it has
/// loaded as part of the scene, or is YAML in the scene's own folder.
void SceneFiles::add_text(const std::string& path, bool has_loaded) {
  const std::string name = utf8_path(real(path).lexically_relative(real(path_).parent_path()));
  const std::string extension = extension_of(name);
  const bool is_near = !name.starts_with("../") && (extension == ".yaml" || extension == ".yml");
  if ((has_loaded || is_near) && !name.empty() && !path_of(name)) texts_.push_back({name, path, {}});
}

bool SceneFiles::has_changed() const {
  return std::any_of(watched_.begin(), watched_.end(),
                     [](const Watched& file) { return stamp_of(file.path) != file.stamp; });
}

std::string SceneFiles::name_of(const std::string& path) const {
  const auto text = std::find_if(texts_.begin(), texts_.end(), [&](const Text& one) { return one.path == path; });
  return text != texts_.end() ? text->name : "";
}

Result<std::string> SceneFiles::path_of(const std::string& name) const {
  const auto text = std::find_if(texts_.begin(), texts_.end(), [&](const Text& one) { return one.name == name; });
  if (text != texts_.end()) return text->path;
  return Error{ErrorCode::unknown_name, in_quotes(name) + " is not a file of this scene"};
}

std::vector<FileVersion> SceneFiles::list() const {
  std::vector<FileVersion> files;
  files.reserve(texts_.size());
  for (const Text& text : texts_) files.push_back({text.name, text.version});
  return files;
}

std::vector<Diagnostic> SceneFiles::for_page(const std::vector<scene::Diagnostic>& diagnostics) const {
  std::vector<Diagnostic> shown;
  for (const scene::Diagnostic& one : diagnostics) {
    const bool is_error = one.severity == scene::Severity::error;
    if (const std::string name = name_of(one.file); !name.empty()) {
      shown.push_back(
          {is_error, name, one.line, one.column, one.end_line, one.end_column, one.message, one.suggestion});
    } else {
      // The message may quote a file that the page must not read.
      shown.push_back({is_error, texts_[0].name, 0, 0, 0, 0, one.file + " has a mistake, which `skulk check` shows"});
    }
  }
  return shown;
}

Result<EditedFiles> SceneFiles::with_unsaved(const UnsavedTexts& texts) const {
  EditedFiles files;
  for (const auto& [name, text] : texts) {
    const Result<std::string> path = path_of(name);
    if (!path) return path.error();
    files.set_text(*path, text);
  }
  return files;
}

std::uint64_t SceneFiles::fingerprint(const UnsavedTexts& texts) const {
  std::string all;
  for (const Watched& file : watched_) {
    const std::string name = name_of(file.path);
    if (const auto unsaved = texts.find(name); unsaved != texts.end()) {
      all += version_of(unsaved->second);
    } else if (const Result<SceneText> saved = read(name)) {
      all += version_of(saved->text);
    } else {
      const Stamp stamp = stamp_of(file.path);
      all += fmt::format("{} {} ", stamp.time, stamp.size);
    }
  }
  return hash_bytes(all.data(), all.size());
}

bool SceneFiles::begin_preview(const UnsavedTexts& texts) {
  if (has_had_pack_) return false;
  const std::uint64_t now = fingerprint(texts);
  return std::exchange(previewed_, now) != now;
}

Result<SceneText> SceneFiles::read(const std::string& name) const {
  const Result<std::string> path = path_of(name);
  const Result<Bytes> bytes = path ? read_bytes(*path) : path.error();
  if (!bytes) return bytes.error();
  Result<std::string> text = whole_text(name, scene::decode_yaml(as_text(*bytes)));
  if (!text) return text.error();
  return SceneText{*std::move(text), version_of(as_text(*bytes))};
}

Result<std::string> SceneFiles::bytes_to_write(const std::string& name, const SceneText& text) const {
  const Result<std::string> path = path_of(name);
  const Result<Bytes> old = path ? read_bytes(*path) : path.error();
  if (!old) return old.error();
  if (version_of(as_text(*old)) != text.version) {
    return Error{ErrorCode::wrong_time, name + " has changed on disk, and was not overwritten"};
  }
  // The page cannot have been shown a file that does not decode.
  if (const auto shown = whole_text(name, scene::decode_yaml(as_text(*old))); !shown) return shown.error();
  const Result<std::string> typed = whole_text(name, decode_text(text.text));
  if (!typed) return typed.error();
  return encoded_like(*typed, as_text(*old));
}

Result<std::vector<FileVersion>> SceneFiles::write(const Dictionary<SceneText>& texts) const {
  FileContents contents;
  for (const auto& [name, text] : texts) {
    Result<std::string> bytes = bytes_to_write(name, text);
    if (!bytes) return bytes.error();
    contents[name] = *std::move(bytes);
  }
  std::vector<FileVersion> versions;
  for (const auto& [name, bytes] : contents) {
    if (const Status written = write_file(*path_of(name), bytes); !written) return written.error();
    versions.push_back({name, version_of(bytes)});
  }
  return versions;
}

}  // namespace skulk::server
