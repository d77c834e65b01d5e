// Tells what a path holds, and checks what commands are about to write.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "world/container.hpp"

namespace skulk::cli {

/// By the file's first bytes. A pipe is `other`, since looking would use them up.
FileType type_of_file(const std::string& path);

/// A folder stands for the `scene.yaml` in it.
std::string scene_file(const std::string& path);

bool is_ordinary_file(const std::string& path);
/// Whether anything has that name, be it a link that leads nowhere.
bool is_taken(const std::string& path);

/// Fails unless each output can be written, and is neither another output nor an input. Empty paths are passed over.
void check_outputs(const std::vector<std::string>& outputs, const std::vector<std::string>& inputs);

/// Does nothing if it is there.
[[nodiscard]] Status make_folder(const std::string& path);
/// The paths of a folder's files that have this ending, sorted.
std::vector<std::string> files_in(const std::string& folder, std::string_view ending);

/// The last part of a path, with the folder before it if that part says little, as `scene.yaml` does.
std::string short_name(const std::string& path);

}  // namespace skulk::cli
