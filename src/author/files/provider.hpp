// Where scenes, includes and level files come from. The author library reads them in no other way.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/archive.hpp"
#include "skulk/result.hpp"

namespace skulk {

enum class PathType { missing, file, other };

/// Paths are UTF-8, with `/` between their parts, and may hold `.` and `..`. A provider for a root such as Godot's
/// `res://` takes paths below that root, and adds the prefix itself.
class FileProvider {
 public:
  virtual ~FileProvider() = default;

  /// Fails with `ErrorCode::limit` for a file of more than `max_bytes`, and otherwise with `ErrorCode::io` and the
  /// message `cannot read PATH: REASON`.
  virtual Result<Bytes> read(const std::string& path, std::size_t max_bytes) const = 0;
  /// A folder, a pipe or a device is `other`.
  virtual PathType type_of(const std::string& path) const = 0;
  /// The names in a folder, in any order. Empty if there is no such folder.
  virtual std::vector<std::string> list(const std::string& folder) const = 0;
  /// From the root, and the same for every way of naming one file, which need not exist. The default is for a provider
  /// without links, in which relative paths start at the root.
  virtual std::string real_path(const std::string& path) const;
};

class DiskFiles : public FileProvider {
 public:
  Result<Bytes> read(const std::string& path, std::size_t max_bytes) const override;
  PathType type_of(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;
  std::string real_path(const std::string& path) const override;
};

/// The default provider.
const FileProvider& disk_files();

/// The bytes of files, by path.
using FileContents = std::map<std::string, std::string>;

/// Has only the given files. Their paths hold no needless `.` or `..`.
class MemoryFiles : public FileProvider {
 public:
  explicit MemoryFiles(FileContents contents) : contents_(std::move(contents)) {}

  Result<Bytes> read(const std::string& path, std::size_t max_bytes) const override;
  PathType type_of(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;

 private:
  FileContents contents_;
};

/// The disk, with an editor's unsaved texts in place of their files.
class EditedFiles : public DiskFiles {
 public:
  void set_text(const std::string& path, std::string text) { texts_[real_path(path)] = std::move(text); }

  Result<Bytes> read(const std::string& path, std::size_t max_bytes) const override;

 private:
  FileContents texts_;
};

}  // namespace skulk
