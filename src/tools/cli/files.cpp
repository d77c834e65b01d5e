#include "tools/cli/files.hpp"

#include <algorithm>
#include <filesystem>

#include "author/files/provider.hpp"
#include "runtime/base/file.hpp"
#include "runtime/base/path.hpp"
#include "tools/cli/command.hpp"

namespace skulk::cli {

namespace fs = std::filesystem;

bool is_special_file(const std::string& path) { return disk_files().type_of(path) == PathType::other; }

std::string real_path(const std::string& path) { return disk_files().real_path(path); }

Bytes start_of_file(const std::string& path, std::size_t size) {
  if (is_special_file(path)) return {};
  const auto file = open_file(path, "rb");
  if (!file) return {};
  Bytes start(size);
  start.resize(std::fread(start.data(), 1, start.size(), file->get()));
  return start;
}

FileType type_of_file(const std::string& path) { return file_type(start_of_file(path, 16)); }

std::string scene_file(const std::string& path) {
  std::error_code ignored;
  if (!fs::is_directory(native_path(path), ignored)) return path;
  return path + (path.ends_with('/') ? "scene.yaml" : "/scene.yaml");
}

bool is_ordinary_file(const std::string& path) {
  std::error_code ignored;
  return fs::is_regular_file(native_path(path), ignored);
}

bool is_taken(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(native_path(path), ignored));
}

Status make_folder(const std::string& path) {
  std::error_code failure;
  fs::create_directories(native_path(path), failure);
  if (failure) return Error{ErrorCode::io, "cannot make the folder '" + path + "': " + failure.message()};
  return {};
}

std::vector<std::string> files_in(const std::string& folder, std::string_view ending) {
  std::error_code failure;
  std::vector<std::string> paths;
  for (fs::directory_iterator entry(native_path(folder), failure); !failure && entry != fs::directory_iterator();
       entry.increment(failure)) {
    if (std::string path = utf8_path(entry->path()); path.ends_with(ending)) paths.push_back(std::move(path));
  }
  if (failure) fail("cannot read the folder '" + folder + "': " + failure.message());
  std::sort(paths.begin(), paths.end());
  return paths;
}

std::string short_name(const std::string& path) {
  const fs::path whole = native_path(real_path(path));
  std::error_code ignored;
  // A folder may be given as `castle/` or `.`.
  const fs::path name = (fs::is_directory(whole, ignored) ? whole : native_path(path)).filename();
  return utf8_path(name.stem() == "scene" ? whole.parent_path().filename() / name : name);
}

}  // namespace skulk::cli
