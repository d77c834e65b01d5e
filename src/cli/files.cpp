#include "cli/files.hpp"

#include <algorithm>
#include <filesystem>

#include "base/file.hpp"
#include "base/path.hpp"
#include "cli/command.hpp"
#include "level/paths.hpp"

namespace skulk::cli {
namespace {

namespace fs = std::filesystem;

fs::path real_path(const std::string& path) {
  std::error_code ignored;
  const fs::path real = fs::weakly_canonical(fs::absolute(native_path(path), ignored), ignored);
  return real.empty() ? native_path(path) : real;
}

}  // namespace

FileType type_of_file(const std::string& path) {
  if (level::is_special_file(path)) return FileType::other;
  const auto file = open_file(path, "rb");
  if (!file) return FileType::other;
  Bytes start(16);
  start.resize(std::fread(start.data(), 1, start.size(), file->get()));
  return file_type(start);
}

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

void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs) {
  std::vector<fs::path> taken;
  for (const std::string& output : outputs) {
    std::error_code ignored;
    // Opening a pipe only to close it would end its reader.
    if (output.empty() || (level::is_special_file(output) && !fs::is_directory(native_path(output), ignored))) continue;
    const fs::path real = real_path(output);
    for (const std::string& input : inputs) {
      if (!input.empty() && real_path(input) == real) wrong_usage(output + " is an input; name another file to write");
    }
    for (const fs::path& other : taken) {
      if (other == real) wrong_usage(output + " is named for two outputs");
    }
    taken.push_back(real);
    must(FileWriter::open(output));
  }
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
  const fs::path whole = real_path(path);
  std::error_code ignored;
  // A folder may be given as `castle/` or `.`.
  const fs::path name = (fs::is_directory(whole, ignored) ? whole : native_path(path)).filename();
  return utf8_path(name.stem() == "scene" ? whole.parent_path().filename() / name : name);
}

}  // namespace skulk::cli
