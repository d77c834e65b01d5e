// Paths as people type them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "author/files/provider.hpp"

namespace skulk {

/// The path of a file that `beside_file` names. Backslashes count as slashes, and where no such file exists, one whose
/// name differs only in letter case is taken, as it would be on Windows and macOS.
std::string resolve_path(const FileProvider& files, const std::string& beside_file, std::string_view relative);

/// As `resolve_path`, but without looking which files exist.
std::string join_path(const std::string& beside_file, std::string_view relative);

/// The name of the folder that holds `file`, even where its path does not say.
std::string folder_name_of(const FileProvider& files, const std::string& file);

/// Whether `file` is in `folder` or below it. Neither need exist.
bool is_within(const FileProvider& files, const std::string& file, const std::string& folder);

/// The files with that extension in the folder of `file` and in those above it, nearest first.
std::vector<std::string> find_above(const FileProvider& files, const std::string& file, std::string_view extension);

/// In lower case, with its dot; empty if there is none.
std::string extension_of(std::string_view path);

}  // namespace skulk
