// The calls on files that differ between Windows and other systems. Paths are UTF-8.
#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <system_error>

namespace skulk::file_system {

/// `fopen`, for the modes `rb`, `wb` and `ab`. The open file can still be moved, replaced and removed.
std::FILE* open(const std::string& path, const char* mode);

/// Without this, a power cut soon after a move can leave an empty file in the old one's place. Sets `errno`.
bool flush_to_disk(std::FILE* file);

/// On Windows, another program can lock a file, as a virus scanner or an editor does for a moment.
enum class IfLocked : std::uint8_t { wait, fail };

/// Replaces `to` if that exists, even while it is open. A failure leaves both files as they were.
std::error_code move(const std::string& from, const std::string& to, IfLocked if_locked);

/// Only for comparing, and as exact as the file system keeps it.
std::int64_t write_time(const std::string& path);

}  // namespace skulk::file_system
