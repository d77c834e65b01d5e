// Lets the author library read scenes and levels from the game's own files, in place of the disk.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "skulk/result.hpp"

namespace skulk {

// Generated from bindings/api.yaml: PathType.
/// What is at a path.
enum class PathType : std::uint32_t {
  missing = 0,  ///< Nothing.
  file = 1,     ///< An ordinary file.
  other = 2,    ///< A folder, or anything else that must not be read.
};
// End of generated code.

/// A source of files, such as an archive, an engine's resources or an editor's unsaved texts. Its methods run on the
/// calling thread, and only during the call that was given it.
///
/// Paths are UTF-8. A game's provider gets them with `/` between their parts, and with `..` only at their start; the
/// top folder is `.`. For a root such as Godot's `res://`, give skulk paths below it, and add the prefix in these
/// methods.
class FileProvider {
 public:
  virtual ~FileProvider() = default;

  /// A whole file. If it cannot be read, fail with `ErrorCode::io` and the reason as the message. A file of more than
  /// `max_bytes` will be refused, so it need not be read: fail with `ErrorCode::limit`.
  virtual Result<std::vector<std::uint8_t>> read(const std::string& path, std::size_t max_bytes) const = 0;

  /// What is at a path.
  virtual PathType type_of(const std::string& path) const = 0;

  /// The names of the files and folders in a folder, in any order; none if there is no such folder. Without this
  /// method, a name must be written in the right case, and Tiled projects are not found.
  virtual std::vector<std::string> list(const std::string& /*folder*/) const { return {}; }

  /// The path with its symbolic links followed, so that a file with two names is included only once. The file need not
  /// exist. Only a provider that has links needs this method.
  virtual std::string real_path(const std::string& path) const { return path; }
};

}  // namespace skulk
