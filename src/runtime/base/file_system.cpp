#include "runtime/base/file_system.hpp"

#ifndef _WIN32

#include <cerrno>
#include <filesystem>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace skulk::file_system {

std::FILE* open(const std::string& path, const char* mode) { return std::fopen(path.c_str(), mode); }

bool flush_to_disk(std::FILE* file) {
  if (std::fflush(file) != 0) return false;
#if __has_include(<unistd.h>)
  // Some file systems cannot do it.
  return fsync(fileno(file)) == 0 || errno == EINVAL || errno == ENOTSUP || errno == ENOSYS;
#else
  return true;
#endif
}

std::error_code move(const std::string& from, const std::string& to, IfLocked /*if_locked*/) {
  std::error_code fault;
  std::filesystem::rename(from, to, fault);
  return fault;
}

std::int64_t write_time(const std::string& path) {
  std::error_code ignored;
  return static_cast<std::int64_t>(std::filesystem::last_write_time(path, ignored).time_since_epoch().count());
}

}  // namespace skulk::file_system

#endif
