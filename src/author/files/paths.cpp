#include <algorithm>
#include <filesystem>
#include <optional>

#include "author/files/paths.hpp"
#include "author/files/text.hpp"
#include "runtime/base/path.hpp"

namespace skulk {
namespace {

namespace fs = std::filesystem;

fs::path joined(const std::string& beside_file, std::string_view relative) {
  std::string slashed(relative);
  std::replace(slashed.begin(), slashed.end(), '\\', '/');
  return native_path(beside_file).parent_path() / native_path(slashed);
}

bool exists_in(const FileProvider& files, const fs::path& path) {
  return files.type_of(utf8_path(path)) != PathType::missing;
}

fs::path without_links(const FileProvider& files, const fs::path& path) {
  return native_path(files.real_path(utf8_path(path)));
}

/// Of several matches, the first in byte order, so that the choice does not depend on the file system.
std::optional<fs::path> in_any_case(const FileProvider& files, const fs::path& folder, const fs::path& name) {
  if (exists_in(files, folder / name)) return folder / name;
  const std::string wanted = lower_case(utf8_path(name));
  std::optional<fs::path> found;
  for (const std::string& other : files.list(folder.empty() ? "." : utf8_path(folder))) {
    if (lower_case(other) != wanted) continue;
    if (const fs::path path = folder / native_path(other); !found || path < *found) found = path;
  }
  return found;
}

/// Drops `folder/..` unless a link gives that another meaning.
std::string tidied(const FileProvider& files, const fs::path& path) {
  const fs::path plain = normalised(path);
  return utf8_path(plain == path || without_links(files, plain) == without_links(files, path) ? plain : path);
}

}  // namespace

std::string join_path(const std::string& beside_file, std::string_view relative) {
  return utf8_path(normalised(joined(beside_file, relative)));
}

std::string resolve_path(const FileProvider& files, const std::string& beside_file, std::string_view relative) {
  const fs::path whole = joined(beside_file, relative);
  if (exists_in(files, whole)) return tidied(files, whole);
  fs::path found = whole.root_path();
  for (const fs::path& name : whole.relative_path()) {
    const auto next = in_any_case(files, found, name);
    if (!next) return join_path(beside_file, relative);
    found = *next;
  }
  return tidied(files, found);
}

std::string folder_name_of(const FileProvider& files, const std::string& file) {
  const fs::path from_root = without_links(files, ".") / native_path(file);
  return utf8_path(normalised(from_root).parent_path().filename());
}

bool is_within(const FileProvider& files, const std::string& file, const std::string& folder) {
  const fs::path way = without_links(files, native_path(file).parent_path() / ".")
                           .lexically_relative(without_links(files, native_path(folder)));
  return !way.empty() && *way.begin() != "..";
}

std::vector<std::string> find_above(const FileProvider& files, const std::string& file, std::string_view extension) {
  std::vector<std::string> found;
  fs::path folder = native_path(file).parent_path() / ".";
  const fs::path below_root = without_links(files, folder).relative_path();
  auto left = std::count_if(below_root.begin(), below_root.end(), [](const fs::path& name) { return !name.empty(); });
  for (; left >= 0; --left, folder /= "..") {
    const auto nearer = static_cast<std::ptrdiff_t>(found.size());
    for (const std::string& name : files.list(utf8_path(folder))) {
      // macOS leaves a hidden `._NAME` beside files that it copies.
      if (extension_of(name) == extension && !name.starts_with("._"))
        found.push_back(tidied(files, folder / native_path(name)));
    }
    std::sort(found.begin() + nearer, found.end());
  }
  return found;
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./\\");
  return dot == std::string_view::npos || path[dot] != '.' ? "" : lower_case(path.substr(dot));
}

}  // namespace skulk
