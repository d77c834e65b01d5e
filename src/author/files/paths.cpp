#include <algorithm>
#include <filesystem>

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

/// Of several matches, the first in byte order, so that the choice does not depend on the file system.
std::optional<fs::path> in_any_case(const fs::path& folder, const fs::path& name) {
  std::error_code fault;
  if (fs::exists(folder / name, fault)) return folder / name;
  const std::string wanted = lower_case(utf8_path(name));
  std::optional<fs::path> found;
  for (fs::directory_iterator entry(folder.empty() ? "." : folder, fault), end; !fault && entry != end;
       entry.increment(fault)) {
    const fs::path other = entry->path().filename();
    if (lower_case(utf8_path(other)) == wanted && (!found || folder / other < *found)) found = folder / other;
  }
  return found;
}

/// Drops `folder/..` unless a link gives that another meaning.
std::string tidied(const fs::path& path) {
  std::error_code fault;
  const fs::path plain = path.lexically_normal();
  return utf8_path(fs::equivalent(path, plain, fault) ? plain : path);
}

fs::path without_links(const fs::path& path) {
  std::error_code fault;
  return fs::weakly_canonical(fs::absolute(path, fault), fault);
}

}  // namespace

std::string join_path(const std::string& beside_file, std::string_view relative) {
  return utf8_path(joined(beside_file, relative).lexically_normal());
}

std::string resolve_path(const std::string& beside_file, std::string_view relative) {
  const fs::path whole = joined(beside_file, relative);
  std::error_code fault;
  if (fs::exists(whole, fault)) return tidied(whole);
  fs::path found = whole.root_path();
  for (const fs::path& name : whole.relative_path()) {
    const auto next = in_any_case(found, name);
    if (!next) return join_path(beside_file, relative);
    found = *next;
  }
  return tidied(found);
}

std::string folder_name_of(const std::string& file) {
  std::error_code fault;
  return utf8_path(fs::absolute(native_path(file), fault).lexically_normal().parent_path().filename());
}

bool is_within(const std::string& file, const std::string& folder) {
  const fs::path way =
      without_links(native_path(file).parent_path() / ".").lexically_relative(without_links(native_path(folder)));
  return !way.empty() && *way.begin() != "..";
}

std::vector<std::string> find_above(const std::string& file, std::string_view extension) {
  std::vector<std::string> found;
  fs::path folder = native_path(file).parent_path() / ".";
  const fs::path below_root = without_links(folder).relative_path();
  for (auto left = std::distance(below_root.begin(), below_root.end()); left >= 0; --left, folder /= "..") {
    const auto nearer = static_cast<std::ptrdiff_t>(found.size());
    std::error_code fault;
    for (fs::directory_iterator entry(folder, fault), end; !fault && entry != end; entry.increment(fault)) {
      // macOS leaves a hidden `._NAME` beside files that it copies.
      const std::string name = utf8_path(entry->path().filename());
      if (extension_of(name) == extension && !name.starts_with("._")) found.push_back(tidied(entry->path()));
    }
    std::sort(found.begin() + nearer, found.end());
  }
  return found;
}

bool is_special_file(const std::string& path) {
  std::error_code fault;
  const fs::file_status status = fs::status(native_path(path), fault);
  return fs::exists(status) && !fs::is_regular_file(status);
}

std::string extension_of(std::string_view path) {
  const std::size_t dot = path.find_last_of("./\\");
  return dot == std::string_view::npos || path[dot] != '.' ? "" : lower_case(path.substr(dot));
}

}  // namespace skulk
