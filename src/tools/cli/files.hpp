// Tells what a path holds.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runtime/pack/file_format.hpp"

namespace skulk::cli {

/// Whether `path` exists and is a folder, a pipe, a device or the like.
bool is_special_file(const std::string& path);

/// Absolute, with symbolic links resolved.
std::string real_path(const std::string& path);

/// Empty for a file that cannot be read, and for a pipe, since reading it would consume its bytes.
Bytes start_of_file(const std::string& path, std::size_t size);
FileType type_of_file(const std::string& path);

/// A folder stands for the `scene.yaml` in it.
std::string scene_file(const std::string& path);

bool is_ordinary_file(const std::string& path);
/// Whether anything has that name, even a broken symbolic link.
bool is_taken(const std::string& path);

/// Does nothing if it is there.
[[nodiscard]] Status make_folder(const std::string& path);
/// The paths of a folder's files that have this ending, sorted.
std::vector<std::string> files_in(const std::string& folder, std::string_view ending);

/// The last part of a path, with the folder before it if that part says little, as `scene.yaml` does.
std::string short_name(const std::string& path);

}  // namespace skulk::cli
