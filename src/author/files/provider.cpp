#include "author/files/provider.hpp"

#include <fmt/format.h>

#include <filesystem>

#include "runtime/base/file.hpp"
#include "runtime/base/path.hpp"

namespace skulk {
namespace {

namespace fs = std::filesystem;

Error file_too_large(const std::string& path, std::size_t max_bytes) {
  return {ErrorCode::limit, fmt::format("{} is larger than the limit of {} MiB", path, max_bytes >> 20)};
}

Result<Bytes> bytes_within(const std::string& path, const std::string& text, std::size_t max_bytes) {
  if (text.size() <= max_bytes) return Bytes(text.begin(), text.end());
  return file_too_large(path, max_bytes);
}

std::string normal_path(const std::string& path) { return utf8_path(normalised(native_path(path))); }

/// What the paths of all files in `folder` start with.
std::string prefix_of(const std::string& folder) {
  const std::string normal = normal_path(folder);
  return normal.empty() || normal == "." ? "" : normal.ends_with('/') ? normal : normal + '/';
}

/// As a game's provider gets it.
std::string simple_path(const std::string& path) {
  std::string normal = normal_path(path);
  if (normal.size() > 1 && normal.ends_with('/')) normal.pop_back();
  return normal.empty() ? "." : normal;
}

/// A relative path starts at the root. One that leads above the root keeps its `..`, as it names another file.
std::string rooted_path(const std::string& path) {
  const std::string simple = simple_path(path);
  return simple == "." ? "/" : native_path(simple).has_root_directory() ? simple : '/' + simple;
}

}  // namespace

Result<Bytes> DiskFiles::read(const std::string& path, std::size_t max_bytes) const {
  return read_file(path, max_bytes);
}

PathType DiskFiles::type_of(const std::string& path) const {
  std::error_code fault;
  const fs::file_status status = fs::status(native_path(path), fault);
  return !fs::exists(status) ? PathType::missing : fs::is_regular_file(status) ? PathType::file : PathType::other;
}

std::vector<std::string> DiskFiles::list(const std::string& folder) const {
  std::vector<std::string> names;
  std::error_code fault;
  for (fs::directory_iterator entry(native_path(folder), fault), end; !fault && entry != end; entry.increment(fault))
    names.push_back(utf8_path(entry->path().filename()));
  return names;
}

std::string DiskFiles::real_path(const std::string& path) const {
  std::error_code fault;
  const fs::path given = native_path(path);
  const fs::path whole = is_on_network_share(given) ? given : fs::absolute(given, fault);
  const fs::path real = is_on_network_share(whole) ? normalised(whole) : fs::weakly_canonical(whole, fault);
  return fault ? path : utf8_path(real);
}

const FileProvider& disk_files() {
  static const DiskFiles disk;
  return disk;
}

Result<Bytes> MemoryFiles::read(const std::string& path, std::size_t max_bytes) const {
  const auto found = contents_.find(normal_path(path));
  if (found == contents_.end()) return io_error("read", path, "no such file");
  return bytes_within(path, found->second, max_bytes);
}

PathType MemoryFiles::type_of(const std::string& path) const {
  if (contents_.contains(normal_path(path))) return PathType::file;
  const std::string prefix = prefix_of(path);
  const auto first = contents_.lower_bound(prefix);
  return first != contents_.end() && first->first.starts_with(prefix) ? PathType::other : PathType::missing;
}

std::vector<std::string> MemoryFiles::list(const std::string& folder) const {
  const std::string prefix = prefix_of(folder);
  std::vector<std::string> names;
  for (auto file = contents_.lower_bound(prefix); file != contents_.end() && file->first.starts_with(prefix); ++file) {
    std::string name = file->first.substr(prefix.size(), file->first.find('/', prefix.size()) - prefix.size());
    if (names.empty() || names.back() != name) names.push_back(std::move(name));
  }
  return names;
}

std::string MemoryFiles::real_path(const std::string& path) const { return rooted_path(path); }

Result<Bytes> EditedFiles::read(const std::string& path, std::size_t max_bytes) const {
  const auto found = texts_.find(real_path(path));
  return found != texts_.end() ? bytes_within(path, found->second, max_bytes) : DiskFiles::read(path, max_bytes);
}

template <class T, class Call>
T GameFiles::ask(T otherwise, const Call& call) const {
  try {
    if (!thrown_) return call();
  } catch (...) {
    thrown_ = std::current_exception();
  }
  return otherwise;
}

Result<Bytes> GameFiles::read(const std::string& path, std::size_t max_bytes) const {
  auto bytes = ask<Result<Bytes>>(Error{ErrorCode::callback}, [&] { return game_.read(simple_path(path), max_bytes); });
  if (bytes ? bytes->size() > max_bytes : bytes.error().code == ErrorCode::limit)
    return file_too_large(path, max_bytes);
  return bytes ? std::move(bytes) : io_error("read", path, bytes.error().message);
}

PathType GameFiles::type_of(const std::string& path) const {
  return ask(PathType::missing, [&] { return game_.type_of(simple_path(path)); });
}

std::vector<std::string> GameFiles::list(const std::string& folder) const {
  return ask(std::vector<std::string>(), [&] { return game_.list(simple_path(folder)); });
}

std::string GameFiles::real_path(const std::string& path) const {
  return rooted_path(ask(path, [&] { return game_.real_path(simple_path(path)); }));
}

}  // namespace skulk
