// Where scenes, includes and level files come from. The author library reads them in no other way.
//
// The providers here promise more than a game's must. They take paths with `.` and `..` anywhere, their `real_path`
// starts at the root, and a failed `read` has the message `cannot read PATH: REASON`. `GameFiles` adds that to a game's
// provider.
#pragma once

#include <exception>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/base/archive.hpp"
#include "skulk/files.hpp"

namespace skulk {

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
  std::string real_path(const std::string& path) const override;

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

/// Wraps a game's provider: it simplifies the paths, applies the size limit, and catches exceptions.
class GameFiles : public FileProvider {
 public:
  explicit GameFiles(const FileProvider& game) : game_(game) {}

  Result<Bytes> read(const std::string& path, std::size_t max_bytes) const override;
  PathType type_of(const std::string& path) const override;
  std::vector<std::string> list(const std::string& folder) const override;
  std::string real_path(const std::string& path) const override;

  /// The first exception that the game threw, if any. The game is not called again after it.
  const std::exception_ptr& thrown() const { return thrown_; }

 private:
  template <class T, class Call>
  T ask(T otherwise, const Call& call) const;

  const FileProvider& game_;
  mutable std::exception_ptr thrown_;
};

}  // namespace skulk
